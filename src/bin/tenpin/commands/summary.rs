//! The answer of `tenpin solve summary`: how the scores are spread.

use tenpin::solve::Chances;

use crate::output::numbers::{ratio, round};

const BEST_SCORE: u16 = 300;
/// With the figures above them and a prompt below, the bars fit 24 lines.
const MOST_BARS: u16 = 17;
/// Scores this many times rarer than the mode would not show, so the outer bars gather them.
const TOO_RARE: u64 = 200;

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

/// Each score's weight.
pub type Weights<'a> = &'a dyn Fn(u16) -> u64;

/// A chance as a weight. However unlikely a score is, it keeps some.
pub fn weigh(chances: &Chances, score: u16) -> u64 {
    const CERTAINTY: f64 = (1u64 << 62) as f64;
    let chance = chances.of(score);
    round(chance * CERTAINTY).max((chance > 0.0).into())
}

impl Summary {
    /// Fills in a new summary. Of equal scores, the median and the mode are the lowest.
    pub fn measure(&mut self, weight: Weights) {
        for score in 0..BEST_SCORE + 1 {
            self.total += weight(score);
        }
        let mut below = 0;
        for score in 0..BEST_SCORE + 1 {
            let weight = weight(score);
            self.mean += f64::from(score) * ratio(weight, self.total);
            if below < self.total - below {
                self.median = score.into();
            }
            if weight > self.mode_weight {
                (self.mode, self.mode_weight) = (score.into(), weight);
            }
            below += weight;
        }
        self.fill_bars(weight);
    }

    pub fn bars(&self) -> &[Bar] {
        &self.bars[..self.bar_count]
    }

    /// The bars have one round width, but for the first and the last, which reach to the extremes.
    fn fill_bars(&mut self, weight: Weights) {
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
fn bounds(weight: Weights, least: u64) -> (u16, u16) {
    let (mut lowest, mut highest) = (BEST_SCORE, 0);
    for score in 0..BEST_SCORE + 1 {
        if weight(score) >= least {
            (lowest, highest) = (lowest.min(score), score);
        }
    }
    (lowest, highest)
}
