//! A line cut into its balls, each with what separates it from the one before.

use core::hint::cold_path;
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

    pub fn may_follow_delimiter(&self) -> bool {
        self.may_follow_empty_cells(0)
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

    /// Cuts the line anew, and says whether any ball follows another with no separator between.
    /// The forms differ only in what `10` is.
    #[inline(never)]
    pub fn scan(&mut self, form: Form) -> bool {
        let (line, mut at, mut count, mut gap) = (self.line, self.from, 0, 0);
        let mut apart = 0;
        while let Some(&byte) = line.get(at) {
            let symbol = Symbol::of(byte);
            if symbol.kind == Kind::Separator {
                (at, gap) = (at + 1, gap + u32::from(symbol.number));
                continue;
            }
            let Some(token) = self.tokens.get_mut(count) else { break };
            (token.symbol, token.start, token.gap) = (*symbol, at as u16, gap);
            if symbol.kind == Kind::Opener {
                cold_path();
                let length;
                (token.symbol, length) = long_symbol(&line[at..]);
                at += usize::from(length) - 1;
                if token.symbol.kind == Kind::Separator {
                    (at, gap) = (at + 1, gap + 1);
                    continue;
                }
            } else if line[at..].first_chunk() == Some(b"10") {
                self.has_ten = true;
                match form {
                    Form::Balls => (token.symbol.number, at) = (10, at + 1),
                    Form::Frames => token.symbol.kind = Kind::Ten,
                }
            }
            apart += usize::from(gap > 0);
            (at, count, gap) = (at + 1, count + 1, 0);
        }
        self.count = count;
        apart + usize::from(self.tokens[0].gap == 0) < count
    }

    /// The place of token `index`. The first half of a `10` has that of the whole.
    #[inline(never)]
    pub fn span(&self, index: usize) -> Option<Range<usize>> {
        let Token { symbol, start, .. } = *self.get(index)?;
        let is_ten = symbol.kind == Kind::Ten || symbol.kind == Kind::Count && symbol.number == 10;
        let start = usize::from(start);
        Some(start..start + usize::from(Symbol::at(self.line, start)?.1) + usize::from(is_ten))
    }

    /// The first ball that follows another with no separator between.
    #[inline(never)]
    pub fn first_joined(&self) -> Option<usize> {
        (1..self.len()).find(|&index| !self[index].follows_separator())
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
