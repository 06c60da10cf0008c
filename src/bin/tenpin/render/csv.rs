//! CSV, as RFC 4180 has it but with plain line ends.

use alloc::string::String;
use alloc::{format, vec::Vec};
use core::fmt;

use crate::text::{decode, printable};

/// A cell of a user's text, which stays text in a spreadsheet and on a terminal.
pub fn text_cell(text: &[u8]) -> String {
    let text = decode(text);
    // A tab or a line break is safe between quotes.
    let pieces = text.split_inclusive(['\t', '\n']).map(|piece| {
        let (words, end) = piece.split_at(piece.trim_end_matches(['\t', '\n']).len());
        printable(words) + end
    });
    let guard = if text.starts_with(may_begin_formula) { "'" } else { "" };
    let cell = format!("{guard}{}", pieces.collect::<Vec<_>>().concat());
    // Some spreadsheets split at semicolons and tabs too.
    match cell.contains([',', ';', '"', '\t', '\n']) {
        true => format!("\"{}\"", cell.replace('"', "\"\"")),
        false => cell,
    }
}

/// An apostrophe before such a character keeps the cell text. A blank counts, since a spreadsheet
/// may pass over it, and so do the wide forms of the signs.
fn may_begin_formula(first: char) -> bool {
    matches!(first, '=' | '+' | '-' | '@' | '\u{feff}'..='＠')
        || matches!(first, '\t'..='\r' | ' ' | '\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{3000}')
}

/// Displays as its figure, or as an empty cell.
pub struct OrEmpty<T>(pub Option<T>);

impl<T: fmt::Display> fmt::Display for OrEmpty<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.as_ref().map_or(Ok(()), |figure| figure.fmt(out))
    }
}
