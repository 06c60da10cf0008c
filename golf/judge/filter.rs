//! The site's list of system calls, as a seccomp program.

use libc::{BPF_ABS, BPF_JEQ, BPF_JMP, BPF_K, BPF_LD, BPF_RET, BPF_W, sock_filter};
use std::mem::offset_of;
use std::sync::LazyLock;
use syscalls::Sysno;

/// From run-lang.c in code-golf/code-golf, at cf3e00d.
const ALLOWED_CALLS: &str = include_str!("allowed-calls.txt");

/// Lets the site's calls through. At any other call, and at one that starts a program, it stops
/// the process so that the tracer can decide.
pub static PROGRAM: LazyLock<Vec<sock_filter>> = LazyLock::new(|| {
    let step = |code: u32, k: u32| sock_filter { code: code as u16, jt: 0, jf: 0, k };
    let number = offset_of!(libc::seccomp_data, nr) as u32;
    let mut program = vec![step(BPF_LD | BPF_W | BPF_ABS, number)];
    for name in ALLOWED_CALLS.split_whitespace() {
        let call: Sysno = name.parse().expect("the list holds names of system calls");
        if matches!(call, Sysno::execve | Sysno::execveat) {
            continue;
        }
        program.push(sock_filter { jf: 1, ..step(BPF_JMP | BPF_JEQ | BPF_K, call.id() as u32) });
        program.push(step(BPF_RET | BPF_K, libc::SECCOMP_RET_ALLOW));
    }
    program.push(step(BPF_RET | BPF_K, libc::SECCOMP_RET_TRACE));
    program
});

/// Names a system call for a report.
pub fn describe(number: i32) -> String {
    match usize::try_from(number).ok().and_then(Sysno::new) {
        Some(call) => format!("{} ({number})", call.name()),
        None => format!("number {number}, which is no call"),
    }
}
