//! Wrong usage, in words.

use core::fmt;

use super::table::{Command, Flag, Question};
use crate::output::Safe;
use crate::output::numbers::Number;

pub enum Misuse {
    /// What was typed, and the option that is near it.
    UnknownOption(&'static [u8], Option<Flag>),
    UnknownCommand(&'static [u8], Option<Command>),
    UnknownQuestion,
    MissingValue(Flag),
    NeedlessValue(Flag),
    WrongValue(Flag, &'static [u8]),
    OtherCommand(Flag),
    /// With the questions that take it.
    OtherQuestion(Flag, &'static str),
    Rivals(Flag, Flag),
    /// With whether it may be part of a game that lacks its quotes.
    ExtraOperand(&'static [u8], bool),
    /// With what it would be a number of.
    MissingNumber(&'static str),
    Other(&'static str),
}

impl fmt::Display for Flag {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        say(out, "`--", self.name(), "`")
    }
}

/// As it is typed.
impl fmt::Display for Command {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        say(out, "tenpin", if *self == Command::Score { "" } else { " " }, self.name())
    }
}

impl fmt::Display for Misuse {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        use Misuse::*;
        if let MissingValue(flag)
        | NeedlessValue(flag)
        | WrongValue(flag, _)
        | OtherCommand(flag)
        | OtherQuestion(flag, _)
        | Rivals(flag, _) = self
        {
            flag.fmt(out)?;
        }
        out.write_str(match self {
            UnknownOption(..) => "unknown option",
            UnknownCommand(..) => "unknown command",
            UnknownQuestion => "`solve` takes one of these questions:",
            MissingValue(_) => " needs a value",
            NeedlessValue(_) => " takes no value",
            WrongValue(..) => " cannot be",
            OtherCommand(_) => " belongs to another command",
            OtherQuestion(..) => " belongs to another question: ",
            Rivals(..) => " and ",
            ExtraOperand(..) => "unexpected argument",
            MissingNumber(_) => "this question takes ",
            Other(_) => "",
        })?;
        if let UnknownOption(typed, _)
        | UnknownCommand(typed, _)
        | WrongValue(_, typed)
        | ExtraOperand(typed, _) = self
        {
            write!(out, " `{}`", Safe::new(typed))?;
        }
        self.finish_sentence(out)
    }
}

impl Misuse {
    fn finish_sentence(&self, out: &mut fmt::Formatter) -> fmt::Result {
        use Misuse::*;
        let (before, word, after) = match *self {
            UnknownOption(_, Some(near)) => ("; did you mean `--", near.name(), "`?"),
            UnknownCommand(_, Some(near)) => ("; did you mean `", near.name(), "`?"),
            UnknownQuestion => {
                return Question::ALL.iter().try_for_each(|each| say(out, " ", each.name(), ""));
            }
            WrongValue(flag, _) => match (flag.limits(), flag.choices()) {
                (Some((least, most)), _) => {
                    let (least, most) = (Number(least), Number(most));
                    return write!(out, "; it takes a whole number from {least} to {most}");
                }
                (None, "") => ("; it is to ", flag.help(), ""),
                (None, words) => ("; choose one of: ", words, ""),
            },
            OtherCommand(flag) => return list_takers(out, flag),
            Rivals(_, other) => ("`--", other.name(), "` exclude each other"),
            ExtraOperand(_, true) => ("; put a game in quotes", "", ""),
            MissingNumber(measure) => ("", measure, ": a whole number, such as 100"),
            OtherQuestion(_, words) | Other(words) => ("", words, ""),
            _ => return Ok(()),
        };
        say(out, before, word, after)
    }
}

fn list_takers(out: &mut fmt::Formatter, flag: Flag) -> fmt::Result {
    let mut separator = ": `";
    for &command in Command::ALL {
        if command.takes(flag) {
            out.write_str(separator)?;
            fmt::Display::fmt(&command, out)?;
            separator = "`, `";
        }
    }
    out.write_str("`")
}

fn say(out: &mut fmt::Formatter, before: &str, word: &str, after: &str) -> fmt::Result {
    out.write_str(before)?;
    out.write_str(word)?;
    out.write_str(after)
}
