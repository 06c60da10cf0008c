//! The second step of reading: cells become balls, in one layout, and the rules take or refuse each.

use core::hint::select_unpredictable;

use super::cells::{Cell, Cells};
use super::error::ErrorKind;
use super::symbols::{Spelling, Symbol};
use crate::game::{Game, Reason};
use crate::rules::{FRAMES, MOST_BALLS, Mark, Pins};

/// How cells stand for balls.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    /// Each ball stands alone.
    List,
    /// Between separators stand whole frames.
    Frames,
    /// Each pair of brackets, or each column, holds one frame.
    Groups,
    /// Two boxes for each frame, and three for the last.
    Grid { blank_is_miss: bool },
}

/// What `10` is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ten {
    OneBall,
    /// One pin and a miss.
    TwoBalls,
    /// One ball where ten pins stand, in so many of the first frames, and two elsewhere.
    OneBallEarly {
        frames: usize,
    },
    /// Refused where it could be a strike.
    Ambiguous,
}

/// The first cell that could not be thrown, and why.
#[derive(Clone, Copy)]
pub(super) struct Flaw {
    pub kind: ErrorKind,
    pub index: usize,
}

/// Throws `cells` into a new `game`. After a flaw, it holds the balls before that.
pub(super) fn throw_all(
    cells: &Cells,
    layout: Layout,
    ten: Ten,
    game: &mut Game,
) -> Result<(), Flaw> {
    *game = Game::new();
    match layout {
        Layout::List | Layout::Frames => throw_run(cells, layout == Layout::List, ten, game),
        Layout::Groups => throw_groups(cells, ten, game),
        Layout::Grid { blank_is_miss } => throw_grid(cells, blank_is_miss, game),
    }
}

/// A list, or frames. Nearly all lines are one or the other, so no branch here depends on a
/// common ball: `&` and `|` stand for `&&` and `||`.
fn throw_run(cells: &Cells, is_list: bool, ten: Ten, game: &mut Game) -> Result<(), Flaw> {
    let mut follows_strike = false;
    for (index, cell) in cells.iter().enumerate() {
        let (state, symbol) = (*game.state(), cell.symbol);
        let is_strike = state.fresh_rack() & (symbol.pins == Pins::ALL);
        // A sheet leaves an empty cell beside a strike. Any other may be a miss.
        let hides_ball = cell.blanks > u8::from(follows_strike) + u8::from(is_strike);
        let is_inside_frame = !state.fresh_rack() & !state.earned_fill();
        let is_misplaced = select_unpredictable(
            is_list,
            !cell.is_apart() & (index > 0),
            cell.is_apart() & is_inside_frame,
        );
        let is_rare =
            (symbol.spelling > Spelling::Ten) | (symbol.spelling == Spelling::Ten) & !is_list;

        let thrown = if !(hides_ball | is_misplaced | is_rare) {
            throw(game, symbol)
        } else if symbol.is_ball() && hides_ball {
            Err(ErrorKind::AmbiguousEmptyCell)
        } else if symbol.is_ball() && is_misplaced {
            Err(if is_list { ErrorKind::NotOneBall } else { ErrorKind::MissingBall })
        } else {
            throw_any(game, symbol, ten)
        };
        match thrown {
            Err(_) if cells.is_row && is_list && is_padding(&cells[index..], index, game) => break,
            thrown => thrown.map_err(|kind| Flaw { kind, index })?,
        }
        follows_strike = is_strike;
    }
    Ok(())
}

/// Whether `rest` only fills the columns that a finished game left over.
fn is_padding(rest: &[Cell], used: usize, game: &Game) -> bool {
    game.is_over()
        && used + rest.len() <= MOST_BALLS
        && rest.iter().all(|cell| cell.symbol.is_nought())
}

/// Fill balls may have an eleventh and a twelfth group, and noughts may pad any group to three.
fn throw_groups(cells: &Cells, ten: Ten, game: &mut Game) -> Result<(), Flaw> {
    let (mut group, mut size) = (0, 0);
    for (index, cell) in cells.iter().enumerate() {
        let flaw = |kind| Flaw { kind, index };
        let state = *game.state();
        if index > 0 && cell.opens_group() {
            (group, size) = (group + 1, 0);
            if state.frame() < group && !state.earned_fill() {
                return Err(flaw(ErrorKind::MissingBall));
            }
        }
        size += 1;
        let follows_strike = size == 2 && is_last_ball_a_strike(game);
        let ends_group = cells.get(index + 1).is_some_and(Cell::opens_group);
        let pads_late_strike = follows_strike && ends_group && cell.symbol.is_nought();
        if !(state.frame() > group || state.is_over() || pads_late_strike) {
            throw_any(game, cell.symbol, ten).map_err(flaw)?;
            // `10` as two balls may have run into the next frame.
            if game.balls().last().is_some_and(|ball| ball.frame() > group) {
                game.undo();
                return Err(flaw(ErrorKind::ExtraBall));
            }
        } else if size > 3 || group >= FRAMES + 2 || !cell.symbol.is_nought() {
            return Err(flaw(surplus(cell.symbol, follows_strike)));
        }
    }
    Ok(())
}

