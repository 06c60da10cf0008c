//! For each score or pin total, a game that has it.

use super::frame::{ALIKE, Way, for_each_way};
use super::survey::{Row, survey};
use crate::game::Game;
use crate::rules::FRAMES;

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
#[derive(Clone, Copy)]
pub(super) struct Witness {
    pub score: u16,
    /// For each frame of the survey, the [`Way::number`] of its balls.
    ways: [u8; FRAMES],
}

impl Witness {
    /// The game itself, given the one that the survey started from.
    pub fn game(&self, from: &Game) -> Game {
        let mut game = from.clone();
        for &number in self.ways.iter().skip(from.state().frame()) {
            let state = *game.state();
            for_each_way(&state, ALIKE, &mut |way| {
                if way.number == number {
                    for &pins in way.balls() {
                        game.throw(pins).expect("the survey stepped the same rules");
                    }
                }
            });
        }
        game
    }
}

/// A witness for each key that some way to finish `from` has.
pub(super) fn witnesses(from: &Game, key: Key, keep: Keep) -> Row<Option<Witness>> {
    let first_key = if key == Key::Score { from.min_score() } else { from.pins() };
    let first = Some(Witness { score: from.min_score(), ways: [0; _] });
    survey(from.state(), (first_key, first), ALIKE, &mut |before, way: &Way, after| {
        let gain = if key == Key::Score { way.points } else { way.pins };
        for (before, after) in before.iter().zip(&mut after[gain.into()..]) {
            let Some(before) = before else { continue };
            let score = before.score + way.points;
            let is_better = after.as_ref().is_none_or(|kept| match keep {
                Keep::Lowest => score < kept.score,
                Keep::Highest => score > kept.score,
            });
            if is_better {
                after.insert(Witness { score, ..*before }).ways[way.frame] = way.number;
            }
        }
    })
}
