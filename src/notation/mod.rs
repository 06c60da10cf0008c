//! Games as text: one reader for every way that people write them, and one writer.
//!
//! ```text
//! line ─► name and date ─► cells ─► balls ─► Game
//! row ───────────────────────┘        │ refused, or open to another reading
//!                                     └─► diagnosis, readings, tail (total, comment)
//! ```
//!
//! That is the long way. Most lines need only the short one, in `ordinary`.

mod balls;
mod causes;
mod cells;
mod diagnosis;
mod doubt;
mod endings;
mod error;
mod form;
mod guess;
mod hole;
mod json;
mod layout;
mod lead;
mod line;
mod name;
mod ordinary;
mod readings;
mod row;
mod scan;
mod stamp;
mod symbols;
mod tail;
mod text;

use core::str::FromStr;

pub use causes::ErrorKind;
pub use doubt::{Doubt, Reading};
pub use error::Error;
pub use form::Form;
pub use layout::Layout;
pub use name::Name;
pub use ordinary::score_lines;

use crate::game::Game;
use crate::kernel::Progress;
use crate::rules::Rules;
use balls::Ten;
use cells::Cells;
use error::Fault;
use scan::{Refused, Scan};
use symbols::Symbol;
use text::Text;

/// The longest line, in bytes.
const LINE_LIMIT: usize = 4096;

/// What one line of text holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry<'a> {
    /// The bowler's name, if the line begins with one.
    pub name: Option<Name<'a>>,
    /// The date that is written on the line, as it is written, without its time.
    pub date: Option<&'a [u8]>,
    /// The game, which may be unfinished.
    pub game: Game,
    /// The total that is written after the game. It is the game's score.
    pub recorded: Option<u16>,
    /// Another ordinary reading of the line that scores differently, if there is one.
    pub doubt: Option<Doubt>,
}

impl Entry<'_> {
    const EMPTY: Entry<'static> =
        Entry { name: None, date: None, game: Game::new(), recorded: None, doubt: None };
}

/// Reads one line that holds a game, finished or not, in any notation.
///
/// ```
/// let entry = tenpin::read("Ana: X 7/ 9-")?;
/// assert_eq!(entry.name.unwrap().to_string(), "Ana");
/// assert_eq!(entry.game.max_score(), 258);
///
/// let entry = tenpin::read("10 7/ 90 10 08 8/ 06 10 10 81")?;
/// assert_eq!((entry.game.score(), entry.doubt.unwrap().other_score()), (Some(65), 146));
/// # Ok::<(), tenpin::Error>(())
/// ```
pub fn read<T: AsRef<[u8]> + ?Sized>(line: &T) -> Result<Entry<'_>, Error> {
    Reader::new().read(line)
}

/// Scores one line of text that holds a finished game, in any notation.
///
/// Bytes are text here, so for numbers of pins, such as `&[10; 12]`, use [`Game::from_counts`].
/// A line can have [another reading](Doubt), which only [`read`] and [`Reader`] report: prefer
/// them for text whose form you do not know.
///
/// ```
/// assert_eq!(tenpin::score("X|7/|9-|X|-8|8/|-6|X|X|X||81"), Ok(167));
///
/// let error = tenpin::score("43 44 56").unwrap_err();
/// assert_eq!(error.to_string(), "frame 3 knocks down 11 pins, but a rack holds 10");
/// assert_eq!((error.kind(), error.span()), (tenpin::ErrorKind::TooManyPins, 7..8));
/// assert_eq!(error.help(), "a second ball counts only the pins that were left");
/// ```
pub fn score<T: AsRef<[u8]> + ?Sized>(line: &T) -> Result<u16, Error> {
    Ok(Reader::new().finished_only().read(line)?.game.min_score())
}

/// [`read`], told more about the text.
///
/// ```
/// use tenpin::{Form, Reader};
///
/// let reader = Reader::new().form(Form::Grid).finished_only();
/// let entry = reader.read("8,1,8,0,6,2,5,2,0,0,9,0,7,0,10,0,7,2,8,0")?;
/// assert_eq!((entry.game.score(), entry.doubt), (Some(84), None));
/// # Ok::<(), tenpin::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Reader {
    form: Option<Form>,
    finished_only: bool,
    total: Option<u16>,
    layout: Layout,
    rules: Rules,
}

impl Reader {
    /// A reader that tells the form by itself, and takes unfinished games.
    pub const fn new() -> Reader {
        Reader {
            form: None,
            finished_only: false,
            total: None,
            layout: Layout::PLAIN,
            rules: Rules::Traditional,
        }
    }

    /// Reads only this form, which leaves no doubt between forms.
    pub const fn form(self, form: Form) -> Reader {
        Reader { form: Some(form), ..self }
    }

    /// Refuses a game that is not over.
    pub const fn finished_only(self) -> Reader {
        Reader { finished_only: true, ..self }
    }

    /// Lets a total that was recorded elsewhere settle a doubt. It refuses nothing.
    pub const fn expecting(self, total: u16) -> Reader {
        Reader { total: Some(total), ..self }
    }

    /// Reads games under these rules. A line of JSON states its own.
    pub const fn rules(self, rules: Rules) -> Reader {
        Reader { rules, ..self }
    }

