//! The grammar: turns a line's tokens into a game by stepping the rules.

use core::hint::select_unpredictable;

use super::error::{Error, ErrorKind};
use super::symbols::Kind;
use super::tokens::{Form, Tokens};
use crate::game::{Game, Mark};
use crate::rules::{FRAMES, Pins};

/// Reads into a new `game`. The line is a list of balls if no two are joined, and frames otherwise.
pub(super) fn read_game(tokens: &mut Tokens, game: &mut Game) -> Result<(), Error> {
    tokens.scan(Form::Balls);
    let joined = tokens.joined_after(0);
    let form = if joined.is_some() { Form::Frames } else { Form::Balls };
    // More pieces than a game has frames, with only one joined ball, are a list with a typo.
    let typo =
        joined.filter(|&joined| tokens.len() > FRAMES + 3 && tokens.joined_after(joined).is_none());
    if form == Form::Frames && tokens.has_ten {
        tokens.scan(form);
    }
    let Err(mut flaw) = throw_all(form, tokens, tokens.len(), game) else { return Ok(()) };

    if let (ErrorKind::MissingBall, Some(typo)) = (flaw, typo) {
        *game = Game::new();
        tokens.scan(Form::Balls);
        flaw = throw_all(Form::Balls, tokens, typo, game).err().unwrap_or(ErrorKind::NotOneBall);
    }
    Err(explain(flaw, form, tokens, game))
}

/// Throws a ball for each of `count` tokens. The first that is not in `game` then has the flaw.
#[inline(never)]
fn throw_all(form: Form, tokens: &Tokens, count: usize, game: &mut Game) -> Result<(), ErrorKind> {
    for token in &tokens[..count] {
        let (kind, number) = (token.symbol.kind, token.symbol.number);
        let is_usual = kind <= Kind::Spare && !token.may_follow_empty_cells(1);
        let mark = if is_usual { Mark::Count } else { check_unusual(tokens, game)? };

        // Each arm has its own copy of the throw, which the compiler then cuts to that case.
        let state = game.state();
        let thrown = if state.fresh_rack() {
            if kind == Kind::Spare {
                return Err(ErrorKind::SpareOnFirstBall);
            }
            throw(game, number, mark)
        } else {
            if token.follows_separator() && form == Form::Frames && !state.earned_fill() {
                return Err(ErrorKind::MissingBall);
            }
            if kind == Kind::Strike {
                return Err(ErrorKind::StrikeOnSecondBall);
            }
            throw(
                game,
                select_unpredictable(kind == Kind::Spare, state.standing().count(), number),
                mark,
            )
        };
        thrown.ok_or(ErrorKind::TooManyPins)?;
    }
    Ok(())
}

#[inline(always)]
fn throw(game: &mut Game, number: u8, mark: Mark) -> Option<()> {
    game.throw_marked(Pins::new(number)?, mark).ok()
}

/// Checks the next token, which is a rare symbol or follows a wide gap, and gives its mark.
#[cold]
#[inline(never)]
fn check_unusual(tokens: &Tokens, game: &Game) -> Result<Mark, ErrorKind> {
    let token = &tokens[game.balls().len()];
    let fresh = game.state().fresh_rack();
    match token.symbol.kind {
        Kind::Unknown => Err(ErrorKind::UnknownSymbol),
        Kind::NotUtf8 => Err(ErrorKind::NotUtf8),
        _ if hides_a_ball(tokens, game) => Err(ErrorKind::AmbiguousEmptyCell),
        Kind::Ten if fresh && tokens.count(Kind::Dash) > 0 && tokens.count(Kind::Strike) == 0 => {
            Err(ErrorKind::AmbiguousTen)
        }
        Kind::Split if fresh && matches!(token.symbol.number, 1..=8) => Ok(Mark::Split),
        Kind::Split => Err(ErrorKind::ImpossibleSplit),
        Kind::Foul => Ok(Mark::Foul),
        _ => Ok(Mark::Count),
    }
}

/// Whether there is an empty cell before the next token that no strike beside it explains.
fn hides_a_ball(tokens: &Tokens, game: &Game) -> bool {
    let (index, fresh) = (game.balls().len(), game.state().fresh_rack());
    let token = &tokens[index];
    let follows_strike = game.balls().last().is_some_and(|ball| ball.mark() == Mark::Strike);
    let is_strike = fresh && token.symbol.number == Pins::ALL.count();
    let explained = usize::from(follows_strike) + usize::from(is_strike);
    if !token.may_follow_empty_cells(explained + 1) {
        return false;
    }
    let gap = |index| tokens.line.get(tokens.gap(index)).unwrap_or_default();
    let own = gap(index);
    // Tabs also line up text, so they make cells only inside a frame, where single tabs part others.
    let is_tabbed_sheet = || (1..tokens.len()).any(|index| gap(index) == b"\t");
    empty_cells(own, b',').max(empty_cells(own, b';')) > explained
        || !fresh && own.iter().all(|&byte| byte == b'\t') && is_tabbed_sheet()
}

#[inline(never)]
fn empty_cells(gap: &[u8], delimiter: u8) -> usize {
    let (mut empty, mut in_cell) = (0, false);
    for &byte in gap {
        empty += usize::from(in_cell && byte == delimiter);
        in_cell = byte == delimiter || in_cell && !matches!(byte, b'|' | b'_' | b'[' | b']');
    }
    empty
}

/// Makes the error for a `flaw` in the next token, unless the whole line shows a likelier cause.
fn explain(flaw: ErrorKind, form: Form, tokens: &Tokens, game: &Game) -> Error {
    const LETTERS_IN_A_WORD: usize = 3;
    let (index, state) = (game.balls().len(), game.state());
    let token = &tokens[index];
    let numbers = tokens.iter().map(|token| token.symbol.number).filter(|&number| number > 0);
    let is_numbered_header = numbers.take(FRAMES - 1).eq(1..FRAMES as u8);

    let kind = match flaw {
        _ if is_numbered_header || tokens.count(Kind::Unknown) >= LETTERS_IN_A_WORD => {
            ErrorKind::NotAGame
        }
        ErrorKind::UnknownSymbol | ErrorKind::NotUtf8 => flaw,
        _ if state.is_over() && form == Form::Frames && token.follows_separator() => {
            ErrorKind::ExtraFrame
        }
        _ if state.is_over() => ErrorKind::ExtraBall,
        _ => flaw,
    };
    let span = match kind {
        ErrorKind::NotAGame => 0..tokens.line.len(),
        ErrorKind::AmbiguousEmptyCell | ErrorKind::MissingBall => tokens.gap(index),
        _ => tokens.span(index).unwrap_or_default(),
    };
    Error::new(kind, span, state).with_ball(token.symbol.number, state)
}
