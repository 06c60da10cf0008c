//! Makes a failing game as simple as it can be while it still fails.

use crate::cases::Case;
use std::time::{Duration, Instant};

/// The symbols of the notation, from the simplest to the least simple.
const SYMBOLS: &str = " -123456789F⑤⑥⑦⑧/X";
/// Whole frames to try, because no change of one symbol turns a strike into an open frame. Those
/// with three balls fit only the tenth.
const PLAIN_FRAMES: [&str; 10] =
    ["-- ", "1- ", "-1 ", "-/ ", "1/ ", "-/-", "-/1", "X--", "X1-", "X-1"];
const FRAME_WIDTH: usize = 3;
/// Shrinking stops after this long, so that a slow entry still gets its report.
const PATIENCE: Duration = Duration::from_secs(10);

/// Returns the simplest game found that still fails, with its failure. `fails` tries one game and
/// returns how it failed, or `None` if it did not. `best` is the failure to start from.
pub fn simplest<T>(mut best: (Case, T), fails: impl Fn(&Case) -> Option<T>) -> (Case, T) {
    let start = Instant::now();
    loop {
        let before = complexity(&best.0.game);
        for frame in 0..10 {
            let simpler = with_simpler_frame(&best.0.game, frame).into_iter();
            let mut in_time = simpler.take_while(|_| start.elapsed() < PATIENCE);
            best = in_time.find_map(|case| fails(&case).map(|how| (case, how))).unwrap_or(best);
        }
        if complexity(&best.0.game) == before {
            return best;
        }
    }
}

fn complexity(game: &str) -> usize {
    game.chars().filter_map(|symbol| SYMBOLS.chars().position(|it| it == symbol)).sum()
}

/// The legal games that are one step simpler in this frame, simplest first.
fn with_simpler_frame(game: &str, frame: usize) -> Vec<Case> {
    let overwrite = |column: usize, text: &str| -> String {
        let after = game.chars().skip(column + text.chars().count());
        game.chars().take(column).chain(text.chars()).chain(after).collect()
    };
    let start = frame * FRAME_WIDTH;
    let mut games = Vec::from(PLAIN_FRAMES.map(|plain| overwrite(start, plain)));
    for column in start..start + FRAME_WIDTH {
        games.extend(SYMBOLS.chars().map(|symbol| overwrite(column, &symbol.to_string())));
    }
    games.retain(|simpler| complexity(simpler) < complexity(game));
    games.sort_by_cached_key(|simpler| (complexity(simpler), simpler.clone()));
    games.dedup();
    games.into_iter().filter_map(Case::new).collect()
}
