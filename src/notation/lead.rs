//! What leads a line: a name, or labels. Every place where those may end is found here.

use core::mem::replace;
use core::ops::Range;

use super::forms;
use super::layout::Terms;
use super::line::{CutLine, Piece};
use super::name::{Escapes, Letters, Name};
use super::stamp;
use super::symbol::{Separators, Symbol};
use crate::rules::FRAMES;

/// A space may end a name after no more words than these.
const MOST_WORDS: usize = 8;

/// One way to part a line into a name and the rest.
#[derive(Clone)]
pub(super) struct Lead<'a> {
    pub name: Option<Name<'a>>,
    /// Where the rest begins. A comma stays with it, since that may open an empty cell.
    pub end: usize,
    pub ending: Ending,
}

/// What ends a name.
#[derive(Clone, PartialEq)]
pub(super) enum Ending {
    /// A colon or a closing quote, which leaves no question.
    Marked,
    /// The first delimiter, or a colon that could be a time's.
    Delimiter,
    /// The space before the first piece that reads as balls. The name's last word is given.
    FirstSpace(Range<usize>),
    LaterSpace,
    /// The space before the last piece of a first cell. It is never taken, but raises a doubt.
    LastSpace,
}

impl Lead<'_> {
    /// Nothing but dates stands before the balls, which begin at `end`.
    pub fn unnamed(end: usize) -> Lead<'static> {
        Lead { name: None, end, ending: Ending::Delimiter }
    }
}

/// Takes these bytes as the name, unless they hold a game, which would then be lost in silence.
fn named<'a>(
    line: &CutLine<'a, '_>,
    name: Range<usize>,
    end: usize,
    ending: Ending,
) -> Option<Lead<'a>> {
    let name = (!holds_game(line, name.clone())).then(|| Name::new(&line.text[name]))?;
    Some(Lead { name: Some(name), end, ending })
}

fn holds_game(line: &CutLine, bytes: Range<usize>) -> bool {
    if bytes.len() < FRAMES {
        return false;
    }
    let inside = CutLine { text: &line.text[..bytes.end], tokens: line.tokens_in(bytes), ..*line };
    let terms = Terms::default().finished();
    let is_game = |piece: Piece| {
        let run = inside.run(piece.span());
        run.is_some_and(|run| forms::in_line(run, &terms).is_ok())
    };
    // Nine pieces of balls count as a game, whose tenth may be mistyped.
    let balls = inside.pieces(0).filter(Piece::is_balls);
    balls.enumerate().any(|(index, piece)| index + 1 >= FRAMES - 1 || is_game(piece))
}

/// The name in a first cell that has quotes. Its first token is at `start`.
pub(super) fn quoted<'a>(line: &CutLine<'a, '_>, start: usize) -> Option<Lead<'a>> {
    let (text, escapes, end) = in_quotes(line, start)?;
    Some(Lead { name: Some(Name::escaped(&line.text[text], escapes)), end, ending: Ending::Marked })
}

/// A cell in quotes that does not read as balls, and has something after it: its text, how that
/// writes a quote, and where the rest begins.
fn in_quotes(line: &CutLine, start: usize) -> Option<(Range<usize>, Escapes, usize)> {
    let mut start = line.text[..start].iter().rposition(|&byte| byte != b' ')? + 1;
    let quote @ (b'"' | b'\'') = line.text[start - 1] else { return None };
    // Quotes that stand between the first one and the name are doubled.
    while line.text[..start - 1].ends_with(&[quote; 2]) {
        start -= 2;
    }
    let (close, next) = closing_quote(line, start, quote)?;
    let end = match colon_end(line, next) {
        Some(end) => end,
        None if line.goes_on(next) && !line.reads_as_balls(start..close) => next,
        None => return None,
    };
    (!holds_game(line, start..close)).then_some((start..close, Escapes::Doubled(quote), end))
}

