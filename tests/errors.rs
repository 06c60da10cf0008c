//! A refused game gets an error that points at the mistake, and costs no other game.

mod program;

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

use program::{GAME, Ran, assert_has, file, run, run_on, run_on_saved, shell, terminal};
use serde_json::json;

#[test]
fn an_error_in_full() {
    let ran = run(&[GAME, "43 44 56 45  X  X  X  X 43 23 ", GAME]);
    let expected = "\
error: frame 3 knocks down 11 pins, but a rack holds 10
 --> argument 2
  |
  | 43 44 56 45  X  X  X  X 43 23 
  |        ^
  = help: a second ball counts only the pins that were left
";
    assert_eq!((ran.status, &*ran.out, &*ran.errors), (Some(1), "167\n167\n", expected));
}

/// In each line, `«` and `»` stand around what the carets must mark.
#[test]
fn each_cause_has_its_words_and_its_place() {
    for (line, words) in [
        ("X X X X X X X X X X5«6»", "frame 10 knocks down 11 pins"),
        ("10 3 «10»", "frame 2 knocks down 13 pins"),
        ("X «/»5", "frame 2 has a spare on a first ball"),
        ("X X X X X X X X X X«/»", "frame 10 has a spare on a first ball"),
        ("X -«X»", "write `/`"),
        ("X F «X»", "frame 2 has a strike on a second ball"),
        ("X X X X X X X X X 5/«»", "frame 10 lacks a fill ball"),
        ("X X X X X X X X X X5«»", "`tenpin card`"),
        ("X X X X X X X X X 54«3»", "frame 10 has an extra ball"),
        ("X X X X X X X X X XXX«X»", "frame 10 has an extra ball"),
        ("X X X X X X X X X 54 «1»2", "too many frames"),
        ("X 7/ 9-«»", "frame 4 of 10 is still to bowl"),
        ("X 7/ 9« »X", "frame 3 lacks its second ball"),
        ("X 7«O»", "frame 2 has an unknown symbol"),
        ("X «S9»/", "frame 2 has an impossible split"),
        ("X -«(8)»", "frame 2 has an impossible split"),
        ("X «*0»5", "frame 2 has an impossible split"),
        ("⑧/ ×  ⑦«⑤»", "frame 3 has an impossible split"),
        ("1 2 3 4 1«1» 0 1 2 3 4 1 2 3 4", "frame 3 has two symbols for one ball"),
        ("[10, 7, 3, 1«1», 0]", "frame 3 has two symbols for one ball"),
        (
            "10,,10,,7,3,9,0,10,,0,8,8,2,0,6,10,,10,8,1,«167»",
            "total is 167, but the balls score 164",
        ),
        ("X X 7« »X 72", "frame 3 lacks its second ball"),
        ("X 7/ 9«.» X .8 8/ .6 X X X81", "frame 3 has an unknown symbol"),
        ("«٧»/,34,34", "frame 1 has an unknown symbol"),
        ("«,»9,1,8,1,8,1,8,1,8,1,8,1,8,1,8,1,8,1,9,0", "frame 1 is ambiguous"),
        ("Ana:«;»9;1;8;1;8;1;8;1;8;1;8;1;8;1;8;1;8;1;9;0", "frame 1 is ambiguous"),
        ("7\t2«\t\t»3\t4\t\t5\t1", "frame 2 is ambiguous"),
        ("9- «10» 7/", "`10` may be a strike, or one pin and a miss"),
        ("9-«10»7/", "frame 2 is ambiguous"),
        ("3,4,7«,,»3", "an empty cell may be a miss, or no ball at all"),
        ("3;4«; ;»7;3", "frame 2 is ambiguous"),
        ("10«,,,»7,3", "frame 2 is ambiguous"),
        ("0«,,»10", "frame 1 is ambiguous"),
        ("Ana«,,»7,3", "frame 1 is ambiguous"),
        ("3\t4\t7«\t\t»3", "frame 2 is ambiguous"),
        ("Zoë:\tX\t5«6»", "frame 2 knocks down 11 pins"),
        ("«Tuesday league»", "not a game"),
        ("«Ana:»", "not a game"),
        ("«»", "the game is empty"),
    ] {
        let (before, rest) = line.split_once('«').unwrap();
        let (marked, after) = rest.split_once('»').unwrap();
        let ran = run(&[[before, marked, after].concat()]);
        ran.fails(1, words);
        let carets =
            " ".repeat(before.chars().count()) + &"^".repeat(marked.chars().count().max(1));
        assert_eq!(ran.errors.lines().nth(4), Some(&*format!("  | {carets}")), "{line}");
    }
}

