//! The ways to show a whole game.

use super::card::{Sheet, Style};
use super::{Stream, csv, json};
use crate::input::Row;
use crate::linux::File;
use crate::options::{Flag, Options};

pub enum View {
    Card(Sheet),
    Json,
    Csv,
    /// The hole's notation.
    Plain,
}

impl View {
    pub fn new(options: &Options) -> View {
        match [Flag::Json, Flag::Csv, Flag::Plain].map(|flag| options.has(flag)) {
            [true, _, _] => View::Json,
            [_, true, _] => View::Csv,
            [_, _, true] => View::Plain,
            _ => View::Card(Sheet::new(Style::new(options, File::OUTPUT))),
        }
    }

    pub fn show(&mut self, out: &mut Stream, row: &Row) {
        match self {
            View::Card(sheet) => sheet.draw(out, row.name, row.game),
            View::Json => json::game(out, row),
            View::Csv => csv::game(out, row),
            View::Plain => writeln!(out, "{}", row.game),
        }
    }
}
