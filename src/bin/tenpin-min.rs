//! `tenpin-min GAME...` prints the score of each game, one a line.
//!
//! ```text
//! argv ─► byte loop ─► write(2)
//!
//! $ tenpin-min ' X 7/ 9-  X -8 ⑧/ -6  X  X X81'
//! 167
//! ```
//!
//! It reads only the notation of code.golf's hole, which gives each frame three columns.
// `--all-targets` builds this file as a test too, with std and libc.
#![cfg_attr(not(test), no_std, no_main)]

#[cfg(not(x86_64_linux))]
compile_error!("tenpin-min is for x86-64 Linux; the library builds anywhere, with --lib");

#[path = "../linux/mod.rs"]
mod linux;

use linux::{Errno, File, InitialStack, STDERR, STDOUT};
use tenpin::Engine;

const BYTE_LOOP: Engine = if cfg!(feature = "rust-loop") { Engine::Rust } else { Engine::Asm };

const ALL_SCORED: u8 = 0;
const GAME_DECLINED: u8 = 1;
const WRITE_FAILED: u8 = 2;

/// The entry point, which `_start` in `asm/start.s` calls.
#[unsafe(no_mangle)]
extern "sysv64" fn tenpin_start(stack: InitialStack) -> ! {
    linux::exit(run(stack))
}

fn run(stack: InitialStack) -> u8 {
    let (mut status, mut index) = (ALL_SCORED, 1);
    while let Some(game) = stack.argument(index) {
        if let Some(score) = BYTE_LOOP.score(game) {
            let Ok(()) = print_line(&STDOUT, score.into()) else { return WRITE_FAILED };
        } else {
            // The other games are still scored, even if nobody can be told of this one.
            _ = complain(index);
            status = GAME_DECLINED;
        }
        index += 1;
    }
    status
}

fn complain(index: usize) -> Result<(), Errno> {
    STDERR.write_all(b"error: not a game in the hole's notation: argument ")?;
    print_line(&STDERR, index)
}

fn print_line(file: &File, mut number: usize) -> Result<(), Errno> {
    // The digits come from the right. There are far fewer than 10^15 arguments.
    let mut line = [b'\n'; 16];
    let mut start = line.len() - 1;
    while start > 0 {
        start -= 1;
        line[start] = b'0' + (number % 10) as u8;
        number /= 10;
        if number == 0 {
            break;
        }
    }
    file.write_all(line.get(start..).unwrap_or_default())
}

/// The panic's own message is not printed, which keeps all formatting code out of the binary.
#[cfg(not(test))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    _ = STDERR.write_all(b"error: tenpin stopped on a bug of its own\n");
    linux::exit(101)
}
