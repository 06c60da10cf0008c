//! `tenpin stats` on a table of scores beside Polars and DuckDB, and on a table of balls beside a
//! Python script.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crate::measure::{Job, race, race_by};
use crate::rivals::{self, DUCKDB, POLARS, RELEASE};
use crate::shared::{Bench, row, tenpin};
use crate::support::games::Random;

const ROWS_OF_SCORES: usize = 3_000_000;
const ROWS_OF_BALLS: usize = 1_000_000;
const BOWLERS: usize = 1000;
const ROUNDS: usize = 7;
const STATS: [&str; 2] = ["stats", "--csv"];

/// Each bowler's games, total, high and low.
type Figures = BTreeMap<String, [u64; 4]>;

pub fn run(bench: &Bench) {
    scores(bench);
    balls(bench);
}

fn scores(bench: &Bench) {
    let count = bench.amount(ROWS_OF_SCORES);
    let (header, rows) = ("date,team,bowler,score\n", rows_of_scores(bench, count));
    let table = bench.pool.save("scores.csv", &[header, &rows]);
    describe("scores", count, &table.0);

    let job = tenpin(&STATS).on(&table.0);
    let answer = our_figures(&job);
    assert_eq!(answer.values().map(|[games, ..]| games).sum::<u64>(), count as u64);
    let script = rivals::python_queries(&bench.rivals);
    let query = |library: &str| {
        let output = script.with(&[library, table.0.to_str().unwrap()]).output();
        assert!(figures(&output, [1, 2, 3, 4]) == answer, "tenpin and {library} differ");
        output.lines().next().unwrap().parse::<f64>().unwrap()
    };
    let timers: [&dyn Fn() -> f64; 3] =
        [&|| job.seconds(), &|| query("polars"), &|| query("duckdb")];
    let [ours, polars, duckdb] = race_by(ROUNDS, timers);
    let beside = |theirs: f64, ours: f64| format!("tenpin is {:.2} x as fast", theirs / ours);
    row("tenpin stats, the whole process", ours, &format!("peak {} KiB", job.peak_kib()));
    row(&format!("{POLARS}, one thread, the query alone"), polars, &beside(polars, ours));
    row(&format!("{DUCKDB}, one thread, the query alone"), duckdb, &beside(duckdb, ours));

    if let Some(release) = rivals::release(&bench.rivals) {
        let release = release.with(&STATS).on(&table.0);
        assert!(our_figures(&release) == answer, "tenpin and its release differ");
        let [ours, old] = race(ROUNDS, [&job, &release]);
        row(&format!("release {RELEASE}"), old, &beside(old, ours));
    } else {
        println!("  Not compared with release {RELEASE}: git cannot find that commit here.");
    }
    ten_times(bench, &job, header, &rows);
}

fn balls(bench: &Bench) {
    let count = bench.amount(ROWS_OF_BALLS);
    let (header, rows) = (header_of_balls(), rows_of_balls(bench, count));
    let table = bench.pool.save("balls.csv", &[&header, &rows]);
    describe("balls", count, &table.0);

    let (script, job) = (rivals::python_stats().on(&table.0), tenpin(&STATS).on(&table.0));
    let answer = script.output();
    assert!(answer.lines().count() > 1, "the script failed");
    assert!(job.output() == answer, "tenpin and the script differ");
    let [python, ours] = race(3, [&script, &job]);
    row("plain Python with csv", python, "");
    let figure = format!("{:.1} x as fast as Python; peak {} KiB", python / ours, job.peak_kib());
    row("tenpin stats", ours, &figure);
    ten_times(bench, &job, &header, &rows);
}

fn describe(kind: &str, count: usize, table: &Path) {
    let bytes = fs::metadata(table).unwrap().len();
    println!("\nA table of {kind}, with {count} rows and {BOWLERS} bowlers, {bytes} bytes");
}

/// Races `job`, which reads `rows` once, against the same on ten copies of them.
fn ten_times(bench: &Bench, job: &Job, header: &str, rows: &str) {
    let longer = bench.pool.save("longer.csv", &[vec![header], vec![rows; 10]].concat());
    let long_job = job.on(&longer.0);
    let mut expected = our_figures(job);
    for [games, total, ..] in expected.values_mut() {
        (*games, *total) = (10 * *games, 10 * *total);
    }
    assert!(our_figures(&long_job) == expected, "wrong figures for ten times the rows");
    let [short, long] = race(3, [job, &long_job]);
    let peak = long_job.peak_kib();
    row("ten times the rows", long, &format!("{:.1} x the time; peak {peak} KiB", long / short));
}

/// Dates and bowlers come in no order, so that nothing is gained by remembering the last row.
fn rows_of_scores(bench: &Bench, count: usize) -> String {
    let mut random = Random(6);
    let mut rows = String::new();
    for sample in bench.pool.draw(count) {
        let (month, day, bowler) =
            (1 + random.below(12), 1 + random.below(28), random.below(BOWLERS));
        let team = bowler / 5;
        rows += &format!("2025-{month:02}-{day:02},Team {team},Bowler {bowler},{}\n", sample.score);
    }
    rows
}

fn header_of_balls() -> String {
    let balls: String = (1..=10).map(|frame| format!("f{frame}b1,f{frame}b2,")).collect();
    format!("date,bowler,{balls}f10b3,score\n")
}

/// Numbers of pins, with splits and fouls marked so that every figure has something to count.
fn rows_of_balls(bench: &Bench, count: usize) -> String {
    let cell = |pins: u8, symbol| match symbol {
        'F' => "F".into(),
        '⑤'..='⑧' => format!("S{pins}"),
        _ => pins.to_string(),
    };
    let mut random = Random(5);
    let mut rows = String::new();
    for sample in bench.pool.draw(count) {
        let (day, bowler) = (1 + random.below(28), random.below(BOWLERS));
        rows +=
            &format!("2025-02-{day:02},Bowler {bowler},{},{}\n", sample.grid(cell), sample.score);
    }
    rows
}

fn our_figures(job: &Job) -> Figures {
    figures(&job.output(), [1, 2, 4, 5])
}

/// Reads the CSV below the first line of `output`, which has the figures in these `columns`.
fn figures(output: &str, columns: [usize; 4]) -> Figures {
    let bowler = |line: &str| {
        let cells: Vec<&str> = line.split(',').collect();
        (cells[0].into(), columns.map(|column| cells[column].parse().unwrap()))
    };
    output.lines().skip(1).map(bowler).collect()
}
