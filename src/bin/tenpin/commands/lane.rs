//! The bowlers of `tenpin play`: whose turn it is, and what a typed line does.

use alloc::vec::Vec;
use core::ops::Range;

use tenpin::{Error, ErrorKind, Game, Name};

use crate::options::is_balls;

const MOST_BOWLERS: usize = 1000;

pub struct Bowler {
    /// In the lane's `names`. It is empty for one who bowls alone, with no name.
    name: Range<usize>,
    pub game: Game,
}

pub struct Lane {
    names: Vec<u8>,
    pub bowlers: Vec<Bowler>,
    /// Who threw each ball so far.
    throwers: Vec<usize>,
    /// Whether a new name adds a bowler.
    pub is_open: bool,
}

/// Why a line changed nothing.
pub enum Mistake {
    Ball(Error),
    Other { kind: &'static str, message: &'static str, help: &'static str },
}

impl Mistake {
    pub const TOO_LONG: Mistake = Mistake::Other {
        kind: "too_long",
        message: "the line is longer than 256 bytes",
        help: "write a ball a line",
    };
    const STRANGER: Mistake = Mistake::Other {
        kind: "unknown_bowler",
        message: "nobody of this name is bowling",
        help: "name each bowler after `tenpin play`, or none",
    };
    const CROWD: Mistake = Mistake::Other {
        kind: "too_many_bowlers",
        message: "there are 1000 bowlers already",
        help: "score each game on a line of its own",
    };
    const NO_BALL: Mistake = Mistake::Other {
        kind: "nothing_to_undo",
        message: "there is no ball to take back",
        help: "type a ball, such as `7` or `X`",
    };
    const RUNS_ON: Mistake = Mistake::Other {
        kind: "not_one_ball",
        message: "two digits here would be balls of two frames",
        help: "a ball is at most 10; put a space between two",
    };
}

impl Lane {
    pub fn new() -> Lane {
        Lane { names: Vec::new(), bowlers: Vec::new(), throwers: Vec::new(), is_open: true }
    }

    pub fn join(&mut self, name: &[u8]) -> usize {
        let start = self.names.len();
        self.names.extend_from_slice(name.trim_ascii());
        self.bowlers.push(Bowler { name: start..self.names.len(), game: Game::new() });
        self.bowlers.len() - 1
    }

    pub fn name(&self, bowler: &Bowler) -> Option<Name<'_>> {
        (!bowler.name.is_empty()).then(|| Name::new(&self.names[bowler.name.clone()]))
    }

    /// The bowler with this name, in this case if there is one, or else in any.
    pub fn find(&self, name: &[u8], is_exact: bool) -> Option<usize> {
        let name = name.trim_ascii();
        let mut names = self.bowlers.iter().map(|bowler| &self.names[bowler.name.clone()]);
        let exact = names.clone().position(|known| known == name);
        exact.or_else(|| names.position(|known| !is_exact && known.eq_ignore_ascii_case(name)))
    }

    /// Who has just begun a frame, or else the first of those who have bowled the fewest.
    pub fn turn(&self) -> Option<usize> {
        let is_inside_frame = |&index: &usize| is_inside_frame(&self.bowlers[index].game);
        let frames = self
            .bowlers
            .iter()
            .zip(0..)
            .filter_map(|(bowler, index)| Some((bowler.game.current_frame()?, index)));
        self.throwers
            .last()
            .copied()
            .filter(is_inside_frame)
            .or(frames.min().map(|(_, index)| index))
    }

    /// Does all that `line` says, or else nothing. A mistake comes with its place.
    pub fn enter(&mut self, line: &[u8]) -> Result<(), (Mistake, Range<usize>)> {
        let typed = line.trim_ascii();
        if typed.starts_with(b"#") && self.find(&line[..self.name_end(line).0], false).is_none() {
            return Ok(());
        }
        if typed.eq_ignore_ascii_case(b"undo") {
            return self.undo().ok_or((Mistake::NO_BALL, 0..line.len()));
        }
        let (bowlers, balls) = (self.bowlers.len(), self.throwers.len());
        let result = self.throw_all(line);
        if result.is_err() {
            while self.throwers.len() > balls {
                self.undo();
            }
            self.bowlers.truncate(bowlers);
        }
        result
    }

