//! The short way through the reader: one pass over a finished game that is written in an ordinary
//! way, and so can have no other reading. It words no error. All that it declines takes the long
//! way, which gives the same game for all that it takes, in five to eight times the instructions.

use core::hint::select_unpredictable;

use super::symbols::{Class, Gap, Symbol};
use super::text::Text;
use super::{Entry, Form, LINE_LIMIT, Name};
use crate::game::Game;
use crate::game::steps::Stepper;
use crate::kernel::Progress;
use crate::rules::{MOST_BALLS, Mark, Pins};

/// Reads `line` into a new `entry`, if it is ordinary and fits the `form` that was asked for.
pub(super) fn read_line<'a>(line: &'a [u8], form: Option<Form>, entry: &mut Entry<'a>) -> bool {
    let Some(found) = read(line, Some(&mut entry.game)) else { return false };
    if found.name_length > 0 {
        entry.name = Some(Name::new(Text(line).part(0, found.name_length).0));
    }
    found.end == line.len()
        && form.is_none_or(|form| {
            form == found.form || (form, found.form) == (Form::Balls, Form::Grid)
        })
}

/// Scores lines that end in LF or CRLF, until `scores` is full or a line is not ordinary.
///
/// A finished game in frames, in a list or in 21 cells nearly always is, after a name of one word
/// too. A line that is refused or in doubt never is, so give the one that it stops at to
/// [`read`](super::read). For the hole's notation, a [`Kernel`](crate::Kernel) is faster still.
///
/// ```
/// let input = b"Ana: X 7/ 9- X -8 8/ -6 X X X81\nXXXXXXXXXXXX\nX 7/\n";
/// let mut scores = [0; 100];
/// let progress = tenpin::score_lines(input, &mut scores);
/// assert_eq!(scores[..progress.games], [167, 300]);
/// assert_eq!(&input[progress.bytes..], b"X 7/\n");
/// ```
pub fn score_lines(input: &[u8], scores: &mut [u16]) -> Progress {
    let (mut unread, mut games) = (input, 0);
    for score in scores {
        let Some(found @ Found { end: ..=LINE_LIMIT, .. }) = read(unread, None) else { break };
        let Some([b'\n', later @ ..] | [b'\r', b'\n', later @ ..]) = unread.get(found.end..) else {
            break;
        };
        (*score, unread, games) = (found.score, later, games + 1);
    }
    Progress { games, bytes: input.len() - unread.len() }
}

/// Reads a table's `row` into a new `game`, if each cell is one plain ball or a strike's blank.
pub(super) fn read_row(row: &[&[u8]], columns: Form, game: &mut Game) -> bool {
    let (mut line, mut length) = ([b','; 3 * MOST_BALLS], 0);
    for &cell in row {
        match *cell {
            _ if length + 3 > line.len() => return false,
            [] => {}
            [ball] if Symbol::of(ball).is_ball() => line[length] = ball,
            [b'1', b'0'] => (line[length], line[length + 1]) = (b'1', b'0'),
            _ => return false,
        }
        length += cell.len() + 1;
    }
    columns != Form::Frames
        && read(&line[..length], Some(game)).is_some_and(|found| found.form == Form::Grid)
}

/// An ordinary line.
struct Found {
    name_length: usize,
    /// The place of its line end, or else the end of the text.
    end: usize,
    score: u16,
    form: Form,
}

/// Reads the first line of `text`, and its balls into a new `game` if there is one.
fn read(text: &[u8], game: Option<&mut Game>) -> Option<Found> {
    let (name_length, start) = plain_name(text);
    let mut pass = Pass::new(start, game);
    let form = pass.read(text)?;
    Some(Found { name_length, end: pass.at, score: pass.stepper.points as u16, form })
}

/// The length of a name that is one word of ASCII, ended by a colon or a delimiter, or else 0; and
/// where the balls begin.
fn plain_name(line: &[u8]) -> (usize, usize) {
    let (mut end, mut is_word) = (0, false);
    while let Some(&byte @ (b'a'..=b'z' | b'A'..=b'Z')) = line.get(end) {
        (end, is_word) = (end + 1, is_word || Symbol::of(byte).class == Class::Unknown);
    }
    match line.get(end) {
        Some(&byte) if is_word && (byte == b':' || Symbol::of(byte).gap.has(Gap::DELIMITER)) => {
            (end, end + 1)
        }
        _ => (0, usize::from(line.first() == Some(&b'['))),
    }
}

/// Whether the first piece from `at` on is as long as a date: `1/5/2026` is four frames too.
fn may_be_dated(line: &[u8], mut at: usize) -> bool {
    let mut length = 0;
    while at < line.len() && length <= "2026-01-05".len() {
        match Symbol::of(line[at]).class {
            Class::Separator if length > 0 => return length >= "1/5/2026".len(),
            Class::Separator => {}
            _ => length += 1,
        }
        at += 1;
    }
    false
}

