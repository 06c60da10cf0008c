//! Watches a command's system calls with ptrace, and makes some of them fail.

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
}

pub struct Traced {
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
    assert_eq!(wait(pid), None, "it stops after execve");

    let mut traced = Traced { status: 0, calls: Vec::new(), peak_kib: 0 };
    loop {
        assert_eq!(resume(pid), None, "it leaves by a system call");
        let asked = registers(pid, |_| {});
        let call = asked.orig_rax as i64;
        traced.calls.push(call);
        if call == libc::SYS_exit_group {
            traced.peak_kib = peak_kib(pid);
        }
        let verdict = judge(call);
        registers(pid, |registers| match verdict {
            Verdict::Allow => {}
            Verdict::Fail(_) => registers.orig_rax = u64::MAX,
            Verdict::Shorten(most) => registers.rdx = registers.rdx.min(most),
        });
        if let Some(status) = resume(pid) {
            return Traced { status, ..traced };
        }
        registers(pid, |registers| {
            registers.rdx = asked.rdx;
            if let Verdict::Fail(errno) = verdict {
                registers.rax = -i64::from(errno) as u64;
            }
        });
    }
}

/// Runs to the next entry to or exit from a call. Gives the exit status if it ends.
fn resume(pid: i32) -> Option<i32> {
    // SAFETY: this request takes no pointer.
    unsafe { libc::ptrace(libc::PTRACE_SYSCALL, pid, 0usize, 0usize) };
    wait(pid)
}

fn wait(pid: i32) -> Option<i32> {
    let mut status = 0;
    // SAFETY: `status` is there to be written.
    assert_eq!(unsafe { libc::waitpid(pid, &mut status, 0) }, pid);
    assert!(libc::WIFEXITED(status) || libc::WSTOPSIG(status) == libc::SIGTRAP, "it crashed");
    libc::WIFEXITED(status).then(|| libc::WEXITSTATUS(status))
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