    fn undo(&mut self) -> Option<()> {
        self.bowlers[self.throwers.pop()?].game.undo().map(drop)
    }

    fn throw_all(&mut self, line: &[u8]) -> Result<(), (Mistake, Range<usize>)> {
        let (name_end, mut at) = self.name_end(line);
        let name = &line[..name_end];
        let named = match self.find(name, false) {
            _ if name.trim_ascii().is_empty() => None,
            Some(known) => Some(known),
            None if !self.is_open => return Err((Mistake::STRANGER, 0..name_end)),
            None if self.bowlers.len() == MOST_BOWLERS => {
                return Err((Mistake::CROWD, 0..name_end));
            }
            None => Some(self.join(name)),
        };
        let (first_ball, mut began_inside_frame) = (self.throwers.len(), false);
        while Game::new().throw_written(&line[at..]).map_err(|error| error.kind())
            != Err(ErrorKind::Empty)
        {
            let index = match named.or(self.turn()) {
                Some(index) => index,
                None if self.bowlers.is_empty() => self.join(b""),
                // All have finished, so the rules will refuse it.
                None => 0,
            };
            let game = &mut self.bowlers[index].game;
            let was_inside_frame = is_inside_frame(game);
            let shift = |span: Range<usize>| at + span.start..at + span.end;
            let span = game.throw_written(&line[at..]).map(shift).map_err(|error| {
                let span = shift(error.span());
                (Mistake::Ball(error), span)
            })?;
            self.throwers.push(index);
            let is_digit_pair = span.start > 0
                && line[span.start - 1].is_ascii_digit()
                && line[span.start].is_ascii_digit();
            // After a first ball, `11` is more likely a slip than the end of one frame and the start of the next.
            if is_digit_pair
                && began_inside_frame
                && !was_inside_frame
                && self.throwers.len() == first_ball + 2
            {
                return Err((Mistake::RUNS_ON, span.start - 1..span.end));
            }
            (at, began_inside_frame) = (span.end, was_inside_frame);
        }
        Ok(())
    }

    /// Where the line's name ends, and where its balls begin. Both are 0 if it has no name.
    fn name_end(&self, line: &[u8]) -> (usize, usize) {
        let is_name = |name: &[u8]| self.find(name, true).is_some() || !is_balls(name);
        let mark = line.iter().position(|byte| b":\t,;".contains(byte));
        if let Some(at) = mark.filter(|&at| line[at] == b':' || is_name(&line[..at])) {
            return (at, at + 1);
        }
        // The longest name that is known, or else the words before the first ball.
        let mut spaces = (1..line.trim_ascii_end().len())
            .filter(|&at| line[at] == b' ' && !is_balls(&line[..at]));
        let known = spaces.clone().rfind(|&at| self.find(&line[..at], false).is_some());
        let is_word = |at: usize| {
            line[..at]
                .iter()
                .filter(|byte| !byte.is_ascii_digit() && !b"Xx/- ".contains(byte))
                .count()
                > 1
        };
        known
            .or_else(|| {
                spaces.find(|&at| {
                    is_word(at)
                        && is_balls(
                            line[at..]
                                .trim_ascii()
                                .split(|&byte| byte == b' ')
                                .next()
                                .unwrap_or_default(),
                        )
                })
            })
            .map_or((0, 0), |at| (at, at))
    }
}

fn is_inside_frame(game: &Game) -> bool {
    game.current_frame()
        .is_some_and(|frame| !game.frames()[usize::from(frame) - 1].balls.is_empty())
}
