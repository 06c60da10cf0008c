//! The rows under a header: each one's game, name, labels and recorded total.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::Range;

use tenpin::{Entry, Error, ErrorKind, Game, Name, Reader};

use super::header::{BOXES, Balls, Header, Pattern, essence, is_bowler};
use super::intake::{Intake, Spot};
use super::lines::ROW_LIMIT;
use super::record::Record;
use super::shape::Shape;
use super::{Labels, Row, Wants};
use crate::options::{Flag, Misuse, number};
use crate::output::{Level, Place, Safe, Source, Status, Stop};

pub struct Table {
    names: Record,
    header: Header,
    /// The columns of the labels that are wanted. `None` is the bowler's name.
    labels: Vec<Option<usize>>,
    /// The header is `--header`'s, and the file may have one of its own.
    is_supplied: bool,
    record: Record,
    /// Where the record began.
    line: u64,
    /// The rows so far, those with balls, and those that were passed over.
    rows: u64,
    with_balls: u64,
    passed_over: u64,
}

impl Labels for Table {
    fn cell(&self, index: usize) -> Option<&[u8]> {
        Some(self.record.cell(self.labels[index]?))
    }
}

impl Table {
    pub fn supplied(names: &'static [u8], intake: &mut Intake) -> Result<Box<Table>, Stop> {
        let is_of_use = |(_, header): &(Record, Header)| {
            header.has_balls()
                || header.total.is_some() && matches!(intake.wants, Wants::Scores { .. })
        };
        let (names, header) = Record::split_header(names)
            .filter(is_of_use)
            .ok_or(Misuse::WrongValue(Flag::Header, names))?;
        Table::new(names, header, true, intake, 1)
    }

    /// The table whose header is `line`, if it is one.
    pub fn headed_by(
        line: &[u8],
        has_balls: bool,
        intake: &mut Intake,
        place: Place,
    ) -> Result<Option<Box<Table>>, Stop> {
        let is_it = |(_, header): &(Record, Header)| {
            if has_balls { header.has_balls() } else { header.total.is_some() }
        };
        let found = Record::split_header(line).filter(is_it);
        found
            .map(|(names, header)| Table::new(names, header, false, intake, place.line))
            .transpose()
    }

    fn new(
        names: Record,
        header: Header,
        is_supplied: bool,
        intake: &mut Intake,
        line: u64,
    ) -> Result<Box<Table>, Stop> {
        let record = Record::new(names.delimiter);
        let mut table = Box::new(Table {
            names,
            header,
            labels: Vec::new(),
            is_supplied,
            record,
            line,
            rows: 0,
            with_balls: 0,
            passed_over: 0,
        });
        table.find_labels(intake)?;
        Ok(table)
    }

    fn find_labels(&mut self, intake: &mut Intake) -> Result<(), Stop> {
        let Wants::Scores { by } = intake.wants else { return Ok(()) };
        self.labels.clear();
        for wanted in by.split(|&byte| byte == b',') {
            let is_named = |&column: &usize| {
                essence(wanted).next().is_some()
                    && essence(self.names.cell(column)).eq(essence(wanted))
            };
            let exact = (0..self.names.len()).find(|&column| self.names.cell(column) == wanted);
            let column = exact.or_else(|| (0..self.names.len()).find(is_named));
            if column.is_none() && !is_bowler(wanted) {
                let (wanted, (names, _)) =
                    (Safe::new(wanted), Safe::new(self.names.written()).take_columns(200));
                let message = format_args!("there is no column `{wanted}`; the header is: {names}");
                return Err(intake.console.error(Status::Failed, "no_such_column", message));
            }
            self.labels.push(column.filter(|&column| Some(column) != self.header.name));
        }
        Ok(())
    }

