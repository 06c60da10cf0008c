//! Reads a table's row, whose header has told what each cell holds.

use super::balls::Layout;
use super::cells::Cells;
use super::error::{Error, ErrorKind};
use super::symbols::{next_symbol, reads_as_balls};
use super::{Entry, Form, LINE_LIMIT, Reader, form};
use crate::rules::{FRAMES, MOST_BALLS};

pub(super) fn read(
    row: &[&[u8]],
    columns: Form,
    reader: Reader,
    entry: &mut Entry,
) -> Result<(), Error> {
    let is_blank = |cell: &[u8]| next_symbol(cell, 0).is_none();
    if let Some(extra) = row.iter().skip(MOST_BALLS).position(|cell| !is_blank(cell)) {
        let column = MOST_BALLS + extra;
        return Err(Error::in_frame(ErrorKind::ExtraBall, column..column + 1, FRAMES));
    }
    if let Some(column) = row.iter().position(|cell| cell.len() > LINE_LIMIT) {
        return Err(Error::in_frame(ErrorKind::TooLong, column..column + 1, 0));
    }
    let mut cells = Cells::new();
    cells.gather(&row[..row.len().min(MOST_BALLS)], columns == Form::Frames);
    if cells.is_empty() {
        return Err(Error::in_frame(ErrorKind::Empty, 0..row.len(), 0));
    }
    let is_grid = reader.form == Some(Form::Grid);
    let layout = match columns {
        Form::Balls if !is_grid => Layout::List,
        Form::Balls | Form::Grid => Layout::Grid { blank_is_miss: is_grid },
        Form::Frames => Layout::Groups,
    };
    let before_blank =
        cells.iter().position(|cell| cell.blanks > 0).filter(|_| layout == Layout::Groups);
    if let Some(index) = before_blank {
        let span = cells.gap_span(index);
        return Err(Error::in_frame(ErrorKind::MissingCell, span.clone(), span.start));
    }

    form::read_as(&cells, layout, reader, entry).map_err(|error| {
        let words = row.iter().filter(|cell| !is_blank(cell) && !reads_as_balls(cell)).count();
        let state = entry.game.state();
        let due = match layout {
            Layout::Grid { .. } => state.next_box(),
            Layout::Groups => state.frame(),
            _ => error.span().start,
        };
        if 2 * words > row.len() {
            Error::in_frame(ErrorKind::NotAGame, 0..row.len(), 0)
        } else if error.is_unfinished() || error.kind() == ErrorKind::MissingCell {
            error.with_span(due..due + 1)
        } else {
            error
        }
    })
}
