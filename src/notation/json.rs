//! A game as a JSON object on one line, such as `tenpin --json` writes.

use core::ops::Range;

use super::Entry;
use super::error::{Error, ErrorKind};
use super::line::Source;
use super::name::{Escapes, Name};
use super::symbols::next_symbol;
use crate::game::Game;

pub(super) fn is_object(line: &[u8]) -> bool {
    let Some((at, _)) = next_symbol(line, 0) else { return false };
    line[..at].strip_suffix(b"\"").is_some_and(|before| before.trim_ascii_end().ends_with(b"{"))
}

pub(super) fn read<'a>(source: &mut Source<'a>, entry: &mut Entry<'a>) -> Result<(), Error> {
    let line = source.line;
    let find = |keys: &[&str], openers: &[u8]| {
        keys.iter()
            .filter_map(|key| value(line, key))
            .find(|value| openers.contains(&line[value.start]))
    };
    let balls = find(&["game", "balls", "rolls", "frames"], b"\"[")
        .ok_or(source.whole_line(ErrorKind::NotAGame))?;
    let name = find(&["name", "bowler", "player"], b"\"");
    entry.name = name.map(|name| Name::escaped(&line[name.start + 1..name.end - 1], Escapes::Json));

    source.line = &line[..balls.end];
    let result = source.read_from(balls.start, entry);
    source.line = line;
    if source.cells.is_empty() && !source.reader.finished_only && balls.len() == 2 {
        return Ok(());
    }
    result?;
    if let Some(marks) = find(&["marks"], b"[") {
        entry.game = with_splits(&entry.game, &line[marks]);
    }
    Ok(())
}

/// The hole's notation shows only some splits, and `marks` has them all.
fn with_splits(game: &Game, marks: &[u8]) -> Game {
    let mut marks = marks.split(|&byte| byte == b'"').skip(1).step_by(2);
    let mut marked = Game::new();
    for ball in game.balls() {
        if marks.next() != Some(b"split") || marked.throw_split(ball.pins()).is_err() {
            marked.throw_marked(ball.pins(), ball.mark()).expect("it was legal the first time");
        }
    }
    marked
}

/// The place of the string or array that `key` has in the outermost object. There is none if the
/// line holds a second object, since a line has one game.
fn value(line: &[u8], key: &str) -> Option<Range<usize>> {
    let mut at = line.iter().position(|&byte| byte == b'{')? + 1;
    let mut found = None;
    while *line.get(at)? != b'}' {
        let end = item_end(line, at)?;
        let is_key = line[at] == b'"' && &line[at + 1..end - 1] == key.as_bytes();
        if let (true, [b':', rest @ ..]) = (is_key, line[end..].trim_ascii_start()) {
            let start = line.len() - rest.trim_ascii_start().len();
            found = Some(start..item_end(line, start)?);
        }
        at = end;
    }
    found.filter(|_| next_symbol(line, at).is_none())
}

/// The end of the string, array or object that begins at `at`, or else of the one byte there.
fn item_end(line: &[u8], mut at: usize) -> Option<usize> {
    let (mut depth, mut is_in_string) = (0, false);
    loop {
        match *line.get(at)? {
            b'"' => is_in_string = !is_in_string,
            b'\\' if is_in_string => at += 1,
            b'[' | b'{' if !is_in_string => depth += 1,
            b']' | b'}' if !is_in_string => depth -= 1,
            _ => {}
        }
        at += 1;
        if depth <= 0 && !is_in_string {
            return Some(at);
        }
    }
}

/// The character for a backslash, `letter` and some of `rest`, and how many bytes that all is.
pub(super) fn unescape(letter: u8, rest: &[u8]) -> (char, usize) {
    let unit = |at: usize| {
        let append = |unit: u32, &digit: &u8| Some(16 * unit + char::from(digit).to_digit(16)?);
        rest.get(at..at + 4)?.iter().try_fold(0, append)
    };
    let (code, length) = match (letter, unit(0), unit(6)) {
        (b'u', Some(high @ 0xd800..0xdc00), Some(low @ 0xdc00..0xe000)) => {
            (0x1_0000 + ((high - 0xd800) << 10) + (low - 0xdc00), 12)
        }
        (b'u', Some(code), _) => (code, 6),
        (b'b', ..) => (8, 2),
        (b't', ..) => (9, 2),
        (b'n', ..) => (10, 2),
        (b'f', ..) => (12, 2),
        (b'r', ..) => (13, 2),
        _ => (letter.into(), 2),
    };
    (char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER), length)
}
