//! `--help`, from the table of options.

use super::Stream;
use crate::options::table::Question;
use crate::options::{Command, Flag};

/// Where the second column begins, after an indent of two.
const WIDTH: usize = 25;

pub fn write(out: &mut Stream, command: Command) {
    if let [initial, rest @ ..] = command.summary().as_bytes() {
        out.repeat(initial.to_ascii_uppercase(), 1);
        out.bytes(rest);
    }
    write!(out, ".\n\nUsage: {command} ");
    let operands = command.operands();
    out.pad(operands, operands.len() + usize::from(!operands.is_empty()));
    out.text("[OPTION]...\n");
    match command {
        Command::Score | Command::Help => list_commands(out),
        Command::Solve => list_questions(out),
        _ => {}
    }
    for &flag in Flag::ALL {
        if command.takes(flag) {
            list_option(out, flag);
        }
    }
    for text in ["\n\n", command.details(), "\n\nExample: ", command.example(), "\n"] {
        out.text(text);
    }
}

fn list_commands(out: &mut Stream) {
    for command in &Command::ALL[1..] {
        out.text("       tenpin ");
        out.pad(command.name(), 13);
        out.text(command.summary());
        out.text("\n");
    }
}

fn list_questions(out: &mut Stream) {
    for question in Question::ALL {
        out.text("\n  ");
        name_and_value(out, question.name(), question.operand(), WIDTH);
        out.text(question.help());
    }
    out.text("\n");
}

fn list_option(out: &mut Stream, flag: Flag) {
    let mut room = WIDTH - "--".len();
    out.text("\n  -");
    if let Some(letter) = flag.letter() {
        out.character(letter);
        out.text(", -");
        room -= "-h, ".len();
    }
    out.text("-");
    name_and_value(out, flag.name(), flag.value_name(), room);
    out.text(flag.help());
    if !flag.choices().is_empty() {
        out.text(": ");
        out.text(flag.choices());
    }
}

/// Fills `width` columns.
fn name_and_value(out: &mut Stream, name: &str, value: &str, width: usize) {
    out.pad(name, name.len() + 1);
    out.pad(value, width - name.len() - 1);
}
