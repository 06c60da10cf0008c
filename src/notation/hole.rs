//! Writes a game in the notation of code.golf's hole.

use core::fmt;

use crate::game::Game;
use crate::rules::{FRAMES, Mark};

/// A frame's two columns and a space, or the three of the last.
const FRAME_WIDTH: usize = 3;

/// An unfinished game stops after its last ball. The notation circles only 5 to 8 on a frame's
/// first ball, so other splits become digits.
impl fmt::Display for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut columns = [' '; FRAME_WIDTH * FRAMES];
        let (mut end, mut frame) = (0, usize::MAX);
        for ball in self.balls() {
            let opens_frame = ball.frame() != frame;
            frame = ball.frame();
            if opens_frame {
                let stands_right = ball.mark() == Mark::Strike && frame < FRAMES - 1;
                end = FRAME_WIDTH * frame + usize::from(stands_right);
            }
            columns[end] = match ball.pins().count() {
                count @ 5..=8 if ball.mark() == Mark::Split && opens_frame => {
                    ['⑤', '⑥', '⑦', '⑧'][usize::from(count - 5)]
                }
                _ => ball.symbol().into(),
            };
            end += 1;
        }

        let (mut text, mut length) = ([0; (FRAME_WIDTH + "⑤".len()) * FRAMES], 0);
        for column in if self.is_over() { &columns } else { &columns[..end] } {
            length += column.encode_utf8(&mut text[length..]).len();
        }
        formatter.pad(text[..length].utf8_chunks().next().map_or("", |chunk| chunk.valid()))
    }
}
