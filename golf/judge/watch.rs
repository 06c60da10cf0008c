//! Judges an entry again each time that it is saved, until the judge is interrupted.

use crate::cases::Coverage;
use crate::no_pass::{NoPass, PASSED, cannot};
use crate::options::JudgeOptions;
use crate::submission::{GolfSize, Submission};
use crate::text::printable;
use crate::trial::TrialGames;
use crate::{folder, linux, process, single};
use std::collections::HashMap;
use std::convert::Infallible;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{fs, io, thread};

/// The judge polls, which also works for an editor that saves by renaming a new file into place.
const PAUSE: Duration = Duration::from_millis(50);

/// A file's time and length. It has been saved when either changes.
type SaveStamp = (SystemTime, u64);

#[derive(Default)]
struct WatchedFile {
    last_judged: Option<SaveStamp>,
    /// The fewest bytes and the fewest characters that have passed, perhaps in different versions.
    best: Option<GolfSize>,
}

pub fn judge(options: &JudgeOptions) -> Result<Infallible, NoPass> {
    let watched = &options.entry;
    fs::metadata(watched).map_err(cannot(format!("read {}", watched.display())))?;
    println!("Watching {}. Ctrl-C ends this.", printable(&watched.to_string_lossy()));
    linux::adopt_orphans();

    let mut files: HashMap<PathBuf, WatchedFile> = HashMap::new();
    loop {
        let paths =
            if watched.is_dir() { folder::entries(watched)? } else { vec![watched.clone()] };
        for path in paths {
            let file = files.entry(path.clone()).or_default();
            // Some editors remove the file for a moment while they save it.
            let stamp = save_stamp(&path);
            if stamp.is_some() && stamp != file.last_judged {
                file.last_judged = stamp;
                println!();
                if let Err(no_pass) = file.judge(&path, options) {
                    no_pass.announce();
                }
            }
        }
        thread::sleep(PAUSE);
    }
}

impl WatchedFile {
    fn judge(&mut self, path: &Path, options: &JudgeOptions) -> Result<(), NoPass> {
        let entry = Submission::prepare(path).inspect_err(|_| {
            println!("{}:", printable(&path.to_string_lossy()));
        })?;
        single::introduce(path, &entry, self.best, options);

        let trials = || hold_trials(&entry, options).map_or_else(|it| it.announce(), |()| PASSED);
        let is_saved_again = || save_stamp(path) != self.last_judged;
        let has_passed = passes_before(trials, is_saved_again).map_err(cannot("start a trial"))?;
        if has_passed {
            let size = entry.size;
            let best = self.best.get_or_insert(size);
            best.bytes = best.bytes.min(size.bytes);
            best.characters = best.characters.min(size.characters);
        }
        Ok(())
    }
}

/// The quick games come first, so that most mistakes show at once.
fn hold_trials(entry: &Submission, options: &JudgeOptions) -> Result<(), NoPass> {
    let hold =
        |coverage| single::hold_trial(&TrialGames::new(options.games.as_deref(), coverage)?, entry);
    hold(Coverage::Quick)?;
    match options.coverage {
        Coverage::Quick => Ok(()),
        Coverage::Full => hold(Coverage::Full),
    }
}

/// Whether `trials` returns `PASSED` before `is_stale` holds. It runs in a child process, so that
/// it can be ended at any point and the golfer never waits for a verdict on an old version.
fn passes_before(trials: impl FnOnce() -> u8, is_stale: impl Fn() -> bool) -> io::Result<bool> {
    let child = linux::fork(trials)?;
    let has_passed = loop {
        match linux::collect(child) {
            Some(status) => break status == PASSED.into(),
            None if is_stale() => break false,
            None => thread::sleep(PAUSE),
        }
    };
    process::end_descendants()?;
    Ok(has_passed)
}

fn save_stamp(path: &Path) -> Option<SaveStamp> {
    let file = fs::metadata(path).ok()?;
    Some((file.modified().ok()?, file.len()))
}
