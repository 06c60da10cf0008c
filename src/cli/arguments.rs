//! Tells options from operands. Games begin with dashes too, so an argument is an option only if
//! it names one.

use super::console::{Console, Reported};
use super::output::Part;
use super::system::System;
use crate::notation::reads_as_balls;

/// In the order of [`FLAG_NAMES`]. Those from `File` on take a value.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
#[rustfmt::skip]
pub enum Flag { Help, Version, Json, Plain, Ascii, File, Engine, Color, Games, Seed, Average, From }

const FLAG_NAMES: Words =
    Words("help version json plain ascii file engine color games seed average from");

#[rustfmt::skip]
pub const FLAGS: [Flag; 12] = {
    use Flag::*;
    [Help, Version, Json, Plain, Ascii, File, Engine, Color, Games, Seed, Average, From]
};

impl Flag {
    pub fn bit(self) -> u16 {
        1 << self as u16
    }

    #[inline(never)]
    pub fn name(self) -> Part<'static> {
        Part::Text(FLAG_NAMES.iter().nth(self as usize).unwrap_or_default())
    }
}

/// A list of words with a space between them, which is far smaller than a table of strings.
#[derive(Clone, Copy)]
pub struct Words(pub &'static str);

impl Words {
    fn iter(self) -> impl Iterator<Item = &'static [u8]> {
        self.0.as_bytes().split(|&byte| byte == b' ')
    }

    #[inline(never)]
    pub fn position(self, word: &[u8]) -> Option<usize> {
        self.iter().position(|known| known == word)
    }

    /// The word that differs from `typed` only in its length, or by one slip of the fingers.
    #[inline(never)]
    pub fn nearest(self, typed: &[u8]) -> Option<&'static [u8]> {
        self.iter().find(|word| {
            let same = |(a, b): &(&u8, &u8)| a.eq_ignore_ascii_case(b);
            let head = word.iter().zip(typed).take_while(same).count();
            let tail = word.iter().rev().zip(typed.iter().rev()).take_while(same).count();
            head == typed.len().min(word.len())
                || head + tail >= (word.len().max(typed.len()) - 2).max(2)
        })
    }
}

pub enum Argument<'a> {
    Operand(&'a [u8]),
    /// The value is empty for a flag that takes none.
    Option(Flag, &'a [u8]),
}

/// The command line, which is walked anew for each purpose as there is nowhere to store it.
pub struct Arguments<'a> {
    system: &'a dyn System,
    index: usize,
    pub options_ended: bool,
}

impl<'a> Arguments<'a> {
    pub fn new(system: &'a dyn System) -> Arguments<'a> {
        Arguments { system, index: 0, options_ended: false }
    }

    fn take(&mut self) -> Option<&'a [u8]> {
        self.index += 1;
        self.system.argument(self.index)
    }

    #[inline(never)]
    pub fn next(&mut self, console: &mut Console) -> Result<Option<Argument<'a>>, Reported> {
        let Some(argument) = self.take() else { return Ok(None) };
        let option = match argument {
            _ if self.options_ended => return Ok(Some(Argument::Operand(argument))),
            b"--" => {
                self.options_ended = true;
                return self.next(console);
            }
            b"-h" => b"help",
            b"-V" => b"version".as_slice(),
            [b'-', b'-', option @ ..] | [b'-', option @ ..] => option,
            _ => return Ok(Some(Argument::Operand(argument))),
        };
        let name = option.split(|&byte| byte == b'=').next().unwrap_or_default();
        let attached = option.get(name.len() + 1..);

        let word = name.split(|byte| !byte.is_ascii_alphabetic()).next().unwrap_or_default();
        // With a space it is a game, even one with a typo.
        let has_space = name.iter().any(u8::is_ascii_whitespace);
        if word.is_empty() || has_space || reads_as_balls(word) || reads_as_balls(name) {
            return Ok(Some(Argument::Operand(argument)));
        }

        let has_one_dash = argument.len() == option.len() + 1;
        let Some(&flag) =
            FLAG_NAMES.position(name).filter(|_| !has_one_dash).and_then(|at| FLAGS.get(at))
        else {
            return Err(match FLAG_NAMES.nearest(name) {
                Some(near) => console.usage(
                    "unknown option `{}`; did you mean `--{}`?",
                    &[argument, near].map(Part::Text),
                ),
                None => console.usage("unknown option `{}`", &[Part::Text(argument)]),
            });
        };
        let value = if flag >= Flag::File {
            attached.or_else(|| self.take()).ok_or("`--{}` needs a value")
        } else {
            attached.map_or(Ok(&[][..]), |_| Err("`--{}` takes no value"))
        };
        let value = value.map_err(|message| console.usage(message, &[flag.name()]))?;
        Ok(Some(Argument::Option(flag, value)))
    }
}
