//! What the tests share.
#![allow(dead_code, reason = "each test file uses its own part")]

pub mod current_frame;
pub mod forms;
pub mod games;
pub mod oracle;
