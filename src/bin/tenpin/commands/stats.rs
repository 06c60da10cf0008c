//! `tenpin stats`: each group's games, summed up.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use tenpin::{Name, Tally};

use super::groups::{Groups, MOST_GROUPS, MOST_MEBIBYTES};
use crate::input::{self, Row, Sink, Wants};
use crate::options::{Flag, Misuse, Options, number};
use crate::output::{Console, Status, Stop, standings};

/// The games of one group.
#[derive(Clone, Copy)]
pub struct Season {
    pub games: u64,
    pub total: u64,
    pub high: u16,
    pub low: u16,
    /// Of the games whose balls are known.
    pub tally: Tally,
}

impl Season {
    /// A league drops the fraction.
    pub fn average(&self) -> u16 {
        (self.total / self.games) as u16
    }
}

#[derive(Clone, Copy)]
pub struct Handicap {
    percent: u16,
    base: u16,
}

impl Handicap {
    fn parse(text: &[u8]) -> Option<Handicap> {
        let (percent, base) = text.split_at(text.iter().position(|&byte| byte == b':')?);
        let up_to = |digits, most| {
            number(digits).filter(|&number| number <= most).map(|number| number as u16)
        };
        Some(Handicap {
            percent: up_to(percent.strip_suffix(b"%").unwrap_or(percent), 200)?,
            base: up_to(&base[1..], 300)?,
        })
    }
}

pub struct Standings {
    /// The names of the columns that make a group, with commas between.
    by: &'static [u8],
    pub handicap: Option<Handicap>,
    groups: Groups,
    /// By group.
    seasons: Vec<Season>,
    /// The groups' numbers, each after what ranks it.
    order: Vec<(Reverse<u64>, u32)>,
}

impl Standings {
    pub fn columns(&self) -> impl Iterator<Item = Name<'static>> + use<> {
        self.by.split(|&byte| byte == b',').map(Name::new)
    }

    /// The best average first, by its fraction too. Equals stay in the order that they came in.
    pub fn rows(&self) -> impl Iterator<Item = (impl Iterator<Item = Option<Name<'_>>>, &Season)> {
        self.order.iter().map(|&(_, number)| {
            (self.groups.labels(number as usize), &self.seasons[number as usize])
        })
    }

    /// A share of what the average lacks of the base, with its fraction dropped.
    pub fn handicap_of(&self, season: &Season) -> Option<u16> {
        self.handicap
            .map(|Handicap { percent, base }| base.saturating_sub(season.average()) * percent / 100)
    }

    fn rank(&mut self) {
        let mut ranks = BinaryHeap::new();
        for (season, number) in self.seasons.iter().zip(0..) {
            // Positive floats have the order of their bits.
            ranks.push((Reverse((season.total as f64 / season.games as f64).to_bits()), number));
        }
        self.order = ranks.into_sorted_vec();
    }
}

impl Sink for Standings {
    fn take(&mut self, console: &mut Console, row: &Row) -> Result<(), Stop> {
        let labels = (0..self.columns().count()).map(|index| row.label(index));
        let number = self.groups.number(labels).ok_or_else(|| {
            let message = format_args!(
                "too many groups: `stats` holds {MOST_GROUPS}, with {MOST_MEBIBYTES} MiB of names"
            );
            console.error(Status::Failed, "too_many_groups", message)
        })?;
        if number == self.seasons.len() {
            self.seasons.push(Season {
                games: 0,
                total: 0,
                high: 0,
                low: u16::MAX,
                tally: Tally::default(),
            });
        }
        let season = &mut self.seasons[number];
        let score = row.game.score().or(row.recorded).expect("a row has balls or a total");
        (season.games, season.total) = (season.games + 1, season.total + u64::from(score));
        (season.high, season.low) = (season.high.max(score), season.low.min(score));
        season.tally.add(row.game);
        Ok(())
    }
}

pub fn run(console: &mut Console, options: &Options) -> Result<(), Stop> {
    let parse = |text| Handicap::parse(text).ok_or(Misuse::WrongValue(Flag::Handicap, text));
    let handicap = options.value(Flag::Handicap).map(parse).transpose()?;
    let by = options.value(Flag::By).unwrap_or(b"bowler");
    let mut all =
        Standings { by, handicap, groups: Groups::new(), seasons: Vec::new(), order: Vec::new() };
    let refused = input::read_all(console, options, Wants::Scores { by }, &mut all)?;
    all.rank();

    let is_table = !options.has(Flag::Json) && !options.has(Flag::Csv);
    let write = match is_table {
        true => standings::write_table,
        false if options.has(Flag::Csv) => standings::write_csv,
        false => standings::write_json,
    };
    if !is_table || !all.seasons.is_empty() {
        write(&mut console.out, &all);
    }
    let rows =
        if refused == 1 { "row was refused, and counts" } else { "rows were refused, and count" };
    match refused {
        0 if is_table && all.seasons.is_empty() => {
            console.note("no_games", format_args!("there are no games to sum up"))
        }
        0 => {}
        _ if is_table && !all.seasons.is_empty() => {
            write!(console.out, "\n{refused} {rows} for nothing.\n")
        }
        _ => console.note("refused_rows", format_args!("{refused} {rows} for nothing")),
    }
    Ok(())
}
