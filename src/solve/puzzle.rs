//! The questions about all games, with conditions or without.

use core::cmp::Reverse;
use core::fmt;

use super::conditions::Conditions;
use super::counts::Counts;
use super::survey::cells_needed;
use super::witness::{Goal, Witness, witnesses};
use crate::game::Game;
use crate::rules::MOST_PINS;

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

/// The ways to finish a game that meet some [`Conditions`]. There is always at least one.
///
/// ```
/// use tenpin::Game;
/// use tenpin::solve::{Conditions, Puzzle};
///
/// let mut no_strike = Conditions::default();
/// no_strike.strikes = Some(0..=0);
/// let mut space = vec![0; Puzzle::space_needed(&no_strike)];
/// let mut puzzle = Puzzle::new(&Game::new(), &no_strike, &mut space).unwrap();
/// assert_eq!(puzzle.min_pins(100)?.pins(), 57);
/// assert_eq!(puzzle.game(200).unwrap_err().highest, 190);
/// # Ok::<(), tenpin::solve::OutOfReach>(())
/// ```
pub struct Puzzle<'a> {
    from: Game,
    conditions: Conditions,
    space: &'a mut [u128],
}

/// It leaves out the space, which is large and says nothing about the puzzle.
impl fmt::Debug for Puzzle<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut fields = formatter.debug_struct("Puzzle");
        fields.field("from", &self.from).field("conditions", &self.conditions);
        fields.finish_non_exhaustive()
    }
}

impl<'a> Puzzle<'a> {
    /// The length of the space that [`Puzzle::new`] borrows. It never comes to more than 6 MB.
    pub const fn space_needed(conditions: &Conditions) -> usize {
        cells_needed(conditions)
    }

    /// `None` if no way to finish `from` meets `conditions`. What `space` holds does not matter.
    ///
    /// # Panics
    ///
    /// If `space` is shorter than [`Puzzle::space_needed`].
    pub fn new(from: &Game, conditions: &Conditions, space: &'a mut [u128]) -> Option<Puzzle<'a>> {
        let mut puzzle = Puzzle { from: from.clone(), conditions: conditions.clone(), space };
        (puzzle.counts().total() > 0).then_some(puzzle)
    }

    /// How many games have each score.
    pub fn counts(&mut self) -> Counts {
        Counts::new(&self.from, &self.conditions, self.space)
    }

    /// A game with exactly `score`.
    pub fn game(&mut self, score: u16) -> Result<Game, OutOfReach> {
        self.game_with(score, Goal::AnyGameByScore)
    }

    /// A game with the fewest pins that scores at least `score`, and scores the most that they can.
    pub fn min_pins(&mut self, score: u16) -> Result<Game, OutOfReach> {
        let enough = |(_, best): &(u16, Witness)| best.measure() >= score;
        let fewest = self.witnesses(Goal::HighestScoreByPins).find(enough);
        match fewest {
            Some((_, witness)) => Ok(witness.game(&self.from)),
            None => Err(self.reach(Goal::AnyGameByScore)),
        }
    }

    /// A game with the fewest pins that scores exactly `score`.
    pub fn min_pins_exactly(&mut self, score: u16) -> Result<Game, OutOfReach> {
        self.game_with(score, Goal::FewestPinsByScore)
    }

    /// The lowest and highest score with exactly `pins`.
    pub fn range(&mut self, pins: u16) -> Result<Extremes, OutOfReach> {
        let low = self.game_with(pins, Goal::LowestScoreByPins)?;
        Ok(Extremes { low, high: self.game_with(pins, Goal::HighestScoreByPins)? })
    }

    /// The widest gap between two scores at equal pins. Of equal gaps, the one with the fewest pins.
    pub fn max_gap(&mut self) -> Extremes {
        // The second survey takes the space of the first, so the lows are copied out of it.
        let mut lows = [None; MOST_PINS as usize + 1];
        for (pins, low) in self.witnesses(Goal::LowestScoreByPins) {
            lows[usize::from(pins)] = Some(low);
        }
        let (low, high) = (lows.iter().flatten().zip(self.witnesses(Goal::HighestScoreByPins)))
            .map(|(&low, (_, high))| (low, high))
            .min_by_key(|(low, high)| Reverse(high.measure() - low.measure()))
            .expect("a puzzle has a game");
        Extremes { low: low.game(&self.from), high: high.game(&self.from) }
    }

    fn witnesses(&mut self, goal: Goal) -> impl Iterator<Item = (u16, Witness)> {
        witnesses(&self.from, &self.conditions, self.space, goal)
    }

    /// The best game, by `goal`, of those whose score or pins are `wanted`.
    fn game_with(&mut self, wanted: u16, goal: Goal) -> Result<Game, OutOfReach> {
        let found = self.witnesses(goal).find(|&(key, _)| key == wanted);
        match found {
            Some((_, witness)) => Ok(witness.game(&self.from)),
            None => Err(self.reach(goal)),
        }
    }

    /// The range of the score or the pins, whichever `goal` groups by.
    fn reach(&mut self, goal: Goal) -> OutOfReach {
        let mut keys = self.witnesses(goal).map(|(key, _)| key);
        let lowest = keys.next().expect("a puzzle has a game");
        OutOfReach { lowest, highest: keys.last().unwrap_or(lowest) }
    }
}

/// Asks about every way to finish `from`. With no conditions, the table fits on the stack.
fn ask<T>(from: &Game, question: impl FnOnce(&mut Puzzle) -> T) -> T {
    let space = &mut [0; cells_needed(&Conditions::NONE)];
    question(&mut Puzzle { from: from.clone(), conditions: Conditions::NONE, space })
}

/// How many games have each score.
pub fn counts(from: &Game) -> Counts {
    ask(from, |puzzle| puzzle.counts())
}

/// A game with exactly `score`.
pub fn game(from: &Game, score: u16) -> Result<Game, OutOfReach> {
    ask(from, |puzzle| puzzle.game(score))
}

/// A game with the fewest pins that scores at least `score`, and scores the most that they can.
pub fn min_pins(from: &Game, score: u16) -> Result<Game, OutOfReach> {
    ask(from, |puzzle| puzzle.min_pins(score))
}

/// The lowest and highest score with exactly `pins`.
pub fn range(from: &Game, pins: u16) -> Result<Extremes, OutOfReach> {
    ask(from, |puzzle| puzzle.range(pins))
}

/// The widest gap between two scores at equal pins. Of equal gaps, the one with the fewest pins.
pub fn max_gap(from: &Game) -> Extremes {
    ask(from, |puzzle| puzzle.max_gap())
}
