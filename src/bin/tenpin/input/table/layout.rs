//! A table's layout: what each column holds. It is chosen once, from the header and the rows just
//! below it, and choosing it changes nothing else.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use tenpin::{Form, Reader};

use super::ball_columns::{self, BallColumns, FoundBalls};
use super::header::Header;
use super::label_columns::{self, DateColumn};
use super::sample::Sample;
use super::score_cell::ScoreCell;
use super::score_columns::{self, FoundScores};
use super::summary::SummaryLabel;
use crate::diagnostic::{Diagnostic, Result};
use crate::input::altered;
use crate::input::cells::TableRow;
use crate::input::options::{InputOptions, Wanted, Wants};
use crate::input::row::LabelSource;
use crate::input::title::Role;
use crate::text::listed;

/// A note names no more columns than this.
const MOST_NAMED: usize = 12;

pub struct TableLayout {
    pub header: Header,
    /// There are several where tables stand side by side.
    pub blocks: Vec<Block>,
    /// The most cells of a row.
    pub width: usize,
    /// It is there only if it is wanted.
    pub date: Option<DateColumn>,
    pub labels: Vec<LabelSource>,
    /// The columns of numbers and dates, in which a word such as `Total` makes the row a summary.
    pub counting_columns: Vec<usize>,
    /// What was inferred or left unread, to be said once.
    pub remarks: Vec<Diagnostic>,
}

/// The columns of one bowler's games in a row.
pub struct Block {
    pub name: Vec<usize>,
    pub games: Vec<GameColumns>,
    pub series_total: Option<usize>,
    /// Whether it took more than known titles to find the games.
    pub is_inferred: bool,
}

pub struct GameColumns {
    /// With the reader that has their layout.
    pub balls: Option<(BallColumns, Reader)>,
    /// It is checked against the balls, or stands for them.
    pub score: Option<usize>,
}

impl GameColumns {
    pub fn columns(&self) -> impl Iterator<Item = usize> {
        self.balls.iter().flat_map(|(balls, _)| balls.columns()).copied().chain(self.score)
    }

    pub fn quoted(&self, header: &Header) -> String {
        match (&self.balls, self.score) {
            (Some((balls, _)), _) => balls.quoted(header),
            (None, score) => header.quoted(score.unwrap_or_default()),
        }
    }
}

/// What narrows the choice.
#[derive(Clone, Copy)]
pub struct Criteria<'a> {
    pub options: &'a InputOptions,
    pub wants: Wants<'a>,
}

impl TableLayout {
    /// It is `None` if the header gives no games that the rows fit. It fails if a label is missing.
    pub fn choose(
        header: &Header,
        rows: &[TableRow],
        criteria: Criteria,
    ) -> Result<Option<TableLayout>> {
        let rows = without_summaries(rows);
        let plain_header = header.without_pandas_suffixes();
        let sample = Sample { header: &plain_header, rows: &rows, columns: 0..header.width() };
        let mut chooser = Chooser { criteria, written_header: header, remarks: Vec::new() };
        let Some(blocks) = chooser.blocks(&sample) else { return Ok(None) };

        let Criteria { options, wants } = criteria;
        let may_need_date = wants.dates || !wants.labels.is_empty();
        let date = may_need_date.then(|| label_columns::date(&sample, options)).flatten();
        let labels = label_columns::labels(&sample, wants.labels, &blocks[0].name, date)?;
        if wants.dates && date.is_none() {
            chooser.remark_on_dates(&sample);
        }
        let games = || blocks.iter().flat_map(|block| &block.games);
        let unused = unused_columns(&sample, games());
        let wants_names = !matches!(wants.games, Wanted::BareScores(_))
            && (labels.is_empty() || labels.contains(&LabelSource::Bowler));
        if wants_names && blocks[0].name.is_empty() {
            chooser.remark_on_names(&sample, &unused);
        }
        chooser.remark_on_unread(
            &sample,
            unused.iter().copied().filter(|&column| ball_columns::holds_games(&sample, column)),
        );

        let takes_rest = |game: &GameColumns| {
            matches!(game.balls, Some((BallColumns::Whole { takes_rest: true, .. }, _)))
        };
        let last_column = games().flat_map(GameColumns::columns).max().unwrap_or(0);
        let counts = |&column: &usize| sample.is_mostly(column, |cell| cell[0].is_ascii_digit());
        Ok(Some(TableLayout {
            width: if games().any(takes_rest) {
                usize::MAX
            } else {
                header.width().max(last_column + 1)
            },
            counting_columns: unused.into_iter().filter(counts).take(3).collect(),
            date: date.filter(|_| wants.dates || labels.iter().any(LabelSource::needs_date)),
            header: header.clone(),
            remarks: chooser.remarks,
            blocks,
            labels,
        }))
    }

    pub fn has_balls(&self) -> bool {
        self.blocks[0].games[0].balls.is_some()
    }
}

/// A summary's figures would make its columns look less like scores.
pub fn without_summaries(rows: &[TableRow]) -> Vec<&TableRow> {
    let is_summary = |cell| SummaryLabel::of(cell) == Some(SummaryLabel::Sure);
    let others: Vec<&TableRow> = rows.iter().filter(|row| !row.texts().any(is_summary)).collect();
    if others.is_empty() { rows.iter().collect() } else { others }
}

