//! The chance of each total for several games.

use super::chances::{Chances, chance_of_at_least};
use crate::rules::BEST_SCORE;

/// No possible score or total is given a smaller chance than this. The product of two such chances
/// still fits an `f64`, so rounding never makes a possible total impossible.
const LEAST_FACTOR: f64 = 1e-150;

/// The chance of each total of a series, from 0 to 1.
///
/// As in [`Chances`], only the impossible is 0 and the certain 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Series<'a>(&'a [f64]);

impl Series<'_> {
    /// The length of the space that [`series`] borrows for this many games.
    pub const fn space_needed(games: usize) -> usize {
        games * BEST_SCORE as usize + 1
    }

    /// The chance of `total` or more.
    pub fn at_least(&self, total: u32) -> f64 {
        chance_of_at_least(self.0, total as usize)
    }
}

/// The chances of the total of `games`, when none affects another. What `space` holds does not
/// matter. The time grows as the square of their number.
///
/// ```
/// use tenpin::solve::{self, Series};
/// use tenpin::{Game, Skill};
///
/// let game = solve::chances(&Game::new(), &Skill::with_average(200).unwrap());
/// let mut space = [0.0; Series::space_needed(3)];
/// let series = solve::series(&[&game; 3], &mut space);
/// assert!((0.45..0.55).contains(&series.at_least(600)));
/// ```
///
/// # Panics
///
/// If `space` is shorter than [`Series::space_needed`].
pub fn series<'a>(games: &[&Chances], space: &'a mut [f64]) -> Series<'a> {
    let totals = &mut space[..Series::space_needed(games.len())];
    totals.fill(0.0);
    totals[0] = 1.0;
    let factor = |chance: f64| if chance > 0.0 { chance.max(LEAST_FACTOR) } else { 0.0 };
    for (earlier_games, game) in games.iter().enumerate() {
        let mut best_first = game.by_score().map(factor);
        best_first.reverse();
        // A total is reached only from itself and from lower totals. Going from the highest down
        // therefore needs no second table.
        for total in (0..Series::space_needed(earlier_games + 1)).rev() {
            let before = &totals[total.saturating_sub(BEST_SCORE.into())..=total];
            let scores = &best_first[best_first.len() - before.len()..];
            totals[total] = factor(sum_of_products(before, scores));
        }
    }
    Series(totals)
}

/// The two are of one length. Keeping several sums lets the processor work on them side by side,
/// which makes a long series twice as fast.
fn sum_of_products(one: &[f64], other: &[f64]) -> f64 {
    let ((ones, one_rest), (others, other_rest)) = (one.as_chunks::<8>(), other.as_chunks::<8>());
    let mut sums = [0.0; 8];
    for (one, other) in ones.iter().zip(others) {
        let add = |lane: usize| sums[lane] + one[lane] * other[lane];
        sums = [add(0), add(1), add(2), add(3), add(4), add(5), add(6), add(7)];
    }
    let rest = one_rest.iter().zip(other_rest).map(|(one, other)| one * other);
    sums.into_iter().chain(rest).sum()
}
