//! The library's items that release f818609 added. The test is that this compiles.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{Range, RangeInclusive};
use std::str::FromStr;

use tenpin::solve::{self, ByScore, Chances, Counts, Need, Odds, OutOfReach};
use tenpin::{
    Ball, Bowler, Doubt, Engine, Entry, Error, ErrorKind, Form, Frame, Game, IllegalBall, Mark,
    Name, Pins, Reader, Reading, Reason, Record, Skill, Tally,
};

super::implements! {
    Ball: Display, Hash;
    ByScore<'_, u64>: Clone, Debug, Iterator<Item = (u16, u64)>;
    Chances: Clone, Debug, PartialEq;
    &Chances: IntoIterator<Item = (u16, f64)>;
    &Counts: IntoIterator<Item = (u16, u64)>;
    Doubt: Clone, Debug, Display, Eq, Hash;
    Engine: Hash;
    Entry<'_>: Default;
    Error: Hash;
    ErrorKind: Hash;
    Form: Copy, Debug, Eq, Hash;
    Frame<'_>: Hash;
    Game: FromStr<Err = Error>, Hash;
    IllegalBall: Hash;
    Mark: Hash;
    Name<'_>: Hash, Ord;
    Need: Clone, Debug, Eq;
    Odds: Copy, Debug, PartialEq;
    Pins: Default, Display, Into<u8>, TryFrom<u8>;
    Reader: Copy, Debug, Default, Eq;
    Reading: Copy, Debug, Eq, Hash;
    Reason: Copy, Debug, Eq, Hash;
    Record: Clone, Debug, Default;
    Skill: Clone, Debug;
    Tally: Copy, Debug, Default, Eq, Hash;
}

const _: Reader = Reader::new().form(Form::Grid).finished_only().expecting(300u16);
const _: fn(Reader, &str) -> Result<Entry<'_>, Error> = Reader::read::<str>;
const _: fn(Reader, Form) -> Result<Entry<'static>, Error> =
    |reader, columns| reader.read_cells(columns, &[b"10", b""]);
const _: [Form; 3] = [Form::Balls, Form::Frames, Form::Grid];
const _: fn(Entry<'_>) -> (Option<u16>, Option<Doubt>) = |entry| (entry.recorded, entry.doubt);
const _: fn(&str) -> Name<'_> = |text| Name::new(text);

const _: fn(&Doubt) -> Reading = Doubt::reading;
const _: fn(&Doubt) -> u16 = Doubt::other_score;
const _: fn(&Doubt) -> Range<usize> = Doubt::span;
const _: fn(&Doubt) -> &'static str = Doubt::help;
const _: [Reading; 4] =
    [Reading::TenIsStrike, Reading::Grid, Reading::OtherName, Reading::FirstNumberIsLabel];
const _: fn(&Error) -> Option<Reading> = Error::other_reading;
const _: fn(&Error) -> &'static str = Error::help;
const _: [ErrorKind; 6] = [
    ErrorKind::BallAfterStrike,
    ErrorKind::MissingCell,
    ErrorKind::HyphensBetween,
    ErrorKind::AmbiguousName,
    ErrorKind::OnlyDate,
    ErrorKind::WrongTotal,
];

const _: Pins = Pins::NONE;
const _: fn(&[u8]) -> Result<Game, IllegalBall> = Game::from_counts;
const _: fn(&mut Game) -> Result<(), IllegalBall> = Game::throw_foul;
const _: fn(&mut Game, Pins) -> Result<(), IllegalBall> = Game::throw_split;
const _: fn(&mut Game, &str) -> Result<Range<usize>, Error> = Game::throw_written::<str>;
const _: fn(&mut Game) -> Option<Ball> = Game::undo;
const _: fn(&Game) -> bool = Game::is_over;
const _: fn(&Game) -> Option<u8> = Game::current_frame;
const _: fn(&Game) -> Pins = Game::standing;
const _: fn(&Game) -> u16 = Game::min_score;
const _: fn(IllegalBall) -> Reason = |illegal| illegal.reason;
const _: [Reason; 3] = [Reason::GameOver, Reason::TooManyPins, Reason::ImpossibleSplit];

const _: fn(&mut Tally, &Game) = Tally::add;
const _: fn(Tally) -> [u64; 7] =
    |Tally { racks, strikes, leaves, spares, splits, splits_made, fouls, .. }| {
        [racks, strikes, leaves, spares, splits, splits_made, fouls]
    };

const _: fn(Engine, &[u8]) -> Option<u16> = Engine::score;

const _: RangeInclusive<u16> = Skill::AVERAGES;
const _: fn(u16) -> Option<Skill> = Skill::with_average;
const _: fn(&Record) -> Option<Skill> = Skill::like;
const _: fn() -> Record = Record::new;
const _: fn(&mut Record, &Game) = Record::add;
const _: fn(&Record) -> u64 = Record::games;
const _: fn(&Skill, u64) -> Bowler = Bowler::with_skill;

const _: fn(&Game, u16) -> Result<Need, OutOfReach> = solve::need;
const _: fn(Need) -> (bool, Option<Pins>, Game) = |need| (need.certain, need.next, need.game);
const _: fn(&Game, &Skill) -> Chances = solve::chances;
const _: [fn(&Chances, u16) -> f64; 2] = [Chances::of, Chances::at_least];
const _: fn(&Chances) -> f64 = Chances::mean;
const _: [fn(&Chances) -> u16; 2] = [Chances::median, Chances::mode];
const _: fn(&Chances) -> ByScore<'_, f64> = Chances::iter;
const _: fn(&Counts) -> ByScore<'_, u64> = Counts::iter;
const _: fn(&Chances, &Chances) -> Odds = solve::win;
const _: fn(Odds) -> [f64; 3] = |odds| [odds.win, odds.tie, odds.lose];
const _: fn(&[u8], &mut [u16]) -> tenpin::Progress = tenpin::score_lines;
