//! `make share`: writes the man page and the shells' completions from the table of options. They
//! are committed, so that installing needs no generator and the program carries none.

mod bash;
mod fish;
mod man;
#[path = "../../src/bin/tenpin/cli/table.rs"]
#[allow(dead_code, reason = "the program uses the rest")]
mod table;
mod zsh;

use std::path::{Path, PathBuf};
use std::{fs, io};

use table::{COMMANDS, CommandName, CommandRow, FLAGS, Flag, FlagRow, QUESTIONS, RIVALS, Value};

fn files() -> [(PathBuf, String); 4] {
    let share = Path::new(env!("CARGO_MANIFEST_DIR")).join("share");
    [
        (share.join("tenpin.1"), man::page()),
        (share.join("tenpin.bash"), bash::script()),
        (share.join("tenpin.fish"), fish::script()),
        (share.join("tenpin.zsh"), zsh::script()),
    ]
}

fn main() -> io::Result<()> {
    files().into_iter().try_for_each(|(path, text)| fs::write(path, text))
}

/// Puts each text in place of its `@NAME@`.
fn fill(template: &str, slots: &[(&str, String)]) -> String {
    const NOTICE: &str = "Written by `make share`: edit share/generate or the table of options.";
    let mut filled = template.replace("@NOTICE@", NOTICE);
    for (name, text) in slots {
        filled = filled.replace(&format!("@{name}@"), text.trim_end());
    }
    filled
}

/// All but scoring, which has no name.
fn named_commands() -> impl Iterator<Item = &'static CommandRow> {
    COMMANDS.iter().filter(|row| !row.name.is_empty())
}

fn name_of(command: CommandName) -> &'static str {
    command.row().name
}

fn command_names() -> Vec<&'static str> {
    named_commands().map(|row| row.name).collect()
}

fn options_of(command: CommandName) -> impl Iterator<Item = &'static FlagRow> {
    FLAGS.iter().filter(move |row| row.commands.contains(&command))
}

fn takes_files(row: &CommandRow) -> bool {
    row.operands.contains("FILE")
}

/// As they are typed.
fn options_with_values() -> Vec<String> {
    let rows = FLAGS.iter().filter(|row| row.value != Value::None);
    rows.map(|row| format!("--{}", row.name)).collect()
}

/// The options that cannot be given with `flag`, as they are typed.
fn rivals_of(flag: Flag) -> Vec<String> {
    let paired = RIVALS.iter().filter(|pair| pair.contains(&flag)).flatten();
    paired.filter(|&&other| other != flag).map(|rival| format!("--{}", rival.row().name)).collect()
}

/// The words to offer for a command's first operand, each with its meaning.
fn first_operands(command: CommandName) -> Vec<(&'static str, &'static str)> {
    match command {
        CommandName::Score | CommandName::Help => {
            named_commands().map(|row| (row.name, row.summary)).collect()
        }
        CommandName::Solve => QUESTIONS.iter().map(|row| (row.name, row.help)).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn the_committed_files_are_in_step_with_the_table() {
    for (path, text) in files() {
        let committed = fs::read_to_string(&path).unwrap();
        assert!(committed == text, "{} is out of date: run `make share`", path.display());
    }
}
