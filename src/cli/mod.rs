//! The command line, written against a [`System`] so that the library makes no system call.

mod arguments;
mod card;
mod console;
mod games;
mod histogram;
mod json;
mod lines;
mod options;
mod output;
mod report;
mod scores;
mod sim;
mod solve;
mod system;
mod terminal;
mod view;

pub use console::Status;
pub use system::{Fault, File, System};

use arguments::Flag;
use console::{Console, Reported};
use lines::LineBuffer;
use options::{Command, Options};

/// All the memory that a run needs beyond its stack.
pub struct Buffers {
    input: LineBuffer,
    output: [u8; 64 * 1024],
    errors: [u8; 16 * 1024],
}

impl Buffers {
    #[expect(clippy::new_without_default, reason = "it is made for a static")]
    pub const fn new() -> Buffers {
        Buffers { input: LineBuffer::new(), output: [0; _], errors: [0; _] }
    }
}

pub fn run(system: &dyn System, buffers: &mut Buffers) -> Status {
    let mut console = Console::new(system, &mut buffers.output, &mut buffers.errors);
    // An error has set the status already.
    let _ = dispatch(&mut console, &mut buffers.input);
    console.finish()
}

fn dispatch(console: &mut Console, input: &mut LineBuffer) -> Result<(), Reported> {
    let options = Options::parse(console)?;
    if options.has(Flag::Help) {
        console.out.text(match options.command {
            Command::Score => include_str!("help/tenpin.txt"),
            Command::Card => include_str!("help/card.txt"),
            Command::Sim => include_str!("help/sim.txt"),
            Command::Solve => include_str!("help/solve.txt"),
        });
        return Ok(());
    }
    if options.has(Flag::Version) {
        console.out.text(concat!("tenpin ", env!("CARGO_PKG_VERSION"), "\n"));
        return Ok(());
    }
    options.check(console)?;
    match options.command {
        Command::Score | Command::Card => games::run(console, &options, input),
        Command::Sim => sim::run(console, &options),
        Command::Solve => solve::run(console, &options),
    }
}
