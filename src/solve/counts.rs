//! How many games have each score.

use core::cmp::Reverse;

use super::by_score::ByScore;
use super::conditions::Conditions;
use super::survey::{ByKey, Inquiry, survey};
use crate::game::Game;
use crate::ways::Way;

/// The inquiry whose cells hold their number of games. A `u64` would do, but witnesses need a
/// `u128`, and with one type a puzzle can use the same borrowed space for both.
struct Counting;

impl Inquiry for Counting {
    type Contents = u128;

    fn first_cell(&self, _: &Game) -> u128 {
        1
    }

    fn extend(&self, games: u128, _: &Way, cell: &mut u128) {
        *cell += games;
    }
}

/// The number of games with each score. Fouls and splits make no new game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counts(ByKey<u64>);

impl Counts {
    pub(super) fn new(from: &Game, conditions: &Conditions, space: &mut [u128]) -> Counts {
        let by_score = survey(&Counting, from, conditions, space);
        Counts(core::array::from_fn(|score| {
            by_score[score].try_into().expect("there are fewer than 2^63 games in all")
        }))
    }

    /// The games with `score`.
    pub fn games(&self, score: u16) -> u64 {
        self.0.get(usize::from(score)).copied().unwrap_or(0)
    }

    /// Each score that has games, from the lowest up, and how many.
    ///
    /// ```
    /// let last_ball = tenpin::read("X X X X X X X X X X8").unwrap().game;
    /// let counts = tenpin::solve::counts(&last_ball);
    /// assert!(counts.iter().eq([(286, 1), (287, 1), (288, 1)]));
    /// ```
    pub fn iter(&self) -> ByScore<'_, u64> {
        ByScore::new(&self.0)
    }

    /// All the games.
    pub fn total(&self) -> u64 {
        self.0.iter().sum()
    }

    /// The mean score.
    pub fn mean(&self) -> f64 {
        let points: f64 = self.iter().map(|(score, games)| games as f64 * f64::from(score)).sum();
        points / self.total() as f64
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
        self.iter().min_by_key(|&(_, games)| Reverse(games)).map_or(0, |(score, _)| score)
    }
}

impl<'a> IntoIterator for &'a Counts {
    type Item = (u16, u64);
    type IntoIter = ByScore<'a, u64>;

    fn into_iter(self) -> ByScore<'a, u64> {
        self.iter()
    }
}
