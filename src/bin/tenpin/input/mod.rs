//! Takes games from arguments, files and standard input, and hands each to a command.
//!
//! ```text
//! bytes ─► lines ─► document ─┬─► a kernel ──────────────────────────────────┐
//!                      │      ├─► the library's reader ────────► intake ─► a sink
//!                    shape    └─► record ─► sheet ─► table ───────┘
//!                                   title ─► header ─┘
//! ```

mod document;
mod header;
mod intake;
mod lines;
mod record;
mod shape;
mod sheet;
mod table;
mod title;

use tenpin::{Game, Name};

pub use intake::Kind;
pub use lines::Lines;

use crate::linux::File;
use crate::options::{Argument, Flag, Options, is_balls};
use crate::output::{Console, Safe, Source, Status, Stop, Stream};
use document::Document;
use intake::Intake;
use table::Table;

/// One game, and all that was written beside it.
pub struct Row<'a> {
    pub name: Option<Name<'a>>,
    /// It has no balls where only a name or a total was written.
    pub game: &'a Game,
    pub recorded: Option<u16>,
    pub line: u64,
    /// Without one, the name is the only label.
    table: Option<&'a Table>,
}

impl<'a> Row<'a> {
    pub fn new(name: Option<Name<'a>>, game: &'a Game, line: u64) -> Row<'a> {
        Row { name, game, recorded: None, line, table: None }
    }

    /// What it has in one of the columns that [`Wants::Scores`] names.
    pub fn label(&self, index: usize) -> Option<Name<'a>> {
        self.table.and_then(|table| table.label(index)).or(self.name)
    }
}

/// What a command can use.
#[derive(Clone, Copy)]
pub enum Wants {
    AnyGames,
    FinishedGames,
    /// Finished games and bare totals, with their labels in these columns.
    Scores {
        by: &'static [u8],
    },
}

pub trait Sink {
    fn take(&mut self, console: &mut Console, row: &Row) -> Result<(), Stop>;

    /// May answer a `game` in the hole's notation by itself, and says whether it did.
    fn take_hole(&mut self, _: &mut Stream, _game: &[u8]) -> bool {
        false
    }

    /// May answer and skip the first unread lines, for as long as they are in that notation.
    fn take_holes(&mut self, _: &mut Stream, _: &mut Lines) {}
}

/// Reads the games and files of the command line, in order. Gives the number of refused rows.
pub fn read_all(
    console: &mut Console,
    options: &Options,
    wants: Wants,
    sink: &mut dyn Sink,
) -> Result<u64, Stop> {
    if looks_split(options) {
        let hint = format_args!(
            "the shell may have split one game into these arguments; put it in quotes: 'X 7/ 9- ...'"
        );
        // Each piece is an unfinished game, which `card` may truly have been asked to draw.
        if !matches!(wants, Wants::AnyGames) {
            return Err(console.error(Status::Refused, "unquoted", hint));
        }
        console.note("unquoted", hint);
    }
    let mut intake = Intake::new(console, options, wants, sink);
    let mut operands = Document::default();
    operands.begin(&mut intake)?;
    for argument in options.arguments() {
        match argument {
            _ if intake.console.out.failure.is_some() => break,
            Argument::Operand(game) => operands.take_argument(&mut intake, game)?,
            Argument::Option(Flag::File, path) => _ = read_path(&mut intake, path)?,
            Argument::Option(..) => {}
        }
        intake.place.source = Source::Argument;
    }
    operands.finish(&mut intake);
    if options.operand_count == 0 && !options.has(Flag::File) {
        read_path(&mut intake, b"-")?;
    }
    Ok(intake.refused)
}

/// Reads the finished games of one file, which must be there.
pub fn read_file(
    console: &mut Console,
    options: &Options,
    path: &[u8],
    sink: &mut dyn Sink,
) -> Result<(), Stop> {
    let mut intake = Intake::new(console, options, Wants::FinishedGames, sink);
    read_path(&mut intake, path)?.then_some(()).ok_or(Stop::Reported)
}

