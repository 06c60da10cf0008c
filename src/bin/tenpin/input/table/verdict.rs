//! What becomes of one game in a row: it counts, or is left out, or is refused with an error at its
//! cell. Totals are checked here too.

use alloc::format;
use alloc::string::{String, ToString};
use core::ops::Range;

use tenpin::{Doubt, Error, ErrorKind, Game};

use super::ball_columns::BallColumns;
use super::header::Header;
use super::layout::{Block, GameColumns};
use super::sample::sums;
use super::score_cell::{BEST_SCORE, ScoreCell, is_absence};
use crate::diagnostic::Diagnostic;
use crate::input::account::Omission;
use crate::input::cells::TableRow;
use crate::input::intake::Intake;
use crate::input::row::Bowled;
use crate::input::{advice, altered};

/// What a row has in one game's columns.
pub struct Finding {
    pub balls: FoundGame,
    pub score: ScoreCell,
}

pub enum FoundGame {
    NoBalls,
    /// With the name and the total that may stand in the balls' own cell.
    Legal {
        game: Game,
        name: Option<String>,
        recorded: Option<u16>,
        doubt: Option<Doubt>,
    },
    Illegal(Error),
}

impl Finding {
    pub fn new(columns: &GameColumns, row: &TableRow) -> Finding {
        let score = columns.score.map_or(ScoreCell::Empty, |it| ScoreCell::new(row.value(it)));
        let Some((balls, reader)) = &columns.balls else {
            return Finding { balls: FoundGame::NoBalls, score };
        };
        let reader = score.number().map_or(*reader, |total| reader.expecting(total));
        let balls = match balls.read(row, reader) {
            Ok(entry) => FoundGame::Legal {
                game: entry.game,
                name: entry.name.map(|name| name.to_string()),
                recorded: score.number().or(entry.recorded),
                doubt: entry.doubt,
            },
            Err(error) if error.kind() == ErrorKind::Empty => FoundGame::NoBalls,
            Err(error) => FoundGame::Illegal(error),
        };
        Finding { balls, score }
    }

    pub fn game(&self) -> Option<&Game> {
        if let FoundGame::Legal { game, .. } = &self.balls { Some(game) } else { None }
    }

    pub fn name(&self) -> Option<&str> {
        if let FoundGame::Legal { name, .. } = &self.balls { name.as_deref() } else { None }
    }

    /// Whether there is nothing here that the command could use.
    pub fn is_nothing(&self, intake: &Intake) -> bool {
        matches!(self.balls, FoundGame::NoBalls)
            && (self.score == ScoreCell::Empty || !intake.takes_scores())
    }

    /// What it adds to a series.
    fn pins(&self) -> ScoreCell {
        match (&self.balls, self.score) {
            (FoundGame::Legal { game, .. }, _) => {
                game.score().map_or(ScoreCell::Other, ScoreCell::Number)
            }
            (FoundGame::Illegal(_), _) => ScoreCell::Other,
            (_, ScoreCell::Number(score)) if score > BEST_SCORE => ScoreCell::Other,
            (_, score) => score,
        }
    }
}

/// Whether the last score is the sum of those before it, as when a row lacks a cell.
fn ends_in_its_sum(findings: &[Finding]) -> bool {
    let scores = findings.iter().filter_map(|finding| finding.score.number()).map(u32::from);
    scores.clone().count() > 2
        && scores.clone().next_back().map(|last| 2 * last) == Some(scores.sum())
}

/// A row under its header.
#[derive(Clone, Copy)]
pub struct RowJudge<'a> {
    pub header: &'a Header,
    pub row: &'a TableRow,
}

