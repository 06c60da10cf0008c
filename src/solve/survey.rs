//! The dynamic programme behind every question.
//!
//! How a game can go on depends only on its frame and its pending bonus. So the games are carried
//! forward frame by frame in a table, by pending bonus and by a key: their score or their pins.
//! Each question says what a cell holds about its games: their number, their chance or a witness.

use super::frame::{Way, Weights, for_each_way};
use crate::rules::{BEST_SCORE, FRAMES, PENDING_BONUSES, State};

/// A cell for each key. The default cell holds no games.
pub(super) type Row<Cell> = [Cell; BEST_SCORE as usize + 1];

/// Adds the games of the first row, each with one more frame bowled in this way, to the second.
pub(super) type Carry<'a, Cell> = &'a mut dyn FnMut(&Row<Cell>, &Way, &mut Row<Cell>);

/// Groups all the ways to finish a game that is in the state `start`, and is `cell` at `key`.
pub(super) fn survey<Cell: Copy + Default>(
    start: &State,
    (key, cell): (u16, Cell),
    weights: Weights,
    carry: Carry<Cell>,
) -> Row<Cell> {
    let mut rows: [Row<Cell>; 2 * PENDING_BONUSES] = [[Cell::default(); _]; _];
    let (mut this, mut next) = rows.split_at_mut(PENDING_BONUSES);
    this[0][usize::from(key)] = cell;

    for frame in start.frame()..FRAMES {
        // The first frame may be under way, and has only the one state.
        let is_first = frame == start.frame();
        for (bonus, row) in this.iter().enumerate().take(if is_first { 1 } else { PENDING_BONUSES })
        {
            let state = if is_first { *start } else { State::at(frame, bonus) };
            for_each_way(&state, weights, &mut |way| carry(row, way, &mut next[way.pending_bonus]));
        }
        this.as_flattened_mut().fill(Cell::default());
        (this, next) = (next, this);
    }
    // A finished game has no pending bonus.
    this[0]
}
