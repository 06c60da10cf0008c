//! Finds the likeliest cause and place of a refusal. Only what has failed comes here.

use super::balls::{self, Flaw, Layout, Ten};
use super::causes::ErrorKind::*;
use super::scan::Scan;
use super::symbols::{Class, Symbol};
use crate::game::Game;
use crate::rules::{FRAMES, MOST_BALLS, Pins};

/// Notes the fault for the `flaw` that the throwing has stopped at.
pub(super) fn explain(scan: &mut Scan, mut flaw: Flaw, mut layout: Layout) {
    // One bad piece turns a list into frames, whose layout would then be blamed in its place.
    let is_layout = matches!(flaw.0, MissingBall | AmbiguousEmptyCell | AmbiguousTen);
    if layout == Layout::Frames && is_layout && scan.reader.form.is_none() && is_mostly_a_list(scan)
    {
        layout = Layout::List;
        let thrown = balls::throw_all(&scan.cells, layout, Ten::OneBall, &mut scan.entry.game);
        flaw = thrown.err().unwrap_or(flaw);
    }

    let (mut kind, index) = flaw;
    let (cell, state) = (scan.cells.at(index), scan.entry.game.state());
    if state.is_over() && cell.symbol.is_ball() {
        let opens_frame = layout == Layout::Frames && cell.is_apart()
            || layout == Layout::Groups && cell.opens_group();
        kind = if opens_frame { ExtraFrame } else { ExtraBall };
    }
    let span = match kind {
        AmbiguousEmptyCell | MissingBall => scan.gap_span(index),
        _ => scan.span(index),
    };
    // Such a ball stands in a frame that is over.
    let is_surplus = matches!(kind, BallAfterStrike | ExtraBall);
    scan.fault.set(kind, span, state.frame().saturating_sub(is_surplus.into()));
    scan.fault.note_pins(&cell.symbol, state);
}

/// Whether more balls stand alone than are joined. A strike stands alone in either form.
fn is_mostly_a_list(scan: &Scan) -> bool {
    let (mut votes, mut stands_alone) = (0, false);
    for index in 1..scan.cells.len() {
        let cell = scan.cells.at(index);
        votes += if cell.is_apart() { i32::from(stands_alone) } else { -1 };
        stands_alone = cell.is_apart() && cell.symbol.pins < Pins::ALL;
    }
    votes > 0
}

pub(super) fn explain_unfinished(scan: &mut Scan) {
    let (state, end) = (scan.entry.game.state(), scan.span(scan.cells.len() - 1).end);
    let kind = if state.earned_fill() { MissingFillBall } else { Unfinished };
    scan.fault.set(kind, end..end, state.frame());
}

/// Replaces the fault if the whole text shows a plainer cause than any one ball.
pub(super) fn look_at_whole(scan: &mut Scan) {
    if scan.cells.count(|cell| cell.symbol.class == Class::Dash) >= FRAMES - 1
        && let Some(at) = first_hyphen(scan, false).or_else(|| first_hyphen(scan, true))
    {
        scan.fault.set(HyphensBetween, at..Symbol::at(&scan.line, at).1, 0);
    } else if !scan.fault.is_unfinished()
        && (is_numbered(scan) || scan.cells.has_text && is_words(scan))
    {
        scan.fault.set(NotAGame, 0..scan.line.len(), usize::from(scan.fault.frame) - 1);
    }
}

/// Whether its counts run from 1 to 9, as a header's do.
fn is_numbered(scan: &Scan) -> bool {
    let mut due = 1;
    for index in 0..scan.cells.len() {
        match scan.cells.at(index).symbol.pins.count() {
            0 => {}
            count if count == due => due += 1,
            _ => break,
        }
    }
    usize::from(due) >= FRAMES
}

/// A game with a few typos is still a game.
fn is_words(scan: &Scan) -> bool {
    let (mut at, mut all, mut unknown) = (scan.line.skip_separators(scan.from), 0, 0);
    while at < scan.line.len() && all < MOST_BALLS + 3 {
        let (symbol, end) = Symbol::at(&scan.line, at);
        (all, unknown) = (all + 1, unknown + usize::from(symbol.class == Class::Unknown));
        at = scan.line.skip_separators(end);
    }
    unknown >= (all / 4).max(3)
}

/// The place of the first hyphen, if the text is a game with one after each frame, or each ball.
fn first_hyphen(scan: &Scan, after_each_ball: bool) -> Option<usize> {
    let (mut game, mut first, mut at) = (Game::new(), None, scan.from);
    // In the tenth, people put hyphens where they please.
    while game.state().frame() < FRAMES - 1 {
        let (ball, end) = Symbol::at(&scan.line, scan.line.skip_separators(at));
        balls::throw(&mut game, ball, Ten::OneIfStanding).ok()?;
        at = scan.line.skip_separators(end);
        if after_each_ball || game.state().starts_frame() {
            let (hyphen, end) = Symbol::at(&scan.line, at);
            first = first.or(Some(at));
            at = (hyphen.class == Class::Dash).then_some(end)?;
        }
    }
    first
}
