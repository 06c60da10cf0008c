//! Puts a failed run into words, and looks for a simpler game that fails too.

use crate::cases::{Case, GAMES_PER_RUN};
use crate::process::{OUTPUT_LIMIT, TIME_LIMIT};
use crate::response::Response;
use crate::submission::Submission;
use crate::support::oracle;
use crate::text::{excerpt, quoted};
use crate::verdict::{FailedRun, Violation};
use crate::{filter, shrink};

/// The failure in one line.
pub fn headline(failure: &FailedRun) -> String {
    let FailedRun { cases, response, violation } = failure;
    if let Some(missing) = response.missing_on_the_site() {
        return format!("the site lacks the {missing}");
    }
    match *violation {
        Violation::TooMuchOutput => format!(
            "too much output: more than {} KiB in one run, beginning {}",
            OUTPUT_LIMIT / 1024,
            quoted(&response.run.output)
        ),
        Violation::OutOfTime => {
            format!("out of time: a run did not end within {TIME_LIMIT:?}, building included")
        }
        Violation::Trap => {
            "SIGTRAP: the site's debugger would print the registers among the scores".into()
        }
        Violation::WrongAnswer { at } => {
            format!("wrong answer for argument {} of {}", at + 1, cases.len())
        }
        Violation::ExtraLine { at } => {
            format!("output goes on after the last score: {}", got(response, at))
        }
    }
}

/// The headline, and all that helps to find the fault. This runs the entry many more times.
pub fn in_full(entry: &Submission, failure: FailedRun) -> String {
    let mut paragraphs = vec![headline(&failure)];
    let FailedRun { cases, response, violation } = failure;
    match violation {
        Violation::WrongAnswer { at } => {
            paragraphs.push(compare(&cases[at], &got(&response, at)));
            paragraphs.extend(match response.missing_on_the_site() {
                Some(_) => clues(entry, &response, "Standard error"),
                None => simplify(entry, &cases, response, at),
            });
        }
        Violation::Trap => {
            // The game after the last score is most likely the one that the entry was working on.
            let next = cases.get(response.lines.len());
            paragraphs.extend(next.map(|case| format!("  next game {:?}", case.game)));
            paragraphs.extend(clues(entry, &response, "Standard error"));
        }
        _ => paragraphs.extend(clues(entry, &response, "Standard error")),
    }
    paragraphs.join("\n")
}

/// Shows the simplest game found that fails as `cases[at]` did, with the clues from that game.
fn simplify(entry: &Submission, cases: &[Case], response: Response, at: usize) -> Vec<String> {
    // An entry may rely on getting a full run, so "alone" means among copies of the same game.
    let fails_alone = |case: &Case| fails_at(entry, &vec![case.clone(); GAMES_PER_RUN], 0);
    // A crash loses the lines that were still in a buffer. So when the answer is missing, the
    // fault may lie with any later game.
    let suspects = if at < response.lines.len() { &cases[at..=at] } else { &cases[at..] };
    if let Some(culprit) = suspects.iter().find_map(|it| Some((it.clone(), fails_alone(it)?))) {
        let (case, response) = shrink::simplest(culprit, fails_alone);
        let heading = "The simplest game found that fails:".into();
        let shown = show_simplest(entry, &vec![case; GAMES_PER_RUN], response, 0);
        return [vec![heading], shown].concat();
    }

    let with_in_place = |case: &Case| {
        let mut run = cases.to_vec();
        run[at] = case.clone();
        run
    };
    let fails_in_place = |case: &Case| fails_at(entry, &with_in_place(case), at);
    let (case, response) = shrink::simplest((cases[at].clone(), response), fails_in_place);
    let mut lines = vec!["It is right on this game alone, so it depends on the others.".into()];
    lines.extend(cases[..at].last().map(|before| format!("  before it {:?}", before.game)));
    lines.push("The simplest game found that fails in its place:".into());
    [lines, show_simplest(entry, &with_in_place(&case), response, at)].concat()
}

/// The entry's response to `cases`, if its first wrong answer is the one at `at`.
fn fails_at(entry: &Submission, cases: &[Case], at: usize) -> Option<Response> {
    let response = Response::ask(entry, cases).ok()?;
    let has_ended_in_time = response.run.end.status.is_some();
    (has_ended_in_time && response.first_wrong(cases) == Some(at)).then_some(response)
}

/// Shows the game at `at`, which the entry got wrong in `response`.
fn show_simplest(entry: &Submission, cases: &[Case], response: Response, at: usize) -> Vec<String> {
    let case = &cases[at];
    let symbols: Vec<char> = case.game.chars().collect();
    let frames = symbols.chunks(3).map(|frame| format!("{:>4}", String::from_iter(frame).trim()));
    let totals = oracle::totals(&case.balls).into_iter().map(|total| format!("{total:>4}"));
    let (frames, totals): (String, String) = frames.zip(totals).unzip();
    let card = format!("  frames  {frames}\n  totals  {totals}");
    let answer = got(&response, at);

    // Debugging prints are easiest to follow from a run of as few games as give the same answer.
    let from_short_run = |first: usize, title: &str| {
        let short = fails_at(entry, &cases[first..=at], at - first)?;
        (got(&short, at - first) == answer).then(|| clues(entry, &short, title))
    };
    let clues = from_short_run(at, "That game's standard error")
        .or_else(|| from_short_run(at.checked_sub(1)?, "Those two games' standard error"))
        .unwrap_or_else(|| clues(entry, &response, "That whole run's standard error"));
    [vec![compare(case, &answer), card], clues].concat()
}

/// What a run shows besides its scores: a forbidden call, a crash, and standard error.
fn clues(entry: &Submission, response: &Response, errors_title: &str) -> Vec<String> {
    let run = &response.run;
    let call = run.end.forbidden_call.map(|number| {
        format!("Killed at a system call that the site forbids: {}.", filter::describe(number))
    });
    let crash = entry.listing.as_ref().zip(run.end.crash.as_ref());
    let crash = crash.map(|(listing, crash)| listing.describe(crash));
    let errors = excerpt(&run.errors);
    let errors = (!errors.is_empty()).then(|| format!("{errors_title}:\n{errors}"));
    [call, crash, errors].into_iter().flatten().collect()
}

fn compare(case: &Case, got: &str) -> String {
    format!("  game      {:?}\n  expected  {}\n  got       {got}", case.game, case.score)
}

/// The line that the entry printed at `at`, or why there is none.
fn got(response: &Response, at: usize) -> String {
    let end = &response.run.end;
    match (response.lines.get(at), end.status) {
        (Some(line), _) => quoted(line),
        (None, Some(status)) if end.forbidden_call.is_none() => {
            format!("nothing; the entry ended with {status}")
        }
        (None, _) => "nothing".into(),
    }
}
