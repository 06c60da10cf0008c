//! The answer of `tenpin stats`, as a table for a terminal, as JSON or as CSV.

use tenpin::Name;

use super::numbers::{count_digits, fill_in, rate, whole};
use super::{Safe, Stream, csv, json};
use crate::commands::{Labels, NO_NAME, Season, Standings};

const CSV_KEYS: &str =
    "games,total,average,high,low,racks,strikes,leaves,spares,splits,splits_made,fouls,handicap\n";
const JSON_KEYS: &str = concat!(
    r#"],"games":$,"total":$,"average":$,"high":$,"low":$,"racks":$,"strikes":$,"leaves":$,"#,
    r#""spares":$,"splits":$,"splits_made":$,"fouls":$,"handicap":"#
);

/// The place of the last key.
const HANDICAP: usize = 12;

/// In the order of the keys.
fn figures(standings: &Standings, season: &Season) -> [u64; HANDICAP + 1] {
    let Season { games, total, high, low, tally, .. } = season;
    let average = season.average();
    [
        *games,
        *total,
        average,
        *high,
        *low,
        tally.racks,
        tally.strikes,
        tally.leaves,
        tally.spares,
        tally.splits,
        tally.splits_made,
        tally.fouls,
        standings.handicap.as_ref().map_or(0, |handicap| handicap.of(average)),
    ]
}

/// As JSON, or else as CSV.
pub fn write_records(out: &mut Stream, standings: &Standings, is_json: bool) {
    if !is_json {
        write_cells(out, standings.groups.columns(), false);
        out.text(CSV_KEYS);
    }
    for season in &standings.groups.seasons {
        if is_json {
            out.text(r#"{"group":["#);
        }
        write_cells(out, standings.groups.labels(season), is_json);
        let figures = &figures(standings, season);
        fill_in(out, if is_json { JSON_KEYS } else { "$,$,$,$,$,$,$,$,$,$,$,$," }, figures);
        if standings.handicap.is_some() {
            whole(out, figures[HANDICAP], 0);
        } else if is_json {
            out.text("null");
        }
        out.repeat(b'}', is_json.into());
        out.character('\n');
    }
}

fn write_cells(out: &mut Stream, labels: Labels, is_json: bool) {
    let mut index = 0;
    for label in labels {
        let name = (!matches!(label, [NO_NAME])).then(|| Name::new(label));
        if is_json {
            json::comma(out, index);
            index += 1;
            json::name(out, name);
        } else {
            csv::cell(out, name);
        }
    }
}

const TITLES: &[u8] = b" Games  Total  Avg High  Low Strike  Spare Splits Made Fouls Hcp";
/// In the order of the keys. A column with a large figure grows wider.
const TITLE_WIDTHS: [u8; HANDICAP + 1] = [6, 7, 5, 5, 5, 0, 7, 0, 7, 7, 5, 6, 4];
/// One long name must not push all the figures far from the others.
const MOST_COLUMNS: usize = 120;

pub fn write_table(out: &mut Stream, standings: &Standings, columns: usize) {
    let groups = &standings.groups;
    let (mut label_width, mut widths) = (width_of(groups.columns()), TITLE_WIDTHS);
    if standings.handicap.is_none() {
        widths[HANDICAP] = 0;
    }
    for season in &groups.seasons {
        label_width = label_width.max(width_of(groups.labels(season)));
        let figures = &figures(standings, season);
        for (place, width) in widths.iter_mut().enumerate() {
            if *width > 0 {
                *width = (1 + count_digits(figures[place]) as u8).max(*width);
            }
        }
    }
    let figures_width: usize = widths.iter().map(|&width| usize::from(width)).sum();
    // The last column stays free, because some terminals wrap on it.
    let label_width = label_width.min(columns.min(MOST_COLUMNS).saturating_sub(figures_width + 1));

    write_labels(out, groups.columns(), label_width);
    write_titles(out, &widths);
    out.repeat(b'-', label_width + figures_width);
    out.character('\n');
    for season in &groups.seasons {
        write_labels(out, groups.labels(season), label_width);
        write_figures(out, &figures(standings, season), &widths);
    }
}

fn write_titles(out: &mut Stream, widths: &[u8; HANDICAP + 1]) {
    let mut titles = TITLES;
    for (place, &width) in widths.iter().enumerate() {
        if width > 0
            && let Some(title) = titles.split_off(..TITLE_WIDTHS[place].into())
        {
            out.repeat(b' ', usize::from(width) - title.len());
            out.bytes(title);
        }
    }
    out.character('\n');
}

fn write_figures(out: &mut Stream, figures: &[u64; HANDICAP + 1], widths: &[u8; HANDICAP + 1]) {
    // A figure that has no column holds the chances of the rate after it.
    let mut chances = None;
    for (place, &figure) in figures.iter().enumerate() {
        match (usize::from(widths[place]), chances.take()) {
            (0, _) => chances = Some(figure),
            (width, None) => whole(out, figure, width),
            (width, Some(0)) => {
                out.repeat(b' ', width - 1);
                out.character('-');
            }
            (width, Some(chances)) => rate(out, figure, chances, width),
        }
    }
    out.character('\n');
}

/// Labels that do not fit `width` get a line of their own, since cut short they could look alike.
fn write_labels(out: &mut Stream, labels: Labels, width: usize) {
    let spare = width.checked_sub(width_of(labels));
    let mut between = "";
    for label in labels {
        out.text(between);
        out.show(&shown(label));
        between = ", ";
    }
    out.repeat(b'\n', spare.is_none().into());
    out.repeat(b' ', spare.unwrap_or(width));
}

fn width_of(labels: Labels) -> usize {
    labels.map(|label| shown(label).width() + ", ".len()).sum::<usize>() - ", ".len()
}

fn shown(label: &[u8]) -> Safe<'_> {
    Safe::new(if matches!(label, [] | [NO_NAME]) { b"(none)" } else { label })
}
