//! How many games have each score.

use super::ByScore;
use super::frame::ALIKE;
use super::survey::{Row, survey};
use crate::game::Game;
use crate::rules::BEST_SCORE;

/// How many games have each score.
pub fn counts(from: &Game) -> Counts {
    Counts(survey(from.state(), (from.min_score(), 1), ALIKE, |before, after, _, way| {
        for score in way.points.into()..after.len() {
            after[score] += before[score - usize::from(way.points)];
        }
    }))
}

/// The number of games with each score. Fouls and splits make no new game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counts(Row<u64>);

impl Counts {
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
        let mut points = 0.0;
        for score in 0..BEST_SCORE + 1 {
            points += self.games(score) as f64 * f64::from(score);
        }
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
        (0..BEST_SCORE + 1)
            .fold(0, |mode, score| if self.games(score) > self.games(mode) { score } else { mode })
    }
}

impl<'a> IntoIterator for &'a Counts {
    type Item = (u16, u64);
    type IntoIter = ByScore<'a, u64>;

    fn into_iter(self) -> ByScore<'a, u64> {
        self.iter()
    }
}
