//! Cuts text into tokens. A token is a symbol that is no separator, with the gap before it.

use core::mem::take;
use core::ops::Range;

use super::symbol::{Separators, Symbol};

/// The separators between two tokens.
#[derive(Clone, Copy)]
pub(super) struct Gap {
    pub kinds: Separators,
    /// The empty cells in it.
    pub blanks: u8,
    /// Its tabs after the first. They may be empty cells too, or only line up text.
    pub repeated_tabs: u8,
}

impl Gap {
    const NONE: Gap = Gap::of(Separators::NONE);

    const fn of(kinds: Separators) -> Gap {
        Gap { kinds, blanks: 0, repeated_tabs: 0 }
    }

    /// The separators that stand from `at` on.
    pub fn at(text: &[u8], mut at: usize) -> Gap {
        let mut gap = Gap::NONE;
        while let (Symbol::Separator(kind), end) = Symbol::at(text, at) {
            gap.add(kind);
            at = end;
        }
        gap
    }

    fn add(&mut self, kind: Separators) {
        if kind == Separators::NULL || kind.has(Separators::PUNCTUATION) && self.has(kind) {
            self.blanks = self.blanks.saturating_add(1);
        } else if kind == Separators::TAB && self.is_only_tabs() {
            self.repeated_tabs = self.repeated_tabs.saturating_add(1);
        }
        if kind.has(Separators::SOLID) {
            self.kinds = self.kinds.without(Separators::DELIMITER);
        }
        self.kinds = self.kinds | kind;
    }

    pub fn has(self, kinds: Separators) -> bool {
        self.kinds.has(kinds)
    }

    pub fn is_only_tabs(self) -> bool {
        self.kinds.without(Separators::QUOTE) == Separators::TAB
    }
}

#[derive(Clone, Copy)]
pub(super) struct Token {
    pub symbol: Symbol,
    pub gap: Gap,
    start: u16,
    end: u16,
}

impl Token {
    /// Fills the room that tokens are cut into.
    pub const UNUSED: Token = Token { symbol: Symbol::MISS, gap: Gap::NONE, start: 0, end: 0 };

    /// Its first byte, or in a table its column.
    pub fn start(&self) -> usize {
        self.start.into()
    }

    pub fn end(&self) -> usize {
        self.end.into()
    }

    pub fn span(&self) -> Range<usize> {
        self.start()..self.end()
    }
}

/// Cuts `text` from `at` on, until `room` is full. The text is no longer than a line may be.
pub(super) fn cut<'t>(text: &[u8], mut at: usize, room: &'t mut [Token]) -> &'t mut [Token] {
    let (mut count, mut gap) = (0, Gap::NONE);
    while at < text.len() && count < room.len() {
        let (symbol, end) = Symbol::at(text, at);
        if let Symbol::Separator(kind) = symbol {
            gap.add(kind);
        } else {
            room[count] = Token { symbol, gap, start: at as u16, end: end as u16 };
            (count, gap) = (count + 1, Gap::NONE);
        }
        at = end;
    }
    &mut room[..count]
}

/// Cuts the cells of a table's row, which hold a ball each, or with `are_frames` a frame each.
/// It also gives the gap after the last token.
pub(super) fn cut_cells<'t>(
    cells: &[&[u8]],
    are_frames: bool,
    room: &'t mut [Token],
) -> (&'t [Token], Gap) {
    // A frame's column groups its balls as a bracket would.
    let between_cells = if are_frames { Separators::OPEN } else { Separators::SPACE };
    let (mut count, mut blanks) = (0, 0);
    for (column, cell) in (0..).zip(cells) {
        let tokens = cut(cell, 0, &mut room[count..]);
        for (index, token) in tokens.iter_mut().enumerate() {
            let gap = match index {
                0 => Gap { blanks: take(&mut blanks), ..Gap::of(between_cells) },
                _ if are_frames && token.gap.has(Separators::ANY) => Gap::of(Separators::SPACE),
                _ => Gap::NONE,
            };
            *token = Token { symbol: token.symbol, gap, start: column, end: column + 1 };
        }
        blanks += u8::from(tokens.is_empty());
        count += tokens.len();
    }
    (&room[..count], Gap { blanks, ..Gap::NONE })
}
