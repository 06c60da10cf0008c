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

/// A weight is a number of games, or in a forecast a share of `total`. It is filled in place, once.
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
    pub fn count(&mut self, counts: &Counts) {
        self.total = counts.total();
        self.mean = counts.mean();
        self.median = counts.median().into();
        self.spread(counts.mode(), &|score| counts.games(score));
    }

    pub fn forecast(&mut self, chances: &Chances) {
        self.is_forecast = true;
        self.total = CERTAINTY;
        self.mean = chances.mean();
        self.median = chances.median().into();
        // However unlikely a score is, it keeps some weight.
        self.spread(chances.mode(), &|score| match chances.of(score) {
            0.0 => 0,
            chance => round(chance * CERTAINTY as f64).max(1),
        });
    }

    pub fn bars(&self) -> &[Bar] {
        &self.bars[..self.bar_count]
    }

    /// The bars have one round width, but for the first and the last, which reach to the extremes.
    fn spread(&mut self, mode: u16, weight: &dyn Fn(u16) -> u64) {
        (self.mode, self.mode_weight) = (mode.into(), weight(mode));
        let (lowest, highest) = bounds(weight, 1);
        let (first, last) = bounds(weight, self.mode_weight / TOO_RARE + 1);
        let fits = |width: &&u16| last / **width - first / **width < MOST_BARS;
        let width = *[1, 2, 5, 10].iter().find(fits).unwrap_or(&20);
        for score in lowest..highest + 1 {
            let index = usize::from(score.max(first).min(last) / width - first / width);
            let bar = &mut self.bars[index];
            if index == self.bar_count {
                bar.from = score.into();
                self.bar_count += 1;
            }
            bar.to = score.into();
            bar.weight += weight(score);
        }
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
