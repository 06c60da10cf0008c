//! Files as people save them give the scores of the clean file, wherever a read ends.

mod program;
mod support;

use std::fs::{self, File};

use program::trace::{self, Verdict};
use program::{GAME, file, lines, run_on};
use support::games::{self, Random};
use support::oracle;

/// Scores `input` in reads of `size` bytes. Gives both streams, merged.
fn in_reads_of(size: u64, name: &str, input: &[u8]) -> String {
    let output = file(&format!("{name}.out"), "");
    let stream = File::create(&output).unwrap();
    let mut command = program::command::<&str>(&[]);
    command
        .stdin(File::open(file(name, input)).unwrap())
        .stdout(stream.try_clone().unwrap())
        .stderr(stream);
    trace::run(command, |call| {
        if call == libc::SYS_read { Verdict::Shorten(size) } else { Verdict::Allow }
    });
    fs::read_to_string(output).unwrap()
}

#[test]
fn saved_forms_change_nothing() {
    let games = &games::thorough(&mut Random(1), 0)[..12];
    let scores = lines(games.iter().map(|game| oracle::score_hole(game.as_bytes()).unwrap()));
    let clean = lines(games);
    let cells = |between: &str, around: &str| {
        lines(games.iter().map(|game| {
            format!("{around}{}{around}", Vec::from_iter(game.split_whitespace()).join(between))
        }))
    };
    for saved in [
        format!("\u{feff}{clean}"),
        format!("\u{feff}# a comment\n{clean}"),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.trim_end().to_string(),
        clean.replace('\n', "\n\n,,,\n \t\n\"\";\"\"\r\n  # X X\n"),
        clean.replace('\n', "   \n  "),
        clean.to_lowercase(),
        cells(" ", ""),
        cells(";", ""),
        cells("\t", ""),
        cells("\",\"", "\""),
    ] {
        for size in [1, 2, 7, 31, 1 << 20] {
            assert_eq!(
                in_reads_of(size, "saved.txt", saved.as_bytes()),
                scores,
                "{size}: {saved:?}"
            );
        }
    }
}

#[test]
fn line_numbers_and_limits_do_not_depend_on_reads() {
    let input =
        format!("{GAME}\r\n\r\n{GAME:4096}\r\n{GAME:4097}\r\n{GAME:9000}\r\r\n56\r{GAME:5000}");
    for size in [1, 3, 4096, 4097, 1 << 20] {
        let shown = in_reads_of(size, "limits.txt", input.as_bytes());
        let answers: Vec<&str> = shown
            .lines()
            .filter(|line| !line.starts_with(['e']) && !line.starts_with("  "))
            .collect();
        assert_eq!(
            answers.concat(),
            "167167 --> <stdin>:4 --> <stdin>:5 --> <stdin>:7 --> <stdin>:8"
        );
    }
}

#[test]
fn errors_do_not_depend_on_what_lies_past_the_limit() {
    let input = format!("A{:5000}: X\n", "");
    let [cut, whole] = [100, 1 << 20].map(|size| in_reads_of(size, "past.txt", input.as_bytes()));
    assert!(cut.contains("longer than") && cut == whole, "{cut}{whole}");
}

#[test]
fn a_title_or_header_is_reported_once() {
    for header in [
        "Tuesday league",
        "Scores,,,,",
        "Tuesday league, 2025",
        "Name,F1B1,F1B2,F2B1,F2B2",
        "Bowler;Frame 1;Frame 2",
    ] {
        let ran = run_on(&[], format!("{header}\n{GAME}\n{GAME}\n"));
        assert_eq!(
            (ran.status, &*ran.out, ran.errors.matches("error:").count()),
            (Some(1), "167\n167\n", 1)
        );
        assert!(ran.errors.contains("not a game"), "{}", ran.errors);
    }
}

#[test]
fn a_header_that_names_the_frames_costs_no_game_on_a_plain_line() {
    for header in [
        "Name,1,2,3,4,5,6,7,8,9,10,Total",
        "Name,F1,F2,F3,F4,F5,F6,F7,F8,F9,F10",
        "Name,1,2,3,4,5,6,7,8,9,10",
    ] {
        assert_eq!(run_on(&[], format!("{header}\n{GAME}\n{GAME}\n")).success(), "167\n167\n");
    }
}

#[test]
fn utf16_is_read_if_it_has_its_mark_and_else_is_named_once() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let encode = |text: String| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
        for start in ["", "\r\n", "# a comment\n"] {
            let text = start.to_string() + &format!("上🎳: {GAME}\r\n").repeat(2000);
            let marked = encode(format!("\u{feff}{text}"));
            assert_eq!(run_on(&["--csv"], &marked).success(), run_on(&["--csv"], &text).success());
            for size in [1, 3] {
                assert_eq!(
                    in_reads_of(size, "utf16.txt", &marked[..800]).lines().next(),
                    Some("167")
                );
            }
            let ran = run_on(&[], encode(text));
            ran.fails(1, "UTF-16");
            assert!(ran.errors.contains("iconv") && ran.errors.matches("error:").count() == 1);
        }
    }
}

#[test]
fn a_line_like_utf16_costs_no_game() {
    let ran = run_on(&[], format!("\0\n{GAME}\nA\0: {GAME}\n"));
    assert_eq!((ran.status, &*ran.out), (Some(1), "167\n167\n"));
    let ran = run_on(&[], format!("{GAME}\n\0\n\0\n{GAME}\n"));
    assert_eq!((&*ran.out, ran.errors.matches("unknown symbol").count()), ("167\n167\n", 2));
}

#[test]
fn random_bytes_get_one_error_and_the_next_game_is_scored() {
    let mut random = Random(2);
    let noise = (0..300_000).map(|_| random.below(256) as u8);
    let ran = run_on(&[], noise.chain(format!("\n{GAME}").bytes()).collect::<Vec<u8>>());
    assert_eq!(
        (ran.status, &*ran.out, ran.errors.matches("error:").count()),
        (Some(1), "167\n", 1)
    );
    assert!(!ran.errors.contains(|shown: char| shown.is_control() && shown != '\n'));
}
