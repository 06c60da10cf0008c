//! Tries an entry on all its games, a run at a time and on every core.

use crate::cases::{self, Case, Coverage, GAMES_PER_RUN};
use crate::no_pass::{NoPass, cannot};
use crate::submission::Submission;
use crate::verdict::{self, FailedRun};
use crate::{linux, own_games, process};
use std::io::{self, Read, Write};
use std::num::NonZero;
use std::path::Path;
use std::thread;

/// The games to try: the golfer's own, and then the seeded ones.
pub struct TrialGames {
    cases: Vec<Case>,
    coverage: Coverage,
}

impl TrialGames {
    pub fn new(own_games: Option<&Path>, coverage: Coverage) -> Result<Self, NoPass> {
        let own_games = own_games.map_or(Ok(Vec::new()), own_games::read)?;
        Ok(Self { cases: cases::with_seeded(own_games, coverage), coverage })
    }

    pub fn first_failure(&self, entry: &Submission) -> Result<Option<FailedRun>, NoPass> {
        let runs: Vec<&[Case]> = self.cases.chunks(GAMES_PER_RUN).collect();
        // The first run is made alone, because it is enough for most wrong or endless entries.
        let (first, later) = runs.split_first().expect("there are seeded games");
        if let Some(failure) = verdict::check(entry, first)? {
            return Ok(Some(failure));
        }
        // A run that failed in a worker is made again with nothing else running, in case it failed
        // only because it shared the machine with other copies of the entry.
        let right = count_right(entry, later).map_err(cannot("share out the runs"))?;
        later[right..].iter().find_map(|run| verdict::check(entry, run).transpose()).transpose()
    }

    /// What to say of an entry that had no failure.
    pub fn success(&self) -> String {
        let games = self.cases.len();
        match self.coverage {
            Coverage::Quick => format!("OK so far: {games} games, which is no full verdict"),
            Coverage::Full => format!("PASS: {games} games"),
        }
    }
}

/// Shares `runs` among one worker for each core, and counts those before the first that fails.
fn count_right(entry: &Submission, runs: &[&[Case]]) -> io::Result<usize> {
    let workers = thread::available_parallelism().map_or(1, NonZero::get);
    let mut pipes = Vec::new();
    for worker in 0..workers {
        let (reader, mut writer) = io::pipe()?;
        // A worker cannot be a thread, because a run ends by killing every child of its process.
        // It writes one byte for each run that is right, and stops at the first that is not.
        linux::fork(move || {
            for run in runs.iter().skip(worker).step_by(workers) {
                let is_right = matches!(verdict::check(entry, run), Ok(None));
                if !is_right || writer.write_all(b".").is_err() {
                    break;
                }
            }
            0
        })?;
        pipes.push(reader);
    }
    let is_right = |run: &usize| (&pipes[run % workers]).read_exact(&mut [0]).is_ok();
    let count = (0..runs.len()).take_while(is_right).count();
    process::end_descendants()?;
    Ok(count)
}