    pub fn line(&mut self, intake: &mut Intake, text: &[u8], place: Place) -> Result<(), Stop> {
        if self.record.is_open
            && (self.record.written().len() + text.len() >= ROW_LIMIT
                || self.record.would_swallow(text, |text| self.looks_like_row(text)))
        {
            self.refuse_open_quote(intake, place.source);
        }
        if !self.record.is_open {
            self.line = place.line;
            if text.len() > ROW_LIMIT {
                let message = format_args!("the row is longer than {ROW_LIMIT} bytes");
                intake.refuse_as("too_long", &message, "write one game a row", Spot::unseen(place));
                return Ok(());
            }
            // `#2` may be a name or a number, and anything else after `#` is a comment.
            if matches!(text.trim_ascii_start(), [b'#'] | [b'#', ..=b'/' | b':'.., ..]) {
                return Ok(());
            }
            if self.is_supplied && self.with_balls == 0 {
                self.record = Record::new(Record::likely_delimiter(text, self.names.len()));
            }
        }
        self.record.push(text);
        if self.record.is_open || self.first_filled(0).is_none() {
            return Ok(());
        }
        self.row(intake, Place { line: self.line, ..place })
    }

    /// Whether `text` reaches the columns that count, and has enough in it for a game.
    fn looks_like_row(&self, text: &[u8]) -> bool {
        let count =
            |is_counted: &dyn Fn(u8) -> bool| text.iter().filter(|&&byte| is_counted(byte)).count();
        let (last_column, fewest_balls) = match self.header.balls {
            Balls::Cells(_, columns, count) => (columns[count - 2].into(), 10),
            Balls::Whole { column, may_be_number: false } => (column, 10),
            _ => (self.names.len() - 1, 2),
        };
        count(&|byte| byte == self.record.delimiter) >= last_column
            && count(&|byte| matches!(byte, b'0'..=b'9' | b'X' | b'x' | b'-')) >= fewest_balls
    }

    fn refuse_open_quote(&mut self, intake: &mut Intake, source: Source) {
        let start = self.record.span(self.record.len()).start;
        let spot = self.spot(Place { source, line: self.line }, start..start + 1);
        let help = "close it, and write a quote inside a cell twice";
        intake.refuse_as(
            "unclosed_quote",
            &"this quote is never closed, so its row is not read",
            help,
            spot,
        );
        self.record.clear();
    }

    fn first_filled(&self, from: usize) -> Option<usize> {
        (from..self.record.len()).find(|&column| !self.record.cell(column).is_empty())
    }

    /// Some bytes of the row, and the column that they begin in.
    fn spot<'a>(&'a self, place: Place<'a>, span: Range<usize>) -> Spot<'a> {
        let column = (0..self.record.len())
            .take_while(|&column| self.record.span(column).end < span.start)
            .count();
        // Under a merged cell, or in the rest of a row, the name stands further left.
        let name = (0..column + 1)
            .rev()
            .map(|column| self.names.cell(column))
            .find(|name| !name.is_empty());
        Spot { place, text: self.record.written(), span, column: name }
    }

