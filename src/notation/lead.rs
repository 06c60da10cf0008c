//! What leads a line before its balls: a name that a quote or a colon ends, or a comment.

use super::name::{Escapes, Name};
use super::symbols::{Gap, is_separator, next_symbol, reads_as_balls, symbols};
use super::{stamp, tail};

pub(super) struct Lead<'a> {
    pub name: Name<'a>,
    /// Where the balls may begin. A comma stays with them, as it may open an empty cell.
    pub end: usize,
}

/// Whether the line begins with `#`. In quotes, with more after it, that is a name.
pub(super) fn is_comment(line: &[u8]) -> bool {
    next_symbol(line, 0).is_some_and(|(at, _)| line[at] == b'#') && quoted(line, 0).is_none()
}

/// A first cell in quotes that does not read as balls, with something after it.
pub(super) fn quoted(line: &[u8], from: usize) -> Option<Lead<'_>> {
    let before = line[from..next_symbol(line, from)?.0].trim_ascii_end();
    let quote = *before.last().filter(|byte| matches!(byte, b'"' | b'\''))?;
    // The first opens the cell, and any more are doubled quotes inside it.
    let quotes = before.iter().rev().take_while(|&&byte| byte == quote).count();
    let start = from + before.len() + 1 - (quotes - (quotes + 1) % 2);

    let mut at = start;
    loop {
        at += line.get(at..)?.iter().position(|&byte| byte == quote)?;
        let next = at + 1 + line[at + 1..].iter().take_while(|&&byte| byte == b' ').count();
        let name = Name::escaped(&line[start..at], Escapes::Doubled(quote));
        if let Some(length) = colon_length(line, next) {
            return Some(Lead { name, end: next + length });
        }
        let has_balls = || next > at + 1 && reads_as_balls(&line[next..piece_end(line, next + 1)]);
        if is_separator(line, next, Gap::DELIMITER) || has_balls() {
            let is_name = !reads_as_balls(&line[start..at]) && next_symbol(line, next).is_some();
            return is_name.then_some(Lead { name, end: next });
        }
        at += 1 + usize::from(line.get(at + 1) == Some(&quote));
    }
}

/// All from `from` up to the first colon after `after` that is in no time and no comment.
pub(super) fn before_colon(line: &[u8], from: usize, after: usize) -> Option<Lead<'_>> {
    let is_colon = |&at: &usize| colon_length(line, at).is_some() && !stamp::is_in_time(line, at);
    let colon = (after..line.len()).filter(|&at| matches!(line[at], b':' | 0xef)).find(is_colon)?;
    let start = name_start(&line[..colon], from)?;
    let lead =
        Lead { name: Name::new(&line[start..colon]), end: colon + colon_length(line, colon)? };
    tail::comment(&line[..lead.end], from).is_none().then_some(lead)
}

fn colon_length(line: &[u8], at: usize) -> Option<usize> {
    [":", "："]
        .iter()
        .find(|colon| line[at..].starts_with(colon.as_bytes()))
        .map(|colon| colon.len())
}

/// Where the name that ends `text` begins: at its first symbol, or a bracket that it closes.
pub(super) fn name_start(text: &[u8], from: usize) -> Option<usize> {
    let start = next_symbol(text, from)?.0;
    let is_bracketed = start > from
        && is_separator(text, start - 1, Gap::OPEN)
        && has_kind(text, start, Gap::CLOSE);
    Some(start - usize::from(is_bracketed))
}

/// Whether a separator of these kinds stands in `text` from `from` on.
pub(super) fn has_kind(text: &[u8], from: usize, kinds: Gap) -> bool {
    (from..text.len()).any(|at| is_separator(text, at, kinds))
}

/// The end of the word, or of the balls, that `from` is in. Quotes and `_` are parts of words.
pub(super) fn piece_end(line: &[u8], from: usize) -> usize {
    const BETWEEN: Gap = Gap::SPACE.and(Gap::BAR).and(Gap::OPEN).and(Gap::DELIMITER);
    (from..line.len())
        .find(|&at| line[at] == b'=' || is_separator(line, at, BETWEEN))
        .unwrap_or(line.len())
}

/// The end of the number that stands first and apart from `from` on, as in `3,` or `3. `.
pub(super) fn first_number_end(line: &[u8], from: usize) -> Option<usize> {
    let start = from + symbols(&line[from..]).next()?.0;
    let digits = line[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let end = start + digits + usize::from(line.get(start + digits) == Some(&b'.'));
    (digits > 0 && is_separator(line, end, Gap::ANY))
        .then(|| end + usize::from(is_separator(line, end, Gap::DELIMITER)))
}
