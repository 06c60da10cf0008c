//! A chart of scores in their order, with a curve of their moving average.
//!
//! The curve is drawn in Braille patterns, which divide a character into 2 × 4 dots.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use chrono::NaiveDate;

use super::stream::Stream;
use super::style::{CYAN, FAINT, Style};
use crate::text::width;

/// With its axis and some sentences below it, a chart of so many rows fits 24 lines.
const MOST_ROWS: usize = 13;
const LEAST_ROWS: usize = 5;
/// What stands to the left of the plot, as in `200 ┤`.
const MARGIN: usize = 5;
/// The plot has room for two dates, and on a wide terminal is still taken in at a glance.
const LEAST_COLUMNS: usize = 22;
const MOST_COLUMNS: usize = 114;
/// A few games stand no farther apart than this, so that they still look like one series.
const MOST_GAP: usize = 8;
/// With more games than this to a column, their marks would run together, so a band stands for them.
const CROWD: usize = 4;
/// The columns on each side whose games count towards the inner band.
const NEIGHBORS: usize = 2;
/// The least space between two labels under the axis.
const LABEL_GAP: usize = 2;
/// About how far apart those labels stand.
const COLUMNS_PER_DATE: usize = 18;
const COLUMNS_PER_NUMBER: usize = 8;

const DOTS_ACROSS: usize = 2;
const DOTS_UP: usize = 4;
/// Each dot's bit in a Braille pattern: the left column and the right, from the bottom up.
const DOT_BITS: [[u8; DOTS_UP]; DOTS_ACROSS] = [[0x40, 0x04, 0x02, 0x01], [0x80, 0x20, 0x10, 0x08]];
const BLANK_BRAILLE: u32 = 0x2800;

pub struct Chart<'a> {
    /// There is at least one, and none is above 300.
    pub scores: &'a [u16],
    /// One for each score, in order. Without them the axis counts games.
    pub days: Option<&'a [NaiveDate]>,
    /// How many games each moving average spans. It is less than the number of scores.
    pub span: Option<usize>,
}

/// What one character of the plot shows.
#[derive(Clone, Copy, PartialEq)]
enum Glyph {
    Blank,
    Game,
    /// Between the lowest and the highest of a crowded column's games.
    Extent,
    /// Among the middle four fifths of the games near a crowded column.
    Usual,
    /// The dots of a Braille pattern.
    Curve(u8),
}

/// The grid of characters, and where games and scores fall on it.
struct Plot {
    games: usize,
    columns: usize,
    /// The score in the middle of the bottom row.
    lowest: usize,
    pins_per_row: usize,
    /// From the bottom up.
    rows: Vec<Vec<Glyph>>,
}

/// A mark on the axis under the plot.
struct Tick {
    column: usize,
    /// The column in which its label starts.
    start: usize,
    label: String,
}

impl Chart<'_> {
    pub fn draw(&self, out: &mut Stream, style: Style) {
        let mut plot = Plot::new(self.scores, style.room().saturating_sub(MARGIN));
        let mut legend = Vec::new();
        let is_crowded = plot.games > CROWD * plot.columns;
        if is_crowded {
            plot.add_bands(self.scores);
            legend.push(([Glyph::Extent; 2].to_vec(), "all games".into()));
            legend.push(([Glyph::Usual; 2].to_vec(), "4 in 5".into()));
        } else {
            plot.add_games(self.scores);
            legend.push(([Glyph::Game].to_vec(), "game".into()));
        }
        if let Some(span) = self.span {
            plot.add_curve(self.scores, span);
            let level = Glyph::Curve(DOT_BITS[0][2] | DOT_BITS[1][2]);
            legend.push(([level; 2].to_vec(), format!("{span}-game moving average")));
        }
        plot.write_rows(out, style);
        self.write_axis(out, &plot, style);
        write_legend(out, &legend, style);
    }

    fn write_axis(&self, out: &mut Stream, plot: &Plot, style: Style) {
        let mut axis = vec![style.line('─'); plot.columns];
        let mut labels = String::new();
        for Tick { column, start, label } in self.ticks(plot) {
            axis[column] = style.line('┬');
            labels = format!("{labels:start$}{label}");
        }
        let axis = format!("{}{}", style.line('└'), String::from_iter(axis));
        writeln!(out, "    {}", style.paint(FAINT, &axis));
        writeln!(out, "{:MARGIN$}{labels}", if self.days.is_some() { "" } else { "game" });
    }

    /// The first game has a tick and so does the last. Of those between, each must have room for
    /// its label and say something new.
    fn ticks(&self, plot: &Plot) -> Vec<Tick> {
        let tick = |game: usize| {
            let label = self.days.map_or((game + 1).to_string(), |days| days[game].to_string());
            let column = plot.column_of(game);
            let start = column.saturating_sub(label.len() / 2).min(plot.columns - label.len());
            Tick { column, start, label }
        };
        let last_game = plot.games - 1;
        let between: Vec<usize> = if self.days.is_some() {
            let parts = plot.columns / COLUMNS_PER_DATE;
            (1..parts).map(|part| (last_game * part + parts / 2) / parts).collect()
        } else {
            let step = round_step(plot.games * COLUMNS_PER_NUMBER / plot.columns);
            (step - 1..last_game).step_by(step).collect()
        };
        let (mut ticks, last) = (vec![tick(0)], tick(last_game));
        for next in between.into_iter().map(tick) {
            if ticks[ticks.len() - 1].can_precede(&next) && next.can_precede(&last) {
                ticks.push(next);
            }
        }
        ticks.extend((last_game > 0).then_some(last));
        ticks
    }
}

