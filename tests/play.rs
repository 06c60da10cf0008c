//! `tenpin play` follows a game ball by ball, from a pipe or from a person at a terminal.

mod program;
mod support;

use program::terminal::{self, Session};
use program::{GAME, assert_has, command, json_lines, lines, run, run_on};
use serde_json::{Value, json};
use support::games::{self, Random};
use support::oracle;

const NAMES: [&str; 3] = ["Ana", "Bo", "Cy Young"];

/// The frames of `games` in the order of the lane, each with its bowler, its counts and its marks.
fn turns(games: &[Vec<u8>]) -> Vec<(&'static str, Vec<u8>, String)> {
    let turn = |frame: usize, (name, balls): (&'static str, &Vec<u8>)| {
        (name, oracle::frames(balls).unwrap().remove(frame), oracle::marks(balls).remove(frame))
    };
    (0..10)
        .flat_map(|frame| NAMES.into_iter().zip(games).map(move |one| turn(frame, one)))
        .collect()
}

/// Each ball of those frames, with its bowler.
fn throws(games: &[Vec<u8>]) -> Vec<(&'static str, u8)> {
    let balls =
        |(name, counts, _): (_, Vec<u8>, _)| counts.into_iter().map(move |pins| (name, pins));
    turns(games).into_iter().flat_map(balls).collect()
}

fn three_games(random: &mut Random) -> [Vec<u8>; 3] {
    NAMES.map(|_| games::game(random))
}

fn names_and_balls(output: &str) -> Value {
    json_lines(output).iter().map(|game| json!([game["name"], game["balls"]])).collect()
}

#[track_caller]
fn played(names: &[&str], input: &str) -> Value {
    names_and_balls(&run_on(&[&["play", "--json"], names].concat(), input).success())
}

fn expected(games: &[Vec<u8>]) -> Value {
    NAMES.iter().zip(games).map(|one| json!(one)).collect()
}

#[test]
fn bowlers_take_turns_by_frames() {
    let mut random = Random(1);
    for _ in 0..30 {
        let games = three_games(&mut random);
        let (turns, counts) = (turns(&games), lines(throws(&games).iter().map(|ball| ball.1)));
        let frames = lines(turns.iter().map(|turn| &turn.2));
        for input in [
            lines(frames.replace('\n', "").chars()),
            frames.replace('\n', " "),
            counts.replace('\n', " "),
            counts.replace('\n', "\r\n\r\n"),
            counts,
            frames,
        ] {
            assert_eq!(played(&NAMES, &input), expected(&games), "{input}");
        }
    }
}

#[test]
fn a_line_may_name_its_bowler_and_with_no_names_they_join() {
    let mut random = Random(2);
    for between in [" ", "\t", ": "] {
        let games = three_games(&mut random);
        let mut throws = throws(&games);
        // In the order of the lane, and then one whole game after another.
        for _ in 0..2 {
            let input = lines(throws.iter().map(|(name, pins)| format!("{name}{between}{pins}")));
            assert_eq!(played(&NAMES, &input), expected(&games), "{input}");
            assert_eq!(played(&[], &input), expected(&games), "{input}");
            throws.sort_by_key(|(name, _)| *name);
        }
    }
    assert_eq!(played(&["Ana", "Bo"], "Bo 7\n2\nX\n"), json!([["Ana", [10]], ["Bo", [7, 2]]]));
    assert_eq!(played(&[], "Bo X\nAna 7 /\n"), json!([["Bo", [10]], ["Ana", [7, 3]]]));
    assert_eq!(played(&[], "X\n7\n"), json!([[null, [10, 7]]]));
}

#[test]
fn a_pipe_gets_only_the_final_cards() {
    let games = three_games(&mut Random(3));
    let named = NAMES
        .iter()
        .zip(&games)
        .map(|(name, balls)| format!("{name}: {}", oracle::write_hole(balls)));
    let input = lines(throws(&games).iter().map(|ball| ball.1));
    let cards = run_on(&["card"], lines(named)).success();
    assert_eq!(run_on(&[&["play"], &NAMES[..]].concat(), input).success(), cards);
}

