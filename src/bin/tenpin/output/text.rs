//! Users' text on a terminal: what must be escaped, and how wide the rest is.

use core::fmt::{self, Write};

use tenpin::Name;

use super::width::width;

/// Controls, and the invisible characters that break lines or reorder them.
pub fn is_control(character: char) -> bool {
    character.is_control()
        || matches!(u32::from(character), 0x61c | 0x200e | 0x200f | 0x2028..=0x202e | 0x2066..=0x2069)
}

/// A code in so many hexadecimal digits, as in `\x1b`, `\u202e` and `\U000e0041`.
#[derive(Clone, Copy)]
pub struct Escape(pub u32, pub u32);

impl fmt::Display for Escape {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Escape(code, digits) = *self;
        out.write_char('\\')?;
        out.write_char(match digits {
            2 => 'x',
            4 => 'u',
            _ => 'U',
        })?;
        for place in (0..digits).rev() {
            out.write_char(b"0123456789abcdef"[(code >> (4 * place) & 0xf) as usize].into())?;
        }
        Ok(())
    }
}

/// How one character is shown.
#[derive(Clone, Copy)]
pub enum Glyph {
    Plain(char),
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
            Glyph::Plain(character) => width(character),
            Glyph::Escaped(code) => r"\x".len() + digits(code) as usize,
        }
    }
}

fn digits(code: u32) -> u32 {
    match code {
        ..0x100 => 2,
        0x100..0x1_0000 => 4,
        _ => 8,
    }
}

impl fmt::Display for Glyph {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Glyph::Plain(character) => out.write_char(character),
            Glyph::Escaped(code) => Escape(code, digits(code)).fmt(out),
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
        let (whole, mut used) = (self.bytes, 0);
        loop {
            let rest = self.bytes;
            match self.take_glyph().map(Glyph::width) {
                Some(width) if width <= columns - used => used += width,
                _ => {
                    self.bytes = rest;
                    return (Safe { bytes: &whole[..whole.len() - rest.len()], ..*self }, used);
                }
            }
        }
    }

    pub fn width(mut self) -> usize {
        self.take_columns(usize::MAX).1
    }

    fn take_glyph(&mut self) -> Option<Glyph> {
        let bytes = self.bytes;
        let (first, rest) = bytes.split_first()?;
        self.bytes = rest;
        if matches!(first, b' '..=b'~') {
            return Some(Glyph::Plain(char::from(*first)));
        }
        let valid = bytes.get(..4).unwrap_or(bytes).utf8_chunks().next()?.valid();
        let character = match valid.chars().next() {
            Some(character) => character,
            None if self.is_exact => return Some(Glyph::Escaped(u32::from(*first))),
            None => return Name::new(core::slice::from_ref(first)).chars().next().map(Glyph::new),
        };
        self.bytes = &bytes[character.len_utf8()..];
        let glyph = Glyph::new(character);
        let is_unseen = self.is_exact && glyph.width() == 0;
        Some(if is_unseen { Glyph::Escaped(character.into()) } else { glyph })
    }
}

impl fmt::Display for Safe<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut rest = *self;
        loop {
            // Plain ASCII goes out a run at a time, since each write has its price.
            let length = rest.bytes.iter().take_while(|byte| matches!(byte, b' '..=b'~')).count();
            if let Some(ascii) =
                rest.bytes.split_off(..length).and_then(|run| run.utf8_chunks().next())
            {
                out.write_str(ascii.valid())?;
            }
            let Some(glyph) = rest.take_glyph() else { return Ok(()) };
            glyph.fmt(out)?;
        }
    }
}
