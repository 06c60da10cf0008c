//! `tenpin`, the program for people. It uses only the library's public interface.
//!
//! Each module imports only those to its right:
//!
//! ```text
//! commands ─► input ─► render ─► cli ─► diagnostic ─► names, text ─► linux
//! ```
// `--all-targets` builds this file as a test too, with std and libc.
#![cfg_attr(not(test), no_std, no_main)]

#[cfg(not(x86_64_linux))]
compile_error!("tenpin is for x86-64 Linux; the library builds anywhere, with --lib");

extern crate alloc;

mod cli;
mod commands;
mod diagnostic;
mod input;
#[path = "../../linux/mod.rs"]
mod linux;
mod names;
mod render;
#[cfg(not(test))]
mod runtime;
mod text;

/// The entry point, which `_start` in `asm/start.s` calls.
#[unsafe(no_mangle)]
extern "sysv64" fn tenpin_start(stack: linux::InitialStack) -> ! {
    linux::exit_or_pass_on_interrupt(commands::run(stack))
}
