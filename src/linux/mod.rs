//! Linux without libc, for both programs: the stack that a process starts with, the bare system
//! calls, files that retry them, a file that is replaced whole, and signals.
#![allow(dead_code, unused_imports, reason = "each program uses its own part")]

mod calls;
mod file;
mod locked_file;
mod signals;
mod stack;

pub use calls::{exit, map};
pub use file::{File, STDERR, STDIN, STDOUT, exists, random_seed};
pub use locked_file::{LockedFile, SaveError};
pub use signals::{catch_interrupts, exit_or_pass_on_interrupt, is_interrupted};
pub use stack::InitialStack;
pub use syscalls::Errno;
