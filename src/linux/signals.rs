//! An interrupt (SIGINT, SIGTERM or SIGHUP) that lets the program print what it has before it ends.
//!
//! The handler notes the signal and closes standard input. A read that was waiting starts again,
//! and fails, and so does one that was just about to begin. So no signal can slip in between a
//! look at [`is_interrupted`] and a read that would wait for ever.

use core::sync::atomic::AtomicU8;
use core::sync::atomic::Ordering::Relaxed;

use super::calls::{self, Signal};
use super::file::STDIN;

const SIGHUP: Signal = 1;
const SIGINT: Signal = 2;
const SIGALRM: Signal = 14;
const SIGTERM: Signal = 15;

/// The time that is left after an interrupt, in case the output is a pipe that nobody reads.
const GRACE_SECONDS: u32 = 3;

/// The first interrupt, or 0. Later ones change nothing, since a closed terminal sends two.
static CAUGHT: AtomicU8 = AtomicU8::new(0);

/// A signal that the parent ignores, as `nohup` does, stays ignored.
pub fn catch_interrupts() {
    for signal in [SIGHUP, SIGINT, SIGTERM] {
        if !calls::is_ignored(signal) {
            // SAFETY: the handler uses only an atomic and system calls.
            unsafe { calls::set_handler(signal, Some(on_interrupt)) };
        }
    }
}

pub fn is_interrupted() -> bool {
    CAUGHT.load(Relaxed) != 0
}

/// After an interrupt the process ends by that signal, which tells a shell to stop its script too.
pub fn exit_or_pass_on_interrupt(status: u8) -> ! {
    if is_interrupted() { end_by_interrupt() } else { calls::exit(status) }
}

extern "sysv64" fn on_interrupt(signal: Signal) {
    if CAUGHT.compare_exchange(0, signal, Relaxed, Relaxed).is_ok() {
        calls::close(STDIN.0);
        // SAFETY: the handler uses only an atomic and system calls.
        unsafe { calls::set_handler(SIGALRM, Some(on_alarm)) };
        calls::alarm(GRACE_SECONDS);
    }
}

extern "sysv64" fn on_alarm(_: Signal) {
    end_by_interrupt()
}

fn end_by_interrupt() -> ! {
    let signal = CAUGHT.load(Relaxed);
    // SAFETY: there is no handler to answer for.
    unsafe { calls::set_handler(signal, None) };
    calls::raise(signal);
    // A container's first process outlives its own signal, so it gives the status that a shell would.
    calls::exit(128 + signal)
}
