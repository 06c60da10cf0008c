//! One row of a table, cut into cells by `csv-core`. It may run over several lines.

use alloc::vec::Vec;
use core::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder, Terminator};

use super::header::{Balls, Header};

/// By how sure it is to be the delimiter where a line has several.
const DELIMITERS: [u8; 3] = [b'\t', b';', b','];

/// Where a cell ends in the row as it was written, and in the text without quotes.
#[derive(Clone, Copy)]
struct End {
    written: u32,
    text: u32,
}

pub struct Record {
    csv: csv_core::Reader,
    pub delimiter: u8,
    /// With a line end after each line.
    written: Vec<u8>,
    text: Vec<u8>,
    text_length: usize,
    ends: Vec<End>,
    /// A quoted cell goes on in the next line.
    pub is_open: bool,
}

impl Record {
    pub fn new(delimiter: u8) -> Record {
        let csv =
            ReaderBuilder::new().delimiter(delimiter).terminator(Terminator::Any(b'\n')).build();
        Record {
            csv,
            delimiter,
            written: Vec::new(),
            text: Vec::new(),
            text_length: 0,
            ends: Vec::new(),
            is_open: false,
        }
    }

    pub fn of_line(line: &[u8], delimiter: u8) -> Record {
        let mut record = Record::new(delimiter);
        record.push(line);
        record
    }

    /// `line` as a header, by the delimiter that makes the most of it.
    pub fn split_header(line: &[u8]) -> Option<(Record, Header)> {
        // `#` alone is a column of numbers, and with more it opens a comment.
        if matches!(without_mark(line).trim_ascii_start(), [b'#', next, ..] if !DELIMITERS.contains(next))
        {
            return None;
        }
        let mut best: Option<(Record, Header)> = None;
        for delimiter in DELIMITERS
            .into_iter()
            .filter(|&delimiter| delimiter == b',' || line.contains(&delimiter))
        {
            let record = Record::of_line(line, delimiter);
            let header = Header::of(&record);
            let merit =
                |record: &Record, header: &Header| (header.balls != Balls::None, record.len());
            if !record.is_open
                && best
                    .as_ref()
                    .is_none_or(|(known, its)| merit(&record, &header) > merit(known, its))
            {
                best = Some((record, header));
            }
        }
        best
    }

    /// The delimiter of a `line` that should have so many `columns`, where no header shows it.
    pub fn likely_delimiter(line: &[u8], columns: usize) -> u8 {
        let count = |delimiter: u8| line.iter().filter(|&&byte| byte == delimiter).count();
        let fitting =
            DELIMITERS.into_iter().chain([b' ']).find(|&delimiter| count(delimiter) + 1 >= columns);
        fitting
            .or_else(|| DELIMITERS.into_iter().find(|&delimiter| count(delimiter) > 0))
            .unwrap_or(b',')
    }

    /// Adds a line to a row that is open, or else begins a new row.
    pub fn push(&mut self, mut line: &[u8]) {
        if !self.is_open {
            self.clear();
            line = without_mark(line);
        }
        let mut at = self.written.len();
        if self.delimiter == b' ' {
            // A run of spaces is one delimiter.
            for word in line.split(|&byte| byte == b' ').filter(|word| !word.is_empty()) {
                self.written.extend_from_slice(word);
                self.written.push(b' ');
            }
        } else {
            self.written.extend_from_slice(line);
        }
        self.written.push(b'\n');
        self.text.resize(self.text.len().max(self.written.len()), 0);
        self.is_open = at > 0 || self.written.len() > 1;
        while at < self.written.len() {
            let (result, read, copied) =
                self.csv.read_field(&self.written[at..], &mut self.text[self.text_length..]);
            (at, self.text_length) = (at + read, self.text_length + copied);
            let ReadFieldResult::Field { record_end } = result else { break };
            self.ends.push(End { written: at as u32 - 1, text: self.text_length as u32 });
            self.is_open = !record_end;
        }
    }

    pub fn clear(&mut self) {
        if core::mem::take(&mut self.is_open) {
            self.csv.reset();
        }
        self.written.clear();
        self.ends.clear();
        self.text_length = 0;
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// The row as it was written.
    pub fn written(&self) -> &[u8] {
        &self.written[..self.written.len().saturating_sub(1)]
    }

    /// Where a cell was written. One that the row lacks is at its end.
    pub fn span(&self, column: usize) -> Range<usize> {
        let end = self.written().len();
        let start = column.checked_sub(1).map_or(0, |before| {
            self.ends.get(before).map_or(end, |before| before.written as usize + 1)
        });
        start.min(end)..self.ends.get(column).map_or(end, |own| own.written as usize)
    }

    /// A cell's text, without its quotes and the spaces around it.
    pub fn cell(&self, column: usize) -> &[u8] {
        let Some(end) = self.ends.get(column) else { return b"" };
        let start = column.checked_sub(1).map_or(0, |before| self.ends[before].text);
        self.text[start as usize..end.text as usize].trim_ascii()
    }

    /// Whether it has two cells or more that begin with a letter, and none with a digit.
    pub fn is_titles(&self) -> bool {
        let mut initials = (0..self.len()).filter_map(|column| self.cell(column).first());
        initials.clone().count() > 1 && !initials.any(u8::is_ascii_digit)
    }

    /// Whether `line`, which follows an open quote, shows that the quote was never meant to
    /// enclose it: it closes the quote in the middle of a cell, or `is_row` says so of all that
    /// would be enclosed.
    pub fn would_swallow(&self, line: &[u8], is_row: impl Fn(&[u8]) -> bool) -> bool {
        let mut at = 0;
        while let Some(quote) = line[at..].iter().position(|&byte| byte == b'"') {
            at += quote + 1;
            match line.get(at) {
                Some(b'"') => at += 1,
                next => {
                    return next.is_some_and(|&next| next != self.delimiter) || is_row(&line[..at]);
                }
            }
        }
        is_row(line)
    }
}

/// Without a byte-order mark.
fn without_mark(mut line: &[u8]) -> &[u8] {
    while let [0xef, 0xbb, 0xbf, rest @ ..] = line {
        line = rest;
    }
    line
}
