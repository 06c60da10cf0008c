//! Runs and times whole processes.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::program::trace::{self, Verdict};

/// A program with its arguments and its standard input.
#[derive(Clone, Debug)]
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

    /// The same program, with more arguments.
    pub fn with(&self, more: &[&str]) -> Job {
        let mut job = self.clone();
        job.arguments.extend(more.iter().map(|argument| argument.to_string()));
        job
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

    pub fn seconds(&self) -> f64 {
        let mut command = self.command();
        let start = Instant::now();
        let status = command.status().unwrap();
        let seconds = start.elapsed().as_secs_f64();
        // A file with illegal games in it rightly gives 1.
        assert!(matches!(status.code(), Some(0 | 1)), "{self:?} ended with {status}");
        seconds
    }
}

/// The median seconds of each job. They take turns, so that other work on the machine slows all
/// alike.
pub fn race<const N: usize>(rounds: usize, jobs: [&Job; N]) -> [f64; N] {
    race_by(rounds, jobs.map(|job| || job.seconds()))
}

/// As [`race`], where each timer does its work once and gives the seconds that count.
pub fn race_by<const N: usize>(rounds: usize, timers: [impl Fn() -> f64; N]) -> [f64; N] {
    let mut times = [const { Vec::new() }; N];
    for round in 0..rounds {
        for index in (0..N).map(|turn| (turn + round) % N) {
            times[index].push(timers[index]());
        }
    }
    times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[rounds / 2]
    })
}
