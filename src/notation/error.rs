//! Why a line was refused, in words.

use core::fmt;
use core::ops::Range;

use super::doubt::Reading;
use super::symbols::Symbol;
use crate::rules::{FRAMES, Pins, State};

/// The cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// Nothing but separators, or a comment.
    Empty,
    /// More than 4,096 bytes.
    TooLong,
    /// Words, such as a title or a header row.
    NotAGame,
    /// A character that is neither a ball nor a separator.
    UnknownSymbol,
    /// A byte among the balls that is not UTF-8.
    NotUtf8,
    /// More pins than stand.
    TooManyPins,
    /// `/` at a fresh rack.
    SpareOnFirstBall,
    /// `X` where `/` is meant.
    StrikeOnSecondBall,
    /// A split on a second ball, or of 0, 9 or 10 pins.
    ImpossibleSplit,
    /// A separator inside a frame.
    MissingBall,
    /// Two symbols together in a list of single balls.
    NotOneBall,
    /// `10` could be a strike, or one pin and a miss.
    AmbiguousTen,
    /// An empty cell could be a miss, or nothing.
    AmbiguousEmptyCell,
    /// A ball after the last.
    ExtraBall,
    /// A frame after the tenth.
    ExtraFrame,
    /// The game stops before a fill ball that it earned.
    MissingFillBall,
    /// The game stops before the end of the tenth frame.
    Unfinished,
    /// A ball in the frame of a strike, where brackets or columns state the frames.
    BallAfterStrike,
    /// A blank in a column where a ball is due.
    MissingCell,
    /// Hyphens between frames or balls, where they would be misses.
    HyphensBetween,
    /// A name that only a space ends, whose last word may be a mistyped ball.
    AmbiguousName,
    /// A date or a time, with no game after it.
    OnlyDate,
    /// A total after the game that is not its score.
    WrongTotal,
}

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
}

impl Fault {
    pub const UNSET: Fault = Fault {
        kind: ErrorKind::Empty,
        start: 0,
        end: 0,
        frame: 0,
        numbers: [0; 2],
        other_reading: None,
    };

    /// Here `frame` counts from 0, and a finished game's is the tenth.
    #[inline(never)]
    pub fn set(&mut self, kind: ErrorKind, Range { start, end }: Range<usize>, frame: usize) {
        let frame = (frame + 1).min(FRAMES) as u8;
        *self = Fault { kind, start, end, frame, numbers: [frame.into(), 0], other_reading: None };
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

    /// What would be right, in a line. It may name a command or an option of `tenpin`.
    pub fn help(&self) -> &'static str {
        use ErrorKind::*;
        if let Some(reading) = self.other_reading() {
            return reading.help();
        }
        match self.kind() {
            Empty => "write one like 'X 7/ 9- X -8 8/ -6 X X X81'",
            TooLong => "write one game a line",
            NotAGame | OnlyDate => {
                "start a title with `#`, end a name with `:`, or name columns with `--header`"
            }
            UnknownSymbol => "a ball is 0-9, X, /, -, F or G",
            NotUtf8 => "save the text as UTF-8",
            TooManyPins => "a second ball counts only the pins that were left",
            SpareOnFirstBall => "all ten with one ball is a strike: write `X`",
            StrikeOnSecondBall => "all ten with two balls is a spare: write `/`",
            ImpossibleSplit => "a split is a first ball that takes 1 to 8 pins",
            MissingBall => "write `-` for a miss, and no separator inside a frame",
            NotOneBall => "in a list of balls, each stands alone and is at most 10",
            AmbiguousTen => Reading::TenIsStrike.help(),
            AmbiguousEmptyCell | MissingCell => "write `0` in the cell for a miss",
            ExtraBall | ExtraFrame => {
                "only the tenth has fill balls, and only its right total may follow a game"
            }
            MissingFillBall | Unfinished | WrongTotal => {
                "`tenpin card` shows each frame, of an unfinished game too"
            }
            BallAfterStrike => "only a blank or `0` may stand beside a strike",
            HyphensBetween => "put spaces in their place",
            AmbiguousName => "mend the ball, or end the name with `:`",
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        use ErrorKind::*;
        const { assert!(super::LINE_LIMIT == 4096, "a message below names the limit") };
        let words = match self.kind() {
            Empty => "the game is empty",
            TooLong => "the line is longer than 4096 bytes",
            NotAGame => "this line is not a game",
            OnlyDate => "this is a date or a time, not a game",
            AmbiguousName => "this may be part of the name, or a mistyped ball",
            HyphensBetween => "hyphens stand between the frames, but `-` is a miss",
            WrongTotal => "the recorded total is #, but the balls score #",
            TooManyPins => "frame # knocks down # pins, but a rack holds 10",
            UnknownSymbol => "frame # has an unknown symbol",
            NotUtf8 => "frame # has invalid UTF-8",
            SpareOnFirstBall => "frame # has a spare on a first ball",
            StrikeOnSecondBall => "frame # has a strike on a second ball",
            ImpossibleSplit => "frame # has an impossible split",
            MissingBall => "frame # lacks its second ball",
            MissingCell => "frame # has a blank where a ball is due",
            NotOneBall => "frame # has two symbols for one ball",
            AmbiguousTen => "frame # is ambiguous: `10` may be a strike, or one pin and a miss",
            AmbiguousEmptyCell => {
                "frame # is ambiguous: an empty cell may be a miss, or no ball at all"
            }
            BallAfterStrike => "frame # has a ball after its strike",
            ExtraBall => "frame # has an extra ball",
            ExtraFrame => "too many frames: the game ends with frame #",
            MissingFillBall => "the game is unfinished: frame # lacks a fill ball",
            Unfinished => "the game is unfinished: frame # of 10 is still to bowl",
        };
        fill_in(formatter, words, self.0.numbers)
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
        let hole = words.bytes().position(|byte| byte == b'#');
        let Some((before, rest)) = hole.and_then(|hole| words.split_at_checked(hole)) else {
            break;
        };
        formatter.write_str(before)?;
        write!(formatter, "{}", u64::from(number))?;
        words = rest.strip_prefix("#").unwrap_or(rest);
    }
    formatter.write_str(words)
}
