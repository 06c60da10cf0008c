//! A name with no colon and no quotes, which may end in several places. Each is tried, and the
//! balls after it decide.

use super::cells::Cell;
use super::doubt::{Doubt, Reading};
use super::error::ErrorKind;
use super::lead::{cell_end, piece_end};
use super::line::read_from;
use super::name::{Letters, Name};
use super::readings::is_whole_after;
use super::scan::{Findings, Scan, Tried};
use super::stamp;
use super::symbols::{Gap, digits_start, is_separator, reads_as_balls, skip_separators};
use crate::rules::{FRAMES, Pins};

/// A name has no more words than this before the last place where a space may end it.
const MOST_WORDS: usize = 8;

/// What ends a name.
#[derive(Clone, Copy, PartialEq)]
enum Ending {
    /// The first delimiter, or a colon that could be a time's.
    Delimiter,
    /// The space before the first piece that reads as balls.
    FirstSpace,
    /// A later one. It counts only where the balls after it leave no question.
    LaterSpace,
}

/// How well the balls after a name bear it out. Below these, it is the byte where they fail.
type Merit = usize;
const WHOLE: Merit = usize::MAX - 1;
/// Whole, and in brackets or in ten pieces of one frame each.
const STATED: Merit = usize::MAX;

#[derive(Clone, Copy)]
struct Candidate {
    end: usize,
    /// Where its last piece begins.
    last_piece: usize,
    ending: Ending,
}

struct Choice<'c, 'a> {
    scan: &'c mut Scan<'a>,
    found: &'c mut Findings<'a>,
    /// Where the name begins.
    start: usize,
    best: Option<Candidate>,
    best_merit: Merit,
    /// The scores of the first and the last whole game that were found, if they differ.
    scores: [Option<u16>; 2],
    /// The first ball of the longest whole game.
    first_ball: usize,
    /// The first space leaves a whole game, with no piece that runs over two frames.
    is_first_space_enough: bool,
}

/// Reads the line from `from` on, with the name that suits it best, or with none. Its first cell
/// ends at `end`.
pub(super) fn read<'a>(
    scan: &mut Scan<'a>,
    from: usize,
    end: usize,
    found: &mut Findings<'a>,
) -> Tried {
    let (line, start) = (scan.line, skip_separators(scan.line, from));
    if start == line.len() {
        return read_from(scan, 0, found);
    }
    let has_pieces = piece_end(line, start) < end;
    let mut choice = Choice {
        scan,
        found,
        start,
        best: None,
        best_merit: 0,
        scores: [None; 2],
        first_ball: usize::MAX,
        is_first_space_enough: false,
    };
    let mut by_delimiter = Candidate { end, last_piece: start, ending: Ending::Delimiter };

    // In `Game 1:10 7 3`, what looks like a time is a name and a strike.
    if let Some(colon) = line[start..end].iter().position(|&byte| byte == b':') {
        choice.consider_if_name(Candidate { end: start + colon, ..by_delimiter });
    }
    if is_separator(line, end, Gap::DELIMITER)
        && (!has_pieces
            || skip_separators(line, end) < line.len() && !opens_bracket(&line[start..end]))
    {
        by_delimiter.end = end_past_commas(line, start, end);
        if !has_pieces && choice.best.is_none() && may_be_name(&line[start..end]) {
            return choice.try_candidate(by_delimiter);
        }
        choice.consider_if_name(by_delimiter);
    }
    choice.consider_spaces(end);

    let Some(best) = choice.best else {
        choice.found.entry.name = None;
        return read_from(choice.scan, from, choice.found);
    };
    let tried = choice.try_candidate(best);
    choice.note_other_endings();
    tried
}

impl Choice<'_, '_> {
    fn consider_if_name(&mut self, candidate: Candidate) {
        if may_be_name(&self.scan.line[self.start..candidate.end]) {
            self.consider(candidate);
        }
    }

    /// Considers the end of each run of words, and of a piece after it that could be a word too.
    fn consider_spaces(&mut self, cell_end: usize) {
        let (line, mut piece) = (self.scan.line, self.start);
        let (mut ending, mut follows_word) = (Ending::FirstSpace, false);
        for _ in 0..MOST_WORDS {
            let end = piece_end(line, piece);
            let next = skip_separators(line, after_name(line, end));
            let text = &line[piece..end];
            if next >= cell_end
                || piece == self.start && !may_be_name(text) && !Letters::of(text).is_first
            {
                return;
            }
            let is_word = !reads_as_balls(text);
            // A number, a letter or a dash may be part of a name too: `Player 1`, `Malcolm X`.
            let may_be_word = (text.len() == 1 || text.iter().all(u8::is_ascii_alphanumeric))
                && line[end] != b'|';
            let is_dated = stamp::skip(self.scan, next) > next;
            if (is_word || follows_word && may_be_word)
                && (is_dated || reads_as_balls(&line[next..piece_end(line, next)]))
                && Letters::of(&line[self.start..end]).telling >= 2
            {
                self.consider(Candidate { end, last_piece: piece, ending });
                ending = Ending::LaterSpace;
            }
            if is_dated {
                return;
            }
            (piece, follows_word) = (next, is_word);
        }
    }

