//! `tenpin solve`.

use tenpin::Game;
use tenpin::solve::{self, Counts, Extremes, Need, Odds, OutOfReach};

use super::skill;
use super::summary::{Summary, Weights, weigh};
use crate::input;
use crate::linux::File;
use crate::options::table::Question;
use crate::options::{Flag, Misuse, Options, number};
use crate::output::card::Style;
use crate::output::{Console, Safe, Status, Stop, answer};

pub enum Answer<'a> {
    MinPins { score: u64, game: &'a Game },
    Game(&'a Game),
    Range { extremes: &'a Extremes, is_widest: bool },
    Count { score: u64, games: u64 },
    Counts(&'a Counts),
    Summary(&'a Summary),
    Need { score: u64, need: &'a Need, more_pins: u16 },
    Chance { score: u64, chance: f64 },
    Win(&'a Odds),
}

/// A question, and where its answer goes.
struct Asked<'a, 'c> {
    question: Question,
    /// Its score or pin count, if it has `digits`.
    number: u16,
    /// That number as it was typed.
    digits: &'a [u8],
    options: &'a Options,
    console: &'a mut Console<'c>,
}

pub fn run(console: &mut Console, options: &Options) -> Result<(), Stop> {
    let mut operands = options.operands();
    let question = operands.next().and_then(Question::named).ok_or(Misuse::UnknownQuestion)?;
    let operand = question.operand().as_bytes();
    options.expect_operands(1 + usize::from(!operand.is_empty()))?;
    let digits = match operands.next() {
        None if matches!(operand, [] | [b'[', ..]) => b"",
        Some(digits @ [_, ..]) if digits.iter().all(u8::is_ascii_digit) => digits,
        _ => return Err(Misuse::MissingNumber(measure(question)).into()),
    };
    // However many digits it has, it is a fair question.
    let number = number(digits).unwrap_or(u64::MAX).min(u16::MAX.into()) as u16;
    Asked { question, number, digits, options, console }.answer()
}

fn measure(question: Question) -> &'static str {
    if question == Question::Range { "a pin count" } else { "a score" }
}

impl Asked<'_, '_> {
    fn answer(&mut self) -> Result<(), Stop> {
        let is_forecast = self.check_options()?;
        let from = input::read_value(self.console, self.options, Flag::From);
        let Ok(from) = &from else { return Err(Stop::Reported) };
        if is_forecast {
            return self.forecast(from);
        }
        self.search(from).map_err(|reach| self.refuse(reach))
    }

    /// Refuses the options of other questions, and says whether this one is about a bowler.
    fn check_options(&self) -> Result<bool, Misuse> {
        let (options, is_win) = (self.options, self.question == Question::Win);
        let mut is_forecast = is_win || self.question == Question::Chance;
        let skill = if options.has(Flag::Like) { Flag::Like } else { Flag::Average };
        if options.has(skill) {
            is_forecast |= self.question == Question::Summary;
            if !is_forecast {
                return Err(Misuse::OtherQuestion(skill, "`chance`, `win`, `summary`"));
            }
        }
        let has_game = options.has(Flag::Against);
        let opponent = if has_game { Flag::Against } else { Flag::AgainstAverage };
        if is_win && !has_game {
            return Err(Misuse::Other("`win` needs `--against GAME`; '' is a game not yet begun"));
        }
        if !is_win && options.has(opponent) {
            return Err(Misuse::OtherQuestion(opponent, "`win`"));
        }
        Ok(is_forecast)
    }

    /// The questions about a bowler's chances.
    fn forecast(&mut self, from: &Game) -> Result<(), Stop> {
        let mut skill = skill::of_bowler(self.console, self.options)?;
        let chances = &solve::chances(from, &skill);
        match self.question {
            Question::Chance => {
                let chance = chances.at_least(self.number);
                self.show(&Answer::Chance { score: self.number.into(), chance });
            }
            Question::Win => {
                if let Some(average) = self.options.number(Flag::AgainstAverage) {
                    skill = skill::with_average(average);
                }
                let against = input::read_value(self.console, self.options, Flag::Against);
                let Ok(against) = &against else { return Err(Stop::Reported) };
                self.show(&Answer::Win(&solve::win(chances, &solve::chances(against, &skill))));
            }
            _ => self.summarize(&|score| weigh(chances, score), true),
        }
        Ok(())
    }

    /// The questions that depend on the rules alone.
    fn search(&mut self, from: &Game) -> Result<(), OutOfReach> {
        let (number, score) = (self.number, self.number.into());
        match self.question {
            Question::MinPins => {
                self.show(&Answer::MinPins { score, game: found(&solve::min_pins(from, number))? })
            }
            Question::MaxGap => {
                self.show(&Answer::Range { extremes: &solve::max_gap(from), is_widest: true })
            }
            Question::Range => {
                let range = solve::range(from, number);
                self.show(&Answer::Range { extremes: found(&range)?, is_widest: false });
            }
            Question::Game => self.show(&Answer::Game(found(&solve::game(from, number))?)),
            Question::Need => {
                let need = solve::need(from, number);
                let need = found(&need)?;
                self.show(&Answer::Need { score, need, more_pins: need.game.pins() - from.pins() });
            }
            _ => return self.count(from),
        }
        Ok(())
    }

    fn count(&mut self, from: &Game) -> Result<(), OutOfReach> {
        let counts = &solve::counts(from);
        if self.question == Question::Summary {
            self.summarize(&|score| counts.games(score), false);
        } else if self.digits.is_empty() {
            self.show(&Answer::Counts(counts));
        } else {
            // Only a score that some game has is counted.
            found(&solve::game(from, self.number))?;
            self.show(&Answer::Count {
                score: self.number.into(),
                games: counts.games(self.number),
            });
        }
        Ok(())
    }

    fn summarize(&mut self, weights: Weights, is_forecast: bool) {
        let summary = &mut Summary::default();
        summary.is_forecast = is_forecast;
        summary.measure(weights);
        self.show(&Answer::Summary(summary));
    }

    fn show(&mut self, answer: &Answer) {
        let out = &mut self.console.out;
        if self.options.has(Flag::Json) {
            answer::write_json(out, answer);
        } else {
            answer::write_text(out, answer, Style::new(self.options, File::OUTPUT));
        }
    }

    fn refuse(&mut self, reach: OutOfReach) -> Stop {
        let (measure, typed) = (measure(self.question), Safe::new(self.digits));
        let (lowest, highest) = (u64::from(reach.lowest), u64::from(reach.highest));
        let is_in_gap = (reach.lowest..=reach.highest).contains(&self.number);
        let range =
            if is_in_gap { "it falls in a gap of the range" } else { "the possible range is" };
        let message =
            format_args!("no game has {measure} of {typed}; {range} {lowest} to {highest}");
        self.console.error(Status::Refused, "out_of_reach", message)
    }
}

/// Lends what the solver found, where `?` alone would copy it.
fn found<T>(result: &Result<T, OutOfReach>) -> Result<&T, OutOfReach> {
    result.as_ref().map_err(|reach| *reach)
}
