//! Reads a golfer's own file of games.

use crate::cases::Case;
use crate::{Stop, cannot};
use std::fs;
use std::path::Path;

/// One game a line; empty lines and `#` comments are skipped.
pub fn read(path: &Path) -> Result<Vec<Case>, Stop> {
    let name = path.display();
    let text = fs::read_to_string(path).map_err(cannot(format!("read {name}")))?;
    let lines = text.trim_start_matches('\u{feff}').lines();
    let numbered = (1..).zip(lines.map(str::trim_end));
    numbered
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
        .map(|(number, line)| {
            // Editors cut the space that pads an open tenth frame.
            Case::new(format!("{line:<30}")).ok_or_else(|| {
                Stop::CannotJudge(format!(
                    "{name}:{number}: {line:?} is not a legal game in the hole's notation, \
                     such as \" X 7/ 9-  X -8 ⑧/ F6  X  X X81\""
                ))
            })
        })
        .collect()
}
