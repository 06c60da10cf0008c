//! The one error for a table whose games cannot be found, with the options that would find them.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::header::{Header, MOST_NAMED};
use super::sample::{Sample, without_summaries};
use super::summary::SummaryLabel;
use super::{label_columns, score_search};
use crate::diagnostic::Diagnostic;
use crate::input::cells::TableRow;
use crate::input::options::{Criteria, Wanted};
use crate::input::title::Role;

pub fn frame_per_row() -> Diagnostic {
    Diagnostic::refusal("frame_per_row", "the file has one frame a row")
        .help("put each game on one row, or give `tenpin play` the balls")
}

/// Whether a column numbers the frames, so that no row is a game.
pub fn numbers_frames(header: &Header) -> bool {
    header.width() > 1 && header.titles.iter().any(|title| title.role == Role::FrameNumber)
}

pub fn has_scores(header: &Header, rows: &[TableRow]) -> bool {
    let rows_of_games = without_summaries(rows);
    let sample = Sample::new(header, &rows_of_games);
    sample.columns.clone().any(|column| sample.look_like_scores(&[column]))
}

/// For a table whose titles are not known.
pub fn which_columns(header: &Header, rows: &[TableRow], criteria: Criteria) -> Diagnostic {
    let rows_of_games = without_summaries(rows);
    let sample = Sample::new(header, &rows_of_games);
    let scores: Vec<usize> =
        sample.columns.clone().filter(|&it| sample.look_like_scores(&[it])).collect();
    let listed = header.quoted_list(scores.iter().copied());
    if criteria.wants.games != Wanted::Season {
        return Diagnostic::refusal("no_ball_columns", "the table has no known ball columns").help(
            "name them, as in `--header name,date,balls`; `tenpin stats` sums up a table of scores",
        );
    }
    let Some(listed) = listed else {
        return Diagnostic::refusal(
            "no_ball_columns",
            "no column of the table holds balls or scores",
        )
        .help("if one does, name it, as in `--column score=TITLE` or `--header name,date,balls`");
    };
    let mut options: Vec<String> = Vec::new();
    if label_columns::name(&sample, criteria.options, &[]).is_empty() {
        let text = sample.columns.clone().find(|&column| sample.holds_text(column));
        options.extend(text.map(|column| header.option_for("name", column)));
    }
    let games = likely_games(&sample, &scores).into_iter();
    let mut games: Vec<String> = games.map(|column| header.option_for("score", column)).collect();
    games.dedup();
    if games.is_empty() {
        games.push("--column score=TITLE".into());
    }
    options.extend(games);
    let message = format!("no column is known to hold a game; these look like scores: {listed}");
    Diagnostic::refusal("no_ball_columns", message)
        .help(format!("name those that hold one game each, as in `{}`", options.join(" ")))
}

/// Those of the columns of `scores` that a hint offers. Once it is pasted, it must count no sum
/// as a game, and no total, average or handicap that stands beside the games.
fn likely_games(sample: &Sample, scores: &[usize]) -> Vec<usize> {
    let is_single = |&column: &usize| {
        sample.header.role(column) != Role::Handicap
            && !score_search::is_sum_of_parts(sample, column)
    };
    let is_summary = |&column: &usize| {
        SummaryLabel::of(&sample.header.names[column]) == Some(SummaryLabel::Sure)
    };
    let singles = scores.iter().copied().take(MOST_NAMED).filter(is_single);
    let (summaries, others): (Vec<usize>, Vec<usize>) = singles.partition(is_summary);
    let counts_games = !sample.with_role(Role::GameCount).is_empty();
    if others.is_empty() && !counts_games { summaries } else { others }
}

/// For rows with no header, if some of their columns look like scores.
pub fn which_header(rows: &[TableRow], criteria: Criteria) -> Option<Diagnostic> {
    let width = rows.iter().map(TableRow::width).max().filter(|&width| width <= 20)?;
    // Frames such as `81` look like scores too.
    let is_mark = |cell: &[u8]| cell.eq_ignore_ascii_case(b"x") || cell.ends_with(b"/");
    if rows.iter().flat_map(TableRow::texts).any(is_mark) {
        return None;
    }
    let header = &Header::new(core::iter::repeat_n(&b""[..], width));
    let rows_of_games = without_summaries(rows);
    let sample = Sample::new(header, &rows_of_games);
    let name = sample.columns.clone().find(|&column| sample.holds_text(column));
    let titles = sample.columns.clone().map(|column| match column {
        _ if Some(column) == name => "name",
        _ if sample.holds_dates(column) => "date",
        _ if sample.look_like_scores(&[column])
            && !score_search::is_sum_of_parts(&sample, column) =>
        {
            "score"
        }
        _ => "other",
    });
    let titles: Vec<&str> = titles.collect();
    (criteria.wants.games == Wanted::Season && titles.contains(&"score")).then(|| {
        Diagnostic::refusal("no_ball_columns", "the lines seem to hold scores, but have no header")
            .help(format!("name their columns, as in `--header {}`", titles.join(",")))
    })
}
