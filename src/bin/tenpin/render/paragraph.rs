//! Sentences, wrapped to fit the terminal.

use super::stream::Stream;
use super::style::Style;
use crate::text::width;

/// Lines break only at spaces. A word that is wider than a line is cut short.
pub fn write(out: &mut Stream, text: &str, style: Style) {
    write_from(out, 0, text, style);
}

/// As [`write()`], after a first word in `color`.
pub fn write_after(out: &mut Stream, color: &str, first_word: &str, text: &str, style: Style) {
    out.write(style.paint(color, first_word));
    write_from(out, width(first_word), text, style);
}

/// `used` columns of the first line are taken already.
fn write_from(out: &mut Stream, mut used: usize, text: &str, style: Style) {
    let room = style.room();
    for word in text.split(' ').map(|word| style.name(word.as_bytes(), room)) {
        if used > 0 {
            let fits = used + 1 + width(&word) <= room;
            out.write(if fits { " " } else { "\n" });
            used = if fits { used + 1 } else { 0 };
        }
        used += width(&word);
        out.write(word);
    }
    writeln!(out);
}
