//! An error, a warning or a note, for a person or as a line of JSON.

use core::fmt::{self, Display, Write};
use core::ops::Range;

use super::json::{Nullable, Quoted};
use super::{Safe, Stream};

#[derive(Clone, Copy, PartialEq)]
pub enum Level {
    Error,
    Warning,
    Note,
}

impl Display for Level {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(["error", "warning", "note"][*self as usize])
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Source<'a> {
    Argument,
    Input,
    File(&'a [u8]),
    /// The value of the option with this name.
    Option(&'static str),
}

impl<'a> Source<'a> {
    pub fn file(self) -> Option<Safe<'a>> {
        match self {
            Source::Input => Some(Safe::new(b"<stdin>")),
            Source::File(path) => Some(Safe::new(path)),
            Source::Argument | Source::Option(_) => None,
        }
    }
}

/// Where a game came from.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub source: Source<'a>,
    /// An argument counts as a line.
    pub line: u64,
}

pub struct Report<'a> {
    pub level: Level,
    /// A name for programs to tell it by. `NotAGame` is written as `not_a_game`.
    pub kind: &'a dyn Display,
    pub message: &'a dyn Display,
    pub help: Option<&'a dyn Display>,
    pub place: Option<Place<'a>>,
    /// The user's text, and the bytes of it that are meant.
    pub excerpt: Option<(&'a [u8], Range<usize>)>,
}

impl<'a> Report<'a> {
    pub fn new(level: Level, kind: &'a dyn Display, message: &'a dyn Display) -> Report<'a> {
        Report { level, kind, message, help: None, place: None, excerpt: None }
    }

    pub fn write(&self, out: &mut Stream) {
        writeln!(out, "{}: {}", self.level, self.message);
        if let Some(Place { source, line }) = self.place {
            match (source, source.file()) {
                (_, Some(file)) => writeln!(out, " --> {file}:{line}"),
                (Source::Option(name), _) => writeln!(out, " --> --{name}"),
                _ => writeln!(out, " --> argument {line}"),
            }
        }
        if let Some((text, span)) = self.excerpt.clone() {
            point(out, text, span);
        }
        if let Some(help) = self.help {
            writeln!(out, "  = help: {help}");
        }
    }

    pub fn write_json(&self, out: &mut Stream) {
        write!(out, r#"{{"level":"{}","kind":""#, self.level);
        let _ = write!(SnakeCase { out, is_first: true }, "{}", self.kind);
        let file = self.place.and_then(|place| place.source.file());
        write!(
            out,
            r#"","message":{},"help":{},"file":{},"line":{},"span":"#,
            Quoted(self.message),
            Nullable(self.help.map(Quoted)),
            Nullable(file.as_ref().map(|file| Quoted(file))),
            Nullable(self.place.map(|place| place.line)),
        );
        match &self.excerpt {
            Some((_, span)) => writeln!(out, "[{},{}]}}", span.start, span.end),
            None => out.text("null}\n"),
        }
    }
}

struct SnakeCase<'s, 'a> {
    out: &'s mut Stream<'a>,
    is_first: bool,
}

impl Write for SnakeCase<'_, '_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            let is_first = core::mem::take(&mut self.is_first);
            self.out.repeat(b'_', usize::from(byte.is_ascii_uppercase() && !is_first));
            self.out.character(byte.to_ascii_lowercase().into());
        }
        Ok(())
    }
}

/// Echoes as much of `text` as fits 80 columns, with carets under `span`.
fn point(out: &mut Stream, text: &[u8], span: Range<usize>) {
    const CUT: &str = "...";
    const COLUMNS: usize = 80 - "  | ".len() - CUT.len();
    const MOST_BEFORE: usize = COLUMNS - 12;

    let mut before = Safe::new(&text[..span.start]);
    let mut after = Safe::new(&text[span.end..]);
    // A whole line is marked for being words, and not for any one character.
    let mut marked =
        if span.len() <= 4 { Safe::exact(&text[span]) } else { Safe::new(&text[span]) };
    let (mut indent, mut head) = (before.width(), "");
    if indent > MOST_BEFORE {
        indent -= before.take_columns(indent - MOST_BEFORE + 2 * CUT.len()).1;
        (indent, head) = (indent + CUT.len(), CUT);
    }
    let (shown, carets) = marked.take_columns(COLUMNS.saturating_sub(indent));
    let room = if marked.is_empty() { COLUMNS.saturating_sub(indent + carets) } else { 0 };
    let (rest, _) = after.take_columns(room);
    let tail = if marked.is_empty() && after.is_empty() { "" } else { CUT };
    write!(out, "  |\n  | {head}{before}{shown}{rest}{tail}\n  | ");
    out.repeat(b' ', indent);
    out.repeat(b'^', carets.max(1));
    out.text("\n");
}
