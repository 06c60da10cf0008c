//! Makes rows of lines, as RFC 4180 says. `csv-core` reads each quoted cell. This adds each cell's
//! place, and a way to go on after a quote that is never closed.

use alloc::boxed::Box;
use alloc::vec::Vec;

use csv_core::{ReadFieldResult, ReaderBuilder, Terminator};

use super::unquoted::find_cell_ends;
use crate::input::cells::TableRow;
use crate::input::decode::without_mark;
use crate::input::lines::ROW_LIMIT;

/// The surest first, where a line has several.
const DELIMITERS: [u8; 3] = [b'\t', b';', b','];

/// The delimiter that `line` has most of.
pub fn commonest_delimiter(line: &[u8]) -> u8 {
    // What stands between quotes is a cell's text.
    let outside = || line.split(|&byte| byte == b'"').step_by(2);
    let times = |&delimiter: &u8| outside().map(|part| count(part, &[delimiter])).sum::<usize>();
    DELIMITERS.into_iter().rev().max_by_key(times).filter(|it| times(it) > 0).unwrap_or(b',')
}

/// The delimiter by which most of `lines` have so many `cells`. Here it may be a space.
pub fn delimiter_for(lines: &[&[u8]], cells: usize) -> u8 {
    let all = || DELIMITERS.into_iter().chain([b' ']);
    let of_line = |line: &&[u8]| {
        let enough = all().find(|&delimiter| count(line, &[delimiter]) + 1 >= cells);
        enough.unwrap_or_else(|| commonest_delimiter(line))
    };
    let votes: Vec<u8> = lines.iter().filter(|line| !line.is_empty()).map(of_line).collect();
    all().rev().max_by_key(|&delimiter| count(&votes, &[delimiter])).unwrap_or(b',')
}

/// How many bytes of `text` are among `wanted`.
pub fn count(text: &[u8], wanted: &[u8]) -> usize {
    text.iter().filter(|byte| wanted.contains(byte)).count()
}

/// What a line must have to look like a row of its table.
#[derive(Clone, Copy)]
pub struct RowLikeness {
    pub delimiters: usize,
    /// Digits, and the marks of balls.
    pub signs: usize,
}

/// What a line did to the row.
#[derive(PartialEq)]
pub enum Pushed {
    Whole,
    /// The line is blank or a comment, or a quoted cell goes on in the next.
    Nothing,
    TooLong,
}

pub struct RowCutter {
    pub row: TableRow,
    pub likeness: RowLikeness,
    /// A run of spaces counts as one.
    delimiter: u8,
    /// Where the quote of a cell that is still open stands.
    open_quote: Option<usize>,
    /// It takes long to make, and many tables have no quotes.
    unquoter: Option<Box<csv_core::Reader>>,
    /// These two are kept only to reuse their memory.
    unquoted: Vec<u8>,
    ends: Vec<usize>,
}

impl RowCutter {
    pub fn new(delimiter: u8) -> RowCutter {
        RowCutter {
            row: TableRow::default(),
            likeness: RowLikeness { delimiters: 2, signs: 10 },
            delimiter,
            open_quote: None,
            unquoter: None,
            unquoted: Vec::new(),
            ends: Vec::new(),
        }
    }

    pub fn delimiter(&self) -> u8 {
        self.delimiter
    }

    pub fn is_open(&self) -> bool {
        self.open_quote.is_some()
    }

    /// Adds a line to a row that is open, or else begins a new row.
    pub fn push(&mut self, line: &[u8], number: u64) -> Pushed {
        if let Some(quote) = self.open_quote {
            self.row.written.push(b'\n');
            self.row.written.extend_from_slice(line);
            if closing_quote(line).is_some() {
                self.cut_from(quote);
            }
        } else {
            // `#2` and `#N/A` are cells, so a comment needs its space.
            let text = match without_mark(line) {
                [b'#', b' ', ..] => b"",
                text => text,
            };
            self.row.restart(text, number);
            if line.len() > ROW_LIMIT {
                return Pushed::TooLong;
            }
            if !self.cut_plain(text) {
                self.cut_from(0);
            }
        }
        let is_filled = |row: &TableRow| {
            row.written.first().is_some_and(u8::is_ascii_alphanumeric)
                || row.first_filled(0).is_some()
        };
        let is_whole = !self.is_open() && is_filled(&self.row);
        if is_whole { Pushed::Whole } else { Pushed::Nothing }
    }

