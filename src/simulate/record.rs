//! What a bowler's games show about their skill.

use super::levels::{FIGURES, miss_figure, spare_figure};
use crate::game::Game;
use crate::rules::{Pins, Rules, State};

/// A tally of someone's games, in constant memory, from which [`Skill::like`](crate::Skill::like)
/// takes their skill.
///
/// ```
/// let mut record = tenpin::Record::new();
/// record.add(&tenpin::read("X 7/ 9- X -8 8/ -6 X X X81").unwrap().game);
/// record.add(&tenpin::read("X 7/ 9-").unwrap().game);
/// assert_eq!(record.games(), 1);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Record {
    /// How many games it holds under each of [`Rules::ALL`].
    games: [u64; Rules::ALL.len()],
    points: u64,
    /// One for each figure of a skill.
    pub(super) rates: [Rate; FIGURES],
}

/// How often something happened, and how often it could have.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Rate {
    pub times: f64,
    pub tries: f64,
}

impl Rate {
    fn add(&mut self, happened: bool) {
        self.times += f64::from(happened);
        self.tries += 1.0;
    }
}

impl Record {
    /// A record of no games.
    pub fn new() -> Record {
        Record::default()
    }

    /// Adds a finished game under any rules, fill balls included. An unfinished game is left out.
    pub fn add(&mut self, game: &Game) {
        let Some(score) = game.score() else { return };
        self.games[game.rules() as usize] += 1;
        self.points += u64::from(score);
        let mut state = State::start(game.rules());
        for ball in game.balls() {
            self.add_ball(&state, ball.pins().count());
            state.throw(ball.pins()).expect("a game holds only legal balls");
        }
    }

    fn add_ball(&mut self, state: &State, pins: u8) {
        let standing = state.standing().count();
        if state.fresh_rack() {
            for count in 0..=Pins::ALL.count() {
                self.rates[usize::from(count)].add(pins == count);
            }
            return;
        }
        self.rates[spare_figure(standing)].add(pins == standing);
        if pins < standing && standing > 1 {
            self.rates[miss_figure(standing)].add(pins == 0);
        }
    }

    /// How many games it holds.
    pub fn games(&self) -> u64 {
        self.games.iter().sum()
    }

    /// Each system of scoring that its games have, with its share of them.
    pub(super) fn shares_of_rules(&self) -> impl Iterator<Item = (Rules, f64)> {
        let used = Rules::ALL.into_iter().zip(self.games).filter(|&(_, games)| games > 0);
        used.map(|(rules, games)| (rules, games as f64 / self.games() as f64))
    }

    /// The mean score without its fraction, or `None` with no games.
    pub(super) fn average(&self) -> Option<u16> {
        Some(self.points.checked_div(self.games())? as u16)
    }
}
