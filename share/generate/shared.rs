//! What the writers share: filling a template, and views of the table of options.

use crate::table::{
    COMMANDS, CommandName, CommandRow, FLAGS, Flag, FlagRow, QUESTIONS, RIVALS, Value,
};

/// Puts each text in place of its `@NAME@`.
pub fn fill(template: &str, slots: &[(&str, String)]) -> String {
    const NOTICE: &str = "Written by `make share`: edit share/generate or the table of options.";
    let mut filled = template.replace("@NOTICE@", NOTICE);
    for (name, text) in slots {
        filled = filled.replace(&format!("@{name}@"), text.trim_end());
    }
    filled
}

/// All but scoring, which has no name.
pub fn named_commands() -> impl Iterator<Item = &'static CommandRow> {
    COMMANDS.iter().filter(|row| !row.name.is_empty())
}

pub fn name_of(command: CommandName) -> &'static str {
    command.row().name
}

pub fn command_names() -> Vec<&'static str> {
    named_commands().map(|row| row.name).collect()
}

pub fn options_of(command: CommandName) -> impl Iterator<Item = &'static FlagRow> {
    FLAGS.iter().filter(move |row| row.commands.contains(&command))
}

pub fn takes_files(row: &CommandRow) -> bool {
    row.operands.contains("FILE")
}

/// As they are typed.
pub fn options_with_values() -> Vec<String> {
    let rows = FLAGS.iter().filter(|row| row.value != Value::None);
    rows.map(|row| format!("--{}", row.name)).collect()
}

/// The options that cannot be given with `flag`, as they are typed.
pub fn rivals_of(flag: Flag) -> Vec<String> {
    let paired = RIVALS.iter().filter(|pair| pair.contains(&flag)).flatten();
    paired.filter(|&&other| other != flag).map(|rival| format!("--{}", rival.row().name)).collect()
}

/// The words to offer for a command's first operand, each with its meaning.
pub fn first_operands(command: CommandName) -> Vec<(&'static str, &'static str)> {
    match command {
        CommandName::Score | CommandName::Help => {
            named_commands().map(|row| (row.name, row.summary)).collect()
        }
        CommandName::Solve => QUESTIONS.iter().map(|row| (row.name, row.help)).collect(),
        _ => Vec::new(),
    }
}
