//! The dynamic programme behind every question.
//!
//! How a game can go on depends only on its frame and its pending bonus. So the games are carried
//! forward frame by frame in a table, by pending bonus and by a key: their score or their pins.

use crate::game::Game;
use crate::rules::{BEST_SCORE, FRAMES, PENDING_BONUSES, Pins, State};

/// What the games are grouped by.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Key {
    Score,
    Pins,
}

/// Which score a group's witness has.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Witness {
    Lowest,
    Highest,
}

/// The games that share a key.
#[derive(Clone, Copy)]
pub(super) struct Group {
    pub games: u64,
    /// The witness's score.
    pub score: u16,
    /// The witness's balls since the start of the survey: four bits each, holding pins + 1.
    balls: u128,
}

impl Group {
    const EMPTY: Group = Group { games: 0, score: 0, balls: 0 };

    /// The witness, given the game that the survey started from.
    pub fn witness(&self, from: &Game) -> Game {
        let mut game = from.clone();
        let mut balls = self.balls;
        while balls != 0 {
            if let Some(pins) = Pins::new(((balls >> 124) as u8).wrapping_sub(1)) {
                game.throw(pins).expect("the survey stepped the same rules");
            }
            balls <<= 4;
        }
        game
    }
}

/// The groups, by key.
pub(super) type Row = [Group; BEST_SCORE as usize + 1];
type Table = [Row; PENDING_BONUSES];

/// Some balls of one frame.
#[derive(Clone, Copy, Default)]
struct Stretch {
    points: u16,
    pins: u16,
    balls: u16,
    bits: u32,
}

/// Groups all the ways to finish `from`.
#[inline(never)]
pub(super) fn survey(from: &Game, key: Key, witness: Witness) -> Row {
    let start = from.state();
    let mut tables = [[[Group::EMPTY; _]; _]; 2];
    let [mut this, mut next]: [&mut Table; 2] = tables.each_mut();
    let first_key = if key == Key::Score { from.points() } else { from.pins() };
    this[0][usize::from(first_key)] = Group { games: 1, score: from.points(), balls: 0 };

    for frame in start.frame()..FRAMES {
        let mut carry = Carry { key, witness, into: next };
        if frame == start.frame() {
            carry.finish_frame(&this[0], start, Stretch::default());
        } else {
            for (bonus, row) in this.iter().enumerate() {
                carry.finish_frame(row, &State::at(frame, bonus), Stretch::default());
            }
        }
        this.as_flattened_mut().fill(Group::EMPTY);
        (this, next) = (next, this);
    }
    // A finished game has no pending bonus.
    this[0]
}

struct Carry<'a> {
    key: Key,
    witness: Witness,
    into: &'a mut Table,
}

impl Carry<'_> {
    /// Carries `row` over each way to finish the frame, of which `so_far` led to `state`.
    fn finish_frame(&mut self, row: &Row, state: &State, so_far: Stretch) {
        for pins in state.standing().and_fewer() {
            let Some((next, points)) = state.after(pins) else { return };
            let stretch = Stretch {
                points: so_far.points + u16::from(points),
                pins: so_far.pins + u16::from(pins.count()),
                balls: so_far.balls << 4 | u16::from(pins.count() + 1),
                bits: so_far.bits + 4,
            };
            if next.starts_frame() {
                self.merge(row, stretch, next.pending_bonus());
            } else {
                self.finish_frame(row, &next, stretch);
            }
        }
    }

    fn merge(&mut self, row: &Row, frame: Stretch, bonus: usize) {
        let gain = if self.key == Key::Score { frame.points } else { frame.pins };
        for (before, after) in row.iter().zip(&mut self.into[bonus][gain.into()..]) {
            if before.games == 0 {
                continue;
            }
            let score = before.score + frame.points;
            let is_better = if self.witness == Witness::Highest {
                score > after.score
            } else {
                score < after.score
            };
            if after.games == 0 || is_better {
                (after.score, after.balls) =
                    (score, before.balls << frame.bits | u128::from(frame.balls));
            }
            after.games += before.games;
        }
    }
}
