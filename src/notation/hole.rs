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
        let mut text = [b' '; WIDTH * char::MAX_LEN_UTF8];
        // A circled digit takes one column but three bytes, and so moves all that follows it.
        let (mut end, mut moved, mut frame) = (0, 0, None);
        for ball in self.balls() {
            let symbol = ball.symbol();
            if frame.replace(ball.frame()) != Some(ball.frame()) {
                let stands_right = symbol == b'X' && ball.frame() < FRAMES - 1;
                end = FRAME_WIDTH * ball.frame() + moved + usize::from(stands_right);
                if ball.mark() == Mark::Split && symbol >= b'5' {
                    let circled = ['⑤', '⑥', '⑦', '⑧'][usize::from(symbol - b'5')];
                    let length = circled.encode_utf8(&mut text[end..]).len();
                    (end, moved) = (end + length, moved + length - 1);
                    continue;
                }
            }
            text[end] = symbol;
            end += 1;
        }
        let text = &text[..if self.is_over() { WIDTH + moved } else { end }];
        formatter.pad(str::from_utf8(text).map_err(|_| fmt::Error)?)
    }
}
