//! The fast loop: one pass over a finished game that is written in an ordinary way, and so has no
//! other reading. It words no error. What it declines is cut into tokens and parsed, which gives
//! the same game for all that it takes, in about ten times the instructions.
//!
//! It goes frame by frame, so that the processor can foresee every branch but that on a strike.
//! Its parts are always inlined, which keeps their state in registers and lets scoring alone drop
//! the code that keeps the balls.

use core::hint::cold_path;

use super::doubt::Reading;
use super::error::LINE_LIMIT;
use super::layout::{Form, Terms};
use super::name::Name;
use super::symbol::{Separators, Symbol};
use crate::game::Game;
use crate::game::steps::{BallCode, Stepper};
use crate::kernel::Progress;
use crate::rules::{FRAMES, Mark, Pins, Rules};

/// The bytes that the balls may take up. A power of two makes its remainder cheap.
const LONGEST_GAME: usize = 128;

const STRIKE: BallCode = BallCode::new(Pins::ALL, Mark::Strike);
const TEN: BallCode = BallCode::new(Pins::ALL, Mark::Count);
const MISS: BallCode = BallCode::new(Pins::NONE, Mark::Count);

/// The ball that each byte is by itself.
static CODES: [BallCode; 256] = {
    let (mut codes, mut byte) = ([BallCode::INVALID; _], 0);
    while byte < codes.len() {
        if let Some((pins, mark)) = Symbol::of_byte(byte as u8).ball() {
            codes[byte] = BallCode::new(pins, mark);
        }
        byte += 1;
    }
    codes
};

/// Whether it can read anything on these terms.
fn applies(terms: &Terms) -> bool {
    terms.rules == Rules::Traditional
        && !terms.layout.is_inferred()
        && terms.layout.suspicion().is_none()
}

/// Scores lines that end in LF or CRLF, until `scores` is full or a line is not ordinary.
pub(super) fn score_lines(input: &[u8], scores: &mut [u16], terms: &Terms) -> Progress {
    if !applies(terms) {
        return Progress::default();
    }
    let (mut unread, mut games) = (input, 0);
    for slot in scores {
        let Some(found) = first_line(unread, terms, None) else { break };
        let ([b'\n', later @ ..] | [b'\r', b'\n', later @ ..]) = found.rest else { break };
        (*slot, unread, games) = (found.score, later, games + 1);
    }
    Progress { games, bytes: input.len() - unread.len() }
}

/// The name and the game of an ordinary line.
#[inline(always)]
pub(super) fn read_line<'a>(line: &'a [u8], terms: &Terms) -> Option<(Option<Name<'a>>, Game)> {
    let mut game = applies(terms).then(Game::new)?;
    let found = first_line(line, terms, Some(&mut game)).filter(|found| found.rest.is_empty())?;
    Some((found.name.map(Name::new), game))
}

/// Whether a line is ordinary.
pub(super) fn takes(line: &[u8], terms: &Terms) -> bool {
    applies(terms) && first_line(line, terms, None).is_some_and(|found| found.rest.is_empty())
}

/// The game of a table's row, if each cell is one plain ball or the blank beside a strike.
pub(super) fn read_cells(cells: &[&[u8]], columns: Form, terms: &Terms) -> Option<Game> {
    let mut game = (applies(terms) && columns != Form::Frames).then(Game::new)?;
    let (mut stepper, mut cells) = (Stepper::new(Some(&mut game)), cells.iter().copied());
    let ball = |cell: &[u8]| match cell {
        [byte] => code_of(*byte),
        b"10" => TEN,
        _ => BallCode::INVALID,
    };
    for _ in 0..FRAMES - 1 {
        let (first, second) = (ball(cells.next()?), cells.next()?);
        match is_strike(first) {
            true if second.is_empty() => stepper.throw_frame(first, MISS)?,
            true => return None,
            false => stepper.throw_frame(first, ball(second))?,
        }
    }
    stepper.begin_tenth(ball(cells.next()?));
    while stepper.wants_ball() {
        stepper.throw(ball(cells.next()?));
    }
    stepper.finish()?;
    cells.all(<[u8]>::is_empty).then_some(game)
}

/// An ordinary line.
struct Found<'a> {
    name: Option<&'a [u8]>,
    score: u16,
    /// The text from its line end on.
    rest: &'a [u8],
}

