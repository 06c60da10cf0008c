//! The games that an entry must score.

use crate::support::{games, oracle};
use crate::{Stop, cannot};
use std::fs;
use std::path::Path;

/// The site always passes this many, so an entry may count on it.
pub const GAMES_PER_RUN: usize = 40;
const RANDOM_GAMES: usize = 10_000;
const SEED: u64 = 300;

/// A game in the hole's notation, and its score.
pub struct Case {
    pub game: String,
    pub score: u16,
}

impl Case {
    fn new(game: String) -> Option<Self> {
        let score = oracle::score_hole(game.as_bytes())?;
        Some(Self { game, score })
    }
}

/// The golfer's own games in their order, then the seeded ones, shuffled: whole runs only.
pub fn gather(own_games: Option<&Path>) -> Result<Vec<Case>, Stop> {
    let mut cases = own_games.map_or(Ok(Vec::new()), read)?;
    let mut random = games::Random(SEED);
    let mut seeded = games::thorough(&mut random, RANDOM_GAMES);
    while !(cases.len() + seeded.len()).is_multiple_of(GAMES_PER_RUN) {
        seeded.push(oracle::write_hole(&games::game(&mut random)));
    }
    let legal = |game| Case::new(game).expect("the generators write legal games");
    cases.extend(seeded.into_iter().map(legal));
    Ok(cases)
}

/// One game a line; empty lines and `#` comments are skipped.
fn read(path: &Path) -> Result<Vec<Case>, Stop> {
    let name = path.display();
    let text = fs::read_to_string(path).map_err(cannot(format!("read {name}")))?;
    let lines = text.trim_start_matches('\u{feff}').lines();
    let numbered = (1..).zip(lines.map(str::trim_end));
    numbered
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
        .map(|(number, line)| {
            // Editors cut the space that pads an open tenth frame.
            Case::new(format!("{line:<30}")).ok_or_else(|| {
                Stop::CannotJudge(format!(
                    "{name}:{number}: {line:?} is not a legal game in the hole's notation, \
                     such as \" X 7/ 9-  X -8 ⑧/ F6  X  X X81\""
                ))
            })
        })
        .collect()
}
