//! Reads each row of a table by its layout, and accounts for every game in it.

use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;
use core::ops::Range;

use tenpin::{Doubt, Error, ErrorKind, Game};

use super::ball_columns::BallColumns;
use super::layout::{Block, GameColumns, TableLayout};
use super::sample::sums;
use super::score_cell::{BEST_SCORE, ScoreCell, is_absence, is_absentee};
use super::summary::{RowsAbove, ScoreBounds, SummaryLabel};
use crate::diagnostic::{Diagnostic, Result};
use crate::input::account::Omission;
use crate::input::cells::TableRow;
use crate::input::date::Date;
use crate::input::intake::Intake;
use crate::input::row::{Bowled, LabelSource, Row};
use crate::input::{advice, altered};

/// A title that is a bare number is at most this, so a row with a higher score is no header.
const HIGHEST_TITLE: u16 = 21;

pub struct TableReader {
    pub layout: TableLayout,
    /// What the row in hand has for each game of each block, and for its score.
    found: Vec<(FoundGame, ScoreCell)>,
    /// One for each block.
    memories: Vec<BlockMemory>,
    /// The last date that was written, and its meaning.
    date: (Vec<u8>, Option<Date>),
    games: Vec<Bowled>,
}

enum FoundGame {
    NoBalls,
    Legal { game: Game, recorded: Option<u16>, doubt: Option<Doubt> },
    Illegal(Error),
}

struct BlockMemory {
    /// The last name that was written.
    name: Vec<u8>,
    /// A name that stands before the balls, in their own cell.
    inner_name: Vec<u8>,
    rows_above: RowsAbove,
}

impl TableReader {
    /// Says what the layout has to say.
    pub fn new(mut layout: TableLayout, intake: &mut Intake) -> TableReader {
        layout.remarks.drain(..).for_each(|remark| intake.say_once(remark));
        for block in &layout.blocks {
            for game in &block.games {
                intake.account.add_column(game.quoted(&layout.header), block.is_inferred);
            }
        }
        let memory = |_| BlockMemory {
            name: Vec::new(),
            inner_name: Vec::new(),
            rows_above: RowsAbove::new(),
        };
        let memories = layout.blocks.iter().map(memory).collect();
        TableReader {
            layout,
            found: Vec::new(),
            memories,
            date: (Vec::new(), None),
            games: Vec::new(),
        }
    }

    /// No merged cell reaches past a blank row or a header.
    pub fn end_merged_cells(&mut self) {
        self.memories.iter_mut().for_each(|memory| memory.name.clear());
        self.date = (Vec::new(), None);
    }

    /// Reads `row` without a word, and says whether it surely holds a game.
    pub fn read(&mut self, row: &TableRow) -> bool {
        self.found.clear();
        let mut has_game = false;
        for (block, memory) in self.layout.blocks.iter().zip(&mut self.memories) {
            memory.inner_name.clear();
            for columns in &block.games {
                let score =
                    columns.score.map_or(ScoreCell::Empty, |it| ScoreCell::new(row.value(it)));
                let game = find_game(columns, row, score, &mut memory.inner_name);
                has_game |= score.number() > Some(HIGHEST_TITLE)
                    || matches!(&game, FoundGame::Legal { game, .. } if game.is_over());
                self.found.push((game, score));
            }
        }
        has_game
    }

