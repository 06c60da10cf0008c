//! Finds what a word names, and suggests the name that a mistyped word is near.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::iter::zip;

use super::table::{COMMANDS, CommandName, FLAGS, Flag, QUESTIONS, QuestionRow};
use crate::diagnostic::{Diagnostic, Result};
use crate::text::printable;

/// An option displays in backticks, ready for a message.
impl fmt::Display for Flag {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "`--{}`", self.row().name)
    }
}

/// A command displays as it is typed, as in `tenpin stats`.
impl fmt::Display for CommandName {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.row().name {
            "" => write!(out, "tenpin"),
            name => write!(out, "tenpin {name}"),
        }
    }
}

pub fn flag_named(name: &[u8]) -> Option<Flag> {
    FLAGS.iter().find(|row| row.name.as_bytes() == name).map(|row| row.flag)
}

/// The error for an `argument` whose `name` is no option's.
pub fn unknown_flag(argument: &[u8], name: &[u8]) -> Diagnostic {
    let near = nearest(name, FLAGS.iter().map(|row| row.name));
    let hint = near.map_or(String::new(), |near| format!("; did you mean `--{near}`?"));
    Diagnostic::usage(format!("unknown option `{}`{hint}", printable(argument)))
}

pub fn command_named(word: &[u8]) -> Result<CommandName> {
    let row = COMMANDS.iter().find(|row| !word.is_empty() && row.name.as_bytes() == word);
    row.map(|row| row.command).ok_or_else(|| {
        let hint =
            near_command(word).map_or(String::new(), |near| format!("; did you mean `{near}`?"));
        Diagnostic::usage(format!("unknown command `{}`{hint}", printable(word)))
    })
}

pub fn near_command(word: &[u8]) -> Option<&'static str> {
    nearest(word, COMMANDS.iter().map(|row| row.name).filter(|name| !name.is_empty()))
}

pub fn question_named(word: &[u8]) -> Result<&'static QuestionRow> {
    QUESTIONS.iter().find(|row| row.name.as_bytes() == word).ok_or_else(|| {
        let names: Vec<&str> = QUESTIONS.iter().map(|row| row.name).collect();
        Diagnostic::usage(format!("`solve` takes one of these questions: {}", names.join(" ")))
    })
}

/// The first name that `typed` abbreviates, extends, or misses by one slip of the fingers.
fn nearest(typed: &[u8], mut names: impl Iterator<Item = &'static str>) -> Option<&'static str> {
    let is_same = |(one, other): &(&u8, &u8)| one.eq_ignore_ascii_case(other);
    names.find(|name| {
        let name = name.as_bytes();
        let head = zip(name, typed).take_while(is_same).count();
        let tail = zip(name.iter().rev(), typed.iter().rev()).take_while(is_same).count();
        let (shorter, longer) = (name.len().min(typed.len()), name.len().max(typed.len()));
        let is_prefix = head == shorter && head > 2;
        // A slip changes at most two bytes in a row, and at least two others must agree.
        is_prefix || head + tail + 2 >= longer.max(4)
    })
}
