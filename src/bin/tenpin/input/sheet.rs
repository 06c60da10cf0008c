//! A header with one row under it: what the row's cells say, and where each was written.

use core::ops::Range;

use tenpin::{Entry, Error, Name, Reader};

use super::header::{BOXES, Balls, Header};
use super::intake::Spot;
use super::lines::ROW_LIMIT;
use super::record::{NO_COLUMN, Record, closing_quote, count};
use crate::options::number;

pub const BALL_SIGNS: &[u8] = b"0123456789Xx/-";
/// No game is written with fewer of them.
const FEWEST_SIGNS: usize = 10;

#[derive(Default)]
pub struct Sheet {
    pub row: Record,
    pub names: Record,
    pub header: Header,
}

impl Sheet {
    /// Splits a `line` that may be a header into the row.
    pub fn split_alone(&mut self, line: &[u8]) {
        self.row.choose_delimiter(line, usize::MAX);
        self.row.push(line);
        self.row.abandon();
    }

    /// Makes the row the header.
    pub fn promote_row(&mut self) {
        self.names.delimiter = self.row.delimiter;
        self.names.push(&self.row.written);
        self.names.abandon();
        self.header.read(&self.names);
    }

    pub fn name(&self) -> Option<Name<'_>> {
        let ([name @ .., b':'] | name) = self.row.cell(self.header.name);
        (!name.is_empty()).then(|| Name::new(name))
    }

    pub fn has_total(&self) -> bool {
        !self.row.cell(self.header.total).is_empty()
    }

    /// A whole number, perhaps as a spreadsheet's float or text: `167.0`, `167,00`, `'167`.
    pub fn total(&self) -> Option<u16> {
        let ([b'\'', cell @ ..] | cell) = self.row.cell(self.header.total);
        let ([whole @ .., b'.' | b',', b'0'] | [whole @ .., b'.' | b',', b'0', b'0'] | whole) =
            cell;
        number(whole)?.try_into().ok()
    }

    /// The row's game. The error is `Empty` if it has no balls.
    #[inline(never)] // saves 60 bytes
    pub fn read(&self, reader: Reader) -> Result<Entry<'_>, Error> {
        let columns = self.header.columns();
        if let Balls::Cells(form) = self.header.balls {
            let mut cells: [&[u8]; BOXES] = [b""; _];
            self.row.gather(columns, &mut cells);
            return reader.read_cells(form, &cells[..columns.len()]);
        }
        let game = &self.row.written[self.whole_span()];
        let is_number = self.header.balls == Balls::WholeOrNumber
            && count(game, BALL_SIGNS) < FEWEST_SIGNS
            && count(game, b"Xx/-") == 0;
        reader.read::<[u8]>(if is_number { b"" } else { game })
    }

    /// Where a whole game is written. One that comes last takes the rest of the row.
    fn whole_span(&self) -> Range<usize> {
        let column = self.header.columns().first().map_or(NO_COLUMN, |&column| column.into());
        let last = if self.header.width == NO_COLUMN { NO_COLUMN } else { column };
        self.row.span(column).start..self.row.span(last).end
    }

    /// The bytes of the row for a `span` that [`Sheet::read`] gave.
    pub fn locate(&self, span: Range<usize>) -> Spot<'_> {
        let columns = self.header.columns();
        let mut spot = self.spot(columns[span.start.min(columns.len() - 1)].into());
        if !matches!(self.header.balls, Balls::Cells(_)) {
            spot.span = spot.span.start + span.start..spot.span.start + span.end;
        }
        spot
    }

    /// The row's cell in `column`. Under a merged cell, its name stands further left.
    pub fn spot(&self, column: usize) -> Spot<'_> {
        let mut named = column;
        while self.names.cell(named).is_empty() && (1..self.header.width).contains(&named) {
            named -= 1;
        }
        Spot {
            text: &self.row.written,
            span: self.row.span(column),
            column: self.names.cell(named),
        }
    }

    /// Whether `line`, which follows an open quote, shows that the quote was never meant to
    /// enclose it: it is too much, it closes the quote in mid-cell, or it looks like a row.
    pub fn would_swallow(&self, line: &[u8]) -> bool {
        let (enclosed, rest) = line.split_at(closing_quote(line, 0));
        let (column, fewest_signs) = match self.header.columns() {
            &[column, ..] if self.header.balls != Balls::WholeOrNumber => {
                (usize::from(column) + self.header.columns().len() / 2, FEWEST_SIGNS)
            }
            _ => (self.names.len.saturating_sub(1), 2),
        };
        self.row.written.len() + line.len() >= ROW_LIMIT
            || matches!(rest, &[_, next, ..] if next != self.row.delimiter)
            || count(enclosed, &[self.row.delimiter]) >= column
                && count(enclosed, BALL_SIGNS) >= fewest_signs
    }
}
