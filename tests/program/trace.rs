//! Watches a command's system calls with ptrace, and makes some of them fail or meet a signal.

use std::fs;
use std::os::unix::process::CommandExt;
use std::process::Command;

/// What becomes of a system call.
pub enum Verdict {
    Allow,
    /// It is not made, and fails with this error.
    Fail(i32),
    /// A read or write of at most this many bytes.
    Shorten(u64),
    /// This signal arrives just as the call begins.
    Signal(i32),
}

pub struct Traced {
    /// Minus the signal's number, if one ended it.
    pub status: i32,
    /// The numbers of the calls after `execve`.
    pub calls: Vec<i64>,
    /// The most memory that was ever resident.
    pub peak_kib: u64,
}

pub fn run(mut command: Command, mut judge: impl FnMut(i64) -> Verdict) -> Traced {
    let trace_me = || {
        // SAFETY: this request takes no pointer.
        match unsafe { libc::ptrace(libc::PTRACE_TRACEME, 0, 0usize, 0usize) } {
            0 => Ok(()),
            _ => Err(std::io::Error::last_os_error()),
        }
    };
    // SAFETY: the closure makes one system call, which is safe after fork.
    let pid = unsafe { command.pre_exec(trace_me) }.spawn().unwrap().id() as i32;
    assert!(libc::WIFSTOPPED(wait(pid)), "it stops after execve");

    let mut traced = Traced { status: 0, calls: Vec::new(), peak_kib: 0 };
    loop {
        if let Some(status) = resume(pid) {
            return Traced { status, ..traced };
        }
        let asked = registers(pid, |_| {});
        let call = asked.orig_rax as i64;
        traced.calls.push(call);
        if call == libc::SYS_exit_group {
            traced.peak_kib = peak_kib(pid);
        }
        let verdict = judge(call);
        registers(pid, |registers| match verdict {
            Verdict::Allow | Verdict::Signal(_) => {}
            Verdict::Fail(_) => registers.orig_rax = u64::MAX,
            Verdict::Shorten(most) => registers.rdx = registers.rdx.min(most),
        });
        if let Verdict::Signal(signal) = verdict {
            // SAFETY: it takes no pointer, and the process is this test's own child.
            assert_eq!(unsafe { libc::kill(pid, signal) }, 0);
        }
        if let Some(status) = resume(pid) {
            return Traced { status, ..traced };
        }
        registers(pid, |registers| match verdict {
            Verdict::Allow | Verdict::Signal(_) => {}
            Verdict::Fail(errno) => registers.rax = -i64::from(errno) as u64,
            Verdict::Shorten(_) => registers.rdx = asked.rdx,
        });
    }
}

/// Runs to the next entry to or exit from a call. Gives the exit status if it ends.
fn resume(pid: i32) -> Option<i32> {
    let mut signal = 0;
    loop {
        // SAFETY: this request takes no pointer, only the signal to pass on.
        unsafe { libc::ptrace(libc::PTRACE_SYSCALL, pid, 0usize, signal as usize) };
        match wait(pid) {
            status if libc::WIFEXITED(status) => return Some(libc::WEXITSTATUS(status)),
            status if libc::WIFSIGNALED(status) => return Some(-libc::WTERMSIG(status)),
            status => signal = libc::WSTOPSIG(status),
        }
        match signal {
            libc::SIGTRAP => return None,
            libc::SIGINT | libc::SIGTERM | libc::SIGHUP | libc::SIGALRM => {}
            _ => panic!("it crashed, with signal {signal}"),
        }
    }
}

fn wait(pid: i32) -> i32 {
    let mut status = 0;
    // SAFETY: `status` is there to be written.
    assert_eq!(unsafe { libc::waitpid(pid, &mut status, 0) }, pid);
    status
}

fn registers(pid: i32, change: impl FnOnce(&mut libc::user_regs_struct)) -> libc::user_regs_struct {
    // SAFETY: the struct holds only integers, and is what both requests take.
    unsafe {
        let mut registers = std::mem::zeroed();
        libc::ptrace(libc::PTRACE_GETREGS, pid, 0usize, &raw mut registers);
        change(&mut registers);
        libc::ptrace(libc::PTRACE_SETREGS, pid, 0usize, &raw const registers);
        registers
    }
}

/// `wait4` would also count what the parent held before `execve`.
fn peak_kib(pid: i32) -> u64 {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    peak.trim_end_matches("kB").trim().parse().unwrap()
}
