//! Measures an entry, builds it and makes its command, as the site does.

use crate::languages::{LANGUAGES, Language, Role, SOURCE};
use crate::process::{self, Rules, TIME_LIMIT};
use crate::text::excerpt;
use crate::{Stop, cannot, defasm, tools};
use std::fs::{self, File};
use std::io;
use std::os::unix::process::CommandExt;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// The site refuses a source of this many bytes or more.
const SOURCE_LIMIT: usize = 128 * 1024;

pub struct Entry {
    /// As the site counts it, with its unit.
    pub size: String,
    /// Says which of the golfer's tools stands in for the site's.
    pub note: Option<String>,
    /// The site builds the entry anew for each run, on that run's clock.
    pub build_time: Duration,
    pub rules: Rules,
    program: PathBuf,
    /// Its `argv[0]`, where the site fixes that.
    name: Option<&'static str>,
    /// What comes before the games.
    arguments: Vec<String>,
    environment: &'static [(&'static str, &'static str)],
    input: Option<PathBuf>,
    folder: Folder,
}

/// Where an entry runs.
enum Folder {
    Fixed(&'static str),
    /// A new one for each run, so that no run meets another's files.
    EmptyUnder(PathBuf),
}

impl Folder {
    fn prepare(&self) -> io::Result<PathBuf> {
        match self {
            Self::Fixed(path) => Ok(path.into()),
            Self::EmptyUnder(scratch) => {
                let path = scratch.join(format!("run-{}", std::process::id()));
                let _ = fs::remove_dir_all(&path);
                fs::create_dir_all(&path).map(|()| path)
            }
        }
    }
}

impl Entry {
    pub fn prepare(path: &Path, scratch: &Path) -> Result<Self, Stop> {
        let unreadable = || cannot(format!("read {}", path.display()));
        let content = fs::read(path).map_err(unreadable())?;
        let executable = Self {
            size: format!("{} bytes", content.len()),
            note: None,
            build_time: Duration::ZERO,
            rules: Rules::Site,
            program: path::absolute(path).map_err(unreadable())?,
            name: None,
            arguments: Vec::new(),
            environment: &[("HOME", "/tmp")],
            input: None,
            folder: Folder::EmptyUnder(scratch.into()),
        };
        match LANGUAGES.iter().find(|it| path.extension() == Some(it.extension.as_ref())) {
            Some(language) => executable.with_source(language, accepted(&content)?, scratch),
            None if tools::is_executable(path) => Ok(executable),
            None => Err(Stop::CannotJudge(format!(
                "{} is not an executable, and its name ends in none of {}",
                path.display(),
                LANGUAGES.map(|it| format!(".{}", it.extension)).join(" ")
            ))),
        }
    }

    pub fn command(&self, games: &[&str]) -> io::Result<Command> {
        let mut command = Command::new(&self.program);
        if let Some(name) = self.name {
            command.arg0(name);
        }
        command.args(&self.arguments).args(games);
        command.env_clear().envs(self.environment.iter().copied());
        command.current_dir(self.folder.prepare()?);
        command.stdin(match &self.input {
            Some(path) => File::open(path)?.into(),
            None => Stdio::null(),
        });
        Ok(command)
    }

    /// Replaces whatever the site does differently for a source in `language`.
    fn with_source(self, language: &Language, source: &str, scratch: &Path) -> Result<Self, Stop> {
        let installed = tools::find(language)?;
        let note = installed.stand_in_note(language);
        let size = format!("{} bytes, {} characters", source.len(), source.chars().count());
        let [input, program] = ["source", "entry"].map(|name| scratch.join(name));
        fs::write(&input, source).map_err(cannot(format!("write {}", input.display())))?;

        let mut tool = Command::new(&installed.path);
        Ok(match installed.tool.role {
            Role::Assembler => {
                tool.arg(defasm::install(scratch)?).args(["--size-out=1", "-w", "-x"]);
                // Pool threads write the size and close the descriptor: one keeps them in order.
                tool.env("UV_THREADPOOL_SIZE", "1");
                let (printed, build_time) = build(tool, &input, &program)?;
                let size = format!("{} bytes", printed.trim());
                let (name, rules) = (Some("/tmp/asm"), Rules::SiteDebugger);
                Self { size, build_time, rules, program, name, environment: &[], ..self }
            }
            Role::Compiler => {
                tool.args(["--edition=2024", "-O", "-"]);
                let (_, build_time) = build(tool, &input, &program)?;
                let (name, folder) = (Some("code"), Folder::Fixed("/tmp"));
                Self { size, note, build_time, program, name, folder, ..self }
            }
            Role::Interpreter(template) => {
                let fill = |&word: &&str| if word == SOURCE { source } else { word }.to_string();
                let arguments = template.iter().map(fill).collect();
                let input = (!template.contains(&SOURCE)).then_some(input);
                Self { size, note, program: installed.path, arguments, input, ..self }
            }
        })
    }
}

/// The source, unless the site would refuse it.
fn accepted(content: &[u8]) -> Result<&str, Stop> {
    match str::from_utf8(content) {
        _ if content.len() >= SOURCE_LIMIT => Err(Stop::Failed(format!(
            "the site takes only source of less than {} KiB",
            SOURCE_LIMIT / 1024
        ))),
        Ok(text) if !text.contains('\0') => Ok(text),
        _ => Err(Stop::Failed("the site takes only UTF-8 source without NUL bytes".into())),
    }
}

/// Feeds `source` to a compiler or assembler. Returns what that printed, and the time it took.
fn build(mut tool: Command, source: &Path, program: &Path) -> Result<(String, Duration), Stop> {
    let running = format!("run {}", tool.get_program().display());
    let start = Instant::now();
    let outcome = File::open(source).and_then(|source| {
        process::run(tool.arg("-o").arg(program).stdin(source), Rules::None, TIME_LIMIT)
    });
    let outcome = outcome.map_err(cannot(running))?;
    match outcome.ending.status {
        // DefAssembler exits 0 after a source error, but writes no file.
        Some(status) if status.success() && program.exists() => {
            Ok((String::from_utf8_lossy(&outcome.output).into(), start.elapsed()))
        }
        Some(_) => {
            Err(Stop::Failed(format!("the entry does not build\n{}", excerpt(&outcome.errors))))
        }
        None => {
            Err(Stop::Failed(format!("out of time: the build did not end within {TIME_LIMIT:?}")))
        }
    }
}
