//! Measures an entry, builds it and makes its command, as the site does.

use crate::languages::{self, ASSEMBLER_SHIM, LANGUAGES, Language, SOURCE, ToolKind};
use crate::listing::Listing;
use crate::no_pass::{NoPass, cannot};
use crate::process::{self, TIME_LIMIT};
use crate::text::excerpt;
use crate::trace::Confinement;
use crate::workshop::Workshop;
use crate::{defasm, tools};
use std::fmt::{self, Display};
use std::fs::{self, File};
use std::io;
use std::os::unix::process::CommandExt;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// The site refuses a source of this many bytes or more.
const SOURCE_LIMIT: usize = 128 * 1024;

/// An entry that is ready to run.
pub struct Submission {
    pub size: GolfSize,
    /// Says which of the golfer's tools stands in for the site's.
    pub stand_in_note: Option<String>,
    /// Only an assembly entry has one.
    pub listing: Option<Listing>,
    /// The site builds the entry again for each run, and counts that against the time limit.
    pub build_time: Duration,
    pub rules: Confinement,
    program: PathBuf,
    /// The `argv[0]` that the site gives to a program which it has built.
    name: Option<&'static str>,
    /// The arguments that come before the games.
    arguments: Vec<String>,
    environment: &'static [(&'static str, &'static str)],
    /// The file to give on standard input.
    input: Option<PathBuf>,
    /// The folder to run in. Without one, each run gets an empty folder of its own.
    folder: Option<&'static str>,
    workshop: Workshop,
}

/// An entry's size, as the site counts it.
#[derive(Clone, Copy)]
pub struct GolfSize {
    pub bytes: usize,
    /// The site ranks by characters too, except in assembly.
    pub characters: Option<usize>,
    /// Editors add one, and the site counts it.
    pub has_final_newline: bool,
}

impl GolfSize {
    fn of_binary(bytes: usize) -> Self {
        Self { bytes, characters: None, has_final_newline: false }
    }

    fn of_text(source: &str) -> Self {
        let characters = Some(source.chars().count());
        Self { bytes: source.len(), characters, has_final_newline: source.ends_with('\n') }
    }
}

impl Display for GolfSize {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} bytes", self.bytes)?;
        self.characters.map_or(Ok(()), |characters| write!(out, ", {characters} characters"))
    }
}

/// Whether the judge knows how to run this file.
pub fn is_entry(path: &Path) -> bool {
    path.is_file() && languages::of(path).is_some() || tools::is_executable(path)
}

