//! The man page. What does not come from the table is in `page.roff`.

use crate::shared::{fill, name_of, rivals_of};
use crate::table::{
    COMMANDS, CommandName, CommandRow, FLAGS, FlagRow, QUESTIONS, QuestionRow, Value,
};

pub fn page() -> String {
    let question = |row: &QuestionRow| {
        format!(".TP\n{}\n{}\n", heading(row.name, row.operand), sentence(row.help))
    };
    let example = |row: &CommandRow| {
        format!(".PP\n{}\n.IP \"\" 2\n.EX\n$ {}\n.EE\n", sentence(row.summary), roff(row.example))
    };
    let page = fill(
        include_str!("page.roff"),
        &[
            ("VERSION", env!("CARGO_PKG_VERSION").into()),
            (
                "SYNOPSIS",
                COMMANDS.iter().map(|row| usage(row) + " [\\fIOPTION\\fR]...\n.br\n").collect(),
            ),
            ("COMMANDS", COMMANDS.iter().map(command).collect()),
            ("QUESTIONS", QUESTIONS.iter().map(question).collect()),
            ("OPTIONS", FLAGS.iter().map(option).collect()),
            // A heading opens a paragraph already.
            ("EXAMPLES", COMMANDS.iter().map(example).collect::<String>().replacen(".PP\n", "", 1)),
        ],
    );
    page.lines().map(folded).collect()
}

/// `mandoc -T lint` wants lines of text within 80 bytes, and roff joins them again.
fn folded(line: &str) -> String {
    let is_text = !line.starts_with(['.', '$']);
    let space = line.rmatch_indices(' ').map(|(at, _)| at).find(|&at| at < 80);
    match space.filter(|_| is_text && line.len() > 80) {
        Some(at) => format!("{}\n{}", &line[..at], folded(&line[at + 1..])),
        None => format!("{line}\n"),
    }
}

fn usage(row: &CommandRow) -> String {
    heading(format!("tenpin {}", row.name).trim_end(), row.operands)
}

fn command(row: &CommandRow) -> String {
    // The page has a section for exit statuses.
    let details = row.details.split("Exit status").next().unwrap_or_default().trim_end();
    let details = if row.command == CommandName::Help { "" } else { details };
    let text = format!(".TP\n{}\n{}\n{}", usage(row), sentence(row.summary), roff(details));
    text.trim_end().replace("\n\n", "\n.IP\n") + "\n"
}

fn option(row: &FlagRow) -> String {
    let letter = row.flag.letter().map_or(String::new(), |letter| format!("-{letter}, "));
    let value = match row.value {
        Value::Choice(words) => words.replace(' ', "|"),
        value => value.name().into(),
    };
    let heading = heading(&format!("{letter}--{}", row.name), &value);
    let mut text = format!(".TP\n{heading}\n{}\n", sentence(row.help));
    if row.commands.len() < COMMANDS.len() {
        let name = |command: &CommandName| match name_of(*command) {
            "" => "scoring".into(),
            name => bold(name),
        };
        text += &format!("For {}.\n", row.commands.iter().map(name).collect::<Vec<_>>().join(", "));
    }
    let rivals: Vec<_> = rivals_of(row.flag).iter().map(|rival| bold(rival)).collect();
    if !rivals.is_empty() {
        text += &format!("Not with {}.\n", rivals.join(" or "));
    }
    text
}

/// What is typed as it stands, then what follows it.
fn heading(literal: &str, operand: &str) -> String {
    match operand {
        "" => bold(literal),
        _ => format!("{} \\fI{}\\fR", bold(literal), roff(operand)),
    }
}

fn bold(text: &str) -> String {
    format!("\\fB{}\\fR", roff(text))
}

fn sentence(phrase: &str) -> String {
    let (initial, rest) = phrase.split_at(1);
    roff(&format!("{}{rest}.", initial.to_uppercase()))
}

/// Keeps dashes and quotes as ASCII, so that they can be pasted, and makes `code` bold.
fn roff(text: &str) -> String {
    let text = text.replace('\\', r"\e").replace('-', r"\-").replace('\'', r"\(aq");
    let pieces = text.split('`').enumerate();
    let text: String = pieces
        .map(
            |(index, piece)| if index % 2 == 1 { format!("\\fB{piece}\\fR") } else { piece.into() },
        )
        .collect();
    // A line that began with a dot would be a request.
    text.replace("\n.", "\n\\&.")
}
