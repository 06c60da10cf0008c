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
use std::io::Write;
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

        let trials = || hold_trials(&entry, options);
        let is_saved_again = || save_stamp(path) != self.last_judged;
        let success = success_before(trials, is_saved_again).map_err(cannot("start a trial"))?;
        if let Some(success) = success {
            println!("{success}");
            let size = entry.size;
            let best = self.best.get_or_insert(size);
            best.bytes = best.bytes.min(size.bytes);
            best.characters = best.characters.min(size.characters);
        }
        Ok(())
    }
}

/// The quick games come first, so that most mistakes show at once. The last success is returned
/// rather than printed.
fn hold_trials(entry: &Submission, options: &JudgeOptions) -> Result<String, NoPass> {
    let hold =
        |coverage| single::hold_trial(&TrialGames::new(options.games.as_deref(), coverage)?, entry);
    let quick = hold(Coverage::Quick)?;
    match options.coverage {
        Coverage::Quick => Ok(quick),
        Coverage::Full => {
            println!("{quick}");
            hold(Coverage::Full)
        }
    }
}

/// The success that `trials` returns, if it does so before `is_stale` holds. It runs in a child
/// process, so that it can be ended at any point and the golfer never waits for a verdict on an
/// old version. The child leaves its success for this process to print, or a save just after the
/// golfer saw it could end the child before the pass was counted.
fn success_before(
    trials: impl FnOnce() -> Result<String, NoPass>,
    is_stale: impl Fn() -> bool,
) -> io::Result<Option<String>> {
    let (from_child, mut to_parent) = io::pipe()?;
    let child = linux::fork(move || {
        let tell = |line: String| to_parent.write_all(line.as_bytes()).map_err(cannot("report"));
        trials().and_then(tell).map_or_else(|no_pass| no_pass.announce(), |()| PASSED)
    })?;
    while linux::collect(child).is_none() && !is_stale() {
        thread::sleep(PAUSE);
    }
    process::end_descendants()?;
    Ok(Some(io::read_to_string(from_child)?).filter(|line| !line.is_empty()))
}

fn save_stamp(path: &Path) -> Option<SaveStamp> {
    let file = fs::metadata(path).ok()?;
    Some((file.modified().ok()?, file.len()))
}