    /// Gives up an open quote, and says where it stands, if the `next` line shows that it was
    /// never meant to enclose that line. At the end of the file there is no next line.
    pub fn abandon_before(&mut self, next: Option<&[u8]>) -> Option<usize> {
        self.open_quote?;
        let is_stray = next.is_none_or(|line| {
            let (enclosed, rest) = line.split_at(closing_quote(line).unwrap_or(line.len()));
            let closes_mid_cell = matches!(rest, &[_, after, ..] if after != self.delimiter);
            let is_like_row = count(enclosed, &[self.delimiter]) >= self.likeness.delimiters
                && count(enclosed, b"0123456789Xx/-") >= self.likeness.signs;
            closes_mid_cell || is_like_row || self.row.written.len() + line.len() >= ROW_LIMIT
        });
        self.open_quote.take_if(|_| is_stray)
    }

    /// Cuts a row that has no quote, and says whether it was one. This saves a tenth of a table's
    /// time, against [`RowCutter::cut_from`].
    fn cut_plain(&mut self, text: &[u8]) -> bool {
        if self.delimiter == b' ' || !find_cell_ends(text, self.delimiter, &mut self.ends) {
            return false;
        }
        let mut start = 0;
        for &end in &self.ends {
            self.row.push_plain(start..end);
            start = end + 1;
        }
        true
    }

    fn cut_from(&mut self, mut start: usize) {
        self.open_quote = None;
        while start <= self.row.written.len() {
            let rest = &self.row.written[start..];
            let end = match rest.first() {
                Some(b' ') => start,
                Some(b'"') => {
                    let Some(end) = self.cut_quoted(start) else {
                        return self.open_quote = Some(start);
                    };
                    end
                }
                _ => {
                    let length = rest.iter().position(|&byte| byte == self.delimiter);
                    let end = start + length.unwrap_or(rest.len());
                    self.row.push_plain(start..end);
                    end
                }
            };
            start = end + 1;
        }
    }

    /// Adds the quoted cell at `start`, and gives its end, unless it is still open.
    fn cut_quoted(&mut self, start: usize) -> Option<usize> {
        let unquoter = self.unquoter.get_or_insert_with(|| {
            // No line holds a CR, so this ends no cell.
            let never = Terminator::Any(b'\r');
            Box::new(ReaderBuilder::new().delimiter(self.delimiter).terminator(never).build())
        });
        let rest = &self.row.written[start..];
        self.unquoted.resize(self.unquoted.len().max(rest.len() + 1), 0);
        unquoter.reset();
        let (result, taken, length) = unquoter.read_field(rest, &mut self.unquoted);
        let end = if matches!(result, ReadFieldResult::Field { .. }) {
            start + taken - 1
        } else {
            // A delimiter ends the last cell of the line, if its quote was closed.
            let (result, ..) = unquoter.read_field(&[self.delimiter], &mut [0; 2]);
            matches!(result, ReadFieldResult::Field { .. }).then_some(start + taken)?
        };
        self.row.push_quoted(start..end, &self.unquoted[..length]);
        Some(end)
    }
}

/// The first row of `lines`, cut by its own delimiter, and the number of lines that it takes.
/// There is none if no row begins there.
pub fn first_row(lines: &[&[u8]]) -> Option<(RowCutter, usize)> {
    let mut cutter = RowCutter::new(commonest_delimiter(lines.first()?));
    for (index, line) in lines.iter().enumerate() {
        if cutter.abandon_before(Some(line)).is_some() {
            break;
        }
        match cutter.push(line, 0) {
            Pushed::Whole => return Some((cutter, index + 1)),
            Pushed::Nothing if cutter.is_open() => {}
            _ => break,
        }
    }
    None
}

/// The place of the first quote that is not doubled.
fn closing_quote(line: &[u8]) -> Option<usize> {
    let mut quotes = memchr::memchr_iter(b'"', line).peekable();
    while let Some(at) = quotes.next() {
        if quotes.next_if_eq(&(at + 1)).is_none() {
            return Some(at);
        }
    }
    None
}
