//! What a table's columns hold, by their names.

use tenpin::Form;

use super::record::Record;

const FRAMES: usize = 10;
/// Two for each frame, and a third for the last.
pub const BOXES: usize = 2 * FRAMES + 1;

/// Names in the form of a [`Pattern`], each list with the surest first.
const NAMES: &str = "bowler player name bowlername playername fullname";
const TOTALS: &str =
    "scratch scratchscore frame#score finalscore score gamescore totalscore final total recorded";
const WHOLE_GAMES: &str = "frames rolls balls throws game";
const FRAME_NUMBERS: &str = "frame frameno framenum framenumber frameid";
const FRAME_WORDS: &str = "frame frm fr f ";
const BALL_WORDS: &str = "ball roll throw shot b r t";

#[derive(Clone, Copy, PartialEq)]
pub enum Balls {
    /// The columns, in the order of the game, and how many those are.
    Cells(Form, [u16; BOXES], usize),
    /// One column holds the game. If it is only called `game`, it may hold the game's number.
    Whole {
        column: usize,
        may_be_number: bool,
    },
    FramePerRow,
    None,
}

#[derive(Clone, Copy)]
pub struct Header {
    pub balls: Balls,
    pub name: Option<usize>,
    pub total: Option<usize>,
    /// Each frame's name stands over merged cells, so a row of 1, 2, 1, 2 may follow.
    pub is_merged: bool,
}

/// A column's name without its case, spacing and punctuation. `F10_t2` is `f#t#`, with 10 and 2.
#[derive(Default, PartialEq)]
pub struct Pattern {
    letters: [u8; 16],
    length: usize,
    numbers: [usize; 2],
}

/// The letters of `name` in lower case, and its digits, with a space before each number.
pub fn essence(name: &[u8]) -> impl Iterator<Item = char> {
    let mut follows_digit = false;
    tenpin::Name::new(name).chars().flat_map(move |character| {
        let is_digit = character.is_ascii_digit();
        let opens_number = !core::mem::replace(&mut follows_digit, is_digit) && is_digit;
        let is_kept = character.is_ascii_alphanumeric()
            || character >= 'À' && character != '\u{feff}' && !character.is_whitespace();
        [opens_number.then_some(' '), is_kept.then_some(character.to_ascii_lowercase())]
            .into_iter()
            .flatten()
    })
}

impl Pattern {
    /// A name that is too long, or has too many numbers, becomes `?`, which matches nothing.
    pub fn new(name: &[u8]) -> Pattern {
        let (mut pattern, mut count) = (Pattern::default(), 0);
        for character in essence(name) {
            if let Some(digit) = character.to_digit(10) {
                let number = &mut pattern.numbers[count - 1];
                *number = (10 * *number + digit as usize).min(999);
                continue;
            }
            count += usize::from(character == ' ');
            if pattern.length == pattern.letters.len() || count > 2 || !character.is_ascii() {
                return Pattern { letters: [b'?'; _], length: 1, numbers: [0; _] };
            }
            pattern.letters[pattern.length] = if character == ' ' { b'#' } else { character as u8 };
            pattern.length += 1;
        }
        pattern
    }

    fn letters(&self) -> &[u8] {
        &self.letters[..self.length]
    }

    /// Whether a spreadsheet or pandas wrote it for the rest of a merged cell.
    fn is_blank(&self) -> bool {
        matches!(self.letters(), b"" | b"unnamed#")
    }

    fn rank_in(&self, names: &str) -> Option<usize> {
        // Only the last frame's running total is the game's.
        rank(self.letters(), names)
            .filter(|_| !self.letters().contains(&b'#') || self.numbers[0] == FRAMES)
    }

    fn role(&self) -> Option<Role> {
        let mut parts = self.letters().split(|&byte| byte == b'#');
        let (before, between, after) = (parts.next()?, parts.next()?, parts.next());
        let [first, second] = self.numbers;
        let (is_frame, is_ball) =
            (rank(before, FRAME_WORDS).is_some(), |word| rank(word, BALL_WORDS).is_some());
        Some(match (between, after) {
            (b"", None) if before.is_empty() => Role::Number(first),
            (b"", None) if is_frame => Role::Frame(first),
            (b"", None) if is_ball(before) => Role::Ball(first),
            (
                b"stframe" | b"ndframe" | b"rdframe" | b"thframe" | b"st" | b"nd" | b"rd" | b"th",
                None,
            ) if before.is_empty() => Role::Frame(first),
            (&[letter @ b'a'..=b'c'], None) if is_frame => {
                Role::Box(first, usize::from(letter - b'a') + 1)
            }
            // A number that was once a float: `1.0`.
            (b"", Some(b"")) if before.is_empty() && second == 0 => Role::Number(first),
            (word, Some(b"")) if is_frame && (word.is_empty() || is_ball(word)) => {
                Role::Box(first, second)
            }
            _ => return None,
        })
    }

