//! The other ordinary readings of a text. One that is a game too puts a score in doubt, and one
//! that is a game instead makes the help for a refusal.

use core::fmt;
use core::ops::Range;

use super::Entry;
use super::balls::{self, Layout, Ten, throw_all, throw_any};
use super::cells::Cells;
use super::error::{Error, ErrorKind};
use super::symbols::{Gap, Spelling};
use crate::game::Game;
use crate::rules::{FRAMES, MOST_BALLS, Mark, Pins};

/// Another way to read a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reading {
    /// Among frames, `10` is a strike.
    TenIsStrike,
    /// Among strikes, `10` is one pin and a miss.
    TenIsFrame,
    /// The list is a [grid](super::Form::Grid).
    Grid,
    /// The name ends one piece earlier or later.
    OtherName,
    /// The first number, such as that of the game, is no ball.
    FirstNumberIsLabel,
}

impl Reading {
    /// The help for a refused line that this reading makes a game.
    pub(super) fn cure(self) -> &'static str {
        match self {
            Reading::TenIsStrike => "it is a game if `10` is ten pins: write `X` for a strike",
            Reading::TenIsFrame => "it is a game if `10` is `1-`, as `--as frames` reads it",
            Reading::Grid => "it is a game at two cells a frame, as `--as grid` reads it",
            Reading::OtherName => "it is a game if the name ends elsewhere: end the name with `:`",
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
    is_over: bool,
}

impl Doubt {
    pub(super) fn new(
        reading: Reading,
        span: Range<usize>,
        game: &Game,
        other_score: u16,
    ) -> Doubt {
        let span = span.start as u16..span.end as u16;
        Doubt { reading, span, score: game.min_score(), other_score, is_over: game.is_over() }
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

    /// How to settle it.
    pub fn help(&self) -> &'static str {
        match self.reading {
            Reading::TenIsStrike => "write `X` for a strike; `--as frames` keeps `10` as `1-`",
            Reading::TenIsFrame => "`--as balls` keeps `10` a strike, and `--as frames` takes `1-`",
            Reading::Grid => "`--as grid` takes two cells a frame, and `--as balls` rules that out",
            Reading::OtherName | Reading::FirstNumberIsLabel => "end the name with `:`",
        }
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let condition = match self.reading {
            Reading::TenIsStrike => "`10` is a strike",
            Reading::TenIsFrame => "`10` is one pin and a miss",
            Reading::Grid => "each frame has two cells",
            Reading::OtherName | Reading::FirstNumberIsLabel => "the name ends elsewhere",
        };
        let (score, other) = (self.score, self.other_score);
        let so_far = if self.is_over { "" } else { " so far" };
        write!(formatter, "this scores {score}{so_far}, but {other} if {condition}")
    }
}

const GRID: Layout = Layout::Grid { blank_is_miss: true };

/// Gives `entry` a doubt if its cells have one. A `total` that either reading has settles it.
pub(super) fn doubt(cells: &Cells, layout: Layout, total: Option<u16>, entry: &mut Entry) {
    let game = &entry.game;
    let may_differ = match layout {
        Layout::List => {
            game.is_over()
                && (may_be_padded(cells, game) || cells.has_ten && cells.len() <= FRAMES + 2)
        }
        _ => cells.has_ten && cells.has_joined && !writes_strikes_and_zeros(cells, game),
    };
    if !may_differ || total.is_some() && total == game.score() {
        return;
    }
    let Some((reading, other)) = other_reading(cells, layout, game.is_over()) else { return };
    if total.is_some() && total == other.score() {
        entry.game = other;
    } else if other.min_score() != game.min_score() {
        // Up to here, both readings have a ball for each cell.
        let pairs = game.balls().iter().zip(other.balls());
        let mut index = pairs.take_while(|(one, other)| one == other).count();
        if reading != Reading::Grid {
            index =
                cells.iter().position(|cell| cell.symbol.spelling == Spelling::Ten).unwrap_or(0);
        }
        let span = cells[index.min(cells.len() - 1)].span();
        entry.doubt = Some(Doubt::new(reading, span, game, other.min_score()));
    }
}

/// Whether a grid could read a finished list differently: a nought follows a strike, or a blank
/// follows anything else.
fn may_be_padded(cells: &Cells, game: &Game) -> bool {
    let mut follows_strike = false;
    let mut is_odd = cells.opens_with_delimiter;
    if cells.has_blanks || cells.len() >= MOST_BALLS - 2 {
        for (cell, ball) in cells.iter().zip(game.balls()) {
            is_odd |= cell.blanks > u8::from(follows_strike);
            is_odd |= follows_strike & (cell.blanks == 0) & (cell.symbol.pins == Pins::NONE);
            follows_strike = ball.mark() == Mark::Strike;
        }
    }
    is_odd
}

/// Whoever writes `X` before the tenth, and never `-`, means one pin and a miss by `10`.
fn writes_strikes_and_zeros(cells: &Cells, game: &Game) -> bool {
    let has_early_strike =
        game.balls().iter().any(|ball| ball.mark() == Mark::Strike && ball.frame() < FRAMES - 1);
    has_early_strike && cells.count(Spelling::Dash) == 0
}

/// The first other reading that is a legal game, and a finished one if it `must_be_over`.
fn other_reading(cells: &Cells, layout: Layout, must_be_over: bool) -> Option<(Reading, Game)> {
    let mut game = Game::new();
    let mut reads = |layout, ten| {
        throw_all(cells, layout, ten, &mut game).is_ok() && (game.is_over() || !must_be_over)
    };
    let has_strike = || cells.iter().any(|cell| cell.symbol.mark == Mark::Strike);
    let reading = match layout {
        Layout::List | Layout::Grid { .. } if fills_grid(cells) && reads(GRID, Ten::OneBall) => {
            Reading::Grid
        }
        _ if !cells.has_ten => return None,
        Layout::List if has_strike() && !cells.is_row && reads(Layout::Frames, Ten::TwoBalls) => {
            Reading::TenIsFrame
        }
        Layout::Frames | Layout::Groups
            if [FRAMES - 1, FRAMES]
                .into_iter()
                .any(|frames| reads(layout, Ten::OneBallEarly { frames })) =>
        {
            Reading::TenIsStrike
        }
        _ => return None,
    };
    Some((reading, game))
}

/// Whether there are 20 or 21 cells, of which the last may be blank.
fn fills_grid(cells: &Cells) -> bool {
    let boxes = balls::first_box(cells) + balls::boxes(cells);
    boxes <= MOST_BALLS && boxes + usize::from(cells.end.blanks) >= MOST_BALLS - 1
}

/// Whether a finished list opens with an empty cell, and would be as whole with a miss there.
/// Otherwise, or beside a strike, that cell is just a missing name.
pub(super) fn may_lack_first_ball(cells: &Cells, game: &Game) -> bool {
    cells.opens_with_delimiter
        && cells[0].gap.has(Gap::PUNCTUATION)
        && game.is_over()
        && game.balls()[0].mark() != Mark::Strike
        && is_whole_after(Pins::NONE, game)
}

/// Whether `first` and then the balls of `game` make a finished game.
pub(super) fn is_whole_after(first: Pins, game: &Game) -> bool {
    let mut longer = Game::new();
    let rest = game.balls().iter().map(|ball| ball.pins());
    core::iter::once(first).chain(rest).all(|pins| longer.throw(pins).is_ok()) && longer.is_over()
}

/// Adds to `error` the reading that would make a game of `cells`, if there is one.
pub(super) fn suggest(cells: &Cells, layout: Layout, error: Error) -> Error {
    if let Some(index) = first_hyphen(cells) {
        return Error::in_frame(ErrorKind::HyphensBetween, cells[index].span(), 0);
    }
    // Blanks at the end are a game that stopped early, more likely than a run of misses.
    let has_stopped = error.is_unfinished() && cells.end.blanks > 3;
    match other_reading(cells, layout, true) {
        Some((reading, _)) if !has_stopped => error.or_read_as(reading),
        _ => error,
    }
}

/// The first hyphen, if the cells are a game with one after each frame, or after each ball.
fn first_hyphen(cells: &Cells) -> Option<usize> {
    if cells.count(Spelling::Dash) < FRAMES - 1 {
        return None;
    }
    [false, true].into_iter().find_map(|after_each_ball| {
        let (mut game, mut first, mut is_due) = (Game::new(), None, false);
        for (index, cell) in cells.iter().enumerate() {
            let is_dash = cell.symbol.spelling == Spelling::Dash;
            let is_last = index + 1 == cells.len();
            // In the tenth, hyphens are as people please.
            let may_be_due = is_due
                || game.state().earned_fill()
                    && !is_last
                    && cells[index - 1].symbol.spelling != Spelling::Dash;
            if is_dash && may_be_due {
                (first, is_due) = (first.or(Some(index)), false);
            } else if is_due
                || throw_any(&mut game, cell.symbol, Ten::OneBallEarly { frames: FRAMES }).is_err()
            {
                return None;
            } else {
                is_due = after_each_ball || game.state().starts_frame();
            }
        }
        first.filter(|_| game.is_over() || game.state().earned_fill())
    })
}
