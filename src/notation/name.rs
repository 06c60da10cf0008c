//! A bowler's name, and which characters are letters.

use core::cmp::Ordering;
use core::fmt::{self, Write};
use core::hash::{Hash, Hasher};

use super::symbol::first_char;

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

    /// Whether its last word is a number, as in `Player 1`.
    pub(super) fn ends_with_number(self) -> bool {
        self.bytes
            .rsplit(|&byte| byte == b' ')
            .next()
            .is_some_and(|word| word.iter().all(u8::is_ascii_digit))
    }

    /// Its characters. Bytes that are not UTF-8 are read as Windows-1252.
    pub fn chars(self) -> impl Iterator<Item = char> + 'a {
        let mut rest = self.bytes;
        core::iter::from_fn(move || {
            let (character, length) = match (self.escapes, rest) {
                (_, []) => return None,
                (Escapes::Doubled(quote), [first, second, ..])
                    if [*first, *second] == [quote; 2] =>
                {
                    (quote.into(), 2)
                }
                (Escapes::Json, [b'\\', letter, ..]) => unescape(*letter, rest),
                (_, [first, ..]) => match first_char(rest) {
                    Some(character) => (character, character.len_utf8()),
                    None => (windows_1252(*first), 1),
                },
            };
            rest = &rest[length..];
            Some(character)
        })
    }
}

/// The character for the JSON escape that `text` begins with, and the length of that escape.
fn unescape(letter: u8, text: &[u8]) -> (char, usize) {
    let unit_at = |at: usize| {
        let digits = text.get(at..at + 6)?.strip_prefix(b"\\u")?;
        let append = |unit: u16, &digit| Some(16 * unit + char::from(digit).to_digit(16)? as u16);
        digits.iter().try_fold(0, append)
    };
    match (char::decode_utf16([0, 6].into_iter().map_while(unit_at)).next(), letter) {
        (Some(Ok(character)), _) => (character, 6 * character.len_utf16()),
        (Some(Err(_)), _) => (char::REPLACEMENT_CHARACTER, 6),
        (None, b'b') => ('\u{8}', 2),
        (None, b'f') => ('\u{c}', 2),
        (None, b'n') => ('\n', 2),
        (None, b'r') => ('\r', 2),
        (None, b't') => ('\t', 2),
        (None, _) => (letter.into(), 2),
    }
}

/// The character for a byte that is not ASCII.
fn windows_1252(byte: u8) -> char {
    // These stand from 0x80 on. The other bytes are Latin-1, whose numbers are Unicode's.
    const OWN: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    OWN.chars().nth(usize::from(byte - 0x80)).unwrap_or(byte.into())
}

/// The letters of a text that may be a name.
pub(super) struct Letters {
    /// Whether its first character is one.
    pub is_first: bool,
    /// Whether it has nothing else but full stops, as an initial does.
    pub are_all: bool,
    /// Whether two of them are such as no ball is written with. One typo makes at most one.
    pub are_telling: bool,
}

impl Letters {
    pub fn of(text: &[u8]) -> Letters {
        let (mut is_first, mut are_all, mut telling) = (None, true, 0);
        for character in Name::new(text).chars() {
            let is_letter = is_letter(character);
            let is_mark =
                matches!(character.to_ascii_uppercase(), 'X' | 'F' | 'G' | 'S' | 'Х' | 'х');
            is_first.get_or_insert(is_letter);
            are_all &= is_letter || character == '.';
            telling += usize::from(is_letter && !is_mark);
        }
        Letters { is_first: is_first == Some(true), are_all, are_telling: telling >= 2 }
    }
}

/// Whatever is not ASCII counts, but for the signs, symbols, digits and emoji that might be typed
/// for a ball. That takes in the accents and vowel marks which `char::is_alphabetic` leaves out.
fn is_letter(character: char) -> bool {
    character.is_ascii_alphabetic()
        || !matches!(
            u32::from(character),
            ..0xc0 | 0xd7 | 0xf7 | 0x660..0x66e | 0x6f0..0x6fa | 0x2000..0x2c00 | 0x3000..0x3040
                | 0xfe00..0xff21 | 0xfff0..0x20000
        )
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

/// It is padded and cut as a string would be.
impl fmt::Display for Name<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let shown = || self.chars().take(formatter.precision().unwrap_or(usize::MAX));
        let padding = formatter.width().map_or(0, |width| width.saturating_sub(shown().count()));
        let before = match formatter.align() {
            Some(fmt::Alignment::Right) => padding,
            Some(fmt::Alignment::Center) => padding / 2,
            _ => 0,
        };
        let fill = |count| core::iter::repeat_n(formatter.fill(), count);
        let mut all = fill(before).chain(shown()).chain(fill(padding - before));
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