/// The game that is the value of `flag`, or a new one if there is none.
pub fn read_value(console: &mut Console, options: &Options, flag: Flag) -> Result<Game, Stop> {
    let Some(text) = options.value(flag).filter(|text| !text.is_empty()) else {
        return Ok(Game::new());
    };
    if flag == Flag::Against && matches!(text, [b'1'..=b'3', b'0'..=b'9', b'0'..=b'9']) {
        let message =
            format_args!("{flag} takes balls, not a score; to beat a score, ask `solve chance`");
        return Err(console.error(Status::Refused, "not_a_game", message));
    }
    let mut game = None;
    let mut intake = Intake::new(console, options, Wants::AnyGames, &mut game);
    intake.place.source = Source::Option(flag.row().name);
    Document::default().take_argument(&mut intake, text)?;
    game.ok_or(Stop::Reported)
}

impl Sink for Option<Game> {
    fn take(&mut self, _: &mut Console, row: &Row) -> Result<(), Stop> {
        *self = Some(row.game.clone());
        Ok(())
    }
}

/// Says whether the file could be read. If not, that is reported, and other files may still be.
fn read_path<'i>(intake: &mut Intake<'i, '_>, path: &'i [u8]) -> Result<bool, Stop> {
    if path == b"-" {
        if File::INPUT.terminal_columns().is_some() {
            let hint = format_args!(
                "Type one game a line, and Ctrl-D to end. `tenpin --help` tells more."
            );
            intake.console.note("terminal", hint);
        }
        intake.place.source = Source::Input;
        return read_open(intake, File::INPUT, b"standard input");
    }
    intake.place.source = Source::File(path);
    // Opening a named pipe may wait.
    intake.console.flush();
    match File::open(path) {
        Ok(file) => {
            let result = read_open(intake, file, path);
            file.close();
            result
        }
        Err(errno) => {
            intake.console.failure("read", path, errno);
            Ok(false)
        }
    }
}

fn read_open(intake: &mut Intake, file: File, name: &[u8]) -> Result<bool, Stop> {
    if refuse_own_output(intake.console, file, name).is_err() {
        return Ok(false);
    }
    let (mut document, mut lines, is_saved) =
        (Document::default(), Lines::new(), file.is_regular());
    document.begin(intake)?;
    while !lines.is_last_read {
        // Whoever writes the next line may be waiting for the answer to the last.
        intake.console.flush();
        if intake.console.out.failure.is_some() {
            return Ok(false);
        }
        if let Err(errno) = lines.refill(file) {
            intake.console.failure("read", name, errno);
            return Ok(false);
        }
        document.take_lines(intake, &mut lines, is_saved)?;
    }
    document.finish(intake);
    Ok(true)
}

/// A file that is also written to would be read for ever.
pub fn refuse_own_output(console: &mut Console, file: File, name: &[u8]) -> Result<(), Stop> {
    // A stream that was closed leaves its number free for the input, and is no output.
    let is_output = |output: File| file != output && file.is_same_as(output);
    if file.is_regular() && (is_output(File::OUTPUT) || is_output(File::ERRORS)) {
        let message =
            format_args!("cannot read {}: the input file is also an output file", Safe::new(name));
        return Err(console.error(Status::Failed, "io", message));
    }
    Ok(())
}

/// Whether the operands look like one game that was not quoted.
fn looks_split(options: &Options) -> bool {
    const LONGEST_FRAME: usize = "(8)/X,".len();
    let is_fragment = |(index, operand): (usize, &[u8])| {
        let is_frame =
            operand.len() <= LONGEST_FRAME && !operand.iter().any(u8::is_ascii_whitespace);
        index == 0 && operand.ends_with(b":") || is_frame && is_balls(operand)
    };
    options.operand_count > 2
        && !options.has(Flag::File)
        && options.operands().enumerate().all(is_fragment)
}
