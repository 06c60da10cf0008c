//! A table's titles, and which rows can be titles at all.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use hashbrown::HashSet;

use super::csv::{RowLikeness, count};
use super::score_cell::{is_absence, is_likely_score};
use crate::cli::is_balls;
use crate::diagnostic::{Diagnostic, Result};
use crate::input::cells::TableRow;
use crate::input::date::Date;
use crate::input::options::InputOptions;
use crate::input::title::{Role, Title};
use crate::text::{self, printable};

/// A message shows no more of one title than this, and of a whole header.
const TITLE_WIDTH: usize = 40;
const HEADER_WIDTH: usize = 400;
/// A message names no more columns than this.
pub const MOST_NAMED: usize = 12;

#[derive(Clone)]
pub struct Header {
    /// Each title as it is written.
    pub names: Vec<Vec<u8>>,
    pub titles: Vec<Title>,
    /// The titles are the keys of a JSON object, where no cell is merged and none overflows.
    pub is_of_object: bool,
}

impl Header {
    pub fn new<'a>(names: impl Iterator<Item = &'a [u8]>) -> Header {
        let names: Vec<Vec<u8>> = names.map(Vec::from).collect();
        let titles = names.iter().map(|name| Title::new(name)).collect();
        Header { names, titles, is_of_object: false }
    }

    pub fn width(&self) -> usize {
        self.names.len()
    }

    /// A column past the end is blank.
    pub fn role(&self, column: usize) -> Role {
        self.titles.get(column).map_or(Role::Blank, |title| title.role)
    }

    /// pandas writes a title that comes again as `F1.1`, `F1.2` and so on. This undoes that.
    pub fn without_pandas_suffixes(&self) -> Header {
        let mut seen = HashSet::new();
        let mut header = self.clone();
        for (name, title) in self.names.iter().zip(&mut header.titles) {
            if let Some(dot) = memchr::memrchr(b'.', name)
                && text::number::<u8>(&name[dot + 1..]).is_some()
                && seen.contains(&name[..dot])
            {
                *title = Title::new(&name[..dot]);
            }
            seen.insert(name.as_slice());
        }
        header
    }

    /// The columns called `name`, or else those whose titles are like it.
    pub fn columns_named(&self, name: &[u8]) -> Vec<usize> {
        let (columns, title) = (0..self.width(), Title::new(name));
        let same: Vec<usize> = columns.clone().filter(|&it| self.names[it] == name).collect();
        if same.is_empty() {
            columns.filter(|&column| self.titles[column].is_like(&title)).collect()
        } else {
            same
        }
    }

    /// It fails if a title that `--column` gives is not here.
    pub fn require_given_columns(&self, options: &InputOptions) -> Result {
        let missing = options.columns.titles().find(|title| self.columns_named(title).is_empty());
        missing.map_or(Ok(()), |title| Err(self.no_such_column(title)))
    }

    pub fn no_such_column(&self, name: &[u8]) -> Diagnostic {
        let header = printable(self.names.join(&b','));
        no_such_column(name, text::head(&header, HEADER_WIDTH))
    }

    /// A column as a message names it. Under a merged cell, its title stands further left.
    pub fn quoted(&self, column: usize) -> String {
        let titled = (column.saturating_sub(2)..=column).rev();
        match titled.filter_map(|it| self.names.get(it)).find(|name| !name.is_empty()) {
            Some(name) => format!("`{}`", text::head(&printable(name), TITLE_WIDTH)),
            None => format!("{}", column + 1),
        }
    }

    /// The first few `columns` as a sentence lists them, if there are any.
    pub fn quoted_list(&self, columns: impl Iterator<Item = usize>) -> Option<String> {
        let name = |column: usize| match self.names.get(column) {
            Some(name) if !name.is_empty() => self.quoted(column),
            _ => format!("column {}", column + 1),
        };
        let mut names: Vec<String> = columns.take(MOST_NAMED + 1).map(name).collect();
        if let Some(extra) = names.get_mut(MOST_NAMED) {
            *extra = "more".into();
        }
        Some(text::listed(&names)).filter(|list| !list.is_empty())
    }

    /// The option that gives `column` this `role`, as it is typed in a shell.
    pub fn option_for(&self, role: &str, column: usize) -> String {
        // An escape such as `\x0a` would name no column, while spacing makes no difference.
        let title = printable(text::decode(&self.names[column]).replace(text::is_control, " "));
        let is_safe = |character: char| character.is_alphanumeric() || "_-.".contains(character);
        match title.chars().all(is_safe) {
            true => format!("--column {role}={title}"),
            false => format!("--column '{role}={}'", title.replace('\'', r"'\''")),
        }
    }

    pub fn row_likeness(&self) -> RowLikeness {
        use Role::*;
        let holds_balls = |title: &Title| {
            matches!(title.role, Number(_) | Frame(_) | Ball(_) | Box(..) | WholeGame)
        };
        let signs = if self.titles.iter().any(holds_balls) { 10 } else { 2 };
        RowLikeness { delimiters: self.width().saturating_sub(1).min(10), signs }
    }

    /// Whether `row` is this header again, as where files were joined.
    pub fn is_repeated_in(&self, row: &TableRow) -> bool {
        // The header may have gained a blank title over R's row names.
        let gained = self.width().saturating_sub(row.width());
        gained <= 1
            && self.names[..gained].iter().all(Vec::is_empty)
            && row.texts().eq(self.names[gained..].iter().map(Vec::as_slice))
    }

    /// Whether `row` is the 1, 2, 1, 2 below frames' titles in merged cells, and no bowler's game.
    pub fn is_continued_in(&self, row: &TableRow) -> bool {
        let is_ball = |cell: &[u8]| cell.len() < 16 && cell.iter().any(u8::is_ascii_digit);
        let balls = || (0..row.width()).filter(|&column| is_ball(row.text(column)));
        let number = |column| Title::new(row.text(column)).numbers[0];
        let is_in_order = balls().take(20).map(number).eq([1, 2].into_iter().cycle().take(20));
        let is_merged = |second: usize| {
            matches!(self.role(second - 1), Role::Number(_) | Role::Frame(_))
                && self.without_pandas_suffixes().is_merged_with_last(second)
        };
        let has_no_name = |column: usize| {
            self.role(column) != Role::Bowler
                || matches!(Title::new(row.text(column)).role, Role::Blank | Role::Bowler)
        };
        is_in_order && balls().nth(1).is_some_and(is_merged) && (0..row.width()).all(has_no_name)
    }

    fn is_merged_with_last(&self, column: usize) -> bool {
        self.role(column) == Role::Blank || self.role(column) == self.role(column - 1)
    }

    /// Takes from that row the titles that the row above it lacks.
    pub fn continue_in(&mut self, row: &TableRow) {
        for (column, name) in row.texts().enumerate() {
            if self.role(column) == Role::Blank && !name.iter().any(u8::is_ascii_digit) {
                self.names.resize(self.width().max(column + 1), Vec::new());
                self.titles.resize(self.width(), Title::new(b""));
                (self.names[column], self.titles[column]) = (name.into(), Title::new(name));
            }
        }
    }

    /// R writes no title over its column of row names, so that the header is one cell short.
    pub fn make_room_for_row_names(&mut self, rows: &[TableRow]) -> bool {
        let (width, mut seen) = (self.width(), HashSet::new());
        let has_row_name = |row: &TableRow| {
            let is_name =
                row.written.starts_with(b"\"") || text::number::<u64>(row.text(0)).is_some();
            row.width() == width + 1 && is_name
        };
        let has_row_names = rows.iter().all(|row| has_row_name(row) && seen.insert(row.text(0)))
            && rows.iter().any(|row| !row.text(width).is_empty())
            // The last frame's title may stand over merged cells.
            && !(width > 2 && self.is_merged_with_last(width - 2));
        if has_row_names {
            self.names.insert(0, Vec::new());
            self.titles.insert(0, Title::new(b""));
        }
        has_row_names
    }
}

