//! The ways to show a whole game.

use super::arguments::Flag;
use super::card::Sheet;
use super::console::Console;
use super::json;
use super::options::Options;
use super::output::Output;
use crate::game::Game;
use crate::notation::{Name, write_hole};

pub enum View {
    Card(Sheet),
    Json,
    /// The hole's notation.
    Plain,
}

impl View {
    pub fn new(console: &Console, options: &Options) -> View {
        if options.has(Flag::Json) {
            View::Json
        } else if options.has(Flag::Plain) {
            View::Plain
        } else {
            View::Card(Sheet::new(options.style(console.system)))
        }
    }

    #[inline(never)]
    pub fn show(&mut self, out: &mut Output, name: Option<Name>, game: &Game, line: u64) {
        match self {
            View::Card(sheet) => sheet.draw(out, name, game),
            View::Json => json::game(out, name, game, line),
            View::Plain => {
                out.bytes(write_hole(game, &mut [0; _]));
                out.character('\n');
            }
        }
    }
}
