//! One row of a table, cut into cells as RFC 4180 says. It may run over several lines.
//!
//! `csv-core` would take 2,800 bytes of code, and 3,500 instructions for a row of 30 cells.

use alloc::vec::Vec;
use core::ops::Range;

/// No row has this column, so its cells are all empty.
pub const NO_COLUMN: usize = usize::MAX;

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
    /// The same without its quotes. Spaces keep each cell in its place.
    unquoted: Vec<u8>,
    /// Where the next byte of a quoted cell goes in that.
    filled: usize,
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
            if count + 1 >= cells {
                self.delimiter = delimiter;
                return;
            }
            if count > most && delimiter != b' ' {
                (self.delimiter, most) = (delimiter, count);
            }
        }
    }

    /// Adds a line to a row that is open, or else begins a new row.
    pub fn push(&mut self, mut line: &[u8]) {
        let mut start = self.written.len();
        if self.is_open {
            self.append(b"\n");
        } else {
            self.written.clear();
            self.unquoted.clear();
            (start, self.len, line) = (0, 0, without_mark(line));
        }
        self.append(line);
        self.split(start);
    }

    fn append(&mut self, text: &[u8]) {
        self.written.extend_from_slice(text);
        self.unquoted.extend_from_slice(text);
        while self.starts.len() < self.written.len() + 2 {
            self.starts.push(0);
        }
    }

    /// Ends a row whose quote was never closed, and forgets its cells.
    pub fn abandon(&mut self) {
        if core::mem::take(&mut self.is_open) {
            self.len = 0;
        }
    }

    fn split(&mut self, mut at: usize) {
        let (text, starts) = (&mut *self.unquoted, &mut *self.starts);
        while at <= text.len() {
            if !self.is_open {
                while text.get(at) == Some(&b' ') {
                    at += 1;
                }
                if take_quote(text, &mut at) {
                    (self.is_open, self.filled) = (true, at);
                }
            }
            while self.is_open {
                let Some(byte) = text.get_mut(at) else { return };
                let byte = core::mem::replace(byte, b' ');
                at += 1;
                self.is_open = byte != b'"' || take_quote(text, &mut at);
                if self.is_open {
                    text[self.filled] = byte;
                    self.filled += 1;
                }
            }
            while at < text.len() && text[at] != self.delimiter {
                at += 1;
            }
            at += 1;
            self.len += 1;
            starts[self.len] = at;
        }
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
        self.unquoted.get(self.span(column)).unwrap_or_default().trim_ascii()
    }

    /// Puts the text of `columns` in `cells`, spaces and all.
    pub fn gather<'a>(&'a self, columns: &[u16], cells: &mut [&'a [u8]]) {
        let (text, starts) = (&*self.unquoted, &self.starts[..self.len + 1]);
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

/// If a quote is `at` that place, blanks it and moves past it.
fn take_quote(text: &mut [u8], at: &mut usize) -> bool {
    let Some(quote @ b'"') = text.get_mut(*at) else { return false };
    *quote = b' ';
    *at += 1;
    true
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
