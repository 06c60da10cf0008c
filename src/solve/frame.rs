//! The ways to finish one frame, found by stepping the rules.

use crate::rules::{PENDING_BONUSES, State};
use crate::simulate::{Leave, Skill};

/// What each ball weighs: its chance for a bowler of `skill`, but never less than `least`.
pub(super) struct Weights<'a> {
    pub skill: Option<&'a Skill>,
    pub least: f64,
    /// The state, if any, in which the pins standing are known to be a split.
    pub split: Option<&'a State>,
}

/// Every ball weighs the same, and so every game does.
pub(super) const ALIKE: &Weights = &Weights { skill: None, least: 1.0, split: None };

impl Weights<'_> {
    /// The chance of each count for the ball thrown in `state`.
    fn chances(&self, state: &State) -> [f64; 11] {
        let leave = if self.split == Some(state) { Leave::Split } else { Leave::Any };
        match self.skill {
            Some(skill) if state.fresh_rack() => *skill.first_ball(),
            Some(skill) => skill.second_ball(state.standing().count(), leave),
            None => [0.0; _],
        }
    }
}

/// The bits that hold one ball's count in [`Way::balls`].
pub(super) const BALL_BITS: u32 = 4;

/// One way to finish a frame.
#[derive(Clone, Copy, Default)]
pub(super) struct Way {
    /// The bonus that is pending at its start, and the one that it leaves for the next frame.
    pub bonus_before: usize,
    pub bonus_after: usize,
    /// The product of its balls' weights.
    pub weight: f64,
    /// What it adds to the score, the bonuses of earlier frames included.
    pub points: u16,
    pub pins: u16,
    /// Their counts, from the low bits up.
    pub balls: u16,
}

type Visit<'a> = &'a mut dyn FnMut(&Way);

/// Visits each way to finish `frame` with each pending bonus, those with lower balls first. The
/// frame that `start` is in may be under way, and goes on from there.
pub(super) fn for_each_way(start: &State, frame: usize, weights: &Weights, visit: Visit) {
    for bonus_before in 0..PENDING_BONUSES {
        let state = if frame == start.frame() { start } else { &State::at(frame, bonus_before) };
        go_on(state, &Way { bonus_before, weight: 1.0, ..Way::default() }, 0, weights, visit);
    }
}

/// Tries each next ball after the `thrown` balls of `so_far`, which led to `state`.
fn go_on(state: &State, so_far: &Way, thrown: u32, weights: &Weights, visit: Visit) {
    let chances = weights.chances(state);
    for pins in state.standing().and_fewer() {
        let Some((next, points)) = &state.after(pins) else { return };
        let way = Way {
            bonus_before: so_far.bonus_before,
            bonus_after: next.pending_bonus(),
            weight: so_far.weight * chances[usize::from(pins.count())].max(weights.least),
            points: so_far.points + u16::from(*points),
            pins: so_far.pins + u16::from(pins.count()),
            balls: so_far.balls | u16::from(pins.count()) << (BALL_BITS * thrown),
        };
        if next.starts_frame() {
            visit(&way)
        } else {
            go_on(next, &way, thrown + 1, weights, visit)
        }
    }
}
