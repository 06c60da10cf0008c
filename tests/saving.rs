//! `tenpin play --save` never loses a game, resumes it, and harms no other file.

mod program;
mod support;

use std::fs::{self, File, Permissions};
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::process::{Child, Stdio};

use program::trace::{self, Traced, Verdict};
use program::{GAME, Ran, assert_has, command, json_lines, lines, run, run_on, shell};
use serde_json::{Value, json};
use support::games::Random;

/// The path of a file that is not there yet, in a folder of its own.
fn new_path(test: &str) -> String {
    let folder = format!("{}/saving-{test}", env!("CARGO_TARGET_TMPDIR"));
    _ = fs::remove_dir_all(&folder);
    fs::create_dir(&folder).unwrap();
    folder + "/night.jsonl"
}

fn files_beside(path: &str) -> usize {
    fs::read_dir(path.rsplit_once('/').unwrap().0).unwrap().count() - 1
}

fn read(path: &str) -> String {
    fs::read_to_string(path).unwrap()
}

fn play(path: &str, arguments: &[&str], input: &str) -> Ran {
    run_on(&[&["play", "--json", "--save", path], arguments].concat(), input)
}

fn unsaved(arguments: &[&str], input: &str) -> String {
    run_on(&[&["play", "--json"], arguments].concat(), input).out
}

fn names_and_balls(output: &str) -> Value {
    json_lines(output).iter().map(|game| json!([game["name"], game["balls"]])).collect()
}

/// A `play` that is still running.
struct Running(Child);

