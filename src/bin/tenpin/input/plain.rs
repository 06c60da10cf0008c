//! Lines that each hold a game, which the library reads by the layout that the window gave.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Write;

use tenpin::{Error, ErrorKind, Layout, Reader, Reading};
use unicode_width::UnicodeWidthChar;

use super::account::Omission;
use super::date::{self, Date, DateOrder};
use super::decode::without_mark;
use super::intake::Intake;
use super::json::{ObjectReader, StoredGame};
use super::lines::ROW_LIMIT;
use super::row::{Bowled, LabelSource, Row};
use super::{advice, altered, table};
use crate::diagnostic::{Diagnostic, Origin, Result};
use crate::text;

pub struct LineReader {
    pub reader: Reader,
    /// The error is for the first game, since JSON objects may have the columns that lines lack.
    labels: Result<Vec<LabelSource>>,
    /// Whether dates are wanted, and the file has some.
    reads_dates: bool,
    date_order: Option<DateOrder>,
    objects: ObjectReader,
    name: String,
    /// One error has covered all the lines that are no games.
    pub is_quiet: bool,
    /// The lines so far that were not empty.
    filled: u64,
    /// A refused line would be a game without its first number.
    pub may_be_numbered: bool,
}

/// The layout of the `window`. `--strict` takes none that needs inferring, and doubts its lines.
pub fn choose_layout(intake: &Intake, window: &[&[u8]]) -> Layout {
    let layout = intake.reader.choose(window);
    if layout.is_inferred() && intake.options.is_strict { layout.only_suspected() } else { layout }
}

impl LineReader {
    /// Says what was inferred.
    pub fn new(intake: &mut Intake, window: &[&[u8]], layout: Layout) -> LineReader {
        if layout.is_inferred() {
            intake.say_once(Diagnostic::note("layout", format!("each line is read as {layout}")));
        }
        if window.len() > 1 {
            let cells =
                window.iter().filter(|line| memchr::memchr3(b',', b';', b'\t', line).is_some());
            let cells = cells.flat_map(|line| line.split(|byte| b",;\t".contains(byte)));
            altered::moved_minus(cells).into_iter().for_each(|warning| intake.say_once(warning));
        }
        let reader = intake.reader.layout(layout);
        let sources = || intake.wants.labels.iter().map(|word| table::derived_label(word));
        let wants_dates = intake.wants.dates || sources().flatten().any(|it| it.needs_date());
        let dates = if wants_dates { written_dates(window, reader) } else { Vec::new() };
        let dates: Vec<&[u8]> = dates.iter().map(Vec::as_slice).collect();
        let (date_order, note) = date::order_of(&dates, intake.options.date_order);
        note.into_iter().for_each(|note| intake.say_once(note));
        let reads_dates = dates.iter().any(|text| Date::parse(text, None).is_some());
        let labels = sources().zip(intake.wants.labels).map(|(source, word)| {
            let missing = || table::no_such_column(word, "none; `--header` supplies one");
            source.filter(|source| reads_dates || !source.needs_date()).ok_or_else(missing)
        });
        LineReader {
            reader,
            labels: labels.collect(),
            reads_dates: wants_dates,
            date_order,
            objects: ObjectReader::new(window),
            name: String::new(),
            is_quiet: false,
            filled: 0,
            may_be_numbered: false,
        }
    }

    /// The line's number is in the intake's place.
    pub fn take(&mut self, intake: &mut Intake, line: &[u8]) -> Result {
        if let object @ [b'{', ..] = without_mark(line).trim_ascii_start()
            && line.len() <= ROW_LIMIT
            && self.take_object(intake, object)?
        {
            return Ok(());
        }
        let entry = match self.reader.read(line) {
            Ok(entry) => entry,
            Err(error) => {
                self.refuse(intake, &error, line);
                return Ok(());
            }
        };
        self.filled += 1;
        self.name.clear();
        entry.name.inspect(|name| _ = write!(self.name, "{name}"));
        let name = entry.name.map(|_| self.name.as_bytes());
        let is_taken = intake.admits(name)
            && entry
                .doubt
                .is_none_or(|doubt| intake.tolerates(&doubt, |it| it.pointing(line, doubt.span())));
        let game = Bowled::Balls { game: entry.game, recorded: entry.recorded };
        if is_taken { self.hand_over(intake, name, entry.date, game) } else { Ok(()) }
    }

