//! Judges every entry in a folder, with one line for each.

use crate::no_pass::{FAILED, NO_VERDICT, NoPass, PASSED, cannot};
use crate::options::JudgeOptions;
use crate::report;
use crate::submission::{self, Submission};
use crate::text::printable;
use crate::trial::TrialGames;
use std::fs;
use std::path::{Path, PathBuf};

/// Returns the highest of the exit statuses that the entries would get on their own.
pub fn judge(options: &JudgeOptions) -> Result<u8, NoPass> {
    let trial = TrialGames::new(options.games.as_deref(), options.coverage)?;
    let paths = entries(&options.entry)?;
    let width = paths.iter().map(|path| name(path).chars().count()).max();
    let width = width.ok_or_else(|| {
        NoPass::CannotJudge(format!("{} holds no entry", options.entry.display()))
    })?;

    let mut worst = PASSED;
    for path in paths {
        let entry = Submission::prepare(&path);
        let size = entry.as_ref().ok().map(|entry| entry.size);
        let (status, verdict) = match entry.and_then(|entry| try_briefly(&trial, &entry)) {
            Ok(()) => (PASSED, trial.success()),
            Err(NoPass::Failed(reason)) => (FAILED, format!("FAIL: {reason}")),
            Err(NoPass::CannotJudge(reason)) => (NO_VERDICT, format!("no verdict: {reason}")),
        };
        let verdict = printable(verdict.lines().next().unwrap_or_default());
        let bytes = size.map(|size| format!("{} bytes", size.bytes)).unwrap_or_default();
        let has_final_newline = size.is_some_and(|size| size.has_final_newline);
        let note = if has_final_newline { " (the final newline costs a byte)" } else { "" };
        println!("{:width$}  {bytes:>10}  {verdict}{note}", name(&path));
        worst = worst.max(status);
    }
    Ok(worst)
}

/// The entries directly in `folder`, by name. Hidden files are left out, since editors make those.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>, NoPass> {
    let files = fs::read_dir(folder).map_err(cannot(format!("read {}", folder.display())))?;
    let mut paths: Vec<PathBuf> = files.flatten().map(|file| file.path()).collect();
    paths.retain(|path| submission::is_entry(path) && !name(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

fn name(path: &Path) -> String {
    printable(&path.file_name().unwrap_or_default().to_string_lossy())
}

fn try_briefly(trial: &TrialGames, entry: &Submission) -> Result<(), NoPass> {
    let failure = trial.first_failure(entry)?;
    failure.map_or(Ok(()), |failure| Err(NoPass::Failed(report::headline(&failure))))
}
