//! The short way through the reader: one pass over a finished game that is written in an ordinary
//! way, and so can have no other reading. It words no error. All that it declines takes the long
//! way, which gives the same game for all that it takes.

use super::symbols::{Class, Gap, Symbol};
use super::{Entry, Form, Name};
use crate::game::{Game, Stepper};
use crate::rules::{MOST_BALLS, Pins};

/// Reads `line` into a new `entry`, if it is ordinary and fits the `form` that was asked for.
pub(super) fn read_line<'a>(line: &'a [u8], form: Option<Form>, entry: &mut Entry<'a>) -> bool {
    let name = plain_name(line);
    if !name.is_empty() {
        entry.name = Some(Name::new(name));
    }
    let start =
        if name.is_empty() { usize::from(line.first() == Some(&b'[')) } else { name.len() + 1 };
    match (read(line, start, &mut entry.game), form) {
        (Some(Form::Grid), Some(Form::Balls)) | (Some(_), None) => true,
        (found, _) => found.is_some() && found == form,
    }
}

/// Reads a table's `row` into a new `game`, if each cell is one plain ball or a strike's blank.
pub(super) fn read_row(row: &[&[u8]], columns: Form, game: &mut Game) -> bool {
    let (mut line, mut length) = ([b','; 3 * MOST_BALLS], 0);
    for &cell in row {
        match *cell {
            _ if length + 3 > line.len() => return false,
            [] => {}
            [ball] if Symbol::of(ball).is_ball() => line[length] = ball,
            [b'1', b'0'] => (line[length], line[length + 1]) = (b'1', b'0'),
            _ => return false,
        }
        length += cell.len() + 1;
    }
    columns != Form::Frames && read(&line[..length], 0, game) == Some(Form::Grid)
}

/// One word of ASCII that opens the line, reads as no balls, and ends at a colon or a delimiter.
fn plain_name(line: &[u8]) -> &[u8] {
    let (mut end, mut is_word) = (0, false);
    while let Some(&byte @ (b'a'..=b'z' | b'A'..=b'Z')) = line.get(end) {
        (end, is_word) = (end + 1, is_word || Symbol::of(byte).class == Class::Unknown);
    }
    match line.get(end) {
        Some(&byte) if is_word && (byte == b':' || Symbol::of(byte).gap.has(Gap::DELIMITER)) => {
            &line[..end]
        }
        _ => b"",
    }
}

/// Whether the first piece from `at` on is as long as a date: `1/5/2026` is four frames too.
fn may_be_dated(line: &[u8], mut at: usize) -> bool {
    let mut length = 0;
    while at < line.len() && length <= "2026-01-05".len() {
        match Symbol::of(line[at]).class {
            Class::Separator if length > 0 => return length >= "1/5/2026".len(),
            Class::Separator => {}
            _ => length += 1,
        }
        at += 1;
    }
    false
}

/// What a game's text has shown, besides its balls.
#[derive(Default)]
struct Signs {
    has_ten: bool,
    has_blank: bool,
    /// A strike before the tenth has no blank after it.
    lacks_blank: bool,
    /// A nought stands in that blank's place, as it would in a grid.
    may_be_padded: bool,
}

/// Throws the balls from `start` on, and gives their form. A list that is a grid too is a grid.
#[inline(never)] // inside its caller it runs out of registers
fn read(line: &[u8], start: usize, game: &mut Game) -> Option<Form> {
    let (mut stepper, mut signs, mut at) = (Stepper::START, Signs::default(), start);
    // As if a delimiter had just passed, so that one before the first ball makes a blank.
    let mut gap = Gap::DELIMITER.with(Gap::ANY);
    let (mut in_any_gap, mut in_every_gap, mut inside_frames) = (Gap::NONE, Gap::ANY, Gap::NONE);
    let mut is_blank_due = false;
    let mut long;
    while at < line.len() {
        let mut symbol = Symbol::of(line[at]);
        at += 1;
        if symbol.class == Class::Separator {
            if gap.shared(symbol.gap).has(Gap::DELIMITER) {
                if !(core::mem::take(&mut is_blank_due) || stepper.is_over()) {
                    return None;
                }
                signs.has_blank = true;
            }
            gap = gap.with(symbol.gap);
            continue;
        }
        if !symbol.is_ball() {
            (long, at) = Symbol::at(line, at - 1);
            symbol = Some(&long).filter(|long| long.is_ball())?;
        } else if line[at - 1] == b'1' && line.get(at) == Some(&b'0') {
            (symbol, signs.has_ten, at) = (&Symbol::TEN, true, at + 1);
        }
        signs.lacks_blank |= is_blank_due;
        signs.may_be_padded |= is_blank_due & (symbol.pins == Pins::NONE);
        inside_frames = inside_frames.with(if stepper.is_inside_frame() { gap } else { Gap::NONE });
        (in_any_gap, in_every_gap, gap) =
            (in_any_gap.with(gap), in_every_gap.shared(gap), Gap::NONE);
        stepper.throw(game, symbol.pins, symbol.mark)?;
        is_blank_due = stepper.follows_early_strike();
    }
    stepper.finish(game)?;

    // Brackets may state the frames.
    if in_any_gap.has(Gap::BRACKET) {
        return None;
    }
    if in_every_gap == Gap::NONE {
        return (!signs.has_ten
            && !signs.has_blank
            && inside_frames == Gap::NONE
            && !may_be_dated(line, start))
        .then_some(Form::Frames);
    }
    let may_be_grid =
        signs.may_be_padded && (signs.has_blank || game.balls().len() >= MOST_BALLS - 1);
    (!may_be_grid).then_some(if signs.lacks_blank { Form::Balls } else { Form::Grid })
}
