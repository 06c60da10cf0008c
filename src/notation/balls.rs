//! The second step of reading: cells become balls, in one layout, and the rules take or refuse each.

use super::causes::ErrorKind::{self, *};
use super::cells::Cells;
use super::symbols::{Class, Symbol};
use crate::game::{Game, Reason};
use crate::rules::{FRAMES, Mark, Pins};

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

/// Why a cell cannot be thrown, and its index.
pub(super) type Flaw = (ErrorKind, usize);

/// Starts `game` anew, and throws `cells` into it as far as they are legal.
pub(super) fn throw_all(
    cells: &Cells,
    layout: Layout,
    ten: Ten,
    game: &mut Game,
) -> Result<(), Flaw> {
    *game = Game::with_rules(game.rules());
    let mut thrower = Thrower { cells, game, ten, index: 0 };
    let thrown = match layout {
        Layout::List | Layout::Frames => thrower.run(layout == Layout::List),
        Layout::Groups => thrower.groups(),
        Layout::Grid | Layout::FullGrid => thrower.grid(layout == Layout::Grid),
    };
    thrown.map_err(|kind| (kind, thrower.index))
}

struct Thrower<'t> {
    cells: &'t Cells,
    game: &'t mut Game,
    ten: Ten,
    index: usize,
}

impl Thrower<'_> {
    /// A list, or frames.
    fn run(&mut self, is_list: bool) -> Result<(), ErrorKind> {
        while self.index < self.cells.len() {
            let (cell, game) = (self.cells.at(self.index), &mut *self.game);
            let (symbol, state) = (&cell.symbol, game.state());
            let is_padding = self.cells.is_row && state.is_over() && symbol.is_nought();
            if symbol.is_ball() {
                // A sheet leaves an empty cell beside a strike. Any other may be a miss.
                if cell.blanks > 0 && !is_padding {
                    let is_strike = symbol.mark == Mark::Strike
                        || state.fresh_rack()
                            && symbol.pins == Pins::ALL
                            && self.ten != Ten::TwoBalls;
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
                throw(game, symbol, self.ten)?;
            }
            self.index += 1;
        }
        Ok(())
    }

    /// Fill balls may have an eleventh and a twelfth group, and noughts may pad any group to three.
    fn groups(&mut self) -> Result<(), ErrorKind> {
        let (mut group, mut size) = (0, 0);
        while self.index < self.cells.len() {
            let (cell, game) = (self.cells.at(self.index), &mut *self.game);
            let state = game.state();
            if self.cells.is_row && cell.blanks > 0 {
                return Err(MissingCell);
            }
            if self.index > 0 && cell.opens_group() {
                (group, size) = (group + 1, 0);
                if state.frame() < group && !state.earned_fill() {
                    return Err(MissingBall);
                }
            }
            size += 1;
            let follows_strike = size == 2 && ends_with_strike(game);
            // In `[10,0],[7,2]` at the end of a game, the 0 is no fill ball.
            let next = self.index + 1;
            let ends_group = next < self.cells.len() && self.cells.at(next).opens_group();
            let is_nought = cell.symbol.is_nought();
            let is_complete = state.frame() > group || state.is_over();
            if is_complete || follows_strike && is_nought && ends_group {
                if size > 3 || group >= FRAMES + 2 || !is_nought {
                    return Err(surplus(&cell.symbol, follows_strike));
                }
            } else {
                throw(game, &cell.symbol, self.ten)?;
                // `10` as two balls may have run into the next frame.
                if game.state().next_box() > 2 * group + 2 && group < FRAMES - 1 {
                    return Err(ExtraBall);
                }
            }
            self.index += 1;
        }
        Ok(())
    }

    fn grid(&mut self, blank_is_miss: bool) -> Result<(), ErrorKind> {
        let mut place = self.cells.first_box();
        loop {
            let (cell, game) = (self.cells.at(self.index), &mut *self.game);
            let is_end = self.index == self.cells.len();
            place += if is_end { self.cells.last_blanks() } else { cell.blanks.into() };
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
            (place, self.index) = (place + 1, self.index + 1);
        }
    }
}

fn ends_with_strike(game: &Game) -> bool {
    game.balls().last().is_some_and(|ball| ball.mark() == Mark::Strike)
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
