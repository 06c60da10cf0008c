//! The parts of the benchmark, each of which prints one table.

mod arguments;
mod notations;
mod peers;
mod solver;
mod stats;
mod streams;

use crate::Bench;

pub struct Section {
    pub name: &'static str,
    pub run: fn(&Bench),
}

pub static ALL: [Section; 6] = [
    Section { name: "streams", run: streams::run },
    Section { name: "arguments", run: arguments::run },
    Section { name: "notations", run: notations::run },
    Section { name: "stats", run: stats::run },
    Section { name: "solver", run: solver::run },
    Section { name: "peers", run: peers::run },
];

fn row(work: &str, seconds: f64, figure: &str) {
    println!("{}", format!("  {work:<44}{:>10.2} ms   {figure}", seconds * 1e3).trim_end());
}

fn rate(games: usize, seconds: f64) -> String {
    format!("{:.2} million games a second", games as f64 / seconds / 1e6)
}
