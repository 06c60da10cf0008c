//! Follows an entry's processes with ptrace, and treats their calls and signals as the site does.

use crate::linux;
use libc::{c_int, pid_t, user_regs_struct};
use std::ffi::{CStr, OsStr};
use std::fs::File;
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{FileExt, MetadataExt};
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;

const OPTIONS: c_int = libc::PTRACE_O_TRACESECCOMP
    | libc::PTRACE_O_TRACEFORK
    | libc::PTRACE_O_TRACEVFORK
    | libc::PTRACE_O_TRACECLONE
    | libc::PTRACE_O_TRACEEXEC
    | libc::PTRACE_O_EXITKILL;

/// Which of the site's rules hold for a program. Each level adds to the one before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Confinement {
    /// No rule holds, as for a compiler.
    None,
    /// A system call outside the site's list kills the process that makes it.
    Calls,
    /// The program can start no program but itself, because the site has no others.
    Programs,
    /// Any signal ends the program, as it does under DefAssembler's debugger.
    Signals,
}

/// How a run ended, and what was refused on the way.
#[derive(Default)]
pub struct RunEnd {
    /// This is `None` if time ran out.
    pub status: Option<ExitStatus>,
    /// The first system call for which a process was killed.
    pub forbidden_call: Option<i32>,
    /// The first program that this machine has, but that the entry was not allowed to start.
    pub hidden_program: Option<PathBuf>,
    /// The signal that ended an assembly entry.
    pub crash: Option<Crash>,
}

pub struct Crash {
    pub signal: c_int,
    pub registers: user_regs_struct,
}

/// Follows `entry`, a child that is about to become `program`, and returns when it has ended.
///
/// `stop_timer` returns whether time ran out. It is called before the child's end is collected,
/// since after that the timer could kill another process that has been given the same id.
pub fn follow(
    entry: pid_t,
    program: &Path,
    rules: Confinement,
    stop_timer: impl FnOnce() -> bool,
) -> io::Result<RunEnd> {
    let mut tracer = Tracer { entry, program, rules, has_started: false, end: RunEnd::default() };
    let collected = loop {
        let (id, has_ended) = linux::peek()?;
        if id == entry && has_ended {
            break None;
        }
        match linux::collect(id) {
            Some(status) if libc::WIFSTOPPED(status) => tracer.handle_stop(id, status),
            // The timer killed the entry between `peek` and `collect`.
            Some(status) if id == entry => break Some(status),
            _ => {}
        }
    };
    let is_late = stop_timer();
    let status = collected.or_else(|| linux::collect(entry));
    // After a crash we killed the entry ourselves, so the status would only say SIGKILL.
    let status = tracer.end.crash.as_ref().map(|crash| crash.signal).or(status);
    Ok(RunEnd { status: status.map(ExitStatus::from_raw).filter(|_| !is_late), ..tracer.end })
}

struct Tracer<'a> {
    entry: pid_t,
    program: &'a Path,
    rules: Confinement,
    /// Whether the child has become `program`. Until then it runs the judge's own code.
    has_started: bool,
    end: RunEnd,
}

impl Tracer<'_> {
    fn handle_stop(&mut self, id: pid_t, status: c_int) {
        const NO_EVENT: c_int = 0;
        let is_debugged = self.rules >= Confinement::Signals && id == self.entry;
        match (status >> 16, libc::WSTOPSIG(status)) {
            (libc::PTRACE_EVENT_SECCOMP, _) => self.handle_call(id),
            (event, _) if !self.has_started => {
                self.has_started = event == libc::PTRACE_EVENT_EXEC;
                linux::set_trace_options(id, OPTIONS);
                linux::resume(id, 0);
            }
            // The site's debugger sees a successful `execve` as SIGTRAP, and so do we.
            (NO_EVENT | libc::PTRACE_EVENT_EXEC, signal) if is_debugged => {
                self.end.crash = linux::registers(id).map(|registers| Crash { signal, registers });
                linux::kill(id);
            }
            // SIGSTOP is not passed on, because tracing starts every new process with one.
            (NO_EVENT, signal) if signal != libc::SIGSTOP => linux::resume(id, signal),
            _ => linux::resume(id, 0),
        }
    }

    /// Decides a system call at which the filter has stopped a process.
    fn handle_call(&mut self, id: pid_t) {
        let Some(registers) = linux::registers(id) else { return };
        // The filter compares only the low half of the register.
        let number = registers.orig_rax as i32;
        let path_address = match number.into() {
            libc::SYS_execve => registers.rdi,
            libc::SYS_execveat => registers.rsi,
            _ => {
                self.end.forbidden_call.get_or_insert(number);
                return linux::kill(id);
            }
        };
        if self.has_started && self.rules >= Confinement::Programs {
            let wanted = read_path(id, path_address).unwrap_or_default();
            self.hide_other_program(id, wanted, registers);
        }
        linux::resume(id, 0);
    }

    /// Makes the call that would start `wanted` fail as it does on the site, where there is no such
    /// file. An interpreter may still start itself.
    fn hide_other_program(&mut self, id: pid_t, wanted: PathBuf, registers: user_regs_struct) {
        let identity = |path: &Path| path.metadata().ok().map(|file| (file.dev(), file.ino()));
        let found = identity(&Path::new(&format!("/proc/{id}/cwd")).join(&wanted));
        if found == identity(self.program) {
            return;
        }
        if found.is_some() {
            self.end.hidden_program.get_or_insert(wanted);
        }
        // Linux skips a call whose number is -1, and returns whatever is in %rax.
        let (orig_rax, rax) = (-1_i64 as u64, -libc::ENOENT as u64);
        linux::set_registers(id, &user_regs_struct { orig_rax, rax, ..registers });
    }
}

/// Reads the path that a stopped process has at `address`.
fn read_path(id: pid_t, address: u64) -> Option<PathBuf> {
    let mut bytes = [0; libc::PATH_MAX as usize];
    File::open(format!("/proc/{id}/mem")).ok()?.read_at(&mut bytes, address).ok()?;
    Some(OsStr::from_bytes(CStr::from_bytes_until_nul(&bytes).ok()?.to_bytes()).into())
}
