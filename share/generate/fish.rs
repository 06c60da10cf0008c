//! The completion for fish.

use crate::shared::{
    command_names, fill, first_operands, name_of, named_commands, options_with_values, takes_files,
};
use crate::table::{COMMANDS, CommandRow, FLAGS, FlagRow, Value};

const TEMPLATE: &str = r#"# @NOTICE@

# Prints the words before the cursor that are neither options nor their values.
function __tenpin_operands
    set -l words (commandline -opc)
    while set -e words[1]; and set -q words[1]
        if contains -- $words[1] @OPTIONS_WITH_VALUES@
            set -e words[1]
        else if not string match -q -- '-*' $words[1]
            printf '%s\n' $words[1]
        end
    end
end

# Whether the command is one of the arguments, where `score` stands for none.
function __tenpin_command_is
    set -l name (__tenpin_operands)[1]
    contains -- "$name" @NAMES@; or set name score
    contains -- $name $argv
end

function __tenpin_operands_are
    set -l operands (__tenpin_operands)
    test "$operands" = "$argv"
end

complete -c tenpin -f
complete -c tenpin -n '__tenpin_command_is @READERS@' -F
@OPERANDS@

@OPTIONS@
"#;

pub fn script() -> String {
    // Before any command is named, files would crowd the commands out.
    let readers: Vec<_> =
        named_commands().filter(|row| takes_files(row)).map(|row| row.name).collect();
    fill(
        TEMPLATE,
        &[
            ("OPTIONS_WITH_VALUES", options_with_values().join(" ")),
            ("NAMES", command_names().join(" ")),
            ("READERS", readers.join(" ")),
            ("OPERANDS", COMMANDS.iter().map(operand_lines).collect()),
            ("OPTIONS", FLAGS.iter().map(option_line).collect()),
        ],
    )
}

fn operand_lines(row: &CommandRow) -> String {
    let condition = quoted(format!("__tenpin_operands_are {}", row.name).trim_end());
    let line = |(word, meaning)| {
        format!("complete -c tenpin -n {condition} -a {word} -d {}\n", quoted(meaning))
    };
    first_operands(row.command).into_iter().map(line).collect()
}

fn option_line(row: &FlagRow) -> String {
    let names = row.commands.iter().map(|command| name_of(*command));
    let names: Vec<_> = names.map(|name| if name.is_empty() { "score" } else { name }).collect();
    let condition = quoted(&format!("__tenpin_command_is {}", names.join(" ")));
    let letter = row.flag.letter().map_or(String::new(), |letter| format!(" -s {letter}"));
    let value = match row.value {
        Value::None => String::new(),
        Value::Path => " -r -F".into(),
        Value::Choice(words) => format!(" -x -a {}", quoted(words)),
        _ => " -x".into(),
    };
    let (name, help) = (row.name, quoted(row.help));
    format!("complete -c tenpin -n {condition}{letter} -l {name}{value} -d {help}\n")
}

fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\\', r"\\").replace('\'', r"\'"))
}
