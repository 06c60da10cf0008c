//! An offline judge for code.golf's "Ten-pin Bowling": the site's rules, with stronger cases.
//! `make judge` runs it; docs/golf.md says how.

mod answer;
mod cases;
mod defasm;
mod entry;
mod filter;
mod languages;
mod linux;
mod own_games;
mod process;
mod shrink;
#[path = "../../tests/support/mod.rs"]
mod support;
mod text;
mod tools;
mod trace;
mod verdict;
mod workers;

use entry::Entry;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};
use text::printable;

/// Why an entry did not pass.
enum Stop {
    /// The entry's fault: exit status 1.
    Failed(String),
    /// Not the entry's fault, so there is no verdict: exit status 2.
    CannotJudge(String),
}

fn main() -> ExitCode {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let (entry, own_games) = match arguments.as_slice() {
        [entry] => (entry, None),
        [entry, games] => (entry, Some(games.as_path())),
        _ => {
            eprintln!("usage: judge ENTRY [GAMES]");
            return ExitCode::from(2);
        }
    };
    match judge(entry, own_games) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Stop::Failed(reason)) => {
            println!("FAIL: {}", printable(&reason));
            ExitCode::from(1)
        }
        Err(Stop::CannotJudge(reason)) => {
            eprintln!("judge: {}", printable(&reason));
            ExitCode::from(2)
        }
    }
}

fn judge(path: &Path, own_games: Option<&Path>) -> Result<(), Stop> {
    let cases = cases::with_seeded(own_games.map_or(Ok(Vec::new()), own_games::read)?);
    let scratch = Scratch::new()?;
    let entry = Entry::prepare(path, &scratch.0)?;
    println!("{}: {}", printable(&path.to_string_lossy()), entry.size);
    if let Some(note) = &entry.note {
        println!("note: {}", printable(note));
    }
    let runs: Vec<_> = cases.chunks(cases::GAMES_PER_RUN).collect();
    // Most wrong entries, and all endless ones, need only one run.
    let (first, later) = runs.split_first().expect("there are seeded games");
    verdict::check(&entry, first)?;
    let right = workers::count_right(&entry, later).map_err(cannot("share out the runs"))?;
    for run in &later[right..] {
        verdict::check(&entry, run)?;
    }
    println!("PASS: {} games", cases.len());
    Ok(())
}

/// Words an I/O error that happened while `doing` something.
fn cannot(doing: impl std::fmt::Display) -> impl FnOnce(std::io::Error) -> Stop {
    move |error| Stop::CannotJudge(format!("cannot {doing}: {error}"))
}

/// Where the entries, the assembler and the scratch folders go.
const GOLF_FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/target/golf");

/// A folder for one entry to be built and run in, removed when dropped.
struct Scratch(PathBuf);

impl Scratch {
    fn new() -> Result<Self, Stop> {
        let path = Path::new(GOLF_FOLDER).join(format!("judging-{}", std::process::id()));
        // An interrupted judge that had this process id may have left its program here.
        let _ = fs::remove_dir_all(&path);
        fs::create_dir_all(&path).map_err(cannot(format!("create {}", path.display())))?;
        Ok(Self(path))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
