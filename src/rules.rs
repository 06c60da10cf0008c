//! The rules of ten-pin bowling: what may be thrown next, and what it adds.
//!
//! They stand here once. Everything else steps a [`State`] or is tested against code that does.

use core::fmt;

/// The frames in a game.
pub(crate) const FRAMES: usize = 10;
/// The balls in the longest game.
pub(crate) const MOST_BALLS: usize = 2 * FRAMES + 1;
/// The most strikes in a game, with two fill balls.
pub(crate) const MOST_STRIKES: u8 = FRAMES as u8 + 2;
/// The most spares in a game. Even the last frame has room for only one.
pub(crate) const MOST_SPARES: u8 = FRAMES as u8;
/// The most pins that a game knocks down.
pub(crate) const MOST_PINS: u8 = MOST_STRIKES * Pins::ALL.0;
/// The score of a perfect game.
pub(crate) const BEST_SCORE: u16 = State::START.best_gain();
/// How many values [`State::pending_bonus`] has.
pub(crate) const PENDING_BONUSES: usize = 4;

/// What a strike is worth under current-frame scoring.
const CURRENT_FRAME_STRIKE: u8 = 30;

/// A system of scoring. In each, a game has ten frames and a perfect one scores 300.
///
/// ```
/// use tenpin::{Game, Pins, Rules};
///
/// let mut game = Game::with_rules(Rules::CurrentFrame);
/// game.throw(Pins::ALL)?;
/// assert_eq!(game.frames()[0].total, Some(30));
/// # Ok::<(), tenpin::IllegalBall>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// A strike earns the next two balls as a bonus, and a spare the next one. In the last frame
    /// those are thrown as fill balls.
    #[default]
    Traditional,
    /// World Bowling's system, which has no fill balls. A strike is 30, a spare is 10 and its own
    /// first ball, and an open frame is its pins.
    CurrentFrame,
}

impl Rules {
    pub(crate) const ALL: [Rules; 2] = [Rules::Traditional, Rules::CurrentFrame];

    /// `"traditional"` or `"current-frame"`.
    pub const fn name(self) -> &'static str {
        match self {
            Rules::Traditional => "traditional",
            Rules::CurrentFrame => "current-frame",
        }
    }

    /// The rules that have this [`name`](Rules::name).
    pub fn named(name: &str) -> Option<Rules> {
        Rules::ALL.into_iter().find(|rules| rules.name() == name)
    }
}

/// A number of pins, from 0 to 10.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pins(u8);

impl Pins {
    /// No pins.
    pub const NONE: Pins = Pins(0);
    /// A full rack.
    pub const ALL: Pins = Pins(10);

    /// `None` for more pins than a rack holds.
    pub const fn new(count: u8) -> Option<Pins> {
        if count <= Pins::ALL.0 { Some(Pins(count)) } else { None }
    }

    /// The number itself.
    pub const fn count(self) -> u8 {
        self.0
    }

    /// Every number from none to this one.
    pub(crate) fn and_fewer(self) -> impl Iterator<Item = Pins> {
        (0..=self.0).map(Pins)
    }
}

impl fmt::Display for Pins {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl From<Pins> for u8 {
    fn from(pins: Pins) -> u8 {
        pins.0
    }
}

/// What a score sheet shows for a ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

/// All that the rest of a game depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    rules: Rules,
    /// Counts from 0, and is `FRAMES` once the game is over.
    frame: u8,
    /// Balls thrown so far in a frame that may have fill balls, and 0 in any other.
    thrown: u8,
    standing: Pins,
    /// No ball was thrown at this rack. Ten pins also stand after a miss, but those make a spare.
    fresh_rack: bool,
    earned_fill: bool,
    /// How many earlier frames count the next ball as a bonus, and how many the ball after it.
    owed_next: u8,
    owed_after: u8,
}

impl State {
    /// The start of a traditional game.
    pub const START: State = State::start(Rules::Traditional);

    /// The start of a game.
    pub const fn start(rules: Rules) -> State {
        State { rules, ..State::at(0, 0) }
    }

    /// The start of a frame in a traditional game, with a [`State::pending_bonus`].
    pub const fn at(frame: usize, pending_bonus: usize) -> State {
        let owed_after = pending_bonus as u8 / 2;
        State {
            rules: Rules::Traditional,
            frame: frame as u8,
            thrown: 0,
            standing: Pins::ALL,
            fresh_rack: true,
            earned_fill: false,
            owed_next: pending_bonus as u8 - owed_after,
            owed_after,
        }
    }

    /// The start of a later frame under the same rules.
    pub const fn later(&self, frame: usize, pending_bonus: usize) -> State {
        State { rules: self.rules, ..State::at(frame, pending_bonus) }
    }

