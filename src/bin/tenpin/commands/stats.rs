//! `tenpin stats`: each group's games, summed up.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::Serialize;
use tenpin::Tally;

use super::groups::{Group, Groups};
use crate::cli::{CommandLine, Flag};
use crate::diagnostic::{Diagnostic, Result};
use crate::input::{Account, Bowled, Input, Row, Wanted, Wants};
use crate::linux::STDOUT;
use crate::render::csv::{self, OrEmpty};
use crate::render::figures::percent;
use crate::render::table::{self, FigureColumn};
use crate::render::{Console, Stream, Style, json};
use crate::text::{self, printable};

pub struct Stats {
    input: Input,
    by: Vec<&'static [u8]>,
    handicap: Option<Handicap>,
    format: Format,
}

enum Format {
    Table(Style),
    Json,
    Csv,
}

#[derive(Clone, Copy)]
struct Handicap {
    percent: u64,
    base: u64,
}

/// The games of one group so far.
#[derive(Default)]
struct Season {
    games: u64,
    total: u64,
    high: u16,
    low: Option<u16>,
    /// Of the games whose balls are known.
    tally: Tally,
}

/// One line of the answer.
#[derive(Serialize)]
struct Standing {
    group: Vec<Option<String>>,
    games: u64,
    total: u64,
    /// A league drops the fraction.
    average: u64,
    high: u16,
    low: u16,
    racks: u64,
    strikes: u64,
    leaves: u64,
    spares: u64,
    splits: u64,
    splits_made: u64,
    fouls: u64,
    handicap: Option<u64>,
}

impl Stats {
    pub fn new(line: &CommandLine) -> Result<Stats> {
        let by = line.value(Flag::By).unwrap_or(b"bowler").split(|&byte| byte == b',');
        let format = match (line.has(Flag::Json), line.has(Flag::Csv)) {
            (true, _) => Format::Json,
            (_, true) => Format::Csv,
            _ => Format::Table(Style::new(line, &STDOUT)),
        };
        Ok(Stats {
            input: Input::new(line)?,
            by: by.map(<[u8]>::trim_ascii).collect(),
            handicap: line.value(Flag::Handicap).map(Handicap::parse).transpose()?,
            format,
        })
    }

    pub fn run(self, console: &mut Console) -> Result {
        let mut groups = Groups::<Season>::new();
        let wants = Wants { games: Wanted::Season, labels: &self.by, dates: false };
        let mut add =
            |_: &mut Console, row: &Row| groups.of(row).map(|season| season.add(row.games));
        let account = self.input.read(console, wants, &mut add)?;

        let mut standings: Vec<Standing> =
            groups.all.into_iter().map(|it| self.standing(it)).collect();
        // The averages are compared with their fractions, and equals keep their order.
        let weighted =
            |one: &Standing, other: &Standing| u128::from(one.total) * u128::from(other.games);
        standings.sort_by(|one, other| weighted(other, one).cmp(&weighted(one, other)));

        let out = &mut console.out;
        match self.format {
            Format::Table(_) if standings.is_empty() && account.refused == 0 => {
                console.report(Diagnostic::note("no_games", "there are no games to sum up"));
            }
            Format::Table(_) if standings.is_empty() => {}
            Format::Table(style) => {
                self.write_table(out, &standings, style);
                writeln!(out, "\n{}", account.summary());
                return Ok(());
            }
            Format::Json => standings.iter().for_each(|standing| json::write_line(out, standing)),
            Format::Csv => self.write_csv(out, &standings),
        }
        report(console, &account);
        Ok(())
    }

    fn standing(&self, Group { labels, value: season }: Group<Season>) -> Standing {
        let Season { games, total, high, low, tally } = season;
        let Tally { racks, strikes, leaves, spares, splits, splits_made, fouls, .. } = tally;
        let (average, low) = (total / games, low.unwrap_or_default());
        let handicap = self.handicap.map(|handicap| handicap.of(average));
        Standing {
            group: labels,
            games,
            total,
            average,
            high,
            low,
            racks,
            strikes,
            leaves,
            spares,
            splits,
            splits_made,
            fouls,
            handicap,
        }
    }

