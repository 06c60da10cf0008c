//! The state of a live game: its bowlers, whose turn it is, and what can be taken back.

use alloc::vec::Vec;

use hashbrown::HashMap;
use tenpin::{Ball, Game, IllegalBall, Mark, Rules};

use crate::names::NameKey;
use crate::render::NamedGame;

pub const MOST_BOWLERS: usize = 1000;

pub struct Player {
    /// It is empty for one who bowls with no name.
    name: Vec<u8>,
    pub game: Game,
    arrival: Arrival,
}

/// How a bowler joined, which decides what an undo does to them.
#[derive(Clone, Copy, PartialEq)]
pub enum Arrival {
    /// From the command line or a saved file. They never leave.
    Listed,
    /// By being named in a line. That may have been a slip, so they leave with their only ball.
    InPassing,
    /// By a line of their own, which an undo takes back.
    Announced,
}

impl Player {
    pub fn name(&self) -> Option<&[u8]> {
        Some(self.name.as_slice()).filter(|name| !name.is_empty())
    }
}

/// What one undo takes back.
enum Action {
    Joined,
    /// A ball or a fix, with the state before it.
    Changed {
        place: usize,
        game: Game,
        last_thrower: Option<usize>,
    },
}

/// A bowler is known by their place in the order, from 0.
pub struct Lane {
    rules: Rules,
    bowlers: Vec<Player>,
    places: HashMap<NameKey, usize>,
    last_thrower: Option<usize>,
    history: Vec<Action>,
}

impl Lane {
    pub fn new(rules: Rules) -> Lane {
        let (bowlers, places, history) = Default::default();
        Lane { rules, bowlers, places, last_thrower: None, history }
    }

    /// Bowls saved `games` again, frame by frame and in turn, so that their balls can be undone.
    /// The `turn` is needed only where [`Lane::is_turn_evident`] was false.
    pub fn resume(rules: Rules, games: &[(&[u8], &Game)], turn: Option<usize>) -> Lane {
        let mut lane = Lane::new(rules);
        let mut frames = Vec::new();
        for &(name, game) in games {
            let place = lane.join(name, Arrival::Listed);
            for (frame, number) in game.frames().into_iter().zip(1..) {
                let is_open = game.current_frame() == Some(number);
                frames.push((is_open, number, place, frame.balls));
            }
        }
        // A frame that is not over was bowled last.
        frames.sort_by_key(|&(is_open, number, place, _)| (is_open, number, place));
        for (_, _, place, balls) in frames {
            for &ball in balls {
                let mut game = lane.bowlers[place].game.clone();
                throw_again(&mut game, ball).expect("these balls have made a game before");
                lane.throw(place, game);
            }
        }
        lane.last_thrower = turn.or_else(|| lane.evident_turn());
        lane
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn bowlers(&self) -> &[Player] {
        &self.bowlers
    }

    pub fn games(&self) -> impl Iterator<Item = NamedGame<'_>> {
        self.bowlers.iter().zip(1..).map(|(bowler, line)| NamedGame {
            name: bowler.name(),
            game: &bowler.game,
            recorded: None,
            line,
        })
    }

    pub fn find(&self, name: &[u8]) -> Option<usize> {
        self.places.get(&NameKey::new(name)).copied()
    }

    pub fn has_begun(&self) -> bool {
        self.bowlers.iter().any(|bowler| !bowler.game.balls().is_empty())
    }

    pub fn is_over(&self) -> bool {
        !self.bowlers.is_empty() && self.bowlers.iter().all(|bowler| bowler.game.is_over())
    }

    /// Whose turn it is. Whoever threw the last ball keeps it until their frame is over, and then
    /// it goes to the first of those who have bowled the fewest frames.
    pub fn turn(&self) -> Option<usize> {
        let thrower = self.last_thrower.filter(|&place| is_mid_frame(&self.bowlers[place].game));
        thrower.or_else(|| self.furthest_behind(|_| true))
    }

    /// Whether the games alone tell whose turn it is. They may not, after balls out of turn.
    pub fn is_turn_evident(&self) -> bool {
        self.turn() == self.evident_turn()
    }

