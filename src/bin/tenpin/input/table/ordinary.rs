//! The short way through a sheet of scores, for a row that has a name, its scores, no quotes and
//! nothing to remark on. Nearly all rows are such, and this way takes half the time. Like a
//! kernel, it may decline any line, which `rows` then reads. What it calls for each row is marked
//! `#[inline(always)]`, which saves an eighth of the time.

use alloc::vec::Vec;

use super::layout::TableLayout;
use super::score_cell::{BEST_SCORE, SURE_SCORE, is_absentee, whole_number};
use super::summary::SummaryLabel;
use super::unquoted::find_cell_ends;
use crate::input::lines::ROW_LIMIT;
use crate::input::row::Bowled;

pub struct OrdinaryReader {
    delimiter: u8,
    /// The most cells of a row.
    width: usize,
    name: usize,
    scores: Vec<usize>,
    series_total: Option<usize>,
    counting_columns: Vec<usize>,
    /// These two are kept only to reuse their memory.
    ends: Vec<usize>,
    games: Vec<Bowled>,
}

pub struct OrdinaryRow<'a> {
    pub name: &'a [u8],
    pub games: &'a [Bowled],
    pub sum: u64,
    pub cells: UnquotedCells<'a>,
}

#[derive(Clone, Copy)]
pub struct UnquotedCells<'a> {
    line: &'a [u8],
    ends: &'a [usize],
}

impl OrdinaryReader {
    /// There is none for a layout that needs more than one column of names and some of scores.
    pub fn new(layout: &TableLayout, delimiter: u8) -> Option<OrdinaryReader> {
        let [block] = &*layout.blocks else { return None };
        let [name] = *block.name else { return None };
        if layout.has_balls() || layout.date.is_some() || delimiter == b' ' {
            return None;
        }
        Some(OrdinaryReader {
            delimiter,
            width: layout.width,
            name,
            scores: block.games.iter().map(|game| game.score).collect::<Option<_>>()?,
            series_total: block.series_total,
            counting_columns: layout.counting_columns.clone(),
            ends: Vec::new(),
            games: Vec::new(),
        })
    }

    #[inline]
    pub fn read<'a>(&'a mut self, line: &'a [u8]) -> Option<OrdinaryRow<'a>> {
        let may_be_comment_or_marked = matches!(line, [b'#', ..] | [0xef, 0xbb, 0xbf, ..]);
        if may_be_comment_or_marked
            || line.len() > ROW_LIMIT
            || !find_cell_ends(line, self.delimiter, &mut self.ends)
            || self.ends.len() > self.width
        {
            return None;
        }
        let cells = UnquotedCells { line, ends: &self.ends };
        let mut sum = 0;
        self.games.clear();
        for &column in &self.scores {
            let score @ SURE_SCORE..=BEST_SCORE = whole_number(cells.text(column))? else {
                return None;
            };
            self.games.push(Bowled::Score(score));
            sum += u64::from(score);
        }
        if let Some(column) = self.series_total
            && u64::from(whole_number(cells.text(column))?) != sum
        {
            return None;
        }
        for &column in &self.counting_columns {
            if SummaryLabel::among_figures(cells.text(column)).is_some() {
                return None;
            }
        }
        let name = cells.text(self.name);
        let is_bowler = !matches!(name, [] | [.., b':'] | b"null")
            && !is_absentee(name)
            && SummaryLabel::of(name).is_none();
        is_bowler.then_some(OrdinaryRow { name, games: &self.games, sum, cells })
    }
}

impl<'a> UnquotedCells<'a> {
    /// A cell's text, without the spaces around it. One that the row lacks is empty.
    #[inline(always)]
    pub fn text(self, column: usize) -> &'a [u8] {
        let Some(&end) = self.ends.get(column) else { return b"" };
        let start = column.checked_sub(1).map_or(0, |before| self.ends[before] + 1);
        self.line[start..end].trim_ascii()
    }
}
