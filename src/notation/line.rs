//! A line that is cut into tokens, and the pieces that those make.

use core::iter;
use core::ops::Range;

use super::run::Run;
use super::stamp;
use super::symbol::{Separators, Symbol, is_separator};
use super::token::Token;

#[derive(Clone, Copy)]
pub(super) struct CutLine<'a, 't> {
    pub text: &'a [u8],
    pub tokens: &'t [Token],
    /// Whether `9/8/72` is a date, although it is three frames too.
    pub takes_short_years: bool,
}

/// A word, or some balls that stand together.
#[derive(Clone, Copy)]
pub(super) struct Piece<'t> {
    pub tokens: &'t [Token],
    pub start: usize,
    /// A quote or a bracket that closes the word is part of it.
    pub end: usize,
}

impl Piece<'_> {
    pub fn span(&self) -> Range<usize> {
        self.start..self.end
    }

    pub fn is_balls(&self) -> bool {
        are_balls(self.tokens)
    }

    pub fn is_dash(&self) -> bool {
        matches!(self.tokens, [Token { symbol: Symbol::Dash, .. }])
    }
}

impl<'a, 't> CutLine<'a, 't> {
    /// The byte at `at`, or 0 past the end.
    pub fn byte(&self, at: usize) -> u8 {
        self.text.get(at).copied().unwrap_or(0)
    }

    pub fn is_separator(&self, at: usize, kinds: Separators) -> bool {
        is_separator(self.text, at, kinds)
    }

    /// The tokens that begin at `from` or later.
    pub fn tokens_from(&self, from: usize) -> &'t [Token] {
        if from == 0 {
            return self.tokens;
        }
        &self.tokens[self.tokens.partition_point(|token| token.start() < from)..]
    }

    /// The tokens that begin within these bytes.
    pub fn tokens_in(&self, bytes: Range<usize>) -> &'t [Token] {
        let tokens = self.tokens_from(bytes.start);
        if bytes.end >= self.text.len() {
            return tokens;
        }
        &tokens[..tokens.partition_point(|token| token.start() < bytes.end)]
    }

    /// Where the first token from `from` on begins, or else the end of the line.
    pub fn next_start(&self, from: usize) -> usize {
        self.tokens_from(from).first().map_or(self.text.len(), Token::start)
    }

    /// Whether more than separators stands from `from` on.
    pub fn goes_on(&self, from: usize) -> bool {
        !self.tokens_from(from).is_empty()
    }

    /// Whether these bytes hold balls, and nothing else but separators. They need not be legal.
    pub fn reads_as_balls(&self, bytes: Range<usize>) -> bool {
        are_balls(self.tokens_in(bytes))
    }

    pub fn run(&self, bytes: Range<usize>) -> Option<Run<'t>> {
        Run::in_line(&self.text[..bytes.end], bytes.start, self.tokens_in(bytes))
    }

    /// The end of the dates and times that stand first from `from` on, or else `from`.
    pub fn after_stamps(&self, from: usize) -> usize {
        stamp::skip(self.text, from, self.takes_short_years)
    }

    /// The first piece from `from` on. A colon ends a piece, and `=` is one by itself.
    pub fn piece(&self, from: usize) -> Option<Piece<'t>> {
        let are_one_piece = |first: &Token, second: &Token| {
            !second.gap.has(Separators::WORD_END)
                && ![":", "：", "="].map(str::as_bytes).contains(&&self.text[first.span()])
                && self.text[second.start()] != b'='
        };
        let rest = self.tokens_from(from);
        let tokens = rest.chunk_by(are_one_piece).next()?;
        let next = rest.get(tokens.len()).map_or(self.text.len(), Token::start);
        let mut gap = tokens.last()?.end()..next;
        let end = gap.find(|&at| self.is_separator(at, Separators::WORD_END)).unwrap_or(next);
        Some(Piece { tokens, start: tokens[0].start(), end })
    }

    pub fn pieces(self, from: usize) -> impl Iterator<Item = Piece<'t>> {
        iter::successors(self.piece(from), move |piece| self.piece(piece.end))
    }

    /// The place of the first `#` within these bytes that follows balls and a separator, or else
    /// their end.
    pub fn comment(&self, bytes: Range<usize>) -> usize {
        let tokens = self.tokens_in(bytes.clone());
        let opens_comment = |&index: &usize| {
            let token = &tokens[index];
            if self.text[token.start()] != b'#' || !token.gap.has(Separators::ANY) {
                return false;
            }
            // In `Team 1 #2,` it is part of a name.
            let ends_name =
                |(end, _)| self.byte(end) == b':' || self.is_separator(end, Separators::DELIMITER);
            let before = tokens[..index].iter().rposition(|token| token.gap.has(Separators::ANY));
            are_balls(&tokens[before.unwrap_or(0)..index])
                && !stamp::number_at(self.text, token.end()).is_some_and(ends_name)
        };
        (0..tokens.len()).find(opens_comment).map_or(bytes.end, |index| tokens[index].start())
    }
}

fn are_balls(tokens: &[Token]) -> bool {
    !tokens.is_empty() && tokens.iter().all(|token| token.symbol.is_ball())
}