    fn write_csv(&self, out: &mut Stream, standings: &[Standing]) {
        self.by.iter().for_each(|title| write!(out, "{},", csv::text_cell(title)));
        out.write("games,total,average,high,low,racks,strikes,leaves,spares,splits,splits_made,fouls,handicap\n");
        for standing in standings {
            let Standing {
                group,
                games,
                total,
                average,
                high,
                low,
                racks,
                strikes,
                leaves,
                spares,
                splits,
                splits_made,
                fouls,
                handicap,
            } = standing;
            for label in group {
                write!(out, "{},", csv::text_cell(label.as_deref().unwrap_or_default().as_bytes()));
            }
            write!(
                out,
                "{games},{total},{average},{high},{low},{racks},{strikes},{leaves},{spares},"
            );
            writeln!(out, "{splits},{splits_made},{fouls},{}", OrEmpty(*handicap));
        }
    }

    fn write_table(&self, out: &mut Stream, standings: &[Standing], style: Style) {
        let column = |title, least_width, figure: fn(&Standing) -> String| FigureColumn {
            title,
            least_width,
            figures: standings.iter().map(figure).collect(),
        };
        let mut columns = Vec::from([
            column("Games", 6, |it| it.games.to_string()),
            column("Total", 7, |it| it.total.to_string()),
            column("Avg", 5, |it| it.average.to_string()),
            column("High", 5, |it| it.high.to_string()),
            column("Low", 5, |it| it.low.to_string()),
            column("Strike", 7, |it| rate(it.strikes, it.racks)),
            column("Spare", 7, |it| rate(it.spares, it.leaves)),
            column("Splits", 7, |it| it.splits.to_string()),
            column("Made", 5, |it| it.splits_made.to_string()),
            column("Fouls", 6, |it| it.fouls.to_string()),
        ]);
        columns
            .extend(self.handicap.map(|_| column("Hcp", 4, |it| OrEmpty(it.handicap).to_string())));
        let shown = |label: &Option<String>| match label.as_deref() {
            None | Some("") => "(none)".into(),
            Some(label) => printable(label),
        };
        let label =
            |standing: &Standing| standing.group.iter().map(shown).collect::<Vec<_>>().join(", ");
        let labels: Vec<String> = standings.iter().map(label).collect();
        table::draw(out, &printable(self.by.join(&b", "[..])), &labels, &columns, style.columns);
    }
}

/// JSON and CSV have no place for the account, so it goes to standard error.
fn report(console: &mut Console, account: &Account) {
    account.report(console);
    if account.refused > 0 {
        let message = format!("the figures leave out {} of the rows, as refused", account.refused);
        console.report(Diagnostic::note("refused_rows", message));
    }
}

fn rate(times: u64, chances: u64) -> String {
    if chances == 0 { "-".into() } else { percent(times as f64 / chances as f64) }
}

impl Season {
    fn add(&mut self, games: &[Bowled]) {
        for bowled in games {
            let score = bowled.score();
            self.games += 1;
            self.total += u64::from(score);
            self.high = self.high.max(score);
            self.low = Some(self.low.map_or(score, |low| low.min(score)));
            bowled.game().inspect(|game| self.tally.add(game));
        }
    }
}

impl Handicap {
    fn parse(typed: &[u8]) -> Result<Handicap> {
        let parts = memchr::memchr(b':', typed).and_then(|colon| {
            let ([percent @ .., b'%'] | percent) = &typed[..colon];
            text::number(percent).zip(text::number(&typed[colon + 1..]))
        });
        let Some((percent @ ..=200, base @ ..=300)) = parts else {
            return Err(Diagnostic::usage(format!(
                "`--handicap` cannot be `{}`; write a percent up to 200 and a base up to 300, as in 90:220",
                printable(typed)
            )));
        };
        Ok(Handicap { percent, base })
    }

    /// A share of what the average lacks of the base, with its fraction dropped.
    fn of(self, average: u64) -> u64 {
        self.base.saturating_sub(average) * self.percent / 100
    }
}
