//! Writes a game in the notation of code.golf's hole.

use core::fmt;

use crate::game::{Game, Mark};
use crate::rules::FRAMES;

/// Writes `game` into `buffer`, and returns the part used. An unfinished game stops after its last
/// ball. The notation circles only 5 to 8 on a frame's first ball, so other splits become digits.
pub(crate) fn write_hole<'a>(game: &Game, buffer: &'a mut [u8; 64]) -> &'a [u8] {
    *buffer = [b' '; 64];
    // Each circled digit moves all that follows it by two bytes.
    let (mut at, mut shift, mut frame) = (0, 0, usize::MAX);
    for ball in game.balls() {
        let opens_frame = ball.frame() != frame;
        frame = ball.frame();
        let stands_right = (ball.mark() == Mark::Strike) & (frame < FRAMES - 1);
        if opens_frame {
            at = 3 * frame + shift + usize::from(stands_right);
        }
        let mut symbol = ball.symbol();
        if ball.mark() == Mark::Split && opens_frame && symbol >= b'5' {
            let [lead, middle, five] = *"⑤".as_bytes() else { unreachable!() };
            (buffer[at % 64], buffer[(at + 1) % 64]) = (lead, middle);
            symbol = five + (symbol - b'5');
            (at, shift) = (at + 2, shift + 2);
        }
        buffer[at % 64] = symbol;
        at += 1;
    }
    let end = if game.score().is_some() { 3 * FRAMES + shift } else { at };
    &buffer[..end % 64]
}

impl fmt::Display for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(str::from_utf8(write_hole(self, &mut [0; 64])).map_err(|_| fmt::Error)?)
    }
}
