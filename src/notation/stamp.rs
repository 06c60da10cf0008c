//! Dates and times, which may stand before a game and are passed over.

use super::scan::Scan;
use super::symbols::{Gap, digits_start, is_separator, number_at, skip_separators};

/// The end of the dates and times that stand first from `from` on, or else `from`.
pub(super) fn skip(scan: &Scan, mut from: usize) -> usize {
    let line = scan.line;
    loop {
        let at = skip_separators(line, from);
        let end = match date_end(line, at, scan.takes_short_years) {
            Some(end) if line.get(end) == Some(&b'T') => time_end(line, end + 1),
            None => time_end(line, at),
            end => end,
        };
        match end {
            Some(end) if end == line.len() || is_separator(line, end, Gap::ANY) => from = end,
            _ => return from,
        }
    }
}

/// Whether the colon at `at` is one of a time's.
pub(super) fn is_in_time(line: &[u8], at: usize) -> bool {
    let start = digits_start(line, at);
    let is_second_colon = start + 2 == at && start > 0 && line[start - 1] == b':';
    let hour = if is_second_colon { digits_start(line, start - 1) } else { start };
    // In `Game 1:459-`, the colon ends a name.
    time_end(line, hour).is_some_and(|end| {
        end > at && (end == line.len() || line[end] == b':' || is_separator(line, end, Gap::ANY))
    })
}

/// The end of a date such as `2026-01-05`, `1/5/2026` or `5.1.2026`.
fn date_end(line: &[u8], at: usize, takes_short_years: bool) -> Option<usize> {
    let (first_end, first) = number_at(line, at);
    let mark =
        *line.get(first_end).filter(|mark| first > 0 && matches!(mark, b'-' | b'/' | b'.'))?;
    let (second_end, second) = number_at(line, first_end + 1);
    let (end, third) = number_at(line, second_end + 1);
    let is_day = |number, digits| matches!((number, digits), (1..=31, 1..=2));
    let is_year = |number, digits| matches!((number, digits), (1900..2100, 4));
    let (first_digits, third_digits) = (first_end - at, end - second_end - 1);
    let ends_with_year =
        is_year(third, third_digits) || third_digits == 2 && (takes_short_years || mark == b'.');
    let is_date = is_year(first, first_digits) && is_day(third, third_digits)
        || is_day(first, first_digits) && ends_with_year;
    (is_date && is_day(second, second_end - first_end - 1) && line.get(second_end) == Some(&mark))
        .then_some(end)
}

/// The end of a time such as `19:30`, `7:30 pm` or `19:30:05.250+01:00`.
fn time_end(line: &[u8], at: usize) -> Option<usize> {
    let (mut end, hour) = number_at(line, at);
    let [b':', b'0'..=b'5', b'0'..=b'9', rest @ ..] = line.get(end..)? else { return None };
    if !matches!((hour, end - at), (..24, 1..=2)) {
        return None;
    }
    end += 3;
    if let [b':' | b'Z' | b'+', b'0'..=b'9', ..] | [b'Z', ..] = rest {
        // Seconds, their fraction, and a zone.
        while matches!(line.get(end), Some(b'0'..=b':' | b'.' | b'+' | b'-' | b'Z')) {
            end += 1;
        }
    }
    let noon = end + usize::from(line.get(end) == Some(&b' '));
    let has_noon = matches!(line[noon..], [b'a' | b'A' | b'p' | b'P', b'm' | b'M', ..])
        && !line.get(noon + 2).is_some_and(u8::is_ascii_alphabetic);
    Some(if has_noon { noon + 2 } else { end })
}
