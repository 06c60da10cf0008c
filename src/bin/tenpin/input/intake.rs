//! Where each row ends up: with the command, with a warning too, or refused.

use core::ops::Range;

use tenpin::{Doubt, Entry, Error, ErrorKind, Form, Reader};

use super::table::Table;
use super::title::{Role, Title, pieces};
use super::{Row, Sink, Wants};
use crate::options::{Flag, Options};
use crate::output::{Console, Level, Phrase, Place, Report, Safe, Source, Status, Stop};

/// A cause that is not the library's: its kind, its message and its help, a line each.
#[derive(Clone, Copy)]
pub struct Fault(pub &'static str);

macro_rules! fault {
    (kind: $kind:literal, message: $message:literal, help: $help:expr,) => {
        Fault(concat!($kind, "\n", $message, "\n", $help))
    };
}
pub(super) use fault;

/// Some bytes of a line or a row.
pub struct Spot<'a> {
    pub text: &'a [u8],
    pub span: Range<usize>,
    /// The name of their column in a table, or empty.
    pub column: &'a [u8],
}

impl<'a> Spot<'a> {
    /// The line is not shown.
    pub const UNSEEN: &'static Spot<'static> = &Spot { text: b"", span: 0..1, column: b"" };

    pub fn in_line(text: &'a [u8], span: Range<usize>) -> Spot<'a> {
        Spot { text, span, column: b"" }
    }
}

#[repr(C)] // keeps the fields in most use within a short offset, which saves 50 bytes
pub struct Intake<'i, 'a> {
    pub console: &'i mut Console<'a>,
    pub sink: &'i mut dyn Sink,
    pub reader: Reader,
    /// That of the row in hand.
    pub place: Place<'i>,
    pub takes_unfinished: bool,
    /// Whether the hole's notation is among the forms that are read.
    pub takes_frames: bool,
    is_strict: bool,
    pub refused: u64,
    /// Why nothing more is to be read.
    pub stop: Option<Stop>,
    /// The value of `--header`.
    pub header: Option<&'static [u8]>,
    /// The columns to group by. Where there are any, a total without balls counts too.
    pub by: Option<&'static [u8]>,
    /// The first of those that only a table can have.
    pub needed_column: Option<&'static [u8]>,
}

impl<'i, 'a> Intake<'i, 'a> {
    pub fn new(
        console: &'i mut Console<'a>,
        options: &Options,
        wants: Wants,
        sink: &'i mut dyn Sink,
    ) -> Intake<'i, 'a> {
        let by = if let Wants::Scores { by } = wants { Some(by) } else { None };
        let needed_column = by.and_then(first_label);
        let form = options.value(Flag::As).map(|form| match form {
            [b'b', ..] => Form::Balls,
            [b'g', ..] => Form::Grid,
            _ => Form::Frames,
        });
        let takes_unfinished = matches!(wants, Wants::AnyGames);
        let reader = form.map_or(Reader::new(), |form| Reader::new().form(form));
        Intake {
            console,
            sink,
            reader: if takes_unfinished { reader } else { reader.finished_only() },
            place: Place { source: Source::Argument, line: 0 },
            header: options.value(Flag::Header),
            by,
            needed_column,
            takes_unfinished,
            takes_frames: matches!(form, None | Some(Form::Frames)),
            is_strict: options.has(Flag::Strict),
            refused: 0,
            stop: None,
        }
    }

    pub fn has_ended(&self) -> bool {
        self.stop.is_some() || self.console.out.failure.is_some()
    }

    /// Takes what the library read in a line that is no row of a table.
    pub fn take_line(&mut self, entry: &Entry, text: &[u8]) {
        if let Some(column) = self.needed_column {
            return self.no_such_column(column, b"none; `--header` supplies one");
        }
        if entry
            .doubt
            .as_ref()
            .is_none_or(|doubt| self.tolerates(doubt, &Spot::in_line(text, doubt.span())))
        {
            self.hand_over(entry, None);
        }
    }

    pub fn hand_over(&mut self, entry: &Entry, table: Option<&Table>) {
        let (name, game, recorded) = (entry.name, &entry.game, entry.recorded);
        let row = &Row { name, game, recorded, line: self.place.line, table };
        if let Err(stop) = self.sink.take(self.console, row) {
            self.stop = Some(stop);
        }
    }

    pub fn no_such_column(&mut self, column: &[u8], header: &[u8]) {
        let (column, header) = (Safe::new(column), Safe::new(header));
        let message = format_args!("there is no column `{column}`; the header is: {header}");
        self.stop = Some(self.console.error(Status::Failed, "no_such_column", message));
    }

    /// Warns of `doubt`, or with `--strict` refuses its game.
    pub fn tolerates(&mut self, doubt: &Doubt, spot: &Spot) -> bool {
        let level = if self.is_strict { Level::Error } else { Level::Warning };
        self.refused += u64::from(self.is_strict);
        self.report(&mut Report::doubt(level, doubt), spot);
        !self.is_strict
    }

    pub fn refuse(&mut self, error: &Error, mut spot: &Spot) {
        let report = &mut Report::refusal(error);
        match error.kind() {
            ErrorKind::TooLong => spot = Spot::UNSEEN,
            ErrorKind::UnknownSymbol if Safe::new(&spot.text[spot.span.start..]).is_invisible() => {
                report.help = Some("this character cannot be seen; delete it");
            }
            ErrorKind::NotAGame if error.other_reading().is_some() => {}
            ErrorKind::NotAGame if matches!(spot.text, [.., b':']) => {
                report.help = Some("put the game after the name");
            }
            ErrorKind::NotAGame if matches!(self.place.source, Source::Argument) => {
                report.help = Some("end a name with `:`, and read a file with `--file`");
            }
            _ => {}
        }
        self.refused += 1;
        self.report(report, spot);
    }

    pub fn refuse_for(&mut self, fault: Fault, spot: &Spot) {
        self.refused += 1;
        self.complain(fault, spot);
    }

    /// Reports an error that costs no row.
    pub fn complain(&mut self, Fault(lines): Fault, spot: &Spot) {
        let (message, help) = (Phrase(lines, 1), Some(Phrase(lines, 2).text()));
        self.report(&mut Report { help, ..Report::new(Level::Error, lines, &message) }, spot);
    }

    /// Reports it at `spot` in the row in hand.
    pub fn report<'r>(&mut self, report: &mut Report<'r>, spot: &'r Spot<'r>)
    where
        'i: 'r,
    {
        report.place = Some(self.place);
        report.column = Some(&spot.column);
        if spot.span.end <= spot.text.len() {
            report.excerpt = Some((spot.text, spot.span.clone()));
        }
        self.console.report(report);
    }
}

/// The first column in the value of `--by` that is not the bowler's.
fn first_label(by: &[u8]) -> Option<&[u8]> {
    pieces(by, b',').find(|name| Title::new(name).role != Role::Bowler)
}
