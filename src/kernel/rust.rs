//! The Rust byte loop: an automaton whose tables are built from the rules at compile time.
//!
//! Frames 1-9 take one step each, and the tenth one step a ball. Flaws pile up and are looked at
//! once, so no branch depends on a ball.

use core::hint::select_unpredictable;

use super::{Scored, WINDOW};
use crate::rules::{FRAMES, PENDING_BONUSES, Pins, State};

/// What a byte means. It is an enum so that indexing a table with it needs no bounds check.
#[derive(Clone, Copy)]
#[rustfmt::skip]
enum Class { Miss, One, Two, Three, Four, Five, Six, Seven, Eight, Nine, Strike, Spare, Blank, Junk }

#[rustfmt::skip]
const CLASSES: [Class; 14] = {
    use Class::*;
    [Miss, One, Two, Three, Four, Five, Six, Seven, Eight, Nine, Strike, Spare, Blank, Junk]
};

/// Marks an illegal step in both tables.
const FLAW: u8 = 0x80;

pub(super) fn score(window: &[u8; WINDOW]) -> Scored {
    let (mut at, mut score, mut bonus, mut flaws, mut separators) = (0, 0, 0, 0, 0);
    let class = |columns: u32| CLASS_OF[columns as usize % 256] as usize;

    for _ in 0..FRAMES - 1 {
        let columns = take_frame(window, &mut at);
        let step = EARLY_FRAMES[class(columns)][class(columns >> 8)][bonus];
        bonus = usize::from(step) % PENDING_BONUSES;
        score += usize::from(step) / PENDING_BONUSES;
        flaws |= step;
        separators |= columns ^ u32::from(b' ') << 16;
    }

    let (mut state, mut columns) = (bonus, take_frame(window, &mut at));
    for _ in 0..3 {
        let step = LAST_FRAME[state][class(columns)];
        (state, columns) = (step.next.into(), columns >> 8);
        score += usize::from(step.points);
        flaws |= step.points;
    }
    let is_legal = flaws & FLAW | (separators >> 16) as u8 == 0;
    Scored { score: select_unpredictable(is_legal, score, usize::MAX), length: at }
}

/// The three columns of the frame at `at`, from the low byte up, with a split as its plain digit.
#[inline(always)]
fn take_frame(window: &[u8; WINDOW], at: &mut usize) -> u32 {
    const CIRCLED_5: u32 = 0xa4_91_e2;
    const ANY_SPLIT: u32 = 0xfc_ff_ff;
    let Some(bytes) = window.get(*at..*at + 8) else { unreachable!("ten frames fit the window") };
    let word = u64::from_le_bytes(bytes.try_into().unwrap_or_default());
    // The next frame waits for this sum, so it asks only for the lead byte's top bit. If that
    // begins no split, it is junk anyway.
    *at += 3 + 2 * usize::from(bytes[0] >> 7);
    let unsplit = ((word >> 16) as u32).wrapping_sub(0xa4 - u32::from(b'5'));
    select_unpredictable(word as u32 & ANY_SPLIT == CIRCLED_5, unsplit, word as u32)
}

static CLASS_OF: [Class; 256] = {
    let mut classes = [Class::Junk; 256];
    let mut index = 0;
    while index < Class::Junk as usize {
        classes[b"-123456789X/ "[index] as usize] = CLASSES[index];
        index += 1;
    }
    classes[b'F' as usize] = Class::Miss;
    classes
};

/// Throws the ball that `class` stands for, if the notation writes that ball so.
const fn throw(state: State, class: Class) -> Option<(State, u8)> {
    match (class, Pins::new(class as u8)) {
        (Class::Strike, _) if state.fresh_rack() => state.after(state.standing()),
        (Class::Spare, _) if !state.fresh_rack() => state.after(state.standing()),
        (_, Some(pins)) if pins.count() < state.standing().count() => state.after(pins),
        _ => None,
    }
}

/// By a frame's two classes and the pending bonus: its points, and below them the next bonus.
static EARLY_FRAMES: [[[u8; PENDING_BONUSES]; CLASSES.len()]; CLASSES.len()] = {
    let mut table = [[[FLAW; PENDING_BONUSES]; CLASSES.len()]; CLASSES.len()];
    let mut cell = 0;
    while cell < size_of_val(&table) {
        let (pair, bonus) = (cell / PENDING_BONUSES, cell % PENDING_BONUSES);
        let (first, second) = (pair / CLASSES.len(), pair % CLASSES.len());
        let start = State::at(2, bonus);
        let after_first = match CLASSES[first] {
            Class::Blank => Some((start, 0)),
            class => throw(start, class),
        };
        if let Some((middle, first_points)) = after_first
            && let Some((end, second_points)) = throw(middle, CLASSES[second])
            && middle.frame() == start.frame()
            && end.starts_frame()
        {
            let points = first_points + second_points;
            table[first][second][bonus] =
                points * PENDING_BONUSES as u8 + end.pending_bonus() as u8;
        }
        cell += 1;
    }
    table
};

#[derive(Clone, Copy)]
struct Step {
    next: u8,
    points: u8,
}

/// The states that the tenth frame can be in, the finished game included.
const LAST_STATES: usize = 38;

/// By state and class. The first states are those in which the frame starts.
static LAST_FRAME: [[Step; CLASSES.len()]; LAST_STATES] = {
    let mut table = [[Step { next: 0, points: FLAW }; CLASSES.len()]; LAST_STATES];
    let mut states = [State::START; LAST_STATES];
    let mut known = 0;
    while known < PENDING_BONUSES {
        states[known] = State::at(FRAMES - 1, known);
        known += 1;
    }
    let mut cell = 0;
    while cell < known * CLASSES.len() {
        let (from, class) = (cell / CLASSES.len(), cell % CLASSES.len());
        if let Some((state, points)) = throw(states[from], CLASSES[class]) {
            let mut next = 0;
            while next < known && !states[next].is(&state) {
                next += 1;
            }
            states[next] = state;
            known += (next == known) as usize;
            table[from][class] = Step { next: next as u8, points };
        } else if states[from].is_over() && class == Class::Blank as usize {
            table[from][class] = Step { next: from as u8, points: 0 };
        }
        cell += 1;
    }
    assert!(known == LAST_STATES);
    table
};
