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

pub use lines::Lines;

use crate::linux::{Errno, File};
use crate::options::{Argument, Flag, Options, is_balls};
use crate::output::{Console, Place, Safe, Source, Status, Stop, Stream};
use document::Document;
use intake::{Intake, Spot};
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
        let hint =
            format_args!("the shell may have split one game; put it in quotes: 'X 7/ 9- ...'");
        // Each piece is an unfinished game, which `card` may truly have been asked to draw.
        if !matches!(wants, Wants::AnyGames) {
            return Err(console.error(Status::Refused, "unquoted", hint));
        }
        console.note("unquoted", hint);
    }
    let mut intake = Intake::new(console, options, wants, sink);
    let mut operands = Document::default();
    operands.begin(&mut intake);
    for argument in options.arguments() {
        match argument {
            _ if intake.has_ended() => break,
            Argument::Operand(game) => operands.take_argument(&mut intake, game),
            Argument::Option(Flag::File, path) => _ = read_path(&mut intake, path),
            Argument::Option(..) => {}
        }
        intake.place.source = Source::Argument;
    }
    operands.finish(&mut intake);
    if options.operand_count == 0 && !options.has(Flag::File) && !intake.has_ended() {
        read_path(&mut intake, b"-");
    }
    intake.stop.map_or(Ok(intake.refused), Err)
}

/// Reads the finished games of one file, which must be there.
pub fn read_file(
    console: &mut Console,
    options: &Options,
    path: &[u8],
    sink: &mut dyn Sink,
) -> Result<(), Stop> {
    let mut intake = Intake::new(console, options, Wants::FinishedGames, sink);
    if read_path(&mut intake, path) { Ok(()) } else { Err(intake.stop.unwrap_or(Stop::Reported)) }
}

/// The game that is the value of `flag`, or a new one if there is none.
pub fn read_value(console: &mut Console, options: &Options, flag: Flag) -> Result<Game, Stop> {
    let text = options.value(flag).unwrap_or_default();
    if flag == Flag::Against && matches!(text, [b'1'..=b'3', b'0'..=b'9', b'0'..=b'9']) {
        let message = format_args!("{flag} takes balls; to beat a score, ask `solve chance`");
        return Err(console.error(Status::Refused, "not_a_game", message));
    }
    let mut game = Game::new();
    let mut intake = Intake::new(console, options, Wants::AnyGames, &mut game);
    intake.place = Place { source: Source::Option(flag.name()), line: 1 };
    match &intake.reader.read(text) {
        Ok(entry) => intake.take_line(entry, text),
        Err(_) if text.is_empty() => {}
        Err(error) => intake.refuse(error, &Spot::in_line(text, error.span())),
    }
    if intake.refused == 0 { Ok(game) } else { Err(Stop::Reported) }
}

impl Sink for Game {
    fn take(&mut self, _: &mut Console, row: &Row) -> Result<(), Stop> {
        self.clone_from(row.game);
        Ok(())
    }
}

/// Says whether the file was read to its end. If not, the cause is reported.
fn read_path<'i>(intake: &mut Intake<'i, '_>, path: &'i [u8]) -> bool {
    let is_input = path == b"-";
    let (source, name) =
        if is_input { (Source::Input, &b"standard input"[..]) } else { (Source::File(path), path) };
    intake.place.source = source;
    if is_input && File::INPUT.terminal_columns().is_some() {
        let hint =
            format_args!("Type one game a line, and Ctrl-D to end. `tenpin --help` tells more.");
        intake.console.note("terminal", hint);
    }
    // Opening a named pipe may wait.
    intake.console.flush();
    match if is_input { Ok(File::INPUT) } else { File::open(path) } {
        Ok(file) => {
            let is_read = refuse_own_output(intake.console, file, name).is_ok()
                && read_open(intake, file, name);
            if !is_input {
                file.close();
            }
            is_read
        }
        Err(errno) => cannot_read(intake.console, name, errno),
    }
}

fn read_open(intake: &mut Intake, file: File, name: &[u8]) -> bool {
    let (mut document, mut lines) = (Document::default(), Lines::new());
    let is_saved = file.is_regular();
    document.begin(intake);
    while !intake.has_ended() && !lines.is_last_read {
        if let Err(errno) = lines.refill(file) {
            return cannot_read(intake.console, name, errno);
        }
        document.take_lines(intake, &mut lines, is_saved);
        // Whoever writes the next line may be waiting for the answer to the last.
        intake.console.flush();
    }
    let is_read = !intake.has_ended();
    if is_read {
        document.finish(intake);
    }
    is_read
}

fn cannot_read(console: &mut Console, name: &[u8], errno: Errno) -> bool {
    console.failure("read", name, errno);
    false
}

/// A file that is also written to would be read for ever.
pub fn refuse_own_output(console: &mut Console, file: File, name: &[u8]) -> Result<(), Stop> {
    // A stream that was closed leaves its number free for the input, and is no output.
    let is_output = |output: File| file != output && file.is_same_as(output);
    if file.is_regular() && (is_output(File::OUTPUT) || is_output(File::ERRORS)) {
        let message = format_args!("cannot read {}: it is also an output file", Safe::new(name));
        return Err(console.error(Status::Failed, "io", message));
    }
    Ok(())
}

/// Whether the operands look like one game that was not quoted.
#[inline(never)] // saves 60 bytes
fn looks_split(options: &Options) -> bool {
    const LONGEST_FRAME: usize = "(8)/X,".len();
    if options.operand_count < 3 || options.has(Flag::File) {
        return false;
    }
    let mut is_first = true;
    for operand in options.operands() {
        match operand {
            [.., b':'] if is_first => {}
            _ if operand.len() > LONGEST_FRAME || record::count(operand, b" \t\n") > 0 => {
                return false;
            }
            _ if !is_balls(operand) => return false,
            _ => {}
        }
        is_first = false;
    }
    true
}
