//! Looks at the bytes of a line. A place past its end is never an error.

use super::symbols::{Gap, Symbol};

/// A line, or a part of one.
#[derive(Clone, Copy)]
pub(super) struct Text<'a>(pub &'a [u8]);

impl<'a> Text<'a> {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// The byte at `at`, or 0 past the end.
    pub fn byte(&self, at: usize) -> u8 {
        self.0.get(at).copied().unwrap_or(0)
    }

    /// The byte before `at`, or 0 at the start.
    pub fn before(&self, at: usize) -> u8 {
        self.byte(at.wrapping_sub(1))
    }

    /// The bytes from `start` up to `end`, or none if they are not all there.
    #[inline(never)] // saves 50 bytes
    pub fn part(&self, start: usize, end: usize) -> Text<'a> {
        Text(self.0.get(start..end).unwrap_or_default())
    }

    /// Whether `word` stands at `at`.
    pub fn has(&self, at: usize, word: &str) -> bool {
        word.bytes().zip(0..).all(|(byte, index)| self.byte(at.wrapping_add(index)) == byte)
    }

    /// The place of the first symbol from `at` on that is no separator, or else the end.
    pub fn skip_separators(&self, mut at: usize) -> usize {
        loop {
            let (symbol, end) = Symbol::at(self, at);
            if symbol.gap == Gap::NONE {
                return at;
            }
            at = end;
        }
    }

    /// Whether more than separators stands from `at` on.
    pub fn goes_on(&self, at: usize) -> bool {
        self.skip_separators(at) < self.len()
    }

    /// Whether the symbol at `at` is a separator of one of these kinds.
    pub fn is_separator(&self, at: usize, kinds: Gap) -> bool {
        Symbol::at(self, at).0.gap.has(kinds)
    }

    /// Whether a part holds balls, and nothing else but separators. They need not be legal.
    pub fn reads_as_balls(&self, start: usize, end: usize) -> bool {
        let text = self.part(start, end);
        let mut at = text.skip_separators(0);
        loop {
            let (symbol, end) = Symbol::at(&text, at);
            at = text.skip_separators(end);
            if !symbol.is_ball() || at >= text.len() {
                return symbol.is_ball();
            }
        }
    }

    /// Whether the piece that begins at `start` reads as balls.
    pub fn piece_is_balls(&self, start: usize) -> bool {
        self.reads_as_balls(start, self.piece_end(start))
    }

    /// The end of the word, or of the balls, that begins at `start`. Quotes and `_` are parts of
    /// words.
    pub fn piece_end(&self, start: usize) -> usize {
        const BETWEEN: Gap = Gap::SPACE.with(Gap::BAR).with(Gap::OPEN).with(Gap::DELIMITER);
        for at in start + 1..self.len() {
            let byte = self.byte(at);
            if byte == b'=' || byte != b'_' && self.is_separator(at, BETWEEN) {
                return at;
            }
        }
        self.len()
    }

    /// Where the digits from `at` on end, and their number, which stops growing at 9999.
    pub fn number_at(&self, mut at: usize) -> (usize, u16) {
        let mut number = 0;
        while let digit @ b'0'..=b'9' = self.byte(at) {
            (at, number) = (at + 1, (10 * number + u32::from(digit - b'0')).min(9999));
        }
        (at, number as u16)
    }

    /// Where the digits that end at `end` begin.
    pub fn digits_start(&self, mut end: usize) -> usize {
        while self.before(end).is_ascii_digit() {
            end -= 1;
        }
        end
    }
}
