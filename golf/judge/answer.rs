//! Runs an entry on some games, and reads its output as the site does.

use crate::Stop;
use crate::cases::Case;
use crate::entry::Entry;
use crate::process::{self, Outcome, TIME_LIMIT};
use std::io::ErrorKind;

/// What the site cuts from the end of a line. `trim_ascii_end` would keep the vertical tab.
const WHITE_SPACE: &[u8] = b"\t\x0b\x0c\r \n";

pub struct Answer {
    /// Trimmed, and without the empty ones at the end.
    pub lines: Vec<Vec<u8>>,
    pub outcome: Outcome,
}

impl Answer {
    pub fn ask(entry: &Entry, cases: &[Case]) -> Result<Self, Stop> {
        let games: Vec<&str> = cases.iter().map(|case| case.game.as_str()).collect();
        let time = TIME_LIMIT.saturating_sub(entry.build_time);
        let outcome =
            entry.command(&games).and_then(|mut it| process::run(&mut it, entry.rules, time));
        let outcome = outcome.map_err(|error| match error.kind() {
            ErrorKind::Unsupported => Stop::CannotJudge(
                "the site's rules need ptrace and seccomp, and this system refuses one".into(),
            ),
            _ => Stop::Failed(format!("the entry does not start: {error}")),
        })?;
        let lines = trim_end(&outcome.output).split_inclusive(|&byte| byte == b'\n');
        Ok(Self { lines: lines.map(|line| trim_end(line).to_vec()).collect(), outcome })
    }

    pub fn first_wrong(&self, cases: &[Case]) -> Option<usize> {
        (0..cases.len()).find(|&at| {
            let expected = cases[at].score.to_string().into_bytes();
            self.lines.get(at) != Some(&expected)
        })
    }
}

fn trim_end(bytes: &[u8]) -> &[u8] {
    let last_kept = bytes.iter().rposition(|byte| !WHITE_SPACE.contains(byte));
    &bytes[..last_kept.map_or(0, |last| last + 1)]
}
