//! The alphabet: which bytes are balls, and which stand between them. It is defined nowhere else.

use crate::rules::{Mark, Pins};

/// One ball as it is written, or a character that is none.
#[derive(Clone, Copy)]
#[repr(align(4))]
pub(super) struct Symbol {
    /// None for a spare, whose pins depend on the ball before.
    pub pins: Pins,
    pub mark: Mark,
    pub spelling: Spelling,
    /// In bytes.
    pub length: u8,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Spelling {
    Plain,
    /// A miss written as `-`.
    Dash,
    /// `10`, which among frames is one pin and a miss.
    Ten,
    Unknown,
    NotUtf8,
}

impl Symbol {
    pub const MISS: Symbol = Symbol::new(0, Mark::Count, Spelling::Plain);
    pub const ONE: Symbol = Symbol::new(1, Mark::Count, Spelling::Plain);
    pub const TEN: Symbol = Symbol::new(10, Mark::Count, Spelling::Ten).taking(2);
    const DASH: Symbol = Symbol::new(0, Mark::Count, Spelling::Dash);
    const STRIKE: Symbol = Symbol::new(10, Mark::Strike, Spelling::Plain);
    const UNKNOWN: Symbol = Symbol::new(0, Mark::Count, Spelling::Unknown);

    const fn new(count: u8, mark: Mark, spelling: Spelling) -> Symbol {
        Symbol { pins: Pins::new(count).unwrap(), mark, spelling, length: 1 }
    }

    const fn taking(self, length: usize) -> Symbol {
        Symbol { length: length as u8, ..self }
    }

    /// Whether `text` begins with [`Symbol::TEN`].
    pub fn is_ten(text: &[u8]) -> bool {
        text.first_chunk() == Some(b"10")
    }

    pub fn is_ball(self) -> bool {
        self.spelling < Spelling::Unknown
    }

    /// `0` or `-`, which may also just fill a box.
    pub fn is_nought(self) -> bool {
        self.is_ball() && self.mark == Mark::Count && self.pins == Pins::NONE
    }
}

/// The kinds of separator between two balls, as a set.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Gap(u8);

impl Gap {
    pub const NONE: Gap = Gap(0);
    /// Every separator is in this kind. Quotes and `_` are in no other.
    pub const ANY: Gap = Gap(1);
    pub const SPACE: Gap = Gap(1 << 1);
    pub const BAR: Gap = Gap(1 << 2);
    pub const OPEN: Gap = Gap(1 << 3);
    pub const CLOSE: Gap = Gap(1 << 4);
    pub const TAB: Gap = Gap(1 << 5);
    const COMMA: Gap = Gap(1 << 6);
    const SEMICOLON: Gap = Gap(1 << 7);
    /// What ends a cell, so that two alike enclose an empty one.
    pub const DELIMITER: Gap = Gap::TAB.and(Gap::PUNCTUATION);
    pub const PUNCTUATION: Gap = Gap::COMMA.and(Gap::SEMICOLON);

    pub const fn and(self, other: Gap) -> Gap {
        Gap(self.0 | other.0)
    }

    pub fn has(self, kinds: Gap) -> bool {
        self.0 & kinds.0 != 0
    }

    pub fn shared(self, other: Gap) -> Gap {
        Gap(self.0 & other.0)
    }

