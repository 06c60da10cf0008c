//! Follows a table from line to line, and through each header that comes later.

use alloc::format;
use alloc::vec::Vec;

use super::csv::{self, Pushed, RowCutter};
use super::header::{self, Header};
use super::layout::TableLayout;
use super::opening::Opening;
use super::ordinary::OrdinaryReader;
use super::readability::Readability;
use super::rows::TableReader;
use super::search::FoundTable;
use crate::diagnostic::{Diagnostic, Result};
use crate::input::account::Omission;
use crate::input::intake::Intake;
use crate::input::lines::ROW_LIMIT;
use crate::input::title::Role;

pub struct Table {
    cutter: RowCutter,
    ordinary: Option<OrdinaryReader>,
    reader: TableReader,
    /// The last header gave no games, so its rows are passed over.
    is_lost: bool,
    has_had_game: bool,
    /// The file's own header, for which `--header` stands in. It is kept in case it comes again.
    own_header: Vec<u8>,
    /// The blank lines since the last row, and the fewest that any two rows have had between them.
    blank_lines: u64,
    spacing: u64,
}

/// What is left to do about a line.
#[derive(PartialEq)]
pub enum RowOutcome {
    Done,
    /// Call [`Table::try_header`] with the lines below it.
    MayBeHeader,
    /// It is not laid out as the header says, but is a game by itself.
    PlainLine,
}

impl Table {
    pub fn new(found: FoundTable, intake: &mut Intake) -> Table {
        let mut cutter = RowCutter::new(found.delimiter);
        cutter.likeness = found.layout.header.row_likeness();
        Table {
            cutter,
            ordinary: OrdinaryReader::new(&found.layout, found.delimiter),
            reader: TableReader::new(found.layout, intake),
            is_lost: false,
            has_had_game: false,
            own_header: Vec::new(),
            blank_lines: 0,
            spacing: u64::MAX,
        }
    }

    pub fn take_line(
        &mut self,
        intake: &mut Intake,
        line: &[u8],
        number: u64,
    ) -> Result<RowOutcome> {
        if self.cutter.is_open() {
            self.refuse_stray_quote(intake, Some(line));
        } else if self.take_ordinary(intake, line, number)? {
            return Ok(RowOutcome::Done);
        }
        let pushed = self.cutter.push(line, number);
        intake.place.line = self.cutter.row.line;
        match pushed {
            Pushed::Whole => return self.take_row(intake),
            Pushed::Nothing => self.blank_lines += u64::from(!self.cutter.is_open()),
            Pushed::TooLong => {
                let message = format!("the row is longer than {ROW_LIMIT} bytes");
                intake
                    .refuse(Diagnostic::refusal("too_long", message).help("write one game a row"));
            }
        }
        Ok(RowOutcome::Done)
    }

    /// Says whether the line was an ordinary row, and has been handed over.
    #[inline]
    fn take_ordinary(&mut self, intake: &mut Intake, line: &[u8], number: u64) -> Result<bool> {
        // A change in the number of blank lines between rows is for `take_row` to judge.
        let is_due = !self.is_lost && self.blank_lines == self.spacing;
        let ordinary = self.ordinary.as_mut().filter(|_| is_due);
        let Some(row) = ordinary.and_then(|it| it.read(line)) else { return Ok(false) };
        intake.place.line = number;
        let is_taken = self.reader.take_ordinary(intake, &row)?;
        if is_taken {
            (self.blank_lines, self.has_had_game) = (0, true);
        }
        Ok(is_taken)
    }

    fn take_row(&mut self, intake: &mut Intake) -> Result<RowOutcome> {
        // In a file with a blank line after each row, it takes two to part the rows.
        let blank_lines = core::mem::take(&mut self.blank_lines);
        if blank_lines > self.spacing {
            self.reader.end_merged_cells();
        }
        self.spacing = self.spacing.min(blank_lines);

        if self.reader.read(&self.cutter.row) {
            self.has_had_game = true;
        } else if let Some(outcome) = self.other_than_row(intake) {
            return Ok(outcome);
        }
        self.deliver(intake).map(|()| RowOutcome::Done)
    }

