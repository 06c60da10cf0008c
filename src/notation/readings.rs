//! The other ordinary readings of a text. One that is a game too puts a score in doubt, and one
//! that is a game instead makes the help for a refusal.

use super::balls::{self, Layout, Ten};
use super::doubt::{Doubt, Reading};
use super::error::ErrorKind;
use super::scan::{Scan, Tried};
use super::symbols::{Class, Gap};
use crate::game::Game;
use crate::rules::{FRAMES, MOST_BALLS, Mark, Pins, State};

/// Gives a legal game a doubt if its cells have one. A total that either reading has settles it.
pub(super) fn doubt(scan: &mut Scan, layout: Layout) -> Tried {
    let game = scan.entry.game.clone();
    let may_differ = match layout {
        Layout::List if !game.is_over() => false,
        Layout::List if may_lack_first_ball(scan) => {
            return scan.refuse(ErrorKind::AmbiguousEmptyCell, scan.gap_span(0));
        }
        Layout::List => true,
        _ => scan.cells.has_dash || !has_early_strike(&game),
    };
    if !may_differ || has_expected_total(scan) {
        return Ok(());
    }
    if let Some(reading) = read_otherwise(scan, layout, game.is_over()) {
        if has_expected_total(scan) {
            return Ok(());
        }
        let (score, other) = (game.min_score(), scan.entry.game.min_score());
        if score != other {
            let span = scan.span(parting_cell(scan, &game, reading));
            scan.entry.doubt = Some(Doubt::new(reading, span, score, other));
        }
    }
    scan.entry.game = game;
    Ok(())
}

/// Adds to the fault the reading that would make the cells a game, if there is one.
pub(super) fn suggest(scan: &mut Scan, layout: Layout) {
    // Blanks at the end are a game that stopped early, more likely than a run of misses.
    if !(scan.fault.is_unfinished() && scan.cells.last_blanks() > 3) {
        let game = scan.entry.game.clone();
        scan.fault.other_reading = read_otherwise(scan, layout, true);
        scan.entry.game = game;
    }
}

fn has_expected_total(scan: &Scan) -> bool {
    scan.entry.game.is_over() && scan.reader.total == Some(scan.entry.game.min_score())
}

/// The first cell that the other `reading`, whose game `scan` has, may take differently.
fn parting_cell(scan: &Scan, game: &Game, reading: Reading) -> usize {
    let (mut index, other) = (0, &scan.entry.game);
    while index + 1 < scan.cells.len()
        && match reading {
            Reading::Grid => game.pins_of(index) == other.pins_of(index),
            _ => scan.cells.at(index).symbol.class != Class::Ten,
        }
    {
        index += 1;
    }
    index
}

/// Whoever writes `X` before the tenth, and never `-`, means one pin and a miss by `10`.
fn has_early_strike(game: &Game) -> bool {
    let first = game.balls().iter().find(|ball| ball.mark() == Mark::Strike);
    first.is_some_and(|ball| ball.frame() < FRAMES - 1)
}

/// Finds another reading that is a legal game, and a finished one if it `must_be_over`. That takes
/// the place of the game in `scan`.
fn read_otherwise(scan: &mut Scan, layout: Layout, must_be_over: bool) -> Option<Reading> {
    let reads = |scan: &mut Scan, layout, ten| {
        balls::throw_all(scan, layout, ten).is_ok() && (scan.entry.game.is_over() || !must_be_over)
    };
    if matches!(layout, Layout::Frames | Layout::Groups) {
        // Where no balls are joined, `10` was ten pins already.
        let is_game = scan.cells.has_ten
            && scan.cells.has_joined
            && (reads(scan, layout, Ten::OneBeforeTenth)
                || reads(scan, layout, Ten::OneIfStanding));
        return is_game.then_some(Reading::TenIsStrike);
    }
    // A grid has 20 or 21 cells, of which the last may be blank.
    let boxes = balls::first_box(scan) + scan.cells.boxes();
    let fills_grid = boxes <= MOST_BALLS && boxes + scan.cells.last_blanks() >= MOST_BALLS - 1;
    (fills_grid && reads(scan, Layout::Grid, Ten::OneBall)).then_some(Reading::Grid)
}

/// Whether a finished list opens with an empty cell, and would be as whole with a miss there.
/// Otherwise, or beside a strike, that cell is just a missing name.
fn may_lack_first_ball(scan: &Scan) -> bool {
    scan.opens_with(Gap::PUNCTUATION)
        && scan.cells.at(0).symbol.pins < Pins::ALL
        && is_whole_after(Pins::NONE, &scan.entry.game)
}

/// Whether `first` and then the balls of `game` make a finished game.
pub(super) fn is_whole_after(first: Pins, game: &Game) -> bool {
    let mut state = State::START;
    state.throw(first);
    game.balls().iter().all(|ball| state.throw(ball.pins()).is_some()) && state.is_over()
}
