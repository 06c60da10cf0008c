//! Sorts the arguments into a command, options and operands, and checks them against the table.
//!
//! Games begin with dashes too, so an argument is an option only if it names one.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::str::FromStr;

use tenpin::{ErrorKind, Rules};

use super::lookup::{command_named, flag_named, near_command, unknown_flag};
use super::table::{CommandName, Flag, LETTERS, RIVALS, Value};
use crate::diagnostic::{Diagnostic, Result};
use crate::linux::{self, InitialStack};
use crate::text::{self, printable};

#[derive(Clone, Copy)]
pub enum Argument {
    Operand(&'static [u8]),
    /// The value is empty for an option that takes none.
    Option(Flag, &'static [u8]),
}

pub struct CommandLine {
    pub command: CommandName,
    /// All but the command's name, in order.
    pub arguments: Vec<Argument>,
    /// Parsing goes on past a mistake, since a later option may say how to report it.
    first_mistake: Option<Diagnostic>,
    stack: InitialStack,
}

impl CommandLine {
    pub fn parse(stack: InitialStack) -> CommandLine {
        let (command, arguments) = (CommandName::Score, Vec::new());
        let mut line = CommandLine { command, arguments, first_mistake: None, stack };
        let mut words = stack.arguments();
        while let Some(word) = words.next().filter(|word| word != b"--") {
            if let Err(mistake) = classify(word, &mut words).and_then(|it| line.add(it)) {
                line.first_mistake.get_or_insert(mistake);
            }
        }
        line.arguments.extend(words.map(Argument::Operand));
        line
    }

    fn add(&mut self, argument: Argument) -> Result {
        match argument {
            Argument::Operand(word) if self.awaits_command() && is_meant_as_command(word) => {
                self.command = command_named(word)?;
            }
            _ => self.arguments.push(argument),
        }
        Ok(())
    }

    fn awaits_command(&self) -> bool {
        self.command == CommandName::Score && self.operands().next().is_none()
    }

    /// Refuses wrong usage. `--help` and `--version` go with any command and any other option.
    pub fn check(&self) -> Result {
        if let Some(mistake) = &self.first_mistake {
            return Err(mistake.clone());
        }
        if self.has(Flag::Help) || self.has(Flag::Version) {
            return Ok(());
        }
        let is_foreign = |flag: &Flag| !flag.row().commands.contains(&self.command);
        if let Some(flag) = self.options().map(|(flag, _)| flag).find(is_foreign) {
            let owners: Vec<String> =
                flag.row().commands.iter().map(|it| format!("`{it}`")).collect();
            let owners = owners.join(", ");
            return Err(Diagnostic::usage(format!("{flag} belongs to another command: {owners}")));
        }
        match RIVALS.iter().find(|pair| pair.iter().all(|&flag| self.has(flag))) {
            Some([one, other]) => {
                Err(Diagnostic::usage(format!("{one} and {other} exclude each other")))
            }
            None => Ok(()),
        }
    }

    /// Refuses operands after the first `count`.
    pub fn expect_operands(&self, count: usize) -> Result {
        let Some(extra) = self.operands().nth(count) else { return Ok(()) };
        let may_be_game = self.has(Flag::From) || self.has(Flag::Against);
        let hint = if may_be_game { "; put a game in quotes" } else { "" };
        Err(Diagnostic::usage(format!("unexpected argument `{}`{hint}", printable(extra))))
    }

    pub fn operands(&self) -> impl Iterator<Item = &'static [u8]> {
        self.arguments.iter().filter_map(|argument| match *argument {
            Argument::Operand(operand) => Some(operand),
            Argument::Option(..) => None,
        })
    }

    fn options(&self) -> impl Iterator<Item = (Flag, &'static [u8])> {
        self.arguments.iter().filter_map(|argument| match *argument {
            Argument::Option(flag, value) => Some((flag, value)),
            Argument::Operand(_) => None,
        })
    }

    /// Each value that `flag` was given, in order.
    pub fn values(&self, flag: Flag) -> impl Iterator<Item = &'static [u8]> {
        self.options().filter(move |(given, _)| *given == flag).map(|(_, value)| value)
    }

