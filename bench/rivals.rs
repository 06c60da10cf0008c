//! Builds, or fetches, the programs that tenpin is compared with.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::measure::Job;

const SOURCES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/bench");

/// The commit of the release that our speed is compared with.
pub const RELEASE: &str = "f818609";

pub const POLARS: &str = "polars==2.2.0";
pub const DUCKDB: &str = "duckdb==2.0.1";

fn run(folder: &Path, program: &str, arguments: &[&str]) {
    let mut command = Command::new(program);
    let status =
        command.args(arguments).current_dir(folder).env_remove("CARGO_TARGET_DIR").status();
    assert!(
        status.is_ok_and(|status| status.success()),
        "the benchmark needs this to work: {command:?}"
    );
}

/// `None` without git, or without that commit, as in a shallow clone or a crate.
pub fn release(folder: &Path) -> Option<Job> {
    let folder = folder.join(RELEASE);
    fs::create_dir_all(&folder).unwrap();
    let mut git = Command::new("git");
    git.args(["archive", RELEASE, "--output"]).arg(folder.join("source.tar"));
    let archived = git.current_dir(env!("CARGO_MANIFEST_DIR")).output();
    archived.ok().filter(|output| output.status.success())?;
    run(&folder, "tar", &["-xf", "source.tar"]);
    run(&folder, "cargo", &["build", "--quiet", "--release", "--locked"]);
    Some(Job::new(folder.join("target/release/tenpin"), &[]))
}

pub fn python_stats() -> Job {
    Job::new("python3", &[&format!("{SOURCES}/stats.py")])
}

/// `queries.py`, in a virtual environment that has Polars and DuckDB.
pub fn python_queries(folder: &Path) -> Job {
    run(folder, "python3", &["-m", "venv", "venv"]);
    let python = folder.join("venv/bin/python");
    let install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"];
    run(folder, python.to_str().unwrap(), &[install.as_slice(), &[POLARS, DUCKDB]].concat());
    Job::new(python, &[&format!("{SOURCES}/queries.py")])
}

pub fn plain(folder: &Path) -> Job {
    run(folder, "rustc", &["--edition=2024", "-O", &format!("{SOURCES}/plain.rs")]);
    Job::new(folder.join("plain"), &[])
}

pub fn only_exit(folder: &Path, arguments: &[&str]) -> Job {
    run(folder, "cc", &["-nostdlib", "-static", "-o", "exit", &format!("{SOURCES}/exit.s")]);
    Job::new(folder.join("exit"), arguments)
}

pub fn bowling_crate(folder: &Path) -> Job {
    let folder = folder.join("bowling");
    fs::create_dir_all(folder.join("src")).unwrap();
    fs::copy(format!("{SOURCES}/peers/bowling.rs"), folder.join("src/main.rs")).unwrap();
    let manifest = "package = { name = 'peer', edition = '2024' }\n\
        dependencies.bowling = '=0.2.0'\nprofile.release.lto = true\n[workspace]\n";
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    run(&folder, "cargo", &["build", "--quiet", "--release"]);
    Job::new(folder.join("target/release/peer"), &[])
}

pub fn bowling_score_crate(folder: &Path) -> Job {
    run(folder, "cargo", &["install", "--quiet", "--root=.", "bowling_score@1.2.1"]);
    Job::new(folder.join("bin/bowling_score"), &[])
}

pub fn npm_bowling(folder: &Path) -> Job {
    run(
        folder,
        "npm",
        &["install", "--silent", "--no-audit", "--ignore-scripts", "--prefix=.", "bowling@1.4.3"],
    );
    let script = folder.join("bowling.js");
    fs::copy(format!("{SOURCES}/peers/bowling.js"), &script).unwrap();
    Job::new("node", &[script.to_str().unwrap()])
}
