//! What the user says about the input, and what a command wants from it.

use alloc::format;
use alloc::vec::Vec;

use tenpin::{Engine, Form, Reader, Rules};

use super::date::DateOrder;
use crate::cli::{CommandLine, Flag};
use crate::diagnostic::{Diagnostic, Result};
use crate::text::printable;

#[derive(Clone)]
pub struct InputOptions {
    pub header: Option<&'static [u8]>,
    pub form: Option<Form>,
    pub rules: Rules,
    pub is_strict: bool,
    pub columns: GivenColumns,
    /// Only this bowler's games are taken.
    pub bowler: Option<&'static [u8]>,
    pub date_order: Option<DateOrder>,
}

/// The titles that `--column` gives.
#[derive(Clone, Default)]
pub struct GivenColumns {
    pub names: Vec<&'static [u8]>,
    pub scores: Vec<&'static [u8]>,
    pub date: Option<&'static [u8]>,
}

impl InputOptions {
    pub fn new(line: &CommandLine) -> Result<InputOptions> {
        let form = line.choice(Flag::As).map(|form| match form {
            "balls" => Form::Balls,
            "grid" => Form::Grid,
            _ => Form::Frames,
        });
        let date_order = line.choice(Flag::Dates).map(|order| match order {
            "dmy" => DateOrder::DayMonthYear,
            "mdy" => DateOrder::MonthDayYear,
            _ => DateOrder::YearMonthDay,
        });
        Ok(InputOptions {
            header: line.value(Flag::Header),
            form,
            rules: line.rules(),
            is_strict: line.has(Flag::Strict),
            columns: GivenColumns::new(line)?,
            bowler: line.value(Flag::Bowler),
            date_order,
        })
    }

    pub fn reader(&self, wanted: Wanted) -> Reader {
        let reader = Reader::new().rules(self.rules);
        let reader = self.form.map_or(reader, |form| reader.form(form));
        if wanted == Wanted::AnyGames { reader } else { reader.finished_only() }
    }
}

impl GivenColumns {
    fn new(line: &CommandLine) -> Result<GivenColumns> {
        let mut given = GivenColumns::default();
        for value in line.values(Flag::Column) {
            match memchr::memchr(b'=', value).map(|at| (&value[..at], &value[at + 1..])) {
                Some((b"name", title)) => given.names.push(title),
                Some((b"score", title)) => given.scores.push(title),
                Some((b"date", title)) => given.date = Some(title),
                _ => {
                    return Err(Diagnostic::usage(format!(
                        "`--column` cannot be `{}`; write name=TITLE, score=TITLE or date=TITLE",
                        printable(value)
                    )));
                }
            }
        }
        Ok(given)
    }

    pub fn titles(&self) -> impl Iterator<Item = &'static [u8]> {
        self.names.iter().chain(&self.scores).chain(&self.date).copied()
    }
}

/// The kinds of game that a command can use.
#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    /// Only the score of each finished game, which a kernel can give. `None` is the fastest one.
    BareScores(Option<Engine>),
    FinishedGames,
    /// Unfinished games too.
    AnyGames,
    /// Finished games, and scores without balls. The command answers only at the end of its
    /// input, so a pipe may be kept waiting.
    Season,
}

#[derive(Clone, Copy)]
pub struct Wants<'a> {
    pub games: Wanted,
    /// The columns for [`Row::labels`](super::row::Row::labels), as `--by` names them.
    pub labels: &'a [&'static [u8]],
    /// Whether each row is to have its date, where the file has dates.
    pub dates: bool,
}

/// All that narrows the choice of a layout, but the file itself.
#[derive(Clone, Copy)]
pub struct Criteria<'a> {
    pub options: &'a InputOptions,
    pub wants: Wants<'a>,
}

impl Criteria<'_> {
    pub fn reader(&self) -> Reader {
        self.options.reader(self.wants.games)
    }
}

impl Wants<'_> {
    pub fn only(games: Wanted) -> Wants<'static> {
        Wants { games, labels: &[], dates: false }
    }
}
