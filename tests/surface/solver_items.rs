//! The items for other rules, conditions and series, which came after release f818609. The test is
//! that this compiles.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::RangeInclusive;

use tenpin::solve::{self, Chances, Conditions, Counts, Extremes, OutOfReach, Puzzle, Series};
use tenpin::{Bowler, Game, Rules, Skill, Tally};

super::implements! {
    Conditions: Clone, Debug, Default, Eq;
    Puzzle<'_>: Debug;
    Rules: Copy, Debug, Default, Eq, Hash;
    Series<'_>: Copy, Debug, PartialEq;
}

const _: [Rules; 2] = [Rules::Traditional, Rules::CurrentFrame];
const _: &str = Rules::CurrentFrame.name();
const _: fn(&str) -> Option<Rules> = Rules::named;
const _: Rules = Game::with_rules(Rules::CurrentFrame).rules();

const _: fn(Tally) -> [u64; 4] =
    |tally| [tally.first_ball_pins, tally.opens, tally.single_pins, tally.single_pins_made];

const _: fn(u16, Rules) -> Option<Skill> = Skill::with_average_under;
const _: fn(&mut Bowler, Rules) -> Game = Bowler::bowl_under;

const _: fn(Conditions) -> [Option<RangeInclusive<u8>>; 2] =
    |conditions| [conditions.strikes, conditions.spares];
const _: fn(&Conditions) -> usize = Puzzle::space_needed;
const _: fn(&Game, &Conditions, &'static mut [u128]) -> Option<Puzzle<'static>> = Puzzle::new;
type Search<Found> = fn(&mut Puzzle<'static>, u16) -> Result<Found, OutOfReach>;
const _: [Search<Game>; 3] = [Puzzle::game, Puzzle::min_pins, Puzzle::min_pins_exactly];
const _: Search<Extremes> = Puzzle::range;
const _: fn(&mut Puzzle<'static>) -> Extremes = Puzzle::max_gap;
const _: fn(&mut Puzzle<'static>) -> Counts = Puzzle::counts;

const _: usize = Series::space_needed(3);
const _: for<'a> fn(&[&Chances], &'a mut [f64]) -> Series<'a> = solve::series;
const _: fn(&Series<'static>, u32) -> f64 = Series::at_least;
