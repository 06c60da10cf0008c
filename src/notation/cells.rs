//! Empty cells. A spreadsheet leaves one beside a strike, but some people also leave one for a miss.

use super::tokens::Tokens;
use crate::game::{Game, Mark};
use crate::rules::Pins;

/// Whether there is an empty cell before the next token that no strike beside it explains.
pub(super) fn hides_a_ball(tokens: &Tokens, game: &Game) -> bool {
    let index = game.balls().len();
    let follows_strike = game.balls().last().is_some_and(|ball| ball.mark() == Mark::Strike);
    let is_strike = game.state().fresh_rack() && tokens[index].symbol.number == Pins::ALL.count();
    let explained = usize::from(follows_strike) + usize::from(is_strike);
    tokens[index].may_follow_empty_cells(explained + 1) && empty_cells(tokens, index) > explained
}

/// Whether a finished list opens with an empty cell, and would be as whole with a miss there.
/// Otherwise, or beside a strike, that cell is just a missing name.
pub(super) fn may_lack_first_ball(tokens: &Tokens, game: &Game) -> bool {
    if game.score().is_none()
        || !tokens[0].may_follow_delimiter()
        || game.balls()[0].mark() == Mark::Strike
    {
        return false;
    }
    let (before, gap) = (&tokens.line[..tokens.gap(0).start], gap(tokens, 0));
    let mut shifted = Game::new();
    // After a name with no colon, the first delimiter only ends the name.
    matches!(before, [] | [.., b':'])
        && gap.iter().any(|byte| matches!(byte, b',' | b';'))
        && shifted.throw(Pins::NONE).is_ok()
        && game.balls().iter().all(|ball| shifted.throw(ball.pins()).is_ok())
        && shifted.score().is_some()
}

/// The empty cells before token `index`.
fn empty_cells(tokens: &Tokens, index: usize) -> usize {
    let own = gap(tokens, index);
    // Tabs also line up text, so they make cells only in a list where single tabs part some balls.
    let is_tabbed = own.iter().all(|&byte| byte == b'\t')
        && tokens.first_joined().is_none()
        && (1..tokens.len()).any(|index| gap(tokens, index) == b"\t");
    if is_tabbed { repeats(own, b'\t') } else { repeats(own, b',').max(repeats(own, b';')) }
}

#[inline(never)]
fn gap<'a>(tokens: &Tokens<'a>, index: usize) -> &'a [u8] {
    tokens.line.get(tokens.gap(index)).unwrap_or_default()
}

/// How often `delimiter` follows itself, with at most blanks and quotes between.
#[inline(never)]
fn repeats(gap: &[u8], delimiter: u8) -> usize {
    let (mut empty, mut in_cell) = (0, false);
    for &byte in gap {
        empty += usize::from(in_cell && byte == delimiter);
        in_cell = byte == delimiter || in_cell && !matches!(byte, b'|' | b'_' | b'[' | b']');
    }
    empty
}
