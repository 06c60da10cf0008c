//! At a terminal, `tenpin play` draws one board, asks for each ball and names the winner.

mod program;
mod support;

use program::terminal::{self, Session};
use program::{GAME, assert_has, command};
use support::games::{self, Random};
use support::oracle;

const EIGHT: [&str; 8] = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Maximiliana Longname"];

/// A person at a terminal of 24 rows.
struct Typist(Session);

impl Typist {
    fn start(arguments: &[&str], columns: u16) -> Typist {
        let command = command(&[&["play", "--color=never"], arguments].concat());
        let mut session = Session::start(command, columns);
        session.wait_for("tells more.\n");
        session.wait_for("> ");
        Typist(session)
    }

    /// Gives the answer to `line`, up to the end of the next prompt.
    fn enter(&mut self, line: &str) -> String {
        self.0.type_in(&format!("{line}\n"));
        self.0.wait_for("\n");
        let mut answer = self.0.wait_for("> ");
        // The same sign marks the board's row whose turn it is.
        while answer.ends_with("\n> ") {
            answer += &self.0.wait_for("> ");
        }
        answer
    }

    fn leave(mut self, keys: &str) {
        self.0.type_in(keys);
        assert_eq!(self.0.finish().code(), Some(0));
    }
}

#[test]
fn the_board_has_the_frame_numbers_once_and_marks_the_turn() {
    let mut wide = Typist::start(&["Ana", "Bo"], 80);
    let board = "
      │  1 │  2 │  3 │  4 │  5 │  6 │  7 │  8 │  9 │    10   │  Total
──────┼────┼────┼────┼────┼────┼────┼────┼────┼────┼─────────┼────────
  Ana │   X│ 9 -│    │    │    │    │    │    │    │         │ max 268
      │  19│  28│    │    │    │    │    │    │    │         │ min  28
──────┼────┼────┼────┼────┼────┼────┼────┼────┼────┼─────────┼────────
> Bo  │(8)/│ F  │    │    │    │    │    │    │    │         │ max 270
      │  10│    │    │    │    │    │    │    │    │         │ min  10
Bo, frame 2, 10 standing> ";
    assert_eq!(wide.enter("X S8/ 9- F"), board);
    wide.leave("\x04");

    let mut narrow = Typist::start(&["Ana", "Bo", "--ascii"], 40);
    let board = "
  1   2   3   4   5   6   7   8   9  10
---------------------------------------
  Ana                               167
  X| 7/| 9-|  X| -8| 8/| -6|  X|  X|X81
 20| 39| 48| 66| 74| 84| 90|120|148|167
---------------------------------------
> Bo                    min   0 max 300
   |   |   |   |   |   |   |   |   |   
   |   |   |   |   |   |   |   |   |
Bo, frame 1, 10 standing> ";
    assert_eq!(narrow.enter(&format!("Ana {GAME}")), board);
    narrow.leave("quit\n");
}

#[test]
fn the_board_shows_the_marks_and_totals_of_any_game() {
    let mut random = Random(1);
    for columns in [80, 40].repeat(10) {
        let balls = games::game(&mut random);
        let mut typist = Typist::start(&[], columns);
        let board = typist.enter(&oracle::marks(&balls).join(" ")).replace(' ', "");
        let totals = Vec::from_iter(oracle::totals(&balls).iter().map(ToString::to_string));
        assert_has(&board, &[&oracle::marks(&balls).join("│"), &totals.join("│")]);
        typist.leave("\n");
    }
}

#[test]
fn eight_bowlers_fit_the_screen_even_with_a_warning() {
    for (count, columns) in (1..=8).flat_map(|count| [(count, 80), (count, 40)]) {
        let names = &EIGHT[8 - count..];
        let mut typist = Typist::start(names, columns);
        let answer = typist.enter("7-2");
        assert!(answer.trim_start_matches('\n').lines().count() <= 24, "{answer}");
        assert!(answer.lines().all(|line| line.chars().count() <= columns.into()), "{answer}");
        assert_has(
            &answer,
            &Vec::from_iter(names.iter().map(|name| name.get(..8).unwrap_or(name))),
        );
        assert_has(&answer, &["warning"]);
        typist.leave("\x04");
    }
}

