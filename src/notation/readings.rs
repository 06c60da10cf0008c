//! The other ordinary readings of a text. One that is a game too puts a score in doubt, and one
//! that is a game instead makes the help for a refusal.

use super::balls::{Layout, Ten, Thrower};
use super::doubt::{Doubt, Reading};
use super::error::{Error, ErrorKind};
use super::scan::{Findings, Scan, Tried};
use super::symbols::{Class, Gap};
use crate::game::Game;
use crate::rules::{FRAMES, MOST_BALLS, Mark, Pins};

/// Gives a legal game a doubt if its cells have one. A total that either reading has settles it.
pub(super) fn doubt(scan: &Scan, layout: Layout, found: &mut Findings) -> Tried {
    let (cells, game) = (&scan.cells, &mut found.entry.game);
    let may_differ = match layout {
        Layout::List if !game.is_over() => false,
        Layout::List if may_lack_first_ball(scan, game) => {
            return found.refuse(ErrorKind::AmbiguousEmptyCell, scan.gap_span(0), 0);
        }
        Layout::List => true,
        _ => cells.has_ten && cells.has_joined && (cells.dashes() > 0 || !has_early_strike(game)),
    };
    let is_total = |game: &Game| game.is_over() && game.score() == scan.reader.total;
    if !may_differ || is_total(game) {
        return Ok(());
    }
    let mut other = Game::new();
    let Some(reading) = other_reading(scan, layout, game.is_over(), &mut other) else {
        return Ok(());
    };
    if is_total(&other) {
        *game = other;
    } else if other.min_score() != game.min_score() {
        // Up to where they part, both readings have a ball for each cell.
        let mut index = 0;
        while index + 1 < cells.len() && game.balls().get(index) == other.balls().get(index) {
            index += 1;
            if reading == Reading::TenIsStrike && cells[index - 1].symbol.class == Class::Ten {
                index -= 1;
                break;
            }
        }
        found.entry.doubt = Some(Doubt::new(reading, scan.span(index), game, other.min_score()));
    }
    Ok(())
}

/// Adds to `error` the reading that would make the cells a game, if there is one.
pub(super) fn suggest(scan: &Scan, layout: Layout, error: &mut Error) {
    // Blanks at the end are a game that stopped early, more likely than a run of misses.
    if !(error.is_unfinished() && scan.cells.last_blanks() > 3) {
        error.other_reading = other_reading(scan, layout, true, &mut Game::new());
    }
}

/// Whoever writes `X` before the tenth, and never `-`, means one pin and a miss by `10`.
fn has_early_strike(game: &Game) -> bool {
    game.balls().iter().any(|ball| ball.mark() == Mark::Strike && ball.frame() < FRAMES - 1)
}

/// Finds another reading that is a legal `game`, and a finished one if it `must_be_over`.
fn other_reading(
    scan: &Scan,
    layout: Layout,
    must_be_over: bool,
    game: &mut Game,
) -> Option<Reading> {
    let mut reads = |layout, ten| {
        Thrower { scan, game, ten, index: 0 }.throw_all(layout).is_ok()
            && (game.is_over() || !must_be_over)
    };
    if matches!(layout, Layout::Frames | Layout::Groups) {
        let is_game = scan.cells.has_ten
            && (reads(layout, Ten::OneBeforeTenth) || reads(layout, Ten::OneIfStanding));
        return is_game.then_some(Reading::TenIsStrike);
    }
    // A grid has 20 or 21 cells, of which the last may be blank.
    let boxes = scan.first_box() + scan.boxes();
    let fills_grid = boxes <= MOST_BALLS && boxes + scan.cells.last_blanks() >= MOST_BALLS - 1;
    (fills_grid && reads(Layout::Grid, Ten::OneBall)).then_some(Reading::Grid)
}

/// Whether a finished list opens with an empty cell, and would be as whole with a miss there.
/// Otherwise, or beside a strike, that cell is just a missing name.
fn may_lack_first_ball(scan: &Scan, game: &Game) -> bool {
    scan.opens_with(Gap::PUNCTUATION)
        && scan.cells[0].symbol.pins < Pins::ALL
        && is_whole_after(Pins::NONE, game)
}

/// Whether `first` and then the balls of `game` make a finished game.
pub(super) fn is_whole_after(first: Pins, game: &Game) -> bool {
    let mut longer = Game::new();
    longer.throw(first).is_ok()
        && game.balls().iter().all(|ball| longer.throw(ball.pins()).is_ok())
        && longer.is_over()
}
