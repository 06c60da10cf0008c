//! One row of a table, cut into cells as RFC 4180 says. It may run over several lines.
//!
//! With `csv-core`, splitting took 2,800 bytes of code, and 3,500 instructions for a row of 30
//! cells. Here it takes 700 and 1,300.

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
    /// The same, but that each quoted cell has lost its quotes, and is padded with spaces.
    text: Vec<u8>,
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
            self.append(b"\n");
        } else {
            self.written.clear();
            self.text.clear();
            self.len = 0;
            line = without_mark(line);
        }
        let at = self.written.len();
        self.append(line);
        while self.starts.len() < self.written.len() + 2 {
            self.starts.push(0);
        }
        self.split(at);
    }

    fn append(&mut self, bytes: &[u8]) {
        self.written.extend_from_slice(bytes);
        self.text.extend_from_slice(bytes);
    }

    fn split(&mut self, mut at: usize) {
        let (written, starts, delimiter) = (&*self.written, &mut *self.starts, self.delimiter);
        let (mut len, mut is_open) = (self.len, self.is_open);
        while at <= written.len() {
            if !is_open {
                while at < written.len() && written[at] == b' ' {
                    at += 1;
                }
                is_open = at < written.len() && written[at] == b'"';
                at += usize::from(is_open);
            }
            if is_open {
                at = closing_quote(written, at);
                is_open = at == written.len();
                if is_open {
                    break;
                }
                unquote(&mut self.text[starts[len]..=at]);
            }
            while at < written.len() && written[at] != delimiter {
                at += 1;
            }
            (len, at) = (len + 1, at + 1);
            starts[len] = at;
        }
        (self.len, self.is_open) = (len, is_open);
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
        self.text[self.span(column)].trim_ascii()
    }

    /// Puts the text of `columns` in `cells`, spaces and all.
    pub fn gather<'a>(&'a self, columns: &[u16], cells: &mut [&'a [u8]]) {
        let (text, starts) = (&*self.text, &self.starts[..=self.len]);
        for (index, &column) in columns.iter().enumerate() {
            let column = usize::from(column);
            if column + 1 < starts.len() {
                cells[index] = &text[starts[column]..starts[column + 1] - 1];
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

/// The place of the first quote from `at` on that is not doubled, or else the end.
pub fn closing_quote(text: &[u8], mut at: usize) -> usize {
    loop {
        match text[at..] {
            [b'"', b'"', ..] => at += 2,
            [b'"', ..] | [] => return at,
            _ => at += 1,
        }
    }
}

/// `cell` runs from before its opening quote to its closing one.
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
