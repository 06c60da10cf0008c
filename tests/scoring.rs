//! The main job, and the command line around it.

mod program;
mod support;

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use program::{GAME, engines, file, lines, run, run_on, shell};
use support::games::{self, Random};
use support::{forms, oracle};

const GUTTERS: &str = "-- -- -- -- -- -- -- -- -- -- ";

#[test]
fn every_engine_scores_arguments_and_streams() {
    let games = games::thorough(&mut Random(1), 10_000);
    let scores: Vec<u16> =
        games.iter().map(|game| oracle::score_hole(game.as_bytes()).unwrap()).collect();
    for engine in engines() {
        assert_eq!(run_on(&["--engine", engine], lines(&games)).success(), lines(&scores));
        let arguments = [&games[..], &[format!("--engine={engine}")]].concat();
        assert_eq!(run(&arguments).success(), lines(&scores));
    }
}

#[test]
fn every_engine_prints_the_same_for_any_input() {
    let mut random = Random(2);
    let mut input = Vec::new();
    for _ in 0..20_000 {
        let balls = games::game(&mut random);
        let form = random.pick(&forms::FORMS);
        let mut line = match random.percent(3) {
            true => forms::write(&mut random, &balls, form).into_bytes(),
            false => games::decorated(&mut random, &balls).into_bytes(),
        };
        if random.percent(3) {
            let at = random.below(line.len());
            line[at] = random.below(256) as u8;
        }
        input.extend(line);
        input.extend(
            if random.percent(97) { "\n" } else { random.pick(&["\r\n", "\r", "\n\n"]) }.bytes(),
        );
    }
    // No kernel has a part in `--json`.
    let reader = run_on(&["--json"], &input);
    let score = |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["score"].clone();
    let expected = program::Ran { out: lines(reader.out.lines().map(score)), ..reader };
    assert_eq!(expected.status, Some(1));
    for engine in engines() {
        assert!(run_on(&["--engine", engine], &input) == expected, "{engine}");
    }
}

#[test]
fn games_and_files_are_taken_in_order() {
    let path = file("order.txt", "XXXXXXXXXXXX\n");
    let arguments = [GUTTERS, "--file", &path, GAME, "--file=-", &format!("--file={path}")];
    assert_eq!(run_on(&arguments, "9-9-9-9-9-9-9-9-9-9-").success(), "0\n300\n167\n90\n300\n");
    assert_eq!(run_on(&[GAME], GUTTERS).success(), "167\n");
    assert_eq!(run_on(&[], "").success(), "");
}

#[test]
fn games_may_begin_with_dashes() {
    let nine_more = "12".repeat(9);
    let games = ["-9", "-F", "--", "-f", "-g", "-/"].map(|frame| format!("{frame}{nine_more}"));
    assert_eq!(run(&games).success(), "36\n27\n27\n27\n27\n38\n");
    assert_eq!(run(&[GUTTERS, "--xxxxxxxxxxx", "--------------------"]).success(), "0\n270\n0\n");
    assert_eq!(run(&["--S8/xs8-xxxxxxxx"]).success(), "226\n");
    // A typo does not make an option of a game, and so costs no other.
    let ran = run(&["-O 9- 9- 9- 9- 9- 9- 9- 9- 9- ", GAME]);
    assert_eq!((ran.status, &*ran.out), (Some(1), "167\n"));
    run(&["--", "--help"]).fails(1, "argument 1");
    run(&["--", "card"]).fails(1, "not a game");
}

#[test]
fn a_line_is_answered_before_the_next_arrives() {
    for engine in engines() {
        let mut command = program::command(&["--engine", engine]);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut input = child.stdin.take().unwrap();
        let mut out = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut errors = BufReader::new(child.stderr.take().unwrap()).lines();
        for end in ["\n", "\r\n", "\r"] {
            write!(input, "{GAME}{end}").unwrap();
            assert_eq!(out.next().unwrap().unwrap(), "167");
        }
        writeln!(input, "\n56").unwrap();
        assert_eq!(errors.nth(1).unwrap().unwrap(), " --> <stdin>:4");
        drop(input);
        assert_eq!(child.wait().unwrap().code(), Some(1));
    }
}

