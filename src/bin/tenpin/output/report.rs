//! An error, a warning or a note, for a person or as a line of JSON.

use core::fmt::{self, Display};
use core::ops::Range;

use tenpin::{Doubt, Error, ErrorKind, Reading};

use super::json::Quoted;
use super::numbers::{fill_in, whole};
use super::{Safe, Stream};

#[derive(Clone, Copy, PartialEq)]
pub enum Level {
    Error,
    Warning,
    Note,
}

const LEVELS: &str = "error\nwarning\nnote";

/// The names of an enum's variants, for [`Phrase`]. It fails to compile if one is out of its place.
macro_rules! names {
    ($type:ident: $($variant:ident $name:literal)*) => {{
        let mut place = 0;
        $(place += 1; assert!($type::$variant as usize + 1 == place);)*
        concat!($($name, "\n"),*)
    }};
}

// Names from `Debug` would cost 600 bytes more.
const ERROR_KINDS: &str = names! { ErrorKind:
    Empty "empty"
    TooLong "too_long"
    NotAGame "not_a_game"
    UnknownSymbol "unknown_symbol"
    NotUtf8 "not_utf8"
    TooManyPins "too_many_pins"
    SpareOnFirstBall "spare_on_first_ball"
    StrikeOnSecondBall "strike_on_second_ball"
    ImpossibleSplit "impossible_split"
    MissingBall "missing_ball"
    NotOneBall "not_one_ball"
    AmbiguousTen "ambiguous_ten"
    AmbiguousEmptyCell "ambiguous_empty_cell"
    ExtraBall "extra_ball"
    ExtraFrame "extra_frame"
    MissingFillBall "missing_fill_ball"
    Unfinished "unfinished"
    BallAfterStrike "ball_after_strike"
    MissingCell "missing_cell"
    HyphensBetween "hyphens_between"
    AmbiguousName "ambiguous_name"
    OnlyDate "only_date"
    WrongTotal "wrong_total"
};
const READINGS: &str = names! { Reading:
    TenIsStrike "ten_is_strike"
    Grid "grid"
    OtherName "other_name"
    FirstNumberIsLabel "first_number_is_label"
};

/// One line of a text, by its place. A list of strings would cost 16 bytes more for each.
#[derive(Clone, Copy)]
pub struct Phrase<'a>(pub &'a str, pub usize);

impl<'a> Phrase<'a> {
    pub fn text(&self) -> &'a str {
        let Phrase(text, mut to_skip) = *self;
        let (mut start, mut end) = (0, 0);
        for byte in text.bytes() {
            if byte == b'\n' {
                if to_skip == 0 {
                    break;
                }
                (start, to_skip) = (end + 1, to_skip - 1);
            }
            end += 1;
        }
        text.get(start..end).unwrap_or_default()
    }
}

/// Unlike a `str`, it brings in none of `core`'s code for padding.
impl Display for Phrase<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.text())
    }
}

#[derive(Clone, Copy)]
pub enum Source<'a> {
    Argument,
    Input,
    File(&'a [u8]),
    /// The value of the option with this name.
    Option(&'static str),
}

impl<'a> Source<'a> {
    fn file(&self) -> Option<&'a [u8]> {
        match *self {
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
        out.show(&Safe::new(file.unwrap_or(b"argument")));
        out.text(if file.is_some() { ":" } else { " " });
        whole(out, self.line, 0);
    }
}

pub struct Report<'a> {
    pub level: Level,
    /// A name for programs to tell it by.
    pub kind: Phrase<'a>,
    pub message: &'a dyn Display,
    pub help: Option<&'a str>,
    pub place: Option<Place<'a>>,
    /// The user's text, and the bytes of it that are meant.
    pub excerpt: Option<(&'a [u8], Range<usize>)>,
    /// The name of their column in a table.
    pub column: Option<&'a &'a [u8]>,
}

/// Its message.
impl Display for Report<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.message.fmt(out)?;
        match self.column {
            Some(column) if !column.is_empty() => write!(out, " (column `{}`)", Safe::new(column)),
            _ => Ok(()),
        }
    }
}

impl<'a> Report<'a> {
    pub fn new(level: Level, kind: &'a str, message: &'a dyn Display) -> Report<'a> {
        Report {
            level,
            kind: Phrase(kind, 0),
            message,
            help: None,
            place: None,
            excerpt: None,
            column: None,
        }
    }

    pub fn refusal(error: &'a Error) -> Report<'a> {
        let (kind, help) = (Phrase(ERROR_KINDS, error.kind() as usize), Some(error.help()));
        Report { kind, help, ..Report::new(Level::Error, "", error) }
    }

    pub fn doubt(level: Level, doubt: &'a Doubt) -> Report<'a> {
        let (kind, help) = (Phrase(READINGS, doubt.reading() as usize), Some(doubt.help()));
        Report { kind, help, ..Report::new(level, "", doubt) }
    }

    /// Each part opens with the end of the line before it, which spares a copy for each.
    pub fn write(&self, out: &mut Stream) {
        out.text(Phrase(LEVELS, self.level as usize).text());
        write!(out, ": {}", *self);
        if let Some(place) = &self.place {
            place.write(out);
        }
        if let Some((text, span)) = &self.excerpt {
            point(out, text, span.clone());
        }
        if let Some(help) = self.help {
            out.text("\n  = help: ");
            out.text(help);
        }
        out.text("\n");
    }

    pub fn write_json(&self, out: &mut Stream) {
        let (level, kind) = (Phrase(LEVELS, self.level as usize), &self.kind);
        write!(out, r#"{{"level":"{level}","kind":"{}","message":{}"#, *kind, Quoted(self));
        member(out, r#","help":"#, self.help.map(str::as_bytes));
        member(out, r#","file":"#, self.place.as_ref().and_then(|place| place.source.file()));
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

fn member(out: &mut Stream, key: &str, value: Option<&[u8]>) {
    out.text(key);
    match value {
        Some(value) => out.show(&Quoted(&Safe::new(value))),
        None => out.text("null"),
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
    out.show(&shown);
    width
}
