//! The dynamic programme behind every question.
//!
//! How a game can go on depends only on its frame and its pending bonus, and whether it will meet
//! some conditions depends only on its numbers of strikes and spares. So the games are carried
//! forward frame by frame, in a table that has a line for each pending bonus and count of marks.
//! Within a line they are grouped by a key, which is their score or their pins. Each question says
//! what a cell holds about its games: their number, their chance or a witness.

use super::conditions::{Conditions, MarkCounts};
use crate::game::Game;
use crate::rules::{BEST_SCORE, FRAMES, Mark, PENDING_BONUSES, State};
use crate::ways::{ByCount, Way, for_each_way};

/// No game has more pins than points, so either key is below this.
const KEYS: usize = BEST_SCORE as usize + 1;

/// A cell for each key. The default cell holds no games.
pub(super) type ByKey<Contents> = [Contents; KEYS];

/// The cells that a survey needs, for the table before a frame and the table after it.
pub(super) const fn cells_needed(conditions: &Conditions) -> usize {
    2 * conditions.number_of_counts() * PENDING_BONUSES * KEYS
}

/// What a question wants to know about the games in a cell. Unless it says otherwise, they are
/// grouped by score and every ball weighs the same.
pub(super) trait Inquiry {
    type Contents: Copy + Default + PartialEq;

    /// The cell that holds only the game so far.
    fn first_cell(&self, from: &Game) -> Self::Contents;

    /// Adds to `cell` the games that result when each of `games` goes on by `way`.
    fn extend(&self, games: Self::Contents, way: &Way, cell: &mut Self::Contents);

    /// Picks the figure that games are grouped by, from the points and pins of a game or a frame.
    fn key(&self, points: u16, _pins: u16) -> u16 {
        points
    }

    /// The weight of each count for the ball that is thrown in a state.
    fn weights(&self, _: &State) -> ByCount {
        [1.0; _]
    }
}

/// Groups all the ways to finish `from` that meet `conditions`, and leaves the result in `space`.
pub(super) fn survey<'a, Contents: Copy + Default + PartialEq>(
    inquiry: &impl Inquiry<Contents = Contents>,
    from: &Game,
    conditions: &Conditions,
    space: &'a mut [Contents],
) -> &'a ByKey<Contents> {
    let carry = |before: &ByKey<Contents>, way: &Way, after: &mut ByKey<Contents>| {
        let gain = usize::from(inquiry.key(way.points, way.pins));
        for (&games, cell) in before.iter().zip(&mut after[gain..]) {
            inquiry.extend(games, way, cell);
        }
    };
    let line = |counts, bonus| conditions.position(counts) * PENDING_BONUSES + bonus;

    let space = &mut space[..cells_needed(conditions)];
    space.fill(Contents::default());
    let (lines, _) = space.as_chunks_mut::<KEYS>();
    let (mut before, mut after) = lines.split_at_mut(lines.len() / 2);

    // The game's current frame may be under way, so the loop below bowls it from the game's own
    // state. That state has the pending bonus, so the game may as well start in the line for 0.
    let start = from.state();
    let marked = |mark| from.balls().iter().filter(|ball| ball.mark() == mark).count() as u8;
    let (strikes, spares) = (marked(Mark::Strike), marked(Mark::Spare));
    if let Some(counts) = conditions.add(MarkCounts::default(), strikes, spares) {
        let key = inquiry.key(from.min_score(), from.pins());
        before[line(counts, 0)][usize::from(key)] = inquiry.first_cell(from);
    }

    for frame in start.frame()..FRAMES {
        for counts in conditions.each_count() {
            for bonus in 0..PENDING_BONUSES {
                let games = &mut before[line(counts, bonus)];
                if games.iter().all(|&cell| cell == Contents::default()) {
                    continue;
                }
                let state = if frame == start.frame() { *start } else { start.later(frame, bonus) };
                for_each_way(&state, &|state| inquiry.weights(state), |way| {
                    if let Some(counts) = conditions.add(counts, way.strikes, way.spares) {
                        carry(games, way, &mut after[line(counts, way.pending_bonus)]);
                    }
                });
                games.fill(Contents::default());
            }
        }
        (before, after) = (after, before);
    }

    // A finished game has no pending bonus.
    for counts in conditions.each_count().filter(|&counts| conditions.are_met_by(counts)) {
        carry(&before[line(counts, 0)], &Way::EMPTY, &mut after[0]);
    }
    &after[0]
}
