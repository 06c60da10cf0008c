//! Each `$ tenpin` example in the docs, and each snapshot, prints what it shows.

mod program;

use std::fs;
use std::path::{Path, PathBuf};

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The commands in a page's `console` blocks, each with the output that is shown for it.
fn examples(page: &Path) -> Vec<(String, String)> {
    let text = fs::read_to_string(page).unwrap();
    let blocks = text.split("```console").skip(1).map(|block| block.split("\n```").next().unwrap());
    let examples: Vec<&str> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    let prompts = text.lines().filter(|line| line.trim_start().starts_with("$ ")).count();
    assert_eq!(examples.len(), prompts, "{page:?}: a command is outside a `console` block");
    examples
        .into_iter()
        .map(|example| example.split_once('\n').unwrap_or((example, "")))
        .filter(|(command, _)| !command.starts_with("make"))
        .map(|(command, shown)| {
            (command.replace("cargo run --release -- ", "tenpin "), shown.into())
        })
        .collect()
}

/// Runs the examples of these pages, and fails with every one that is wrong.
fn check(pages: impl IntoIterator<Item = PathBuf>) {
    // Editors cut the spaces at the ends of lines.
    let trim = |text: &str| program::lines(text.lines().map(str::trim_end));
    let (mut count, mut faults) = (0, String::new());
    for page in pages {
        for (command, shown) in examples(&page) {
            let printed = program::shell(&format!("({command}\n) 2>&1")).out;
            if trim(&printed) != trim(&shown) {
                faults += &format!("\n{} should show:\n$ {command}\n{printed}", page.display());
            }
            count += 1;
        }
    }
    assert!(count > 0, "no example was found");
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn the_readme_prints_what_it_shows() {
    check([in_project("README.md")]);
}

#[test]
fn the_docs_print_what_they_show() {
    let pages = fs::read_dir(in_project("docs")).unwrap().map(|entry| entry.unwrap().path());
    // The golf page's examples need the entries to be built, and other languages.
    check(
        pages.filter(|page| page.extension() == Some("md".as_ref()) && !page.ends_with("golf.md")),
    );
}

#[test]
fn cards_match_their_snapshots() {
    check([in_project("tests/snapshots/cards.md")]);
}
