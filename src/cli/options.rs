//! What the command line asks for, checked before any work is done.

use super::arguments::{Argument, Arguments, Flag, Words};
use super::console::{Console, Reported};
use super::output::Part;
use crate::kernel::Engine;
use crate::notation::reads_as_balls;

#[derive(Default)]
pub struct Options {
    /// One bit for each flag that was given.
    given: u16,
    pub operand_count: usize,
    /// The operands that could be a frame of a game that the shell split.
    pub fragment_count: usize,
    /// `None` is `auto`.
    pub engine: Option<Engine>,
}

impl Options {
    pub fn parse(console: &mut Console) -> Result<Options, Reported> {
        let mut options = Options::default();
        let mut arguments = Arguments::new(console.system);
        while let Some(argument) = arguments.next(console)? {
            match argument {
                Argument::Option(flag, value) => options.set(console, flag, value)?,
                Argument::Operand(operand) => options.add(operand),
            }
        }
        Ok(options)
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.given >> flag as u16 & 1 != 0
    }

    fn set(&mut self, console: &mut Console, flag: Flag, value: &[u8]) -> Result<(), Reported> {
        self.given |= 1 << flag as u16;
        if flag == Flag::Engine {
            let choice = choose(console, flag, value, Words("auto rust asm"))?;
            self.engine = [None, Some(Engine::Rust), Some(Engine::Asm)][choice];
        }
        Ok(())
    }

    fn add(&mut self, operand: &[u8]) {
        const LONGEST_FRAME: usize = "(8)/X,".len();
        let is_name = self.operand_count == 0 && operand.last() == Some(&b':');
        let is_frame =
            operand.len() <= LONGEST_FRAME && !operand.contains(&b' ') && reads_as_balls(operand);
        self.fragment_count += usize::from(is_name || is_frame);
        self.operand_count += 1;
    }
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
