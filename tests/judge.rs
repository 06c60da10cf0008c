//! The judge passes right entries, and says clearly what is wrong with the others.
//! The ignored tests need Node: `cargo test --test judge -- --ignored` runs them.

mod support;

use std::collections::HashSet;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use support::oracle;

/// Built here, since `cargo test --test judge` builds no examples.
static JUDGE: LazyLock<PathBuf> = LazyLock::new(|| {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--example", "judge", "--message-format=json"]);
    let report = Report::of(&mut cargo).expect(0, &[]);
    let executable = |line| {
        let message: serde_json::Value = serde_json::from_str(line).ok()?;
        (message["target"]["name"] == "judge").then_some(())?;
        message["executable"].as_str().map(PathBuf::from)
    };
    report.text.lines().find_map(executable).unwrap()
});

/// A path of this name in the tests' own folder, with no file there.
fn fresh(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("judge");
    fs::create_dir_all(&folder).unwrap();
    let _ = fs::remove_file(folder.join(name));
    folder.join(name)
}

fn file(name: &str, content: impl AsRef<[u8]>) -> PathBuf {
    let path = fresh(name);
    fs::write(&path, content).unwrap();
    path
}

/// An executable entry: a shell script in which `score` is a right scorer.
fn script(name: &str, body: &str) -> PathBuf {
    let tenpin = env!("CARGO_BIN_EXE_tenpin");
    let text = format!("#!/bin/sh\nscore() {{ '{tenpin}' -- \"$@\"; }}\n{body}\n");
    let path = file(name, text);
    fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    path
}

fn judge(entry: &Path) -> Report {
    Report::of(Command::new(&*JUDGE).arg(entry))
}

struct Report {
    status: Option<i32>,
    /// Standard output, then standard error.
    text: String,
}

impl Report {
    fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        let status = output.status.code();
        Self { status, text }
    }

    #[track_caller]
    fn expect(self, status: i32, phrases: &[&str]) -> Self {
        assert_eq!(self.status, Some(status), "{}", self.text);
        for phrase in phrases {
            assert!(self.text.contains(phrase), "no {phrase:?} in {}", self.text);
        }
        self
    }

    fn failing_game(&self) -> &str {
        let (_, rest) = self.text.split_once("  game      \"").unwrap();
        rest.split('"').next().unwrap()
    }
}

#[test]
fn the_cases_are_thorough_and_come_as_on_the_site() {
    let log = fresh("games.log");
    let body = format!(
        r#"[ $# = 40 ] && [ "$HOME" = /tmp ] && [ -z "$CARGO" ] || exit
        printf '%s\n' "$@" >> '{}'; score "$@""#,
        log.display()
    );
    let report = judge(&script("logger", &body));
    let log = fs::read_to_string(log).unwrap();
    let games: Vec<&str> = log.lines().collect();
    report.expect(0, &[&format!("PASS: {} games", games.len())]);

    let score = |game: &&str| oracle::score_hole(game.as_bytes()).unwrap();
    assert_eq!(games.iter().map(score).collect::<HashSet<_>>().len(), 301);
    assert!(!games[..40].iter().map(score).is_sorted(), "not shuffled");

    let mut tenths = HashSet::new();
    for game in &games {
        let frames = oracle::frames(&oracle::read_hole(game.as_bytes()).unwrap()).unwrap();
        let pending = match (&frames[7][..], &frames[8][..]) {
            ([10], [10]) => "two strikes",
            (_, [10]) => "strike",
            (_, [first, second]) if first + second == 10 => "spare",
            _ => "none",
        };
        tenths.insert((pending, frames[9].clone()));
    }
    assert_eq!(tenths.len(), 4 * 241);

    let symbols = games.iter().flat_map(|game| game.chars().enumerate());
    let places: HashSet<_> = symbols.filter(|(_, it)| "F⑤⑥⑦⑧".contains(*it)).collect();
    assert_eq!(places.len(), 21 + 4 * 10);
}

