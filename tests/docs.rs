//! Each `$ tenpin` example in the docs, and each snapshot, prints what it shows.

mod program;

use std::fs;
use std::path::Path;

/// Runs the commands in a page's `console` blocks, and returns how many there were.
fn run_examples(page: &str) -> usize {
    let text = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(page)).unwrap();
    let blocks = text.split("```console").skip(1).map(|block| block.split("\n```").next().unwrap());
    let mut count = 0;
    for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
        let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
        let command = command.replace("cargo run --release --", "tenpin");
        if command.starts_with("make") {
            continue;
        }
        let printed = program::shell(&format!("({command}) 2>&1")).out;
        // Editors cut the spaces at the ends of lines.
        let trim = |text: &str| program::lines(text.lines().map(str::trim_end));
        assert!(trim(&printed) == trim(shown), "{page}: {command}\nprints:\n{printed}");
        count += 1;
    }
    count
}

#[test]
fn examples_print_what_they_show() {
    for page in [
        "README.md",
        "docs/notation.md",
        "docs/commands.md",
        "docs/puzzles.md",
        "docs/simulator.md",
    ] {
        assert!(run_examples(page) > 0, "{page}");
    }
}

#[test]
fn cards_match_their_snapshots() {
    assert!(run_examples("tests/snapshots/cards.md") > 0);
}
