//! A game as one line of JSON.

use super::output::{Output, Part};
use super::terminal;
use crate::game::Game;
use crate::notation::{Name, write_hole};

pub fn game(out: &mut Output, name: Option<Name>, game: &Game, line: u64) {
    out.text(r#"{"name":"#);
    match name {
        Some(name) => string(out, name),
        None => out.text("null"),
    }
    // The hole's notation holds nothing that JSON escapes.
    out.say(r#","game":"{}","balls":["#, &[Part::Text(write_hole(game, &mut [0; _]))]);
    for (index, ball) in game.balls().iter().enumerate() {
        item(out, index, ball.pins().count().into());
    }
    out.text(r#"],"totals":["#);
    for (index, total) in game.frames().iter().map_while(|frame| frame.total).enumerate() {
        item(out, index, total);
    }
    let score = game.score().map_or(Part::Text(b"null"), Part::number);
    let parts = [score, Part::number(game.max_score()), Part::Number(line)];
    out.say("],\"score\":{},\"max\":{},\"line\":{}}\n", &parts);
}

fn item(out: &mut Output, index: usize, number: u16) {
    if index > 0 {
        out.character(',');
    }
    out.number(number);
}

/// JSON is read on terminals too, so this escapes more than JSON asks.
fn string(out: &mut Output, name: Name) {
    out.character('"');
    for character in name.chars() {
        if terminal::is_control(character) {
            out.bytes(&terminal::escape(character));
            continue;
        }
        if matches!(character, '"' | '\\') {
            out.character('\\');
        }
        out.character(character);
    }
    out.character('"');
}
