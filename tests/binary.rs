//! The binary stands alone, and asks little of the system.

mod program;
mod support;

use std::process::{Command, Stdio};

use program::trace::{self, Verdict};
use program::{GAME, feed, lines};
use support::games::{self, Random};
use support::oracle;

#[test]
fn both_programs_are_static_and_never_writable_where_executable() {
    for path in [program::PATH, env!("CARGO_BIN_EXE_tenpin-min")] {
        check_segments(&std::fs::read(path).unwrap());
    }
}

fn check_segments(elf: &[u8]) {
    let field = |at: usize, size| {
        elf[at..][..size].iter().rev().fold(0, |sum, &byte| sum << 8 | usize::from(byte))
    };
    assert_eq!(field(16, 2), usize::from(libc::ET_EXEC));

    let headers = (0..field(56, 2)).map(|index| field(32, 8) + index * field(54, 2));
    let segments: Vec<(u32, u32)> =
        headers.map(|at| (field(at, 4) as u32, field(at + 4, 4) as u32)).collect();
    assert!(segments.iter().any(|&(kind, _)| kind == libc::PT_GNU_STACK));
    for (kind, flags) in segments {
        assert!(![libc::PT_INTERP, libc::PT_DYNAMIC, libc::PT_TLS].contains(&kind));
        assert_ne!(flags & (libc::PF_W | libc::PF_X), libc::PF_W | libc::PF_X);
    }
}

#[test]
fn forty_games_cost_one_write() {
    let mut command = program::command(&[GAME; 40]);
    command.stdout(Stdio::null());
    assert_eq!(
        trace::run(command, |_| Verdict::Allow).calls,
        [libc::SYS_write, libc::SYS_exit_group]
    );
}

#[test]
#[ignore = "needs qemu-x86_64, from Debian's qemu-user; CI runs it"]
fn it_runs_without_avx2() {
    let games = games::thorough(&mut Random(1), 1000);
    let scores = lines(games.iter().map(|game| oracle::score_hole(game.as_bytes()).unwrap()));
    // The second has AVX2, but no way for an operating system to turn it on.
    for cpu in ["Nehalem", "max,-xsave", "qemu64"] {
        let on = |engine| {
            let mut qemu = Command::new("qemu-x86_64");
            qemu.args(["-cpu", cpu, program::PATH, "--engine", engine]);
            feed(qemu, lines(&games).as_bytes())
        };
        for engine in ["auto", "rust", "asm"] {
            assert_eq!(on(engine).success(), scores);
        }
        on("avx2").fails(2, "cannot run that engine");
    }
}
