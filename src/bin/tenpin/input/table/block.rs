//! Chooses the columns of one bowler's games: balls where the table has them, and else scores.

use alloc::format;
use alloc::vec::Vec;

use tenpin::{Form, Reader};

use super::ball_columns::BallColumns;
use super::ball_search::{self, FoundBalls};
use super::header::Header;
use super::layout::{Block, GameColumns};
use super::sample::Sample;
use super::score_cell::ScoreCell;
use super::score_search::{self, FoundScores, MOST_PARTS};
use super::{label_columns, remarks};
use crate::diagnostic::Diagnostic;
use crate::input::altered;
use crate::input::cells::TableRow;
use crate::input::options::{Criteria, Wanted};
use crate::input::title::Role;

pub struct BlockChooser<'a> {
    pub criteria: Criteria<'a>,
    /// Here `F1.1` may still be a frame's first ball, and not what pandas makes of a second `F1`.
    pub written_header: &'a Header,
    pub remarks: Vec<Diagnostic>,
}

impl BlockChooser<'_> {
    pub fn choose(&mut self, sample: &Sample) -> Option<Block> {
        let scores = self.given_scores(sample).unwrap_or_else(|| score_search::find(sample));
        let balls = self.balls(sample, !scores.columns.is_empty());
        let mut block = if !balls.games.is_empty() {
            self.of_balls(sample, balls, scores)
        } else if !scores.columns.is_empty() {
            self.of_scores(sample, scores)
        } else {
            return None;
        };
        let unused = sample.columns_but(block.games.iter().flat_map(GameColumns::columns));
        block.name = label_columns::name(sample, self.criteria.options, &unused);
        Some(block)
    }

    /// The columns of `--column score=`, or those that `--header` calls `score`.
    fn given_scores(&self, sample: &Sample) -> Option<FoundScores> {
        let options = self.criteria.options;
        let titles = match options.columns.scores.as_slice() {
            [] if options.header.is_some() => &[&b"score"[..]],
            titles => titles,
        };
        let given: Vec<usize> =
            titles.iter().flat_map(|it| sample.header.columns_named(it)).collect();
        let columns: Vec<usize> = sample.columns.clone().filter(|it| given.contains(it)).collect();
        (!given.is_empty()).then(|| FoundScores {
            columns,
            is_given: true,
            ..FoundScores::default()
        })
    }

    fn balls(&mut self, sample: &Sample, has_scores: bool) -> FoundBalls {
        let Criteria { options, wants } = self.criteria;
        let balls = ball_search::find(sample, self.written_header, self.criteria.reader());
        let Some(first) = balls.games.first() else {
            // `--column` vouches for the header, so its title for the balls need not be known.
            let is_vouched_for = options.columns.titles().next().is_some();
            return if is_vouched_for { ball_search::find_untitled(sample) } else { balls };
        };
        let may_be_sheet_of_scores = match *first {
            BallColumns::Spread { .. } => {
                has_scores && wants.games == Wanted::Season && sample.rows.len() > 1
            }
            BallColumns::Whole { column, .. } => sample
                .columns
                .clone()
                .any(|other| other != column && sample.look_like_scores(&[other])),
        };
        if !(may_be_sheet_of_scores && first.hold_other_figures(sample, self.criteria.reader())) {
            return balls;
        }
        let message = format!("the figures in {} are no balls", first.quoted(sample.header));
        self.remarks.push(Diagnostic::note("not_balls", message));
        FoundBalls::default()
    }

    fn of_balls(&mut self, sample: &Sample, balls: FoundBalls, scores: FoundScores) -> Block {
        let count = balls.games.len();
        let mut totals = scores.columns;
        if !(scores.is_given || count > 1 && totals.len() == count) {
            totals = sample.with_role(Role::Total);
            let surest = totals.first().map(|&column| sample.title(column));
            totals.retain(|&column| surest.is_some_and(|it| it.is_like(sample.title(column))));
        }
        // With fewer totals than games, none is a single game's.
        totals.truncate(if totals.len() < count { 0 } else { count });
        let mut totals = totals.into_iter();
        let games = balls.games.into_iter().map(|balls| {
            let reader = self.reader_for(sample, &balls);
            GameColumns { balls: Some((balls, reader)), score: totals.next() }
        });
        let games: Vec<GameColumns> = games.collect();
        let last = games.iter().flat_map(GameColumns::columns).max().unwrap_or(0);
        let mut later = (last + 1..sample.columns.end).take(MOST_PARTS).filter(|_| count > 1);
        let series_total = later.find(|&total| is_sum_of_balls(sample, total, &games));
        if count > 1 && series_total.is_none() {
            self.remarks.extend(remarks::unchecked_total(sample, last));
        }
        let unused = sample.columns_but(games.iter().flat_map(GameColumns::columns));
        self.remarks.extend(remarks::unread_frames(sample, &unused));
        self.remarks.extend(remarks::scores_among_balls(sample));
        Block { name: Vec::new(), games, series_total, is_inferred: balls.is_inferred }
    }

    fn reader_for(&mut self, sample: &Sample, balls: &BallColumns) -> Reader {
        if let BallColumns::Spread { form: Form::Frames, columns } = balls {
            let cells = columns.iter().flat_map(|&column| sample.filled(column));
            self.remarks.extend(altered::moved_minus(cells));
        }
        let reader = self.criteria.reader();
        let layout = balls.choose_layout(sample.rows, reader);
        if layout.is_inferred() {
            if self.criteria.options.is_strict {
                return reader.layout(layout.only_suspected());
            }
            self.remarks.push(Diagnostic::note("layout", format!("each row is read as {layout}")));
        }
        reader.layout(layout)
    }

    fn of_scores(&mut self, sample: &Sample, scores: FoundScores) -> Block {
        let series_total = score_search::series_total(sample, &scores.columns);
        if let (&[_, .., last], None) = (scores.columns.as_slice(), series_total) {
            self.remarks.extend(remarks::unchecked_total(sample, last));
        }
        // A title in merged cells may stand over several games.
        let last = scores.columns.iter().max().map_or(0, |last| last + 1);
        let untitled =
            (last..sample.columns.end).take_while(|&it| sample.header.role(it) == Role::Blank);
        let untitled =
            untitled.filter(|&it| Some(it) != series_total && sample.look_like_scores(&[it]));
        self.remarks.extend(remarks::unread(sample, scores.unread.into_iter().chain(untitled)));
        let games =
            scores.columns.into_iter().map(|it| GameColumns { balls: None, score: Some(it) });
        Block {
            name: Vec::new(),
            games: games.collect(),
            series_total,
            is_inferred: scores.is_inferred,
        }
    }
}

/// Whether `total` is the sum of the games' scores in at least half of the rows that have it.
fn is_sum_of_balls(sample: &Sample, total: usize, games: &[GameColumns]) -> bool {
    let is_sum = |row: &TableRow| {
        let balls = games.iter().filter_map(|game| game.balls.as_ref());
        let scores =
            balls.filter_map(|(balls, reader)| balls.read(row, *reader).ok()?.game.score());
        ScoreCell::new(row.value(total)).number().map(u32::from)
            == Some(scores.map(u32::from).sum())
    };
    let right = sample.rows.iter().filter(|row| is_sum(row)).count();
    right > 0 && 2 * right >= sample.filled(total).count()
}
