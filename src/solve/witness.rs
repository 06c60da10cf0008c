//! For each score or pin total, a game that has it.

use super::conditions::Conditions;
use super::survey::{Inquiry, survey};
use crate::game::Game;
use crate::rules::Pins;
use crate::ways::{BALL_BITS, Way};

/// What the games are grouped by, and which game of a group is kept. Of equal games, it is the
/// first that the survey finds.
#[derive(Clone, Copy)]
pub(super) enum Goal {
    AnyGameByScore,
    FewestPinsByScore,
    LowestScoreByPins,
    HighestScoreByPins,
}

impl Goal {
    /// Picks the figure that games are compared by, from the points and pins of a game or a frame.
    fn measure(self, points: u16, pins: u16) -> u16 {
        match self {
            Goal::AnyGameByScore => 0,
            Goal::FewestPinsByScore => pins,
            Goal::LowestScoreByPins | Goal::HighestScoreByPins => points,
        }
    }

    fn prefers(self, found: Witness, kept: Witness) -> bool {
        match self {
            Goal::HighestScoreByPins => found.measure() > kept.measure(),
            _ => found.measure() < kept.measure(),
        }
    }
}

impl Inquiry for Goal {
    type Contents = u128;

    fn first_cell(&self, from: &Game) -> u128 {
        Witness::new(Witness::NO_BALLS, self.measure(from.min_score(), from.pins())).0
    }

    fn extend(&self, games: u128, way: &Way, cell: &mut u128) {
        let Some(so_far) = Witness::in_cell(games) else { return };
        let balls = so_far.balls() << (BALL_BITS * way.thrown) | u128::from(way.balls);
        let found = Witness::new(balls, so_far.measure() + self.measure(way.points, way.pins));
        if Witness::in_cell(*cell).is_none_or(|kept| self.prefers(found, kept)) {
            *cell = found.0;
        }
    }

    fn key(&self, points: u16, pins: u16) -> u16 {
        match self {
            Goal::AnyGameByScore | Goal::FewestPinsByScore => points,
            Goal::LowestScoreByPins | Goal::HighestScoreByPins => pins,
        }
    }
}

/// The balls that finish a game, packed into a `u128` so that a caller can lend the table's space
/// as plain numbers.
///
/// The low 16 bits are the figure that the [`Goal`] compares. Above them is the count of each ball,
/// the last ball lowest. A 1 above the first ball shows where they stop, and makes sure that no
/// witness is 0, which is an empty cell.
#[derive(Clone, Copy)]
pub(super) struct Witness(u128);

impl Witness {
    const NO_BALLS: u128 = 1;

    fn new(balls: u128, measure: u16) -> Witness {
        Witness(balls << u16::BITS | u128::from(measure))
    }

    fn in_cell(cell: u128) -> Option<Witness> {
        (cell != 0).then_some(Witness(cell))
    }

    fn balls(self) -> u128 {
        self.0 >> u16::BITS
    }

    /// The figure that its [`Goal`] compares.
    pub fn measure(self) -> u16 {
        self.0 as u16
    }

    /// The whole game, given the one that the survey started from.
    pub fn game(self, from: &Game) -> Game {
        let mut game = from.clone();
        for later_balls in (0..self.balls().ilog2() / BALL_BITS).rev() {
            let count = (self.balls() >> (BALL_BITS * later_balls)) % (1 << BALL_BITS);
            let thrown = Pins::try_from(count as u8).and_then(|pins| game.throw(pins));
            thrown.expect("the survey threw it too");
        }
        game
    }
}

/// Each key that some way to finish `from` has, from the lowest up, with its witness.
pub(super) fn witnesses<'a>(
    from: &Game,
    conditions: &Conditions,
    space: &'a mut [u128],
    goal: Goal,
) -> impl Iterator<Item = (u16, Witness)> + use<'a> {
    let cells = survey(&goal, from, conditions, space);
    (0..).zip(cells).filter_map(|(key, &cell)| Some((key, Witness::in_cell(cell)?)))
}
