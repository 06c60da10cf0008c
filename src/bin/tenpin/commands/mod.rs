//! The commands. Each has a file or a folder with its typed arguments, its answer as a plain value,
//! and that answer's text. What several of them need is in `shared`.

mod play;
mod score;
mod shared;
mod sim;
mod solve;
mod stats;
mod trend;

use crate::cli::help::Help;
use crate::cli::{self, CommandLine, CommandName, Flag};
use crate::diagnostic::Result;
use crate::linux::InitialStack;
use crate::render::Console;

/// Runs the command that the arguments name, and gives the exit status.
pub fn run(stack: InitialStack) -> u8 {
    let line = CommandLine::parse(stack);
    let mut console = Console::new(line.choice(Flag::ErrorFormat) == Some("json"));
    if let Err(error) = Command::new(&line).and_then(|command| command.run(&mut console)) {
        console.report(error);
    }
    console.finish()
}

#[allow(clippy::large_enum_variant, reason = "a run makes only one")]
enum Command {
    Help(CommandName),
    Version,
    Score(score::Score),
    Stats(stats::Stats),
    Trend(trend::Trend),
    Play(play::Play),
    Sim(sim::Sim),
    Solve(solve::Solve),
}

impl Command {
    /// Refuses wrong usage, before anything is read.
    fn new(line: &CommandLine) -> Result<Command> {
        line.check()?;
        Ok(match line.command {
            command if line.has(Flag::Help) => Command::Help(command),
            _ if line.has(Flag::Version) => Command::Version,
            CommandName::Score | CommandName::Card => Command::Score(score::Score::new(line)?),
            CommandName::Stats => Command::Stats(stats::Stats::new(line)?),
            CommandName::Trend => Command::Trend(trend::Trend::new(line)?),
            CommandName::Play => Command::Play(play::Play::new(line)?),
            CommandName::Sim => Command::Sim(sim::Sim::new(line)?),
            CommandName::Solve => Command::Solve(solve::Solve::new(line)?),
            CommandName::Help => {
                line.expect_operands(1)?;
                let named = line.operands().next().map(cli::command_named);
                Command::Help(named.unwrap_or(Ok(CommandName::Score))?)
            }
        })
    }

    fn run(self, console: &mut Console) -> Result {
        match self {
            Command::Help(command) => write!(console.out, "{}", Help(command)),
            Command::Version => writeln!(console.out, "tenpin {}", env!("CARGO_PKG_VERSION")),
            Command::Score(score) => score.run(console)?,
            Command::Stats(stats) => stats.run(console)?,
            Command::Trend(trend) => trend.run(console)?,
            Command::Play(play) => play.run(console)?,
            Command::Sim(sim) => sim.run(console)?,
            Command::Solve(solve) => solve.run(console)?,
        }
        Ok(())
    }
}
