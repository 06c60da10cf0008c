//! Why a line was refused, in words.

use core::fmt;
use core::ops::Range;

use crate::rules::{FRAMES, Pins, State};

/// The cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// Nothing but separators.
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
}

/// A line that was refused: the cause and the place. Its message never quotes the line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    span: Range<usize>,
    frame: u8,
    /// For `TooManyPins`: how many the rack would have lost.
    pins: u8,
}

impl Error {
    pub(super) fn new(kind: ErrorKind, span: Range<usize>, state: &State) -> Error {
        Error { kind, span, frame: (state.frame() + 1).min(FRAMES) as u8, pins: 0 }
    }

    pub(super) fn with_ball(self, number: u8, state: &State) -> Error {
        Error { pins: Pins::ALL.count() - state.standing().count() + number, ..self }
    }

    /// The cause.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The bytes of the line that are at fault. It is empty where something is missing.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// The frame in which reading stopped, from 1 to 10.
    pub fn frame(&self) -> u8 {
        self.frame
    }

    /// What fills the `{}` in the message, in order.
    pub(crate) fn numbers(&self) -> [u8; 2] {
        [self.frame, self.pins]
    }

    /// The message, and what would be right.
    pub(crate) fn wording(&self) -> (&'static str, &'static str) {
        const { assert!(super::LINE_LIMIT == 4096, "a message below names the limit") };
        const CARD: &str = "`tenpin card` shows an unfinished game";
        const FILL: &str = "only the tenth has fill balls: one after a spare, two after a strike";
        match self.kind {
            ErrorKind::Empty => {
                ("the game is empty", "write one like 'X 7/ 9- X -8 8/ -6 X X X81'")
            }
            ErrorKind::TooLong => ("the line is longer than 4096 bytes", "write one game a line"),
            ErrorKind::NotAGame => (
                "this line is not a game",
                "start a title or header with `#`, and end a name with `:`",
            ),
            ErrorKind::UnknownSymbol => {
                ("frame {} has an unknown symbol", "a ball is 0-9, X, /, -, F or G")
            }
            ErrorKind::NotUtf8 => ("frame {} has invalid UTF-8", "save the text as UTF-8"),
            ErrorKind::TooManyPins => (
                "frame {} knocks down {} pins, but a rack holds 10",
                "a second ball counts only the pins that were left",
            ),
            ErrorKind::SpareOnFirstBall => (
                "frame {} has a spare on a first ball",
                "all ten with one ball is a strike: write `X`",
            ),
            ErrorKind::StrikeOnSecondBall => (
                "frame {} has a strike on a second ball",
                "all ten with two balls is a spare: write `/`",
            ),
            ErrorKind::ImpossibleSplit => (
                "frame {} has an impossible split",
                "a split is a first ball that takes 1 to 8 pins",
            ),
            ErrorKind::MissingBall => (
                "frame {} lacks its second ball",
                "write `-` for a miss, and no separator inside a frame",
            ),
            ErrorKind::NotOneBall => (
                "frame {} has two symbols for one ball",
                "in a list of balls, each stands alone and is at most 10",
            ),
            ErrorKind::AmbiguousTen => (
                "frame {} is ambiguous: `10` may be a strike, or one pin and a miss",
                "write `X` or `1-`",
            ),
            ErrorKind::AmbiguousEmptyCell => (
                "frame {} is ambiguous: an empty cell may be a miss, or no ball at all",
                "write `0` in the cell, or remove it",
            ),
            ErrorKind::ExtraBall => ("frame {} has an extra ball", FILL),
            ErrorKind::ExtraFrame => ("too many frames: the game ends with frame {}", FILL),
            ErrorKind::MissingFillBall => {
                ("the game is unfinished: frame {} lacks a fill ball", CARD)
            }
            ErrorKind::Unfinished => {
                ("the game is unfinished: frame {} of 10 is still to bowl", CARD)
            }
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut pieces = self.wording().0.split("{}");
        formatter.write_str(pieces.next().unwrap_or_default())?;
        self.numbers()
            .iter()
            .zip(pieces)
            .try_for_each(|(number, piece)| write!(formatter, "{number}{piece}"))
    }
}

impl core::error::Error for Error {}
