//! `tenpin solve`: exact answers about all games, and a bowler's odds.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::Serialize;
use tenpin::solve::{self, Chances, Counts, Extremes, OutOfReach};
use tenpin::{Game, Rules};

use super::skill::SkillSource;
use crate::cli::table::Question;
use crate::cli::{self, CommandLine, Flag};
use crate::diagnostic::{Diagnostic, Result};
use crate::input::{GivenGame, GivenText};
use crate::linux::STDOUT;
use crate::render::card::Cards;
use crate::render::figures::{Chance, percent, rounded};
use crate::render::histogram::{self, Bar};
use crate::render::{Console, Stream, Style, json};
use crate::text::{self, printable};

pub struct Solve {
    question: Question,
    /// The score or the pin count as it was typed, or empty.
    digits: &'static [u8],
    from: GivenText,
    /// It is there for the questions about a bowler.
    skill: Option<SkillSource>,
    against: GivenText,
    against_average: Option<u16>,
    rules: Rules,
    is_json: bool,
    style: Style,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Answer {
    MinPins {
        #[serde(skip)]
        at_least: u16,
        pins: u16,
        #[serde(flatten)]
        witness: Witness,
    },
    Game(Witness),
    Range {
        #[serde(skip_serializing_if = "Option::is_none")]
        gap: Option<u16>,
        pins: u16,
        low: Witness,
        high: Witness,
    },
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
    Forecast {
        mean: f64,
        median: u16,
        mode: u16,
        mode_chance: Chance,
        histogram: Vec<ChanceBar>,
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
    Chance {
        score: u16,
        chance: Chance,
    },
    Win {
        win: Chance,
        tie: Chance,
        lose: Chance,
    },
}

/// A game that bears an answer out.
#[derive(Serialize)]
struct Witness {
    score: u16,
    #[serde(serialize_with = "json::displayed")]
    game: Game,
}

/// Numbers of games are strings in JSON, since they pass 2^53.
#[derive(Serialize)]
struct ScoreCount {
    score: u16,
    #[serde(serialize_with = "json::displayed")]
    games: u64,
}

#[derive(Serialize)]
struct CountBar {
    from: u16,
    to: u16,
    #[serde(serialize_with = "json::displayed")]
    games: u64,
}

#[derive(Serialize)]
struct ChanceBar {
    from: u16,
    to: u16,
    chance: Chance,
}

impl Solve {
    pub fn new(line: &CommandLine) -> Result<Solve> {
        let mut operands = line.operands();
        let row = cli::question_named(operands.next().unwrap_or_default())?;
        let question = row.question;
        line.expect_operands(1 + usize::from(!row.operand.is_empty()))?;
        let digits = match operands.next() {
            None if row.operand.is_empty() || row.operand.starts_with('[') => b"",
            Some(digits @ [_, ..]) if digits.iter().all(u8::is_ascii_digit) => digits,
            _ => {
                return Err(Diagnostic::usage(format!(
                    "`{}` takes {}, as a whole number",
                    row.name,
                    measure(question)
                )));
            }
        };
        let only_for = |flags: [Flag; 2], is_own: bool, questions: &str| {
            let Some(flag) = flags.into_iter().find(|&flag| line.has(flag)) else {
                return Ok(false);
            };
            is_own.then_some(true).ok_or_else(|| {
                Diagnostic::usage(format!("{flag} belongs to another question: {questions}"))
            })
        };
        let is_odds = matches!(question, Question::Chance | Question::Win);
        let takes_skill = is_odds || question == Question::Summary;
        let has_skill =
            only_for([Flag::Like, Flag::Average], takes_skill, "`chance`, `win`, `summary`")?;
        only_for([Flag::Against, Flag::AgainstAverage], question == Question::Win, "`win`")?;
        Ok(Solve {
            question,
            digits,
            from: GivenText::new(line, Flag::From)?,
            skill: (is_odds || has_skill).then(|| SkillSource::new(line)).transpose()?,
            against: GivenText::new(line, Flag::Against)?,
            against_average: line.number(Flag::AgainstAverage),
            rules: line.rules(),
            is_json: line.has(Flag::Json),
            style: Style::new(line, &STDOUT),
        })
    }

    pub fn run(self, console: &mut Console) -> Result {
        let GivenGame { game: from, .. } = self.from.read(console)?;
        let answer = match &self.skill {
            Some(skill) => self.forecast(console, &from, skill)?,
            None => self.search(&from).map_err(|reach| self.out_of_reach(reach))?,
        };
        match (answer, self.is_json) {
            (Answer::Counts(counts), true) => {
                counts.iter().for_each(|it| json::write_line(&mut console.out, it))
            }
            (answer, true) => json::write_line(&mut console.out, &answer),
            (answer, false) => answer.write(&mut console.out, self.style),
        }
        Ok(())
    }

    /// However many digits it has, it is a fair question.
    fn number(&self) -> u16 {
        text::number(self.digits).unwrap_or(u16::MAX)
    }

    /// The questions about a bowler's chances.
    fn forecast(&self, console: &mut Console, from: &Game, skill: &SkillSource) -> Result<Answer> {
        let skill = skill.read(console, self.rules)?;
        let chances = solve::chances(from, &skill);
        Ok(match self.question {
            Question::Chance => Answer::Chance {
                score: self.number(),
                chance: Chance(chances.at_least(self.number())),
            },
            Question::Win => {
                let other = self
                    .against_average
                    .map(|it| SkillSource::Average(it).read(console, self.rules));
                let other = other.unwrap_or(Ok(skill))?;
                let odds = solve::win(
                    &chances,
                    &solve::chances(&self.against.read(console)?.game, &other),
                );
                Answer::Win {
                    win: Chance(odds.win),
                    tie: Chance(odds.tie),
                    lose: Chance(odds.lose),
                }
            }
            _ => Answer::forecast(&chances),
        })
    }

    /// The questions that depend on the rules alone.
    fn search(&self, from: &Game) -> core::result::Result<Answer, OutOfReach> {
        let number = self.number();
        Ok(match self.question {
            Question::MinPins => {
                let game = solve::min_pins(from, number)?;
                Answer::MinPins { at_least: number, pins: game.pins(), witness: game.into() }
            }
            Question::Game => Answer::Game(solve::game(from, number)?.into()),
            Question::MaxGap => {
                let widest = solve::max_gap(from);
                Answer::range(Some(widest.gap()), widest)
            }
            Question::Range => Answer::range(None, solve::range(from, number)?),
            Question::Need => {
                let need = solve::need(from, number)?;
                let (next, further_pins) =
                    (need.next.map(|pins| pins.count()), need.game.pins() - from.pins());
                Answer::Need {
                    score: number,
                    certain: need.certain,
                    next,
                    game: need.game,
                    further_pins,
                }
            }
            Question::Summary => Answer::summary(&solve::counts(from)),
            _ if self.digits.is_empty() => Answer::Counts(
                solve::counts(from)
                    .iter()
                    .map(|(score, games)| ScoreCount { score, games })
                    .collect(),
            ),
            _ => {
                // Only a score that some game has is counted.
                solve::game(from, number)?;
                Answer::Count(ScoreCount {
                    score: number,
                    games: solve::counts(from).games(number),
                })
            }
        })
    }

    fn out_of_reach(&self, OutOfReach { lowest, highest, .. }: OutOfReach) -> Diagnostic {
        let is_in_gap = (lowest..=highest).contains(&self.number());
        let range =
            if is_in_gap { "it falls in a gap of the range" } else { "the possible range is" };
        let (measure, typed) = (measure(self.question), printable(self.digits));
        Diagnostic::refusal(
            "out_of_reach",
            format!("no game has {measure} of {typed}; {range} {lowest} to {highest}"),
        )
    }
}

fn measure(question: Question) -> &'static str {
    if question == Question::Range { "a pin count" } else { "a score" }
}

impl From<Game> for Witness {
    fn from(game: Game) -> Witness {
        Witness { score: game.min_score(), game }
    }
}

impl Answer {
    fn range(gap: Option<u16>, Extremes { low, high, .. }: Extremes) -> Answer {
        Answer::Range { gap, pins: low.pins(), low: low.into(), high: high.into() }
    }

