//! Finds the likeliest cause and place of a refusal. Only what has failed comes here.

use super::Reader;
use super::balls::{Flaw, Layout, Ten, throw_all};
use super::cells::{Cell, Cells};
use super::error::{Error, ErrorKind};
use super::symbols::{Spelling, symbols};
use crate::game::Game;
use crate::rules::{FRAMES, MOST_BALLS, Pins};

/// The error for a `flaw`, which `game` has stopped at.
pub(super) fn explain(
    mut flaw: Flaw,
    cells: &Cells,
    mut layout: Layout,
    reader: Reader,
    game: &mut Game,
) -> Error {
    use ErrorKind::*;
    // One bad piece turns a list into frames, whose layout would then be blamed in its place.
    if layout == Layout::Frames
        && reader.form.is_none()
        && matches!(flaw.kind, MissingBall | AmbiguousEmptyCell | AmbiguousTen)
        && is_mostly_a_list(cells)
    {
        layout = Layout::List;
        flaw = throw_all(cells, layout, Ten::OneBall, game).err().unwrap_or(flaw);
    }

    let (cell, state) = (&cells[flaw.index], game.state());
    let opens_frame = match layout {
        Layout::Frames => cell.is_apart(),
        Layout::Groups => cell.opens_group(),
        _ => false,
    };
    let kind = match flaw.kind {
        UnknownSymbol | NotUtf8 => flaw.kind,
        _ if state.is_over() && opens_frame => ExtraFrame,
        _ if state.is_over() => ExtraBall,
        kind => kind,
    };
    let span = match kind {
        MissingBall if cells.is_row => cells[flaw.index - 1].span(),
        AmbiguousEmptyCell | MissingBall | MissingCell => cells.gap_span(flaw.index),
        _ => cell.span(),
    };
    let is_surplus = matches!(kind, BallAfterStrike | ExtraBall) && !state.is_over();
    Error::in_frame(kind, span, state.frame() - usize::from(is_surplus))
        .with_ball(cell.symbol, state)
}

/// Whether more balls stand alone than are joined. A strike stands alone in either form.
fn is_mostly_a_list(cells: &Cells) -> bool {
    let vote = |pair: &[Cell]| match pair[1].is_apart() {
        true => i32::from(pair[0].is_apart() && pair[0].symbol.pins < Pins::ALL),
        false => -1,
    };
    cells.windows(2).map(vote).sum::<i32>() > 0
}

pub(super) fn unfinished(cells: &Cells, game: &Game) -> Error {
    let (state, end) = (game.state(), cells.span().end);
    let kind = if state.earned_fill() { ErrorKind::MissingFillBall } else { ErrorKind::Unfinished };
    Error::in_frame(kind, end..end, state.frame())
}

/// Replaces `error` where the text from `from` on is a title or a header, and no game at all.
pub(super) fn unless_words(error: Error, line: &[u8], from: usize, cells: &Cells) -> Error {
    let counts = cells.iter().map(|cell| cell.symbol.pins.count()).filter(|&count| count > 0);
    let is_numbered = counts.take(FRAMES - 1).eq(1..FRAMES as u8);
    if !error.is_unfinished() && (is_numbered || cells.has_text() && is_words(&line[from..])) {
        return Error::in_frame(ErrorKind::NotAGame, 0..line.len(), usize::from(error.frame()) - 1);
    }
    error
}

/// A game with a few typos is still a game.
fn is_words(text: &[u8]) -> bool {
    let (mut all, mut unknown) = (0, 0);
    for (_, symbol) in symbols(text).take(MOST_BALLS + 3) {
        (all, unknown) = (all + 1, unknown + usize::from(symbol.spelling == Spelling::Unknown));
    }
    unknown >= (all / 4).max(3)
}