#[test]
fn unfinished_games_are_printed_at_the_end_of_input() {
    let objects = run_on(&["play", "--json", "Ana", "Bo", "Cy"], "X\nS8").json();
    let keys = |game: &Value| json!([game["marks"], game["score"], game["min"], game["max"]]);
    assert_eq!(
        Value::from_iter(objects.iter().map(keys)),
        json!([[["strike"], null, 10, 300], [["split"], null, 8, 290], [[], null, 0, 300]])
    );
    let cards = run(&["card", "Ana: X", "Bo: F"]).success();
    assert_eq!(run_on(&["play", "Ana", "Bo"], "X\nF\n").success(), cards);
}

#[test]
fn undo_takes_back_one_ball_and_its_turn() {
    let mut random = Random(4);
    for _ in 0..30 {
        let games = three_games(&mut random);
        let (throws, mut input) = (throws(&games), String::new());
        for thrown in 1..=throws.len() {
            input += &format!("{}\n", throws[thrown - 1].1);
            let back = if random.percent(30) { random.below(thrown + 1) } else { 0 };
            input += &"undo\n".repeat(back);
            input += &lines(throws[thrown - back..thrown].iter().map(|ball| ball.1));
        }
        assert_eq!(played(&NAMES, &input), expected(&games), "{input}");
    }
    assert_eq!(played(&["Ana", "Bo"], "X 7 2\nundo\n"), json!([["Ana", [10]], ["Bo", [7]]]));
}

#[test]
fn a_wrong_line_gets_its_error_and_changes_nothing() {
    for (wrong, words) in [
        ("4", "11 pins"),
        ("X", "frame 1"),
        ("S2", "split"),
        ("?", "symbol"),
        ("11", "frame"),
        ("2 5 6", "11 pins"),
        ("Ana /", "frame 2"),
        ("Di 1", "name"),
        ("redo", ""),
        (&"1 ".repeat(50_000), ""),
    ] {
        let arguments = ["play", "Ana", "Bo", "--json", "--error-format=json"];
        let ran = run_on(&arguments, format!("X\n7\n{wrong}\n2\n5\n"));
        assert_eq!((ran.status, ran.error_lines()), (Some(1), vec![3]), "{wrong}");
        assert_has(&ran.errors, &[words]);
        assert_eq!(names_and_balls(&ran.out), json!([["Ana", [10, 5]], ["Bo", [7, 2]]]), "{wrong}");
    }
}

#[test]
fn nothing_comes_before_the_first_ball_or_after_the_last() {
    let input = format!("undo\n{}X\n", "X\n".repeat(12));
    let ran = run_on(&["play", "Ana", "--json", "--error-format=json"], input);
    assert_eq!((ran.status, ran.error_lines()), (Some(1), vec![1, 14]));
    assert_eq!(json_lines(&ran.out)[0]["score"], 300);
}

#[test]
fn a_wrong_line_adds_no_bowler() {
    let ran = run_on(&["play", "--json"], "Ana X\nBo 5 6\nBo: 5 6\nCy 7\n");
    assert_eq!(names_and_balls(&ran.out), json!([["Ana", [10]], ["Cy", [7]]]));
}

#[test]
fn a_number_may_be_a_name_or_part_of_one() {
    assert_eq!(played(&[], "1\t7\n2\t3\n"), json!([["1", [7]], ["2", [3]]]));
    assert_eq!(played(&[], "Player 1: 7\nPlayer 1 2\n"), json!([["Player 1", [7, 2]]]));
    assert_eq!(played(&["Bo"], "7\t\n"), json!([["Bo", [7]]]));
    run_on(&["play"], "Player 1 7\nPlayer 2 7\n").fails(1, "colon");
    run_on(&["play"], "team 12 X\n").fails(1, "colon");
}

