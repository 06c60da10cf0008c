//! Finds the golfer's own compiler or interpreter for a language.

use crate::languages::{Language, Tool};
use crate::no_pass::NoPass;
use crate::text::excerpt;
use std::env;
use std::os::unix::fs::PermissionsExt;
use std::path::{self, Path, PathBuf};
use std::process::Command;

pub struct InstalledTool {
    pub tool: &'static Tool,
    /// The path is absolute, because an entry runs in another folder and with no `PATH`.
    pub path: PathBuf,
    version: String,
}

impl InstalledTool {
    /// A warning for the golfer, unless this is the site's own tool and version.
    pub fn stand_in_note(&self, language: &Language) -> Option<String> {
        let (own, on_site) = (format!("{} {}", self.tool.title, self.version), language.on_site);
        let rest = own.strip_prefix(on_site);
        let is_same = rest.is_some_and(|rest| !rest.starts_with(|it: char| it.is_ascii_digit()));
        (!is_same).then(|| format!("your {own} stands in for the site's {on_site}"))
    }
}

/// Finds the first of the language's tools that is on `PATH`, and asks it for its version.
pub fn find(language: &Language) -> Result<InstalledTool, NoPass> {
    let on_path = language.tools.iter().find_map(|tool| Some((tool, search_path(tool.command)?)));
    let (tool, path) = on_path.ok_or_else(|| missing(language, ""))?;
    let broken = |why| missing(language, &format!("\n{} does not work:\n{why}", path.display()));
    let probe = Command::new(&path).args(tool.probe).output();
    let probe = probe.map_err(|error| broken(error.to_string()))?;
    if !probe.status.success() {
        return Err(broken(excerpt(&probe.stderr)));
    }

    let printed = String::from_utf8_lossy(&probe.stdout);
    let is_version = |word: &&str| word.starts_with(|it: char| it.is_ascii_digit());
    let version = printed.split_whitespace().find(is_version).unwrap_or("(no version)").into();
    let real_path = printed.lines().nth(1).map(PathBuf::from).filter(|it| is_executable(it));
    Ok(InstalledTool { tool, path: real_path.unwrap_or(path), version })
}

pub fn is_executable(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

fn search_path(command: &str) -> Option<PathBuf> {
    let folders = env::var_os("PATH")?;
    let mut candidates = env::split_paths(&folders).map(|folder| folder.join(command));
    path::absolute(candidates.find(|path| is_executable(path))?).ok()
}

fn missing(language: &Language, detail: &str) -> NoPass {
    let Language { extension, install, .. } = language;
    NoPass::CannotJudge(format!("to judge a .{extension} entry, install {install}{detail}"))
}
