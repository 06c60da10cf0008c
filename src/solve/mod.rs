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

use core::fmt;

use crate::game::Game;
pub use by_score::ByScore;
pub(crate) use chances::expected_score;
pub use chances::{Chances, Odds, chances, win};
pub use counts::{Counts, counts};
pub use need::{Need, need};
use survey::Row;
use witness::{Keep, Key, Witness, witnesses};

/// No game has the score or the pins that were asked for. There may be gaps within the range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OutOfReach {
    /// The least that a game can have.
    pub lowest: u16,
    /// The most that a game can have.
    pub highest: u16,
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
    match by_pins.iter().find(|witness| witness.exists && witness.score >= score) {
        Some(witness) => Ok(witness.game(from)),
        None => Err(OutOfReach { lowest: from.min_score(), highest: from.max_score() }),
    }
}

/// The widest gap between two scores at equal pins. Of equal gaps, the one with the fewest pins.
pub fn max_gap(from: &Game) -> Extremes {
    let lows = witnesses(from, Key::Pins, Keep::Lowest);
    let highs = witnesses(from, Key::Pins, Keep::Highest);
    let (mut widest, mut widest_gap) = (0, 0);
    for pins in (0..lows.len()).rev() {
        let gap = highs[pins].score - lows[pins].score;
        if lows[pins].exists && gap >= widest_gap {
            (widest, widest_gap) = (pins, gap);
        }
    }
    Extremes { low: lows[widest].game(from), high: highs[widest].game(from) }
}

/// The lowest and highest score with exactly `pins`.
pub fn range(from: &Game, pins: u16) -> Result<Extremes, OutOfReach> {
    let lows = witnesses(from, Key::Pins, Keep::Lowest);
    let highs = witnesses(from, Key::Pins, Keep::Highest);
    let pins = reach(&lows, pins)?;
    Ok(Extremes { low: lows[pins].game(from), high: highs[pins].game(from) })
}

/// A game with exactly `score`.
pub fn game(from: &Game, score: u16) -> Result<Game, OutOfReach> {
    let by_score = witnesses(from, Key::Score, Keep::Highest);
    Ok(by_score[reach(&by_score, score)?].game(from))
}

/// `wanted` as an index, if `row` has a witness there.
fn reach(row: &Row<Witness>, wanted: u16) -> Result<usize, OutOfReach> {
    let mut range = OutOfReach { lowest: u16::MAX, highest: 0 };
    for key in 0..row.len() as u16 {
        if row[usize::from(key)].exists {
            if key == wanted {
                return Ok(key.into());
            }
            range = OutOfReach { lowest: range.lowest.min(key), highest: key };
        }
    }
    Err(range)
}
