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
            [b'-', b'-', option @ ..] | [b'-', option @ ..] if !is_game(name_of(option)) => {
                return self.option(argument, option);
            }
            _ => {}
        }
        Ok(Some(Argument::Operand(argument)))
    }

    /// `option` is what follows the dashes of `argument`.
    fn option(
        &mut self,
        argument: &'static [u8],
        option: &'static [u8],
    ) -> Result<Option<Argument>, Misuse> {
        let name = name_of(option);
        let flag = match (argument, Flag::named(name)) {
            ([b'-', b'-', ..], Some(flag)) => flag,
            _ => return Err(Misuse::UnknownOption(argument, Flag::near(name))),
        };
        let value = match (option.get(name.len() + 1..), flag.value_name().is_empty()) {
            (None, true) => b"",
            (Some(_), true) => return Err(Misuse::NeedlessValue(flag)),
            (Some(attached), false) => attached,
            (None, false) => self.advance().ok_or(Misuse::MissingValue(flag))?,
        };
        Ok(Some(Argument::Option(flag, value)))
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

/// What comes before any `=`.
fn name_of(option: &[u8]) -> &[u8] {
    &option[..option.iter().take_while(|&&byte| byte != b'=').count()]
}

/// Whether what follows some dashes goes on with a game. With a space it does, even with a typo.
fn is_game(name: &[u8]) -> bool {
    let word = &name[..name.iter().take_while(|byte| byte.is_ascii_alphabetic()).count()];
    if word.is_empty() || name.iter().any(u8::is_ascii_whitespace) {
        return true;
    }
    Flag::named(name).is_none() && (is_balls(word) || is_balls(name))
}

/// Whether `text` is written in balls, which need not be legal.
pub fn is_balls(text: &[u8]) -> bool {
    use ErrorKind::*;
    match &tenpin::read(text) {
        Ok(entry) => entry.name.is_none(),
        Err(error) => !matches!(error.kind(), Empty | TooLong | NotAGame | UnknownSymbol | NotUtf8),
    }
}
