//! The alphabet: which bytes are balls, and which stand between them. It is defined nowhere else.

use crate::rules::{Mark, Pins};

/// A ball as it is written, a separator, or a character that is neither.
#[derive(Clone, Copy)]
#[repr(C, align(4))] // so that the cutting loop copies it in one move
pub(super) struct Symbol {
    /// None for a spare, whose pins depend on the ball before.
    pub pins: Pins,
    pub mark: Mark,
    pub class: Class,
    /// A separator's kind.
    pub gap: Gap,
}

/// Those up to `Separator` are common, and one byte settles them.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Class {
    Ball,
    /// A miss written as `-`.
    Dash,
    Separator,
    /// `10`, which among frames is one pin and a miss.
    Ten,
    Unknown,
    NotUtf8,
    /// A program's word for an empty cell, such as `null`.
    Null,
    /// Only in the table: a byte that does not settle what it is part of.
    Opener,
}

/// Some kinds of separator, as a set.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Gap(u8);

impl Gap {
    pub const NONE: Gap = Gap(0);
    /// Every separator is of this kind. Quotes are of no other.
    pub const ANY: Gap = Gap(1);
    pub const SPACE: Gap = Gap(1 << 1);
    pub const BAR: Gap = Gap(1 << 2);
    pub const OPEN: Gap = Gap(1 << 3);
    pub const CLOSE: Gap = Gap(1 << 4);
    pub const TAB: Gap = Gap(1 << 5);
    const COMMA: Gap = Gap(1 << 6);
    const SEMICOLON: Gap = Gap(1 << 7);
    pub const PUNCTUATION: Gap = Gap::COMMA.with(Gap::SEMICOLON);
    /// What ends a cell, so that two alike enclose an empty one.
    pub const DELIMITER: Gap = Gap::TAB.with(Gap::PUNCTUATION);
    pub const BRACKET: Gap = Gap::OPEN.with(Gap::CLOSE);
    /// What fills a cell, so that the delimiters around it enclose no empty one.
    pub const SOLID: Gap = Gap::BAR.with(Gap::BRACKET);

    pub const fn with(self, other: Gap) -> Gap {
        Gap(self.0 | other.0)
    }

    pub const fn without(self, other: Gap) -> Gap {
        Gap(self.0 & !other.0)
    }

    pub const fn shared(self, other: Gap) -> Gap {
        Gap(self.0 & other.0)
    }

    pub const fn has(self, kinds: Gap) -> bool {
        self.0 & kinds.0 != 0
    }
}

impl Symbol {
    pub const MISS: Symbol = Symbol::ball(0, Mark::Count);
    pub const ONE: Symbol = Symbol::ball(1, Mark::Count);
    pub const TEN: Symbol = Symbol { class: Class::Ten, ..Symbol::ball(10, Mark::Count) };
    pub const UNKNOWN: Symbol = Symbol::other(Class::Unknown);
    const STRIKE: Symbol = Symbol::ball(10, Mark::Strike);
    const DASH: Symbol = Symbol::other(Class::Dash);

    const fn ball(count: u8, mark: Mark) -> Symbol {
        Symbol { pins: Pins::new(count).unwrap(), mark, class: Class::Ball, gap: Gap::NONE }
    }

    const fn other(class: Class) -> Symbol {
        Symbol { class, ..Symbol::ball(0, Mark::Count) }
    }

    const fn separator(kind: Gap) -> Symbol {
        Symbol { gap: kind.with(Gap::ANY), ..Symbol::other(Class::Separator) }
    }

    /// The symbol that is just `byte`, or else an opener.
    pub const fn of(byte: u8) -> &'static Symbol {
        &SINGLE_BYTES[byte as usize]
    }

    /// The symbol at `at`, and where it ends. Past the text's end it is an unknown one.
    pub fn at(text: &[u8], at: usize) -> (Symbol, usize) {
        let (symbol, length) = match text.get(at..) {
            Some([b'1', b'0', ..]) => (Symbol::TEN, 2),
            Some(&[byte, ..]) if Symbol::of(byte).class != Class::Opener => (*Symbol::of(byte), 1),
            Some(rest @ [_, ..]) => long_symbol(rest, text[at.saturating_sub(1)]),
            _ => (Symbol::UNKNOWN, 1),
        };
        (symbol, at + length)
    }

    pub fn is_ball(self) -> bool {
        self.class <= Class::Ten && self.class != Class::Separator
    }

    /// `0` or `-`, which may also just fill a box.
    pub fn is_nought(self) -> bool {
        self.is_ball() && self.mark == Mark::Count && self.pins == Pins::NONE
    }
}

