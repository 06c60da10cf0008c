//! Finds the columns that hold the bowler's name, the date, and what `--by` names.

use alloc::vec;
use alloc::vec::Vec;

use super::sample::Sample;
use crate::diagnostic::{Diagnostic, Result};
use crate::input::date::{self, Date, DateOrder};
use crate::input::options::InputOptions;
use crate::input::row::LabelSource;
use crate::input::title::{Role, Title};

/// The columns that make the name, which are two for a first name and a last. `unused` are those
/// that hold no game.
pub fn name(sample: &Sample, options: &InputOptions, unused: &[usize]) -> Vec<usize> {
    let given = options.columns.names.iter().flat_map(|name| {
        sample.header.columns_named(name).into_iter().find(|it| sample.columns.contains(it))
    });
    let given: Vec<usize> = given.collect();
    if !given.is_empty() {
        return given;
    }
    // A column of text beats one of numbers, such as `Bowler #`.
    let with_text = |role| sample.with_role(role).into_iter().find(|&it| sample.holds_text(it));
    let is_titled_in_full = |column: &usize| sample.title(*column).pattern.ends_with("name");
    match [Role::Bowler, Role::FirstName, Role::LastName].map(with_text) {
        [Some(name), None, Some(last)] if sample.title(name).pattern == "name" => vec![name, last],
        [Some(name), Some(first), Some(last)] if sample.title(name).pattern.starts_with("nick") => {
            vec![first, last]
        }
        [Some(name), ..] => vec![name],
        [None, Some(first), Some(last)] => vec![first, last],
        [None, first, last] => {
            // pandas numbers its columns if they have no titles.
            let is_untitled_text = |&column: &usize| {
                matches!(sample.header.role(column), Role::Number(0..4))
                    && sample.holds_text(column)
            };
            let part = first.or(last).filter(is_titled_in_full);
            let numbers = sample.with_role(Role::Bowler).first().copied();
            part.or(numbers).or(unused.iter().copied().find(is_untitled_text)).into_iter().collect()
        }
    }
}

/// The columns at which each of some tables that stand side by side has its names.
pub fn repeated_names(sample: &Sample, name: usize) -> Vec<usize> {
    // A wide sheet may repeat its own names, to be easier to read.
    let has_other_names = |column: usize| {
        sample.holds_text(column)
            && sample.rows.iter().any(|row| row.text(column) != row.text(name))
    };
    let alike = sample.columns.clone().filter(|&it| sample.title(it).is_like(sample.title(name)));
    alike.filter(|&column| column == name || has_other_names(column)).collect()
}

#[derive(Clone, Copy)]
pub struct DateColumn {
    pub column: usize,
    pub order: Option<DateOrder>,
}

/// The column that `--column` gives, or that is titled `date`, or the only one that holds dates.
/// A note may come with it, to be said if the dates are used.
pub fn date(sample: &Sample, options: &InputOptions) -> Option<(DateColumn, Option<Diagnostic>)> {
    let holds_dates =
        |&column: &usize| sample.is_mostly(column, |cell| Date::parse_cell(cell, None).is_some());
    let column = match options.columns.date {
        Some(title) => *sample.header.columns_named(title).first()?,
        None => sample.with_role(Role::Date).into_iter().find(holds_dates).or_else(|| {
            let mut dated = sample.columns.clone().filter(|&column| sample.holds_dates(column));
            dated.next().filter(|_| dated.next().is_none())
        })?,
    };
    let (order, note) = date::order_of(&Vec::from_iter(sample.filled(column)), options.date_order);
    Some((DateColumn { column, order }, note))
}

/// What each of the `wanted` labels means in this table. A column's own title comes first.
pub fn labels(
    sample: &Sample,
    wanted: &[&[u8]],
    name: &[usize],
    date: Option<DateColumn>,
) -> Result<Vec<LabelSource>> {
    let source = |wanted: &&[u8]| {
        let column = sample.header.columns_named(wanted).first().copied();
        match (column, derived_label(wanted)) {
            (Some(column), _) if name == [column] => Ok(LabelSource::Bowler),
            (Some(column), _) if date.is_some_and(|it| it.column == column) => {
                Ok(LabelSource::Date)
            }
            // The default of `--by` is the name, even beside a `Bowler #`.
            (Some(column), Some(LabelSource::Bowler))
                if !sample.holds_text(column) && *wanted == b"bowler" =>
            {
                Ok(LabelSource::Bowler)
            }
            (Some(column), _) => Ok(LabelSource::Column(column)),
            (None, Some(source)) if date.is_some() || !source.needs_date() => Ok(source),
            (None, Some(_)) => Err(sample.header.no_such_column(wanted).help(
                "it needs a column of dates with their years; `--column date=TITLE` names one",
            )),
            (None, None) => Err(sample.header.no_such_column(wanted)),
        }
    };
    wanted.iter().map(source).collect()
}

/// The label that a word of `--by` means where no column has it for a title.
pub fn derived_label(word: &[u8]) -> Option<LabelSource> {
    let title = Title::new(word);
    match (title.role, title.pattern.as_str()) {
        (Role::Bowler, _) => Some(LabelSource::Bowler),
        (Role::Date, _) => Some(LabelSource::Date),
        (_, "month") => Some(LabelSource::Month),
        (_, "year") => Some(LabelSource::Year),
        _ => None,
    }
}
