//! The games that are timed, and the files that hold them.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use crate::measure::Job;
use crate::support::games::{self, Random};
use crate::support::oracle;

pub struct PoolGame {
    pub balls: Vec<u8>,
    /// In the hole's notation.
    pub text: String,
    pub score: u16,
}

impl PoolGame {
    pub fn counts(&self, separator: &str) -> String {
        self.balls.iter().map(u8::to_string).collect::<Vec<_>>().join(separator)
    }

    pub fn frames(&self, separator: &str) -> String {
        oracle::marks(&self.balls).join(separator)
    }

    /// Two cells a frame and three for the tenth, with blanks where no ball was thrown. `cell`
    /// writes a ball, from its pins and its symbol in the hole's notation.
    pub fn grid(&self, cell: impl Fn(u8, char) -> String) -> String {
        let mut symbols = self.text.chars().filter(|&symbol| symbol != ' ');
        let mut cells = Vec::new();
        for (index, frame) in oracle::frames(&self.balls).unwrap().into_iter().enumerate() {
            cells.extend(frame.into_iter().map(|pins| cell(pins, symbols.next().unwrap())));
            cells.resize(if index < 9 { 2 * index + 2 } else { 21 }, String::new());
        }
        cells.join(",")
    }
}

/// A file that is removed with this value, since some are large.
pub struct Scratch(pub PathBuf);

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}

/// A file of games, and the right output for it.
pub struct Workload {
    pub file: Scratch,
    pub scores: String,
}

impl Workload {
    /// `job` on this file, once it has given the right scores.
    pub fn checked(&self, job: &Job) -> Job {
        let job = job.on(&self.file.0);
        assert!(job.output() == self.scores, "wrong scores from {job:?}");
        job
    }
}

/// Games like the hole's: about one frame in six is a strike, and a game has 1.5 splits.
pub struct Pool {
    pub samples: Vec<PoolGame>,
    folder: PathBuf,
}

impl Pool {
    pub fn new(folder: &Path, count: usize) -> Pool {
        let mut random = Random(1);
        let sample = |_| {
            let balls = games::game_with(&mut random, 9, 6);
            PoolGame {
                text: games::decorated(&mut random, &balls),
                score: oracle::score(&balls).unwrap(),
                balls,
            }
        };
        Pool { samples: (0..count).map(sample).collect(), folder: folder.into() }
    }

    /// Draws games at random, so that no branch predictor can learn them.
    pub fn draw(&self, count: usize) -> impl Iterator<Item = &PoolGame> {
        let mut random = Random(2);
        (0..count).map(move |_| &self.samples[random.below(self.samples.len())])
    }

    pub fn save(&self, name: &str, parts: &[&str]) -> Scratch {
        let scratch = Scratch(self.folder.join(name));
        let mut file = File::create(&scratch.0).unwrap();
        parts.iter().for_each(|part| file.write_all(part.as_bytes()).unwrap());
        // Writing back must not go on while something is timed.
        file.sync_all().unwrap();
        scratch
    }

    /// A file of `count` games, each as `write` gives it.
    pub fn games(&self, name: &str, count: usize, write: impl Fn(&PoolGame) -> String) -> Workload {
        self.lines(name, count, |sample| (write(sample), true))
    }

    /// `write` gives a line, and whether it is still a game.
    pub fn lines(
        &self,
        name: &str,
        count: usize,
        mut write: impl FnMut(&PoolGame) -> (String, bool),
    ) -> Workload {
        let (mut text, mut scores) = (String::new(), String::new());
        for sample in self.draw(count) {
            let (line, is_legal) = write(sample);
            text.extend([&line, "\n"]);
            if is_legal {
                scores.extend([&sample.score.to_string(), "\n"]);
            }
        }
        Workload { file: self.save(name, &[&text]), scores }
    }
}
