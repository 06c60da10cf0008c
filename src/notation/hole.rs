//! Writes games and balls in the notation of code.golf's hole.

use core::fmt;

use super::name::pad;
use crate::game::{Ball, Game};
use crate::rules::{FRAMES, Mark};

/// A frame's two columns and a space, or the three of the last.
const FRAME_WIDTH: usize = 3;
/// How many more bytes a circled digit has than a plain one.
const CIRCLE_EXCESS: usize = "⑤".len() - 1;

impl fmt::Display for Ball {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        pad(formatter, &[self.symbol()])
    }
}

/// An unfinished game stops after its last ball. The notation circles only 5 to 8 on a frame's
/// first ball, so other splits become digits.
impl fmt::Display for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut text = [b' '; (FRAME_WIDTH + CIRCLE_EXCESS) * FRAMES];
        // Frames begin later by the `excess` of the circles before them.
        let (mut end, mut excess, mut frame) = (0, 0, usize::MAX);
        for ball in self.balls() {
            let mut symbol = ball.symbol();
            if ball.frame() != frame {
                frame = ball.frame();
                let stands_right = symbol == b'X' && frame < FRAMES - 1;
                end = FRAME_WIDTH * frame + excess + usize::from(stands_right);
                if ball.mark() == Mark::Split && symbol >= b'5' {
                    // In UTF-8, the circled digits differ only in their last byte.
                    let five = "⑤".as_bytes();
                    (text[end], text[end + 1], symbol) =
                        (five[0], five[1], five[2] + (symbol - b'5'));
                    (end, excess) = (end + CIRCLE_EXCESS, excess + CIRCLE_EXCESS);
                }
            }
            text[end] = symbol;
            end += 1;
        }
        if self.is_over() {
            end = FRAME_WIDTH * FRAMES + excess;
        }
        pad(formatter, &text[..end])
    }
}