#[test]
fn a_bowler_may_join_with_several_balls() {
    for line in ["Bo 7 2", "Bo 72", "Bo,7,2", "Bo, 7, 2", "Bo 7,2", "Bo;7;2", "Bo: 7 2"] {
        assert_eq!(played(&[], line), json!([["Bo", [7, 2]]]), "{line}");
        assert_eq!(played(&["Bo"], line), json!([["Bo", [7, 2]]]), "{line}");
    }
    assert_eq!(played(&[], ",\nCy Young 1 7 X\n"), json!([["Cy Young", [1, 7, 10]]]));
}

#[test]
fn undo_takes_away_a_bowler_who_joined_with_that_ball() {
    assert_eq!(played(&[], "\u{feff}Ana 7\nAnna 2\nundo\nana 2\n"), json!([["Ana", [7, 2]]]));
}

#[test]
fn two_bowlers_cannot_share_a_name() {
    run_on(&["play", "Ana", "Ana"], "X\n").fails(2, "name");
}

#[test]
fn a_name_is_no_longer_than_a_line() {
    let name = "a".repeat(256);
    assert_eq!(played(&[&name], "X\n"), json!([[name, [10]]]));
    run_on(&["play", &(name + "a")], "X\n").fails(2, "256");
}

#[test]
fn a_terminal_is_told_each_turn_and_shown_the_cards_after_each_ball() {
    let mut session = Session::start(command(&["play", "Ana", "Bo", "--color=never"]), 80);
    session.wait_for("Ana");
    for (typed, cards, next) in [
        ("X", ["Ana: X", "Bo:"], "Bo"),
        ("7", ["Ana: X", "Bo: 7"], "Bo"),
        ("/", ["Ana: X", "Bo: 7/"], "Ana"),
        ("undo", ["Ana: X", "Bo: 7"], "Bo"),
        ("2 9 -", ["Ana: X 9-", "Bo: 72"], "Bo"),
    ] {
        session.type_in(&format!("{typed}\n"));
        session.wait_for(&run(&["card", cards[0], cards[1]]).success());
        assert!(!session.wait_for(next).contains(if next == "Bo" { "Ana" } else { "Bo" }));
    }
    session.type_in("5 6\n");
    session.wait_for("11 pins");
    session.wait_for("Bo");
    session.type_in("\x04");
    assert!(session.finish().is_some(), "it ends by itself, not by a signal");
}

#[test]
fn a_terminal_is_told_the_winner() {
    let last_line = |names: &[&str], typed: String| {
        let shown = terminal::run(command(&[&["play"], names].concat()), 80, &(typed + "\x04"));
        shown.trim_end().lines().last().unwrap().to_string()
    };
    let winner = last_line(&NAMES, "9- X 81\n".repeat(9) + "9- XXX 81\n");
    assert_has(&winner, &["Bo", "300"]);
    assert!(!winner.contains("Ana") && !winner.contains("Cy"), "{winner}");

    let tie = last_line(&NAMES, "9- 71 81\n".repeat(10));
    assert_has(&tie, &["Ana", "Cy Young", "90", "tie"]);
    assert!(!tie.contains("Bo"), "{tie}");
    assert_has(&last_line(&["Ana"], format!("{GAME}\n")), &["167"]);
}

#[test]
fn a_narrow_terminal_gets_cards_that_fit_and_names_stay_text() {
    let name = format!("\x1b[2J{}", "a".repeat(100));
    let shown = terminal::run(command(&["play", &name, "--color=never"]), 40, "X\n\x04");
    let cards = Vec::from_iter(shown.lines().filter(|line| line.contains('│')));
    assert!(!cards.is_empty() && cards.iter().all(|line| line.chars().count() <= 40), "{shown}");
    assert!(!shown.contains('\x1b'), "{shown:?}");
}
