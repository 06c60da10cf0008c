//! A game as a score sheet records it: balls, their marks, and frames.

use core::fmt;
use core::hint::select_unpredictable;

use crate::rules::{FRAMES, MOST_BALLS, Pins, State};

/// What a score sheet shows for a ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// Just the number of pins, which may be none.
    Count,
    /// A foul, which counts no pins.
    Foul,
    /// A count that left a split.
    Split,
    /// All the pins, with the second ball at a rack.
    Spare,
    /// All the pins, with the first ball at a rack.
    Strike,
}

/// One ball of a [`Game`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ball {
    pins: Pins,
    mark: Mark,
    frame: u8,
}

impl Ball {
    /// The pins that it knocked down.
    pub fn pins(self) -> Pins {
        self.pins
    }

    /// How it is shown.
    pub fn mark(self) -> Mark {
        self.mark
    }

    /// Its frame, counting from 0.
    pub(crate) fn frame(self) -> usize {
        self.frame.into()
    }

    /// The character for it on a sheet; for a split, the plain digit.
    pub(crate) fn symbol(self) -> u8 {
        let index = match self.mark {
            Mark::Count | Mark::Split => self.pins.count(),
            Mark::Strike => 10,
            Mark::Spare => 11,
            Mark::Foul => 12,
        };
        b"-123456789X/F   "[usize::from(index % 16)]
    }
}

/// One of the ten frames of a [`Game`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Frame<'a> {
    /// The balls thrown in it so far, fill balls included.
    pub balls: &'a [Ball],
    /// The running total, once the frame and its bonus balls are thrown.
    pub total: Option<u16>,
}

/// A ball that would take more pins than stand, or that comes after the game's end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct IllegalBall;

impl fmt::Display for IllegalBall {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("that many pins are not standing, or the game is over")
    }
}

impl core::error::Error for IllegalBall {}

/// A legal game, finished or not. It displays in the notation of code.golf's hole.
///
/// ```
/// use tenpin::{Game, Pins};
///
/// let mut game = Game::new();
/// for count in [10, 7, 3, 9] {
///     game.throw(Pins::new(count).unwrap())?;
/// }
/// assert_eq!(game.to_string(), " X 7/ 9");
/// assert_eq!(game.frames().map(|frame| frame.total)[..3], [Some(20), Some(39), None]);
/// assert_eq!((game.score(), game.max_score()), (None, 269));
/// assert!(game.throw(Pins::ALL).is_err());
/// # Ok::<(), tenpin::IllegalBall>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    balls: [Ball; MOST_BALLS],
    thrown: u8,
    points: u16,
    state: State,
}

impl Default for Game {
    fn default() -> Game {
        Game::new()
    }
}

impl Game {
    /// A game before its first ball.
    #[inline(never)]
    pub const fn new() -> Game {
        let unthrown = Ball { pins: Pins::NONE, mark: Mark::Count, frame: 0 };
        Game { balls: [unthrown; MOST_BALLS], thrown: 0, points: 0, state: State::START }
    }

    /// Adds a ball. An illegal one leaves the game as it was.
    pub fn throw(&mut self, pins: Pins) -> Result<(), IllegalBall> {
        self.throw_marked(pins, Mark::Count)
    }

    /// Adds a ball that shows as `mark`, unless it is a strike or a spare.
    #[inline(always)]
    pub(crate) fn throw_marked(&mut self, pins: Pins, mark: Mark) -> Result<(), IllegalBall> {
        let clearing = select_unpredictable(self.state.fresh_rack(), Mark::Strike, Mark::Spare);
        let mark = select_unpredictable(pins == self.state.standing(), clearing, mark);
        let ball = Ball { pins, mark, frame: self.state.frame() as u8 };
        self.points += u16::from(self.state.throw(pins).ok_or(IllegalBall)?);
        self.balls[usize::from(self.thrown)] = ball;
        self.thrown += 1;
        Ok(())
    }

    /// The balls so far, in order.
    pub fn balls(&self) -> &[Ball] {
        &self.balls[..usize::from(self.thrown).min(MOST_BALLS)]
    }

    /// All ten frames; those not yet reached are empty.
    pub fn frames(&self) -> [Frame<'_>; FRAMES] {
        let mut totals = [0; FRAMES];
        let mut state = State::START;
        for ball in self.balls() {
            // A ball counts once for each unsettled frame, and so in every later running total.
            for counted in state.settled_frames()..state.frame() + 1 {
                for total in totals.iter_mut().skip(counted) {
                    *total += u16::from(ball.pins.count());
                }
            }
            state = state.after(ball.pins).map_or(state, |(next, _)| next);
        }

        let mut frames = [Frame { balls: &[], total: None }; FRAMES];
        let mut rest = self.balls();
        for (index, frame) in frames.iter_mut().enumerate() {
            let length = rest.iter().take_while(|ball| ball.frame() == index).count();
            (frame.balls, rest) = rest.split_at(length);
            frame.total = (index < state.settled_frames()).then_some(totals[index]);
        }
        frames
    }

    /// The final score, or `None` while the game is unfinished.
    pub fn score(&self) -> Option<u16> {
        self.state.is_over().then_some(self.points)
    }

    /// The best final score that is still possible.
    pub fn max_score(&self) -> u16 {
        self.points + self.state.best_gain()
    }

    /// All the pins knocked down so far, by fill balls too.
    pub fn pins(&self) -> u16 {
        self.balls().iter().map(|ball| u16::from(ball.pins.count())).sum()
    }

    /// The score if every ball to come misses.
    pub(crate) fn points(&self) -> u16 {
        self.points
    }

    pub(crate) fn state(&self) -> &State {
        &self.state
    }
}