fn unused_columns<'a>(sample: &Sample, games: impl Iterator<Item = &'a GameColumns>) -> Vec<usize> {
    let mut used: Vec<usize> = games.flat_map(GameColumns::columns).collect();
    used.sort_unstable();
    sample.columns.clone().filter(|column| used.binary_search(column).is_err()).collect()
}

struct Chooser<'a> {
    criteria: Criteria<'a>,
    /// Here `F1.1` may still be a frame's first ball, and not what pandas makes of a second `F1`.
    written_header: &'a Header,
    remarks: Vec<Diagnostic>,
}

impl Chooser<'_> {
    fn blocks(&mut self, sample: &Sample) -> Option<Vec<Block>> {
        let whole = self.block(sample)?;
        let names = whole.name.first().map(|&name| label_columns::repeated_names(sample, name));
        let Some(names) = names.filter(|names| names.len() > 1) else { return Some(vec![whole]) };

        // Each table begins at its name, unless the names come after the games.
        let is_name_last = whole.games[0].columns().all(|column| column < names[0]);
        let cuts: Vec<usize> = match is_name_last {
            true => names[..names.len() - 1].iter().map(|name| name + whole.name.len()).collect(),
            false => names[1..].to_vec(),
        };
        let starts = [0].into_iter().chain(cuts.iter().copied());
        let ends = cuts.iter().copied().chain([sample.columns.end]);
        self.remarks.clear();
        let blocks: Vec<Block> = starts
            .zip(ends)
            .filter_map(|(start, end)| {
                self.block(&Sample { columns: start..end, ..sample.clone() })
            })
            .collect();
        if blocks.len() > 1 {
            self.note(
                "side_by_side",
                format!("each row holds the games of {} bowlers", blocks.len()),
            );
        }
        Some(blocks).filter(|blocks| !blocks.is_empty())
    }

    fn block(&mut self, sample: &Sample) -> Option<Block> {
        let (given, scores) = self.given_scores(sample).map_or_else(
            || (false, score_columns::find(sample)),
            |columns| (true, FoundScores { columns, ..FoundScores::default() }),
        );
        let balls = self.balls(sample, !scores.columns.is_empty());
        let mut block = if !balls.games.is_empty() {
            self.block_of_balls(sample, balls, scores.columns, given)
        } else if !scores.columns.is_empty() {
            self.block_of_scores(sample, scores)
        } else {
            return None;
        };
        let unused = unused_columns(sample, block.games.iter());
        block.name = label_columns::name(sample, self.criteria.options, &unused);
        Some(block)
    }

    /// The columns of `--column score=`, or those that `--header` calls `score`.
    fn given_scores(&self, sample: &Sample) -> Option<Vec<usize>> {
        let options = self.criteria.options;
        let titles = match options.columns.scores.as_slice() {
            [] if options.header.is_some() => &[&b"score"[..]],
            titles => titles,
        };
        let mut columns: Vec<usize> =
            titles.iter().flat_map(|it| sample.header.columns_named(it)).collect();
        columns.retain(|column| sample.columns.contains(column));
        columns.sort_unstable();
        columns.dedup();
        Some(columns).filter(|columns| !columns.is_empty() || !options.columns.scores.is_empty())
    }

    fn balls(&mut self, sample: &Sample, has_scores: bool) -> FoundBalls {
        let (options, reader) = (self.criteria.options, self.reader());
        let mut balls =
            ball_columns::find(&Sample { header: self.written_header, ..sample.clone() }, reader);
        let Some(first) = balls.games.first() else {
            // `--column` vouches for the header, so its title for the balls need not be known.
            if options.columns.titles().next().is_some() {
                let column =
                    sample.columns.clone().find(|&it| ball_columns::holds_games(sample, it));
                balls.games.extend(column.map(|column| ball_columns::whole(sample, column)));
                balls.is_inferred = true;
            }
            return balls;
        };
        let is_sheet_of_scores = match first {
            BallColumns::Spread { .. } => {
                has_scores && self.criteria.wants.games == Wanted::Season && sample.rows.len() > 1
            }
            BallColumns::Whole { .. } => sample
                .columns
                .clone()
                .any(|it| it != first.columns()[0] && sample.look_like_scores(&[it])),
        };
        if is_sheet_of_scores && first.hold_other_figures(sample, reader) {
            if has_scores {
                let columns = first.quoted(sample.header);
                self.note(
                    "not_balls",
                    format!("the figures in {columns} are no balls, and are not read"),
                );
            }
            return FoundBalls::default();
        }
        balls
    }

    fn reader(&self) -> Reader {
        self.criteria.options.reader(self.criteria.wants.games)
    }

    fn block_of_balls(
        &mut self,
        sample: &Sample,
        balls: FoundBalls,
        scores: Vec<usize>,
        are_scores_given: bool,
    ) -> Block {
        let titled = sample.with_role(Role::Total);
        let count = balls.games.len();
        let mut totals = match titled.first() {
            _ if are_scores_given || count > 1 && scores.len() == count => scores,
            Some(&surest) => {
                let alike =
                    titled.iter().filter(|&&it| sample.title(it).is_like(sample.title(surest)));
                alike.copied().collect()
            }
            None => Vec::new(),
        };
        // One total beside several games is that of the series.
        let series_total = totals.get(if totals.len() < count { 0 } else { count }).copied();
        totals.truncate(if totals.len() < count { 0 } else { count });
        let mut totals = totals.into_iter();
        let games = balls.games.into_iter().map(|balls| {
            let reader = self.reader_for(sample, &balls);
            GameColumns { balls: Some((balls, reader)), score: totals.next() }
        });
        let games: Vec<GameColumns> = games.collect();
        let series_total =
            series_total.filter(|&total| count > 1 && is_sum_of_balls(sample, total, &games));
        Block { name: Vec::new(), games, series_total, is_inferred: balls.is_inferred }
    }

    fn reader_for(&mut self, sample: &Sample, balls: &BallColumns) -> Reader {
        if let BallColumns::Spread { form: Form::Frames, columns } = balls {
            let cells = columns.iter().flat_map(|&column| sample.filled(column));
            self.remarks.extend(altered::moved_minus(cells));
        }
        let layout = balls.choose_layout(sample.rows, self.reader());
        if !layout.is_inferred() {
            return self.reader().layout(layout);
        }
        if self.criteria.options.is_strict {
            return self.reader();
        }
        self.note("layout", format!("each row is read as {layout}"));
        self.reader().layout(layout)
    }

    fn block_of_scores(&mut self, sample: &Sample, scores: FoundScores) -> Block {
        let series_total = score_columns::series_total(sample, &scores.columns);
        let is_titled_as_sum =
            |column: &usize| matches!(&*sample.title(*column).pattern, "series" | "total");
        if let &[_, .., last] = scores.columns.as_slice()
            && series_total.is_none()
            && let Some(total) = (last + 1..sample.columns.end).find(is_titled_as_sum)
            && sample.filled(total).next().is_some()
        {
            let total = sample.header.quoted(total);
            self.note(
                "unchecked_total",
                format!("{total} is not the sum of the games, and is not checked"),
            );
        }
        self.remark_on_unread(sample, scores.unread.into_iter());
        let games =
            scores.columns.into_iter().map(|it| GameColumns { balls: None, score: Some(it) });
        Block {
            name: Vec::new(),
            games: games.collect(),
            series_total,
            is_inferred: scores.is_inferred,
        }
    }

    fn note(&mut self, kind: &'static str, message: String) {
        self.remarks.push(Diagnostic::note(kind, message));
    }

    fn remark_on_unread(&mut self, sample: &Sample, columns: impl Iterator<Item = usize>) {
        if let Some(columns) = quoted_list(sample.header, columns) {
            self.note(
                "unread_columns",
                format!("there may be more games in {columns}, which are not read"),
            );
        }
    }

    fn remark_on_names(&mut self, sample: &Sample, unused: &[usize]) {
        let mut text =
            unused.iter().copied().filter(|&column| sample.holds_text(column)).peekable();
        let Some(&first) = text.peek() else { return };
        let columns = quoted_list(sample.header, text).unwrap_or_default();
        let message = format!("no column is known to hold names; there is text in {columns}");
        let help = format!("if it holds them, give `{}`", sample.header.option_for("name", first));
        self.remarks.push(Diagnostic::note("no_name_column", message).help(help));
    }

    fn remark_on_dates(&mut self, sample: &Sample) {
        let may_be_dates = |&column: &usize| {
            sample.header.role(column) == Role::Date || sample.holds_dates(column)
        };
        if let Some(columns) =
            quoted_list(sample.header, sample.columns.clone().filter(may_be_dates))
        {
            let message =
                format!("the dates in {columns} are not used, so the games keep their order");
            let help = "a date needs its year, and `--column date=TITLE` chooses among columns";
            self.remarks.push(Diagnostic::note("no_date_column", message).help(help));
        }
    }
}

/// Whether `total` is the sum of the games' scores in at least half of the rows that have it.
fn is_sum_of_balls(sample: &Sample, total: usize, games: &[GameColumns]) -> bool {
    let is_sum = |row: &&&TableRow| {
        let balls = games.iter().filter_map(|game| game.balls.as_ref());
        let scores =
            balls.filter_map(|(balls, reader)| balls.read(row, *reader).ok()?.game.score());
        ScoreCell::new(row.value(total)).number().map(u32::from)
            == Some(scores.map(u32::from).sum())
    };
    2 * sample.rows.iter().filter(is_sum).count() >= sample.filled(total).count()
}

/// The first few `columns` as a sentence lists them, if there are any.
pub fn quoted_list(header: &Header, columns: impl Iterator<Item = usize>) -> Option<String> {
    let mut names: Vec<String> = columns.take(MOST_NAMED + 1).map(|it| header.quoted(it)).collect();
    if let Some(extra) = names.get_mut(MOST_NAMED) {
        *extra = "more".into();
    }
    Some(listed(&names)).filter(|list| !list.is_empty())
}
