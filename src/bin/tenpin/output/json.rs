//! JSON's values, and a game as one line of it.

use core::fmt::{self, Display, Write};

use tenpin::Mark;

use super::Stream;
use super::text::is_control;
use crate::input::Row;

pub fn game(out: &mut Stream, row: &Row) {
    let game = row.game;
    let name = Nullable(row.name.as_ref().map(|name| Quoted(name)));
    // The hole's notation holds nothing that JSON escapes.
    write!(out, r#"{{"name":{name},"game":"{game}","balls":"#);
    list(out, game.balls().iter().map(|ball| u16::from(ball.pins().count())));
    out.text(r#","totals":"#);
    list(out, game.frames().iter().map_while(|frame| frame.total));
    let (score, recorded) = (Nullable(game.score()), Nullable(row.recorded));
    let (min, max, line) = (game.min_score(), game.max_score(), row.line);
    write!(out, r#","score":{score},"max":{max},"line":{line},"min":{min},"marks":"#);
    list(
        out,
        game.balls().iter().map(|ball| match ball.mark() {
            Mark::Foul => r#""foul""#,
            Mark::Split => r#""split""#,
            Mark::Spare => r#""spare""#,
            Mark::Strike => r#""strike""#,
            _ => r#""count""#,
        }),
    );
    writeln!(out, r#","recorded":{recorded}}}"#);
}

pub fn list(out: &mut Stream, items: impl Iterator<Item: Display>) {
    out.text("[");
    for (index, item) in items.enumerate() {
        write!(out, "{}{item}", if index > 0 { "," } else { "" });
    }
    out.text("]");
}

/// Displays as the value, or as `null`.
pub struct Nullable<T>(pub Option<T>);

impl<T: Display> Display for Nullable<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            Some(value) => value.fmt(out),
            None => out.write_str("null"),
        }
    }
}

/// Displays as a string. JSON is read on terminals too, so this escapes more than JSON asks.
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
        text.chars().try_for_each(|character| match character {
            '"' | '\\' => write!(self.0, "\\{character}"),
            _ if is_control(character) => write!(self.0, r"\u{:04x}", u32::from(character)),
            _ => self.0.write_char(character),
        })
    }
}
