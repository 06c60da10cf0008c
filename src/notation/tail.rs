//! What may follow a game's balls: its total, and a comment.

use super::error::Error;
use super::error::ErrorKind::*;
use super::form;
use super::scan::{Findings, Refused, Scan, Tried};
use super::symbols::{Gap, Symbol, digits_start, is_separator, number_at, reads_as_balls};
use crate::rules::Pins;

/// Reads again, without its tail, a line that was refused.
pub(super) fn read_without(scan: &mut Scan, found: &mut Findings) -> Tried {
    let (line, from, reader) = (scan.line, scan.from, scan.reader);
    // A tail cannot be the cause of these.
    if matches!(found.error.kind(), TooManyPins | SpareOnFirstBall | StrikeOnSecondBall)
        && !scan.cells.has_text
    {
        return Err(Refused);
    }
    let end = comment(line, from, line.len());
    if end < line.len() && read_up_to(scan, end, found).is_ok() {
        return Ok(());
    }

    // A total is the last number, if it follows `=`, or stands apart and is too large for a ball.
    let mut end = trim_separators(line, from, end);
    end -= if line[..end].ends_with(b".0") { 2 } else { 0 };
    let start = digits_start(line, end).max(from);
    let (total, balls_end) = (number_at(line, start).1, trim_separators(line, from, start));
    let follows_equals = line[..balls_end].ends_with(b"=");
    if start == end || !follows_equals && (balls_end == start || total <= Pins::ALL.count().into())
    {
        return Err(Refused);
    }
    // The delimiter or bracket before the total is no part of the game.
    let is_own = is_separator(line, start - 1, Gap::DELIMITER.with(Gap::OPEN));
    let balls_end = if follows_equals { balls_end - 1 } else { start - usize::from(is_own) };

    let error = found.error.clone();
    scan.reader = reader.finished_only().expecting(total);
    let tried = read_up_to(scan, balls_end.max(from), found);
    scan.reader = reader;
    let score = found.entry.game.min_score();
    match tried {
        Ok(()) if score == total => {
            found.entry.recorded = Some(total);
            return Ok(());
        }
        // Two digits after frames are as likely an eleventh frame.
        Ok(()) if error.kind() != ExtraFrame || end - start != 2 => {
            found.error = Error::wrong_total(start..end, total, score)
        }
        Err(Refused) if follows_equals || found.error.other_reading.is_some() => {}
        _ => found.error = error,
    }
    Err(Refused)
}

fn read_up_to(scan: &mut Scan, end: usize, found: &mut Findings) -> Tried {
    scan.cut(scan.from, end);
    if scan.cells.is_empty() { Err(Refused) } else { form::read(scan, found) }
}

/// The place of a `#` that follows balls and a separator, from `from` up to `limit`, or else that.
pub(super) fn comment(line: &[u8], from: usize, limit: usize) -> usize {
    for at in from..limit {
        if line[at] != b'#' {
            continue;
        }
        // In `Team 1 #2,` it is part of a name.
        let (after, _) = number_at(line, at + 1);
        let ends_name = after > at + 1
            && (line.get(after) == Some(&b':') || is_separator(line, after, Gap::DELIMITER));
        let end = trim_separators(line, from, at);
        let last_piece = line[from..end].rsplit(|&byte| is_separator_byte(byte)).next();
        if !ends_name && end < at && last_piece.is_some_and(reads_as_balls) {
            return at;
        }
    }
    limit
}

/// `end`, less the separators before it, down to `from`.
fn trim_separators(line: &[u8], from: usize, mut end: usize) -> usize {
    while end > from && is_separator_byte(line[end - 1]) {
        end -= 1;
    }
    end
}

fn is_separator_byte(byte: u8) -> bool {
    byte == b'(' || Symbol::of(byte).gap.has(Gap::ANY)
}
