//! Writes entries, runs the judge, and reads its report.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

/// Built here, since `cargo test --test judge` builds no examples.
pub static JUDGE: LazyLock<PathBuf> = LazyLock::new(|| {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--example", "judge", "--message-format=json"]);
    let report = Transcript::of(&mut cargo).expect(0, &[]);
    let executable = |line| {
        let message: serde_json::Value = serde_json::from_str(line).ok()?;
        (message["target"]["name"] == "judge").then_some(())?;
        message["executable"].as_str().map(PathBuf::from)
    };
    report.text.lines().find_map(executable).unwrap()
});

/// A path of this name in the tests' own folder, with no file there.
pub fn fresh(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("judge");
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    let _ = fs::remove_file(&path);
    path
}

pub fn file(name: &str, content: impl AsRef<[u8]>) -> PathBuf {
    let path = fresh(name);
    fs::write(&path, content).unwrap();
    path
}

/// An executable entry: a shell script in which `score` is a right scorer.
pub fn script(name: &str, body: &str) -> PathBuf {
    let tenpin = env!("CARGO_BIN_EXE_tenpin");
    executable(name, format!("#!/bin/sh\nscore() {{ '{tenpin}' -- \"$@\"; }}\n{body}\n"))
}

pub fn executable(name: &str, content: impl AsRef<[u8]>) -> PathBuf {
    let path = file(name, content);
    fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    path
}

pub fn make(arguments: &[&str]) -> Command {
    let mut make = Command::new("make");
    make.args(arguments).env_remove("MAKEFLAGS");
    make
}

pub fn judge(entry: &Path) -> Transcript {
    Transcript::of(Command::new(&*JUDGE).arg(entry))
}

pub fn judge_quickly(entry: &Path) -> Transcript {
    Transcript::of(Command::new(&*JUDGE).arg("--quick").arg(entry))
}

/// The source of a right entry in this language.
pub fn right_source(extension: &str) -> String {
    fs::read_to_string(Path::new("tests/judge/entries/right").with_extension(extension)).unwrap()
}

pub struct Transcript {
    status: Option<i32>,
    /// Standard output, then standard error.
    pub text: String,
}

impl Transcript {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        let status = output.status.code();
        Self { status, text }
    }

    #[track_caller]
    pub fn expect(self, status: i32, phrases: &[&str]) -> Self {
        assert_eq!(self.status, Some(status), "{}", self.text);
        for phrase in phrases {
            assert!(self.text.contains(phrase), "no {phrase:?} in {}", self.text);
        }
        self
    }

    pub fn failing_game(&self) -> &str {
        self.quoted_after("  game      ").next().unwrap()
    }

    pub fn simplest_game(&self) -> &str {
        self.quoted_after("  game      ").nth(1).unwrap()
    }

    pub fn quoted_after(&self, label: &str) -> impl Iterator<Item = &str> {
        self.text.split(label).skip(1).map(|rest| rest.split('"').nth(1).unwrap())
    }
}
