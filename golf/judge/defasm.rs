//! Fetches DefAssembler, the site's assembler, on first use.

use crate::no_pass::{NoPass, cannot};
use crate::text::excerpt;
use crate::workshop::{GOLF_FOLDER, Workshop};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The site has this version of the core, but version 1.2.3 of the `cli`, which does not always
/// install.
const PACKAGES: [&str; 2] = ["@defasm/cli@1.3.0", "@defasm/core@2.4.5"];
const FOLDER: &str = "defasm-1.3.0-2.4.5";

/// Returns the folder that holds both packages.
pub fn install(workshop: &Workshop) -> Result<PathBuf, NoPass> {
    let folder = Path::new(GOLF_FOLDER).join(FOLDER);
    let packages = folder.join("node_modules/@defasm");
    if packages.exists() {
        return Ok(packages);
    }
    eprintln!("installing DefAssembler in {}", folder.display());
    // We install elsewhere and then rename, so that an interrupted install leaves nothing here.
    let staging = workshop.path("defasm");
    let mut npm = Command::new("npm");
    npm.args(["install", "--ignore-scripts", "--no-audit", "--no-fund"]);
    npm.arg("--prefix").arg(&staging).args(PACKAGES);
    let install =
        npm.output().map_err(cannot("run npm (on Debian or Ubuntu, `apt install npm`)"))?;
    if !install.status.success() {
        let reason = excerpt(&install.stderr);
        return Err(NoPass::CannotJudge(format!("npm could not install DefAssembler\n{reason}")));
    }
    match fs::rename(&staging, &folder) {
        // The rename also fails if another judge has just installed the packages, which is fine.
        Err(error) if !packages.exists() => {
            Err(cannot(format!("create {}", folder.display()))(error))
        }
        _ => Ok(packages),
    }
}