impl Submission {
    pub fn prepare(path: &Path) -> Result<Self, NoPass> {
        let unreadable = || cannot(format!("read {}", path.display()));
        let content = fs::read(path).map_err(unreadable())?;
        let executable = Self {
            size: GolfSize::of_binary(content.len()),
            stand_in_note: None,
            listing: None,
            build_time: Duration::ZERO,
            // The site takes no executables, so one may be a script that starts other programs.
            rules: Confinement::Calls,
            program: path::absolute(path).map_err(unreadable())?,
            name: None,
            arguments: Vec::new(),
            environment: languages::ENVIRONMENT,
            input: None,
            folder: None,
            workshop: Workshop::new()?,
        };
        match languages::of(path) {
            Some(language) => executable.with_source(language, accepted(&content)?),
            None if tools::is_executable(path) => Ok(executable),
            None => Err(NoPass::CannotJudge(format!(
                "{} is not an executable, and its name ends in none of {}",
                path.display(),
                LANGUAGES.each_ref().map(|it| format!(".{}", it.extension)).join(" ")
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
        command.current_dir(match self.folder {
            Some(path) => path.into(),
            None => self.empty_folder()?,
        });
        command.stdin(match &self.input {
            Some(path) => File::open(path)?.into(),
            None => Stdio::null(),
        });
        Ok(command)
    }

    /// Runs are made by several processes at once, so the folder is named after this one.
    fn empty_folder(&self) -> io::Result<PathBuf> {
        let path = self.workshop.path(&format!("run-{}", std::process::id()));
        let _ = fs::remove_dir_all(&path);
        fs::create_dir_all(&path).map(|()| path)
    }

    /// Turns the settings for an executable into those for a source in `language`.
    fn with_source(mut self, language: &Language, source: &str) -> Result<Self, NoPass> {
        if let Some(header) = (language.missing_header)(source) {
            return Err(NoPass::Failed(format!("the site lacks the header {header}")));
        }
        let installed = tools::find(language)?;
        self.size = GolfSize::of_text(source);
        self.stand_in_note = installed.stand_in_note(language);
        self.environment = language.environment;
        self.rules = Confinement::Programs;

        let source = language.wrapper.join(source);
        let input = self.workshop.write("source", &source)?;
        match installed.tool.kind {
            ToolKind::Assembler => self.assemble(&installed.path, &input)?,
            ToolKind::Compiler => {
                let mut rustc = Command::new(installed.path);
                rustc.args(["--edition=2024", "-O", "-", "-o"]);
                self.build(rustc, &input)?;
                (self.name, self.folder) = (Some("code"), Some("/tmp"));
            }
            ToolKind::Interpreter(template) => {
                let fill = |&word: &&str| if word == SOURCE { &source } else { word }.to_string();
                self.program = installed.path;
                self.arguments = template.iter().map(fill).collect();
                self.input = (!template.contains(&SOURCE)).then_some(input);
            }
        }
        Ok(self)
    }

    fn assemble(&mut self, node: &Path, source: &Path) -> Result<(), NoPass> {
        let listing_file = self.workshop.path("listing");
        let mut assembler = Command::new(node);
        assembler.arg(ASSEMBLER_SHIM).arg(defasm::install(&self.workshop)?).arg(&listing_file);
        let size = self.build(assembler, source)?;

        let listing = fs::read_to_string(listing_file).map_err(cannot("read the listing"))?;
        let garbled = || NoPass::CannotJudge("cannot read what the assembler printed".into());
        self.listing = Some(Listing::parse(&listing).ok_or_else(garbled)?);
        self.size = GolfSize::of_binary(size.trim().parse().map_err(|_| garbled())?);
        // Node only runs the site's own assembler, so its version does not matter.
        self.stand_in_note = None;
        self.name = Some("/tmp/asm");
        self.rules = Confinement::Signals;
        Ok(())
    }

    /// Runs a compiler or assembler, with `source` on its standard input and the path of the
    /// program to write as its last argument. Returns what it printed.
    fn build(&mut self, mut tool: Command, source: &Path) -> Result<String, NoPass> {
        self.program = self.workshop.path("entry");
        let action = format!("run {}", tool.get_program().display());
        let start = Instant::now();
        let run = File::open(source).and_then(|source| {
            tool.arg(&self.program).stdin(source);
            process::run(tool, Confinement::None, TIME_LIMIT)
        });
        let run = run.map_err(cannot(action))?;
        self.build_time = start.elapsed();
        let reason = match run.end.status {
            Some(status) if status.success() && self.program.exists() => {
                return Ok(String::from_utf8_lossy(&run.output).into());
            }
            Some(_) => format!("the entry does not build\n{}", excerpt(&run.errors)),
            None => format!("out of time: the build did not end within {TIME_LIMIT:?}"),
        };
        Err(NoPass::Failed(reason))
    }
}

/// The source, unless the site would refuse it.
fn accepted(content: &[u8]) -> Result<&str, NoPass> {
    match str::from_utf8(content) {
        _ if content.len() >= SOURCE_LIMIT => Err(NoPass::Failed(format!(
            "the site takes only source of less than {} KiB",
            SOURCE_LIMIT / 1024
        ))),
        Ok(text) if !text.contains('\0') => Ok(text),
        _ => Err(NoPass::Failed("the site takes only UTF-8 source without NUL bytes".into())),
    }
}
