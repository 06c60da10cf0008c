//! A game as a JSON object on one line, such as `tenpin --json` writes.

use super::causes::ErrorKind;
use super::name::Escapes;
use super::scan::{Scan, Tried};
use super::text::Text;
use super::{lead, line};
use crate::game::Game;
use crate::rules::Rules;

/// The place of the first key's quote, if the line is an object.
pub(super) fn first_key(scan: &Scan) -> Option<usize> {
    let (line, key) = (&scan.line, scan.span(0).start.checked_sub(1)?);
    let after_brace = key - usize::from(line.before(key) == b' ');
    (line.byte(key) == b'"' && line.before(after_brace) == b'{').then_some(key)
}

pub(super) fn read(scan: &mut Scan, mut key: usize) -> Tried {
    let (mut balls, mut marks) = (0..0, 0..0);
    let mut rules = Rules::Traditional;
    // Each turn takes a key and its value, and the comma after them.
    while scan.line.byte(key) == b'"' {
        let line = &scan.line;
        let value = next_item(line, item_end(line, key));
        let (end, opener) = (item_end(line, value), line.byte(value));
        let is = |name| line.has(key + 1, name);
        if is("marks\"") {
            marks = value + 1..end;
        } else if is("game\"") || is("balls\"") || is("rolls\"") || is("frames\"") {
            if balls.end == 0 && matches!(opener, b'"' | b'[') {
                balls = value..end;
            }
        } else if is("rules\"") {
            let name = core::str::from_utf8(line.part(value + 1, end - 1).0);
            match name.ok().and_then(Rules::named) {
                Some(named) => rules = named,
                None => return scan.refuse(ErrorKind::NotAGame, value..end),
            }
        } else if is("name\"") && opener == b'"' {
            lead::take(scan, value + 1, end - 1, Escapes::Json);
        }
        key = next_item(&scan.line, end);
    }
    // A second object would be a second game.
    if balls.end == 0 || key < scan.line.len() {
        return scan.refuse_line(ErrorKind::NotAGame);
    }

    scan.entry.game = Game::with_rules(rules);
    let whole = scan.line;
    scan.line = whole.part(0, balls.end);
    let tried = line::read_after_name(scan, balls.start);
    scan.line = whole;

    // The hole's notation shows only some splits, and the list of `marks` has them all.
    let mut index = 0;
    while marks.start < marks.end {
        let mark = next_item(&scan.line, marks.start);
        if mark < marks.end && scan.line.has(mark, "\"split\"") {
            scan.entry.game.mark_split(index);
        }
        (marks.start, index) = (item_end(&scan.line, mark), index + 1);
    }
    tried
}

/// Where the next key or value begins, from `at` on.
fn next_item(line: &Text, mut at: usize) -> usize {
    while is_between_items(line.byte(at)) {
        at += 1;
    }
    at
}

fn is_between_items(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b':' | b'}' | b']')
}

/// The end of the key or value that begins at `at`.
fn item_end(line: &Text, mut at: usize) -> usize {
    let (mut depth, mut is_in_string) = (0, false);
    while at < line.len() {
        match line.byte(at) {
            b'"' => is_in_string = !is_in_string,
            b'\\' if is_in_string => at += 1,
            _ if is_in_string => {}
            byte if depth == 0 && is_between_items(byte) => return at,
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth -= 1,
            _ => {}
        }
        at += 1;
    }
    line.len()
}

/// The code point for the escape that `text` begins with, and its length.
pub(super) fn unescape(text: &Text) -> (u32, usize) {
    match unit(text, 0) {
        Some(high @ 0xd800..0xdc00) if let Some(low @ 0xdc00..0xe000) = unit(text, 6) => {
            (0x1_0000 + ((high - 0xd800) << 10) + (low - 0xdc00), 12)
        }
        Some(code) => (code, 6),
        None => {
            // Backspace, tab, line feed, (vertical tab,) form feed and return are 8 to 13.
            let letter = text.byte(1);
            let control = b"btnvfr".iter().position(|&known| known == letter);
            (control.map_or(letter.into(), |index| 8 + index as u32), 2)
        }
    }
}

/// The number of an escape such as `\u00e9` at `at`.
fn unit(text: &Text, at: usize) -> Option<u32> {
    let append = |unit: u32, at| Some(16 * unit + char::from(text.byte(at)).to_digit(16)?);
    if text.has(at, "\\u") { (at + 2..at + 6).try_fold(0, append) } else { None }
}