#[test]
fn the_pointer_follows_wide_combining_and_escaped_characters() {
    for (name, columns) in
        [("山田", 4), ("Zoe\u{308}", 3), ("A🎳", 3), ("A\x1b", 5), ("A\u{202e}", 7)]
    {
        let errors = run(&[format!("{name}: 56")]).errors;
        assert!(errors.contains(&format!("\n  | {}^\n", " ".repeat(columns + 3))), "{errors}");
    }
}

#[test]
fn a_long_line_is_echoed_around_the_mistake() {
    let errors = run(&[format!("X{0}56{0}X", " ".repeat(1000))]).errors;
    let [echo, pointer] = [3, 4].map(|line| errors.lines().nth(line).unwrap());
    assert!(echo.len() <= 80 && echo.starts_with("  | ...") && echo.ends_with("..."), "{errors}");
    assert_eq!(echo.find('6'), pointer.find('^'));
}

#[test]
fn invalid_utf8_is_named_and_escaped() {
    for bytes in
        [&b"X \xff"[..], b"X \xe2\x91", b"X \xc0\xaf", b"X \xed\xa0\x80", b"X \xf4\x90\x80\x80"]
    {
        let ran = run(&[OsStr::from_bytes(bytes)]);
        ran.fails(1, "frame 2 has invalid UTF-8");
        assert!(ran.errors.contains(&format!("| X \\x{:02x}", bytes[2])), "{}", ran.errors);
    }
}

#[test]
fn user_text_never_drives_the_terminal() {
    let nasty = "\x1b[2J\x07\x08\u{9b}\x7f\u{202e}\u{2028}";
    let named = format!("A{nasty}: {GAME}");
    for arguments in [
        &[nasty][..],
        &["X\r\nX?"],
        &["--file", nasty],
        &["--file", &file(nasty, "56")],
        &["--engine", nasty],
        &[&format!("--jsno={nasty}")],
        &["card", &named],
        &["--json", &named],
        &["sim", nasty],
        &["sim", "--seed", nasty],
        &["solve", "summary", "--from", nasty],
    ] {
        let ran = run(arguments);
        let shown = ran.out + &ran.errors;
        assert!(shown.contains('\\'), "{shown}");
        assert!(
            !shown.contains(|shown| "\x1b\x07\x08\u{9b}\x7f\u{202e}\u{2028}\r".contains(shown)),
            "{shown:?}"
        );
    }
}

#[test]
fn errors_name_the_file_and_the_line_and_keep_their_order() {
    let path = file("two-bad.txt", format!("{GAME}\n\n56\n{GAME}\r\n57\n{GAME}"));
    let merged = shell(&format!("tenpin --file '{path}' 2>&1 | grep -v -e '^  ' -e error")).out;
    assert_eq!(merged, format!("167\n --> {path}:3\n167\n --> {path}:5\n167\n"));
}

#[test]
fn a_terminal_gets_twenty_errors_and_a_script_gets_all() {
    let input = "56\n".repeat(50) + GAME;
    assert_eq!(run_on(&[], &input).errors.matches("-->").count(), 50);

    let shown = terminal::run(program::command(&["--file", &file("flood.txt", input)]), 80, "");
    assert_eq!(shown.matches("-->").count(), 20);
    assert!(shown.ends_with("to see all\n167\nerror: 30 more refused, 50 in all\n"), "{shown}");
}

/// Among frames, this scores 65 if `10` is one pin and a miss, and 146 if it is a strike.
const IN_DOUBT: &str = "10 7/ 90 10 08 8/ 06 10 10 81";

#[test]
fn a_doubt_is_a_warning_unless_strict_or_settled() {
    let table = format!("name,frames\nAna,{IN_DOUBT}\nBo,{GAME}\n");
    for (input, line) in [(format!("\n\n{IN_DOUBT}\n{GAME}\n"), 3), (table, 2)] {
        let with = |more: &[&str]| run_on_saved(&[&["--error-format=json"], more].concat(), &input);
        let (warned, strict) = (with(&[]), with(&["--strict"]));
        assert_eq!((warned.status, &*warned.out), (Some(0), "65\n167\n"));
        assert_eq!(warned.places(), [("warning".into(), line)]);
        assert_eq!((strict.status, &*strict.out), (Some(1), "167\n"));
        assert_eq!(strict.places(), [("error".into(), line)]);
        assert_has(&warned.errors, &["146", "--as"]);
        assert_has(&strict.errors, &["146", "--as"]);
        assert_eq!(with(&["--strict", "--as=frames"]).success(), "65\n167\n");
    }
}

#[test]
fn strict_holds_for_every_command_that_reads_games() {
    for command in
        [&["card"][..], &["--csv"], &["stats", "--json"], &["solve", "summary", "--from"]]
    {
        let lenient = run(&[command, &[IN_DOUBT]].concat());
        assert!(lenient.status == Some(0) && lenient.errors.starts_with("warning"), "{lenient:?}");
        let strict = run(&[command, &[IN_DOUBT, "--strict"]].concat());
        assert!(lenient.out.contains("65") && !strict.out.contains("65"), "{strict:?}");
        assert!(strict.status == Some(1) && strict.errors.starts_with("error"), "{strict:?}");
    }
}

