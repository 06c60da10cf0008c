//! `tenpin play` follows a game line by line, and lets it be corrected.

mod program;
mod support;

use program::{assert_has, json_lines, lines, run, run_on};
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
        ("!", "symbol"),
        ("11", "frame"),
        ("2 5 6", "11 pins"),
        ("Ana /", "frame 2"),
        ("Di 1", "name"),
        ("redo", ""),
        ("Di:", "name"),
        (":1", "symbol"),
        ("undo 3", "only 2"),
        ("undo 0", "number"),
        ("undo X", "colon"),
        ("undo 1 1", "colon"),
        ("quit 7", "colon"),
        ("help 7", "colon"),
        ("fix", "name"),
        ("fix 1 72", "name"),
        ("fix Di 1 72", "nobody"),
        ("fix Di: 1 72", "nobody"),
        ("fix Ana 72", "1 to 10"),
        ("fix Ana 0 72", "1 to 10"),
        ("fix Ana 2 72", "no ball yet"),
        ("fix Ana 1", "balls"),
        ("fix Ana 1 56", "11 pins"),
        ("fix Ana 1 X 7", "over"),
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
fn the_limit_of_bowlers_holds_for_arguments_and_lines() {
    let names = Vec::from_iter((0..60_000).map(|number| format!("b{number}")));
    let names = Vec::from_iter(names.iter().map(String::as_str));
    assert_eq!(played(&names[..1000], "b999: X\n")[999], json!(["b999", [10]]));
    for count in [1001, 60_000] {
        run(&[&["play"], &names[..count]].concat()).fails(2, "1000");
    }
    // The names differ only in their last word, and each space might end one.
    let long = |number| format!("{}no{number} X", "zoë ".repeat(48));
    let ran = run_on(&["play", "--json", "--error-format=json"], lines((0..1001).map(long)));
    assert_eq!((json_lines(&ran.out).len(), ran.error_lines()), (1000, vec![1001]));
}

#[test]
fn names_are_read_and_compared_as_in_a_file_of_games() {
    for (first, second, name) in [
        ("\"Ana\",7", "Ana,2", "Ana"),
        ("'Ana' 7", "\"ANA\": 2", "Ana"),
        ("zoë 7", "ZOE\u{308} 2", "zoë"),
        ("Cy Young 7", "cy   young\t2", "Cy Young"),
        ("\"Lee, Ann\",7", "lee, ann 2", "Lee, Ann"),
        ("\"Al \"\"Ace\"\" Wu\";7", "Al \"Ace\" Wu: 2", "Al \"Ace\" Wu"),
        ("'O'Neil',7", "O'Neil 2", "O'Neil"),
        ("'t Hart 7", "'t Hart 2", "'t Hart"),
        ("\"Player\" 7", "\"Player\",\"2\"", "Player"),
        ("李：7", "李 2", "李"),
    ] {
        assert_eq!(played(&[], &lines([first, second])), json!([[name, [7, 2]]]), "{first}");
    }
    assert_eq!(played(&[], "\"7\",\"2\"\n"), json!([[null, [7, 2]]]));
    run(&["play", "zoë", "ZOË"]).fails(2, "different name");
}

#[test]
fn undo_with_a_number_is_so_many_undos() {
    let throws = throws(&three_games(&mut Random(5)));
    let input = |count: usize| lines(throws[..count].iter().map(|ball| ball.1));
    for back in 1..=throws.len() {
        let undone = played(&NAMES, &format!("{}UNDO {back}\n0\n", input(throws.len())));
        assert_eq!(undone, played(&NAMES, &(input(throws.len() - back) + "0\n")), "{back}");
    }
    assert_eq!(played(&[], "Ana 7\nBo 2\nBo 5\nundo 2\n"), json!([["Ana", [7]]]));
}

#[test]
fn fix_replaces_any_frame_and_can_be_undone() {
    let mut random = Random(6);
    for frame in (0..10).cycle().take(60) {
        let (games, other, bowler) =
            (three_games(&mut random), games::game(&mut random), random.below(3));
        let mut frames = oracle::frames(&games[bowler]).unwrap();
        frames[frame] = oracle::frames(&other).unwrap().remove(frame);
        let mut fixed = games.clone();
        fixed[bowler] = frames.concat();

        let name = NAMES[bowler].to_string() + ["", ":"][random.below(2)];
        let fix = format!("fix {name} {} {}\n", frame + 1, oracle::marks(&other)[frame]);
        // The fix comes at any ball after its frame, and the game goes on.
        let turns = turns(&games);
        let (early, late) = turns.split_at(3 * frame + bowler + 1);
        let [early, late] =
            [early, late].map(|it| Vec::from_iter(it.iter().flat_map(|turn| &turn.1)));
        let (soon, late) = late.split_at(random.below(late.len() + 1));
        let input = |typed: &str| lines(&early) + &lines(soon) + typed + &lines(late);
        assert_eq!(played(&NAMES, &input(&fix)), expected(&fixed), "{}", input(&fix));
        assert_eq!(played(&NAMES, &input(&(fix + "undo\n"))), expected(&games));
    }
}

