//! The simulator, and each question of the solver.

use crate::measure::race;
use crate::rivals::{self, RELEASE};
use crate::shared::{Bench, rate, row, tenpin};

const GAMES: usize = 960_000;

/// From the first ball, where each has the most to do.
const QUESTIONS: [&str; 14] = [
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
    "win --against-average 180",
    "chance 600 --games 3",
    "chance 7500 --games 50",
    "max-gap --rules current-frame",
];
const LIMIT_MS: f64 = 50.0;

/// These conditions rule out no game, so they make the largest table.
const WIDEST: &str = "--strikes 0-12 --spares 0-10";
const WITH_CONDITIONS: [&str; 4] = ["min-pins 100 --exactly", "max-gap", "range 90", "count 150"];
const LIMIT_WITH_CONDITIONS_MS: f64 = 1000.0;

pub fn run(bench: &Bench) {
    println!("\nThe simulator and the solver; FILE holds 1000 games");
    let count = bench.amount(GAMES);
    let arguments = ["sim", "--plain", "--seed=1", &format!("--games={count}")];
    let sim = tenpin(&arguments);
    assert_eq!(sim.output().lines().count(), count);
    let [seconds] = race(5, [&sim]);
    row("sim --plain", seconds, &format!("{}; peak {} KiB", rate(count, seconds), sim.peak_kib()));
    if let Some(release) = rivals::release(&bench.rivals).map(|job| job.with(&arguments)) {
        assert!(release.output() == sim.output(), "the seed's games have changed");
        let [ours, old] = race(11, [&sim, &release]);
        row(&format!("release {RELEASE}"), old, &format!("tenpin is {:.2} x as fast", old / ours));
    }

    let log = bench.pool.games("log", 1000, |sample| sample.text.clone());
    let path = log.file.0.to_str().unwrap();
    let time = |question: &str, more: &str, limit_ms: f64| {
        let work = format!("solve {question}");
        let words = work.split(' ').chain(more.split_whitespace());
        let job =
            tenpin(&Vec::from_iter(words.map(|word| if word == "FILE" { path } else { word })));
        assert_ne!(job.output(), "", "{work} gave no answer");
        let [seconds] = race(11, [&job]);
        let verdict = if seconds * 1e3 < limit_ms { "within" } else { "OVER" };
        row(&work, seconds, &format!("{verdict} {limit_ms} ms; peak {} KiB", job.peak_kib()));
    };
    QUESTIONS.iter().for_each(|question| time(question, "", LIMIT_MS));
    println!("With {WIDEST}");
    WITH_CONDITIONS.iter().for_each(|question| time(question, WIDEST, LIMIT_WITH_CONDITIONS_MS));
}