#[test]
fn a_json_error_says_what_the_plain_one_says() {
    let path = file("a \"quoted\" name.txt", format!("{GAME}\nZoë: 43 44 56\n"));
    let plain = run(&["--file", &path]);
    let ran = run(&["--file", &path, "--error-format", "json"]);
    assert_eq!((ran.status, &ran.out), (plain.status, &plain.out));
    let [report] = &ran.reports()[..] else { panic!("{}", ran.errors) };
    let place = ["level", "file", "line", "span"].map(|key| &report[key]);
    assert_eq!(json!(place), json!(["error", path, 2, [13, 14]]));
    assert_has(&plain.errors, &["message", "help"].map(|key| report[key].as_str().unwrap()));

    let reports = run(&["--error-format=json", GAME, "56", "X /", "57"]).reports();
    assert_eq!((&reports[0]["file"], &reports[0]["line"]), (&json!(null), &json!(2)));
    assert!(reports[0]["kind"] == reports[2]["kind"] && reports[0]["kind"] != reports[1]["kind"]);
}

#[test]
fn every_kind_of_report_is_one_json_line() {
    let nasty = "\"\\\x1b\n\u{2028}";
    let table = |rows: &str| format!("name,balls,score\n{rows}\n").into_bytes();
    let cases: &[(&[&str], &[u8])] = &[
        (&["56", "", "words", IN_DOUBT, nasty], b""),
        (&["X", "7/", "9-", "X"], b""),
        (&["card", "X", "7/", "9-", "X"], b""),
        (&[], b"X \xff\nO\x92Neil: 56\n"),
        (&[], &[b'X'; 100_000]),
        (&[], b"\xff\xfeX\0\n\0"),
        (&[], b"{\n \"frames\": [\n  \"X\"\n ]\n}\n"),
        (&[], &b"Ana 4\n".repeat(20)),
        (&[], b"name,score\nAna,100\nBo,120\n"),
        (&[], b"1,10,10,10,10,10,10,10,10,10,10,10,10\nXXXXXXXXXXXX\n"),
        (&[], &table("Ana,,100\nBo,XXXXXXXXXXXX,299\nCy,56,\n\"Di,X")),
        (&["stats"], &table("Ana,56,\nBo,XXXXXXXXXXXX,300")),
        (&["stats", "--by", nasty], &table("Bo,XXXXXXXXXXXX,300")),
        (&["stats", "--handicap", nasty], b""),
        (&["--header", nasty], b"X"),
        (&["play", "Ana"], b"undo\n5\n6\nBo 1\n"),
        (&["--file", nasty, "--file", "."], b""),
        (&["--jsno"], b""),
        (&["--seed", "1"], b""),
        (&["--engine", nasty], b""),
        (&["crad"], b""),
        (&["sim"], b""),
        (&["sim", "--like=-"], b"56\n"),
        (&["solve"], b""),
        (&["solve", "game", "301"], b""),
        (&["solve", "need", "300", "--from", "9"], b""),
        (&["solve", "win", "--against", "56"], b""),
    ];
    for &(arguments, input) in cases {
        let plain = run_on_saved(arguments, input);
        // The option may come after whatever is wrong.
        let ran = run_on_saved(&[arguments, &["--error-format=json"]].concat(), input);
        assert_eq!(ran.status, plain.status, "{arguments:?}");
        assert_are_reports(&ran);
    }
    assert_are_reports(&shell(&format!("tenpin --error-format json '{GAME}' >/dev/full")));
}

#[track_caller]
fn assert_are_reports(ran: &Ran) {
    assert_ne!(ran.errors, "");
    assert!(!ran.errors.contains(['\x1b', '\u{2028}']), "{ran:?}");
    for report in ran.reports() {
        let keys = Vec::from_iter(report.as_object().unwrap().keys());
        assert_eq!(keys, ["file", "help", "kind", "level", "line", "message", "span"], "{report}");
        assert!(["error", "warning", "note"].contains(&report["level"].as_str().unwrap()));
        assert!(
            report["message"].is_string() && report["kind"].as_str().unwrap() != "",
            "{report}"
        );
    }
    assert_eq!(ran.error_lines().is_empty(), ran.status == Some(0), "{ran:?}");
}

#[test]
fn a_program_on_a_terminal_gets_every_json_error() {
    let path = file("json-flood.txt", "56\n".repeat(50));
    let shown = terminal::run(program::command(&["--error-format=json", "--file", &path]), 80, "");
    assert_eq!(program::json_lines(&shown).len(), 50);
}
