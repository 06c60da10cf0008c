//! Tells options from operands. Games begin with dashes too, so an argument is an option only if
//! it names one.

use tenpin::ErrorKind;

use super::Misuse;
use super::table::{Flag, LETTERS};
use crate::linux::InitialStack;

pub enum Argument {
    Operand(&'static [u8]),
    /// The value is empty for a flag that takes none.
    Option(Flag, &'static [u8]),
}

/// The command line, which is walked anew for each purpose so that nothing need be stored.
pub struct Arguments {
    stack: InitialStack,
    /// That of the argument that was read last.
    pub(super) index: usize,
    /// That of the command's name, which is passed over; 0 if there is none.
    command_index: usize,
    pub(super) options_ended: bool,
}

impl Arguments {
    pub(super) fn new(stack: InitialStack, command_index: usize) -> Arguments {
        Arguments { stack, index: 0, command_index, options_ended: false }
    }

    fn advance(&mut self) -> Option<&'static [u8]> {
        self.index += 1 + usize::from(self.index + 1 == self.command_index);
        self.stack.argument(self.index)
    }

    pub(super) fn read(&mut self) -> Result<Option<Argument>, Misuse> {
        let Some(argument) = self.advance() else { return Ok(None) };
        match argument {
            _ if self.options_ended => {}
            b"--" => {
                self.options_ended = true;
                return self.read();
            }
            [b'-', letter]
                if let Some(&(_, flag)) = LETTERS.iter().find(|row| row.0 == *letter) =>
            {
                return Ok(Some(Argument::Option(flag, b"")));
            }
            [b'-', rest @ ..] => return self.dashed(argument, rest).map(Some),
            _ => {}
        }
        Ok(Some(Argument::Operand(argument)))
    }

    /// Sorts an `argument` that begins with a dash, which `rest` follows.
    fn dashed(&mut self, argument: &'static [u8], rest: &'static [u8]) -> Result<Argument, Misuse> {
        let (option, is_long) = match rest {
            [b'-', option @ ..] => (option, true),
            _ => (rest, false),
        };
        let name = &option[..option.iter().take_while(|&&byte| byte != b'=').count()];
        let flag = match Flag::named(name) {
            Some(flag) if is_long => flag,
            _ if is_game(name) => return Ok(Argument::Operand(argument)),
            _ => return Err(Misuse::UnknownOption(argument, Flag::near(name))),
        };
        let value = match (option.get(name.len() + 1..), flag.value_name().is_empty()) {
            (None, true) => b"",
            (Some(_), true) => return Err(Misuse::NeedlessValue(flag)),
            (Some(attached), false) => attached,
            (None, false) => self.advance().ok_or(Misuse::MissingValue(flag))?,
        };
        Ok(Argument::Option(flag, value))
    }
}

/// Ends at a misuse, of which there is none once the options are parsed.
impl Iterator for Arguments {
    type Item = Argument;

    fn next(&mut self) -> Option<Argument> {
        self.read().ok()?
    }
}

pub struct Operands(pub(super) Arguments);

impl Iterator for Operands {
    type Item = &'static [u8];

    fn next(&mut self) -> Option<&'static [u8]> {
        loop {
            if let Argument::Operand(operand) = self.0.next()? {
                return Some(operand);
            }
        }
    }
}

/// Whether what follows some dashes goes on with a game. With a space it does, even with a typo.
fn is_game(name: &[u8]) -> bool {
    let word = &name[..name.iter().take_while(|byte| byte.is_ascii_alphabetic()).count()];
    word.is_empty() || name.iter().any(u8::is_ascii_whitespace) || is_balls(word) || is_balls(name)
}

/// Whether `text` is written in balls, which need not be legal.
pub fn is_balls(text: &[u8]) -> bool {
    use ErrorKind::*;
    match &tenpin::read(text) {
        Ok(entry) => entry.name.is_none(),
        Err(error) => !matches!(error.kind(), Empty | TooLong | NotAGame | UnknownSymbol | NotUtf8),
    }
}
