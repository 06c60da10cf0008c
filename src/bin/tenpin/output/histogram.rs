//! A summary of all games, or a bowler's forecast: the figures, and bars that fit the terminal.

use super::Stream;
use super::card::Style;
use super::numbers::{Exact, Fixed, Percent};
use crate::commands::{Bar, Summary};

const LABEL_WIDTH: usize = "100-109 ".len();

pub fn write_text(out: &mut Stream, summary: &Summary, style: Style) {
    let Summary { total, mean, median, mode, mode_weight, is_forecast, .. } = *summary;
    if is_forecast {
        let (mean, chance) = (Fixed(mean, 1), Percent(summary.share(mode_weight)));
        write!(
            out,
            "This bowler's forecast\nMean    {mean}\nMedian  {median}\nMode    {mode} (chance: {chance})\n\n"
        );
    } else {
        let mean = Fixed(mean, 4);
        write!(
            out,
            "Games   {total} (every game counts once; try --average)\nMean    {mean}\nMedian  {median}\nMode    {mode} (games: {mode_weight})\n\n"
        );
    }

    let tallest = summary.bars.iter().fold(1, |tallest, bar| bar.weight.max(tallest));
    // The last column stays free, because some terminals wrap on it. A narrow one loses the numbers.
    let mut room = style.columns.saturating_sub(LABEL_WIDTH + 1);
    let width = if is_forecast { " 100.0%".len() } else { tallest.ilog10() as usize + 2 };
    let has_numbers = width + 9 < room;
    room -= if has_numbers { width } else { 0 };
    for &Bar { from, to, weight } in &summary.bars {
        write!(out, "{from:3}-{to:3}");
        match (has_numbers, is_forecast) {
            (true, true) => write!(out, "{:6}%", Fixed(100.0 * summary.share(weight), 1)),
            (true, false) => write!(out, "{weight:width$}"),
            (false, _) => {}
        }
        let length = (weight as f64 / tallest as f64 * f64::from(room as u16) + 0.5) as u16;
        out.repeat(b' ', length.min(1).into());
        (0..length).for_each(|_| out.text(if style.ascii { "#" } else { "█" }));
        out.text("\n");
    }
}

pub fn write_json(out: &mut Stream, summary: &Summary) {
    let Summary { total, median, mode, mode_weight, is_forecast, .. } = *summary;
    // Numbers of games are strings, since they pass 2^53.
    let amount = |out: &mut Stream, prefix: &str, weight: u64| match is_forecast {
        true => write!(out, r#""{prefix}chance":{}"#, Exact(summary.share(weight))),
        false => write!(out, r#""{prefix}games":"{weight}""#),
    };
    out.text("{");
    if !is_forecast {
        write!(out, r#""games":"{total}","#);
    }
    write!(out, r#""mean":{},"median":{median},"mode":{mode},"#, Fixed(summary.mean, 4));
    amount(out, "mode_", mode_weight);
    out.text(r#","histogram":["#);
    for (index, &Bar { from, to, weight }) in summary.bars.iter().enumerate() {
        write!(out, r#"{}{{"from":{from},"to":{to},"#, if index > 0 { "," } else { "" });
        amount(out, "", weight);
        out.text("}");
    }
    out.text("]}\n");
}
