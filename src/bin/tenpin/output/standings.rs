//! The answer of `tenpin stats`, as a table for a terminal, as JSON or as CSV.

use tenpin::Name;

use super::json::{Nullable, Quoted};
use super::numbers::Fixed;
use super::text::Glyph;
use super::{Stream, csv};
use crate::commands::{Season, Standings};

/// In JSON and CSV, between the group and the handicap.
const KEYS: [&str; 12] = [
    "games",
    "total",
    "average",
    "high",
    "low",
    "racks",
    "strikes",
    "leaves",
    "spares",
    "splits",
    "splits_made",
    "fouls",
];

/// In the order of [`KEYS`].
fn figures(season: &Season) -> [u64; KEYS.len()] {
    let Season { games, total, high, low, tally } = *season;
    let (average, high, low) = (season.average().into(), high.into(), low.into());
    [
        games,
        total,
        average,
        high,
        low,
        tally.racks,
        tally.strikes,
        tally.leaves,
        tally.spares,
        tally.splits,
        tally.splits_made,
        tally.fouls,
    ]
}

pub fn write_json(out: &mut Stream, standings: &Standings) {
    for (labels, season) in standings.rows() {
        out.text(r#"{"group":["#);
        for (index, label) in labels.enumerate() {
            let label = Nullable(label.as_ref().map(|label| Quoted(label)));
            write!(out, "{}{label}", if index > 0 { "," } else { "" });
        }
        out.text("]");
        KEYS.iter()
            .zip(figures(season))
            .for_each(|(key, figure)| write!(out, r#","{key}":{figure}"#));
        writeln!(out, r#","handicap":{}}}"#, Nullable(standings.handicap_of(season)));
    }
}

pub fn write_csv(out: &mut Stream, standings: &Standings) {
    for column in standings.columns() {
        csv::text(out, Some(column));
        out.text(",");
    }
    KEYS.iter().for_each(|key| write!(out, "{key},"));
    out.text("handicap\n");
    for (labels, season) in standings.rows() {
        for (index, label) in labels.enumerate() {
            out.repeat(b',', index.min(1));
            csv::text(out, label);
        }
        figures(season).iter().for_each(|figure| write!(out, ",{figure}"));
        csv::number(out, standings.handicap_of(season));
        out.text("\n");
    }
}

enum Figure {
    Number(u64),
    /// So many of so many.
    Rate(u64, u64),
}

const TITLES: [&str; 11] =
    ["Games", "Total", "Avg", "High", "Low", "Strike", "Spare", "Splits", "Made", "Fouls", "Hcp"];
/// The last column stays free, because some terminals wrap on it.
const LINE_WIDTH: usize = 79;

/// In the order of [`TITLES`].
fn shown(standings: &Standings, season: &Season) -> [Figure; TITLES.len()] {
    use Figure::*;
    let [games, total, average, high, low, racks, strikes, leaves, spares, splits, made, fouls] =
        figures(season);
    let handicap = standings.handicap_of(season).unwrap_or(0).into();
    [
        Number(games),
        Number(total),
        Number(average),
        Number(high),
        Number(low),
        Rate(strikes, racks),
        Rate(spares, leaves),
        Number(splits),
        Number(made),
        Number(fouls),
        Number(handicap),
    ]
}

pub fn write_table(out: &mut Stream, standings: &Standings) {
    let mut widths = TITLES.map(str::len);
    let mut label_width = write_labels(None, &mut standings.columns().map(Some));
    for (mut labels, season) in standings.rows() {
        label_width = label_width.max(write_labels(None, &mut labels));
        for (width, figure) in widths.iter_mut().zip(shown(standings, season)) {
            *width = match figure {
                Figure::Number(number) => number.max(1).ilog10() as usize + 1,
                Figure::Rate(..) => "100.0%".len(),
            }
            .max(*width);
        }
    }
    let widths = &widths[..TITLES.len() - usize::from(standings.handicap.is_none())];
    let figures_width: usize = widths.iter().map(|width| width + 1).sum();
    let label_width = label_width.min(LINE_WIDTH.saturating_sub(figures_width));
    // What room is left makes the gaps wider.
    let gap = 1 + usize::from(label_width + figures_width + widths.len() <= LINE_WIDTH);

    // Labels that do not fit get a line of their own, since cut short they could look alike.
    let begin_row = |out: &mut Stream, labels: &mut dyn Iterator<Item = Option<Name>>| {
        let mut used = write_labels(Some(out), labels);
        if used > label_width {
            out.text("\n");
            used = 0;
        }
        out.repeat(b' ', label_width - used);
    };
    begin_row(out, &mut standings.columns().map(Some));
    TITLES.iter().zip(widths).for_each(|(title, width)| write!(out, "{title:>0$}", width + gap));
    out.text("\n");
    out.repeat(b'-', label_width + figures_width + (gap - 1) * widths.len());
    out.text("\n");
    for (mut labels, season) in standings.rows() {
        begin_row(out, &mut labels);
        for (figure, width) in shown(standings, season).into_iter().zip(widths) {
            let width = width + gap;
            match figure {
                Figure::Number(number) => write!(out, "{number:width$}"),
                Figure::Rate(_, 0) => write!(out, "{:>width$}", "-"),
                Figure::Rate(made, of) => {
                    write!(out, "{:1$}%", Fixed(100.0 * made as f64 / of as f64, 1), width - 1)
                }
            }
        }
        out.text("\n");
    }
}

/// Gives the width of `labels`, and writes them if there is an `out`.
fn write_labels(
    mut out: Option<&mut Stream>,
    labels: &mut dyn Iterator<Item = Option<Name>>,
) -> usize {
    let mut width = 0;
    let mut put = |character| {
        let glyph = Glyph::new(character);
        width += glyph.width();
        out.iter_mut().for_each(|out| write!(out, "{glyph}"));
    };
    for (index, label) in labels.enumerate() {
        if index > 0 {
            ", ".chars().for_each(&mut put);
        }
        let label = label.filter(|label| label.chars().next().is_some());
        label.unwrap_or(Name::new("(none)")).chars().for_each(&mut put);
    }
    width
}
