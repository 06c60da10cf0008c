//! The alphabet: which characters are balls, and which stand between them.

use core::ops::BitOr;

use crate::rules::{Mark, Pins};

/// A ball as it is written, a separator, or a character that is neither.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Symbol {
    /// A spare has no pins here, since they depend on the ball before it.
    Ball(Pins, Mark),
    /// A miss that is written as `-`.
    Dash,
    /// `10`, which among frames is one pin and a miss.
    Ten,
    Separator(Separators),
    Unknown,
    NotUtf8,
}

/// A set of kinds of separator.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Separators(u16);

impl Separators {
    pub const NONE: Self = Self(0);
    pub const SPACE: Self = Self(1);
    pub const QUOTE: Self = Self(1 << 1);
    pub const BAR: Self = Self(1 << 2);
    pub const UNDERSCORE: Self = Self(1 << 3);
    pub const OPEN: Self = Self(1 << 4);
    pub const CLOSE: Self = Self(1 << 5);
    pub const TAB: Self = Self(1 << 6);
    pub const COMMA: Self = Self(1 << 7);
    pub const SEMICOLON: Self = Self(1 << 8);
    /// A program's word for an empty cell: `null` or `None`.
    pub const NULL: Self = Self(1 << 9);

    pub const ANY: Self = Self(u16::MAX);
    pub const BRACKET: Self = Self(Self::OPEN.0 | Self::CLOSE.0);
    pub const PUNCTUATION: Self = Self(Self::COMMA.0 | Self::SEMICOLON.0);
    /// These end a cell, so two alike enclose an empty one.
    pub const DELIMITER: Self = Self(Self::PUNCTUATION.0 | Self::TAB.0);
    /// These fill a cell, so the delimiters around one enclose no empty cell.
    pub const SOLID: Self = Self(Self::BAR.0 | Self::UNDERSCORE.0 | Self::BRACKET.0 | Self::NULL.0);
    /// These end a word. The others may stand inside one, as in `O'Neil`.
    pub const WORD_END: Self = Self(Self::SPACE.0 | Self::BAR.0 | Self::OPEN.0 | Self::DELIMITER.0);

    /// Whether it has any of `kinds`.
    pub const fn has(self, kinds: Self) -> bool {
        self.0 & kinds.0 != 0
    }

    pub const fn without(self, kinds: Self) -> Self {
        Self(self.0 & !kinds.0)
    }
}

impl BitOr for Separators {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Symbol {
    pub const MISS: Symbol = Symbol::count(0);
    pub const ONE: Symbol = Symbol::count(1);
    pub const SPARE: Symbol = Symbol::Ball(Pins::NONE, Mark::Spare);
    pub const STRIKE: Symbol = Symbol::Ball(Pins::ALL, Mark::Strike);

    const fn count(pins: u8) -> Symbol {
        Symbol::Ball(Pins::new(pins).unwrap(), Mark::Count)
    }

    /// The rules refuse the splits that cannot be, such as `S9`.
    const fn split(pins: u8) -> Symbol {
        Symbol::Ball(Pins::new(pins).unwrap(), Mark::Split)
    }

    /// The symbol that is just this byte. It is unknown if it only begins a longer one.
    pub const fn of_byte(byte: u8) -> Symbol {
        static SYMBOLS: [Symbol; 256] = {
            let (mut symbols, mut byte) = ([Symbol::Unknown; _], 0);
            while byte < 128 {
                symbols[byte] = Symbol::of_char(byte as u8 as char);
                byte += 1;
            }
            symbols
        };
        SYMBOLS[byte as usize]
    }

    const fn of_char(character: char) -> Symbol {
        use Symbol::Separator;
        match character {
            '0'..='9' => Symbol::count(character as u8 - b'0'),
            // The last two are Cyrillic.
            'X' | 'x' | '×' | 'Х' | 'х' => Symbol::STRIKE,
            '/' => Symbol::SPARE,
            'G' | 'g' => Symbol::MISS,
            'F' | 'f' => Symbol::Ball(Pins::NONE, Mark::Foul),
            '-' | '–' | '—' | '−' => Symbol::Dash,
            ',' => Separator(Separators::COMMA),
            ';' => Separator(Separators::SEMICOLON),
            '\t' => Separator(Separators::TAB),
            '"' | '\'' => Separator(Separators::QUOTE),
            '|' => Separator(Separators::BAR),
            '_' => Separator(Separators::UNDERSCORE),
            '[' | '{' => Separator(Separators::OPEN),
            ']' | '}' | ')' => Separator(Separators::CLOSE),
            // A byte-order mark counts as white space.
            _ if character.is_whitespace() || character == '\u{feff}' => {
                Separator(Separators::SPACE)
            }
            _ => Symbol::Unknown,
        }
    }

