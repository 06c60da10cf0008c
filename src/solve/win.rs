//! The odds of one game against another.

use core::cmp::Ordering;

use super::chances::{Chances, share};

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
