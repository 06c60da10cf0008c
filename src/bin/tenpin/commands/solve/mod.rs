//! `tenpin solve`. This file reads the question; `puzzles` and `odds` each answer one kind.

mod digits;
mod marks;
mod odds;
mod puzzles;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::shared::skill::SkillSource;
use crate::cli::table::{QUESTIONS, Question, QuestionRow};
use crate::cli::{self, CommandLine, Flag};
use crate::diagnostic::{Diagnostic, Result};
use crate::input::GivenText;
use crate::linux::STDOUT;
use crate::render::{Console, Style};
use crate::text;
use digits::Digits;
use marks::MarkLimits;
use odds::{OddsQuestion, Opponent};
use puzzles::PuzzleQuestion;

/// The options that only some questions take.
const OWNERS: [(&[Flag], &[Question]); 5] = {
    use Question::*;
    [
        (&[Flag::Like, Flag::Average, Flag::Bowler], &[Chance, Win, Summary]),
        (&[Flag::Against, Flag::AgainstAverage], &[Win]),
        (&[Flag::Games], &[Chance]),
        (&[Flag::Strikes, Flag::Spares], &[MinPins, MaxGap, Range, Game, Count, Summary]),
        (&[Flag::Exactly], &[MinPins]),
    ]
};

pub struct Solve {
    task: Task,
    from: GivenText,
    /// One for each of `--from` and `--against` that looks more like a score than like balls.
    warnings: Vec<Diagnostic>,
    is_json: bool,
    style: Style,
}

enum Task {
    Puzzle(PuzzleQuestion, MarkLimits),
    Odds(OddsQuestion, SkillSource),
}

impl Solve {
    pub fn new(line: &CommandLine) -> Result<Solve> {
        let row = cli::question_named(line.operands().next().unwrap_or_default())?;
        line.expect_operands(1 + usize::from(!row.operand.is_empty()))?;
        check_options(line, row.question)?;
        Ok(Solve {
            task: Task::new(line, row)?,
            from: GivenText::new(line, Flag::From)?,
            warnings: [Flag::From, Flag::Against]
                .into_iter()
                .filter_map(|flag| score_in_place_of_game(line, flag))
                .collect(),
            is_json: line.has(Flag::Json),
            style: Style::new(line, &STDOUT),
        })
    }

    pub fn run(mut self, console: &mut Console) -> Result {
        let warnings = core::mem::take(&mut self.warnings);
        let result = self.answer(console);
        // A refusal needs the warnings too, since they may give its cause.
        warnings.into_iter().for_each(|warning| console.report(warning));
        result
    }

    fn answer(self, console: &mut Console) -> Result {
        let from = self.from.read(console)?;
        match self.task {
            Task::Puzzle(question, limits) => {
                let answer = question.answer(&from.game, &limits)?;
                match self.is_json {
                    true => answer.write_json(&mut console.out),
                    false => answer.write_text(&mut console.out, &limits, self.style),
                }
            }
            Task::Odds(question, skill) => {
                let answer = question.answer(console, &from, skill)?;
                match self.is_json {
                    true => answer.write_json(&mut console.out),
                    false => answer.write_text(&mut console.out, self.style),
                }
            }
        }
        Ok(())
    }
}

impl Task {
    fn new(line: &CommandLine, row: &QuestionRow) -> Result<Task> {
        let operand = line.operands().nth(1);
        let number = |what| {
            let wrong =
                || Diagnostic::usage(format!("`{}` takes {what}, as a whole number", row.name));
            operand.and_then(Digits::new).ok_or_else(wrong)
        };
        let score = || number("a score");
        let puzzle = |question| Ok(Task::Puzzle(question, MarkLimits::new(line)?));
        let odds = |question| Ok(Task::Odds(question, SkillSource::new(line)?));
        let has_skill =
            [Flag::Like, Flag::Average, Flag::Bowler].iter().any(|&flag| line.has(flag));
        match row.question {
            Question::MinPins => puzzle(PuzzleQuestion::MinPins {
                score: score()?,
                exactly: line.has(Flag::Exactly),
            }),
            Question::MaxGap => puzzle(PuzzleQuestion::MaxGap),
            Question::Range => puzzle(PuzzleQuestion::Range { pins: number("a pin count")? }),
            Question::Game => puzzle(PuzzleQuestion::Game { score: score()? }),
            Question::Count if operand.is_none() => puzzle(PuzzleQuestion::Counts),
            Question::Count => puzzle(PuzzleQuestion::Count { score: score()? }),
            Question::Need => puzzle(PuzzleQuestion::Need { score: score()? }),
            Question::Summary if !has_skill => puzzle(PuzzleQuestion::Summary),
            Question::Summary => {
                match [Flag::Strikes, Flag::Spares].iter().find(|&&it| line.has(it)) {
                    Some(flag) => Err(Diagnostic::usage(format!(
                        "{flag} narrows a summary of all games, not a bowler's forecast"
                    ))),
                    None => odds(OddsQuestion::Forecast),
                }
            }
            Question::Chance => {
                odds(OddsQuestion::chance(score()?.saturating(u64::MAX), line.number(Flag::Games))?)
            }
            Question::Win => odds(OddsQuestion::Win(Opponent {
                game: GivenText::new(line, Flag::Against)?,
                average: line.number(Flag::AgainstAverage),
            })),
        }
    }
}

/// Refuses an option that belongs to another question.
fn check_options(line: &CommandLine, question: Question) -> Result {
    for (flags, owners) in OWNERS.iter().filter(|(_, owners)| !owners.contains(&question)) {
        if let Some(flag) = flags.iter().find(|&&flag| line.has(flag)) {
            let owners = QUESTIONS.iter().filter(|row| owners.contains(&row.question));
            let names: Vec<String> = owners.map(|row| format!("`{}`", row.name)).collect();
            let message = format!("{flag} belongs to another question: {}", names.join(", "));
            return Err(Diagnostic::usage(message));
        }
    }
    Ok(())
}

/// A warning for a game such as `215` or `Ana: 215`, which is three legal balls.
fn score_in_place_of_game(line: &CommandLine, flag: Flag) -> Option<Diagnostic> {
    // With no name before it, a score in `--against` is refused in words of its own.
    let text = line.value(flag).filter(|text| flag != Flag::Against || text.len() > 3)?;
    let balls = text.rsplit(|&byte| byte == b':').next()?.trim_ascii();
    let score = text::number::<u16>(balls)
        .filter(|score| balls.len() == 3 && (100..=300).contains(score))?;
    let message = format!("in {flag}, {score} is read as three balls, not as a score");
    let help = match line.has(Flag::Games) {
        true => "for a game that is over, take its score off the total and 1 off `--games`",
        false => "to beat a score, ask `solve chance`; for balls, put a space between frames",
    };
    Some(Diagnostic::warning("score_as_balls", message).help(help))
}