    /// Hands over, refuses or leaves out all that [`TableReader::read`] found in `row`.
    pub fn deliver(&mut self, intake: &mut Intake, row: &TableRow) -> Result {
        let TableReader { layout, found, memories, date, games } = self;
        let mut delivery = Delivery { intake, layout, row };
        if let Some(extra) = row.first_filled(layout.width) {
            let error =
                Diagnostic::refusal("too_many_cells", "the row has more cells than the header")
                    .help("quote a cell that holds the delimiter");
            delivery.intake.refuse(error.pointing(&row.written, row.span(extra)));
            return Ok(());
        }
        let (mut later, mut is_blank) = (found.as_slice(), true);
        let is_date_clear = delivery.read_date(date);
        for (block, memory) in layout.blocks.iter().zip(memories) {
            let found = later.split_off(..block.games.len()).unwrap_or_default();
            let has_name = memory.read_name(block, row);
            if found.iter().all(|(game, score)| delivery.is_nothing(game, *score)) {
                continue;
            }
            is_blank = false;
            if delivery.is_summary(block, found, memory, has_name) {
                delivery.intake.account.omit(Omission::Summary);
                memory.name.clear();
                continue;
            }
            let name = memory.name(has_name, &mut delivery);
            if !delivery.intake.admits(name) {
                continue;
            }
            if !is_date_clear {
                delivery.refuse_date();
                continue;
            }
            games.clear();
            let is_absent = name.is_some_and(is_absentee);
            for (columns, (game, score)) in block.games.iter().zip(found) {
                games.extend(delivery.judge(columns, game, *score, is_absent));
            }
            if !games.is_empty() {
                delivery.hand_over(name, games, date)?;
            }
            games.iter().for_each(|game| memory.rows_above.add(game.score()));
            delivery.check_totals(block, found);
        }
        if is_blank {
            delivery.intake.account.omit(Omission::NoGame);
        }
        Ok(())
    }
}

fn find_game(
    columns: &GameColumns,
    row: &TableRow,
    score: ScoreCell,
    name: &mut Vec<u8>,
) -> FoundGame {
    let Some((balls, reader)) = &columns.balls else { return FoundGame::NoBalls };
    match balls.read(row, score.number().map_or(*reader, |total| reader.expecting(total))) {
        Ok(entry) => {
            if let Some(inner) = entry.name {
                *name = inner.to_string().into_bytes();
            }
            let recorded = score.number().or(entry.recorded);
            FoundGame::Legal { game: entry.game, recorded, doubt: entry.doubt }
        }
        Err(error) if error.kind() == ErrorKind::Empty => FoundGame::NoBalls,
        Err(error) => FoundGame::Illegal(error),
    }
}

impl BlockMemory {
    /// Keeps the row's name, and says whether it has one.
    fn read_name(&mut self, block: &Block, row: &TableRow) -> bool {
        let mut has_name = false;
        for &column in &block.name {
            let ([part @ .., b':'] | part) = row.text(column);
            if part.is_empty() || row.written[row.span(column)] == *b"null" {
                continue;
            }
            if has_name {
                self.name.push(b' ')
            } else {
                self.name.clear()
            }
            self.name.extend_from_slice(part.trim_ascii_end());
            has_name = true;
        }
        has_name
    }

    /// The row's own name, or else the one above it, as merged cells leave it.
    fn name(&self, has_name: bool, delivery: &mut Delivery) -> Option<&[u8]> {
        if !has_name && !self.inner_name.is_empty() {
            return Some(&self.inner_name);
        }
        if !has_name && !self.name.is_empty() {
            let message = "a row with no name is counted for the name above it";
            delivery.intake.say_once(Diagnostic::note("merged_names", message));
        }
        Some(self.name.as_slice()).filter(|name| !name.is_empty())
    }
}

/// One row on its way to the command.
struct Delivery<'d, 'i> {
    intake: &'d mut Intake<'i>,
    layout: &'d TableLayout,
    row: &'d TableRow,
}

impl Delivery<'_, '_> {
    /// Whether there is nothing here that the command could use.
    fn is_nothing(&self, game: &FoundGame, score: ScoreCell) -> bool {
        matches!(game, FoundGame::NoBalls)
            && (score == ScoreCell::Empty || !self.intake.takes_scores())
    }

