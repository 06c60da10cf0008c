//! The games and the files that a command line names, read in their order.

use alloc::vec::Vec;

use tenpin::{Engine, Layout};

use super::account::Account;
use super::intake::Intake;
use super::options::{InputOptions, Wanted, Wants};
use super::plain::LineReader;
use super::row::Sink;
use super::table::{self, RowOutcome, Table};
use super::{batch, file};
use crate::cli::{Argument, CommandLine, Flag, is_balls};
use crate::diagnostic::{Diagnostic, Origin, Place, Result};
use crate::linux;
use crate::render::Console;

pub struct Input {
    pub options: InputOptions,
    sources: Vec<Source>,
}

#[derive(Clone, Copy)]
enum Source {
    /// A game, or else the name of a file.
    Operand(&'static [u8]),
    Path(&'static [u8]),
}

impl Input {
    /// The operands and each `--file`, or with none of those, standard input.
    pub fn new(line: &CommandLine) -> Result<Input> {
        let sources = line.arguments.iter().filter_map(|argument| match *argument {
            Argument::Operand(operand) => Some(Source::Operand(operand)),
            Argument::Option(Flag::File, path) => Some(Source::Path(path)),
            Argument::Option(..) => None,
        });
        let mut sources: Vec<Source> = sources.collect();
        if sources.is_empty() {
            sources.push(Source::Path(b"-"));
        }
        Ok(Input { options: InputOptions::new(line)?, sources })
    }

    /// One file, which is read with the options of `line`.
    pub fn file(line: &CommandLine, path: &'static [u8]) -> Result<Input> {
        Ok(Input { options: InputOptions::new(line)?, sources: [Source::Path(path)].into() })
    }

    /// Gives `sink` each game. A file that cannot be read ends the run only if it is the only source.
    pub fn read(
        &self,
        console: &mut Console,
        wants: Wants,
        sink: &mut dyn Sink,
    ) -> Result<Account> {
        if self.looks_split() {
            let hint = "the shell may have split one game; put it in quotes: 'X 7/ 9- ...'";
            // Each piece is an unfinished game, which `card` may truly have been asked to draw.
            if wants.games != Wanted::AnyGames {
                return Err(Diagnostic::refusal("unquoted", hint));
            }
            console.report(Diagnostic::note("unquoted", hint));
        }
        let intake = &mut Intake::new(console, &self.options, wants, sink);
        let (mut operands, mut unfinished_reader) = (0, None);
        for &source in &self.sources {
            let result = match source {
                _ if intake.is_unheard() => break,
                Source::Path(path) => file::read_path(intake, path),
                Source::Operand(operand) => {
                    operands += 1;
                    intake.place = Place { origin: Origin::Argument, line: operands };
                    take_operand(intake, operand, &mut unfinished_reader)
                }
            };
            match result {
                Err(error) if error.kind == "io" && self.sources.len() > 1 => {
                    intake.console.report(error)
                }
                result => result?,
            }
        }
        unfinished_reader.inspect(|reader| reader.finish(intake));
        intake.finish()
    }

    /// Whether the operands look like one game that was not quoted.
    fn looks_split(&self) -> bool {
        const LONGEST_FRAME: usize = "(8)/X,".len();
        let is_frame = |(index, source): (usize, &Source)| match *source {
            Source::Operand([.., b':']) => index == 0,
            Source::Operand(piece) => {
                piece.len() <= LONGEST_FRAME
                    && !piece.iter().any(u8::is_ascii_whitespace)
                    && is_balls(piece)
            }
            Source::Path(_) => false,
        };
        self.sources.len() >= 3 && self.sources.iter().enumerate().all(is_frame)
    }
}

/// An argument is a window of one line. If its reader has a note for the end of the run, that
/// reader is left in `unfinished_reader`.
fn take_operand(
    intake: &mut Intake,
    text: &'static [u8],
    unfinished_reader: &mut Option<LineReader>,
) -> Result {
    if let Wanted::BareScores(engine) = intake.wants.games
        && batch::suits_kernels(intake.options)
        && let Some(score) = engine.unwrap_or(Engine::Asm).score(text)
    {
        intake.hand_over_scores(&[score]);
        return Ok(());
    }
    if intake.reader.read(text).is_err() && (text == b"-" || linux::exists(text)) {
        return file::read_path(intake, text);
    }
    if let Some(names) = intake.options.header {
        let criteria = intake.criteria();
        let mut table = Table::new(table::supplied_header(names, &[text], criteria)?, intake);
        let outcome = table.take_line(intake, text, intake.place.line)?;
        table.finish(intake);
        if outcome != RowOutcome::PlainLine {
            return Ok(());
        }
    }
    let mut reader = LineReader::new(intake, &[text], Layout::default());
    reader.take(intake, text)?;
    if reader.may_be_numbered {
        *unfinished_reader = Some(reader);
    }
    Ok(())
}
