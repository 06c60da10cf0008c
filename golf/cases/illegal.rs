//! Illegal games, each made by putting one faulty frame into a legal game.

use crate::support::{games, oracle};
use serde_json::{Value, json};
use std::ops::RangeInclusive;

const SEED: u64 = 10;
const ANY: RangeInclusive<usize> = 1..=10;
const EARLY: RangeInclusive<usize> = 1..=9;
const TENTH: RangeInclusive<usize> = 10..=10;
/// The one cause that also cuts the frames after it.
const UNFINISHED: &str = "unfinished";

/// A cause, the frames in which it can arise, and the faulty frame as balls and as marks.
/// Some faults can be written in only one of the two ways.
type Defect = (&'static str, RangeInclusive<usize>, Option<&'static [i8]>, Option<&'static str>);

const DEFECTS: [Defect; 23] = [
    ("negative_pins", ANY, Some(&[-1, 5]), None),
    ("negative_pins", ANY, Some(&[5, -1]), None),
    ("ball_over_ten", ANY, Some(&[11, 0]), None),
    ("ball_over_ten", ANY, Some(&[0, 11]), None),
    ("ball_over_ten", TENTH, Some(&[10, 10, 11]), None),
    ("too_many_pins", ANY, Some(&[5, 6]), Some("56")),
    ("too_many_pins", ANY, Some(&[1, 10]), Some("1X")),
    ("too_many_pins", TENTH, Some(&[10, 5, 6]), Some("X56")),
    ("too_many_pins", TENTH, Some(&[10, 6, 10]), Some("X6X")),
    (UNFINISHED, ANY, Some(&[]), Some("")),
    (UNFINISHED, ANY, Some(&[4]), Some("4")),
    ("missing_fill_ball", TENTH, Some(&[7, 3]), Some("7/")),
    ("missing_fill_ball", TENTH, Some(&[10]), Some("X")),
    ("missing_fill_ball", TENTH, Some(&[10, 10]), Some("XX")),
    ("ball_after_the_end", TENTH, Some(&[3, 4, 5]), Some("345")),
    ("ball_after_the_end", TENTH, Some(&[7, 3, 5, 1]), Some("7/51")),
    ("ball_after_the_end", TENTH, Some(&[10, 10, 10, 10]), Some("XXXX")),
    ("spare_on_a_full_rack", ANY, None, Some("/5")),
    ("spare_on_a_full_rack", TENTH, None, Some("X/5")),
    ("spare_on_a_full_rack", TENTH, None, Some("7//")),
    ("unknown_symbol", ANY, None, Some("?5")),
    ("unknown_symbol", EARLY, None, Some("5Z")),
    ("unknown_symbol", TENTH, None, Some("XXZ")),
];

pub fn records() -> Vec<Value> {
    let mut random = games::Random(SEED);
    let mut records = Vec::new();
    for (cause, frames, balls, marks) in DEFECTS {
        for frame in frames {
            let legal = games::game(&mut random);
            let replaced = if cause == UNFINISHED { frame - 1..10 } else { frame - 1..frame };
            let balls = balls.map(|faulty| {
                let signed = |frame: Vec<u8>| frame.into_iter().map(u8::cast_signed).collect();
                let frames = oracle::frames(&legal).expect("a legal game").into_iter();
                let mut frames: Vec<Vec<i8>> = frames.map(signed).collect();
                frames.splice(replaced.clone(), [faulty.to_vec()]);
                frames.concat()
            });
            let game = marks.map(|faulty| {
                let mut frames = oracle::marks(&legal);
                frames.splice(replaced.clone(), [faulty.to_string()]);
                write(&frames)
            });
            records.push(json!({"game": game, "balls": balls, "cause": cause, "frame": frame}));
        }
    }
    records
}

/// Lays frames out as the hole does.
fn write(frames: &[String]) -> String {
    let pad = |(index, frame): (usize, &String)| match index {
        9 => format!("{frame:<3}"),
        _ if frame == "X" => " X ".into(),
        _ => format!("{frame:<2} "),
    };
    frames.iter().enumerate().map(pad).collect()
}
