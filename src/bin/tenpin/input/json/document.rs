//! A JSON document, whose rows are the elements of its array.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::items::{BALL_KEYS, each_item, span_of, text_of};
use crate::cli::is_balls;
use crate::diagnostic::{Diagnostic, Result};
use crate::input::decode::without_mark;
use crate::input::lines::{ROW_LIMIT, Window};
use crate::text::printable;

pub const DOCUMENT_LIMIT: usize = 16 << 20;
/// Games are looked for down to this depth, to say how to take them out.
const MOST_DEPTH: usize = 8;
/// At each depth, they are looked for in so many items.
const MOST_ITEMS: usize = 100;
/// The parser needs memory for each bracket that is open.
const MOST_OPEN_BRACKETS: usize = 1_000_000;

pub fn too_long() -> Diagnostic {
    let message = format!("the JSON document is longer than {} MiB", DOCUMENT_LIMIT >> 20);
    Diagnostic::refusal("too_long", message)
        .help("give it one row a line: `jq -c '.[]' FILE | tenpin`")
}

/// Whether the file is one, and not a line for each game, which may be JSON too.
pub fn is_document(window: &Window) -> bool {
    let mut lines = window.lines.iter().map(|line| without_mark(line).trim_ascii());
    let Some(first @ [b'[' | b'{', ..]) = lines.find(|line| !line.is_empty()) else { return false };
    match serde_json::from_slice::<IgnoredAny>(first) {
        Ok(_) if first[0] == b'{' => is_deep(first),
        Ok(_) => holds_rows(first) && tenpin::score(first).is_err(),
        // No document ends with a whole object on a line, so this is one damaged line of many.
        Err(_)
            if first[0] == b'{'
                && lines.clone().rfind(|it| !it.is_empty()).is_some_and(is_object) =>
        {
            false
        }
        Err(error) if error.is_eof() => {
            let is_opening =
                first.iter().all(|byte| b"[{ ".contains(byte)) || first.len() > ROW_LIMIT / 2;
            // One line of a file of games may just lack its bracket.
            let goes_on = || {
                values(without_mark(window.text))
                    .all(|it| it.is_ok() || it.is_err_and(|error| error.is_eof()))
            };
            is_opening || lines.any(|line| !line.is_empty()) && goes_on()
        }
        Err(_) => false,
    }
}

fn is_object(line: &[u8]) -> bool {
    line.starts_with(b"{") && serde_json::from_slice::<IgnoredAny>(line).is_ok()
}

fn values(text: &[u8]) -> impl Iterator<Item = serde_json::Result<&RawValue>> {
    serde_json::Deserializer::from_slice(text).into_iter()
}

/// Whether the elements of an `array` are more than the balls or the frames of one game.
fn holds_rows(array: &[u8]) -> bool {
    let mut has_row = false;
    _ = each_item(array, |_, item| {
        has_row |= match item.as_bytes()[0] {
            b'{' => true,
            // A frame has up to three balls, and no word.
            b'[' => {
                item.matches(',').count() > 3
                    || item
                        .split('"')
                        .skip(1)
                        .step_by(2)
                        .any(|text| !text.is_empty() && !is_balls(text.as_bytes()))
            }
            _ => item.len() > 12,
        };
    });
    has_row
}

/// Whether `object` holds other objects or tables, and no game of its own.
fn is_deep(object: &[u8]) -> bool {
    let (mut has_depth, mut has_balls) = (false, false);
    _ = each_item(object, |key, item| {
        let is_array = item.starts_with('[');
        let has_object = item.starts_with('{') || is_array && item.contains('{');
        has_depth |= has_object || is_array && item[1..].contains('[');
        has_balls |= key.is_some_and(|key| BALL_KEYS.contains(&key))
            && (is_array && !has_object || item.starts_with('"') && tenpin::read(item).is_ok());
    });
    object.starts_with(b"{") && has_depth && !has_balls
}

/// Gives `take` each row of the document, on one line, with the number of the line where it begins.
/// The error is for the document as a whole, and comes before any row.
pub fn each_row(text: &[u8], mut take: impl FnMut(&[u8], u64)) -> Result {
    let text = without_mark(text);
    if is_nested_too_far(text) {
        return Err(too_deep(""));
    }
    if let Some(error) = values(text).find_map(|value| value.err()) {
        return Err(Diagnostic::refusal("json_document", format!("the JSON is broken: {error}")));
    }
    let (mut counted, mut line, mut row, mut deep) = (0, 1, Vec::new(), None);
    for value in values(text).flatten().map(RawValue::get) {
        let mut give = |item: &str| {
            if deep
                .get_or_insert_with(|| is_deep(item.as_bytes()).then(|| too_deep(value)))
                .is_some()
            {
                return;
            }
            let start = span_of(item, text).start;
            line += memchr::memchr_iter(b'\n', &text[counted..start]).count() as u64;
            counted = start;
            flatten(item, &mut row);
            take(&row, line);
        };
        if value.starts_with('[') && (holds_rows(value.as_bytes()) || value[1..].trim() == "]") {
            _ = each_item(value.as_bytes(), |_, item| give(item));
        } else {
            give(value);
        }
    }
    deep.flatten().map_or(Ok(()), Err)
}

/// Brackets within strings count too, since no text has so many.
fn is_nested_too_far(text: &[u8]) -> bool {
    let mut open: usize = 0;
    text.iter().any(|byte| {
        match byte {
            b'[' | b'{' => open += 1,
            b']' | b'}' => open = open.saturating_sub(1),
            _ => {}
        }
        open > MOST_OPEN_BRACKETS
    })
}

/// Writes a value on one line, and a string without its quotes. A value that is too long for a
/// row is cut to one byte more.
fn flatten(value: &str, row: &mut Vec<u8>) {
    row.clear();
    match text_of(value) {
        Some(text) => row.extend(text.bytes().take(ROW_LIMIT + 1)),
        // No string holds a line break, so none is changed by this.
        None => row.extend(value.lines().flat_map(|it| it.trim().bytes()).take(ROW_LIMIT + 1)),
    }
}

fn too_deep(document: &str) -> Diagnostic {
    let error =
        Diagnostic::refusal("json_document", "the JSON document is deeper than a list of games");
    match path_to_game(document, MOST_DEPTH) {
        Some(path) => error.help(format!("try `jq -c '{path} | values' FILE | tenpin`")),
        None => error.help(
            "make it an array of games, or of flat objects such as {\"name\": …, \"score\": …}",
        ),
    }
}

/// The `jq` filter for the first finished game in `value`, and all that stand in like places.
fn path_to_game(value: &str, depth: usize) -> Option<String> {
    let (mut path, mut items) = (None, 0);
    _ = each_item(value.as_bytes(), |key, item| {
        items += 1;
        if path.is_some() || depth == 0 || items > MOST_ITEMS {
            return;
        }
        let step = match key {
            Some(key) if key.contains(['"', '\'', '\\']) || printable(key) != key => return,
            Some(key) => format!(".\"{key}\"?"),
            None => ".[]?".into(),
        };
        let mut row = Vec::new();
        flatten(item, &mut row);
        path = match tenpin::score(&row) {
            // An object with the balls under a known key is a row, and keeps its name.
            Ok(_) if key.is_some_and(|key| BALL_KEYS.contains(&key)) => Some(".".into()),
            Ok(_) => Some(step),
            Err(_) => path_to_game(item, depth - 1).map(|rest| match rest.as_str() {
                "." => step,
                _ => format!("{step} | {rest}"),
            }),
        };
    });
    path
}
