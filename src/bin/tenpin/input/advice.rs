//! The library's errors and doubts as diagnostics, with the options of this program that cure them.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::{String, ToString};
use core::fmt::Write;

use tenpin::{Doubt, Error, ErrorKind, Reading, Rules};

use crate::diagnostic::{Diagnostic, Severity};

/// It points nowhere yet.
pub fn refusal(error: &Error) -> Diagnostic {
    // With room from the start, the message is not moved as it grows.
    let mut message = String::with_capacity(80);
    _ = write!(message, "{error}");
    Diagnostic::refusal(error.kind().name(), message).help(help_for(error))
}

/// It points nowhere yet. With `--strict` it is an error.
pub fn doubt(doubt: &Doubt, is_strict: bool) -> Diagnostic {
    let severity = if is_strict { Severity::Refusal } else { Severity::Warning };
    let help = help_for_reading(doubt.reading()).unwrap_or(doubt.help());
    Diagnostic::new(severity, doubt.reading().name(), doubt.to_string()).help(help)
}

pub fn wrong_total(recorded: u16, score: u16) -> Diagnostic {
    let message = format!("the recorded total is {recorded}, but the balls score {score}");
    Diagnostic::refusal("wrong_total", message)
        .help("mend the total or the balls; `tenpin card` shows each frame's total")
}

fn help_for(error: &Error) -> Cow<'static, str> {
    use ErrorKind::*;
    let help = match (error.other_reading(), error.kind()) {
        (Some(reading), _) => help_for_reading(reading),
        (_, AmbiguousTen) => help_for_reading(Reading::TenIsStrike),
        (_, AmbiguousEmptyCell | MissingCell) => {
            Some("write `0` in the cell for a miss, or give `--as grid`")
        }
        (_, NotAGame | OnlyDate) => {
            Some("start a title with `#`, end a name with `:`, or name columns with `--header`")
        }
        (_, Unfinished | MissingFillBall | WrongTotal) => {
            Some("`tenpin card` shows each frame, of an unfinished game too")
        }
        _ => None,
    };
    let help = help.unwrap_or(error.help());
    match error.other_rules() {
        Some(Rules::Traditional) => {
            "only `--rules traditional` gives the tenth frame fill balls".into()
        }
        Some(_) => format!("{help}; with `--rules current-frame` it needs no fill ball").into(),
        None => help.into(),
    }
}

fn help_for_reading(reading: Reading) -> Option<&'static str> {
    match reading {
        Reading::TenIsStrike => Some("write `X` for a strike; `--as frames` keeps `10` as `1-`"),
        Reading::Grid => {
            Some("`--as grid` reads two cells a frame, a blank as a miss; `--as balls` a list")
        }
        Reading::FirstNumberIsLabel => Some(
            "it is a game without its first number: name the columns, as in \
             `--header name,game,balls`",
        ),
        _ => None,
    }
}
