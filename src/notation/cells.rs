//! The first step of reading: text is cut into cells, each a symbol and what stands before it.

use core::mem::take;

use super::symbols::{Class, Gap, Symbol};
use super::text::Text;
use crate::rules::{FRAMES, MOST_BALLS, Mark};

/// Room for the longest layout: three cells for each frame, and one more for a twelfth ball.
const MOST_CELLS: usize = 3 * FRAMES + 1;
const ONLY_TABS: Gap = Gap::ANY.with(Gap::TAB);

#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub symbol: Symbol,
    /// Its first byte, or in a table its column.
    pub start: u16,
    /// The separators before it.
    pub gap: Gap,
    /// The empty cells before it.
    pub blanks: u8,
}

impl Cell {
    const UNUSED: Cell = Cell { symbol: Symbol::MISS, start: 0, gap: Gap::NONE, blanks: 0 };

    pub fn is_apart(&self) -> bool {
        self.gap.has(Gap::ANY)
    }

    pub fn opens_group(&self) -> bool {
        self.gap.has(Gap::BRACKET)
    }
}

/// The cells of one game. Those of a line end with the first that is no ball, if there is one.
pub(super) struct Cells {
    count: usize,
    pub is_row: bool,
    /// Text with no colon stands before them, so a first delimiter only ends that.
    follows_cell: bool,
    /// Two balls stand together, so they are frames and not a list.
    pub has_joined: bool,
    pub has_ten: bool,
    pub has_dash: bool,
    pub has_strike: bool,
    /// One of them is no ball.
    pub has_text: bool,
    has_repeated_tab: bool,
    /// The one after the last holds only the gap and the blanks at the end.
    cells: [Cell; MOST_CELLS + 1],
}

impl Cells {
    pub const NONE: Cells = Cells {
        count: 0,
        is_row: false,
        follows_cell: false,
        has_joined: false,
        has_ten: false,
        has_dash: false,
        has_strike: false,
        has_text: false,
        has_repeated_tab: false,
        cells: [Cell::UNUSED; _],
    };

    pub fn len(&self) -> usize {
        self.count
    }

    /// One cell, or at the index after the last what stands at the end.
    pub fn at(&self, index: usize) -> &Cell {
        &self.cells[index]
    }

    /// Cuts `line`, which is within the limit, from byte `from` on.
    pub fn cut(&mut self, line: &Text, from: usize) {
        *self = Cells::NONE;
        self.follows_cell = from > 0 && line.before(from) != b':';
        self.cells[0].gap = Gap::ANY;
        self.append(line, from);
        if self.has_repeated_tab {
            self.forget_aligning_tabs();
        }
    }

    /// Takes a table's cells: each one ball, or with `are_frames` each one frame.
    pub fn gather(&mut self, row: &[&[u8]], are_frames: bool) {
        let (opening, inside) =
            if are_frames { (Gap::ANY.with(Gap::OPEN), Gap::ANY) } else { (Gap::ANY, Gap::NONE) };
        let mut blanks = 0;
        (self.is_row, self.cells[0].gap) = (true, Gap::ANY);
        for (column, text) in row.iter().enumerate() {
            let first = self.count;
            self.append(&Text(text), 0);
            for index in first..self.count {
                let cell = &mut self.cells[index];
                // Only in a frame may a separator stand between two balls.
                let gap = if index == first { opening } else { cell.gap.shared(inside) };
                (cell.start, cell.gap, cell.blanks) = (column as u16, gap, take(&mut blanks));
            }
            blanks += u8::from(first == self.count);
            (self.cells[self.count].gap, self.cells[self.count].blanks) = (Gap::ANY, blanks);
        }
    }

    /// Adds the cells of `text` from `at` on.
    fn append(&mut self, text: &Text, mut at: usize) {
        while at < text.len() {
            let (symbol, end) = Symbol::at(text, at);
            let cell = &mut self.cells[self.count];
            if symbol.gap != Gap::NONE {
                let repeated = cell.gap.shared(symbol.gap).shared(Gap::DELIMITER);
                let is_tab = repeated == Gap::TAB;
                if symbol.class == Class::Null
                    || repeated != Gap::NONE && (!is_tab || cell.gap == ONLY_TABS)
                {
                    cell.blanks = cell.blanks.saturating_add(1);
                    self.has_repeated_tab |= is_tab;
                }
                let gap = if symbol.gap.has(Gap::SOLID) {
                    cell.gap.without(Gap::DELIMITER)
                } else {
                    cell.gap
                };
                (cell.gap, at) = (gap.with(symbol.gap), end);
                continue;
            }
            if self.count == MOST_CELLS {
                // No game has so many, and the rest must not go unseen.
                (self.cells[MOST_CELLS - 1].symbol, self.has_text) = (Symbol::UNKNOWN, true);
                return;
            }
            (cell.symbol, cell.start, at) = (*symbol, at as u16, end);
            self.has_joined |= !cell.is_apart();
            self.has_ten |= symbol.class == Class::Ten;
            self.has_dash |= symbol.class == Class::Dash;
            self.has_strike |= symbol.mark == Mark::Strike;
            self.count += 1;
            if !symbol.is_ball() {
                self.has_text = true;
                return;
            }
        }
    }

    /// Tabs also line up text, so they make cells only in a list where single tabs part some balls.
    fn forget_aligning_tabs(&mut self) {
        let is_single = |cell: &Cell| cell.gap == ONLY_TABS && cell.blanks == 0;
        let is_tabbed = !self.has_joined && (1..self.count).any(|index| is_single(self.at(index)));
        for cell in &mut self.cells {
            // A bracket after the tabs has taken their place in the gap.
            let has_tabs =
                cell.gap.has(Gap::TAB.with(Gap::OPEN)) && !cell.gap.has(Gap::PUNCTUATION);
            if has_tabs && !(is_tabbed && cell.gap == ONLY_TABS) {
                cell.blanks = 0;
            }
        }
    }

    /// The empty cells after the last. A delimiter at the very end opens one.
    pub fn last_blanks(&self) -> usize {
        let end = self.at(self.count);
        usize::from(end.blanks) + usize::from(end.gap.has(Gap::DELIMITER))
    }

    /// The boxes of a grid, from its first cell to its last: the empty ones too.
    pub fn boxes(&self) -> usize {
        (0..self.count).map(|index| 1 + usize::from(self.at(index).blanks)).sum()
    }

    /// A delimiter that opens a line ends an empty first box, unless that makes a box too many.
    pub fn first_box(&self) -> usize {
        let is_open = usize::from(self.last_blanks() > 0);
        usize::from(self.opens_with(Gap::DELIMITER) && self.boxes() + is_open < MOST_BALLS)
    }

    /// Whether such a delimiter stands before the first cell, and is not just the end of a name.
    pub fn opens_with(&self, delimiter: Gap) -> bool {
        !self.follows_cell && self.at(0).gap.has(delimiter)
    }

    /// Whether a bracket opens before the first cell, and one closes after the last.
    pub fn is_bracketed(&self) -> bool {
        self.at(0).gap.has(Gap::OPEN) && self.at(self.count).gap.shared(Gap::BRACKET) == Gap::CLOSE
    }

    pub fn count(&self, is_counted: fn(&Cell) -> bool) -> usize {
        (0..self.count).filter(|&index| is_counted(self.at(index))).count()
    }
}