#[test]
fn an_entry_wrong_at_one_score_is_shown_that_game() {
    for score in [1, 293] {
        let body = format!(r#"score "$@" | sed 's/^{score}$/7/'"#);
        let expected = format!("expected  {score}\n");
        let report = judge(&script("one-score", &body)).expect(1, &[&expected, "got       \"7\""]);
        let game = report.failing_game();
        assert_eq!(oracle::score_hole(game.as_bytes()), Some(score));
        assert!(!report.text.contains("alone"));
    }
}

#[test]
fn state_carried_between_games_is_caught_and_named() {
    let body = r#"score "$@" | sed '/^0$/ { n; s/$/0/; }'"#;
    let report = judge(&script("carry", body)).expect(1, &["right on this game alone"]);
    let before = report.text.rsplit('"').nth(1).unwrap();
    assert_eq!(oracle::score_hole(before.as_bytes()), Some(0));
}

#[test]
fn trailing_white_space_standard_error_and_a_crash_are_ignored() {
    let body = r#"score "$@" | sed 's/$/ \t\r/'; printf '\n \n'; echo noise >&2; kill -SEGV $$"#;
    let entry = script("untidy", body);
    let size = format!(": {} bytes\n", fs::metadata(&entry).unwrap().len());
    let report = judge(&entry).expect(0, &[&size, "PASS"]);
    assert!(!report.text.contains("noise"));
}

#[test]
fn any_other_difference_fails() {
    for (body, phrase) in [
        (r#"score "$@" | sed 's/^/ /'"#, "got       \" "),
        (r#"echo; score "$@""#, "got       \"\""),
        (r#"score "$@" | sed '$d'"#, "argument 40 of 40"),
        ("exit 3", "nothing; the entry ended with exit status: 3"),
        (r#"score "$@"; printf '\n\0'"#, r#"last score: "\x00""#),
    ] {
        judge(&script("different", body)).expect(1, &[phrase]);
    }
}

#[test]
fn output_is_limited_to_128_kib() {
    let padded = |bytes: usize| {
        // Only the first run is padded, and only the second is wrong.
        let marker = fresh("padded.marker");
        let marker = marker.display();
        let body = format!(
            r#"[ -e '{marker}' ] && exit; : > '{marker}'; printf '%-{bytes}s' "$(score "$@")""#
        );
        judge(&script("padded", &body))
    };
    padded(128 * 1024).expect(1, &["got       nothing"]);
    padded(128 * 1024 + 1).expect(1, &["too much output"]);
    judge(&script("flood", "exec yes")).expect(1, &["too much output"]);
}

#[test]
fn an_endless_entry_is_run_once_and_leaves_no_process() {
    let log = fresh("endless.log");
    let body = format!(
        "exec 3>> '{}'
        sleep 600 & echo $! >&3
        setsid sleep 600 > /dev/null & echo $! >&3
        echo $$ >&3; exec sleep 600",
        log.display()
    );
    judge(&script("endless", &body)).expect(1, &["out of time"]);
    let ids = fs::read_to_string(log).unwrap();
    assert_eq!(ids.lines().count(), 3);
    for id in ids.lines() {
        assert!(!Path::new("/proc").join(id).exists(), "{id} is left");
    }
}

#[test]
fn nothing_from_an_entry_can_drive_the_terminal() {
    let printing = script("escapes\x1b[2J", r"printf '\033[2J\302\233\r\a!'");
    let unbuildable = file("escapes.rs", "compile_error!(\"\\x1b[2J\\u{9b}\\r!\");");
    for entry in [printing, unbuildable] {
        let text = judge(&entry).expect(1, &["[2J"]).text;
        assert!(text.chars().all(|it| it == '\n' || !it.is_control()));
    }
}

#[test]
fn a_rust_entry_is_built_with_the_sites_flags_and_measured_both_ways() {
    // Overflow wraps only under -O, and `async` blocks need a recent edition.
    let source = "fn main(){async{};print!(\"{}\",std::env::args().count()as u8*100)}//⑧";
    let size = format!("{} bytes, {} characters", source.len(), source.len() - 2);
    judge(&file("wraps.rs", source)).expect(1, &[&size, "got       \"4\""]);
}

#[test]
fn a_rust_entry_that_the_site_would_refuse_fails() {
    let unbuildable = file("unbuildable.rs", "fn main(){bowl()}");
    judge(&unbuildable).expect(1, &["does not build", "`bowl`"]);
    judge(&file("nul.rs", "fn main(){}//\0")).expect(1, &["NUL"]);
}

#[test]
fn own_games_come_first_and_must_be_legal() {
    let entry = script("silent", "");
    let with_games = |text| {
        let games = file("own games.txt", text);
        Report::of(Command::new(&*JUDGE).arg(&entry).arg(games))
    };
    let report = with_games("# mine\r\n\r\n X ⑦/ 9-  X -8 8/ F6  X  X 81\r\n");
    let report = report.expect(1, &["argument 1 of 40", "expected  146\n"]);
    assert_eq!(report.failing_game(), " X ⑦/ 9-  X -8 8/ F6  X  X 81 ");
    with_games("\nX 7/ 9-\n").expect(2, &["own games.txt:2:", "not a legal game"]);
}

#[test]
fn what_cannot_be_judged_gets_no_verdict() {
    judge(&fresh("missing.rs")).expect(2, &["cannot read", "missing.rs"]);
    judge(&file("entry.py", "")).expect(2, &["not a .s file, a .rs file or an executable"]);
    let mut without_node = Command::new(&*JUDGE);
    without_node.arg(file("no-node.s", "nop"));
    Report::of(without_node.env("PATH", fresh("nowhere"))).expect(2, &["install", "Node.js"]);
}

#[test]
fn make_passes_any_path_to_the_judge() {
    let entry = script("it's \"my\" $entry #1", "echo 1");
    let games = file("my $games", " X  X  X  X  X  X  X  X  X XXX");
    let mut make = Command::new("make");
    make.arg("judge").env_remove("MAKEFLAGS");
    make.arg(format!("ENTRY={}", entry.display()));
    make.arg(format!("GAMES={}", games.display()));
    Report::of(&mut make).expect(2, &["expected  300\n", "got       \"1\""]);
}

#[test]
#[ignore = "needs Node"]
fn assembly_that_does_not_build_fails() {
    let misspelt = file("misspelt.s", "mov $1, %foo");
    judge(&misspelt).expect(1, &["does not build", "Unknown register"]);
    // Here DefAssembler leaves an empty file behind.
    let unlinked = file("unlinked.s", "jmp nowhere");
    judge(&unlinked).expect(1, &["does not build", "nowhere"]);
}

#[test]
#[ignore = "needs Node"]
fn assembly_is_measured_over_all_sections_and_may_write_to_its_text() {
    let source = "
        movb $'7', digit
        mov $digit, %esi
        inc %eax; inc %edi; inc %edx
        syscall
        digit: hlt
        .data
        .long 0";
    judge(&file("sections.s", source)).expect(1, &[": 26 bytes\n", "got       \"7\""]);
}

#[test]
#[ignore = "needs Node"]
fn assembly_runs_under_the_name_that_it_has_on_the_site() {
    let source = "pop %rsi; pop %rsi; inc %eax; inc %edi; mov $9, %dl; syscall; hlt";
    judge(&file("name.s", source)).expect(1, &[r#"got       "/tmp/asm\x00""#]);
}

#[test]
#[ignore = "needs Node"]
fn gnu_as_and_defassembler_make_the_same_bytes() {
    let [object, text, executable] = ["golf.o", "golf.bin", "golf"].map(fresh);
    let run = |command: &mut Command| Report::of(command).expect(0, &[]);
    run(Command::new("as").args(["asm/golf.s", "-o"]).arg(&object));
    let mut objcopy = Command::new("objcopy");
    run(objcopy.args(["-O", "binary"]).arg(&object).arg(&text));
    let gnu = fs::read(text).unwrap();

    // This also installs DefAssembler.
    let report = judge(Path::new("asm/golf.s")).text;
    let size = format!(": {} bytes\n", gnu.len());
    assert!(report.contains(&size), "{report}");
    let mut defasm = Command::new("node");
    defasm.arg("target/golf/defasm-1.3.0-2.4.5/node_modules/@defasm/cli/cli.js");
    run(defasm.args(["-w", "-x", "asm/golf.s", "-o"]).arg(&executable));
    let text_offset = 0x1000;
    let file = fs::read(executable).unwrap();
    assert_eq!(file[text_offset..][..gnu.len()], gnu);
}
