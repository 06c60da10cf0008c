//! The symbols of the notation: balls, and the separators between them.

use crate::text;

/// Those up to `Spare` are common, and need no more than their number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
pub(super) enum Kind {
    /// A digit, or `G`.
    Count,
    /// A miss written as `-`.
    Dash,
    Strike,
    Spare,
    Foul,
    Split,
    /// Among frames, the first half of `10`.
    Ten,
    Unknown,
    NotUtf8,
    Separator,
    /// Only in the table: the first byte of what may be a longer symbol.
    Opener,
}

#[derive(Clone, Copy)]
#[repr(align(2))] // so that a copy is one move
pub(super) struct Symbol {
    pub kind: Kind,
    /// The pins, but for a spare. For a separator, its weight in a gap.
    pub number: u8,
}

/// The weight of a separator that can end a cell. Any other weighs 1.
pub(super) const DELIMITER_WEIGHT: u8 = 100;

impl Symbol {
    const STRIKE: Symbol = Symbol { kind: Kind::Strike, number: 10 };
    const BLANK: Symbol = Symbol { kind: Kind::Separator, number: 1 };

    /// The symbol that is just `byte`, or else an opener.
    pub fn of(byte: u8) -> &'static Symbol {
        &SYMBOLS[usize::from(byte)]
    }

    /// The symbol at `at` and its length, or `None` at the end of the line.
    #[inline(always)]
    pub fn at(line: &[u8], at: usize) -> Option<(Symbol, u8)> {
        let symbol = *Symbol::of(*line.get(at)?);
        Some(if symbol.kind == Kind::Opener { long_symbol(&line[at..]) } else { (symbol, 1) })
    }

    pub fn is_unknown(self) -> bool {
        matches!(self.kind, Kind::Unknown | Kind::NotUtf8)
    }
}

/// The place of the first symbol that is no separator.
#[inline(never)]
pub(super) fn first_symbol(line: &[u8]) -> Option<usize> {
    let mut at = 0;
    while let (Symbol { kind: Kind::Separator, .. }, length) = Symbol::at(line, at)? {
        at += usize::from(length);
    }
    Some(at)
}

/// Whether `text` holds balls and separators, and nothing else. They need not be legal.
#[inline(never)]
pub(crate) fn reads_as_balls(text: &[u8]) -> bool {
    let (mut at, mut has_ball) = (0, false);
    while let Some((symbol, length)) = Symbol::at(text, at) {
        if symbol.is_unknown() {
            return false;
        }
        has_ball |= symbol.kind != Kind::Separator;
        at += usize::from(length);
    }
    has_ball
}

const fn plain(kind: Kind) -> Symbol {
    Symbol { kind, number: 0 }
}

/// By first byte.
static SYMBOLS: [Symbol; 256] = {
    let mut symbols = [plain(Kind::Opener); 256];
    let mut byte = 0;
    while byte < 128u8 {
        symbols[byte as usize] = match byte.to_ascii_uppercase() {
            b'0'..=b'9' => Symbol { kind: Kind::Count, number: byte - b'0' },
            b'G' => plain(Kind::Count),
            b'-' => plain(Kind::Dash),
            b'F' => plain(Kind::Foul),
            b'X' => Symbol::STRIKE,
            b'/' => plain(Kind::Spare),
            b'S' | b'*' | b'(' => plain(Kind::Opener),
            b',' | b';' | b'\t' => Symbol { kind: Kind::Separator, number: DELIMITER_WEIGHT },
            b'\n'..=b'\r' | b' ' | b'|' | b'_' | b'[' | b']' | b'"' | b'\'' => Symbol::BLANK,
            _ => plain(Kind::Unknown),
        };
        byte += 1;
    }
    symbols
};

/// The symbol that `rest` begins with, and its length, where that may be more than one byte.
#[inline(never)]
pub(super) fn long_symbol(rest: &[u8]) -> (Symbol, u8) {
    let split = |number| Symbol { kind: Kind::Split, number };
    match *rest {
        [b'S' | b's' | b'*', digit @ b'0'..=b'9', ..] => return (split(digit - b'0'), 2),
        [b'(', digit @ b'0'..=b'9', b')', ..] => return (split(digit - b'0'), 3),
        // ① to ⑩, common enough to skip decoding.
        [0xe2, 0x91, last @ 0xa0..=0xa9, ..] => return (split(last - 0x9f), 3),
        _ => {}
    }
    let Some(decoded) = text::decode(rest).filter(|decoded| decoded.is_utf8()) else {
        return (plain(Kind::NotUtf8), 1);
    };
    let symbol = match decoded.character {
        '×' | 'Х' | 'х' => Symbol::STRIKE,
        '–' | '—' | '−' => plain(Kind::Dash),
        blank if text::is_blank(blank) => Symbol::BLANK,
        _ => plain(Kind::Unknown),
    };
    (symbol, decoded.length as u8)
}
