//! `tenpin stats`: each group's games, summed up.

use super::groups::Groups;
use crate::input::{self, Row, Sink, Wants};
use crate::linux::File;
use crate::options::{Flag, Misuse, Options, number};
use crate::output::card::Style;
use crate::output::numbers::Number;
use crate::output::{Console, Status, Stop, standings};

pub struct Standings {
    pub handicap: Option<Handicap>,
    /// The best average first.
    pub groups: Groups,
}

pub struct Handicap {
    percent: u64,
    base: u64,
}

pub fn run(console: &mut Console, options: &Options) -> Result<(), Stop> {
    let handicap = match options.value(Flag::Handicap) {
        Some(text) => Some(Handicap::parse(text).ok_or(Misuse::WrongValue(Flag::Handicap, text))?),
        None => None,
    };
    let by = options.value(Flag::By).unwrap_or(b"bowler");
    let all = &mut Standings { handicap, groups: Groups::new(by) };
    let refused = input::read_all(console, options, Wants::Scores { by }, all)?;
    all.groups.rank();
    show(console, options, all, refused);
    Ok(())
}

fn show(console: &mut Console, options: &Options, all: &Standings, refused: u64) {
    let left_out =
        format_args!("the figures leave out {} of the rows, as refused", Number(refused));
    let (out, is_json) = (&mut console.out, options.has(Flag::Json));
    if is_json || options.has(Flag::Csv) {
        standings::write_records(out, all, is_json);
    } else if !all.groups.seasons.is_empty() {
        standings::write_table(out, all, Style::new(options, File::OUTPUT).columns);
        if refused > 0 {
            write!(out, "\nnote: {left_out}\n");
        }
        return;
    } else if refused == 0 {
        console.note("no_games", format_args!("there are no games to sum up"));
    }
    // JSON and CSV have no place for it.
    if refused > 0 {
        console.note("refused_rows", left_out);
    }
}

impl Sink for Standings {
    fn take(&mut self, console: &mut Console, row: &Row) -> Result<(), Stop> {
        let Some(season) = self.groups.season_of(row) else {
            let message =
                format_args!("too many groups: `stats` holds 100000, with 64 MiB of names");
            return Err(console.error(Status::Failed, "too_many_groups", message));
        };
        let score = row.game.score().or(row.recorded).expect("a row has balls or a total").into();
        season.games += 1;
        season.total += score;
        season.high = season.high.max(score);
        season.low = season.low.min(score);
        season.tally.add(row.game);
        Ok(())
    }
}

impl Handicap {
    /// A share of what the average lacks of the base, with its fraction dropped.
    pub fn of(&self, average: u64) -> u64 {
        self.base.saturating_sub(average) * self.percent / 100
    }

    fn parse(text: &[u8]) -> Option<Handicap> {
        let colon = text.iter().position(|&byte| byte == b':')?;
        let ([percent @ .., b'%'] | percent) = &text[..colon];
        let (percent, base) = (number(percent)?, number(&text[colon + 1..])?);
        (percent <= 200 && base <= 300).then_some(Handicap { percent, base })
    }
}
