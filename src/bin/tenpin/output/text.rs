//! Users' text on a terminal: what must be escaped, and how wide the rest is.

use core::fmt::{self, Write};

use tenpin::Name;
use unicode_width::UnicodeWidthChar;

/// Controls, and the invisible characters that break lines or reorder them.
pub fn is_control(character: char) -> bool {
    character.is_control()
        || matches!(u32::from(character), 0x61c | 0x200e | 0x200f | 0x2028..=0x202e | 0x2066..=0x2069)
}

/// How one character is shown.
#[derive(Clone, Copy)]
pub enum Glyph {
    Plain(char),
    /// As `\x1b` or `\u202e`.
    Escaped(u32),
}

impl Glyph {
    pub fn new(character: char) -> Glyph {
        match character {
            '\t' | '\u{feff}' => Glyph::Plain(' '),
            _ if is_control(character) => Glyph::Escaped(character.into()),
            _ => Glyph::Plain(character),
        }
    }

    pub fn width(self) -> usize {
        match self {
            Glyph::Plain(character) => character.width().unwrap_or(0),
            Glyph::Escaped(..0x100) => r"\x00".len(),
            Glyph::Escaped(..0x1_0000) => r"\u0000".len(),
            Glyph::Escaped(_) => r"\U00000000".len(),
        }
    }
}

impl fmt::Display for Glyph {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Glyph::Plain(character) => out.write_char(character),
            Glyph::Escaped(code @ ..0x100) => write!(out, r"\x{code:02x}"),
            Glyph::Escaped(code @ ..0x1_0000) => write!(out, r"\u{code:04x}"),
            Glyph::Escaped(code) => write!(out, r"\U{code:08x}"),
        }
    }
}

/// Bytes from a user, which display as harmless text.
#[derive(Clone, Copy)]
pub struct Safe<'a> {
    bytes: &'a [u8],
    is_exact: bool,
}

impl<'a> Safe<'a> {
    /// Bytes that are not UTF-8 are shown as in a name.
    pub fn new(bytes: &'a [u8]) -> Safe<'a> {
        Safe { bytes, is_exact: false }
    }

    /// For what an error points at: such bytes are escaped, and so is all that cannot be seen.
    pub fn exact(bytes: &'a [u8]) -> Safe<'a> {
        Safe { bytes, is_exact: true }
    }

    pub fn is_empty(self) -> bool {
        self.bytes.is_empty()
    }

    /// Whether it begins with a character that takes no room.
    pub fn is_invisible(self) -> bool {
        matches!(Safe::new(self.bytes).take_glyph(), Some(glyph) if glyph.width() == 0)
    }

    /// Takes off as much as fits `columns`, and gives that and its width.
    pub fn take_columns(&mut self, columns: usize) -> (Safe<'a>, usize) {
        let (whole, mut used) = (*self, 0);
        loop {
            used += self.take_ascii(columns - used).len();
            let mut rest = *self;
            match rest.take_glyph().map(Glyph::width) {
                Some(width) if width <= columns - used => (*self, used) = (rest, used + width),
                _ => break,
            }
        }
        (Safe { bytes: &whole.bytes[..whole.bytes.len() - self.bytes.len()], ..whole }, used)
    }

    pub fn width(mut self) -> usize {
        self.take_columns(usize::MAX).1
    }

    /// Takes off up to `most` bytes that can be shown as they are.
    fn take_ascii(&mut self, most: usize) -> &'a [u8] {
        let length =
            self.bytes.iter().take(most).take_while(|byte| matches!(byte, b' '..=b'~')).count();
        self.bytes.split_off(..length).unwrap_or_default()
    }

    fn take_glyph(&mut self) -> Option<Glyph> {
        let valid = self.bytes[..self.bytes.len().min(4)].utf8_chunks().next()?.valid();
        let Some(character) = valid.chars().next() else {
            let byte = self.bytes.split_off(..1)?;
            return match self.is_exact {
                true => Some(Glyph::Escaped(byte[0].into())),
                false => Name::new(byte).chars().next().map(Glyph::new),
            };
        };
        self.bytes = &self.bytes[character.len_utf8()..];
        let glyph = Glyph::new(character);
        Some(if self.is_exact && glyph.width() == 0 {
            Glyph::Escaped(character.into())
        } else {
            glyph
        })
    }
}

impl fmt::Display for Safe<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut rest = *self;
        loop {
            let ascii = rest.take_ascii(usize::MAX);
            ascii.utf8_chunks().try_for_each(|chunk| out.write_str(chunk.valid()))?;
            let Some(glyph) = rest.take_glyph() else { return Ok(()) };
            glyph.fmt(out)?;
        }
    }
}
