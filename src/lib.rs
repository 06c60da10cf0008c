//! Ten-pin bowling without `std`, allocation or system calls.
//!
//! ```
//! assert_eq!(tenpin::score("X 7/ 9- X -8 8/ -6 X X X81"), Ok(167));
//! assert_eq!(tenpin::score("[10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10]"), Ok(300));
//! ```
//!
//! | To | Use |
//! |---|---|
//! | score a line of text | [`score`] |
//! | read a name and a game, finished or not | [`read`] |
//! | keep a game ball by ball | [`Game`] |
//! | score millions of games in the notation of code.golf's hole | [`Kernel`] |
//! | simulate games | [`Bowler`] |
//! | ask about all possible games | [`solve`] |
#![no_std]
#![deny(unsafe_code)]

// Public for the binary's sake only: it is no part of the library's interface, and may change.
#[doc(hidden)]
pub mod cli;
mod game;
mod kernel;
mod notation;
mod rules;
mod simulate;
pub mod solve;
mod text;

pub use game::{Ball, Frame, Game, IllegalBall, Mark};
pub use kernel::{Engine, Kernel, Progress};
pub use notation::{Entry, Error, ErrorKind, Name, read, score};
pub use rules::Pins;
pub use simulate::{Bowler, Record, Skill};
