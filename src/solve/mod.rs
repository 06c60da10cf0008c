//! Exact answers about all the ways to finish a game, and about a bowler's chances with them.
//!
//! Pass [`Game::new`](crate::Game::new) to ask about all games. Each answer follows the
//! [`Rules`](crate::Rules) of the game that it starts from. Scores and pins are those of the whole
//! game, and pins include fill balls.
//!
//! No call takes more than 56 KiB of stack. A [`Puzzle`], which has conditions, and a [`series`] of
//! games need larger tables, and borrow the space for them.
//!
//! ```
//! use tenpin::{Game, solve};
//!
//! let all = Game::new();
//! assert_eq!(solve::min_pins(&all, 100)?.pins(), 44);
//! assert_eq!(solve::max_gap(&all).gap(), 180);
//!
//! let nine_strikes = tenpin::read("X X X X X X X X X").unwrap().game;
//! assert_eq!(solve::counts(&nine_strikes).total(), 241);
//! assert_eq!(solve::game(&nine_strikes, 200).unwrap_err().lowest, 240);
//! # Ok::<(), solve::OutOfReach>(())
//! ```

mod by_score;
mod chances;
mod conditions;
mod counts;
mod need;
mod puzzle;
mod series;
mod survey;
mod win;
mod witness;

pub use by_score::ByScore;
pub use chances::{Chances, chances};
pub use conditions::Conditions;
pub use counts::Counts;
pub use need::{Need, need};
pub use puzzle::{Extremes, OutOfReach, Puzzle, counts, game, max_gap, min_pins, range};
pub use series::{Series, series};
pub use win::{Odds, win};
