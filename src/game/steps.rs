//! Throws a whole game from a table that the rules fill in at compile time.
//!
//! It gives what `Game::throw` would, with one look-up for each frame or ball.

use core::hint::select_unpredictable;

use super::{Ball, Game, UNTHROWN};
use crate::rules::{FRAMES, Mark, PENDING_BONUSES, Pins, State};

/// One state of the rules. Frames 1 to 9 share theirs.
#[derive(Clone, Copy)]
#[repr(align(16))] // so that finding one takes a shift
struct Node {
    /// By the pins of the next ball, the number of the next node. In the last frame it counts from
    /// `TENTH`, so that the ninth, which leads to node 0 like the others, leads there instead.
    next: [u8; Pins::ALL.count() as usize + 1],
    standing: Pins,
    times_counted: u8,
    clearing_mark: Mark,
    may_stand_apart: bool,
}

// The nodes begin with the start of an early frame for each pending bonus, and then these.
const TENTH: usize = PENDING_BONUSES;
const OVER: usize = TENTH + PENDING_BONUSES;
/// No node has this number.
const ILLEGAL: u8 = u8::MAX;
const OVER_STATE: State = State::at(FRAMES, 0);

/// A ball as it is written, as an index into a table.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct BallCode(u8);

impl BallCode {
    /// No state takes it.
    pub const INVALID: BallCode = BallCode(22);
    /// A power of two, so that a remainder can stand in for a check of the bounds.
    const LIMIT: usize = 32;

    /// A spare's `pins` are not looked at.
    pub const fn new(pins: Pins, mark: Mark) -> BallCode {
        BallCode(match mark {
            Mark::Count => pins.count(),
            Mark::Split if State::START.may_split(pins) => 10 + pins.count(),
            Mark::Split => return BallCode::INVALID,
            Mark::Foul => 19,
            Mark::Spare => 20,
            Mark::Strike => 21,
        })
    }

    const fn index(self) -> usize {
        self.0 as usize % BallCode::LIMIT
    }
}

/// What one ball does in one state.
#[derive(Clone, Copy)]
struct Step {
    /// The number of the next state.
    next: u8,
    points: u8,
    pins: Pins,
    mark: Mark,
}

/// What one of the first nine frames does, by the bonus that is pending before it.
#[derive(Clone, Copy)]
#[repr(align(16))] // so that finding one takes a shift
struct FrameSteps {
    next_bonus: [u8; PENDING_BONUSES],
    points: [u8; PENDING_BONUSES],
    balls: [(Pins, Mark); 2],
    /// How many of those balls it has: none if it is illegal.
    length: u8,
}

/// An illegal ball leads to this state, and no ball leads out of it.
const STUCK: usize = STATES.1.next_power_of_two() - 1;
const _: () = assert!(STUCK >= STATES.1, "no real state may have that number");

/// Plays a traditional game: nine frames with one look-up each, and then the tenth ball by ball.
pub(crate) struct Stepper<'g> {
    /// Before the tenth's first ball, this is just the pending bonus.
    state: usize,
    frame: u8,
    thrown: usize,
    points: u16,
    /// It is right only once [`Stepper::finish`] has given a score.
    game: Option<&'g mut Game>,
}

impl Stepper<'_> {
    /// It writes the balls into `game`, if there is one.
    pub fn new(game: Option<&mut Game>) -> Stepper<'_> {
        Stepper { state: 0, frame: 0, thrown: 0, points: 0, game }
    }

    /// Throws one of the first nine frames, if it is legal. After a strike, `second` is ignored.
    #[inline]
    pub fn throw_frame(&mut self, first: BallCode, second: BallCode) -> Option<()> {
        let (steps, bonus) =
            (&FRAME_STEPS[first.index()][second.index()], self.state % PENDING_BONUSES);
        if steps.length == 0 {
            return None;
        }
        self.keep(0, steps.balls[0]);
        self.keep(1, steps.balls[1]);
        self.state = steps.next_bonus[bonus].into();
        self.points += u16::from(steps.points[bonus]);
        self.thrown += usize::from(steps.length);
        self.frame += 1;
        Some(())
    }

    /// Throws the first ball of the tenth frame.
    #[inline]
    pub fn begin_tenth(&mut self, ball: BallCode) {
        self.state += TENTH;
        self.throw(ball);
    }

    /// Throws a later ball of the tenth frame.
    #[inline]
    pub fn throw(&mut self, ball: BallCode) {
        let step = &STEPS[self.state % STEPS.len()][ball.index()];
        self.keep(0, (step.pins, step.mark));
        self.state = step.next.into();
        self.points += u16::from(step.points);
        self.thrown += 1;
    }

    #[inline]
    fn keep(&mut self, ahead: usize, (pins, mark): (Pins, Mark)) {
        if let Some(ball) =
            self.game.as_mut().and_then(|game| game.balls.get_mut(self.thrown + ahead))
        {
            *ball = Ball { pins, mark, frame: self.frame };
        }
    }

    /// Whether the game is legal so far, and not over.
    pub fn wants_ball(&self) -> bool {
        self.state != OVER && self.state != STUCK
    }

    /// Whether the next ball is the first at a rack, or a fill ball.
    pub fn may_stand_apart(&self) -> bool {
        NODES.get(self.state).is_some_and(|node| node.may_stand_apart)
    }

    /// The score, if the game is over.
    #[inline]
    pub fn finish(self) -> Option<u16> {
        if self.state != OVER {
            return None;
        }
        if let Some(game) = self.game {
            game.balls[self.thrown..].fill(UNTHROWN);
            (game.thrown, game.points, game.state) = (self.thrown as u8, self.points, OVER_STATE);
        }
        Some(self.points)
    }
}

