//! The `tenpin` binary: `asm/start.s` calls [`tenpin_start`], which gives the library's command
//! line a Linux to run on.
// `--all-targets` builds this file as a test too, with std and libc.
#![cfg_attr(not(test), no_std, no_main)]
#![allow(clippy::deref_addrof, reason = "a `static mut` is borrowed through a raw pointer")]

#[cfg(not(x86_64_linux))]
compile_error!("the tenpin binary is for x86-64 Linux; the library builds anywhere, with --lib");

mod linux;

use tenpin::cli::{self, Buffers};

/// Static, because a small stack could not hold them. Untouched pages cost nothing.
static mut BUFFERS: Buffers = Buffers::new();

/// # Safety
/// Only `_start` may call this, once, with the stack pointer that the kernel gave it.
#[unsafe(no_mangle)]
unsafe extern "sysv64" fn tenpin_start(stack: *const usize) -> ! {
    // SAFETY: the caller passes the initial stack.
    let system = linux::Linux::new(unsafe { linux::InitialStack::new(stack) });
    // SAFETY: this runs once, on the only thread, so there is no other reference.
    let buffers = unsafe { &mut *&raw mut BUFFERS };
    linux::exit(cli::run(&system, buffers) as u8)
}

/// Leaves the message unread, which keeps `core::fmt` out of the binary.
#[cfg(not(test))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    linux::abort(b"error: tenpin stopped on a bug of its own\n")
}
