//! Exact answers about all the ways to finish a game, and about a bowler's chances with them.
//!
//! Pass [`Game::new`] to ask about all games. Scores and pins are those of the whole game, and pins
//! include fill balls. No call takes more than 56 KiB of stack.
//!
//! ```
//! use tenpin::{Game, solve};
//!
//! let all = Game::new();
//! assert_eq!(solve::min_pins(&all, 100)?.pins(), 44);
//! assert_eq!(solve::max_gap(&all).gap(), 180);
//!
//! let nine_strikes = tenpin::read("X X X X X X X X X").unwrap().game;
//! assert_eq!(solve::counts(&nine_strikes).total(), 241);
//! assert_eq!(solve::game(&nine_strikes, 200).unwrap_err().lowest, 240);
//! # Ok::<(), solve::OutOfReach>(())
//! ```

mod by_score;
mod chances;
mod counts;
mod frame;
mod need;
mod survey;
mod witness;

use core::cmp::Reverse;
use core::fmt;

use crate::game::Game;
use crate::rules::BEST_SCORE;
pub use by_score::ByScore;
pub(crate) use chances::expected_score;
pub use chances::{Chances, Odds, chances, win};
pub use counts::{Counts, counts};
pub use need::{Need, need};
use witness::{Keep, Key, witnesses};

/// No game has the score or the pins that were asked for. There may be gaps within the range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OutOfReach {
    /// The least that a game can have.
    pub lowest: u16,
    /// The most that a game can have.
    pub highest: u16,
}

impl OutOfReach {
    pub(crate) fn new([lowest, highest]: [u16; 2]) -> OutOfReach {
        OutOfReach { lowest, highest }
    }
}

/// The lowest and the highest key that have games.
fn bounds(has_games: &dyn Fn(u16) -> bool) -> [u16; 2] {
    let mut keys = (0..BEST_SCORE + 1).filter(|&key| has_games(key));
    let lowest = keys.next().unwrap_or_default();
    [lowest, keys.last().unwrap_or(lowest)]
}

impl fmt::Display for OutOfReach {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "no game has that; the range is {} to {}", self.lowest, self.highest)
    }
}

impl core::error::Error for OutOfReach {}

/// The games with the lowest and the highest score among those with the same pins.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Extremes {
    /// A finished game with the lowest score.
    pub low: Game,
    /// A finished game with the highest score.
    pub high: Game,
}

impl Extremes {
    /// How far apart the two scores are.
    pub fn gap(&self) -> u16 {
        self.high.min_score() - self.low.min_score()
    }
}

/// A game with the fewest pins that scores at least `score`, and scores the most that they can.
pub fn min_pins(from: &Game, score: u16) -> Result<Game, OutOfReach> {
    let by_pins = witnesses(from, Key::Pins, Keep::Highest);
    match by_pins.iter().flatten().find(|witness| witness.score >= score) {
        Some(witness) => Ok(witness.game(from)),
        None => Err(OutOfReach::new([from.min_score(), from.max_score()])),
    }
}

/// The widest gap between two scores at equal pins. Of equal gaps, the one with the fewest pins.
pub fn max_gap(from: &Game) -> Extremes {
    let lows = witnesses(from, Key::Pins, Keep::Lowest);
    let highs = witnesses(from, Key::Pins, Keep::Highest);
    let pairs = lows.iter().zip(&highs).filter_map(|(low, high)| low.as_ref().zip(high.as_ref()));
    let widest = pairs.min_by_key(|(low, high)| Reverse(high.score - low.score));
    let (low, high) = widest.expect("every game can be finished");
    Extremes { low: low.game(from), high: high.game(from) }
}

/// The lowest and highest score with exactly `pins`.
pub fn range(from: &Game, pins: u16) -> Result<Extremes, OutOfReach> {
    let low = find(from, Key::Pins, Keep::Lowest, pins)?;
    Ok(Extremes { low, high: find(from, Key::Pins, Keep::Highest, pins)? })
}

/// A game with exactly `score`.
pub fn game(from: &Game, score: u16) -> Result<Game, OutOfReach> {
    find(from, Key::Score, Keep::Highest, score)
}

fn find(from: &Game, key: Key, keep: Keep, wanted: u16) -> Result<Game, OutOfReach> {
    let row = witnesses(from, key, keep);
    let witness = |key: u16| row.get(usize::from(key))?.as_ref();
    witness(wanted)
        .map(|witness| witness.game(from))
        .ok_or_else(|| OutOfReach::new(bounds(&|key| witness(key).is_some())))
}
