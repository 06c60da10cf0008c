//! Reads one file: it fills the window, decides the shape, and then takes each line by that.

use alloc::format;
use alloc::vec::Vec;

use tenpin::Layout;

use super::batch::Batches;
use super::intake::Intake;
use super::json::{self, DOCUMENT_LIMIT};
use super::lines::{Lines, WINDOW_BYTES, WINDOW_LINES};
use super::options::Wanted;
use super::plain::{self, LineReader};
use super::shape::{self, Shape};
use super::table::{FoundTable, RowOutcome, Table};
use crate::diagnostic::{Diagnostic, Origin, Result};
use crate::linux::{File, STDERR, STDIN, STDOUT};
use crate::text::printable;

/// Words from a pipe may be the title of a table, so their error waits this long for its header.
const PATIENCE_MILLISECONDS: u32 = 1000;
/// From a pipe or a terminal, a header is still looked for after so many lines that held no game.
const OPENING_LINES: u64 = 100;

/// `-` is standard input.
pub fn read_path(intake: &mut Intake, path: &'static [u8]) -> Result {
    let is_stdin = path == b"-";
    intake.place.origin = if is_stdin { Origin::Stdin } else { Origin::File(path) };
    let name = if is_stdin { b"standard input" } else { path };
    let is_terminal = is_stdin && STDIN.terminal_columns().is_some();
    if is_terminal {
        let hint = "Type one game a line, and Ctrl-D to end. `tenpin --help` tells more.";
        intake.console.report(Diagnostic::note("terminal", hint));
    }
    // Opening a named pipe may wait.
    intake.console.flush();
    let opened;
    let file = if is_stdin {
        &STDIN
    } else {
        opened = File::open(path).map_err(|errno| Diagnostic::io("read", name, errno))?;
        &opened
    };
    refuse_own_output(file, name)?;
    let may_read_ahead = intake.wants.games == Wanted::Season || file.is_regular();
    FileReader { intake, lines: Lines::new(file), name, may_read_ahead, is_patient: !is_terminal }
        .read()
}

/// A file that is also written to would be read for ever.
pub fn refuse_own_output(file: &File, name: &[u8]) -> Result {
    // A stream that was closed leaves its number free for the input, and is no output.
    let is_output = |output: &File| file != output && file.is_same_as(output);
    if file.is_regular() && (is_output(&STDOUT) || is_output(&STDERR)) {
        let message = format!("cannot read {}: it is also an output file", printable(name));
        return Err(Diagnostic::failure("io", message));
    }
    Ok(())
}

struct FileReader<'r, 'i> {
    intake: &'r mut Intake<'i>,
    lines: Lines<'r>,
    name: &'r [u8],
    /// Nobody waits for the answer to one line before writing the next, so windows are filled.
    may_read_ahead: bool,
    /// It ends once a wait has been in vain, since the writer is then waiting too.
    is_patient: bool,
}

impl FileReader<'_, '_> {
    fn read(&mut self) -> Result {
        loop {
            self.gather()?;
            let window = self.lines.window();
            self.intake.place.line = window.first_line;
            let shape = shape::survey(self.intake, &window, self.may_read_ahead)?;
            let (may_grow, seen, first_line) =
                (!window.is_full, window.lines.len(), window.first_line);
            match shape {
                // A header needs no answer, and the first row may bear on its layout.
                Shape::Table(table) if may_grow && !table.has_rows && table.opening_lines > 0 => {
                    self.await_line(seen)?;
                }
                Shape::Other(_) | Shape::Undecided { begins_with_words: true }
                    if may_grow && self.is_more_coming() =>
                {
                    self.refill()?;
                }
                Shape::Undecided { .. } if may_grow && first_line < OPENING_LINES => {
                    let mut reader = LineReader::new(self.intake, &[], Layout::default());
                    self.take_games(&mut reader, None)?;
                }
                Shape::Undecided { .. } => return self.read_games(Layout::default(), false),
                Shape::Games(layout) => return self.read_games(layout, false),
                Shape::Table(table) => return self.read_table(*table),
                Shape::JsonDocument => return self.read_json(),
                Shape::Binary(error) => {
                    self.intake.complain(error);
                    return Ok(());
                }
                Shape::Other(error) => {
                    self.intake.complain(error);
                    // Its scraps would pass for games that have just begun.
                    let is_done = self.intake.wants.games == Wanted::AnyGames;
                    return if is_done { Ok(()) } else { self.read_games(Layout::default(), true) };
                }
            }
        }
    }

