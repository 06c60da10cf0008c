//! The chances of each count, for a bowler of any average. docs/simulator.md gives the sources.

use core::ops::RangeInclusive;

use super::Record;
use crate::solve::expected_score;

const SPARES: usize = 11;
const MISSES: usize = SPARES + 5;
pub(super) const FIGURES: usize = MISSES + 4;

/// Where a skill has its spares made with this many pins standing.
pub(super) fn spare_figure(standing: u8) -> usize {
    SPARES + usize::from(standing.min(5)) - 1
}

/// Where a skill has its failed spares that hit nothing. `standing` is 2 or more.
pub(super) fn miss_figure(standing: u8) -> usize {
    MISSES + usize::from(standing.min(5)) - 2
}

/// Levels of skill, in thousandths. From the left:
/// - first balls that take 0 to 10 pins;
/// - spares made with 1, 2, 3, 4 and more pins standing;
/// - failed spares that hit nothing, with 2, 3, 4 and more pins standing.
#[rustfmt::skip]
static LEVELS: [[u16; FIGURES]; 7] = [
    // extrapolated
    [300,  90,  60, 110,  80,  80,  90,  90,  60,  30,  10,   150,  90,  80,  40,  40,   800, 680, 560, 450],
    // average 87
    [138,  63,   7,  95,  47,  68, 109, 155, 133, 106,  79,   288, 170, 178,  75,  92,   689, 535, 405, 283],
    // average 113
    [ 79,  41,   2,  55,  28,  44,  99, 174, 156, 179, 143,   385, 263, 260, 222, 155,   647, 479, 335, 192],
    // average 125
    [ 59,  31,   5,  54,  19,  45,  67, 137, 171, 237, 175,   423, 305, 275, 294, 189,   570, 408, 458, 133],
    // average 179
    [ 11,   2,   0,   2,   4,   2,  49, 113, 148, 248, 421,   631, 382, 400, 174, 273,   447, 394, 105,   0],
    // extrapolated, with professionals' 61% strikes
    [  2,   0,   0,   0,   1,   2,  13,  42, 105, 225, 610,   950, 680, 640, 450, 500,   200, 100,  50,   0],
    // extrapolated
    [  1,   0,   0,   0,   0,   0,   2,   7,  25,  95, 870,   990, 770, 800, 700, 700,   100,  50,  20,   0],
];

/// The share of first balls with this count that leave a split.
pub(super) fn split_share(count: u8) -> f64 {
    const PERCENT: [u8; 11] = [0, 0, 0, 0, 0, 1, 6, 14, 26, 0, 0];
    f64::from(PERCENT[usize::from(count)]) / 100.0
}

/// A split is converted this many times as often as another leave of as many pins.
const SPLIT_PENALTY: f64 = 0.2;

/// Beside a bowler's own tries at something, the model counts as this many more.
const MODEL_TRIES: f64 = 20.0;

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

    /// The skill of a typical bowler with this mean score. `None` outside [`Skill::AVERAGES`].
    pub fn with_average(average: u16) -> Option<Skill> {
        Skill::AVERAGES.contains(&average).then(|| Skill::typical(average))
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
        let mut skill = Skill::typical(average);
        for (figure, rate) in skill.figures.iter_mut().zip(&record.rates) {
            *figure = (rate.times + *figure * MODEL_TRIES) / (rate.tries + MODEL_TRIES);
        }
        Some(skill)
    }

    /// Finds by bisection the mix of two levels whose expected score is `average`.
    fn typical(average: u16) -> Skill {
        let (mut level, mut step) = (0.0, (LEVELS.len() - 1) as f64);
        loop {
            step /= 2.0;
            let skill = Skill::at(level + step);
            if step < 1e-4 {
                return skill;
            }
            if expected_score(&skill) < average.into() {
                level += step;
            }
        }
    }

    fn at(level: f64) -> Skill {
        let below = level as u8;
        let share = level - f64::from(below);
        let (lower, upper) = (&LEVELS[usize::from(below)], &LEVELS[usize::from(below) + 1]);
        let figures = core::array::from_fn(|at| {
            (f64::from(lower[at]) * (1.0 - share) + f64::from(upper[at]) * share) / 1000.0
        });
        Skill { figures }
    }

    /// The chance of each count for the first ball at a rack.
    pub(crate) fn first_ball(&self) -> &[f64; 11] {
        self.figures.first_chunk().expect("the figures begin with them")
    }

    /// The chance of each count for a second ball, with 1 to 10 pins `standing`.
    pub(crate) fn second_ball(&self, standing: u8, leave: Leave) -> [f64; 11] {
        let mut chances = [0.0; 11];
        let spare = self.spare_chance(standing, leave);
        chances[usize::from(standing)] = spare;
        chances[0] = 1.0 - spare;
        if standing > 1 {
            // A ball that hits some of the pins takes many more often than few.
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
        let splits = split_share(10 - standing);
        let plain = any / (1.0 - splits * (1.0 - SPLIT_PENALTY));
        match leave {
            Leave::Any => any,
            Leave::Plain => plain.min(1.0),
            // A record's rate can be so high that every other leave is made. Splits owe the rest.
            Leave::Split if plain > 1.0 => 1.0 - (1.0 - any) / splits,
            Leave::Split => plain * SPLIT_PENALTY,
        }
    }
}
