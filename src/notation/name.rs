//! A bowler's name, and which characters are letters.

use core::cmp::Ordering;
use core::fmt::{self, Write};
use core::hash::{Hash, Hasher};

use super::symbols::first_char;

/// A name as it was written, less its quotes. It may hold control characters.
///
/// ```
/// let name = tenpin::Name::new(b"O\x92Neil ");
/// assert_eq!(format!("{name:>8}"), "  O’Neil");
/// ```
#[derive(Clone, Copy)]
pub struct Name<'a> {
    bytes: &'a [u8],
    escapes: Escapes,
}

/// How a quote stands inside a name.
#[derive(Clone, Copy)]
pub(super) enum Escapes {
    None,
    Doubled(u8),
    Json,
}

impl<'a> Name<'a> {
    /// The name that is `text`, less the spaces around it.
    pub fn new<T: AsRef<[u8]> + ?Sized>(text: &'a T) -> Name<'a> {
        Name::escaped(text.as_ref(), Escapes::None)
    }

    pub(super) fn escaped(bytes: &'a [u8], escapes: Escapes) -> Name<'a> {
        Name { bytes: bytes.trim_ascii(), escapes }
    }

    /// Its characters. Bytes that are not UTF-8 are read as Windows-1252.
    pub fn chars(mut self) -> impl Iterator<Item = char> + 'a {
        core::iter::from_fn(move || self.take_char())
    }

    fn take_char(&mut self) -> Option<char> {
        let (character, length) = match (self.escapes, self.bytes) {
            (Escapes::Doubled(quote), &[one, other, ..]) if one == quote && other == quote => {
                (quote.into(), 2)
            }
            (Escapes::Json, [b'\\', _, ..]) => super::json::unescape(self.bytes),
            (_, &[ascii @ ..0x80, ..]) => (ascii.into(), 1),
            (_, bytes) => first_char(bytes).unwrap_or((windows_1252(*bytes.first()?), 1)),
        };
        self.bytes = &self.bytes[length..];
        Some(character)
    }
}

fn windows_1252(byte: u8) -> char {
    // From 0x80. The other bytes are Latin-1, whose numbers are Unicode's.
    #[rustfmt::skip]
    const OWN: [char; 32] = [
        '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}',
        '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
    ];
    OWN.get(usize::from(byte).wrapping_sub(0x80)).copied().unwrap_or(byte.into())
}

/// Whatever is not ASCII counts, but for the signs, symbols, digits and emoji that might be typed
/// for a ball. Unicode's full table of letters is larger than this whole reader.
fn is_letter(character: char) -> bool {
    character.is_ascii_alphabetic()
        || !matches!(
            u32::from(character),
            ..0xc0 | 0xd7 | 0xf7 | 0x660..0x66e | 0x6f0..0x6fa | 0x2000..0x2c00 | 0x3000..0x3040
                | 0xfe00..0xff21 | 0xfff0..0x20000
        )
}

/// The letters of a text that may be a name.
pub(super) struct Letters {
    /// Whether its first character is one.
    pub is_first: bool,
    /// Whether it has nothing else but full stops, as an initial does.
    pub are_all: bool,
    /// How many of them no ball is written with. One typo makes at most one.
    pub telling: usize,
}

impl Letters {
    pub fn of(text: &[u8]) -> Letters {
        let mut letters = Letters { is_first: false, are_all: true, telling: 0 };
        let (mut name, mut is_first) = (Name::new(text), true);
        while let Some(character) = name.take_char() {
            let is_letter = is_letter(character);
            let is_mark =
                matches!(character.to_ascii_uppercase(), 'X' | 'F' | 'G' | 'S' | 'Х' | 'х');
            letters.is_first |= core::mem::take(&mut is_first) && is_letter;
            letters.are_all &= is_letter || character == '.';
            letters.telling += usize::from(is_letter && !is_mark);
        }
        letters
    }
}

impl PartialEq for Name<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.chars().eq(other.chars())
    }
}

impl Eq for Name<'_> {}

impl PartialOrd for Name<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Name<'_> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.chars().cmp(other.chars())
    }
}

impl Hash for Name<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.chars().for_each(|character| character.hash(state));
        // No character has this value, so one name's hash never begins another's.
        state.write_u32(u32::MAX);
    }
}

impl fmt::Display for Name<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let shown = self.chars().count().min(formatter.precision().unwrap_or(usize::MAX));
        let padding = formatter.width().unwrap_or(0).saturating_sub(shown);
        let before = match formatter.align() {
            Some(fmt::Alignment::Right) => padding,
            Some(fmt::Alignment::Center) => padding / 2,
            _ => 0,
        };
        let mut rest = *self;
        for column in 0..shown + padding {
            let character =
                if (before..before + shown).contains(&column) { rest.take_char() } else { None };
            formatter.write_char(character.unwrap_or(formatter.fill()))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Name<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Name(\"")?;
        self.chars().try_for_each(|character| write!(formatter, "{}", character.escape_debug()))?;
        formatter.write_str("\")")
    }
}
