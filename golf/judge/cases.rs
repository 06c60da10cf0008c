//! The games that an entry must score.

use crate::support::{games, oracle};

/// The site passes this many games to every run, so an entry may rely on that.
pub const GAMES_PER_RUN: usize = 40;
const GAMES_ON_THE_SITE: usize = 3 * GAMES_PER_RUN;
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

/// How hard an entry is tried.
#[derive(Clone, Copy)]
pub enum Coverage {
    /// As many games as the site tries, and of the same kind.
    Quick,
    /// Every score, every tenth frame, every split and foul, and many random games.
    Full,
}

/// Adds the seeded games to `cases`, shuffled, and enough of them to make whole runs.
pub fn with_seeded(mut cases: Vec<Case>, coverage: Coverage) -> Vec<Case> {
    let mut random = games::Random(SEED);
    let mut seeded = match coverage {
        Coverage::Quick => like_the_sites(&mut random),
        Coverage::Full => games::thorough(&mut random, RANDOM_GAMES),
    };
    while !(cases.len() + seeded.len()).is_multiple_of(GAMES_PER_RUN) {
        seeded.push(oracle::write_hole(&games::game(&mut random)));
    }
    let legal = |game| Case::new(game).expect("the generators write legal games");
    cases.extend(seeded.into_iter().map(legal));
    cases
}

/// Most of the site's games score under 110. The rest have runs of strikes, and one is perfect.
fn like_the_sites(random: &mut games::Random) -> Vec<String> {
    let game = |number| {
        let clears_in_a_hundred = match number {
            0 => 100,
            1..25 => 45,
            _ => 2,
        };
        let balls = games::game_with(random, clears_in_a_hundred, 5);
        games::decorated(random, &balls)
    };
    let mut games: Vec<String> = (0..GAMES_ON_THE_SITE).map(game).collect();
    random.shuffle(&mut games);
    games
}