pub fn no_such_column(name: &[u8], header: &str) -> Diagnostic {
    let message = format!("there is no column `{}`; the header is: {header}", printable(name));
    Diagnostic::failure("no_such_column", message)
}

/// Whether `row` holds no date, no game and no number, but for bare titles that count up.
pub fn may_be_titles(row: &TableRow) -> bool {
    let (mut last, mut numbers) = (None, 0);
    for cell in row.texts().filter(|cell| !cell.is_empty()) {
        let ([whole @ .., b'.', b'0'..=b'9'] | whole) = cell;
        let number = text::number::<u64>(whole);
        let signs = count(cell, b"0123456789Xx/-");
        let is_title = match (number, last) {
            (Some(0 | 1), _) => true,
            (Some(number), Some(last)) => number == last || number == last + 1,
            (Some(_), None) => false,
            (None, _) if signs >= 10 && 2 * signs > cell.len() => false,
            (None, _) => Date::parse(cell, None).is_none(),
        };
        if !is_title {
            return false;
        }
        numbers += usize::from(number > Some(1));
        last = number;
    }
    numbers > 0 || !row.texts().any(|cell| matches!(cell, b"0" | b"1"))
}

/// Whether a row among a table's rows is likely to head another table. `given` are the titles of
/// `--column`. The rows below it have the last word.
pub fn looks_like_header(row: &TableRow, given: &[&[u8]]) -> bool {
    let is_ball =
        |cell: &[u8]| cell.contains(&b'/') && is_balls(cell) || cell.eq_ignore_ascii_case(b"x");
    if !may_be_titles(row) || row.texts().any(|cell| is_absence(cell) || is_ball(cell)) {
        return false;
    }
    let header = Header::new(row.texts());
    let titles = || header.titles.iter().filter(|title| title.role != Role::Blank);
    let counts_up = |pair: &[Title]| {
        pair[0].pattern == pair[1].pattern
            && pair[0].pattern.len() > 1
            && (&*pair[0].numbers, &*pair[1].numbers) == (&[1], &[2])
    };
    titles().filter(|title| title.is_known()).count() >= 2
        || titles().count() >= 2 && titles().any(|title| title.role == Role::Bowler)
        || header.titles.windows(2).any(counts_up)
        || !given.is_empty() && given.iter().all(|name| !header.columns_named(name).is_empty())
}

/// Whether `row` is words only, as the header or the title of a file for which `--header` is given.
pub fn is_own_header(row: &TableRow) -> bool {
    let has_letter = |cell: &[u8]| !cell.iter().all(|byte| b"0123456789XxFf/-()S ".contains(byte));
    // `15O` is a mistyped score, and `Bo 140` a row that lacks its delimiter.
    let has_score = |cell: &[u8]| {
        let is_mistyped = cell.first().is_some_and(u8::is_ascii_digit)
            && count(cell, b"0123456789") + 1 == cell.len().max(3);
        is_mistyped || cell.split(u8::is_ascii_whitespace).any(is_likely_score)
    };
    let is_word = |cell: &[u8]| has_letter(cell) && !has_score(cell);
    let is_title = |cell: &[u8]| is_word(cell) || Title::new(cell).is_known() || cell.is_empty();
    let mut later = row.texts().skip(1).filter(|cell| !cell.is_empty()).peekable();
    let is_absent = later.peek().is_some() && later.all(is_absence);
    may_be_titles(row) && row.texts().any(is_word) && row.texts().all(is_title) && !is_absent
}
