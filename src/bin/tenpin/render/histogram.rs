//! How scores are spread, as bars that fit the terminal.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::stream::Stream;
use super::style::Style;

/// With some figures above them and a prompt below, so many bars fit 24 lines.
const MOST_BARS: u16 = 17;
/// Scores this many times rarer than the mode would not show, so the outer bars gather them.
const TOO_RARE: f64 = 200.0;
/// Where the bars would have fewer columns than this, their figures are left out.
const LEAST_ROOM: usize = 10;

/// The scores that each bar stands for. `weights` has each possible score, from the lowest up. All
/// bars have the same round width, except that the first and the last reach to the extremes.
pub fn ranges(weights: &[(u16, f64)]) -> Vec<RangeInclusive<u16>> {
    let heaviest = weights.iter().map(|&(_, weight)| weight).fold(0.0, f64::max);
    let common = weights.iter().filter(|&&(_, weight)| weight > heaviest / TOO_RARE);
    let (Some(&(first, _)), Some(&(last, _))) = (common.clone().next(), common.clone().next_back())
    else {
        return Vec::new();
    };
    let mut width = 1;
    while last / width - first / width >= MOST_BARS {
        width = if width == 2 { 5 } else { 2 * width };
    }
    let scores: Vec<u16> = (weights[0].0..=weights[weights.len() - 1].0).collect();
    let bar_of = |score: u16| score.clamp(first, last) / width;
    let bars = scores.chunk_by(|&one, &next| bar_of(one) == bar_of(next));
    bars.map(|bar| bar[0]..=bar[bar.len() - 1]).collect()
}

pub struct Bar {
    pub scores: RangeInclusive<u16>,
    pub weight: f64,
    /// The weight as it is written beside the bar.
    pub figure: String,
}

/// Each figure gets at least `figure_width` columns.
pub fn draw(out: &mut Stream, bars: &[Bar], figure_width: usize, style: Style) {
    let tallest = bars.iter().map(|bar| bar.weight).fold(0.0, f64::max);
    let figure_width = 1 + bars.iter().map(|bar| bar.figure.len()).fold(figure_width, usize::max);
    let room = style.room().saturating_sub("100-109 ".len());
    let has_figures = room >= figure_width + LEAST_ROOM;
    let room = if has_figures { room - figure_width } else { room };
    for Bar { scores, weight, figure } in bars {
        write!(out, "{:3}-{:3}", scores.start(), scores.end());
        if has_figures {
            write!(out, "{figure:>figure_width$}");
        }
        match libm::round(weight / tallest * room as f64) as usize {
            0 => writeln!(out),
            length => writeln!(out, " {}", if style.ascii { "#" } else { "█" }.repeat(length)),
        }
    }
}
