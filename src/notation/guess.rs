//! A name with no colon and no quotes, which may end in several places. Each is tried, and the
//! balls after it decide.

use core::ops::Range;

use super::cells::Cells;
use super::error::{Error, ErrorKind};
use super::lead::{has_kind, name_start, piece_end};
use super::line::Source;
use super::name::{Name, is_letter, telling_letters};
use super::readings::{Doubt, Reading, is_whole_after};
use super::symbols::{Gap, is_separator, next_symbol, reads_as_balls};
use super::{Entry, stamp};
use crate::game::Game;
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

/// How well the balls after a name bear it out.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Merit {
    None,
    /// Refused or unfinished at this byte.
    Reaches(usize),
    Whole,
    /// Whole, and in brackets or in ten pieces of one frame each.
    Stated,
}

struct Choice<'s, 'a> {
    source: &'s mut Source<'a>,
    start: usize,
    best: &'s mut Entry<'a>,
    merit: Merit,
    result: Result<(), Error>,
    /// The first ball and the score of each whole game that was found.
    wholes: [Option<(Range<usize>, u16)>; 3],
    has_whole_after_space: bool,
}

/// Reads the line from `from` on, with the name that suits it best, or with none.
pub(super) fn read<'a>(
    source: &mut Source<'a>,
    from: usize,
    entry: &mut Entry<'a>,
) -> Result<(), Error> {
    let line = source.line;
    let Some((start, _)) = next_symbol(line, from) else { return source.read_from(0, entry) };
    let cell_end = next_delimiter(line, start).unwrap_or(line.len());
    let mut choice = Choice {
        source,
        start: from,
        best: entry,
        merit: Merit::None,
        result: Ok(()),
        wholes: [None, None, None],
        has_whole_after_space: false,
    };

    let cell = &line[start..cell_end];
    let may_be_name =
        |text| begins_with_letter(text) && !reads_as_balls(text) || telling_letters(text) >= 2;
    if let Some(colon) =
        cell.iter().position(|&byte| byte == b':').filter(|&at| may_be_name(&cell[..at]))
    {
        choice.consider(start + colon, start + colon + 1, Ending::Delimiter);
    }
    let has_words =
        has_kind(cell, 0, Gap::SPACE.and(Gap::BAR).and(Gap::OPEN)) || cell.contains(&b'=');
    let leaves_bracket_open =
        has_words && has_kind(cell, 0, Gap::OPEN) && !has_kind(cell, 0, Gap::CLOSE);
    if cell_end < line.len()
        && may_be_name(cell)
        && !leaves_bracket_open
        && (!has_words || next_symbol(line, cell_end).is_some())
    {
        let end = end_past_commas(line, start, cell_end);
        choice.consider(end, end, Ending::Delimiter);
    }
    if has_words {
        choice.consider_spaces(start, cell_end);
    }
    choice.finish()
}