    fn row(&mut self, intake: &mut Intake, place: Place) -> Result<(), Stop> {
        self.rows += 1;
        if self.header.is_merged && self.is_second_header_row() {
            return self.take_second_header_row(intake);
        }
        // A line with no delimiter is not laid out as the header says, but it may well be a game.
        let text = self.record.written();
        if self.record.len() == 1
            && self.names.len() > 1
            && self.labels.iter().all(Option::is_none)
            && Reader::new().finished_only().read(text).is_ok()
        {
            self.with_balls += 1;
            return intake.line(text, place).map(|error| {
                error.iter().for_each(|error| intake.refuse_line(error, text, place, ""))
            });
        }

        let total = self.header.total.map_or(&[][..], |column| self.record.cell(column));
        let recorded = parse_total(total);
        let read =
            self.read(recorded.map_or(intake.reader, |total| intake.reader.expecting(total)));
        let extra = self.first_filled(self.width()).filter(|_| !self.takes_rest());
        if (read.is_err() || extra.is_some()) && self.is_header_again(read.as_ref().err()) {
            return self.take_header_again(intake);
        }
        let name = self
            .header
            .name
            .map(|column| self.record.cell(column))
            .map(|name| name.strip_suffix(b":").unwrap_or(name));
        let name = name.filter(|name| !name.is_empty()).map(Name::new);
        let total_spot =
            || self.spot(place, self.record.span(self.header.total.unwrap_or_default()));
        let take = |intake: &mut Intake, name, game: &Game, recorded| {
            intake.sink.take(
                intake.console,
                &Row { name, game, recorded, line: place.line, labels: Some(self) },
            )
        };
        let (no_score, mend_total) =
            ("the recorded total is no score", "write a whole number from 0 to 300, or nothing");

        match (&read, extra) {
            (_, Some(column)) => {
                let help = "put quotes around a cell that holds the delimiter";
                let spot = Spot { column: None, ..self.spot(place, self.record.span(column)) };
                intake.refuse_as(
                    "too_many_cells",
                    &"the row has more cells than the header",
                    help,
                    spot,
                );
            }
            (Err(error), _) if error.kind() == ErrorKind::Empty => {
                // A formula gives 0 where no game was bowled.
                if !matches!(intake.wants, Wants::Scores { .. })
                    || total.is_empty()
                    || recorded == Some(0)
                {
                    self.passed_over += 1;
                } else if recorded.is_some_and(|total| total <= Game::new().max_score()) {
                    take(intake, name, &Game::new(), recorded)?;
                } else {
                    intake.refuse_as("not_a_total", &no_score, mend_total, total_spot());
                }
                return Ok(());
            }
            (Err(error), _) => {
                intake.refuse(error, self.spot(place, self.locate(error.span())), "")
            }
            (Ok(entry), _) => {
                if entry.doubt.as_ref().is_none_or(|doubt| {
                    intake.tolerates(doubt, self.spot(place, self.locate(doubt.span())))
                }) {
                    take(intake, name.or(entry.name), &entry.game, recorded.or(entry.recorded))?;
                    match (recorded, entry.game.score()) {
                        (Some(recorded), Some(score)) if recorded != score => {
                            let message = format_args!(
                                "the recorded total is {recorded}, but the balls score {score}"
                            );
                            let help = "mend the total or the balls; `tenpin card` shows each frame's total";
                            intake.report(
                                Level::Error,
                                &"wrong_total",
                                &message,
                                &help,
                                total_spot(),
                            );
                        }
                        (None, Some(_)) if !total.is_empty() => intake.report(
                            Level::Error,
                            &"not_a_total",
                            &no_score,
                            &mend_total,
                            total_spot(),
                        ),
                        _ => {}
                    }
                }
            }
        }
        self.with_balls += 1;
        Ok(())
    }

