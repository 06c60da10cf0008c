//! Judges one run of an entry.

use crate::cases::Case;
use crate::no_pass::NoPass;
use crate::process::OUTPUT_LIMIT;
use crate::response::Response;
use crate::submission::Submission;

/// A run that the site would fail.
pub struct FailedRun {
    pub cases: Vec<Case>,
    pub response: Response,
    pub violation: Violation,
}

/// `at` is an index into the run's cases, and into its lines of output.
#[derive(Clone, Copy)]
pub enum Violation {
    TooMuchOutput,
    OutOfTime,
    Trap,
    WrongAnswer { at: usize },
    ExtraLine { at: usize },
}

/// Runs the entry once on `cases`. Returns `None` if it did everything right.
pub fn check(entry: &Submission, cases: &[Case]) -> Result<Option<FailedRun>, NoPass> {
    let response = Response::ask(entry, cases)?;
    let violation = violation(cases, &response);
    Ok(violation.map(|violation| FailedRun { cases: cases.to_vec(), response, violation }))
}

fn violation(cases: &[Case], response: &Response) -> Option<Violation> {
    let Response { lines, run } = response;
    if run.output.len() > OUTPUT_LIMIT {
        Some(Violation::TooMuchOutput)
    } else if run.end.status.is_none() {
        Some(Violation::OutOfTime)
    } else if run.end.crash.as_ref().is_some_and(|crash| crash.signal == libc::SIGTRAP) {
        Some(Violation::Trap)
    } else if let Some(at) = response.first_wrong(cases) {
        Some(Violation::WrongAnswer { at })
    } else {
        let at = (cases.len()..lines.len()).find(|&at| !lines[at].is_empty())?;
        Some(Violation::ExtraLine { at })
    }
}
