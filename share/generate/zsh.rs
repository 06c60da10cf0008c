//! The completion for zsh.

use crate::shared::{command_names, fill, first_operands, options_of, rivals_of, takes_files};
use crate::table::{COMMANDS, CommandRow, FLAGS, Flag, FlagRow, Value};

const TEMPLATE: &str = r#"#compdef tenpin
# @NOTICE@

local -a commands=(${(M)words[2,CURRENT-1]:#(@NAMES@)})

case $commands[1] in
@COMMANDS@
esac
"#;

pub fn script() -> String {
    fill(
        TEMPLATE,
        &[
            ("NAMES", command_names().join("|")),
            // Scoring's pattern matches anything, so it comes last.
            ("COMMANDS", COMMANDS.iter().rev().map(command_case).collect()),
        ],
    )
}

fn command_case(row: &CommandRow) -> String {
    let mut specs: Vec<String> = options_of(row.command).flat_map(option_specs).collect();
    if row.name.is_empty() {
        // Another command may yet follow its own options, so their values are passed over.
        let others = FLAGS.iter().filter(|option| !option.commands.contains(&row.command));
        let valued = others.filter(|option| option.value != Value::None);
        specs.extend(valued.map(|option| format!("!--{}=: : ", option.name)));
    } else {
        specs.push(format!(":command:({})", row.name));
    }
    let offer = |(word, meaning)| format!(r#"{word}\:"{}""#, escaped(meaning));
    let offers: Vec<String> = first_operands(row.command).into_iter().map(offer).collect();
    if !offers.is_empty() {
        specs.push(format!(":argument:(({}))", offers.join(" ")));
    }
    // Before any command is named, files would crowd the commands out.
    if takes_files(row) && !row.name.is_empty() {
        specs.push("*:file:_files".into());
    } else if !row.operands.is_empty() {
        specs.push(r#"*: :_guard "^-*" argument"#.into());
    }

    let line = |spec: &String| format!(" \\\n        '{}'", spec.replace('\'', r"'\''"));
    let lines: String = specs.iter().map(line).collect();
    let pattern = if row.name.is_empty() { "*" } else { row.name };
    format!("{pattern})\n    _arguments -S{lines}\n    ;;\n")
}

/// For the option's name, and for its letter if it has one.
fn option_specs(row: &FlagRow) -> Vec<String> {
    let rivals = rivals_of(row.flag);
    let excluded =
        if rivals.is_empty() { String::new() } else { format!("({})", rivals.join(" ")) };
    let repeats = if matches!(row.flag, Flag::File | Flag::Column) { "*" } else { "" };
    let (help, value_name) = (escaped(row.help), escaped(row.value.name()));
    let rest = match row.value {
        Value::None => format!("[{help}]"),
        Value::Path => format!("=[{help}]:{value_name}:_files"),
        Value::Choice(words) => format!("=[{help}]:{value_name}:({words})"),
        _ => format!("=[{help}]:{value_name}: "),
    };
    let mut specs = vec![format!("{excluded}{repeats}--{}{rest}", row.name)];
    specs.extend(row.flag.letter().map(|letter| format!("-{letter}{rest}")));
    specs
}

/// With a backslash before each character that means something to `_arguments`.
fn escaped(text: &str) -> String {
    r#"\[]:"`$"#.chars().fold(text.into(), |text, sign| text.replace(sign, &format!(r"\{sign}")))
}
