//! Runs an entry on some games, and reads its output as the site does.

use crate::cases::Case;
use crate::no_pass::NoPass;
use crate::process::{self, FinishedRun, TIME_LIMIT};
use crate::submission::Submission;
use std::io::ErrorKind;

/// What the site cuts from the end of a line. `trim_ascii_end` would keep the vertical tab.
const WHITE_SPACE: &[u8] = b"\t\x0b\x0c\r \n";

/// When a shim refuses an import, its error is these words, a kind such as `module`, and a name.
const SHIM_REFUSAL: &str = "the site lacks the ";

/// What an entry did in one run.
pub struct Response {
    /// The lines of output, each trimmed at its end. Empty lines after the last score are dropped.
    pub lines: Vec<Vec<u8>>,
    pub run: FinishedRun,
}

impl Response {
    pub fn ask(entry: &Submission, cases: &[Case]) -> Result<Self, NoPass> {
        let games: Vec<&str> = cases.iter().map(|case| case.game.as_str()).collect();
        let time = TIME_LIMIT.saturating_sub(entry.build_time);
        let run = entry.command(&games).and_then(|it| process::run(it, entry.rules, time));
        let run = run.map_err(|error| match error.kind() {
            ErrorKind::Unsupported => NoPass::CannotJudge(
                "the site's rules need ptrace and seccomp, and this system refuses one".into(),
            ),
            _ => NoPass::Failed(format!("the entry does not start: {error}")),
        })?;
        let lines = trim_end(&run.output).split_inclusive(|&byte| byte == b'\n');
        Ok(Self { lines: lines.map(|line| trim_end(line).to_vec()).collect(), run })
    }

    /// The index of the first case whose score is wrong or missing.
    pub fn first_wrong(&self, cases: &[Case]) -> Option<usize> {
        (0..cases.len()).find(|&at| {
            let expected = cases[at].score.to_string().into_bytes();
            self.lines.get(at) != Some(&expected)
        })
    }

    /// What the entry asked for and the site lacks, such as "program tr" or "module zlib".
    pub fn missing_on_the_site(&self) -> Option<String> {
        if let Some(name) = self.run.end.hidden_program.as_ref().and_then(|it| it.file_name()) {
            return Some(format!("program {}", name.display()));
        }
        // The last match is the error itself. An earlier one may be a quoted line of the shim.
        let errors = String::from_utf8_lossy(&self.run.errors);
        let mut words = errors.rsplit_once(SHIM_REFUSAL)?.1.split_whitespace();
        Some(format!("{} {}", words.next()?, words.next()?))
    }
}

fn trim_end(bytes: &[u8]) -> &[u8] {
    let last_kept = bytes.iter().rposition(|byte| !WHITE_SPACE.contains(byte));
    &bytes[..last_kept.map_or(0, |last| last + 1)]
}
