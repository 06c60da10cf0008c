//! `tenpin`, the program for people. It uses only the library's public interface.
//!
//! ```text
//! options ─► input ─► a command's answer ─► output
//! ```
// `--all-targets` builds this file as a test too, with std and libc.
#![cfg_attr(not(test), no_std, no_main)]

#[cfg(not(x86_64_linux))]
compile_error!("tenpin is for x86-64 Linux; the library builds anywhere, with --lib");

extern crate alloc;

mod commands;
mod input;
#[path = "../../linux/mod.rs"]
mod linux;
mod options;
mod output;

use output::Buffers;

#[cfg(not(test))]
#[global_allocator]
static HEAP: linux::Pages = linux::Pages;

/// Static, so that a short run makes no call for memory. Untouched pages cost nothing.
static mut BUFFERS: Buffers = Buffers::new();

/// `asm/start.s` comes here, once. It gives the exit status.
fn run(stack: linux::InitialStack) -> u8 {
    let buffers = &raw mut BUFFERS;
    // SAFETY: this runs once, on the only thread, so there is no other reference.
    commands::run(stack, unsafe { &mut *buffers }) as u8
}
