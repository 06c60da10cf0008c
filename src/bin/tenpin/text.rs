//! Users' text, which stays bytes until it is shown: how it is made harmless, and how wide it is.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::String;
use core::str::FromStr;

use tenpin::Name;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Bytes that are not UTF-8 are read as in a [`Name`].
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let chunks = bytes.utf8_chunks();
    chunks
        .flat_map(|chunk| chunk.valid().chars().chain(Name::new(chunk.invalid()).chars()))
        .collect()
}

/// The number that `digits` spell, if it fits. Unlike `parse`, this takes no sign.
pub fn number<T: FromStr>(digits: &[u8]) -> Option<T> {
    str::from_utf8(digits).ok().filter(|text| !text.starts_with(['+', '-']))?.parse().ok()
}

/// Whether it is a control, or one of the invisible characters that break lines or reorder them.
pub fn is_control(character: char) -> bool {
    character.is_control()
        || matches!(u32::from(character), 0x61c | 0x200e | 0x200f | 0x2028..=0x202e | 0x2066..=0x2069)
}

/// Text that cannot drive a terminal: controls become escapes, such as `\x1b`.
pub fn printable(text: impl AsRef<[u8]>) -> String {
    let text = decode(text.as_ref());
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text.into();
    }
    let mut shown = String::new();
    for character in text.chars() {
        match character {
            '\t' | '\u{feff}' => shown.push(' '),
            _ if is_control(character) => shown += &escape(character.into()),
            _ => shown.push(character),
        }
    }
    shown
}

/// As [`printable`], but bytes that are not UTF-8 and characters with no width become escapes too.
/// An error can then point at them.
pub fn revealed(bytes: &[u8]) -> String {
    let mut shown = String::new();
    for chunk in bytes.utf8_chunks() {
        shown.extend(printable(chunk.valid()).chars().map(|character| match character.width() {
            Some(0) => escape(character.into()),
            _ => character.into(),
        }));
        shown.extend(chunk.invalid().iter().map(|&byte| escape(byte.into())));
    }
    shown
}

fn escape(code: u32) -> String {
    match code {
        ..0x100 => format!("\\x{code:02x}"),
        0x100..0x1_0000 => format!("\\u{code:04x}"),
        _ => format!("\\U{code:08x}"),
    }
}

/// The columns that printable text takes on a terminal.
pub fn width(text: &str) -> usize {
    text.width()
}

/// As much of the start of `text` as fits `columns`.
pub fn head(text: &str, columns: usize) -> &str {
    &text[..fitting_length(text.graphemes(true), columns)]
}

/// As much of the end of `text` as fits `columns`.
pub fn tail(text: &str, columns: usize) -> &str {
    &text[text.len() - fitting_length(text.graphemes(true).rev(), columns)..]
}

fn fitting_length<'a>(graphemes: impl Iterator<Item = &'a str>, columns: usize) -> usize {
    let mut used = 0;
    let fitting = graphemes.take_while(|grapheme| {
        used += grapheme.width();
        used <= columns
    });
    fitting.map(str::len).sum()
}

/// A count with its noun, as in `1 game` and `2 games`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Items as a sentence lists them: `a, b and c`.
pub fn listed(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [earlier @ .., last] => format!("{} and {last}", earlier.join(", ")),
    }
}
