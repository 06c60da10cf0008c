//! The program's small table of widths agrees with the `unicode-width` crate.

#[path = "../src/bin/tenpin/output/width.rs"]
mod width;

use unicode_width::UnicodeWidthChar;

#[test]
fn the_common_scripts_have_the_widths_that_the_crate_gives() {
    for (script, characters) in [
        ("Latin, Greek, Cyrillic, Armenian, Hebrew and Arabic", '\0'..='\u{6ff}'),
        ("Devanagari", '\u{900}'..='\u{97f}'),
        ("Thai", '\u{e00}'..='\u{e7f}'),
        ("Hangul's letters", '\u{1100}'..='\u{11ff}'),
        ("more Latin and Greek, punctuation and symbols", '\u{1d00}'..='\u{2bff}'),
        ("Chinese and Japanese", '\u{2e80}'..='\u{9fff}'),
        ("Hangul, and full-width forms", '\u{ac00}'..='\u{ffff}'),
        ("emoji, and rarer Chinese", '\u{1f000}'..='\u{2fffd}'),
        ("tags and variation selectors", '\u{e0000}'..='\u{e0fff}'),
    ] {
        for character in characters {
            assert_eq!(
                width::width(character),
                character.width().unwrap_or(0),
                "{script}: {character:?}"
            );
        }
    }
}
