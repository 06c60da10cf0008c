//! The games that an entry must score.

use crate::support::{games, oracle};

/// The site always passes this many, so an entry may count on it.
pub const GAMES_PER_RUN: usize = 40;
const RANDOM_GAMES: usize = 10_000;
const SEED: u64 = 300;

/// A game in the hole's notation, with its balls and its score.
#[derive(Clone)]
pub struct Case {
    pub game: String,
    pub balls: Vec<u8>,
    pub score: u16,
}

impl Case {
    /// `None` unless the game is legal and finished.
    pub fn new(game: String) -> Option<Self> {
        let balls = oracle::read_hole(game.as_bytes())?;
        Some(Self { game, score: oracle::score(&balls)?, balls })
    }
}

/// Adds the seeded games to `cases`, shuffled, and enough of them to make whole runs.
pub fn with_seeded(mut cases: Vec<Case>) -> Vec<Case> {
    let mut random = games::Random(SEED);
    let mut seeded = games::thorough(&mut random, RANDOM_GAMES);
    while !(cases.len() + seeded.len()).is_multiple_of(GAMES_PER_RUN) {
        seeded.push(oracle::write_hole(&games::game(&mut random)));
    }
    let legal = |game| Case::new(game).expect("the generators write legal games");
    cases.extend(seeded.into_iter().map(legal));
    cases
}
