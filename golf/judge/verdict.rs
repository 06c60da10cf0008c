//! Runs a built entry on some games, and words what it got wrong.

use crate::Stop;
use crate::build::Program;
use crate::cases::Case;
use crate::process::{self, OUTPUT_LIMIT, TIME_LIMIT};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};

const SHOWN_BYTES: usize = 60;

/// The trimmed lines of one run, and how it ended. Only the lines count.
struct Answer {
    lines: Vec<Vec<u8>>,
    status: ExitStatus,
}

impl Answer {
    fn first_wrong(&self, cases: &[Case]) -> Option<usize> {
        (0..cases.len()).find(|&at| {
            let expected = cases[at].score.to_string().into_bytes();
            self.lines.get(at) != Some(&expected)
        })
    }
}

pub fn check(program: &Program, cases: &[Case], scratch: &Path) -> Result<(), Stop> {
    let answer = ask(program, cases, scratch)?;
    let Some(at) = answer.first_wrong(cases) else {
        let mut extra = answer.lines[cases.len()..].iter();
        return match extra.find(|line| !line.is_empty()) {
            None => Ok(()),
            Some(line) => {
                Err(Stop::Failed(format!("output goes on after the last score: {}", quoted(line))))
            }
        };
    };

    let Case { game, score } = &cases[at];
    let got = match answer.lines.get(at) {
        Some(line) => quoted(line),
        None => format!("nothing; the entry ended with {}", answer.status),
    };
    let mut report = format!(
        "wrong answer for argument {} of {}\n  game      {game:?}\n  expected  {score}\n  got       {got}",
        at + 1,
        cases.len()
    );
    let alone = &cases[at..=at];
    if at > 0 && ask(program, alone, scratch).is_ok_and(|it| it.first_wrong(alone).is_none()) {
        report += &format!(
            "\nIt is right on this game alone, so it depends on the games before. The last was\n            {:?}",
            cases[at - 1].game
        );
    }
    Err(Stop::Failed(report))
}

fn ask(program: &Program, cases: &[Case], scratch: &Path) -> Result<Answer, Stop> {
    let mut command = Command::new(&program.path);
    if let Some(name) = program.name {
        command.arg0(name);
    }
    command.args(cases.iter().map(|case| &case.game));
    command.env_clear().env("HOME", "/tmp").current_dir(scratch);
    command.stdin(Stdio::null()).stderr(Stdio::null());
    let outcome = process::run(&mut command, TIME_LIMIT.saturating_sub(program.build_time))
        .map_err(|error| Stop::Failed(format!("the entry does not start: {error}")))?;

    if outcome.output.len() > OUTPUT_LIMIT {
        return Err(Stop::Failed(format!(
            "too much output: more than {} KiB in one run, beginning {}",
            OUTPUT_LIMIT / 1024,
            quoted(&outcome.output)
        )));
    }
    let Some(status) = outcome.status else {
        return Err(Stop::Failed(format!(
            "out of time: a run did not end within {TIME_LIMIT:?}, building included"
        )));
    };
    let lines = trimmed_lines(&outcome.output);
    Ok(Answer { lines, status })
}

/// The site cuts white space from the end of each line, and empty lines from the end.
fn trimmed_lines(output: &[u8]) -> Vec<Vec<u8>> {
    let lines = output.trim_ascii_end().split_inclusive(|&byte| byte == b'\n');
    lines.map(|line| line.trim_ascii_end().to_vec()).collect()
}

fn quoted(bytes: &[u8]) -> String {
    let (shown, rest) = bytes.split_at(bytes.len().min(SHOWN_BYTES));
    let more = if rest.is_empty() { "" } else { "..." };
    format!("\"{}\"{more}", shown.escape_ascii())
}
