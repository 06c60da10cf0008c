//! The other ordinary readings of a text. One that is a game too puts a score in doubt, and one
//! that is a game instead makes the help for a refusal.

use super::balls::{self, Layout, Ten};
use super::causes::ErrorKind;
use super::cells::Cells;
use super::doubt::{Doubt, Reading};
use super::scan::{Scan, Tried};
use super::symbols::{Class, Gap};
use crate::game::Game;
use crate::rules::{FRAMES, MOST_BALLS, Mark, Pins, State};

/// Gives a legal game a doubt if its cells have one. A total that either reading has settles it.
pub(super) fn doubt(scan: &mut Scan, layout: Layout) -> Tried {
    let (cells, game) = (&scan.cells, &scan.entry.game);
    let may_differ = match layout {
        Layout::List if !game.is_over() => false,
        Layout::List if may_lack_first_ball(cells, game) => {
            return scan.refuse(ErrorKind::AmbiguousEmptyCell, scan.gap_span(0));
        }
        Layout::List => true,
        _ => cells.has_ten && (cells.has_dash || !has_early_strike(game)),
    };
    let is_total = |game: &Game| game.is_over() && scan.reader.total == Some(game.min_score());
    if !may_differ || is_total(game) {
        return Ok(());
    }
    let mut other = game.clone();
    let Some(reading) = other_reading(cells, layout, game.is_over(), &mut other) else {
        return Ok(());
    };
    if is_total(&other) {
        scan.entry.game = other;
    } else if other.min_score() != game.min_score() {
        // Up to where they part, a list and a grid have a ball for each cell.
        let is_shared = |index| match reading {
            Reading::Grid => game.pins_of(index) == other.pins_of(index),
            _ => cells.at(index).symbol.class != Class::Ten,
        };
        let span = scan.span((0..cells.len()).find(|&index| !is_shared(index)).unwrap_or(0));
        scan.entry.doubt = Some(Doubt::new(reading, span, game.min_score(), other.min_score()));
    }
    Ok(())
}

/// Adds to the fault the reading that would make the cells a game, if there is one.
pub(super) fn suggest(scan: &mut Scan, layout: Layout) {
    // Blanks at the end are a game that stopped early, more likely than a run of misses.
    if !(scan.fault.is_unfinished() && scan.cells.last_blanks() > 3) {
        scan.fault.other_reading =
            other_reading(&scan.cells, layout, true, &mut scan.entry.game.clone());
    }
}

/// Whoever writes `X` before the tenth, and never `-`, means one pin and a miss by `10`.
fn has_early_strike(game: &Game) -> bool {
    let first = game.balls().iter().find(|ball| ball.mark() == Mark::Strike);
    first.is_some_and(|ball| ball.frame() < FRAMES - 1)
}

/// Finds another reading that is a legal `game`, and a finished one if it `must_be_over`.
fn other_reading(
    cells: &Cells,
    layout: Layout,
    must_be_over: bool,
    game: &mut Game,
) -> Option<Reading> {
    let mut reads = |layout, ten| {
        balls::throw_all(cells, layout, ten, game).is_ok() && (game.is_over() || !must_be_over)
    };
    if matches!(layout, Layout::Frames | Layout::Groups) {
        // Where no balls are joined, `10` was ten pins already.
        let is_game = cells.has_ten
            && cells.has_joined
            && (reads(layout, Ten::OneBeforeTenth) || reads(layout, Ten::OneIfStanding));
        return is_game.then_some(Reading::TenIsStrike);
    }
    // A grid has 20 or 21 cells, of which the last may be blank.
    let boxes = cells.first_box() + cells.boxes();
    let fills_grid = boxes <= MOST_BALLS && boxes + cells.last_blanks() >= MOST_BALLS - 1;
    (fills_grid && reads(Layout::Grid, Ten::OneBall)).then_some(Reading::Grid)
}

/// Whether a finished list opens with an empty cell, and would be as whole with a miss there.
/// Otherwise, or beside a strike, that cell is just a missing name.
fn may_lack_first_ball(cells: &Cells, game: &Game) -> bool {
    cells.opens_with(Gap::PUNCTUATION)
        && cells.at(0).symbol.pins < Pins::ALL
        && is_whole_after(Pins::NONE, game)
}

/// Whether `first` and then the balls of `game` make a finished game.
pub(super) fn is_whole_after(first: Pins, game: &Game) -> bool {
    let mut state = State::start(game.rules());
    state.throw(first);
    game.balls().iter().all(|ball| state.throw(ball.pins()).is_some()) && state.is_over()
}
