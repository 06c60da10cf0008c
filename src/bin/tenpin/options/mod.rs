//! What the command line asks for, checked before any work is done.

mod arguments;
mod misuse;
pub mod table;

use core::fmt;

pub use arguments::{Argument, is_balls};
pub use misuse::Misuse;
pub use table::{Command, Flag};

use crate::linux::InitialStack;
use arguments::{Arguments, is_near};
use table::{COMMANDS, FLAGS, RIVALS, Value};

pub struct Options {
    pub stack: InitialStack,
    pub command: Command,
    /// By flag, the last value that was given.
    values: [Option<&'static [u8]>; FLAGS.len()],
    /// Not counting the command's name.
    pub operand_count: usize,
}

impl Options {
    /// Gives the first misuse too. It reads on past that, since a later option may say how to
    /// report it.
    pub fn parse(stack: InitialStack) -> (Options, Result<(), Misuse>) {
        let mut options =
            Options { stack, command: Command::Score, values: [None; _], operand_count: 0 };
        let mut arguments = Arguments::new(stack);
        let (mut result, mut may_be_command) = (Ok(()), true);
        while let Some(argument) = arguments.next() {
            result = result.and(argument.and_then(|argument| match argument {
                Argument::Option(flag, value) => options.set(flag, value),
                Argument::Operand(word) => {
                    if core::mem::take(&mut may_be_command) && !arguments.options_ended {
                        options.command = Command::named_by_operand(word)?;
                        if options.command != Command::Score {
                            return Ok(());
                        }
                    }
                    options.operand_count += 1;
                    Ok(())
                }
            }));
        }
        (options, result)
    }

    fn set(&mut self, flag: Flag, value: &'static [u8]) -> Result<(), Misuse> {
        self.values[flag as usize] = Some(value);
        let is_right = match flag.row().value {
            Value::Choice(words) => {
                words.as_bytes().split(|&byte| byte == b' ').any(|word| word == value)
            }
            Value::Number(least, most) => {
                number(value).is_some_and(|number| (least..=most).contains(&number))
            }
            _ => true,
        };
        if is_right { Ok(()) } else { Err(Misuse::WrongValue(flag, value)) }
    }

    /// Refuses options that the command does not take, or not together.
    pub fn check(&self) -> Result<(), Misuse> {
        let mut given = FLAGS.iter().filter(|row| self.has(row.flag));
        if let Some(stranger) = given.find(|row| !row.commands.contains(&self.command)) {
            return Err(Misuse::OtherCommand(stranger.flag));
        }
        match RIVALS.iter().find(|[one, other]| self.has(*one) && self.has(*other)) {
            Some(&rivals) => Err(Misuse::Rivals(rivals)),
            None => Ok(()),
        }
    }

    /// Refuses operands after the first `count`.
    pub fn expect_operands(&self, count: usize) -> Result<(), Misuse> {
        let may_be_game = self.has(Flag::From) || self.has(Flag::Against);
        self.operands()
            .nth(count)
            .map_or(Ok(()), |extra| Err(Misuse::ExtraOperand(extra, may_be_game)))
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.value(flag).is_some()
    }

    pub fn value(&self, flag: Flag) -> Option<&'static [u8]> {
        self.values[flag as usize]
    }

    pub fn number(&self, flag: Flag) -> Option<u64> {
        number(self.value(flag)?)
    }

    /// All but the command's name, in order.
    pub fn arguments(&self) -> impl Iterator<Item = Argument> + use<> {
        let mut is_name_due = self.command != Command::Score;
        Arguments::new(self.stack).flatten().filter(move |argument| {
            !(matches!(argument, Argument::Operand(_)) && core::mem::take(&mut is_name_due))
        })
    }

    pub fn operands(&self) -> impl Iterator<Item = &'static [u8]> + use<> {
        self.arguments().filter_map(|argument| match argument {
            Argument::Operand(operand) => Some(operand),
            Argument::Option(..) => None,
        })
    }
}

impl Command {
    pub fn named(word: &'static [u8]) -> Result<Command, Misuse> {
        let mut named = COMMANDS[1..].iter();
        match named.clone().find(|row| row.name.as_bytes() == word) {
            Some(row) => Ok(row.command),
            None => Err(Misuse::UnknownCommand(
                word,
                named.find(|row| is_near(row.name, word)).map(|row| row.name),
            )),
        }
    }

    /// A first operand that is like no command's name is a game, and is to be scored.
    fn named_by_operand(word: &'static [u8]) -> Result<Command, Misuse> {
        if !word.iter().all(u8::is_ascii_lowercase) {
            return Ok(Command::Score);
        }
        match Command::named(word) {
            Err(Misuse::UnknownCommand(_, None)) => Ok(Command::Score),
            result => result,
        }
    }
}

/// As it is typed.
impl fmt::Display for Command {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "tenpin{}{}", if *self == Command::Score { "" } else { " " }, self.row().name)
    }
}

/// `None` unless it is all digits, and fits.
pub fn number(digits: &[u8]) -> Option<u64> {
    let append = |number: u64, &digit: &u8| {
        number.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)?.into())
    };
    digits.iter().try_fold(0, append).filter(|_| !digits.is_empty())
}
