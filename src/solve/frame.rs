//! The ways to finish one frame, found by stepping the rules.

use crate::rules::{Pins, State};

/// The weight of each count for the ball thrown in a state: a bowler's chances, or [`ALIKE`].
pub(super) type Weights<'a> = &'a dyn Fn(&State) -> [f64; 11];

/// Every ball weighs the same, and so every game does.
pub(super) const ALIKE: Weights = &|_| [1.0; _];

/// One way to finish a frame.
#[derive(Clone, Copy)]
pub(super) struct Way {
    /// Its frame, counting from 0.
    pub frame: usize,
    /// Its place among the ways from the same state, of which there are at most 241.
    pub number: u8,
    /// What it adds to the score, the bonuses of earlier frames included.
    pub points: u16,
    pub pins: u16,
    /// The product of its balls' weights.
    pub weight: f64,
    /// The bonus that it leaves pending for the next frame.
    pub pending_bonus: usize,
    balls: [Option<Pins>; 3],
}

impl Way {
    pub fn balls(&self) -> impl Iterator<Item = &Pins> {
        self.balls.iter().flatten()
    }
}

/// Visits each way to finish the frame that `state` is in, those with lower balls first.
pub(super) fn for_each_way(state: &State, weights: Weights, visit: &mut dyn FnMut(&Way)) {
    let no_balls = Way {
        frame: state.frame(),
        number: 0,
        points: 0,
        pins: 0,
        weight: 1.0,
        pending_bonus: 0,
        balls: [None; _],
    };
    Walk { weights, visit, visited: 0 }.go_on(state, &no_balls, 0);
}

struct Walk<'a> {
    weights: Weights<'a>,
    visit: &'a mut dyn FnMut(&Way),
    visited: u8,
}

impl Walk<'_> {
    /// Tries each next ball after the `thrown` balls of `so_far`, which led to `state`.
    fn go_on(&mut self, state: &State, so_far: &Way, thrown: usize) {
        for (pins, weight) in state.standing().and_fewer().zip(&(self.weights)(state)) {
            let Some((next, points)) = state.after(pins) else { return };
            let mut way = Way {
                number: self.visited,
                points: so_far.points + u16::from(points),
                pins: so_far.pins + u16::from(pins.count()),
                weight: so_far.weight * weight,
                pending_bonus: next.pending_bonus(),
                ..*so_far
            };
            way.balls[thrown] = Some(pins);
            if next.starts_frame() {
                (self.visit)(&way);
                self.visited += 1;
            } else {
                self.go_on(&next, &way, thrown + 1);
            }
        }
    }
}
