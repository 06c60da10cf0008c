//! A name whose end is certain, since a quote or a colon marks it.

use super::name::{Escapes, Name};
use super::stamp;
use super::symbols::{Gap, Symbol, is_separator, reads_as_balls, skip_separators};

pub(super) struct Lead<'a> {
    pub name: Name<'a>,
    /// Where the balls may begin. A comma stays with them, as it may open an empty cell.
    pub end: usize,
}

/// A first cell in quotes that does not read as balls, with something after it. Its first symbol
/// is at `first`.
pub(super) fn quoted(line: &[u8], first: usize) -> Option<Lead<'_>> {
    let mut start = first;
    while *line.get(start.wrapping_sub(1))? == b' ' {
        start -= 1;
    }
    let quote = Some(line[start - 1]).filter(|byte| matches!(byte, b'"' | b'\''))?;
    // Quotes that stand between the first one and the name are doubled.
    while start > 2 && line[start - 3..start - 1] == [quote; 2] {
        start -= 2;
    }

    let mut at = start;
    loop {
        at += 1;
        if *line.get(at - 1)? != quote {
            continue;
        }
        let (text, mut end) = (&line[start..at - 1], at);
        while line.get(end) == Some(&b' ') {
            end += 1;
        }
        let name = Name::escaped(text, Escapes::Doubled(quote));
        if let Some(end) = colon_end(line, end) {
            return Some(Lead { name, end });
        }
        if is_separator(line, end, Gap::DELIMITER)
            || end > at && reads_as_balls(&line[end..piece_end(line, end)])
        {
            let is_name = !reads_as_balls(text) && skip_separators(line, end) < line.len();
            return is_name.then_some(Lead { name, end });
        }
        at += usize::from(line.get(at) == Some(&quote));
    }
}

/// All from `start` up to `at`, if a colon stands there that is in no time.
pub(super) fn before_colon(line: &[u8], start: usize, at: usize) -> Option<Lead<'_>> {
    let end = colon_end(line, at).filter(|_| start < at)?;
    Some(Lead { name: Name::new(&line[start..at]), end })
}

fn colon_end(line: &[u8], at: usize) -> Option<usize> {
    match line.get(at..)? {
        [b':', ..] if !stamp::is_in_time(line, at) => Some(at + 1),
        [0xef, 0xbc, 0x9a, ..] => Some(at + "：".len()),
        _ => None,
    }
}

/// The place of the first delimiter or colon from `at` on, or else the end of the line.
pub(super) fn cell_end(line: &[u8], mut at: usize) -> usize {
    while let Some(&byte) = line.get(at) {
        if Symbol::of(byte).gap.has(Gap::DELIMITER)
            || matches!(byte, b':' | 0xef) && colon_end(line, at).is_some()
        {
            break;
        }
        at += 1;
    }
    at
}

/// The end of the word, or of the balls, that begins at `start`. Quotes and `_` are parts of words.
pub(super) fn piece_end(line: &[u8], start: usize) -> usize {
    const BETWEEN: Gap = Gap::SPACE.with(Gap::BAR).with(Gap::OPEN).with(Gap::DELIMITER);
    let mut at = line.len().min(start + 1);
    while at < line.len()
        && line[at] != b'='
        && (line[at] == b'_' || !is_separator(line, at, BETWEEN))
    {
        at += 1;
    }
    at
}
