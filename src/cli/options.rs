//! What the command line asks for, checked before any work is done.

use super::arguments::{Argument, Arguments, FLAGS, Flag, Words};
use super::card::Style;
use super::console::{Console, Reported};
use super::output::Part;
use super::system::{File, System};
use crate::kernel::Engine;
use crate::notation::reads_as_balls;
use crate::simulate::Bowler;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Command {
    #[default]
    Score,
    Card,
    Sim,
    Solve,
}

const COMMAND_NAMES: Words = Words("card sim solve");

impl Command {
    /// One bit for each flag that it takes.
    fn flags(self) -> u16 {
        use Flag::*;
        let cards = Json.bit() | Ascii.bit() | Color.bit();
        match self {
            Command::Score => Json.bit() | File.bit() | Engine.bit(),
            Command::Card => cards | File.bit(),
            Command::Sim => cards | Plain.bit() | Games.bit() | Seed.bit() | Average.bit(),
            Command::Solve => cards | From.bit(),
        }
    }
}

#[derive(Default)]
pub struct Options<'a> {
    pub command: Command,
    /// One bit for each flag that was given.
    given: u16,
    /// The first few after the command.
    pub operands: [Option<&'a [u8]>; 3],
    operand_count: usize,
    /// The operands that could be one frame of a game that the shell split.
    fragment_count: usize,
    /// Here and for the colour, `None` is `auto`.
    pub engine: Option<Engine>,
    color: Option<bool>,
    pub games: Option<u64>,
    pub seed: Option<u64>,
    pub average: Option<u16>,
    pub from: Option<&'a [u8]>,
}

impl<'a> Options<'a> {
    pub fn parse(console: &mut Console<'a>) -> Result<Options<'a>, Reported> {
        let mut options = Options::default();
        let mut arguments = Arguments::new(console.system);
        let mut may_be_command = true;
        while let Some(argument) = arguments.next(console)? {
            match argument {
                Argument::Option(flag, value) => options.set(console, flag, value)?,
                Argument::Operand(operand) => {
                    if core::mem::take(&mut may_be_command) && !arguments.options_ended {
                        options.command = command(console, operand)?;
                        if options.command != Command::Score {
                            continue;
                        }
                    }
                    options.add(operand);
                }
            }
        }
        Ok(options)
    }

    /// Refuses options that the command does not take.
    pub fn check(&self, console: &mut Console) -> Result<(), Reported> {
        let strangers = self.given & !self.command.flags();
        if let Some(flag) = FLAGS.get(strangers.trailing_zeros() as usize) {
            return Err(console.usage("`--{}` belongs to another command", &[flag.name()]));
        }
        if self.has(Flag::Json) && self.has(Flag::Plain) {
            return Err(console.usage("`--plain` and `--json` exclude each other", &[]));
        }
        Ok(())
    }

    /// Refuses operands after the first `count`.
    #[inline(never)]
    pub fn expect_operands(&self, console: &mut Console, count: usize) -> Result<(), Reported> {
        let Some(&Some(extra)) = self.operands.get(count) else { return Ok(()) };
        let hint = if self.from.is_some() { "; put a game in quotes" } else { "" };
        Err(console
            .usage("unexpected argument `{}`{}", &[Part::Text(extra), Part::Text(hint.as_bytes())]))
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.given & flag.bit() != 0
    }

    /// Whether the answers are scores alone, which is all that a kernel can give.
    pub fn wants_bare_scores(&self) -> bool {
        self.command == Command::Score && !self.has(Flag::Json)
    }

    /// Whether the operands look like one game that was not quoted.
    pub fn looks_split(&self) -> bool {
        self.operand_count > 2 && self.fragment_count == self.operand_count && !self.has(Flag::File)
    }

    #[inline(never)]
    pub fn style(&self, system: &dyn System) -> Style {
        let wants_color = || {
            system.variable("NO_COLOR").is_none_or(<[u8]>::is_empty)
                && system.variable("TERM") != Some(b"dumb")
                && system.terminal_columns(File::OUTPUT).is_some()
        };
        Style { ascii: self.has(Flag::Ascii), color: self.color.unwrap_or_else(wants_color) }
    }

    fn set(&mut self, console: &mut Console, flag: Flag, value: &'a [u8]) -> Result<(), Reported> {
        self.given |= flag.bit();
        match flag {
            Flag::Engine => {
                let engines = [None, Some(Engine::Rust), Some(Engine::Asm), Some(Engine::Avx2)];
                self.engine = engines[choose(console, flag, value, Words("auto rust asm avx2"))?];
            }
            Flag::Color => {
                let choices = [None, Some(true), Some(false)];
                self.color = choices[choose(console, flag, value, Words("auto always never"))?];
            }
            Flag::Games => self.games = Some(number(console, flag, value, [1, u64::MAX])?),
            Flag::Seed => self.seed = Some(number(console, flag, value, [0, u64::MAX])?),
            Flag::Average => {
                let limits = [*Bowler::AVERAGES.start(), *Bowler::AVERAGES.end()].map(u64::from);
                self.average = Some(number(console, flag, value, limits)? as u16);
            }
            Flag::From => self.from = Some(value),
            _ => {}
        }
        Ok(())
    }

    fn add(&mut self, operand: &'a [u8]) {
        const LONGEST_FRAME: usize = "(8)/X,".len();
        let is_name = self.operand_count == 0 && operand.last() == Some(&b':');
        let is_frame =
            operand.len() <= LONGEST_FRAME && !operand.iter().any(u8::is_ascii_whitespace);
        self.fragment_count += usize::from(is_name || is_frame && reads_as_balls(operand));
        if let Some(slot) = self.operands.get_mut(self.operand_count) {
            *slot = Some(operand);
        }
        self.operand_count += 1;
    }
}

/// The command that the first operand names. A game names none, and is to be scored.
fn command(console: &mut Console, word: &[u8]) -> Result<Command, Reported> {
    if let Some(index) = COMMAND_NAMES.position(word) {
        return Ok([Command::Card, Command::Sim, Command::Solve][index]);
    }
    if word.len() > 1
        && word.iter().all(u8::is_ascii_lowercase)
        && let Some(near) = COMMAND_NAMES.nearest(word)
    {
        let message = "unknown command `{}`; did you mean `{}`?";
        return Err(console.usage(message, &[Part::Text(word), Part::Text(near)]));
    }
    Ok(Command::Score)
}

/// The position of `value` among `choices`.
#[inline(never)]
fn choose(
    console: &mut Console,
    flag: Flag,
    value: &[u8],
    choices: Words,
) -> Result<usize, Reported> {
    choices.position(value).ok_or_else(|| {
        let parts = [flag.name(), Part::Text(value), Part::Text(choices.0.as_bytes())];
        console.usage("`--{}` cannot be `{}`; choose one of: {}", &parts)
    })
}

#[inline(never)]
fn number(
    console: &mut Console,
    flag: Flag,
    value: &[u8],
    [least, most]: [u64; 2],
) -> Result<u64, Reported> {
    parse_number(value).filter(|number| (least..=most).contains(number)).ok_or_else(|| {
        let parts = [flag.name(), Part::Text(value), Part::Number(least), Part::Number(most)];
        console.usage("`--{}` cannot be `{}`; it takes a whole number from {} to {}", &parts)
    })
}

/// `None` unless it is all digits, and fits.
#[inline(never)]
pub fn parse_number(digits: &[u8]) -> Option<u64> {
    let append = |number: u64, &digit: &u8| {
        number.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)?.into())
    };
    digits.iter().try_fold(0, append).filter(|_| !digits.is_empty())
}
