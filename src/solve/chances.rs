//! The chance of each score for a bowler of some skill.

use super::by_score::ByScore;
use super::conditions::Conditions;
use super::survey::{ByKey, Inquiry, cells_needed, survey};
use crate::game::Game;
use crate::rules::{BEST_SCORE, Mark, State};
use crate::simulate::{Leave, Skill};
use crate::ways::{ByCount, Way};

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
    let weighing = Weighing { skill, split: faces_split.then_some(from.state()) };
    let space = &mut [0.0; cells_needed(&Conditions::NONE)];
    let by_score = survey(&weighing, from, &Conditions::NONE, space);
    // Each use of `LEAST_CHANCE` has raised the total a little above 1.
    let total: f64 = by_score.iter().sum();
    Chances(by_score.map(|weight| weight / total))
}

/// The inquiry whose cells hold the chance of their games.
struct Weighing<'a> {
    skill: &'a Skill,
    /// The state, if any, in which the pins standing are known to be a split.
    split: Option<&'a State>,
}

impl Inquiry for Weighing<'_> {
    type Contents = f64;

    fn first_cell(&self, _: &Game) -> f64 {
        1.0
    }

    fn extend(&self, chance: f64, way: &Way, cell: &mut f64) {
        *cell += chance * way.weight;
    }

    fn weights(&self, state: &State) -> ByCount {
        let leave = if self.split == Some(state) { Leave::Split } else { Leave::Any };
        self.skill.next_ball(state, leave).map(|chance| chance.max(LEAST_CHANCE))
    }
}

/// The chance of each final score, from 0 to 1.
///
/// A chance is 0 only for what the rules make impossible, and 1 only for what they make certain.
#[derive(Clone, Debug, PartialEq)]
pub struct Chances(ByKey<f64>);

impl Chances {
    /// The chance of exactly `score`.
    pub fn of(&self, score: u16) -> f64 {
        self.0.get(usize::from(score)).copied().unwrap_or(0.0)
    }

    /// The chance of `score` or more.
    pub fn at_least(&self, score: u16) -> f64 {
        chance_of_at_least(&self.0, score.into())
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
        (0..=BEST_SCORE)
            .fold(0, |mode, score| if self.of(score) > self.of(mode) { score } else { mode })
    }

    pub(super) fn by_score(&self) -> &ByKey<f64> {
        &self.0
    }
}

impl<'a> IntoIterator for &'a Chances {
    type Item = (u16, f64);
    type IntoIter = ByScore<'a, f64>;

    fn into_iter(self) -> ByScore<'a, f64> {
        self.iter()
    }
}

/// The chance of `score` or more, given the chance of each score.
pub(super) fn chance_of_at_least(by_score: &[f64], score: usize) -> f64 {
    let (less, enough) = by_score.split_at(score.min(by_score.len()));
    // `sum` would give -0.0 for no chances at all, and that would be printed with its sign.
    let add_up = |chances: &[f64]| chances.iter().fold(0.0, |sum, chance| sum + chance);
    share(add_up(enough), add_up(less))
}

/// The share of `part` in `part + rest`. It is never rounded up to 1 while there is a `rest`.
pub(super) fn share(part: f64, rest: f64) -> f64 {
    let share = part / (part + rest);
    if share == 1.0 && rest > 0.0 { 1.0_f64.next_down() } else { share }
}