static STEPS: [[Step; BallCode::LIMIT]; STUCK + 1] = {
    let illegal = Step { next: STUCK as u8, points: 0, pins: Pins::NONE, mark: Mark::Count };
    let (mut steps, mut index) = ([[illegal; _]; _], 0);
    let (states, count) = STATES;
    while index < count {
        let (state, mut fallen) = (&states[index], 0);

        while let Some((next, points)) = after(state, fallen) {
            let (next, pins) = (position(&states, count, &next) as u8, Pins::new(fallen).unwrap());
            let step = Step { next, points, pins, mark: state.mark(pins, Mark::Count) };
            // Every ball may be written as a count, and some with a mark instead.
            let mark = match step.mark {
                Mark::Count if fallen == 0 => Mark::Foul,
                Mark::Count if state.may_split(pins) => Mark::Split,
                mark => mark,
            };
            steps[index][BallCode::new(pins, Mark::Count).index()] = step;
            steps[index][BallCode::new(pins, mark).index()] = Step { mark, ..step };
            fallen += 1;
        }
        index += 1;
    }
    steps
};

/// By the codes of a frame's two balls.
static FRAME_STEPS: [[FrameSteps; BallCode::LIMIT]; BallCode::LIMIT] = {
    let balls = [(Pins::NONE, Mark::Count); 2];
    let illegal = FrameSteps { next_bonus: [0; _], points: [0; _], balls, length: 0 };
    let (mut frames, mut index) = ([[illegal; _]; _], 0);
    while index < BallCode::LIMIT * BallCode::LIMIT {
        let (first, second) = (index / BallCode::LIMIT, index % BallCode::LIMIT);
        let (frame, mut bonus) = (&mut frames[first][second], 0);
        while bonus < PENDING_BONUSES {
            let one = STEPS[bonus][first];
            let is_strike = (one.next as usize) < TENTH;
            let two = if is_strike {
                Step { points: 0, ..one }
            } else {
                STEPS[one.next as usize][second]
            };
            (frame.next_bonus[bonus], frame.points[bonus]) = (two.next, one.points + two.points);
            frame.balls = [(one.pins, one.mark), (two.pins, two.mark)];
            frame.length = if two.next as usize == STUCK { 0 } else { 2 - is_strike as u8 };
            bonus += 1;
        }
        index += 1;
    }
    frames
};

/// A tenth frame, for a byte loop that must neither branch on a ball nor be able to panic. So once
/// it is over it takes any further ball for no points, and `None` stands for what cannot happen.
pub(crate) struct Tenth(usize);

impl Tenth {
    pub fn new(pending_bonus: usize) -> Tenth {
        Tenth(TENTH + pending_bonus)
    }

    pub fn is_over(&self) -> bool {
        self.0 == OVER
    }

    pub fn standing(&self) -> Option<Pins> {
        Some(NODES.get(self.0)?.standing)
    }

    pub fn clearing_mark(&self) -> Option<Mark> {
        Some(NODES.get(self.0)?.clearing_mark)
    }

    /// Gives the points of a ball that takes no more `pins` than stand.
    pub fn throw(&mut self, pins: usize) -> Option<usize> {
        let (node, is_over) = (NODES.get(self.0)?, self.is_over());
        self.0 = select_unpredictable(is_over, OVER, TENTH + usize::from(*node.next.get(pins)?));
        Some(select_unpredictable(is_over, 0, pins * usize::from(node.times_counted)))
    }
}

static NODES: [Node; STATES.1] = {
    let (states, count) = STATES;
    let mut nodes = [node(&states[OVER]); STATES.1];
    let mut index = 0;
    while index < count {
        nodes[index] = node(&states[index]);
        let mut pins = 0;
        while let Some((next, _)) = after(&states[index], pins) {
            let base = if states[index].frame() == EARLY { 0 } else { TENTH };
            nodes[index].next[pins as usize] = (position(&states, count, &next) - base) as u8;
            pins += 1;
        }
        index += 1;
    }
    nodes
};

const fn node(state: &State) -> Node {
    Node {
        next: [ILLEGAL; _],
        standing: state.standing(),
        times_counted: state.times_counted(),
        clearing_mark: state.clearing_mark(),
        may_stand_apart: state.fresh_rack() || state.earned_fill(),
    }
}

/// Every state that a game can reach, and how many there are.
const STATES: ([State; 100], usize) = {
    let (mut states, mut count) = ([OVER_STATE; 100], OVER + 1);
    let mut index = 0;
    while index < TENTH {
        (states[index], states[TENTH + index]) =
            (State::at(EARLY, index), State::at(FRAMES - 1, index));
        index += 1;
    }
    index = 0;
    while index < count {
        let mut pins = 0;
        while let Some((next, _)) = after(&states[index], pins) {
            if position(&states, count, &next) == count {
                (states[count], count) = (next, count + 1);
            }
            pins += 1;
        }
        index += 1;
    }
    (states, count)
};

/// The frame that stands for all of the first nine: any bonus can be pending in it.
const EARLY: usize = 2;

const fn after(state: &State, pins: u8) -> Option<(State, u8)> {
    let Some(pins) = Pins::new(pins) else { return None };
    state.after(pins)
}

/// The place of `state` among the first `count` of `states`, or else `count`.
const fn position(states: &[State], count: usize, state: &State) -> usize {
    if state.frame() == EARLY + 1 {
        return state.pending_bonus();
    }
    let mut index = 0;
    while index < count && !states[index].is(state) {
        index += 1;
    }
    index
}
