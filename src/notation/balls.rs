//! The second step of reading: cells become balls, in one layout, and the rules take or refuse each.

use super::cells::Cell;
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

/// Throws the cells of `scan` into a new `game`. After a flaw, `index` is the cell that has it.
pub(super) struct Thrower<'t> {
    pub scan: &'t Scan<'t>,
    pub game: &'t mut Game,
    pub ten: Ten,
    pub index: usize,
}

impl Thrower<'_> {
    pub fn throw_all(&mut self, layout: Layout) -> Result<(), ErrorKind> {
        (*self.game, self.index) = (Game::new(), 0);
        match layout {
            Layout::List | Layout::Frames => self.run(layout == Layout::List),
            Layout::Groups => self.groups(),
            Layout::Grid | Layout::FullGrid => self.grid(layout == Layout::Grid),
        }
    }

    /// A list, or frames.
    fn run(&mut self, is_list: bool) -> Result<(), ErrorKind> {
        let cells = &self.scan.cells[..];
        while let Some(cell) = cells.get(self.index) {
            let (symbol, state) = (cell.symbol, self.game.state());
            let is_strike =
                state.fresh_rack() && symbol.pins == Pins::ALL && self.ten != Ten::TwoBalls
                    || symbol.mark == Mark::Strike;
            let is_padding = self.scan.is_row && state.is_over() && symbol.is_nought();
            // A sheet leaves an empty cell beside a strike. Any other may be a miss.
            if symbol.is_ball()
                && cell.blanks > u8::from(self.follows_strike()) + u8::from(is_strike)
                && !is_padding
            {
                return Err(AmbiguousEmptyCell);
            }
            match (is_list, cell.is_apart()) {
                _ if !symbol.is_ball() => {}
                (true, false) => return Err(NotOneBall),
                (false, true) if !state.fresh_rack() && !state.earned_fill() => {
                    return Err(MissingBall);
                }
                _ => {}
            }
            if !is_padding {
                throw(self.game, symbol, self.ten)?;
            }
            self.index += 1;
        }
        Ok(())
    }

    /// Fill balls may have an eleventh and a twelfth group, and noughts may pad any group to three.
    fn groups(&mut self) -> Result<(), ErrorKind> {
        let cells = &self.scan.cells[..];
        let (mut group, mut size) = (0, 0);
        while let Some(cell) = cells.get(self.index) {
            let state = self.game.state();
            if self.scan.is_row && cell.blanks > 0 {
                return Err(MissingCell);
            }
            if self.index > 0 && cell.opens_group() {
                (group, size) = (group + 1, 0);
                if state.frame() < group && !state.earned_fill() {
                    return Err(MissingBall);
                }
            }
            size += 1;
            let follows_strike = size == 2 && self.follows_strike();
            let is_complete = state.frame() > group || state.is_over();
            let is_nought = cell.symbol.is_nought();
            // In `[10,0],[7,2]` at the end of a game, the 0 is no fill ball.
            let pads_late_strike = follows_strike
                && is_nought
                && cells.get(self.index + 1).is_some_and(Cell::opens_group);
            if !is_complete && !pads_late_strike {
                throw(self.game, cell.symbol, self.ten)?;
                // `10` as two balls may have run into the next frame.
                if self.game.state().next_box() > 2 * group + 2 && group < FRAMES - 1 {
                    return Err(ExtraBall);
                }
            } else if size > 3 || group >= FRAMES + 2 || !is_nought {
                return Err(surplus(cell.symbol, follows_strike));
            }
            self.index += 1;
        }
        Ok(())
    }

    fn grid(&mut self, blank_is_miss: bool) -> Result<(), ErrorKind> {
        let cells = &self.scan.cells;
        let mut place = self.scan.first_box();
        loop {
            let cell = cells.get(self.index);
            place += cell.map_or(cells.last_blanks(), |cell| cell.blanks.into());
            // On paper, a strike stands in the second box.
            let stands_right = cell.is_some_and(|cell| cell.symbol.mark == Mark::Strike)
                && place % 2 == 1
                && place < 2 * FRAMES - 2;
            while self.game.state().next_box() + usize::from(stands_right) < place
                && !self.game.is_over()
            {
                if !blank_is_miss {
                    return cell.map_or(Ok(()), |_| Err(MissingCell));
                }
                throw(self.game, Symbol::MISS, self.ten)?;
            }
            let Some(cell) = cell else { return Ok(()) };
            if !cell.is_apart() && cell.symbol.is_ball() {
                return Err(NotOneBall);
            } else if self.game.state().next_box() <= place {
                throw(self.game, cell.symbol, Ten::OneBall)?;
            } else if !cell.symbol.is_nought() {
                return Err(surplus(cell.symbol, true));
            }
            (place, self.index) = (place + 1, self.index + 1);
        }
    }

    fn follows_strike(&self) -> bool {
        self.game.balls().last().is_some_and(|ball| ball.mark() == Mark::Strike)
    }
}

impl Scan<'_> {
    /// The boxes of a grid, from its first cell to its last: the empty ones too.
    pub fn boxes(&self) -> usize {
        self.cells.iter().map(|cell| 1 + usize::from(cell.blanks)).sum()
    }

    /// A delimiter that opens a line ends an empty first box, unless that makes a box too many.
    pub fn first_box(&self) -> usize {
        let is_open = usize::from(self.cells.last_blanks() > 0);
        usize::from(self.opens_with(Gap::DELIMITER) && self.boxes() + is_open < MOST_BALLS)
    }
}

/// What is wrong with a symbol that cannot be thrown, or that stands in a complete frame.
fn surplus(symbol: Symbol, follows_strike: bool) -> ErrorKind {
    match symbol.class {
        Class::Unknown => UnknownSymbol,
        Class::NotUtf8 => NotUtf8,
        _ if follows_strike => BallAfterStrike,
        _ => ExtraBall,
    }
}

/// Throws any one symbol, or says why not.
pub(super) fn throw(game: &mut Game, symbol: Symbol, ten: Ten) -> Result<(), ErrorKind> {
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
                return throw(game, Symbol::ONE, ten).and_then(|()| throw(game, Symbol::MISS, ten));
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
