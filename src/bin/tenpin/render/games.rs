//! The ways to show a whole game.

use alloc::string::String;

use super::card::Cards;
use super::csv::{self, OrEmpty};
use super::game_json;
use super::named_game::NamedGame;
use super::stream::Stream;
use super::style::Style;
use crate::cli::{CommandLine, Flag};
use crate::linux::STDOUT;

pub enum View {
    Cards(Cards),
    /// The string is a buffer, which each line reuses.
    Json(String),
    Csv,
    /// The hole's notation.
    Plain,
}

impl View {
    /// The view that the options ask for, or else cards.
    pub fn new(line: &CommandLine) -> View {
        if line.has(Flag::Json) {
            View::Json(String::new())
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
            View::Json(object) => {
                object.clear();
                game_json::write_members(object, named);
                object.push_str("}\n");
                out.write(object);
            }
            View::Csv => {
                let name = OrEmpty(name.map(csv::text_cell));
                writeln!(out, "{line},{name},{},{}", OrEmpty(game.score()), OrEmpty(recorded));
            }
            View::Plain => writeln!(out, "{game}"),
        }
    }
}
