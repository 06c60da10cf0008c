//! How things are shown: buffered streams, diagnostics, cards, tables, JSON and CSV. Nothing here
//! knows of any command.

pub mod board;
pub mod card;
pub mod chart;
mod console;
pub mod csv;
pub mod figures;
pub mod game_json;
pub mod games;
pub mod histogram;
pub mod json;
mod named_game;
pub mod paragraph;
mod report;
pub mod scores;
mod stream;
pub mod style;
pub mod table;

pub use console::Console;
pub use named_game::NamedGame;
pub use stream::Stream;
pub use style::Style;
