//! One row of a table, cut into cells as RFC 4180 says. It may run over several lines.
//!
//! With `csv-core`, splitting took 2,800 bytes of code, and 3,500 instructions for a row of 30
//! cells. Here it takes 850 and 900.

use alloc::vec::Vec;
use core::ops::Range;

/// No row has this column, so its cells are all empty.
pub const NO_COLUMN: usize = u16::MAX as usize;

/// By how sure each is to be the delimiter, where a line has several.
const DELIMITERS: &[u8] = b"\t;, ";

#[derive(Default)]
pub struct Record {
    /// A run of spaces counts as one.
    pub delimiter: u8,
    /// A quoted cell goes on in the next line.
    pub is_open: bool,
    /// The number of cells, without one that is open.
    pub len: usize,
    pub written: Vec<u8>,
    /// Where the row has quotes: the same without them, and each cell padded with spaces.
    unquoted: Vec<u8>,
    has_quotes: bool,
    /// Where each cell starts, and where one more would.
    starts: Vec<usize>,
}

impl Record {
    /// Takes the surest delimiter that gives `line` so many `cells`, or else its most frequent.
    pub fn choose_delimiter(&mut self, line: &[u8], cells: usize) {
        let mut most = 0;
        self.delimiter = b',';
        for &delimiter in DELIMITERS {
            let count = count(line, &[delimiter]);
            if count + 1 >= cells || count > most && delimiter != b' ' {
                (self.delimiter, most) = (delimiter, count);
            }
            if count + 1 >= cells {
                break;
            }
        }
    }

    /// Adds a line to a row that is open, or else begins a new row.
    pub fn push(&mut self, mut line: &[u8]) {
        if self.is_open {
            self.written.extend_from_slice(b"\n");
        } else {
            self.written.clear();
            (self.len, self.has_quotes, line) = (0, false, without_mark(line));
        }
        let at = self.written.len();
        self.written.extend_from_slice(line);
        if self.delimiter == b' ' {
            squeeze_spaces(&mut self.written, at);
        }
        while self.starts.len() < self.written.len() + 2 {
            self.starts.push(0);
        }
        self.split(at);
        if self.has_quotes && !self.is_open {
            self.unquote();
        }
    }

    /// Ends a row whose quote was never closed, and forgets its cells.
    pub fn abandon(&mut self) {
        if core::mem::take(&mut self.is_open) {
            (self.len, self.has_quotes) = (0, false);
        }
    }

    fn split(&mut self, mut at: usize) {
        let (text, starts, delimiter) = (&*self.written, &mut *self.starts, self.delimiter);
        let mut len = self.len;
        loop {
            if self.is_open {
                self.has_quotes = true;
                at = closing_quote(text, at) + 1;
                self.is_open = at > text.len();
            }
            (at, len) = split_to_quote(text, at, delimiter, starts, len);
            if at >= text.len() {
                break;
            }
            // A quote opens a cell only at its start, or after one space.
            self.is_open = at == starts[len] || at == starts[len] + 1 && text[at - 1] == b' ';
            at += 1;
        }
        starts[len + 1] = text.len() + 1;
        self.len = len + usize::from(!self.is_open);
    }

    fn unquote(&mut self) {
        self.unquoted.clear();
        self.unquoted.extend_from_slice(&self.written);
        for column in 0..self.len {
            let span = self.span(column);
            if let [b'"', ..] | [b' ', b'"', ..] = self.written[span.clone()] {
                unquote(&mut self.unquoted[span]);
            }
        }
    }

    fn text(&self) -> &[u8] {
        if self.has_quotes { &self.unquoted } else { &self.written }
    }

    /// Where a cell was written. One that the row lacks is at its end.
    pub fn span(&self, column: usize) -> Range<usize> {
        if column < self.len {
            self.starts[column]..self.starts[column + 1] - 1
        } else {
            self.written.len()..self.written.len()
        }
    }

    /// A cell's text, without its quotes and the spaces around it.
    pub fn cell(&self, column: usize) -> &[u8] {
        self.text().get(self.span(column)).unwrap_or_default().trim_ascii()
    }

    /// Puts the text of `columns` in `cells`, spaces and all.
    pub fn gather<'a>(&'a self, columns: &[u16], cells: &mut [&'a [u8]]) {
        let (text, starts) = (self.text(), &self.starts[..self.len + 1]);
        for (cell, &column) in cells.iter_mut().zip(columns) {
            let column = usize::from(column);
            if column + 1 < starts.len() {
                *cell = &text[starts[column]..starts[column + 1] - 1];
            }
        }
    }

    /// The first column from `column` on whose cell is not empty.
    pub fn first_filled(&self, mut column: usize) -> Option<usize> {
        while column < self.len {
            if !self.cell(column).is_empty() {
                return Some(column);
            }
            column += 1;
        }
        None
    }

    /// How many cells are filled, or 0 if one of them begins with a digit.
    pub fn words(&self) -> usize {
        let mut words = 0;
        for column in 0..self.len {
            match self.cell(column) {
                [b'0'..=b'9', ..] => return 0,
                [] => {}
                _ => words += 1,
            }
        }
        words
    }

    /// Where the cell that is open starts.
    pub fn open_start(&self) -> usize {
        self.starts[self.len]
    }
}

/// Adds to the `len` cells those that end before the next quote. Gives its place and their number.
fn split_to_quote(
    text: &[u8],
    mut at: usize,
    delimiter: u8,
    starts: &mut [usize],
    mut len: usize,
) -> (usize, usize) {
    while let Some(&byte) = text.get(at) {
        if byte == b'"' {
            break;
        }
        at += 1;
        if byte == delimiter {
            len += 1;
            starts[len] = at;
        }
    }
    (at, len)
}

/// The place of the first quote from `at` on that is not doubled, or else the end.
pub fn closing_quote(text: &[u8], mut at: usize) -> usize {
    while at < text.len() {
        if text[at] == b'"' {
            if text.get(at + 1) != Some(&b'"') {
                break;
            }
            at += 1;
        }
        at += 1;
    }
    at
}

/// From `at` on, drops each space that opens the text or follows another.
fn squeeze_spaces(text: &mut Vec<u8>, at: usize) {
    let (bytes, mut length, mut last) = (&mut **text, at, b' ');
    for at in at..bytes.len() {
        let byte = bytes[at];
        bytes[length] = byte;
        length += usize::from(byte != b' ' || last != b' ');
        last = byte;
    }
    text.truncate(length);
}

fn unquote(cell: &mut [u8]) {
    let (mut length, mut quotes) = (0, 0);
    for at in 0..cell.len() {
        let byte = core::mem::replace(&mut cell[at], b' ');
        quotes += usize::from(byte == b'"');
        // The second of each pair stays: the third quote, the fifth, and so on.
        if byte != b'"' || quotes > 1 && quotes % 2 == 1 {
            cell[length] = byte;
            length += 1;
        }
    }
}

/// How many bytes of `text` are among `wanted`.
pub fn count(text: &[u8], wanted: &[u8]) -> usize {
    let mut count = 0;
    for byte in text {
        for other in wanted {
            count += usize::from(byte == other);
        }
    }
    count
}

/// Without a byte-order mark.
pub fn without_mark(mut line: &[u8]) -> &[u8] {
    while let [0xef, 0xbb, 0xbf, rest @ ..] = line {
        line = rest;
    }
    line
}
