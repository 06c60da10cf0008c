//! Dates and times, which may stand before a game.

use core::ops::Range;

use super::symbol::{Separators, is_separator, skip_separators};

const YEARS: Range<u16> = 1900..2100;
/// Months too, since either may come first.
const DAYS: Range<u16> = 1..32;
/// The longest that a time can go on after its minutes.
const LONGEST_SECONDS: usize = ":05.123456789+01:00".len();

/// The end of the dates and times that stand first from `from` on, or else `from`.
/// `9/8/72` is three frames too, so it counts only with `takes_short_years`.
pub(super) fn skip(text: &[u8], mut from: usize, takes_short_years: bool) -> usize {
    loop {
        let at = skip_separators(text, from);
        // Nearly every game fails this first test, which is a fifth of the work.
        let after_number = number_at(text, at).map(|(end, _)| &text[end..]);
        let Some([b'-' | b'/' | b'.' | b':', b'0'..=b'9', ..]) = after_number else { return from };
        let end = match date_end(text, at, takes_short_years) {
            Some(end) if text.get(end) == Some(&b'T') => time_end(text, end + 1),
            None => time_end(text, at),
            end => end,
        };
        match end {
            Some(end) if ends_piece(text, end) => from = end,
            _ => return from,
        }
    }
}

/// The first date in `text`, without its time.
pub(super) fn first_date(text: &[u8]) -> Option<&[u8]> {
    let mut numbers =
        (0..text.len()).filter(|&at| text[at].is_ascii_digit() && !ends_with_digit(&text[..at]));
    numbers.find_map(|at| Some(&text[at..date_end(text, at, true)?]))
}

/// Whether the colon at `at` is one of a time's.
pub(super) fn is_in_time(text: &[u8], at: usize) -> bool {
    let mut hour = digits_start(text, at);
    if hour + 2 == at && text[..hour].ends_with(b":") {
        hour = digits_start(text, hour - 1);
    }
    // In `Game 1:459-`, the colon ends a name.
    time_end(text, hour)
        .is_some_and(|end| end > at && (text.get(end) == Some(&b':') || ends_piece(text, end)))
}

fn ends_piece(text: &[u8], at: usize) -> bool {
    at == text.len() || is_separator(text, at, Separators::ANY)
}

fn ends_with_digit(text: &[u8]) -> bool {
    text.last().is_some_and(u8::is_ascii_digit)
}

/// The end of a date such as `2026-01-05`, `1/5/2026` or `5.1.2026`.
fn date_end(text: &[u8], at: usize, takes_short_years: bool) -> Option<usize> {
    let (first_end, _) = number_at(text, at)?;
    let &mark @ (b'-' | b'/' | b'.') = text.get(first_end)? else { return None };
    let second_end = number_end(text, first_end + 1, DAYS)?;
    let third = (text.get(second_end) == Some(&mark)).then_some(second_end + 1)?;
    if number_end(text, at, YEARS).is_some() {
        return number_end(text, third, DAYS);
    }
    number_end(text, at, DAYS)?;
    let is_short = (takes_short_years || mark == b'.') && number_at(text, third)?.0 == third + 2;
    if is_short { Some(third + 2) } else { number_end(text, third, YEARS) }
}

/// The end of a time such as `19:30`, `7:30 pm` or `19:30:05.250+01:00`.
fn time_end(text: &[u8], at: usize) -> Option<usize> {
    let colon = number_end(text, at, 0..24)?;
    let mut end = colon + ":30".len();
    if text.get(colon) != Some(&b':') || number_end(text, colon + 1, 0..60)? != end {
        return None;
    }
    if let rest @ ([b'Z', ..] | [b':' | b'+', b'0'..=b'9', ..]) = &text[end..] {
        let is_part = |byte: &&u8| matches!(byte, b'0'..=b':' | b'.' | b'+' | b'-' | b'Z');
        end += rest.iter().take(LONGEST_SECONDS).take_while(is_part).count();
    }
    let noon = end + usize::from(text.get(end) == Some(&b' '));
    let has_noon = matches!(&text[noon..], [b'a' | b'A' | b'p' | b'P', b'm' | b'M', rest @ ..]
        if !rest.first().is_some_and(u8::is_ascii_alphabetic));
    Some(if has_noon { noon + 2 } else { end })
}

/// The end of the number at `at`, if it is one of `values` and is not padded to over two digits.
fn number_end(text: &[u8], at: usize, values: Range<u16>) -> Option<usize> {
    let (end, number) = number_at(text, at)?;
    let most_digits = if number < 100 { 2 } else { 4 };
    (end <= at + most_digits && values.contains(&number)).then_some(end)
}

/// Where the digits at `at` end, and their number, which stops growing at 9999.
pub(super) fn number_at(text: &[u8], at: usize) -> Option<(usize, u16)> {
    let (mut end, mut number) = (at, 0);
    while let Some(digit @ b'0'..=b'9') = text.get(end) {
        (end, number) = (end + 1, (10 * number + u32::from(digit - b'0')).min(9999));
    }
    (end > at).then_some((end, number as u16))
}

/// Where the digits that end at `end` begin.
pub(super) fn digits_start(text: &[u8], end: usize) -> usize {
    text[..end].iter().rposition(|byte| !byte.is_ascii_digit()).map_or(0, |other| other + 1)
}
