//! The library's items in release 0962b11. The test is that this compiles.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::Range;

use tenpin::solve::{self, Counts, Extremes, OutOfReach};
use tenpin::{
    Ball, Bowler, Engine, Entry, Error, ErrorKind, Frame, Game, IllegalBall, Kernel, Mark, Name,
    Pins, Progress,
};

super::implements! {
    Ball: Copy, Debug, Eq;
    Bowler: Clone, Debug;
    Counts: Clone, Debug, Eq;
    Engine: Copy, Debug, Eq;
    Entry<'_>: Clone, Debug, Eq;
    Error: Clone, Eq, std::error::Error;
    ErrorKind: Copy, Debug, Eq;
    Extremes: Clone, Debug, Eq;
    Frame<'_>: Copy, Debug, Eq;
    Game: Clone, Debug, Default, Display, Eq;
    IllegalBall: Copy, Eq, std::error::Error;
    Kernel: Clone, Debug;
    Mark: Copy, Debug, Eq;
    Name<'_>: Copy, Debug, Display, Eq;
    OutOfReach: Copy, Eq, std::error::Error;
    Pins: Copy, Debug, Hash, Ord;
    Progress: Copy, Debug, Default, Eq;
}

const _: fn(&str) -> Result<u16, Error> = tenpin::score::<str>;
const _: fn(&[u8]) -> Result<u16, Error> = tenpin::score::<[u8]>;
const _: fn(&str) -> Result<Entry<'_>, Error> = tenpin::read::<str>;
const _: fn(&Vec<u8>) -> Result<Entry<'_>, Error> = tenpin::read::<Vec<u8>>;
const _: fn(Entry<'_>) -> (Option<Name<'_>>, Game) = |entry| (entry.name, entry.game);
const _: fn(Name<'_>) -> Box<dyn Iterator<Item = char> + '_> = |name| Box::new(name.chars());

const _: fn(&Error) -> ErrorKind = Error::kind;
const _: fn(&Error) -> Range<usize> = Error::span;
const _: fn(&Error) -> u8 = Error::frame;
const _: [ErrorKind; 17] = [
    ErrorKind::Empty,
    ErrorKind::TooLong,
    ErrorKind::NotAGame,
    ErrorKind::UnknownSymbol,
    ErrorKind::NotUtf8,
    ErrorKind::TooManyPins,
    ErrorKind::SpareOnFirstBall,
    ErrorKind::StrikeOnSecondBall,
    ErrorKind::ImpossibleSplit,
    ErrorKind::MissingBall,
    ErrorKind::NotOneBall,
    ErrorKind::AmbiguousTen,
    ErrorKind::AmbiguousEmptyCell,
    ErrorKind::ExtraBall,
    ErrorKind::ExtraFrame,
    ErrorKind::MissingFillBall,
    ErrorKind::Unfinished,
];

const _: Option<Pins> = Pins::new(0u8);
const _: u8 = Pins::ALL.count();
const _: fn(Ball) -> Pins = Ball::pins;
const _: fn(Ball) -> Mark = Ball::mark;
const _: [Mark; 5] = [Mark::Count, Mark::Foul, Mark::Split, Mark::Spare, Mark::Strike];
const _: fn(Frame<'_>) -> (&[Ball], Option<u16>) = |frame| (frame.balls, frame.total);

const _: Game = Game::new();
const _: fn(&mut Game, Pins) -> Result<(), IllegalBall> = Game::throw;
const _: fn(&Game) -> &[Ball] = Game::balls;
const _: fn(&Game) -> [Frame<'_>; 10] = Game::frames;
const _: fn(&Game) -> Option<u16> = Game::score;
const _: [fn(&Game) -> u16; 2] = [Game::max_score, Game::pins];

const _: [Engine; 3] = [Engine::Rust, Engine::Asm, Engine::Avx2];
const _: fn(Engine) -> Option<Kernel> = Kernel::new;
const _: fn() -> Kernel = Kernel::fastest;
const _: fn(&Kernel, &[u8]) -> Option<u16> = Kernel::score;
const _: fn(&Kernel, &[u8], &mut [u16]) -> Progress = Kernel::score_lines;
const _: fn(Progress) -> [usize; 2] = |progress| [progress.games, progress.bytes];

const _: fn(u16, u64) -> Option<Bowler> = Bowler::new;
const _: fn(&mut Bowler) -> Game = Bowler::bowl;

const _: fn(&Game, u16) -> Result<Game, OutOfReach> = solve::min_pins;
const _: fn(&Game, u16) -> Result<Game, OutOfReach> = solve::game;
const _: fn(&Game, u16) -> Result<Extremes, OutOfReach> = solve::range;
const _: fn(&Game) -> Extremes = solve::max_gap;
const _: fn(&Game) -> Counts = solve::counts;
const _: fn(OutOfReach) -> [u16; 2] = |reach| [reach.lowest, reach.highest];
const _: fn(Extremes) -> [Game; 2] = |extremes| [extremes.low, extremes.high];
const _: fn(&Extremes) -> u16 = Extremes::gap;
const _: fn(&Counts, u16) -> u64 = Counts::games;
const _: fn(&Counts) -> u64 = Counts::total;
const _: fn(&Counts) -> f64 = Counts::mean;
const _: [fn(&Counts) -> u16; 2] = [Counts::median, Counts::mode];
