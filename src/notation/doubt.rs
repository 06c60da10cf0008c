//! A second reading of a line, in words.

use core::fmt;
use core::ops::Range;

use crate::game::Game;

/// Another way to read a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reading {
    /// Among frames, `10` is a strike.
    TenIsStrike,
    /// The list is a [grid](crate::Form::Grid).
    Grid,
    /// The name ends one piece earlier or later.
    OtherName,
    /// The first number, such as that of the game, is no ball.
    FirstNumberIsLabel,
    /// The dash before the game, such as a bullet, is no miss.
    DashIsLabel,
}

impl Reading {
    /// How many there are, for tables that a reading indexes.
    pub(super) const COUNT: usize = Reading::DashIsLabel as usize + 1;

    /// A name for programs to tell it by, which will not change.
    pub fn name(self) -> &'static str {
        match self {
            Reading::TenIsStrike => "ten_is_strike",
            Reading::Grid => "grid",
            Reading::OtherName => "other_name",
            Reading::FirstNumberIsLabel => "first_number_is_label",
            Reading::DashIsLabel => "dash_is_label",
        }
    }

    /// How to get this reading, or to rule it out.
    pub(super) fn help(self) -> &'static str {
        match self {
            Reading::TenIsStrike => "write `X` for a strike, and `1-` for one pin and a miss",
            Reading::Grid => "this may be a grid, with two cells a frame and a blank for a miss",
            Reading::OtherName => "the name may end elsewhere: end it with `:`",
            Reading::FirstNumberIsLabel => "it is a game without its first number",
            Reading::DashIsLabel => "`-` is a miss: delete a dash that is none, or write `0`",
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

    /// How to settle it, in a line.
    pub fn help(&self) -> &'static str {
        self.reading.help()
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let condition = match self.reading {
            Reading::TenIsStrike => "`10` is a strike",
            Reading::Grid => "each frame has two cells",
            Reading::OtherName => "the name ends elsewhere",
            Reading::FirstNumberIsLabel => "the first number is no ball",
            Reading::DashIsLabel => "the dash is no miss",
        };
        let Doubt { score, other_score, .. } = self;
        write!(formatter, "these balls score {score}, but {other_score} if {condition}")
    }
}

/// What another reading makes of a row that is a game already.
#[derive(Clone)]
pub(super) enum Alternative {
    /// It does not apply to the row, or gives the same score.
    Moot,
    /// It applies to the row, and makes no game of it.
    Fails(Reading),
    Holds(Doubt),
}

impl Alternative {
    /// A `reading` that parts from `game` at `span`, and makes a game of `other_score`.
    pub fn new(reading: Reading, span: Range<usize>, game: &Game, other_score: u16) -> Alternative {
        let (span, score) = (span.start as u16..span.end as u16, game.min_score());
        if other_score == score {
            return Alternative::Moot;
        }
        Alternative::Holds(Doubt { reading, span, score, other_score })
    }
}
