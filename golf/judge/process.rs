//! Runs a program within the site's limits, and leaves none of its processes behind.

use crate::trace::{self, Ending};
use crate::{filter, linux};
use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{fs, process, thread};

/// For one run, compilation included.
pub const TIME_LIMIT: Duration = Duration::from_secs(5);
pub const OUTPUT_LIMIT: usize = 128 * 1024;

#[derive(Clone, Copy, PartialEq)]
pub enum Rules {
    /// For a compiler or an assembler.
    None,
    /// A system call outside the site's list kills the process that makes it.
    Site,
    /// As `Site`, and under DefAssembler's debugger, which sees each signal first.
    SiteDebugger,
}

pub struct Outcome {
    /// Standard output, cut one byte past the limit.
    pub output: Vec<u8>,
    /// The start of standard error.
    pub errors: Vec<u8>,
    pub ending: Ending,
}

pub fn run(command: &mut Command, rules: Rules, time: Duration) -> io::Result<Outcome> {
    linux::adopt_orphans();
    linux::tidy_after(command);
    if rules != Rules::None {
        linux::confine(command, &filter::PROGRAM);
    }
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;

    let mut output = child.stdout.take().expect("stdout is piped");
    let mut errors = child.stderr.take().expect("stderr is piped");
    let output = thread::spawn(move || read_start(&mut output));
    let errors = thread::spawn(move || {
        let start = read_start(&mut errors);
        // The site ignores standard error, so no amount of it may block or kill the entry.
        io::copy(&mut errors, &mut io::sink()).and(start)
    });
    let ending = follow_for(child.id() as libc::pid_t, rules, time);
    // Before the joins: the pipes stay open for as long as any of them lives.
    end_descendants()?;
    let [output, errors] = [output, errors].map(|it| it.join().expect("reading does not panic"));
    Ok(Outcome { output: output?, errors: errors?, ending: ending? })
}

fn read_start(pipe: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    pipe.take(OUTPUT_LIMIT as u64 + 1).read_to_end(&mut start)?;
    Ok(start)
}

/// Follows `child` to its end, which comes after `time` at the latest.
fn follow_for(child: libc::pid_t, rules: Rules, time: Duration) -> io::Result<Ending> {
    let (running, ended) = mpsc::channel::<()>();
    let timer = thread::spawn(move || {
        let is_late = ended.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
        if is_late {
            linux::kill(child);
        }
        is_late
    });
    trace::follow(child, rules, || {
        drop(running);
        timer.join().expect("the timer does not panic")
    })
}

/// Kills and reaps our children, then the orphans that this hands us, until none is left.
pub fn end_descendants() -> io::Result<()> {
    while linux::collect_any() {
        children()?.into_iter().for_each(linux::kill);
    }
    Ok(())
}

fn children() -> io::Result<Vec<libc::pid_t>> {
    let parent_line = format!("PPid:\t{}", process::id());
    let child_id = |folder: fs::DirEntry| {
        let id = folder.file_name().to_str()?.parse().ok()?;
        let status = fs::read(folder.path().join("status")).ok()?;
        let mut lines = status.split(|&byte| byte == b'\n');
        lines.any(|line| line == parent_line.as_bytes()).then_some(id)
    };
    let folders = fs::read_dir("/proc")?.flatten();
    Ok(folders.filter_map(child_id).collect())
}
