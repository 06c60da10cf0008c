//! What the command line asks for, checked before any work is done.

mod arguments;
mod misuse;
mod names;
mod packed;
pub mod table;

pub use arguments::{Argument, is_balls};
pub use misuse::Misuse;
pub use table::{Command, Flag};

use crate::linux::InitialStack;
use arguments::{Arguments, Operands};
use table::RIVALS;

#[repr(C)] // the array last, which keeps the offsets of the rest short
pub struct Options {
    /// By flag, whether it was given.
    given: [bool; Flag::ALL.len()],
    pub stack: InitialStack,
    pub command: Command,
    /// Where the command's name stands among the arguments; 0 if it has none.
    command_index: usize,
    /// Not counting the command's name.
    pub operand_count: usize,
    /// By flag, the last value that was given.
    values: [&'static [u8]; Flag::ALL.len()],
}

impl Options {
    pub fn new(stack: InitialStack) -> Options {
        let command = Command::Score;
        Options {
            stack,
            command,
            command_index: 0,
            operand_count: 0,
            given: [false; _],
            values: [b""; _],
        }
    }

    /// Gives the first misuse. It reads on past that, since a later option may say how to report it.
    pub fn parse(&mut self) -> Result<(), Misuse> {
        let mut arguments = self.arguments();
        let mut first = Ok(());
        loop {
            let result = match arguments.read() {
                Ok(None) => return first,
                Ok(Some(Argument::Option(flag, value))) => self.set(flag, value),
                Ok(Some(Argument::Operand(word))) => self.add_operand(word, &arguments),
                Err(misuse) => Err(misuse),
            };
            first = first.and(result);
        }
    }

    fn set(&mut self, flag: Flag, value: &'static [u8]) -> Result<(), Misuse> {
        (self.given[flag as usize], self.values[flag as usize]) = (true, value);
        let choices = flag.choices().as_bytes();
        let is_right = match flag.limits() {
            Some((least, most)) => number(value).is_some_and(|it| least <= it && it <= most),
            None => choices.is_empty() || choices.split(|&byte| byte == b' ').any(|it| it == value),
        };
        if is_right { Ok(()) } else { Err(Misuse::WrongValue(flag, value)) }
    }

    /// The first operand may name a command. If it is like no command's name, it is a game.
    fn add_operand(&mut self, word: &'static [u8], arguments: &Arguments) -> Result<(), Misuse> {
        let is_first = self.operand_count == 0 && self.command_index == 0;
        if is_first && !arguments.options_ended && word.iter().all(u8::is_ascii_lowercase) {
            match Command::named(word) {
                Err(Misuse::UnknownCommand(_, None)) => {}
                command => {
                    (self.command, self.command_index) = (command?, arguments.index);
                    return Ok(());
                }
            }
        }
        self.operand_count += 1;
        Ok(())
    }

    /// Refuses options that the command does not take, or not together.
    pub fn check(&self) -> Result<(), Misuse> {
        for &flag in Flag::ALL {
            if self.has(flag) && !self.command.takes(flag) {
                return Err(Misuse::OtherCommand(flag));
            }
        }
        match RIVALS.iter().find(|[one, other]| self.has(*one) && self.has(*other)) {
            Some(&[one, other]) => Err(Misuse::Rivals(one, other)),
            None => Ok(()),
        }
    }

    /// Refuses operands after the first `count`.
    pub fn expect_operands(&self, count: usize) -> Result<(), Misuse> {
        let may_be_game = self.has(Flag::From) || self.has(Flag::Against);
        match self.operands().nth(count) {
            Some(extra) => Err(Misuse::ExtraOperand(extra, may_be_game)),
            None => Ok(()),
        }
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.given[flag as usize]
    }

    /// Whether `flag` was given as `word`.
    pub fn is(&self, flag: Flag, word: &str) -> bool {
        self.values[flag as usize] == word.as_bytes()
    }

    pub fn value(&self, flag: Flag) -> Option<&'static [u8]> {
        self.has(flag).then_some(self.values[flag as usize])
    }

    pub fn number(&self, flag: Flag) -> Option<u64> {
        number(self.values[flag as usize])
    }

    /// All but the command's name, in order.
    pub fn arguments(&self) -> Arguments {
        Arguments::new(self.stack, self.command_index)
    }

    pub fn operands(&self) -> Operands {
        Operands(self.arguments())
    }
}

/// `None` unless it is all digits, and fits.
pub fn number(digits: &[u8]) -> Option<u64> {
    let mut number: u64 = 0;
    for &digit in digits {
        number = number.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)?.into())?;
    }
    (!digits.is_empty()).then_some(number)
}
