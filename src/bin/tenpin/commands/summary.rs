//! The answer of `tenpin solve summary`: how the scores are spread.

use tenpin::solve::{Chances, Counts};

use crate::output::numbers::round;

const BEST_SCORE: u16 = 300;
/// With the figures above them and a prompt below, the bars fit 24 lines.
const MOST_BARS: u16 = 17;
/// Scores this many times rarer than the mode would not show, so the outer bars gather them.
const TOO_RARE: u64 = 200;
/// The weight of all of a forecast's scores.
const CERTAINTY: u64 = 1 << 62;

/// A weight is a number of games, or in a forecast a share of `total`.
#[derive(Default)]
pub struct Summary {
    pub is_forecast: bool,
    pub total: u64,
    pub mean: f64,
    pub median: u64,
    pub mode: u64,
    pub mode_weight: u64,
    bar_count: usize,
    bars: [Bar; MOST_BARS as usize],
}

#[derive(Clone, Copy, Default)]
pub struct Bar {
    pub from: u64,
    pub to: u64,
    pub weight: u64,
}

impl Summary {
    pub fn of_games(counts: &Counts) -> Summary {
        let mut summary = Summary::new(counts.mode(), &|score| counts.games(score));
        summary.total = counts.total();
        summary.mean = counts.mean();
        summary.median = counts.median().into();
        summary
    }

    pub fn forecast(chances: &Chances) -> Summary {
        // However unlikely a score is, it keeps some weight.
        let weight = |score| match chances.of(score) {
            0.0 => 0,
            chance => round(chance * CERTAINTY as f64).max(1),
        };
        let mut summary = Summary::new(chances.mode(), &weight);
        summary.is_forecast = true;
        summary.mean = chances.mean();
        summary.median = chances.median().into();
        summary
    }

    pub fn bars(&self) -> &[Bar] {
        &self.bars[..self.bar_count]
    }

    /// The bars have one round width, but for the first and the last, which reach to the extremes.
    fn new(mode: u16, weight: &dyn Fn(u16) -> u64) -> Summary {
        let mode_weight = weight(mode);
        let mut summary =
            Summary { total: CERTAINTY, mode: mode.into(), mode_weight, ..Summary::default() };
        let (lowest, highest) = bounds(weight, 1);
        let (first, last) = bounds(weight, mode_weight / TOO_RARE + 1);
        let fits = |width: &&u16| last / **width - first / **width < MOST_BARS;
        let width = *[1, 2, 5, 10].iter().find(fits).unwrap_or(&20);
        for score in lowest..highest + 1 {
            let index = usize::from(score.max(first).min(last) / width - first / width);
            let bar = &mut summary.bars[index];
            if index == summary.bar_count {
                bar.from = score.into();
                summary.bar_count += 1;
            }
            bar.to = score.into();
            bar.weight += weight(score);
        }
        summary
    }
}

/// The lowest and the highest score with at least the `least` weight.
fn bounds(weight: &dyn Fn(u16) -> u64, least: u64) -> (u16, u16) {
    let (mut lowest, mut highest) = (BEST_SCORE, 0);
    for score in 0..BEST_SCORE + 1 {
        if weight(score) >= least {
            (lowest, highest) = (lowest.min(score), score);
        }
    }
    (lowest, highest)
}
