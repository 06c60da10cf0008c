//! One line or row while it is being read.

use core::ops::Range;

use super::cells::Cells;
use super::error::{Error, ErrorKind};
use super::symbols::{Gap, Symbol};
use super::{Entry, Reader};

/// A try at reading has failed, and its error is in the [`Findings`].
pub(super) struct Refused;

pub(super) type Tried = Result<(), Refused>;

#[repr(C)] // the cells last, which keeps the offsets of the rest short
pub(super) struct Scan<'a> {
    /// Empty for a table's row.
    pub line: &'a [u8],
    /// Where the text for the cells began.
    pub from: usize,
    pub reader: Reader,
    pub is_row: bool,
    /// Whether `9/8/72` is a date, although it is three frames too.
    pub takes_short_years: bool,
    /// Those of the last try.
    pub cells: Cells,
}

/// What the last try found.
pub(super) struct Findings<'a> {
    pub error: Error,
    pub entry: Entry<'a>,
}

impl Findings<'_> {
    /// `frame` counts from 0.
    pub fn refuse(&mut self, kind: ErrorKind, span: Range<usize>, frame: usize) -> Tried {
        self.error = Error::new(kind, span, frame);
        Err(Refused)
    }
}

impl Scan<'_> {
    /// Cuts the line from `from` up to `end`.
    pub fn cut(&mut self, from: usize, end: usize) {
        self.from = from;
        self.cells.cut(&self.line[..end], from);
    }

    /// The place of one cell.
    pub fn span(&self, index: usize) -> Range<usize> {
        let start = self.cells[index].start.into();
        start..Symbol::at(self.line, start).1
    }

    /// The place of the separators before one cell.
    pub fn gap_span(&self, index: usize) -> Range<usize> {
        let end = self.span(index).start;
        (if index == 0 { self.from } else { self.span(index - 1).end }).min(end)..end
    }

    /// Whether such a delimiter stands before the first cell, and is not just the end of a name.
    pub fn opens_with(&self, delimiter: Gap) -> bool {
        self.cells.opening().has(delimiter) && matches!(self.line[..self.from], [] | [.., b':'])
    }
}
