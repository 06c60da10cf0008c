//! A big file in the hole's notation, beside programs that only read it.

use std::fs;

use crate::inputs::Workload;
use crate::measure::{Job, race};
use crate::rivals;
use crate::shared::{Bench, rate, row, tenpin};
use crate::support::games::Random;

const GAMES: usize = 9_600_000;
const ROUNDS: usize = 15;

pub fn run(bench: &Bench) {
    let count = bench.amount(GAMES);
    let clean = bench.pool.games("clean", count, |sample| sample.text.clone());
    println!("\n{count} games, {} bytes", fs::metadata(&clean.file.0).unwrap().len());
    let auto = clean.checked(&tenpin(&[]));

    let wc = Job::new("wc", &["-l"]).on(&clean.file.0);
    let dd = Job::new("dd", &["bs=128k"]).on(&clean.file.0);
    let [wc, dd, ours] = race(ROUNDS, [&wc, &dd, &auto]);
    row("wc -l", wc, "");
    row("dd bs=128k", dd, &format!("{:.2} x wc -l", dd / wc));
    let (speed, peak) = (rate(count, ours), auto.peak_kib());
    row("tenpin", ours, &format!("{:.2} x wc -l; {speed}; peak {peak} KiB", ours / wc));

    variants(bench, &clean, &auto);
    byte_loops(bench, &clean);
}

fn variants(bench: &Bench, clean: &Workload, auto: &Job) {
    let against_clean = |work, job: &Job, rounds| {
        let [clean, other] = race(rounds, [auto, job]);
        let peak = job.peak_kib();
        row(work, other, &format!("{:.2} x the clean file; peak {peak} KiB", other / clean));
    };
    let time_file =
        |work, input: Workload| against_clean(work, &input.checked(&tenpin(&[])), ROUNDS);

    let count = bench.amount(GAMES);
    time_file("with CRLF", bench.pool.games("crlf", count, |sample| format!("{}\r", sample.text)));
    for (work, is_legal) in [("with 1% in another notation", true), ("with 1% illegal", false)] {
        let mut random = Random(3);
        let mixed = bench.pool.lines("mixed", count, |sample| match random.percent(1) {
            true if is_legal => (sample.frames(" | "), true),
            true => (spoil(&sample.text, random.below(9)), false),
            false => (sample.text.clone(), true),
        });
        time_file(work, mixed);
    }
    let ten_times = tenpin(&["--file", clean.file.0.to_str().unwrap()].repeat(10));
    against_clean("ten times the input", &ten_times, 3);
}

/// Makes one frame knock down eleven pins.
fn spoil(game: &str, frame: usize) -> String {
    let mut symbols: Vec<char> = game.chars().collect();
    symbols[3 * frame..][..2].copy_from_slice(&['5', '6']);
    symbols.into_iter().collect()
}

fn byte_loops(bench: &Bench, clean: &Workload) {
    let jobs =
        [rivals::plain(&bench.rivals), tenpin(&["--engine=rust"]), tenpin(&["--engine=asm"])];
    let [plain, rust, asm] = race(3, jobs.map(|job| clean.checked(&job)).each_ref());
    row("plain std Rust", plain, "");
    row("tenpin --engine rust", rust, &format!("{:.1} x as fast as plain", plain / rust));
    row("tenpin --engine asm", asm, &format!("{:.1} x as fast as plain", plain / asm));
}
