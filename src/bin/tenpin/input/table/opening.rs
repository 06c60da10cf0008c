//! Tries a row as a header, on the rows of the window below it.

use alloc::vec::Vec;

use super::choose;
use super::csv::{self, Pushed, RowCutter};
use super::header::{self, Header};
use super::layout::TableLayout;
use super::readability::Readability;
use crate::diagnostic::{Diagnostic, Result};
use crate::input::cells::TableRow;
use crate::input::options::Criteria;

/// A header, and the rows that it heads as far as the window reaches.
pub struct Opening {
    pub header: Header,
    pub rows: Vec<TableRow>,
    pub delimiter: u8,
    /// The lines of the window that belong to the header.
    pub header_lines: usize,
    /// Whether a later row looks like another header, and so ends the rows.
    pub is_cut_short: bool,
    has_row_names: bool,
}

impl Opening {
    /// The `row` cut by its own delimiter, if it is likely to head another table.
    pub fn cut_as_header(row: &TableRow, given: &[&[u8]]) -> Option<RowCutter> {
        let (own, _) = csv::first_row(&[&row.written])?;
        header::looks_like_header(&own.row, given).then_some(own)
    }

    /// `below` are the lines after the header's own row.
    pub fn new(mut header: Header, delimiter: u8, below: &[&[u8]], criteria: Criteria) -> Opening {
        let given: Vec<&[u8]> = criteria.options.columns.titles().collect();
        let mut cutter = RowCutter::new(delimiter);
        cutter.likeness = header.row_likeness();
        let (mut rows, mut header_lines, mut is_cut_short) = (Vec::new(), 0, false);
        for (index, line) in below.iter().enumerate() {
            cutter.abandon_before(Some(line));
            let (Pushed::Whole, row) = (cutter.push(line, 0), &cutter.row) else { continue };
            if rows.is_empty() && header_lines == 0 && header.is_continued_in(row) {
                header.continue_in(row);
                header_lines = index + 1;
            } else if header.is_repeated_in(row) || is_plain_line(row, &header) {
                continue;
            } else if criteria.options.header.is_none()
                && Opening::cut_as_header(row, &given).is_some()
            {
                is_cut_short = true;
                break;
            } else {
                rows.push(row.clone());
            }
        }
        let has_row_names =
            criteria.options.header.is_none() && header.make_room_for_row_names(&rows);
        Opening { header, rows, delimiter, header_lines, is_cut_short, has_row_names }
    }

    /// The table's layout, if the header gives games that the rows fit.
    pub fn layout(&self, criteria: Criteria) -> Result<Option<TableLayout>> {
        let mut layout = choose::layout(&self.header, &self.rows, criteria)?;
        if let Some(layout) = layout.as_mut().filter(|_| self.has_row_names) {
            let message =
                "the header is one cell short, so the first column is taken for row names";
            layout.remarks.push(Diagnostic::note("row_names", message));
        }
        Ok(layout)
    }

    pub fn readability(&self, criteria: Criteria) -> Result<Readability> {
        Ok(Readability::new(self.layout(criteria)?, &self.header, &self.rows, criteria))
    }
}

/// Whether `row` is a game by itself, and so says nothing of the columns.
fn is_plain_line(row: &TableRow, header: &Header) -> bool {
    row.width() == 1 && header.width() > 1 && tenpin::score(&row.written).is_ok()
}
