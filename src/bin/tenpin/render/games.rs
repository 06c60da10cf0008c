//! The ways to show a whole game.

use alloc::borrow::Cow;

use serde::{Serialize, Serializer};
use tenpin::{Ball, Frame, Game, Mark};

use super::card::Cards;
use super::csv::{self, OrEmpty};
use super::json;
use super::stream::Stream;
use super::style::Style;
use crate::cli::{CommandLine, Flag};
use crate::linux::STDOUT;
use crate::text;

/// A game, with what is shown beside it.
pub struct NamedGame<'a> {
    pub name: Option<&'a [u8]>,
    pub game: &'a Game,
    /// The total that was written beside it.
    pub recorded: Option<u16>,
    /// Its line in its file, or its place among others, from 1.
    pub line: u64,
}

pub enum View {
    Cards(Cards),
    Json,
    Csv,
    /// The hole's notation.
    Plain,
}

impl View {
    /// The view that the options ask for, or else cards.
    pub fn new(line: &CommandLine) -> View {
        if line.has(Flag::Json) {
            View::Json
        } else if line.has(Flag::Csv) {
            View::Csv
        } else if line.has(Flag::Plain) {
            View::Plain
        } else {
            View::Cards(Cards::new(Style::new(line, &STDOUT)))
        }
    }

    /// Writes what comes before the first game, even if there is none.
    pub fn begin(&self, out: &mut Stream) {
        if let View::Csv = self {
            out.write("line,name,score,recorded\n");
        }
    }

    pub fn show(&mut self, out: &mut Stream, named: &NamedGame) {
        let &NamedGame { name, game, recorded, line } = named;
        match self {
            View::Cards(cards) => cards.draw(out, name, game),
            View::Json => json::write_line(out, &GameObject::new(named)),
            View::Csv => {
                let name = OrEmpty(name.map(csv::text_cell));
                writeln!(out, "{line},{name},{},{}", OrEmpty(game.score()), OrEmpty(recorded));
            }
            View::Plain => writeln!(out, "{game}"),
        }
    }
}

/// A game as `--json` shows it.
#[derive(Serialize)]
pub struct GameObject<'a> {
    name: Option<Cow<'a, str>>,
    #[serde(serialize_with = "json::displayed")]
    game: &'a Game,
    #[serde(serialize_with = "pins")]
    balls: &'a [Ball],
    #[serde(serialize_with = "settled_totals")]
    totals: [Frame<'a>; 10],
    score: Option<u16>,
    max: u16,
    line: u64,
    min: u16,
    #[serde(serialize_with = "marks")]
    marks: &'a [Ball],
    recorded: Option<u16>,
    rules: &'static str,
}

impl<'a> GameObject<'a> {
    pub fn new(&NamedGame { name, game, recorded, line }: &NamedGame<'a>) -> GameObject<'a> {
        GameObject {
            name: name.map(text::decode),
            game,
            balls: game.balls(),
            totals: game.frames(),
            score: game.score(),
            max: game.max_score(),
            line,
            min: game.min_score(),
            marks: game.balls(),
            recorded,
            rules: game.rules().name(),
        }
    }
}

fn pins<S: Serializer>(balls: &[Ball], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(balls.iter().map(|ball| ball.pins().count()))
}

fn settled_totals<S: Serializer>(frames: &[Frame], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(frames.iter().map_while(|frame| frame.total))
}

fn marks<S: Serializer>(balls: &[Ball], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(balls.iter().map(|ball| match ball.mark() {
        Mark::Foul => "foul",
        Mark::Split => "split",
        Mark::Spare => "spare",
        Mark::Strike => "strike",
        _ => "count",
    }))
}
