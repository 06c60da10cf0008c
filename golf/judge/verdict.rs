//! Judges one run of an entry, and words what it got wrong.

use crate::answer::Answer;
use crate::cases::{Case, GAMES_PER_RUN};
use crate::entry::Entry;
use crate::process::{OUTPUT_LIMIT, TIME_LIMIT};
use crate::support::oracle;
use crate::text::{excerpt, quoted};
use crate::{Stop, filter, shrink};

enum Fault {
    TooMuchOutput,
    OutOfTime,
    Trap,
    WrongAnswer { at: usize },
    ExtraLine { at: usize },
}

impl Fault {
    fn find(cases: &[Case], answer: &Answer) -> Option<Self> {
        let Answer { lines, outcome } = answer;
        if outcome.output.len() > OUTPUT_LIMIT {
            Some(Self::TooMuchOutput)
        } else if outcome.ending.status.is_none() {
            Some(Self::OutOfTime)
        } else if outcome.ending.has_trapped {
            Some(Self::Trap)
        } else if let Some(at) = answer.first_wrong(cases) {
            Some(Self::WrongAnswer { at })
        } else {
            let at = (cases.len()..lines.len()).find(|&at| !lines[at].is_empty())?;
            Some(Self::ExtraLine { at })
        }
    }
}

pub fn is_right(entry: &Entry, cases: &[Case]) -> bool {
    Answer::ask(entry, cases).is_ok_and(|answer| Fault::find(cases, &answer).is_none())
}

pub fn check(entry: &Entry, cases: &[Case]) -> Result<(), Stop> {
    let answer = Answer::ask(entry, cases)?;
    let mut report = match Fault::find(cases, &answer) {
        None => return Ok(()),
        Some(Fault::TooMuchOutput) => format!(
            "too much output: more than {} KiB in one run, beginning {}",
            OUTPUT_LIMIT / 1024,
            quoted(&answer.outcome.output)
        ),
        Some(Fault::OutOfTime) => {
            format!("out of time: a run did not end within {TIME_LIMIT:?}, building included")
        }
        Some(Fault::Trap) => {
            "SIGTRAP: the site's debugger would print the registers among the scores".into()
        }
        Some(Fault::WrongAnswer { at }) => format!(
            "wrong answer for argument {} of {}\n{}\n{}",
            at + 1,
            cases.len(),
            compare(&cases[at], &got(&answer, at)),
            diagnose(entry, cases, &answer, at)
        ),
        Some(Fault::ExtraLine { at }) => {
            format!("output goes on after the last score: {}", got(&answer, at))
        }
    };
    if let Some(number) = answer.outcome.ending.forbidden_call {
        let call = filter::describe(number);
        report += &format!("\nKilled at a system call that the site forbids: {call}.");
    }
    let errors = excerpt(&answer.outcome.errors);
    if !errors.is_empty() {
        report += &format!("\nStandard error:\n{errors}");
    }
    Err(Stop::Failed(report))
}

/// Looks for a simpler way to show the wrong answer at `at`.
fn diagnose(entry: &Entry, cases: &[Case], answer: &Answer, at: usize) -> String {
    // An entry may count on a full run, so a game is alone among copies of itself.
    let fails_alone = |case: &Case| fails_at(entry, &vec![case.clone(); GAMES_PER_RUN], 0);
    // A crash may lose buffered lines, so a missing answer can be any later game's fault.
    let suspects = if at < answer.lines.len() { &cases[at..=at] } else { &cases[at..] };
    let culprit = suspects.iter().find_map(|case| Some((case.clone(), fails_alone(case)?)));
    if let Some(culprit) = culprit {
        return show_simplest("The simplest game found that fails:", culprit, fails_alone);
    }

    let fails_in_place = |case: &Case| {
        let mut run = cases.to_vec();
        run[at] = case.clone();
        fails_at(entry, &run, at)
    };
    let mut heading = "It is right on this game alone, so it depends on the others.\n".to_string();
    if let Some(before) = cases[..at].last() {
        heading += &format!("  before it {:?}\n", before.game);
    }
    heading += "The simplest game found that fails in its place:";
    show_simplest(&heading, (cases[at].clone(), got(answer, at)), fails_in_place)
}

/// What the entry gives for the game at `at`, if that is its first wrong answer.
fn fails_at(entry: &Entry, cases: &[Case], at: usize) -> Option<String> {
    let answer = Answer::ask(entry, cases).ok()?;
    answer.outcome.ending.status?;
    (answer.first_wrong(cases) == Some(at)).then(|| got(&answer, at))
}

fn show_simplest(
    heading: &str,
    failure: (Case, String),
    fails: impl Fn(&Case) -> Option<String>,
) -> String {
    let (case, got) = shrink::simplest(failure, fails);
    let symbols: Vec<char> = case.game.chars().collect();
    let frames = symbols.chunks(3).map(|frame| format!("{:>4}", String::from_iter(frame).trim()));
    let totals = oracle::totals(&case.balls).into_iter().map(|total| format!("{total:>4}"));
    let (frames, totals): (String, String) = frames.zip(totals).unzip();
    format!("{heading}\n{}\n  frames  {frames}\n  totals  {totals}", compare(&case, &got))
}

fn compare(case: &Case, got: &str) -> String {
    format!("  game      {:?}\n  expected  {}\n  got       {got}", case.game, case.score)
}

fn got(answer: &Answer, at: usize) -> String {
    let ending = &answer.outcome.ending;
    match (answer.lines.get(at), ending.status) {
        (Some(line), _) => quoted(line),
        (None, Some(status)) if ending.forbidden_call.is_none() => {
            format!("nothing; the entry ended with {status}")
        }
        (None, _) => "nothing".into(),
    }
}
