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

    pub(super) fn bytes(self) -> &'a [u8] {
        self.bytes
    }

    /// Its characters. Bytes that are not UTF-8 are read as Windows-1252.
    pub fn chars(mut self) -> impl Iterator<Item = char> + 'a {
        core::iter::from_fn(move || self.take_char())
    }

    fn take_char(&mut self) -> Option<char> {
        let (character, length) = match (self.escapes, self.bytes) {
            (Escapes::Doubled(quote), &[one, other, ..]) if [one, other] == [quote; 2] => {
                (quote.into(), 2)
            }
            (Escapes::Json, &[b'\\', letter, ..]) => {
                super::json::unescape(letter, &self.bytes[2..])
            }
            (_, bytes) => match first_char(bytes) {
                Some(character) => (character, character.len_utf8()),
                None => (windows_1252(*bytes.first()?), 1),
            },
        };
        self.bytes = &self.bytes[length..];
        Some(character)
    }
}

fn windows_1252(byte: u8) -> char {
    // From 0x80. The other bytes are Latin-1, whose numbers are Unicode's.
    const OWN: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    OWN.chars().nth(usize::from(byte).wrapping_sub(0x80)).unwrap_or(byte.into())
}

/// Whatever is not ASCII counts, but for the signs, symbols, digits and emoji that might be typed
/// for a ball. Unicode's full table of letters is larger than this whole reader.
pub(super) fn is_letter(character: char) -> bool {
    character.is_ascii_alphabetic()
        || !matches!(
            u32::from(character),
            ..0xc0 | 0xd7 | 0xf7 | 0x660..0x66e | 0x6f0..0x6fa | 0x2000..0x2c00 | 0x3000..0x3040
                | 0xfe00..0xff21 | 0xfff0..0x20000
        )
}

/// How many letters `text` has that no ball is written with. One typo makes at most one.
pub(super) fn telling_letters(text: &[u8]) -> usize {
    let is_telling = |&letter: &char| {
        is_letter(letter)
            && !matches!(letter.to_ascii_uppercase(), 'X' | 'F' | 'G' | 'S' | 'Х' | 'х')
    };
    Name::new(text).chars().filter(is_telling).count()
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
        let fill = formatter.fill();
        let pad = |count| core::iter::repeat_n(fill, count);
        let mut all = pad(before).chain(self.chars().take(shown)).chain(pad(padding - before));
        all.try_for_each(|character| formatter.write_char(character))
    }
}

impl fmt::Debug for Name<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Name(\"")?;
        self.chars().try_for_each(|character| write!(formatter, "{}", character.escape_debug()))?;
        formatter.write_str("\")")
    }
}
