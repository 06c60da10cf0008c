//! Exact answers about all the ways to finish a game.
//!
//! Pass [`Game::new`] to ask about all games. Scores and pins are those of the whole game, and pins
//! include fill balls. Each call takes about 100 KiB of stack.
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

mod survey;

use core::fmt;

use crate::game::Game;
use crate::rules::BEST_SCORE;
use survey::{Key, Row, Witness, survey};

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
        self.high.points() - self.low.points()
    }
}

/// A game with the fewest pins that scores at least `score`, and scores the most that they can.
pub fn min_pins(from: &Game, score: u16) -> Result<Game, OutOfReach> {
    let by_pins = survey(from, Key::Pins, Witness::Highest);
    match by_pins.iter().find(|group| group.games > 0 && group.score >= score) {
        Some(group) => Ok(group.witness(from)),
        None => game(from, score),
    }
}

/// The widest gap between two scores at equal pins. Of equal gaps, the one with the fewest pins.
pub fn max_gap(from: &Game) -> Extremes {
    let lows = survey(from, Key::Pins, Witness::Lowest);
    let highs = survey(from, Key::Pins, Witness::Highest);
    let mut widest = (None, 0);
    for (pins, (low, high)) in lows.iter().zip(&highs).enumerate() {
        let gap = (low.games > 0).then(|| high.score - low.score);
        if gap > widest.0 {
            widest = (gap, pins);
        }
    }
    Extremes { low: lows[widest.1].witness(from), high: highs[widest.1].witness(from) }
}

/// The lowest and highest score with exactly `pins`.
pub fn range(from: &Game, pins: u16) -> Result<Extremes, OutOfReach> {
    let low = find(from, Key::Pins, Witness::Lowest, pins)?;
    Ok(Extremes { low, high: find(from, Key::Pins, Witness::Highest, pins)? })
}

/// A game with exactly `score`.
pub fn game(from: &Game, score: u16) -> Result<Game, OutOfReach> {
    find(from, Key::Score, Witness::Highest, score)
}

#[inline(never)]
fn find(from: &Game, key: Key, witness: Witness, wanted: u16) -> Result<Game, OutOfReach> {
    let row: Row = survey(from, key, witness);
    let group = |key: u16| row.get(usize::from(key)).filter(|group| group.games > 0);
    group(wanted)
        .map(|group| group.witness(from))
        .ok_or_else(|| OutOfReach::new(bounds(&|key| group(key).is_some())))
}

/// How many games have each score.
#[inline(never)]
pub fn counts(from: &Game) -> Counts {
    let row = survey(from, Key::Score, Witness::Highest);
    Counts(core::array::from_fn(|score| row[score].games))
}

/// The number of games with each score. Fouls and splits make no new game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counts([u64; BEST_SCORE as usize + 1]);

impl Counts {
    /// The games with `score`.
    pub fn games(&self, score: u16) -> u64 {
        self.0.get(usize::from(score)).copied().unwrap_or(0)
    }

    /// All the games.
    pub fn total(&self) -> u64 {
        self.0.iter().sum()
    }

    /// The mean score.
    pub fn mean(&self) -> f64 {
        let points =
            self.0.iter().zip(0u16..).map(|(&games, score)| games as f64 * f64::from(score));
        points.sum::<f64>() / self.total() as f64
    }

    /// The lowest score that at least half the games do not pass.
    pub fn median(&self) -> u16 {
        let (total, mut so_far) = (self.total(), 0);
        let is_below_half = |games: &&u64| {
            so_far += **games;
            so_far < total - so_far
        };
        self.0.iter().take_while(is_below_half).count() as u16
    }

    /// The most common score; the lowest, if several are.
    pub fn mode(&self) -> u16 {
        (0..BEST_SCORE + 1)
            .fold(0, |mode, score| if self.games(score) > self.games(mode) { score } else { mode })
    }

    /// The lowest and highest score that at least `games` games have.
    pub(crate) fn bounds(&self, games: u64) -> [u16; 2] {
        bounds(&|score| self.games(score) >= games)
    }
}
