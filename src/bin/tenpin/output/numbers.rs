//! Numbers as text. `core`'s own formatting of an `f64` would cost 20 KB.

use core::fmt::{self, Write};

use super::Stream;

/// A number for a message. `core`'s own formatting of one would cost 900 bytes.
pub struct Number(pub u64);

impl fmt::Display for Number {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.0 >= 10 {
            Number(self.0 / 10).fmt(out)?;
        }
        out.write_char((b'0' + (self.0 % 10) as u8).into())
    }
}

/// Writes `text` with the next of `numbers` in place of each `$`. A number costs 10 bytes of code
/// this way, and 30 in a `write!`.
pub fn fill_in(out: &mut Stream, text: &str, mut numbers: &[u64]) {
    let mut text = text.as_bytes();
    while let Some(end) = text.iter().position(|&byte| byte == b'$') {
        out.bytes(&text[..end]);
        whole(out, *numbers.split_off_first().expect("each `$` has a number"), 0);
        text = &text[end + 1..];
    }
    out.bytes(text);
}

/// At the right of `width` columns.
pub fn whole(out: &mut Stream, mut number: u64, width: usize) {
    const MOST_COLUMNS: usize = 32;
    let length = count_digits(number).max(width);
    let room = &mut out.room::<MOST_COLUMNS>()[..length];
    let mut blank = b'0';
    for place in room.iter_mut().rev() {
        *place = if number > 0 { b'0' + (number % 10) as u8 } else { blank };
        (number, blank) = (number / 10, b' ');
    }
    out.advance(length);
}

/// The number if there is one, or else `blank`.
pub fn optional(out: &mut Stream, number: Option<u16>, blank: &str) {
    match number {
        Some(number) => whole(out, number.into(), 0),
        None => out.text(blank),
    }
}

pub fn count_digits(number: u64) -> usize {
    if number < 10 { 1 } else { 1 + count_digits(number / 10) }
}

/// No count reaches 2^63, not even that of all games, and x86-64 converts only signed numbers.
pub fn ratio(part: u64, all: u64) -> f64 {
    part as i64 as f64 / all as i64 as f64
}

#[inline(never)] // saves 60 bytes
pub fn round(value: f64) -> u64 {
    (value + 0.5) as i64 as u64
}

/// Rounds to so many `decimals`, with `width` columns before the point.
pub fn decimal(out: &mut Stream, value: f64, decimals: usize, width: usize) {
    let unit = (0..decimals).fold(1u32, |unit, _| 10 * unit);
    let scaled = round(value * f64::from(unit));
    let fraction = scaled % u64::from(unit);
    whole(out, scaled / u64::from(unit), width);
    out.character('.');
    out.repeat(b'0', decimals - count_digits(fraction));
    whole(out, fraction, 0);
}

/// A rate in a column of `width`, which is at least that of `100.0%`.
pub fn rate(out: &mut Stream, part: u64, all: u64, width: usize) {
    decimal(out, 100.0 * ratio(part, all), 1, width - ".0%".len());
    out.character('%');
}

/// A chance in words. Only what is certain is 100%, and only what is impossible is 0%.
pub fn percent(out: &mut Stream, chance: f64) {
    match chance {
        0.0 => out.character('0'),
        1.0 => out.text("100"),
        ..0.0001 => out.text("less than 0.01"),
        0.999.. => out.text("more than 99.9"),
        _ => decimal(out, 100.0 * chance, if chance < 0.01 { 2 } else { 1 }, 0),
    }
    out.character('%');
}

/// A chance as a JSON number of 15 digits, which is 0 or 1 only if the chance is.
pub fn exact(out: &mut Stream, mut chance: f64) {
    const SCALE: u64 = 10u64.pow(15);
    if chance <= 0.0 || chance >= 1.0 {
        return whole(out, (chance > 0.0).into(), 0);
    }
    let mut zeros = 0;
    while chance < 0.1 {
        (chance, zeros) = (10.0 * chance, zeros + 1);
    }
    let mut digits = round(chance * SCALE as f64).min(SCALE - 1);
    while digits.is_multiple_of(10) {
        digits /= 10;
    }
    out.text("0.");
    out.repeat(b'0', zeros);
    whole(out, digits, 0);
}
