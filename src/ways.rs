//! The ways to finish one frame, found by stepping the rules.

use crate::rules::{Mark, Pins, State};

/// A weight, such as a chance, for each number of pins that one ball may take.
pub(crate) type ByCount = [f64; Pins::ALL.count() as usize + 1];

/// The bits that hold one ball's count in [`Way::balls`].
pub(crate) const BALL_BITS: u32 = 4;

/// One way to finish a frame.
#[derive(Clone, Copy)]
pub(crate) struct Way {
    /// The count of each ball, with the last ball in the lowest bits.
    pub balls: u16,
    pub thrown: u32,
    pub pins: u16,
    /// What it adds to the score, the bonuses of earlier frames included.
    pub points: u16,
    pub strikes: u8,
    pub spares: u8,
    /// The product of its balls' weights.
    pub weight: f64,
    /// The bonus that it leaves pending for the next frame.
    pub pending_bonus: usize,
}

impl Way {
    /// No balls at all, which add nothing to a game.
    pub const EMPTY: Way = Way {
        balls: 0,
        thrown: 0,
        pins: 0,
        points: 0,
        strikes: 0,
        spares: 0,
        weight: 1.0,
        pending_bonus: 0,
    };
}

/// Visits each way to finish the frame that `state` is in, those with lower balls first.
/// `weights` gives the weight of each count for the ball that is thrown in a state.
pub(crate) fn for_each_way(
    state: &State,
    weights: &impl Fn(&State) -> ByCount,
    mut visit: impl FnMut(&Way),
) {
    try_each_ball(state, &Way::EMPTY, weights, &mut visit);
}

/// Tries each ball that may follow those of `so_far`, which led to `state`.
fn try_each_ball(
    state: &State,
    so_far: &Way,
    weights: &impl Fn(&State) -> ByCount,
    visit: &mut impl FnMut(&Way),
) {
    let weight_of = weights(state);
    for pins in state.standing().and_fewer() {
        let Some((next, points)) = state.after(pins) else { return };
        let mark = state.mark(pins, Mark::Count);
        let way = Way {
            balls: so_far.balls << BALL_BITS | u16::from(pins.count()),
            thrown: so_far.thrown + 1,
            pins: so_far.pins + u16::from(pins.count()),
            points: so_far.points + u16::from(points),
            strikes: so_far.strikes + u8::from(mark == Mark::Strike),
            spares: so_far.spares + u8::from(mark == Mark::Spare),
            weight: so_far.weight * weight_of[usize::from(pins.count())],
            pending_bonus: next.pending_bonus(),
        };
        if next.starts_frame() { visit(&way) } else { try_each_ball(&next, &way, weights, visit) }
    }
}
