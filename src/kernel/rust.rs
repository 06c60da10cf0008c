//! The Rust byte loop: an automaton whose tables are built from the rules at compile time.
//!
//! ```text
//! for each of frames 1-9:
//!     first, second, separator = the frame's three columns
//!     points, bonus = EARLY_FRAMES[class of first][class of second][bonus]
//! state = the start of the tenth frame, with that bonus pending
//! for each of its three columns:
//!     points, state = one step of the rules' own table, with the pins of the column's class
//! the score is the sum of the points, if each step was legal and each separator a space
//! ```
//!
//! Balls are as good as random, so the CPU would often guess a branch on one wrongly. There is
//! none:
//!
//! - **Deferred flaws.** An illegal step sets a bit, and the loop goes on. It is tested at the end.
//! - **Selected splits.** Each first ball is read both as a split and as a plain byte, and a
//!   conditional move keeps the right reading.

use core::hint::select_unpredictable;

use super::byte_loop::{Scored, WINDOW};
use crate::game::steps::Tenth;
use crate::rules::{FRAMES, Mark, PENDING_BONUSES, Pins, State};

/// More than any game's score.
const DECLINED: usize = usize::MAX;

/// The bit that marks an illegal step in [`EARLY_FRAMES`].
const FLAW: u8 = 0x80;

pub(super) fn score(window: &[u8; WINDOW]) -> Scored {
    let mut at = 0;
    let score = play(window, &mut at).unwrap_or(DECLINED);
    Scored { score, length: at }
}

/// The score of the game at `at`, if it is legal. Moves `at` past it.
///
/// Ten frames always fit the window, and every state is in its table. The compiler cannot see
/// that, so this and `take_frame` use `get` and `?` where indexing would link the panic machinery.
fn play(window: &[u8; WINDOW], at: &mut usize) -> Option<usize> {
    let (mut score, mut bonus) = (0, 0);
    let (mut step_bits, mut wrong_separators) = (0, 0);

    for _ in 0..FRAMES - 1 {
        let (first, second, separator) = take_frame(window, at)?;
        let step = EARLY_FRAMES[first][second][bonus];
        bonus = step.next_bonus();
        score += step.points();
        step_bits |= step.0;
        wrong_separators |= separator ^ b' ';
    }

    let (first, second, third) = take_frame(window, at)?;
    let mut tenth = Tenth::new(bonus);
    let mut is_legal = (step_bits & FLAW) | wrong_separators == 0;
    for column in [first, second, class(third)] {
        let standing = usize::from(tenth.standing()?.count());
        let clearing = Class::Strike as usize + usize::from(tenth.clearing_mark()? == Mark::Spare);
        // A tenth frame without a fill ball ends in a space.
        let is_ball = (column < standing) | (column == clearing);
        is_legal &= select_unpredictable(tenth.is_over(), column == Class::Blank as usize, is_ball);
        // The classes of a strike and a spare are above any count, and take all that stand.
        score += tenth.throw(column.min(standing))?;
    }
    is_legal.then_some(score)
}

/// The frame at `at`: the classes of two columns, with a split as its plain digit, and the byte in
/// the third. Moves `at` past them.
#[inline(always)] // out of line, a game takes half as many instructions again
fn take_frame(window: &[u8; WINDOW], at: &mut usize) -> Option<(usize, usize, u8)> {
    /// The splits `⑤` to `⑧` are `E2 91 A4` to `E2 91 A7` in UTF-8.
    const CIRCLED_5: u32 = u32::from_le_bytes([0xe2, 0x91, 0xa4, 0]);
    const BITS_THAT_SPLITS_SHARE: u32 = u32::from_le_bytes([0xff, 0xff, 0xfc, 0]);

    let bytes: &[u8; 5] = window.get(*at..)?.first_chunk()?;
    let word = u32::from_le_bytes(*bytes.first_chunk()?);
    let is_split = word & BITS_THAT_SPLITS_SHARE == CIRCLED_5;
    let split_digit = (word >> 16).wrapping_sub(0xa4 - u32::from(b'5'));
    // An `if` would leave the compiler free to branch.
    let first = select_unpredictable(is_split, split_digit, word);
    // The next frame waits only for this, so it asks only whether the first byte is above ASCII.
    // If that begins no split it is junk, and the game is declined whatever follows.
    let extra = 2 * (word >> 7 & 1) as usize;
    *at += 3 + extra;
    Some((class(first as u8), class(bytes[1 + extra]), bytes[2 + extra]))
}

