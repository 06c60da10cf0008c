//! A summary of all games, or a bowler's forecast: the figures, and bars that fit the terminal.

use super::card::Style;
use super::numbers::{count_digits, decimal, exact, fill_in, percent, rate, ratio, round, whole};
use super::{Stream, json};
use crate::commands::Summary;

pub fn write_text(out: &mut Stream, summary: &Summary, style: Style) {
    let heading = match summary.is_forecast {
        true => "This bowler's forecast\nMean    ",
        false => "Games   $ (every game counts once; try --average)\nMean    ",
    };
    fill_in(out, heading, &[summary.total]);
    decimal(out, summary.mean, if summary.is_forecast { 1 } else { 4 }, 0);
    fill_in(out, "\nMedian  $\nMode    $ (", &[summary.median, summary.mode]);
    if summary.is_forecast {
        out.text("chance: ");
        percent(out, ratio(summary.mode_weight, summary.total));
    } else {
        fill_in(out, "games: $", &[summary.mode_weight]);
    }
    out.text(")\n\n");
    write_bars(out, summary, style);
}

fn write_bars(out: &mut Stream, summary: &Summary, style: Style) {
    const LEAST_ROOM: usize = 10;
    let tallest = summary.bars().iter().fold(1, |tallest, bar| bar.weight.max(tallest));
    let width = 1 + if summary.is_forecast { "100.0%".len() } else { count_digits(tallest) };
    // The last column stays free, because some terminals wrap on it. A narrow one loses the numbers.
    let room = style.columns.saturating_sub("100-109 ".len() + 1);
    let has_numbers = room >= width + LEAST_ROOM;
    let room = if has_numbers { room - width } else { room };
    for bar in summary.bars() {
        whole(out, bar.from, 3);
        out.character('-');
        whole(out, bar.to, 3);
        if has_numbers && summary.is_forecast {
            rate(out, bar.weight, summary.total, width);
        } else if has_numbers {
            whole(out, bar.weight, width);
        }
        let length = round(ratio(bar.weight, tallest) * f64::from(room as u32));
        out.repeat(b' ', usize::from(length > 0));
        for _ in 0..length {
            out.character(if style.ascii { '#' } else { '█' });
        }
        out.character('\n');
    }
}

/// All but the closing brace.
pub fn write_json(out: &mut Stream, summary: &Summary) {
    let opening = if summary.is_forecast { r#"{"mean":"# } else { r#"{"games":"$","mean":"# };
    fill_in(out, opening, &[summary.total]);
    decimal(out, summary.mean, 4, 0);
    fill_in(out, r#","median":$,"mode":$,"mode_"#, &[summary.median, summary.mode]);
    write_weight(out, summary, summary.mode_weight);
    out.text(r#","histogram":["#);
    for (index, bar) in summary.bars().iter().enumerate() {
        json::comma(out, index);
        fill_in(out, r#"{"from":$,"to":$,""#, &[bar.from, bar.to]);
        write_weight(out, summary, bar.weight);
        out.character('}');
    }
    out.character(']');
}

/// Ends a key with `chance` or `games`, and gives its value.
fn write_weight(out: &mut Stream, summary: &Summary, weight: u64) {
    if summary.is_forecast {
        out.text(r#"chance":"#);
        exact(out, ratio(weight, summary.total));
    } else {
        // Numbers of games are strings, since they pass 2^53.
        fill_in(out, r#"games":"$""#, &[weight]);
    }
}
