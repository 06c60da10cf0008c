//! CSV, as RFC 4180 has it but with plain line ends.

use tenpin::Name;

use super::Stream;
use super::text::Glyph;
use crate::input::Row;

pub const GAME_HEADER: &str = "line,name,score,recorded\n";

pub fn game(out: &mut Stream, row: &Row) {
    write!(out, "{},", row.line);
    text(out, row.name);
    number(out, row.game.score());
    number(out, row.recorded);
    out.text("\n");
}

/// A comma, and the number if there is one.
pub fn number(out: &mut Stream, number: Option<u16>) {
    out.text(",");
    if let Some(number) = number {
        write!(out, "{number}");
    }
}

/// A cell of a user's text. An apostrophe keeps a spreadsheet from taking it for a formula.
pub fn text(out: &mut Stream, text: Option<Name>) {
    let Some(text) = text else { return };
    // Some spreadsheets split at semicolons and tabs too.
    let quote = if text.chars().any(|character| matches!(character, ',' | ';' | '"' | '\t' | '\n'))
    {
        "\""
    } else {
        ""
    };
    out.text(quote);
    let first =
        text.chars().find(|&character| !character.is_whitespace() && character != '\u{feff}');
    if matches!(first, Some('=' | '+' | '-' | '@' | '＝' | '＋' | '－' | '＠')) {
        out.text("'");
    }
    for character in text.chars() {
        match character {
            '"' => out.text("\"\""),
            '\t' | '\n' => out.character(character),
            _ => write!(out, "{}", Glyph::new(character)),
        }
    }
    out.text(quote);
}
