//! What may follow a game's balls: its total, and a comment.

use super::causes::ErrorKind::*;
use super::form;
use super::scan::{Refused, Scan, Tried};
use super::symbols::{Gap, Symbol};
use super::text::Text;
use crate::rules::{FRAMES, Pins};

/// Reads again, without its tail, a line that was refused.
pub(super) fn read_without(scan: &mut Scan) -> Tried {
    // A tail cannot be the cause of these.
    if matches!(scan.fault.kind, TooManyPins | SpareOnFirstBall | StrikeOnSecondBall)
        && !scan.cells.has_text
    {
        return Err(Refused);
    }
    let end = comment(&scan.line, scan.from, scan.line.len());
    if end < scan.line.len() && read_up_to(scan, end).is_ok() {
        return Ok(());
    }
    read_with_total(scan, end)
}

/// A total is the last number before `end`, if it follows `=`, or stands apart and is too large for
/// a ball.
fn read_with_total(scan: &mut Scan, end: usize) -> Tried {
    let (line, from) = (&scan.line, scan.from);
    let mut end = trim_separators(line, from, end);
    end -= if line.has(end.wrapping_sub(2), ".0") { 2 } else { 0 };
    let start = line.digits_start(end).max(from);
    let (total, mut balls_end) = (line.number_at(start).1, trim_separators(line, from, start));
    let follows_equals = line.before(balls_end) == b'=';
    if start >= end || !follows_equals && (balls_end == start || total <= Pins::ALL.count().into())
    {
        return Err(Refused);
    }
    if follows_equals {
        balls_end -= 1;
    } else {
        // The delimiter or bracket before the total is no part of the game.
        let is_own = line.is_separator(start - 1, Gap::DELIMITER.with(Gap::OPEN));
        balls_end = start - usize::from(is_own);
    }

    let (fault, reader) = (scan.fault, scan.reader);
    // Two digits after frames are as likely an eleventh frame.
    let may_be_frame = fault.kind == ExtraFrame && end - start == 2;
    (scan.reader.finished_only, scan.reader.total) = (true, Some(total));
    let tried = read_up_to(scan, balls_end);
    scan.reader = reader;
    let score = scan.entry.game.min_score();
    match tried {
        Ok(()) if score == total => {
            scan.entry.recorded = Some(total);
            return Ok(());
        }
        Ok(()) if !may_be_frame => {
            scan.fault.set(WrongTotal, start..end, FRAMES);
            scan.fault.numbers = [total, score];
        }
        Err(Refused) if follows_equals || scan.fault.other_reading.is_some() => {}
        _ => scan.fault = fault,
    }
    Err(Refused)
}

fn read_up_to(scan: &mut Scan, end: usize) -> Tried {
    if scan.cut(scan.from, end) { form::read(scan) } else { Err(Refused) }
}

/// The place of a `#` that follows balls and a separator, from `from` up to `limit`, or else that.
pub(super) fn comment(line: &Text, from: usize, limit: usize) -> usize {
    (from..limit)
        .find(|&at| line.byte(at) == b'#' && opens_comment(line, from, at))
        .unwrap_or(limit)
}

fn opens_comment(line: &Text, from: usize, at: usize) -> bool {
    // In `Team 1 #2,` it is part of a name.
    let (after, _) = line.number_at(at + 1);
    if after > at + 1 && (line.byte(after) == b':' || line.is_separator(after, Gap::DELIMITER)) {
        return false;
    }
    let end = trim_separators(line, from, at);
    let mut start = end;
    while start > from && !follows_separator(line, start) {
        start -= 1;
    }
    end < at && line.reads_as_balls(start, end)
}

/// `end`, less the separators before it, down to `from`.
fn trim_separators(line: &Text, from: usize, mut end: usize) -> usize {
    while end > from && follows_separator(line, end) {
        end -= 1;
    }
    end
}

fn follows_separator(line: &Text, at: usize) -> bool {
    let byte = line.before(at);
    byte == b'(' || Symbol::of(byte).gap.has(Gap::ANY)
}
