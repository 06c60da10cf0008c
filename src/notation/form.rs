//! Chooses the layout of some cells, and reads their game.

use super::balls::{Layout, Ten, throw_all};
use super::cells::Cells;
use super::error::{Error, ErrorKind};
use super::symbols::Spelling;
use super::{Entry, Reader, diagnosis, readings};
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
pub(super) fn read(cells: &Cells, reader: Reader, entry: &mut Entry) -> Result<(), Error> {
    if reader.form != Some(Form::Balls) && cells.is_bracketed() {
        let groups = cells.iter().filter(|cell| cell.opens_group()).count();
        if groups > 1 {
            let result = read_as(cells, Layout::Groups, reader, entry);
            // Ten groups state the frames. Any other number may only be how a list is broken up.
            let has_stopped = result.as_ref().is_err_and(|error| !error.is_unfinished());
            let are_frames = match groups {
                FRAMES => cells.len() > FRAMES || !has_stopped,
                ..FRAMES => !has_stopped,
                _ => !has_stopped && entry.game.is_over(),
            };
            if are_frames {
                return result;
            }
        }
    }
    let layout = match reader.form {
        Some(Form::Grid) => Layout::Grid { blank_is_miss: true },
        Some(Form::Frames) => Layout::Frames,
        None if cells.has_joined => Layout::Frames,
        _ => Layout::List,
    };
    read_as(cells, layout, reader, entry)
}

pub(super) fn read_as(
    cells: &Cells,
    layout: Layout,
    reader: Reader,
    entry: &mut Entry,
) -> Result<(), Error> {
    entry.doubt = None;
    let error = match throw_all(cells, layout, ten(cells, layout, reader), &mut entry.game) {
        Err(flaw) => diagnosis::explain(flaw, cells, layout, reader, &mut entry.game),
        Ok(()) if reader.finished_only && !entry.game.is_over() => {
            diagnosis::unfinished(cells, &entry.game)
        }
        Ok(()) if reader.form.is_some() => return Ok(()),
        Ok(()) if layout == Layout::List && readings::may_lack_first_ball(cells, &entry.game) => {
            Error::in_frame(ErrorKind::AmbiguousEmptyCell, cells.gap_span(0), 0)
        }
        Ok(()) => {
            readings::doubt(cells, layout, reader.total, entry);
            return Ok(());
        }
    };
    Err(if reader.form.is_none() { readings::suggest(cells, layout, error) } else { error })
}

fn ten(cells: &Cells, layout: Layout, reader: Reader) -> Ten {
    let has_strike = || cells.iter().any(|cell| cell.symbol.mark == Mark::Strike);
    match layout {
        Layout::List | Layout::Grid { .. } => Ten::OneBall,
        Layout::Groups if !cells.has_joined => Ten::OneBall,
        _ if !cells.has_ten || reader.form == Some(Form::Frames) => Ten::TwoBalls,
        // Whoever writes `-` for a miss and never `X` hardly means a miss by this `0`.
        _ if cells.count(Spelling::Dash) > 0 && !has_strike() => Ten::Ambiguous,
        _ => Ten::TwoBalls,
    }
}
