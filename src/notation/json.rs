//! A game as a JSON object on one line, such as `tenpin --json` writes.

use core::ops::Range;

use super::error::{Error, ErrorKind};
use super::name::{Escapes, Name};
use super::symbol::skip_separators;
use crate::game::Game;
use crate::rules::Rules;

/// The keys of an object that tell of its game.
pub(super) struct JsonGame<'a> {
    pub name: Option<Name<'a>>,
    /// The bytes of the string or array that holds the balls.
    pub balls: Range<usize>,
    pub rules: Rules,
    /// What follows the bracket of the `marks` array.
    marks: &'a [u8],
}

impl<'a> JsonGame<'a> {
    /// Finds the game in a line, or gives `None` if the line is no JSON object.
    pub fn find(line: &'a [u8]) -> Option<Result<JsonGame<'a>, Error>> {
        let before = line[..skip_separators(line, 0)].strip_suffix(b"\"")?;
        let is_key = line[item_end(line, before.len())..].trim_ascii_start().starts_with(b":");
        (before.trim_ascii_end().ends_with(b"{") && is_key)
            .then(|| JsonGame::parse(line, before.len()))
    }

    fn parse(line: &'a [u8], mut at: usize) -> Result<JsonGame<'a>, Error> {
        let (mut name, mut balls, mut rules, mut marks) =
            (None, None, Rules::Traditional, &b""[..]);
        while line.get(at) == Some(&b'"') {
            let key = at..item_end(line, at);
            let start = next_item(line, key.end);
            let value = start..item_end(line, start);
            at = next_item(line, value.end);
            match (&line[key], &line[value.clone()]) {
                (b"\"game\"" | b"\"balls\"" | b"\"rolls\"" | b"\"frames\"", [b'"' | b'[', ..]) => {
                    balls.get_or_insert(value);
                }
                (b"\"name\"", [b'"', text @ .., _]) => {
                    name = Some(Name::escaped(text, Escapes::Json))
                }
                (b"\"marks\"", [b'[', items @ ..]) => marks = items,
                (b"\"rules\"", [b'"', text @ .., _]) => {
                    let named = str::from_utf8(text).ok().and_then(Rules::named);
                    rules = named.ok_or(Error::new(ErrorKind::NotAGame, value))?;
                }
                _ => {}
            }
        }
        // A second object would be a second game.
        let balls = balls.filter(|_| at == line.len());
        let balls = balls.ok_or(Error::new(ErrorKind::NotAGame, 0..line.len()))?;
        Ok(JsonGame { name, balls, rules, marks })
    }

    /// The hole's notation shows only some splits, and `marks` has them all.
    pub fn mark_splits(&self, game: &mut Game) {
        let mut end = 0;
        for index in 0..game.balls().len() {
            let start = next_item(self.marks, end);
            end = item_end(self.marks, start);
            if &self.marks[start..end] == b"\"split\"" {
                game.mark_split(index);
            }
        }
    }
}

/// Where the next key or value begins, from `at` on.
fn next_item(line: &[u8], at: usize) -> usize {
    at + line[at..].iter().take_while(|&&byte| is_between_items(byte)).count()
}

fn is_between_items(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b':' | b'}' | b']')
}

/// The end of the key or value that begins at `at`.
fn item_end(line: &[u8], mut at: usize) -> usize {
    let (mut depth, mut is_in_string) = (0, false);
    while let Some(&byte) = line.get(at) {
        match byte {
            b'"' => is_in_string = !is_in_string,
            b'\\' if is_in_string => at += 1,
            _ if is_in_string => {}
            _ if depth == 0 && is_between_items(byte) => return at,
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth -= 1,
            _ => {}
        }
        at += 1;
    }
    line.len()
}
