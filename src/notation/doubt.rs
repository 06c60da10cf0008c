//! A second reading of a line, in words.

use core::fmt;
use core::ops::Range;

/// Another way to read a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reading {
    /// Among frames, `10` is a strike.
    TenIsStrike,
    /// The list is a [grid](super::Form::Grid).
    Grid,
    /// The name ends one piece earlier or later.
    OtherName,
    /// The first number, such as that of the game, is no ball.
    FirstNumberIsLabel,
}

impl Reading {
    /// A name for programs to tell it by, which will not change.
    pub fn name(self) -> &'static str {
        match self {
            Reading::TenIsStrike => "ten_is_strike",
            Reading::Grid => "grid",
            Reading::OtherName => "other_name",
            Reading::FirstNumberIsLabel => "first_number_is_label",
        }
    }

    /// How to get this reading, or to rule it out.
    pub(super) fn help(self) -> &'static str {
        match self {
            Reading::TenIsStrike => "write `X` for a strike; `--as frames` keeps `10` as `1-`",
            Reading::Grid => {
                "`--as grid` reads two cells a frame, a blank as a miss; `--as balls` a list"
            }
            Reading::OtherName => "the name may end elsewhere: end it with `:`",
            Reading::FirstNumberIsLabel => {
                "it is a game without its first number: name the columns, as in `--header name,game,balls`"
            }
        }
    }
}

/// A line was read one way, but another ordinary reading gives another score. It displays both.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Doubt {
    reading: Reading,
    span: Range<u16>,
    score: u16,
    other_score: u16,
}

impl Doubt {
    pub(super) fn new(reading: Reading, span: Range<usize>, score: u16, other_score: u16) -> Doubt {
        Doubt { reading, span: span.start as u16..span.end as u16, score, other_score }
    }

    /// The other reading.
    pub fn reading(&self) -> Reading {
        self.reading
    }

    /// The score by the other reading; of an unfinished game, the points so far.
    pub fn other_score(&self) -> u16 {
        self.other_score
    }

    /// The bytes of the line where the readings part.
    pub fn span(&self) -> Range<usize> {
        self.span.start.into()..self.span.end.into()
    }

    /// How to settle it, in a line. It may name an option of `tenpin`.
    pub fn help(&self) -> &'static str {
        self.reading.help()
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let words = match self.reading {
            Reading::TenIsStrike => "these balls score #, but # if `10` is a strike",
            Reading::Grid => "these balls score #, but # if each frame has two cells",
            _ => "these balls score #, but # if the name ends elsewhere",
        };
        super::error::fill_in(formatter, words, [self.score, self.other_score])
    }
}
