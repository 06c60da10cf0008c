//! Looks at a file's opening lines, to find a header or a shape that is not one game a line.

use core::fmt;

use tenpin::{ErrorKind, Mark, Reader};

use super::header::{Balls, Header};
use super::intake::{Intake, Spot};
use super::record::Record;
use super::{Lines, Wants};
use crate::output::{Level, Place, Safe, Source};

/// A title has no more lines than this.
const MOST_TITLE_LINES: usize = 30;
/// The fewest balls of a game. Fewer lines of one frame each may be games that have just begun.
const FEWEST_BALLS: usize = 11;

#[derive(Clone, Copy, PartialEq)]
pub enum Outlook {
    Unknown,
    Games,
    /// A header is among the unread lines. Without balls, it has totals.
    Header {
        has_balls: bool,
    },
    /// It gets one error, and its lines none of their own.
    Other(Shape),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Utf16,
    /// With the key that holds the balls, if it is one that is known.
    Json(Option<&'static str>),
    BallPerLine,
    FramePerRow,
    NoBallColumns,
}

/// What some lines hold, each read as a game.
#[derive(Default)]
struct Census {
    lines: usize,
    finished: usize,
    /// Those that are clearly meant as games, whether finished or legal or not.
    games: usize,
    one_frame: usize,
    one_ball: usize,
    /// The first line's bowler, or nobody, is named again.
    has_repeated_name: bool,
    is_named: bool,
    has_json_member: bool,
}

/// `is_saved` says that nobody is waiting for an answer to each line.
pub fn look_ahead(lines: &Lines, intake: &Intake, is_saved: bool) -> Outlook {
    let reader = Reader::new();
    let first = lines.preview().next().unwrap_or_default().trim_ascii();
    let first = first.strip_prefix("\u{feff}".as_bytes()).unwrap_or(first);
    let opens_json = matches!(first, [b'{' | b'[', ..])
        && !matches!(first, [.., b'}' | b']'] | [.., b'}' | b']', b',']);

    let (mut census, mut first_name, mut ballless) = (Census::default(), None, None);
    for line in lines.preview() {
        let read = reader.read(line);
        let game = read.as_ref().map(|entry| &entry.game);
        if game.is_ok_and(|game| game.is_over()) && !opens_json {
            return Outlook::Games;
        }
        if census.games == 0 && census.lines < MOST_TITLE_LINES && !opens_json {
            match Record::split_header(line).map(|(record, header)| (header, record.is_titles())) {
                Some((header, _)) if header.has_balls() => {
                    return Outlook::Header { has_balls: true };
                }
                Some((header, true)) if ballless.is_none() || header.total.is_some() => {
                    ballless = Some(header)
                }
                _ => {}
            }
        }
        let (frame, balls) = match &read {
            Err(error) if error.kind() == ErrorKind::Empty => continue,
            Err(error)
                if error.kind() == ErrorKind::SpareOnFirstBall
                    && error.span().end == line.len() =>
            {
                (error.frame(), 1)
            }
            Err(error) => {
                census.games += usize::from(
                    error.frame() > 5 && error.kind() != ErrorKind::NotAGame
                        || error.other_reading().is_some(),
                );
                (0, 0)
            }
            Ok(entry) => {
                let (game, frames) = (&entry.game, entry.game.frames());
                let frame = frames.iter().filter(|frame| !frame.balls.is_empty()).count() as u8;
                census.finished += usize::from(game.is_over());
                census.games += usize::from(
                    frame > 5
                        || frame > 1 && game.balls().iter().any(|ball| ball.mark() == Mark::Strike),
                );
                census.is_named |= entry.name.is_some();
                census.has_repeated_name |= first_name == Some(entry.name);
                first_name = first_name.or(Some(entry.name));
                (frame, game.balls().len())
            }
        };
        census.lines += 1;
        census.one_frame += usize::from(frame == 1);
        census.one_ball += usize::from(frame == 1 && balls == 1);
        census.has_json_member |=
            line.trim_ascii().starts_with(b"\"") && !game.is_ok_and(|game| game.is_over());
    }

    let is_most = |count: usize| 4 * count >= 3 * census.lines;
    let is_one_game =
        census.lines >= FEWEST_BALLS && census.has_repeated_name && (is_saved || census.is_named);
    Outlook::Other(match ballless {
        _ if opens_json && (census.has_json_member || census.lines > 0 && census.finished == 0) => {
            Shape::Json(balls_key(lines))
        }
        _ if census.finished > 0 => return Outlook::Games,
        Some(Header { balls: Balls::FramePerRow, .. }) => Shape::FramePerRow,
        Some(Header { total: Some(_), .. })
            if matches!(intake.wants, Wants::Scores { .. }) && census.games == 0 =>
        {
            return Outlook::Header { has_balls: false };
        }
        _ if is_one_game && is_most(census.one_ball) => Shape::BallPerLine,
        _ if is_one_game && is_most(census.one_frame) => Shape::FramePerRow,
        Some(_) if census.games == 0 && census.lines > 1 => Shape::NoBallColumns,
        _ if census.games > 0 => return Outlook::Games,
        _ => return Outlook::Unknown,
    })
}

fn balls_key(lines: &Lines) -> Option<&'static str> {
    let words = || lines.unread().split(|&byte| byte == b'"');
    ["frames", "rolls", "balls", "throws", "game"]
        .into_iter()
        .find(|key| words().any(|word| word == key.as_bytes()))
}

