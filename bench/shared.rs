//! What every section uses.

use std::path::PathBuf;

use crate::inputs::Pool;
use crate::measure::Job;
use crate::program;

pub const MIN_PATH: &str = env!("CARGO_BIN_EXE_tenpin-min");

pub struct Bench {
    pub pool: Pool,
    /// Where other programs are built. It is kept for the next run.
    pub rivals: PathBuf,
    pub shrink: usize,
}

impl Bench {
    /// How much to do of what a full run does `full` times.
    pub fn amount(&self, full: usize) -> usize {
        full.div_ceil(self.shrink)
    }
}

pub fn tenpin(arguments: &[&str]) -> Job {
    Job::new(program::PATH, arguments)
}

pub fn row(work: &str, seconds: f64, figure: &str) {
    println!("{}", format!("  {work:<44}{:>10.2} ms   {figure}", seconds * 1e3).trim_end());
}

pub fn rate(games: usize, seconds: f64) -> String {
    format!("{:.2} million games a second", games as f64 / seconds / 1e6)
}
