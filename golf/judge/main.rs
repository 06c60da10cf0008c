//! An offline judge for code.golf's "Ten-pin Bowling": the site's rules, with stronger cases.
//! `make judge` runs it; docs/golf.md says how.

mod build;
mod cases;
mod process;
#[path = "../../tests/support/mod.rs"]
mod support;
mod verdict;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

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

fn judge(entry: &Path, own_games: Option<&Path>) -> Result<(), Stop> {
    let cases = cases::gather(own_games)?;
    let scratch = Scratch::new()?;
    let program = build::build(entry, &scratch.0)?;
    let name = printable(&entry.to_string_lossy());
    println!("{name}: {}", program.size);
    for run in cases.chunks(cases::GAMES_PER_RUN) {
        verdict::check(&program, run, &scratch.0)?;
    }
    println!("PASS: {} games", cases.len());
    Ok(())
}

/// Escapes control characters, so that nothing an entry prints or holds can drive the terminal.
fn printable(text: &str) -> String {
    let escape = |symbol: char| match symbol {
        '\n' | '"' | '\'' | '\\' => symbol.to_string(),
        _ => symbol.escape_debug().to_string(),
    };
    text.chars().map(escape).collect()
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