/// The place of the first `quote` before a colon, a delimiter, or spaces and balls; and the end of
/// the spaces after it.
fn closing_quote(line: &CutLine, mut at: usize, quote: u8) -> Option<(usize, usize)> {
    loop {
        at += line.text.get(at..)?.iter().position(|&byte| byte == quote)?;
        let spaces = line.text[at + 1..].iter().take_while(|&&byte| byte == b' ').count();
        let next = at + 1 + spaces;
        if colon_end(line, next).is_some()
            || line.is_separator(next, Separators::DELIMITER)
            || spaces > 0 && line.piece(next).is_some_and(|piece| piece.is_balls())
        {
            return Some((at, next));
        }
        at += if line.byte(at + 1) == quote { 2 } else { 1 };
    }
}

/// The name from `start` up to the first colon among `places` that is in no time.
pub(super) fn before_colon<'a>(
    line: &CutLine<'a, '_>,
    start: usize,
    places: Range<usize>,
) -> Option<Lead<'a>> {
    let (colon, end) =
        places.filter(|&at| at > start).find_map(|at| Some((at, colon_end(line, at)?)))?;
    named(line, start..colon, end, Ending::Marked)
}

fn colon_end(line: &CutLine, at: usize) -> Option<usize> {
    match line.text.get(at..)? {
        [b':', ..] if !stamp::is_in_time(line.text, at) => Some(at + 1),
        rest => rest.starts_with("：".as_bytes()).then_some(at + "：".len()),
    }
}

/// The place of the first delimiter or colon from `start` on, or else the end of the line.
pub(super) fn cell_end(line: &CutLine, start: usize) -> usize {
    let ends_cell = |&at: &usize| {
        Symbol::of_byte(line.text[at]).is_separator(Separators::DELIMITER)
            || colon_end(line, at).is_some()
    };
    (start..line.text.len()).find(ends_cell).unwrap_or(line.text.len())
}

/// Each name that the first `cell` of a line may hold, if no quote or colon marks one.
pub(super) fn unmarked<'a>(
    line: &CutLine<'a, '_>,
    cell: Range<usize>,
) -> impl Iterator<Item = Lead<'a>> {
    let Range { start, end } = cell;
    let up_to = move |end: usize| {
        let is_name = Letters::of(&line.text[start..end]).are_telling || is_word(line, start..end);
        is_name.then(|| named(line, start..end, after_name(line, end), Ending::Delimiter))?
    };
    // In `Game 1:10 7 3`, what looks like a time is a name and a strike.
    let by_colon = (start..end).find(|&at| line.text[at] == b':').and_then(up_to);
    let by_delimiter = delimiter_ends_name(line, start..end)
        .then(|| up_to(end_past_commas(line, start..end)))
        .flatten();
    let by_last_space = by_delimiter.as_ref().and_then(|_| before_last_piece(line, start..end));
    by_colon.into_iter().chain(by_delimiter).chain(by_spaces(line, start..end)).chain(by_last_space)
}

/// The names that a space may end: after each run of words, and one piece later if that piece
/// could be part of a name too, as in `Player 1`.
fn by_spaces<'a>(line: &CutLine<'a, '_>, cell: Range<usize>) -> impl Iterator<Item = Lead<'a>> {
    let Range { start, end } = cell;
    let first = Letters::of(line.piece(start).map_or(b"", |piece| &line.text[piece.span()]));
    let most_words = if first.is_first || first.are_telling { MOST_WORDS } else { 0 };
    let is_dated = |at| line.after_stamps(at) > at;
    let words = line.pieces(start).filter(|piece| line.byte(piece.start) != b'=').take(most_words);

    let (mut last_word_end, mut is_first) = (None, true);
    words.take_while(move |piece| piece.start < end && !is_dated(piece.start)).filter_map(
        move |piece| {
            let word_end = replace(&mut last_word_end, (!piece.is_balls()).then_some(piece.end));
            let name_end = match word_end {
                _ if !piece.is_balls() => piece.end,
                Some(word_end) if piece.is_dash() => word_end,
                Some(_) if may_be_word(line, &piece) => piece.end,
                _ => return None,
            };
            let rest = after_name(line, piece.end);
            let next = line.piece(rest).filter(|next| next.start < end)?;
            let is_name = Letters::of(&line.text[start..name_end]).are_telling;
            if !is_name || !(next.is_balls() || is_dated(next.start)) {
                return None;
            }
            let is_first = replace(&mut is_first, false);
            let ending =
                if is_first { Ending::FirstSpace(piece.span()) } else { Ending::LaterSpace };
            named(line, start..name_end, rest, ending)
        },
    )
}