impl<'a> Choice<'_, 'a> {
    /// Considers the end of each run of words, and of a piece after it that could be a word too.
    fn consider_spaces(&mut self, start: usize, cell_end: usize) {
        let line = self.source.line;
        let (mut piece, mut ending) = (start..piece_end(line, start + 1), Ending::FirstSpace);
        if !begins_with_letter(&line[piece.clone()]) && telling_letters(&line[piece.clone()]) < 2 {
            return;
        }
        let (mut is_word, mut follows_word) = (!reads_as_balls(&line[piece.clone()]), false);
        for _ in 0..MOST_WORDS {
            let Some((mut next, _)) = next_symbol(line, piece.end) else { return };
            let mut balls = piece.end;
            if line[next] == b'=' {
                balls = next + 1;
                next = next_symbol(line, balls).map_or(line.len(), |(at, _)| at);
            }
            if next >= cell_end {
                return;
            }
            let next = next..piece_end(line, next + 1);
            let is_dated = stamp::end(line, next.start, self.source.years).is_some();
            let next_is_word = !is_dated && !reads_as_balls(&line[next.clone()]);
            let may_end_name = is_word || follows_word && may_be_word(line, piece.clone());
            if !next_is_word && may_end_name && telling_letters(&line[start..piece.end]) >= 2 {
                self.consider(piece.end, balls, ending);
                ending = Ending::LaterSpace;
            }
            if is_dated {
                return;
            }
            (piece, is_word, follows_word) = (next, next_is_word, is_word);
        }
    }

    /// Tries the name that ends at `end`, with the balls from `balls` on.
    fn consider(&mut self, end: usize, balls: usize, ending: Ending) {
        let line = self.source.line;
        let name = &line[name_start(&line[..end], self.start).unwrap_or(end)..end];
        let mut entry = Entry { name: Some(Name::new(name)), ..Entry::default() };
        let mut result = self.source.read_from(balls, &mut entry);
        let cells = &self.source.cells;
        let last_word = name.rsplit(|&byte| byte == b' ').next().unwrap_or(name);

        let mut merit = match &result {
            Ok(()) if entry.game.is_over() => Merit::Whole,
            Ok(()) => Merit::Reaches(line.len()),
            Err(error) if error.kind() == ErrorKind::NotAGame => Merit::Reaches(0),
            Err(error) => Merit::Reaches(error.span().start),
        };
        if merit == Merit::Whole {
            // Fill balls may stand apart, so after a space eleven pieces are as good as ten.
            let is_contested = ending == Ending::LaterSpace && self.has_whole_after_space;
            if cells.is_bracketed() || has_frame_pieces(cells, &entry.game) && !is_contested {
                merit = Merit::Stated;
            } else if ending == Ending::FirstSpace && may_be_typo(last_word, cells, &entry.game) {
                result =
                    Err(Error::in_frame(ErrorKind::AmbiguousName, end - last_word.len()..end, 0));
                merit = Merit::Reaches(end);
            }
        }
        if merit >= Merit::Whole {
            self.has_whole_after_space |=
                ending == Ending::FirstSpace && !has_straddling_piece(cells);
            if let Some(free) = self.wholes.iter_mut().find(|whole| whole.is_none()) {
                *free = Some((cells[0].span(), entry.game.min_score()));
            }
        }

        // Of equals, the name that a delimiter ends stays, unless it took a ball or a date with it.
        let is_tie_won = match merit {
            Merit::Reaches(_) => !self.best_ends_with_number(),
            _ => entry.game == self.best.game,
        };
        let is_allowed = ending != Ending::LaterSpace || merit == Merit::Stated;
        if is_allowed && (merit > self.merit || merit == self.merit && is_tie_won) {
            (*self.best, self.merit, self.result) = (entry, merit, result);
        }
    }

    fn best_ends_with_number(&self) -> bool {
        let name = self.best.name.map_or(&[][..], Name::bytes);
        name.rsplit(|&byte| byte == b' ')
            .next()
            .is_some_and(|word| word.iter().all(u8::is_ascii_digit))
    }

    fn finish(self) -> Result<(), Error> {
        let score = self.best.game.min_score();
        let mut wholes = self.wholes.into_iter().flatten();
        match self.merit {
            Merit::None => self.source.read_from(self.start, self.best),
            Merit::Reaches(_) if wholes.next().is_some() => {
                self.result.map_err(|error| error.or_read_as(Reading::OtherName))
            }
            Merit::Whole => {
                let wholes = wholes.by_ref();
                let (mut first_ball, mut other_score) = (usize::MAX..0, None);
                for (ball, whole) in wholes {
                    first_ball = if ball.start < first_ball.start { ball } else { first_ball };
                    other_score = other_score.or(Some(whole).filter(|&whole| whole != score));
                }
                if let Some(other_score) = other_score {
                    self.best.doubt = Some(Doubt::new(
                        Reading::OtherName,
                        first_ball,
                        &self.best.game,
                        other_score,
                    ));
                }
                Ok(())
            }
            _ => self.result,
        }
    }
}

/// Whether the cells of a finished `game` stand in ten pieces of one frame each.
fn has_frame_pieces(cells: &Cells, game: &Game) -> bool {
    let in_tenth = game.balls().iter().filter(|ball| ball.frame() == FRAMES - 1).count();
    let last_piece = 1 + cells.iter().rev().take_while(|cell| !cell.is_apart()).count();
    cells.pieces() == FRAMES
        && (last_piece == in_tenth || cells.has_ten && last_piece + 1 == in_tenth)
}

/// Whether `X81` ends nine pieces, as it does when the first frame was taken for a name.
fn has_straddling_piece(cells: &Cells) -> bool {
    cells.pieces() == FRAMES - 1
}

/// Whether a name's last word could be the mistyped first frame or ball of a longer game.
fn may_be_typo(word: &[u8], cells: &Cells, game: &Game) -> bool {
    let is_initial = || Name::new(word).chars().all(|letter| is_letter(letter) || letter == '.');
    let has_room = || Pins::ALL.and_fewer().any(|pins| is_whole_after(pins, game));
    telling_letters(word) < 2 && (has_straddling_piece(cells) || !is_initial() && has_room())
}

/// Whether balls could also be the last word of a name: a number, a letter, or a dash.
fn may_be_word(line: &[u8], piece: Range<usize>) -> bool {
    let is_in_bars = is_separator(line, piece.end, Gap::BAR);
    let text = &line[piece];
    !is_in_bars && (text.len() == 1 || text.iter().all(u8::is_ascii_alphanumeric))
}

fn next_delimiter(line: &[u8], from: usize) -> Option<usize> {
    (from..line.len()).find(|&at| line[at].is_ascii() && is_separator(line, at, Gap::DELIMITER))
}

/// In `Lee, Ann;` the name goes on past its comma, since only words come before another delimiter.
fn end_past_commas(line: &[u8], start: usize, first: usize) -> usize {
    let is_word =
        |cell: &[u8]| begins_with_letter(cell.trim_ascii_start()) && !reads_as_balls(cell);
    let mut end = first;
    while line[end] == b',' {
        match next_delimiter(line, end + 1) {
            Some(later) if is_word(&line[end + 1..later]) => end = later,
            _ => return first,
        }
    }
    if is_word(&line[start..first]) { end } else { first }
}

fn begins_with_letter(text: &[u8]) -> bool {
    Name::new(text).chars().next().is_some_and(is_letter)
}
