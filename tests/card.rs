//! Cards look as they should. tests/docs.rs runs the snapshots in tests/snapshots/cards.md.

mod program;
mod support;

use program::{GAME, lines, run, run_on, terminal};
use support::games::{self, Random};
use support::oracle;

#[test]
fn boxes_hold_the_oracles_marks_and_totals() {
    let mut random = Random(1);
    let mut games: Vec<Vec<u8>> = (0..2000).map(|_| games::game(&mut random)).collect();
    games.iter_mut().step_by(2).for_each(|balls| balls.truncate(1 + random.below(balls.len())));
    let sheet =
        run_on(&["card", "--as=balls"], lines(games.iter().map(|balls| format!("{balls:?}"))))
            .success();
    let rows: Vec<&str> = sheet.lines().skip(1).collect();
    assert_eq!(rows.len(), 5 * games.len());
    assert!(rows.iter().all(|row| row.chars().count() == 77));

    for (card, balls) in rows.chunks(5).zip(games) {
        let max = oracle::score(&balls)
            .map_or(format!("max{}", oracle::max_score(&balls)), |_| String::new());
        assert_eq!(card[1].replace(['│', ' '], ""), oracle::marks(&balls).concat() + &max);
        let totals: Vec<u16> =
            card[3].split('│').filter_map(|cell| cell.trim().parse().ok()).collect();
        assert_eq!(
            totals,
            [oracle::totals(&balls), Vec::from_iter(oracle::score(&balls))].concat()
        );
    }
}

#[test]
fn ascii_is_pure_and_long_names_fit() {
    assert!(run(&["card", "--ascii", "Zoë 山田: ⑧/ F-"]).success().is_ascii());
    for (letter, width) in [("a", 1), ("山", 2)] {
        let card = run(&["card", &format!("{}: X", letter.repeat(200))]).success();
        let name = card.lines().nth(1).unwrap();
        assert_eq!(name, letter.repeat(74 / width) + "...");
    }
}

#[test]
fn color_is_for_terminals_unless_asked() {
    let on_terminal = |arguments: &[&str], variables: &[(&str, &str)]| {
        let mut command = program::command(&[&["card", GAME], arguments].concat());
        command.envs(variables.iter().copied());
        terminal::run(command, 80, "").contains('\x1b')
    };
    assert!(on_terminal(&[], &[]));
    assert!(on_terminal(&[], &[("NO_COLOR", ""), ("NO_COLORS", "1")]));
    assert!(on_terminal(&["--color=always"], &[("NO_COLOR", "1")]));
    assert!(!on_terminal(&[], &[("NO_COLOR", "1")]));
    assert!(!on_terminal(&[], &[("TERM", "dumb")]));
    assert!(!on_terminal(&["--color", "never"], &[]));
    assert!(!on_terminal(&["--json", "--color=always"], &[]));

    let mut colored = run(&["card", "--color=always", "X S8/"]).success();
    for (code, cell) in [(32, "X"), (31, "(8)"), (36, "/")] {
        let painted = format!("\x1b[1;{code}m{cell}\x1b[0m");
        assert!(colored.contains(&painted), "{colored}");
        colored = colored.replace(&painted, cell);
    }
    assert_eq!(colored, run(&["card", "X S8/"]).success());
}

/// The cells of a card's row, without the frames' borders.
fn cells(row: &str) -> impl Iterator<Item = &str> {
    row.split('│').map(str::trim)
}

#[test]
fn a_narrow_card_fits_40_columns_and_holds_the_same_marks_and_totals() {
    let mut random = Random(2);
    for _ in 0..40 {
        let balls = games::game(&mut random);
        let game = oracle::write_hole(&balls);
        let card = terminal::run(program::command(&["card", "--color=never", &game]), 40, "");
        assert!(card.lines().all(|row| row.chars().count() <= 40), "{card}");

        let is_filled = |row: &&str| row.starts_with('│') && !row.contains('─');
        let rows = Vec::from_iter(card.lines().filter(is_filled));
        let marks: String = rows.iter().step_by(2).flat_map(|row| cells(row)).collect();
        let totals = rows.iter().skip(1).step_by(2).flat_map(|row| cells(row));
        let totals: Vec<u16> = totals.filter_map(|cell| cell.parse().ok()).collect();
        assert_eq!(marks, oracle::marks(&balls).concat(), "{card}");
        assert_eq!(totals, [oracle::totals(&balls), vec![oracle::score(&balls).unwrap()]].concat());
    }
}

#[test]
fn no_command_draws_a_card_wider_than_its_terminal() {
    let named = format!("{}: (8)/ (7)/ X X X X X X X (8)/(7)", "a".repeat(100));
    for arguments in [
        &["card", &named, "X 7/"][..],
        &["card", "--ascii", &named],
        &["sim", "--seed=1"],
        &["solve", "game", "200"],
        &["solve", "max-gap"],
        &["solve", "need", "200", "--from", "X 7/"],
    ] {
        for (columns, widest) in [(40, 30..=40), (76, 30..=76), (77, 77..=77), (0, 77..=77)] {
            let command = program::command(&[arguments, &["--color=never"]].concat());
            let shown = terminal::run(command, columns, "");
            let is_card = |row: &&str| row.contains(['│', '─', '|']) || row.starts_with("aaa");
            let width = shown.lines().filter(is_card).map(|row| row.chars().count()).max();
            assert!(widest.contains(&width.unwrap()), "{columns} columns:\n{shown}");
        }
    }
}

#[test]
fn an_unfinished_card_shows_its_lowest_and_highest_score() {
    let mut random = Random(3);
    for columns in [40, 80].repeat(15) {
        let mut balls = games::game(&mut random);
        balls.truncate(1 + random.below(balls.len() - 1));
        let (min, max) = (oracle::min_score(&balls), oracle::max_score(&balls));
        let command = program::command(&["card", "--as=balls", &format!("{balls:?}")]);
        let card = terminal::run(command, columns, "").replace(' ', "");
        program::assert_has(&card, &[&format!("min{min}│"), &format!("max{max}│")]);
    }
    let finished = run(&["card", GAME]).success();
    assert!(!finished.contains("min") && !finished.contains("max"), "{finished}");
}