    /// What a row with no game in it is, if it is none of this table's.
    fn other_than_row(&mut self, intake: &mut Intake) -> Option<RowOutcome> {
        let row = &self.cutter.row;
        if self.reader.layout.header.is_repeated_in(row) || row.written == self.own_header {
            self.is_lost = false;
            self.reader.end_merged_cells();
            return Some(RowOutcome::Done);
        }
        if self.reader.layout.header.is_continued_in(row) {
            return Some(RowOutcome::Done);
        }
        if row.width() == 1
            && self.reader.layout.labels.iter().all(|label| label.is_bowler())
            && intake.reader.finished_only().read(&row.written).is_ok()
        {
            return Some(RowOutcome::PlainLine);
        }
        if intake.options.header.is_some() {
            if self.has_had_game || !header::is_own_header(row) {
                return None;
            }
            self.own_header.clone_from(&row.written);
            let message = "a row of words above the games is taken for the file's own header";
            intake.say_once(Diagnostic::note("own_header", message).at(intake.place));
            return Some(RowOutcome::Done);
        }
        let given: Vec<&[u8]> = intake.options.columns.titles().collect();
        Opening::cut_as_header(row, &given).map(|_| RowOutcome::MayBeHeader)
    }

    fn deliver(&mut self, intake: &mut Intake) -> Result {
        if self.is_lost {
            intake.account.refused += 1;
            return Ok(());
        }
        self.reader.deliver(intake, &self.cutter.row)
    }

    /// Makes the last row the header if the lines `below` fit it, and else takes it as a row.
    pub fn try_header(&mut self, intake: &mut Intake, below: &[&[u8]]) -> Result {
        let criteria = intake.criteria();
        let Some((own, _)) = csv::first_row(&[&self.cutter.row.written]) else { return Ok(()) };
        let opening = Opening::new(Header::new(own.row.texts()), own.delimiter(), below, criteria);
        let has_name = opening.header.titles.iter().any(|title| title.role == Role::Bowler);
        match opening.readability(criteria)? {
            Readability::Readable(layout) if self.is_followed_by_standings(&layout) => {
                let message = "this table of totals may sum up the games above it, and is not read";
                let help = "if they are more games, put them in a file of their own";
                intake.complain(Diagnostic::refusal("no_ball_columns", message).help(help));
                self.is_lost = true;
            }
            Readability::Readable(layout) if has_name || !opening.rows.is_empty() => {
                let (delimiter, has_rows) = (opening.delimiter, true);
                *self = Table::new(
                    FoundTable { layout, delimiter, opening_lines: 0, has_rows },
                    intake,
                );
            }
            Readability::Unreadable { question, is_sure } if has_name || is_sure => {
                intake.complain(question);
                self.is_lost = true;
            }
            _ if self.is_lost => intake.account.omit(Omission::NoGame),
            _ => self.deliver(intake)?,
        }
        Ok(())
    }

    /// Whether the `next` table has only a `total`, where this one's games are something else.
    fn is_followed_by_standings(&self, next: &TableLayout) -> bool {
        let is_of_totals = |layout: &TableLayout| {
            let column = layout.blocks[0].games[0].score.filter(|_| !layout.has_balls());
            column.is_some_and(|column| layout.header.titles[column].pattern == "total")
        };
        is_of_totals(next) && !is_of_totals(&self.reader.layout)
    }

    pub fn finish(&mut self, intake: &mut Intake) {
        self.refuse_stray_quote(intake, None);
    }

    fn refuse_stray_quote(&mut self, intake: &mut Intake, next_line: Option<&[u8]>) {
        let Some(at) = self.cutter.abandon_before(next_line) else { return };
        let row = &self.cutter.row;
        let column = self.reader.layout.header.quoted(row.width());
        let error = Diagnostic::refusal("unclosed_quote", "this quote is never closed")
            .in_column(&column)
            .help("close it, and write a quote inside a cell twice");
        intake.place.line = row.line;
        intake.refuse(error.pointing(&row.written, at..at + 1));
    }
}
