//! Runs the program's commands. Their answers must agree with the oracle and with each other.

use std::ffi::CString;

use serde_json::Value;

use crate::linux::{FILES, Files, InitialStack, Kind};
use crate::{commands, lines, oracle, reader};

const ENGINES: [&str; 3] = ["--engine=rust", "--engine=asm", "--engine=auto"];
const JSON_ERRORS: &str = "--error-format=json";

/// Lines after a game are read one by one, just as the library reads them, unless the program says
/// that it chose a layout, or they are JSON objects, or they are no text.
pub fn check_lines(text: &[u8], variant: usize, read_size: usize) {
    let input = [b"XXXXXXXXXXXX\n", text].concat();
    let scores = lines(&input).filter_map(reader::finished_score);
    let whole = run(&[], &input, Kind::Saved);
    if !whole.errors.contains("is read as")
        && !whole.errors.contains("the file is")
        && !text.contains(&b'{')
    {
        assert_eq!(whole.out, scores.map(|score| format!("{score}\n")).collect::<String>());
        assert_eq!(run(&[ENGINES[variant % 3]], &input, Kind::Saved), whole);
    }
    run(&[], &input, Kind::Pipe(read_size));
    check_commands("--by=bowler", &input, variant, read_size);
}

/// Its first lines decide what it is.
pub fn check_any_file(text: &[u8], variant: usize, read_size: usize) {
    let [first, others @ ..] = ENGINES.map(|engine| run(&[engine], text, Kind::Saved));
    assert!(others.iter().all(|other| *other == first));
    run(&[], text, Kind::Pipe(read_size));
    check_commands("--by=bowler", text, variant, read_size);
}

pub fn check_json(text: &[u8], variant: usize, read_size: usize) {
    let (before, after): (&[u8], &[u8]) = match variant % 5 {
        0 => (b"[\n", b"]"),
        1 => (b"[{\"name\":\"Ana\",\"rolls\":[", b"]}]"),
        2 => (b"{\"marks\":[\"split\"],\"game\":\"", b"\"}"),
        3 => (b"{\"score\":150,", b"}"),
        _ => (b"{\"games\":[{", b"}]}"),
    };
    check_any_file(&[before, text, after].concat(), variant, read_size);
}

/// Text gives the same answer in UTF-16 as in UTF-8, and any bytes after the mark are harmless.
pub fn check_utf16(bytes: &[u8], variant: usize, read_size: usize) {
    let order = [u16::to_le_bytes, u16::to_be_bytes][variant % 2];
    let text = format!("\u{feff}{}", String::from_utf8_lossy(bytes));
    let encoded: Vec<u8> = text.encode_utf16().flat_map(order).collect();
    let stats = |input: &[u8], kind| run(&["stats", "--json"], input, kind);
    assert_eq!(stats(&encoded, Kind::Pipe(read_size)), stats(text.as_bytes(), Kind::Saved));
    stats(&[&encoded[..2], bytes].concat(), Kind::Pipe(read_size));
}

pub fn check_table(rows: &[u8], variant: usize, read_size: usize) {
    let numbered = |name: &dyn Fn(usize) -> String, count: usize| -> String {
        (1..=count).map(|number| name(number) + ",").collect()
    };
    let header = match variant % 11 {
        0 => "name,balls,score".into(),
        1 => "score,name,game,balls".into(),
        2 => "name,game".into(),
        3 => format!("name,{}f10b3,score", numbered(&|n| format!("f{n}b1,f{n}b2"), 10)),
        4 => format!("name,{},score", numbered(&|n| format!("{n},"), 10)),
        5 => format!("{}name", numbered(&|n| format!("ball{n}"), 21)),
        6 => "date,name,g1,g2,g3,series".into(),
        7 => "name,score,,name,score".into(),
        8 => "name,game,hcp,total".into(),
        9 => numbered(&|n| format!("{}", n - 1), 12),
        _ => format!("name,{}score", numbered(&|n| format!("F{n}"), 10)),
    };
    let header = header.replace(',', [",", ",", ";", "\t"][variant / 64]);
    let input = [header.as_bytes(), b"\n", rows].concat();
    run(&[], &input, Kind::Pipe(read_size));
    check_commands("--by=name,name", &input, variant, read_size);
    run(&["--json", &format!("--header={header}"), "--as=grid"], rows, Kind::Saved).games();
}

/// Scoring, `stats` and `card` on one saved file.
fn check_commands(by: &str, input: &[u8], variant: usize, read_size: usize) {
    let games = run(&["--json", JSON_ERRORS], input, Kind::Saved).games();
    let scores: Vec<u64> = games.iter().map(|game| game["score"].as_u64().unwrap()).collect();
    let plain = run(&[], input, Kind::Saved);
    assert!(plain.out.lines().map(|line| line.parse::<u64>().unwrap()).eq(scores.iter().copied()));

    let stats = |kind| run(&["stats", "--json", by, JSON_ERRORS], input, kind);
    let summed = stats(Kind::Saved);
    assert_eq!(stats(Kind::Pipe(read_size)), summed);
    let groups = json_lines(&summed.out);
    let sum = |key: &str| groups.iter().map(|group| group[key].as_u64().unwrap()).sum::<u64>();
    let balls = games.iter().map(|game| game["balls"].as_array().unwrap().len() as u64);
    // `stats` may find a table of scores where scoring found none.
    if summed.status == 0 && plain.status == 0 {
        assert_eq!(sum("racks") + sum("leaves"), balls.sum::<u64>());
        // Any other game is a recorded score with no balls.
        let bare = sum("games") - scores.len() as u64;
        assert!(sum("total") - scores.iter().sum::<u64>() <= 300 * bare);
    }

    let shown: [&[&str]; 8] = [
        &["card", "--color=never"],
        &["card", "--ascii", "--strict", "--color=never"],
        &["stats", by, "--handicap=90:220"],
        &["stats", by, "--csv"],
        &["--csv"],
        &["stats", "--by=month", "--sort=group"],
        &["trend", "--color=never"],
        &["card", "--rules=current-frame", "--color=never"],
    ];
    run(shown[variant % 8], input, Kind::Terminal(variant as u16));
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
    let is_refused =
        |line: usize| reports.iter().any(|it| it["line"] == line && it["level"] == "error");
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
    let words = [&[&b"tenpin"[..]], arguments].concat();
    let words: Vec<CString> = words.into_iter().map(|word| CString::new(word).unwrap()).collect();
    let mut stack: Vec<usize> = vec![words.len()];
    stack.extend(words.iter().map(|word| word.as_ptr() as usize).chain([0, 0]));
    FILES.set(Files { kind, bytes: [input.to_vec(), Vec::new(), Vec::new()], bytes_read: 0 });
    // SAFETY: this is argc, argv and an empty environment, and they outlast all that the run makes.
    let stack = unsafe { InitialStack::new(stack.as_ptr()) };
    let status = commands::run(stack);

    let [_, out, errors] = FILES.with_borrow_mut(|files| std::mem::take(&mut files.bytes));
    let [out, errors] = [out, errors].map(|bytes| String::from_utf8(bytes).unwrap());
    // A quoted cell of CSV may hold a tab.
    let allowed = if arguments.contains(&&b"--csv"[..]) { "\n\t" } else { "\n" };
    let is_harmless = |shown: char| !shown.is_control() || allowed.contains(shown);
    assert!(out.chars().chain(errors.chars()).all(is_harmless), "{out:?} {errors:?}");
    assert!(status == 0 || !errors.is_empty());
    Ran { status, out, errors }
}
