//! Whether a command can read a table by its layout, and if not, what to ask.

use super::ball_columns::BallColumns;
use super::header::Header;
use super::layout::TableLayout;
use super::question;
use crate::diagnostic::Diagnostic;
use crate::input::cells::TableRow;
use crate::input::options::{Criteria, Wanted};

pub enum Readability {
    Readable(TableLayout),
    Unreadable {
        question: Diagnostic,
        /// Whether the titles or the columns leave little doubt that it is a table at all.
        is_sure: bool,
    },
}

impl Readability {
    /// `layout` is what was chosen for this `header` and its `rows`.
    pub fn new(
        layout: Option<TableLayout>,
        header: &Header,
        rows: &[TableRow],
        criteria: Criteria,
    ) -> Readability {
        let balls = layout.as_ref().and_then(|layout| layout.blocks[0].games[0].balls.as_ref());
        let is_spread = matches!(balls, Some((BallColumns::Spread { .. }, _)));
        match layout {
            _ if !is_spread && question::numbers_frames(header) => {
                Readability::Unreadable { question: question::frame_per_row(), is_sure: true }
            }
            Some(layout) if layout.has_balls() || criteria.wants.games == Wanted::Season => {
                Readability::Readable(layout)
            }
            _ => Readability::Unreadable {
                question: question::which_columns(header, rows, criteria),
                is_sure: question::has_scores(header, rows),
            },
        }
    }
}
