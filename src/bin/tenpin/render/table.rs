//! A table for a terminal: a label on each row, and figures that line up on the right.

use alloc::string::String;
use alloc::vec::Vec;

use super::stream::Stream;
use crate::text::width;

/// One long label must not push all the figures far from the others.
const MOST_COLUMNS: usize = 120;

/// A column of figures, one for each label.
pub struct FigureColumn {
    pub title: &'static str,
    /// With the space before it. A large figure makes the column wider.
    pub least_width: usize,
    pub figures: Vec<String>,
}

impl FigureColumn {
    fn width(&self) -> usize {
        self.figures.iter().map(|figure| 1 + figure.len()).fold(self.least_width, usize::max)
    }
}

/// `title` stands above the `labels`, which are printable. The terminal is `room` columns wide.
pub fn draw(
    out: &mut Stream,
    title: &str,
    labels: &[String],
    columns: &[FigureColumn],
    room: usize,
) {
    let widths: Vec<usize> = columns.iter().map(FigureColumn::width).collect();
    let figures_width: usize = widths.iter().sum();
    // The last column stays free, because some terminals wrap on it.
    let label_room = room.min(MOST_COLUMNS).saturating_sub(figures_width + 1);
    let label_width = labels.iter().map(|label| width(label)).fold(width(title), usize::max);
    let label_width = label_width.min(label_room);

    write_row(out, title, label_width, columns.iter().map(|column| column.title).zip(&widths));
    writeln!(out, "{}", "-".repeat(label_width + figures_width));
    for (index, label) in labels.iter().enumerate() {
        let figures = columns.iter().map(|column| column.figures[index].as_str());
        write_row(out, label, label_width, figures.zip(&widths));
    }
}

/// A label that does not fit gets a line of its own, since labels that were cut could look alike.
fn write_row<'a>(
    out: &mut Stream,
    label: &str,
    label_width: usize,
    figures: impl Iterator<Item = (&'a str, &'a usize)>,
) {
    match label_width.checked_sub(width(label)) {
        Some(spare) => write!(out, "{label}{:spare$}", ""),
        None => write!(out, "{label}\n{:label_width$}", ""),
    }
    figures.for_each(|(figure, &width)| write!(out, "{figure:>width$}"));
    writeln!(out);
}
