//! A run as short as one of the hole's, where starting the process is nearly all the work.

use crate::measure::{Job, race};
use crate::shared::{Bench, MIN_PATH, row, tenpin};
use crate::{program, rivals};

pub fn run(bench: &Bench) {
    println!("\n40 games as arguments");
    let samples = &bench.pool.samples[..40];
    let games: Vec<&str> = samples.iter().map(|sample| sample.text.as_str()).collect();
    let (min, full) = (Job::new(MIN_PATH, &games), tenpin(&games));
    for job in [&min, &full] {
        assert_eq!(job.output(), program::lines(samples.iter().map(|sample| sample.score)));
    }
    let exit = rivals::only_exit(&bench.rivals, &games);
    let [exit, min, full] = race(bench.amount(5001), [&exit, &min, &full]);
    row("a static binary that only exits", exit, "");
    for (work, seconds) in [("tenpin-min", min), ("tenpin", full)] {
        row(work, seconds, &format!("{:+.1}%", 100.0 * (seconds / exit - 1.0)));
    }
}
