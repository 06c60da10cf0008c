//! Chooses a file's layout: every candidate reads a window of its first rows, and the rows vote.

use super::choice::Choice;
use super::doubt::{Alternative, Reading};
use super::error::ErrorKind;
use super::fast;
use super::layout::{Convention, Form, Layout, Terms};
use super::row::{CutRow, RawRow};

const MOST_LABELS: usize = 3;
const LINE_CONVENTIONS: [Convention; 3] =
    [Convention::Usual, Convention::PaddedGrid, Convention::SparseGrid];
const MOST_CANDIDATES: usize = (MOST_LABELS + 1) * LINE_CONVENTIONS.len();

/// This many rows count as evidence. Fewer may be typos or chance.
const ENOUGH_ROWS: usize = 3;

/// The rows that a layout is chosen from.
#[derive(Clone, Copy)]
pub(super) enum FirstRows<'w> {
    Lines(&'w [&'w [u8]]),
    Table(Form, &'w [&'w [&'w [u8]]]),
}

impl<'w> FirstRows<'w> {
    pub fn choose(self, terms: &Terms) -> Layout {
        let terms = Terms { total: None, ..terms.finished() };
        let alone = Votes::on(self, &terms.with_layout(Layout::PLAIN));
        match self.best_candidate(&alone, &terms) {
            Some((best, true))
                if best.games >= alone.games_to_beat(best.layout)
                    && fits(best.games, best.misses) =>
            {
                Votes::on(self, &terms.with_layout(best.layout)).rule_out_readings(best.layout)
            }
            // It reads more than the rows do alone, but too few to be sure of it.
            Some((best, _)) if best.games > best.misses && !alone.fit() => {
                best.layout.only_suspected()
            }
            _ => alone.rule_out_readings(Layout::PLAIN),
        }
    }

    fn rows(self) -> impl Iterator<Item = RawRow<'w, 'w>> {
        let (lines, columns, rows) = match self {
            FirstRows::Lines(lines) => (lines, Form::Balls, &[][..]),
            FirstRows::Table(columns, rows) => (&[][..], columns, rows),
        };
        let lines = lines.iter().map(|line| RawRow::Line(line));
        lines.chain(rows.iter().map(move |cells| RawRow::Cells(columns, cells)))
    }

    /// The layouts besides the plain one that its rows may have, the simplest first.
    fn candidates(self, terms: &Terms) -> impl Iterator<Item = Layout> {
        use Convention::*;
        let (most_labels, conventions): (_, &[_]) = match (self, terms.form) {
            (FirstRows::Lines(_), None) => (MOST_LABELS, &LINE_CONVENTIONS),
            (FirstRows::Lines(_), Some(_)) => (MOST_LABELS, &[Usual]),
            (FirstRows::Table(Form::Frames, _), _) => (0, &[Slashes]),
            (FirstRows::Table(Form::Balls, _), None) => (0, &[PaddedGrid]),
            (FirstRows::Table(..), _) => (0, &[]),
        };
        let layouts = conventions.iter().flat_map(move |&convention| {
            let labels = (0..=most_labels).map(|count| (count > 0).then_some(count));
            labels.map(move |labels| Layout::new(labels, convention))
        });
        layouts.filter(|layout| layout.is_inferred())
    }

    /// The candidate that makes the most whole games, if that is more than the rows make `alone`.
    /// The flag is true if every candidate that ties with it gives the same scores.
    fn best_candidate(self, alone: &Votes, terms: &Terms) -> Option<(Candidate, bool)> {
        // A candidate with more misses cannot win. Dropping it early keeps a long window fast.
        let most_misses = (alone.rows + alone.titles).checked_sub(alone.clear_games + 1)?;
        let mut layouts = self.candidates(terms);
        let mut candidates = core::array::from_fn(|_| layouts.next().map(Candidate::new));
        for row in self.rows() {
            _ = row.cut(|row| vote(row, &mut candidates, terms));
            for candidate in &mut candidates {
                candidate.take_if(|candidate| candidate.misses > most_misses);
            }
            if candidates.iter().all(Option::is_none) {
                return None;
            }
        }

        let most = candidates.iter().flatten().map(|candidate| candidate.games).max()?;
        let is_best = |index: &usize| candidates[*index].is_some_and(|one| one.games == most);
        let mut best = (0..MOST_CANDIDATES).filter(is_best);
        let first = candidates[best.next()?].filter(|_| most > alone.clear_games)?;
        Some((first, best.all(|other| !first.differs_from[other])))
    }
}

/// Whether a layout makes whole games of nine rows in ten.
fn fits(games: usize, misses: usize) -> bool {
    games >= 9 * misses
}

/// A layout, and how it has fared so far.
#[derive(Clone, Copy)]
struct Candidate {
    layout: Layout,
    games: usize,
    misses: usize,
    /// For each other candidate, whether they have read some row differently.
    differs_from: [bool; MOST_CANDIDATES],
}

impl Candidate {
    fn new(layout: Layout) -> Candidate {
        Candidate { layout, games: 0, misses: 0, differs_from: [false; _] }
    }
}

fn vote(row: &CutRow, candidates: &mut [Option<Candidate>; MOST_CANDIDATES], terms: &Terms) {
    let scores = candidates.each_ref().map(|candidate| {
        let layout = candidate.as_ref()?.layout;
        clear_score(&Choice::of(row, &terms.with_layout(layout)), layout)
    });
    // A title or a comment says nothing about any layout.
    if scores.iter().all(Option::is_none)
        && is_no_game(&Choice::of(row, &terms.with_layout(Layout::PLAIN)))
    {
        return;
    }
    for (candidate, score) in candidates.iter_mut().zip(scores) {
        let Some(candidate) = candidate else { continue };
        candidate.games += usize::from(score.is_some());
        candidate.misses += usize::from(score.is_none());
        for (differs, other) in candidate.differs_from.iter_mut().zip(scores) {
            *differs |= other != score;
        }
    }
}

/// The score of a whole game that has the layout, and leaves no doubt where its name ends.
fn clear_score(choice: &Choice, layout: Layout) -> Option<u16> {
    let has_layout = choice.is_labelled == layout.labels.is_some()
        && choice.parsed.as_ref().is_ok_and(|parsed| parsed.follows(layout.convention));
    choice.score().filter(|_| has_layout && !matches!(choice.other_name, Alternative::Holds(_)))
}

fn is_no_game(choice: &Choice) -> bool {
    let kinds = [ErrorKind::Empty, ErrorKind::NotAGame, ErrorKind::OnlyDate];
    choice.parsed.as_ref().is_err_and(|error| kinds.contains(&error.kind))
}

/// What a window shows when it is read by one layout.
#[derive(Default)]
struct Votes {
    /// The rows that hold balls, and those that seem to hold only words.
    rows: usize,
    titles: usize,
    /// The rows that are whole games, and those of them that leave no doubt about their name.
    games: usize,
    clear_games: usize,
    /// For each other reading, the games that it cannot make, and the refused rows that it can.
    failures: [usize; Reading::COUNT],
    cures: [usize; Reading::COUNT],
}

impl Votes {
    fn on(window: FirstRows, terms: &Terms) -> Votes {
        let mut votes = Votes::default();
        for row in window.rows() {
            if votes.would_learn_nothing(row, terms) {
                votes.rows += 1;
                votes.games += 1;
                votes.clear_games += 1;
            } else {
                _ = row.cut(|row| votes.add(row, terms));
            }
        }
        votes
    }

    /// Whether a row is just one more ordinary game. Asking the fast loop saves a plain file most of
    /// the work. Only a list may still have to tell that it is no grid.
    fn would_learn_nothing(&self, row: RawRow, terms: &Terms) -> bool {
        let RawRow::Line(line) = row else { return false };
        let is_in = |form| fast::takes(line, &Terms { form: Some(form), ..*terms });
        fast::takes(line, terms)
            && (self.failed(Reading::Grid) >= ENOUGH_ROWS
                || is_in(Form::Frames)
                || is_in(Form::Grid))
    }

    fn failed(&self, reading: Reading) -> usize {
        self.failures[reading as usize]
    }

    fn add(&mut self, row: &CutRow, terms: &Terms) {
        let choice = Choice::of(row, terms);
        self.titles += usize::from(is_no_game(&choice));
        self.rows += usize::from(!is_no_game(&choice));
        self.games += usize::from(choice.score().is_some());
        self.clear_games += usize::from(clear_score(&choice, terms.layout).is_some());
        for alternative in choice.alternatives(row, terms) {
            if let Alternative::Fails(reading) = alternative {
                self.failures[reading as usize] += 1;
            }
        }
        if let Some(reading) = choice.cure(row, terms) {
            self.cures[reading as usize] += 1;
        }
    }

    /// How many whole games another layout must make, to be taken instead.
    fn games_to_beat(&self, other: Layout) -> usize {
        let shows_name_end = self.failed(Reading::OtherName) >= ENOUGH_ROWS;
        match other.convention {
            // No typo turns every frame of a row into `7 / 3`.
            Convention::Slashes => self.games + 1,
            // The clear rows may show where the names end in the others.
            Convention::Usual if shows_name_end && self.clear_games < self.games => self.games,
            _ => self.clear_games + ENOUGH_ROWS,
        }
    }

    fn fit(&self) -> bool {
        fits(self.games, self.rows - self.games)
    }

    /// Closes each other reading that fails on enough rows, and mends none.
    fn rule_out_readings(&self, mut layout: Layout) -> Layout {
        // A row's own name may end early or late, so only labels settle that doubt.
        for reading in [Reading::TenIsStrike, Reading::Grid, Reading::DashIsLabel] {
            let is_ruled_out =
                self.failed(reading) >= ENOUGH_ROWS && self.cures[reading as usize] == 0;
            layout.open[reading as usize] = !(is_ruled_out && self.fit());
        }
        layout
    }
}
