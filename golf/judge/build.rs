//! Builds an entry and measures it, as the site does.

use crate::process::{self, TIME_LIMIT};
use crate::{GOLF_FOLDER, Stop, cannot};
use std::ffi::OsStr;
use std::fs::{self, File};
use std::os::unix::fs::PermissionsExt;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

/// The site has the same core. Its command line, 1.2.3, does not always install.
const DEFASM_PACKAGES: [&str; 2] = ["@defasm/cli@1.3.0", "@defasm/core@2.4.5"];
const DEFASM_FOLDER: &str = "defasm-1.3.0-2.4.5";
/// Where `defasm -r` puts what it runs.
const DEFASM_PROGRAM_NAME: &str = "/tmp/asm";
const NEEDS_NODE: &str = "a .s entry is built by DefAssembler, which needs Node.js and npm: \
    install them (on Debian or Ubuntu, `apt install nodejs npm`)";
const MESSAGE_LINES: usize = 40;

pub struct Program {
    pub path: PathBuf,
    /// Its `argv[0]`, where the site fixes that.
    pub name: Option<&'static str>,
    /// As the site counts it, with its unit.
    pub size: String,
    /// The site builds the entry anew for each run, on that run's clock.
    pub build_time: Duration,
}

pub fn build(entry: &Path, scratch: &Path) -> Result<Program, Stop> {
    let unreadable = || cannot(format!("read {}", entry.display()));
    let content = fs::read(entry).map_err(unreadable())?;
    let mode = fs::metadata(entry).map_err(unreadable())?.permissions();
    match entry.extension().and_then(OsStr::to_str) {
        Some("s") => assemble(source(&content)?, scratch),
        Some("rs") => compile(source(&content)?, scratch),
        _ if mode.mode() & 0o111 != 0 => Ok(Program {
            path: path::absolute(entry).map_err(unreadable())?,
            name: None,
            size: format!("{} bytes", content.len()),
            build_time: Duration::ZERO,
        }),
        _ => Err(Stop::CannotJudge(format!(
            "{} is not a .s file, a .rs file or an executable",
            entry.display()
        ))),
    }
}

fn source(content: &[u8]) -> Result<&str, Stop> {
    match str::from_utf8(content) {
        Ok(text) if !text.contains('\0') => Ok(text),
        _ => Err(Stop::Failed("the site takes only UTF-8 source without NUL bytes".into())),
    }
}

fn compile(source: &str, scratch: &Path) -> Result<Program, Stop> {
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", "-O", "-"]);
    let (bytes, characters) = (source.len(), source.chars().count());
    translate(rustc, source, scratch, |_| format!("{bytes} bytes, {characters} characters"))
}

fn assemble(source: &str, scratch: &Path) -> Result<Program, Stop> {
    let mut defasm = Command::new("node");
    defasm.arg(install_defasm(scratch)?);
    defasm.args(["--size-out=1", "-w", "-x"]);
    // It writes the size and closes the descriptor on pool threads: one keeps them in order.
    defasm.env("UV_THREADPOOL_SIZE", "1");
    let size = |printed: &str| format!("{} bytes", printed.trim());
    Ok(Program { name: Some(DEFASM_PROGRAM_NAME), ..translate(defasm, source, scratch, size)? })
}

/// Feeds `source` to a compiler or assembler. `size` gets what that printed.
fn translate(
    mut tool: Command,
    source: &str,
    scratch: &Path,
    size: impl FnOnce(&str) -> String,
) -> Result<Program, Stop> {
    let [input, messages, path] = ["source", "messages", "entry"].map(|name| scratch.join(name));
    let running = format!("run {}", tool.get_program().display());
    let start = Instant::now();
    let mut run_tool = || {
        fs::write(&input, source)?;
        tool.arg("-o").arg(&path).stdin(File::open(&input)?);
        let outcome = process::run(tool.stderr(File::create(&messages)?), TIME_LIMIT)?;
        Ok((outcome, fs::read(&messages)?))
    };
    let (outcome, messages) = run_tool().map_err(cannot(running))?;
    match outcome.status {
        // DefAssembler exits 0 after a source error, but writes no file.
        Some(status) if status.success() && path.exists() => Ok(Program {
            path,
            name: None,
            size: size(&String::from_utf8_lossy(&outcome.output)),
            build_time: start.elapsed(),
        }),
        Some(_) => {
            Err(Stop::Failed(format!("the entry does not build\n{}", first_lines(&messages))))
        }
        None => {
            Err(Stop::Failed(format!("out of time: the build did not end within {TIME_LIMIT:?}")))
        }
    }
}

/// Returns DefAssembler's script, fetching it on first use.
fn install_defasm(scratch: &Path) -> Result<PathBuf, Stop> {
    let no_node = |_| Stop::CannotJudge(NEEDS_NODE.into());
    let node = Command::new("node").arg("--version").output();
    node.map_err(no_node)?;

    let folder = Path::new(GOLF_FOLDER).join(DEFASM_FOLDER);
    let script = folder.join("node_modules/@defasm/cli/cli.js");
    if script.exists() {
        return Ok(script);
    }
    eprintln!("installing DefAssembler in {}", folder.display());
    // Moved into place whole, so that an interrupted install is never taken for a finished one.
    let staging = scratch.join("defasm");
    let mut npm = Command::new("npm");
    npm.args(["install", "--ignore-scripts", "--no-audit", "--no-fund"]);
    npm.arg("--prefix").arg(&staging).args(DEFASM_PACKAGES);
    let install = npm.output().map_err(no_node)?;
    if !install.status.success() {
        let reason = first_lines(&install.stderr);
        return Err(Stop::CannotJudge(format!("npm could not install DefAssembler\n{reason}")));
    }
    match fs::rename(&staging, &folder) {
        // Another judge may have got there first.
        Err(error) if !script.exists() => {
            Err(cannot(format!("create {}", folder.display()))(error))
        }
        _ => Ok(script),
    }
}

fn first_lines(messages: &[u8]) -> String {
    let text = String::from_utf8_lossy(messages);
    let lines: Vec<&str> = text.trim().lines().take(MESSAGE_LINES).collect();
    lines.join("\n")
}