    /// Whether it names a frame's `ball`-th ball, in the row below a merged header.
    pub fn is_ball(&self, ball: usize) -> bool {
        let is_letter = self.letters() == [b'a' + ball as u8 - 1];
        is_letter || self.letters().contains(&b'#') && self.numbers[0] == ball
    }
}

fn rank(word: &[u8], words: &str) -> Option<usize> {
    words.as_bytes().split(|&byte| byte == b' ').position(|known| known == word)
}

/// Numbers count from 1.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// A frame, and a ball in it.
    Box(usize, usize),
    Frame(usize),
    Ball(usize),
    /// A frame or a ball, by how far the numbers go.
    Number(usize),
}

pub fn is_bowler(name: &[u8]) -> bool {
    Pattern::new(name).rank_in(NAMES).is_some()
}

/// The columns for some of a game's places. The first of a name is the one that counts.
#[derive(Default)]
struct Places([Option<u16>; BOXES + 1]);

impl Places {
    fn note(&mut self, place: usize, column: usize) {
        if let Some(free @ None) = self.0.get_mut(place) {
            *free = Some(column as u16);
        }
    }

    /// The first places that have columns, if those are at least `fewest`. They may count from 0.
    fn cells(&self, form: Form, fewest: usize, most: usize) -> Option<Balls> {
        let first = usize::from(self.0[0].is_none() || self.0[most].is_some());
        let (mut columns, mut count) = ([0; BOXES], 0);
        for column in self.0[first..].iter().take(most).map_while(|&column| column) {
            (columns[count], count) = (column, count + 1);
        }
        (count >= fewest).then_some(Balls::Cells(form, columns, count))
    }
}

impl Header {
    pub fn has_balls(&self) -> bool {
        matches!(self.balls, Balls::Cells(..) | Balls::Whole { .. })
    }

    pub fn of(record: &Record) -> Header {
        let [mut boxes, mut frames, mut balls, mut numbers] = [(); 4].map(|()| Places::default());
        for column in 0..record.len() {
            match Pattern::new(record.cell(column)).role() {
                Some(Role::Box(frame @ 1..=FRAMES, ball @ 1..=3))
                    if ball < 3 || frame == FRAMES =>
                {
                    boxes.note(2 * (frame - 1) + ball, column)
                }
                Some(Role::Frame(frame @ 1..)) => frames.note(frame, column),
                Some(Role::Ball(ball)) => balls.note(ball, column),
                // Balls are bare numbers too, so these count only in their order.
                Some(Role::Number(number))
                    if number < 2 || numbers.0.get(number - 1).is_some_and(Option::is_some) =>
                {
                    numbers.note(number, column)
                }
                _ => {}
            }
        }
        let best = |names| best_column(record, names);
        let by_frame = frames
            .cells(Form::Frames, FRAMES, FRAMES + 2)
            .or_else(|| numbers.cells(Form::Frames, FRAMES, FRAMES + 2));
        let merged = by_frame.and_then(|by_frame| merged(record, by_frame));
        let by_ball = || {
            balls
                .cells(Form::Balls, BOXES - 1, BOXES)
                .or_else(|| numbers.cells(Form::Balls, BOXES - 1, BOXES))
        };
        let whole = |column| Balls::Whole {
            column,
            may_be_number: Pattern::new(record.cell(column)).letters() == b"game",
        };
        let by_box = boxes.cells(Form::Grid, BOXES - 1, BOXES);
        let balls = by_box.or(merged).or_else(by_ball).or(by_frame);
        let balls = balls.or_else(|| {
            best(FRAME_NUMBERS).map(|_| Balls::FramePerRow).filter(|_| record.len() > 1)
        });
        let balls = balls.or_else(|| best(WHOLE_GAMES).map(whole)).unwrap_or(Balls::None);
        Header {
            balls,
            name: best(NAMES),
            total: best(TOTALS),
            is_merged: by_box.is_none() && merged.is_some(),
        }
    }
}

/// The first column with the surest of `names`.
fn best_column(record: &Record, names: &str) -> Option<usize> {
    let ranked = (0..record.len())
        .filter_map(|column| Some((Pattern::new(record.cell(column)).rank_in(names)?, column)));
    ranked.min().map(|(_, column)| column)
}

/// The grid under frames whose names each stand over two cells or more.
fn merged(record: &Record, by_frame: Balls) -> Option<Balls> {
    let Balls::Cells(_, frames, _) = by_frame else { return None };
    let (mut columns, mut count) = ([0; BOXES], 0);
    for place in 0..BOXES {
        let frame = (place / 2).min(FRAMES - 1);
        let column = frames[frame] + (place - 2 * frame) as u16;
        let [own, first] =
            [column, frames[frame]].map(|column| Pattern::new(record.cell(column.into())));
        if !own.is_blank() && own != first {
            break;
        }
        (columns[count], count) = (column, count + 1);
    }
    (count >= BOXES - 1).then_some(Balls::Cells(Form::Grid, columns, count))
}
