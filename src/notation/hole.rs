//! Writes games and balls in the notation of code.golf's hole.

use core::fmt;

use crate::game::{Ball, Game};
use crate::rules::{FRAMES, Mark};

/// A frame's two columns and a space, or the three of the last.
const FRAME_WIDTH: usize = 3;
const WIDTH: usize = FRAME_WIDTH * FRAMES;

impl fmt::Display for Ball {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        char::from(self.symbol()).fmt(formatter)
    }
}

/// An unfinished game stops after its last ball. The notation circles only 5 to 8 on a frame's
/// first ball, so other splits become digits.
impl fmt::Display for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (mut columns, mut end, mut frame) = ([' '; WIDTH], 0, None);
        for ball in self.balls() {
            let mut symbol = char::from(ball.symbol());
            if frame.replace(ball.frame()) != Some(ball.frame()) {
                let stands_right = symbol == 'X' && ball.frame() < FRAMES - 1;
                end = FRAME_WIDTH * ball.frame() + usize::from(stands_right);
                if ball.mark() == Mark::Split && symbol >= '5' {
                    symbol = ['⑤', '⑥', '⑦', '⑧'][symbol as usize - '5' as usize];
                }
            }
            columns[end] = symbol;
            end += 1;
        }

        // Padding needs the whole text as one string.
        let (mut bytes, mut length) = ([0; WIDTH * char::MAX_LEN_UTF8], 0);
        for symbol in &columns[..if self.is_over() { WIDTH } else { end }] {
            length += symbol.encode_utf8(&mut bytes[length..]).len();
        }
        formatter.pad(str::from_utf8(&bytes[..length]).map_err(|_| fmt::Error)?)
    }
}
