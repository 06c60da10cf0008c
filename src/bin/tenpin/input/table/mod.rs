//! Tables: a header, and rows that are read by one layout until another header comes.
//!
//! ```text
//! search ─► opening ─► choose ─► block ─► ball_search, score_search, label_columns ─► layout
//!               └────► readability ─► question, if the command cannot use that layout
//! stream ─► csv ─► rows, by that layout ─► merged, summary, verdict
//!    └────► ordinary, for most rows of scores
//! ```

mod ball_columns;
mod ball_search;
mod block;
mod choose;
mod csv;
mod header;
mod label_columns;
mod layout;
mod merged;
mod opening;
mod ordinary;
mod question;
mod readability;
mod remarks;
mod rows;
mod sample;
mod score_cell;
mod score_search;
mod search;
mod stream;
mod summary;
mod unquoted;
mod verdict;

pub use choose::layout as choose_layout;
pub use header::{Header, no_such_column};
pub use label_columns::derived_label;
pub use question::frame_per_row;
pub use readability::Readability;
pub use rows::TableReader;
pub use search::{FoundTable, bare_scores, find_header, supplied_header, which_header};
pub use stream::{RowOutcome, Table};
