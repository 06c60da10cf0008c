//! Where each row ends up: with the command, with a warning too, or refused.

use core::fmt::{self, Debug, Display};
use core::ops::Range;

use tenpin::{Doubt, Error, ErrorKind, Form, Reader};

use super::{Row, Sink, Wants};
use crate::options::{Flag, Options};
use crate::output::{Console, Level, Place, Report, Safe, Source, Stop};

/// Displays as the name of one of the library's causes.
pub struct Kind<T>(pub T);

impl<T: Debug> Display for Kind<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// Some bytes of a line or a row.
#[derive(Clone)]
pub struct Spot<'a> {
    pub place: Place<'a>,
    pub text: &'a [u8],
    pub span: Range<usize>,
    /// In a table, the name of their column.
    pub column: Option<&'a [u8]>,
}

pub struct Intake<'i, 'a> {
    pub console: &'i mut Console<'a>,
    pub sink: &'i mut dyn Sink,
    pub wants: Wants,
    pub reader: Reader,
    /// The value of `--header`.
    pub header: Option<&'static [u8]>,
    /// Whether the hole's notation is among the forms that are read.
    pub takes_frames: bool,
    is_strict: bool,
    pub refused: u64,
}

impl<'i, 'a> Intake<'i, 'a> {
    pub fn new(
        console: &'i mut Console<'a>,
        options: &Options,
        wants: Wants,
        sink: &'i mut dyn Sink,
    ) -> Intake<'i, 'a> {
        let form = options.value(Flag::As).map(|form| match form {
            b"balls" => Form::Balls,
            b"grid" => Form::Grid,
            _ => Form::Frames,
        });
        let reader = form.map_or(Reader::new(), |form| Reader::new().form(form));
        let reader = if wants == Wants::AnyGames { reader } else { reader.finished_only() };
        let takes_frames = matches!(form, None | Some(Form::Frames));
        let (header, is_strict) = (options.value(Flag::Header), options.has(Flag::Strict));
        Intake { console, sink, wants, reader, header, takes_frames, is_strict, refused: 0 }
    }

    /// Takes a line that holds one game, or gives the error for the caller to report.
    pub fn line(&mut self, text: &[u8], place: Place) -> Result<Option<Error>, Stop> {
        let read = self.reader.read(text);
        let entry = match &read {
            Ok(entry) => entry,
            Err(error) => return Ok(Some(error.clone())),
        };
        if entry.doubt.as_ref().is_none_or(|doubt| {
            self.tolerates(doubt, Spot { place, text, span: doubt.span(), column: None })
        }) {
            let row =
                Row { recorded: entry.recorded, ..Row::new(entry.name, &entry.game, place.line) };
            self.sink.take(self.console, &row)?;
        }
        Ok(None)
    }

    /// Warns of `doubt`, or with `--strict` refuses its game.
    pub fn tolerates(&mut self, doubt: &Doubt, spot: Spot) -> bool {
        let level = if self.is_strict { Level::Error } else { Level::Warning };
        self.refused += u64::from(self.is_strict);
        self.report(level, &Kind(doubt.reading()), doubt, &doubt.help(), spot);
        !self.is_strict
    }

    /// `more_help` goes after the library's.
    pub fn refuse_line(&mut self, error: &Error, text: &[u8], place: Place, more_help: &str) {
        let spot = Spot { place, text, span: error.span(), column: None };
        if error.kind() == ErrorKind::NotAGame
            && place.source == Source::Argument
            && error.other_reading().is_none()
        {
            let help = "end a name with `:`, and read a file with `--file`";
            return self.refuse_as("not_a_game", &"this is not a game", help, spot);
        }
        self.refuse(error, spot, more_help);
    }

    pub fn refuse(&mut self, error: &Error, mut spot: Spot, more_help: &str) {
        let help = match error.kind() {
            ErrorKind::UnknownSymbol if Safe::new(&spot.text[spot.span.clone()]).is_invisible() => {
                "this character cannot be seen; delete it, or type the game again"
            }
            _ => error.help(),
        };
        if error.kind() == ErrorKind::TooLong {
            spot.text = b"";
        }
        self.refused += 1;
        self.report(
            Level::Error,
            &Kind(error.kind()),
            error,
            &format_args!("{help}{more_help}"),
            spot,
        );
    }

    /// Refuses a row for a cause that is not the library's.
    pub fn refuse_as(&mut self, kind: &str, message: &dyn Display, help: &str, spot: Spot) {
        self.refused += 1;
        self.report(Level::Error, &kind, message, &help, spot);
    }

    pub fn report(
        &mut self,
        level: Level,
        kind: &dyn Display,
        message: &dyn Display,
        help: &dyn Display,
        spot: Spot,
    ) {
        let in_column =
            format_args!("{message} (column `{}`)", Safe::new(spot.column.unwrap_or_default()));
        let message = if spot.column.is_some() { &in_column } else { message };
        let excerpt = spot.text.get(spot.span.clone()).map(|_| (spot.text, spot.span));
        self.console.report(&Report {
            level,
            kind,
            message,
            help: Some(help),
            place: Some(spot.place),
            excerpt,
        });
    }
}

impl<'a> Spot<'a> {
    /// A whole line, which is not shown.
    pub fn unseen(place: Place<'a>) -> Spot<'a> {
        Spot { place, text: b"", span: 0..1, column: None }
    }
}
