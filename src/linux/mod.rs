//! Linux without libc, for both programs: the stack that a process starts with, the bare system
//! calls, and files that retry them.
#![allow(dead_code, unused_imports, reason = "each program uses its own part")]

mod calls;
mod file;
mod stack;

pub use calls::{exit, map};
pub use file::{File, STDERR, STDIN, STDOUT, exists, random_seed};
pub use stack::InitialStack;
pub use syscalls::Errno;