#[test]
fn fix_keeps_other_frames_marks_and_leaves_only_the_latest_frame_open() {
    let game = &run_on(&["play", "--json"], "S8 F\n72\nF /\nS7\nfix 2 X\n").json()[0];
    assert_eq!(game["marks"], json!(["split", "foul", "strike", "foul", "spare", "split"]));
    assert_has(&run_on(&["play"], "72 X\nfix 1 7\n").errors, &["needs another ball"]);
    assert_eq!(played(&["Ana", "Bo"], "X\nfix Ana 1 7\n2\n"), json!([["Ana", [7, 2]], ["Bo", []]]));

    let input = "--\n".repeat(9) + "72\nfix 10 7/\nX\n";
    assert_eq!(run_on(&["play", "--json"], input).json()[0]["score"], 20);
    let input = "X X 5\nfix X 1 11\nfix Al 2 1 33\nfix Al 1 4\n";
    assert_eq!(
        played(&["X", "Al 2", "Al"], input),
        json!([["X", [1, 1]], ["Al 2", [3, 3]], ["Al", [4]]])
    );
}

#[test]
fn a_bowler_whose_name_is_one_of_the_words_bowls_with_a_colon() {
    for word in ["undo", "Fix", "help", "?", "quit", "Help Desk"] {
        let input = format!("{word}: 7\n{word} : 1\nfix {word}: 1 72\n{word}\t3\n");
        assert_eq!(played(&[], &input), json!([[word, [7, 2, 3]]]));
        assert_eq!(played(&[word], &input), json!([[word, [7, 2, 3]]]));
    }
    assert_eq!(played(&["undo"], "7 2\nundo 1\n"), json!([["undo", [7]]]));
    assert_eq!(played(&[], "Fix It:\nFix It 7\n"), json!([["Fix It", [7]]]));
}

#[test]
fn help_changes_nothing_and_quit_ends_the_input() {
    for word in ["help", "?"] {
        let ran = run_on(&["play", "--json"], format!("7\n{word}\n2\nquit\nX\n"));
        assert_has(&ran.errors, &["undo", "fix", "quit"]);
        assert_eq!((ran.status, names_and_balls(&ran.out)), (Some(0), json!([[null, [7, 2]]])));
    }
}

#[test]
fn a_miss_that_was_probably_not_meant_gets_a_warning() {
    for (line, balls) in [
        ("Ana 7-2", json!([7, 0, 2])),
        ("Ana: 7 - 2", json!([7, 0, 2])),
        ("7–2", json!([7, 0, 2])),
        ("Ana X 7-2", json!([10, 7, 0, 2])),
        ("Ana 10-0", json!([10, 0, 0])),
        ("Ana,10,0", json!([10, 0])),
        ("X -", json!([10, 0])),
        ("Ana,10,0,7,2", json!([10, 0, 7, 2])),
    ] {
        let ran = run_on(&["play", "Ana", "--json", "--error-format=json"], line);
        assert_eq!((ran.status, ran.places()), (Some(0), vec![("warning".into(), 1)]), "{line}");
        assert_eq!(names_and_balls(&ran.out), json!([["Ana", balls]]));
    }
    let tenth = "--\n".repeat(9) + "10,0";
    for plain in ["7-", "7- 2", "7-2-", "X -8", "X -8 7", "10 0 7", "X\n0", "X F", "7 - -", &tenth]
    {
        run_on(&["play", "Ana"], plain).success();
    }
}

#[test]
fn current_frame_rules_have_no_fill_balls() {
    let input = "X\n".repeat(10) + "fix 1 7/\nX\n";
    let ran = run_on(&["play", "--json", "--rules=current-frame", "--error-format=json"], input);
    assert_eq!(
        (&json_lines(&ran.out)[0]["score"], ran.error_lines()),
        (&json!(17 + 9 * 30), vec![12])
    );
}
