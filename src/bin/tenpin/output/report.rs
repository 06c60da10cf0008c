//! An error, a warning or a note, for a person or as a line of JSON.

use core::fmt::{self, Display, Write};
use core::ops::Range;

use super::json::Quoted;
use super::numbers::{fill_in, whole};
use super::{Safe, Stream};

#[derive(Clone, Copy, PartialEq)]
pub enum Level {
    Error,
    Warning,
    Note,
}

const LEVEL_NAMES: [&str; 3] = ["error", "warning", "note"];

#[derive(Clone, Copy)]
pub enum Source<'a> {
    Argument,
    Input,
    File(&'a [u8]),
    /// The value of the option with this name.
    Option(&'static str),
}

impl<'a> Source<'a> {
    fn file(self) -> Option<&'a [u8]> {
        match self {
            Source::Input => Some(b"<stdin>"),
            Source::File(path) => Some(path),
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

impl Place<'_> {
    fn write(&self, out: &mut Stream) {
        out.text("\n --> ");
        if let Source::Option(name) = self.source {
            out.text("--");
            return out.text(name);
        }
        let file = self.source.file();
        match file.unwrap_or(b"argument") {
            name if is_plain(name) => out.bytes(name),
            name => _ = echo(out, &mut Safe::new(name), usize::MAX),
        }
        out.text(if file.is_some() { ":" } else { " " });
        whole(out, self.line, 0);
    }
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

    /// Each part opens with the end of the line before it, which spares a copy for each.
    pub fn write(&self, out: &mut Stream) {
        out.text(LEVEL_NAMES[self.level as usize]);
        write!(out, ": {}", self.message);
        if let Some(place) = &self.place {
            place.write(out);
        }
        if let Some((text, span)) = &self.excerpt {
            point(out, text, span.clone());
        }
        if let Some(help) = self.help {
            write!(out, "\n  = help: {help}");
        }
        out.text("\n");
    }

    pub fn write_json(&self, out: &mut Stream) {
        out.text(r#"{"level":""#);
        out.text(LEVEL_NAMES[self.level as usize]);
        out.text(r#"","kind":""#);
        let _ = write!(SnakeCase { out, is_first: true }, "{}", self.kind);
        member(out, r#"","message":"#, Some(self.message));
        member(out, r#","help":"#, self.help);
        let file = self.place.and_then(|place| place.source.file()).map(Safe::new);
        member(out, r#","file":"#, file.as_ref().map(|file| file as _));
        match &self.place {
            Some(place) => fill_in(out, r#","line":$"#, &[place.line]),
            None => out.text(r#","line":null"#),
        }
        match &self.excerpt {
            Some((_, span)) => {
                fill_in(out, ",\"span\":[$,$]}\n", &[span.start as u64, span.end as u64]);
            }
            None => out.text(",\"span\":null}\n"),
        }
    }
}

fn member(out: &mut Stream, key: &str, value: Option<&dyn Display>) {
    out.text(key);
    match value {
        Some(value) => write!(out, "{}", Quoted(value)),
        None => out.text("null"),
    }
}

struct SnakeCase<'s, 'a> {
    out: &'s mut Stream<'a>,
    is_first: bool,
}

impl Write for SnakeCase<'_, '_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            if !core::mem::take(&mut self.is_first) && byte.is_ascii_uppercase() {
                self.out.text("_");
            }
            self.out.bytes(&[byte.to_ascii_lowercase()]);
        }
        Ok(())
    }
}

const CUT: &str = "...";
/// The room for an echo, in a line of 80 columns.
const COLUMNS: usize = 80 - "  | ".len() - CUT.len();

/// Echoes `text`, with carets under `span`.
fn point(out: &mut Stream, text: &[u8], span: Range<usize>) {
    out.text("\n  |\n  | ");
    let (indent, carets) = if text.len() <= COLUMNS && is_plain(text) {
        out.bytes(text);
        (span.start, span.len())
    } else {
        echo_around(out, text, span)
    };
    out.text("\n  | ");
    out.repeat(b' ', indent);
    out.repeat(b'^', carets.max(1));
}

/// Whether each byte shows as itself, in one column. Copying such text is far faster than [`Safe`].
fn is_plain(text: &[u8]) -> bool {
    text.iter().all(|byte| matches!(byte, b' '..=b'~'))
}

/// Echoes as much of `text` as fits, and gives the columns before `span` and in it.
fn echo_around(out: &mut Stream, text: &[u8], span: Range<usize>) -> (usize, usize) {
    const MOST_BEFORE: usize = COLUMNS - 12;

    let (before, marked, after) = (&text[..span.start], &text[span.clone()], &text[span.end..]);
    // A whole line is marked for being words, and not for any one character.
    let mut marked = if marked.len() <= 4 { Safe::exact(marked) } else { Safe::new(marked) };
    let (mut before, mut after, mut indent) = (Safe::new(before), Safe::new(after), 0);
    let width = before.width();
    if width > MOST_BEFORE {
        before.take_columns(width - MOST_BEFORE + 2 * CUT.len());
        out.text(CUT);
        indent = CUT.len();
    }
    indent += echo(out, &mut before, COLUMNS);
    let carets = echo(out, &mut marked, COLUMNS - indent);
    if marked.is_empty() {
        echo(out, &mut after, COLUMNS - indent - carets);
    }
    if !marked.is_empty() || !after.is_empty() {
        out.text(CUT);
    }
    (indent, carets)
}

/// Takes off and writes as much of `text` as fits `columns`, and gives its width.
fn echo(out: &mut Stream, text: &mut Safe, columns: usize) -> usize {
    let (shown, width) = text.take_columns(columns);
    write!(out, "{shown}");
    width
}
