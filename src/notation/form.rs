//! Chooses the layout of some cells, and reads their game.

use super::balls::{Layout, Ten, Thrower};
use super::cells::Cell;
use super::scan::{Findings, Refused, Scan, Tried};
use super::{diagnosis, readings};
use crate::rules::{FRAMES, Mark};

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
pub(super) fn read(scan: &Scan, found: &mut Findings) -> Tried {
    let (cells, form) = (&scan.cells, scan.reader.form);
    if cells.is_bracketed() && form != Some(Form::Balls) && cells[1..].iter().any(Cell::opens_group)
    {
        let tried = read_as(scan, Layout::Groups, found);
        // Ten groups state the frames. Any other number may only be how a list is broken up.
        let is_legal = tried.is_ok() || found.error.is_unfinished();
        let are_frames = match cells.count(Cell::opens_group) {
            FRAMES => is_legal || cells.len() > FRAMES,
            ..FRAMES => is_legal,
            _ => is_legal && found.entry.game.is_over(),
        };
        if are_frames {
            return tried;
        }
    }
    let layout = match form {
        Some(Form::Grid) => Layout::Grid,
        Some(Form::Frames) => Layout::Frames,
        None if cells.has_joined => Layout::Frames,
        _ => Layout::List,
    };
    read_as(scan, layout, found)
}

pub(super) fn read_as(scan: &Scan, layout: Layout, found: &mut Findings) -> Tried {
    let is_told = scan.reader.form.is_some();
    found.entry.doubt = None;

    let mut thrower =
        Thrower { scan, game: &mut found.entry.game, ten: ten(scan, layout), index: 0 };
    found.error = match thrower.throw_all(layout) {
        Err(flaw) => diagnosis::explain(flaw, layout, &mut thrower),
        Ok(()) if scan.reader.finished_only && !thrower.game.is_over() => {
            diagnosis::unfinished(scan, thrower.game)
        }
        Ok(()) if is_told => return Ok(()),
        Ok(()) => return readings::doubt(scan, layout, found),
    };
    if !is_told {
        readings::suggest(scan, layout, &mut found.error);
    }
    Err(Refused)
}

fn ten(scan: &Scan, layout: Layout) -> Ten {
    let cells = &scan.cells;
    match layout {
        Layout::List | Layout::Grid | Layout::FullGrid => Ten::OneBall,
        Layout::Groups if !cells.has_joined => Ten::OneBall,
        _ if !cells.has_ten || scan.reader.form == Some(Form::Frames) => Ten::TwoBalls,
        // Whoever writes `-` for a miss and never `X` hardly means a miss by this `0`.
        _ if cells.dashes() > 0 && cells.count(|cell| cell.symbol.mark == Mark::Strike) == 0 => {
            Ten::Ambiguous
        }
        _ => Ten::TwoBalls,
    }
}
