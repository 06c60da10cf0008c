//! CSV, as RFC 4180 has it but with plain line ends.

use tenpin::Name;

use super::Stream;
use super::numbers::{fill_in, optional};
use super::text::Glyph;
use crate::input::Row;

pub const GAME_HEADER: &str = "line,name,score,recorded\n";

pub fn game(out: &mut Stream, row: &Row) {
    fill_in(out, "$,", &[row.line]);
    cell(out, row.name);
    optional(out, row.game.score(), "");
    out.text(",");
    optional(out, row.recorded, "");
    out.text("\n");
}

/// A cell of a user's text, and the comma after it.
pub fn cell(out: &mut Stream, text: Option<Name>) {
    if let Some(text) = text {
        write_text(out, text);
    }
    out.text(",");
}

fn write_text(out: &mut Stream, text: Name) {
    let (mut needs_quotes, mut first) = (false, None);
    for character in text.chars() {
        // Some spreadsheets split at semicolons and tabs too.
        needs_quotes |= matches!(character, ',' | ';' | '"' | '\t' | '\n');
        if first.is_none() && !character.is_whitespace() && character != '\u{feff}' {
            first = Some(character);
        }
    }
    out.repeat(b'"', needs_quotes.into());
    // An apostrophe keeps a spreadsheet from taking it for a formula.
    if matches!(first, Some('=' | '+' | '-' | '@' | '＝' | '＋' | '－' | '＠')) {
        out.text("'");
    }
    for character in text.chars() {
        match character {
            '"' => out.repeat(b'"', 2),
            '\t' | '\n' => out.character(character),
            _ => write!(out, "{}", Glyph::new(character)),
        }
    }
    out.repeat(b'"', needs_quotes.into());
}
