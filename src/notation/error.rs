//! Why and where a line was refused.

use core::fmt::{self, Write};
use core::ops::Range;

use super::causes::ErrorKind;
use super::doubt::Reading;
use super::symbols::Symbol;
use crate::rules::{FRAMES, Pins, Rules, State};

/// A line that was refused: the cause and the place. Its message never quotes the line.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Error(pub(super) Fault);

/// An [`Error`] while the reader works on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Fault {
    pub kind: ErrorKind,
    pub start: usize,
    pub end: usize,
    /// Counts from 1.
    pub frame: u8,
    /// What fills the message, in order. The first is the frame, but for a wrong total.
    pub numbers: [u16; 2],
    pub other_reading: Option<Reading>,
    pub other_rules: Option<Rules>,
}

impl Fault {
    pub const UNSET: Fault = Fault {
        kind: ErrorKind::Empty,
        start: 0,
        end: 0,
        frame: 0,
        numbers: [0; 2],
        other_reading: None,
        other_rules: None,
    };

    /// Here `frame` counts from 0, and a finished game's is the tenth.
    #[inline(never)] // saves 50 bytes
    pub fn set(&mut self, kind: ErrorKind, Range { start, end }: Range<usize>, frame: usize) {
        let frame = (frame + 1).min(FRAMES) as u8;
        *self = Fault { kind, start, end, frame, numbers: [frame.into(), 0], ..Fault::UNSET };
    }

    /// Notes how many pins the rack would have lost to `symbol`.
    pub fn note_pins(&mut self, symbol: &Symbol, state: &State) {
        self.numbers[1] =
            (Pins::ALL.count() - state.standing().count() + symbol.pins.count()).into();
    }

    pub fn is_unfinished(&self) -> bool {
        matches!(self.kind, ErrorKind::Unfinished | ErrorKind::MissingFillBall)
    }
}

impl Error {
    /// The cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The bytes of the line that are at fault. It is empty where something is missing.
    pub fn span(&self) -> Range<usize> {
        self.0.start..self.0.end
    }

    /// The frame in which reading stopped, from 1 to 10.
    pub fn frame(&self) -> u8 {
        self.0.frame
    }

    /// An ordinary reading that would make the line a game, if there is one.
    pub fn other_reading(&self) -> Option<Reading> {
        self.0.other_reading
    }

    /// The rules under which the game would be whole, if it has fill balls or lacks them.
    pub fn other_rules(&self) -> Option<Rules> {
        self.0.other_rules
    }

    /// What would be right, in a line. It may name a command or an option of `tenpin`.
    pub fn help(&self) -> &'static str {
        match self.other_reading() {
            Some(reading) => reading.help(),
            None => self.kind().help(),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fill_in(formatter, self.kind().message(), self.0.numbers)
    }
}

impl core::error::Error for Error {}

/// Writes `words`, with the next of `numbers` for each `#`.
pub(super) fn fill_in(
    formatter: &mut fmt::Formatter,
    mut words: &str,
    numbers: [u16; 2],
) -> fmt::Result {
    for number in numbers {
        let Some((before, after)) = split_at_hole(words) else { break };
        formatter.write_str(before)?;
        write_digits(formatter, number)?;
        words = after;
    }
    formatter.write_str(words)
}

fn split_at_hole(words: &str) -> Option<(&str, &str)> {
    let hole = words.bytes().position(|byte| byte == b'#')?;
    Some((words.get(..hole)?, words.get(hole + 1..)?))
}

/// `{}` would bring in 900 bytes for signs and padding.
fn write_digits(formatter: &mut fmt::Formatter, number: u16) -> fmt::Result {
    if number >= 10 {
        write_digits(formatter, number / 10)?;
    }
    formatter.write_char(char::from(b'0' + (number % 10) as u8))
}
