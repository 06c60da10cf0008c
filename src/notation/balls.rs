//! The second step of reading: cells become balls, in one layout, and the rules take or refuse each.

use super::error::ErrorKind::{self, *};
use super::scan::Scan;
use super::symbols::{Class, Gap, Symbol};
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
    /// Two boxes for each frame, and three for the last. A blank where a ball is due is a miss.
    Grid,
    /// The same, but such a blank is refused.
    FullGrid,
}

/// What `10` is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ten {
    OneBall,
    /// One pin and a miss.
    TwoBalls,
    /// One ball where ten pins stand, and two elsewhere.
    OneIfStanding,
    /// The same, but always two in the last frame.
    OneBeforeTenth,
    /// Refused where it could be a strike.
    Ambiguous,
}

/// Throws the cells of `scan` into a new game. After a flaw, its `index` is the cell that has it.
pub(super) fn throw_all(scan: &mut Scan, layout: Layout, ten: Ten) -> Result<(), ErrorKind> {
    (scan.entry.game, scan.ten, scan.index) = (Game::new(), ten, 0);
    match layout {
        Layout::List | Layout::Frames => throw_run(scan, layout == Layout::List),
        Layout::Groups => throw_groups(scan),
        Layout::Grid | Layout::FullGrid => throw_grid(scan, layout == Layout::Grid),
    }
}

/// A list, or frames.
fn throw_run(scan: &mut Scan, is_list: bool) -> Result<(), ErrorKind> {
    while scan.index < scan.cells.len() {
        let (cell, game) = (scan.cells.at(scan.index), &mut scan.entry.game);
        let (symbol, state) = (&cell.symbol, game.state());
        let is_padding = scan.is_row && state.is_over() && symbol.is_nought();
        if symbol.is_ball() {
            // A sheet leaves an empty cell beside a strike. Any other may be a miss.
            if cell.blanks > 0 && !is_padding {
                let is_strike = symbol.mark == Mark::Strike
                    || state.fresh_rack() && symbol.pins == Pins::ALL && scan.ten != Ten::TwoBalls;
                if cell.blanks > u8::from(ends_with_strike(game)) + u8::from(is_strike) {
                    return Err(AmbiguousEmptyCell);
                }
            }
            if is_list && !cell.is_apart() {
                return Err(NotOneBall);
            }
            if !is_list && cell.is_apart() && !state.fresh_rack() && !state.earned_fill() {
                return Err(MissingBall);
            }
        }
        if !is_padding {
            throw(game, symbol, scan.ten)?;
        }
        scan.index += 1;
    }
    Ok(())
}

/// Fill balls may have an eleventh and a twelfth group, and noughts may pad any group to three.
fn throw_groups(scan: &mut Scan) -> Result<(), ErrorKind> {
    let (mut group, mut size) = (0, 0);
    while scan.index < scan.cells.len() {
        let (cell, game) = (scan.cells.at(scan.index), &mut scan.entry.game);
        let state = game.state();
        if scan.is_row && cell.blanks > 0 {
            return Err(MissingCell);
        }
        if scan.index > 0 && cell.opens_group() {
            (group, size) = (group + 1, 0);
            if state.frame() < group && !state.earned_fill() {
                return Err(MissingBall);
            }
        }
        size += 1;
        let follows_strike = size == 2 && ends_with_strike(game);
        // In `[10,0],[7,2]` at the end of a game, the 0 is no fill ball.
        let next = scan.index + 1;
        let ends_group = next < scan.cells.len() && scan.cells.at(next).opens_group();
        let is_nought = cell.symbol.is_nought();
        let is_complete = state.frame() > group || state.is_over();
        if is_complete || follows_strike && is_nought && ends_group {
            if size > 3 || group >= FRAMES + 2 || !is_nought {
                return Err(surplus(&cell.symbol, follows_strike));
            }
        } else {
            throw(game, &cell.symbol, scan.ten)?;
            // `10` as two balls may have run into the next frame.
            if game.state().next_box() > 2 * group + 2 && group < FRAMES - 1 {
                return Err(ExtraBall);
            }
        }
        scan.index += 1;
    }
    Ok(())
}

fn throw_grid(scan: &mut Scan, blank_is_miss: bool) -> Result<(), ErrorKind> {
    let mut place = first_box(scan);
    loop {
        let (cell, game) = (scan.cells.at(scan.index), &mut scan.entry.game);
        let is_end = scan.index == scan.cells.len();
        place += if is_end { scan.cells.last_blanks() } else { cell.blanks.into() };
        // On paper, a strike stands in the second box.
        let stands_right =
            cell.symbol.mark == Mark::Strike && place % 2 == 1 && place < 2 * FRAMES - 2;
        while game.state().next_box() + usize::from(stands_right) < place && !game.is_over() {
            if !blank_is_miss {
                return if is_end { Ok(()) } else { Err(MissingCell) };
            }
            throw(game, &Symbol::MISS, Ten::OneBall)?;
        }
        if is_end {
            return Ok(());
        } else if !cell.is_apart() && cell.symbol.is_ball() {
            return Err(NotOneBall);
        } else if game.state().next_box() <= place {
            throw(game, &cell.symbol, Ten::OneBall)?;
        } else if !cell.symbol.is_nought() {
            return Err(surplus(&cell.symbol, true));
        }
        (place, scan.index) = (place + 1, scan.index + 1);
    }
}

fn ends_with_strike(game: &Game) -> bool {
    game.balls().last().is_some_and(|ball| ball.mark() == Mark::Strike)
}

/// A delimiter that opens a line ends an empty first box, unless that makes a box too many.
pub(super) fn first_box(scan: &Scan) -> usize {
    let is_open = usize::from(scan.cells.last_blanks() > 0);
    usize::from(scan.opens_with(Gap::DELIMITER) && scan.cells.boxes() + is_open < MOST_BALLS)
}

/// What is wrong with a symbol that cannot be thrown, or that stands in a complete frame.
fn surplus(symbol: &Symbol, follows_strike: bool) -> ErrorKind {
    match symbol.class {
        Class::Unknown => UnknownSymbol,
        Class::NotUtf8 => NotUtf8,
        _ if follows_strike => BallAfterStrike,
        _ => ExtraBall,
    }
}

/// Throws any one symbol, or says why not.
pub(super) fn throw(game: &mut Game, symbol: &Symbol, ten: Ten) -> Result<(), ErrorKind> {
    let state = game.state();
    if !symbol.is_ball() || state.is_over() {
        return Err(surplus(symbol, false));
    }
    if symbol.class == Class::Ten {
        let are_ten_standing = state.standing() == Pins::ALL;
        match ten {
            Ten::Ambiguous if state.fresh_rack() => return Err(AmbiguousTen),
            Ten::OneBall => {}
            Ten::OneIfStanding if are_ten_standing => {}
            Ten::OneBeforeTenth if are_ten_standing && state.frame() < FRAMES - 1 => {}
            _ => {
                throw(game, &Symbol::ONE, ten)?;
                return throw(game, &Symbol::MISS, ten);
            }
        }
    }
    let pins = match symbol.mark {
        mark if mark == state.clearing_mark() => state.standing(),
        Mark::Spare => return Err(SpareOnFirstBall),
        Mark::Strike => return Err(StrikeOnSecondBall),
        _ => symbol.pins,
    };
    game.throw_marked(pins, symbol.mark).map_err(|illegal| match illegal.reason {
        Reason::ImpossibleSplit => ImpossibleSplit,
        _ => TooManyPins,
    })
}
