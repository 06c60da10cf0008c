//! The simulator, and each question of the solver.

use super::{rate, row};
use crate::measure::race;
use crate::{Bench, tenpin};

const GAMES: usize = 960_000;

/// From the first ball, where each has the most to do.
const QUESTIONS: [&str; 11] = [
    "min-pins 100",
    "max-gap",
    "range 90",
    "game 200",
    "count",
    "summary",
    "need 200",
    "chance 200 --average 170",
    "chance 200 --like FILE",
    "summary --average 170",
    "win --against= --against-average 180",
];

pub fn run(bench: &Bench) {
    println!("\nThe simulator and the solver; FILE holds 1000 games");
    let count = bench.amount(GAMES);
    let sim = tenpin(&["sim", "--plain", "--seed=1", &format!("--games={count}")]);
    assert_eq!(sim.output().lines().count(), count);
    let [seconds] = race(5, [&sim]);
    row("sim --plain", seconds, &format!("{}; peak {} KiB", rate(count, seconds), sim.peak_kib()));

    let log = bench.pool.games("log", 1000, |sample| sample.text.clone());
    let path = log.file.0.to_str().unwrap();
    for question in QUESTIONS {
        let work = format!("solve {question}");
        let words: Vec<&str> =
            work.split(' ').map(|word| if word == "FILE" { path } else { word }).collect();
        let job = tenpin(&words);
        assert_ne!(job.output(), "", "{work} gave no answer");
        row(&work, race(21, [&job])[0], &format!("peak {} KiB", job.peak_kib()));
    }
}
