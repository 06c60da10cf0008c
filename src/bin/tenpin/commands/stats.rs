//! `tenpin stats`: each group's games, summed up.

use super::groups::{Groups, LIMITS, Labels, Season};
use crate::input::{self, Row, Sink, Wants};
use crate::linux::File;
use crate::options::{Flag, Misuse, Options, number};
use crate::output::card::Style;
use crate::output::{Console, Status, Stop, standings};

pub struct Standings {
    /// The names of the columns that make a group, with commas between.
    by: &'static [u8],
    column_count: usize,
    pub handicap: Option<Handicap>,
    groups: Groups,
}

#[derive(Clone, Copy)]
pub struct Handicap {
    percent: u16,
    base: u16,
}

pub fn run(console: &mut Console, options: &Options) -> Result<(), Stop> {
    let handicap = match options.value(Flag::Handicap) {
        Some(text) => Some(Handicap::parse(text).ok_or(Misuse::WrongValue(Flag::Handicap, text))?),
        None => None,
    };
    let by = options.value(Flag::By).unwrap_or(b"bowler");
    let column_count = Labels::new(by, b',').count();
    let all = &mut Standings { by, column_count, handicap, groups: Groups::new() };
    let refused = input::read_all(console, options, Wants::Scores { by }, all)?;
    all.groups.rank();

    let mut is_table = false;
    if options.has(Flag::Json) {
        standings::write_json(&mut console.out, all);
    } else if options.has(Flag::Csv) {
        standings::write_csv(&mut console.out, all);
    } else if !all.seasons().is_empty() {
        standings::write_text(&mut console.out, all, Style::new(options, File::OUTPUT).columns);
        is_table = true;
    } else if refused == 0 {
        console.note("no_games", format_args!("there are no games to sum up"));
    }
    if refused > 0 {
        let rows = if refused == 1 {
            "row was refused, and counts"
        } else {
            "rows were refused, and count"
        };
        let message = format_args!("{refused} {rows} for nothing");
        // JSON and CSV have no place for it.
        if is_table {
            write!(console.out, "\n{message}.\n");
        } else {
            console.note("refused_rows", message);
        }
    }
    Ok(())
}

impl Sink for Standings {
    fn take(&mut self, console: &mut Console, row: &Row) -> Result<(), Stop> {
        let Some(season) = self.groups.season_of(row, self.column_count) else {
            return Err(console.error(Status::Failed, "too_many_groups", format_args!("{LIMITS}")));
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

impl Standings {
    pub fn columns(&self) -> Labels<'_> {
        Labels::new(self.by, b',')
    }

    /// The best average first.
    pub fn seasons(&self) -> &[Season] {
        &self.groups.seasons
    }

    pub fn labels(&self, season: &Season) -> Labels<'_> {
        self.groups.labels(season)
    }

    /// A share of what the average lacks of the base, with its fraction dropped.
    pub fn handicap_of(&self, season: &Season) -> Option<u16> {
        let Handicap { percent, base } = self.handicap?;
        Some(base.saturating_sub(season.average() as u16) * percent / 100)
    }
}

impl Handicap {
    fn parse(text: &[u8]) -> Option<Handicap> {
        let colon = text.iter().position(|&byte| byte == b':')?;
        let ([percent @ .., b'%'] | percent) = &text[..colon];
        let (percent, base) = (number(percent)?, number(&text[colon + 1..])?);
        (percent <= 200 && base <= 300)
            .then_some(Handicap { percent: percent as u16, base: base as u16 })
    }
}