fn throw_grid(cells: &Cells, blank_is_miss: bool, game: &mut Game) -> Result<(), Flaw> {
    let mut place = first_box(cells);
    for (index, cell) in cells.iter().enumerate() {
        let flaw = |kind| Flaw { kind, index };
        if index > 0 && !cell.is_apart() && cell.symbol.is_ball() {
            return Err(flaw(ErrorKind::NotOneBall));
        }
        place += usize::from(cell.blanks);
        // On paper, a strike stands in the second box.
        let stands_right =
            cell.symbol.mark == Mark::Strike && place % 2 == 1 && place < 2 * FRAMES - 2;
        while game.state().next_box() + usize::from(stands_right) < place && !game.is_over() {
            if !blank_is_miss {
                return Err(flaw(ErrorKind::MissingCell));
            }
            throw_any(game, Symbol::MISS, Ten::OneBall).map_err(flaw)?;
        }
        if game.state().next_box() <= place {
            throw_any(game, cell.symbol, Ten::OneBall).map_err(flaw)?;
        } else if !cell.symbol.is_nought() {
            return Err(flaw(surplus(cell.symbol, !game.is_over())));
        }
        place += 1;
    }
    let end = place + usize::from(cells.end.blanks);
    while blank_is_miss && game.state().next_box() < end && game.throw(Pins::NONE).is_ok() {}
    Ok(())
}

/// The boxes of a grid, from its first cell to its last: the empty ones too.
pub(super) fn boxes(cells: &Cells) -> usize {
    cells.iter().map(|cell| 1 + usize::from(cell.blanks)).sum()
}

/// A delimiter that opens a line ends an empty first box, unless that makes a box too many.
pub(super) fn first_box(cells: &Cells) -> usize {
    usize::from(
        cells.opens_with_delimiter
            && boxes(cells) + usize::from(cells.end.blanks.min(1)) < MOST_BALLS,
    )
}

fn is_last_ball_a_strike(game: &Game) -> bool {
    game.balls().last().is_some_and(|ball| ball.mark() == Mark::Strike)
}

/// What is wrong with a symbol in a frame that is complete.
fn surplus(symbol: Symbol, follows_strike: bool) -> ErrorKind {
    match symbol.spelling {
        Spelling::Unknown => ErrorKind::UnknownSymbol,
        Spelling::NotUtf8 => ErrorKind::NotUtf8,
        _ if follows_strike => ErrorKind::BallAfterStrike,
        _ => ErrorKind::ExtraBall,
    }
}

/// Throws any symbol, the rare ones too.
pub(super) fn throw_any(game: &mut Game, symbol: Symbol, ten: Ten) -> Result<(), ErrorKind> {
    if !symbol.is_ball() {
        return Err(surplus(symbol, false));
    }
    let state = game.state();
    let is_one_ball = match ten {
        _ if symbol.spelling != Spelling::Ten => true,
        Ten::OneBall => true,
        Ten::OneBallEarly { frames } => state.frame() < frames && state.standing() == Pins::ALL,
        Ten::Ambiguous if state.fresh_rack() && !state.is_over() => {
            return Err(ErrorKind::AmbiguousTen);
        }
        _ => false,
    };
    if is_one_ball {
        return throw(game, symbol);
    }
    throw_any(game, Symbol::ONE, ten)?;
    throw_any(game, Symbol::MISS, ten)
}

#[inline(always)] // GAIN
fn throw(game: &mut Game, symbol: Symbol) -> Result<(), ErrorKind> {
    let state = game.state();
    let is_spare = symbol.mark == Mark::Spare;
    if (is_spare | (symbol.mark == Mark::Strike))
        & (symbol.mark != state.clearing_mark())
        & !state.is_over()
    {
        return Err(if is_spare {
            ErrorKind::SpareOnFirstBall
        } else {
            ErrorKind::StrikeOnSecondBall
        });
    }
    let pins = select_unpredictable(is_spare, state.standing(), symbol.pins);
    game.throw_inline(pins, symbol.mark).map_err(|reason| match reason {
        Reason::GameOver => ErrorKind::ExtraBall,
        Reason::TooManyPins => ErrorKind::TooManyPins,
        Reason::ImpossibleSplit => ErrorKind::ImpossibleSplit,
    })
}
