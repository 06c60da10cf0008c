//! The counts behind a bowler's rates.

use crate::game::Game;
use crate::rules::{Mark, Pins};

/// The strikes, spares, splits and fouls of any number of games. Fill balls count too.
///
/// ```
/// let mut tally = tenpin::Tally::default();
/// tally.add(&"X 7/ 9- X -8 (8)/ F6 X X X81".parse()?);
/// assert_eq!((tally.strikes, tally.racks), (5, 11));
/// assert_eq!((tally.spares, tally.leaves), (2, 6));
/// assert_eq!((tally.splits_made, tally.splits, tally.fouls), (1, 1, 1));
/// assert_eq!((tally.first_ball_pins, tally.opens), (82, 3));
/// assert_eq!((tally.single_pins_made, tally.single_pins), (0, 1));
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
    /// The pins that first balls at a rack took.
    pub first_ball_pins: u64,
    /// The frames that ended with neither a strike nor a spare. Fill balls make no open frame.
    pub opens: u64,
    /// Second balls at one pin.
    pub single_pins: u64,
    /// The second balls at one pin that took it.
    pub single_pins_made: u64,
}

impl Tally {
    /// Counts the balls of one more game, finished or not.
    pub fn add(&mut self, game: &Game) {
        let mut balls = game.balls().iter();
        let mut frames_begun = 0;
        // Under any rules and in any frame, a rack gets a strike or two balls.
        while let Some(first) = balls.next() {
            let starts_frame = first.frame() == frames_begun;
            frames_begun = first.frame() + 1;
            let is_split = first.mark() == Mark::Split;
            self.racks += 1;
            self.first_ball_pins += u64::from(first.pins().count());
            self.splits += u64::from(is_split);
            self.fouls += u64::from(first.mark() == Mark::Foul);
            if first.mark() == Mark::Strike {
                self.strikes += 1;
            } else if let Some(second) = balls.next() {
                let is_spare = second.mark() == Mark::Spare;
                let is_single_pin = first.pins().count() + 1 == Pins::ALL.count();
                self.leaves += 1;
                self.spares += u64::from(is_spare);
                self.opens += u64::from(starts_frame & !is_spare);
                self.splits_made += u64::from(is_split & is_spare);
                self.single_pins += u64::from(is_single_pin);
                self.single_pins_made += u64::from(is_single_pin & is_spare);
                self.fouls += u64::from(second.mark() == Mark::Foul);
            }
        }
    }
}
