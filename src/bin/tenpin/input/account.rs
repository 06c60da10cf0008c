//! What became of the input: each game was read, or refused, or left out for a reason.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::diagnostic::Diagnostic;
use crate::render::Console;
use crate::text::{counted, listed};

/// A sentence names no more columns than this.
const MOST_COLUMNS: usize = 12;

/// Why something that is no mistake gave no game.
#[derive(Clone, Copy)]
pub enum Omission {
    NoGame,
    Zero,
    NotBowled,
    Summary,
}

impl Omission {
    const ALL: [Omission; 4] =
        [Omission::NoGame, Omission::Zero, Omission::NotBowled, Omission::Summary];

    fn kind(self) -> &'static str {
        match self {
            Omission::NoGame => "rows_without_balls",
            Omission::Zero => "zero_scores",
            Omission::NotBowled => "not_bowled",
            Omission::Summary => "summary_rows",
        }
    }

    fn phrase(self, count: u64) -> String {
        match self {
            Omission::NoGame => counted(count, "row") + " with no balls",
            Omission::Zero => counted(count, "score") + " of 0",
            Omission::NotBowled => counted(count, "absent or vacant score"),
            Omission::Summary => counted(count, "summary row"),
        }
    }
}

#[derive(Default)]
pub struct Account {
    pub games: u64,
    /// The lines and rows that were refused, and the games that were in a row of several.
    pub refused: u64,
    omitted: [u64; Omission::ALL.len()],
    /// Each as a message shows it.
    columns: Vec<String>,
    /// Whether it took more than a known title to find those.
    has_inferred_columns: bool,
}

impl Account {
    pub(super) fn omit(&mut self, omission: Omission) {
        self.omitted[omission as usize] += 1;
    }

    pub(super) fn add_column(&mut self, column: String, is_inferred: bool) {
        self.has_inferred_columns |= is_inferred;
        if self.columns.len() <= MOST_COLUMNS && !self.columns.contains(&column) {
            self.columns.push(column);
        }
    }

    /// All of it, as sentences for a person.
    pub fn summary(&self) -> String {
        let mut left_out: Vec<String> = self.omissions().map(|(_, phrase)| phrase).collect();
        if self.refused > 0 {
            left_out.push(format!("{} refused", self.refused));
        }
        let read = format!("Read {}{}.", counted(self.games, "game"), self.whence());
        if left_out.is_empty() { read } else { format!("{read} Left out {}.", listed(&left_out)) }
    }

    /// Notes on standard error what was left out or inferred, for a command that prints no summary.
    pub fn report(&self, console: &mut Console) {
        if self.has_inferred_columns {
            let message = format!("the games were read{}", self.whence());
            console.report(Diagnostic::note("columns", message));
        }
        for (omission, phrase) in self.omissions() {
            console.report(Diagnostic::note(omission.kind(), format!("left out {phrase}")));
        }
    }

    fn omissions(&self) -> impl Iterator<Item = (Omission, String)> {
        let counts = Omission::ALL.into_iter().zip(self.omitted).filter(|&(_, count)| count > 0);
        counts.map(|(omission, count)| (omission, omission.phrase(count)))
    }

    fn whence(&self) -> String {
        match self.columns.len() {
            0 => String::new(),
            1..=MOST_COLUMNS => format!(" from {}", listed(&self.columns)),
            _ => format!(" from {} and more", self.columns[..MOST_COLUMNS].join(", ")),
        }
    }
}
