//! Reads each row of a table by its layout, and accounts for all that is in it.

use alloc::vec::Vec;

use super::layout::{Block, TableLayout};
use super::merged::{LastDate, LastName};
use super::ordinary::OrdinaryRow;
use super::score_cell::{BEST_SCORE, SURE_SCORE, is_absentee};
use super::summary::{RowsAbove, ScoreTally, SummaryLabel, hints_at_total};
use super::verdict::{Finding, RowJudge};
use crate::diagnostic::{Diagnostic, Result};
use crate::input::account::Omission;
use crate::input::cells::TableRow;
use crate::input::intake::Intake;
use crate::input::row::{Bowled, LabelSource, Row};

pub struct TableReader {
    pub layout: TableLayout,
    /// For each game of each block, what the row in hand has.
    findings: Vec<Finding>,
    /// For each block, what its earlier rows had.
    earlier: Vec<(LastName, RowsAbove)>,
    date: LastDate,
    /// The games of one block that count.
    games: Vec<Bowled>,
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
        let earlier = layout
            .blocks
            .iter()
            .map(|block| (LastName::default(), RowsAbove::new(block.games.len())))
            .collect();
        TableReader {
            layout,
            findings: Vec::new(),
            earlier,
            date: LastDate::default(),
            games: Vec::new(),
        }
    }

    /// No merged cell reaches past a blank row or a header.
    pub fn end_merged_cells(&mut self) {
        self.earlier.iter_mut().for_each(|(name, _)| name.text.clear());
        self.date = LastDate::default();
    }

    /// Hands `row` over, and says so, unless it may be the sum of the rows above it.
    #[inline]
    pub fn take_ordinary(&mut self, intake: &mut Intake, row: &OrdinaryRow) -> Result<bool> {
        let (last_name, rows_above) = &mut self.earlier[0];
        if rows_above.add_up_to(row.sum, row.games.len()) {
            return Ok(false);
        }
        last_name.text.clear();
        last_name.text.extend_from_slice(row.name);
        for (index, game) in row.games.iter().enumerate() {
            rows_above.add(index, game.score());
        }
        if intake.admits(Some(row.name)) {
            intake.hand_over(&Row {
                line: intake.place.line,
                name: Some(row.name),
                games: row.games,
                date: None,
                written_date: b"",
                label_sources: &self.layout.labels,
                cell: &|column| row.cells.text(column),
            })?;
        }
        Ok(true)
    }

    /// Reads `row` without a word, and says whether it surely holds a game.
    pub fn read(&mut self, row: &TableRow) -> bool {
        let columns = self.layout.blocks.iter().flat_map(|block| &block.games);
        self.findings.clear();
        self.findings.extend(columns.map(|columns| Finding::new(columns, row)));
        self.findings.iter().any(|finding| {
            finding.score.number() >= Some(SURE_SCORE)
                || finding.game().is_some_and(|it| it.is_over())
        })
    }

    /// Hands over, refuses or leaves out all that [`TableReader::read`] found in `row`.
    pub fn deliver(&mut self, intake: &mut Intake, row: &TableRow) -> Result {
        if let Some(extra) = row.first_filled(self.layout.width) {
            let error =
                Diagnostic::refusal("too_many_cells", "the row has more cells than the header")
                    .help("quote a cell that holds the delimiter");
            intake.refuse(error.pointing(&row.written, row.span(extra)));
            return Ok(());
        }
        self.layout.date.inspect(|&column| self.date.read(column, row));
        if self.findings.iter().all(|finding| finding.is_nothing(intake)) {
            intake.account.omit(Omission::NoGame);
        }
        let mut first_finding = 0;
        for index in 0..self.layout.blocks.len() {
            self.deliver_block(intake, row, index, first_finding)?;
            first_finding += self.layout.blocks[index].games.len();
        }
        Ok(())
    }

    fn deliver_block(
        &mut self,
        intake: &mut Intake,
        row: &TableRow,
        index: usize,
        first_finding: usize,
    ) -> Result {
        let TableReader { layout, date, games, .. } = self;
        let (block, (last_name, rows_above)) = (&layout.blocks[index], &mut self.earlier[index]);
        let findings = &self.findings[first_finding..][..block.games.len()];
        last_name.read(&block.name, row);
        if findings.iter().all(|finding| finding.is_nothing(intake)) {
            // `--bowler` has met this name, though it has no game.
            intake.admits(last_name.get());
            return Ok(());
        }
        let cells = findings.iter().map(|finding| finding.score.number());
        let scores = cells.clone().flatten();
        // A lone game under a merged name is too often the sum of two others by chance.
        let is_unnamed_series =
            !last_name.is_in_this_row && !block.name.is_empty() && findings.len() > 1;
        let is_total = rows_above
            .add_up_to(scores.clone().map(u64::from).sum(), scores.clone().count())
            && (is_unnamed_series
                || rows_above.add_up_by_game_to(cells.clone())
                || row.texts().any(hints_at_total));
        if findings.iter().all(|finding| finding.game().is_none())
            && let Some(label) = is_total
                .then_some(SummaryLabel::Sure)
                .or_else(|| summary_label(layout, block, last_name, row))
            && rows_above
                .are_summed_up_by(label, scores.clone().fold(ScoreTally::NONE, ScoreTally::with))
        {
            intake.account.omit(Omission::Summary);
            last_name.text.clear();
            return Ok(());
        }
        for (index, cell) in cells.enumerate() {
            if let Some(score @ 1..=BEST_SCORE) = cell {
                rows_above.add(index, score);
            }
        }

        let name = name_of(intake, last_name, findings);
        let judge = RowJudge { header: &layout.header, row };
        if !intake.admits(name) || !accepts_date(intake, layout, date, judge) {
            return Ok(());
        }
        let is_absent = name.is_some_and(is_absentee);
        games.clear();
        for (columns, finding) in block.games.iter().zip(findings) {
            games.extend(judge.judge(intake, columns, finding, is_absent));
        }
        if !games.is_empty() {
            intake.hand_over(&Row {
                line: row.line,
                name,
                games,
                date: date.meaning,
                written_date: &date.text,
                label_sources: &layout.labels,
                cell: &|column| row.text(column),
            })?;
        }
        judge.check_totals(intake, block, findings);
        Ok(())
    }
}

