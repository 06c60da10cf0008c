//! Finds the likeliest cause and place of a refusal. Only what has failed comes here.

use super::balls::{self, Layout, Ten, Thrower};
use super::error::Error;
use super::error::ErrorKind::{self, *};
use super::scan::Scan;
use super::symbols::{Class, Symbol, skip_separators};
use crate::game::Game;
use crate::rules::{FRAMES, MOST_BALLS, Pins};

/// The error for the `flaw` that `thrower` has stopped at.
pub(super) fn explain(mut flaw: ErrorKind, mut layout: Layout, thrower: &mut Thrower) -> Error {
    let scan = thrower.scan;
    // One bad piece turns a list into frames, whose layout would then be blamed in its place.
    let is_layout = matches!(flaw, MissingBall | AmbiguousEmptyCell | AmbiguousTen);
    if layout == Layout::Frames && is_layout && scan.reader.form.is_none() && is_mostly_a_list(scan)
    {
        (layout, thrower.ten) = (Layout::List, Ten::OneBall);
        flaw = thrower.throw_all(layout).expect_err("a list has no joined balls");
    }

    let (index, state) = (thrower.index, thrower.game.state());
    let cell = &scan.cells[index];
    let opens_frame = layout == Layout::Frames && cell.is_apart()
        || layout == Layout::Groups && cell.opens_group();
    let kind = match flaw {
        _ if !state.is_over() || !cell.symbol.is_ball() => flaw,
        _ if opens_frame => ExtraFrame,
        _ => ExtraBall,
    };
    let span = match kind {
        AmbiguousEmptyCell | MissingBall => scan.gap_span(index),
        _ => scan.span(index),
    };
    let is_in_last_frame = matches!(kind, BallAfterStrike | ExtraBall);
    Error::new(kind, span, state.frame() - usize::from(is_in_last_frame))
        .with_ball(cell.symbol, state)
}

/// Whether more balls stand alone than are joined. A strike stands alone in either form.
fn is_mostly_a_list(scan: &Scan) -> bool {
    let (mut votes, mut stands_alone) = (0, false);
    for cell in scan.cells.iter().skip(1) {
        votes += if cell.is_apart() { i32::from(stands_alone) } else { -1 };
        stands_alone = cell.is_apart() && cell.symbol.pins < Pins::ALL;
    }
    votes > 0
}

pub(super) fn unfinished(scan: &Scan, game: &Game) -> Error {
    let (state, end) = (game.state(), scan.span(scan.cells.len() - 1).end);
    Error::new(
        if state.earned_fill() { MissingFillBall } else { Unfinished },
        end..end,
        state.frame(),
    )
}

/// Replaces `error` if the whole text shows a plainer cause than any one ball.
pub(super) fn look_at_whole(scan: &Scan, error: &mut Error) {
    let hyphen = if scan.cells.dashes() >= FRAMES - 1 {
        first_hyphen(scan, false).or(first_hyphen(scan, true))
    } else {
        None
    };
    if let Some(at) = hyphen {
        *error = Error::new(HyphensBetween, at..Symbol::at(scan.line, at).1, 0);
    } else if !error.is_unfinished() && (is_numbered(scan) || scan.cells.has_text && is_words(scan))
    {
        *error = Error::new(NotAGame, 0..scan.line.len(), usize::from(error.frame()) - 1);
    }
}

/// Whether its counts run from 1 to 9, as a header's do.
fn is_numbered(scan: &Scan) -> bool {
    let mut due = 1;
    for cell in scan.cells.iter() {
        match cell.symbol.pins.count() {
            0 => {}
            count if count == due => due += 1,
            _ => break,
        }
    }
    usize::from(due) >= FRAMES
}

/// A game with a few typos is still a game.
fn is_words(scan: &Scan) -> bool {
    let (mut at, mut all, mut unknown) = (skip_separators(scan.line, scan.from), 0, 0);
    while at < scan.line.len() && all < MOST_BALLS + 3 {
        let (symbol, end) = Symbol::at(scan.line, at);
        (all, unknown) = (all + 1, unknown + usize::from(symbol.class == Class::Unknown));
        at = skip_separators(scan.line, end);
    }
    unknown >= (all / 4).max(3)
}

/// The place of the first hyphen, if the text is a game with one after each frame, or each ball.
fn first_hyphen(scan: &Scan, after_each_ball: bool) -> Option<usize> {
    let (mut game, mut first, mut at) = (Game::new(), None, scan.from);
    // In the tenth, people put hyphens where they please.
    while game.state().frame() < FRAMES - 1 {
        let (ball, end) = Symbol::at(scan.line, skip_separators(scan.line, at));
        balls::throw(&mut game, ball, Ten::OneIfStanding).ok()?;
        at = skip_separators(scan.line, end);
        if after_each_ball || game.state().starts_frame() {
            let (hyphen, end) = Symbol::at(scan.line, at);
            first = first.or(Some(at));
            at = (hyphen.class == Class::Dash).then_some(end)?;
        }
    }
    first
}
