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
//! | read a name and a game, finished or not, and learn of any doubt | [`read`], [`Reader`] |
//! | score numbers of pins | [`Game::from_counts`] |
//! | keep a live score, ball by ball | [`Game`], as in `examples/live.rs` |
//! | count strikes, spares and splits | [`Tally`] |
//! | score millions of lines | [`score_lines`], or for code.golf's notation a [`Kernel`] |
//! | simulate games | [`Bowler`], [`Skill`] |
//! | ask about all possible games, or a bowler's odds | [`solve`] |
#![no_std]
#![deny(unsafe_code)]

/// Makes the README's Rust example a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

mod game;
mod kernel;
mod notation;
mod rules;
mod simulate;
pub mod solve;
mod tally;
mod ways;

pub use game::{Ball, Frame, Game, IllegalBall, Reason};
pub use kernel::{Engine, Kernel, Progress};
pub use notation::{
    Doubt, Entry, Error, ErrorKind, Form, Layout, Name, Reader, Reading, read, score, score_lines,
};
pub use rules::{Mark, Pins, Rules};
pub use simulate::{Bowler, Record, Skill};
pub use tally::Tally;
