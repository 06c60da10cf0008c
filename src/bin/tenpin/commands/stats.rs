//! `tenpin stats`: each group's games, summed up.

use super::groups::{Groups, Labels, Season};
use crate::input::{self, Row, Sink, Wants};
use crate::linux::File;
use crate::options::{Flag, Misuse, Options, number};
use crate::output::card::Style;
use crate::output::{Console, Status, Stop, standings};

pub struct Standings {
    /// The names of the columns that make a group, with commas between.
    by: &'static [u8],
    column_count: usize,
    pub has_handicap: bool,
    groups: Groups,
}

struct Handicap {
    percent: u64,
    base: u64,
}

pub fn run(console: &mut Console, options: &Options) -> Result<(), Stop> {
    let handicap = match options.value(Flag::Handicap) {
        Some(text) => Some(Handicap::parse(text).ok_or(Misuse::WrongValue(Flag::Handicap, text))?),
        None => None,
    };
    let by = options.value(Flag::By).unwrap_or(b"bowler");
    let column_count = Labels::new(by, b',').count();
    let has_handicap = handicap.is_some();
    let all = &mut Standings { by, column_count, has_handicap, groups: Groups::new() };
    let refused = input::read_all(console, options, Wants::Scores { by }, all)?;
    all.groups.rank();
    for season in &mut all.groups.seasons {
        season.handicap = handicap.as_ref().map(|handicap| handicap.of(season.average()));
    }
    show(console, options, all, refused);
    Ok(())
}

fn show(console: &mut Console, options: &Options, all: &Standings, refused: u64) {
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
    let rows =
        if refused == 1 { "row was refused, and counts" } else { "rows were refused, and count" };
    match refused {
        0 => {}
        _ if is_table => write!(console.out, "\n{refused} {rows} for nothing.\n"),
        // JSON and CSV have no place for it.
        _ => console.note("refused_rows", format_args!("{refused} {rows} for nothing")),
    }
}

impl Sink for Standings {
    fn take(&mut self, console: &mut Console, row: &Row) -> Result<(), Stop> {
        let Some(season) = self.groups.season_of(row, self.column_count) else {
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
}

impl Handicap {
    /// A share of what the average lacks of the base, with its fraction dropped.
    fn of(&self, average: u64) -> u16 {
        (self.base.saturating_sub(average) * self.percent / 100) as u16
    }

    fn parse(text: &[u8]) -> Option<Handicap> {
        let colon = text.iter().position(|&byte| byte == b':')?;
        let ([percent @ .., b'%'] | percent) = &text[..colon];
        let (percent, base) = (number(percent)?, number(&text[colon + 1..])?);
        (percent <= 200 && base <= 300).then_some(Handicap { percent, base })
    }
}
