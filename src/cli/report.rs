//! Errors about games: the place, the line with a pointer under it, and the cure.

use core::ops::Range;

use super::console::{Console, Status};
use super::output::{Output, Part};
use super::system::File;
use super::terminal;
use crate::notation::{Error, ErrorKind};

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
            if error.kind() != ErrorKind::TooLong {
                point(errors, line, error.span());
            }
            give_help(errors, help);
        }
    }

    /// Adds to the last error, for a line that may be a title with numbers in it.
    pub fn note_title(&self, console: &mut Console) {
        if !self.is_muted {
            console
                .errors()
                .text("  = note: if this is a title and not a game, start it with `#`\n");
        }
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
            let note =
                "note: errors past {} are only counted; redirect standard error to see all\n";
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

    let (mut before, rest) = line.split_at(span.start);
    let (mut marked, mut after) = rest.split_at(span.len());
    errors.text("  |\n  | ");
    let mut indent = 0;
    let width = terminal::show(None, &mut { before }, usize::MAX);
    if width > MOST_BEFORE {
        terminal::show(None, &mut before, width - MOST_BEFORE + 2 * CUT.len());
        errors.text(CUT);
        indent = CUT.len();
    }
    indent += terminal::show(Some(errors), &mut before, usize::MAX);
    let carets = terminal::show(Some(errors), &mut marked, COLUMNS.saturating_sub(indent));
    if marked.is_empty() {
        terminal::show(Some(errors), &mut after, COLUMNS.saturating_sub(indent + carets));
    }
    if marked.len() + after.len() > 0 {
        errors.text(CUT);
    }
    errors.text("\n  | ");
    errors.repeat(b' ', indent);
    errors.repeat(b'^', carets.max(1));
    errors.text("\n");
}
