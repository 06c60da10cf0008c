//! Safe wrappers for the process calls that `std` lacks. All of the judge's `unsafe` is here.

use libc::{c_int, c_long, c_ulong, pid_t, sock_filter, user_regs_struct};
use std::{io, mem, ptr};

/// Makes this process the parent of any descendant whose own parent ends. That is how the judge
/// finds every process that an entry started, even one that left its process group.
pub fn adopt_orphans() {
    // SAFETY: this request takes an integer and touches no memory.
    unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as c_ulong) };
}

/// Does `work` in a child process, which exits with the status that `work` returns, or is killed
/// when this process ends. No other thread may be running. Returns the child's id.
pub fn fork(work: impl FnOnce() -> u8) -> io::Result<pid_t> {
    // SAFETY: the judge starts threads only in `process::run`, after its fork, and joins them
    // before that returns. So no other thread holds a lock, and the child may run any code.
    match unsafe { libc::fork() } {
        -1 => Err(io::Error::last_os_error()),
        0 => {
            // SAFETY: this request takes an integer and touches no memory.
            unsafe { libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as c_ulong) };
            std::process::exit(work().into())
        }
        child => Ok(child),
    }
}

/// Entries may end by crashing, and should leave no core file when they do.
pub fn forbid_core_files() {
    // A limit of 0 stops only core files. Linux takes 1 to mean no crash reporter either.
    let limit = libc::rlimit { rlim_cur: 1, rlim_max: 1 };
    // SAFETY: the call only reads `limit`. It fails only if the limit is 0 already, which will do.
    unsafe { libc::setrlimit(libc::RLIMIT_CORE, &limit) };
}

/// Makes the parent this process's tracer, stops until the parent is ready, and then installs the
/// seccomp `filter`. Where the system forbids any of that, the error's kind is `Unsupported`.
pub fn confine_self(filter: &[sock_filter]) -> io::Result<()> {
    const NONE: c_ulong = 0;
    let program = libc::sock_fprog { len: filter.len() as u16, filter: filter.as_ptr().cast_mut() };
    let mode = c_ulong::from(libc::SECCOMP_MODE_FILTER);
    // SAFETY: only the last call takes memory, and it only reads `program` and `filter`.
    let is_confined = unsafe {
        libc::ptrace(libc::PTRACE_TRACEME, 0, NONE, NONE) == 0
            && libc::raise(libc::SIGSTOP) == 0
            && libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1 as c_ulong, NONE, NONE, NONE) == 0
            && libc::prctl(libc::PR_SET_SECCOMP, mode, &program) == 0
    };
    if is_confined { Ok(()) } else { Err(io::Error::from_raw_os_error(libc::ENOSYS)) }
}

/// Waits until any child or traced process stops or ends, but leaves its status for `collect`.
/// Returns its id, and whether it has ended.
pub fn peek() -> io::Result<(pid_t, bool)> {
    // SAFETY: all zeros is a valid `siginfo_t`. On success `waitid` fills in the `si_pid` field.
    unsafe {
        let mut info: libc::siginfo_t = mem::zeroed();
        match libc::waitid(libc::P_ALL, 0, &mut info, libc::WEXITED | libc::WNOWAIT | libc::__WALL)
        {
            0 => Ok((info.si_pid(), info.si_code != libc::CLD_TRAPPED)),
            _ => Err(io::Error::last_os_error()),
        }
    }
}

/// Takes a process's wait status without waiting. There is none while it runs, and none if it was
/// killed after `peek` saw it stop but has not ended yet.
pub fn collect(id: pid_t) -> Option<c_int> {
    let mut status = 0;
    // SAFETY: `status` outlives the call.
    let found = unsafe { libc::waitpid(id, &mut status, libc::WNOHANG | libc::__WALL) };
    (found == id).then_some(status)
}

/// Discards one wait status if any is ready. Returns false once no child or traced process is left.
pub fn collect_any() -> bool {
    // SAFETY: a null status pointer asks for no status.
    unsafe { libc::waitpid(-1, ptr::null_mut(), libc::WNOHANG | libc::__WALL) != -1 }
}

/// Use this only before the process's end is collected, since its id may be reused after that.
pub fn kill(id: pid_t) {
    // SAFETY: no memory is touched.
    unsafe { libc::kill(id, libc::SIGKILL) };
}

// The functions below act on a traced process that has stopped. The timer may kill that process at
// any moment, so a failure is expected and is not reported.

pub fn set_trace_options(id: pid_t, options: c_int) {
    // SAFETY: this request takes an integer and touches no memory.
    unsafe { libc::ptrace(libc::PTRACE_SETOPTIONS, id, 0 as c_long, c_long::from(options)) };
}

/// Lets the process go on, and delivers `signal` to it unless that is 0.
pub fn resume(id: pid_t, signal: c_int) {
    // SAFETY: this request takes an integer and touches no memory.
    unsafe { libc::ptrace(libc::PTRACE_CONT, id, 0 as c_long, c_long::from(signal)) };
}

pub fn registers(id: pid_t) -> Option<user_regs_struct> {
    // SAFETY: the struct holds only integers, so all zeros is valid. The request writes one struct.
    unsafe {
        let mut registers: user_regs_struct = mem::zeroed();
        let result = libc::ptrace(libc::PTRACE_GETREGS, id, 0 as c_long, &raw mut registers);
        (result == 0).then_some(registers)
    }
}

pub fn set_registers(id: pid_t, registers: &user_regs_struct) {
    // SAFETY: this request only reads `registers`.
    unsafe { libc::ptrace(libc::PTRACE_SETREGS, id, 0 as c_long, ptr::from_ref(registers)) };
}