    /// Reads every line, or row, by this layout.
    pub const fn layout(self, layout: Layout) -> Reader {
        Reader { layout, ..self }
    }

    /// The layout of a file that begins with these lines.
    pub fn choose(self, _lines: &[&[u8]]) -> Layout {
        Layout::PLAIN
    }

    /// The layout of a table that begins with these rows.
    pub fn choose_for_cells(self, _columns: Form, _rows: &[&[&[u8]]]) -> Layout {
        Layout::PLAIN
    }

    /// [`score_lines`] under this reader's form and layout.
    pub fn score_lines(&self, input: &[u8], scores: &mut [u16]) -> Progress {
        if self.form.is_none() && self.rules == Rules::Traditional {
            score_lines(input, scores)
        } else {
            Progress::default()
        }
    }

    /// Reads one line.
    pub fn read<T: AsRef<[u8]> + ?Sized>(self, line: &T) -> Result<Entry<'_>, Error> {
        self.read_bytes(line.as_ref())
    }

    /// Reads the cells of a table's row, whose `columns` hold a ball each, a frame each, or a grid.
    /// Spans then count cells, not bytes. A blank in a grid is a miss only if the reader's own
    /// [form](Reader::form) is a grid too.
    ///
    /// ```
    /// use tenpin::{Form, Reader};
    ///
    /// let error = Reader::new().read_cells(Form::Grid, &[b"10", b"", b"7", b"4"]).unwrap_err();
    /// assert_eq!((error.frame(), error.span()), (2, 3..4));
    /// ```
    pub fn read_cells(self, columns: Form, cells: &[&[u8]]) -> Result<Entry<'static>, Error> {
        let mut entry = Entry::EMPTY;
        if self.rules == Rules::Traditional && ordinary::read_row(cells, columns, &mut entry.game) {
            return Ok(entry);
        }
        self.scan(b"", Some((columns, cells)))
    }

    fn read_bytes(self, line: &[u8]) -> Result<Entry<'_>, Error> {
        let mut entry = Entry::EMPTY;
        if self.rules == Rules::Traditional
            && line.len() <= LINE_LIMIT
            && ordinary::read_line(line, self.form, &mut entry)
        {
            return Ok(entry);
        }
        self.scan(line, None)
    }

    fn scan<'a>(self, line: &'a [u8], row: Option<(Form, &[&[u8]])>) -> Result<Entry<'a>, Error> {
        self.scan_once(line, row).map_err(|Error(fault)| {
            let is_about_end = fault.is_unfinished()
                || matches!(fault.kind, ErrorKind::ExtraBall | ErrorKind::ExtraFrame);
            let is_whole = |&rules: &Rules| {
                is_about_end && self.rules(rules).finished_only().scan_once(line, row).is_ok()
            };
            Error(Fault { other_rules: Rules::ALL.into_iter().find(is_whole), ..fault })
        })
    }

    /// Takes the long way, with `row` if there is one, and else with `line`.
    fn scan_once<'a>(
        self,
        line: &'a [u8],
        row: Option<(Form, &[&[u8]])>,
    ) -> Result<Entry<'a>, Error> {
        let mut scan = Scan {
            line: Text(line),
            reader: self,
            takes_short_years: false,
            from: 0,
            fault: Fault::UNSET,
            entry: Entry { game: Game::with_rules(self.rules), ..Entry::EMPTY },
            cells: Cells::NONE,
        };
        let tried = match row {
            Some((columns, cells)) => row::read(&mut scan, cells, columns),
            None => line::read(&mut scan),
        };
        match tried {
            Ok(()) => {
                let before_balls = if row.is_some() { 0 } else { scan.span(0).start };
                scan.entry.date = stamp::first_date(&Text(line), before_balls);
                Ok(scan.entry)
            }
            Err(Refused) => Err(Error(scan.fault)),
        }
    }
}

impl Game {
    /// Adds the first ball that is written in `text`, and gives the bytes that it took up. Here
    /// `10` is always one ball. Where there is none, the error is [`ErrorKind::Empty`].
    ///
    /// ```
    /// let mut game = tenpin::Game::new();
    /// assert_eq!(game.throw_written(" S7/"), Ok(1..3));
    /// assert_eq!(game.throw_written("/"), Ok(0..1));
    /// assert_eq!(game.to_string(), "⑦/");
    /// ```
    pub fn throw_written<T: AsRef<[u8]> + ?Sized>(
        &mut self,
        text: &T,
    ) -> Result<core::ops::Range<usize>, Error> {
        let text = Text(text.as_ref());
        let start = text.skip_separators(0);
        let (symbol, end) = Symbol::at(&text, start);
        let (kind, span) = match balls::throw(self, symbol, Ten::OneBall) {
            Ok(()) => return Ok(start..end),
            Err(_) if start == text.len() => (ErrorKind::Empty, 0..start),
            Err(kind) => (kind, start..end),
        };
        let mut fault = Fault::UNSET;
        fault.set(kind, span, self.state().frame());
        fault.note_pins(symbol, self.state());
        Err(Error(fault))
    }
}

/// The game of [`read`], without its name and its doubt.
impl FromStr for Game {
    type Err = Error;

    fn from_str(line: &str) -> Result<Game, Error> {
        Ok(read(line)?.game)
    }
}
