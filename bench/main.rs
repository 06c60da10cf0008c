//! `make bench`: the figures of docs/performance.md. Every scorer's answers are checked before it
//! is timed.
//!
//! Arguments name the sections to run, and `--shrink=N` divides the work by N for a quick trial.

mod inputs;
mod measure;
#[path = "../tests/program/mod.rs"]
mod program;
mod rivals;
mod sections;
mod shared;
#[path = "../tests/support/mod.rs"]
mod support;

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use inputs::Pool;
use shared::{Bench, MIN_PATH};

fn main() -> ExitCode {
    let (mut chosen, mut shrink) = (Vec::new(), 1);
    // Cargo adds `--bench`.
    for argument in env::args().skip(1).filter(|argument| argument != "--bench") {
        if let Some(section) = sections::ALL.iter().find(|section| section.name == argument) {
            chosen.push(section);
        } else if let Some(Ok(divisor @ 1..)) = argument.strip_prefix("--shrink=").map(str::parse) {
            shrink = divisor;
        } else {
            let names = sections::ALL.each_ref().map(|section| section.name).join(", ");
            eprintln!("error: `{argument}` is not `--shrink=N`, or one of the sections: {names}");
            return ExitCode::from(2);
        }
    }
    if chosen.is_empty() {
        chosen.extend(&sections::ALL);
    }

    describe_machine();
    if shrink > 1 {
        println!("A trial with 1/{shrink} of the work: its figures are not to be quoted.");
    }
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("bench");
    fs::create_dir_all(&folder).unwrap();
    let pool = Pool::new(&folder, 200_000usize.div_ceil(shrink).max(1000));
    let bench = Bench { pool, rivals: folder, shrink };
    chosen.iter().for_each(|section| (section.run)(&bench));
    ExitCode::SUCCESS
}

fn describe_machine() {
    let cpu = fs::read_to_string("/proc/cpuinfo").unwrap();
    let model = cpu.lines().find_map(|line| line.strip_prefix("model name\t:"));
    println!("CPU:{}", model.unwrap_or_default());
    let [full, min] = [program::PATH, MIN_PATH].map(|path| fs::metadata(path).unwrap().len());
    println!("tenpin: {full} bytes; tenpin-min: {min} bytes");
}
