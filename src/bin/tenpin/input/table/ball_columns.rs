//! The columns of one game's balls, and how a row is read through them.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use tenpin::{Entry, Error, ErrorKind, Form, Layout, Reader};

use super::header::Header;
use super::sample::Sample;
use super::score_cell::ScoreCell;
use crate::input::cells::TableRow;

pub const FRAMES: usize = 10;
/// Two for each frame, and a third for the last.
pub const BOXES: usize = 2 * FRAMES + 1;
/// So many rows choose among the candidates.
const TRIAL_ROWS: usize = 100;

/// Where one game's balls stand in a row.
#[derive(Clone, PartialEq)]
pub enum BallColumns {
    /// A ball or a frame in each, in the order of the game.
    Spread { form: Form, columns: Vec<usize> },
    Whole {
        column: usize,
        /// It is the last column, so its commas need no quotes.
        takes_rest: bool,
        /// Its title is `game`, so that a number in it is no ball.
        may_be_number: bool,
    },
}

impl BallColumns {
    pub fn columns(&self) -> &[usize] {
        match self {
            BallColumns::Spread { columns, .. } => columns,
            BallColumns::Whole { column, .. } => core::slice::from_ref(column),
        }
    }

    /// The error is `Empty` if the row has no balls here.
    pub fn read<'r>(&self, row: &'r TableRow, reader: Reader) -> Result<Entry<'r>, Error> {
        match self {
            BallColumns::Spread { form, columns } => {
                reader.read_cells(*form, &gather(row, columns)[..columns.len()])
            }
            BallColumns::Whole { .. } => reader.read(self.whole_text(row)),
        }
    }

    pub fn whole_text<'r>(&self, row: &'r TableRow) -> &'r [u8] {
        let &BallColumns::Whole { column, takes_rest, may_be_number } = self else { return b"" };
        match row.value(column) {
            _ if takes_rest && row.first_filled(column + 1).is_some() => {
                &row.written[row.span(column).start..]
            }
            cell if may_be_number && ScoreCell::new(cell).number().is_some() => b"",
            cell => cell,
        }
    }

    /// The column and the bytes of `row` for a `span` that [`BallColumns::read`] gave.
    pub fn locate(&self, row: &TableRow, span: Range<usize>) -> (usize, Range<usize>) {
        match self {
            BallColumns::Spread { columns, .. } => {
                let column = columns[span.start.min(columns.len() - 1)];
                (column, row.span(column))
            }
            &BallColumns::Whole { column, takes_rest, .. } => {
                let start = row.span(column).start;
                match takes_rest && row.first_filled(column + 1).is_some() {
                    true => (column, start + span.start..start + span.end),
                    false => (column, row.span_within(column, span)),
                }
            }
        }
    }

    /// How the library is to read these columns in all rows.
    pub fn choose_layout(&self, rows: &[&TableRow], reader: Reader) -> Layout {
        match self {
            BallColumns::Spread { form, columns } => {
                let rows: Vec<_> = rows.iter().map(|row| gather(row, columns)).collect();
                let rows: Vec<&[&[u8]]> = rows.iter().map(|row| &row[..columns.len()]).collect();
                reader.choose_for_cells(*form, &rows)
            }
            BallColumns::Whole { .. } => {
                reader.choose(&rows.iter().map(|row| self.whole_text(row)).collect::<Vec<_>>())
            }
        }
    }

    /// The columns as a message names them.
    pub fn quoted(&self, header: &Header) -> String {
        match self.columns() {
            [first, .., last] => format!("{} to {}", header.quoted(*first), header.quoted(*last)),
            columns => header.quoted(columns[0]),
        }
    }

    /// How many of the first rows hold a finished, legal game here, and how many hold anything.
    pub fn trial(&self, sample: &Sample, reader: Reader) -> (usize, usize) {
        let rows = &sample.rows[..sample.rows.len().min(TRIAL_ROWS)];
        let reader = reader.layout(self.choose_layout(rows, reader)).finished_only();
        let reads = rows.iter().map(|row| self.read(row, reader).map_err(|error| error.kind()));
        let filled = reads.filter(|read| read.as_ref().err() != Some(&ErrorKind::Empty));
        filled.fold((0, 0), |(legal, all), read| (legal + usize::from(read.is_ok()), all + 1))
    }

    /// Whether they hold figures such as running totals, which only their titles make balls of.
    pub fn hold_other_figures(&self, sample: &Sample, reader: Reader) -> bool {
        let mut cells = self.columns().iter().flat_map(|&column| sample.filled(column));
        let is_cut_short = matches!(self, BallColumns::Whole { takes_rest: true, column, .. }
            if sample.filled(column + 1).next().is_some());
        cells.all(|cell| ScoreCell::new(cell).number().is_some()) && !is_cut_short && {
            let (legal, all) = self.trial(sample, reader);
            4 * legal < all
        }
    }
}

fn gather<'r>(row: &'r TableRow, columns: &[usize]) -> [&'r [u8]; BOXES] {
    let mut cells: [&[u8]; BOXES] = [b""; _];
    cells.iter_mut().zip(columns).for_each(|(cell, &column)| *cell = row.value(column));
    cells
}