    /// The last value that `flag` was given.
    pub fn value(&self, flag: Flag) -> Option<&'static [u8]> {
        self.values(flag).last()
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.value(flag).is_some()
    }

    /// The value of an option that takes one of a few words.
    pub fn choice(&self, flag: Flag) -> Option<&'static str> {
        str::from_utf8(self.value(flag)?).ok()
    }

    /// The value of an option that takes a number, which is within the table's limits.
    pub fn number<T: FromStr>(&self, flag: Flag) -> Option<T> {
        text::number(self.value(flag)?)
    }

    pub fn rules(&self) -> Rules {
        self.choice(Flag::Rules).and_then(Rules::named).unwrap_or_default()
    }

    /// A variable of the environment.
    pub fn variable(&self, name: &str) -> Option<&'static [u8]> {
        self.stack.variable(name)
    }
}

/// Tells an option from an operand. An option may take the next of the `later` words as its value.
fn classify(
    word: &'static [u8],
    later: &mut impl Iterator<Item = &'static [u8]>,
) -> Result<Argument> {
    if let Some(&(_, flag)) = LETTERS.iter().find(|(letter, _)| word == [b'-', *letter]) {
        return Ok(Argument::Option(flag, b""));
    }
    let ([b'-', b'-', option @ ..] | [b'-', option @ ..]) = word else {
        return Ok(Argument::Operand(word));
    };
    let (name, attached) = match memchr::memchr(b'=', option) {
        Some(equals) => (&option[..equals], Some(&option[equals + 1..])),
        None => (option, None),
    };
    let flag = match flag_named(name) {
        Some(flag) if word.starts_with(b"--") => flag,
        _ if goes_on_as_game(name) => return Ok(Argument::Operand(word)),
        _ => return Err(unknown_flag(word, name)),
    };
    let value = match (flag.row().value, attached) {
        (Value::None, None) => b"",
        (Value::None, Some(_)) => return Err(Diagnostic::usage(format!("{flag} takes no value"))),
        (_, Some(attached)) => attached,
        (_, None) => {
            later.next().ok_or_else(|| Diagnostic::usage(format!("{flag} needs a value")))?
        }
    };
    check_value(flag, value)?;
    Ok(Argument::Option(flag, value))
}

fn check_value(flag: Flag, value: &[u8]) -> Result {
    let cure = match flag.row().value {
        Value::Choice(words) if !words.split(' ').any(|word| word.as_bytes() == value) => {
            format!("choose one of: {words}")
        }
        Value::Number(least, most)
            if text::number(value).is_none_or(|number| !(least..=most).contains(&number)) =>
        {
            format!("it takes a whole number from {least} to {most}")
        }
        _ => return Ok(()),
    };
    Err(Diagnostic::usage(format!("{flag} cannot be `{}`; {cure}", printable(value))))
}

/// Whether a first operand is a command's name or a slip for one, and so no game and no file.
fn is_meant_as_command(word: &[u8]) -> bool {
    word.iter().all(u8::is_ascii_lowercase)
        && near_command(word).is_some()
        && (command_named(word).is_ok() || !linux::exists(word))
}

/// Whether the text after some dashes is the rest of a game. No option has a space in its name, so
/// text with one counts as a game even if it has a typo.
fn goes_on_as_game(rest: &[u8]) -> bool {
    let word = &rest[..rest.iter().take_while(|byte| byte.is_ascii_alphabetic()).count()];
    word.is_empty() || rest.iter().any(u8::is_ascii_whitespace) || is_balls(word) || is_balls(rest)
}

/// Whether `text` is written in balls, which need not be legal.
pub fn is_balls(text: &[u8]) -> bool {
    use ErrorKind::*;
    match tenpin::read(text) {
        Ok(entry) => entry.name.is_none(),
        Err(error) => !matches!(error.kind(), Empty | TooLong | NotAGame | UnknownSymbol | NotUtf8),
    }
}
