//! Our own entries pass the judge. tests/entries.rs checks their sizes.

use crate::harness::{JUDGE, Transcript, file, fresh, judge_quickly, make};
use crate::support::{games, oracle};
use std::fs;
use std::path::Path;
use std::process::Command;

/// The entries keep stray bits in their state, which depend on the frames before. So these games
/// have every two frames in a row, after each of an open frame, a spare, a strike and two strikes.
fn every_two_frames() -> String {
    let two_balls =
        (0..10).flat_map(|first| (0..=10 - first).map(move |second| vec![first, second]));
    let frames: Vec<Vec<u8>> = two_balls.chain([vec![10]]).collect();
    let mut random = games::Random(3);
    let mut lines = String::new();
    for (first, second) in frames.iter().flat_map(|a| frames.iter().map(move |b| (a, b))) {
        for [early, late] in [[&[3, 4, 2, 7][..], &[3, 4, 6, 4]], [&[3, 4, 10], &[10, 10]]] {
            let balls = [early, first, second, late, first, second, &[1, 2, 3, 4]].concat();
            assert!(oracle::score(&balls).is_some());
            lines += &(games::decorated(&mut random, &balls) + "\n");
        }
    }
    lines
}

#[test]
fn all_seven_entries_pass() {
    let folder = fresh("ours");
    let _ = fs::remove_dir_all(&folder);
    let mut make = make(&["entries", &format!("GOLF_DIR={}", folder.display())]);
    Transcript::of(&mut make).expect(0, &[]);
    let games = file("two frames.txt", every_two_frames());
    let verdicts = Transcript::of(Command::new(&*JUDGE).arg(folder).arg(games)).expect(0, &[]).text;
    assert_eq!(verdicts.matches("PASS").count(), 7, "{verdicts}");
    assert!(!verdicts.contains("newline"), "{verdicts}");
}

#[test]
fn the_readable_sources_run_as_they_are() {
    for extension in ["rs", "py", "js", "c", "rb", "pl"] {
        judge_quickly(&Path::new("golf/entry").with_extension(extension)).expect(0, &["OK"]);
    }
}