fn class(byte: u8) -> usize {
    CLASS_OF[usize::from(byte)] as usize
}

/// What a byte means. The first ten are numbered by their pins. It is an enum so that indexing a
/// table with it needs no bounds check.
#[derive(Clone, Copy)]
#[rustfmt::skip]
enum Class { Miss, One, Two, Three, Four, Five, Six, Seven, Eight, Nine, Strike, Spare, Blank, Junk }

#[rustfmt::skip]
const CLASSES: [Class; 14] = {
    use Class::*;
    [Miss, One, Two, Three, Four, Five, Six, Seven, Eight, Nine, Strike, Spare, Blank, Junk]
};

static CLASS_OF: [Class; 256] = {
    const SYMBOL_OF_CLASS: &[u8] = b"-123456789X/ ";
    let mut classes = [Class::Junk; 256];
    let mut class = 0;
    while class < SYMBOL_OF_CLASS.len() {
        classes[SYMBOL_OF_CLASS[class] as usize] = CLASSES[class];
        class += 1;
    }
    classes[b'F' as usize] = Class::Miss;
    classes
};

/// Throws the ball that `class` stands for, if the notation writes that ball so.
const fn throw(state: State, class: Class) -> Option<(State, u8)> {
    match (class, state.clearing_mark(), Pins::new(class as u8)) {
        (Class::Strike, Mark::Strike, _) | (Class::Spare, Mark::Spare, _) => {
            state.after(state.standing())
        }
        (_, _, Some(pins)) if pins.count() < state.standing().count() => state.after(pins),
        _ => None,
    }
}

/// What one of frames 1-9 does. From the top bit down: [`FLAW`], five bits for the points that it
/// adds, and two for the bonus that it leaves pending.
#[derive(Clone, Copy)]
struct FrameStep(u8);

impl FrameStep {
    const ILLEGAL: FrameStep = FrameStep(FLAW);

    /// Plays a frame that is written as `first` and `second`, with `bonus` pending.
    const fn new(first: Class, second: Class, bonus: usize) -> FrameStep {
        // Frames 1-9 play alike, and the third is the first that can follow two strikes.
        let start = State::at(2, bonus);
        let after_first = match first {
            Class::Blank => Some((start, 0)), // a strike is written ` X`
            class => throw(start, class),
        };
        if let Some((middle, first_points)) = after_first
            && middle.frame() == start.frame()
            && let Some((end, second_points)) = throw(middle, second)
            && end.starts_frame()
        {
            let points = first_points + second_points;
            FrameStep(points * PENDING_BONUSES as u8 + end.pending_bonus() as u8)
        } else {
            FrameStep::ILLEGAL
        }
    }

    /// Of no use if the step is illegal.
    fn points(self) -> usize {
        usize::from(self.0) / PENDING_BONUSES
    }

    fn next_bonus(self) -> usize {
        usize::from(self.0) % PENDING_BONUSES
    }
}

/// By the first column's class, the second's, and the pending bonus.
static EARLY_FRAMES: [[[FrameStep; PENDING_BONUSES]; CLASSES.len()]; CLASSES.len()] = {
    let mut table = [[[FrameStep::ILLEGAL; PENDING_BONUSES]; CLASSES.len()]; CLASSES.len()];
    let mut cell = 0;
    while cell < CLASSES.len() * CLASSES.len() * PENDING_BONUSES {
        let (pair, bonus) = (cell / PENDING_BONUSES, cell % PENDING_BONUSES);
        let (first, second) = (pair / CLASSES.len(), pair % CLASSES.len());
        table[first][second][bonus] = FrameStep::new(CLASSES[first], CLASSES[second], bonus);
        cell += 1;
    }
    table
};
