//! The program's small table of widths agrees with the `unicode-width` crate.

#[path = "../src/bin/tenpin/output/width.rs"]
mod width;

use unicode_width::UnicodeWidthChar;

#[test]
fn every_character_has_the_width_that_the_crate_gives() {
    for character in '\0'..=char::MAX {
        assert_eq!(width::width(character), character.width().unwrap_or(0), "{character:?}");
    }
}