    fn summary(counts: &Counts) -> Answer {
        let weights: Vec<(u16, f64)> =
            counts.iter().map(|(score, games)| (score, games as f64)).collect();
        let histogram = histogram::ranges(&weights).into_iter().map(|scores| CountBar {
            from: *scores.start(),
            to: *scores.end(),
            games: scores.map(|score| counts.games(score)).sum(),
        });
        Answer::Summary {
            games: counts.total(),
            mean: rounded(counts.mean(), 4),
            median: counts.median(),
            mode: counts.mode(),
            mode_games: counts.games(counts.mode()),
            histogram: histogram.collect(),
        }
    }

    fn forecast(chances: &Chances) -> Answer {
        let ranges = histogram::ranges(&chances.iter().collect::<Vec<_>>());
        let is_only_bar = ranges.len() == 1;
        let histogram = ranges.into_iter().map(|scores| ChanceBar {
            from: *scores.start(),
            to: *scores.end(),
            chance: Chance(if is_only_bar {
                1.0
            } else {
                scores.map(|score| chances.of(score)).sum()
            }),
        });
        Answer::Forecast {
            mean: rounded(chances.mean(), 4),
            median: chances.median(),
            mode: chances.mode(),
            mode_chance: Chance(chances.of(chances.mode())),
            histogram: histogram.collect(),
        }
    }

