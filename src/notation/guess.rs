//! A name with no colon and no quotes may end in several places. Each is tried, and the balls after
//! it decide.

use super::causes::ErrorKind;
use super::cells::Cell;
use super::doubt::{Doubt, Reading};
use super::endings::{self, By, Ending};
use super::name::{Escapes, Letters};
use super::readings::is_whole_after;
use super::scan::{Refused, Scan, Tried};
use super::symbols::{Class, Gap};
use super::{lead, line};
use crate::rules::{FRAMES, Pins};

/// How well the balls after a name bear it out. Below these, it is how far they could be read.
type Merit = usize;
const WHOLE: Merit = usize::MAX - 1;
/// Whole, and in brackets or in ten pieces of one frame each.
const STATED: Merit = usize::MAX;

/// What the endings so far have shown.
struct Choice {
    /// Where the name begins.
    start: usize,
    best: Option<Ending>,
    best_merit: Merit,
    /// The score of the first whole game, and of the last that differs from it.
    first_score: Option<u16>,
    other_score: Option<u16>,
    /// The first ball of the longest whole game.
    first_ball: usize,
    /// The first space leaves a whole game, with no piece that runs over two frames.
    is_first_space_enough: bool,
}

/// Reads the line from `from` on, with the name that suits it best, or with none. Its first cell
/// ends at `end`.
#[inline(never)] // saves 50 bytes
pub(super) fn read(scan: &mut Scan, from: usize, end: usize) -> Tried {
    let start = scan.line.skip_separators(from);
    let mut choice = Choice {
        start,
        best: None,
        best_merit: 0,
        first_score: None,
        other_score: None,
        first_ball: usize::MAX,
        is_first_space_enough: false,
    };
    endings::find(scan, start, end, |scan, ending| choice.weigh(scan, &ending));
    let Some(best) = &choice.best else {
        // From the line's start, since dates may be all that it has.
        return line::read_from(scan, 0);
    };
    let tried = read_after(scan, start, best);
    choice.note_other_ending(scan);
    tried
}

impl Choice {
    fn weigh(&mut self, scan: &mut Scan, ending: &Ending) {
        let merit = match read_after(scan, self.start, ending) {
            Err(Refused) => scan.fault.start,
            Ok(()) if !scan.entry.game.is_over() => scan.line.len(),
            Ok(()) if scan.cells.is_bracketed() => STATED,
            // Fill balls may stand apart, so after a space eleven pieces are as good as ten.
            Ok(()) if has_frame_pieces(scan) && !self.is_first_space_enough => STATED,
            Ok(()) => WHOLE,
        };
        let score = scan.entry.game.min_score();
        if merit >= WHOLE {
            self.is_first_space_enough |= ending.by == By::FirstSpace && pieces(scan) != FRAMES - 1;
            self.first_ball = self.first_ball.min(scan.span(0).start);
            if *self.first_score.get_or_insert(score) != score {
                self.other_score = Some(score);
            }
        }
        let is_better = match &self.best {
            None => true,
            // A later space counts only where the balls after it leave no question.
            _ if ending.by == By::LaterSpace && merit < STATED => false,
            _ if merit != self.best_merit => merit > self.best_merit,
            // Of equals the later wins, unless that changes the score. But where both fail,
            // blame the balls after a name such as `Player 1`, and not its number.
            _ if merit >= WHOLE => self.first_score == Some(score),
            Some(best) => !ends_with_number(scan, best.end),
        };
        if is_better {
            (self.best, self.best_merit) = (Some(*ending), merit);
        }
    }

    /// Once the best has been read again, tells of another ending that makes a whole game.
    fn note_other_ending(&self, scan: &mut Scan) {
        let Some(first) = self.first_score else { return };
        if self.best_merit < WHOLE {
            scan.fault.other_reading = Some(Reading::OtherName);
        } else if let (WHOLE, Some(other)) = (self.best_merit, self.other_score) {
            let score = scan.entry.game.min_score();
            let other = if score == first { other } else { first };
            let span = self.first_ball..scan.line.piece_end(self.first_ball);
            scan.entry.doubt = Some(Doubt::new(Reading::OtherName, span, score, other));
        }
    }
}

/// Takes the name from `start` to `ending`, and reads the game after it.
fn read_after(scan: &mut Scan, start: usize, ending: &Ending) -> Tried {
    lead::take(scan, start, ending.end, Escapes::None);
    line::read_from(scan, endings::after_name(&scan.line, ending.end))?;
    if ending.by == By::FirstSpace && may_end_with_typo(scan, ending) {
        return scan.refuse(ErrorKind::AmbiguousName, ending.last_piece..ending.end);
    }
    Ok(())
}

/// Whether a name's last word could be the mistyped first frame or ball of a longer game. Nine
/// pieces are a whole game only if the last, such as `X81`, is taken for two frames.
fn may_end_with_typo(scan: &Scan, ending: &Ending) -> bool {
    let letters = Letters::of(&scan.line, ending.last_piece, ending.end);
    let (game, pieces) = (&scan.entry.game, pieces(scan));
    if letters.are_telling || !game.is_over() || pieces == FRAMES || scan.cells.is_bracketed() {
        return false;
    }
    pieces == FRAMES - 1
        || !letters.are_all && Pins::ALL.and_fewer().any(|pins| is_whole_after(pins, game))
}

/// Whether the name that ends at `end` has a number for its last word.
fn ends_with_number(scan: &Scan, end: usize) -> bool {
    let start = scan.line.digits_start(end);
    0 < start && start < end && scan.line.is_separator(start - 1, Gap::SPACE)
}

fn pieces(scan: &Scan) -> usize {
    scan.cells.count(Cell::is_apart)
}

/// Whether a finished game stands in ten pieces of one frame each.
fn has_frame_pieces(scan: &Scan) -> bool {
    let cells = &scan.cells;
    let mut last_length = 0;
    for index in 0..cells.len() {
        let cell = cells.at(index);
        if cell.is_apart() {
            last_length = 0;
        }
        last_length += 1 + usize::from(cells.has_joined && cell.symbol.class == Class::Ten);
    }
    // A piece with two frames needs fill balls that stand apart to make up the ten.
    let tenth = scan.entry.game.balls().iter().filter(|ball| ball.frame() == FRAMES - 1);
    pieces(scan) == FRAMES && tenth.count() == last_length
}
