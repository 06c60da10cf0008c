//! One file, or all the arguments: lines of games or a table, and what its lines have shown so far.

use tenpin::{Error, ErrorKind, Reading};

use super::Lines;
use super::intake::{Fault, Intake, Spot, fault};
use super::record::count;
use super::shape::{self, Shape};
use super::sheet::BALL_SIGNS;
use super::table::Table;
use crate::options::number;
use crate::output::Source;

/// A header or another shape is looked for among so many of the first lines.
const OPENING_LINES: u64 = 100;

const STRAY_LINE: Fault = fault! {
    kind: "not_a_game",
    message: "this line is not a game",
    help: "start it with `#`, or show it with `tenpin card`",
};

#[derive(Default)]
pub struct Document {
    shape: Shape,
    /// The lines so far, those that held nothing, and those that were refused.
    lines: u64,
    empty: u64,
    refused: u64,
    /// A refused line would be a game without its first number.
    may_be_numbered: bool,
    table: Table,
}

impl Document {
    /// Makes it a table if `--header` is given.
    pub fn begin(&mut self, intake: &mut Intake) {
        if let Some(names) = intake.header {
            self.shape = Shape::Table;
            self.table.supply(intake, names);
        }
    }

    pub fn take_argument(&mut self, intake: &mut Intake, text: &[u8]) {
        self.lines += 1;
        intake.place.line = self.lines;
        if !(self.takes_holes(intake) && intake.sink.take_hole(&mut intake.console.out, text)) {
            self.take_line(intake, text);
        }
    }

    /// Takes all the whole lines that were read. Nobody waits on a file that `is_saved`.
    pub fn take_lines(&mut self, intake: &mut Intake, lines: &mut Lines, is_saved: bool) {
        if self.shape == Shape::Unknown && self.lines < OPENING_LINES {
            intake.place.line = self.lines + 1;
            self.shape = shape::look_ahead(intake, lines, &mut self.table.sheet, is_saved);
            if self.shape == Shape::Table {
                self.table.find_labels(intake);
            }
        }
        let takes_holes = self.takes_holes(intake);
        while intake.stop.is_none() {
            if takes_holes {
                intake.sink.take_holes(&mut intake.console.out, lines);
            }
            let Some((text, line)) = lines.next() else { break };
            intake.place.line = line;
            self.take_line(intake, text);
        }
        self.lines = lines.cursor.count;
    }

    fn takes_holes(&self, intake: &Intake) -> bool {
        intake.takes_frames && self.shape != Shape::Table
    }

    fn take_line(&mut self, intake: &mut Intake, text: &[u8]) {
        match self.shape {
            Shape::Table => self.table.take_line(intake, text),
            // Its scraps would pass for games that have just begun.
            Shape::Other if intake.takes_unfinished => {}
            _ => match &intake.reader.read(text) {
                Ok(entry) => intake.take_line(entry, text),
                Err(error) => self.refuse(intake, error, text),
            },
        }
    }

    /// Reports a line that is no game, unless it is empty or an earlier error covers it.
    fn refuse(&mut self, intake: &mut Intake, error: &Error, text: &[u8]) {
        let is_in_file = !matches!(intake.place.source, Source::Argument);
        if is_in_file && error.kind() == ErrorKind::Empty {
            self.empty += 1;
            return;
        }
        self.refused += 1;
        self.may_be_numbered |= error.other_reading() == Some(Reading::FirstNumberIsLabel);
        if self.shape == Shape::Other {
            return;
        }
        let spot = &mut Spot::in_line(text, error.span());
        if is_in_file && error.kind() == ErrorKind::Unfinished && is_count_or_rule(text) {
            spot.span = 0..text.len();
            return intake.refuse_for(STRAY_LINE, spot);
        }
        intake.refuse(error, spot);
        if is_in_file && intake.place.line == self.empty + 1 && may_be_title(text, error) {
            intake.console.note(
                "title",
                format_args!("if that is a title and not a game, start it with `#`"),
            );
        }
    }

    pub fn finish(&mut self, intake: &mut Intake) {
        self.table.finish(intake);
        if self.may_be_numbered && self.lines > self.empty + self.refused {
            let message = format_args!(
                "the lines that were scored may be wrong, if their first number is no ball"
            );
            intake.console.note("first_number_is_label", message);
        }
    }
}

/// Whether it is a count of the games to come, or a rule between them.
fn is_count_or_rule(line: &[u8]) -> bool {
    let typed = line.trim_ascii();
    typed == b"---" || typed.len() < 4 && number(typed).is_some()
}

/// Whether a line that was taken for a name and a broken game may be only words.
fn may_be_title(line: &[u8], error: &Error) -> bool {
    error.kind() != ErrorKind::NotAGame
        && error.other_reading().is_none()
        && error.frame() <= 4
        && count(line, BALL_SIGNS) <= 12
        && matches!(line, [b'A'..=b'Z' | b'a'..=b'z', b'A'..=b'Z' | b'a'..=b'z', ..])
        && count(line, b":") == 0
}
