//! `tenpin solve summary`: the figures, and a histogram that fits the terminal.

use super::output::{Output, Part};
use crate::solve::Counts;

/// With the figures above them and a prompt below, the bars fit 24 lines.
const MOST_BARS: usize = 17;
/// Scores this many times rarer than the mode would not show, so the outer bars gather them.
const TOO_RARE: u64 = 200;
const LABEL_WIDTH: usize = "100-109 ".len();

#[derive(Clone, Copy, Default)]
struct Bar {
    from: u16,
    to: u16,
    games: u64,
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub is_json: bool,
    pub ascii: bool,
    pub columns: u16,
}

pub fn summarize(out: &mut Output, counts: &Counts, Layout { is_json, ascii, columns }: Layout) {
    let mean = (counts.mean() * 10_000.0 + 0.5) as u32;
    let (before_decimals, after_decimals) = if is_json {
        (r#"{"games":"{}","mean":{}."#, r#","median":{},"mode":{},"mode_games":"{}","histogram":["#)
    } else {
        ("Games   {}\nMean    {}.", "\nMedian  {}\nMode    {} (games: {})\n\n")
    };
    let mode = counts.mode();
    out.say(before_decimals, &[Part::Number(counts.total()), Part::number(mean / 10_000)]);
    out.padded((mean % 10_000).into(), 4, b'0');
    out.say(
        after_decimals,
        &[Part::number(counts.median()), Part::number(mode), Part::Number(counts.games(mode))],
    );

    let mut storage = [Bar::default(); MOST_BARS];
    let bars = gather(counts, counts.games(mode), &mut storage);
    let tallest = bars.iter().fold(1, |tallest, bar| bar.games.max(tallest));
    // The last column stays free, because some terminals wrap on it. A narrow one loses the counts.
    let room = usize::from(columns).saturating_sub(LABEL_WIDTH + 1);
    let digits = Some(tallest.ilog10() as usize + 1).filter(|digits| digits + 10 < room);
    let room = room - digits.map_or(0, |digits| digits + 1);

    for (index, bar) in bars.iter().enumerate() {
        if is_json {
            out.repeat(b',', index.min(1));
            let parts = [Part::number(bar.from), Part::number(bar.to), Part::Number(bar.games)];
            out.say(r#"{"from":{},"to":{},"games":"{}"}"#, &parts);
            continue;
        }
        out.padded(bar.from.into(), 3, b' ');
        out.character('-');
        out.padded(bar.to.into(), 3, b' ');
        if let Some(digits) = digits {
            out.padded(bar.games, digits + 1, b' ');
        }
        let length = (bar.games as f64 / tallest as f64 * f64::from(room as u16) + 0.5) as u16;
        out.repeat(b' ', length.min(1).into());
        for _ in 0..length {
            out.character(if ascii { '#' } else { '█' });
        }
        out.character('\n');
    }
    if is_json {
        out.text("]}\n");
    }
}

/// Bars of one round width, but for the first and the last, which reach to the extremes.
fn gather<'a>(counts: &Counts, mode_games: u64, bars: &'a mut [Bar; MOST_BARS]) -> &'a [Bar] {
    let [lowest, highest] = counts.bounds(1);
    let [first_shown, last_shown] = counts.bounds(mode_games / TOO_RARE + 1);
    let last_bar = |width: u16| usize::from(last_shown / width - first_shown / width);
    let width = [1, 2, 5, 10].into_iter().find(|&width| last_bar(width) < MOST_BARS).unwrap_or(20);
    let bars = &mut bars[..last_bar(width) + 1];
    let mut from = lowest;
    for (index, bar) in bars.iter_mut().enumerate() {
        let is_last = index == last_bar(width);
        let to =
            if is_last { highest } else { (first_shown / width + index as u16 + 1) * width - 1 };
        *bar = Bar { from, to, games: (from..to + 1).map(|score| counts.games(score)).sum() };
        from = to + 1;
    }
    bars
}
