//! `tenpin stats`: each group's games, summed up.

mod group_order;

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::cmp::Ordering;

use serde::Serialize;
use tenpin::Tally;

use super::shared::footer;
use super::shared::groups::{Group, Groups};
use crate::cli::{CommandLine, Flag};
use crate::diagnostic::{Diagnostic, Result};
use crate::input::{Bowled, Input, Row, Wanted, Wants};
use crate::linux::STDOUT;
use crate::render::csv::{self, OrEmpty};
use crate::render::figures::{rate, ratio};
use crate::render::table::{self, FigureColumn, Priority};
use crate::render::{Console, Stream, Style, json, paragraph};
use crate::text::{self, listed, printable};

/// What the handicap of a group is, when the group may hold several bowlers.
const SHARED_HANDICAP: &str = "what one bowler with that average gets, not a team's sum";

pub struct Stats {
    input: Input,
    by: Vec<&'static [u8]>,
    sort: SortBy,
    handicap: Option<Handicap>,
    format: Format,
}

#[derive(Clone, Copy, PartialEq)]
enum SortBy {
    Average,
    High,
    Total,
    Games,
    Group,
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
    high_series: Option<u64>,
    /// It counts only the games whose balls are known.
    tally: Tally,
}

/// One line of the answer.
#[derive(Serialize)]
struct Standing<'a> {
    group: &'a [Option<String>],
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
    /// The best total of a row with several games.
    high_series: Option<u64>,
    /// The mean of the pins that first balls took.
    first_ball: Option<f64>,
    opens: u64,
    single_pins: u64,
    single_pins_made: u64,
}

/// Gives the text of one cell.
type Figure = fn(&Standing) -> String;

/// Programs may count columns, so a new one goes last.
const CSV_FIGURES: [(&str, Figure); 18] = [
    ("games", |it| it.games.to_string()),
    ("total", |it| it.total.to_string()),
    ("average", |it| it.average.to_string()),
    ("high", |it| it.high.to_string()),
    ("low", |it| it.low.to_string()),
    ("racks", |it| it.racks.to_string()),
    ("strikes", |it| it.strikes.to_string()),
    ("leaves", |it| it.leaves.to_string()),
    ("spares", |it| it.spares.to_string()),
    ("splits", |it| it.splits.to_string()),
    ("splits_made", |it| it.splits_made.to_string()),
    ("fouls", |it| it.fouls.to_string()),
    ("handicap", |it| OrEmpty(it.handicap).to_string()),
    ("high_series", |it| OrEmpty(it.high_series).to_string()),
    ("first_ball", |it| OrEmpty(it.first_ball).to_string()),
    ("opens", |it| it.opens.to_string()),
    ("single_pins", |it| it.single_pins.to_string()),
    ("single_pins_made", |it| it.single_pins_made.to_string()),
];

impl Stats {
    pub fn new(line: &CommandLine) -> Result<Stats> {
        let by = line.value(Flag::By).unwrap_or(b"bowler").split(|&byte| byte == b',');
        let format = match (line.has(Flag::Json), line.has(Flag::Csv)) {
            (true, _) => Format::Json,
            (_, true) => Format::Csv,
            _ => Format::Table(Style::new(line, &STDOUT)),
        };
        let sort = match line.choice(Flag::Sort) {
            Some("high") => SortBy::High,
            Some("total") => SortBy::Total,
            Some("games") => SortBy::Games,
            Some("group") => SortBy::Group,
            _ => SortBy::Average,
        };
        Ok(Stats {
            input: Input::new(line)?,
            by: by.map(<[u8]>::trim_ascii).collect(),
            sort,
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

        let is_shared = groups.may_mix_bowlers && self.input.options.bowler.is_none();
        let has_shared_handicap = is_shared && self.handicap.is_some();
        let groups = &self.sorted(groups.into_all())?;

        let out = &mut console.out;
        match self.format {
            Format::Table(_) if groups.is_empty() => {
                footer::report_no_games(console, &account);
                return Ok(());
            }
            Format::Table(style) => {
                let hidden = self.write_table(out, groups, style);
                writeln!(out);
                if !hidden.is_empty() {
                    paragraph::write(out, &format!("No room for {}.", listed(&hidden)), style);
                }
                if has_shared_handicap {
                    paragraph::write(out, &format!("Hcp is {SHARED_HANDICAP}."), style);
                }
                paragraph::write(out, &account.summary(), style);
                return Ok(());
            }
            Format::Json => groups.iter().for_each(|it| json::write_line(out, &self.standing(it))),
            Format::Csv => self.write_csv(out, groups),
        }
        if has_shared_handicap {
            let message = format!("a group's handicap is {SHARED_HANDICAP}");
            console.report(Diagnostic::note("group_handicap", message));
        }
        footer::report(console, &account);
        Ok(())
    }

    /// The greatest figure comes first, and equal groups keep the order of the input.
    fn sorted(&self, mut groups: Vec<Group<Season>>) -> Result<Vec<Group<Season>>> {
        let compare: fn(&Season, &Season) -> Ordering = match self.sort {
            SortBy::Average => Season::compare_averages,
            SortBy::High => |one, other| one.high.cmp(&other.high),
            SortBy::Total => |one, other| one.total.cmp(&other.total),
            SortBy::Games => |one, other| one.games.cmp(&other.games),
            SortBy::Group => return group_order::sorted(groups, &self.input),
        };
        groups.sort_by(|one, other| compare(&other.value, &one.value));
        Ok(groups)
    }

    fn standing<'a>(&self, group: &'a Group<Season>) -> Standing<'a> {
        let Season { games, total, high, low, high_series, tally } = group.value;
        let average = total / games;
        Standing {
            group: &group.labels,
            games,
            total,
            average,
            high,
            low: low.unwrap_or_default(),
            racks: tally.racks,
            strikes: tally.strikes,
            leaves: tally.leaves,
            spares: tally.spares,
            splits: tally.splits,
            splits_made: tally.splits_made,
            fouls: tally.fouls,
            handicap: self.handicap.map(|handicap| handicap.of(average)),
            high_series,
            first_ball: ratio(tally.first_ball_pins, tally.racks),
            opens: tally.opens,
            single_pins: tally.single_pins,
            single_pins_made: tally.single_pins_made,
        }
    }

