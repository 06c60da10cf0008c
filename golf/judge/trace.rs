//! Follows an entry's processes with ptrace, and treats their calls and signals as the site does.

use crate::linux;
use crate::process::Rules;
use libc::{c_int, pid_t};
use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

const OPTIONS: c_int = libc::PTRACE_O_TRACESECCOMP
    | libc::PTRACE_O_TRACEFORK
    | libc::PTRACE_O_TRACEVFORK
    | libc::PTRACE_O_TRACECLONE
    | libc::PTRACE_O_TRACEEXEC
    | libc::PTRACE_O_EXITKILL;

#[derive(Default)]
pub struct Ending {
    /// `None` if time ran out.
    pub status: Option<ExitStatus>,
    /// The first system call for which a process was killed.
    pub forbidden_call: Option<i32>,
    /// Whether the site's debugger would have printed the registers.
    pub has_trapped: bool,
}

/// Returns when `entry` has ended. `stop_timer` says whether time ran out. It is called before the
/// end is collected, so that the timer cannot kill another process that reuses the id.
pub fn follow(entry: pid_t, rules: Rules, stop_timer: impl FnOnce() -> bool) -> io::Result<Ending> {
    let mut ending = Ending::default();
    let mut has_begun = false;
    let collected = loop {
        let (id, has_ended) = linux::peek()?;
        if id == entry && has_ended {
            break None;
        }
        match linux::collect(id) {
            Some(status) if libc::WIFSTOPPED(status) && has_begun => {
                ending.handle_stop(id, status, id == entry && rules == Rules::SiteDebugger);
            }
            Some(status) if libc::WIFSTOPPED(status) => {
                has_begun = true;
                linux::set_trace_options(id, OPTIONS);
                linux::resume(id, 0);
            }
            // It was killed between the two calls.
            Some(status) if id == entry => break Some(status),
            _ => {}
        }
    };
    let is_late = stop_timer();
    let status = collected.or_else(|| linux::collect(entry)).map(ExitStatus::from_raw);
    Ok(Ending { status: ending.status.or(status).filter(|_| !is_late), ..ending })
}

impl Ending {
    fn handle_stop(&mut self, id: pid_t, status: c_int, is_debugged: bool) {
        const NO_EVENT: c_int = 0;
        match (status >> 16, libc::WSTOPSIG(status)) {
            (libc::PTRACE_EVENT_SECCOMP, _) => {
                self.forbidden_call.get_or_insert(linux::call_number(id));
                linux::kill(id);
            }
            // The site's debugger takes an `execve` for a trap, and leaves at any other signal.
            (NO_EVENT | libc::PTRACE_EVENT_EXEC, signal) if is_debugged => {
                self.has_trapped = signal == libc::SIGTRAP;
                self.status = Some(ExitStatus::from_raw(signal));
                linux::kill(id);
            }
            // Tracing starts each new process with SIGSTOP.
            (NO_EVENT, signal) if signal != libc::SIGSTOP => linux::resume(id, signal),
            _ => linux::resume(id, 0),
        }
    }
}
