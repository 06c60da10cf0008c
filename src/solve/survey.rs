//! The dynamic programme behind every question.
//!
//! How a game can go on depends only on its frame and its pending bonus. So the games are carried
//! forward frame by frame in a table, by pending bonus and by a key: their score or their pins.
//! Each question says what a cell holds about its games: their number, their chance or a witness.

use super::frame::{Way, Weights, for_each_way};
use crate::rules::{BEST_SCORE, FRAMES, PENDING_BONUSES, State};

/// A cell for each key. The default cell holds no games.
pub(super) type Row<Cell> = [Cell; BEST_SCORE as usize + 1];

/// Groups all the ways to finish a game that is in the state `start`, and is `cell` at `key`.
///
/// `carry` adds the games of its first row to its second, each with one more frame bowled: that
/// frame, in that way.
pub(super) fn survey<Cell: Copy + Default>(
    start: &State,
    (key, cell): (u16, Cell),
    weights: &Weights,
    carry: impl Fn(&Row<Cell>, &mut Row<Cell>, usize, &Way),
) -> Row<Cell> {
    let mut rows: [Row<Cell>; 2 * PENDING_BONUSES] = [[Cell::default(); _]; _];
    let (mut this, mut next) = rows.split_at_mut(PENDING_BONUSES);
    this[0][usize::from(key)] = cell;
    for frame in start.frame()..FRAMES {
        for_each_way(start, frame, weights, &mut |way| {
            carry(&this[way.bonus_before], &mut next[way.bonus_after], frame, way)
        });
        this.as_flattened_mut().fill(Cell::default());
        (this, next) = (next, this);
    }
    // A finished game has no pending bonus.
    this[0]
}
