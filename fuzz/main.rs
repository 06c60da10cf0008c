//! `make fuzz`: feeds any bytes to the library's reader, and to the program over a pretend Linux.
#![no_main]

extern crate alloc;

#[path = "../src/bin/tenpin/cli/mod.rs"]
mod cli;
#[path = "../src/bin/tenpin/commands/mod.rs"]
mod commands;
#[path = "../src/bin/tenpin/diagnostic.rs"]
mod diagnostic;
#[path = "../src/bin/tenpin/input/mod.rs"]
mod input;
#[path = "../src/bin/tenpin/names.rs"]
mod names;
#[path = "../src/bin/tenpin/render/mod.rs"]
mod render;
#[path = "../src/bin/tenpin/text.rs"]
mod text;

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/support/oracle.rs"]
mod oracle;

mod linux;
mod program;
mod reader;

// The last bytes make the choices, so that any file of games is a seed.
libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((text, &[check, variant, read_size])) = data.split_last_chunk() else { return };
    let (text, variant) = (expand(text), usize::from(variant));
    // Long inputs get longer reads, or they would take all the time.
    let read_size = 1 + usize::from(read_size) + text.len() / 100;
    match check % 10 {
        0 => lines(&text).for_each(reader::check),
        1 => reader::check_window(&lines(&text).collect::<Vec<_>>()),
        2 => program::check_lines(&text, variant, read_size),
        3 => program::check_any_file(&text, variant, read_size),
        4 | 5 => program::check_table(&text, variant, read_size),
        6 => program::check_play(&text, variant, read_size),
        7 => program::check_json(&text, variant, read_size),
        8 => program::check_utf16(&text, variant, read_size),
        _ => program::check_arguments(&text, variant),
    }
});

/// The fuzzer's inputs are short, and seldom a whole game by chance, so a few rare bytes stand for
/// more: nine frames in some forms, half of the longest line, and half of the longest row.
fn expand(text: &[u8]) -> Vec<u8> {
    let mut expanded = Vec::new();
    for (index, &byte) in text.iter().enumerate() {
        let added = expanded.len() - index;
        let (piece, times): (&[u8], usize) = match byte {
            0x15 if added < 200 => (b" X 7/ 9- ", 3),
            0x16 if added < 200 => (b"10,,7,3,9,0,", 3),
            0x17 if added < 200 => (b"X,7/,90,", 3),
            0x18 if added < 200 => (b"[10],[7,3],[9,0],", 3),
            // Long texts are slow, so they are made only from a short one.
            0x19 if added < 4000 && text.len() < 50 => (b" ", 2030),
            0x1a if added < 32_000 && text.len() < 20 => (b"a", 16_380),
            _ => (&[byte], 1),
        };
        expanded.extend(piece.repeat(times));
    }
    expanded
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|byte| matches!(byte, b'\n' | b'\r'))
}
