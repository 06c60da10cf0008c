//! Finds the name that a line begins with.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::ops::Range;

use super::lane::Lane;
use super::typed::TypedLine;
use crate::cli::is_balls;

/// What always ends a name. The last is the colon of Chinese and Japanese keyboards.
const NAME_ENDS: [&str; 3] = [":", "\t", "："];

pub struct LeadingName<'a> {
    /// The name without its quotes.
    pub text: Cow<'a, [u8]>,
    pub span: Range<usize>,
    /// Whether a colon, a tab or quotes leave no doubt where it ends.
    pub is_marked: bool,
}

impl<'a> LeadingName<'a> {
    /// Reads the name, and the colon or tab that ends it.
    pub fn take(line: &mut TypedLine<'a>, lane: &Lane) -> Option<LeadingName<'a>> {
        let (start, rest) = (line.at, line.rest().trim_ascii_end());
        let (text, length, is_marked) = match (unquote(rest), marked_end(rest)) {
            (Some((name, length)), _) if lane.find(&rest[..length]).is_none() => {
                (Cow::Owned(name), length, true)
            }
            (_, Some(length)) => (rest[..length].trim_ascii().into(), length, true),
            (_, None) => {
                let length = known_end(rest, lane).max(words_end(rest))?;
                (rest[..length].trim_ascii().into(), length, false)
            }
        };
        if text.is_empty() {
            return None;
        }
        line.at += length;
        if is_marked {
            line.at += name_end_length(line.rest()).unwrap_or(0);
        }
        Some(LeadingName { text, span: start..start + length, is_marked })
    }
}

/// The name in the quotes that `line` begins with, and the length of all that. Quoted balls are no
/// name, unless a colon or a tab follows.
fn unquote(line: &[u8]) -> Option<(Vec<u8>, usize)> {
    let [quote @ (b'"' | b'\''), inside @ ..] = line.trim_ascii_start() else { return None };
    let (mut name, mut rest) = (Vec::new(), inside);
    loop {
        let (byte, after) = rest.split_first()?;
        rest = after;
        if byte == quote {
            let is_marked = name_end_length(rest).is_some();
            let is_followed =
                matches!(rest, [b',' | b';', ..]) || rest.starts_with(b" ") && is_balls(rest);
            if is_marked || is_followed && !is_balls(&name) {
                return Some((name.trim_ascii().into(), line.len() - rest.len()));
            }
            // A quote inside a name may be doubled.
            rest = rest.strip_prefix(&[*quote]).unwrap_or(rest);
        }
        name.push(*byte);
    }
}

/// The length of the colon or tab that `text` begins with, with any spaces before it.
fn name_end_length(text: &[u8]) -> Option<usize> {
    let spaces = text.iter().take_while(|&&byte| byte == b' ').count();
    let end = NAME_ENDS.iter().find(|end| text[spaces..].starts_with(end.as_bytes()))?;
    Some(spaces + end.len())
}

/// Where the first colon or tab stands.
fn marked_end(line: &[u8]) -> Option<usize> {
    NAME_ENDS.iter().filter_map(|end| memchr::memmem::find(line, end.as_bytes())).min()
}

/// The end of the longest bowler's name that `line` begins with, unless that name reads as balls.
fn known_end(line: &[u8], lane: &Lane) -> Option<usize> {
    let names_bowler = |head: &[u8]| lane.find(head).is_some() && !is_balls(head);
    followed_pieces(line).map(|piece| piece.end).rfind(|&end| names_bowler(&line[..end]))
}

/// The end of the words that stand before the first ball.
fn words_end(line: &[u8]) -> Option<usize> {
    let words = followed_pieces(line).take_while(|piece| is_word(&line[piece.clone()]));
    words.last().map(|word| word.end)
}

/// The pieces of `line` that have a space, a comma or a semicolon after them.
pub fn followed_pieces(line: &[u8]) -> impl DoubleEndedIterator<Item = Range<usize>> {
    let gap_before = |end| memchr::memrchr3(b' ', b',', b';', &line[..end]);
    let piece = move |end| gap_before(end).map_or(0, |gap| gap + 1)..end;
    memchr::memchr3_iter(b' ', b',', b';', line).map(piece).filter(|piece| !piece.is_empty())
}

/// Whether `text` is neither balls, nor balls with one slip of the fingers.
fn is_word(text: &[u8]) -> bool {
    let is_telling = |byte: &&u8| !matches!(byte, b'0'..=b'9' | b'X' | b'x' | b'/' | b'-');
    text.iter().filter(is_telling).count() > 1 && !is_balls(text)
}
