//! Throws a run of tokens as balls. The rules take or refuse each.

use super::error::ErrorKind::{self, *};
use super::run::{MOST_TOKENS, Run};
use super::symbol::Symbol;
use crate::game::{Game, Reason};
use crate::rules::{FRAMES, Mark, Pins, Rules, State};

/// How tokens make up frames.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Grouping {
    /// Each ball stands alone.
    List,
    /// Whole frames stand between the separators.
    Frames,
    /// Each pair of brackets, or each column, holds one frame.
    Groups,
    /// The same, with a slash between the balls of a frame: `7 / 3`.
    SlashedGroups,
    /// Each frame has two boxes, and the last three. A blank where a ball is due is a miss.
    Grid,
    /// The same, but such a blank is refused.
    FullGrid,
}

/// What `10` is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum TenIs {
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

/// A token that cannot be thrown, and how the game stood there.
pub(super) struct Flaw {
    pub kind: ErrorKind,
    pub index: usize,
    pub state: State,
}

/// The game that `run` makes, which may be unfinished.
pub(super) fn throw_all(
    run: &Run,
    grouping: Grouping,
    ten: TenIs,
    rules: Rules,
) -> Result<Game, Flaw> {
    let mut thrower = Thrower { run, ten, game: Game::with_rules(rules), index: 0 };
    let thrown = match grouping {
        Grouping::List | Grouping::Frames => thrower.sequence(grouping == Grouping::List),
        Grouping::Groups => thrower.groups(false),
        Grouping::SlashedGroups => thrower.groups(true),
        Grouping::Grid | Grouping::FullGrid => thrower.grid(grouping == Grouping::Grid),
    };
    let Thrower { game, index, .. } = thrower;
    match thrown {
        Err(kind) => Err(Flaw { kind, index, state: *game.state() }),
        Ok(()) if run.tokens.len() > MOST_TOKENS => {
            Err(Flaw { kind: ExtraBall, index: MOST_TOKENS, state: *game.state() })
        }
        Ok(()) => Ok(game),
    }
}

struct Thrower<'r> {
    run: &'r Run<'r>,
    ten: TenIs,
    game: Game,
    /// The token in hand.
    index: usize,
}

impl Thrower<'_> {
    /// Throws a list, or frames.
    fn sequence(&mut self, is_list: bool) -> Result<(), ErrorKind> {
        for (index, symbol) in self.run.symbols().enumerate() {
            self.index = index;
            let state = self.game.state();
            // A table may fill its unused columns with noughts.
            if state.is_over() && self.run.is_in_table && symbol.is_nought() {
                continue;
            }
            if symbol.is_ball() {
                let (blanks, is_apart) = (self.run.blanks(index), self.run.is_apart(index));
                if blanks > 0 && blanks > self.strikes_around_gap(symbol) {
                    return Err(AmbiguousEmptyCell);
                }
                if is_list && !is_apart {
                    return Err(NotOneBall);
                }
                if !is_list && is_apart && !state.fresh_rack() && !state.earned_fill() {
                    return Err(MissingBall);
                }
            }
            throw(&mut self.game, symbol, self.ten)?;
        }
        Ok(())
    }

    /// A sheet leaves an empty cell beside each strike. Any other one may be a miss.
    fn strikes_around_gap(&self, next: Symbol) -> usize {
        let takes_rack = self.game.state().fresh_rack() && next.pins() == Pins::ALL;
        let is_strike = next == Symbol::STRIKE || takes_rack && self.ten != TenIs::TwoBalls;
        usize::from(self.follows_strike()) + usize::from(is_strike)
    }

    fn follows_strike(&self) -> bool {
        self.game.balls().last().is_some_and(|ball| ball.mark() == Mark::Strike)
    }

    /// Fill balls may have an eleventh and a twelfth group, and noughts may pad any group to three.
    fn groups(&mut self, has_slashes: bool) -> Result<(), ErrorKind> {
        let (run, mut group, mut size) = (self.run, 0, 0);
        for (index, symbol) in run.symbols().enumerate() {
            self.index = index;
            let state = *self.game.state();
            if run.is_in_table && run.blanks(index) > 0 {
                return Err(MissingCell);
            }
            if index > 0 && run.opens_group(index) {
                (group, size) = (group + 1, 0);
                if state.frame() < group && !state.earned_fill() {
                    return Err(MissingBall);
                }
            }
            if has_slashes && size > 0 {
                if symbol == Symbol::SPARE {
                    continue;
                }
                if symbol.is_ball() && run.tokens[index - 1].symbol != Symbol::SPARE {
                    return Err(NotOneBall);
                }
            }
            size += 1;
            let follows_strike = size == 2 && self.follows_strike();
            // In `[10,0],[7,2]` at the end of a game, the 0 is no fill ball.
            let pads_strike = follows_strike && symbol.is_nought() && run.opens_group(index + 1);
            if pads_strike || state.frame() > group || state.is_over() {
                if size > 3 || group >= FRAMES + 2 || !symbol.is_nought() {
                    return Err(surplus(symbol, follows_strike));
                }
                continue;
            }
            throw(&mut self.game, symbol, self.ten)?;
            // As two balls, `10` may have run into the next frame.
            if self.game.state().next_box() > 2 * group + 2 && group < FRAMES - 1 {
                return Err(ExtraBall);
            }
        }
        Ok(())
    }

    fn grid(&mut self, blank_is_miss: bool) -> Result<(), ErrorKind> {
        let (run, mut place) = (self.run, self.run.boxes().start);
        for (index, symbol) in run.symbols().enumerate() {
            self.index = index;
            place += run.blanks(index);
            // On paper, a strike stands in the second box.
            let stands_right = symbol == Symbol::STRIKE && place % 2 == 1 && place < 2 * FRAMES - 2;
            self.miss_up_to(place - usize::from(stands_right), blank_is_miss)?;
            if symbol.is_ball() && !run.is_apart(index) {
                return Err(NotOneBall);
            }
            if self.game.state().next_box() <= place {
                throw(&mut self.game, symbol, TenIs::OneBall)?;
            } else if !symbol.is_nought() {
                return Err(surplus(symbol, true));
            }
            place += 1;
        }
        if blank_is_miss { self.miss_up_to(place + run.last_blanks(), true) } else { Ok(()) }
    }

    /// Deals with the blank boxes before `place` in which a ball is due.
    fn miss_up_to(&mut self, place: usize, blank_is_miss: bool) -> Result<(), ErrorKind> {
        while self.game.state().next_box() < place && !self.game.is_over() {
            if !blank_is_miss {
                return Err(MissingCell);
            }
            throw(&mut self.game, Symbol::MISS, TenIs::OneBall)?;
        }
        Ok(())
    }
}

