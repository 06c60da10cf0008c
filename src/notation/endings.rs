//! Finds the places where a name may end that has no colon and no quotes.

use super::lead::cell_end;
use super::name::Letters;
use super::scan::Scan;
use super::stamp;
use super::symbols::Gap;
use super::text::Text;

/// A name has no more words than this before the last place where a space may end it.
const MOST_WORDS: usize = 8;

/// What ends a name.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum By {
    /// The first delimiter, or a colon that could be a time's.
    Delimiter,
    /// The space before the first piece that reads as balls.
    FirstSpace,
    LaterSpace,
}

#[derive(Clone, Copy)]
pub(super) struct Ending {
    pub by: By,
    /// Where the name's last piece begins, if a space ends it.
    pub last_piece: usize,
    pub end: usize,
}

/// Tells `found` of each ending of a name from `start`: by a colon, by the delimiter at `end`, and
/// then by spaces.
pub(super) fn find(
    scan: &mut Scan,
    start: usize,
    end: usize,
    mut found: impl FnMut(&mut Scan, Ending),
) {
    let mut found_if_name = |scan: &mut Scan, end| {
        if may_be_name(&scan.line, start, end) {
            found(scan, Ending { by: By::Delimiter, last_piece: start, end });
        }
    };
    // In `Game 1:10 7 3`, what looks like a time is a name and a strike.
    if let Some(colon) = (start..end).find(|&at| scan.line.byte(at) == b':') {
        found_if_name(scan, colon);
    }
    if delimiter_ends_name(&scan.line, start, end) {
        found_if_name(scan, end_past_commas(&scan.line, start, end));
    }
    let first_end = scan.line.piece_end(start);
    if !Letters::of(&scan.line, start, first_end).may_open_name() {
        return;
    }

    // A space may end each run of words, and a piece after one that could be a word too.
    let (mut piece, mut by, mut follows_word) = (start, By::FirstSpace, false);
    for _ in 0..MOST_WORDS {
        let line = &scan.line;
        let piece_end = line.piece_end(piece);
        let next = line.skip_separators(after_name(line, piece_end));
        if next >= end {
            return;
        }
        let (is_word, is_dated) = (!line.piece_is_balls(piece), stamp::skip(scan, next) > next);
        if (is_word || follows_word && may_be_word(line, piece, piece_end))
            && (is_dated || line.piece_is_balls(next))
            && Letters::of(line, start, piece_end).are_telling
        {
            found(scan, Ending { by, last_piece: piece, end: piece_end });
            by = By::LaterSpace;
        }
        if is_dated {
            return;
        }
        (piece, follows_word) = (next, is_word);
    }
}

/// Where the balls begin: past a colon that ends the name, or the `=` of `rolls = [10, 7]`.
pub(super) fn after_name(line: &Text, end: usize) -> usize {
    let next = line.skip_separators(end);
    if line.byte(end) == b':' || line.byte(next) == b'=' { next + 1 } else { end }
}

fn may_be_name(line: &Text, start: usize, end: usize) -> bool {
    Letters::of(line, start, end).are_telling || is_word(line, start, end)
}

fn is_word(line: &Text, start: usize, end: usize) -> bool {
    Letters::of(line, start, end).is_first && !line.reads_as_balls(start, end)
}

/// A number, a letter or a dash may be part of a name too: `Player 1`, `Malcolm X`.
fn may_be_word(line: &Text, start: usize, end: usize) -> bool {
    line.byte(end) != b'|'
        && (end == start + 1 || (start..end).all(|at| line.byte(at).is_ascii_alphanumeric()))
}

/// After several pieces, the delimiter at `end` may be the game's: `Ana X 7/,` or `Ana [10,7]`.
fn delimiter_ends_name(line: &Text, start: usize, end: usize) -> bool {
    line.is_separator(end, Gap::DELIMITER)
        && (line.piece_end(start) >= end || line.goes_on(end) && !is_in_list(line, start, end))
}

/// Whether the last bracket between `start` and `place` opens a list: balls follow it, or the next
/// one closes it.
fn is_in_list(line: &Text, start: usize, place: usize) -> bool {
    let mut opener = None;
    for at in start..line.len() {
        match line.byte(at) {
            b'[' | b'(' | b'{' if at < place => opener = Some(at),
            b']' | b')' | b'}' if at < place => opener = None,
            b']' | b')' | b'}' => return opener.is_some(),
            b'[' => break,
            _ => {}
        }
    }
    opener.is_some_and(|at| line.reads_as_balls(at, place))
}

/// In `Lee, Ann;` the name goes on past its comma, since only words come before another delimiter.
fn end_past_commas(line: &Text, start: usize, first: usize) -> usize {
    let mut end = first;
    while line.byte(end) == b',' {
        let later = cell_end(line, end + 1);
        if !is_word(line, end + 1, later) || !is_word(line, start, first) {
            return first;
        }
        end = later;
    }
    if line.is_separator(end, Gap::DELIMITER) { end } else { first }
}