#[test]
fn a_terminal_is_told_what_to_type() {
    let shown = program::terminal::run(program::command::<&str>(&[]), 80, &format!("{GAME}\n\x04"));
    assert!(shown.contains("Type one game a line") && shown.ends_with("167\n"), "{shown}");
}

#[test]
fn help_has_an_example_that_runs() {
    for command in ["", "card", "stats", "trend", "play", "sim", "solve"] {
        let help = shell(&format!("tenpin {command} --help")).success();
        assert_eq!(help, shell(&format!("tenpin -h {command}")).success());
        assert!(help.contains(&format!("Usage: tenpin {command}")));
        assert!(help.lines().all(|line| line.len() < 80));
        let example = shell(help.split_once("Example: ").unwrap().1);
        assert!(example.status == Some(0) && !example.out.is_empty(), "{example:?}");
    }
    for flag in ["-V", "--version"] {
        assert_eq!(run(&[flag]).success(), format!("tenpin {}\n", env!("CARGO_PKG_VERSION")));
    }
}

#[test]
fn wrong_usage_gets_a_hint_and_scores_nothing() {
    for (arguments, words) in [
        (&["--jsno"][..], "did you mean `--json`?"),
        (&["--engin=asm"], "did you mean `--engine`?"),
        (&["-file", "x"], "did you mean `--file`?"),
        (&["--colour=never"], "did you mean `--color`?"),
        (&["--seed42"], "did you mean `--seed`?"),
        (&["--HELP"], "did you mean `--help`?"),
        (&["--frobnicate"], "unknown option `--frobnicate`\n"),
        (&["--engine", "fast"], "choose one of: auto rust asm avx2"),
        (&["--file"], "`--file` needs a value"),
        (&["--json=yes"], "`--json` takes no value"),
        (&["--seed", "1"], "`--seed` belongs to another command"),
    ] {
        run(&[&[GAME], arguments].concat()).fails(2, words);
    }
    run(&["crad", GAME]).fails(2, "did you mean `card`?");
    run(&["simulate"]).fails(2, "did you mean `sim`?");
    run(&["scores.txt"]).fails(1, "no file has this name");
}

#[test]
fn a_game_without_quotes_gets_one_hint() {
    for game in [GAME, GUTTERS, "Ana: 10 7 3 9 0"] {
        let ran = shell(&format!("tenpin {game}"));
        ran.fails(1, "put it in quotes");
        assert_eq!(ran.errors.lines().count(), 1);
    }
    assert!(shell("tenpin card X 7/ 9-").errors.contains("put it in quotes"));
}

#[test]
fn help_is_a_command_too() {
    let general = run(&["help"]).success();
    assert_eq!(general, run(&["--help"]).success());
    for command in ["card", "stats", "trend", "play", "sim", "solve"] {
        assert_eq!(run(&["help", command]).success(), run(&[command, "--help"]).success());
        assert!(general.contains(&format!("tenpin {command}")), "{general}");
    }
    run(&["help", "stast"]).fails(2, "stats");
    run(&["--", "help"]).fails(1, "not a game");
}

#[test]
fn an_option_of_another_command_names_that_command() {
    for (arguments, owners) in [
        (&["--by", "team"][..], &["stats"][..]),
        (&["card", "--handicap=90:220"], &["stats"]),
        (&["stats", "--seed=1"], &["sim"]),
        (&["play", "--games", "3"], &["sim"]),
        (&["sim", "--from", "X"], &["solve"]),
        (&["--against", "X"], &["solve"]),
        (&["stats", "--average=150"], &["sim", "solve"]),
        (&["--like", "games.txt"], &["sim", "solve"]),
        (&["card", "--csv"], &["stats"]),
        (&["play", "--file", "balls.txt"], &["card", "stats"]),
    ] {
        let ran = run(arguments);
        owners.iter().for_each(|owner| ran.fails(2, &format!("tenpin {owner}")));
    }
}
