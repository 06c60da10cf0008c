//! A game as a JSON object.
//!
//! There may be millions, and with serde for their many small lists a run takes 2.6 times as long.
//! So this writes the numbers and the fixed words itself, and leaves only the name to serde.

use alloc::string::String;
use core::fmt::Write;

use tenpin::Mark;

use super::json;
use super::named_game::NamedGame;
use crate::text;

/// Writes the object without its closing brace, so that a caller can add keys.
pub fn write_members(out: &mut String, &NamedGame { name, game, recorded, line }: &NamedGame) {
    out.push_str(r#"{"name":"#);
    match name {
        Some(name) => out.push_str(&json::text(&text::decode(name))),
        None => out.push_str("null"),
    }
    _ = write!(out, r#","game":"{game}","balls":["#);
    write_list(out, game.balls().iter().map(|ball| ball.pins().count().into()));
    out.push_str(r#"],"totals":["#);
    write_list(out, game.frames().iter().map_while(|frame| frame.total));
    write_number(out, r#"],"score":"#, game.score().map(u64::from));
    write_number(out, r#","max":"#, Some(game.max_score().into()));
    write_number(out, r#","line":"#, Some(line));
    write_number(out, r#","min":"#, Some(game.min_score().into()));
    out.push_str(r#","marks":["#);
    for (index, ball) in game.balls().iter().enumerate() {
        let item = match ball.mark() {
            Mark::Foul => r#","foul""#,
            Mark::Split => r#","split""#,
            Mark::Spare => r#","spare""#,
            Mark::Strike => r#","strike""#,
            _ => r#","count""#,
        };
        out.push_str(&item[usize::from(index == 0)..]);
    }
    write_number(out, r#"],"recorded":"#, recorded.map(u64::from));
    for piece in [r#","rules":""#, game.rules().name(), "\""] {
        out.push_str(piece);
    }
}

fn write_number(out: &mut String, key: &str, number: Option<u64>) {
    out.push_str(key);
    match number {
        Some(number) => out.push_str(itoa::Buffer::new().format(number)),
        None => out.push_str("null"),
    }
}

fn write_list(out: &mut String, numbers: impl Iterator<Item = u16>) {
    for (index, number) in numbers.enumerate() {
        if index > 0 {
            out.push(',');
        }
        match number {
            ..10 => out.push(char::from(b'0' + number as u8)),
            _ => out.push_str(itoa::Buffer::new().format(number)),
        }
    }
}
