//! The first step of reading: text is cut into cells, each a symbol and what stands before it.

use core::ops::{Deref, Range};

use super::symbols::{Gap, Spelling, Symbol, Token, long_token};
use crate::rules::MOST_BALLS;

/// Room for a game with a hyphen after each ball. No layout takes so many cells, so a text with
/// more is refused on these alone.
const MOST_CELLS: usize = 2 * MOST_BALLS + 2;

#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub symbol: Symbol,
    /// The separators before it.
    pub gap: Gap,
    /// The empty cells before it.
    pub blanks: u8,
    /// Its first byte, or in a table its column.
    pub start: u16,
}

impl Cell {
    pub const BLANK: Cell = Cell { symbol: Symbol::MISS, gap: Gap::NONE, blanks: 0, start: 0 };

    pub fn is_apart(&self) -> bool {
        self.gap != Gap::NONE
    }

    pub fn opens_group(&self) -> bool {
        self.gap.has(Gap::OPEN.and(Gap::CLOSE))
    }

    pub fn span(&self) -> Range<usize> {
        usize::from(self.start)..usize::from(self.start) + usize::from(self.symbol.length)
    }
}

/// The cells of one game. They end with the first that is no ball, if there is one.
pub(super) struct Cells {
    cells: [Cell; MOST_CELLS],
    count: usize,
    /// Where the text for them began.
    pub from: usize,
    /// What follows the last cell; its symbol means nothing.
    pub end: Cell,
    /// Two balls stand together, so they are frames and not a list.
    pub has_joined: bool,
    pub has_ten: bool,
    pub has_blanks: bool,
    /// A delimiter that ends no name stands before the first cell.
    pub opens_with_delimiter: bool,
    /// They are a table's, so noughts may fill the columns that a game does not need.
    pub is_row: bool,
}

impl Deref for Cells {
    type Target = [Cell];

    fn deref(&self) -> &[Cell] {
        &self.cells[..self.count]
    }
}

impl Cells {
    pub const fn new() -> Cells {
        Cells {
            cells: [Cell::BLANK; _],
            count: 0,
            from: 0,
            end: Cell::BLANK,
            has_joined: false,
            has_ten: false,
            has_blanks: false,
            opens_with_delimiter: false,
            is_row: false,
        }
    }

    /// Cuts `line`, which is within the limit, from byte `from` on.
    pub fn cut(&mut self, line: &[u8], from: usize) {
        (self.count, self.from, self.has_ten, self.has_blanks) = (0, from, false, false);
        self.has_joined = self.append(line, from);
        self.opens_with_delimiter =
            self.cells[0].gap.has(Gap::DELIMITER) && matches!(line[..from], [] | [.., b':']);
        if self.has_blanks {
            self.forget_aligning_tabs();
        }
    }

    /// Takes a table's cells: each one ball, or with `are_frames` each one frame.
    pub fn gather(&mut self, row: &[&[u8]], are_frames: bool) {
        self.is_row = true;
        let mut blanks = 0u8;
        for (column, text) in row.iter().enumerate() {
            let first = self.count;
            self.has_joined |= self.append(text, 0);
            let new = &mut self.cells[first..self.count];
            for cell in new.iter_mut() {
                (cell.start, cell.symbol.length) = (column as u16, 1);
                cell.gap = if are_frames { cell.gap.shared(Gap::ANY) } else { Gap::NONE };
            }
            match new.first_mut() {
                Some(cell) => {
                    cell.gap = if are_frames { Gap::ANY.and(Gap::OPEN) } else { Gap::ANY };
                    cell.blanks = core::mem::take(&mut blanks);
                }
                None => (blanks, self.has_blanks) = (blanks.saturating_add(1), true),
            }
        }
        self.end = Cell { blanks, ..Cell::BLANK };
    }

