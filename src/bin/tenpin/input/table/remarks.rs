//! The notes that say what a table's layout infers, and what it leaves unread.

use alloc::format;

use super::sample::Sample;
use crate::diagnostic::Diagnostic;
use crate::input::title::Role;

pub fn unread(sample: &Sample, columns: impl Iterator<Item = usize>) -> Option<Diagnostic> {
    let columns = sample.header.quoted_list(columns)?;
    let message = format!("there may be more games in {columns}, which the figures leave out");
    Some(Diagnostic::note("unread_columns", message))
}

/// For a table that has no column of names. Those that are `unused` hold no games.
pub fn no_names(sample: &Sample, unused: &[usize]) -> Option<Diagnostic> {
    let mut text = unused.iter().copied().filter(|&column| sample.holds_text(column)).peekable();
    let option = sample.header.option_for("name", *text.peek()?);
    let columns = sample.header.quoted_list(text)?;
    let message = format!("no column is known to hold names; there is text in {columns}");
    Some(Diagnostic::note("no_name_column", message).help(format!("name it, as in `{option}`")))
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
