//! Cuts a line into symbols, each of which stands for one ball.

use crate::text;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Count,
    /// A miss written as `-`.
    Dash,
    Foul,
    Strike,
    Spare,
    Split,
    Unknown,
    NotUtf8,
    /// Never in a token.
    Separator,
    /// Never in a token: `S`, `*` or `(`.
    SplitOpener,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Symbol {
    pub kind: Kind,
    /// The number written, for a count or a split; 1 for a separator that can end a cell.
    pub number: u8,
}

/// A symbol and its place in the line.
#[derive(Clone, Copy)]
pub(super) struct Token {
    pub symbol: Symbol,
    /// Where the separators before it begin.
    pub gap: usize,
    /// How many of those can end a cell.
    pub delimiters: usize,
    pub start: usize,
    pub end: usize,
}

impl Token {
    pub fn follows_separator(&self) -> bool {
        self.gap != self.start
    }

    pub fn is_unknown(&self) -> bool {
        matches!(self.symbol.kind, Kind::Unknown | Kind::NotUtf8)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Tokens<'a> {
    pub line: &'a [u8],
    at: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(line: &'a [u8], at: usize) -> Tokens<'a> {
        Tokens { line, at }
    }

    /// The separators before `token`.
    pub fn gap(&self, token: &Token) -> &'a [u8] {
        self.line.get(token.gap..token.start).unwrap_or_default()
    }

    /// Whether `token` is the `1` of `10`.
    #[inline(always)]
    pub fn begins_ten(&self, token: &Token) -> bool {
        self.line.get(token.start..token.start + 2) == Some(b"10")
    }

    /// Joins the `0` that comes next to `token`, if that makes `10`.
    #[inline(always)]
    pub fn join_ten(&mut self, token: &mut Token) {
        let is_ten = self.begins_ten(token);
        self.at += usize::from(is_ten);
        token.end = self.at;
        token.symbol.number += 9 * u8::from(is_ten);
    }

    /// The next token, or `None` at the end of the line. Inlined, unlike [`Tokens::next`].
    #[inline(always)]
    pub fn take_token(&mut self) -> Option<Token> {
        let (gap, mut delimiters) = (self.at, 0);
        loop {
            let start = self.at;
            let byte = *self.line.get(start)?;
            let (symbol, length) = match ASCII.get(usize::from(byte)) {
                Some(&symbol) if symbol.kind != Kind::SplitOpener => (symbol, 1),
                _ => long_symbol(&self.line[start..]),
            };
            self.at += length;
            if symbol.kind != Kind::Separator {
                return Some(Token { symbol, gap, delimiters, start, end: self.at });
            }
            delimiters += usize::from(symbol.number);
        }
    }
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    #[inline(never)]
    fn next(&mut self) -> Option<Token> {
        self.take_token()
    }
}

/// Whether `text` holds balls and separators, and nothing else. They need not be legal.
pub(crate) fn reads_as_balls(text: &[u8]) -> bool {
    let mut has_ball = false;
    for token in Tokens::new(text, 0) {
        if token.is_unknown() {
            return false;
        }
        has_ball = true;
    }
    has_ball
}

const fn plain(kind: Kind) -> Symbol {
    Symbol { kind, number: 0 }
}

static ASCII: [Symbol; 128] = {
    let mut symbols = [plain(Kind::Unknown); 128];
    let mut byte = 0;
    while byte < 128u8 {
        symbols[byte as usize] = match byte.to_ascii_uppercase() {
            b'0'..=b'9' => Symbol { kind: Kind::Count, number: byte - b'0' },
            b'G' => plain(Kind::Count),
            b'-' => plain(Kind::Dash),
            b'F' => plain(Kind::Foul),
            b'X' => plain(Kind::Strike),
            b'/' => plain(Kind::Spare),
            b'S' | b'*' | b'(' => plain(Kind::SplitOpener),
            b',' | b';' | b'\t' => Symbol { kind: Kind::Separator, number: 1 },
            b'\n'..=b'\r' | b' ' | b'|' | b'_' | b'[' | b']' | b'"' | b'\'' => {
                plain(Kind::Separator)
            }
            _ => plain(Kind::Unknown),
        };
        byte += 1;
    }
    symbols
};

/// The symbol that `rest` begins with, and its length, where that may be more than one byte.
fn long_symbol(rest: &[u8]) -> (Symbol, usize) {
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
    let kind = match decoded.character {
        '×' | 'Х' | 'х' => Kind::Strike,
        '–' | '—' | '−' => Kind::Dash,
        blank if text::is_blank(blank) => Kind::Separator,
        _ => Kind::Unknown,
    };
    (plain(kind), decoded.length)
}