    pub fn then(self, separator: Separator) -> Gap {
        self.shared(separator.keeps).and(separator.kind)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Separator {
    pub kind: Gap,
    /// What is left of the gap before it.
    keeps: Gap,
    pub length: u8,
}

impl Separator {
    const fn new(kind: Gap, length: usize) -> Separator {
        Separator { kind: kind.and(Gap::ANY), keeps: Gap(u8::MAX), length: length as u8 }
    }

    /// One that fills a cell, so that the delimiters around it enclose no empty one.
    const fn solid(kind: Gap, length: usize) -> Separator {
        Separator { keeps: Gap(!Gap::DELIMITER.0), ..Separator::new(kind, length) }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Token {
    Symbol(Symbol),
    Separator(Separator),
    /// A program's word for an empty cell, such as `null`.
    Null(Separator),
}

impl Token {
    /// The token that is just `byte`, or `None` if that depends on the bytes around it.
    pub fn of(byte: u8) -> &'static Option<Token> {
        &SINGLE_BYTES[usize::from(byte)]
    }

    /// The token at `at`, or `None` at the end of the text. `10` is two tokens here.
    pub fn at(text: &[u8], at: usize) -> Option<Token> {
        Some(Token::of(*text.get(at)?).unwrap_or_else(|| long_token(text, at)))
    }

    pub fn length(self) -> usize {
        match self {
            Token::Symbol(symbol) => symbol.length.into(),
            Token::Separator(separator) | Token::Null(separator) => separator.length.into(),
        }
    }

    pub fn gap(self) -> Gap {
        match self {
            Token::Symbol(_) => Gap::NONE,
            Token::Separator(separator) | Token::Null(separator) => separator.kind,
        }
    }
}

static SINGLE_BYTES: [Option<Token>; 256] = {
    const fn separator(kind: Gap) -> Option<Token> {
        Some(Token::Separator(Separator::new(kind, 1)))
    }
    const fn solid(kind: Gap) -> Option<Token> {
        Some(Token::Separator(Separator::solid(kind, 1)))
    }
    const fn ball(count: u8, mark: Mark) -> Option<Token> {
        Some(Token::Symbol(Symbol::new(count, mark, Spelling::Plain)))
    }
    let mut tokens = [None; 256];
    let mut byte = 0u8;
    while byte.is_ascii() {
        tokens[byte as usize] = match byte.to_ascii_uppercase() {
            b'0'..=b'9' => ball(byte - b'0', Mark::Count),
            b'G' => ball(0, Mark::Count),
            b'F' => ball(0, Mark::Foul),
            b'/' => ball(0, Mark::Spare),
            b'X' => Some(Token::Symbol(Symbol::STRIKE)),
            b'-' => Some(Token::Symbol(Symbol::DASH)),
            b',' => separator(Gap::COMMA),
            b';' => separator(Gap::SEMICOLON),
            b'\t' => separator(Gap::TAB),
            b' ' | b'\n'..=b'\r' => separator(Gap::SPACE),
            b'"' | b'\'' => separator(Gap::ANY),
            b'_' => solid(Gap::ANY),
            b'|' => solid(Gap::BAR),
            b'[' | b'{' => solid(Gap::OPEN),
            b']' | b'}' | b')' => solid(Gap::CLOSE),
            _ => None,
        };
        byte += 1;
    }
    tokens
};

/// The token at `at`, whose first byte does not settle what it is.
pub(super) fn long_token(text: &[u8], at: usize) -> Token {
    let (before, rest) = text.split_at(at);
    let split = |count, length| {
        Token::Symbol(Symbol::new(count, Mark::Split, Spelling::Plain).taking(length))
    };
    let ends_word = |length| !rest.get(length).is_some_and(u8::is_ascii_alphanumeric);
    // At the start of a line, or in quotes, such a word is somebody's name.
    let may_be_null = |length| {
        matches!(before.last(), Some(b',' | b';' | b' ' | b'\t' | b'[' | b'(')) && ends_word(length)
    };
    let follows_digit = before.last().is_some_and(u8::is_ascii_digit);
    match *rest {
        [b'S' | b's' | b'*', digit @ b'0'..=b'9', ..] => split(digit - b'0', 2),
        [b'(', digit @ b'0'..=b'9', b')', ..] => split(digit - b'0', 3),
        [b'(', ..] => Token::Separator(Separator::solid(Gap::OPEN, 1)),
        // A program that keeps its counts as floats writes `7.0`.
        [b'.', b'0', ..] if follows_digit && ends_word(2) => {
            Token::Separator(Separator::new(Gap::ANY, 2))
        }
        [b'.', b'0', b'0', ..] if follows_digit && ends_word(3) => {
            Token::Separator(Separator::new(Gap::ANY, 3))
        }
        [b'n', b'u', b'l', b'l', ..] | [b'N', b'o', b'n', b'e', ..] if may_be_null(4) => {
            Token::Null(Separator::solid(Gap::ANY, 4))
        }
        _ => match first_char(rest) {
            Some(circled @ '①'..='⑩') => split((circled as u32 - '①' as u32) as u8 + 1, 3),
            Some(cross @ ('×' | 'Х' | 'х')) => {
                Token::Symbol(Symbol::STRIKE.taking(cross.len_utf8()))
            }
            Some('–' | '—' | '−') => Token::Symbol(Symbol::DASH.taking(3)),
            Some(blank) if blank.is_whitespace() || blank == '\u{feff}' => {
                Token::Separator(Separator::new(Gap::SPACE, blank.len_utf8()))
            }
            Some(other) => Token::Symbol(Symbol::UNKNOWN.taking(other.len_utf8())),
            None => Token::Symbol(Symbol { spelling: Spelling::NotUtf8, ..Symbol::UNKNOWN }),
        },
    }
}

/// `None` unless `bytes` begins with a character in UTF-8.
pub(super) fn first_char(bytes: &[u8]) -> Option<char> {
    match *bytes.first()? {
        ascii @ ..0x80 => Some(ascii.into()),
        _ => bytes[..bytes.len().min(4)].utf8_chunks().next()?.valid().chars().next(),
    }
}

/// The place of the first symbol from `at` on, and the symbol.
pub(super) fn next_symbol(text: &[u8], mut at: usize) -> Option<(usize, Symbol)> {
    loop {
        match Token::at(text, at)? {
            Token::Symbol(symbol) => return Some((at, symbol)),
            separator => at += separator.length(),
        }
    }
}

/// Each symbol of `text`, with its place.
pub(super) fn symbols(text: &[u8]) -> impl Iterator<Item = (usize, Symbol)> {
    let next = |&(at, symbol): &(usize, Symbol)| next_symbol(text, at + usize::from(symbol.length));
    core::iter::successors(next_symbol(text, 0), next)
}

/// Whether `text` holds balls and separators, and nothing else. They need not be legal.
pub(super) fn reads_as_balls(text: &[u8]) -> bool {
    symbols(text).try_fold(false, |_, (_, symbol)| symbol.is_ball().then_some(true)) == Some(true)
}

/// Whether the token at `at` is a separator of one of these kinds.
pub(super) fn is_separator(text: &[u8], at: usize, kinds: Gap) -> bool {
    Token::at(text, at).is_some_and(|token| token.gap().has(kinds))
}
