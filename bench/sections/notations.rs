//! The forms that people write, beside an earlier release.

use serde_json::Value;

use crate::inputs::PoolGame;
use crate::measure::{Job, race};
use crate::rivals::{self, RELEASE};
use crate::shared::{Bench, rate, row, tenpin};

const GAMES: usize = 960_000;
const ROUNDS: usize = 11;

pub fn run(bench: &Bench) {
    let count = bench.amount(GAMES);
    println!("\n{count} games in other notations");
    let release = rivals::release(&bench.rivals);
    if release.is_none() {
        println!("  Not compared with release {RELEASE}: git cannot find that commit here.");
    }
    let time = |work, write: fn(&PoolGame) -> String| {
        let input = bench.pool.games("notation", count, write);
        let job = input.checked(&tenpin(&[]));
        let Some(release) = &release else {
            let [ours] = race(ROUNDS, [&job]);
            return row(work, ours, &rate(count, ours));
        };
        let [ours, old] = race(ROUNDS, [&job, &input.checked(release)]);
        row(
            work,
            ours,
            &format!("{}; {:.2} x as fast as {RELEASE}", rate(count, ours), old / ours),
        );
    };
    time("X 7/ 9-", |sample| sample.frames(" "));
    time("x7/9-", |sample| sample.frames("").to_lowercase());
    time("Ana: X, 7/, 9-", |sample| format!("Ana: {}", sample.frames(", ")));
    // Some lists could be grids too. The time includes their warnings.
    time("[10, 7, 3, 9, 0]", |sample| format!("[{}]", sample.counts(", ")));
    time("10,,7,3,9,0", |sample| sample.grid(|pins, _| pins.to_string()));
    json(bench, release.as_ref());
}

fn json(bench: &Bench, release: Option<&Job>) {
    let (work, count) = ("the hole's notation, with --json", bench.amount(GAMES));
    let input = bench.pool.games("json", count, |sample| sample.text.clone());
    let job = tenpin(&["--json"]).on(&input.file.0);
    let score =
        |line: &str| serde_json::from_str::<Value>(line).unwrap()["score"].to_string() + "\n";
    let scores: String = job.output().lines().map(score).collect();
    assert!(scores == input.checked(&tenpin(&[])).output(), "--json gives other scores");
    let Some(release) = release else {
        let [ours] = race(ROUNDS, [&job]);
        return row(work, ours, &rate(count, ours));
    };
    let [ours, old] = race(ROUNDS, [&job, &release.with(&["--json"]).on(&input.file.0)]);
    row(work, ours, &format!("{}; {:.2} x as fast as {RELEASE}", rate(count, ours), old / ours));
}
