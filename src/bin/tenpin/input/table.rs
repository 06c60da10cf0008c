//! The rows under a header: each is a game, a bare total, a header again, or refused.

use alloc::vec::Vec;

use tenpin::{Entry, Error, ErrorKind, Name};

use super::header::{Balls, Header, column_named};
use super::intake::{Fault, Intake, Spot, fault};
use super::lines::ROW_LIMIT;
use super::record::NO_COLUMN;
use super::shape;
use super::sheet::Sheet;
use super::title::{Role, Title, pieces};
use crate::options::{Flag, Misuse};
use crate::output::numbers::Number;
use crate::output::scores::BEST_SCORE;
use crate::output::{Level, Report};

const TOO_LONG: Fault = fault! {
    kind: "too_long",
    message: "the row is longer than 32768 bytes",
    help: "write one game a row",
};
const _: () = assert!(ROW_LIMIT == 32768);
const UNCLOSED_QUOTE: Fault = fault! {
    kind: "unclosed_quote",
    message: "this quote is never closed",
    help: "close it, and write a quote inside a cell twice",
};
const TOO_MANY_CELLS: Fault = fault! {
    kind: "too_many_cells",
    message: "the row has more cells than the header",
    help: "quote a cell that holds the delimiter",
};
const NOT_A_TOTAL: Fault = fault! {
    kind: "not_a_total",
    message: "the recorded total is no score",
    help: "write 0 to 300, or nothing",
};

#[derive(Default)]
pub struct Table {
    pub sheet: Sheet,
    /// The columns to group by. [`NO_COLUMN`] stands for the bowler's name.
    labels: Vec<usize>,
    /// Where the row began.
    line: u64,
    /// The rows that had no balls.
    passed_over: u64,
    has_had_balls: bool,
}

/// What became of a row.
enum Outcome {
    /// It was taken or refused.
    Counted,
    PassedOver,
    Header,
}

impl Table {
    /// Takes the value of `--header`.
    pub fn supply(&mut self, intake: &mut Intake, names: &'static [u8]) {
        self.sheet.split_alone(names);
        self.sheet.promote_row();
        let header = &self.sheet.header;
        let is_of_use = header.has_balls() || header.total != NO_COLUMN && intake.by.is_some();
        if is_of_use && names.len() <= ROW_LIMIT {
            self.find_labels(intake);
        } else {
            intake.stop = Some(Misuse::WrongValue(Flag::Header, names).into());
        }
    }

    /// Call it whenever the header has changed.
    pub fn find_labels(&mut self, intake: &mut Intake) {
        let (Some(by), Sheet { names, header, .. }) = (intake.by, &self.sheet) else { return };
        self.labels.clear();
        for name in pieces(by, b',') {
            let column = column_named(names, name);
            if column == NO_COLUMN && Title::new(name).role != Role::Bowler {
                return intake.no_such_column(name, &names.written);
            }
            self.labels.push(if column == header.name { NO_COLUMN } else { column });
        }
    }

