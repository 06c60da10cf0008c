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
        if options.has(Flag::Json) {
            View::Json
        } else if options.has(Flag::Csv) {
            View::Csv
        } else if options.has(Flag::Plain) {
            View::Plain
        } else {
            View::Card(Sheet::new(Style::new(options, File::OUTPUT)))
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