/// The name that leaves the cell's last piece to the game. In `Ana 3/2 81,7/,…` that is `Ana 3/2`.
fn before_last_piece<'a>(line: &CutLine<'a, '_>, cell: Range<usize>) -> Option<Lead<'a>> {
    let pieces = || line.pieces(cell.start).take_while(|piece| piece.start < cell.end);
    let (before, last) = pieces().zip(pieces().skip(1)).last()?;
    (before.is_balls() && last.is_balls())
        .then(|| named(line, cell.start..before.end, before.end, Ending::LastSpace))?
}

/// Where the balls begin: past a colon that ends the name, or the `=` of `rolls = [10, 7]`.
fn after_name(line: &CutLine, end: usize) -> usize {
    let next = line.next_start(end);
    if line.byte(end) == b':' || line.byte(next) == b'=' { next + 1 } else { end }
}

fn is_word(line: &CutLine, bytes: Range<usize>) -> bool {
    Letters::of(&line.text[bytes.clone()]).is_first && !line.reads_as_balls(bytes)
}

/// A number or a letter may be part of a name too: `Player 1`, `Malcolm X`.
fn may_be_word(line: &CutLine, piece: &Piece) -> bool {
    line.byte(piece.end) != b'|' && line.text[piece.span()].iter().all(u8::is_ascii_alphanumeric)
}

/// After several pieces, the delimiter may be the game's: `Ana X 7/,` or `Ana [10,7]`.
fn delimiter_ends_name(line: &CutLine, cell: Range<usize>) -> bool {
    let is_one_piece = line.piece(cell.start).is_some_and(|piece| piece.end >= cell.end);
    line.is_separator(cell.end, Separators::DELIMITER)
        && (is_one_piece || line.goes_on(cell.end) && !ends_in_list(line, cell))
}

/// Whether a cell leaves a bracket open that begins a list: balls follow it, or the next one closes
/// it.
fn ends_in_list(line: &CutLine, cell: Range<usize>) -> bool {
    let mut depth = 0;
    let open = cell.clone().rfind(|&at| {
        depth +=
            i32::from(b"[({".contains(&line.text[at])) - i32::from(b"])}".contains(&line.text[at]));
        depth > 0
    });
    let next = line.text[cell.end..].iter().find(|byte| b"[])}".contains(byte));
    open.is_some_and(|at| {
        next.is_some_and(|&byte| byte != b'[') || line.reads_as_balls(at..cell.end)
    })
}

/// In `Lee, Ann;` the name goes on past its comma, since only words come before another delimiter.
fn end_past_commas(line: &CutLine, cell: Range<usize>) -> usize {
    if !is_word(line, cell.clone()) {
        return cell.end;
    }
    let mut end = cell.end;
    while line.byte(end) == b',' {
        let next = end + 1..cell_end(line, end + 1);
        if !is_word(line, next.clone()) {
            return cell.end;
        }
        end = next.end;
    }
    if line.is_separator(end, Separators::DELIMITER) { end } else { cell.end }
}

/// The end of a number such as `3` or `3.` that stands first from `from` on.
pub(super) fn after_number(line: &CutLine, from: usize) -> Option<usize> {
    let (end, _) = stamp::number_at(line.text, line.next_start(from))?;
    let end = end + usize::from(line.byte(end) == b'.');
    line.is_separator(end, Separators::ANY).then_some(end)
}

