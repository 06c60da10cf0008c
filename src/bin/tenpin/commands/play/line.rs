//! What a line means: balls, a new bowler, or one of a few words.

use alloc::format;

use super::balls;
use super::fix;
use super::lane::{Arrival, Lane, MOST_BOWLERS};
use super::name::LeadingName;
use super::typed::TypedLine;
use crate::diagnostic::{Diagnostic, Result};
use crate::text;

/// No line of balls comes near this length. A longer one would be slow, since each space is tried
/// as the end of a name.
pub const LINE_LIMIT: usize = 256;
/// Names that people give a number, as in `Player 1`.
const NUMBERED: [&str; 5] = ["player", "bowler", "team", "lane", "guest"];

pub enum Outcome {
    /// The line did all that it said, which may be nothing.
    Done,
    /// It did all that it said, but may have meant something else.
    InDoubt(Diagnostic),
    Help,
    Quit,
}

/// What decides whether a new name joins the game.
#[derive(Clone, Copy)]
pub struct Admission {
    /// No names were given, so bowlers join as they appear.
    pub is_open: bool,
    /// A person is typing, who may let a latecomer in.
    pub is_attended: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Keyword {
    Undo,
    Fix,
    Help,
    Quit,
}

/// Does all that `text` says, or else gives an error and changes nothing.
pub fn enter(lane: &mut Lane, admission: Admission, text: &[u8]) -> Result<Outcome> {
    let (mut after_word, mut after_name) = (TypedLine::new(text), TypedLine::new(text));
    if text.len() > LINE_LIMIT {
        let message = format!("the line is longer than {LINE_LIMIT} bytes");
        return Err(after_word.mistake(0..text.len(), message));
    }
    let (word, _) = after_word.word();
    let name = LeadingName::take(&mut after_name, lane);
    let place = name.as_ref().and_then(|name| lane.find(&name.text));
    if word.starts_with(b"#") && place.is_none() {
        return Ok(Outcome::Done);
    }
    // A bowler may be called `Fix` or `Help Desk`, so a keyword can be the start of a name.
    let is_in_name = |keyword| {
        name.as_ref().is_some_and(|name| match place {
            Some(_) => name.is_marked || name.span.end > after_word.at,
            // In `fix Cy: 1 7/`, the colon ends a name that begins after the word.
            None => {
                name.is_marked
                    && (keyword != Keyword::Fix || after_name.is_read() || name.text == word)
            }
        })
    };
    match keyword(word).filter(|&keyword| !is_in_name(keyword)) {
        Some(keyword) => obey(lane, keyword, after_word),
        None => lane.all_or_nothing(|lane| {
            let place = match name {
                Some(name) if place.is_none() => Some(admit(lane, admission, &name, after_name)?),
                _ => place,
            };
            Ok(balls::throw_all(lane, place, after_name)?.map_or(Outcome::Done, Outcome::InDoubt))
        }),
    }
}

fn keyword(word: &[u8]) -> Option<Keyword> {
    match word.to_ascii_lowercase().as_slice() {
        b"undo" => Some(Keyword::Undo),
        b"fix" => Some(Keyword::Fix),
        b"help" | b"?" => Some(Keyword::Help),
        b"quit" => Some(Keyword::Quit),
        _ => None,
    }
}

fn obey(lane: &mut Lane, keyword: Keyword, mut line: TypedLine) -> Result<Outcome> {
    match keyword {
        Keyword::Fix => fix::replace_frame(lane, line).map(|()| Outcome::Done),
        Keyword::Undo => undo(lane, line).map(|()| Outcome::Done),
        Keyword::Help => expect_end(&mut line).map(|()| Outcome::Help),
        Keyword::Quit => expect_end(&mut line).map(|()| Outcome::Quit),
    }
}

fn undo(lane: &mut Lane, mut line: TypedLine) -> Result {
    let (digits, span) = line.word();
    let count = if digits.is_empty() { Some(1) } else { text::number(digits) };
    let Some(count @ 1..) = count else {
        return Err(line.mistake(span, "`undo` takes a number, from 1").help(NAME_NEEDS_COLON));
    };
    expect_end(&mut line)?;
    match lane.steps() {
        0 => Err(line.mistake(0..line.text.len(), "there is no ball to take back")),
        steps if steps < count => {
            Err(line.mistake(span, format!("only {steps} can be taken back")))
        }
        _ => {
            (0..count).for_each(|_| lane.undo());
            Ok(())
        }
    }
}

const NAME_NEEDS_COLON: &str = "a bowler with this word for a name needs a colon after it";

fn expect_end(line: &mut TypedLine) -> Result {
    match line.word() {
        (b"", _) => Ok(()),
        (_, span) => {
            Err(line.mistake(span, "the line should end before this").help(NAME_NEEDS_COLON))
        }
    }
}

/// Adds the bowler with this new `name`, and gives their place. The `line` is read up to its balls.
fn admit(
    lane: &mut Lane,
    admission: Admission,
    name: &LeadingName,
    line: TypedLine,
) -> Result<usize> {
    let mistake = |message: &str| line.mistake(name.span.clone(), message);
    let is_announced = admission.is_attended && line.is_read();
    let is_numbered = NUMBERED.iter().any(|word| name.text.eq_ignore_ascii_case(word.as_bytes()));
    if !admission.is_open && !is_announced {
        let stranger = mistake("nobody of this name is bowling");
        let help = "to join, type only the name and a colon";
        Err(if admission.is_attended { stranger.help(help) } else { stranger })
    } else if lane.bowlers().len() >= MOST_BOWLERS {
        Err(mistake(&format!("there are {MOST_BOWLERS} bowlers already")))
    } else if is_numbered && !name.is_marked && matches!(line.rest(), [b' ', b'0'..=b'9', ..]) {
        Err(mistake("the number may be part of this name; end the name with a colon"))
    } else {
        Ok(lane
            .join(&name.text, if is_announced { Arrival::Announced } else { Arrival::InPassing }))
    }
}