impl Tick {
    fn can_precede(&self, next: &Tick) -> bool {
        self.start + self.label.len() + LABEL_GAP <= next.start && self.label != next.label
    }
}

/// The first of 1, 2, 5, 10, 20, 50 and so on that is at least `least`.
fn round_step(least: usize) -> usize {
    let power = 10usize.pow(least.max(1).ilog10());
    [power, 2 * power, 5 * power].into_iter().find(|&step| step >= least).unwrap_or(10 * power)
}

impl Plot {
    /// An empty plot with the finest round scale that holds all the scores.
    fn new(scores: &[u16], room: usize) -> Plot {
        let games = scores.len();
        let columns = room.min(MOST_GAP * games).clamp(LEAST_COLUMNS, MOST_COLUMNS);
        let low = usize::from(scores.iter().copied().min().unwrap_or_default());
        let high = usize::from(scores.iter().copied().max().unwrap_or_default());
        let ends = |pins: usize| [low, high].map(|score| (score + pins / 2) / pins);
        let fits = |&pins: &usize| ends(pins)[1] - ends(pins)[0] < MOST_ROWS;
        let pins_per_row = [5, 10, 15, 20].into_iter().find(fits).unwrap_or(25);

        let [bottom, top] = ends(pins_per_row);
        let height = LEAST_ROWS.max(top - bottom + 1);
        // Spare rows are shared above and below, but the scale stays within 0 to 300.
        let spare = height - (top - bottom + 1);
        let bottom = bottom.saturating_sub(spare / 2).min(300 / pins_per_row + 1 - height);
        let rows = vec![vec![Glyph::Blank; columns]; height];
        Plot { games, columns, lowest: bottom * pins_per_row, pins_per_row, rows }
    }

    /// Games are evenly spaced, from the first column to the last.
    fn column_of(&self, game: usize) -> usize {
        match self.games {
            1 => 0,
            games if games > self.columns => game * self.columns / games,
            games => (game * (self.columns - 1) + (games - 1) / 2) / (games - 1),
        }
    }

    /// How many dots above the bottom of the plot a score is.
    fn height_of(&self, score: f64) -> usize {
        let rows = (score - self.lowest as f64) / self.pins_per_row as f64 + 0.5;
        (rows * DOTS_UP as f64) as usize
    }

    fn row_of(&self, score: u16) -> usize {
        self.height_of(score.into()) / DOTS_UP
    }

    fn add_games(&mut self, scores: &[u16]) {
        for (game, &score) in scores.iter().enumerate() {
            let (row, column) = (self.row_of(score), self.column_of(game));
            self.rows[row][column] = Glyph::Game;
        }
    }

    fn add_bands(&mut self, scores: &[u16]) {
        let mut by_column = vec![Vec::new(); self.columns];
        (0..).zip(scores).for_each(|(game, &score)| by_column[self.column_of(game)].push(score));
        for column in 0..self.columns {
            self.add_band(column, by_column[column].clone(), 0, Glyph::Extent);
            // One column has too few games to give the inner band a smooth edge.
            let near = column.saturating_sub(NEIGHBORS)..self.columns.min(column + NEIGHBORS + 1);
            self.add_band(column, by_column[near].concat(), 10, Glyph::Usual);
        }
    }

