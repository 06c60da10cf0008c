//! Why and where a line was refused.

use core::fmt;
use core::ops::Range;

use super::doubt::Reading;
use super::symbol::Symbol;
use crate::rules::{FRAMES, Pins, Rules, State};

/// The longest line, in bytes.
pub(super) const LINE_LIMIT: usize = 4096;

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

impl ErrorKind {
    /// A name for programs to tell it by, which will not change.
    pub fn name(self) -> &'static str {
        match self {
            ErrorKind::Empty => "empty",
            ErrorKind::TooLong => "too_long",
            ErrorKind::NotAGame => "not_a_game",
            ErrorKind::UnknownSymbol => "unknown_symbol",
            ErrorKind::NotUtf8 => "not_utf8",
            ErrorKind::TooManyPins => "too_many_pins",
            ErrorKind::SpareOnFirstBall => "spare_on_first_ball",
            ErrorKind::StrikeOnSecondBall => "strike_on_second_ball",
            ErrorKind::ImpossibleSplit => "impossible_split",
            ErrorKind::MissingBall => "missing_ball",
            ErrorKind::NotOneBall => "not_one_ball",
            ErrorKind::AmbiguousTen => "ambiguous_ten",
            ErrorKind::AmbiguousEmptyCell => "ambiguous_empty_cell",
            ErrorKind::ExtraBall => "extra_ball",
            ErrorKind::ExtraFrame => "extra_frame",
            ErrorKind::MissingFillBall => "missing_fill_ball",
            ErrorKind::Unfinished => "unfinished",
            ErrorKind::BallAfterStrike => "ball_after_strike",
            ErrorKind::MissingCell => "missing_cell",
            ErrorKind::HyphensBetween => "hyphens_between",
            ErrorKind::AmbiguousName => "ambiguous_name",
            ErrorKind::OnlyDate => "only_date",
            ErrorKind::WrongTotal => "wrong_total",
        }
    }

    fn help(self) -> &'static str {
        use ErrorKind::*;
        match self {
            Empty => "write one like 'X 7/ 9- X -8 8/ -6 X X X81'",
            TooLong => "write one game a line",
            NotAGame | OnlyDate => "start a title with `#`, or end a name with `:`",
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
                "only the tenth has fill balls, and only its total may follow a game"
            }
            MissingFillBall => "a strike in the tenth earns two more balls, and a spare one",
            Unfinished => "a game has ten frames: look for one that was left out",
            BallAfterStrike => "only a blank or `0` may stand beside a strike",
            HyphensBetween => "put spaces in their place",
            AmbiguousName => "mend the ball, or end the name with `:`",
            WrongTotal => "mend the total or the balls",
        }
    }
}

/// A line that was refused: the cause and the place. Its message never quotes the line.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Error {
    pub(super) kind: ErrorKind,
    pub(super) span: Range<usize>,
    /// Counts from 1.
    pub(super) frame: u8,
    /// For too many pins, how many.
    pins: u8,
    /// For a wrong total, that total and the score.
    totals: [u16; 2],
    pub(super) other_reading: Option<Reading>,
    pub(super) other_rules: Option<Rules>,
}

impl Error {
    /// An error that comes before any ball.
    pub(super) fn new(kind: ErrorKind, span: Range<usize>) -> Error {
        Error {
            kind,
            span,
            frame: 1,
            pins: 0,
            totals: [0; 2],
            other_reading: None,
            other_rules: None,
        }
    }

    /// Here `frame` counts from 0, and that of a finished game is the tenth.
    pub(super) fn in_frame(kind: ErrorKind, span: Range<usize>, frame: usize) -> Error {
        Error { frame: (frame + 1).min(FRAMES) as u8, ..Error::new(kind, span) }
    }

    /// An error about a `symbol` that a game in this `state` cannot take.
    pub(super) fn at_ball(
        kind: ErrorKind,
        span: Range<usize>,
        symbol: Symbol,
        state: &State,
    ) -> Error {
        // A surplus ball stands in the frame that is just over.
        let is_surplus = matches!(kind, ErrorKind::BallAfterStrike | ErrorKind::ExtraBall);
        let frame = state.frame().saturating_sub(is_surplus.into());
        let pins = Pins::ALL.count() - state.standing().count() + symbol.pins().count();
        Error { pins, ..Error::in_frame(kind, span, frame) }
    }

    pub(super) fn wrong_total(span: Range<usize>, recorded: u16, score: u16) -> Error {
        Error { totals: [recorded, score], ..Error::in_frame(ErrorKind::WrongTotal, span, FRAMES) }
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

    /// The rules under which the game would be whole, if it has fill balls or lacks them.
    pub fn other_rules(&self) -> Option<Rules> {
        self.other_rules
    }

    /// What would be right, in a line.
    pub fn help(&self) -> &'static str {
        self.other_reading.map_or(self.kind.help(), Reading::help)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        use ErrorKind::*;
        let Error { frame, pins, totals: [recorded, score], .. } = self;
        match self.kind {
            Empty => write!(f, "the game is empty"),
            TooLong => write!(f, "the line is longer than {LINE_LIMIT} bytes"),
            NotAGame => write!(f, "this line is not a game"),
            UnknownSymbol => write!(f, "frame {frame} has an unknown symbol"),
            NotUtf8 => write!(f, "frame {frame} has invalid UTF-8"),
            TooManyPins => write!(f, "frame {frame} knocks down {pins} pins, but a rack holds 10"),
            SpareOnFirstBall => write!(f, "frame {frame} has a spare on a first ball"),
            StrikeOnSecondBall => write!(f, "frame {frame} has a strike on a second ball"),
            ImpossibleSplit => write!(f, "frame {frame} has an impossible split"),
            MissingBall => write!(f, "frame {frame} lacks its second ball"),
            NotOneBall => write!(f, "frame {frame} has two symbols for one ball"),
            AmbiguousTen => {
                write!(f, "frame {frame} is ambiguous: `10` may be a strike, or one pin and a miss")
            }
            AmbiguousEmptyCell => write!(
                f,
                "frame {frame} is ambiguous: an empty cell may be a miss, or no ball at all"
            ),
            ExtraBall => write!(f, "frame {frame} has an extra ball"),
            ExtraFrame => write!(f, "too many frames: the game ends with frame {frame}"),
            MissingFillBall => write!(f, "the game is unfinished: frame {frame} lacks a fill ball"),
            Unfinished => write!(f, "the game is unfinished: frame {frame} of 10 is still to bowl"),
            BallAfterStrike => write!(f, "frame {frame} has a ball after its strike"),
            MissingCell => write!(f, "frame {frame} has a blank where a ball is due"),
            HyphensBetween => write!(f, "hyphens stand between the frames, but `-` is a miss"),
            AmbiguousName => write!(f, "this may be part of the name, or a mistyped ball"),
            OnlyDate => write!(f, "this is a date or a time, not a game"),
            WrongTotal => {
                write!(f, "the recorded total is {recorded}, but the balls score {score}")
            }
        }
    }
}

impl core::error::Error for Error {}
