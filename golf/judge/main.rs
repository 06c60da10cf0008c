//! An offline judge for code.golf's "Ten-pin Bowling": the site's rules, with stronger cases.
//! `make judge` runs it; docs/golf.md says how.
//!
//! `submission` builds an entry, `trial` runs it on the `cases`, `verdict` finds what it did wrong
//! and `report` puts that into words. `single`, `folder` and `watch` are the judge's three modes.

mod cases;
mod defasm;
mod filter;
mod folder;
mod headers;
mod languages;
mod linux;
mod listing;
mod no_pass;
mod options;
mod own_games;
mod process;
mod report;
mod response;
mod shrink;
mod single;
mod submission;
#[path = "../../tests/support/mod.rs"]
mod support;
mod text;
mod tools;
mod trace;
mod trial;
mod verdict;
mod watch;
mod workshop;

use options::{JudgeOptions, USAGE};
use std::process::ExitCode;

fn main() -> ExitCode {
    let Some(options) = JudgeOptions::parse(std::env::args_os().skip(1)) else {
        eprintln!("{USAGE}");
        return ExitCode::from(no_pass::NO_VERDICT);
    };
    let status = if options.watches {
        watch::judge(&options).map(|never| match never {})
    } else if options.entry.is_dir() {
        folder::judge(&options)
    } else {
        single::judge(&options).map(|()| no_pass::PASSED)
    };
    ExitCode::from(status.unwrap_or_else(|no_pass| no_pass.announce()))
}
