//! Runs a program within the site's limits, and leaves none of its processes behind.

use std::io::{self, Read};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{fs, process, ptr, thread};

/// For one run, compilation included.
pub const TIME_LIMIT: Duration = Duration::from_secs(5);
pub const OUTPUT_LIMIT: usize = 128 * 1024;

pub struct Outcome {
    /// Standard output, cut one byte past the limit.
    pub output: Vec<u8>,
    /// `None` if time ran out.
    pub status: Option<ExitStatus>,
}

pub fn run(command: &mut Command, time: Duration) -> io::Result<Outcome> {
    // Orphans become our children, so even one that left its process group can be found.
    // SAFETY: this request takes an integer and touches no memory.
    unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong) };
    // SAFETY: `prepare_child` only makes system calls, which is allowed between fork and exec.
    unsafe { command.pre_exec(prepare_child) };
    let mut child = command.stdout(Stdio::piped()).spawn()?;

    let pipe = child.stdout.take().expect("stdout is piped");
    let reader = thread::spawn(move || {
        let mut output = Vec::new();
        let mut limited = pipe.take(OUTPUT_LIMIT as u64 + 1);
        limited.read_to_end(&mut output).map(|_| output)
    });
    let status = wait(&mut child, time)?;
    // Before the join: the pipe stays open for as long as any of them lives.
    end_descendants()?;
    let output = reader.join().expect("reading does not panic")?;
    Ok(Outcome { output, status })
}

fn prepare_child() -> io::Result<()> {
    // Entries may end by crashing. A limit of 0 stops core files; 1 stops crash reporters too.
    let no_core = libc::rlimit { rlim_cur: 1, rlim_max: 1 };
    // SAFETY: `no_core` outlives the call. A refusal means that the limit is already 0.
    unsafe { libc::setrlimit(libc::RLIMIT_CORE, &no_core) };
    // An endless entry must not outlive a judge that is killed.
    // SAFETY: this request takes an integer and touches no memory.
    unsafe { libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong) };
    Ok(())
}

fn wait(child: &mut Child, time: Duration) -> io::Result<Option<ExitStatus>> {
    let start = Instant::now();
    loop {
        let status = child.try_wait()?;
        if status.is_some() || start.elapsed() >= time {
            return Ok(status);
        }
        thread::sleep(Duration::from_micros(500));
    }
}

/// Kills and reaps our children, then the orphans that this hands us, until none is left.
fn end_descendants() -> io::Result<()> {
    // SAFETY: a null status pointer asks for no status.
    while unsafe { libc::waitpid(-1, ptr::null_mut(), libc::WNOHANG) } != -1 {
        for id in children()? {
            // SAFETY: no memory is touched, and an unreaped child's id cannot have been reused.
            unsafe { libc::kill(id, libc::SIGKILL) };
        }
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
