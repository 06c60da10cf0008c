//! The answer of `tenpin solve summary`: how the scores are spread.

use alloc::vec::Vec;

use tenpin::solve::{Chances, Counts};

/// With the figures above them and a prompt below, the bars fit 24 lines.
const MOST_BARS: u16 = 17;
/// Scores this many times rarer than the mode would not show, so the outer bars gather them.
const TOO_RARE: u64 = 200;
/// The weight of all of a forecast's scores.
const CERTAINTY: u64 = 1 << 62;

/// A weight is a number of games, or in a forecast a share of `total`.
pub struct Summary {
    pub is_forecast: bool,
    pub total: u64,
    pub mean: f64,
    pub median: u16,
    pub mode: u16,
    pub mode_weight: u64,
    pub bars: Vec<Bar>,
}

pub struct Bar {
    pub from: u16,
    pub to: u16,
    pub weight: u64,
}

impl Summary {
    pub fn of_games(counts: &Counts) -> Summary {
        let (mode, weight) = (counts.mode(), |score| counts.games(score));
        let (total, mean, median, bars) =
            (counts.total(), counts.mean(), counts.median(), bars(&weight, mode));
        Summary { is_forecast: false, total, mean, median, mode, mode_weight: weight(mode), bars }
    }

    pub fn forecast(chances: &Chances) -> Summary {
        // However unlikely a score is, it keeps some weight.
        let weight = |score| {
            ((chances.of(score) * CERTAINTY as f64) as u64).max((chances.of(score) > 0.0).into())
        };
        let (mode, mean, median) = (chances.mode(), chances.mean(), chances.median());
        Summary {
            is_forecast: true,
            total: CERTAINTY,
            mean,
            median,
            mode,
            mode_weight: weight(mode),
            bars: bars(&weight, mode),
        }
    }

    pub fn share(&self, weight: u64) -> f64 {
        weight as f64 / self.total as f64
    }
}

/// Bars of one round width, but for the first and the last, which reach to the extremes.
fn bars(weight: &dyn Fn(u16) -> u64, mode: u16) -> Vec<Bar> {
    let bounds = |least: u64| {
        let mut scores =
            (0..tenpin::Game::new().max_score() + 1).filter(|&score| weight(score) >= least);
        let lowest = scores.next().unwrap_or(mode);
        (lowest, scores.next_back().unwrap_or(lowest))
    };
    let (mut from, highest) = bounds(1);
    let (first_shown, last_shown) = bounds(weight(mode) / TOO_RARE + 1);
    let fits = |&width: &u16| last_shown / width - first_shown / width < MOST_BARS;
    let width = [1, 2, 5, 10].into_iter().find(fits).unwrap_or(20);
    let mut bars = Vec::new();
    for step in first_shown / width..last_shown / width + 1 {
        let to = if step == last_shown / width { highest } else { (step + 1) * width - 1 };
        bars.push(Bar { from, to, weight: (from..to + 1).map(weight).sum() });
        from = to + 1;
    }
    bars
}