/// The label that may make `row` a summary. It stands for the name, or among numbers or dates.
fn summary_label(
    layout: &TableLayout,
    block: &Block,
    name: &LastName,
    row: &TableRow,
) -> Option<SummaryLabel> {
    let own = match (name.is_in_this_row, block.name.is_empty()) {
        (true, _) => SummaryLabel::of(&name.text),
        (false, false) => row.texts().find_map(SummaryLabel::of),
        // Elsewhere a word such as `average` may well be a remark on the game.
        (false, true) => SummaryLabel::of(row.text(row.first_filled(0)?)),
    };
    let among_figures = |&column: &usize| SummaryLabel::among_figures(row.text(column));
    own.or_else(|| layout.counting_columns.iter().find_map(among_figures))
}

/// The name in its column, or else in the balls' own cell, or else in a merged cell above.
fn name_of<'a>(
    intake: &mut Intake,
    last: &'a LastName,
    findings: &'a [Finding],
) -> Option<&'a [u8]> {
    if !last.is_in_this_row {
        if let Some(name) = findings.iter().find_map(Finding::name) {
            return Some(name.as_bytes());
        }
        if last.get().is_some() {
            let message = "a row with no name is counted for the name above it";
            intake.say_once(Diagnostic::note("merged_names", message));
        }
    }
    last.get()
}

/// Refuses the row if its date is needed, and is no date.
fn accepts_date(
    intake: &mut Intake,
    layout: &TableLayout,
    date: &LastDate,
    judge: RowJudge,
) -> bool {
    let Some(source) = layout.date.filter(|_| !date.text.is_empty()) else { return true };
    if !date.is_in_this_row {
        let message = "a row with no date is counted for the date above it";
        intake.say_once(Diagnostic::note("merged_dates", message));
    }
    // `--by date` groups by what is written, so any text will do for it.
    let is_part = |label: &LabelSource| matches!(label, LabelSource::Month | LabelSource::Year);
    if date.meaning.is_some() || !(intake.wants.dates || layout.labels.iter().any(is_part)) {
        return true;
    }
    let error = Diagnostic::refusal("not_a_date", "this is no date in the order of the others")
        .help("write it as they are, or as 2026-01-31; `--dates` gives the order");
    intake.refuse(judge.at_cell(error, source.column));
    false
}
