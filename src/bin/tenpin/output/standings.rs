//! The answer of `tenpin stats`, as a table for a terminal, as JSON or as CSV.

use tenpin::Name;

use super::numbers::{count_digits, fill_in, optional, rate, whole};
use super::{Safe, Stream, csv, json};
use crate::commands::{Labels, Season, Standings};

const CSV_KEYS: &str =
    "games,total,average,high,low,racks,strikes,leaves,spares,splits,splits_made,fouls,handicap\n";
const JSON_KEYS: &str = concat!(
    r#"],"games":$,"total":$,"average":$,"high":$,"low":$,"racks":$,"strikes":$,"leaves":$,"#,
    r#""spares":$,"splits":$,"splits_made":$,"fouls":$,"handicap":"#
);

// Places among the keys. A rate's chances come just before it.
const STRIKES: usize = 6;
const SPARES: usize = 8;
const HANDICAP: usize = 12;

/// In the order of the keys.
fn figures(season: &Season) -> [u64; HANDICAP + 1] {
    let Season { games, total, high, low, tally, handicap, .. } = season;
    [
        *games,
        *total,
        season.average(),
        *high,
        *low,
        tally.racks,
        tally.strikes,
        tally.leaves,
        tally.spares,
        tally.splits,
        tally.splits_made,
        tally.fouls,
        handicap.unwrap_or(0).into(),
    ]
}

pub fn write_json(out: &mut Stream, standings: &Standings) {
    for season in standings.seasons() {
        out.text(r#"{"group":["#);
        for (index, label) in standings.labels(season).enumerate() {
            json::comma(out, index);
            json::name(out, label.map(Name::new));
        }
        fill_in(out, JSON_KEYS, &figures(season));
        optional(out, season.handicap, "null");
        out.text("}\n");
    }
}

pub fn write_csv(out: &mut Stream, standings: &Standings) {
    write_cells(out, standings.columns());
    out.text(CSV_KEYS);
    for season in standings.seasons() {
        write_cells(out, standings.labels(season));
        fill_in(out, "$,$,$,$,$,$,$,$,$,$,$,$,", &figures(season));
        optional(out, season.handicap, "");
        out.character('\n');
    }
}

fn write_cells(out: &mut Stream, labels: Labels) {
    for label in labels {
        csv::cell(out, label.map(Name::new));
    }
}

/// In the order of the keys.
static TITLES: [[u8; 6]; HANDICAP + 1] = [
    *b" Games", *b" Total", *b"   Avg", *b"  High", *b"   Low", *b" Racks", *b"Strike", *b"Leaves",
    *b" Spare", *b"Splits", *b"  Made", *b" Fouls", *b"   Hcp",
];

// The figures of each table, by their places among the keys.
const ALL: &[u8] = &[0, 1, 2, 3, 4, 6, 8, 9, 10, 11, 12];
const SCORES: &[u8] = &[0, 1, 2, 3, 4, 12];
const RATES: &[u8] = &[6, 8, 9, 10, 11];

/// A terminal with fewer columns gets two tables, one of scores and one of rates.
const LEAST_FOR_ONE_TABLE: usize = 70;
/// One long name must not push all the figures far from the others.
const MOST_COLUMNS: usize = 120;

pub fn write_text(out: &mut Stream, standings: &Standings, columns: usize) {
    let is_narrow = columns < LEAST_FOR_ONE_TABLE;
    let first = if is_narrow { SCORES } else { ALL };
    let count = first.len() - usize::from(!standings.has_handicap);
    write_table(out, standings, &first[..count], columns);
    if is_narrow {
        out.character('\n');
        write_table(out, standings, RATES, columns);
    }
}

fn write_table(out: &mut Stream, standings: &Standings, places: &[u8], columns: usize) {
    let mut label_width = width_of(standings.columns());
    let mut largest = [0; HANDICAP + 1];
    for season in standings.seasons() {
        label_width = label_width.max(width_of(standings.labels(season)));
        for (largest, figure) in largest.iter_mut().zip(&figures(season)) {
            *largest = *figure.max(largest);
        }
    }
    let width = |place: u8| match usize::from(place) {
        STRIKES | SPARES => " 100.0%".len(),
        place => 1 + count_digits(largest[place]).max(title(place).len()),
    };
    let figures_width: usize = places.iter().map(|&place| width(place)).sum();
    // The last column stays free, because some terminals wrap on it.
    let room = columns.min(MOST_COLUMNS).saturating_sub(figures_width + 1);
    let gap = usize::from(label_width + places.len() <= room);
    let label_width = label_width.min(room);

    write_labels(out, standings.columns(), label_width);
    for &place in places {
        write_right(out, title(place.into()), width(place) + gap);
    }
    out.character('\n');
    out.repeat(b'-', label_width + figures_width + gap * places.len());
    out.character('\n');
    for season in standings.seasons() {
        write_labels(out, standings.labels(season), label_width);
        let figures = figures(season);
        for &place in places {
            write_figure(out, &figures, place.into(), width(place) + gap);
        }
        out.character('\n');
    }
}

fn write_figure(out: &mut Stream, figures: &[u64; HANDICAP + 1], place: usize, width: usize) {
    match place {
        STRIKES | SPARES if figures[place - 1] == 0 => write_right(out, b"-", width),
        STRIKES | SPARES => rate(out, figures[place], figures[place - 1], width),
        _ => whole(out, figures[place], width),
    }
}

fn title(place: usize) -> &'static [u8] {
    TITLES[place].trim_ascii()
}

fn write_right(out: &mut Stream, text: &[u8], width: usize) {
    out.repeat(b' ', width - text.len());
    out.bytes(text);
}

/// Labels that do not fit `width` get a line of their own, since cut short they could look alike.
fn write_labels(out: &mut Stream, labels: Labels, width: usize) {
    let spare = width.checked_sub(width_of(labels.clone()));
    for (index, label) in labels.enumerate() {
        if index > 0 {
            out.text(", ");
        }
        write!(out, "{}", shown(label));
    }
    out.repeat(b'\n', spare.is_none().into());
    out.repeat(b' ', spare.unwrap_or(width));
}

fn width_of(labels: Labels) -> usize {
    labels.map(|label| shown(label).width() + ", ".len()).sum::<usize>() - ", ".len()
}

fn shown(label: Option<&[u8]>) -> Safe<'_> {
    Safe::new(label.filter(|label| !label.is_empty()).unwrap_or(b"(none)"))
}
