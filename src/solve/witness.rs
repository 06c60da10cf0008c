//! For each score or pin total, a game that has it.

use super::frame::{ALIKE, BALL_BITS};
use super::survey::{Row, survey};
use crate::game::Game;
use crate::rules::{FRAMES, Pins};

/// What the games are grouped by.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Key {
    Score,
    Pins,
}

/// Which score a group's witness has. Of equal games, it is the first found.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Keep {
    Lowest,
    Highest,
}

/// A game in few bytes, since the survey keeps thousands on the stack.
#[derive(Clone, Copy, Default)]
pub(super) struct Witness {
    /// False for a key that no game has.
    pub exists: bool,
    pub score: u16,
    /// Each frame's [`Way::balls`](super::frame::Way::balls) starts at a byte of its own. Only the
    /// last frame needs a second.
    balls: [u8; FRAMES + 1],
}

impl Witness {
    /// The game itself, given the one that the survey started from.
    pub fn game(&self, from: &Game) -> Game {
        let mut game = from.clone();
        for frame in from.state().frame()..FRAMES {
            let mut balls = u16::from_le_bytes([self.balls[frame], self.balls[frame + 1]]);
            while game.state().frame() == frame {
                let pins = Pins::new((balls % (1 << BALL_BITS)) as u8);
                pins.and_then(|pins| game.throw(pins).ok()).expect("the survey threw it too");
                balls >>= BALL_BITS;
            }
        }
        game
    }
}

/// A witness for each key that some way to finish `from` has.
pub(super) fn witnesses(from: &Game, key: Key, keep: Keep) -> Row<Witness> {
    let first = Witness { exists: true, score: from.min_score(), balls: [0; _] };
    let first_key = if key == Key::Score { first.score } else { from.pins() };
    survey(from.state(), (first_key, first), ALIKE, |before, after, frame, way| {
        let gain = usize::from(if key == Key::Score { way.points } else { way.pins });
        for key in gain..after.len() {
            let (before, kept) = (&before[key - gain], &mut after[key]);
            let score = before.score + way.points;
            let is_better =
                if keep == Keep::Lowest { score < kept.score } else { score > kept.score };
            if before.exists && (is_better || !kept.exists) {
                *kept = Witness { score, ..*before };
                [kept.balls[frame], kept.balls[frame + 1]] = way.balls.to_le_bytes();
            }
        }
    })
}
