//! Linux without libc, for both programs, in layers: the start of the process and its stack, the
//! bare system calls, and files that retry them.
#![allow(dead_code, unused_imports, reason = "each program uses its own part")]

mod calls;
mod file;
mod heap;
mod stack;
mod start;

pub use file::{File, random_seed};
pub use heap::Pages;
pub use stack::InitialStack;
pub use syscalls::Errno;
