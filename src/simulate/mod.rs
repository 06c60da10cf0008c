//! A simulated bowler.

mod skill;

use core::ops::RangeInclusive;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::game::{Game, Mark};
use crate::rules::Pins;
use skill::{Leave, Skill};

/// The share of the balls that hit nothing which are fouls.
const FOULS: f64 = 1.0 / 256.0;

/// Bowls games like a person with a given average. A seed always gives the same games.
///
/// ```
/// let mut bowler = tenpin::Bowler::new(180, 7).unwrap();
/// let points: u32 = (0..1000).map(|_| u32::from(bowler.bowl().score().unwrap())).sum();
/// assert!((175_000..185_000).contains(&points));
/// ```
#[derive(Clone, Debug)]
pub struct Bowler {
    skill: Skill,
    random: Pcg32,
}

impl Bowler {
    pub(crate) const AVERAGES: RangeInclusive<u16> = 60..=260;

    /// `None` unless `average` is from 60 to 260.
    pub fn new(average: u16, seed: u64) -> Option<Bowler> {
        let bowler = || Bowler { skill: Skill::with_average(average), random: Pcg32::new(seed, 0) };
        Bowler::AVERAGES.contains(&average).then(bowler)
    }

    /// Bowls one whole game.
    pub fn bowl(&mut self) -> Game {
        let mut game = Game::new();
        let mut leave = Leave::Plain;
        while !game.state().is_over() {
            let state = game.state();
            let pins = draw(self.roll(), &self.skill.chances(state, leave), state.standing());
            let (roll, mut mark) = (self.roll(), Mark::Count);
            leave = Leave::Plain;
            if pins == Pins::NONE && roll < FOULS {
                mark = Mark::Foul;
            } else if state.fresh_rack() && roll < skill::split_share(pins.count()) {
                leave = Leave::Split;
                // The hole's notation has no way to mark a split on a fill ball.
                mark = if state.starts_frame() { Mark::Split } else { mark };
            }
            game.throw_marked(pins, mark).expect("no more are drawn than stand");
        }
        game
    }

    /// From 0 up to 1. All 32 bits are scaled, and none folded, so no value is favoured.
    fn roll(&mut self) -> f64 {
        f64::from(self.random.next_u32()) / (1u64 << 32) as f64
    }
}

/// The count whose share of the range from 0 to 1 holds `roll`.
fn draw(mut roll: f64, chances: &[f64; 11], standing: Pins) -> Pins {
    let mut shares = standing.and_fewer().zip(chances);
    let found = shares.find(|&(_, chance)| {
        roll -= chance;
        roll < 0.0
    });
    found.map_or(standing, |(pins, _)| pins)
}
