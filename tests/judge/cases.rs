//! The games that the judge tries, and that `make cases` writes.

use crate::harness::{JUDGE, Transcript, file, fresh, judge, make, script};
use crate::support::oracle;
use serde_json::Value;
use std::collections::HashSet;
use std::fs;
use std::process::Command;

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
fn own_games_come_first_and_must_be_legal() {
    let entry = script("silent", "");
    let with_games = |text| {
        let games = file("own games.txt", text);
        Transcript::of(Command::new(&*JUDGE).arg(&entry).arg(games))
    };
    let report = with_games("# mine\r\n\r\n X ⑦/ 9-  X -8 8/ F6  X  X 81\r\n");
    let report = report.expect(1, &["argument 1 of 40", "expected  146\n"]);
    assert_eq!(report.failing_game(), " X ⑦/ 9-  X -8 8/ F6  X  X 81 ");
    with_games("\nX 7/ 9-\n").expect(2, &["own games.txt:2:", "not a legal game"]);
}

#[test]
fn a_refused_game_comes_with_the_reason() {
    let entry = script("unused", "");
    let nine_frames = "-- ".repeat(9);
    for (line, reason) in [
        (format!("{nine_frames}X⑧/"), "never on a fill ball"),
        (format!("{nine_frames}1/⑤"), "never on a fill ball"),
        (format!("{nine_frames}1⑤"), "only on a frame's first ball"),
        (format!("{nine_frames}④1"), "never writes '④'"),
        (format!("{nine_frames}10"), "never writes '0'"),
        (format!("{nine_frames}65"), "pins"),
        (format!("{nine_frames}X1"), "fill ball"),
        ("X X X X X X X X X XXX".into(), r#"as " X  X  X  X  X  X  X  X  X XXX""#),
    ] {
        let games = file("refused.txt", line);
        Transcript::of(Command::new(&*JUDGE).arg(&entry).arg(games)).expect(2, &[":1: ", reason]);
    }
}

/// The records in one of the files that `make cases` writes.
fn written(name: &str) -> Vec<Value> {
    let folder = fresh(&format!("cases-{name}"));
    let mut make = make(&["cases", &format!("GOLF_DIR={}", folder.display())]);
    let report = Transcript::of(&mut make);
    let text = fs::read_to_string(folder.join(name)).unwrap();
    report.expect(0, &[&format!("/{name}: {} games", text.lines().count())]);
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// A negative count becomes one above ten, which the oracle refuses as well.
fn balls(record: &Value) -> Option<Vec<u8>> {
    Some(record["balls"].as_array()?.iter().map(|pins| pins.as_i64().unwrap() as u8).collect())
}

#[test]
fn the_legal_cases_are_the_judges_games_with_their_balls_and_scores() {
    let log = fresh("written.log");
    let body = format!(r#"printf '%s\n' "$@" >> '{}'; score "$@""#, log.display());
    judge(&script("written", &body)).expect(0, &[]);
    let log = fs::read_to_string(log).unwrap();
    let mut judged: Vec<&str> = log.lines().collect();

    let records = written("legal.jsonl");
    let mut games = Vec::new();
    for record in &records {
        let game = record["game"].as_str().unwrap();
        assert_eq!(balls(record), oracle::read_hole(game.as_bytes()));
        assert_eq!(record["score"], oracle::score_hole(game.as_bytes()).unwrap());
        games.push(game);
    }
    judged.sort();
    games.sort();
    assert!(games == judged);
}

/// The first rule that `balls` break, and in which frame.
fn first_fault(balls: &[u8]) -> (&'static str, usize) {
    let legal = (0..=balls.len()).rfind(|&end| oracle::frames(&balls[..end]).is_some()).unwrap();
    let (before, frames) = (&balls[..legal], oracle::frames(&balls[..legal]).unwrap());
    let is_closed = |frame: &&Vec<u8>| frame.len() > 1 || frame[0] == 10;
    let closed = frames.iter().filter(is_closed).count();
    let cause = match balls.get(legal) {
        None if oracle::score(balls).is_some() => "none",
        None if closed == 10 => "missing_fill_ball",
        None => "unfinished",
        Some(_) if oracle::score(before).is_some() => "ball_after_the_end",
        Some(128..) => "negative_pins",
        Some(11..) => "ball_over_ten",
        Some(_) => "too_many_pins",
    };
    (cause, (closed + 1).min(10))
}

#[test]
fn each_illegal_case_breaks_the_rule_that_it_names() {
    let mut causes = HashSet::new();
    for record in written("illegal.jsonl") {
        let (cause, frame) = (record["cause"].as_str().unwrap(), record["frame"].as_u64().unwrap());
        if let Some(game) = record["game"].as_str() {
            assert_eq!(oracle::read_hole(game.as_bytes()), None, "{record}");
        }
        if let Some(balls) = balls(&record) {
            assert_eq!(first_fault(&balls), (cause, frame as usize), "{record}");
        } else {
            let marks = &record["game"].as_str().unwrap()[3 * (frame as usize - 1)..][..3];
            let is_known = marks.chars().all(|it| " -123456789/X".contains(it));
            let is_early_spare = ["X/", "//"].iter().any(|it| format!("X{marks}").contains(it));
            let found = [("unknown_symbol", !is_known), ("spare_on_a_full_rack", is_early_spare)];
            assert!(found.contains(&(cause, true)), "{record}");
        }
        causes.insert(cause.to_string());
    }
    assert_eq!(causes.len(), 8);
}
