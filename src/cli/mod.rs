//! The command line, written against a [`System`] so that the library makes no system call.

mod arguments;
mod console;
mod games;
mod lines;
mod options;
mod output;
mod report;
mod scores;
mod system;
mod terminal;

pub use console::Status;
pub use system::{Fault, File, System};

use arguments::Flag;
use console::{Console, Reported};
use lines::LineBuffer;
use options::Options;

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
        console.out.text(include_str!("help.txt"));
    } else if options.has(Flag::Version) {
        console.out.text(concat!("tenpin ", env!("CARGO_PKG_VERSION"), "\n"));
    } else {
        games::run(console, &options, input)?;
    }
    Ok(())
}
