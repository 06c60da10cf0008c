//! Writes a diagnostic for a person, or as a line of JSON.

use alloc::string::String;

use serde::Serialize;

use super::json;
use super::stream::Stream;
use crate::diagnostic::{Diagnostic, DiagnosticParts, Excerpt, Origin, Place};
use crate::text::{self, printable, width};

const MARGIN: &str = "\n  | ";
const CUT: &str = "...";
/// The room for an echo of the user's text, in a line of 80 columns.
const COLUMNS: usize = 80 - "  | ".len() - CUT.len();
/// The most of that room which the text before the carets may take.
const MOST_BEFORE: usize = COLUMNS - 12;

pub fn write_text(out: &mut Stream, diagnostic: &Diagnostic) {
    write!(out, "{}: {}", diagnostic.severity.name(), diagnostic.message);
    if let Some(Place { origin, line }) = diagnostic.place {
        match (origin, file_name(origin)) {
            (Origin::Flag(name), _) => write!(out, "\n --> --{name}"),
            (_, Some(file)) => write!(out, "\n --> {file}:{line}"),
            (_, None) => write!(out, "\n --> argument {line}"),
        }
    }
    if let Some(excerpt) = &diagnostic.excerpt {
        write!(out, "\n  |{MARGIN}");
        let (indent, carets) = echo(out, excerpt);
        write!(out, "{MARGIN}{}{}", " ".repeat(indent), "^".repeat(carets.max(1)));
    }
    if let Some(help) = &diagnostic.help {
        write!(out, "\n  = help: {help}");
    }
    out.write("\n");
}

/// Writes as much of the text as fits, and gives the columns before its span and in it.
fn echo(out: &mut Stream, Excerpt { text, span }: &Excerpt) -> (usize, usize) {
    if text.len() <= COLUMNS && text.iter().all(|byte| matches!(byte, b' '..=b'~')) {
        out.write(text);
        return (span.start, span.len());
    }
    let mut before = printable(&text[..span.start]);
    if width(&before) > MOST_BEFORE {
        before = [CUT, text::tail(&before, MOST_BEFORE - 2 * CUT.len())].concat();
    }
    // A longer span is marked for being words, and not for any one character.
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

fn file_name(origin: Origin) -> Option<String> {
    match origin {
        Origin::Stdin => Some("<stdin>".into()),
        Origin::File(path) => Some(printable(path)),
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
        file: Option<String>,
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
