//! The games that the judge tries, and that `make cases` writes.

use crate::harness::{JUDGE, Report, file, fresh, judge, script};
use crate::support::oracle;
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
        Report::of(Command::new(&*JUDGE).arg(&entry).arg(games))
    };
    let report = with_games("# mine\r\n\r\n X ⑦/ 9-  X -8 8/ F6  X  X 81\r\n");
    let report = report.expect(1, &["argument 1 of 40", "expected  146\n"]);
    assert_eq!(report.failing_game(), " X ⑦/ 9-  X -8 8/ F6  X  X 81 ");
    with_games("\nX 7/ 9-\n").expect(2, &["own games.txt:2:", "not a legal game"]);
}
