//! The alphabet: which bytes are balls, and which stand between them. It is defined nowhere else.

use super::text::Text;
use crate::rules::{Mark, Pins};

/// A ball as it is written, a separator, or a character that is neither.
#[derive(Clone, Copy)]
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
    /// Only from [`Symbol::of`]: a byte that does not settle what it is part of.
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
    const OPENER: Symbol = Symbol::other(Class::Opener);
    const SPACE: Symbol = Symbol::separator(Gap::SPACE);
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
        if byte.is_ascii() { &ASCII[byte as usize] } else { &Symbol::OPENER }
    }

    /// The symbol at `at`, and where it ends. Past the text's end it is an unknown one.
    pub fn at(text: &Text, at: usize) -> (&'static Symbol, usize) {
        let byte = text.byte(at);
        let (symbol, length) = match Symbol::of(byte) {
            _ if byte == b'1' && text.byte(at + 1) == b'0' => (&Symbol::TEN, 2),
            symbol if symbol.class != Class::Opener => (symbol, 1),
            _ => long_symbol(text, at),
        };
        (symbol, at + length)
    }

    pub fn is_ball(&self) -> bool {
        self.class <= Class::Ten && self.class != Class::Separator
    }

    /// `0` or `-`, which may also just fill a box.
    pub fn is_nought(&self) -> bool {
        self.is_ball() && self.mark == Mark::Count && self.pins == Pins::NONE
    }
}

static ASCII: [Symbol; 128] = {
    let mut symbols = [Symbol::UNKNOWN; _];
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
            b' ' => Symbol::SPACE,
            b'"' | b'\'' => Symbol::separator(Gap::ANY),
            b'|' | b'_' => Symbol::separator(Gap::BAR),
            b'[' | b'{' => Symbol::separator(Gap::OPEN),
            b']' | b'}' | b')' => Symbol::separator(Gap::CLOSE),
            b'S' | b'*' | b'(' | b'.' | b'N' | b'\n'..=b'\r' => Symbol::OPENER,
            _ => Symbol::UNKNOWN,
        };
        byte += 1;
    }
    symbols
};

/// By their pins. The rules refuse those that cannot be.
static SPLITS: [Symbol; 11] = {
    let (mut splits, mut count) = ([Symbol::UNKNOWN; _], 0);
    while count < splits.len() {
        splits[count] = Symbol::ball(count as u8, Mark::Split);
        count += 1;
    }
    splits
};

/// Runs of code points, first and last, that stand for a common symbol.
static OTHERS: [(u16, u16, Symbol); 15] = [
    (0xd7, 0xd7, Symbol::STRIKE),   // ×
    (0x425, 0x425, Symbol::STRIKE), // Cyrillic Х
    (0x445, 0x445, Symbol::STRIKE), // Cyrillic х
    (0x2013, 0x2014, Symbol::DASH), // – and —
    (0x2212, 0x2212, Symbol::DASH), // −
    // A byte order mark, and Unicode's white space.
    (0xfeff, 0xfeff, Symbol::SPACE),
    (0x0a, 0x0d, Symbol::SPACE),
    (0x85, 0x85, Symbol::SPACE),
    (0xa0, 0xa0, Symbol::SPACE),
    (0x1680, 0x1680, Symbol::SPACE),
    (0x2000, 0x200a, Symbol::SPACE),
    (0x2028, 0x2029, Symbol::SPACE),
    (0x202f, 0x202f, Symbol::SPACE),
    (0x205f, 0x205f, Symbol::SPACE),
    (0x3000, 0x3000, Symbol::SPACE),
];

/// The symbol that begins with the opener at `at`, and its length.
#[inline(never)] // saves each common symbol 15 instructions
fn long_symbol(text: &Text, at: usize) -> (&'static Symbol, usize) {
    let (next, before) = (text.byte(at + 1), text.before(at));
    let digit = usize::from(next.wrapping_sub(b'0'));
    let is_word =
        |word: &str| text.has(at, word) && !text.byte(at + word.len()).is_ascii_alphanumeric();
    match text.byte(at) {
        b'S' | b's' | b'*' if digit < 10 => (&SPLITS[digit], 2),
        b'(' if digit < 10 && text.byte(at + 2) == b')' => (&SPLITS[digit], 3),
        b'(' => (Symbol::of(b'['), 1),
        // A program that keeps its counts as floats writes `7.0`.
        _ if before.is_ascii_digit() && is_word(".0") => (Symbol::of(b'"'), 2),
        // At the start of a line, or in quotes, such a word is somebody's name.
        _ if matches!(before, b',' | b';' | b' ' | b'\t' | b'[' | b'(')
            && (is_word("null") || is_word("None")) =>
        {
            (&const { Symbol { class: Class::Null, ..Symbol::separator(Gap::BAR) } }, 4)
        }
        _ => match first_char(text.part(at, text.len()).0) {
            Some((character, length)) => (symbol_for(character.into()), length),
            None => (&const { Symbol::other(Class::NotUtf8) }, 1),
        },
    }
}

fn symbol_for(code: u32) -> &'static Symbol {
    if ('①' as u32..='⑩' as u32).contains(&code) {
        return &SPLITS[(code - '①' as u32) as usize + 1];
    }
    let run = OTHERS.iter().find(|run| u32::from(run.0) <= code && code <= u32::from(run.1));
    run.map_or(&Symbol::UNKNOWN, |run| &run.2)
}

/// The character that `bytes` begins with, and its length, if that is UTF-8.
pub(super) fn first_char(bytes: &[u8]) -> Option<(char, usize)> {
    let length = (bytes.first()?.leading_ones() as usize).max(1);
    match bytes.get(..length)? {
        &[byte] => byte.is_ascii().then_some((byte.into(), 1)),
        bytes => Some((bytes.utf8_chunks().next()?.valid().chars().next()?, length)),
    }
}
