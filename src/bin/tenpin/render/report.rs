//! Writes a diagnostic for a person, or as a line of JSON.

use alloc::borrow::Cow;

use serde::Serialize;

use super::json;
use super::stream::Stream;
use crate::diagnostic::{Diagnostic, DiagnosticParts, Excerpt, Origin, Place};
use crate::text::{self, printable, width};

const CUT: &str = "...";
/// The room for an echo of the user's text, in a line of 80 columns.
const COLUMNS: usize = 80 - "  | ".len() - CUT.len();
/// The most of that room which the text before the carets may take.
const MOST_BEFORE: usize = COLUMNS - 12;

pub fn write_text(out: &mut Stream, diagnostic: &Diagnostic) {
    out.write_each(&[diagnostic.severity.name(), ": ", &diagnostic.message]);
    if let Some(Place { origin, line }) = diagnostic.place {
        let mut digits = itoa::Buffer::new();
        match (origin, file_name(origin)) {
            (Origin::Flag(name), _) => out.write_each(&["\n --> --", name]),
            (_, Some(file)) => out.write_each(&["\n --> ", &file, ":", digits.format(line)]),
            (_, None) => out.write_each(&["\n --> argument ", digits.format(line)]),
        }
    }
    if let Some(excerpt) = &diagnostic.excerpt {
        out.write("\n  |\n  | ");
        let (indent, carets) = echo(out, excerpt);
        out.write("\n  | ");
        out.repeat(b' ', indent);
        out.repeat(b'^', carets.max(1));
    }
    if let Some(help) = &diagnostic.help {
        out.write_each(&["\n  = help: ", help]);
    }
    out.write("\n");
}

/// Writes as much of the text as fits, and gives the columns before its span and in it.
fn echo(out: &mut Stream, Excerpt { text, span }: &Excerpt) -> (usize, usize) {
    // Nearly all lines are short and narrow. This way saves a sixth of the time for a file with 1%
    // of errors.
    if text.len() <= COLUMNS && is_narrow(text) {
        let is_first_byte = |byte: &&u8| !(0x80..0xc0).contains(*byte);
        let characters = |part: &[u8]| part.iter().filter(is_first_byte).count();
        out.write(text);
        return (characters(&text[..span.start]), characters(&text[span.clone()]));
    }
    let mut before = printable(&text[..span.start]);
    if width(&before) > MOST_BEFORE {
        before = [CUT, text::tail(&before, MOST_BEFORE - 2 * CUT.len())].concat();
    }
    // Only a single character is shown as an escape. A longer span is words, which stay legible.
    let is_one_character = span.len() <= char::MAX_LEN_UTF8;
    let marked = &text[span.clone()];
    let marked = if is_one_character { text::revealed(marked) } else { printable(marked) };
    let (indent, rest) = (width(&before), marked.clone() + &printable(&text[span.end..]));
    let room = COLUMNS - indent;
    out.write(before);
    if width(&rest) <= room {
        out.write(rest);
    } else {
        write!(out, "{}{CUT}", text::head(&rest, room));
    }
    (indent, width(&marked).min(room))
}

/// Whether it has only visible ASCII and the hole's `①` to `⑧`, which are all one column wide.
fn is_narrow(mut text: &[u8]) -> bool {
    while let [b' '..=b'~', rest @ ..] | [0xe2, 0x91, 0xa0..=0xa7, rest @ ..] = text {
        text = rest;
    }
    text.is_empty()
}

fn file_name(origin: Origin) -> Option<Cow<'static, str>> {
    match origin {
        Origin::Stdin => Some("<stdin>".into()),
        Origin::File(path) => Some(printable(path).into()),
        Origin::Argument | Origin::Flag(_) => None,
    }
}

pub fn write_json(out: &mut Stream, diagnostic: &Diagnostic) {
    #[derive(Serialize)]
    struct DiagnosticObject<'a> {
        level: &'a str,
        kind: &'a str,
        message: &'a str,
        help: Option<&'a str>,
        file: Option<Cow<'a, str>>,
        line: Option<u64>,
        span: Option<[usize; 2]>,
    }
    let DiagnosticParts { severity, kind, message, help, place, excerpt } = &**diagnostic;
    let object = DiagnosticObject {
        level: severity.name(),
        kind,
        message,
        help: help.as_deref(),
        file: place.and_then(|place| file_name(place.origin)),
        line: place.map(|place| place.line),
        span: excerpt.as_ref().map(|excerpt| [excerpt.span.start, excerpt.span.end]),
    };
    json::write_line(out, &object);
}
