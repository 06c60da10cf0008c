//! A game as a score sheet records it: balls, their marks, and frames.

pub(crate) mod steps;

use core::fmt;

use crate::rules::{FRAMES, MOST_BALLS, Mark, Pins, Rules, State};

/// One ball of a [`Game`]. It displays as on a sheet, with a split as its plain digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

    /// Its symbol in ASCII, where a split is a plain digit.
    #[inline]
    pub(crate) fn symbol(self) -> u8 {
        match self.mark {
            Mark::Spare => b'/',
            Mark::Foul => b'F',
            _ => b"-123456789X"[usize::from(self.pins.count())],
        }
    }
}

/// One of the ten frames of a [`Game`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Frame<'a> {
    /// The balls thrown in it so far, fill balls included.
    pub balls: &'a [Ball],
    /// The running total, once the frame and its bonus balls are thrown.
    pub total: Option<u16>,
}

/// A ball that the rules do not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct IllegalBall {
    /// The rule that it breaks.
    pub reason: Reason,
}

/// Why a ball is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// It comes after the game's last ball.
    GameOver,
    /// It takes more pins than stand.
    TooManyPins,
    /// It is a split on a second ball, or of 0, 9 or 10 pins.
    ImpossibleSplit,
}

impl fmt::Display for IllegalBall {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self.reason {
            Reason::GameOver => "the game is over",
            Reason::TooManyPins => "that many pins are not standing",
            Reason::ImpossibleSplit => "only a first ball of 1 to 8 pins leaves a split",
        })
    }
}

impl core::error::Error for IllegalBall {}

impl TryFrom<u8> for Pins {
    type Error = IllegalBall;

    fn try_from(count: u8) -> Result<Pins, IllegalBall> {
        Pins::new(count).ok_or(IllegalBall { reason: Reason::TooManyPins })
    }
}

/// A legal game, finished or not. It parses from any notation, and displays in that of
/// code.golf's hole.
///
/// ```
/// use tenpin::{Game, Pins, Reason};
///
/// let mut game = Game::from_counts(&[10, 7, 3])?;
/// game.throw_split(Pins::try_from(8)?)?;
/// assert_eq!(game.to_string(), " X 7/ ⑧");
/// assert_eq!((game.current_frame(), game.standing().count()), (Some(3), 2));
/// assert_eq!(game.frames().map(|frame| frame.total)[..3], [Some(20), Some(38), None]);
/// assert_eq!((game.score(), game.min_score(), game.max_score()), (None, 46, 268));
///
/// assert_eq!(game.throw(Pins::ALL).unwrap_err().reason, Reason::TooManyPins);
/// game.undo();
/// assert_eq!(game, "X 7/".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    balls: [Ball; MOST_BALLS],
    thrown: u8,
    points: u16,
    state: State,
}

const UNTHROWN: Ball = Ball { pins: Pins::NONE, mark: Mark::Count, frame: 0 };

impl Default for Game {
    fn default() -> Game {
        Game::new()
    }
}

impl Game {
    /// A traditional game before its first ball.
    pub const fn new() -> Game {
        Game::with_rules(Rules::Traditional)
    }

    /// A game under any rules, before its first ball.
    pub const fn with_rules(rules: Rules) -> Game {
        Game { balls: [UNTHROWN; _], thrown: 0, points: 0, state: State::start(rules) }
    }

    /// The rules by which it is scored.
    pub const fn rules(&self) -> Rules {
        self.state.rules()
    }

    /// The traditional game whose balls took these numbers of pins. It may be unfinished.
    ///
    /// ```
    /// assert_eq!(tenpin::Game::from_counts(&[10; 12])?.score(), Some(300));
    /// # Ok::<(), tenpin::IllegalBall>(())
    /// ```
    pub fn from_counts(counts: &[u8]) -> Result<Game, IllegalBall> {
        let mut game = Game::new();
        counts.iter().try_for_each(|&count| game.throw(count.try_into()?))?;
        Ok(game)
    }

    /// A whole game, for which `next_ball` gives a legal ball in each state. Keeping the state in
    /// local variables takes 15% less time than a loop of [`Game::throw_marked`].
    pub(crate) fn from_fn(rules: Rules, mut next_ball: impl FnMut(&State) -> (Pins, Mark)) -> Game {
        let (mut balls, mut thrown, mut points) = ([UNTHROWN; _], 0, 0);
        let mut state = State::start(rules);
        while !state.is_over() {
            let (pins, mark) = next_ball(&state);
            balls[thrown] = Ball { pins, mark: state.mark(pins, mark), frame: state.frame() as u8 };
            points += u16::from(state.throw(pins).expect("the caller gives only legal balls"));
            thrown += 1;
        }
        Game { balls, thrown: thrown as u8, points, state }
    }

