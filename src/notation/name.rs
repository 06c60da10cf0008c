//! A bowler's name, and which characters are letters.

use core::cmp::Ordering;
use core::fmt::{self, Write};
use core::hash::{Hash, Hasher};

use super::symbols::first_char;
use super::text::Text;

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
        let (text, first) = (Text(self.bytes), *self.bytes.first()?);
        let (code, length) = match self.escapes {
            Escapes::Doubled(quote) if first == quote && text.byte(1) == quote => (quote.into(), 2),
            Escapes::Json if first == b'\\' && text.len() > 1 => super::json::unescape(&text),
            _ if first.is_ascii() => (first.into(), 1),
            _ => match first_char(self.bytes) {
                Some((character, length)) => (character.into(), length),
                None => (windows_1252(first).into(), 1),
            },
        };
        self.bytes = text.part(length, text.len()).0;
        Some(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER))
    }
}

/// The code point of a byte that is not ASCII.
fn windows_1252(byte: u8) -> u16 {
    // From 0x80. The other bytes are Latin-1, whose numbers are Unicode's.
    #[rustfmt::skip]
    const OWN: [u16; 32] = [
        0x20ac, 0x81, 0x201a, 0x192, 0x201e, 0x2026, 0x2020, 0x2021, // € ‚ ƒ „ … † ‡
        0x2c6, 0x2030, 0x160, 0x2039, 0x152, 0x8d, 0x17d, 0x8f,      // ˆ ‰ Š ‹ Œ Ž
        0x90, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022, 0x2013, 0x2014, // ‘ ’ “ ” • – —
        0x2dc, 0x2122, 0x161, 0x203a, 0x153, 0x9d, 0x17e, 0x178,     // ˜ ™ š › œ ž Ÿ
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
    /// Whether two of them are such as no ball is written with. One typo makes at most one.
    pub are_telling: bool,
}

impl Letters {
    /// Those from `start` up to `end`.
    pub fn of(line: &Text, start: usize, end: usize) -> Letters {
        let mut name = Name::new(line.part(start, end).0);
        let (mut is_first, mut are_all, mut telling) = (None, true, 0);
        while let Some(character) = name.take_char() {
            let is_letter = is_letter(character);
            let is_mark =
                matches!(character.to_ascii_uppercase(), 'X' | 'F' | 'G' | 'S' | 'Х' | 'х');
            is_first.get_or_insert(is_letter);
            are_all &= is_letter || character == '.';
            telling += usize::from(is_letter && !is_mark);
        }
        Letters { is_first: is_first == Some(true), are_all, are_telling: telling >= 2 }
    }

    pub fn may_open_name(&self) -> bool {
        self.is_first || self.are_telling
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
        let mut rest = *self;
        let mut shown = 0;
        while Some(shown) != formatter.precision() && rest.take_char().is_some() {
            shown += 1;
        }
        let padding = formatter.width().unwrap_or(0).saturating_sub(shown);
        let before = match formatter.align() {
            Some(fmt::Alignment::Right) => padding,
            Some(fmt::Alignment::Center) => padding / 2,
            _ => 0,
        };
        rest = *self;
        for column in 0..shown + padding {
            let is_text = (before..before + shown).contains(&column);
            let character = if is_text { rest.take_char() } else { None };
            formatter.write_char(character.unwrap_or(formatter.fill()))?;
        }
        Ok(())
    }
}

/// Does what `Formatter::pad` would with `text`, which is UTF-8, in 700 bytes less.
pub(super) fn pad(formatter: &mut fmt::Formatter, text: &[u8]) -> fmt::Result {
    if formatter.width().is_some() || formatter.precision().is_some() {
        return fmt::Display::fmt(&Name { bytes: text, escapes: Escapes::None }, formatter);
    }
    formatter.write_str(text.utf8_chunks().next().map_or("", |chunk| chunk.valid()))
}

impl fmt::Debug for Name<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Name(\"")?;
        self.chars().try_for_each(|character| write!(formatter, "{}", character.escape_debug()))?;
        formatter.write_str("\")")
    }
}
