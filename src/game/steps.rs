//! Throws a whole game from a table that the rules fill in at compile time.
//!
//! It gives what `Game::throw` would, ball by ball, in half the instructions. No branch
//! depends on a common ball.

use core::hint::{cold_path, select_unpredictable};

use super::{Ball, Game};
use crate::rules::{FRAMES, Mark, PENDING_BONUSES, Pins, State};

/// One state of the rules. Frames 1 to 9 share theirs.
#[derive(Clone, Copy)]
#[repr(align(16))] // so that finding one is a shift
struct Node {
    /// By the pins of the next ball, the number of the next node.
    next: [u8; Pins::ALL.count() as usize + 1],
    standing: Pins,
    times_counted: u8,
    clearing_mark: Mark,
    follows_early_strike: bool,
    is_inside_frame: bool,
}

// The nodes begin with the start of an early frame for each pending bonus, and then these.
const TENTH: usize = PENDING_BONUSES;
const OVER: usize = TENTH + PENDING_BONUSES;
/// No node has this number.
const ILLEGAL: u8 = u8::MAX;

/// Fills a new game, ball by ball. It is small enough to stay in registers.
#[derive(Clone, Copy)]
pub(crate) struct Stepper {
    node: &'static Node,
    frame: u8,
    thrown: usize,
    points: u32,
}

impl Stepper {
    pub const START: Stepper = Stepper { node: &NODES[0], frame: 0, thrown: 0, points: 0 };

    /// A spare's `pins` do not matter. A split is taken on trust: ask [`Stepper::may_split`].
    pub fn throw(&mut self, game: &mut Game, pins: Pins, mark: Mark) -> Option<()> {
        let Node { next, standing, times_counted, clearing_mark, .. } = self.node;
        // Only a strike where a spare is due, or a spare where a strike is, makes this sum.
        let is_wrong_mark =
            mark as u8 + *clearing_mark as u8 == Mark::Spare as u8 + Mark::Strike as u8;
        if is_wrong_mark {
            return None;
        }
        let pins = select_unpredictable(mark == Mark::Spare, *standing, pins);
        let mark = select_unpredictable(pins == *standing, *clearing_mark, mark);
        *game.balls.get_mut(self.thrown)? = Ball { pins, mark, frame: self.frame };
        game.times_counted[self.thrown] = *times_counted;
        self.points += u32::from(pins.count()) * u32::from(*times_counted);
        self.thrown += 1;

        let mut next = usize::from(*next.get(usize::from(pins.count()))?);
        self.frame += u8::from(next < TENTH);
        if usize::from(self.frame) == FRAMES - 1 && next < TENTH {
            cold_path();
            next += TENTH;
        }
        self.node = NODES.get(next)?;
        Some(())
    }

    /// `None` unless the game is over. After any `None`, the game is of no use.
    pub fn finish(&self, game: &mut Game) -> Option<()> {
        (game.thrown, game.points, game.state) =
            (self.thrown as u8, self.points as u16, State::at(FRAMES, 0));
        self.is_over().then_some(())
    }

    pub fn may_split(&self, pins: Pins) -> bool {
        self.node.clearing_mark == Mark::Strike && State::START.may_split(pins)
    }

    pub fn thrown(&self) -> usize {
        self.thrown
    }

    pub fn is_over(&self) -> bool {
        core::ptr::eq(self.node, &NODES[OVER])
    }

    /// Whether the next ball is a frame's second, and no fill ball.
    pub fn is_inside_frame(&self) -> bool {
        self.node.is_inside_frame
    }

    pub fn follows_early_strike(&self) -> bool {
        self.node.follows_early_strike
    }
}

static NODES: [Node; STATES.1] = {
    let (states, count) = STATES;
    let mut nodes = [node(&states[OVER]); STATES.1];
    let mut index = 0;
    while index < count {
        nodes[index] = node(&states[index]);
        let mut pins = 0;
        while let Some((next, _)) = after(&states[index], pins) {
            nodes[index].next[pins as usize] = position(&states, count, &next) as u8;
            pins += 1;
        }
        index += 1;
    }
    nodes
};

const fn node(state: &State) -> Node {
    Node {
        next: [ILLEGAL; _],
        standing: state.standing(),
        times_counted: state.times_counted(),
        clearing_mark: state.clearing_mark(),
        follows_early_strike: state.starts_frame() && state.pending_bonus() > 1,
        is_inside_frame: !state.fresh_rack() && !state.earned_fill(),
    }
}

/// Every state that a game can reach, and how many there are.
const STATES: ([State; 100], usize) = {
    let (mut states, mut count) = ([State::at(FRAMES, 0); 100], OVER + 1);
    let mut index = 0;
    while index < TENTH {
        (states[index], states[TENTH + index]) =
            (State::at(EARLY, index), State::at(FRAMES - 1, index));
        index += 1;
    }
    index = 0;
    while index < count {
        let mut pins = 0;
        while let Some((next, _)) = after(&states[index], pins) {
            if position(&states, count, &next) == count {
                (states[count], count) = (next, count + 1);
            }
            pins += 1;
        }
        index += 1;
    }
    (states, count)
};

/// The frame that stands for all of the first nine: any bonus can be pending in it.
const EARLY: usize = 2;

const fn after(state: &State, pins: u8) -> Option<(State, u8)> {
    let Some(pins) = Pins::new(pins) else { return None };
    state.after(pins)
}

/// The place of `state` among the first `count` of `states`, or else `count`.
const fn position(states: &[State], count: usize, state: &State) -> usize {
    if state.frame() == EARLY + 1 {
        return state.pending_bonus();
    }
    let mut index = 0;
    while index < count && !states[index].is(state) {
        index += 1;
    }
    index
}
