//! Safe wrappers for the process calls that `std` lacks. All of the judge's `unsafe` is here.

use libc::{c_int, c_long, c_ulong, pid_t, sock_filter};
use std::io;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::{mem, ptr};

/// Makes orphans our children, so that even one that left its process group can be found.
pub fn adopt_orphans() {
    // SAFETY: this request takes an integer and touches no memory.
    unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as c_ulong) };
}

/// Does `work` in a copy of this process, which must have no other thread.
pub fn fork(work: impl FnOnce()) -> io::Result<()> {
    // SAFETY: the judge's only other threads end within `process::run`. So no lock is held, and
    // the copy may do all that this process may.
    match unsafe { libc::fork() } {
        -1 => Err(io::Error::last_os_error()),
        0 => {
            die_with_parent();
            work();
            std::process::exit(0)
        }
        _ => Ok(()),
    }
}

fn die_with_parent() {
    // SAFETY: this request takes an integer and touches no memory.
    unsafe { libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as c_ulong) };
}

/// The child will leave no core file, and will not outlive the judge.
pub fn tidy_after(command: &mut Command) {
    // Entries may end by crashing. A limit of 0 stops core files; 1 stops crash reporters too.
    let no_core = libc::rlimit { rlim_cur: 1, rlim_max: 1 };
    // SAFETY: between fork and exec this only makes system calls, on a value that it owns.
    unsafe {
        command.pre_exec(move || {
            // A refusal means that the limit is already 0.
            libc::setrlimit(libc::RLIMIT_CORE, &no_core);
            die_with_parent();
            Ok(())
        })
    };
}

/// The child will run under `filter`, traced by this thread, and will stop before it begins.
/// Where the system forbids that, spawning fails as `Unsupported`.
pub fn confine(command: &mut Command, filter: &'static [sock_filter]) {
    const NONE: c_ulong = 0;
    let confine_self = move || {
        let program = libc::sock_fprog { len: filter.len() as u16, filter: filter.as_ptr() as _ };
        let mode = c_ulong::from(libc::SECCOMP_MODE_FILTER);
        // SAFETY: only the last call takes memory, and it only reads `program` and `filter`.
        let is_confined = unsafe {
            libc::ptrace(libc::PTRACE_TRACEME, 0, NONE, NONE) == 0
                && libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1 as c_ulong, NONE, NONE, NONE) == 0
                && libc::prctl(libc::PR_SET_SECCOMP, mode, &program) == 0
        };
        if is_confined { Ok(()) } else { Err(io::Error::from_raw_os_error(libc::ENOSYS)) }
    };
    // SAFETY: `confine_self` only makes system calls, which is allowed between fork and exec.
    unsafe { command.pre_exec(confine_self) };
}

/// Waits for any child or tracee to stop or end, and leaves that to be collected.
/// Returns its id, and whether it has ended.
pub fn peek() -> io::Result<(pid_t, bool)> {
    // SAFETY: all zeros is a valid `siginfo_t`, which `waitid` fills in as for SIGCHLD.
    unsafe {
        let mut info: libc::siginfo_t = mem::zeroed();
        match libc::waitid(libc::P_ALL, 0, &mut info, libc::WEXITED | libc::WNOWAIT | libc::__WALL)
        {
            0 => Ok((info.si_pid(), info.si_code != libc::CLD_TRAPPED)),
            _ => Err(io::Error::last_os_error()),
        }
    }
}

/// Collects the wait status that `peek` saw. A stop is lost if the tracee was killed since.
pub fn collect(id: pid_t) -> Option<c_int> {
    let mut status = 0;
    // SAFETY: `status` outlives the call.
    let found = unsafe { libc::waitpid(id, &mut status, libc::WNOHANG | libc::__WALL) };
    (found == id).then_some(status)
}

/// Collects one status if any is ready. False once no child or tracee is left.
pub fn collect_any() -> bool {
    // SAFETY: a null status pointer asks for no status.
    unsafe { libc::waitpid(-1, ptr::null_mut(), libc::WNOHANG | libc::__WALL) != -1 }
}

/// Only for a child or tracee whose end has not been collected: its id cannot have been reused.
pub fn kill(id: pid_t) {
    // SAFETY: no memory is touched.
    unsafe { libc::kill(id, libc::SIGKILL) };
}

// A stopped tracee may be killed at any moment, so these three ignore failure.

pub fn set_trace_options(id: pid_t, options: c_int) {
    // SAFETY: this request takes an integer and touches no memory.
    unsafe { libc::ptrace(libc::PTRACE_SETOPTIONS, id, 0 as c_long, c_long::from(options)) };
}

/// Lets a stopped tracee go on, with `signal` unless that is 0.
pub fn resume(id: pid_t, signal: c_int) {
    // SAFETY: this request takes an integer and touches no memory.
    unsafe { libc::ptrace(libc::PTRACE_CONT, id, 0 as c_long, c_long::from(signal)) };
}

/// The number of the system call at which a tracee has stopped.
pub fn call_number(id: pid_t) -> i32 {
    let offset = mem::offset_of!(libc::user_regs_struct, orig_rax);
    // SAFETY: this request returns the word, and touches none of our memory.
    unsafe { libc::ptrace(libc::PTRACE_PEEKUSER, id, offset, 0 as c_long) as i32 }
}
