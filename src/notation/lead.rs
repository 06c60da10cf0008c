//! A name whose end is certain, since a quote or a colon marks it.

use super::name::{Escapes, Name};
use super::scan::Scan;
use super::stamp;
use super::symbols::{Gap, Symbol};
use super::text::Text;

/// Takes as the name a first cell in quotes that does not read as balls, with something after it.
/// Its first symbol is at `start`. Gives the place where the balls may begin: a comma stays with
/// them, as it may open an empty cell.
#[inline(never)] // saves 80 bytes
pub(super) fn take_quoted(scan: &mut Scan, mut start: usize) -> Option<usize> {
    let line = &scan.line;
    while line.before(start) == b' ' {
        start -= 1;
    }
    let quote @ (b'"' | b'\'') = line.before(start) else { return None };
    // Quotes that stand between the first one and the name are doubled.
    while line.before(start - 1) == quote && line.before(start - 2) == quote {
        start -= 2;
    }
    let (close, end) = closing_quote(line, start, quote)?;
    let balls = match colon_end(line, end) {
        Some(balls) => balls,
        None if line.goes_on(end) && !line.reads_as_balls(start, close) => end,
        None => return None,
    };
    take(scan, start, close, Escapes::Doubled(quote));
    Some(balls)
}

/// The place of the first `quote` before a colon, a delimiter, or spaces and balls; and the end of
/// the spaces after it.
fn closing_quote(line: &Text, mut at: usize, quote: u8) -> Option<(usize, usize)> {
    while at < line.len() {
        if line.byte(at) == quote {
            let mut end = at + 1;
            while line.byte(end) == b' ' {
                end += 1;
            }
            if colon_end(line, end).is_some()
                || line.is_separator(end, Gap::DELIMITER)
                || end > at + 1 && line.piece_is_balls(end)
            {
                return Some((at, end));
            }
            at += usize::from(line.byte(at + 1) == quote);
        }
        at += 1;
    }
    None
}

/// Takes as the name all from `start` up to `at`, if a colon stands there that is in no time. Gives
/// the place where the balls may begin.
pub(super) fn take_before_colon(scan: &mut Scan, start: usize, at: usize) -> Option<usize> {
    let balls = colon_end(&scan.line, at).filter(|_| start < at)?;
    take(scan, start, at, Escapes::None);
    Some(balls)
}

pub(super) fn take(scan: &mut Scan, start: usize, end: usize, escapes: Escapes) {
    scan.entry.name = Some(Name::escaped(scan.line.part(start, end).0, escapes));
}

fn colon_end(line: &Text, at: usize) -> Option<usize> {
    match line.byte(at) {
        b':' if !stamp::is_in_time(line, at) => Some(at + 1),
        0x80.. if line.has(at, "：") => Some(at + "：".len()),
        _ => None,
    }
}

/// The place of the first delimiter or colon from `at` on, or else the end of the line.
pub(super) fn cell_end(line: &Text, mut at: usize) -> usize {
    while at < line.len()
        && !Symbol::of(line.byte(at)).gap.has(Gap::DELIMITER)
        && colon_end(line, at).is_none()
    {
        at += 1;
    }
    at
}
