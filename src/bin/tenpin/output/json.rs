//! JSON's values, and a game as one line of it.

use core::fmt::{self, Display, Write};

use tenpin::{Game, Mark, Name};

use super::Stream;
use super::numbers::{fill_in, optional, whole};
use super::text::{Escape, is_control};
use crate::input::Row;

pub fn game(out: &mut Stream, row: &Row) {
    let game = row.game;
    out.text(r#"{"name":"#);
    name(out, row.name);
    notation(out, game);
    out.text(r#","balls":["#);
    for (index, ball) in game.balls().iter().enumerate() {
        comma(out, index);
        whole(out, ball.pins().count().into(), 0);
    }
    out.text(r#"],"totals":["#);
    for (index, frame) in game.frames().iter().enumerate() {
        let Some(total) = frame.total else { break };
        comma(out, index);
        whole(out, total.into(), 0);
    }
    out.text(r#"],"score":"#);
    optional(out, game.score(), "null");
    let figures = [game.max_score().into(), row.line, game.min_score().into()];
    fill_in(out, r#","max":$,"line":$,"min":$,"marks":["#, &figures);
    for (index, ball) in game.balls().iter().enumerate() {
        comma(out, index);
        out.text(match ball.mark() {
            Mark::Foul => r#""foul""#,
            Mark::Split => r#""split""#,
            Mark::Spare => r#""spare""#,
            Mark::Strike => r#""strike""#,
            _ => r#""count""#,
        });
    }
    out.text(r#"],"recorded":"#);
    optional(out, row.recorded, "null");
    out.text("}\n");
}

/// The key `game`, after another. The hole's notation holds nothing that JSON escapes.
pub fn notation(out: &mut Stream, game: &Game) {
    write!(out, r#","game":"{game}""#);
}

/// What comes before the item at `index` of a list.
pub fn comma(out: &mut Stream, index: usize) {
    if index > 0 {
        out.character(',');
    }
}

/// A string, or `null`.
pub fn name(out: &mut Stream, name: Option<Name>) {
    let Some(name) = name else { return out.text("null") };
    out.character('"');
    for character in name.chars() {
        let _ = escape(out, character);
    }
    out.character('"');
}

/// JSON is read on terminals too, so this escapes more than JSON asks.
fn escape(out: &mut dyn Write, character: char) -> fmt::Result {
    if is_control(character) {
        return write!(out, "{}", Escape(character.into(), 4));
    }
    if matches!(character, '"' | '\\') {
        out.write_char('\\')?;
    }
    out.write_char(character)
}

/// Displays as a string.
pub struct Quoted<'a>(pub &'a dyn Display);

impl Display for Quoted<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_char('"')?;
        write!(Escaping(out), "{}", self.0)?;
        out.write_char('"')
    }
}

struct Escaping<'o, 'a>(&'o mut fmt::Formatter<'a>);

impl Write for Escaping<'_, '_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().try_for_each(|character| escape(self.0, character))
    }
}