    /// `None` where that label is the bowler's name.
    pub fn label(&self, index: usize) -> Option<Name<'_>> {
        let column = self.labels[index];
        (column != NO_COLUMN).then(|| Name::new(self.sheet.row.cell(column)))
    }

    #[inline(never)] // saves 50 bytes, and keeps its set-up off the path of a plain line
    pub fn take_line(&mut self, intake: &mut Intake, text: &[u8]) {
        let line = intake.place.line;
        if self.sheet.row.is_open && self.sheet.would_swallow(text) {
            self.refuse_open_quote(intake);
        }
        let Sheet { row, names, .. } = &mut self.sheet;
        if !row.is_open {
            self.line = line;
            if intake.header.is_some() && !self.has_had_balls {
                row.choose_delimiter(text, names.len);
            }
        }
        intake.place.line = self.line;
        match text {
            _ if text.len() > ROW_LIMIT => intake.refuse_for(TOO_LONG, Spot::UNSEEN),
            // `#2` and `#N/A` are cells, so a comment needs its space.
            [b'#', b' ', ..] if !row.is_open => {}
            _ => {
                row.push(text);
                if !row.is_open && row.first_filled(0).is_some() {
                    self.take_row(intake);
                }
            }
        }
    }

    fn refuse_open_quote(&mut self, intake: &mut Intake) {
        let start = self.sheet.row.open_start();
        let mut spot = self.sheet.spot(self.sheet.row.len);
        spot.span = start..start + 1;
        intake.place.line = self.line;
        intake.refuse_for(UNCLOSED_QUOTE, &spot);
        self.sheet.row.abandon();
    }

    fn take_row(&mut self, intake: &mut Intake) {
        let Sheet { row, header, .. } = &mut self.sheet;
        if core::mem::take(&mut header.is_merged) && header.is_continued_in(row) {
            header.continue_in(row);
            return self.find_labels(intake);
        }
        match self.judge_row(intake) {
            Outcome::Counted => self.has_had_balls = true,
            Outcome::PassedOver => self.passed_over += 1,
            Outcome::Header => {
                if intake.header.is_none() {
                    self.sheet.promote_row();
                }
                self.sheet.header.read(&self.sheet.names);
                self.find_labels(intake);
            }
        }
    }

    fn judge_row(&self, intake: &mut Intake) -> Outcome {
        let (sheet, total) = (&self.sheet, self.sheet.total());
        let mut read =
            sheet.read(total.map_or(intake.reader, |total| intake.reader.expecting(total)));
        match (&mut read, sheet.row.first_filled(sheet.header.width)) {
            (Err(error), _) if self.is_header(intake, error) => return Outcome::Header,
            (_, Some(extra)) => intake.refuse_for(TOO_MANY_CELLS, &sheet.spot(extra)),
            (Ok(entry), None) => self.take_game(intake, entry, total),
            _ if self.take_plain_line(intake) => {}
            (Err(error), None) if error.kind() != ErrorKind::Empty => {
                intake.refuse(error, &sheet.locate(error.span()));
            }
            // A formula gives 0 where no game was bowled.
            _ if intake.by.is_none() || !sheet.has_total() || total == Some(0) => {
                return Outcome::PassedOver;
            }
            _ if matches!(total, Some(..=BEST_SCORE)) => {
                self.take_game(intake, &mut Entry::default(), total);
            }
            _ => intake.refuse_for(NOT_A_TOTAL, &sheet.spot(sheet.header.total)),
        }
        Outcome::Counted
    }

    /// A line with no delimiter is not laid out as the header says, but it may well be a game.
    fn take_plain_line(&self, intake: &mut Intake) -> bool {
        let row = &self.sheet.row;
        if row.len == 1
            && intake.needed_column.is_none()
            && let Ok(entry) = &intake.reader.read(&*row.written)
            && entry.game.is_over()
        {
            intake.take_line(entry, &row.written);
            return true;
        }
        false
    }

    fn take_game<'a>(&'a self, intake: &mut Intake, entry: &mut Entry<'a>, total: Option<u16>) {
        let sheet = &self.sheet;
        if let Some(doubt) = &entry.doubt
            && !intake.tolerates(doubt, &sheet.locate(doubt.span()))
        {
            return;
        }
        if let name @ Some(_) = sheet.name() {
            entry.name = name;
        }
        if total.is_some() {
            entry.recorded = total;
        }
        intake.hand_over(entry, Some(self));
        if let Some(score) = entry.game.score()
            && total != Some(score)
            && sheet.has_total()
        {
            report_total(intake, total, score, &sheet.spot(sheet.header.total));
        }
    }

    /// Whether a row that is no game is a header: of a table that was appended, or the file's own
    /// where `--header` stands in for it.
    fn is_header(&self, intake: &Intake, error: &Error) -> bool {
        let Sheet { row, names, .. } = &self.sheet;
        let (is_words, is_no_game) = (row.words() > 0, error.kind() == ErrorKind::NotAGame);
        let may_be_own = intake.header.is_some() && !self.has_had_balls;
        if row.written == names.written
            || may_be_own && is_words && (is_no_game || self.sheet.has_total())
        {
            return true;
        }
        // Reading each cell as a title is too slow to do for every illegal game.
        if !is_words && !is_no_game {
            return false;
        }
        let own = Header::of(row);
        matches!(own.balls, Balls::Cells(_))
            || is_words && own.name != NO_COLUMN && (own.has_balls() || own.total != NO_COLUMN)
    }

    pub fn finish(&mut self, intake: &mut Intake) {
        if self.sheet.row.is_open {
            self.refuse_open_quote(intake);
        }
        let count = self.passed_over;
        if count > 0 && !self.has_had_balls && self.sheet.header.balls == Balls::WholeOrNumber {
            intake.place.line = 1;
            intake.complain(shape::NO_BALL_COLUMNS, Spot::UNSEEN);
        } else if count > 0 {
            let count = Number(count);
            let message = format_args!("rows passed over for having no balls: {count}");
            intake.console.note("rows_without_balls", message);
        }
    }
}

fn report_total(intake: &mut Intake, total: Option<u16>, score: u16, spot: &Spot) {
    let Some(total) = total else { return intake.complain(NOT_A_TOTAL, spot) };
    let (total, score) = (Number(total.into()), Number(score.into()));
    let message = format_args!("the recorded total is {total}, but the balls score {score}");
    let help = "mend the total or the balls; `tenpin card` shows each frame's total";
    intake.report(
        &mut Report { help: Some(help), ..Report::new(Level::Error, "wrong_total", &message) },
        spot,
    );
}
