//! Takes games from arguments, files and standard input, and hands each to a command.
//!
//! ```text
//! source ─► file ─► decode ─► lines ─► shape ─┬─► batch ───────────┐
//!                                             ├─► plain ─► json ───┼─► intake ─► a command's Sink
//!                                             └─► table ◄───┘ ─────┘      └────► account
//! ```
//!
//! A file's shape and layout are decided once, from a window of its first lines. After that each
//! game is handed over, or refused with an error, or left out and counted.

mod account;
pub mod advice;
mod altered;
mod batch;
mod cells;
mod date;
mod decode;
mod file;
mod given;
mod intake;
mod json;
mod lines;
mod options;
mod plain;
mod row;
mod shape;
mod source;
mod table;
mod title;

pub use account::Account;
pub use date::{Date, ask_for_order};
pub use decode::without_mark;
pub use file::refuse_own_output;
pub use given::{GivenGame, GivenText};
pub use json::StoredGame;
pub use lines::Lines;
pub use options::{Wanted, Wants};
pub use row::{Bowled, Label, Row, Sink};
pub use source::Input;
