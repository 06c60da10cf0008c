//! Dates and times, which may stand before a game and are passed over.

use super::symbols::{Gap, Token, is_separator, next_symbol, symbols};

/// The years that a date may have.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Years {
    Long,
    /// Two digits too, although `9/8/72` is also three frames.
    Short,
}

/// The end of the dates and times that stand first from `from` on, or else `from`.
pub(super) fn skip(line: &[u8], mut from: usize, years: Years) -> usize {
    while let Some(later) = next_symbol(line, from).and_then(|(at, _)| end(line, at, years)) {
        from = later;
    }
    from
}

/// The end of the date or time that begins at `at`, if a separator or nothing follows it.
pub(super) fn end(line: &[u8], at: usize, years: Years) -> Option<usize> {
    let rest = match date(&line[at..], years) {
        Some([b'T', rest @ ..]) => time(rest)?,
        Some(rest) => rest,
        None => time(&line[at..])?,
    };
    let end = line.len() - rest.len();
    (rest.is_empty() || is_separator(line, end, Gap::ANY)).then_some(end)
}

/// Whether a date with a short year opens the line, or stands among the first symbols at `from`.
pub(super) fn has_short_date(line: &[u8], from: usize) -> bool {
    let is_date = |at| end(line, at, Years::Short).is_some();
    let first =
        |from: usize| symbols(&line[from..]).next().is_some_and(|(at, _)| is_date(from + at));
    first(0) || from > 0 && first(from)
}

/// Whether the colon at `at` is that of a time.
pub(super) fn is_in_time(line: &[u8], at: usize) -> bool {
    let hour = line[..at].iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
    let is_seconds = at > 2 && line[at - 3] == b':' && is_in_time(line, at - 3);
    hour > 0
        && (time(&line[at - hour..]).is_some() || is_seconds && sixtieths(&line[at..]).is_some())
}

/// `None` unless `digits` are that, and few.
pub(super) fn number(digits: &[u8]) -> Option<u16> {
    let append =
        |number, digit: &u8| digit.is_ascii_digit().then(|| 10 * number + u16::from(digit - b'0'));
    matches!(digits.len(), 1..=4).then(|| digits.iter().try_fold(0, append))?
}

fn split_run(text: &[u8], is_in_run: fn(&u8) -> bool) -> (&[u8], &[u8]) {
    text.split_at(text.iter().take_while(|byte| is_in_run(byte)).count())
}

#[derive(Clone, Copy, PartialEq)]
enum Field {
    /// From 1 to 31.
    DayOrMonth,
    MonthName,
    Year,
    /// Two digits that are no day.
    ShortYear,
}

fn field(text: &[u8]) -> Option<(Field, &[u8])> {
    let (digits, rest) = split_run(text, u8::is_ascii_digit);
    let field = match (digits.len(), number(digits)) {
        (1 | 2, Some(1..=31)) => Field::DayOrMonth,
        (2, _) => Field::ShortYear,
        (4, Some(1900..2100)) => Field::Year,
        (0, _) => {
            let (word, rest) = split_run(text, u8::is_ascii_alphabetic);
            let (start, months) = (word.get(..3)?, b"janfebmaraprmayjunjulaugsepoctnovdec");
            let is_month = months.chunks(3).any(|month| month.eq_ignore_ascii_case(start));
            return is_month.then_some((Field::MonthName, rest));
        }
        _ => return None,
    };
    Some((field, rest))
}

/// What follows a date such as `2026-01-05`, `1/5/2026`, `5.1.2026` or `Jan 5, 2026`.
fn date(text: &[u8], years: Years) -> Option<&[u8]> {
    use Field::*;
    let (first, rest) = field(text)?;
    let (&mark, rest) = rest.split_first().filter(|(mark, _)| b"-/. ".contains(mark))?;
    let (second, rest) = field(rest)?;
    let is_named = first == MonthName || second == MonthName;
    let rest = if first == MonthName { rest.strip_prefix(b",").unwrap_or(rest) } else { rest };
    let (third, rest) = field(rest.strip_prefix(&[mark]).filter(|_| is_named || mark != b' ')?)?;
    let is_date = match (first, second, third) {
        (Year, DayOrMonth | MonthName, DayOrMonth) => true,
        (DayOrMonth, DayOrMonth | MonthName, Year) | (MonthName, DayOrMonth, Year) => true,
        (DayOrMonth, DayOrMonth | MonthName, DayOrMonth | ShortYear) => {
            mark != b' ' && (years == Years::Short || is_named || mark == b'.')
        }
        _ => false,
    };
    is_date.then_some(rest)
}

/// What follows a time such as `19:30`, `7:30 pm` or `19:30:05.250+01:00`.
fn time(text: &[u8]) -> Option<&[u8]> {
    let (hour, rest) = split_run(text, u8::is_ascii_digit);
    let mut rest = sixtieths(rest)
        .filter(|_| hour.len() <= 2 && number(hour).is_some_and(|hour| hour < 24))?;
    if let Some(later) = sixtieths(rest) {
        // A fraction and a zone.
        rest = split_run(later, |byte| byte.is_ascii_digit() || b".:+-Z".contains(byte)).1;
    }
    let is_ball = |byte| matches!(Token::of(byte), Some(Token::Symbol(_)));
    match rest.strip_prefix(b" ").unwrap_or(rest) {
        [b'a' | b'A' | b'p' | b'P', b'm' | b'M', later @ ..]
            if !later.first().is_some_and(u8::is_ascii_alphabetic) =>
        {
            Some(later)
        }
        [b'Z', later @ ..] if rest[0] == b'Z' => Some(later),
        // In `Game 1:459-`, the colon ends a name.
        _ => Some(rest).filter(|rest| !rest.first().is_some_and(|&byte| is_ball(byte))),
    }
}

/// What follows a colon and two digits below 60.
fn sixtieths(text: &[u8]) -> Option<&[u8]> {
    let [b':', b'0'..=b'5', b'0'..=b'9', rest @ ..] = text else { return None };
    Some(rest)
}
