//! One row of a table, cut into cells, each of which knows where it was written.

use alloc::vec::Vec;
use core::ops::Range;

#[derive(Clone, Default)]
pub struct TableRow {
    /// The row as it stands in the file.
    pub written: Vec<u8>,
    /// The line on which it begins.
    pub line: u64,
    cells: Vec<TableCell>,
    /// The text of those cells that had escapes.
    unescaped: Vec<u8>,
}

#[derive(Clone)]
struct TableCell {
    /// Its place in `written`, with its quotes.
    span: Range<u32>,
    /// The place of its text, in `unescaped` if it had escapes, and else in `written`.
    text: Range<u32>,
    had_escapes: bool,
}

impl TableRow {
    /// Forgets the cells, and takes the text of another row.
    #[inline]
    pub fn restart(&mut self, written: &[u8], line: u64) {
        self.cells.clear();
        self.unescaped.clear();
        self.written.clear();
        self.written.extend_from_slice(written);
        self.line = line;
    }

    /// Adds a cell whose text is just what was written.
    #[inline]
    pub fn push_plain(&mut self, span: Range<usize>) {
        let span = narrow(span);
        self.cells.push(TableCell { text: span.clone(), span, had_escapes: false });
    }

    /// Adds a cell that begins with a quote, and means `text`.
    pub fn push_quoted(&mut self, span: Range<usize>, text: &[u8]) {
        let had_escapes = !self.written[span.start + 1..].starts_with(text);
        let start = if had_escapes { self.unescaped.len() } else { span.start + 1 };
        if had_escapes {
            self.unescaped.extend_from_slice(text);
        }
        let text = narrow(start..start + text.len());
        self.cells.push(TableCell { span: narrow(span), text, had_escapes });
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// A cell's text, without its quotes and the spaces around it. One that the row lacks is empty.
    #[inline]
    pub fn text(&self, column: usize) -> &[u8] {
        let Some(cell) = self.cells.get(column) else { return b"" };
        let source = if cell.had_escapes { &self.unescaped } else { &self.written };
        source[widen(&cell.text)].trim_ascii()
    }

    pub fn texts(&self) -> impl Iterator<Item = &[u8]> {
        (0..self.width()).map(|column| self.text(column))
    }

    /// As [`TableRow::text`], but what R, pandas and JSON write for a missing value is empty.
    #[inline]
    pub fn value(&self, column: usize) -> &[u8] {
        match self.text(column) {
            b"NA" | b"NaN" | b"nan" | b"null" | b"NULL" => b"",
            text => text,
        }
    }

    /// Where a cell was written. One that the row lacks is at its end.
    pub fn span(&self, column: usize) -> Range<usize> {
        let end = self.written.len();
        self.cells.get(column).map_or(end..end, |cell| widen(&cell.span))
    }

    /// Where a `part` of a cell's text was written. If the cell had escapes, it is all of the cell.
    pub fn span_within(&self, column: usize, part: Range<usize>) -> Range<usize> {
        let Some(cell) = self.cells.get(column).filter(|cell| !cell.had_escapes) else {
            return self.span(column);
        };
        let text = widen(&cell.text);
        let start = text.end - self.written[text].trim_ascii_start().len();
        start + part.start..start + part.end
    }

    /// The first column from `column` on whose cell is not empty.
    pub fn first_filled(&self, column: usize) -> Option<usize> {
        (column..self.width()).find(|&column| !self.text(column).is_empty())
    }
}

/// A window may hold half a million cells, so their places are kept small. No row is near 4 GiB.
fn narrow(span: Range<usize>) -> Range<u32> {
    span.start as u32..span.end as u32
}

fn widen(span: &Range<u32>) -> Range<usize> {
    span.start as usize..span.end as usize
}
