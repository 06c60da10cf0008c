//! Runs the program's commands. Their answers must agree with the oracle and with each other.

use std::cell::RefCell;
use std::ffi::CString;

use serde_json::Value;

use crate::linux::{FILES, Files, InitialStack, Kind};
use crate::output::Buffers;
use crate::{commands, lines, oracle, reader};

const ENGINES: [&str; 3] = ["--engine=rust", "--engine=asm", "--engine=auto"];
const JSON_ERRORS: &str = "--error-format=json";

/// Lines after a game are read one by one, just as the library reads them.
pub fn check_lines(text: &[u8], variant: usize, read_size: usize) {
    let input = [b"XXXXXXXXXXXX\n", text].concat();
    let scores = lines(&input).filter_map(reader::finished_score);
    let whole = run(&[], &input, Kind::Saved);
    assert_eq!(whole.out, scores.map(|score| format!("{score}\n")).collect::<String>());
    assert_eq!(run(&[ENGINES[variant % 3]], &input, Kind::Pipe(read_size)), whole);
    check_commands("--by=bowler", &input, variant);
}

/// Its first lines decide what it is.
pub fn check_any_file(text: &[u8], variant: usize) {
    let [first, others @ ..] = ENGINES.map(|engine| run(&[engine], text, Kind::Saved));
    assert!(others.iter().all(|other| *other == first));
    check_commands("--by=bowler", text, variant);
}

pub fn check_table(rows: &[u8], variant: usize, read_size: usize) {
    let numbered = |name: &dyn Fn(usize) -> String, count: usize| -> String {
        (1..=count).map(|number| name(number) + ",").collect()
    };
    let header = match variant % 7 {
        0 => "name,balls,score".into(),
        1 => "score,name,game,balls".into(),
        2 => "name,game".into(),
        3 => format!("name,{}f10b3,score", numbered(&|n| format!("f{n}b1,f{n}b2"), 10)),
        4 => format!("name,{},score", numbered(&|n| format!("{n},"), 10)),
        5 => format!("{}name", numbered(&|n| format!("ball{n}"), 21)),
        _ => format!("name,{}score", numbered(&|n| format!("F{n}"), 10)),
    };
    let header = header.replace(',', [",", ",", ";", "\t"][variant / 64]);
    let input = [header.as_bytes(), b"\n", rows].concat();
    let whole = run(&[], &input, Kind::Saved);
    assert_eq!(run(&[ENGINES[variant % 3]], &input, Kind::Pipe(read_size)), whole);
    check_commands("--by=name,name", &input, variant);
    run(&["--json", &format!("--header={header}"), "--as=grid"], rows, Kind::Saved).games();
}

/// Scoring, `stats` and `card` on one saved file.
fn check_commands(by: &str, input: &[u8], variant: usize) {
    let games = run(&["--json", JSON_ERRORS], input, Kind::Saved).games();
    let scores: Vec<u64> = games.iter().map(|game| game["score"].as_u64().unwrap()).collect();
    let plain = run(&[], input, Kind::Saved);
    assert!(plain.out.lines().map(|line| line.parse::<u64>().unwrap()).eq(scores.iter().copied()));

    let groups = json_lines(&run(&["stats", "--json", by, JSON_ERRORS], input, Kind::Saved).out);
    let sum = |key: &str| groups.iter().map(|group| group[key].as_u64().unwrap()).sum::<u64>();
    let balls = games.iter().map(|game| game["balls"].as_array().unwrap().len() as u64);
    assert_eq!(sum("racks") + sum("leaves"), balls.sum::<u64>());
    // Any other game is a recorded score with no balls.
    let bare = sum("games") - scores.len() as u64;
    assert!(sum("total") - scores.iter().sum::<u64>() <= 300 * bare);

    let shown: [&[&str]; 5] = [
        &["card", "--color=never"],
        &["card", "--ascii", "--strict", "--color=never"],
        &["stats", by, "--handicap=90:220"],
        &["stats", by, "--csv"],
        &["--csv"],
    ];
    run(shown[variant % 5], input, Kind::Terminal(variant as u16));
    run(&["card", "--json"], input, Kind::Saved).games();
}

