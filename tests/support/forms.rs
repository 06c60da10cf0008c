//! Writes a game in the many forms of docs/notation.md.

use super::games::Random;
use super::oracle;

/// What stands between separators.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// `10 7 3 9 0`
    Counts,
    /// `X 7 / 9 -`
    Balls,
    /// `X 7/ 9-`, with some frames joined
    Frames,
    /// `10,,7,3,9,0`: two cells for each frame, and three for the tenth
    Sheet,
}

pub const FORMS: [Form; 4] = [Form::Counts, Form::Balls, Form::Frames, Form::Sheet];

const SEPARATORS: [&str; 16] = [
    " ", "  ", "\t", "\t\t ", "\u{a0}", "\u{3000}", ",", ", ", ";", "|", "||", "_", "][", "\",\"",
    "' '", "], [",
];

/// `balls`, finished or not, with random spellings and separators.
pub fn write(random: &mut Random, balls: &[u8], form: Form) -> String {
    let frames = oracle::frames(balls).expect("legal balls");
    if form == Form::Sheet {
        let delimiter = random.pick(&[",", ";", "\t", "\",\""]);
        let cells = frames.iter().enumerate().flat_map(|(index, frame)| {
            let cell = |ball| frame.get(ball).map_or(String::new(), u8::to_string);
            (0..if index < 9 { 2 } else { 3 }).map(cell)
        });
        return cells.collect::<Vec<_>>().join(delimiter);
    }

    let mut text = random.pick(&["", "", " ", "[", "\u{feff}"]).to_string();
    for (frame, marks) in frames.iter().zip(oracle::marks(balls)) {
        let mut is_fresh = true;
        for (&pins, mark) in frame.iter().zip(marks.chars()) {
            text += &match form {
                Form::Counts => pins.to_string(),
                // Among frames, `10` has its own test.
                _ => {
                    spell(random, pins, mark, is_fresh, form == Form::Frames && text.ends_with('1'))
                }
            };
            is_fresh = !is_fresh || pins == 10;
            if form != Form::Frames {
                text += random.pick(&SEPARATORS);
            }
        }
        if form == Form::Frames && random.percent(70) {
            text += random.pick(&SEPARATORS);
        }
    }
    text
}

fn spell(random: &mut Random, pins: u8, mark: char, is_fresh: bool, follows_one: bool) -> String {
    match mark {
        'X' => random.pick(&["X", "x", "×", "Х", "х"]).into(),
        '/' if pins < 10 && random.percent(30) => pins.to_string(),
        '-' if !follows_one && random.percent(30) => "0".into(),
        '-' => random.pick(&["-", "–", "—", "−", "F", "f", "G", "g"]).into(),
        '1'..='8' if is_fresh && random.percent(30) => {
            let circled = "①②③④⑤⑥⑦⑧".chars().nth(usize::from(pins) - 1).unwrap();
            random.pick(&[
                format!("S{pins}"),
                format!("s{pins}"),
                format!("*{pins}"),
                format!("({pins})"),
                circled.into(),
            ])
        }
        _ => mark.into(),
    }
}
