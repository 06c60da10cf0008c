//! The tokens that are taken for one game's balls, and what they show as a whole.

use core::ops::Range;

use super::symbol::{Separators, Symbol};
use super::token::{Gap, Token};
use crate::rules::{FRAMES, MOST_BALLS};

/// The most tokens in a game: three for each frame, and for each fill ball that stands apart.
pub(super) const MOST_TOKENS: usize = 3 * (FRAMES + 2);

/// A run has at least one token, and all but the last are balls.
#[derive(Clone, Copy)]
pub(super) struct Run<'t> {
    pub tokens: &'t [Token],
    /// The gap before the first token, from `from` on, and the one after the last.
    opening: Gap,
    closing: Gap,
    from: usize,
    /// Text with no colon stands before it, so a first delimiter only ends that text.
    follows_text: bool,
    pub is_in_table: bool,
    /// Two balls stand together, so these are frames and not a list.
    pub has_joined: bool,
    pub has_ten: bool,
    pub dashes: u8,
    tabs_make_blanks: bool,
}

impl<'t> Run<'t> {
    /// The run in `text` from `from` on, where `tokens` stand.
    pub fn in_line(text: &[u8], from: usize, tokens: &'t [Token]) -> Option<Run<'t>> {
        let run = Run::new(tokens, Gap::at(text, tokens.last()?.end()));
        // Repeated tabs may only line up text. They count as empty cells only in a list in which a
        // single tab stands between some balls.
        let is_single_tab =
            |token: &Token| token.gap.is_only_tabs() && token.gap.repeated_tabs == 0;
        Some(Run {
            opening: Gap::at(text, from),
            from,
            follows_text: text[..from].last().is_some_and(|&byte| byte != b':'),
            is_in_table: false,
            tabs_make_blanks: !run.has_joined && run.tokens[1..].iter().any(is_single_tab),
            ..run
        })
    }

    pub fn in_table(tokens: &'t [Token], closing: Gap) -> Option<Run<'t>> {
        (!tokens.is_empty()).then(|| Run::new(tokens, closing))
    }

    fn new(tokens: &'t [Token], closing: Gap) -> Run<'t> {
        let mut run = Run {
            // One token too many stays, so that it is seen and refused.
            tokens: &tokens[..tokens.len().min(MOST_TOKENS + 1)],
            opening: tokens[0].gap,
            closing,
            from: 0,
            follows_text: false,
            is_in_table: true,
            has_joined: false,
            has_ten: false,
            dashes: 0,
            tabs_make_blanks: false,
        };
        for (index, token) in run.tokens.iter().enumerate() {
            run.has_joined |= index > 0 && !token.gap.has(Separators::ANY);
            run.has_ten |= token.symbol == Symbol::Ten;
            run.dashes += u8::from(token.symbol == Symbol::Dash);
            if !token.symbol.is_ball() {
                return Run { tokens: &tokens[..=index], ..run };
            }
        }
        run
    }

    pub fn symbols(&self) -> impl Iterator<Item = Symbol> {
        self.tokens.iter().map(|token| token.symbol)
    }

    /// Whether it stops at something that is no ball.
    pub fn has_text(&self) -> bool {
        self.tokens.last().is_some_and(|token| !token.symbol.is_ball())
    }

    /// The gap before the token at `index`. Past the last token, it is the gap that closes the run.
    pub fn gap(&self, index: usize) -> Gap {
        match self.tokens.get(index) {
            _ if index == 0 => self.opening,
            Some(token) => token.gap,
            None => self.closing,
        }
    }

    pub fn gap_span(&self, index: usize) -> Range<usize> {
        let start = if index == 0 { self.from } else { self.tokens[index - 1].end() };
        let end = self.tokens[index].start();
        start.min(end)..end
    }

    pub fn is_apart(&self, index: usize) -> bool {
        index == 0 || self.gap(index).has(Separators::ANY)
    }

    pub fn opens_group(&self, index: usize) -> bool {
        index < self.tokens.len() && self.gap(index).has(Separators::BRACKET)
    }

    /// How many stretches of tokens its separators part it into.
    pub fn pieces(&self) -> usize {
        (0..self.tokens.len()).filter(|&index| self.is_apart(index)).count()
    }

    pub fn groups(&self) -> usize {
        (0..self.tokens.len()).filter(|&index| self.opens_group(index)).count()
    }

    /// Whether a bracket opens before the first token, and one closes after the last.
    pub fn is_bracketed(&self) -> bool {
        self.opening.has(Separators::OPEN)
            && self.closing.has(Separators::CLOSE)
            && !self.closing.has(Separators::OPEN)
            && !self.has_text()
    }

    /// The empty cells before a token.
    pub fn blanks(&self, index: usize) -> usize {
        let gap = self.gap(index);
        let are_tabs_blanks =
            self.tabs_make_blanks && !gap.has(Separators::SPACE | Separators::OPEN);
        usize::from(gap.blanks) + if are_tabs_blanks { gap.repeated_tabs.into() } else { 0 }
    }

    /// The empty cells after the last token. A delimiter at the very end opens one.
    pub fn last_blanks(&self) -> usize {
        self.blanks(self.tokens.len()) + usize::from(self.closing.has(Separators::DELIMITER))
    }

    /// Whether such a delimiter stands before the first token, and is not just the end of a name.
    pub fn opens_with(&self, delimiter: Separators) -> bool {
        !self.follows_text && self.opening.has(delimiter)
    }

    /// As a grid, the boxes that its tokens and blanks take up. A delimiter that opens the line
    /// ends an empty first box, unless that makes a box too many.
    pub fn boxes(&self) -> Range<usize> {
        let count: usize = (0..self.tokens.len()).map(|index| 1 + self.blanks(index)).sum();
        let has_room = count + usize::from(self.last_blanks() > 0) < MOST_BALLS;
        let first = usize::from(self.opens_with(Separators::DELIMITER) && has_room);
        first..first + count
    }
}
