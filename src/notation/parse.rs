//! Parses a line from a given place on: a date, the balls, a total and a comment.

use core::ops::Range;

use super::balls::{self, TenIs};
use super::error::{Error, ErrorKind::*};
use super::forms::{self, Parsed};
use super::layout::Terms;
use super::line::CutLine;
use super::run::Run;
use super::stamp;
use super::symbol::{Separators, Symbol};
use super::token::Token;
use crate::game::Game;
use crate::rules::{FRAMES, MOST_BALLS, Pins};

/// The game that begins at `from`, or after a date there.
pub(super) fn game<'t>(
    line: &CutLine<'_, 't>,
    from: usize,
    terms: &Terms,
) -> Result<Parsed<'t>, Error> {
    let (start, mut end) = (line.after_stamps(from), line.text.len());
    let Some(mut run) = line.run(start..end) else {
        return Err(match start > from {
            true => Error::new(OnlyDate, line.next_start(from)..start),
            false => Error::new(NotAGame, 0..end),
        });
    };
    if run.has_text() {
        end = line.comment(start..end);
        run = line.run(start..end).unwrap_or(run);
    }
    let error = match forms::in_line(run, terms) {
        Ok(parsed) => return Ok(parsed),
        Err(error) => plainer_cause(line, start..end, &run, error),
    };
    if is_illegal_frame(line, &error) {
        return Err(error);
    }
    match WrittenTotal::at_end_of(line, start..end) {
        Some(total) => before_total(line, start, &total, error, terms),
        None => Err(error),
    }
}

/// Whether the error is in a piece such as `56`, which is wrong wherever the game begins or ends.
/// Trying no other reading then saves an illegal line a fifth of its cost.
pub(super) fn is_illegal_frame(line: &CutLine, error: &Error) -> bool {
    matches!(error.kind, TooManyPins | SpareOnFirstBall | StrikeOnSecondBall)
        && error.frame < FRAMES as u8
        && line
            .tokens_from(error.span.start)
            .first()
            .is_some_and(|token| !token.gap.has(Separators::ANY))
}

/// The last number of a line, if it follows `=`, or stands apart and is too large for a ball.
struct WrittenTotal {
    value: u16,
    span: Range<usize>,
    follows_equals: bool,
    balls_end: usize,
}

impl WrittenTotal {
    fn at_end_of(line: &CutLine, bytes: Range<usize>) -> Option<WrittenTotal> {
        let end = line.tokens_in(bytes.clone()).last()?.end();
        let start = stamp::digits_start(line.text, end).max(bytes.start);
        let (_, value) = stamp::number_at(&line.text[..end], start)?;
        let before = line.tokens_in(bytes.start..start).last()?;
        let follows_equals = line.byte(before.start()) == b'=';
        let balls_end = if follows_equals {
            before.start()
        } else if before.end() < start && value > Pins::ALL.count().into() {
            // The delimiter or bracket before the total is no part of the game.
            let is_its_own = line.is_separator(start - 1, Separators::DELIMITER | Separators::OPEN);
            start - usize::from(is_its_own)
        } else {
            return None;
        };
        Some(WrittenTotal { value, span: start..end, follows_equals, balls_end })
    }
}

/// Parses the balls before a total. `error` is what came of reading the total as more balls.
fn before_total<'t>(
    line: &CutLine<'_, 't>,
    start: usize,
    total: &WrittenTotal,
    error: Error,
    terms: &Terms,
) -> Result<Parsed<'t>, Error> {
    let Some(run) = line.run(start..total.balls_end) else { return Err(error) };
    // Two digits after frames are as likely an eleventh frame.
    let may_be_frame = error.kind == ExtraFrame && total.span.len() == 2;
    match forms::in_line(run, &Terms { total: Some(total.value), ..terms.finished() }) {
        Ok(parsed) if parsed.game.min_score() == total.value => {
            Ok(Parsed { recorded: Some(total.value), ..parsed })
        }
        Ok(parsed) if !may_be_frame => {
            Err(Error::wrong_total(total.span.clone(), total.value, parsed.game.min_score()))
        }
        Err(error) if total.follows_equals || error.other_reading.is_some() => Err(error),
        _ => Err(error),
    }
}

/// Replaces an error if the whole text shows a plainer cause than any one ball.
fn plainer_cause(line: &CutLine, bytes: Range<usize>, run: &Run, error: Error) -> Error {
    let tokens = line.tokens_in(bytes);
    if usize::from(run.dashes) >= FRAMES - 1
        && let Some(hyphen) = first_hyphen(tokens, false).or_else(|| first_hyphen(tokens, true))
    {
        Error::new(HyphensBetween, hyphen.span())
    } else if !error.is_unfinished() && (is_numbered(run) || run.has_text() && is_words(tokens)) {
        Error::in_frame(NotAGame, 0..line.text.len(), usize::from(error.frame) - 1)
    } else {
        error
    }
}

/// The first hyphen, if the tokens are a game with one after each frame, or after each ball.
fn first_hyphen(tokens: &[Token], after_each_ball: bool) -> Option<&Token> {
    let (mut game, mut tokens, mut first) = (Game::new(), tokens.iter(), None);
    // In the tenth, people put hyphens where they please.
    while game.state().frame() < FRAMES - 1 {
        balls::throw(&mut game, tokens.next()?.symbol, TenIs::OneIfStanding).ok()?;
        if after_each_ball || game.state().starts_frame() {
            let hyphen = tokens.next().filter(|token| token.symbol == Symbol::Dash)?;
            first.get_or_insert(hyphen);
        }
    }
    first
}

/// Whether its counts run from 1 to 9, as a header's do.
fn is_numbered(run: &Run) -> bool {
    let counts = run.symbols().map(|symbol| symbol.pins().count()).filter(|&count| count > 0);
    counts.take(FRAMES - 1).eq(1..FRAMES as u8)
}

/// Whether the tokens are mostly text. A game with a few typos is still a game.
fn is_words(tokens: &[Token]) -> bool {
    let first = &tokens[..tokens.len().min(MOST_BALLS + 3)];
    let unknown = first.iter().filter(|token| token.symbol == Symbol::Unknown).count();
    unknown >= (first.len() / 4).max(3)
}
