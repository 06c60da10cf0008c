//! The skill that `--average` or `--like` gives.

use alloc::format;

use tenpin::{Record, Rules, Skill};

use crate::cli::{CommandLine, Flag};
use crate::diagnostic::{Diagnostic, Result};
use crate::input::{Bowled, Input, Row, Wanted, Wants};
use crate::render::Console;
use crate::text::printable;

const DEFAULT_AVERAGE: u16 = 150;

pub enum SkillSource {
    Average(u16),
    Like { path: &'static [u8], input: Input },
}

impl SkillSource {
    pub fn new(line: &CommandLine) -> Result<SkillSource> {
        Ok(match line.value(Flag::Like) {
            Some(path) => SkillSource::Like { path, input: Input::file(line, path)? },
            None => SkillSource::Average(line.number(Flag::Average).unwrap_or(DEFAULT_AVERAGE)),
        })
    }

    pub fn read(&self, console: &mut Console, rules: Rules) -> Result<Skill> {
        let (path, input) = match self {
            SkillSource::Average(average) => {
                let skill = Skill::with_average_under(*average, rules);
                return Ok(skill.expect("the table of options has its limits"));
            }
            SkillSource::Like { path, input } => (path, input),
        };
        let mut record = Record::new();
        let mut add = |_: &mut Console, row: &Row| {
            row.games.iter().filter_map(Bowled::game).for_each(|game| record.add(game));
            Ok(())
        };
        input.read(console, Wants::only(Wanted::Season), &mut add)?.report(console);
        Skill::like(&record).ok_or_else(|| {
            let message =
                format!("{} holds no finished game to take a skill from", printable(path));
            Diagnostic::refusal("no_games", message)
        })
    }
}
