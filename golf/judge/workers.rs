//! Tries runs on every core. Most of a script's time goes to starting its interpreter.

use crate::cases::Case;
use crate::entry::Entry;
use crate::{linux, process, verdict};
use std::io::{self, Read, Write};
use std::num::NonZero;
use std::thread;

/// How many of the first `runs` are right. The caller judges the rest, with nothing else running,
/// so that no entry fails for sharing the machine with its own copies.
pub fn count_right(entry: &Entry, runs: &[&[Case]]) -> io::Result<usize> {
    let workers = thread::available_parallelism().map_or(1, NonZero::get);
    let mut reports = Vec::new();
    for worker in 0..workers {
        let (report, mut reporter) = io::pipe()?;
        // A process each, because a run ends by killing all children of the process that made it.
        linux::fork(move || {
            for run in runs.iter().skip(worker).step_by(workers) {
                if !verdict::is_right(entry, run) || reporter.write_all(b".").is_err() {
                    break;
                }
            }
        })?;
        reports.push(report);
    }
    let is_right = |run: &usize| (&reports[run % workers]).read_exact(&mut [0]).is_ok();
    let count = (0..runs.len()).take_while(is_right).count();
    process::end_descendants()?;
    Ok(count)
}
