//! Reads a line: what leads it, its balls, and what follows them.

use core::ops::Range;

use super::balls::{Ten, throw_any};
use super::cells::Cells;
use super::error::{Error, ErrorKind};
use super::readings::Reading;
use super::stamp::{self, Years};
use super::symbols::{Symbol, next_symbol};
use super::{Entry, LINE_LIMIT, Reader, diagnosis, form, guess, json, lead, tail};
use crate::game::Game;

pub(super) fn read<'a>(line: &'a [u8], reader: Reader, entry: &mut Entry<'a>) -> Result<(), Error> {
    if line.len() > LINE_LIMIT {
        return Err(Error::in_frame(ErrorKind::TooLong, LINE_LIMIT..line.len(), 0));
    }
    let mut source = Source { line, reader, years: Years::Long, cells: Cells::new() };
    source.read(entry).or_else(|error| source.look_again(error, entry))
}

/// A line that is being read.
pub(super) struct Source<'a> {
    pub line: &'a [u8],
    pub reader: Reader,
    pub years: Years,
    /// Those of the last try.
    pub cells: Cells,
}

impl<'a> Source<'a> {
    fn read(&mut self, entry: &mut Entry<'a>) -> Result<(), Error> {
        let line = self.line;
        self.cells.cut(line, 0);
        let Some(first) = self.cells.first() else { return Err(self.whole_line(ErrorKind::Empty)) };
        // Most lines are balls and nothing else. A date's digits stand together, as a list's never do.
        let may_be_dated =
            self.cells.has_joined && stamp::end(line, first.span().start, self.years).is_some();
        if !self.cells.has_text() && !may_be_dated {
            return self.read_cut(entry);
        }

        if lead::is_comment(line) {
            return Err(self.whole_line(ErrorKind::Empty));
        }
        if json::is_object(line) {
            return json::read(self, entry);
        }
        let start = stamp::skip(line, 0, self.years);
        let Some(lead) =
            lead::quoted(line, start).or_else(|| lead::before_colon(line, start, start))
        else {
            return guess::read(self, start, entry);
        };
        entry.name = Some(lead.name);
        let error = match self.read_from(lead.end, entry) {
            Err(_)
                if self.cells.is_empty()
                    && self.cells.from == lead.end
                    && !self.reader.finished_only =>
            {
                return Ok(());
            }
            Err(error) => error,
            Ok(()) => return Ok(()),
        };
        // A name may hold a colon of its own: `Lane 7: Ana:`.
        let Some(longer) = lead::before_colon(line, start, lead.end) else { return Err(error) };
        entry.name = Some(longer.name);
        self.read_from(longer.end, entry).ok().filter(|()| entry.game.is_over()).ok_or(error)
    }

    /// Reads the game that begins at `from`, or after a date there.
    pub fn read_from(&mut self, from: usize, entry: &mut Entry) -> Result<(), Error> {
        let start = stamp::skip(self.line, from, self.years);
        self.cells.cut(self.line, start);
        match next_symbol(&self.line[..start], from) {
            _ if !self.cells.is_empty() => self.read_cut(entry),
            Some((date, _)) => Err(Error::in_frame(ErrorKind::OnlyDate, date..start, 0)),
            None => Err(self.whole_line(ErrorKind::NotAGame)),
        }
    }

    fn read_cut(&mut self, entry: &mut Entry) -> Result<(), Error> {
        let Err(error) = form::read(&self.cells, self.reader, entry) else { return Ok(()) };
        let error = diagnosis::unless_words(error, self.line, self.cells.from, &self.cells);
        tail::read_without(self, error, entry)
    }

    pub fn whole_line(&self, kind: ErrorKind) -> Error {
        Error::in_frame(kind, 0..self.line.len(), 0)
    }

    /// Tries what would be too bold at first: that `1/5/26` is a date, though it is three frames
    /// too, or that the first number is no ball.
    fn look_again(&mut self, error: Error, entry: &mut Entry<'a>) -> Result<(), Error> {
        let (line, from) = (self.line, self.cells.from);
        self.reader = self.reader.finished_only();
        if stamp::has_short_date(line, from) {
            (self.years, *entry) = (Years::Short, Entry::default());
            if self.read(entry).is_ok() {
                return Ok(());
            }
        }
        if let Some(end) = lead::first_number_end(line, from) {
            self.line = &line[end..];
            if self.read(&mut Entry::default()).is_ok() {
                return Err(error.or_read_as(Reading::FirstNumberIsLabel));
            }
        }
        Err(error)
    }
}

pub(super) fn throw_first(text: &[u8], game: &mut Game) -> Result<Range<usize>, Error> {
    let state = *game.state();
    let error = |kind, span| Error::in_frame(kind, span, state.frame());
    let (at, symbol) = next_symbol(text, 0).ok_or(error(ErrorKind::Empty, 0..text.len()))?;
    let symbol = if Symbol::is_ten(&text[at..]) { Symbol::TEN } else { symbol };
    let span = at..at + usize::from(symbol.length);
    match throw_any(game, symbol, Ten::OneBall) {
        Ok(()) => Ok(span),
        Err(kind) => Err(error(kind, span).with_ball(symbol, &state)),
    }
}