/// The end of a dash that stands first from `from` on, if it looks like no miss: a bracket or
/// frames follow it, or the line writes no other miss as a dash.
pub(super) fn after_dash(line: &CutLine, from: usize) -> Option<usize> {
    let dash = line.tokens_from(from).first().filter(|token| token.symbol == Symbol::Dash)?;
    let rest = &line.tokens_in(from..line.comment(from..line.text.len()))[1..];
    let gap = rest.first()?.gap;
    let has = |symbol| rest.iter().any(|token| token.symbol == symbol);
    let is_bullet = gap.has(Separators::SPACE) && !gap.has(Separators::DELIMITER);
    let are_frames = rest.iter().any(|token| !token.gap.has(Separators::ANY));
    let is_odd = is_bullet && (are_frames || !has(Symbol::Dash))
        || gap.has(Separators::ANY) && has(Symbol::MISS) && !has(Symbol::Dash);
    (gap.has(Separators::OPEN) || is_odd).then_some(dash.end())
}

/// One piece before the balls, or several words that are one name.
struct LeadingLabel {
    text: Range<usize>,
    escapes: Escapes,
    /// It is in quotes, or has more letters than a typo in a frame would make.
    is_name: bool,
    follows_space: bool,
    end: usize,
}

/// Takes the first `count` labels of a line, of which those that are words make its name. It gives
/// `None` for a line that has no such labels.
pub(super) fn labels<'a>(line: &CutLine<'a, '_>, count: usize) -> Option<Lead<'a>> {
    let (mut end, mut name) = (0, None::<LeadingLabel>);
    for _ in 0..count {
        let label = label(line, line.after_stamps(end))?;
        let label_end = label.end;
        // `Player 1` is a name, but in `Ana,F` and `Ana 3/2` only `Ana` is.
        let may_go_on = label.follows_space
            && line.text[label.text.clone()].iter().all(u8::is_ascii_alphanumeric);
        match &mut name {
            Some(name) if colon_end(line, name.text.end).is_some() => {}
            Some(name) if label.is_name || may_go_on && name.text.end == end => {
                name.text.end = label.text.end
            }
            None if label.is_name || is_word(line, label.text.clone()) => name = Some(label),
            _ => {}
        }
        end = label_end;
    }
    let name = name.map(|name| Name::escaped(&line.text[name.text], name.escapes));
    let lead = Lead { name, end: after_name(line, end), ending: Ending::Delimiter };
    (!holds_game(line, 0..end)).then_some(lead)
}

/// The first label from `from` on, unless a frame or a comment plainly stands there.
fn label(line: &CutLine, from: usize) -> Option<LeadingLabel> {
    let first = line.piece(from)?;
    if let Some((text, escapes, end)) = in_quotes(line, first.start) {
        return Some(LeadingLabel { text, escapes, is_name: true, follows_space: false, end });
    }
    if is_marked_frame(&first) || from == 0 && line.byte(first.start) == b'#' {
        return None;
    }
    let is_name = is_name_word(line, &first);
    let goes_on =
        |piece: &Piece| is_name && follows_space(line, piece) && is_name_word(line, piece);
    let last = line.pieces(first.end).take_while(goes_on).last().unwrap_or(first);
    Some(LeadingLabel {
        text: first.start..without_colon(line, &last),
        escapes: Escapes::None,
        is_name,
        follows_space: follows_space(line, &first),
        end: last.end,
    })
}

/// Whether it is `X`, or a frame such as `7/` or `9-`.
fn is_marked_frame(piece: &Piece) -> bool {
    match piece.tokens {
        [only] => only.symbol == Symbol::STRIKE,
        [first, last] => {
            first.symbol.is_ball() && [Symbol::SPARE, Symbol::Dash].contains(&last.symbol)
        }
        _ => false,
    }
}

/// Whether a piece is a word that no single typo in a frame could make.
fn is_name_word(line: &CutLine, piece: &Piece) -> bool {
    let text = &line.text[piece.start..without_colon(line, piece)];
    let letters = Letters::of(text);
    letters.are_telling || letters.are_all && text.len() > 2 && !piece.is_balls()
}

fn follows_space(line: &CutLine, piece: &Piece) -> bool {
    piece.tokens[0].gap.kinds == Separators::SPACE
        && !line.text[..piece.start].trim_ascii_end().ends_with(b":")
}

fn without_colon(line: &CutLine, piece: &Piece) -> usize {
    let last = piece.tokens[piece.tokens.len() - 1].start();
    if colon_end(line, last).is_some() { last } else { piece.end }
}
