//! `tenpin-min` scores the hole's notation, declines all else, and loses nothing in silence.

mod program;
mod support;

use std::ffi::OsStr;
use std::fs::{self, File};
use std::os::unix::ffi::OsStrExt;
use std::process::Command;

use program::trace::{self, Verdict};
use program::{GAME, Ran, file, lines, shell};
use support::games::{self, Random};
use support::oracle;

fn command<S: AsRef<OsStr>>(games: &[S]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tenpin-min"));
    command.args(games).env_clear();
    command
}

fn run<S: AsRef<OsStr>>(games: &[S]) -> Ran {
    command(games).output().unwrap().into()
}

/// Runs with `judge` deciding each write.
fn run_with_writes(name: &str, games: &[&str], mut judge: impl FnMut() -> Verdict) -> Ran {
    let [out, errors] = ["out", "err"].map(|stream| file(&format!("{name}.{stream}"), ""));
    let mut command = command(games);
    command.stdout(File::create(&out).unwrap()).stderr(File::create(&errors).unwrap());
    let traced =
        trace::run(command, |call| if call == libc::SYS_write { judge() } else { Verdict::Allow });
    let [out, errors] = [out, errors].map(|path| fs::read_to_string(path).unwrap());
    Ran { status: Some(traced.status), out, errors }
}

#[test]
fn it_scores_each_argument() {
    let games = games::thorough(&mut Random(1), 1000);
    let scores = games.iter().map(|game| oracle::score_hole(game.as_bytes()).unwrap());
    assert_eq!(run(&games).success(), lines(scores));
    assert_eq!(run::<&str>(&[]).success(), "");
}

#[test]
fn a_declined_game_gets_one_line_and_costs_no_other() {
    let mut texts = games::one_byte_edits(" X 7/ 9-  X -8 ⑧/ F6  X  X X81".as_bytes());
    texts.retain(|text| !text.contains(&0));
    texts.extend(["", "--help", "XXXXXXXXXXXX", &"X".repeat(10_000), GAME].map(Vec::from));
    let ran = run(&Vec::from_iter(texts.iter().map(|text| OsStr::from_bytes(text))));

    let scores = texts.iter().map(|text| oracle::score_hole(text));
    assert_eq!((ran.status, ran.out), (Some(1), lines(scores.clone().flatten())));
    let declined = (1..).zip(scores).filter(|(_, score)| score.is_none()).map(|(index, _)| index);
    let named = ran.errors.lines().map(|line| line.split(' ').find_map(|word| word.parse().ok()));
    assert!(named.eq(declined.map(Some::<usize>)), "each line names its argument");
}

#[test]
fn a_failed_write_is_exit_status_2() {
    for redirection in [">/dev/full", ">&-"] {
        assert_eq!(shell(&format!("tenpin-min 56 '{GAME}' {redirection}")).status, Some(2));
    }
    let mut verdicts = [Verdict::Allow, Verdict::Fail(libc::EIO)].into_iter();
    let ran =
        run_with_writes("min-failed", &[GAME; 3], || verdicts.next().unwrap_or(Verdict::Allow));
    assert_eq!((ran.status, &*ran.out), (Some(2), "167\n"));
    assert_eq!(run_with_writes("min-stuck", &[GAME], || Verdict::Shorten(0)).status, Some(2));
}

#[test]
fn a_closed_standard_error_costs_no_score() {
    let ran = shell(&format!("tenpin-min 56 '{GAME}' 2>&-"));
    assert_eq!((ran.status, &*ran.out), (Some(1), "167\n"));
}

#[test]
fn short_and_interrupted_writes_lose_nothing() {
    let games = [GAME, "56", GAME];
    let mut turn = 0;
    let ran = run_with_writes("min-short", &games, || {
        turn += 1;
        match turn % 3 {
            0 => Verdict::Shorten(1),
            1 => Verdict::Fail(libc::EINTR),
            _ => Verdict::Fail(libc::EAGAIN),
        }
    });
    assert_eq!((&*ran.out, &ran), ("167\n167\n", &run(&games)));
}

#[test]
fn it_asks_linux_only_to_write_and_to_exit() {
    let mut command = command(&[GAME; 40]);
    command.stdout(std::process::Stdio::null());
    let mut calls = trace::run(command, |_| Verdict::Allow).calls;
    calls.dedup();
    assert_eq!(calls, [libc::SYS_write, libc::SYS_exit_group]);
}