    fn evident_turn(&self) -> Option<usize> {
        self.furthest_behind(is_mid_frame).or_else(|| self.furthest_behind(|_| true))
    }

    fn furthest_behind(&self, counts: impl Fn(&Game) -> bool) -> Option<usize> {
        let games = self.bowlers.iter().map(|bowler| &bowler.game).enumerate();
        let counted = games.filter(|(_, game)| counts(game));
        let frames = counted.filter_map(|(place, game)| Some((game.current_frame()?, place)));
        frames.min().map(|(_, place)| place)
    }

    /// Who threw the latest ball, or had the latest fix.
    pub fn last_changed(&self) -> Option<usize> {
        self.history.last().map(|step| match *step {
            Action::Joined => self.bowlers.len() - 1,
            Action::Changed { place, .. } => place,
        })
    }

    /// Adds a bowler, and gives their place.
    pub fn join(&mut self, name: &[u8], arrival: Arrival) -> usize {
        let place = self.bowlers.len();
        self.places.entry(NameKey::new(name)).or_insert(place);
        self.bowlers.push(Player {
            name: name.into(),
            game: Game::with_rules(self.rules),
            arrival,
        });
        if arrival == Arrival::Announced {
            self.history.push(Action::Joined);
        }
        place
    }

    /// Gives a bowler this `game`, which has one ball more than they had.
    pub fn throw(&mut self, place: usize, game: Game) {
        self.correct(place, game);
        self.last_thrower = Some(place);
    }

    /// Gives a bowler this `game`, and leaves the turn with whoever is in the middle of a frame.
    pub fn correct(&mut self, place: usize, game: Game) {
        let game = core::mem::replace(&mut self.bowlers[place].game, game);
        self.history.push(Action::Changed { place, game, last_thrower: self.last_thrower });
    }

    /// How many times [`Lane::undo`] would take something back.
    pub fn steps(&self) -> usize {
        self.history.len()
    }

    /// Takes back the last ball, fix or announced bowler.
    pub fn undo(&mut self) {
        let Some(place) = self.last_changed() else { return };
        let leaves = match self.take_back_step() {
            Some(Action::Joined) => true,
            _ => {
                let bowler = &self.bowlers[place];
                let is_newest = place + 1 == self.bowlers.len();
                is_newest && bowler.arrival == Arrival::InPassing && bowler.game.balls().is_empty()
            }
        };
        if leaves {
            self.keep_bowlers(place);
        }
    }

    /// Keeps what `change` does only if it succeeds. It must not undo anything.
    pub fn all_or_nothing<T, E>(
        &mut self,
        change: impl FnOnce(&mut Lane) -> Result<T, E>,
    ) -> Result<T, E> {
        let (bowlers, steps) = (self.bowlers.len(), self.steps());
        change(self).inspect_err(|_| {
            while self.steps() > steps {
                self.take_back_step();
            }
            self.keep_bowlers(bowlers);
        })
    }

    fn take_back_step(&mut self) -> Option<Action> {
        let step = self.history.pop()?;
        if let Action::Changed { place, game, last_thrower } = &step {
            (self.bowlers[*place].game, self.last_thrower) = (game.clone(), *last_thrower);
        }
        Some(step)
    }

    fn keep_bowlers(&mut self, count: usize) {
        for bowler in self.bowlers.drain(count..) {
            self.places.remove(&NameKey::new(&bowler.name));
        }
    }
}

/// Whether a frame has begun and is not over.
pub fn is_mid_frame(game: &Game) -> bool {
    let frame = game.current_frame().map(|number| game.frames()[usize::from(number) - 1]);
    frame.is_some_and(|frame| !frame.balls.is_empty())
}

/// Adds a ball of another game to this one, with its foul or its split.
pub fn throw_again(game: &mut Game, ball: Ball) -> Result<(), IllegalBall> {
    match ball.mark() {
        Mark::Foul => game.throw_foul(),
        Mark::Split => game.throw_split(ball.pins()),
        _ => game.throw(ball.pins()),
    }
}