    /// Keeps the row's date if it has one, and says whether that is well written.
    fn read_date(&mut self, (written, date): &mut (Vec<u8>, Option<Date>)) -> bool {
        let Some(source) = self.layout.date else { return true };
        let cell = self.row.value(source.column);
        if !cell.is_empty() && cell != written {
            (*written, *date) = (cell.into(), Date::parse_cell(cell, source.order));
        }
        // `--by date` groups by what is written, so any text will do for it.
        let is_needed = self.intake.wants.dates
            || self
                .layout
                .labels
                .iter()
                .any(|it| matches!(it, LabelSource::Month | LabelSource::Year));
        date.is_some() || written.is_empty() || !is_needed
    }

    fn refuse_date(&mut self) {
        let column = self.layout.date.map_or(0, |date| date.column);
        let error = Diagnostic::refusal("not_a_date", "this is no date in the order of the others")
            .help("write it as they are, or as 2026-01-31; `--dates` gives the order");
        self.intake.refuse(self.at_cell(error, column, self.row.span(column)));
    }

    fn is_summary(
        &self,
        block: &Block,
        found: &[(FoundGame, ScoreCell)],
        memory: &mut BlockMemory,
        has_name: bool,
    ) -> bool {
        if found.iter().any(|(game, _)| matches!(game, FoundGame::Legal { .. })) {
            return false;
        }
        let row = self.row;
        let own = if has_name { &memory.name } else { row.text(row.first_filled(0).unwrap_or(0)) };
        let in_figures = |&column: &usize| match row.text(column) {
            [b'0'..=b'9', ..] => None,
            cell => SummaryLabel::of(cell),
        };
        let label = SummaryLabel::of(own)
            .or_else(|| self.layout.counting_columns.iter().find_map(in_figures))
            .or_else(|| {
                block
                    .name
                    .first()
                    .filter(|_| !has_name)
                    .and_then(|_| row.texts().find_map(SummaryLabel::of))
            });
        label.is_some_and(|label| {
            let scores = found.iter().filter_map(|(_, score)| score.number());
            memory
                .rows_above
                .are_summed_up_by(label, scores.fold(ScoreBounds::NONE, ScoreBounds::with))
        })
    }

    /// The game, unless it is refused or left out.
    fn judge(
        &mut self,
        columns: &GameColumns,
        found: &FoundGame,
        score: ScoreCell,
        is_absent: bool,
    ) -> Option<Bowled> {
        let omission = match (found, &columns.balls, score) {
            (FoundGame::Legal { game, recorded, doubt }, Some((balls, _)), _) => {
                let (layout, row) = (self.layout, self.row);
                let is_tolerated = doubt.as_ref().is_none_or(|doubt| {
                    let (column, span) = balls.locate(row, doubt.span());
                    self.intake
                        .tolerates(doubt, |it| at_cell(it, layout, row, column, span.clone()))
                });
                return is_tolerated
                    .then(|| Bowled::Balls { game: game.clone(), recorded: *recorded });
            }
            (FoundGame::Illegal(error), Some((balls, _)), _) => {
                if !self.says_absent(balls) {
                    self.refuse_balls(balls, error);
                    return None;
                }
                Omission::NotBowled
            }
            _ if self.is_nothing(found, score) => return None,
            (.., ScoreCell::Number(0)) => Omission::Zero,
            (.., ScoreCell::NotBowled(_)) => Omission::NotBowled,
            _ if is_absent => Omission::NotBowled,
            (.., ScoreCell::Number(score @ ..=BEST_SCORE)) => return Some(Bowled::Score(score)),
            _ => {
                self.intake.refuse(self.not_a_total(columns.score?));
                return None;
            }
        };
        self.intake.account.omit(omission);
        None
    }

    /// Whether a word such as `ABS` stands in place of the balls.
    fn says_absent(&self, balls: &BallColumns) -> bool {
        let cells = balls.columns().iter().map(|&column| self.row.value(column));
        let mut filled = cells.filter(|cell| !cell.is_empty()).peekable();
        filled.peek().is_some()
            && filled.all(|it| it.len() > 2 && it[0].is_ascii_alphabetic() && is_absence(it))
    }

