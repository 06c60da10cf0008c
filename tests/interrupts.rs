//! A signal makes `tenpin play` print the games so far, and then ends it.

mod program;

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, Stdio};

use libc::{SIG_DFL, SIG_IGN, SIGHUP, SIGINT, SIGTERM};
use program::terminal::Session;
use program::trace::{self, Verdict};
use program::{command, file, run_on};

const PLAY: [&str; 4] = ["play", "Ana", "Bo", "--json"];

fn games_after(input: &str) -> String {
    run_on(&PLAY, input).success()
}

/// It starts with this `action` for each signal, whatever the test itself inherited.
fn play(action: libc::sighandler_t) -> Command {
    let set_actions = move || {
        for signal in [SIGINT, SIGTERM, SIGHUP] {
            // SAFETY: neither action runs any code.
            unsafe { libc::signal(signal, action) };
        }
        Ok(())
    };
    let mut command = command(&PLAY);
    // SAFETY: the closure makes only system calls, which are safe after fork.
    unsafe { command.pre_exec(set_actions) };
    command
}

/// It has read `input` by the time this returns, since it has answered a `?` in it.
fn start(mut command: Command, input: &str) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.as_ref().unwrap().write_all(input.as_bytes()).unwrap();
    BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    child
}

fn send(child: &Child, signal: i32) {
    // SAFETY: it takes no pointer, and the process is this test's own child.
    assert_eq!(unsafe { libc::kill(child.id() as i32, signal) }, 0);
}

#[test]
fn each_signal_prints_the_whole_lines_so_far_and_ends_the_program() {
    for signal in [SIGINT, SIGTERM, SIGHUP] {
        // The last line may be the start of `10`, so it must not count as a ball.
        let mut child = start(play(SIG_DFL), "X\n7 2\n?\n1");
        let _open_input = child.stdin.take();
        send(&child, signal);
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.signal(), Some(signal));
        assert_eq!(String::from_utf8(output.stdout).unwrap(), games_after("X\n7 2\n"));
        assert_eq!(output.stderr, b"");
    }
}

#[test]
fn a_signal_that_the_parent_ignores_stays_ignored() {
    let child = start(play(SIG_IGN), "X\n?\n");
    [SIGINT, SIGTERM, SIGHUP].into_iter().for_each(|signal| send(&child, signal));
    child.stdin.as_ref().unwrap().write_all(b"7\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stdout), (Some(0), games_after("X\n7\n").into()));
}

#[test]
fn signals_at_any_calls_are_never_missed_and_never_cut_the_games_short() {
    let states = ["", "X\n", "X\n7\n"].map(games_after);
    let mut seen = Vec::new();
    for first_call in 0.. {
        let (save, output) = (file("signalled.jsonl", ""), file("signalled.out", ""));
        let (its_input, mut open_input) = std::io::pipe().unwrap();
        open_input.write_all(b"X\n7\n").unwrap();
        let mut command = play(SIG_DFL);
        command.args(["--save", &save]).stdin(its_input).stdout(File::create(&output).unwrap());
        // The signal comes at one call of the game, and again at each write after it.
        let (mut calls, mut was_last) = (Vec::new(), false);
        let traced = trace::run(command, |call| {
            calls.extend((!calls.is_empty() || call == libc::SYS_unlinkat).then_some(call));
            let is_first = calls.len() == first_call + 1;
            was_last |= is_first && calls.iter().filter(|&&it| it == libc::SYS_read).count() == 2;
            let is_again = calls.len() > first_call && call == libc::SYS_write;
            if is_first || is_again { Verdict::Signal(SIGHUP) } else { Verdict::Allow }
        });
        let printed = fs::read_to_string(output).unwrap();
        assert_eq!(traced.status, -SIGHUP);
        seen.push(states.iter().position(|state| *state == printed).expect(&printed));
        assert!(printed == states[0] || printed == fs::read_to_string(save).unwrap());
        if was_last {
            break;
        }
    }
    seen.dedup();
    assert_eq!(seen, [0, 1, 2]);
}

#[test]
fn output_that_nobody_reads_does_not_keep_it_alive() {
    let mut command = play(SIG_DFL);
    command.args((0..900).map(|number| format!("{number:a>200}")));
    let mut child = start(command, "?\n");
    let _open_input = child.stdin.take();
    send(&child, SIGTERM);
    assert_eq!(child.wait().unwrap().signal(), Some(SIGTERM));
    assert!(child.stdout.unwrap().read(&mut [0]).unwrap() > 0);
}

#[test]
fn ctrl_c_and_a_closed_terminal_keep_the_game() {
    for signal in [SIGINT, SIGHUP] {
        let output = file("interrupted-night.jsonl", "");
        let mut session = Session::start_in_control(play(SIG_DFL), File::create(&output).unwrap());
        session.type_in("X 7\n");
        session.wait_for("3 standing> ");
        if signal == SIGINT {
            session.type_in("2\x03");
            assert_eq!(session.finish().signal(), Some(SIGINT));
        } else {
            // Linux ends the input before it sends the signal, so either may end the program.
            session.hang_up();
        }
        assert_eq!(fs::read_to_string(output).unwrap(), games_after("X 7\n"));
    }
}
