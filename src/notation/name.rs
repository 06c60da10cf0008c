//! The bowler's name that may open a line.

use core::fmt::{self, Write};

use super::symbols::{first_symbol, reads_as_balls};
use crate::text;

/// A name as it was written, less its quotes. It may hold control characters.
#[derive(Clone, Copy, Debug)]
pub struct Name<'a> {
    bytes: &'a [u8],
    /// The quote around it, which stands doubled inside it.
    quote: Option<u8>,
}

impl<'a> Name<'a> {
    /// Its characters. Bytes that are not UTF-8 are read as Latin-1.
    pub fn chars(self) -> impl Iterator<Item = char> + 'a {
        let mut rest = self.bytes;
        core::iter::from_fn(move || {
            if let [first, second, ..] = *rest
                && first == second
                && Some(first) == self.quote
            {
                rest = &rest[1..];
            }
            text::take(&mut rest).map(|decoded| decoded.character)
        })
    }
}

impl PartialEq for Name<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.chars().eq(other.chars())
    }
}

impl Eq for Name<'_> {}

impl fmt::Display for Name<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.chars().try_for_each(|character| formatter.write_char(character))
    }
}

/// The line's name, if it has one, and where its balls begin.
#[inline(never)]
pub(super) fn split(line: &[u8]) -> (Option<Name<'_>>, usize) {
    // A comma stays with the balls, where it may open an empty cell.
    find(line).map_or((None, 0), |(name, end)| {
        (Some(name), end + usize::from(line.get(end) == Some(&b':')))
    })
}

/// The name, and the place of the delimiter after it.
fn find(line: &[u8]) -> Option<(Name<'_>, usize)> {
    let start = first_symbol(line)?;
    let (before, rest) = line.split_at_checked(start)?;
    if !begins_with_letter(rest) {
        return None;
    }
    let opener =
        before.trim_ascii_end().last().copied().filter(|byte| matches!(byte, b'"' | b'\''));
    let (quote, length, end) = match opener.and_then(|quote| closing_quote(rest, quote)) {
        Some((length, end)) => (opener, length, end),
        None => unquoted_end(rest).map(|end| (None, end, end))?,
    };
    let bytes = rest.get(..length)?.trim_ascii_end();
    let is_name = rest.get(end) == Some(&b':') || !reads_as_balls(bytes);
    is_name.then_some((Name { bytes, quote }, start + end))
}

/// Whatever is not ASCII counts, but for the signs, symbols, digits and emoji that might be typed
/// for a ball. Unicode's full table of letters is larger than this whole reader.
#[inline(never)]
fn begins_with_letter(text: &[u8]) -> bool {
    match text.first() {
        Some(ascii @ ..0x80) => ascii.is_ascii_alphabetic(),
        _ => !matches!(
            text::decode(text).map_or(0, |first| u32::from(first.character)),
            ..0xc0 | 0xd7 | 0xf7 | 0x660..0x66e | 0x6f0..0x6fa | 0x2000..0x2c00 | 0x3000..0x3040
                | 0xfe00..0xff21 | 0xfff0..0x20000
        ),
    }
}

fn is_delimiter(byte: &u8) -> bool {
    matches!(byte, b':' | b'\t' | b',' | b';')
}

/// The places of the quote that closes the cell, and of the delimiter after it.
fn closing_quote(cell: &[u8], quote: u8) -> Option<(usize, usize)> {
    let mut at = 0;
    loop {
        if *cell.get(at)? == quote {
            let spaces = cell.iter().skip(at + 1).take_while(|&&byte| byte == b' ').count();
            if cell.get(at + 1 + spaces).is_some_and(is_delimiter) {
                return Some((at, at + 1 + spaces));
            }
            at += usize::from(cell.get(at + 1) == Some(&quote));
        }
        at += 1;
    }
}

/// The first delimiter; or the first that is no comma, if only words come before it (`Lee, Ann;`).
fn unquoted_end(rest: &[u8]) -> Option<usize> {
    let first = rest.iter().position(is_delimiter)?;
    let mut end = first;
    while let Some([b',', later @ ..]) = rest.get(end..) {
        match later.iter().position(is_delimiter) {
            Some(length) if is_word(&later[..length]) => end += 1 + length,
            _ => return Some(first),
        }
    }
    Some(if end == first || is_word(&rest[..first]) { end } else { first })
}

#[inline(never)]
fn is_word(cell: &[u8]) -> bool {
    begins_with_letter(cell.trim_ascii_start()) && !reads_as_balls(cell)
}
