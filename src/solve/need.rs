//! What it takes to reach a score.

use super::puzzle::{OutOfReach, min_pins};
use crate::game::Game;
use crate::rules::Pins;

/// What it takes to reach a score.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Need {
    /// The score is reached even if every ball to come misses.
    pub certain: bool,
    /// The fewest pins with the next ball that keep the score in reach; any more do too. `None` if
    /// the game is over.
    pub next: Option<Pins>,
    /// The way to reach the score with the fewest pins in all, as from [`min_pins`]. Its next ball
    /// never takes fewer than `next`, but may take more: pins that earn a bonus save later ones.
    pub game: Game,
}

/// What `from` needs to finish with at least `score`.
///
/// ```
/// use tenpin::{Pins, solve};
///
/// let game = tenpin::read("X X X X X X X X X").unwrap().game;
/// assert!(solve::need(&game, 240)?.certain);
/// assert_eq!(solve::need(&game, 277)?.next, Pins::new(7));
/// assert_eq!(solve::need(&game, 301).unwrap_err().highest, 300);
/// # Ok::<(), solve::OutOfReach>(())
/// ```
pub fn need(from: &Game, score: u16) -> Result<Need, OutOfReach> {
    let keeps_in_reach = |&pins: &Pins| {
        let mut game = from.clone();
        game.throw(pins).is_ok() && game.max_score() >= score
    };
    let next = Pins::ALL.and_fewer().find(keeps_in_reach);
    Ok(Need { certain: from.min_score() >= score, next, game: min_pins(from, score)? })
}
