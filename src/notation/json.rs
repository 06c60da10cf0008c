//! A game as a JSON object on one line, such as `tenpin --json` writes.

use core::ops::Range;

use super::error::ErrorKind;
use super::lead::Lead;
use super::line::read_named;
use super::name::{Escapes, Name};
use super::scan::{Findings, Scan, Tried};
use super::symbols::skip_separators;
use crate::game::Game;
use crate::rules::Mark;

/// `first` is the place of the line's first symbol.
pub(super) fn is_object(line: &[u8], first: usize) -> bool {
    matches!(line[..first], [.., b'{', b'"'] | [.., b'{', b' ', b'"'])
}

pub(super) fn read<'a>(scan: &mut Scan<'a>, found: &mut Findings<'a>) -> Tried {
    let line = scan.line;
    let (mut name, mut balls, mut marks) = (None, 0..0, 0..0);
    let mut key = skip_separators(line, 0) - 1;
    // Each turn takes a key and its value, and the comma after them.
    while line.get(key) == Some(&b'"')
        && let Some(value) = next_item(line, item_end(line, key))
    {
        let end = item_end(line, value);
        match (&line[key..item_end(line, key)], line[value]) {
            (b"\"name\"", b'"') if end > value + 1 => {
                name = Some(Name::escaped(&line[value + 1..end - 1], Escapes::Json))
            }
            (b"\"game\"" | b"\"balls\"" | b"\"rolls\"" | b"\"frames\"", b'"' | b'[')
                if balls.is_empty() =>
            {
                balls = value..end
            }
            (b"\"marks\"", _) => marks = value..end,
            _ => {}
        }
        key = next_item(line, end).unwrap_or(line.len());
    }
    // A second object would be a second game.
    if balls.is_empty() || key < line.len() {
        return found.refuse(ErrorKind::NotAGame, 0..line.len(), 0);
    }

    scan.line = &line[..balls.end];
    let tried = read_named(scan, &Lead { name: Name::new(""), end: balls.start }, found);
    (scan.line, found.entry.name) = (line, name);
    restore_splits(&mut found.entry.game, line, marks);
    tried
}

/// The hole's notation shows only some splits, and the list of `marks` has them all.
fn restore_splits(game: &mut Game, line: &[u8], marks: Range<usize>) {
    let written = core::mem::take(game);
    let mut at = marks.start + 1;
    for ball in written.balls() {
        let mark = next_item(&line[..marks.end], at).unwrap_or(marks.end);
        at = item_end(line, mark);
        let is_split = &line[mark..at] == b"\"split\"" && game.state().may_split(ball.pins());
        game.throw_marked(ball.pins(), if is_split { Mark::Split } else { ball.mark() })
            .expect("it was legal before");
    }
}

/// Where the next key or value begins, from `at` on.
fn next_item(line: &[u8], mut at: usize) -> Option<usize> {
    while matches!(line.get(at)?, b' ' | b'\t' | b',' | b':' | b'}' | b']') {
        at += 1;
    }
    Some(at)
}

/// The end of the key or value that begins at `at`.
fn item_end(line: &[u8], mut at: usize) -> usize {
    let (mut depth, mut is_in_string) = (0, false);
    while let Some(&byte) = line.get(at) {
        match byte {
            b'"' => is_in_string = !is_in_string,
            b'\\' if is_in_string => at += 1,
            _ if is_in_string => {}
            b'[' | b'{' => depth += 1,
            b']' | b'}' if depth > 0 => depth -= 1,
            b' ' | b',' | b':' | b']' | b'}' if depth == 0 => break,
            _ => {}
        }
        at += 1;
    }
    at.min(line.len())
}

/// The character for the escape that `text` begins with, and its length.
pub(super) fn unescape(text: &[u8]) -> (char, usize) {
    let unit = |at: usize| {
        let append = |unit: u32, &digit: &u8| Some(16 * unit + char::from(digit).to_digit(16)?);
        text.get(at..at + 4)?.iter().try_fold(0, append)
    };
    let (code, length) = match (text[1], unit(2), unit(8)) {
        (b'u', Some(high @ 0xd800..0xdc00), Some(low @ 0xdc00..0xe000)) => {
            (0x1_0000 + ((high - 0xd800) << 10) + (low - 0xdc00), 12)
        }
        (b'u', Some(code), _) => (code, 6),
        // Backspace, tab, line feed, (vertical tab,) form feed and return are 8 to 13.
        (letter, ..) => (
            b"btnvfr"
                .iter()
                .position(|&known| known == letter)
                .map_or(letter.into(), |index| 8 + index as u32),
            2,
        ),
    };
    (char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER), length)
}
