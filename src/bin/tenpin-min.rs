//! `tenpin-min GAME...` prints the score of each game, which is in the notation of code.golf's hole.
//!
//! ```text
//! argv ─► byte loop ─► write(2)
//! ```
// `--all-targets` builds this file as a test too, with std and libc.
#![cfg_attr(not(test), no_std, no_main)]

#[cfg(not(x86_64_linux))]
compile_error!("tenpin-min is for x86-64 Linux; the library builds anywhere, with --lib");

#[path = "../linux/mod.rs"]
mod linux;

use linux::{Errno, File, InitialStack};
use tenpin::Engine;

const BYTE_LOOP: Engine = if cfg!(feature = "rust-loop") { Engine::Rust } else { Engine::Asm };

/// `asm/start.s` comes here. The exit status is 1 if a game was declined, and 2 if a write failed.
fn run(stack: InitialStack) -> u8 {
    let (mut status, mut index) = (0, 1);
    while let Some(game) = stack.argument(index) {
        let written = match BYTE_LOOP.score(game) {
            Some(score) => print_line(File::OUTPUT, score.into()),
            None => {
                status = 1;
                // The other games are still scored, even if nobody can be told of this one.
                let _ = File::ERRORS.write_all(b"error: not a game: argument ");
                print_line(File::ERRORS, index).or(Ok(()))
            }
        };
        if written.is_err() {
            return 2;
        }
        index += 1;
    }
    status
}

fn print_line(file: File, mut number: usize) -> Result<(), Errno> {
    // Digits come from the right. There are far fewer than 10^15 arguments.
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
    file.write_all(&line[start..])
}
