//! The short way through the reader: one pass over a finished game that is written in an ordinary
//! way, and so can have no other reading. It words no error. All that it declines takes the long
//! way, which gives the same game for all that it takes.

use core::hint::cold_path;

use super::symbols::{Class, Gap, Symbol};
use super::{Entry, Form, Name};
use crate::game::{Ball, Game, Stepper};
use crate::rules::{FRAMES, MOST_BALLS, Mark, Pins};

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

/// How far a pass over a line has come.
#[derive(Clone, Copy)]
struct Pass {
    stepper: Stepper,
    at: usize,
    /// The separators since the last ball.
    gap: Gap,
    /// What all the gaps have in common, and what any inside a frame has.
    in_every_gap: Gap,
    inside_frames: Gap,
}

/// Throws the balls from `start` on, and gives their form. A list that is a grid too is a grid.
fn read(line: &[u8], start: usize, game: &mut Game) -> Option<Form> {
    // As if a delimiter had just passed, so that one before the first ball makes a blank.
    let gap = Gap::DELIMITER.with(Gap::ANY);
    let mut pass = Pass {
        stepper: Stepper::START,
        at: start,
        gap,
        in_every_gap: Gap::ANY,
        inside_frames: Gap::NONE,
    };
    let (mut blanks, mut last_blank, mut has_ten) = (0, 0, false);
    while pass.at < line.len() {
        let symbol;
        (symbol, pass.at) = Symbol::at(line, pass.at);
        let stepper = &pass.stepper;
        if symbol.is_ball() && (symbol.mark != Mark::Split || stepper.may_split(symbol.pins)) {
            has_ten |= symbol.class == Class::Ten;
            throw_common(&mut pass, &symbol, line, game, &mut has_ten)?;
            continue;
        }
        // Brackets among the balls may state the frames.
        if symbol.class != Class::Separator || symbol.gap.has(Gap::BRACKET) && !stepper.is_over() {
            return None;
        }
        if pass.gap.shared(symbol.gap).has(Gap::DELIMITER) && !stepper.is_over() {
            // The one blank that is ordinary is the one after a strike.
            if !stepper.follows_early_strike() || last_blank == stepper.thrown() {
                return None;
            }
            (blanks, last_blank) = (blanks + 1, stepper.thrown());
        }
        pass.gap = pass.gap.with(symbol.gap);
    }
    pass.stepper.finish(game)?;

    if pass.in_every_gap == Gap::NONE {
        let is_plain = !has_ten && blanks == 0 && pass.inside_frames == Gap::NONE;
        return (is_plain && !may_be_dated(line, start)).then_some(Form::Frames);
    }
    let balls = game.balls();
    let has_fill = balls[balls.len() - 3].frame() == FRAMES - 1;
    let boxes = balls.len() + blanks;
    if boxes == MOST_BALLS - usize::from(!has_fill) {
        return Some(Form::Grid);
    }
    // In a grid, a nought after a strike would be no ball.
    let is_padding = |pair: &[Ball]| pair[0].mark() == Mark::Strike && pair[1].pins() == Pins::NONE;
    (blanks == 0 && (boxes < MOST_BALLS - 1 || !balls.windows(2).any(is_padding)))
        .then_some(Form::Balls)
}

/// Throws `symbol`, and each ball after it, until a byte comes that needs a closer look. This is
/// nearly all the work of nearly all lines, so it calls nothing and keeps its state in registers.
#[inline(never)] // inside its caller it takes twice the instructions
fn throw_common(
    saved: &mut Pass,
    mut symbol: &Symbol,
    line: &[u8],
    game: &mut Game,
    has_ten: &mut bool,
) -> Option<()> {
    let Pass { mut stepper, mut at, mut gap, mut in_every_gap, mut inside_frames } = *saved;
    'balls: loop {
        in_every_gap = in_every_gap.shared(gap);
        inside_frames = inside_frames.with(if stepper.is_inside_frame() { gap } else { Gap::NONE });
        stepper.throw(game, symbol.pins, symbol.mark)?;
        gap = Gap::NONE;
        loop {
            let Some(&byte) = line.get(at) else { break 'balls };
            symbol = Symbol::of(byte);
            if symbol.is_ball() {
                at += 1;
                if byte == b'1' {
                    cold_path();
                    if line.get(at) == Some(&b'0') {
                        (symbol, *has_ten, at) = (&Symbol::TEN, true, at + 1);
                    }
                }
                break;
            }
            if symbol.gap.shared(gap.shared(Gap::DELIMITER).with(Gap::BRACKET).with(Gap::ANY))
                != Gap::ANY
            {
                break 'balls;
            }
            (gap, at) = (gap.with(symbol.gap), at + 1);
        }
    }
    *saved = Pass { stepper, at, gap, in_every_gap, inside_frames };
    Some(())
}
