//! Finds the columns that hold scores, in a table that has no balls.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use hashbrown::HashMap;

use super::sample::{MOST_OF_OTHER_FIGURES, Sample};
use super::score_cell::{BEST_SCORE, ScoreCell};
use crate::input::cells::TableRow;
use crate::input::title::{Role, Title};

/// A total is compared with the sums of up to so many columns before it.
pub const MOST_PARTS: usize = 12;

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
    let mut all_series = series(sample);
    if all_series.is_empty() {
        return titled_total(sample);
    }
    // A known word for a game comes before other titles, such as `Total 1`.
    let is_known = |title: &Title| title.role == Role::Game || title.stem().contains("score");
    let best = all_series.iter().position(|run| is_known(sample.title(run[0]))).unwrap_or(0);
    let columns = all_series.remove(best);
    let mut unread: Vec<usize> = all_series.concat();
    let stem = sample.title(columns[0]).stem();
    unread.extend(sample.columns.clone().filter(|&column| {
        sample.title(column).stem() == stem && sample.look_like_scores(&[column])
    }));
    unread.sort_unstable();
    unread.dedup();
    unread.retain(|column| columns.binary_search(column).is_err());
    FoundScores { columns, is_given: false, is_inferred: true, unread }
}

/// The first later column that is the sum of the `games`, whatever its title.
pub fn series_total(sample: &Sample, games: &[usize]) -> Option<usize> {
    let &[_, .., last] = games else { return None };
    (last + 1..sample.columns.end).take(MOST_PARTS).find(|&column| sample.is_sum(column, games))
}

/// Each run of columns that look like scores, and whose titles count up or repeat a score's.
fn series(sample: &Sample) -> Vec<Vec<usize>> {
    let mut runs = counting_runs(sample);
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
        run.len() > 1 && sample.look_like_scores(run) && !is_running_total(sample, run)
    });
    runs.sort();
    runs
}

fn is_small(cell: &[u8]) -> bool {
    matches!(ScoreCell::new(cell), ScoreCell::Number(1..=MOST_OF_OTHER_FIGURES))
}

/// The runs of titles that have a letter, and are the same but for a number that counts from 1.
fn counting_runs(sample: &Sample) -> Vec<Vec<usize>> {
    // A run's key is its pattern, the place of the number that counts, and the other numbers.
    let mut open: HashMap<(String, usize, Vec<u32>), Vec<usize>> = HashMap::new();
    let mut runs = Vec::new();
    for column in sample.columns.clone() {
        let Title { pattern, numbers, role, .. } = sample.title(column);
        let is_other_figure = ["hcp", "hdcp", "handicap", "avg", "average"];
        if !matches!(role, Role::Label | Role::Game | Role::Total)
            || is_other_figure.iter().any(|word| pattern.contains(word))
        {
            continue;
        }
        if numbers.is_empty() && *role != Role::Label && sample.look_like_scores(&[column]) {
            // `Score` stands for `Score 1` before `Score 2`.
            open.entry((pattern.clone() + "#", 0, Vec::new())).or_insert(vec![column]);
        }
        for (place, &number) in numbers.iter().enumerate().take(2) {
            let others = [&numbers[..place], &numbers[place + 1..]].concat();
            let run = open.entry((pattern.clone(), place, others)).or_default();
            if number == 1 {
                runs.push(core::mem::replace(run, vec![column]));
            } else if !run.is_empty() && number as usize == run.len() + 1 {
                run.push(column);
            }
        }
    }
    runs.extend(open.into_values());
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
    for total in sample.with_role(Role::Total).into_iter().take(MOST_PARTS) {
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
        if 2 * scores >= all && !is_sum_of_games(sample, total) {
            return FoundScores { columns: vec![total], ..FoundScores::default() };
        }
    }
    FoundScores::default()
}

/// The column that makes `total` together with a handicap.
fn scratch_part(sample: &Sample, total: usize) -> Option<usize> {
    let handicap = *sample.with_role(Role::Handicap).first()?;
    let near = total.saturating_sub(MOST_PARTS).max(sample.columns.start)..total;
    near.filter(|&column| column != handicap && sample.look_like_scores(&[column]))
        .find(|&column| sample.is_sum(total, &[column, handicap]))
}

/// Whether `total` is the sum of columns side by side before it, of which two look like scores.
fn is_sum_of_games(sample: &Sample, total: usize) -> bool {
    let before: Vec<usize> =
        (total.saturating_sub(MOST_PARTS).max(sample.columns.start)..total).collect();
    let are_scores: Vec<bool> = before.iter().map(|&it| sample.look_like_scores(&[it])).collect();
    let mut ranges = (0..before.len()).flat_map(|end| (0..end).map(move |start| start..=end));
    ranges.any(|range| {
        are_scores[range.clone()].iter().filter(|&&is_scores| is_scores).count() >= 2
            && sample.is_sum(total, &before[range])
    })
}
