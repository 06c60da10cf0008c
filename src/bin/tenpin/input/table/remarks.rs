//! The notes that say what a table's layout infers, and what it leaves unread.

use alloc::format;
use alloc::vec::Vec;

use super::sample::Sample;
use super::score_cell::is_likely_score;
use crate::cli::is_balls;
use crate::diagnostic::Diagnostic;
use crate::input::cells::TableRow;
use crate::input::title::Role;
use crate::text::counted;

/// Fewer columns of strikes and spares may be only ticks, or a few figures of a game that is read.
const FEWEST_MARKED_COLUMNS: usize = 3;

pub fn unread(sample: &Sample, columns: impl Iterator<Item = usize>) -> Option<Diagnostic> {
    let columns = sample.header.quoted_list(columns)?;
    let message = format!("there may be more games in {columns}, which the figures leave out");
    Some(Diagnostic::note("unread_columns", message))
}

/// For another game's frames among the `unused` columns, whose titles are mistyped or not known.
pub fn unread_frames(sample: &Sample, unused: &[usize]) -> Option<Diagnostic> {
    let is_marked = |cell: &[u8]| matches!(cell, b"X" | b"x" | [.., b'/']);
    let holds_frames =
        |&it: &usize| sample.filled(it).any(is_marked) && sample.is_mostly(it, is_balls);
    let columns: Vec<usize> = unused.iter().copied().filter(holds_frames).collect();
    unread(sample, columns.iter().copied()).filter(|_| columns.len() >= FEWEST_MARKED_COLUMNS)
}

/// For a table of balls in which `Game 1` or its like holds a bare score.
pub fn scores_among_balls(sample: &Sample) -> Option<Diagnostic> {
    let is_numbered = |&column: &usize| !sample.title(column).numbers.is_empty();
    let games = sample.with_role(Role::Game).into_iter().filter(is_numbered);
    let holds_balls = |&column: &usize| sample.filled(column).any(|it| tenpin::score(it).is_ok());
    games.clone().find(holds_balls)?;
    unread(sample, games.filter(|&column| sample.filled(column).any(is_likely_score)))
}

/// For the `rows` above the first header, if some look more like games than like a title.
pub fn rows_above_header(rows: &[TableRow]) -> Option<Diagnostic> {
    let count = rows.iter().filter(|row| row.texts().any(is_likely_score)).count();
    (count > 0).then(|| {
        let rows = counted(count as u64, "row");
        Diagnostic::note("above_header", format!("left out {rows} with figures above the header"))
            .help("if they are games, put them in a file of their own")
    })
}

/// For a table that has no column of names. Those that are `unused` hold no games.
pub fn no_names(sample: &Sample, unused: &[usize]) -> Option<Diagnostic> {
    let text: Vec<usize> = unused.iter().copied().filter(|&it| sample.holds_text(it)).collect();
    let columns = sample.header.quoted_list(text.iter().copied())?;
    let message = format!("no column is known to hold names; there is text in {columns}");
    let help = match text[..] {
        // Naming only `Player 1` would give that bowler the games of `Player 2` too.
        [first, second, ..] if sample.title(first).pattern == sample.title(second).pattern => {
            "if each has games of its own, title them alike: `--header name,score,name,score`"
                .into()
        }
        _ => format!("name it, as in `{}`", sample.header.option_for("name", text[0])),
    };
    Some(Diagnostic::note("no_name_column", message).help(help))
}

/// For a table whose dates are wanted, and cannot be used.
pub fn no_dates(sample: &Sample) -> Option<Diagnostic> {
    let may_be_dates = |&it: &usize| sample.header.role(it) == Role::Date || sample.holds_dates(it);
    let columns = sample.header.quoted_list(sample.columns.clone().filter(may_be_dates))?;
    let message = format!("the dates in {columns} are not used, so the games keep their order");
    let help = "a date needs its year, and `--column date=TITLE` chooses among columns";
    Some(Diagnostic::note("no_date_column", message).help(help))
}

/// For a series that has no total, though a column `after` its games is titled as one.
pub fn unchecked_total(sample: &Sample, after: usize) -> Option<Diagnostic> {
    let is_total = |&column: &usize| {
        matches!(&*sample.title(column).pattern, "series" | "total")
            && sample.filled(column).next().is_some()
    };
    let total = sample.header.quoted((after + 1..sample.columns.end).find(is_total)?);
    let message = format!("{total} is not the sum of the games, and is not checked");
    Some(Diagnostic::note("unchecked_total", message))
}