/// Reads the first line of `text`, and its balls into `game` if there is one.
#[inline(always)]
fn first_line<'a>(text: &'a [u8], terms: &Terms, mut game: Option<&mut Game>) -> Option<Found<'a>> {
    let (name, balls) = split_name(text);
    let mut padded;
    let bytes = match balls.first_chunk() {
        Some(bytes) => bytes,
        None => {
            // No game holds a zero.
            padded = [0; _];
            padded[..balls.len()].copy_from_slice(balls);
            &padded
        }
    };
    // Trying frames first costs a list little, since it fails within the first frame.
    let (score, end) = match frames(Unread { bytes, at: 0 }, terms, game.as_deref_mut()) {
        Some(found) => found,
        None => list(Unread { bytes, at: 0 }, terms, game)?,
    };
    let rest = after_game(balls.get(end..).filter(|_| end < LONGEST_GAME)?);
    (text.len() - rest.len() <= LINE_LIMIT).then_some(Found { name, score, rest })
}

/// Splits off a name that is one word of ASCII before a colon or a delimiter, and what opens the
/// balls. All other names are for `lead` to find.
#[inline(always)]
fn split_name(text: &[u8]) -> (Option<&[u8]>, &[u8]) {
    let (word, rest) =
        text.split_at(text.iter().take_while(|byte| byte.is_ascii_alphabetic()).count());
    let (name, mut balls) = match rest {
        [b':' | b',' | b';' | b'\t', balls @ ..]
            if word.iter().any(|&byte| code_of(byte) == BallCode::INVALID) =>
        {
            (Some(word), balls)
        }
        _ => (None, text),
    };
    while let [b' ' | b'[' | b'"' | b'\'', later @ ..] = balls {
        balls = later;
    }
    (name, balls)
}

/// The score of `X 7/ 9-` and the like, and where it ends.
#[inline(always)]
fn frames(mut unread: Unread, terms: &Terms, game: Option<&mut Game>) -> Option<(u16, usize)> {
    let mut stepper = Stepper::new(game);
    let mut separator = Spacer::NONE;
    for frame in 0..FRAMES - 1 {
        let first = unread.ball_among_frames()?;
        // A branch on a strike would be mispredicted, so the next byte is looked at in either case,
        // and passed only if it is a second ball.
        let [second, _] = Some(unread.peek()).filter(|pair| pair != b"10")?;
        stepper.throw_frame(first, code_of(second))?;
        unread.at += usize::from(first != STRIKE);
        if frame == 0 {
            separator = Spacer::first_in(unread.peek());
        }
        unread.take(separator)?;
    }
    stepper.begin_tenth(unread.ball_among_frames()?);
    while stepper.wants_ball() {
        if stepper.may_stand_apart() {
            unread.take(separator);
        } else if let [b' ' | b'|'] = unread.peek() {
            return None;
        }
        stepper.throw(unread.ball_among_frames()?);
    }
    let is_asked_for = matches!(terms.form, None | Some(Form::Frames));
    Some((stepper.finish().filter(|_| is_asked_for)?, unread.at))
}

/// The score of a list or a grid that keeps to one separator, and where it ends.
#[inline(always)]
fn list(mut unread: Unread, terms: &Terms, game: Option<&mut Game>) -> Option<(u16, usize)> {
    let mut after_first = unread;
    after_first.ball_of_list();
    let separator = Spacer::first_in(after_first.peek());
    // A first dash may be a bullet.
    if separator.length == 0 || unread.peek() == *b"-" {
        return None;
    }

    let mut stepper = Stepper::new(game);
    // A strike with no blank beside it is bare. In a grid, a `0` after it would be no ball.
    let (mut bare_strikes, mut may_be_padded) = (0, false);
    for _ in 0..FRAMES - 1 {
        let (first, mut second) = (unread.ball_of_list(), MISS);
        unread.take(separator)?;
        if !is_strike(first) {
            second = unread.ball_of_list();
            unread.take(separator)?;
        } else if !separator.is_delimiter || unread.take(separator).is_none() {
            bare_strikes += 1;
            may_be_padded |= code_of(unread.peek::<1>()[0]) == MISS;
        }
        stepper.throw_frame(first, second)?;
    }
    stepper.begin_tenth(unread.ball_of_list());
    while stepper.wants_ball() {
        unread.take(separator)?;
        stepper.throw(unread.ball_of_list());
    }

    // Two bare strikes leave too few cells for a grid, unless blanks end the line.
    let ends_here = || matches!(unread.peek(), [b'\r' | b'\n' | 0, _] | [b']', b'\r' | b'\n' | 0]);
    let may_be_grid = may_be_padded && !(bare_strikes > 1 && ends_here());
    let is_clear = match terms.form {
        None => !(may_be_grid && terms.layout.leaves_open(Reading::Grid)),
        Some(Form::Balls) => true,
        Some(Form::Frames) => false,
        Some(Form::Grid) => bare_strikes == 0,
    };
    Some((stepper.finish().filter(|_| is_clear)?, unread.at))
}

