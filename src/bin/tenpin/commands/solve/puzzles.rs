//! The questions that depend on the rules alone, and their answers.

use alloc::string::ToString;
use alloc::vec::Vec;
use alloc::{format, vec};

use serde::Serialize;
use tenpin::Game;
use tenpin::solve::{self, Counts, Extremes, OutOfReach, Puzzle};

use super::digits::Digits;
use super::marks::MarkLimits;
use crate::diagnostic::{Diagnostic, Result};
use crate::render::card::Cards;
use crate::render::figures::rounded;
use crate::render::histogram::{self, Bar};
use crate::render::{Stream, Style, json};

#[derive(Clone, Copy)]
pub enum PuzzleQuestion {
    MinPins { score: Digits, exactly: bool },
    MaxGap,
    Range { pins: Digits },
    Game { score: Digits },
    Count { score: Digits },
    Counts,
    Summary,
    Need { score: Digits },
}

/// Numbers of games are strings in JSON, since they pass 2^53.
#[derive(Serialize)]
#[serde(untagged)]
pub enum PuzzleAnswer {
    MinPins {
        #[serde(skip)]
        wanted: u16,
        #[serde(skip)]
        exactly: bool,
        pins: u16,
        #[serde(flatten)]
        found: ScoredGame,
    },
    Range {
        /// Only the answer to `max-gap` has it.
        #[serde(skip_serializing_if = "Option::is_none")]
        gap: Option<u16>,
        pins: u16,
        low: ScoredGame,
        high: ScoredGame,
    },
    Game(ScoredGame),
    Count(ScoreCount),
    Counts(Vec<ScoreCount>),
    Summary {
        #[serde(serialize_with = "json::displayed")]
        games: u64,
        mean: f64,
        median: u16,
        mode: u16,
        #[serde(serialize_with = "json::displayed")]
        mode_games: u64,
        histogram: Vec<CountBar>,
    },
    Need {
        score: u16,
        certain: bool,
        next: Option<u8>,
        #[serde(serialize_with = "json::displayed")]
        game: Game,
        #[serde(skip)]
        further_pins: u16,
    },
}

#[derive(Serialize)]
pub struct ScoredGame {
    score: u16,
    #[serde(serialize_with = "json::displayed")]
    game: Game,
}

#[derive(Serialize)]
pub struct ScoreCount {
    score: u16,
    #[serde(serialize_with = "json::displayed")]
    games: u64,
}

#[derive(Serialize)]
pub struct CountBar {
    from: u16,
    to: u16,
    #[serde(serialize_with = "json::displayed")]
    games: u64,
}

impl PuzzleQuestion {
    pub fn answer(self, from: &Game, limits: &MarkLimits) -> Result<PuzzleAnswer> {
        let conditions = limits.conditions();
        let mut space = vec![0; Puzzle::space_needed(&conditions)];
        let no_game =
            if from.balls().is_empty() { "no game" } else { "no game that begins with `--from`" };
        let Some(mut puzzle) = Puzzle::new(from, &conditions, &mut space) else {
            let marks = limits.in_words().expect("every game can be finished");
            return Err(Diagnostic::refusal("no_such_game", format!("{no_game} has {marks}")));
        };
        // The refusal for a question about `what`, which was typed as `digits`.
        let refuse = |what: &'static str, digits: Digits| {
            move |OutOfReach { lowest, highest, .. }| {
                let with = limits.in_words().map(|marks| format!(" with {marks}"));
                let range = match (lowest..=highest).contains(&number(digits)) {
                    true => "it falls in a gap of the range",
                    false => "the possible range is",
                };
                let message = format!(
                    "no game{} has {what} of {digits}; {range} {lowest} to {highest}",
                    with.unwrap_or_default()
                );
                Diagnostic::refusal("out_of_reach", message)
            }
        };
        let no_score = |score| refuse("a score", score);

        Ok(match self {
            PuzzleQuestion::MinPins { score, exactly } => {
                let search = if exactly { Puzzle::min_pins_exactly } else { Puzzle::min_pins };
                let wanted = number(score);
                let game = search(&mut puzzle, wanted).map_err(no_score(score))?;
                PuzzleAnswer::MinPins { wanted, exactly, pins: game.pins(), found: game.into() }
            }
            PuzzleQuestion::MaxGap => {
                let widest = puzzle.max_gap();
                PuzzleAnswer::range(Some(widest.gap()), widest)
            }
            PuzzleQuestion::Range { pins } => {
                let extremes = puzzle.range(number(pins)).map_err(refuse("a pin count", pins))?;
                PuzzleAnswer::range(None, extremes)
            }
            PuzzleQuestion::Game { score } => {
                PuzzleAnswer::Game(puzzle.game(number(score)).map_err(no_score(score))?.into())
            }
            PuzzleQuestion::Count { score } => {
                // A score that no game has is refused, with the range of those that games do have.
                let score = puzzle.game(number(score)).map_err(no_score(score))?.min_score();
                PuzzleAnswer::Count(ScoreCount { score, games: puzzle.counts().games(score) })
            }
            PuzzleQuestion::Counts => PuzzleAnswer::Counts(
                puzzle.counts().iter().map(|(score, games)| ScoreCount { score, games }).collect(),
            ),
            PuzzleQuestion::Summary => PuzzleAnswer::summary(&puzzle.counts()),
            PuzzleQuestion::Need { score } => {
                let need = solve::need(from, number(score)).map_err(no_score(score))?;
                PuzzleAnswer::Need {
                    score: number(score),
                    certain: need.certain,
                    next: need.next.map(u8::from),
                    further_pins: need.game.pins() - from.pins(),
                    game: need.game,
                }
            }
        })
    }
}

