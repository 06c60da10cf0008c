//! A table's layout: what each column holds. It is a plain value, by which every row is read.

use alloc::string::String;
use alloc::vec::Vec;

use tenpin::Reader;

use super::ball_columns::BallColumns;
use super::header::Header;
use super::label_columns::DateColumn;
use crate::diagnostic::Diagnostic;
use crate::input::row::LabelSource;

pub struct TableLayout {
    pub header: Header,
    /// There are several where tables stand side by side.
    pub blocks: Vec<Block>,
    /// The most cells of a row.
    pub width: usize,
    /// It is there only if it is wanted.
    pub date: Option<DateColumn>,
    pub labels: Vec<LabelSource>,
    /// The columns of numbers and dates, in which a word such as `Total` makes the row a summary.
    pub counting_columns: Vec<usize>,
    /// What was inferred or left unread, to be said once.
    pub remarks: Vec<Diagnostic>,
}

/// The columns of one bowler's games in a row.
pub struct Block {
    pub name: Vec<usize>,
    pub games: Vec<GameColumns>,
    pub series_total: Option<usize>,
    /// Whether it took more than known titles to find the games.
    pub is_inferred: bool,
}

pub struct GameColumns {
    /// With the reader that has their layout.
    pub balls: Option<(BallColumns, Reader)>,
    /// It is checked against the balls, or stands for them.
    pub score: Option<usize>,
}

impl TableLayout {
    #[inline]
    pub fn has_balls(&self) -> bool {
        self.blocks[0].games[0].balls.is_some()
    }
}

impl GameColumns {
    pub fn columns(&self) -> impl Iterator<Item = usize> {
        self.balls.iter().flat_map(|(balls, _)| balls.columns()).copied().chain(self.score)
    }

    pub fn quoted(&self, header: &Header) -> String {
        match (&self.balls, self.score) {
            (Some((balls, _)), _) => balls.quoted(header),
            (None, score) => header.quoted(score.unwrap_or_default()),
        }
    }
}
