//! Why a line was refused, in words.

use core::fmt;
use core::ops::Range;

use super::LINE_LIMIT;
use super::readings::Reading;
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
pub struct Error {
    kind: ErrorKind,
    span: Range<usize>,
    frame: u8,
    /// For `TooManyPins`, how many the rack would have lost. For `WrongTotal`, the score.
    found: u16,
    /// For `WrongTotal`.
    recorded: u16,
    other_reading: Option<Reading>,
}

impl Error {
    /// `frame` counts from 0.
    pub(super) fn in_frame(kind: ErrorKind, span: Range<usize>, frame: usize) -> Error {
        let frame = (frame + 1).min(FRAMES) as u8;
        Error { kind, span, frame, found: 0, recorded: 0, other_reading: None }
    }

    pub(super) fn wrong_total(span: Range<usize>, recorded: u16, score: u16) -> Error {
        Error { found: score, recorded, ..Error::in_frame(ErrorKind::WrongTotal, span, FRAMES) }
    }

    pub(super) fn with_ball(self, symbol: Symbol, state: &State) -> Error {
        let down = Pins::ALL.count() - state.standing().count();
        Error { found: (down + symbol.pins.count()).into(), ..self }
    }

    pub(super) fn with_span(self, span: Range<usize>) -> Error {
        Error { span, ..self }
    }

    pub(super) fn or_read_as(self, reading: Reading) -> Error {
        Error { other_reading: self.other_reading.or(Some(reading)), ..self }
    }

    pub(super) fn is_unfinished(&self) -> bool {
        matches!(self.kind, ErrorKind::Unfinished | ErrorKind::MissingFillBall)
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

    /// An ordinary reading that would make the line a game, if there is one.
    pub fn other_reading(&self) -> Option<Reading> {
        self.other_reading
    }

    /// What would be right, in a line. It may name a command or an option of `tenpin`.
    pub fn help(&self) -> &'static str {
        use ErrorKind::*;
        match (self.kind, self.other_reading) {
            (AmbiguousTen, _) => "write `X` for a strike; `--as frames` reads `10` as `1-`",
            (
                AmbiguousEmptyCell | MissingCell | MissingFillBall | Unfinished,
                Some(Reading::Grid),
            ) => "fill in the ball, or take such a blank as a miss with `--as grid`",
            (_, Some(reading)) => reading.cure(),
            (Empty, _) => "write one like 'X 7/ 9- X -8 8/ -6 X X X81'",
            (TooLong, _) => "write one game a line",
            (NotAGame, _) => {
                "start a title with `#`, end a name with `:`, or name columns with `--header`"
            }
            (UnknownSymbol, _) => "a ball is 0-9, X, /, -, F or G",
            (NotUtf8, _) => "save the text as UTF-8",
            (TooManyPins, _) => "a second ball counts only the pins that were left",
            (SpareOnFirstBall, _) => "all ten with one ball is a strike: write `X`",
            (StrikeOnSecondBall, _) => "all ten with two balls is a spare: write `/`",
            (ImpossibleSplit, _) => "a split is a first ball that takes 1 to 8 pins",
            (MissingBall, _) => "write `-` for a miss, and no separator inside a frame",
            (NotOneBall, _) => "in a list of balls, each stands alone and is at most 10",
            (AmbiguousEmptyCell, _) => "write `0` in the cell, or remove it",
            (MissingCell, _) => "write `0` or `-` for a miss",
            (ExtraBall, _) => {
                "only the tenth has fill balls: one after a spare, two after a strike"
            }
            (ExtraFrame, _) => "only fill balls, or a total that is right, may follow the tenth",
            (MissingFillBall | Unfinished, _) => "`tenpin card` shows an unfinished game",
            (BallAfterStrike, _) => {
                "a strike ends its frame, so only a blank or `0` stands beside it"
            }
            (HyphensBetween, _) => {
                "put spaces in their place; if no miss is a `-`, `tr - ' '` does it"
            }
            (AmbiguousName, _) => "mend the ball, or end the name with `:`",
            (OnlyDate, _) => "put the game after it, or start the line with `#`",
            (WrongTotal, _) => {
                "mend the total or the balls; `tenpin card` shows each frame's total"
            }
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        use ErrorKind::*;
        let Error { frame, found, recorded, .. } = *self;
        // The words before and after the frame's number.
        let (before, after) = match self.kind {
            Empty => return formatter.write_str("the game is empty"),
            TooLong => return write!(formatter, "the line is longer than {LINE_LIMIT} bytes"),
            NotAGame => return formatter.write_str("this line is not a game"),
            OnlyDate => return formatter.write_str("this is a date or a time, not a game"),
            AmbiguousName => {
                return formatter.write_str("this may be part of the name, or a mistyped ball");
            }
            HyphensBetween => {
                return formatter.write_str("hyphens stand between the frames, but `-` is a miss");
            }
            WrongTotal => {
                return write!(
                    formatter,
                    "the recorded total is {recorded}, but the balls score {found}"
                );
            }
            TooManyPins => {
                return write!(
                    formatter,
                    "frame {frame} knocks down {found} pins, but a rack holds 10"
                );
            }
            UnknownSymbol => ("", " has an unknown symbol"),
            NotUtf8 => ("", " has invalid UTF-8"),
            SpareOnFirstBall => ("", " has a spare on a first ball"),
            StrikeOnSecondBall => ("", " has a strike on a second ball"),
            ImpossibleSplit => ("", " has an impossible split"),
            MissingBall => ("", " lacks its second ball"),
            MissingCell => ("", " has a blank where a ball is due"),
            NotOneBall => ("", " has two symbols for one ball"),
            AmbiguousTen => ("", " is ambiguous: `10` may be a strike, or one pin and a miss"),
            AmbiguousEmptyCell => {
                ("", " is ambiguous: an empty cell may be a miss, or no ball at all")
            }
            BallAfterStrike => ("", " has a ball after its strike"),
            ExtraBall => ("", " has an extra ball"),
            ExtraFrame => ("too many frames: the game ends with ", ""),
            MissingFillBall => ("the game is unfinished: ", " lacks a fill ball"),
            Unfinished => ("the game is unfinished: ", " of 10 is still to bowl"),
        };
        write!(formatter, "{before}frame {frame}{after}")
    }
}

impl core::error::Error for Error {}
