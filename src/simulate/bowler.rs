//! A simulated bowler.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::levels::split_share;
use super::skill::{Leave, Skill};
use crate::game::Game;
use crate::rules::{Mark, Pins, Rules};
use crate::ways::ByCount;

/// A number from the generator. All of its bits are compared and none folded, so no outcome is
/// favoured: a chance is the share of the rolls below some limit.
type Roll = u32;

fn limit(chance: f64) -> Roll {
    (chance * (f64::from(Roll::MAX) + 1.0)) as Roll
}

/// The share of the balls that hit nothing which are fouls.
const FOULS: f64 = 1.0 / 256.0;

/// The rolls at which a ball takes at least one pin, at least two, and so on.
type Limits = [Roll; 10];

fn limits(chances: &ByCount) -> Limits {
    let mut this_or_fewer = 0.0;
    core::array::from_fn(|count| {
        this_or_fewer += chances[count];
        limit(this_or_fewer)
    })
}

/// Bowls games like a person with a given average. A seed always gives the same games.
///
/// ```
/// let mut bowler = tenpin::Bowler::new(180, 7).unwrap();
/// let points: u32 = (0..1000).map(|_| u32::from(bowler.bowl().score().unwrap())).sum();
/// assert!((175_000..185_000).contains(&points));
/// ```
#[derive(Clone, Debug)]
pub struct Bowler {
    first_ball: Limits,
    /// By the first ball's count, and by whether it left a split.
    second_ball: [[Limits; 2]; 10],
    /// By a first ball's count, the limit for leaving a split.
    splits: [Roll; 11],
    random: Pcg32,
}

impl Bowler {
    /// A typical bowler with this mean score. `None` unless `average` is from 60 to 260.
    pub fn new(average: u16, seed: u64) -> Option<Bowler> {
        Some(Bowler::with_skill(&Skill::with_average(average)?, seed))
    }

    /// A bowler of any skill.
    ///
    /// ```
    /// use tenpin::{Bowler, Skill};
    ///
    /// let mut bowler = Bowler::with_skill(&Skill::with_average(180).unwrap(), 7);
    /// assert_eq!(bowler.bowl(), Bowler::new(180, 7).unwrap().bowl());
    /// ```
    pub fn with_skill(skill: &Skill, seed: u64) -> Bowler {
        let second_ball = core::array::from_fn(|first| {
            let standing = Pins::ALL.count() - first as u8;
            [Leave::Plain, Leave::Split].map(|leave| limits(&skill.second_ball(standing, leave)))
        });
        Bowler {
            first_ball: limits(skill.first_ball()),
            second_ball,
            splits: core::array::from_fn(|first| limit(split_share(first as u8))),
            random: Pcg32::new(seed, 0),
        }
    }

    /// Bowls one whole traditional game.
    pub fn bowl(&mut self) -> Game {
        self.bowl_under(Rules::Traditional)
    }

    /// Bowls one whole game under any rules.
    pub fn bowl_under(&mut self, rules: Rules) -> Game {
        let mut game = Game::with_rules(rules);
        let mut limits = &self.first_ball;
        while !game.state().is_over() {
            let state = game.state();
            let (roll, mark_roll) = (self.random.next_u32(), self.random.next_u32());
            let count = limits.iter().filter(|&&limit| roll >= limit).count();
            let pins = Pins::new(count as u8).unwrap_or(Pins::ALL).min(state.standing());

            let is_foul = (count == 0) && (mark_roll < limit(FOULS));
            let is_split = state.fresh_rack() && (mark_roll < self.splits[count]);
            let mark = if is_foul { Mark::Foul } else { Mark::Count };
            // The hole's notation has no way to mark a split on a fill ball.
            let mark = if is_split && state.starts_frame() { Mark::Split } else { mark };
            game.throw_marked(pins, mark).expect("no more are drawn than stand");
            limits = if game.state().fresh_rack() {
                &self.first_ball
            } else {
                &self.second_ball[count][usize::from(is_split)]
            };
        }
        game
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A limit that is off by one changes a ball in four billion, which no run of games would show.
    /// The digest is that of version 0.1.0's limits: FNV-1a, a limit at a time.
    #[test]
    fn every_average_keeps_its_released_limits() {
        let mut digest: u64 = 0xcbf2_9ce4_8422_2325;
        for average in 60..=260 {
            let bowler = Bowler::new(average, 0).unwrap();
            let second_ball = bowler.second_ball.as_flattened().as_flattened();
            for &limit in bowler.first_ball.iter().chain(second_ball).chain(&bowler.splits) {
                digest = (digest ^ u64::from(limit)).wrapping_mul(0x100_0000_01b3);
            }
        }
        assert_eq!(digest, 0x559d_d06b_38f6_7760);
    }
}