    /// Moves on by one ball and gives the points that it adds, or `None` if it cannot be thrown.
    #[inline]
    pub const fn throw(&mut self, pins: Pins) -> Option<u8> {
        if self.is_over() || pins.0 > self.standing().0 {
            return None;
        }
        let (was_fresh, cleared) = (self.fresh_rack, pins.0 == self.standing().0);
        self.fresh_rack = cleared | !was_fresh;
        self.standing = Pins(Pins::ALL.0 - if self.fresh_rack { 0 } else { pins.0 });

        if let Rules::CurrentFrame = self.rules {
            self.frame += self.fresh_rack as u8;
            return Some(match (cleared, was_fresh) {
                (true, true) => CURRENT_FRAME_STRIKE,
                // A spare is worth ten and its first ball, and that ball is counted already.
                (true, false) => Pins::ALL.0,
                (false, _) => pins.0,
            });
        }

        let points = pins.0 * self.times_counted();
        (self.owed_next, self.owed_after) = (self.owed_after, 0);
        if self.frame() == FRAMES - 1 {
            // The last frame throws its own bonus balls, as fill balls.
            self.thrown += 1;
            self.earned_fill |= cleared;
            if self.thrown == 2 + self.earned_fill as u8 {
                *self = State::at(FRAMES, 0);
            }
        } else {
            // A spare earns the next ball, and a strike the one after it too.
            self.owed_next += cleared as u8;
            self.owed_after = (cleared & was_fresh) as u8;
            self.frame += self.fresh_rack as u8;
        }
        Some(points)
    }

    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// How many frames count the next ball: its own, and each that takes it as a bonus.
    pub const fn times_counted(&self) -> u8 {
        1 + self.owed_next
    }

    /// How many of the balls to come are a bonus for an earlier frame.
    pub const fn bonus_balls(&self) -> u8 {
        (self.owed_next > 0) as u8 + self.owed_after
    }

    /// The mark of a next ball that takes every pin standing.
    pub const fn clearing_mark(&self) -> Mark {
        if self.fresh_rack { Mark::Strike } else { Mark::Spare }
    }

    /// The mark of a next ball that takes `pins`: a strike, a spare, or else `otherwise`.
    pub const fn mark(&self, pins: Pins, otherwise: Mark) -> Mark {
        if pins.0 == self.standing.0 { self.clearing_mark() } else { otherwise }
    }

    /// Whether a next ball that takes `pins` can leave a split, which is two pins or more.
    pub const fn may_split(&self, pins: Pins) -> bool {
        self.fresh_rack && pins.0 > 0 && pins.0 + 2 <= Pins::ALL.0
    }

    /// [`State::throw`] on a copy.
    pub const fn after(&self, pins: Pins) -> Option<(State, u8)> {
        let mut next = *self;
        match next.throw(pins) {
            Some(points) => Some((next, points)),
            None => None,
        }
    }

    /// The most points still to be had: every ball takes every pin.
    pub const fn best_gain(&self) -> u16 {
        let (mut state, mut gain) = (*self, 0);
        while let Some(points) = state.throw(state.standing()) {
            gain += points as u16;
        }
        gain
    }

    pub const fn is_over(&self) -> bool {
        self.frame as usize == FRAMES
    }

    /// The frame that the next ball belongs to, counting from 0.
    pub const fn frame(&self) -> usize {
        self.frame as usize
    }

    pub const fn standing(&self) -> Pins {
        self.standing
    }

    /// The next ball's box on a sheet with two for each frame, and three for the last.
    pub const fn next_box(&self) -> usize {
        let in_frame = if self.thrown > 0 { self.thrown } else { !self.fresh_rack as u8 };
        if self.is_over() { MOST_BALLS } else { 2 * self.frame() + in_frame as usize }
    }

    pub const fn starts_frame(&self) -> bool {
        self.fresh_rack && self.thrown == 0
    }

    pub const fn fresh_rack(&self) -> bool {
        self.fresh_rack
    }

    /// Whether the last frame's strike or spare is made, so that only fill balls remain.
    pub const fn earned_fill(&self) -> bool {
        self.earned_fill
    }

    /// Tells apart the states in which one frame can start: after an open frame (0), a spare (1),
    /// a strike (2) or two strikes (3).
    pub const fn pending_bonus(&self) -> usize {
        (self.owed_next + self.owed_after) as usize
    }

    /// Equality, for tables that are built at compile time.
    pub const fn is(&self, other: &State) -> bool {
        self.rules as u8 == other.rules as u8
            && self.frame == other.frame
            && self.thrown == other.thrown
            && self.standing.0 == other.standing.0
            && self.fresh_rack == other.fresh_rack
            && self.earned_fill == other.earned_fill
            && self.pending_bonus() == other.pending_bonus()
    }
}
