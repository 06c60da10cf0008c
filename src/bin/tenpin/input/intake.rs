//! Where each game ends up: with the command, or refused, or left out.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use chrono::Datelike;
use hashbrown::HashSet;
use tenpin::{Doubt, Reader};

use super::account::Account;
use super::advice;
use super::options::{Criteria, InputOptions, Wanted, Wants};
use super::row::{LabelSource, Row, Sink};
use crate::diagnostic::{Diagnostic, Origin, Place, Result};
use crate::names::NameKey;
use crate::render::Console;
use crate::text::{listed, printable};

/// So many notes are remembered, so as not to be repeated.
const MOST_NOTES: usize = 1000;
/// When `--bowler` names nobody, the error names up to so many who are there.
const MOST_OTHERS: usize = 8;

pub struct Intake<'a> {
    pub console: &'a mut Console,
    pub options: &'a InputOptions,
    pub wants: Wants<'a>,
    /// It has the user's options, and no layout.
    pub reader: Reader,
    /// The line or row that is being read.
    pub place: Place,
    pub account: Account,
    sink: &'a mut dyn Sink,
    only_bowler: Option<NameKey>,
    has_met_bowler: bool,
    other_bowlers: Vec<String>,
    notes: HashSet<String>,
}

impl<'a> Intake<'a> {
    pub fn new(
        console: &'a mut Console,
        options: &'a InputOptions,
        wants: Wants<'a>,
        sink: &'a mut dyn Sink,
    ) -> Intake<'a> {
        Intake {
            console,
            options,
            wants,
            reader: options.reader(wants.games),
            place: Place { origin: Origin::Argument, line: 0 },
            account: Account::default(),
            sink,
            only_bowler: options.bowler.map(NameKey::new),
            has_met_bowler: false,
            other_bowlers: Vec::new(),
            notes: HashSet::new(),
        }
    }

    pub fn criteria(&self) -> Criteria<'a> {
        Criteria { options: self.options, wants: self.wants }
    }

    /// Whether the command's output has failed, so that reading on is of no use.
    pub fn is_unheard(&self) -> bool {
        self.console.out.failure.is_some()
    }

    pub fn takes_scores(&self) -> bool {
        self.wants.games == Wanted::Season
    }

    /// Whether this bowler's games are wanted.
    #[inline(always)]
    pub fn admits(&mut self, name: Option<&[u8]>) -> bool {
        self.only_bowler.is_none() || name.is_some_and(|name| self.is_only_bowler(name))
    }

    fn is_only_bowler(&mut self, name: &[u8]) -> bool {
        let is_wanted = self.only_bowler == Some(NameKey::new(name));
        self.has_met_bowler |= is_wanted;
        if !self.has_met_bowler && self.other_bowlers.len() < MOST_OTHERS {
            let other = format!("`{}`", printable(name));
            if !self.other_bowlers.contains(&other) {
                self.other_bowlers.push(other);
            }
        }
        is_wanted
    }

    #[inline]
    pub fn hand_over(&mut self, row: &Row) -> Result {
        if let Some(date) = row.date
            && row.label_sources.contains(&LabelSource::Month)
        {
            date.settled(|day| day.month()).map_err(|question| question.at(self.place))?;
        }
        self.account.games += row.games.len() as u64;
        self.sink.take(self.console, row)
    }

    pub fn hand_over_scores(&mut self, scores: &[u16]) {
        self.account.games += scores.len() as u64;
        self.sink.take_scores(self.console, scores);
    }

    /// Reports an error that costs a line, a row or a game.
    pub fn refuse(&mut self, error: Diagnostic) {
        self.account.refused += 1;
        self.complain(error);
    }

    /// Reports an error or a warning that costs no game.
    pub fn complain(&mut self, diagnostic: Diagnostic) {
        self.console.report(diagnostic.at(self.place));
    }

    /// Warns of `doubt`, or with `--strict` refuses its game. `point` says where it is.
    pub fn tolerates(&mut self, doubt: &Doubt, point: impl Fn(Diagnostic) -> Diagnostic) -> bool {
        let is_strict = self.options.is_strict;
        self.account.refused += u64::from(is_strict);
        self.complain(point(advice::doubt(doubt, is_strict)));
        !is_strict
    }

    /// Says something about a whole file, unless it has been said already.
    pub fn say_once(&mut self, diagnostic: Diagnostic) {
        if self.notes.len() == MOST_NOTES {
            self.notes.clear();
        }
        if self.notes.insert(diagnostic.message.clone()) {
            self.console.report(diagnostic);
        }
    }

    /// It fails if `--bowler` names nobody, unless a line that was refused may have been theirs.
    pub fn finish(&mut self) -> Result<Account> {
        let Some(bowler) =
            self.options.bowler.filter(|_| !self.has_met_bowler && self.account.refused == 0)
        else {
            return Ok(core::mem::take(&mut self.account));
        };
        let help = match self.other_bowlers.len() {
            0 => "no game has a name; `--column name=TITLE` gives a table's column of names".into(),
            MOST_OTHERS => format!("the first bowlers are {}", listed(&self.other_bowlers)),
            _ => format!("the input has {}", listed(&self.other_bowlers)),
        };
        let message = format!("no bowler is called `{}`", printable(bowler));
        Err(Diagnostic::refusal("no_such_bowler", message).help(help))
    }
}