    /// The band spans the scores, less `trimmed_percent` of them at each end.
    fn add_band(
        &mut self,
        column: usize,
        mut scores: Vec<u16>,
        trimmed_percent: usize,
        glyph: Glyph,
    ) {
        scores.sort_unstable();
        let trimmed = scores.len() * trimmed_percent / 100;
        let rows = self.row_of(scores[trimmed])..=self.row_of(scores[scores.len() - 1 - trimmed]);
        self.rows[rows].iter_mut().for_each(|row| row[column] = glyph);
    }

    /// The curve starts at the first game that has `span` games to average.
    fn add_curve(&mut self, scores: &[u16], span: usize) {
        let average = |last: usize| {
            let games = &scores[last + 1 - span..=last];
            games.iter().copied().map(f64::from).sum::<f64>() / span as f64
        };
        let (first_game, last_game) = (span - 1, self.games - 1);
        let first_dot = DOTS_ACROSS * self.column_of(first_game);
        let last_dot = DOTS_ACROSS * self.columns - 1;
        let mut previous = self.height_of(average(first_game));
        for across in first_dot..=last_dot {
            // A dot between two games lies on the straight line between their averages.
            let progress = (across - first_dot) as f64 / (last_dot - first_dot) as f64;
            let place = first_game as f64 + progress * (last_game - first_game) as f64;
            let game = place as usize;
            let (before, after) = (average(game), average(last_game.min(game + 1)));
            let height = self.height_of(before + (after - before) * (place - game as f64));
            // A steep stretch takes several dots, so that the curve has no gaps.
            let between = previous.min(height) + 1..previous.max(height);
            between.chain([height]).for_each(|up| self.add_dot(across, up));
            previous = height;
        }
    }

    fn add_dot(&mut self, across: usize, up: usize) {
        let bit = DOT_BITS[across % DOTS_ACROSS][up % DOTS_UP];
        let glyph = &mut self.rows[up / DOTS_UP][across / DOTS_ACROSS];
        *glyph = match *glyph {
            // Among a few games each one matters, and among many the curve does.
            Glyph::Game if self.games <= self.columns => Glyph::Game,
            Glyph::Curve(dots) => Glyph::Curve(dots | bit),
            _ => Glyph::Curve(bit),
        };
    }

    fn write_rows(&self, out: &mut Stream, style: Style) {
        for (index, row) in self.rows.iter().enumerate().rev() {
            let score = self.lowest + index * self.pins_per_row;
            let (label, axis) = match score.is_multiple_of(2 * self.pins_per_row) {
                true => (score.to_string(), '┤'),
                false => (String::new(), '│'),
            };
            write!(out, "{label:>3} {}", style.paint(FAINT, &style.line(axis).to_string()));
            let length =
                row.iter().rposition(|&glyph| glyph != Glyph::Blank).map_or(0, |at| at + 1);
            writeln!(out, "{}", drawn(&row[..length], style));
        }
    }
}

/// Entries share a line while they fit.
fn write_legend(out: &mut Stream, legend: &[(Vec<Glyph>, String)], style: Style) {
    const GAP: usize = 3;
    let mut used = 0;
    for (sample, meaning) in legend {
        let length = sample.len() + 1 + width(meaning);
        if used > 0 && used + GAP + length > style.room() {
            writeln!(out);
            used = 0;
        }
        let indent = if used == 0 { MARGIN } else { GAP };
        write!(out, "{:indent$}{} {meaning}", "", drawn(sample, style));
        used += indent + length;
    }
    writeln!(out);
}

fn drawn(glyphs: &[Glyph], style: Style) -> String {
    let runs = glyphs.chunk_by(|one, next| one.color() == next.color());
    let painted = runs.map(|run| {
        let text: String = run.iter().map(|glyph| glyph.character(style)).collect();
        run[0].color().map_or(text.clone(), |color| style.paint(color, &text))
    });
    painted.collect()
}

impl Glyph {
    fn color(self) -> Option<&'static str> {
        match self {
            Glyph::Blank | Glyph::Game => None,
            Glyph::Extent | Glyph::Usual => Some(FAINT),
            Glyph::Curve(_) => Some(CYAN),
        }
    }

    fn character(self, style: Style) -> char {
        let either = |unicode, ascii| if style.ascii { ascii } else { unicode };
        match self {
            Glyph::Blank => ' ',
            Glyph::Game => either('•', 'o'),
            Glyph::Extent => either('·', '.'),
            Glyph::Usual => either('░', ':'),
            Glyph::Curve(dots) => {
                either(char::from_u32(BLANK_BRAILLE + u32::from(dots)).unwrap_or('*'), '*')
            }
        }
    }
}
