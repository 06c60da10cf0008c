//! The short way through the reader: one pass over a finished game that is written in an ordinary
//! way, and so can have no other reading. It words no error. All that it declines takes the long
//! way, which gives the same game for all that it takes.

use core::hint::select_unpredictable;

use super::symbols::{Class, Gap, Symbol};
use super::{Entry, Form, LINE_LIMIT, Name};
use crate::game::{Ball, Game, Stepper};
use crate::kernel::Progress;
use crate::rules::{FRAMES, MOST_BALLS, Mark, Pins};

/// Reads `line` into a new `entry`, if it is ordinary and fits the `form` that was asked for.
pub(super) fn read_line<'a>(line: &'a [u8], form: Option<Form>, entry: &mut Entry<'a>) -> bool {
    let (name, start) = plain_name(line);
    let Some((found, end)) = read(line, start, &mut entry.game) else { return false };
    entry.name = (name > 0).then(|| Name::new(&line[..name]));
    end == line.len()
        && form.is_none_or(|form| form == found || (form, found) == (Form::Balls, Form::Grid))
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
    let (mut game, mut unread, mut games) = (Game::new(), input, 0);
    while games < scores.len()
        && let Some((_, end @ ..=LINE_LIMIT)) = read(unread, plain_name(unread).1, &mut game)
        && let Some([b'\n', later @ ..] | [b'\r', b'\n', later @ ..]) = unread.get(end..)
    {
        (scores[games], unread, games) = (game.min_score(), later, games + 1);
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
    columns != Form::Frames && matches!(read(&line[..length], 0, game), Some((Form::Grid, _)))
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

/// How far a pass over a line has come.
#[derive(Clone, Copy)]
struct Pass {
    stepper: Stepper,
    at: usize,
    /// The separators since the last ball.
    gap: Gap,
    /// Those of `APART` and `JOINED` that have been seen where they matter.
    seen: u32,
}

/// A separator stands inside a frame, so these are no frames.
const APART: u32 = 1;
/// Two balls stand together, so this is no list.
const JOINED: u32 = 2;

/// Throws the balls from `start` up to a line end, and gives their form and that end. A list that
/// is a grid too is a grid.
fn read(line: &[u8], start: usize, game: &mut Game) -> Option<(Form, usize)> {
    // As if a delimiter had just passed, so that one before the first ball makes a blank.
    let gap = Gap::DELIMITER.with(Gap::ANY);
    let mut pass = Pass { stepper: Stepper::START, at: start, gap, seen: 0 };
    let (mut blanks, mut last_blank, mut has_ten) = (0, 0, false);
    while line.get(pass.at).is_some_and(|byte| !matches!(byte, b'\n' | b'\r')) {
        let symbol;
        (symbol, pass.at) = Symbol::at(line, pass.at);
        let stepper = &pass.stepper;
        if symbol.is_ball() && (symbol.mark != Mark::Split || stepper.may_split(symbol.pins)) {
            has_ten |= symbol.class == Class::Ten;
            throw_common(&mut pass, &symbol, line, game, &mut has_ten)?;
            continue;
        }
        // Brackets among the balls may state the frames.
        if symbol.class != Class::Separator || symbol.gap.has(Gap::BRACKET) && !stepper.is_over() {
            return None;
        }
        if pass.gap.shared(symbol.gap).has(Gap::DELIMITER) && !stepper.is_over() {
            // The one blank that is ordinary is the one after a strike.
            if !stepper.follows_early_strike() || last_blank == stepper.thrown() {
                return None;
            }
            (blanks, last_blank) = (blanks + 1, stepper.thrown());
        }
        pass.gap = pass.gap.with(symbol.gap);
    }
    pass.stepper.finish(game)?;

    if pass.seen & JOINED != 0 {
        let is_plain = !has_ten && blanks == 0 && pass.seen & APART == 0;
        return (is_plain && !may_be_dated(&line[..pass.at], start))
            .then_some((Form::Frames, pass.at));
    }
    let balls = game.balls();
    let has_fill = balls[balls.len() - 3].frame() == FRAMES - 1;
    let boxes = balls.len() + blanks;
    if boxes == MOST_BALLS - usize::from(!has_fill) {
        return Some((Form::Grid, pass.at));
    }
    // In a grid, a nought after a strike would be no ball.
    let is_padding = |pair: &[Ball]| pair[0].mark() == Mark::Strike && pair[1].pins() == Pins::NONE;
    (blanks == 0 && (boxes < MOST_BALLS - 1 || !balls.windows(2).any(is_padding)))
        .then_some((Form::Balls, pass.at))
}

/// Throws `symbol`, and each ball after it, until a byte comes that needs a closer look. This is
/// nearly all the work of nearly all lines, so it calls nothing and keeps its state in registers.
#[inline(never)] // inside its caller it takes twice the instructions
fn throw_common(
    saved: &mut Pass,
    mut symbol: &Symbol,
    line: &[u8],
    game: &mut Game,
    has_ten: &mut bool,
) -> Option<()> {
    let Pass { mut stepper, mut at, mut gap, mut seen } = *saved;
    'balls: loop {
        seen |= select_unpredictable(
            gap == Gap::NONE,
            JOINED,
            APART * u32::from(stepper.is_inside_frame()),
        );
        stepper.throw(game, symbol.pins, symbol.mark)?;
        gap = Gap::NONE;
        loop {
            let Some(&byte) = line.get(at) else { break 'balls };
            symbol = Symbol::of(byte);
            if symbol.is_ball() {
                at += 1;
                if let Some([b'1', b'0', ..]) = line.get(at - 1..) {
                    (symbol, *has_ten, at) = (&Symbol::TEN, true, at + 1);
                }
                break;
            }
            if symbol.gap.shared(gap.shared(Gap::DELIMITER).with(Gap::BRACKET).with(Gap::ANY))
                != Gap::ANY
            {
                break 'balls;
            }
            (gap, at) = (gap.with(symbol.gap), at + 1);
        }
    }
    *saved = Pass { stepper, at, gap, seen };
    Some(())
}
