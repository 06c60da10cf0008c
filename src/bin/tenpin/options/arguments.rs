//! Tells options from operands. Games begin with dashes too, so an argument is an option only if
//! it names one.

use tenpin::ErrorKind;

use super::Misuse;
use super::table::{FLAGS, Flag, LETTERS, Value};
use crate::linux::InitialStack;

pub enum Argument {
    Operand(&'static [u8]),
    /// The value is empty for a flag that takes none.
    Option(Flag, &'static [u8]),
}

/// The command line, which is walked anew for each purpose so that nothing need be stored.
pub struct Arguments {
    stack: InitialStack,
    index: usize,
    pub options_ended: bool,
}

impl Arguments {
    pub fn new(stack: InitialStack) -> Arguments {
        Arguments { stack, index: 0, options_ended: false }
    }

    fn advance(&mut self) -> Option<&'static [u8]> {
        self.index += 1;
        self.stack.argument(self.index)
    }

    /// Sorts an `argument` that begins with a dash. `option` is what follows its dashes.
    fn dashed(
        &mut self,
        argument: &'static [u8],
        option: &'static [u8],
    ) -> Result<Argument, Misuse> {
        let name = option.split(|&byte| byte == b'=').next().unwrap_or_default();
        let attached = option.get(name.len() + 1..);
        let flag = if argument.starts_with(b"--") {
            FLAGS.iter().find(|row| row.name.as_bytes() == name).map(|row| row.flag)
        } else {
            LETTERS.iter().find(|(letter, _)| option == [*letter]).map(|&(_, flag)| flag)
        };
        let Some(flag) = flag else {
            let word = name.split(|byte| !byte.is_ascii_alphabetic()).next().unwrap_or_default();
            // With a space it is a game, even one with a typo.
            if word.is_empty()
                || name.iter().any(u8::is_ascii_whitespace)
                || is_balls(word)
                || is_balls(name)
            {
                return Ok(Argument::Operand(argument));
            }
            return Err(Misuse::UnknownOption(
                argument,
                FLAGS.iter().map(|row| row.name).find(|known| is_near(known, name)),
            ));
        };
        let value = match (flag.row().value, attached) {
            (Value::None, None) => b"",
            (Value::None, Some(_)) => return Err(Misuse::NeedlessValue(flag)),
            _ => attached.or_else(|| self.advance()).ok_or(Misuse::MissingValue(flag))?,
        };
        Ok(Argument::Option(flag, value))
    }
}

impl Iterator for Arguments {
    type Item = Result<Argument, Misuse>;

    fn next(&mut self) -> Option<Self::Item> {
        let argument = self.advance()?;
        match argument {
            _ if self.options_ended => Some(Ok(Argument::Operand(argument))),
            b"--" => {
                self.options_ended = true;
                self.next()
            }
            [b'-', b'-', option @ ..] | [b'-', option @ ..] => Some(self.dashed(argument, option)),
            _ => Some(Ok(Argument::Operand(argument))),
        }
    }
}

/// Whether `text` is written in balls, which need not be legal.
pub fn is_balls(text: &[u8]) -> bool {
    use ErrorKind::*;
    match tenpin::read(text) {
        Ok(entry) => entry.name.is_none(),
        Err(error) => !matches!(error.kind(), Empty | TooLong | NotAGame | UnknownSymbol | NotUtf8),
    }
}

/// Whether `typed` differs from `word` only in its length, or by one slip of the fingers.
pub fn is_near(word: &str, typed: &[u8]) -> bool {
    let same = |(a, b): &(u8, &u8)| a.eq_ignore_ascii_case(b);
    let head = word.bytes().zip(typed).take_while(same).count();
    let tail = word.bytes().rev().zip(typed.iter().rev()).take_while(same).count();
    head == typed.len().min(word.len()) && head > 2
        || head + tail + 2 >= word.len().max(typed.len()).max(4)
}