    /// Fills the window, or where somebody may be waiting, gets at least one line into it.
    fn gather(&mut self) -> Result {
        if !self.may_read_ahead {
            return self.await_line(0);
        }
        self.lines.fill_window().map_err(|errno| Diagnostic::io("read", self.name, errno))
    }

    /// Reads until the window has more than so many lines, or the file ends.
    fn await_line(&mut self, seen: usize) -> Result {
        while matches!(self.lines.window(), window if window.lines.len() <= seen && !window.is_full)
        {
            self.refill()?;
        }
        Ok(())
    }

    fn is_more_coming(&mut self) -> bool {
        self.is_patient =
            self.is_patient && self.lines.file().has_input_within(PATIENCE_MILLISECONDS);
        self.is_patient
    }

    fn refill(&mut self) -> Result {
        // Whoever writes the next line may be waiting for the answer to the last.
        self.intake.console.flush();
        self.lines.refill().map_err(|errno| Diagnostic::io("read", self.name, errno))
    }

    /// Says whether there is more to take.
    fn read_on(&mut self) -> Result<bool> {
        self.intake.console.flush();
        let goes_on = !self.lines.is_last_read && !self.intake.is_unheard();
        if goes_on {
            self.refill()?;
        }
        Ok(goes_on)
    }

    fn read_games(&mut self, layout: Layout, is_quiet: bool) -> Result {
        let mut reader = LineReader::new(self.intake, &self.lines.window().lines, layout);
        reader.is_quiet = is_quiet;
        let mut batches = Batches::new(self.intake, reader.reader, layout.is_inferred());
        loop {
            self.take_games(&mut reader, batches.as_mut())?;
            if !self.read_on()? {
                reader.finish(self.intake);
                return Ok(());
            }
        }
    }

    /// Takes all the whole lines that have been read.
    fn take_games(&mut self, reader: &mut LineReader, mut batches: Option<&mut Batches>) -> Result {
        loop {
            if let Some(batches) = &mut batches {
                batches.score(self.intake, &mut self.lines);
            }
            let Some((line, number)) = self.lines.next() else { return Ok(()) };
            self.intake.place.line = number;
            reader.take(self.intake, line)?;
        }
    }

    fn read_table(&mut self, found: FoundTable) -> Result {
        for _ in 0..found.opening_lines {
            self.lines.next();
        }
        let mut table = Table::new(found, self.intake);
        let mut plain_lines = LineReader::new(self.intake, &[], Layout::default());
        loop {
            while let Some((line, number)) = self.lines.next() {
                match table.take_line(self.intake, line, number)? {
                    RowOutcome::Done => {}
                    RowOutcome::PlainLine => plain_lines.take(self.intake, line)?,
                    RowOutcome::MayBeHeader => {
                        self.gather()?;
                        table.try_header(self.intake, &self.lines.window().lines)?;
                    }
                }
            }
            if !self.read_on()? {
                table.finish(self.intake);
                return Ok(());
            }
        }
    }

    fn read_json(&mut self) -> Result {
        let FileReader { intake, lines, name, .. } = self;
        let lines_before = intake.place.line - 1;
        let text =
            lines.rest(DOCUMENT_LIMIT).map_err(|errno| Diagnostic::io("read", *name, errno))?;
        let (mut window, mut bytes) = (Vec::new(), 0);
        let surveyed = text.ok_or_else(json::too_long).and_then(|text| {
            json::each_row(text, |row, _| {
                if window.len() < WINDOW_LINES && bytes < WINDOW_BYTES {
                    window.push(row.to_vec());
                    bytes += row.len();
                }
            })
        });
        if let Err(error) = surveyed {
            intake.complain(error);
            return Ok(());
        }
        let window: Vec<&[u8]> = window.iter().map(Vec::as_slice).collect();
        let mut reader = LineReader::new(intake, &window, plain::choose_layout(intake, &window));
        let mut result = Ok(());
        json::each_row(text.unwrap_or_default(), |row, line| {
            intake.place.line = lines_before + line;
            if result.is_ok() {
                result = reader.take(intake, row);
            }
        })?;
        result
    }
}