#[test]
fn among_many_the_next_bowler_and_the_last_stay_in_sight() {
    let names = Vec::from_iter((10..40).map(|number| format!("No{number}")));
    let names = Vec::from_iter(names.iter().map(String::as_str));
    for columns in [80, 40] {
        let mut typist = Typist::start(&names, columns);
        for (place, name) in names.iter().enumerate() {
            let answer = typist.enter("X");
            assert!(answer.lines().count() <= 24, "{answer}");
            assert_has(
                &answer,
                &[&format!("\n  {name}"), &format!("\n> {}", names[(place + 1) % 30])],
            );
        }
        assert_has(&typist.enter("No25 X"), &["\n> No10", "\n  No25", "22 more"]);
        // At the end, all are shown.
        typist.0.type_in("quit\n");
        assert_has(&typist.0.wait_for("No39"), &names);
        typist.leave("");
    }
}

#[test]
fn a_wrong_line_is_asked_for_again_and_is_no_failure() {
    let mut typist = Typist::start(&["Ana", "Bo"], 80);
    assert_has(&typist.enter("5 6"), &["11 pins", "Ana, frame 1, 10 standing> "]);
    assert_has(&typist.enter("?"), &["undo", "fix", "quit", "Ana, frame 1, 10 standing> "]);
    typist.leave("\x04");
}

#[test]
fn the_last_ball_can_be_corrected() {
    let mut typist = Typist::start(&["Ana"], 80);
    assert_has(&typist.enter(GAME), &["final score is 167"]);
    assert_has(&typist.enter("undo"), &["frame 10, 2 standing> "]);
    assert_has(&typist.enter("/"), &["final score is 168"]);
    assert_has(&typist.enter("fix Ana 10 X8-"), &["final score is 166"]);
    typist.leave("\n");
}

#[test]
fn a_latecomer_joins_with_a_colon_and_leaves_by_undo() {
    let mut typist = Typist::start(&["Ana", "Bo"], 80);
    typist.enter("X X");
    for slip in ["Cy 7", "Cy: 7"] {
        assert_has(&typist.enter(slip), &["nobody", "colon"]);
    }
    assert_has(&typist.enter("Cyy:"), &["\n> Cyy"]);
    assert!(!typist.enter("undo").contains("Cy"));
    typist.enter("Cy:");
    assert_has(&typist.enter("7"), &["Cy, frame 1, 3 standing> "]);
    assert_has(&typist.enter("undo"), &["Cy, frame 1, 10 standing> "]);
    assert_has(&typist.enter("X"), &["Ana, frame 2, 10 standing> "]);
    typist.leave("\x04");
}

#[test]
fn the_winner_is_named() {
    let result = |typed: String| {
        let shown = terminal::run(command(&["play", "Ana", "Bo", "Cy"]), 80, &(typed + "\n"));
        shown.lines().rev().nth(1).unwrap().to_string()
    };
    assert_eq!(result("9- X 81\n".repeat(9) + "9- XXX 81\n"), "Bo wins with 300.");
    assert_eq!(result("9- 71 81\n".repeat(10)), "Ana and Cy tie with 90.");
}

#[test]
fn names_stay_text_and_keep_the_columns_straight() {
    let mut typist = Typist::start(&[&format!("\x1b[2J{}", "a".repeat(100)), "李小龍"], 80);
    let answer = typist.enter("X");
    assert!(!answer.contains('\x1b'), "{answer:?}");
    // Each of the three characters takes two columns.
    assert_has(&answer, &["\n  \\x1b[2Jaaa... │", "\n> 李小龍        │"]);
    typist.leave("\x04");
}
