//! The skill that `--average` or `--like` gives.

use tenpin::{Record, Skill};

use crate::input::{self, Row, Sink};
use crate::options::{Flag, Options};
use crate::output::{Console, Safe, Status, Stop};

const DEFAULT_AVERAGE: u64 = 150;

pub fn of_bowler(console: &mut Console, options: &Options) -> Result<Skill, Stop> {
    let Some(path) = options.value(Flag::Like) else {
        return Ok(with_average(options.number(Flag::Average).unwrap_or(DEFAULT_AVERAGE)));
    };
    let mut record = Record::new();
    input::read_file(console, options, path, &mut record)?;
    Skill::like(&record).ok_or_else(|| {
        let message =
            format_args!("{} holds no finished game to take a skill from", Safe::new(path));
        console.error(Status::Refused, "no_games", message)
    })
}

pub fn with_average(average: u64) -> Skill {
    Skill::with_average(average as u16).expect("the table of options has its limits")
}

impl Sink for Record {
    fn take(&mut self, _: &mut Console, row: &Row) -> Result<(), Stop> {
        self.add(row.game);
        Ok(())
    }
}
