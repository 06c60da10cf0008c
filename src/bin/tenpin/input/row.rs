//! What a command is given: one bowler's games from one line or row, and their labels.

use chrono::{Datelike, NaiveDate};
use tenpin::Game;

use super::date::Date;
use crate::diagnostic::Result;
use crate::render::Console;

pub trait Sink {
    fn take(&mut self, console: &mut Console, row: &Row) -> Result;

    /// Only [`Wanted::BareScores`](super::options::Wanted) brings these, in place of most rows.
    fn take_scores(&mut self, _: &mut Console, _scores: &[u16]) {
        unreachable!("this command did not ask for bare scores")
    }
}

impl<F: FnMut(&mut Console, &Row) -> Result> Sink for F {
    fn take(&mut self, console: &mut Console, row: &Row) -> Result {
        self(console, row)
    }
}

pub struct Row<'a> {
    pub line: u64,
    pub name: Option<&'a [u8]>,
    /// There is at least one. Several make a series.
    pub games: &'a [Bowled],
    /// It is there only if dates, or labels that need them, are wanted.
    pub date: Option<Date>,
    pub(super) written_date: &'a [u8],
    pub(super) label_sources: &'a [LabelSource],
    /// Gives the text in a column of a table.
    pub(super) cell: &'a dyn Fn(usize) -> &'a [u8],
}

#[derive(Clone)]
pub enum Bowled {
    /// With the total that was written beside them.
    Balls {
        game: Game,
        recorded: Option<u16>,
    },
    Score(u16),
}

impl Bowled {
    /// Of an unfinished game, the points so far.
    pub fn score(&self) -> u16 {
        match self {
            Bowled::Balls { game, .. } => game.min_score(),
            Bowled::Score(score) => *score,
        }
    }

    pub fn game(&self) -> Option<&Game> {
        match self {
            Bowled::Balls { game, .. } => Some(game),
            Bowled::Score(_) => None,
        }
    }
}

/// What a row has under one of the names in `--by`.
#[derive(Clone, Copy)]
pub enum Label<'a> {
    Bowler(Option<&'a [u8]>),
    Text(&'a [u8]),
    /// As it is written. [`Row::date`] is the day that it means.
    Date(&'a [u8]),
    /// The first day of the month.
    Month(Option<NaiveDate>),
    Year(Option<i32>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum LabelSource {
    Bowler,
    Column(usize),
    Date,
    Month,
    Year,
}

impl LabelSource {
    pub fn is_bowler(&self) -> bool {
        *self == LabelSource::Bowler
    }

    pub fn needs_date(&self) -> bool {
        matches!(self, LabelSource::Date | LabelSource::Month | LabelSource::Year)
    }
}

impl<'a> Row<'a> {
    /// The name, if it is the only label that is wanted.
    #[inline]
    pub fn sole_name(&self) -> Option<&'a [u8]> {
        self.name.filter(|_| matches!(self.label_sources, [LabelSource::Bowler]))
    }

    /// One for each of the labels that are wanted. A month is never in doubt here, since such a
    /// row is not handed over.
    pub fn labels(&self) -> impl Iterator<Item = Label<'a>> {
        let day = self.date.map(|date| date.day_first);
        self.label_sources.iter().map(move |source| match *source {
            LabelSource::Bowler => Label::Bowler(self.name),
            LabelSource::Column(column) => Label::Text((self.cell)(column)),
            LabelSource::Date => Label::Date(self.written_date),
            LabelSource::Month => Label::Month(day.and_then(|day| day.with_day(1))),
            LabelSource::Year => Label::Year(day.map(|day| day.year())),
        })
    }
}