impl Running {
    fn start(path: &str) -> Running {
        let mut command = command(&["play", "--json", "--save", path]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        Running(command.spawn().unwrap())
    }

    /// Waits until `line` is done, as the answer to a `?` after it shows. Gives what came before.
    fn enter(&mut self, line: &str) -> String {
        self.0.stdin.as_ref().unwrap().write_all(format!("{line}\n?\n").as_bytes()).unwrap();
        let said = BufReader::new(self.0.stderr.as_mut().unwrap()).lines().map(Result::unwrap);
        lines(said.take_while(|line| !line.contains("<stdin>")))
    }

    fn finish(self) -> Ran {
        self.0.wait_with_output().unwrap().into()
    }
}

#[test]
fn the_file_holds_the_games_after_every_line() {
    let path = new_path("every-line");
    let (mut running, mut input) = (Running::start(&path), String::new());
    for line in ["Ana X", "Bo S8", "Cy:", "fix Ana 1 F/", "undo 2", "undo"] {
        running.enter(line);
        input += &format!("{line}\n");
        assert_eq!((read(&path), files_beside(&path)), (unsaved(&[], &input), 0), "{line}");
    }
    running.finish().success();
}

#[test]
fn a_game_that_is_resumed_after_each_line_is_the_same_game() {
    let (mut random, names) = (Random(1), ["Ana", "Bo", "Cy Young"]);
    let mut turns_marked = 0;
    for (round, rules) in
        ["--rules=traditional", "--rules=current-frame"].repeat(2).iter().enumerate()
    {
        let (path, arguments) = (new_path("each-line"), [&names[..], &[*rules]].concat());
        let mut input = "X\n".to_string();
        play(&path, &arguments, &input).success();
        while json_lines(&read(&path)).iter().any(|game| game["score"].is_null()) {
            let ball = ["X", "/", "F", "S7", "-", "1", "2"][random.below(7)];
            let line = match round >= 2 && random.percent(40) {
                true => format!("{}: {ball}\n", names[random.below(3)]),
                false => format!("{ball}\n"),
            };
            input += &line;
            let resumed = play(&path, &names[..random.below(4)], &line).out;
            assert_eq!(resumed, unsaved(&arguments, &input), "{input}");
            // Balls in turn need no more than `--json` prints.
            assert!(read(&path) == resumed || round >= 2);
            turns_marked += read(&path).matches("\"turn\":true").count();
        }
    }
    assert!(turns_marked > 0);
}

#[test]
fn balls_from_before_a_resumption_can_be_undone() {
    let (names, balls) = (["Ana", "Bo"], ["X", "7", "/", "9", "-", "S8"]);
    for back in 1..=balls.len() {
        let path = new_path("undo");
        play(&path, &names, &lines(balls)).success();
        let expected = unsaved(&names, &(lines(&balls[..balls.len() - back]) + "F"));
        assert_eq!(play(&path, &[], &format!("undo {back}\nF")).success(), expected);
    }
}

#[test]
fn finished_games_stay_and_the_next_follows_them() {
    let path = new_path("night");
    let first = play(&path, &[], &format!("Ana {GAME}\nBo XXXXXXXXXXXX\n")).success();
    // An editor may drop the last line's end.
    fs::write(&path, first.trim_end()).unwrap();
    play(&path, &["Cy", "Ana"], "Cy XXXXXXXXXXXX\n9-").success();
    let second = play(&path, &[], &"9-\n".repeat(9)).success();
    assert_eq!(Vec::from_iter(json_lines(&second).iter().map(|it| &it["name"])), ["Cy", "Ana"]);
    assert_eq!(read(&path), first + &second);

    let groups = run(&["stats", "--json", &path]).json();
    let totals =
        Value::from_iter(groups.iter().map(|group| json!([group["games"], group["total"]])));
    assert_eq!(totals, json!([[1, 300], [1, 300], [2, 167 + 90]]));
    let before = read(&path);
    play(&path, &["Di"], "").success();
    assert_eq!(read(&path), before, "a game that never began leaves no trace");
}

#[test]
fn a_file_from_an_earlier_release_resumes() {
    // Release f818609 wrote this, for `X S8/ 9- F` and Ana and Zoë. It knew no `rules`.
    let old = r#"{"name":"Ana","game":" X 9-","balls":[10,9,0],"totals":[19,28],"score":null,"max":268,"line":1,"min":28,"marks":["strike","count","count"],"recorded":null}
{"name":"Zoë","game":"⑧/ F","balls":[8,2,0],"totals":[10],"score":null,"max":270,"line":2,"min":10,"marks":["split","spare","foul"],"recorded":null}
"#;
    let path = new_path("released");
    fs::write(&path, old).unwrap();
    assert_eq!(play(&path, &[], "/ 7").success(), unsaved(&["Ana", "Zoë"], "X S8/ 9- F / 7"));

    // It took these for two bowlers.
    fs::write(&path, old.replace("Ana", "ZOË")).unwrap();
    let games = names_and_balls(&play(&path, &[], "").success());
    assert_eq!(games, json!([["ZOË", [10, 9, 0]], ["Zoë", [8, 2, 0]]]));
}

#[test]
fn a_saved_game_keeps_its_rules_and_its_bowlers() {
    let path = new_path("rules");
    play(&path, &["Ana", "Bo", "--rules=current-frame"], "X").success();
    let before = read(&path);
    play(&path, &["Ana", "Cy"], "X").fails(2, "unfinished game has no Cy");
    assert_eq!(read(&path), before);
    let ran = play(&path, &["--rules=traditional"], "X");
    assert_has(&ran.errors, &["warning", "current-frame"]);
    assert_eq!(json_lines(&ran.out)[1]["totals"], json!([30]));

    play(&path, &[], "undo 2").success();
    play(&path, &["Cy"], "7").success();
    assert_eq!(read(&path), unsaved(&["Cy"], "7"), "a game with no ball gives way");
}

#[test]
fn a_file_that_is_not_ours_is_refused_and_left_alone() {
    let (path, ours) = (new_path("foreign"), unsaved(&["Ana"], "X 7"));
    for foreign in [
        format!("Ana: {GAME}\n"),
        "name,score\nAna,167\n".into(),
        "\0\0\0".into(),
        "{\"name\":\"Ana\",\"balls\":[10]}\n".into(),
        run(&["stats", "--json", GAME]).success(),
        format!("{ours}notes\n"),
        format!("notes\n{ours}"),
        ours[..ours.len() / 2].into(),
        ours.replace(" X 7", " 56"),
        ours.replace("[10,7]", "[10,8]"),
        ours.replace("{", "{\"alley\":\"Rose Bowl\","),
        ours.replace("traditional", "candlepin"),
        unsaved(&[], GAME).repeat(40_000),
    ] {
        fs::write(&path, &foreign).unwrap();
        play(&path, &[], "1\n").fails(2, "cannot save in");
        assert!(read(&path) == foreign && files_beside(&path) == 0, "{foreign}");
    }
    fs::remove_file(&path).unwrap();
    shell(&format!("mkfifo '{path}'")).success();
    play(&path, &[], "X").fails(2, "not a regular file");
    for (path, cause) in [
        ("src", "directory"),
        ("src/", "directory"),
        ("", "no such"),
        ("no/such", "no such"),
        ("-", "file"),
    ] {
        play(path, &[], "X").fails(2, cause);
    }
}

#[test]
fn the_file_is_never_a_standard_stream() {
    let (path, saved) = (new_path("streams"), unsaved(&[], "X"));
    for redirection in [">>", "<"] {
        fs::write(&path, &saved).unwrap();
        shell(&format!("echo 7 | tenpin play --save '{path}' {redirection} '{path}'"))
            .fails(2, "also");
        assert_eq!(read(&path), saved);
    }
    shell(&format!("printf '7\\n56\\n' | tenpin play --save '{path}' >&- 2>&-")).fails(2, "");
    assert_eq!(read(&path), unsaved(&[], "X 7"));
}

#[test]
fn a_file_that_another_play_has_open_is_refused_by_any_name() {
    let path = new_path("busy");
    let (mut running, link) = (Running::start(&path), format!("{path}.link"));
    symlink("night.jsonl", &link).unwrap();
    for line in ["", "X", "7"] {
        running.enter(line);
        let before = read(&path);
        play(&path, &[], "1").fails(2, "has it open");
        play(&link, &[], "1").fails(2, "has it open");
        assert_eq!(read(&path), before);
    }
    running.0.kill().unwrap();
    running.finish();
    assert_eq!(play(&path, &[], "2").success(), unsaved(&[], "X 7 2"));
}

#[test]
fn a_file_that_is_replaced_just_before_it_is_locked_is_refused() {
    let path = new_path("race");
    let mut running = Running::start(&path);
    running.enter("X");
    let mut second = command(&["play", "--save", &path]);
    second.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    let traced = trace::run(second, |call| {
        if call == libc::SYS_flock {
            running.enter("7");
        }
        Verdict::Allow
    });
    assert_eq!((traced.status, read(&path)), (2, unsaved(&[], "X 7")));
    running.finish().success();
}

#[test]
fn another_programs_change_is_never_overwritten() {
    let path = new_path("edited");
    let mut running = Running::start(&path);
    running.enter("X");
    fs::write(&path, "my own words").unwrap();
    assert_has(&running.enter("7"), &["another program has changed it"]);
    assert_eq!(read(&path), "my own words");
    fs::remove_file(&path).unwrap();
    running.enter("2");
    let ran = running.finish();
    assert_eq!((ran.status, &ran.out, &read(&path)), (Some(2), &unsaved(&[], "X 7 2"), &ran.out));
}

#[test]
fn links_and_permissions_are_kept() {
    let path = new_path("links");
    let (folder, link) =
        (path.replace("night.jsonl", "links"), path.replace("night.jsonl", "links/tonight"));
    fs::create_dir(&folder).unwrap();
    symlink("../night.jsonl", format!("{folder}/next")).unwrap();
    symlink("next", &link).unwrap();
    play(&link, &[], "X").success();
    for mode in [0o600, 0o664] {
        fs::set_permissions(&path, Permissions::from_mode(mode)).unwrap();
        play(&link, &[], "X").success();
        assert_eq!(fs::metadata(&path).unwrap().mode() & 0o777, mode);
    }
    assert!(fs::symlink_metadata(&link).unwrap().is_symlink());
    assert_eq!(read(&path), unsaved(&[], "X X X"));

    symlink("loop", format!("{folder}/loop")).unwrap();
    play(&format!("{folder}/loop"), &[], "X").fails(2, "symbolic links");
}

#[test]
fn a_large_file_is_saved_in_little_memory() {
    let (path, earlier) = (new_path("large"), unsaved(&[], GAME).repeat(20_000));
    fs::write(&path, &earlier).unwrap();
    shell(&format!("ulimit -s 128; ulimit -v 65536; echo X | tenpin play --save '{path}'"))
        .success();
    assert!(read(&path) == earlier + &unsaved(&[], "X"));
}

/// A file with a finished game and a live one, to which the line `7` is about to come.
struct Trial {
    path: String,
    before: String,
    after: String,
}

impl Trial {
    fn new(test: &str) -> Trial {
        let state = |input| unsaved(&["Ana"], GAME) + &unsaved(&["Ana", "Bo"], input);
        Trial { path: new_path(test), before: state("X"), after: state("X 7") }
    }

