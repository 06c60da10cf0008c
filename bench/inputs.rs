//! The games that are timed, and the files that hold them.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use crate::support::games::{self, Random};
use crate::support::oracle;

pub struct Sample {
    pub balls: Vec<u8>,
    /// In the hole's notation.
    pub text: String,
    pub score: u16,
}

impl Sample {
    pub fn counts(&self, separator: &str) -> String {
        self.balls.iter().map(u8::to_string).collect::<Vec<_>>().join(separator)
    }

    pub fn frames(&self, separator: &str) -> String {
        oracle::marks(&self.balls).join(separator)
    }
}

/// Games like the hole's: about one frame in six is a strike, and a game has 1.5 splits.
pub struct Pool(Vec<Sample>);

/// A file of games, and the right output for it.
pub struct Input {
    pub path: PathBuf,
    pub scores: String,
}

impl Pool {
    pub fn new() -> Pool {
        let mut random = Random(1);
        let sample = |_| {
            let balls = games::game_with(&mut random, 9, 6);
            Sample {
                text: games::decorated(&mut random, &balls),
                score: oracle::score(&balls).unwrap(),
                balls,
            }
        };
        Pool((0..200_000).map(sample).collect())
    }

    pub fn first(&self, count: usize) -> &[Sample] {
        &self.0[..count]
    }

    /// Draws games at random, so that no branch predictor can learn them. `write` gives a line,
    /// and whether it is still a game.
    pub fn file(
        &self,
        path: &Path,
        count: usize,
        mut write: impl FnMut(&Sample) -> (String, bool),
    ) -> Input {
        let mut random = Random(2);
        let mut file = BufWriter::with_capacity(1 << 20, File::create(path).unwrap());
        let mut scores = String::new();
        for _ in 0..count {
            let sample = &self.0[random.below(self.0.len())];
            let (line, is_legal) = write(sample);
            writeln!(file, "{line}").unwrap();
            if is_legal {
                scores += &format!("{}\n", sample.score);
            }
        }
        // Writing back must not go on while something is timed.
        file.into_inner().unwrap().sync_all().unwrap();
        Input { path: path.into(), scores }
    }
}