impl RowJudge<'_> {
    /// The game, if it counts. A row `is_absent` if its name says that nobody bowled.
    pub fn judge(
        self,
        intake: &mut Intake,
        columns: &GameColumns,
        finding: &Finding,
        is_absent: bool,
    ) -> Option<Bowled> {
        let balls = columns.balls.as_ref().map(|(balls, _)| balls);
        let omission = match (&finding.balls, finding.score) {
            (FoundGame::Legal { game, recorded, doubt, .. }, _) => {
                if let Some(doubt) = doubt {
                    let (column, span) = balls?.locate(self.row, doubt.span());
                    intake.tolerates(doubt, |it| self.at(it, column, span.clone())).then_some(())?;
                }
                return Some(Bowled::Balls { game: game.clone(), recorded: *recorded });
            }
            (FoundGame::Illegal(_), _) if self.says_absent(balls?) => Omission::NotBowled,
            (FoundGame::Illegal(error), _) => {
                intake.refuse(self.illegal(balls?, error));
                return None;
            }
            _ if finding.is_nothing(intake) => return None,
            (_, ScoreCell::Number(0)) => Omission::Zero,
            (_, ScoreCell::NotBowled(_)) => Omission::NotBowled,
            _ if is_absent => Omission::NotBowled,
            (_, ScoreCell::Number(score @ ..=BEST_SCORE)) => return Some(Bowled::Score(score)),
            _ => {
                intake.refuse(self.not_a_total(columns.score?));
                return None;
            }
        };
        intake.account.omit(omission);
        None
    }

    /// Whether a word such as `ABS` stands in place of the balls.
    fn says_absent(self, balls: &BallColumns) -> bool {
        let is_word =
            |cell: &[u8]| cell.len() > 2 && cell[0].is_ascii_alphabetic() && is_absence(cell);
        let cells = balls.columns().iter().map(|&column| self.row.value(column));
        let mut filled = cells.filter(|cell| !cell.is_empty()).peekable();
        filled.peek().is_some() && filled.all(is_word)
    }

    fn illegal(self, balls: &BallColumns, error: &Error) -> Diagnostic {
        let (column, span) = balls.locate(self.row, error.span());
        let mut refusal = advice::refusal(error);
        if let BallColumns::Spread { form, .. } = balls
            && let Some(cause) = altered::cause(self.row.value(column), *form)
        {
            refusal = refusal.help(cause);
        }
        self.at(refusal, column, span)
    }

    /// A wrong total is an error, but its games count.
    pub fn check_totals(self, intake: &mut Intake, block: &Block, findings: &[Finding]) {
        for (columns, finding) in block.games.iter().zip(findings) {
            let Some((score, column)) = finding.game().and_then(Game::score).zip(columns.score)
            else {
                continue;
            };
            match finding.score {
                ScoreCell::Empty => {}
                ScoreCell::Number(total) if total == score => {}
                ScoreCell::Number(total) => {
                    intake.complain(self.at_cell(advice::wrong_total(total, score), column))
                }
                _ => intake.complain(self.not_a_total(column)),
            }
        }
        let Some(column) = block.series_total else { return };
        let Some(sums @ [sum @ (1..), _]) = sums(findings.iter().map(Finding::pins)) else {
            return;
        };
        let message = match ScoreCell::new(self.row.value(column)) {
            ScoreCell::Number(total) if !sums.contains(&total.into()) => {
                format!("the series total is {total}, but the games add up to {sum}")
            }
            ScoreCell::Other => format!("the series total is no number; the games add up to {sum}"),
            ScoreCell::Empty if self.row.width() <= column && ends_in_its_sum(findings) => {
                "the series total is missing, and the last game looks like it".into()
            }
            _ => return,
        };
        let error = Diagnostic::refusal("wrong_total", message).help("mend the total or a game");
        intake.complain(self.at_cell(error, column));
    }

    fn not_a_total(self, column: usize) -> Diagnostic {
        let error = Diagnostic::refusal("not_a_total", "this is no game's score")
            .help("write 0 to 300, or nothing");
        self.at_cell(error, column)
    }

    pub fn at_cell(self, diagnostic: Diagnostic, column: usize) -> Diagnostic {
        self.at(diagnostic, column, self.row.span(column))
    }

    fn at(self, diagnostic: Diagnostic, column: usize, span: Range<usize>) -> Diagnostic {
        diagnostic.in_column(&self.header.quoted(column)).pointing(&self.row.written, span)
    }
}
