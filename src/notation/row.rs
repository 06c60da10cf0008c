//! Reads a table's row, whose header has told what each cell holds.

use super::balls::Layout;
use super::error::ErrorKind;
use super::scan::{Findings, Refused, Scan, Tried};
use super::symbols::{reads_as_balls, skip_separators};
use super::{Form, LINE_LIMIT, form};
use crate::rules::{FRAMES, MOST_BALLS};

pub(super) fn read(scan: &mut Scan, row: &[&[u8]], columns: Form, found: &mut Findings) -> Tried {
    let is_filled = |cell: &[u8]| skip_separators(cell, 0) < cell.len();
    for (column, cell) in row.iter().enumerate() {
        if cell.len() > LINE_LIMIT {
            return found.refuse(ErrorKind::TooLong, column..column + 1, 0);
        } else if column >= MOST_BALLS && is_filled(cell) {
            return found.refuse(ErrorKind::ExtraBall, column..column + 1, FRAMES);
        }
    }
    scan.is_row = true;
    scan.cells.gather(&row[..row.len().min(MOST_BALLS)], columns == Form::Frames);
    if scan.cells.is_empty() {
        return found.refuse(ErrorKind::Empty, 0..row.len(), 0);
    }
    let layout = match columns {
        Form::Frames => Layout::Groups,
        _ if scan.reader.form == Some(Form::Grid) => Layout::Grid,
        Form::Grid => Layout::FullGrid,
        Form::Balls => Layout::List,
    };
    let Err(Refused) = form::read_as(scan, layout, found) else { return Ok(()) };

    if 2 * row.iter().filter(|cell| is_filled(cell) && !reads_as_balls(cell)).count() > row.len() {
        return found.refuse(ErrorKind::NotAGame, 0..row.len(), 0);
    }
    // What is missing belongs in the cell that is due.
    let (error, state) = (&mut found.error, found.entry.game.state());
    if error.is_unfinished()
        || matches!(error.kind(), ErrorKind::MissingCell | ErrorKind::MissingBall)
    {
        error.point_at_cell(match layout {
            Layout::List => error.span().start,
            Layout::Groups => state.frame(),
            _ => state.next_box(),
        });
    }
    Err(Refused)
}
