//! The two ways in which an entry does not pass, and the judge's exit statuses.

use crate::text::printable;
use std::fmt::Display;
use std::io;

pub const PASSED: u8 = 0;
pub const FAILED: u8 = 1;
pub const NO_VERDICT: u8 = 2;

pub enum NoPass {
    /// The entry is at fault.
    Failed(String),
    /// Something else is at fault, such as a missing tool.
    CannotJudge(String),
}

impl NoPass {
    /// Prints the reason, and returns the exit status that goes with it.
    pub fn announce(&self) -> u8 {
        match self {
            Self::Failed(reason) => {
                println!("FAIL: {}", printable(reason));
                FAILED
            }
            Self::CannotJudge(reason) => {
                eprintln!("judge: {}", printable(reason));
                NO_VERDICT
            }
        }
    }
}

/// For `map_err`: `cannot("read x")` turns an I/O error into "cannot read x: the error".
pub fn cannot(action: impl Display) -> impl FnOnce(io::Error) -> NoPass {
    move |error| NoPass::CannotJudge(format!("cannot {action}: {error}"))
}
