//! Writes the judge's games, and illegal ones, as JSON Lines for testing any scorer.
//! `make cases` runs it; docs/golf.md describes the fields.

#[path = "../judge/cases.rs"]
#[expect(dead_code, reason = "only the judge tries the quick games")]
mod cases;
mod illegal;
#[path = "../../tests/support/mod.rs"]
mod support;

use serde_json::{Value, json};
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [folder] = arguments.as_slice() else {
        eprintln!("usage: cases FOLDER");
        return ExitCode::from(2);
    };
    let record = |it: cases::Case| json!({"game": it.game, "balls": it.balls, "score": it.score});
    let legal = cases::with_seeded(Vec::new(), cases::Coverage::Full);
    let legal: Vec<Value> = legal.into_iter().map(record).collect();

    for (name, records) in [("legal.jsonl", legal), ("illegal.jsonl", illegal::records())] {
        let path = Path::new(folder).join(name);
        let lines: String = records.iter().map(|record| format!("{record}\n")).collect();
        if let Err(error) = fs::write(&path, lines) {
            eprintln!("cases: cannot write {}: {error}", path.display());
            return ExitCode::FAILURE;
        }
        println!("{}: {} games", path.display(), records.len());
    }
    ExitCode::SUCCESS
}
