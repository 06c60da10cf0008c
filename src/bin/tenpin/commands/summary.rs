//! The answer of `tenpin solve summary`: how the scores are spread.

use tenpin::solve::Chances;

use crate::output::numbers::{ratio, round};
use crate::output::scores::SCORES;

/// With the figures above them and a prompt below, the bars fit 24 lines.
const MOST_BARS: usize = 17;
/// Scores this many times rarer than the mode would not show, so the outer bars gather them.
const TOO_RARE: u64 = 200;

/// A weight is a number of games, or in a forecast a share of `total`.
#[derive(Default)]
pub struct Summary {
    pub is_forecast: bool,
    pub total: u64,
    pub mean: f64,
    pub median: u16,
    pub mode: u16,
    pub tallest: u64,
    bar_count: usize,
    bars: [Bar; MOST_BARS],
}

#[derive(Clone, Copy, Default)]
pub struct Bar {
    pub from: u64,
    pub to: u64,
    pub weight: u64,
}

/// Each score's weight.
pub type Weights = [u64; SCORES];

/// A chance as a weight. However unlikely a score is, it keeps some.
pub fn weigh(chances: &Chances, score: u16) -> u64 {
    const CERTAINTY: f64 = (1u64 << 62) as f64;
    let chance = chances.of(score);
    round(chance * CERTAINTY).max((chance > 0.0).into())
}

impl Summary {
    /// Fills in a new summary. Of equal scores, the median and the mode are the lowest. Counts
    /// and chances share this loop, since the library's own figures for both would cost 500 bytes.
    pub fn measure(&mut self, weights: &Weights) {
        self.total = weights.iter().sum();
        let (mut below, mut heaviest) = (0, 0);
        for (score, &weight) in weights.iter().enumerate() {
            let score = score as u16;
            self.mean += f64::from(score) * ratio(weight, self.total);
            if below < self.total - below {
                self.median = score;
            }
            if weight > heaviest {
                (self.mode, heaviest) = (score, weight);
            }
            below += weight;
        }
        self.fill_bars(weights, heaviest);
    }

    pub fn bars(&self) -> &[Bar] {
        &self.bars[..self.bar_count]
    }

    /// The bars have one round width, but for the first and the last, which reach to the extremes.
    fn fill_bars(&mut self, weights: &Weights, heaviest: u64) {
        let (lowest, highest) = bounds(weights, 0);
        let (first, last) = bounds(weights, heaviest / TOO_RARE);
        let mut width = 1;
        while last / width - first / width >= MOST_BARS {
            width = if width == 2 { 5 } else { 2 * width };
        }
        for (score, &weight) in weights.iter().enumerate() {
            if score < lowest || score > highest {
                continue;
            }
            let index = score.max(first).min(last) / width - first / width;
            let bar = &mut self.bars[index];
            if index == self.bar_count {
                bar.from = score as u64;
                self.bar_count += 1;
            }
            bar.to = score as u64;
            bar.weight += weight;
            self.tallest = self.tallest.max(bar.weight);
        }
    }
}

/// The lowest and the highest score that weigh more than `floor`.
fn bounds(weights: &Weights, floor: u64) -> (usize, usize) {
    let (mut lowest, mut highest) = (SCORES, 0);
    for (score, &weight) in weights.iter().enumerate() {
        if weight > floor {
            (lowest, highest) = (lowest.min(score), score);
        }
    }
    (lowest, highest)
}
