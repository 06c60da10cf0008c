//! `--help`, from the table of options.

use alloc::format;
use core::fmt;

use super::table::{COMMANDS, CommandName, CommandRow, FLAGS, FlagRow, QUESTIONS, Topic, Value};

/// The width of the column of questions and options.
const WIDTH: usize = 25;

/// Displays as the help for one command.
pub struct Help(pub CommandName);

impl fmt::Display for Help {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let CommandRow { command, operands, summary, details, example, .. } = self.0.row();
        let (initial, rest) = summary.split_at(1);
        writeln!(out, "{}{rest}.\n", initial.to_ascii_uppercase())?;
        writeln!(out, "Usage: {} [OPTION]...", format!("{command} {operands}").trim_end())?;
        match command {
            CommandName::Score | CommandName::Help => list_commands(out)?,
            CommandName::Solve => list_questions(out)?,
            _ => {}
        }
        let mut topic = None;
        for row in FLAGS.iter().filter(|row| row.commands.contains(command)) {
            if topic.replace(row.topic) != Some(row.topic) {
                writeln!(out, "\n{}:", heading(row.topic))?;
            }
            list_option(out, row)?;
        }
        writeln!(out, "\n{details}\n\nExample: {example}")
    }
}

fn heading(topic: Topic) -> &'static str {
    match topic {
        Topic::Common => "Options",
        Topic::Files => "For reading games",
        Topic::Experts => "For experts",
    }
}

fn list_commands(out: &mut fmt::Formatter) -> fmt::Result {
    let mut named = COMMANDS.iter().filter(|row| !row.name.is_empty());
    named.try_for_each(|row| writeln!(out, "       tenpin {:7}{}", row.name, row.summary))
}

fn list_questions(out: &mut fmt::Formatter) -> fmt::Result {
    writeln!(out, "\nQuestions:")?;
    QUESTIONS.iter().try_for_each(|row| {
        writeln!(out, "  {:WIDTH$}{}", format!("{} {}", row.name, row.operand), row.help)
    })
}

fn list_option(out: &mut fmt::Formatter, row: &FlagRow) -> fmt::Result {
    let letter = row.flag.letter().map(|letter| format!("-{letter}, ")).unwrap_or_default();
    let usage = format!("{letter}--{} {}", row.name, row.value.name());
    match row.value {
        Value::Choice(words) => writeln!(out, "  {usage:WIDTH$}{}: {words}", row.help),
        _ => writeln!(out, "  {usage:WIDTH$}{}", row.help),
    }
}
