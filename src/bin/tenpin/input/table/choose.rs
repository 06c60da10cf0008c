//! Chooses a table's layout, from its header and the rows just below it. It changes nothing.

use alloc::vec::Vec;
use alloc::{format, vec};

use super::ball_columns::BallColumns;
use super::block::BlockChooser;
use super::header::Header;
use super::layout::{Block, GameColumns, TableLayout};
use super::sample::{Sample, without_summaries};
use super::{ball_search, label_columns, remarks};
use crate::diagnostic::{Diagnostic, Result};
use crate::input::cells::TableRow;
use crate::input::options::{Criteria, Wanted};
use crate::input::row::LabelSource;

/// A summary's label is looked for in so many of the first columns of numbers and dates.
/// `Game 1` and `Week 2` are such numbers too.
const COUNTING_COLUMNS: usize = 3;

/// It is `None` if the header gives no games that the rows fit. It fails if a label is missing.
pub fn layout(
    header: &Header,
    rows: &[TableRow],
    criteria: Criteria,
) -> Result<Option<TableLayout>> {
    let (plain_header, rows) = (header.without_pandas_suffixes(), without_summaries(rows));
    let sample = &Sample::new(&plain_header, &rows);
    let mut chooser = BlockChooser { criteria, written_header: header, remarks: Vec::new() };
    let blocks = blocks(sample, &mut chooser);
    let Some(first) = blocks.first() else { return Ok(None) };

    let Criteria { options, wants } = criteria;
    let may_need_date = wants.dates || !wants.labels.is_empty();
    let (date, date_note) =
        may_need_date.then(|| label_columns::date(sample, options)).flatten().unzip();
    let labels = label_columns::labels(sample, wants.labels, &first.name, date)?;
    let games = || blocks.iter().flat_map(|block| &block.games);
    let unused = sample.columns_but(games().flat_map(GameColumns::columns));

    let mut remarks = chooser.remarks;
    let shows_names = !matches!(wants.games, Wanted::BareScores(_))
        && (labels.is_empty() || labels.contains(&LabelSource::Bowler));
    if shows_names && first.name.is_empty() {
        remarks.extend(remarks::no_names(sample, &unused));
    }
    if wants.dates && date.is_none() {
        remarks.extend(remarks::no_dates(sample));
    }
    let date = date.filter(|_| wants.dates || labels.iter().any(LabelSource::needs_date));
    remarks.extend(date_note.flatten().filter(|_| date.is_some()));
    let holds_games = |column: &usize| ball_search::holds_games(sample, *column);
    remarks.extend(remarks::unread(sample, unused.iter().copied().filter(holds_games)));

    let is_count = |cell: &[u8]| matches!(cell, [b'0'..=b'9', ..] | [.., b'0'..=b'9']);
    let counts =
        |&column: &usize| !first.name.contains(&column) && sample.is_mostly(column, is_count);
    Ok(Some(TableLayout {
        header: header.clone(),
        width: games().map(reach).fold(header.width(), usize::max),
        date,
        counting_columns: unused.into_iter().filter(counts).take(COUNTING_COLUMNS).collect(),
        blocks,
        labels,
        remarks,
    }))
}

/// The cells that a row may need for this game. Merged cells may reach past the header's end.
fn reach(game: &GameColumns) -> usize {
    match game.balls {
        Some((BallColumns::Whole { takes_rest: true, .. }, _)) => usize::MAX,
        _ => game.columns().max().map_or(0, |last| last + 1),
    }
}

/// One block, or where the title of the names comes again, one for each time.
fn blocks(sample: &Sample, chooser: &mut BlockChooser) -> Vec<Block> {
    let Some(whole) = chooser.choose(sample) else { return Vec::new() };
    let names = whole.name.first().map(|&name| label_columns::repeated_names(sample, name));
    let Some(names) = names.filter(|names| names.len() > 1) else { return vec![whole] };

    // Each table begins at its name, unless the names come after the games.
    let is_name_last = whole.games[0].columns().all(|column| column < names[0]);
    let cuts = names.windows(2).map(|pair| if is_name_last { pair[0] + 1 } else { pair[1] });
    let bounds: Vec<usize> = [0].into_iter().chain(cuts).chain([sample.columns.end]).collect();
    chooser.remarks.clear();
    let part = |bounds: &[usize]| Sample { columns: bounds[0]..bounds[1], ..sample.clone() };
    let blocks: Vec<Block> = bounds.windows(2).filter_map(|it| chooser.choose(&part(it))).collect();
    if blocks.len() > 1 {
        let message = format!("each row holds the games of {} bowlers", blocks.len());
        chooser.remarks.push(Diagnostic::note("side_by_side", message));
    }
    blocks
}
