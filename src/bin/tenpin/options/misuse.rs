//! Wrong usage, in words.

use core::fmt;

use super::table::{Flag, QUESTIONS, Value};
use crate::output::Safe;

pub enum Misuse {
    /// What was typed, and the name that is near it.
    UnknownOption(&'static [u8], Option<&'static str>),
    UnknownCommand(&'static [u8], Option<&'static str>),
    UnknownQuestion,
    MissingValue(Flag),
    NeedlessValue(Flag),
    WrongValue(Flag, &'static [u8]),
    OtherCommand(Flag),
    /// With the questions that take it.
    OtherQuestion(Flag, &'static str),
    Rivals([Flag; 2]),
    /// With whether it may be part of a game that lacks its quotes.
    ExtraOperand(&'static [u8], bool),
    /// With what it would be a number of.
    MissingNumber(&'static str),
    Other(&'static str),
}

impl fmt::Display for Flag {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "`--{}`", self.row().name)
    }
}

impl fmt::Display for Misuse {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Misuse::UnknownOption(typed, near) => {
                write!(out, "unknown option `{}`", Safe::new(typed))?;
                near.map_or(Ok(()), |near| write!(out, "; did you mean `--{near}`?"))
            }
            Misuse::UnknownCommand(typed, near) => {
                write!(out, "unknown command `{}`", Safe::new(typed))?;
                near.map_or(Ok(()), |near| write!(out, "; did you mean `{near}`?"))
            }
            Misuse::UnknownQuestion => {
                out.write_str("`solve` takes one of these questions:")?;
                QUESTIONS.iter().try_for_each(|row| write!(out, " {}", row.name))
            }
            Misuse::MissingValue(flag) => write!(out, "{flag} needs a value"),
            Misuse::NeedlessValue(flag) => write!(out, "{flag} takes no value"),
            Misuse::WrongValue(flag, value) => {
                write!(out, "{flag} cannot be `{}`; ", Safe::new(value))?;
                match flag.row().value {
                    Value::Choice(words) => write!(out, "choose one of: {words}"),
                    Value::Number(least, most) => {
                        write!(out, "it takes a whole number from {least} to {most}")
                    }
                    _ => write!(out, "it is to {}", flag.row().help),
                }
            }
            Misuse::OtherCommand(flag) => {
                write!(out, "{flag} belongs to another command")?;
                flag.row().commands.iter().enumerate().try_for_each(|(index, command)| {
                    write!(out, "{} `{command}`", if index == 0 { ":" } else { "," })
                })
            }
            Misuse::OtherQuestion(flag, questions) => {
                write!(out, "{flag} belongs to another question: {questions}")
            }
            Misuse::Rivals([one, other]) => write!(out, "{one} and {other} exclude each other"),
            Misuse::ExtraOperand(operand, may_be_game) => {
                let hint = if may_be_game { "; put a game in quotes" } else { "" };
                write!(out, "unexpected argument `{}`{hint}", Safe::new(operand))
            }
            Misuse::MissingNumber(measure) => {
                write!(out, "this question takes {measure}: a whole number, such as 100")
            }
            Misuse::Other(words) => out.write_str(words),
        }
    }
}
