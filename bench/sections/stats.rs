//! `tenpin stats` on a league's table, beside a Python script that gives the same answer.

use std::fs;

use super::row;
use crate::measure::race;
use crate::support::games::Random;
use crate::{Bench, rivals, tenpin};

const ROWS: usize = 1_000_000;
const BOWLERS: usize = 1000;

pub fn run(bench: &Bench) {
    let count = bench.amount(ROWS);
    let (header, rows) = (header(), rows(bench, count));
    let table = bench.pool.save("table", &[&header, &rows]);
    let bytes = fs::metadata(&table.0).unwrap().len();
    println!("\nA table of {count} rows and {BOWLERS} bowlers, {bytes} bytes");

    let (script, job) =
        (rivals::python_stats().on(&table.0), tenpin(&["stats", "--csv"]).on(&table.0));
    let answer = script.output();
    assert!(answer.lines().count() > 1, "the script failed");
    assert!(job.output() == answer, "tenpin and the script differ");
    let [python, ours] = race(3, [&script, &job]);
    row("plain Python with csv", python, "");
    let peak = job.peak_kib();
    row(
        "tenpin stats",
        ours,
        &format!("{:.1} x as fast as Python; peak {peak} KiB", python / ours),
    );

    let longer = bench.pool.save("longer", &[vec![header.as_str()], vec![&rows; 10]].concat());
    let long_job = job.on(&longer.0);
    assert_eq!(games_and_totals(&long_job.output(), 1), games_and_totals(&answer, 10));
    let [short, long] = race(3, [&job, &long_job]);
    let peak = long_job.peak_kib();
    row("ten times the rows", long, &format!("{:.1} x the time; peak {peak} KiB", long / short));
}

fn header() -> String {
    let balls: String = (1..=10).map(|frame| format!("f{frame}b1,f{frame}b2,")).collect();
    format!("date,bowler,{balls}f10b3,score\n")
}

/// Numbers of pins, with splits and fouls marked so that every figure has something to count.
fn rows(bench: &Bench, count: usize) -> String {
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

/// Each bowler in an answer, with the games and the total multiplied by `factor`.
fn games_and_totals(answer: &str, factor: u64) -> Vec<(String, [u64; 2])> {
    let figures = |line: &str| {
        let cells: Vec<&str> = line.split(',').collect();
        (cells[0].into(), [1, 2].map(|column| factor * cells[column].parse::<u64>().unwrap()))
    };
    answer.lines().skip(1).map(figures).collect()
}
