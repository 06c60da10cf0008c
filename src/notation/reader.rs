//! The grammar: turns a line's tokens into a game by stepping the rules.

use core::hint::select_unpredictable;

use super::cells;
use super::error::{Error, ErrorKind};
use super::symbols::Kind;
use super::tokens::{Form, Token, Tokens};
use crate::game::{Game, Mark};
use crate::rules::{FRAMES, Pins};

/// Reads into a new `game`. The line is a list of balls if no two are joined, and frames otherwise.
pub(super) fn read_game(tokens: &mut Tokens, game: &mut Game) -> Result<(), Error> {
    let mut form = if tokens.scan(Form::Balls) { Form::Frames } else { Form::Balls };
    if form == Form::Frames && tokens.has_ten {
        tokens.scan(form);
    }
    let mut flaw = match throw_all(form, tokens, tokens.len(), game) {
        Err(flaw) => flaw,
        Ok(()) if form == Form::Balls && cells::may_lack_first_ball(tokens, game) => {
            *game = Game::new();
            ErrorKind::AmbiguousEmptyCell
        }
        Ok(()) => return Ok(()),
    };

    // One bad piece turns a list into frames, whose layout would then be blamed in its place.
    let is_layout = matches!(
        flaw,
        ErrorKind::MissingBall | ErrorKind::AmbiguousEmptyCell | ErrorKind::AmbiguousTen
    );
    if form == Form::Frames && is_layout {
        tokens.scan(Form::Balls);
        if let Some(joined) = tokens.first_joined().filter(|_| is_mostly_a_list(tokens)) {
            (*game, form) = (Game::new(), Form::Balls);
            flaw = throw_all(form, tokens, joined, game).err().unwrap_or(ErrorKind::NotOneBall);
        } else {
            tokens.scan(form);
        }
    }
    Err(explain(flaw, form, tokens, game))
}

/// Whether more balls stand alone than are joined. A strike stands alone in either form.
fn is_mostly_a_list(tokens: &Tokens) -> bool {
    let vote = |pair: &[Token]| match pair[1].follows_separator() {
        true => i32::from(pair[0].follows_separator() && pair[0].symbol.number < Pins::ALL.count()),
        false => -1,
    };
    tokens.windows(2).map(vote).sum::<i32>() > 0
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
    game.throw_marked(game.state().standing_pins(number)?, mark).ok()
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
        _ if cells::hides_a_ball(tokens, game) => Err(ErrorKind::AmbiguousEmptyCell),
        Kind::Ten if fresh && tokens.count(Kind::Dash) > 0 && tokens.count(Kind::Strike) == 0 => {
            Err(ErrorKind::AmbiguousTen)
        }
        Kind::Split if fresh && matches!(token.symbol.number, 1..=8) => Ok(Mark::Split),
        Kind::Split => Err(ErrorKind::ImpossibleSplit),
        Kind::Foul => Ok(Mark::Foul),
        _ => Ok(Mark::Count),
    }
}

/// Makes the error for a `flaw` in the next token, unless the whole line shows a likelier cause.
fn explain(flaw: ErrorKind, form: Form, tokens: &Tokens, game: &Game) -> Error {
    let (index, state) = (game.balls().len(), game.state());
    let token = &tokens[index];
    let numbers = tokens.iter().map(|token| token.symbol.number).filter(|&number| number > 0);
    let is_numbered_header = numbers.take(FRAMES - 1).eq(1..FRAMES as u8);
    // A game with a few typos is still a game.
    let is_words = tokens.count(Kind::Unknown) >= (tokens.len() / 4).max(3);

    let kind = match flaw {
        _ if is_numbered_header || is_words => ErrorKind::NotAGame,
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
