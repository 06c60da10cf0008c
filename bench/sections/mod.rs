//! The parts of the benchmark, each of which prints one table.

mod arguments;
mod notations;
mod peers;
mod solver;
mod stats;
mod streams;

use crate::shared::Bench;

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
