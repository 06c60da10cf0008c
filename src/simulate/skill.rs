//! The chances of each count, for a bowler of any average or with any record.

use core::ops::RangeInclusive;

use super::levels::{FIGURES, LEVELS, miss_figure, spare_figure, split_share};
use super::record::Record;
use crate::rules::{FRAMES, PENDING_BONUSES, Pins, Rules, State};
use crate::ways::{ByCount, for_each_way};

/// A split is converted this many times as often as another leave of as many pins.
const SPLIT_PENALTY: f64 = 0.2;

/// A rate from a record is blended with the model's, as if that came from this many more tries.
const MODEL_TRIES: f64 = 20.0;

/// The search for an average's level stops at steps below this. A seed's games depend on it.
const LEVEL_PRECISION: f64 = 1e-4;

/// How far the search may go below the lowest level, which averages 60.8 under current-frame rules.
/// Much further, and the chance of a strike would be negative.
const BELOW_THE_LEVELS: f64 = 0.125;

/// What a first ball left standing.
#[derive(Clone, Copy)]
pub(crate) enum Leave {
    Plain,
    Split,
    /// Either, each as often as it happens.
    Any,
}

/// How well someone bowls: the chance of each count with each ball.
///
/// A [`Bowler`](crate::Bowler) bowls with it, and [`solve::chances`](crate::solve::chances) gives
/// its exact odds.
///
/// ```
/// use tenpin::{Game, Skill, solve};
///
/// let skill = Skill::with_average(170).unwrap();
/// assert_eq!(solve::chances(&Game::new(), &skill).mean().round(), 170.0);
/// assert!(Skill::with_average(300).is_none());
/// ```
#[derive(Clone, Debug)]
pub struct Skill {
    /// Fractions, laid out as a row of [`LEVELS`].
    figures: [f64; FIGURES],
}

impl Skill {
    /// The averages that the model covers.
    pub const AVERAGES: RangeInclusive<u16> = 60..=260;

    /// The skill of a typical bowler with this mean score in traditional games. `None` outside
    /// [`Skill::AVERAGES`].
    pub fn with_average(average: u16) -> Option<Skill> {
        Skill::with_average_under(average, Rules::Traditional)
    }

    /// The same, with the mean score of games under any rules.
    ///
    /// ```
    /// use tenpin::{Game, Rules, Skill, solve};
    ///
    /// let game = Game::with_rules(Rules::CurrentFrame);
    /// let mean = |skill: Option<Skill>| solve::chances(&game, &skill.unwrap()).mean().round();
    /// assert_eq!(mean(Skill::with_average_under(170, Rules::CurrentFrame)), 170.0);
    /// assert!(mean(Skill::with_average(170)) > 190.0);
    /// ```
    pub fn with_average_under(average: u16, rules: Rules) -> Option<Skill> {
        let typical = || Skill::typical(average, |skill| skill.expected_score(rules));
        Skill::AVERAGES.contains(&average).then(typical)
    }

    /// The skill that someone's games show. `None` with no games.
    ///
    /// Each rate leans on that of a typical bowler with the same average, the more so the fewer
    /// tries the record has of it.
    ///
    /// ```
    /// use tenpin::{Game, Record, Skill, solve};
    ///
    /// let mut record = Record::new();
    /// assert!(Skill::like(&record).is_none());
    /// record.add(&tenpin::read("9/ 9/ 9/ 9/ 9/ 9/ 9/ 9/ 9/ 9/9").unwrap().game);
    /// let chances = solve::chances(&Game::new(), &Skill::like(&record).unwrap());
    /// assert!((180.0..200.0).contains(&chances.mean()));
    /// ```
    pub fn like(record: &Record) -> Option<Skill> {
        let average = record.average()?.clamp(*Skill::AVERAGES.start(), *Skill::AVERAGES.end());
        // A record may mix the rules, so the typical bowler is scored by the same mix.
        let mut skill = Skill::typical(average, |skill| {
            record.shares_of_rules().map(|(rules, share)| share * skill.expected_score(rules)).sum()
        });
        for (figure, rate) in skill.figures.iter_mut().zip(&record.rates) {
            *figure = (rate.times + *figure * MODEL_TRIES) / (rate.tries + MODEL_TRIES);
        }
        Some(skill)
    }

