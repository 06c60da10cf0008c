//! A simulated bowler.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::levels::split_share;
use super::skill::{Leave, Skill};
use crate::game::Game;
use crate::rules::{Mark, Pins, Rules};
use crate::ways::ByCount;

/// A number from the generator. Something happens when a roll is below its limit, which avoids the
/// bias that taking a remainder would have.
type Roll = u32;

/// The limit that this share of all rolls is below.
fn limit(chance: f64) -> Roll {
    (chance * (f64::from(Roll::MAX) + 1.0)) as Roll
}

/// The share of the balls that hit nothing which are fouls.
const FOULS: f64 = 1.0 / 256.0;

/// A loaded die, with a face for each count that one ball may take.
#[derive(Clone, Debug)]
struct Die {
    /// The rolls at which the ball takes at least one pin, at least two, and so on.
    limits: [Roll; 10],
    /// For each top byte of a roll, the lowest count that it can give. That is nearly always the
    /// count itself, so a game takes a sixth less time than with a search of all the limits.
    lowest_counts: [u8; 256],
}

/// What chance decides about one ball.
struct Throw {
    pins: Pins,
    /// It decides whether a miss is a foul, and whether a first ball leaves a split.
    mark_roll: Roll,
}

impl Die {
    const TOP_BYTE: u32 = Roll::BITS - u8::BITS;

    fn new(chances: &ByCount) -> Die {
        let mut this_or_fewer = 0.0;
        let limits = core::array::from_fn(|count| {
            this_or_fewer += chances[count];
            limit(this_or_fewer)
        });
        let lowest_counts = core::array::from_fn(|top_byte| {
            let lowest_roll = (top_byte as Roll) << Die::TOP_BYTE;
            limits.partition_point(|&limit| limit <= lowest_roll) as u8
        });
        Die { limits, lowest_counts }
    }

    fn count(&self, roll: Roll) -> u8 {
        let mut count = self.lowest_counts[(roll >> Die::TOP_BYTE) as usize];
        while self.limits.get(usize::from(count)).is_some_and(|&limit| limit <= roll) {
            count += 1;
        }
        count
    }

    #[inline]
    fn throw(&self, random: &mut Pcg32) -> Throw {
        let pins = Pins::new(self.count(random.next_u32())).expect("there are only ten limits");
        Throw { pins, mark_roll: random.next_u32() }
    }
}

impl Throw {
    /// Its mark, unless it is a split, a strike or a spare.
    fn mark(&self) -> Mark {
        let is_foul = (self.pins == Pins::NONE) & (self.mark_roll < limit(FOULS));
        if is_foul { Mark::Foul } else { Mark::Count }
    }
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
    first_ball: Die,
    /// By the first ball's count, and by whether it left a split.
    second_ball: [[Die; 2]; 10],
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
            [Leave::Plain, Leave::Split].map(|leave| Die::new(&skill.second_ball(standing, leave)))
        });
        Bowler {
            first_ball: Die::new(skill.first_ball()),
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
        let (mut first_count, mut is_split) = (0, false);
        Game::from_fn(rules, |state| {
            if state.fresh_rack() {
                let first = self.first_ball.throw(&mut self.random);
                first_count = usize::from(first.pins.count());
                is_split = first.mark_roll < self.splits[first_count];
                // The hole's notation has no way to mark a split on a fill ball.
                let is_marked = is_split & state.starts_frame();
                (first.pins, if is_marked { Mark::Split } else { first.mark() })
            } else {
                let die = &self.second_ball[first_count][usize::from(is_split)];
                let second = die.throw(&mut self.random);
                // Chances that add up to a little less than 1 leave a few rolls above every limit.
                (second.pins.min(state.standing()), second.mark())
            }
        })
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
            let dice = [&bowler.first_ball].into_iter().chain(bowler.second_ball.as_flattened());
            for limit in dice.flat_map(|die| die.limits).chain(bowler.splits) {
                digest = (digest ^ u64::from(limit)).wrapping_mul(0x100_0000_01b3);
            }
        }
        assert_eq!(digest, 0x559d_d06b_38f6_7760);
    }

    #[test]
    fn a_roll_beside_a_limit_gives_the_number_of_limits_that_it_reaches() {
        for average in (60..=260).step_by(10) {
            let bowler = Bowler::new(average, 0).unwrap();
            for die in bowler.second_ball.as_flattened().iter().chain([&bowler.first_ball]) {
                let beside = |limit: Roll| [limit.wrapping_sub(1), limit, limit.wrapping_add(1)];
                for roll in die.limits.into_iter().flat_map(beside) {
                    let reached = die.limits.iter().filter(|&&limit| roll >= limit).count();
                    assert_eq!(usize::from(die.count(roll)), reached, "{roll} in {:?}", die.limits);
                }
            }
        }
    }
}