    fn refuse_balls(&mut self, balls: &BallColumns, error: &Error) {
        let (column, span) = balls.locate(self.row, error.span());
        let mut refusal = advice::refusal(error);
        if let BallColumns::Spread { form, .. } = balls
            && let Some(cause) = altered::cause(self.row.value(column), *form)
        {
            refusal = refusal.help(cause);
        }
        self.intake.refuse(self.at_cell(refusal, column, span));
    }

    fn hand_over(
        &mut self,
        name: Option<&[u8]>,
        games: &[Bowled],
        date: &(Vec<u8>, Option<Date>),
    ) -> Result {
        if date.1.is_some()
            && self.layout.date.is_some_and(|it| self.row.value(it.column).is_empty())
        {
            let message = "a row with no date is counted for the date above it";
            self.intake.say_once(Diagnostic::note("merged_dates", message));
        }
        self.intake.hand_over(&Row {
            line: self.row.line,
            name,
            games,
            date: date.1,
            written_date: &date.0,
            label_sources: &self.layout.labels,
            cells: Some(self.row),
        })
    }

    /// A wrong total is an error, but its games have counted.
    fn check_totals(&mut self, block: &Block, found: &[(FoundGame, ScoreCell)]) {
        for (columns, (game, recorded)) in block.games.iter().zip(found) {
            if let (FoundGame::Legal { game, .. }, Some(column)) = (game, columns.score) {
                let error = match (game.score(), *recorded) {
                    (None, _) | (_, ScoreCell::Empty) => continue,
                    (Some(score), ScoreCell::Number(total)) if total == score => continue,
                    (Some(score), ScoreCell::Number(total)) => self.at_cell(
                        advice::wrong_total(total, score),
                        column,
                        self.row.span(column),
                    ),
                    _ => self.not_a_total(column),
                };
                self.intake.complain(error);
            }
        }
        if let Some(column) = block.series_total {
            self.check_series_total(column, found);
        }
    }

    fn check_series_total(&mut self, column: usize, found: &[(FoundGame, ScoreCell)]) {
        let scores = found.iter().map(|(game, score)| match (game, *score) {
            (FoundGame::Legal { game, .. }, _) => {
                game.score().map_or(ScoreCell::Other, ScoreCell::Number)
            }
            (FoundGame::Illegal(_), _) => ScoreCell::Other,
            (_, ScoreCell::Number(score)) if score > BEST_SCORE => ScoreCell::Other,
            (_, score) => score,
        });
        let error = match (sums(scores), ScoreCell::new(self.row.value(column))) {
            (Some(sums), ScoreCell::Number(total))
                if !sums.contains(&total.into()) && sums[0] > 0 =>
            {
                let message =
                    format!("the series total is {total}, but the games add up to {}", sums[0]);
                Diagnostic::refusal("wrong_total", message).help("mend the total or a game")
            }
            _ => return,
        };
        self.intake.complain(self.at_cell(error, column, self.row.span(column)));
    }

    fn not_a_total(&self, column: usize) -> Diagnostic {
        let error = Diagnostic::refusal("not_a_total", "the recorded total is no score")
            .help("write 0 to 300, or nothing");
        self.at_cell(error, column, self.row.span(column))
    }

    fn at_cell(&self, diagnostic: Diagnostic, column: usize, span: Range<usize>) -> Diagnostic {
        at_cell(diagnostic, self.layout, self.row, column, span)
    }
}

fn at_cell(
    mut diagnostic: Diagnostic,
    layout: &TableLayout,
    row: &TableRow,
    column: usize,
    span: Range<usize>,
) -> Diagnostic {
    diagnostic.message += &format!(" (column {})", layout.header.quoted(column));
    diagnostic.pointing(&row.written, span)
}
