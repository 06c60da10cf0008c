//! The command line: one table of commands and options, and the parser and the help that read it.

mod command_line;
pub mod help;
mod lookup;
pub mod table;

pub use command_line::{Argument, CommandLine, is_balls};
pub use lookup::{command_named, question_named};
pub use table::{CommandName, Flag};
