//! Users' text on a terminal: what must be escaped, and how wide the rest is.

use super::output::Output;
use crate::text::{self, Decoded};

/// Controls, and the invisible characters that break lines or reorder them.
pub fn is_control(character: char) -> bool {
    matches!(
        u32::from(character),
        ..0x20 | 0x7f..0xa0 | 0x61c | 0x200e | 0x200f | 0x2028..=0x202e | 0x2066..=0x2069
    )
}

/// The character that is printed, or `None` if an escape is printed in its place.
fn printed(decoded: Decoded) -> Option<char> {
    match decoded.character {
        '\t' | '\u{feff}' => Some(' '),
        character => (decoded.is_utf8() && !is_control(character)).then_some(character),
    }
}

/// Writes one character so that it stays text.
pub fn show(out: &mut Output, decoded: Decoded) {
    let code = u32::from(decoded.character);
    if let Some(character) = printed(decoded) {
        out.character(character);
    } else {
        out.text(if code < 0x100 { "\\x" } else { "\\u" });
        out.padded(code.into(), 16, width(decoded) - 2, b'0');
    }
}

/// The columns that [`show`] takes.
pub fn width(decoded: Decoded) -> usize {
    let code = u32::from(decoded.character);
    match printed(decoded) {
        None if code < 0x100 => "\\x00".len(),
        None => "\\u0000".len(),
        Some(character) if character < '\u{300}' => 1,
        Some(_) => {
            let run = WIDTHS.iter().rfind(|&&run| run >> 2 <= code);
            run.map_or(1, |run| (run & 3) as usize)
        }
    }
}

/// The columns that all of `bytes` take.
pub fn width_of(mut bytes: &[u8]) -> usize {
    core::iter::from_fn(|| text::take(&mut bytes)).map(width).sum()
}

const fn from(code: u32, width: u32) -> u32 {
    code << 2 | width
}

/// Where the width changes, for the common combining marks, East Asian scripts and emoji.
/// The `unicode-width` crate knows the rest, but costs 13 KB.
#[rustfmt::skip]
static WIDTHS: [u32; 36] = [
    from(0x0300, 0), from(0x0370, 1), from(0x0591, 0), from(0x05be, 1),
    from(0x064b, 0), from(0x0660, 1), from(0x1100, 2), from(0x1160, 0),
    from(0x1200, 1), from(0x200b, 0), from(0x2010, 1), from(0x20d0, 0),
    from(0x2100, 1), from(0x2e80, 2), from(0x3099, 0), from(0x309b, 2),
    from(0xa4d0, 1), from(0xac00, 2), from(0xd7a4, 1), from(0xf900, 2),
    from(0xfb00, 1), from(0xfe00, 0), from(0xfe10, 2), from(0xfe70, 1),
    from(0xff01, 2), from(0xff61, 1), from(0xffe0, 2), from(0xffe7, 1),
    from(0x1f300, 2), from(0x1f700, 1), from(0x1f90c, 2), from(0x1fb00, 1),
    from(0x20000, 2), from(0x40000, 1), from(0xe0000, 0), from(0xf0000, 1),
];
