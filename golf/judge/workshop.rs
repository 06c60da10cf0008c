//! The temporary folder in which one entry is built and run.

use crate::no_pass::{NoPass, cannot};
use std::fs;
use std::path::{Path, PathBuf};

/// Holds the workshops, and the assembler once that is installed.
pub const GOLF_FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/target/golf");
const PREFIX: &str = "judging-";

/// The folder is named after the judge's process, so a judge has one at a time. It is removed when
/// this is dropped.
pub struct Workshop(PathBuf);

impl Workshop {
    pub fn new() -> Result<Self, NoPass> {
        remove_abandoned();
        let path = Path::new(GOLF_FOLDER).join(format!("{PREFIX}{}", std::process::id()));
        // An interrupted judge that had the same process id may have left its program here.
        let _ = fs::remove_dir_all(&path);
        fs::create_dir_all(&path).map_err(cannot(format!("create {}", path.display())))?;
        Ok(Self(path))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    /// Returns the new file's path.
    pub fn write(&self, name: &str, content: &str) -> Result<PathBuf, NoPass> {
        let path = self.path(name);
        fs::write(&path, content).map_err(cannot(format!("write {}", path.display())))?;
        Ok(path)
    }
}

impl Drop for Workshop {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

/// Ctrl-C ends a judge before it can remove its workshop, so the next judge does that.
fn remove_abandoned() {
    for folder in fs::read_dir(GOLF_FOLDER).into_iter().flatten().flatten() {
        let name = folder.file_name();
        let owner = name.to_str().and_then(|it| it.strip_prefix(PREFIX)?.parse::<u32>().ok());
        if owner.is_some_and(|id| !Path::new(&format!("/proc/{id}")).exists()) {
            let _ = fs::remove_dir_all(folder.path());
        }
    }
}
