//! Cuts a row into tokens, once, however many ways it is then parsed.

use super::error::{Error, ErrorKind::*, LINE_LIMIT};
use super::json::JsonGame;
use super::layout::Form;
use super::line::CutLine;
use super::run::{MOST_TOKENS, Run};
use super::symbol::{Symbol, skip_separators};
use super::token::{self, Token};
use crate::rules::{FRAMES, MOST_BALLS};

/// A line, or the cells of a table's row and what their columns hold.
#[derive(Clone, Copy)]
pub(super) enum RawRow<'a, 'c> {
    Line(&'a [u8]),
    Cells(Form, &'c [&'c [u8]]),
}

pub(super) enum CutRow<'a, 't> {
    Line(CutLine<'a, 't>),
    /// Only the value that holds the balls is cut.
    Json(JsonGame<'a>, CutLine<'a, 't>),
    Cells(Form, Run<'t>),
}

impl<'a> RawRow<'a, '_> {
    /// Cuts the row, and lends it to `then`: without a heap, the tokens live on this call's stack.
    pub fn cut<T>(self, then: impl FnOnce(&CutRow<'a, '_>) -> T) -> Result<T, Error> {
        let line = match self {
            RawRow::Line(line) => line,
            RawRow::Cells(columns, cells) => {
                let room = &mut [Token::UNUSED; MOST_TOKENS + 1];
                return Ok(then(&CutRow::Cells(columns, cut_cells(cells, columns, room)?)));
            }
        };
        if line.len() > LINE_LIMIT {
            return Err(Error::new(TooLong, LINE_LIMIT..line.len()));
        }
        let json = JsonGame::find(line).transpose()?;
        let bytes = json.as_ref().map_or(0..line.len(), |json| json.balls.clone());
        Ok(with_room(bytes.len(), |room| {
            let text = &line[..bytes.end];
            let tokens = token::cut(text, bytes.start, room);
            let line = CutLine { text, tokens, takes_short_years: false };
            then(&match json {
                Some(json) => CutRow::Json(json, line),
                None => CutRow::Line(line),
            })
        }))
    }
}

/// Lends room for `count` tokens. Making room for the longest line would cost a short one more
/// than reading it.
fn with_room<T>(count: usize, then: impl FnOnce(&mut [Token]) -> T) -> T {
    // Apart from its caller, so that only a long line needs a large stack.
    #[inline(never)]
    fn lend<const COUNT: usize, T>(then: impl FnOnce(&mut [Token]) -> T) -> T {
        then(&mut [Token::UNUSED; COUNT])
    }
    match count {
        ..=48 => lend::<48, T>(then),
        49..=256 => lend::<256, T>(then),
        _ => lend::<LINE_LIMIT, T>(then),
    }
}

fn cut_cells<'t>(cells: &[&[u8]], columns: Form, room: &'t mut [Token]) -> Result<Run<'t>, Error> {
    let mut words = 0;
    for (column, cell) in cells.iter().enumerate() {
        if cell.len() > LINE_LIMIT {
            return Err(Error::new(TooLong, column..column + 1));
        }
        if column >= MOST_BALLS && skip_separators(cell, 0) < cell.len() {
            return Err(Error::in_frame(ExtraBall, column..column + 1, FRAMES));
        }
        words += usize::from(has_text(cell));
    }
    let (tokens, closing) =
        token::cut_cells(&cells[..cells.len().min(MOST_BALLS)], columns == Form::Frames, room);
    if 2 * words > cells.len() {
        return Err(Error::new(NotAGame, 0..cells.len()));
    }
    Run::in_table(tokens, closing).ok_or(Error::new(Empty, 0..cells.len()))
}

/// Whether a cell holds anything but balls and separators.
fn has_text(cell: &[u8]) -> bool {
    let mut at = 0;
    while at < cell.len() {
        match Symbol::at(cell, at) {
            (Symbol::Unknown | Symbol::NotUtf8, _) => return true,
            (_, end) => at = end,
        }
    }
    false
}