pub fn check_play(text: &[u8], variant: usize, read_size: usize) {
    let names = &["Ana", "Bo", "Cy 2", "X"][..variant % 5];
    let arguments = [&["play", "--json", JSON_ERRORS], names].concat();
    let whole = run(&arguments, text, Kind::Saved);
    assert!(whole.games().len() == names.len() || names.is_empty());
    assert_eq!(run(&arguments, text, Kind::Pipe(read_size)), whole);
    run(&[&["play", "--color=never"], names].concat(), text, Kind::Terminal(variant as u16));

    // A line that is refused changes nothing, so the games are the same without it.
    let reports = json_lines(&whole.errors);
    let is_refused = |line: usize| reports.iter().any(|report| report["line"] == line);
    if !text.contains(&b'\r') {
        let kept = lines(text).zip(1..).filter(|&(_, line)| !is_refused(line));
        let kept: Vec<&[u8]> = kept.map(|(text, _)| text).collect();
        let clean = run(&arguments, &kept.join(&b'\n'), Kind::Saved);
        assert_eq!((clean.status, clean.out), (0, whole.out));
    }
}

/// Each line is an argument, to a command that cannot be asked for endless work.
pub fn check_arguments(text: &[u8], variant: usize) {
    let starts: [&[&str]; 6] = [
        &["XXXXXXXXXXXX"],
        &["card"],
        &["play"],
        &["stats", "--file=-"],
        &["stats", "--file=-", "--by"],
        &["card", "--file=-", "--header"],
    ];
    let mut arguments: Vec<&[u8]> =
        starts[variant % 6].iter().map(|word| word.as_bytes()).collect();
    arguments.extend(
        text.split(|byte| matches!(byte, b'\n' | 0)).filter(|word| !word.ends_with(b"always")),
    );
    run_bytes(&arguments, b"date,name,balls\n1,Ana,XXXXXXXXXXXX\n", Kind::Saved);
}

#[derive(Debug, PartialEq)]
struct Ran {
    status: u8,
    out: String,
    errors: String,
}

impl Ran {
    /// The games of `--json`, which the oracle must find legal, and score the same.
    fn games(&self) -> Vec<Value> {
        let games = json_lines(&self.out);
        for game in &games {
            let balls: Vec<u8> = serde_json::from_value(game["balls"].clone()).unwrap();
            assert!(oracle::frames(&balls).is_some());
            assert_eq!(game["score"], Value::from(oracle::score(&balls)));
            assert_eq!(game["totals"], Value::from(oracle::totals(&balls)));
            let is_right = game["recorded"].is_null() || game["recorded"] == game["score"];
            assert!(is_right || game["score"].is_null() || self.status == 1);
        }
        games
    }
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
}

fn run(arguments: &[&str], input: &[u8], kind: Kind) -> Ran {
    let ran = run_bytes(&Vec::from_iter(arguments.iter().map(|word| word.as_bytes())), input, kind);
    if arguments.contains(&JSON_ERRORS) {
        let has_error = json_lines(&ran.errors).iter().any(|report| report["level"] == "error");
        assert_eq!(has_error, ran.status != 0, "{ran:?}");
    }
    ran
}

/// Both outputs must be harmless text, and a failure must be explained.
fn run_bytes(arguments: &[&[u8]], input: &[u8], kind: Kind) -> Ran {
    thread_local!(static BUFFERS: RefCell<Box<Buffers>> = RefCell::new(Box::new(Buffers::new())));

    let words = [&[&b"tenpin"[..]], arguments].concat();
    let words: Vec<CString> = words.into_iter().map(|word| CString::new(word).unwrap()).collect();
    let mut stack: Vec<usize> = vec![words.len()];
    stack.extend(words.iter().map(|word| word.as_ptr() as usize).chain([0, 0]));
    FILES.set(Files { kind, bytes: [input.to_vec(), Vec::new(), Vec::new()], bytes_read: 0 });
    // SAFETY: this is argc, argv and an empty environment, and they outlast all that the run makes.
    let stack = unsafe { InitialStack::new(stack.as_ptr()) };
    let status = BUFFERS.with_borrow_mut(|buffers| commands::run(stack, buffers)) as u8;

    let [_, out, errors] = FILES.with_borrow_mut(|files| std::mem::take(&mut files.bytes));
    let [out, errors] = [out, errors].map(|bytes| String::from_utf8(bytes).unwrap());
    // A quoted cell of CSV may hold a tab.
    let allowed = if arguments.contains(&&b"--csv"[..]) { "\n\t" } else { "\n" };
    let is_harmless = |shown: char| !shown.is_control() || allowed.contains(shown);
    assert!(out.chars().chain(errors.chars()).all(is_harmless), "{out:?} {errors:?}");
    assert!(status == 0 || !errors.is_empty());
    Ran { status, out, errors }
}
