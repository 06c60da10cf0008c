//! A line cut into its balls, each with what separates it from the one before.

use core::ops::{Deref, Range};

use super::symbols::{DELIMITER_WEIGHT, Kind, Symbol, long_symbol};
use crate::rules::MOST_BALLS;

/// What the text between two separators holds.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    /// One ball, and `10` is one.
    Balls,
    /// Whole frames, and each character is a ball.
    Frames,
}

#[derive(Clone, Copy)]
pub(super) struct Token {
    pub symbol: Symbol,
    start: u16,
    /// The weight of the separators before it.
    gap: u32,
}

impl Token {
    pub fn follows_separator(&self) -> bool {
        self.gap > 0
    }

    /// Whether `count` empty cells or more could come before it.
    pub fn may_follow_empty_cells(&self, count: usize) -> bool {
        self.gap as usize >= (count + 1) * usize::from(DELIMITER_WEIGHT)
    }
}

pub(super) struct Tokens<'a> {
    /// Within the line limit.
    pub line: &'a [u8],
    /// Where the balls begin, after any name.
    from: usize,
    /// A line with more balls than a game is refused on these alone.
    tokens: [Token; MOST_BALLS + 3],
    count: usize,
    pub has_ten: bool,
}

impl Deref for Tokens<'_> {
    type Target = [Token];

    fn deref(&self) -> &[Token] {
        &self.tokens[..self.count.min(self.tokens.len())]
    }
}

impl<'a> Tokens<'a> {
    #[inline(always)]
    pub fn new(line: &'a [u8], from: usize) -> Tokens<'a> {
        let blank = Token { symbol: Symbol { kind: Kind::Count, number: 0 }, start: 0, gap: 0 };
        Tokens { line, from, tokens: [blank; _], count: 0, has_ten: false }
    }

    /// Cuts the line anew. The forms differ only in what `10` is.
    #[inline(never)]
    pub fn scan(&mut self, form: Form) {
        let (line, mut at, mut count, mut gap) = (self.line, self.from, 0, 0);
        while let Some(&byte) = line.get(at) {
            let symbol = Symbol::of(byte);
            if symbol.kind == Kind::Separator {
                (at, gap) = (at + 1, gap + u32::from(symbol.number));
                continue;
            }
            let Some(token) = self.tokens.get_mut(count) else { break };
            (token.symbol, token.start, token.gap) = (*symbol, at as u16, gap);
            if symbol.kind == Kind::Opener {
                at += resolve(&mut token.symbol, &line[at..], form, &mut self.has_ten) - 1;
                if token.symbol.kind == Kind::Separator {
                    (at, gap) = (at + 1, gap + 1);
                    continue;
                }
            }
            (at, count, gap) = (at + 1, count + 1, 0);
        }
        self.count = count;
    }

    /// The place of token `index`. The first half of a `10` has that of the whole.
    #[inline(never)]
    pub fn span(&self, index: usize) -> Option<Range<usize>> {
        let start = usize::from(self.get(index)?.start);
        Some(start..start + usize::from(Symbol::at(self.line, start)?.1))
    }

    /// The first ball after token `index` that follows another with no separator between.
    #[inline(never)]
    pub fn joined_after(&self, index: usize) -> Option<usize> {
        let later = self.get(index + 1..)?;
        Some(index + 1 + later.iter().position(|token| !token.follows_separator())?)
    }

    #[inline(never)]
    pub fn count(&self, kind: Kind) -> usize {
        self.iter().filter(|token| token.symbol.kind == kind).count()
    }

    /// The place of the separators before token `index`.
    #[inline(never)]
    pub fn gap(&self, index: usize) -> Range<usize> {
        let start = self.span(index.wrapping_sub(1)).map_or(self.from, |before| before.end);
        start..self[index].start.into()
    }
}

/// Finds the symbol that an opener begins, and gives its length.
#[cold]
#[inline(never)]
fn resolve(symbol: &mut Symbol, rest: &[u8], form: Form, has_ten: &mut bool) -> usize {
    let mut length;
    (*symbol, length) = long_symbol(rest);
    if symbol.kind == Kind::Ten {
        *has_ten = true;
        match form {
            Form::Balls => symbol.kind = Kind::Count,
            Form::Frames => (symbol.number, length) = (1, 1),
        }
    }
    length.into()
}
