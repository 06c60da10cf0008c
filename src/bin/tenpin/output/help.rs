//! `--help`, from the table of options.

use super::Stream;
use crate::options::Command;
use crate::options::table::{COMMANDS, FLAGS, QUESTIONS, Value};

/// Where the second column begins, after an indent of two.
const WIDTH: usize = 25;

pub fn write(out: &mut Stream, command: Command) {
    let row = command.row();
    let (initial, summary) = row.summary.split_at(1);
    let initial = char::from(initial.as_bytes()[0].to_ascii_uppercase());
    let space = if row.operands.is_empty() { "" } else { " " };
    write!(out, "{initial}{summary}.\n\nUsage: {command}{space}{} [OPTION]...\n", row.operands);
    if matches!(command, Command::Score | Command::Help) {
        for other in &COMMANDS[1..] {
            writeln!(out, "       tenpin {:13}{}", other.name, other.summary);
        }
    }
    if command == Command::Solve {
        out.text("\n");
        for question in &QUESTIONS {
            let room = WIDTH - question.name.len() - 1;
            writeln!(out, "  {} {:room$}{}", question.name, question.operand, question.help);
        }
    }
    out.text("\n");
    for option in FLAGS.iter().filter(|option| option.commands.contains(&command)) {
        let mut room = WIDTH - "-- ".len() - option.name.len();
        out.text("  ");
        if let Some(letter) = option.flag.letter() {
            write!(out, "-{letter}, ");
            room -= "-h, ".len();
        }
        write!(out, "--{} {:room$}{}", option.name, option.value.name(), option.help);
        if let Value::Choice(words) = option.value {
            write!(out, ": {words}");
        }
        out.text("\n");
    }
    write!(out, "\n{}\n\nExample: {}\n", row.details, row.example);
}
