//! One line or row while it is being read.

use core::ops::Range;

use super::causes::ErrorKind;
use super::cells::Cells;
use super::error::Fault;
use super::symbols::Symbol;
use super::text::Text;
use super::{Entry, Reader};

/// A try at reading has failed, and the [`Scan`] has its fault.
pub(super) struct Refused;

pub(super) type Tried = Result<(), Refused>;

/// A line may be tried in several ways. From `from` on, the fields tell of the last try.
#[repr(C)] // the large fields last keep the offsets of the rest short, which saves 270 bytes
pub(super) struct Scan<'a> {
    /// Empty for a table's row.
    pub line: Text<'a>,
    pub reader: Reader,
    /// Whether `9/8/72` is a date, although it is three frames too.
    pub takes_short_years: bool,
    /// Where the text for the cells began.
    pub from: usize,
    pub fault: Fault,
    pub entry: Entry<'a>,
    pub cells: Cells,
}

impl Scan<'_> {
    /// Blames these bytes, or in a row these cells.
    pub fn refuse(&mut self, kind: ErrorKind, span: Range<usize>) -> Tried {
        self.fault.set(kind, span, 0);
        Err(Refused)
    }

    pub fn refuse_line(&mut self, kind: ErrorKind) -> Tried {
        self.refuse(kind, 0..self.line.len())
    }

    /// Cuts the line into cells from `from` up to `end`, and tells whether there are any.
    pub fn cut(&mut self, from: usize, end: usize) -> bool {
        self.from = from;
        self.cells.cut(&self.line.part(0, end), from);
        self.cells.len() > 0
    }

    /// The place of one cell.
    pub fn span(&self, index: usize) -> Range<usize> {
        let start = self.cells.at(index).start.into();
        start..Symbol::at(&self.line, start).1
    }

    /// The place of the separators before one cell.
    pub fn gap_span(&self, index: usize) -> Range<usize> {
        let end = self.span(index).start;
        (if index == 0 { self.from } else { self.span(index - 1).end }).min(end)..end
    }
}