    fn try_candidate(&mut self, Candidate { end, last_piece, ending }: Candidate) -> Tried {
        let line = self.scan.line;
        self.found.entry.name = Some(Name::new(&line[self.start..end]));
        read_from(self.scan, after_name(line, end), self.found)?;
        if ending == Ending::FirstSpace && self.may_be_typo(&line[last_piece..end]) {
            return self.found.refuse(ErrorKind::AmbiguousName, last_piece..end, 0);
        }
        Ok(())
    }

    fn consider(&mut self, candidate: Candidate) {
        let tried = self.try_candidate(candidate);
        let (score, error) = (self.found.entry.game.score(), &self.found.error);
        let merit = match tried {
            Err(_) => error.span().start,
            Ok(()) if score.is_none() => self.scan.line.len(),
            Ok(()) if self.scan.cells.is_bracketed() => STATED,
            // Fill balls may stand apart, so after a space eleven pieces are as good as ten.
            Ok(()) if self.has_frame_pieces() && !self.is_first_space_enough => STATED,
            Ok(()) => WHOLE,
        };
        // Of equals, the name that a delimiter ends stays, unless it took a ball or a date with it.
        let wins_tie = match self.best {
            Some(best) if merit < WHOLE => !self.ends_with_number(best),
            _ => score == self.scores[0],
        };
        if merit >= WHOLE {
            self.is_first_space_enough |=
                candidate.ending == Ending::FirstSpace && self.pieces() != FRAMES - 1;
            self.scores[usize::from(self.scores[0].is_some() && self.scores[0] != score)] = score;
            self.first_ball = self.first_ball.min(self.scan.span(0).start);
        }
        let is_better =
            self.best.is_none() || merit > self.best_merit || merit == self.best_merit && wins_tie;
        if is_better && (candidate.ending != Ending::LaterSpace || merit == STATED) {
            (self.best, self.best_merit) = (Some(candidate), merit);
        }
    }

    fn ends_with_number(&self, candidate: Candidate) -> bool {
        let start = digits_start(self.scan.line, candidate.end);
        start < candidate.end && is_separator(self.scan.line, start.wrapping_sub(1), Gap::SPACE)
    }

    /// Once the best has been read again, tells of another ending that makes a whole game.
    fn note_other_endings(&mut self) {
        let entry = &mut self.found.entry;
        match self.scores {
            [Some(_), _] if self.best_merit < WHOLE => {
                self.found.error.other_reading = Some(Reading::OtherName)
            }
            [Some(one), Some(other)] if self.best_merit == WHOLE => {
                let other = if entry.game.min_score() == one { other } else { one };
                let span = self.first_ball..piece_end(self.scan.line, self.first_ball);
                entry.doubt = Some(Doubt::new(Reading::OtherName, span, &entry.game, other));
            }
            _ => {}
        }
    }

    fn pieces(&self) -> usize {
        self.scan.cells.count(Cell::is_apart)
    }

    /// Whether a finished game stands in ten pieces of one frame each.
    fn has_frame_pieces(&self) -> bool {
        let last_piece =
            self.scan.cells.iter().rev().take_while(|cell| !cell.is_apart()).count() + 1;
        let balls = self.found.entry.game.balls();
        self.pieces() == FRAMES
            && balls[balls.len() - last_piece].frame() == FRAMES - 1
            && (last_piece > 1 || self.scan.cells.has_ten)
    }

    /// Whether a name's last `word` could be the mistyped first frame or ball of a longer game.
    /// Nine pieces are a whole game only if the last, such as `X81`, is taken for two frames.
    fn may_be_typo(&self, word: &[u8]) -> bool {
        let (letters, game) = (Letters::of(word), &self.found.entry.game);
        let has_room = || Pins::ALL.and_fewer().any(|pins| is_whole_after(pins, game));
        let is_stated = self.scan.cells.is_bracketed() || self.pieces() == FRAMES;
        letters.telling < 2
            && game.is_over()
            && !is_stated
            && (self.pieces() == FRAMES - 1 || !letters.are_all && has_room())
    }
}

/// Where the balls begin: past a colon that ends the name, or the `=` of `rolls = [10, 7]`.
fn after_name(line: &[u8], end: usize) -> usize {
    let next = skip_separators(line, end);
    if line.get(end) == Some(&b':') || line.get(next) == Some(&b'=') { next + 1 } else { end }
}

fn may_be_name(text: &[u8]) -> bool {
    let letters = Letters::of(text);
    letters.telling >= 2 || letters.is_first && !reads_as_balls(text)
}

/// In `Ana [10,7]` the first comma is the list's, and ends no name.
fn opens_bracket(cell: &[u8]) -> bool {
    matches!(cell.iter().rfind(|byte| b"[](){}".contains(byte)), Some(b'[' | b'(' | b'{'))
}

/// In `Lee, Ann;` the name goes on past its comma, since only words come before another delimiter.
fn end_past_commas(line: &[u8], mut start: usize, first: usize) -> usize {
    let mut end = first;
    // The cell after the comma comes first, as it is nearly always a ball.
    while line.get(end) == Some(&b',') {
        let later = cell_end(line, end + 1);
        let is_word = |cell: &[u8]| !reads_as_balls(cell) && Letters::of(cell).is_first;
        if !is_word(&line[end + 1..later]) || !is_word(&line[start..end]) {
            return first;
        }
        (start, end) = (end + 1, later);
    }
    if is_separator(line, end, Gap::DELIMITER) { end } else { first }
}