/// One pass over a line, and what it has seen.
struct Pass<'g> {
    /// `None` if only the score is wanted.
    game: Option<&'g mut Game>,
    stepper: Stepper,
    at: usize,
    /// The separators since the last ball.
    gap: Gap,
    /// Two balls stand together, so this is no list.
    has_joined: bool,
    /// A separator stands inside a frame, so these are no frames.
    has_apart: bool,
    has_ten: bool,
    /// A blank follows a strike.
    has_blank: bool,
    /// How many strikes before the tenth have none, and whether a nought stands in its place.
    bare_strikes: u8,
    may_be_padded: bool,
}

impl<'g> Pass<'g> {
    fn new(start: usize, game: Option<&'g mut Game>) -> Pass<'g> {
        // As if a delimiter had just passed, so that one before the first ball makes a blank.
        let (stepper, gap) = (Stepper::START, Gap::DELIMITER);
        Pass {
            game,
            stepper,
            at: start,
            gap,
            has_joined: false,
            has_apart: false,
            has_ten: false,
            has_blank: false,
            bare_strikes: 0,
            may_be_padded: false,
        }
    }

    /// Throws the balls up to a line end, and gives their form. A list that is a grid too is a grid.
    fn read(&mut self, line: &[u8]) -> Option<Form> {
        let start = self.at;
        while line.get(self.at).is_some_and(|byte| !matches!(byte, b'\n' | b'\r')) {
            let symbol;
            (symbol, self.at) = Symbol::at(&Text(line), self.at);
            self.has_ten |= symbol.class == Class::Ten;
            if symbol.class > Class::Ten
                || symbol.mark == Mark::Split && !self.stepper.may_split(symbol.pins)
            {
                return None;
            }
            self.take_bytes(symbol, line)?;
        }
        let (form, is_ordinary) = if self.has_joined {
            (
                Form::Frames,
                !(self.has_apart
                    || self.has_ten
                    || self.has_blank
                    || may_be_dated(&line[..self.at], start)),
            )
        } else {
            // With two bare strikes there are too few cells for a grid, unless blanks end the line.
            let may_be_grid =
                self.may_be_padded && (self.bare_strikes < 2 || self.gap.has(Gap::DELIMITER));
            (if self.bare_strikes > 0 { Form::Balls } else { Form::Grid }, !may_be_grid)
        };
        (is_ordinary && self.stepper.is_over()).then_some(form)
    }

    /// Takes `symbol`, and then each byte that is a ball or a separator by itself. This is nearly
    /// all the work of nearly all lines, so it calls nothing, and its state can stay in registers.
    #[inline(never)] // saves a line 110 instructions
    fn take_bytes(&mut self, mut symbol: &Symbol, line: &[u8]) -> Option<()> {
        let (mut stepper, mut at, mut gap) = (self.stepper, self.at, self.gap);
        loop {
            if symbol.class == Class::Separator {
                // A bracket among the balls may state frames, and only a strike explains a blank.
                if symbol.gap.has(gap.shared(Gap::DELIMITER).with(Gap::BRACKET))
                    && !stepper.is_over()
                {
                    if symbol.gap.with(gap).has(Gap::SOLID) || !stepper.follows_early_strike() {
                        return None;
                    }
                    (gap, self.has_blank) = (gap.with(AFTER_BLANK), true);
                }
                self.has_apart |= stepper.is_inside_frame();
                gap = gap.with(symbol.gap);
            } else {
                let (mut pins, is_spare) = (symbol.pins, symbol.mark == Mark::Spare);
                if gap == Gap::NONE {
                    self.has_joined = true;
                    // Among frames no spare can be foreseen, and an `if` takes an eighth more time.
                    pins = select_unpredictable(is_spare, stepper.standing(), pins);
                } else if is_spare {
                    pins = stepper.standing();
                } else if stepper.follows_early_strike() && !gap.has(AFTER_BLANK) {
                    self.bare_strikes += 1;
                    self.may_be_padded |= symbol.pins == Pins::NONE;
                }
                stepper.throw(pins, symbol.mark, self.game.as_deref_mut())?;
                gap = Gap::NONE;
                // Passing the usual separators here saves a list a quarter of its instructions, and
                // frames a fifteenth of their time.
                if let Some(&byte @ (b',' | b' ')) = line.get(at) {
                    self.has_apart |= stepper.is_inside_frame();
                    (gap, at) = (Symbol::of(byte).gap, at + 1);
                    while line.get(at) == Some(&b' ') {
                        at += 1;
                    }
                }
            }

            // The last byte, and any that is not ASCII, is left to the caller.
            let Some(pair @ &[byte @ ..0x80, _]) = line.get(at..).and_then(<[u8]>::first_chunk)
            else {
                break;
            };
            symbol = Symbol::of(byte);
            if symbol.class > Class::Separator {
                break;
            }
            if pair == b"10" {
                (symbol, self.has_ten, at) = (&Symbol::TEN, true, at + 1);
            }
            at += 1;
        }
        (self.stepper, self.at, self.gap) = (stepper, at, gap);
        Some(())
    }
}

/// Marks a gap that holds a blank. No bracket gets this far, and like one it allows no other blank.
const AFTER_BLANK: Gap = Gap::BRACKET;
