//! `tenpin solve`.

use tenpin::solve::{self, Counts, Extremes, Need, Odds, OutOfReach};
use tenpin::{Game, Skill};

use super::{Summary, skill};
use crate::input;
use crate::linux::File;
use crate::options::table::{QUESTIONS, Question};
use crate::options::{Flag, Misuse, Options, number};
use crate::output::card::Style;
use crate::output::{Console, Safe, Status, Stop, answer};

#[expect(clippy::large_enum_variant, reason = "a run has one")]
pub enum Answer {
    MinPins { score: u16, game: Game },
    Game(Game),
    Range { extremes: Extremes, is_widest: bool },
    Count { score: u16, games: u64 },
    Counts(Counts),
    Summary(Summary),
    Need { score: u16, need: Need, more_pins: u16 },
    Chance { score: u16, chance: f64 },
    Win(Odds),
}

/// A question, with all that the command line says about it.
struct Asked {
    question: Question,
    /// `None` only where the question needs none.
    number: Option<u16>,
    from: Game,
    skill: Option<Skill>,
    opponent: Option<(Game, Skill)>,
}

pub fn run(console: &mut Console, options: &Options) -> Result<(), Stop> {
    let asked = Asked::new(console, options)?;
    match asked.answer() {
        Ok(found) if options.has(Flag::Json) => answer::write_json(&mut console.out, &found),
        Ok(found) => {
            answer::write_text(&mut console.out, &found, Style::new(options, File::OUTPUT))
        }
        Err(OutOfReach { lowest, highest, .. }) => {
            let (measure, typed) =
                (measure(asked.question), Safe::new(options.operands().nth(1).unwrap_or_default()));
            let is_in_gap = asked.number.is_some_and(|number| (lowest..=highest).contains(&number));
            let range =
                if is_in_gap { "it falls in a gap of the range" } else { "the possible range is" };
            let message =
                format_args!("no game has {measure} of {typed}; {range} {lowest} to {highest}");
            return Err(console.error(Status::Refused, "out_of_reach", message));
        }
    }
    Ok(())
}

fn measure(question: Question) -> &'static str {
    if question == Question::Range { "a pin count" } else { "a score" }
}

impl Asked {
    fn new(console: &mut Console, options: &Options) -> Result<Asked, Stop> {
        let mut operands = options.operands();
        let name = operands.next();
        let row = QUESTIONS
            .iter()
            .find(|row| Some(row.name.as_bytes()) == name)
            .ok_or(Misuse::UnknownQuestion)?;
        let question = row.question;
        options.expect_operands(1 + usize::from(!row.operand.is_empty()))?;
        let number = match operands.next() {
            None if row.operand.is_empty() || row.operand.starts_with('[') => None,
            // However many digits it has, it is a fair question.
            Some(digits @ [_, ..]) if digits.iter().all(u8::is_ascii_digit) => {
                Some(number(digits).and_then(|number| number.try_into().ok()).unwrap_or(u16::MAX))
            }
            _ => return Err(Misuse::MissingNumber(measure(question)).into()),
        };

        let given = |flags: [Flag; 2]| flags.into_iter().find(|&flag| options.has(flag));
        let needs_skill = matches!(question, Question::Chance | Question::Win);
        let skill_flag = given([Flag::Average, Flag::Like]);
        if let Some(flag) = skill_flag.filter(|_| !needs_skill && question != Question::Summary) {
            return Err(Misuse::OtherQuestion(flag, "`chance`, `win`, `summary`").into());
        }
        match (given([Flag::Against, Flag::AgainstAverage]), question == Question::Win) {
            (Some(Flag::Against), true) | (None, false) => {}
            (Some(flag), false) => return Err(Misuse::OtherQuestion(flag, "`win`").into()),
            (_, true) => {
                return Err(Misuse::Other(
                    "`win` needs `--against GAME`; '' is a game not yet begun",
                )
                .into());
            }
        }

        let from = input::read_value(console, options, Flag::From)?;
        let skill = (needs_skill || skill_flag.is_some())
            .then(|| skill::of_bowler(console, options))
            .transpose()?;
        let mut opponent = None;
        if let (Question::Win, Some(skill)) = (question, &skill) {
            let skill = options
                .number(Flag::AgainstAverage)
                .map_or_else(|| skill.clone(), skill::with_average);
            opponent = Some((input::read_value(console, options, Flag::Against)?, skill));
        }
        Ok(Asked { question, number, from, skill, opponent })
    }

    fn answer(&self) -> Result<Answer, OutOfReach> {
        let (from, score) = (&self.from, self.number.unwrap_or_default());
        if let Some(skill) = &self.skill {
            let chances = solve::chances(from, skill);
            return Ok(match (self.question, &self.opponent) {
                (_, Some((game, skill))) => {
                    Answer::Win(solve::win(&chances, &solve::chances(game, skill)))
                }
                (Question::Chance, _) => Answer::Chance { score, chance: chances.at_least(score) },
                _ => Answer::Summary(Summary::forecast(&chances)),
            });
        }
        Ok(match self.question {
            Question::MinPins => Answer::MinPins { score, game: solve::min_pins(from, score)? },
            Question::MaxGap => Answer::Range { extremes: solve::max_gap(from), is_widest: true },
            Question::Range => {
                Answer::Range { extremes: solve::range(from, score)?, is_widest: false }
            }
            Question::Game => Answer::Game(solve::game(from, score)?),
            Question::Need => {
                let need = solve::need(from, score)?;
                Answer::Need { score, more_pins: need.game.pins() - from.pins(), need }
            }
            Question::Count if self.number.is_some() => {
                // Only a score that some game has is counted.
                solve::game(from, score)?;
                Answer::Count { score, games: solve::counts(from).games(score) }
            }
            Question::Count => Answer::Counts(solve::counts(from)),
            Question::Summary | Question::Chance | Question::Win => {
                Answer::Summary(Summary::of_games(&solve::counts(from)))
            }
        })
    }
}
