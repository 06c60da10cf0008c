//! Dates and times, which may stand before a game and are passed over.

use core::ops::Range;

use super::scan::Scan;
use super::symbols::Gap;
use super::text::Text;

const YEARS: Range<u16> = 1900..2100;
/// Months too, since either may come first.
const DAYS: Range<u16> = 1..32;

/// The end of the dates and times that stand first from `from` on, or else `from`.
pub(super) fn skip(scan: &Scan, mut from: usize) -> usize {
    let line = &scan.line;
    loop {
        let at = line.skip_separators(from);
        let end = match date_end(line, at, scan.takes_short_years) {
            Some(end) if line.byte(end) == b'T' => time_end(line, end + 1),
            None => time_end(line, at),
            end => end,
        };
        match end {
            Some(end) if ends_piece(line, end) => from = end,
            _ => return from,
        }
    }
}

/// Whether the colon at `at` is one of a time's.
pub(super) fn is_in_time(line: &Text, at: usize) -> bool {
    let mut hour = line.digits_start(at);
    if hour + 2 == at && line.before(hour) == b':' {
        hour = line.digits_start(hour - 1);
    }
    // In `Game 1:459-`, the colon ends a name.
    time_end(line, hour)
        .is_some_and(|end| end > at && (line.byte(end) == b':' || ends_piece(line, end)))
}

fn ends_piece(line: &Text, at: usize) -> bool {
    at == line.len() || line.is_separator(at, Gap::ANY)
}

/// The end of a date such as `2026-01-05`, `1/5/2026` or `5.1.2026`.
fn date_end(line: &Text, at: usize, takes_short_years: bool) -> Option<usize> {
    let first_end = line.number_at(at).0;
    let mark @ (b'-' | b'/' | b'.') = line.byte(first_end) else { return None };
    let third = number_end(line, first_end + 1, DAYS)? + 1;
    if line.before(third) != mark {
        return None;
    }
    if number_end(line, at, YEARS).is_some() {
        return number_end(line, third, DAYS);
    }
    number_end(line, at, DAYS)?;
    let is_short = (takes_short_years || mark == b'.') && line.number_at(third).0 == third + 2;
    if is_short { Some(third + 2) } else { number_end(line, third, YEARS) }
}

/// The end of a time such as `19:30`, `7:30 pm` or `19:30:05.250+01:00`.
fn time_end(line: &Text, at: usize) -> Option<usize> {
    let colon = number_end(line, at, 0..24)?;
    let mut end = colon + ":30".len();
    if line.byte(colon) != b':' || number_end(line, colon + 1, 0..60)? != end {
        return None;
    }
    let next = line.byte(end);
    if next == b'Z' || matches!(next, b':' | b'+') && line.byte(end + 1).is_ascii_digit() {
        // Seconds, their fraction, and a zone.
        while matches!(line.byte(end), b'0'..=b':' | b'.' | b'+' | b'-' | b'Z') {
            end += 1;
        }
    }
    let noon = end + usize::from(line.byte(end) == b' ');
    let has_noon = matches!(line.byte(noon), b'a' | b'A' | b'p' | b'P')
        && matches!(line.byte(noon + 1), b'm' | b'M')
        && !line.byte(noon + 2).is_ascii_alphabetic();
    Some(if has_noon { noon + 2 } else { end })
}

/// The end of the number at `at`, if it is one of `values` and is not padded to over two digits.
fn number_end(line: &Text, at: usize, values: Range<u16>) -> Option<usize> {
    let (end, number) = line.number_at(at);
    let most_digits = if number < 100 { 2 } else { 4 };
    (at < end && end <= at + most_digits && values.contains(&number)).then_some(end)
}

/// The first date before `end`.
pub(super) fn first_date<'a>(line: &Text<'a>, end: usize) -> Option<&'a [u8]> {
    let mut starts = (0..end).filter(|&at| !line.before(at).is_ascii_digit());
    starts.find_map(|at| Some(line.part(at, date_end(line, at, true)?).0))
}