    /// The symbol at `at`, and where it ends. Past the end of the text it is unknown.
    #[inline]
    pub fn at(text: &[u8], at: usize) -> (Symbol, usize) {
        let Some(&byte) = text.get(at) else { return (Symbol::Unknown, at + 1) };
        match Symbol::of_byte(byte) {
            _ if byte == b'1' && text.get(at + 1) == Some(&b'0') => (Symbol::Ten, at + 2),
            Symbol::Unknown => {
                let (symbol, length) = Symbol::of_several_bytes(&text[..at], &text[at..]);
                (symbol, at + length)
            }
            symbol => (symbol, at + 1),
        }
    }

    /// The symbol that `text` begins with, and its length.
    #[cold]
    fn of_several_bytes(before: &[u8], text: &[u8]) -> (Symbol, usize) {
        let ends_word = |rest: &[u8]| !rest.first().is_some_and(u8::is_ascii_alphanumeric);
        match (before.last(), text) {
            (_, [b'S' | b's' | b'*', digit @ b'0'..=b'9', ..]) => (Symbol::split(digit - b'0'), 2),
            (_, [b'(', digit @ b'0'..=b'9', b')', ..]) => (Symbol::split(digit - b'0'), 3),
            // These are ① to ⑩, which are common enough that decoding them would show.
            (_, [0xe2, 0x91, last @ 0xa0..=0xa9, ..]) => (Symbol::split(last - 0xa0 + 1), 3),
            (_, [b'(', ..]) => (Symbol::Separator(Separators::OPEN), 1),
            // A program that keeps its counts as floats writes `7.0`. Like a quote, that only
            // ends the ball.
            (Some(b'0'..=b'9'), [b'.', b'0', rest @ ..]) if ends_word(rest) => {
                (Symbol::Separator(Separators::QUOTE), 2)
            }
            // At the start of a line, or in quotes, such a word is somebody's name.
            (Some(b',' | b';' | b' ' | b'\t' | b'[' | b'('), _)
                if let Some((b"null" | b"None", rest)) = text.split_first_chunk()
                    && ends_word(rest) =>
            {
                (Symbol::Separator(Separators::NULL), 4)
            }
            _ => match first_char(text) {
                Some(character) => (Symbol::of_char(character), character.len_utf8()),
                None => (Symbol::NotUtf8, 1),
            },
        }
    }

    /// The pins and the mark of a ball. Here `10` is one ball.
    pub const fn ball(self) -> Option<(Pins, Mark)> {
        match self {
            Symbol::Ball(pins, mark) => Some((pins, mark)),
            Symbol::Dash => Some((Pins::NONE, Mark::Count)),
            Symbol::Ten => Some((Pins::ALL, Mark::Count)),
            _ => None,
        }
    }

    pub const fn is_ball(self) -> bool {
        matches!(self, Symbol::Ball(..) | Symbol::Dash | Symbol::Ten)
    }

    /// The pins that are written: none for a spare, or for what is no ball.
    pub fn pins(self) -> Pins {
        self.ball().map_or(Pins::NONE, |(pins, _)| pins)
    }

    /// Whether it is `0` or `-`, which may also just fill a box.
    pub fn is_nought(self) -> bool {
        self == Symbol::MISS || self == Symbol::Dash
    }

    pub const fn is_separator(self, kinds: Separators) -> bool {
        matches!(self, Symbol::Separator(kind) if kind.has(kinds))
    }
}

/// Whether the symbol at `at` is a separator of one of these kinds.
pub(super) fn is_separator(text: &[u8], at: usize, kinds: Separators) -> bool {
    Symbol::at(text, at).0.is_separator(kinds)
}

/// The place of the first symbol from `at` on that is no separator, or else the end.
pub(super) fn skip_separators(text: &[u8], mut at: usize) -> usize {
    while let (Symbol::Separator(_), end) = Symbol::at(text, at) {
        at = end;
    }
    at
}

/// The character that `bytes` begins with, if that is UTF-8.
pub(super) fn first_char(bytes: &[u8]) -> Option<char> {
    let length = match *bytes.first()? {
        byte @ ..0x80 => return Some(byte.into()),
        byte => byte.leading_ones() as usize,
    };
    str::from_utf8(bytes.get(..length)?).ok()?.chars().next()
}
