//! Chooses the layout of some cells, and reads their game.

use super::balls::{self, Layout, Ten};
use super::cells::Cell;
use super::scan::{Refused, Scan, Tried};
use super::{diagnosis, readings};
use crate::rules::FRAMES;

/// A way to write a game's balls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Form {
    /// A list of single balls: `10 7 3 9 0`.
    Balls,
    /// Whole frames, in which `10` is one pin and a miss: `X 7/ 90`.
    Frames,
    /// Two cells for each frame, and three for the last: `10,0,7,3,9,`. Beside a strike stands a
    /// blank, `0` or `-`, and any other blank is a miss.
    Grid,
}

/// Reads the cells of a line, of which there is at least one.
pub(super) fn read(scan: &mut Scan) -> Tried {
    let form = scan.reader.form;
    if scan.cells.is_bracketed() && form != Some(Form::Balls) {
        // Ten groups state the frames. Any other number may only be how a list is broken up.
        let groups = scan.cells.count(Cell::opens_group);
        if groups > 1 {
            let tried = read_as(scan, Layout::Groups);
            let is_legal = tried.is_ok() || scan.fault.is_unfinished();
            let are_frames = match groups {
                FRAMES => is_legal || scan.cells.len() > FRAMES,
                ..FRAMES => is_legal,
                _ => is_legal && scan.entry.game.is_over(),
            };
            if are_frames {
                return tried;
            }
        }
    }
    let layout = match form {
        Some(Form::Grid) => Layout::Grid,
        Some(Form::Frames) => Layout::Frames,
        None if scan.cells.has_joined => Layout::Frames,
        _ => Layout::List,
    };
    read_as(scan, layout)
}

pub(super) fn read_as(scan: &mut Scan, layout: Layout) -> Tried {
    let is_told = scan.reader.form.is_some();
    scan.entry.doubt = None;
    match balls::throw_all(&scan.cells, layout, ten(scan, layout), &mut scan.entry.game) {
        Err(flaw) => diagnosis::explain(scan, flaw, layout),
        Ok(()) if scan.reader.finished_only && !scan.entry.game.is_over() => {
            diagnosis::explain_unfinished(scan)
        }
        Ok(()) if is_told => return Ok(()),
        Ok(()) => return readings::doubt(scan, layout),
    }
    if !is_told {
        readings::suggest(scan, layout);
    }
    Err(Refused)
}

fn ten(scan: &Scan, layout: Layout) -> Ten {
    let cells = &scan.cells;
    if layout != Layout::Frames && !(layout == Layout::Groups && cells.has_joined) {
        Ten::OneBall
    } else if cells.has_dash && !cells.has_strike && scan.reader.form != Some(Form::Frames) {
        // Whoever writes `-` for a miss and never `X` hardly means a miss by this `0`.
        Ten::Ambiguous
    } else {
        Ten::TwoBalls
    }
}
