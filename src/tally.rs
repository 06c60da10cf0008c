//! The counts behind a bowler's rates.

use crate::game::Game;
use crate::rules::Mark;

/// The strikes, spares, splits and fouls of any number of games. Fill balls count too.
///
/// ```
/// let mut tally = tenpin::Tally::default();
/// tally.add(&"X 7/ 9- X -8 (8)/ F6 X X X81".parse()?);
/// assert_eq!((tally.strikes, tally.racks), (5, 11));
/// assert_eq!((tally.spares, tally.leaves), (2, 6));
/// assert_eq!((tally.splits_made, tally.splits, tally.fouls), (1, 1, 1));
/// # Ok::<(), tenpin::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Tally {
    /// First balls at a rack, each a chance of a strike.
    pub racks: u64,
    /// The first balls that took every pin.
    pub strikes: u64,
    /// Second balls at a rack, each a chance of a spare.
    pub leaves: u64,
    /// The second balls that took every pin.
    pub spares: u64,
    /// The first balls that are marked as splits.
    pub splits: u64,
    /// The splits that became spares.
    pub splits_made: u64,
    /// The balls that are marked as fouls.
    pub fouls: u64,
}

impl Tally {
    /// Counts the balls of one more game, finished or not.
    pub fn add(&mut self, game: &Game) {
        let mut balls = game.balls().iter().map(|ball| ball.mark());
        // Whatever the frame, each rack gets a strike or two balls.
        while let Some(first) = balls.next() {
            let second = if first == Mark::Strike { None } else { balls.next() };
            let (is_split, is_spare) = (first == Mark::Split, second == Some(Mark::Spare));
            self.racks += 1;
            self.strikes += u64::from(first == Mark::Strike);
            self.leaves += u64::from(second.is_some());
            self.spares += u64::from(is_spare);
            self.splits += u64::from(is_split);
            self.splits_made += u64::from(is_split & is_spare);
            self.fouls += u64::from(first == Mark::Foul) + u64::from(second == Some(Mark::Foul));
        }
    }
}