    /// Finds by bisection the mix of two levels whose `mean_score` is `average`.
    fn typical(average: u16, mean_score: impl Fn(&Skill) -> f64) -> Skill {
        let (mut level, mut step) = if mean_score(&Skill::at(0.0)) < average.into() {
            (0.0, (LEVELS.len() - 1) as f64)
        } else {
            (-BELOW_THE_LEVELS, BELOW_THE_LEVELS)
        };
        loop {
            step /= 2.0;
            let skill = Skill::at(level + step);
            if step < LEVEL_PRECISION {
                return skill;
            }
            if mean_score(&skill) < average.into() {
                level += step;
            }
        }
    }

    /// The skill at a level, or between two. Below 0 it continues the line through the first two.
    fn at(level: f64) -> Skill {
        let below = level as u8;
        let share = level - f64::from(below);
        let (lower, upper) = (&LEVELS[usize::from(below)], &LEVELS[usize::from(below) + 1]);
        let figures = core::array::from_fn(|at| {
            (f64::from(lower[at]) * (1.0 - share) + f64::from(upper[at]) * share) / 1000.0
        });
        Skill { figures }
    }

    /// The mean score of a game. The solver would give it too, but [`Skill::typical`] needs 16 of
    /// them. This is quicker, since it follows only the chance of each pending bonus.
    fn expected_score(&self, rules: Rules) -> f64 {
        let chances = |state: &State| self.next_ball(state, Leave::Any);
        let (mut expected, mut before) = (0.0, [0.0; PENDING_BONUSES]);
        before[0] = 1.0;
        for frame in 0..FRAMES {
            let mut after = [0.0; PENDING_BONUSES];
            for bonus in (0..PENDING_BONUSES).filter(|&bonus| before[bonus] > 0.0) {
                for_each_way(&State::start(rules).later(frame, bonus), &chances, |way| {
                    let chance = before[bonus] * way.weight;
                    after[way.pending_bonus] += chance;
                    expected += chance * f64::from(way.points);
                });
            }
            before = after;
        }
        expected
    }

    /// The chance of each count for the ball thrown in `state`. `leave` matters to a second ball.
    pub(crate) fn next_ball(&self, state: &State, leave: Leave) -> ByCount {
        if state.fresh_rack() {
            *self.first_ball()
        } else {
            self.second_ball(state.standing().count(), leave)
        }
    }

    /// The chance of each count for the first ball at a rack.
    pub(super) fn first_ball(&self) -> &ByCount {
        self.figures.first_chunk().expect("the figures begin with them")
    }

    /// The chance of each count for a second ball, with 1 to 10 pins `standing`.
    pub(super) fn second_ball(&self, standing: u8, leave: Leave) -> ByCount {
        let mut chances: ByCount = [0.0; _];
        let spare = self.spare_chance(standing, leave);
        chances[usize::from(standing)] = spare;
        chances[0] = 1.0 - spare;
        if standing > 1 {
            // A ball that hits some of the pins takes each count with a chance in proportion to it.
            let partial = chances[0] * (1.0 - self.figures[miss_figure(standing)]);
            let unit = partial / f64::from(standing * (standing - 1) / 2);
            chances[0] -= partial;
            for count in 1..standing {
                chances[usize::from(count)] = unit * f64::from(count);
            }
        }
        chances
    }

    fn spare_chance(&self, standing: u8, leave: Leave) -> f64 {
        // The measured rate covers splits and other leaves together.
        let any = self.figures[spare_figure(standing)];
        let splits = split_share(Pins::ALL.count() - standing);
        let plain = any / (1.0 - splits * (1.0 - SPLIT_PENALTY));
        match leave {
            Leave::Any => any,
            Leave::Plain => plain.min(1.0),
            // A record's rate can be too high to reach even if every plain leave is made. Splits
            // are then made as often as it takes to reach it.
            Leave::Split if plain > 1.0 => 1.0 - (1.0 - any) / splits,
            Leave::Split => plain * SPLIT_PENALTY,
        }
    }
}
