//! Errors about games: the place, the line with a pointer under it, and the cure.

use core::ops::Range;

use super::console::{Console, Status};
use super::lines::LINE_LIMIT;
use super::output::{Output, Part};
use super::system::File;
use super::terminal;
use crate::notation::{Error, ErrorKind};
use crate::text;

/// A terminal gets this many errors, and a count of the rest.
const TERMINAL_ERRORS: u64 = 20;

/// Where a game came from.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub source: Source<'a>,
    /// An argument counts as a line.
    pub line: u64,
}

#[derive(Clone, Copy)]
pub enum Source<'a> {
    Argument,
    File(&'a [u8]),
    /// The value of `--from`.
    From,
}

/// Reports refused lines, and counts them.
#[derive(Default)]
pub struct Reporter {
    refused: u64,
    is_muted: bool,
}

impl Reporter {
    pub fn refuse(&mut self, console: &mut Console, place: Place, line: &[u8], error: &Error) {
        let (mut message, mut help) = error.wording();
        if matches!(place.source, Source::Argument) && error.kind() == ErrorKind::NotAGame {
            (message, help) =
                ("this is not a game", "end a name with `:`, and read a file with `--file`");
        }
        if let Some(errors) =
            self.begin(console, place, message, &error.numbers().map(Part::number))
        {
            point(errors, line, error.span());
            give_help(errors, help);
        }
    }

    pub fn refuse_long_line(&mut self, console: &mut Console, place: Place) {
        self.begin(
            console,
            place,
            "the line is longer than {} bytes",
            &[Part::Number(LINE_LIMIT as u64)],
        );
    }

    pub fn refuse_utf16(&mut self, console: &mut Console, place: Place) {
        if let Some(errors) =
            self.begin(console, place, "the file is UTF-16, which is not read", &[])
        {
            give_help(errors, "save it as UTF-8, or convert it with `iconv -f UTF-16 -t UTF-8`");
        }
    }

    /// Writes the message and the place, unless the terminal has had enough.
    #[inline(never)]
    fn begin<'c, 'a>(
        &mut self,
        console: &'c mut Console<'a>,
        place: Place,
        message: &str,
        parts: &[Part],
    ) -> Option<&'c mut Output<'a>> {
        if self.refused == TERMINAL_ERRORS
            && console.system.terminal_columns(File::ERRORS).is_some()
        {
            self.is_muted = true;
            let note = "note: after {} errors the rest are only counted; redirect standard error to see all\n";
            console.errors().say(note, &[Part::Number(TERMINAL_ERRORS)]);
        }
        self.refused += 1;
        if self.is_muted {
            return None;
        }
        console.error(Status::Refused, message, parts);
        let errors = console.errors();
        match place.source {
            Source::Argument => errors.say(" --> argument {}\n", &[Part::Number(place.line)]),
            Source::File(path) => {
                errors.say(" --> {}:{}\n", &[Part::Text(path), Part::Number(place.line)])
            }
            Source::From => errors.text(" --> --from\n"),
        }
        Some(errors)
    }

    pub fn finish(self, console: &mut Console) {
        if self.is_muted {
            let counts = [self.refused - TERMINAL_ERRORS, self.refused].map(Part::Number);
            console.error(Status::Refused, "{} more refused, {} in all", &counts);
        }
    }
}

fn give_help(errors: &mut Output, help: &str) {
    errors.text("  = help: ");
    errors.text(help);
    errors.text("\n");
}

/// Echoes as much of `line` as fits 80 columns, with carets under `span`.
fn point(errors: &mut Output, line: &[u8], span: Range<usize>) {
    const CUT: &str = "...";
    const COLUMNS: usize = 80 - "  | ".len() - CUT.len();
    const MOST_BEFORE: usize = COLUMNS - 12;

    errors.text("  |\n  | ");
    let mut rest = line;
    let mut indent = terminal::width_of(line.get(..span.start).unwrap_or_default());
    let mut column = 0;
    if indent > MOST_BEFORE {
        errors.text(CUT);
        column = CUT.len();
        indent += CUT.len();
        while indent > MOST_BEFORE
            && let Some(decoded) = text::take(&mut rest)
        {
            indent -= terminal::width(decoded);
        }
    }
    let mut carets = 0;
    while let Some(decoded) = text::take(&mut rest) {
        let width = terminal::width(decoded);
        column += width;
        if column > COLUMNS {
            errors.text(CUT);
            break;
        }
        terminal::show(errors, decoded);
        if span.contains(&(line.len() - rest.len() - decoded.length)) {
            carets += width;
        }
    }
    errors.text("\n  | ");
    errors.repeat(b' ', indent);
    errors.repeat(b'^', carets.max(1));
    errors.text("\n");
}
