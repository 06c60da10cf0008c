//! A header with the rows just below it, and what those show of each column.

use alloc::vec::Vec;
use core::ops::Range;

use hashbrown::HashSet;

use super::header::Header;
use super::score_cell::{BEST_SCORE, MOST_OF_OTHER_FIGURES, ScoreCell};
use super::summary::SummaryLabel;
use crate::input::cells::TableRow;
use crate::input::date::Date;
use crate::input::title::{Role, Title};

#[derive(Clone)]
pub struct Sample<'a> {
    pub header: &'a Header,
    /// Without those that are labelled as summaries.
    pub rows: &'a [&'a TableRow],
    /// All of them, or where tables stand side by side, those of one.
    pub columns: Range<usize>,
}

/// A summary's figures would make its columns look less like scores.
pub fn without_summaries(rows: &[TableRow]) -> Vec<&TableRow> {
    let is_summary = |cell| SummaryLabel::of(cell) == Some(SummaryLabel::Sure);
    let others: Vec<&TableRow> = rows.iter().filter(|row| !row.texts().any(is_summary)).collect();
    if others.is_empty() { rows.iter().collect() } else { others }
}

impl<'a> Sample<'a> {
    pub fn new(header: &'a Header, rows: &'a [&'a TableRow]) -> Sample<'a> {
        Sample { header, rows, columns: 0..header.width() }
    }

    pub fn columns_but(&self, used: impl Iterator<Item = usize>) -> Vec<usize> {
        let used: HashSet<usize> = used.collect();
        self.columns.clone().filter(|column| !used.contains(column)).collect()
    }

    pub fn title(&self, column: usize) -> &'a Title {
        &self.header.titles[column]
    }

    /// The columns that have this role, with the surest title first.
    pub fn with_role(&self, role: Role) -> Vec<usize> {
        let mut columns: Vec<usize> =
            self.columns.clone().filter(|&column| self.header.role(column) == role).collect();
        columns.sort_by_key(|&column| self.title(column).rank);
        columns
    }

    /// The cells of a column that are not empty.
    pub fn filled(&self, column: usize) -> impl Iterator<Item = &'a [u8]> + Clone + use<'a> {
        self.rows.iter().map(move |row| row.value(column)).filter(|cell| !cell.is_empty())
    }

    /// Whether more than half of its filled cells pass the test.
    pub fn is_mostly(&self, column: usize, test: impl Fn(&[u8]) -> bool) -> bool {
        2 * self.filled(column).filter(|cell| test(cell)).count() > self.filled(column).count()
    }

    pub fn holds_dates(&self, column: usize) -> bool {
        self.is_mostly(column, |cell| Date::parse(cell, None).is_some())
    }

    pub fn holds_text(&self, column: usize) -> bool {
        let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
        let is_truth =
            |cell: &[u8]| [&b"true"[..], b"false"].iter().any(|it| cell.eq_ignore_ascii_case(it));
        self.is_mostly(column, |cell| cell.iter().any(is_letter) && !is_truth(cell))
            && !self.holds_dates(column)
    }

    /// Whether nearly all the filled cells of these columns are whole numbers up to 300, with a
    /// median above 30. Games that were not bowled count for neither side.
    pub fn look_like_scores(&self, columns: &[usize]) -> bool {
        let (mut high, mut low, mut others) = (0, 0, 0);
        for cell in columns.iter().flat_map(|&column| self.filled(column)) {
            match ScoreCell::new(cell) {
                ScoreCell::Empty | ScoreCell::Number(0) | ScoreCell::NotBowled(_) => {}
                ScoreCell::Number(..=MOST_OF_OTHER_FIGURES) => low += 1,
                ScoreCell::Number(..=BEST_SCORE) => high += 1,
                _ => others += 1,
            }
        }
        // A small table may have one slip.
        high > low && others < high && (others <= 1 || 4 * others <= high + low)
    }

    /// Whether `total` is the sum of the `parts` in at least half of the rows that have it.
    pub fn is_sum(&self, total: usize, parts: &[usize]) -> bool {
        let (mut right, mut all) = (0, 0);
        for row in self.rows {
            if let ScoreCell::Number(total @ 1..) = ScoreCell::new(row.value(total)) {
                let parts = parts.iter().map(|&column| ScoreCell::new(row.value(column)));
                right += usize::from(sums(parts).is_some_and(|it| it.contains(&total.into())));
                all += 1;
            }
        }
        right > 0 && 2 * right >= all
    }
}

/// What some cells add up to, with the pins of games that were not bowled and without, since
/// leagues differ. There is no sum if a cell cannot be read.
pub fn sums(cells: impl Iterator<Item = ScoreCell>) -> Option<[u32; 2]> {
    let (mut bowled, mut given) = (0, 0);
    for cell in cells {
        match cell {
            ScoreCell::Empty => {}
            ScoreCell::Number(score) => bowled += u32::from(score),
            ScoreCell::NotBowled(pins) => given += u32::from(pins),
            ScoreCell::Other => return None,
        }
    }
    Some([bowled + given, bowled])
}
