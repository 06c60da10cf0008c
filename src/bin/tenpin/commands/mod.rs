//! The commands. Each works out an answer as a plain value, which `output` then renders.

mod groups;
mod lane;
mod play;
mod score;
mod sim;
mod skill;
mod solve;
mod stats;
mod summary;

pub use groups::{Labels, NO_NAME, Season};
pub use solve::Answer;
pub use stats::Standings;
pub use summary::Summary;

use crate::linux::InitialStack;
use crate::options::{Command, Flag, Options};
use crate::output::{Buffers, Console, Status, Stop, help};

pub fn run(stack: InitialStack, buffers: &mut Buffers) -> Status {
    let mut options = Options::new(stack);
    let mut result = options.parse().map_err(Stop::from);
    let mut console = Console::new(buffers, options.is(Flag::ErrorFormat, "json"));
    if result.is_ok() {
        result = dispatch(&mut console, &options);
    }
    if let Err(Stop::Misuse(misuse)) = &result {
        console.misuse(misuse);
    }
    console.finish()
}

fn dispatch(console: &mut Console, options: &Options) -> Result<(), Stop> {
    if options.has(Flag::Help) {
        help::write(&mut console.out, options.command);
        return Ok(());
    }
    if options.has(Flag::Version) {
        console.out.text(concat!("tenpin ", env!("CARGO_PKG_VERSION"), "\n"));
        return Ok(());
    }
    options.check()?;
    let run = match options.command {
        Command::Score | Command::Card => score::run,
        Command::Stats => stats::run,
        Command::Play => play::run,
        Command::Sim => sim::run,
        Command::Solve => solve::run,
        Command::Help => explain,
    };
    run(console, options)
}

fn explain(console: &mut Console, options: &Options) -> Result<(), Stop> {
    options.expect_operands(1)?;
    let command = options.operands().next().map_or(Ok(Command::Score), Command::named)?;
    help::write(&mut console.out, command);
    Ok(())
}
