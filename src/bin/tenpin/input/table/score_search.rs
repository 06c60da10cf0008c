//! Finds the columns that hold scores, in a table that has no balls.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use hashbrown::{HashMap, HashSet};

use super::sample::Sample;
use super::score_cell::{BEST_SCORE, MOST_OF_OTHER_FIGURES, ScoreCell};
use crate::input::cells::TableRow;
use crate::input::title::{Role, Title};

/// A total is compared with the sums of up to so many columns on either side of it.
pub const MOST_PARTS: usize = 12;
/// So many rows show what a column does not hold.
const FEW_ROWS: usize = 10;
/// It stands for the number of a title that has none.
const UNNUMBERED: u32 = u32::MAX;

#[derive(Default)]
pub struct FoundScores {
    /// One for each game of a row. There are none if the table does not say which they are.
    pub columns: Vec<usize>,
    /// Whether an option named them.
    pub is_given: bool,
    /// Whether it took more than a known title to find them.
    pub is_inferred: bool,
    /// Others that look just as much like games.
    pub unread: Vec<usize>,
}

/// Takes a series if there is one, and else a column with a known title for a total.
pub fn find(sample: &Sample) -> FoundScores {
    let runs = counting_runs(sample);
    let mut all_series = series(sample, runs.clone());
    if all_series.is_empty() {
        return blank_series(sample, runs).unwrap_or_else(|| titled_total(sample));
    }
    // A known word for a game comes before other titles, such as `Total 1`.
    let is_known = |title: &Title| title.role == Role::Game || title.stem().contains("score");
    let best = all_series.iter().position(|run| is_known(sample.title(run[0]))).unwrap_or(0);
    let columns = all_series.remove(best);
    let (stem, others) = (sample.title(columns[0]).stem(), all_series.concat());
    let others: HashSet<usize> = others.into_iter().collect();
    // The run may have a gap, or go on under a title that is spelled in another way.
    let may_belong =
        |title: &Title| title.stem() == stem || title.numbers == [columns.len() as u32 + 1];
    let mut unread = sample.columns_but(columns.iter().copied());
    unread.retain(|&column| {
        others.contains(&column)
            || may_belong(sample.title(column)) && sample.look_like_scores(&[column])
    });
    FoundScores { columns, is_given: false, is_inferred: true, unread }
}

/// `Game 1`, `Game 2` and so on, of a sheet that has been drawn up but has no score in it yet.
fn blank_series(sample: &Sample, runs: Vec<Vec<usize>>) -> Option<FoundScores> {
    let is_blank_game = |&column: &usize| {
        sample.header.role(column) == Role::Game && sample.filled(column).next().is_none()
    };
    let columns =
        runs.into_iter().filter(|run| run.len() > 1 && run.iter().all(is_blank_game)).min()?;
    let has_scores = sample.columns.clone().any(|column| sample.look_like_scores(&[column]));
    (!has_scores).then(|| FoundScores { columns, is_inferred: true, ..FoundScores::default() })
}

/// A column that is the sum of the `games`, whatever its title.
pub fn series_total(sample: &Sample, games: &[usize]) -> Option<usize> {
    let (&first, &last) = games.iter().min().zip(games.iter().max()).filter(|_| games.len() > 1)?;
    let between = (first..last).take(2 * MOST_PARTS).filter(|column| !games.contains(column));
    let mut near = after(sample, last).chain(before(sample, first)).chain(between);
    near.find(|&column| sample.is_sum(column, games))
}

fn before(sample: &Sample, column: usize) -> Range<usize> {
    column.saturating_sub(MOST_PARTS).max(sample.columns.start)..column
}

fn after(sample: &Sample, column: usize) -> Range<usize> {
    column + 1..sample.columns.end.min(column + 1 + MOST_PARTS)
}

