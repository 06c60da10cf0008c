//! Runs a program within the site's limits, and leaves none of its processes behind.

use crate::trace::{self, Confinement, RunEnd};
use crate::{filter, linux};
use std::io::{self, Read, Write};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{fs, process, thread};

/// The site allows this long for one run, building included.
pub const TIME_LIMIT: Duration = Duration::from_secs(5);
pub const OUTPUT_LIMIT: usize = 128 * 1024;

/// What a program printed, and how it ended.
pub struct FinishedRun {
    /// Standard output. One byte more than the limit is kept, to show that there was too much.
    pub output: Vec<u8>,
    /// The start of standard error.
    pub errors: Vec<u8>,
    pub end: RunEnd,
}

pub fn run(mut command: Command, rules: Confinement, time: Duration) -> io::Result<FinishedRun> {
    linux::adopt_orphans();
    let program = PathBuf::from(command.get_program());
    let (mut output, output_writer) = io::pipe()?;
    let (mut errors, errors_writer) = io::pipe()?;
    command.stdout(output_writer).stderr(errors_writer);

    // `Command::spawn` would wait for the child's `execve`, while the filter stops that call until
    // we answer. So we fork, and the child sends back the error's number if it cannot start.
    let (mut start_error, mut start_error_writer) = io::pipe()?;
    let child = linux::fork(move || {
        let number = replace_self(command, rules).raw_os_error().unwrap_or(libc::EINVAL);
        let _ = start_error_writer.write_all(&number.to_ne_bytes());
        1
    })?;

    let output = thread::spawn(move || read_start(&mut output));
    let errors = thread::spawn(move || {
        let start = read_start(&mut errors);
        // The site ignores standard error, so no amount of it may block or kill the entry.
        io::copy(&mut errors, &mut io::sink()).and(start)
    });
    let end = follow_for(child, &program, rules, time);
    // The readers finish only when every process that holds their pipes has ended.
    end_descendants()?;
    let [output, errors] = [output, errors].map(|it| it.join().expect("reading does not panic"));

    let mut number = [0; 4];
    match start_error.read_exact(&mut number) {
        Ok(()) => Err(io::Error::from_raw_os_error(i32::from_ne_bytes(number))),
        Err(_) => Ok(FinishedRun { output: output?, errors: errors?, end: end? }),
    }
}

/// Turns this process into `command`, and so returns only if that fails.
fn replace_self(mut command: Command, rules: Confinement) -> io::Error {
    linux::forbid_core_files();
    if rules != Confinement::None
        && let Err(error) = linux::confine_self(&filter::PROGRAM)
    {
        return error;
    }
    command.exec()
}

fn read_start(pipe: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    pipe.take(OUTPUT_LIMIT as u64 + 1).read_to_end(&mut start)?;
    Ok(start)
}

/// Follows `child` until it ends, and kills it if that takes longer than `time`.
fn follow_for(
    child: libc::pid_t,
    program: &Path,
    rules: Confinement,
    time: Duration,
) -> io::Result<RunEnd> {
    let (running, ended) = mpsc::channel::<()>();
    let timer = thread::spawn(move || {
        let is_late = ended.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
        if is_late {
            linux::kill(child);
        }
        is_late
    });
    trace::follow(child, program, rules, || {
        drop(running);
        timer.join().expect("the timer does not panic")
    })
}

/// Kills our children. Their own children then become ours, so this repeats until none is left.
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