    fn write_csv(&self, out: &mut Stream, groups: &[Group<Season>]) {
        self.by.iter().for_each(|title| write!(out, "{},", csv::text_cell(title)));
        writeln!(out, "{}", CSV_FIGURES.map(|(title, _)| title).join(","));
        for standing in groups.iter().map(|group| self.standing(group)) {
            for label in standing.group {
                write!(out, "{},", csv::text_cell(label.as_deref().unwrap_or_default().as_bytes()));
            }
            writeln!(out, "{}", CSV_FIGURES.map(|(_, figure)| figure(&standing)).join(","));
        }
    }

    /// Gives the titles of the columns for which there was no room.
    fn write_table(&self, out: &mut Stream, groups: &[Group<Season>], style: Style) -> Vec<String> {
        let shown = |label: &Option<String>| match label.as_deref() {
            None | Some("") => "(none)".into(),
            Some(label) => printable(label),
        };
        let label =
            |group: &Group<Season>| group.labels.iter().map(shown).collect::<Vec<_>>().join(", ");
        let labels: Vec<String> = groups.iter().map(label).collect();
        let title = printable(self.by.join(&b", "[..]));
        table::draw(out, &title, &labels, self.columns(groups), style)
    }

    /// The columns of the table. One is left out if the input has no figures for it.
    fn columns<'a>(&'a self, groups: &'a [Group<Season>]) -> Vec<FigureColumn<'a>> {
        use Priority::{Essential, Rank};
        let column = |title, width, priority, figure: Figure| FigureColumn {
            title,
            width,
            priority,
            figure: Box::new(move |index| figure(&self.standing(&groups[index]))),
        };
        let any = |holds: fn(&Standing) -> bool| groups.iter().any(|it| holds(&self.standing(it)));
        let unless_sorted_by =
            |sort, priority| if self.sort == sort { Essential } else { priority };

        let mut columns = Vec::from([
            column("Games", 6, Essential, |it| it.games.to_string()),
            column("Total", 7, unless_sorted_by(SortBy::Total, Rank(4)), |it| it.total.to_string()),
            column("Avg", 5, Essential, |it| it.average.to_string()),
            column("High", 5, unless_sorted_by(SortBy::High, Rank(7)), |it| it.high.to_string()),
            column("Low", 5, Rank(3), |it| it.low.to_string()),
        ]);
        if any(|it| it.high_series.is_some()) {
            columns.push(column("HiSeries", 9, Rank(6), |it| or_dash(it.high_series)));
        }
        if any(|it| it.racks > 0) {
            columns.push(column("Strike", 7, Rank(5), |it| rate(it.strikes, it.racks)));
            columns.push(column("Spare", 7, Rank(5), |it| rate(it.spares, it.leaves)));
        }
        // Most sheets mark neither splits nor fouls, and a 0 would claim that there were none.
        if any(|it| it.splits > 0) {
            columns.push(column("Splits", 7, Rank(2), |it| it.if_balls(it.splits)));
            columns.push(column("Made", 5, Rank(2), |it| it.if_balls(it.splits_made)));
        }
        if any(|it| it.fouls > 0) {
            columns.push(column("Fouls", 6, Rank(1), |it| it.if_balls(it.fouls)));
        }
        if self.handicap.is_some() {
            columns.push(column("Hcp", 4, Essential, |it| or_dash(it.handicap)));
        }
        columns
    }
}

fn or_dash(figure: Option<impl ToString>) -> String {
    figure.map_or("-".into(), |figure| figure.to_string())
}

impl Standing<'_> {
    /// Shows a `count` of balls, or a dash for a group that has only bare scores.
    fn if_balls(&self, count: u64) -> String {
        or_dash((self.racks > 0).then_some(count))
    }
}

impl Season {
    /// Multiplying across compares the two exactly, fractions and all.
    fn compare_averages(&self, other: &Season) -> Ordering {
        let weighted = |total: u64, games: u64| u128::from(total) * u128::from(games);
        weighted(self.total, other.games).cmp(&weighted(other.total, self.games))
    }

    /// Takes the games of one row.
    fn add(&mut self, games: &[Bowled]) {
        let total_before = self.total;
        for bowled in games {
            let score = bowled.score();
            self.games += 1;
            self.total += u64::from(score);
            self.high = self.high.max(score);
            self.low = Some(self.low.map_or(score, |low| low.min(score)));
            bowled.game().inspect(|game| self.tally.add(game));
        }
        if games.len() > 1 {
            self.high_series = self.high_series.max(Some(self.total - total_before));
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

    /// `percent` of the pins by which `average` falls short of the base, with the fraction dropped.
    fn of(self, average: u64) -> u64 {
        self.base.saturating_sub(average) * self.percent / 100
    }
}