/// What is wrong with a symbol that is no ball, or that stands in a complete frame.
fn surplus(symbol: Symbol, follows_strike: bool) -> ErrorKind {
    match symbol {
        Symbol::Unknown => UnknownSymbol,
        Symbol::NotUtf8 => NotUtf8,
        _ if follows_strike => BallAfterStrike,
        _ => ExtraBall,
    }
}

/// Throws any one symbol, or says why not.
#[inline(always)] // saves each ball 14 instructions
pub(super) fn throw(game: &mut Game, symbol: Symbol, ten: TenIs) -> Result<(), ErrorKind> {
    let state = game.state();
    let Some((pins, mark)) = symbol.ball().filter(|_| !state.is_over()) else {
        return Err(surplus(symbol, false));
    };
    if symbol == Symbol::Ten {
        let are_ten_standing = state.standing() == Pins::ALL;
        match ten {
            TenIs::Ambiguous if state.fresh_rack() => return Err(AmbiguousTen),
            TenIs::OneBall => {}
            TenIs::OneIfStanding if are_ten_standing => {}
            TenIs::OneBeforeTenth if are_ten_standing && state.frame() < FRAMES - 1 => {}
            _ => {
                return throw_one_and_miss(game);
            }
        }
    }
    let pins = match mark {
        _ if mark == state.clearing_mark() => state.standing(),
        Mark::Spare => return Err(SpareOnFirstBall),
        Mark::Strike => return Err(StrikeOnSecondBall),
        _ => pins,
    };
    game.throw_marked(pins, mark).map_err(|illegal| match illegal.reason {
        Reason::ImpossibleSplit => ImpossibleSplit,
        _ => TooManyPins,
    })
}

fn throw_one_and_miss(game: &mut Game) -> Result<(), ErrorKind> {
    throw(game, Symbol::ONE, TenIs::TwoBalls)?;
    throw(game, Symbol::MISS, TenIs::TwoBalls)
}

/// Whether `first` and then the balls of `game` make a finished game.
pub(super) fn is_whole_after(first: Pins, game: &Game) -> bool {
    let mut state = State::start(game.rules());
    state.throw(first);
    game.balls().iter().all(|ball| state.throw(ball.pins()).is_some()) && state.is_over()
}