    /// The row's game. The error is `Empty` if it has no balls.
    fn read(&self, reader: Reader) -> Result<Entry<'_>, Error> {
        match self.header.balls {
            Balls::Cells(form, columns, count) => {
                let mut cells: [&[u8]; BOXES] = [b""; _];
                for (cell, &column) in cells.iter_mut().zip(&columns[..count]) {
                    *cell = self.record.cell(column.into());
                }
                reader.read_cells(form, &cells[..count])
            }
            Balls::Whole { column, may_be_number }
                if !(may_be_number && self.is_game_number(column)) =>
            {
                reader.read(&self.record.written()[self.whole_span(column)])
            }
            _ => reader.read(b""),
        }
    }

    /// Whether all that a `game` column holds is too short for a game, or has none of its marks.
    fn is_game_number(&self, column: usize) -> bool {
        let text = &self.record.written()[self.whole_span(column)];
        let symbols = text.iter().filter(|byte| byte.is_ascii_alphanumeric()).count();
        symbols < 10 && !text.iter().any(|byte| b"Xx/-".contains(byte))
    }

    /// A whole game that comes last takes the rest of the row.
    fn takes_rest(&self) -> bool {
        let is_last =
            |column| (column + 1..self.names.len()).all(|later| self.names.cell(later).is_empty());
        matches!(self.header.balls, Balls::Whole { column, .. } if is_last(column))
    }

    fn whole_span(&self, column: usize) -> Range<usize> {
        let span = self.record.span(column);
        span.start..if self.takes_rest() { self.record.written().len() } else { span.end }
    }

    /// The header's columns. A merged cell at its end may have lost its delimiters.
    fn width(&self) -> usize {
        match self.header.balls {
            Balls::Cells(_, columns, count) => {
                self.names.len().max(usize::from(columns[count - 1]) + 1)
            }
            _ => self.names.len(),
        }
    }

    /// The bytes of the row for a span that [`Table::read`] gave.
    fn locate(&self, span: Range<usize>) -> Range<usize> {
        match self.header.balls {
            Balls::Cells(_, columns, count) => {
                self.record.span(columns[span.start.min(count - 1)].into())
            }
            Balls::Whole { column, .. } => {
                let start = self.record.span(column).start;
                start + span.start..start + span.end
            }
            _ => span,
        }
    }

    /// Whether a row that is no game is a header: of a table that was appended, or the file's own.
    fn is_header_again(&self, error: Option<&Error>) -> bool {
        let is_words = error.is_some_and(|error| error.kind() == ErrorKind::NotAGame);
        let is_own = self.is_supplied
            && self.with_balls == 0
            && (is_words && self.record.is_titles() || self.record.len() == 1 && is_words);
        let has_name = |column| {
            !self.record.cell(column).is_empty() && !self.record.cell(column)[0].is_ascii_digit()
        };
        let is_known = || {
            let header = Header::of(&self.record);
            matches!(header.balls, Balls::Cells(..))
                || (header.has_balls() || header.total.is_some())
                    && self.record.is_titles()
                    && (0..2).all(has_name)
                    && header.name.is_some()
        };
        is_own || self.record.written() == self.names.written() || is_known()
    }

    fn take_header_again(&mut self, intake: &mut Intake) -> Result<(), Stop> {
        self.rows = 0;
        if !self.is_supplied {
            core::mem::swap(&mut self.names, &mut self.record);
            self.header = Header::of(&self.names);
        }
        self.find_labels(intake)
    }

    /// Whether the row is the 1, 2, 1, 2 below a merged header, and no bowler's game.
    fn is_second_header_row(&self) -> bool {
        let Balls::Cells(_, columns, _) = self.header.balls else { return false };
        let is_numbered = || {
            (0..BOXES - 1).all(|place| {
                Pattern::new(self.record.cell(columns[place].into())).is_ball(place % 2 + 1)
            })
        };
        let has_bowler = self
            .header
            .name
            .map(|column| self.record.cell(column))
            .is_some_and(|name| !name.is_empty() && !is_bowler(name));
        self.rows == 1 && !has_bowler && is_numbered()
    }

    /// It may hold the names that the row above it lacks.
    fn take_second_header_row(&mut self, intake: &mut Intake) -> Result<(), Stop> {
        let below = Header::of(&self.record);
        self.header.name = self.header.name.or(below.name);
        self.header.total = self.header.total.or(below.total);
        self.find_labels(intake)
    }

    pub fn finish(&mut self, intake: &mut Intake, source: Source) {
        if self.record.is_open {
            self.refuse_open_quote(intake, source);
        }
        let count = self.passed_over;
        if count > 0
            && count == self.rows
            && matches!(self.header.balls, Balls::Whole { may_be_number: true, .. })
        {
            Shape::NoBallColumns.report(intake, Place { source, line: 1 });
        } else if count > 0 {
            let rows = if count == 1 {
                "row has no balls, and was"
            } else {
                "rows have no balls, and were"
            };
            intake.console.note("rows_without_balls", format_args!("{count} {rows} passed over"));
        }
    }
}

/// A whole number, perhaps as a spreadsheet's float or text: `167.0`, `167,00`, `'167`.
fn parse_total(cell: &[u8]) -> Option<u16> {
    let cell = cell.strip_prefix(b"'").unwrap_or(cell);
    let mut parts = cell.splitn(2, |byte| matches!(byte, b'.' | b','));
    let whole = number(parts.next()?)?.try_into().ok()?;
    parts.next().is_none_or(|fraction| matches!(fraction, b"0" | b"00")).then_some(whole)
}
