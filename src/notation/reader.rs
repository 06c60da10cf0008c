//! The grammar: turns a line's symbols into a game by stepping the rules.

use super::error::{Error, ErrorKind};
use super::symbols::{Kind, Token, Tokens};
use crate::game::{Game, Mark};
use crate::rules::{FRAMES, Pins, State};

/// What the text between two separators holds. It is decided once for a line.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// One ball, and `10` is one.
    Balls,
    /// Whole frames, and each character is a ball.
    Frames,
}

pub(super) fn read_game(tokens: Tokens) -> Result<Game, Error> {
    let form = if joined_balls(tokens, 1) == 0 { Form::Balls } else { Form::Frames };
    read_as(form, tokens).map_err(|error| explain(error, tokens))
}

/// Counts, up to `enough`, the balls that follow another with no separator between.
#[inline(never)]
fn joined_balls(mut tokens: Tokens, enough: usize) -> usize {
    let (mut joined, mut is_first) = (0, true);
    while joined < enough
        && let Some(mut token) = tokens.take_token()
    {
        tokens.join_ten(&mut token);
        joined += usize::from(!is_first && !token.follows_separator());
        is_first = false;
    }
    joined
}

#[inline(never)]
fn read_as(form: Form, line: Tokens) -> Result<Game, Error> {
    let mut game = Game::new();
    let mut tokens = line;
    while let Some(mut token) = tokens.take_token() {
        if form == Form::Balls {
            tokens.join_ten(&mut token);
        }
        let state = game.state();
        let refuse = |kind| Error::new(kind, token.start..token.end, state);
        if token.is_unknown() {
            let is_utf8 = token.symbol.kind == Kind::Unknown;
            return Err(refuse(if is_utf8 {
                ErrorKind::UnknownSymbol
            } else {
                ErrorKind::NotUtf8
            }));
        }
        if state.is_over() {
            let opens_frame = form == Form::Frames && token.follows_separator();
            return Err(refuse(if opens_frame {
                ErrorKind::ExtraFrame
            } else {
                ErrorKind::ExtraBall
            }));
        }
        check_layout(form, line, token, &game)?;
        let (number, mark) = ball(token, state).map_err(refuse)?;
        let thrown = Pins::new(number).and_then(|pins| game.throw_marked(pins, mark).ok());
        if thrown.is_none() {
            return Err(refuse(ErrorKind::TooManyPins).with_ball(number, state));
        }
    }
    Ok(game)
}

/// The pins and the mark that a symbol stands for at this point of the game.
#[inline(always)]
fn ball(token: Token, state: State) -> Result<(u8, Mark), ErrorKind> {
    let (kind, number) = (token.symbol.kind, token.symbol.number);
    let fresh = state.fresh_rack();
    // `&` in place of `&&`: which symbol comes next is a branch that no CPU can predict.
    if (kind == Kind::Strike) & !fresh {
        return Err(ErrorKind::StrikeOnSecondBall);
    }
    if (kind == Kind::Spare) & fresh {
        return Err(ErrorKind::SpareOnFirstBall);
    }
    if (kind == Kind::Split) & !(fresh & matches!(number, 1..=8)) {
        return Err(ErrorKind::ImpossibleSplit);
    }
    let mark = match kind {
        Kind::Foul => Mark::Foul,
        Kind::Split => Mark::Split,
        _ => Mark::Count,
    };
    let clears = matches!(kind, Kind::Strike | Kind::Spare);
    Ok((if clears { state.standing().count() } else { number }, mark))
}

/// Checks that the separators before `token` leave no doubt about where it belongs.
#[inline(always)]
fn check_layout(form: Form, line: Tokens, token: Token, game: &Game) -> Result<(), Error> {
    let state = game.state();
    let refuse = |kind, span| Err(Error::new(kind, span, state));
    if token.start - token.gap > 1 && hides_a_ball(line, token, game) {
        return refuse(ErrorKind::AmbiguousEmptyCell, token.gap..token.start);
    }
    if form == Form::Balls {
        if !token.follows_separator() && !game.balls().is_empty() {
            return refuse(ErrorKind::NotOneBall, token.start..token.end);
        }
    } else if token.follows_separator() & !state.starts_frame() & !state.earned_fill() {
        return refuse(ErrorKind::MissingBall, token.gap..token.start);
    } else if line.begins_ten(token) && state.fresh_rack() && ten_may_be_a_strike(line) {
        return refuse(ErrorKind::AmbiguousTen, token.start..token.end + 1);
    }
    Ok(())
}

/// Whether the gap before `token` has an empty cell that no strike beside it explains.
#[inline(never)]
fn hides_a_ball(line: Tokens, token: Token, game: &Game) -> bool {
    let fresh = game.state().fresh_rack();
    let follows_strike = game.balls().last().is_some_and(|ball| ball.mark() == Mark::Strike);
    let is_strike = fresh && (token.symbol.kind == Kind::Strike || token.symbol.number == 10);
    let explained = usize::from(follows_strike) + usize::from(is_strike);

    // Tabs also line up text, so they make cells only where every ball has one before it.
    let tabs = |token| empty_cells(line, token, b'\t');
    let is_tabbed_sheet =
        || line.skip(1).filter(|later| later.follows_separator()).map(tabs).min() == Some(Some(0));
    empty_cells(line, token, b',').max(empty_cells(line, token, b';')) > Some(explained)
        || !fresh && tabs(token) > Some(0) && is_tabbed_sheet()
}

/// The empty cells that `delimiter` makes before `token`; `None` if it is not there at all.
fn empty_cells(line: Tokens, token: Token, delimiter: u8) -> Option<usize> {
    let (mut empty, mut in_cell) = (None, false);
    for &byte in line.line.get(token.gap..token.start)? {
        if byte == delimiter {
            empty = Some(empty.unwrap_or(0) + usize::from(in_cell));
        }
        in_cell = byte == delimiter || in_cell && !matches!(byte, b'|' | b'_' | b'[' | b']');
    }
    empty
}

/// Whether the line writes misses as `-` and strikes never as `X`.
#[inline(never)]
fn ten_may_be_a_strike(line: Tokens) -> bool {
    let has = |kind| { line }.any(|token| token.symbol.kind == kind);
    has(Kind::Dash) && !has(Kind::Strike)
}

/// Looks at the whole of a refused line for a likelier cause than its first flaw.
#[cold]
fn explain(error: Error, line: Tokens) -> Error {
    const LETTERS_IN_A_WORD: usize = 3;
    let is_letter = |token: &Token| token.is_unknown() && token.symbol.kind != Kind::NotUtf8;
    if line.filter(is_letter).count() >= LETTERS_IN_A_WORD {
        return Error::new(ErrorKind::NotAGame, 0..line.line.len(), State::START);
    }
    // More pieces than a game has frames and fill balls, nearly all single: a list with a typo.
    if error.kind() == ErrorKind::MissingBall
        && line.count() > FRAMES + 2
        && joined_balls(line, 3) < 3
    {
        return read_as(Form::Balls, line).err().unwrap_or(error);
    }
    error
}
