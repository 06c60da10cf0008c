//! The reader as its callers see it.

use core::ops::Range;
use core::str::FromStr;

use super::balls::{self, TenIs};
use super::choice::Choice;
use super::doubt::Doubt;
use super::error::{Error, ErrorKind};
use super::layout::{Form, Layout, Terms};
use super::lead::Ending;
use super::name::Name;
use super::row::{CutRow, RawRow};
use super::symbol::{Symbol, skip_separators};
use super::window::FirstRows;
use super::{fast, stamp};
use crate::game::Game;
use crate::kernel::Progress;
use crate::rules::{FRAMES, Rules};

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

/// Scores lines that end in LF or CRLF, until `scores` is full or a line is not ordinary.
///
/// A finished game in frames, in a list or in 21 cells nearly always is, after a name of one word
/// too. A line that is refused or in doubt never is, so give the one that it stops at to
/// [`read`]. For the hole's notation, a [`Kernel`](crate::Kernel) is faster still.
///
/// ```
/// let input = b"Ana: X 7/ 9- X -8 8/ -6 X X X81\nXXXXXXXXXXXX\nX 7/\n";
/// let mut scores = [0; 100];
/// let progress = tenpin::score_lines(input, &mut scores);
/// assert_eq!(scores[..progress.games], [167, 300]);
/// assert_eq!(&input[progress.bytes..], b"X 7/\n");
/// ```
pub fn score_lines(input: &[u8], scores: &mut [u16]) -> Progress {
    Reader::new().score_lines(input, scores)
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
pub struct Reader(Terms);

impl Reader {
    /// A reader that tells the form by itself, and takes unfinished games.
    pub const fn new() -> Reader {
        let (rules, layout) = (Rules::Traditional, Layout::PLAIN);
        Reader(Terms { form: None, finished_only: false, total: None, rules, layout })
    }

    /// Reads only this form, which leaves no doubt between forms.
    pub const fn form(self, form: Form) -> Reader {
        Reader(Terms { form: Some(form), ..self.0 })
    }

    /// Refuses a game that is not over.
    pub const fn finished_only(self) -> Reader {
        Reader(Terms { finished_only: true, ..self.0 })
    }

    /// Lets a total that was recorded elsewhere settle a doubt. It refuses nothing.
    pub const fn expecting(self, total: u16) -> Reader {
        Reader(Terms { total: Some(total), ..self.0 })
    }

    /// Reads games under these rules. A line of JSON states its own.
    pub const fn rules(self, rules: Rules) -> Reader {
        Reader(Terms { rules, ..self.0 })
    }

    /// Reads every line, or row, by this layout.
    pub const fn layout(self, layout: Layout) -> Reader {
        Reader(Terms { layout, ..self.0 })
    }

    /// The layout of a file that begins with these lines. About a thousand are plenty.
    ///
    /// ```
    /// use tenpin::Reader;
    ///
    /// let lines = ["G1 X 7/ 9- X -8 8/ -6 X X X81", "G2 XXXXXXXXXXXX", "G3 9-9-9-9-9-9-9-9-9-9-"];
    /// let layout = Reader::new().choose(&lines.map(str::as_bytes));
    /// assert_eq!(layout.to_string(), "a label, then a game");
    /// assert_eq!(Reader::new().layout(layout).read(lines[0])?.game.score(), Some(167));
    /// # Ok::<(), tenpin::Error>(())
    /// ```
    pub fn choose(self, lines: &[&[u8]]) -> Layout {
        FirstRows::Lines(lines).choose(&self.0)
    }

    /// The layout of a table that begins with these rows, for [`Reader::read_cells`].
    pub fn choose_for_cells(self, columns: Form, rows: &[&[&[u8]]]) -> Layout {
        FirstRows::Table(columns, rows).choose(&self.0)
    }

    /// [`score_lines`] under this reader's form, rules and layout. It takes no line under
    /// current-frame rules, or under a layout that [is inferred](Layout::is_inferred).
    pub fn score_lines(&self, input: &[u8], scores: &mut [u16]) -> Progress {
        fast::score_lines(input, scores, &self.0)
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
        match fast::read_cells(cells, columns, &self.0) {
            Some(game) => Ok(Entry { game, ..Entry::default() }),
            None => self.parse(RawRow::Cells(columns, cells)),
        }
    }

    fn read_bytes(self, line: &[u8]) -> Result<Entry<'_>, Error> {
        match fast::read_line(line, &self.0) {
            Some((name, game)) => Ok(Entry { name, game, ..Entry::default() }),
            None => self.parse(RawRow::Line(line)),
        }
    }

    fn parse<'a>(self, row: RawRow<'a, '_>) -> Result<Entry<'a>, Error> {
        row.cut(|row| entry(row, &self.0))?
    }
}

fn entry<'a>(row: &CutRow<'a, '_>, terms: &Terms) -> Result<Entry<'a>, Error> {
    let choice = Choice::of(row, terms);
    let name = choice.lead.name;
    match (&choice.parsed, row) {
        (Ok(parsed), _) => {
            let date = match row {
                CutRow::Line(line) => stamp::first_date(&line.text[..parsed.run.tokens[0].start()]),
                CutRow::Json(..) | CutRow::Cells(..) => None,
            };
            let (game, doubt) = (parsed.game.clone(), choice.doubt(row, terms));
            Ok(Entry { name, date, game, recorded: parsed.recorded, doubt })
        }
        // Where unfinished games are taken, a name that is marked as one may stand alone.
        (_, CutRow::Line(line) | CutRow::Json(_, line))
            if choice.lead.ending == Ending::Marked
                && !line.goes_on(choice.lead.end)
                && !terms.finished_only =>
        {
            let rules = if let CutRow::Json(json, _) = row { json.rules } else { terms.rules };
            Ok(Entry { name, game: Game::with_rules(rules), ..Entry::default() })
        }
        (Err(error), _) => {
            let mut error = error.clone();
            error.other_reading = choice.cure(row, terms);
            error.other_rules = other_rules(row, &error, terms);
            Err(error)
        }
    }
}

/// The rules differ in what they allow only by the fill balls of the last frame.
fn other_rules(row: &CutRow, error: &Error, terms: &Terms) -> Option<Rules> {
    if usize::from(error.frame) < FRAMES || error.kind == ErrorKind::WrongTotal {
        return None;
    }
    let mut others = Rules::ALL.into_iter().filter(|&rules| rules != terms.rules);
    others.find(|&rules| Choice::of(row, &Terms { rules, ..terms.finished() }).parsed.is_ok())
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
    ) -> Result<Range<usize>, Error> {
        let text = text.as_ref();
        let start = skip_separators(text, 0);
        if start == text.len() {
            return Err(Error::in_frame(ErrorKind::Empty, 0..start, self.state().frame()));
        }
        let (symbol, end) = Symbol::at(text, start);
        match balls::throw(self, symbol, TenIs::OneBall) {
            Ok(()) => Ok(start..end),
            Err(kind) => Err(Error::at_ball(kind, start..end, symbol, self.state())),
        }
    }
}

/// The game of [`read`], without its name and its doubt.
impl FromStr for Game {
    type Err = Error;

    fn from_str(line: &str) -> Result<Game, Error> {
        Ok(read(line)?.game)
    }
}
