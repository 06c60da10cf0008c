//! Reads a golfer's own file of games.

use crate::cases::Case;
use crate::no_pass::{NoPass, cannot};
use crate::support::oracle;
use std::fs;
use std::path::Path;

const SPLITS: [(char, &str); 4] = [('⑤', "5"), ('⑥', "6"), ('⑦', "7"), ('⑧', "8")];
const OTHER_SYMBOLS: &str = " -F123456789/X";

/// The file has one game a line. Empty lines and `#` comments are skipped.
pub fn read(path: &Path) -> Result<Vec<Case>, NoPass> {
    let name = path.display();
    let text = fs::read_to_string(path).map_err(cannot(format!("read {name}")))?;
    let lines = text.trim_start_matches('\u{feff}').lines();
    let numbered = (1..).zip(lines.map(str::trim_end));
    numbered
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
        .map(|(number, line)| {
            case(line).ok_or_else(|| {
                NoPass::CannotJudge(format!(
                    "{name}:{number}: {line:?} is not a legal game in the hole's notation: {}",
                    why_refused(line)
                ))
            })
        })
        .collect()
}

fn case(line: &str) -> Option<Case> {
    // An open tenth frame ends with a space, which editors cut.
    Case::new(format!("{line:<30}"))
}

fn why_refused(line: &str) -> String {
    let plain = SPLITS.iter().fold(line.to_string(), |it, &(split, pins)| it.replace(split, pins));
    if let Some(symbol) = plain.chars().find(|&it| !OTHER_SYMBOLS.contains(it)) {
        return format!("the site never writes {symbol:?}; it has 1 to 9, ⑤ to ⑧, -, F, / and X");
    }
    if case(&plain).is_some() {
        return "the site marks a split only on a frame's first ball, never on a fill ball".into();
    }
    // The oracle only says no. The library can say why, and can read a game that is spaced wrongly.
    match tenpin::score(&plain).and(tenpin::read(&plain)) {
        Err(error) => error.to_string(),
        Ok(entry) => {
            let balls: Vec<u8> = entry.game.balls().iter().map(|it| it.pins().count()).collect();
            format!("the site would write those balls as {:?}", oracle::write_hole(&balls))
        }
    }
}
