//! Throws a whole game from a table that the rules fill in at compile time.
//!
//! It gives what `Game::throw` would, ball by ball, with one look-up for each.

use core::hint::select_unpredictable;

use super::{Ball, Game};
use crate::rules::{FRAMES, Mark, PENDING_BONUSES, Pins, State};

/// One state of the rules. Frames 1 to 9 share theirs.
#[derive(Clone, Copy)]
struct Node {
    /// By the pins of the next ball, the number of the next node. In the last frame it counts from
    /// `TENTH`, so that the ninth, which leads to node 0 like the others, leads there instead.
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
const OVER_STATE: State = State::at(FRAMES, 0);

/// A game so far, without its balls. It is small enough to stay in registers.
#[derive(Clone, Copy)]
pub(crate) struct Stepper {
    node: &'static Node,
    frame: usize,
    pub points: usize,
}

impl Stepper {
    pub const START: Stepper = Stepper { node: &NODES[0], frame: 0, points: 0 };

    /// Takes one ball, if it is legal, and adds it to `game`, which began as a new one. That game
    /// is right only once the stepper is over.
    ///
    /// A spare's `pins` are all that are [standing](Stepper::standing). A split is taken on trust:
    /// ask [`Stepper::may_split`].
    #[inline(always)] // keeps the stepper in registers, which saves 370 instructions a game
    pub fn throw(&mut self, pins: Pins, mark: Mark, game: Option<&mut Game>) -> Option<()> {
        let node = self.node;
        // Only a strike where a spare is due, or a spare where a strike is, makes this sum. Asking
        // for each in turn mispredicts six more branches a game.
        if mark as u8 + node.clearing_mark as u8 == Mark::Spare as u8 + Mark::Strike as u8 {
            return None;
        }
        let next = usize::from(*node.next.get(usize::from(pins.count()))?);
        self.points += usize::from(pins.count()) * usize::from(node.times_counted);
        if let Some(game) = game {
            let mark = if pins == node.standing { node.clearing_mark } else { mark };
            let index = usize::from(game.thrown);
            *game.balls.get_mut(index)? = Ball { pins, mark, frame: self.frame as u8 };
            (game.thrown, game.points, game.state) =
                (game.thrown + 1, self.points as u16, OVER_STATE);
        }
        self.frame += usize::from(next < TENTH);
        let next = next + TENTH * usize::from(self.frame == FRAMES - 1);
        // With `get` and `?` this would take more instructions.
        if next >= NODES.len() {
            return None;
        }
        self.node = &NODES[next];
        Some(())
    }

    pub fn standing(&self) -> Pins {
        self.node.standing
    }

    pub fn may_split(&self, pins: Pins) -> bool {
        self.node.clearing_mark == Mark::Strike && State::START.may_split(pins)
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

/// A tenth frame, for a byte loop that must neither branch on a ball nor be able to panic. So once
/// it is over it takes any further ball for no points, and `None` stands for what cannot happen.
pub(crate) struct Tenth(usize);

impl Tenth {
    pub fn new(pending_bonus: usize) -> Tenth {
        Tenth(TENTH + pending_bonus)
    }

    pub fn is_over(&self) -> bool {
        self.0 == OVER
    }

    pub fn standing(&self) -> Option<Pins> {
        Some(NODES.get(self.0)?.standing)
    }

    pub fn clearing_mark(&self) -> Option<Mark> {
        Some(NODES.get(self.0)?.clearing_mark)
    }

    /// Gives the points of a ball that takes no more `pins` than stand.
    pub fn throw(&mut self, pins: usize) -> Option<usize> {
        let (node, is_over) = (NODES.get(self.0)?, self.is_over());
        self.0 = select_unpredictable(is_over, OVER, TENTH + usize::from(*node.next.get(pins)?));
        Some(select_unpredictable(is_over, 0, pins * usize::from(node.times_counted)))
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
            let base = if states[index].frame() == EARLY { 0 } else { TENTH };
            nodes[index].next[pins as usize] = (position(&states, count, &next) - base) as u8;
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
    let (mut states, mut count) = ([OVER_STATE; 100], OVER + 1);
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
