//! A table for a terminal: a label on each row, and figures that line up on the right.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Display;

use super::stream::Stream;
use super::style::Style;
use crate::text::width;

/// One long label must not push all the figures far from the others.
const MOST_COLUMNS: usize = 119;
/// Figures are dropped to make room for a label of up to this width, such as a date and a name.
const USUAL_LABEL: usize = 20;

/// A column of figures, one for each label.
pub struct FigureColumn<'a> {
    pub title: &'static str,
    /// The least width, which includes the space before it. A long figure widens the column.
    pub width: usize,
    pub priority: Priority,
    /// Makes the figure for the row at an index. A table may be too long to keep them all.
    pub figure: Box<dyn Fn(usize) -> String + 'a>,
}

/// A narrow terminal loses the columns of the lowest rank first, and those of one rank together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    Rank(u8),
    Essential,
}

/// `title` stands above the `labels`, which are printable. Gives the titles of the columns that
/// were dropped to fit the terminal.
pub fn draw(
    out: &mut Stream,
    title: &str,
    labels: &[String],
    mut columns: Vec<FigureColumn>,
    style: Style,
) -> Vec<String> {
    let room = style.room().min(MOST_COLUMNS);
    let widest_label = |limit: usize| {
        let widths = labels.iter().map(|label| width(label)).chain([width(title)]);
        widths.filter(|&width| width <= limit).max().unwrap_or(0)
    };
    for column in &mut columns {
        let widths = (0..labels.len()).map(|index| 1 + (column.figure)(index).len());
        column.width = widths.fold(column.width, usize::max);
    }
    let (columns, dropped) = fit(columns, room - widest_label(USUAL_LABEL.min(room / 2)));
    let widths: Vec<usize> = columns.iter().map(|column| column.width).collect();
    let figures_width: usize = widths.iter().sum();
    let label_width = widest_label(room.saturating_sub(figures_width));

    write_row(out, title, label_width, columns.iter().map(|column| column.title).zip(&widths));
    writeln!(out, "{}", "-".repeat(label_width + figures_width));
    for (index, label) in labels.iter().enumerate() {
        let figures = columns.iter().map(|column| (column.figure)(index));
        write_row(out, label, label_width, figures.zip(&widths));
    }
    dropped.iter().map(|column| column.title.into()).collect()
}

/// Parts the columns into those that fit `room`, and those that do not.
fn fit(columns: Vec<FigureColumn>, room: usize) -> (Vec<FigureColumn>, Vec<FigureColumn>) {
    let width_from = |lowest: Priority| -> usize {
        columns.iter().filter(|column| column.priority >= lowest).map(|column| column.width).sum()
    };
    let priorities = columns.iter().map(|column| column.priority);
    let lowest = priorities.filter(|&lowest| width_from(lowest) <= room).min();
    columns.into_iter().partition(|column| column.priority >= lowest.unwrap_or(Priority::Essential))
}

/// A label that does not fit gets a line of its own, since labels that were cut could look alike.
fn write_row<'a>(
    out: &mut Stream,
    label: &str,
    label_width: usize,
    figures: impl Iterator<Item = (impl Display, &'a usize)>,
) {
    match label_width.checked_sub(width(label)) {
        Some(spare) => write!(out, "{label}{:spare$}", ""),
        None => write!(out, "{label}\n{:label_width$}", ""),
    }
    figures.for_each(|(figure, &width)| write!(out, "{figure:>width$}"));
    writeln!(out);
}
