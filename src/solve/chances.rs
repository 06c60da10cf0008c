//! The chance of each score for a bowler of some skill.

use core::cmp::Ordering;

use super::ByScore;
use super::frame::{Weights, for_each_way};
use super::survey::{Row, survey};
use crate::game::Game;
use crate::rules::{BEST_SCORE, FRAMES, Mark, PENDING_BONUSES, State};
use crate::simulate::Skill;

/// The chance of a legal ball that the skill never throws, such as a professional's count of 2.
/// It keeps the possible from being called impossible, and is too small to move any other figure.
const LEAST_CHANCE: f64 = 1e-12;

/// The chance of each score, if a bowler of `skill` finishes `from`.
///
/// If the last ball is marked as a split, the next has a split's odds. An unmarked ball may have
/// left a split or not, since many sheets mark none.
///
/// ```
/// use tenpin::{Skill, solve};
///
/// let game = tenpin::read("X 7/ 9/ X X").unwrap().game;
/// let chances = solve::chances(&game, &Skill::with_average(170).unwrap());
/// assert!((0.3..0.5).contains(&chances.at_least(200)));
/// assert_eq!(chances.at_least(game.max_score() + 1), 0.0);
/// ```
pub fn chances(from: &Game, skill: &Skill) -> Chances {
    let faces_split = from.balls().last().is_some_and(|ball| ball.mark() == Mark::Split);
    let split = faces_split.then_some(from.state());
    weigh(from, &Weights { skill: Some(skill), least: LEAST_CHANCE, split })
}

/// Each score's share of the weight of all the ways to finish `from`.
fn weigh(from: &Game, weights: &Weights) -> Chances {
    let mut row =
        survey(from.state(), (from.min_score(), 1.0), weights, |before, after, _, way| {
            for score in way.points.into()..after.len() {
                after[score] += before[score - usize::from(way.points)] * way.weight;
            }
        });
    let total: f64 = row.iter().sum();
    row.iter_mut().for_each(|weight| *weight /= total);
    Chances(row)
}

/// The mean score of a bowler of `skill`. The search for an average's skill asks for many, so this
/// keeps only the chance of each pending bonus, and adds up the points on the way.
pub(crate) fn expected_score(skill: &Skill) -> f64 {
    let weights = Weights { skill: Some(skill), least: 0.0, split: None };
    let (mut expected, mut before) = (0.0, [0.0; PENDING_BONUSES]);
    before[0] = 1.0;
    for frame in 0..FRAMES {
        let mut after = [0.0; PENDING_BONUSES];
        for_each_way(&State::START, frame, &weights, &mut |way| {
            let chance = before[way.bonus_before] * way.weight;
            after[way.bonus_after] += chance;
            expected += chance * f64::from(way.points);
        });
        before = after;
    }
    expected
}

/// The chance of each final score, from 0 to 1.
///
/// A chance is 0 only for what the rules make impossible, and 1 only for what they make certain.
#[derive(Clone, Debug, PartialEq)]
pub struct Chances(Row<f64>);

impl Chances {
    /// The chance of exactly `score`.
    pub fn of(&self, score: u16) -> f64 {
        self.0.get(usize::from(score)).copied().unwrap_or(0.0)
    }

    /// The chance of `score` or more.
    pub fn at_least(&self, score: u16) -> f64 {
        let (mut less, mut enough) = (0.0, 0.0);
        for (each, chance) in self {
            if each < score { less += chance } else { enough += chance }
        }
        share(enough, less)
    }

    /// Each possible score, from the lowest up, and its chance.
    ///
    /// ```
    /// let last_ball = tenpin::read("X X X X X X X X X X8").unwrap().game;
    /// let skill = tenpin::Skill::with_average(200).unwrap();
    /// let chances = tenpin::solve::chances(&last_ball, &skill);
    /// assert!(chances.iter().map(|(score, _)| score).eq(286..=288));
    /// ```
    pub fn iter(&self) -> ByScore<'_, f64> {
        ByScore::new(&self.0)
    }

    /// The mean score.
    pub fn mean(&self) -> f64 {
        self.iter().map(|(score, chance)| chance * f64::from(score)).sum()
    }

    /// The lowest score that at least half the games do not pass.
    pub fn median(&self) -> u16 {
        let mut so_far = 0.0;
        let is_below_half = |chance: &&f64| {
            so_far += **chance;
            so_far < 0.5
        };
        self.0.iter().take_while(is_below_half).count() as u16
    }

    /// The likeliest score; the lowest, if several are.
    pub fn mode(&self) -> u16 {
        (0..BEST_SCORE + 1)
            .fold(0, |mode, score| if self.of(score) > self.of(mode) { score } else { mode })
    }
}

impl<'a> IntoIterator for &'a Chances {
    type Item = (u16, f64);
    type IntoIter = ByScore<'a, f64>;

    fn into_iter(self) -> ByScore<'a, f64> {
        self.iter()
    }
}

/// How a match ends for our side. As in [`Chances`], only the impossible is 0 and the certain 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// The chance that our score is the higher.
    pub win: f64,
    /// The chance that the scores are equal.
    pub tie: f64,
    /// The chance that our score is the lower.
    pub lose: f64,
}

/// The odds of one game against another, when neither bowler affects the other.
///
/// ```
/// use tenpin::{Game, Skill, solve};
///
/// let start = |average| solve::chances(&Game::new(), &Skill::with_average(average).unwrap());
/// let odds = solve::win(&start(180), &start(150));
/// assert!(odds.win > odds.lose && odds.lose > odds.tie);
/// ```
pub fn win(ours: &Chances, theirs: &Chances) -> Odds {
    let (mut win, mut tie, mut lose) = (0.0, 0.0, 0.0);
    for (our_score, our_chance) in ours {
        for (their_score, their_chance) in theirs {
            // The product of two tiny chances could round to nothing.
            let both = (our_chance * their_chance).max(f64::MIN_POSITIVE);
            match our_score.cmp(&their_score) {
                Ordering::Greater => win += both,
                Ordering::Equal => tie += both,
                Ordering::Less => lose += both,
            }
        }
    }
    Odds { win: share(win, tie + lose), tie: share(tie, win + lose), lose: share(lose, win + tie) }
}

/// The share of `part` in `part + rest`, which rounding never makes all while there is a `rest`.
#[inline(never)] // 200 bytes smaller
fn share(part: f64, rest: f64) -> f64 {
    let share = part / (part + rest);
    if share == 1.0 && rest > 0.0 { 1.0_f64.next_down() } else { share }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::{counts, frame::ALIKE};

    #[test]
    fn chances_are_counts_when_all_games_weigh_the_same() {
        for text in ["-", "X 7/ 9/ X X", "X X X 8", "X X X X X X X X X X", "XXXXXXXXXXXX"] {
            for from in [Game::new(), crate::read(text).unwrap().game] {
                let (chances, counts) = (weigh(&from, ALIKE), counts(&from));
                for score in 0..=301 {
                    let share = counts.games(score) as f64 / counts.total() as f64;
                    assert!((chances.of(score) - share).abs() <= share * 1e-12, "{text}: {score}");
                }
                assert!((chances.mean() - counts.mean()).abs() < 1e-9, "{text}");
                assert_eq!((chances.median(), chances.mode()), (counts.median(), counts.mode()));
            }
        }
    }
}