static SINGLE_BYTES: [Symbol; 256] = {
    let mut symbols = [Symbol::other(Class::Opener); 256];
    let mut byte = 0u8;
    while byte.is_ascii() {
        symbols[byte as usize] = match byte.to_ascii_uppercase() {
            b'0'..=b'9' => Symbol::ball(byte - b'0', Mark::Count),
            b'G' => Symbol::MISS,
            b'F' => Symbol::ball(0, Mark::Foul),
            b'/' => Symbol::ball(0, Mark::Spare),
            b'X' => Symbol::STRIKE,
            b'-' => Symbol::DASH,
            b',' => Symbol::separator(Gap::COMMA),
            b';' => Symbol::separator(Gap::SEMICOLON),
            b'\t' => Symbol::separator(Gap::TAB),
            b' ' => Symbol::separator(Gap::SPACE),
            b'"' | b'\'' => Symbol::separator(Gap::ANY),
            b'|' | b'_' => Symbol::separator(Gap::BAR),
            b'[' | b'{' => Symbol::separator(Gap::OPEN),
            b']' | b'}' | b')' => Symbol::separator(Gap::CLOSE),
            b'S' | b'*' | b'(' | b'.' | b'N' | b'\n'..=b'\r' => Symbol::other(Class::Opener),
            _ => Symbol::UNKNOWN,
        };
        byte += 1;
    }
    symbols
};

/// The symbol that `rest` begins with, and its length. `before` is the byte before it.
fn long_symbol(rest: &[u8], before: u8) -> (Symbol, usize) {
    let split = |count| Symbol {
        pins: Pins::new(count).unwrap_or(Pins::ALL),
        ..const { Symbol::ball(0, Mark::Split) }
    };
    let ends_word = |length| !rest.get(length).is_some_and(u8::is_ascii_alphanumeric);
    match *rest {
        [b'S' | b's' | b'*', digit @ b'0'..=b'9', ..] => return (split(digit - b'0'), 2),
        [b'(', digit @ b'0'..=b'9', b')', ..] => return (split(digit - b'0'), 3),
        [b'(', ..] => return (Symbol::separator(Gap::OPEN), 1),
        // A program that keeps its counts as floats writes `7.0`.
        [b'.', b'0', ..] if before.is_ascii_digit() && ends_word(2) => {
            return (Symbol::separator(Gap::ANY), 2);
        }
        // At the start of a line, or in quotes, such a word is somebody's name.
        [b'n', b'u', b'l', b'l', ..] | [b'N', b'o', b'n', b'e', ..]
            if matches!(before, b',' | b';' | b' ' | b'\t' | b'[' | b'(') && ends_word(4) =>
        {
            return (Symbol { class: Class::Null, ..Symbol::separator(Gap::BAR) }, 4);
        }
        _ => {}
    }
    let Some((character, length)) = first_char(rest) else {
        return (Symbol::other(Class::NotUtf8), 1);
    };
    let symbol = match character {
        '①'..='⑩' => split((character as u32 - '①' as u32) as u8 + 1),
        '×' | 'Х' | 'х' => Symbol::STRIKE,
        '–' | '—' | '−' => Symbol::DASH,
        _ if character.is_whitespace() || character == '\u{feff}' => Symbol::separator(Gap::SPACE),
        _ => Symbol::UNKNOWN,
    };
    (symbol, length)
}

/// The character that `bytes` begins with, and its length, if that is UTF-8.
pub(super) fn first_char(bytes: &[u8]) -> Option<(char, usize)> {
    let length = (bytes.first()?.leading_ones() as usize).max(1);
    match bytes.get(..length)? {
        &[byte] => byte.is_ascii().then_some((byte.into(), 1)),
        bytes => Some((bytes.utf8_chunks().next()?.valid().chars().next()?, length)),
    }
}

/// The place of the first symbol from `at` on that is no separator, or else the end of `text`.
pub(super) fn skip_separators(text: &[u8], mut at: usize) -> usize {
    loop {
        let (symbol, end) = Symbol::at(text, at);
        if symbol.gap == Gap::NONE {
            return at;
        }
        at = end;
    }
}

/// Whether `text` holds balls and separators, and nothing else. They need not be legal.
pub(super) fn reads_as_balls(text: &[u8]) -> bool {
    let mut at = skip_separators(text, 0);
    loop {
        let (symbol, end) = Symbol::at(text, at);
        at = skip_separators(text, end);
        if !symbol.is_ball() || at >= text.len() {
            return symbol.is_ball();
        }
    }
}

/// Whether the symbol at `at` is a separator of one of these kinds.
pub(super) fn is_separator(text: &[u8], at: usize, kinds: Gap) -> bool {
    Symbol::at(text, at).0.gap.has(kinds)
}

/// Where the digits from `at` on end, and their number, which stops growing at 9999.
pub(super) fn number_at(text: &[u8], mut at: usize) -> (usize, u16) {
    let mut number = 0;
    while let Some(digit @ b'0'..=b'9') = text.get(at) {
        (at, number) = (at + 1, (10 * number + u32::from(digit - b'0')).min(9999));
    }
    (at, number as u16)
}

/// Where the digits that end at `end` begin.
pub(super) fn digits_start(text: &[u8], mut end: usize) -> usize {
    while text.get(end.wrapping_sub(1)).is_some_and(u8::is_ascii_digit) {
        end -= 1;
    }
    end
}