    /// Adds a ball. An illegal one leaves the game as it was.
    pub fn throw(&mut self, pins: Pins) -> Result<(), IllegalBall> {
        self.throw_marked(pins, Mark::Count)
    }

    /// Adds a foul, which counts no pins.
    pub fn throw_foul(&mut self) -> Result<(), IllegalBall> {
        self.throw_marked(Pins::NONE, Mark::Foul)
    }

    /// Adds a first ball that took `pins` and left a split.
    pub fn throw_split(&mut self, pins: Pins) -> Result<(), IllegalBall> {
        self.throw_marked(pins, Mark::Split)
    }

    /// Adds a ball that shows as `mark`, unless it is a strike or a spare.
    #[inline(always)] // saves each ball of a line 16 instructions
    pub(crate) fn throw_marked(&mut self, pins: Pins, mark: Mark) -> Result<(), IllegalBall> {
        let (state, index) = (&mut self.state, usize::from(self.thrown));
        let refuse = |reason| IllegalBall { reason };
        if state.is_over() {
            return Err(refuse(Reason::GameOver));
        }
        if mark == Mark::Split && !state.may_split(pins) {
            return Err(refuse(Reason::ImpossibleSplit));
        }
        let ball = Ball { pins, mark: state.mark(pins, mark), frame: state.frame() as u8 };
        self.points += u16::from(state.throw(pins).ok_or(refuse(Reason::TooManyPins))?);
        self.balls[index] = ball;
        self.thrown += 1;
        Ok(())
    }

    /// Marks the ball at `index` as a split, if that ball could have left one.
    pub(crate) fn mark_split(&mut self, index: usize) {
        let mut state = State::start(self.rules());
        for (place, ball) in self.balls.iter_mut().enumerate() {
            if place == index && state.may_split(ball.pins) {
                ball.mark = Mark::Split;
            }
            state.throw(ball.pins);
        }
    }

    /// The pins of the ball at `index`: none, if it is not thrown.
    pub(crate) fn pins_of(&self, index: usize) -> Pins {
        self.balls.get(index).map_or(Pins::NONE, |ball| ball.pins)
    }

    /// Takes back the last ball, if there is one.
    pub fn undo(&mut self) -> Option<Ball> {
        let whole = core::mem::replace(self, Game::with_rules(self.rules()));
        let (last, earlier) = whole.balls().split_last()?;
        for ball in earlier {
            self.throw_marked(ball.pins, ball.mark).expect("it was legal the first time");
        }
        Some(*last)
    }

    /// The balls so far, in order.
    pub fn balls(&self) -> &[Ball] {
        &self.balls[..usize::from(self.thrown)]
    }

    /// All ten frames; those not yet reached are empty.
    pub fn frames(&self) -> [Frame<'_>; FRAMES] {
        let (mut rest, mut total) = (self.balls(), 0);
        core::array::from_fn(|index| {
            let score = first_frame_score(self.rules(), rest);
            total += score.map_or(0, u16::from);
            let length = rest.iter().take_while(|ball| ball.frame() == index).count();
            let balls;
            (balls, rest) = rest.split_at(length);
            Frame { balls, total: score.and(Some(total)) }
        })
    }

    /// Whether the last ball is thrown.
    pub fn is_over(&self) -> bool {
        self.state.is_over()
    }

    /// The frame of the next ball, from 1 to 10, or `None` once the game is over.
    pub fn current_frame(&self) -> Option<u8> {
        (!self.is_over()).then_some(self.state.frame() as u8 + 1)
    }

    /// The most pins that the next ball can take: none, once the game is over.
    pub fn standing(&self) -> Pins {
        if self.is_over() { Pins::NONE } else { self.state.standing() }
    }

    /// The final score, or `None` while the game is unfinished.
    pub fn score(&self) -> Option<u16> {
        self.is_over().then_some(self.points)
    }

    /// The final score if every ball to come misses.
    pub fn min_score(&self) -> u16 {
        self.points
    }

    /// The best final score that is still possible.
    pub fn max_score(&self) -> u16 {
        self.points + self.state.best_gain()
    }

    /// All the pins knocked down so far, by fill balls too.
    pub fn pins(&self) -> u16 {
        self.balls().iter().map(|ball| u16::from(ball.pins.count())).sum()
    }

    pub(crate) fn state(&self) -> &State {
        &self.state
    }
}

/// The score of the frame that `balls` begin with, or `None` if they stop before its bonus.
///
/// It is scored as if it were a game's first frame. That suits the last frame too, whose fill balls
/// are its bonus.
fn first_frame_score(rules: Rules, balls: &[Ball]) -> Option<u8> {
    let mut state = State::start(rules);
    let mut balls = balls.iter().map(|ball| ball.pins);
    let mut score = state.throw(balls.next()?)?;
    if !state.starts_frame() {
        score += state.throw(balls.next()?)?;
    }
    for _ in 0..state.bonus_balls() {
        score += balls.next()?.count();
    }
    Some(score)
}
