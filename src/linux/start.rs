//! How a program starts and ends: `asm/start.s` calls [`tenpin_start`], which calls its `run`.

use super::{File, InitialStack, calls};

/// # Safety
/// Only `_start` may call this, once, with the stack pointer that Linux gave it.
#[unsafe(no_mangle)]
unsafe extern "sysv64" fn tenpin_start(stack: *const usize) -> ! {
    // SAFETY: the caller passes the initial stack.
    calls::exit(crate::run(unsafe { InitialStack::new(stack) }))
}

/// Ends at once, with last words for standard error.
pub fn abort(status: u8, message: &str) -> ! {
    let _ = calls::write(File::ERRORS, message.as_bytes());
    calls::exit(status)
}

/// Leaves the message unread, which keeps each panic's words and place out of the binary.
#[cfg(not(test))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    abort(101, "error: tenpin stopped on a bug of its own\n")
}
