//! A refused game gets an error that points at the mistake, and costs no other game.

mod program;

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

use program::{GAME, file, run, run_on, shell, terminal};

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
