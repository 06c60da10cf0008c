//! Runs and times whole processes.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::program::trace::{self, Verdict};

/// A program with its arguments and its standard input.
#[derive(Clone)]
pub struct Job {
    program: PathBuf,
    arguments: Vec<String>,
    input: PathBuf,
}

impl Job {
    pub fn new(program: impl AsRef<Path>, arguments: &[&str]) -> Job {
        let arguments = arguments.iter().map(|argument| argument.to_string()).collect();
        Job { program: program.as_ref().into(), arguments, input: "/dev/null".into() }
    }

    pub fn on(&self, input: &Path) -> Job {
        Job { input: input.into(), ..self.clone() }
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).stdin(File::open(&self.input).unwrap());
        command.stdout(Stdio::null()).stderr(Stdio::null());
        command
    }

    pub fn output(&self) -> String {
        String::from_utf8(self.command().stdout(Stdio::piped()).output().unwrap().stdout).unwrap()
    }

    pub fn peak_kib(&self) -> u64 {
        trace::run(self.command(), |_| Verdict::Allow).peak_kib
    }

    fn seconds(&self) -> f64 {
        let mut command = self.command();
        let start = Instant::now();
        command.status().unwrap();
        start.elapsed().as_secs_f64()
    }
}

/// The median seconds of each job.
pub fn race<const N: usize>(rounds: usize, jobs: [&Job; N]) -> [f64; N] {
    sorted_times(rounds, jobs).map(|times| times[rounds / 2])
}

/// The seconds of each run of each job. They take turns, so that a busy spell slows all alike.
pub fn sorted_times<const N: usize>(rounds: usize, jobs: [&Job; N]) -> [Vec<f64>; N] {
    let mut times = [const { Vec::new() }; N];
    for round in 0..rounds {
        for index in (0..N).map(|turn| (turn + round) % N) {
            times[index].push(jobs[index].seconds());
        }
    }
    times.iter_mut().for_each(|times| times.sort_by(f64::total_cmp));
    times
}
