//! How the scores are spread, as bars that fit the terminal or as JSON.

use super::card::Style;
use super::numbers::{count_digits, exact, fill_in, rate, ratio, round, whole};
use super::{Stream, json};
use crate::commands::Summary;

const LEAST_ROOM: usize = 10;

pub fn write_text(out: &mut Stream, summary: &Summary, style: &Style) {
    let Summary { is_forecast, total, tallest, .. } = *summary;
    let width = 1 + if is_forecast { "100.0%".len() } else { count_digits(tallest) };
    // The last column stays free, because some terminals wrap on it. A narrow one loses the numbers.
    let room = style.columns.saturating_sub("100-109 ".len() + 1);
    let has_numbers = room >= width + LEAST_ROOM;
    let room = if has_numbers { room - width } else { room };
    for bar in summary.bars() {
        whole(out, bar.from, 3);
        out.character('-');
        whole(out, bar.to, 3);
        if has_numbers && is_forecast {
            rate(out, bar.weight, total, width);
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

/// The items of a list.
pub fn write_json(out: &mut Stream, summary: &Summary) {
    for (index, bar) in summary.bars().iter().enumerate() {
        json::comma(out, index);
        let figures = &[bar.from, bar.to, bar.weight];
        if summary.is_forecast {
            fill_in(out, r#"{"from":$,"to":$,"chance":"#, figures);
            exact(out, ratio(bar.weight, summary.total));
        } else {
            fill_in(out, r#"{"from":$,"to":$,"games":"$""#, figures);
        }
        out.character('}');
    }
}