/// Each run of columns that look like scores, among the `runs` whose titles count up and those
/// that repeat a score's title.
fn series(sample: &Sample, mut runs: Vec<Vec<usize>>) -> Vec<Vec<usize>> {
    let mut repeated: HashMap<&str, Vec<usize>> = HashMap::new();
    for column in sample.columns.clone() {
        let title = sample.title(column);
        if matches!(title.role, Role::Total | Role::Game) && title.numbers.is_empty() {
            repeated.entry(&title.pattern).or_default().push(column);
        }
    }
    // A first `Game` may only number the rows.
    let holds_scores = |&column: &usize| {
        sample.look_like_scores(&[column]) || sample.filled(column).all(|it| !is_small(it))
    };
    runs.extend(repeated.into_values().map(|run| run.into_iter().filter(holds_scores).collect()));
    runs.retain(|run| {
        run.len() > 1
            && sample.look_like_scores(run)
            && !is_running_total(sample, run)
            && !run.iter().any(|&column| holds_something_else(sample, column))
    });
    runs.sort();
    runs
}

/// Whether several rows show that a column has only words, or only numbers such as points or places.
fn holds_something_else(sample: &Sample, column: usize) -> bool {
    let is_other =
        |cell| matches!(ScoreCell::new(cell), ScoreCell::Other | ScoreCell::Number(1..=10));
    sample.filled(column).take(FEW_ROWS).all(is_other) && sample.filled(column).nth(1).is_some()
}

fn is_small(cell: &[u8]) -> bool {
    matches!(ScoreCell::new(cell), ScoreCell::Number(1..=MOST_OF_OTHER_FIGURES))
}

/// The runs of titles that have a letter, and are the same but for a number that counts from 1.
/// Each is in the order of its numbers, wherever its columns stand.
fn counting_runs(sample: &Sample) -> Vec<Vec<usize>> {
    // `F1` and `1st` are frames only where they go on to the end of a game.
    let has_frames = sample.columns.clone().any(|it| sample.header.role(it) == Role::Frame(9));
    // A family's key is its pattern, the place of the number that counts, and the other numbers.
    // For each value of that number, it has the columns.
    let mut families: HashMap<_, HashMap<u32, Vec<usize>>> = HashMap::new();
    for column in sample.columns.clone() {
        let Title { pattern, numbers, role, .. } = sample.title(column);
        let may_be_game = match role {
            Role::Label | Role::Game | Role::Total | Role::Ball(_) => true,
            Role::Frame(_) => !has_frames,
            _ => false,
        };
        let other_figures = ["hcp", "hdcp", "handicap", "avg", "average"];
        if !may_be_game || other_figures.iter().any(|word| pattern.contains(word)) {
            continue;
        }
        let mut add = |key: (String, usize, Vec<u32>), number| {
            families.entry(key).or_default().entry(number).or_default().push(column);
        };
        if numbers.is_empty() && *role != Role::Label && sample.look_like_scores(&[column]) {
            add((pattern.clone() + "#", 0, Vec::new()), UNNUMBERED);
        }
        for (place, &number) in numbers.iter().enumerate().take(2) {
            let others = [&numbers[..place], &numbers[place + 1..]].concat();
            add((pattern.clone(), place, others), number);
        }
    }
    let mut runs = Vec::new();
    for family in families.values() {
        // `Score` stands for `Score 1` beside `Score 2`.
        let firsts = family.get(&1).or(family.get(&UNNUMBERED));
        for (time, &first) in firsts.into_iter().flatten().enumerate() {
            let later = (2..).map_while(|number| family.get(&number)?.get(time).copied());
            runs.push([first].into_iter().chain(later).collect());
        }
    }
    runs
}

/// Whether the figures never fall along a row, as the totals after each frame do not.
fn is_running_total(sample: &Sample, run: &[usize]) -> bool {
    let never_fall = |row: &TableRow| {
        run.iter().filter_map(|&column| ScoreCell::new(row.value(column)).number()).is_sorted()
    };
    run.len() >= 9
        && 2 * sample.rows.iter().filter(|row| never_fall(row)).count() > sample.rows.len()
}

