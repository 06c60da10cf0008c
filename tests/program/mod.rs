//! Runs the real, no-libc binary.
#![allow(dead_code, reason = "each test file uses its own part")]

pub mod terminal;
pub mod trace;

use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{self, Command, Output, Stdio};
use std::{env, fs, thread};

use serde_json::Value;

pub const PATH: &str = env!("CARGO_BIN_EXE_tenpin");

/// A published game, which scores 167.
pub const GAME: &str = " X 7/ 9-  X -8 8/ -6  X  X X81";

#[derive(Debug, PartialEq)]
pub struct Ran {
    /// `None` after a signal.
    pub status: Option<i32>,
    pub out: String,
    pub errors: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Ran {
        let text = |bytes| String::from_utf8(bytes).expect("output is always UTF-8");
        Ran { status: output.status.code(), out: text(output.stdout), errors: text(output.stderr) }
    }
}

impl Ran {
    /// Standard output, of a run that went without a word on standard error.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!((self.status, self.errors.as_str()), (Some(0), ""));
        self.out
    }

    /// Checks that it printed nothing but an error with these words.
    #[track_caller]
    pub fn fails(&self, status: i32, words: &str) {
        assert_eq!((self.status, self.out.as_str()), (Some(status), ""), "{}", self.errors);
        assert!(self.errors.contains(words), "{words:?} is not in:\n{}", self.errors);
    }

    #[track_caller]
    pub fn json(self) -> Vec<Value> {
        json_lines(&self.success())
    }

    /// Standard error, of a run with `--error-format json`.
    pub fn reports(&self) -> Vec<Value> {
        json_lines(&self.errors)
    }

    /// The level and the line of each of those reports. One with no line has 0.
    pub fn places(&self) -> Vec<(String, u64)> {
        let place = |report: &Value| {
            (report["level"].as_str().unwrap().to_string(), report["line"].as_u64().unwrap_or(0))
        };
        self.reports().iter().map(place).collect()
    }

    /// The lines that those reports have errors for.
    pub fn error_lines(&self) -> Vec<u64> {
        self.places().into_iter().filter(|(level, _)| level == "error").map(|at| at.1).collect()
    }
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
}

/// Checks that `text` has each of `words`.
#[track_caller]
pub fn assert_has(text: &str, words: &[&str]) {
    for word in words {
        assert!(text.contains(word), "{word:?} is not in:\n{text}");
    }
}

pub fn command<S: AsRef<OsStr>>(arguments: &[S]) -> Command {
    let mut command = Command::new(PATH);
    command.args(arguments).env_clear();
    command
}

pub fn run<S: AsRef<OsStr>>(arguments: &[S]) -> Ran {
    command(arguments).output().unwrap().into()
}

pub fn run_on(arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
    feed(command(arguments), input.as_ref())
}

/// Runs on a saved file, which unlike a pipe is all there at the first read.
pub fn run_on_saved(arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
    let path = file(&format!("saved-{}-{:?}", process::id(), thread::current().id()), input);
    let saved = fs::File::open(&path).unwrap();
    fs::remove_file(path).unwrap();
    command(arguments).stdin(saved).output().unwrap().into()
}

pub fn feed(mut command: Command, input: &[u8]) -> Ran {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut pipe = child.stdin.take().unwrap();
    thread::scope(|scope| {
        // It may rightly stop reading early.
        scope.spawn(move || pipe.write_all(input));
        child.wait_with_output().unwrap().into()
    })
}

/// Runs a script in the project's folder, with `tenpin` on the path.
pub fn shell(script: &str) -> Ran {
    let folder = Path::new(PATH).parent().unwrap().display();
    let mut shell = Command::new("sh");
    shell.args(["-c", script]).env("PATH", format!("{folder}:{}", env::var("PATH").unwrap()));
    shell.env_remove("COLUMNS");
    shell.current_dir(env!("CARGO_MANIFEST_DIR")).output().unwrap().into()
}

/// Writes a file for one test, and returns its path.
pub fn file(name: &str, contents: impl AsRef<[u8]>) -> String {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, contents).unwrap();
    path.into_os_string().into_string().unwrap()
}

/// The engines that this machine has, by the processor's word rather than the product's.
pub fn engines() -> Vec<&'static str> {
    let mut engines = vec!["auto", "rust", "asm"];
    engines.extend(is_x86_feature_detected!("avx2").then_some("avx2"));
    engines
}

/// Each item on a line of its own.
pub fn lines<T: std::fmt::Display>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| format!("{item}\n")).collect()
}
