//! Puts one bowler's games in the order in which they were bowled.

use alloc::vec::Vec;

use chrono::NaiveDate;

use crate::diagnostic::Result;
use crate::input::{Bowled, Date, ask_for_order};

/// Picks one of the two days that a date such as `1/5/2026` may mean.
type DateReading = fn(Date) -> NaiveDate;

/// One bowler's games, as the input has them.
#[derive(Default)]
pub struct Logbook {
    games: Vec<LoggedGame>,
}

#[derive(Clone, Copy)]
struct LoggedGame {
    score: u16,
    date: Option<Date>,
    /// Whether it follows another game of the same row.
    continues_row: bool,
}

/// One bowler's games, from the oldest. There is at least one.
pub struct Timeline {
    pub scores: Vec<u16>,
    /// The day of each game, or `None` if any game's is missing or ambiguous.
    pub days: Option<Vec<NaiveDate>>,
}

impl Logbook {
    pub fn add_row(&mut self, games: &[Bowled], date: Option<Date>) {
        self.games.extend(games.iter().enumerate().map(|(index, game)| LoggedGame {
            score: game.score(),
            date,
            continues_row: index > 0,
        }));
    }

    /// A date such as `1/5/2026` has two readings. That is an error only if they order the scores
    /// differently. The whole input's `leaning` decides where the bowler's own dates show none.
    pub fn timeline(&self, leaning: Leaning) -> Result<Timeline> {
        let games = self.in_order(|date| date.day_first, leaning.day_first);
        let other_order = self.in_order(|date| date.month_first, leaning.month_first);
        let scores: Vec<u16> = games.iter().map(|game| game.score).collect();
        if !other_order.iter().map(|game| &game.score).eq(&scores) {
            return Err(ask_for_order());
        }
        let sure_day = |game: &&LoggedGame| {
            game.date.filter(|date| date.day_first == date.month_first).map(|date| date.day_first)
        };
        Ok(Timeline { scores, days: games.iter().map(sure_day).collect() })
    }

    /// Dates do not order the rows of one day. Those keep their order, unless the log runs from the
    /// newest to the oldest, and then they are reversed. A row is always read from left to right.
    fn in_order(&self, reading: DateReading, input_leaning: i64) -> Vec<&LoggedGame> {
        let mut games: Vec<&LoggedGame> = self.games.iter().collect();
        let own_leaning = self.leaning(reading);
        if own_leaning < 0 || (own_leaning == 0 && input_leaning < 0) {
            games.chunk_by_mut(|_, next| next.continues_row).for_each(<[_]>::reverse);
            games.reverse();
        }
        // Only the rows above the first date can lack one, and they stay beside it.
        let first_date = self.games.iter().find_map(|game| game.date);
        games.sort_by_key(|game| game.date.or(first_date).map(reading));
        games
    }

    fn leaning(&self, reading: DateReading) -> i64 {
        let days = self.games.iter().filter_map(|game| game.date.map(reading));
        days.clone().zip(days.skip(1)).map(|(day, next)| next.cmp(&day) as i64).sum()
    }
}

/// How many more times the dates step forward than back, under each reading of them. It is
/// negative for a log with its newest row first.
#[derive(Clone, Copy)]
pub struct Leaning {
    day_first: i64,
    month_first: i64,
}

impl Leaning {
    pub fn of<'a>(logbooks: impl Iterator<Item = &'a Logbook> + Clone) -> Leaning {
        let sum = |reading| logbooks.clone().map(|logbook| logbook.leaning(reading)).sum();
        Leaning { day_first: sum(|date| date.day_first), month_first: sum(|date| date.month_first) }
    }
}
