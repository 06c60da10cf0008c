//! `tenpin trend`: whether each bowler is improving, and what costs them pins.

mod timeline;

use alloc::format;
use alloc::string::String;
use core::iter::zip;

use serde::Serialize;
use tenpin::Tally;

use super::shared::footer;
use super::shared::groups::{Group, Groups};
use crate::cli::{CommandLine, Flag};
use crate::diagnostic::{Diagnostic, Result};
use crate::input::{Bowled, Date, Input, Row, Wanted, Wants};
use crate::linux::STDOUT;
use crate::render::chart::Chart;
use crate::render::figures::{rate, rounded, rounded_ratio};
use crate::render::style::{BOLD, GREEN, RED};
use crate::render::{Console, Stream, Style, json, paragraph};
use crate::text::counted;
use timeline::{Leaning, Logbook, Timeline};

/// Every score is kept until the input ends, since the last row may be the oldest.
const MOST_GAMES: usize = 1_000_000;
const LEAST_GAMES_FOR_VERDICT: usize = 10;
/// By luck alone, a slope is this many standard errors from 0 about one time in twenty.
const LUCK_IN_ERRORS: f64 = 2.0;

pub struct Trend {
    input: Input,
    is_json: bool,
    style: Style,
}

/// One bowler's games so far.
#[derive(Default)]
struct Career {
    logbook: Logbook,
    games_with_balls: u64,
    tally: Tally,
}

/// The answer for one bowler.
#[derive(Serialize)]
struct BowlerTrend {
    name: Option<String>,
    games: usize,
    average: u64,
    /// In pins a game, by least squares. The slope needs two games, and its error needs three.
    slope: Option<f64>,
    slope_error: Option<f64>,
    verdict: Option<Direction>,
    #[serde(skip)]
    timeline: Timeline,
    #[serde(skip)]
    games_with_balls: u64,
    #[serde(skip)]
    tally: Tally,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum Direction {
    Improving,
    Steady,
    Declining,
}

impl Trend {
    pub fn new(line: &CommandLine) -> Result<Trend> {
        let (is_json, style) = (line.has(Flag::Json), Style::new(line, &STDOUT));
        Ok(Trend { input: Input::new(line)?, is_json, style })
    }

    pub fn run(self, console: &mut Console) -> Result {
        let mut careers = Groups::<Career>::new();
        let (mut games, mut undated_games, mut last_date) = (0, 0, None);
        let mut add = |_: &mut Console, row: &Row| {
            games += row.games.len();
            if games > MOST_GAMES {
                return Err(too_many_games());
            }
            undated_games += if row.date.is_none() { row.games.len() as u64 } else { 0 };
            last_date = row.date.or(last_date);
            careers.of(row).map(|career| career.add(row.games, last_date))
        };
        let wants = Wants { games: Wanted::Season, labels: &[b"bowler"], dates: true };
        let account = self.input.read(console, wants, &mut add)?;

        let careers = careers.into_all();
        let leaning = Leaning::of(careers.iter().map(|career| &career.value.logbook));
        // If any bowler's dates are ambiguous, the run must fail before it prints a page.
        careers.iter().try_for_each(|career| career.value.logbook.timeline(leaning).map(drop))?;
        let is_empty = careers.is_empty();
        if undated_games > 0 && last_date.is_some() {
            let undated = counted(undated_games, "game");
            let message =
                format!("{undated} with no date took that of the nearest row above, or below");
            console.report(Diagnostic::note("undated_games", message));
        }

        for career in careers {
            let trend = BowlerTrend::new(career, leaning)?;
            match self.is_json {
                true => json::write_line(&mut console.out, &trend),
                false => trend.write_page(&mut console.out, self.style),
            }
        }
        if self.is_json {
            footer::report(console, &account);
        } else if is_empty {
            footer::report_no_games(console, &account);
        } else {
            paragraph::write(&mut console.out, &account.summary(), self.style);
        }
        Ok(())
    }
}

fn too_many_games() -> Diagnostic {
    Diagnostic::failure("too_many_games", format!("too many games: there may be {MOST_GAMES}"))
        .help("`--bowler NAME` takes one bowler's, and `tenpin stats --by month` takes any number")
}

impl Career {
    fn add(&mut self, games: &[Bowled], date: Option<Date>) {
        self.logbook.add_row(games, date);
        for game in games.iter().filter_map(Bowled::game) {
            self.games_with_balls += 1;
            self.tally.add(game);
        }
    }
}

impl BowlerTrend {
    fn new(group: Group<Career>, leaning: Leaning) -> Result<BowlerTrend> {
        let Career { logbook, games_with_balls, tally } = group.value;
        let timeline = logbook.timeline(leaning)?;
        let games = timeline.scores.len();
        let (slope, slope_error) = least_squares(&timeline.scores);
        let judged = slope.zip(slope_error).filter(|_| games >= LEAST_GAMES_FOR_VERDICT);
        let verdict = judged.map(|(slope, error)| match slope {
            _ if slope > LUCK_IN_ERRORS * error => Direction::Improving,
            _ if slope < -LUCK_IN_ERRORS * error => Direction::Declining,
            _ => Direction::Steady,
        });
        Ok(BowlerTrend {
            name: group.labels.into_iter().next().flatten(),
            games,
            average: league_average(&timeline.scores),
            slope,
            slope_error,
            verdict,
            timeline,
            games_with_balls,
            tally,
        })
    }