    fn write(&self, out: &mut Stream, style: Style) {
        let mut cards = Cards::new(style);
        match self {
            Answer::MinPins { at_least, pins, witness } => {
                writeln!(out, "The fewest pins that score at least {at_least} are {pins}:");
                cards.draw(out, None, &witness.game);
            }
            Answer::Game(Witness { score, game }) => {
                writeln!(out, "This game scores {score}:");
                cards.draw(out, None, game);
            }
            Answer::Range { gap, pins, low, high } => {
                gap.inspect(|gap| write!(out, "The widest gap is {gap}. "));
                writeln!(
                    out,
                    "With a pin count of {pins}, scores run from {} to {}:",
                    low.score, high.score
                );
                cards.draw(out, None, &low.game);
                cards.draw(out, None, &high.game);
            }
            Answer::Count(ScoreCount { score, games }) => {
                writeln!(out, "The number of games that score {score} is {games}.");
            }
            Answer::Counts(counts) => {
                counts.iter().for_each(|it| writeln!(out, "{}\t{}", it.score, it.games))
            }
            Answer::Summary { games, mean, median, mode, mode_games, histogram } => {
                writeln!(out, "Games   {games} (every game counts once; try --average)");
                writeln!(
                    out,
                    "Mean    {mean:.4}\nMedian  {median}\nMode    {mode} (games: {mode_games})\n"
                );
                let bars = histogram
                    .iter()
                    .map(|it| bar(it.from, it.to, it.games as f64, it.games.to_string()));
                histogram::draw(out, &bars.collect::<Vec<_>>(), 0, style);
            }
            Answer::Forecast { mean, median, mode, mode_chance, histogram } => {
                writeln!(out, "This bowler's forecast\nMean    {:.1}", rounded(*mean, 1));
                writeln!(out, "Median  {median}\nMode    {mode} (chance: {mode_chance})\n");
                let bars = histogram
                    .iter()
                    .map(|it| bar(it.from, it.to, it.chance.0, percent(it.chance.0)));
                histogram::draw(out, &bars.collect::<Vec<_>>(), "100.0%".len(), style);
            }
            Answer::Need { score, certain: true, .. } => {
                writeln!(out, "A score of {score} or more is certain.")
            }
            Answer::Need { score, next, game, further_pins, .. } => {
                match next.unwrap_or(0) {
                    0 => writeln!(out, "Even a miss with the next ball keeps {score} in reach."),
                    pins => {
                        writeln!(out, "To reach {score}, the next ball must take at least {pins}.")
                    }
                }
                writeln!(out, "The way with the fewest pins takes {further_pins} more:");
                cards.draw(out, None, game);
            }
            Answer::Chance { score, chance } => {
                writeln!(out, "The chance of {score} or more is {chance}.")
            }
            Answer::Win { win, tie, lose } => {
                writeln!(out, "Win   {win}\nTie   {tie}\nLose  {lose}")
            }
        }
    }
}

fn bar(from: u16, to: u16, weight: f64, figure: String) -> Bar {
    Bar { scores: from..=to, weight, figure }
}