    /// Says whether `line` was a JSON object, and has been accounted for.
    fn take_object(&mut self, intake: &mut Intake, line: &[u8]) -> Result<bool> {
        let StoredGame { name, date, game, recorded } = match StoredGame::read(line, intake.reader)
        {
            None => return self.objects.take(intake, line),
            Some(Ok(stored)) => stored,
            Some(Err(error)) if error.kind == ErrorKind::Empty.name() => {
                intake.account.omit(Omission::NoGame);
                return Ok(true);
            }
            Some(Err(error)) => {
                intake.refuse(error);
                return Ok(true);
            }
        };
        let (name, score) =
            (name.as_deref().map(|name| name.as_bytes().trim_ascii()), game.score());
        if intake.admits(name) {
            let game = Bowled::Balls { game, recorded: recorded.as_ref().map(|(total, _)| *total) };
            self.hand_over(intake, name, date.as_deref().map(str::as_bytes), game)?;
            if let (Some(score), Some((total, span))) = (score, recorded)
                && total != score
            {
                intake.complain(advice::wrong_total(total, score).pointing(line, span));
            }
        }
        Ok(true)
    }

    fn hand_over(
        &self,
        intake: &mut Intake,
        name: Option<&[u8]>,
        date: Option<&[u8]>,
        game: Bowled,
    ) -> Result {
        let written_date = date.filter(|_| self.reads_dates);
        intake.hand_over(&Row {
            line: intake.place.line,
            name,
            games: &[game],
            date: written_date.and_then(|text| Date::parse(text, self.date_order)),
            written_date: written_date.unwrap_or_default(),
            label_sources: self.labels.as_ref().map_err(Diagnostic::clone)?,
            cell: &|_| b"",
        })
    }

    /// Reports a line that is no game, unless it is empty or an earlier error covers it.
    fn refuse(&mut self, intake: &mut Intake, error: &Error, line: &[u8]) {
        let is_in_file = matches!(intake.place.origin, Origin::Stdin | Origin::File(_));
        if is_in_file && error.kind() == ErrorKind::Empty {
            return;
        }
        self.filled += 1;
        if self.is_quiet {
            intake.account.refused += 1;
            return;
        }
        self.may_be_numbered |= error.other_reading() == Some(Reading::FirstNumberIsLabel);
        intake.refuse(explain(error, line, intake.place.origin));
        if is_in_file && self.filled == 1 && intake.account.games == 0 && may_be_title(line, error)
        {
            let message = "if that is a title and not a game, start it with `#`";
            intake.console.report(Diagnostic::note("title", message));
        }
    }

    pub fn finish(&self, intake: &mut Intake) {
        if self.may_be_numbered && intake.account.games > 0 {
            let message =
                "the lines that were scored may be wrong, if their first number is no ball";
            intake.say_once(Diagnostic::note("first_number_is_label", message));
        }
    }
}

fn written_dates(window: &[&[u8]], reader: Reader) -> Vec<Vec<u8>> {
    let date = |line: &&[u8]| match StoredGame::read(without_mark(line), reader) {
        Some(stored) => stored.ok()?.date.map(String::into_bytes),
        None => reader.read(*line).ok()?.date.map(Vec::from),
    };
    window.iter().filter_map(date).collect()
}

/// The error for a `line`, with the help that suits where it came from.
pub fn explain(error: &Error, line: &[u8], origin: Origin) -> Diagnostic {
    let (refusal, span) = (advice::refusal(error), error.span());
    let is_in_file = matches!(origin, Origin::Stdin | Origin::File(_));
    let refusal = match error.kind() {
        ErrorKind::TooLong => return refusal,
        ErrorKind::Unfinished if is_in_file && is_count_or_rule(line) => {
            return Diagnostic::refusal("not_a_game", "this line is not a game")
                .help("start it with `#`, or show it with `tenpin card`")
                .pointing(line, 0..line.len());
        }
        ErrorKind::UnknownSymbol if starts_unseen(&line[span.start..]) => {
            refusal.help("this character cannot be seen; delete it")
        }
        ErrorKind::NotAGame if error.other_reading().is_some() => refusal,
        ErrorKind::NotAGame if line.ends_with(b":") => refusal.help("put the game after the name"),
        ErrorKind::NotAGame if origin == Origin::Argument => {
            refusal.help("no file has this name either; a bowler's name ends with `:`")
        }
        _ => refusal,
    };
    refusal.pointing(line, span)
}

fn starts_unseen(text: &[u8]) -> bool {
    let first = text.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
    first.is_some_and(|first| text::is_control(first) || first.width() == Some(0))
}

/// Whether it is a count of the games to come, or a rule between them.
fn is_count_or_rule(line: &[u8]) -> bool {
    let typed = line.trim_ascii();
    typed == b"---" || typed.len() < 4 && text::number::<u16>(typed).is_some()
}

/// Whether a line that was taken for a name and a broken game may be only words.
fn may_be_title(line: &[u8], error: &Error) -> bool {
    error.kind() != ErrorKind::NotAGame
        && error.other_reading().is_none()
        && error.frame() <= 4
        && line.iter().filter(|byte| b"0123456789Xx/-".contains(byte)).count() <= 12
        && line
            .first_chunk()
            .is_some_and(|start: &[u8; 2]| start.iter().all(u8::is_ascii_alphabetic))
        && !line.contains(&b':')
}