    /// Adds the cells of `text`, and says whether two of them stand together.
    fn append(&mut self, text: &[u8], mut at: usize) -> bool {
        let (first, mut count) = (self.count, self.count);
        let (mut gap, mut blanks, mut tabs) = (Gap::NONE, 0u8, 0u8);
        let mut apart = 0;
        while let Some(&byte) = text.get(at) {
            let start = at as u16;
            // Each arm moves on by its own constant, so the next byte need not wait for this one.
            let symbol = match *Token::of(byte) {
                Some(Token::Separator(separator)) => {
                    let repeated = gap.shared(separator.kind);
                    if repeated.has(Gap::DELIMITER) {
                        let empty = if repeated.has(Gap::TAB) { &mut tabs } else { &mut blanks };
                        (*empty, self.has_blanks) = (empty.saturating_add(1), true);
                    }
                    (gap, at) = (gap.then(separator), at + 1);
                    continue;
                }
                _ if Symbol::is_ten(&text[at..]) => {
                    (at, self.has_ten) = (at + 2, true);
                    Symbol::TEN
                }
                Some(Token::Symbol(symbol)) => {
                    at += 1;
                    symbol
                }
                _ => {
                    let token = long_token(text, at);
                    at += token.length();
                    match token {
                        Token::Symbol(symbol) => {
                            at = if symbol.is_ball() { at } else { text.len() };
                            symbol
                        }
                        Token::Separator(separator) | Token::Null(separator) => {
                            if matches!(token, Token::Null(_)) {
                                (blanks, self.has_blanks) = (blanks.saturating_add(1), true);
                            }
                            gap = gap.then(separator);
                            continue;
                        }
                    }
                }
            };
            let Some(cell) = self.cells.get_mut(count) else { break };
            *cell = Cell { symbol, gap, blanks: empty_cells(gap, blanks, tabs), start };
            apart += usize::from(gap != Gap::NONE);
            (count, gap, blanks, tabs) = (count + 1, Gap::NONE, 0, 0);
        }
        // A delimiter at the very end opens one more cell.
        let blanks = empty_cells(gap, blanks, tabs).saturating_add(gap.has(Gap::DELIMITER).into());
        (self.count, self.end) = (count, Cell { gap, blanks, ..Cell::BLANK });
        count > first && apart + usize::from(!self.cells[first].is_apart()) < count - first
    }

    /// Tabs also line up text, so they make cells only in a list where single tabs part some balls.
    fn forget_aligning_tabs(&mut self) {
        let is_single_tab = |cell: &Cell| cell.gap == ONLY_TABS && cell.blanks == 0;
        let cells = &mut self.cells[..self.count];
        if cells.iter().any(|cell| cell.gap == ONLY_TABS)
            && (self.has_joined || !cells.iter().skip(1).any(is_single_tab))
        {
            cells.iter_mut().filter(|cell| cell.gap == ONLY_TABS).for_each(|cell| cell.blanks = 0);
        }
    }

    /// Whether they end with something that is no ball.
    pub fn has_text(&self) -> bool {
        self.last().is_some_and(|cell| !cell.symbol.is_ball())
    }

    /// How many runs of cells there are with no separator inside.
    pub fn pieces(&self) -> usize {
        1 + self.iter().skip(1).filter(|cell| cell.is_apart()).count()
    }

    pub fn count(&self, spelling: Spelling) -> usize {
        self.iter().filter(|cell| cell.symbol.spelling == spelling).count()
    }

    /// Whether a bracket opens before the first cell, and one closes after the last.
    pub fn is_bracketed(&self) -> bool {
        self.cells[0].gap.has(Gap::OPEN)
            && self.end.gap.has(Gap::CLOSE)
            && !self.end.gap.has(Gap::OPEN)
    }

    /// The place of the separators before cell `index`.
    pub fn gap_span(&self, index: usize) -> Range<usize> {
        let end = self[index].span().start;
        self[..index].last().map_or(self.from, |before| before.span().end).min(end)..end
    }

    /// The place of them all.
    pub fn span(&self) -> Range<usize> {
        self.cells[0].span().start..self.last().map_or(0, |last| last.span().end)
    }
}

const ONLY_TABS: Gap = Gap::ANY.and(Gap::TAB);

fn empty_cells(gap: Gap, blanks: u8, tabs: u8) -> u8 {
    if gap == ONLY_TABS { tabs } else { blanks }
}
