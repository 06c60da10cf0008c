//! A line as it was typed, which is read from left to right and which its errors point into.

use alloc::string::String;
use core::ops::Range;

use tenpin::{ErrorKind, Game};

use crate::diagnostic::{Diagnostic, Result};
use crate::input::advice;

#[derive(Clone, Copy)]
pub struct TypedLine<'a> {
    pub text: &'a [u8],
    /// Where the unread part begins.
    pub at: usize,
}

impl<'a> TypedLine<'a> {
    pub fn new(text: &'a [u8]) -> TypedLine<'a> {
        TypedLine { text, at: 0 }
    }

    pub fn rest(&self) -> &'a [u8] {
        &self.text[self.at..]
    }

    pub fn is_read(&self) -> bool {
        self.rest().trim_ascii().is_empty()
    }

    pub fn skip_spaces(&mut self) {
        self.at = self.text.len() - self.rest().trim_ascii_start().len();
    }

    /// Reads up to the next white space. At the end of the line the word is empty.
    pub fn word(&mut self) -> (&'a [u8], Range<usize>) {
        self.skip_spaces();
        let start = self.at;
        self.at += self.rest().iter().take_while(|byte| !byte.is_ascii_whitespace()).count();
        (&self.text[start..self.at], start..self.at)
    }

    /// Reads the next ball, if there is one, and adds it to `game`.
    pub fn throw_next(&mut self, game: &mut Game) -> Result<Option<Range<usize>>> {
        let start = self.at;
        let in_line = |span: Range<usize>| start + span.start..start + span.end;
        match game.throw_written(self.rest()) {
            Ok(span) => {
                self.at += span.end;
                Ok(Some(in_line(span)))
            }
            Err(error) if error.kind() == ErrorKind::Empty => Ok(None),
            Err(error) => Err(advice::refusal(&error).pointing(self.text, in_line(error.span()))),
        }
    }

    /// The error for a mistake at `span` that is not about a ball.
    pub fn mistake(&self, span: Range<usize>, message: impl Into<String>) -> Diagnostic {
        Diagnostic::refusal("wrong_line", message).pointing(self.text, span)
    }
}