    /// The `judge` gets each call's place among them all, from 0.
    fn run(&self, input: &str, mut judge: impl FnMut(usize) -> Verdict) -> Traced {
        fs::write(&self.path, &self.before).unwrap();
        let input = program::file(&format!("{}.in", self.path), input);
        let mut command = command(&["play", "--save", &self.path]);
        command.stdin(File::open(input).unwrap()).stdout(Stdio::null()).stderr(Stdio::null());
        let mut places = 0..;
        trace::run(command, |_| judge(places.next().unwrap()))
    }

    /// Says whether the line was saved. Either way the game must resume, and leave no draft.
    #[track_caller]
    fn is_saved(&self) -> bool {
        let saved = read(&self.path);
        assert!(saved == self.before || saved == self.after, "{saved}");
        assert!(saved.ends_with(&play(&self.path, &[], "").success()));
        assert_eq!(files_beside(&self.path), 1, "only the input is there");
        saved == self.after
    }
}

#[test]
fn a_save_writes_syncs_renames_and_syncs_the_folder() {
    use libc::{SYS_fsync, SYS_renameat, SYS_write};
    let mut calls = Trial::new("order").run("7\n# no change\n", |_| Verdict::Allow).calls;
    calls.retain(|call| [SYS_write, SYS_fsync, SYS_renameat].contains(call));
    calls.dedup();
    // The last write is of the cards.
    assert_eq!(calls, [SYS_write, SYS_fsync, SYS_renameat, SYS_fsync, SYS_write]);
}

#[test]
fn a_kill_at_any_call_leaves_the_state_before_the_line_or_after_it() {
    let trial = Trial::new("kill");
    let calls = trial.run("7\n", |_| Verdict::Allow).calls;
    let rename = calls.iter().position(|&call| call == libc::SYS_renameat).unwrap();
    for target in 0..calls.len() {
        let kill =
            |place| if place == target { Verdict::Signal(libc::SIGKILL) } else { Verdict::Allow };
        assert_eq!(trial.run("7\n", kill).status, -libc::SIGKILL);
        assert_eq!(trial.is_saved(), target > rename, "call {target} of {calls:?}");
    }
}

#[test]
fn a_failure_of_any_call_leaves_a_good_state_and_no_loss_is_silent() {
    let trial = Trial::new("failure");
    let calls = trial.run("7\n", |_| Verdict::Allow).calls;
    for (target, &call) in calls[..calls.len() - 1].iter().enumerate() {
        let fail =
            |place| if place == target { Verdict::Fail(libc::ENOSPC) } else { Verdict::Allow };
        let status = trial.run("7\n", fail).status;
        assert!(
            status == 2 || status == 0 && call != libc::SYS_fsync,
            "call {target} of {calls:?}"
        );
        assert!(trial.is_saved() || status == 2, "call {target} of {calls:?}");
    }
}

#[test]
fn a_disk_that_fills_during_a_write_loses_nothing_and_the_next_line_tries_again() {
    let trial = Trial::new("full");
    let calls = trial.run("7\n", |_| Verdict::Allow).calls;
    let write = calls.iter().position(|&call| call == libc::SYS_write).unwrap();
    let fill = |place: usize| match place.checked_sub(write) {
        Some(0) => Verdict::Shorten(10),
        Some(1) => Verdict::Fail(libc::ENOSPC),
        _ => Verdict::Allow,
    };
    assert_eq!((trial.run("7\n", fill).status, files_beside(&trial.path)), (2, 1));
    assert!(!trial.is_saved());
    trial.run("7\n\n", fill);
    assert!(trial.is_saved());
}
