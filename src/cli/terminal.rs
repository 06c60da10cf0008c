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

/// Takes as much off `bytes` as fits `columns`, and gives the columns used. It is written to
/// `out`, if there is one, with an escape for whatever is not plain text.
#[inline(never)]
pub fn show(mut out: Option<&mut Output>, bytes: &mut &[u8], columns: usize) -> usize {
    let mut write = |text: &[u8]| _ = out.as_mut().map(|out| out.bytes(text));
    // The first `plain` bytes are taken, and can be written as they are.
    let (mut rest, mut plain, mut used) = (*bytes, 0, 0);
    while used < columns
        && let Some(byte) = rest.get(plain)
    {
        if matches!(byte, b' '..=b'~') {
            (plain, used) = (plain + 1, used + 1);
            continue;
        }
        let Some(decoded) = text::decode(&rest[plain..]) else { break };
        let mut buffer = [0; _];
        let stand_in = stand_in(decoded, &mut buffer);
        let width = stand_in.map_or_else(|| width(decoded.character), <[u8]>::len);
        if width > columns - used {
            break;
        }
        used += width;
        if let Some(stand_in) = stand_in {
            write(&rest[..plain]);
            write(stand_in);
            (rest, plain) = (&rest[plain + decoded.length..], 0);
        } else {
            plain += decoded.length;
        }
    }
    write(&rest[..plain]);
    *bytes = &rest[plain..];
    used
}

/// The ASCII that is printed in place of a character, if it must not be printed itself.
fn stand_in(decoded: Decoded, buffer: &mut [u8; 6]) -> Option<&[u8]> {
    if matches!(decoded.character, '\t' | '\u{feff}') {
        return Some(b" ");
    }
    if decoded.is_utf8() && !is_control(decoded.character) {
        return None;
    }
    *buffer = escape(decoded.character);
    if decoded.character > '\u{ff}' {
        return Some(buffer);
    }
    (buffer[2], buffer[3]) = (b'\\', b'x');
    Some(&buffer[2..])
}

/// `\u` and four hex digits, which are enough for every control.
#[inline(never)]
pub fn escape(character: char) -> [u8; 6] {
    let mut escape = *br"\u0000";
    for (digit, shift) in escape[2..].iter_mut().zip([12, 8, 4, 0]) {
        *digit = b"0123456789abcdef"[(character as usize >> shift) % 16];
    }
    escape
}

fn width(character: char) -> usize {
    let run = WIDTHS.iter().take_while(|&&run| run >> 2 <= character.into()).last();
    run.map_or(1, |run| (run & 3) as usize)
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