fn number(digits: Digits) -> u16 {
    digits.saturating(u16::MAX)
}

impl From<Game> for ScoredGame {
    fn from(game: Game) -> ScoredGame {
        ScoredGame { score: game.min_score(), game }
    }
}

impl PuzzleAnswer {
    fn range(gap: Option<u16>, Extremes { low, high, .. }: Extremes) -> PuzzleAnswer {
        PuzzleAnswer::Range { gap, pins: low.pins(), low: low.into(), high: high.into() }
    }

    fn summary(counts: &Counts) -> PuzzleAnswer {
        let weights = Vec::from_iter(counts.iter().map(|(score, games)| (score, games as f64)));
        let histogram = histogram::ranges(&weights).into_iter().map(|scores| CountBar {
            from: *scores.start(),
            to: *scores.end(),
            games: scores.map(|score| counts.games(score)).sum(),
        });
        PuzzleAnswer::Summary {
            games: counts.total(),
            mean: rounded(counts.mean(), 4),
            median: counts.median(),
            mode: counts.mode(),
            mode_games: counts.games(counts.mode()),
            histogram: histogram.collect(),
        }
    }

    pub fn write_json(&self, out: &mut Stream) {
        match self {
            PuzzleAnswer::Counts(counts) => counts.iter().for_each(|it| json::write_line(out, it)),
            answer => json::write_line(out, answer),
        }
    }

    pub fn write_text(&self, out: &mut Stream, limits: &MarkLimits, style: Style) {
        // The table of all counts is for other programs, so it gets no heading.
        if let Some(marks) = limits.in_words()
            && !matches!(self, PuzzleAnswer::Counts(_))
        {
            writeln!(out, "Only games with {marks} count.");
        }
        let mut cards = Cards::new(style);
        match self {
            PuzzleAnswer::MinPins { wanted, exactly, pins, found } => {
                let how = if *exactly { "exactly" } else { "at least" };
                writeln!(out, "The fewest pins that score {how} {wanted} are {pins}:");
                cards.draw(out, None, &found.game);
            }
            PuzzleAnswer::Range { gap, pins, low, high } => {
                if let Some(gap) = gap {
                    write!(out, "The widest gap is {gap}. ");
                }
                let (lowest, highest) = (low.score, high.score);
                writeln!(out, "With a pin count of {pins}, scores run from {lowest} to {highest}:");
                cards.draw(out, None, &low.game);
                cards.draw(out, None, &high.game);
            }
            PuzzleAnswer::Game(ScoredGame { score, game }) => {
                writeln!(out, "This game scores {score}:");
                cards.draw(out, None, game);
            }
            PuzzleAnswer::Count(ScoreCount { score, games }) => {
                writeln!(out, "The number of games that score {score} is {games}.");
            }
            PuzzleAnswer::Counts(counts) => {
                counts.iter().for_each(|it| writeln!(out, "{}\t{}", it.score, it.games));
            }
            PuzzleAnswer::Summary { games, mean, median, mode, mode_games, histogram } => {
                // A forecast takes no limits, so with those the hint would lead to an error.
                let hint = if limits.in_words().is_some() { "" } else { "; try --average" };
                writeln!(out, "Games   {games} (every game counts once{hint})");
                writeln!(out, "Mean    {mean:.4}");
                writeln!(out, "Median  {median}");
                writeln!(out, "Mode    {mode} (games: {mode_games})\n");
                let bars = histogram.iter().map(|&CountBar { from, to, games }| Bar {
                    scores: from..=to,
                    weight: games as f64,
                    figure: games.to_string(),
                });
                histogram::draw(out, &Vec::from_iter(bars), 0, style);
            }
            PuzzleAnswer::Need { score, certain: true, .. } => {
                writeln!(out, "A score of {score} or more is certain.");
            }
            PuzzleAnswer::Need { score, next, game, further_pins, .. } => {
                match next {
                    Some(pins @ 1..) => {
                        writeln!(out, "To reach {score}, the next ball must take at least {pins}.");
                    }
                    _ => writeln!(out, "Even a miss with the next ball keeps {score} in reach."),
                }
                writeln!(out, "The way with the fewest pins takes {further_pins} more:");
                cards.draw(out, None, game);
            }
        }
    }
}
