//! One file, or all the arguments: lines of games, or a table, and what its lines have shown so far.

use alloc::boxed::Box;

use tenpin::{Error, ErrorKind, Reading};

use super::header::is_bowler;
use super::intake::{Intake, Spot};
use super::shape::{self, Outlook, Shape};
use super::table::Table;
use super::{Lines, Wants};
use crate::linux::File;
use crate::output::{Place, Safe, Source, Status, Stop};

/// A header or another shape is looked for among so many of the first lines.
const OPENING_LINES: u64 = 100;

pub struct Document<'a> {
    source: Source<'a>,
    table: Option<Box<Table>>,
    outlook: Outlook,
    /// The lines that held nothing, and those that were refused.
    empty: u64,
    refused: u64,
    lines: u64,
    /// A refused line would be a game without its first number.
    may_be_numbered: bool,
}

impl<'a> Document<'a> {
    pub fn new(intake: &mut Intake, source: Source<'a>) -> Result<Document<'a>, Stop> {
        let table = intake.header.map(|names| Table::supplied(names, intake)).transpose()?;
        Ok(Document {
            source,
            table,
            outlook: Outlook::Unknown,
            empty: 0,
            refused: 0,
            lines: 0,
            may_be_numbered: false,
        })
    }

    pub fn argument(&mut self, intake: &mut Intake, text: &[u8], line: u64) -> Result<(), Stop> {
        let place = Place { source: self.source, line };
        self.lines = line;
        match &mut self.table {
            Some(table) => table.line(intake, text, place),
            None if intake.takes_frames && intake.sink.take_hole(&mut intake.console.out, text) => {
                Ok(())
            }
            None => self.game_line(intake, text, place),
        }
    }

    /// Takes all the whole lines that `lines` has read from `file`.
    pub fn take_lines(
        &mut self,
        intake: &mut Intake,
        lines: &mut Lines,
        file: File,
    ) -> Result<(), Stop> {
        if self.table.is_none() && self.outlook == Outlook::Unknown && lines.count < OPENING_LINES {
            self.outlook = shape::look_ahead(lines, intake, file.is_regular());
            if let Outlook::Other(shape) = self.outlook {
                shape.report(intake, Place { source: self.source, line: lines.count + 1 });
            }
        }
        loop {
            let is_plain = self.table.is_none() && !matches!(self.outlook, Outlook::Header { .. });
            if is_plain && intake.takes_frames {
                intake.sink.take_holes(&mut intake.console.out, lines);
            }
            self.lines = lines.count;
            let Some((text, line)) = lines.next() else { return Ok(()) };
            let place = Place { source: self.source, line };
            match (&mut self.table, self.outlook) {
                (Some(table), _) => table.line(intake, text, place)?,
                // What stands above the header is a title.
                (None, Outlook::Header { has_balls }) => {
                    self.table = Table::headed_by(text, has_balls, intake, place)?
                }
                (None, Outlook::Other(_)) if intake.wants == Wants::AnyGames => {}
                (None, _) => self.game_line(intake, text, place)?,
            }
        }
    }

    fn game_line(&mut self, intake: &mut Intake, text: &[u8], place: Place) -> Result<(), Stop> {
        if let Wants::Scores { by } = intake.wants
            && let Some(column) = by.split(|&byte| byte == b',').find(|column| !is_bowler(column))
            && intake.reader.read(text).is_ok()
        {
            let message = format_args!(
                "there is no header to name a column `{}`; `--header` supplies one",
                Safe::new(column)
            );
            return Err(intake.console.error(Status::Failed, "no_such_column", message));
        }
        if let Some(error) = intake.line(text, place)? {
            self.refuse(intake, &error, text, place);
        }
        Ok(())
    }

    /// Reports a line that is no game, unless it is empty or an earlier error covers it.
    fn refuse(&mut self, intake: &mut Intake, error: &Error, text: &[u8], place: Place) {
        let is_in_file = self.source != Source::Argument;
        let is_first = is_in_file && place.line == self.empty + 1;
        if is_in_file && error.kind() == ErrorKind::Empty {
            self.empty += 1;
            return;
        }
        self.refused += 1;
        self.may_be_numbered |= error.other_reading() == Some(Reading::FirstNumberIsLabel);
        if is_first && shape::is_utf16(text) && !matches!(self.outlook, Outlook::Other(_)) {
            self.outlook = Outlook::Other(Shape::Utf16);
            return Shape::Utf16.report(intake, place);
        }
        let typed = text.trim_ascii();
        // A count of the games to come, or a rule between them.
        let is_stray = typed == b"---" || typed.iter().all(u8::is_ascii_digit) && typed.len() < 4;
        match error.kind() {
            _ if matches!(self.outlook, Outlook::Other(_)) => {}
            ErrorKind::Unfinished if is_in_file && is_stray => {
                let help =
                    "start it with `#` to pass over it; `tenpin card` shows an unfinished game";
                intake.refuse_as(
                    "not_a_game",
                    &"this line is not a game",
                    help,
                    Spot { place, text, span: 0..text.len(), column: None },
                );
            }
            kind => {
                let may_be_title = is_first
                    && kind != ErrorKind::NotAGame
                    && error.frame() <= 4
                    && error.other_reading().is_none()
                    && typed.iter().take(2).all(u8::is_ascii_alphabetic)
                    && !typed.contains(&b':');
                let more_help = if may_be_title {
                    "; if this is a title and not a game, start it with `#`"
                } else {
                    ""
                };
                intake.refuse_line(error, text, place, more_help);
            }
        }
    }

    pub fn finish(self, intake: &mut Intake) {
        if let Some(mut table) = self.table {
            table.finish(intake, self.source);
        } else if self.may_be_numbered && self.lines > self.empty + self.refused {
            let message = format_args!(
                "the lines that were scored may be wrong, if their first number is no ball either"
            );
            intake.console.note("first_number_is_label", message);
        }
    }
}
