//! What may follow a game's balls: its total, and a comment.

use core::ops::Range;

use super::error::{Error, ErrorKind};
use super::line::Source;
use super::symbols::{Gap, Token, reads_as_balls, symbols};
use super::{Entry, Reader, form};
use crate::rules::Pins;

/// Reads again, without its tail, a line that was refused with `error`.
pub(super) fn read_without(
    source: &mut Source,
    mut error: Error,
    entry: &mut Entry,
) -> Result<(), Error> {
    use ErrorKind::*;
    // A tail cannot be the cause of these.
    if matches!(error.kind(), TooManyPins | SpareOnFirstBall | StrikeOnSecondBall)
        && !source.cells.has_text()
    {
        return Err(error);
    }
    let (mut line, from, reader) = (source.line, source.cells.from, source.reader);
    let mut read_up_to = |end: usize, reader: Reader, entry: &mut Entry| {
        source.cells.cut(&source.line[..end], from);
        (!source.cells.is_empty()).then(|| form::read(&source.cells, reader, entry))
    };
    if let Some(start) = comment(line, from) {
        line = &line[..start];
        match read_up_to(start, reader, entry) {
            Some(Ok(())) => return Ok(()),
            Some(Err(shorter)) => error = shorter,
            None => {}
        }
    }

    let Some(total) = Total::ending(line, from) else { return Err(error) };
    match read_up_to(total.balls_end, reader.finished_only().expecting(total.value), entry) {
        Some(Ok(())) if entry.game.score() == Some(total.value) => {
            entry.recorded = Some(total.value);
            Ok(())
        }
        // Two digits after frames are as likely an eleventh frame.
        Some(Ok(())) if error.kind() == ExtraFrame && total.span.len() == 2 => Err(error),
        Some(Ok(())) => Err(Error::wrong_total(total.span, total.value, entry.game.min_score())),
        Some(Err(shorter)) if total.follows_equals || shorter.other_reading().is_some() => {
            Err(shorter)
        }
        _ => Err(error),
    }
}

/// The place of a `#` that follows balls and a separator. In `Team 1 #2,` it is part of a name.
pub(super) fn comment(line: &[u8], from: usize) -> Option<usize> {
    (from..line.len()).filter(|&at| line[at] == b'#').find(|&at| {
        let digits = line[at + 1..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        let ends_name = digits > 0
            && line
                .get(at + 1 + digits)
                .is_some_and(|&byte| byte == b':' || is_kind(byte, Gap::DELIMITER));
        let mut before = line[from..at].rsplit(|&byte| is_kind(byte, Gap::ANY));
        !ends_name
            && before.next().is_some_and(<[u8]>::is_empty)
            && before.find(|piece| !piece.is_empty()).is_some_and(reads_as_balls)
    })
}

fn is_kind(byte: u8, kinds: Gap) -> bool {
    Token::of(byte).is_some_and(|token| token.gap().has(kinds))
}

struct Total {
    value: u16,
    span: Range<usize>,
    balls_end: usize,
    /// It follows `=`.
    follows_equals: bool,
}

impl Total {
    /// The number that ends `line`, if it stands apart, and follows `=` or is too large for a ball.
    fn ending(line: &[u8], from: usize) -> Option<Total> {
        let end = from + symbols(&line[from..]).last()?.0 + 1;
        let start =
            end - line[from..end].iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
        let value = super::stamp::number(&line[start..end])?;
        let (last, symbol) = symbols(&line[from..start]).last()?;
        let (last, span) = (from + last, start..end);
        if line[last] == b'=' {
            return Some(Total { value, span, balls_end: last, follows_equals: true });
        }
        let is_apart = last + usize::from(symbol.length) < start;
        // The delimiter before the total opens no cell of the game.
        let balls_end = start
            - usize::from(
                is_kind(line[start - 1], Gap::DELIMITER.and(Gap::OPEN)) || line[start - 1] == b'(',
            );
        (is_apart && value > Pins::ALL.count().into()).then_some(Total {
            value,
            span,
            balls_end,
            follows_equals: false,
        })
    }
}
