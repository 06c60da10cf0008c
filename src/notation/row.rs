//! Reads a table's row, whose header has told what each cell holds.

use super::balls::Layout;
use super::causes::ErrorKind::*;
use super::scan::{Refused, Scan, Tried};
use super::text::Text;
use super::{Form, LINE_LIMIT, form};
use crate::rules::{FRAMES, MOST_BALLS};

pub(super) fn read(scan: &mut Scan, row: &[&[u8]], columns: Form) -> Tried {
    let mut words = 0;
    for (column, &cell) in row.iter().enumerate() {
        let cell = Text(cell);
        if cell.len() > LINE_LIMIT {
            return scan.refuse(TooLong, column..column + 1);
        }
        if cell.goes_on(0) {
            if column >= MOST_BALLS {
                scan.fault.set(ExtraBall, column..column + 1, FRAMES);
                return Err(Refused);
            }
            words += usize::from(!cell.reads_as_balls(0, cell.len()));
        }
    }
    scan.cells.gather(&row[..row.len().min(MOST_BALLS)], columns == Form::Frames);
    if scan.cells.len() == 0 || 2 * words > row.len() {
        return scan.refuse(if words == 0 { Empty } else { NotAGame }, 0..row.len());
    }
    let layout = match columns {
        Form::Frames => Layout::Groups,
        _ if scan.reader.form == Some(Form::Grid) => Layout::Grid,
        Form::Grid => Layout::FullGrid,
        Form::Balls => Layout::List,
    };
    let Err(Refused) = form::read_as(scan, layout) else { return Ok(()) };

    // What is missing belongs in the cell that is due.
    let (fault, state) = (&mut scan.fault, scan.entry.game.state());
    if fault.is_unfinished() || matches!(fault.kind, MissingCell | MissingBall) {
        fault.start = match layout {
            Layout::List => fault.start,
            Layout::Groups => state.frame(),
            _ => state.next_box(),
        };
        fault.end = fault.start + 1;
    }
    Err(Refused)
}
