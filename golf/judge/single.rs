//! Judges one entry, with a full report.

use crate::no_pass::NoPass;
use crate::options::JudgeOptions;
use crate::report;
use crate::submission::{GolfSize, Submission};
use crate::text::printable;
use crate::trial::TrialGames;
use std::path::Path;

pub fn judge(options: &JudgeOptions) -> Result<(), NoPass> {
    let trial = TrialGames::new(options.games.as_deref(), options.coverage)?;
    let entry = Submission::prepare(&options.entry)?;
    introduce(&options.entry, &entry, None, options);
    println!("{}", hold_trial(&trial, &entry)?);
    Ok(())
}

/// Prints all that is known of an entry before it runs. `best` is an earlier size that passed.
pub fn introduce(path: &Path, entry: &Submission, best: Option<GolfSize>, options: &JudgeOptions) {
    let best = best.map(|best| format!(" (best that has passed: {best})")).unwrap_or_default();
    println!("{}: {}{best}", printable(&path.to_string_lossy()), entry.size);
    if entry.size.has_final_newline {
        println!("note: the final newline costs a byte");
    }
    if let Some(note) = &entry.stand_in_note {
        println!("note: {}", printable(note));
    }
    if let Some(listing) = entry.listing.as_ref().filter(|_| options.lists) {
        print!("{}", printable(&listing.to_string()));
    }
}

/// The line that says that the entry is right, or the report of its first failure.
pub fn hold_trial(trial: &TrialGames, entry: &Submission) -> Result<String, NoPass> {
    match trial.first_failure(entry)? {
        Some(failure) => Err(NoPass::Failed(report::in_full(entry, failure))),
        None => Ok(trial.success()),
    }
}
