//! The way into `asm/score.s`.
#![allow(unsafe_code)]

use super::byte_loop::{Scored, WINDOW};

// SAFETY: this is the contract at the label. The routine follows the System V ABI, reads only
// the window whatever its bytes are, and writes only below its stack pointer.
unsafe extern "sysv64" {
    safe fn tenpin_score(window: &[u8; WINDOW]) -> Scored;
}

pub(super) fn score(window: &[u8; WINDOW]) -> Scored {
    tenpin_score(window)
}
