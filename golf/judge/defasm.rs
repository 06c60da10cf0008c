//! Fetches DefAssembler, the site's assembler, on first use.

use crate::text::excerpt;
use crate::{GOLF_FOLDER, Stop, cannot};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The site has the same core. Its command line, 1.2.3, does not always install.
const PACKAGES: [&str; 2] = ["@defasm/cli@1.3.0", "@defasm/core@2.4.5"];
const FOLDER: &str = "defasm-1.3.0-2.4.5";

/// Returns the script for Node to run.
pub fn install(scratch: &Path) -> Result<PathBuf, Stop> {
    let folder = Path::new(GOLF_FOLDER).join(FOLDER);
    let script = folder.join("node_modules/@defasm/cli/cli.js");
    if script.exists() {
        return Ok(script);
    }
    eprintln!("installing DefAssembler in {}", folder.display());
    // Moved into place whole, so that an interrupted install is never taken for a finished one.
    let staging = scratch.join("defasm");
    let mut npm = Command::new("npm");
    npm.args(["install", "--ignore-scripts", "--no-audit", "--no-fund"]);
    npm.arg("--prefix").arg(&staging).args(PACKAGES);
    let install =
        npm.output().map_err(cannot("run npm (on Debian or Ubuntu, `apt install npm`)"))?;
    if !install.status.success() {
        let reason = excerpt(&install.stderr);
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
