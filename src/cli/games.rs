//! Takes games from arguments, files and standard input, and answers each.

use super::arguments::{Argument, Arguments, Flag};
use super::console::{Console, Reported, Status};
use super::lines::{LineBuffer, Lines};
use super::options::{Command, Options};
use super::output::Part;
use super::report::{Place, Reporter, Source};
use super::scores::{self, ScoreWriter};
use super::system::{Fault, File};
use super::view::View;
use crate::game::Game;
use crate::kernel::{self, Kernel};
use crate::notation::{self, Error, ErrorKind};

const QUOTING_HINT: &str =
    "the shell may have split one game into these arguments; put it in quotes: 'X 7/ 9- ...'";

struct Scorer<'c, 'a> {
    console: &'c mut Console<'a>,
    reporter: Reporter,
    /// `None` unless an engine was chosen, or a stream wants bare scores.
    kernel: Option<&'c Kernel>,
    /// `None` for bare scores, the only answers that a kernel can give.
    view: Option<View>,
    takes_unfinished: bool,
}

/// What one file's refused lines have shown so far.
#[derive(Default)]
struct Refusals {
    empty_lines: u64,
    is_utf16: bool,
}

pub fn run(
    console: &mut Console,
    options: &Options,
    buffer: &mut LineBuffer,
) -> Result<(), Reported> {
    let has_stream = options.has(Flag::File) || options.operands[0].is_none();
    if options.engine.is_some() || has_stream && options.wants_bare_scores() {
        run_with_kernel(console, options, buffer)
    } else {
        answer_all(console, options, None, buffer)
    }
}

/// Apart from [`run`], because a kernel takes a page of stack, and a short run feels each page.
#[inline(never)]
fn run_with_kernel(
    console: &mut Console,
    options: &Options,
    buffer: &mut LineBuffer,
) -> Result<(), Reported> {
    match &options.engine.map_or_else(|| Some(Kernel::fastest()), Kernel::new) {
        Some(kernel) => answer_all(console, options, Some(kernel), buffer),
        None => Err(console.error(
            Status::Failed,
            "this CPU or system cannot run that engine; try `--engine auto`",
            &[],
        )),
    }
}

#[inline(never)]
fn answer_all(
    console: &mut Console,
    options: &Options,
    kernel: Option<&Kernel>,
    buffer: &mut LineBuffer,
) -> Result<(), Reported> {
    let is_card = options.command == Command::Card;
    if options.looks_split() {
        // Each piece is an unfinished game, which `card` may truly have been asked to draw.
        if !is_card {
            return Err(console.error(Status::Refused, QUOTING_HINT, &[]));
        }
        console.errors().say("note: {}\n", &[Part::Text(QUOTING_HINT.as_bytes())]);
    }
    let view = (!options.wants_bare_scores()).then(|| View::new(console, options));

    let mut arguments = Arguments::new(console.system);
    let mut scorer =
        Scorer { console, reporter: Reporter::default(), kernel, view, takes_unfinished: is_card };
    let mut is_command = is_card;
    let mut line = 0;
    while scorer.console.out.fault.is_none()
        && let Some(argument) = arguments.next(scorer.console)?
    {
        match argument {
            Argument::Operand(_) if is_command => is_command = false,
            Argument::Operand(game) => {
                line += 1;
                scorer.argument(game, Place { source: Source::Argument, line });
            }
            Argument::Option(Flag::File, path) => scorer.file(path, buffer),
            Argument::Option(..) => {}
        }
    }
    if line == 0 && !options.has(Flag::File) {
        scorer.file(b"-", buffer);
    }
    scorer.reporter.finish(scorer.console);
    Ok(())
}

impl Scorer<'_, '_> {
    fn argument(&mut self, game: &[u8], place: Place) {
        if self.view.is_none()
            && let Some(score) = kernel::score_one(self.kernel, game)
        {
            scores::print(&mut self.console.out, score);
        } else if let Err(error) = self.answer(game, place.line) {
            self.reporter.refuse(self.console, place, game, &error);
        }
    }

    fn file(&mut self, path: &[u8], buffer: &mut LineBuffer) {
        let system = self.console.system;
        let (name, result);
        if path == b"-" {
            if system.terminal_columns(File::INPUT).is_some() {
                self.console
                    .errors()
                    .text("Type one game a line, and Ctrl-D to end. `tenpin --help` tells more.\n");
            }
            name = &b"standard input"[..];
            result = self.stream(File::INPUT, b"<stdin>", buffer);
        } else {
            name = path;
            // Opening a named pipe may wait.
            self.console.flush();
            result = system.open(path).and_then(|file| {
                let result = self.stream(file, path, buffer);
                system.close(file);
                result
            });
        }
        if let Err(fault) = result {
            self.console.fault("read", name, fault);
        }
    }

    #[inline(never)]
    fn stream(&mut self, file: File, path: &[u8], buffer: &mut LineBuffer) -> Result<(), Fault> {
        let mut lines = Lines::new(buffer);
        let mut writer = ScoreWriter::new();
        let mut refusals = Refusals::default();
        while !lines.is_last_read {
            // Whoever writes the next line may be waiting for the answer to the last.
            self.console.flush();
            if self.console.out.fault.is_some() {
                break;
            }
            lines.refill(|room| self.console.system.read(file, room))?;
            loop {
                if let (None, Some(kernel)) = (&self.view, self.kernel) {
                    writer.score_lines(kernel, &mut lines, &mut self.console.out);
                }
                let Some((text, line)) = lines.next() else { break };
                if let Err(error) = self.answer(text, line) {
                    let place = Place { source: Source::File(path), line };
                    self.refuse_line(&mut refusals, place, text, &error);
                }
            }
        }
        Ok(())
    }

    /// Reports a file's line that is no game, unless it is empty or an earlier error covers it.
    fn refuse_line(&mut self, refusals: &mut Refusals, place: Place, text: &[u8], error: &Error) {
        let is_first = place.line == refusals.empty_lines + 1;
        if notation::holds_nothing(text) {
            refusals.empty_lines += 1;
        } else if is_first && is_utf16(text) {
            self.reporter.refuse_utf16(self.console, place);
            refusals.is_utf16 = true;
        } else if !refusals.is_utf16 {
            self.reporter.refuse(self.console, place, text, error);
            if is_first && error.kind() != ErrorKind::NotAGame && notation::has_name(text) {
                self.reporter.note_title(self.console);
            }
        }
    }

    /// Answers a line that no kernel took.
    #[inline(never)]
    fn answer(&mut self, text: &[u8], line: u64) -> Result<(), Error> {
        let mut game = Game::new();
        let name = notation::read_into(text, &mut game)?;
        if !self.takes_unfinished {
            notation::final_score(&game, text)?;
        }
        match &mut self.view {
            Some(view) => view.show(&mut self.console.out, name, &game, line),
            None => scores::print(&mut self.console.out, game.points()),
        }
        Ok(())
    }
}

/// Whether a file's first line has UTF-16's byte-order mark, or its NUL in every other byte.
fn is_utf16(line: &[u8]) -> bool {
    matches!(
        line,
        [0xff, 0xfe, ..]
            | [0xfe, 0xff, ..]
            | [0]
            | [0, 1..=255, 0, 1..=255, ..]
            | [1..=255, 0, 1..=255, 0, ..]
    )
}
