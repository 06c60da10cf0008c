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
    out.character(',');
    optional(out, row.recorded, "");
    out.character('\n');
}

/// A cell of a user's text, and the comma after it.
pub fn cell(out: &mut Stream, text: Option<Name>) {
    if let Some(text) = text {
        write_text(out, text);
    }
    out.character(',');
}

fn write_text(out: &mut Stream, text: Name) {
    // Some spreadsheets split at semicolons and tabs too.
    let (mut needs_quotes, mut is_formula) = (false, None);
    for character in text.chars() {
        needs_quotes |= matches!(character, ',' | ';' | '"' | '\t' | '\n');
        is_formula.get_or_insert(may_begin_formula(character));
    }
    out.repeat(b'"', needs_quotes.into());
    out.repeat(b'\'', (is_formula == Some(true)).into());
    for character in text.chars() {
        match character {
            '"' => out.repeat(b'"', 2),
            '\t' | '\n' => out.character(character),
            _ => out.show(&Glyph::new(character)),
        }
    }
    out.repeat(b'"', needs_quotes.into());
}

/// An apostrophe before such a character keeps the cell text. A blank counts, since a spreadsheet
/// may pass over it, and so do the wide forms of the signs.
fn may_begin_formula(first: char) -> bool {
    matches!(first, '=' | '+' | '-' | '@' | '\u{feff}'..='＠')
        || matches!(first, '\t'..='\r' | ' ' | '\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{3000}')
}