fn titled_total(sample: &Sample) -> FoundScores {
    if !sample.with_role(Role::GameCount).is_empty() {
        return FoundScores::default();
    }
    let mut totals = sample.with_role(Role::Total);
    totals.truncate(MOST_PARTS);
    // The surest title may stand over an empty column, or over the points of a match.
    let is_points = |cell| ScoreCell::new(cell).number().is_some_and(|points| points <= 10);
    totals.sort_by_cached_key(|&total| sample.filled(total).all(is_points));
    for total in totals {
        if let Some(game) = scratch_part(sample, total) {
            return FoundScores {
                columns: vec![game],
                is_inferred: true,
                ..FoundScores::default()
            };
        }
        let is_score = |cell: &&[u8]| match ScoreCell::new(cell) {
            ScoreCell::Number(number) => number <= BEST_SCORE,
            other => other != ScoreCell::Other,
        };
        let (scores, all) =
            (sample.filled(total).filter(is_score).count(), sample.filled(total).count());
        if 2 * scores >= all && !is_sum_of_parts(sample, total) && !dwarfs_average(sample, total) {
            return FoundScores { columns: vec![total], ..FoundScores::default() };
        }
    }
    FoundScores::default()
}

/// Whether `total` is nearly twice an average in most rows, or more, and so covers several games.
fn dwarfs_average(sample: &Sample, total: usize) -> bool {
    let is_average = |&it: &usize| matches!(&*sample.title(it).pattern, "average" | "avg");
    let Some(average) = sample.columns.clone().find(is_average) else { return false };
    let dwarfs = |row: &TableRow| {
        let whole =
            row.value(average).split(|byte| b".,".contains(byte)).next().unwrap_or_default();
        match [row.value(total), whole].map(|cell| ScoreCell::new(cell).number().map(u32::from)) {
            [Some(total), Some(average @ (1..))] => 10 * total >= 19 * average,
            _ => false,
        }
    };
    2 * sample.rows.iter().filter(|row| dwarfs(row)).count() > sample.rows.len()
}

/// The column that makes `total` together with a handicap.
fn scratch_part(sample: &Sample, total: usize) -> Option<usize> {
    let handicap = *sample.with_role(Role::Handicap).first()?;
    let near = before(sample, total).chain(after(sample, total));
    near.filter(|&column| column != handicap && sample.look_like_scores(&[column]))
        .find(|&column| sample.is_sum(total, &[column, handicap]))
}

/// Whether `total` is no game, since it adds a score to other figures that stand near it.
pub fn is_sum_of_parts(sample: &Sample, total: usize) -> bool {
    // The games of small children do not look like scores, but their titles may tell.
    let may_be_game = |column: usize| {
        let title = sample.title(column);
        title.role == Role::Game && !title.numbers.is_empty() || sample.look_like_scores(&[column])
    };
    let is_sum_among = |near: Range<usize>| {
        let near: Vec<usize> = near.collect();
        // A column that merely repeats the total is no part of it.
        let is_part = |&it: &usize| may_be_game(it) && !sample.is_sum(total, &[it]);
        let are_parts: Vec<bool> = near.iter().map(is_part).collect();
        let mut ranges = (0..near.len()).flat_map(|end| (0..end).map(move |start| start..=end));
        ranges.any(|it| are_parts[it.clone()].contains(&true) && sample.is_sum(total, &near[it]))
            || near.iter().any(|&column| is_sum_of_list(sample, total, column))
    };
    // A `Score` may be followed by its own parts, such as the pinfall and the bonuses.
    is_sum_among(before(sample, total))
        || sample.title(total).pattern == "total" && is_sum_among(after(sample, total))
}

/// Whether `total` is the sum of the scores that each cell of a `column` lists, as `[150, 140]` does.
fn is_sum_of_list(sample: &Sample, total: usize, column: usize) -> bool {
    let is_sum = |row: &TableRow| {
        let pieces = row.value(column).split(|byte| !byte.is_ascii_digit());
        let scores = pieces.filter_map(|piece| ScoreCell::new(piece).number()).map(u32::from);
        let scores = scores.filter(|&score| score > MOST_OF_OTHER_FIGURES.into());
        scores.clone().count() > 1
            && ScoreCell::new(row.value(total)).number().map(u32::from) == Some(scores.sum())
    };
    2 * sample.rows.iter().filter(|row| is_sum(row)).count() > sample.rows.len()
}