/// Whether a file's first line has UTF-16's byte-order mark, or its NUL in every other byte.
pub fn is_utf16(line: &[u8]) -> bool {
    matches!(
        line,
        [0xff, 0xfe, ..]
            | [0xfe, 0xff, ..]
            | [0]
            | [0, 1..=255, 0, 1..=255, ..]
            | [1..=255, 0, 1..=255, 0, ..]
    )
}

impl Shape {
    pub fn report(self, intake: &mut Intake, place: Place) {
        let (kind, message) = match self {
            Shape::Utf16 => ("utf16", "the file is UTF-16, which is not read"),
            Shape::Json(_) => (
                "json_document",
                "the file is a JSON document over many lines, not one game a line",
            ),
            Shape::BallPerLine => ("ball_per_line", "the file has one ball a line, not one game"),
            Shape::FramePerRow => ("frame_per_row", "the file has one frame a row, not one game"),
            Shape::NoBallColumns => {
                ("no_ball_columns", "the file is a table with no ball columns that tenpin knows")
            }
        };
        intake.report(
            Level::Error,
            &kind,
            &message,
            &Cure(self, place.source),
            Spot::unseen(place),
        );
    }
}

struct Cure<'a>(Shape, Source<'a>);

impl fmt::Display for Cure<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        // A path that a shell would change is left for the user to write.
        let file = Safe::new(match self.1 {
            Source::File(path @ [first, ..])
                if *first != b'-'
                    && path
                        .iter()
                        .all(|byte| byte.is_ascii_alphanumeric() || b"./_-".contains(byte)) =>
            {
                path
            }
            _ => b"FILE",
        });
        match self.0 {
            Shape::Utf16 => out.write_str("save it as UTF-8, or convert it with `iconv -f UTF-16 -t UTF-8`"),
            Shape::Json(Some(key)) => write!(out, "take its games out with `jq -c '.. | .{key}? // empty' {file} | tenpin`"),
            Shape::Json(None) => write!(out, "take its games out with `jq -c '.. | arrays | select(flatten | length > 10 and length < 31)' {file} | tenpin`"),
            Shape::BallPerLine => write!(out, "`tenpin play < {file}` reads that"),
            Shape::FramePerRow => out.write_str("put each game on one row, or give `tenpin play` each row's bowler and balls"),
            Shape::NoBallColumns => out.write_str("name them, as in `--header name,date,balls`; `tenpin stats` sums up a `score` column"),
        }
    }
}
