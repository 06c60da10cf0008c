//! `tenpin-portable` runs where graders often run a binary.

use crate::harness::{Transcript, fresh, make};
use crate::support::{games, oracle};
use std::process::Command;

/// Runs the file by `launch`, a shell command, on every kind of game.
fn scores_rightly(test: &str, launch: &str) {
    let folder = fresh(test);
    Transcript::of(&mut make(&["tiny", &format!("GOLF_DIR={}", folder.display())])).expect(0, &[]);
    let games = games::thorough(&mut games::Random(2), 0);
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!(r#"{launch} "$0" "$@""#)]).arg(folder.join("tenpin-portable"));
    let report = Transcript::of(shell.args(&games)).expect(0, &[]);

    let line = |game: &String| format!("{}\n", oracle::score_hole(game.as_bytes()).unwrap());
    assert!(report.text == games.iter().map(line).collect::<String>());
}

#[test]
fn the_portable_executable_runs_under_qemu() {
    scores_rightly("qemu", "qemu-x86_64");
}

#[test]
fn the_portable_executable_runs_in_16_mib_of_address_space() {
    scores_rightly("ulimit", "ulimit -v 16384 && exec");
}
