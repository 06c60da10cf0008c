//! Tables: a header, and rows that are read by one layout until another header comes.
//!
//! ```text
//! lines ─► csv ─► rows ─┬─► opening ─► header + sample ─► *_columns ─► layout
//!                       └─► rows ◄───────────────────────────────────────┘
//! ```

mod ball_columns;
mod csv;
mod header;
mod label_columns;
mod layout;
mod opening;
mod question;
mod rows;
mod sample;
mod score_cell;
mod score_columns;
mod search;
mod stream;
mod summary;

pub use header::{Header, no_such_column};
pub use label_columns::derived_label;
pub use layout::{Criteria, TableLayout};
pub use question::{frame_per_row, which_columns};
pub use rows::TableReader;
pub use search::{FoundTable, bare_scores, find_header, supplied_header, which_header};
pub use stream::{RowOutcome, Table};