/// What stands between the frames of a line, or between its balls.
#[derive(Clone, Copy)]
struct Spacer {
    /// Its bytes as a number, and a mask for that many bytes, so that one comparison finds it.
    bytes: u32,
    mask: u32,
    length: usize,
    /// Whether two of it enclose an empty cell.
    is_delimiter: bool,
}

impl Spacer {
    const NONE: Spacer = Spacer { bytes: 0, mask: 0, length: 0, is_delimiter: false };

    /// The one that `text` begins with, if it is a usual one.
    #[inline(always)]
    fn first_in(text: [u8; 4]) -> Spacer {
        let (length, is_delimiter) = match text {
            [b' ', b'|', b' ', _] => (3, false),
            [b' ' | b'|', ..] => (1, false),
            [b',' | b';', b' ', ..] => (2, true),
            [b',' | b';' | b'\t', ..] => (1, true),
            [b'"' | b'\'', b',', b'"' | b'\'', _] => (3, true),
            _ => return Spacer::NONE,
        };
        let mask = (1 << (8 * length)) - 1;
        Spacer { bytes: u32::from_le_bytes(text) & mask, mask, length, is_delimiter }
    }
}

/// The bytes from `at` on. Their number is fixed, so that no look at them needs a check.
#[derive(Clone, Copy)]
struct Unread<'a> {
    bytes: &'a [u8; LONGEST_GAME + 4],
    at: usize,
}

impl Unread<'_> {
    /// The next bytes. Past [`LONGEST_GAME`] they wrap around, but such a game is declined anyway.
    #[inline(always)]
    fn peek<const LENGTH: usize>(&self) -> [u8; LENGTH] {
        *self.bytes[self.at % LONGEST_GAME..].first_chunk().expect("four bytes are to spare")
    }

    #[inline(always)]
    fn take(&mut self, separator: Spacer) -> Option<()> {
        let is_next = u32::from_le_bytes(self.peek()) & separator.mask == separator.bytes;
        is_next.then(|| self.at += separator.length)
    }

    /// In a list, `10` is one ball.
    #[inline(always)]
    fn ball_of_list(&mut self) -> BallCode {
        let (code, length) = match self.peek() {
            pair if pair == *b"10" => (TEN, 2),
            [byte, _] => (code_of(byte), 1),
        };
        self.at += length;
        code
    }

    /// Among frames, `10` may be in doubt. More spaces or bars may follow a separator.
    #[inline(always)]
    fn ball_among_frames(&mut self) -> Option<BallCode> {
        let pair @ [byte, _] = self.peek();
        if code_of(byte) != BallCode::INVALID && pair != *b"10" {
            self.at += 1;
            return Some(code_of(byte));
        }
        cold_path();
        // Spaces may not follow frames that are joined, or a date such as `1/5/2026` before a game
        // would be read as four frames.
        let follows_ball =
            self.at > 0 && code_of(self.bytes[(self.at - 1) % LONGEST_GAME]) != BallCode::INVALID;
        while !follows_ball && let Some(b' ' | b'|') = self.bytes.get(self.at) {
            self.at += 1;
        }
        let (symbol, end) = Symbol::at(self.bytes, self.at);
        let (pins, mark) = symbol.ball().filter(|_| symbol != Symbol::Ten)?;
        self.at = end;
        Some(BallCode::new(pins, mark))
    }
}

fn code_of(byte: u8) -> BallCode {
    CODES[usize::from(byte)]
}

/// Whether the first ball of a frame in a list is a strike.
fn is_strike(first: BallCode) -> bool {
    first == TEN || first == STRIKE
}

/// Passes the separators after a game, up to a line end.
#[inline(always)]
fn after_game(mut rest: &[u8]) -> &[u8] {
    while let [byte, later @ ..] = rest
        && !matches!(byte, b'\r' | b'\n')
        && Symbol::of_byte(*byte).is_separator(Separators::ANY)
    {
        rest = later;
    }
    rest
}