    /// Writes the bowler's chart and figures, and a blank line after them.
    fn write_page(&self, out: &mut Stream, style: Style) {
        let Timeline { scores, days } = &self.timeline;
        if let Some(name) = &self.name {
            let name = style.name(name.as_bytes(), style.room());
            writeln!(out, "{}", style.paint(BOLD, &name));
        }
        let span = averaging_span(self.games);
        Chart { scores, days: days.as_deref(), span }.draw(out, style);
        writeln!(out);

        let mut averages =
            format!("Average {} in {}", self.average, counted(self.games as u64, "game"));
        if let Some(span) = span {
            let first = league_average(&scores[..span]);
            let latest = league_average(&scores[self.games - span..]);
            averages +=
                &format!(": {first} in the first {span}, and {latest} in the latest {span}");
        }
        paragraph::write(out, &(averages + "."), style);
        self.write_verdict(out, style);
        writeln!(out);
        if self.games_with_balls > 0 {
            self.write_costs(out, style);
            writeln!(out);
        }
    }

    /// A slope such as 0.3 pins a game tells a bowler little, so this gives its sum over all games.
    fn write_verdict(&self, out: &mut Stream, style: Style) {
        let (Some(verdict), Some(slope), Some(error)) =
            (self.verdict, self.slope, self.slope_error)
        else {
            let text =
                format!("It takes {LEAST_GAMES_FOR_VERDICT} games to tell progress from luck.");
            return paragraph::write(out, &text, style);
        };
        let in_all = |per_game: f64| rounded(per_game.abs() * (self.games - 1) as f64, 0) as u64;
        let (pins, luck) = (in_all(slope), in_all(LUCK_IN_ERRORS * error));
        let change =
            format!("{} {}", if slope < 0.0 { "down" } else { "up" }, counted(pins, "pin"));
        let (color, word) = match verdict {
            Direction::Improving => (GREEN, "Improving:"),
            Direction::Steady => (BOLD, "Steady:"),
            Direction::Declining => (RED, "Declining:"),
        };
        let reason = match verdict {
            Direction::Steady if pins == 0 => "the trend is level.".into(),
            Direction::Steady => {
                format!("the trend is {change}, but luck alone can move it by {luck}.")
            }
            _ if luck == 0 => format!("the trend is {change}."),
            _ => format!("the trend is {change}, and luck alone seldom moves it by {luck}."),
        };
        paragraph::write_after(out, color, word, &reason, style);
    }

    fn write_costs(&self, out: &mut Stream, style: Style) {
        let Tally { racks, first_ball_pins, opens, leaves, spares, .. } = self.tally;
        let Tally { single_pins, single_pins_made, .. } = self.tally;
        if self.games_with_balls < self.games as u64 {
            writeln!(out, "In {} with balls:", counted(self.games_with_balls, "game"));
        }
        let first_ball = rounded_ratio(first_ball_pins, racks, 2).unwrap_or_default();
        writeln!(out, "First-ball average {first_ball:5.2}");
        let costs = [
            ("Open frames", opens, 10 * self.games_with_balls),
            ("Single pins made", single_pins_made, single_pins),
            ("Other spares made", spares - single_pins_made, leaves - single_pins),
        ];
        let lines = costs.map(|(title, times, chances)| {
            let share = rate(times, chances);
            (format!("{title:18}{share:>6}"), format!("  {times} of {chances}"))
        });
        let has_room =
            lines.iter().all(|(figure, counts)| figure.len() + counts.len() <= style.room());
        for (figure, counts) in &lines {
            writeln!(out, "{figure}{}", if has_room { counts } else { "" });
        }
    }
}

/// A league drops the fraction.
fn league_average(scores: &[u16]) -> u64 {
    scores.iter().copied().map(u64::from).sum::<u64>() / scores.len() as u64
}

/// The slope of the straight line that fits the scores best, and its standard error.
fn least_squares(scores: &[u16]) -> (Option<f64>, Option<f64>) {
    if scores.len() < 2 {
        return (None, None);
    }
    let count = scores.len() as f64;
    let mean = scores.iter().copied().map(f64::from).sum::<f64>() / count;
    // Each game's number and score are measured from their means, where the line passes.
    let xs = (0..scores.len()).map(|index| index as f64 - (count - 1.0) / 2.0);
    let points = zip(xs, scores.iter().map(|&score| f64::from(score) - mean));
    let spread: f64 = points.clone().map(|(x, _)| x * x).sum();
    let slope = points.clone().map(|(x, y)| x * y).sum::<f64>() / spread;
    let scatter: f64 = points.map(|(x, y)| y - slope * x).map(|miss| miss * miss).sum();
    (Some(slope), (scores.len() > 2).then(|| libm::sqrt(scatter / (count - 2.0) / spread)))
}

/// The games in a moving average: a round number that grows as the root of all the games, so that
/// the curve gets both smoother and more detailed. The first and the latest span never overlap.
fn averaging_span(games: usize) -> Option<usize> {
    let suits = |&span: &usize| 3 * span <= games && span * span <= 10 * games;
    [1000, 500, 200, 100, 50, 20, 10, 5, 3].into_iter().find(suits).or((games >= 4).then_some(2))
}
