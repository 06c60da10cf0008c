//! An error, a warning or a note, as a plain value. `render` shows it.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use crate::linux::Errno;
use crate::text::printable;

/// The error ends the command.
pub type Result<T = ()> = core::result::Result<T, Diagnostic>;

/// A run ends with the exit status of the worst that it met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Note,
    Warning,
    /// A game was refused, or a question has no answer.
    Refusal,
    /// Wrong usage, or failed I/O.
    Failure,
}

impl Severity {
    pub fn name(self) -> &'static str {
        match self {
            Severity::Note => "note",
            Severity::Warning => "warning",
            Severity::Refusal | Severity::Failure => "error",
        }
    }

    pub fn exit_status(self) -> u8 {
        match self {
            Severity::Note | Severity::Warning => 0,
            Severity::Refusal => 1,
            Severity::Failure => 2,
        }
    }
}

/// Where some text came from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Argument,
    Stdin,
    File(&'static [u8]),
    /// The value of the option with this name.
    Flag(&'static str),
}

#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub origin: Origin,
    /// It counts from 1, and an argument counts as a line.
    pub line: u64,
}

/// The user's text, and the bytes of it that are meant.
#[derive(Clone, Debug)]
pub struct Excerpt {
    pub text: Vec<u8>,
    pub span: Range<usize>,
}

/// Users' text in its message or its help must have gone through [`printable`].
#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub severity: Severity,
    /// A stable name for programs to tell the cause by.
    pub kind: &'static str,
    pub message: String,
    pub help: Option<Cow<'static, str>>,
    pub place: Option<Place>,
    pub excerpt: Option<Box<Excerpt>>,
}

impl Diagnostic {
    pub fn new(severity: Severity, kind: &'static str, message: impl Into<String>) -> Diagnostic {
        let message = message.into();
        Diagnostic { severity, kind, message, help: None, place: None, excerpt: None }
    }

    pub fn note(kind: &'static str, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(Severity::Note, kind, message)
    }

    pub fn warning(kind: &'static str, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(Severity::Warning, kind, message)
    }

    pub fn refusal(kind: &'static str, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(Severity::Refusal, kind, message)
    }

    pub fn failure(kind: &'static str, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(Severity::Failure, kind, message)
    }

    pub fn usage(message: impl Into<String>) -> Diagnostic {
        Diagnostic::failure("usage", message).help("`tenpin [COMMAND] --help` shows the usage")
    }

    /// A failed system call, such as one to "read" a path.
    pub fn io(verb: &str, object: impl AsRef<[u8]>, errno: Errno) -> Diagnostic {
        let (object, cause, number) = (printable(object), cause(errno), errno.into_raw());
        Diagnostic::failure("io", format!("cannot {verb} {object}: {cause} (os error {number})"))
    }

    pub fn help(self, help: impl Into<Cow<'static, str>>) -> Diagnostic {
        Diagnostic { help: Some(help.into()), ..self }
    }

    pub fn at(self, place: Place) -> Diagnostic {
        Diagnostic { place: Some(place), ..self }
    }

    /// Shows `text`, with carets under `span`.
    pub fn pointing(self, text: &[u8], span: Range<usize>) -> Diagnostic {
        let span = span.start.min(text.len())..span.end.min(text.len());
        Diagnostic { excerpt: Some(Box::new(Excerpt { text: text.into(), span })), ..self }
    }
}

/// Linux's own words, but where those would puzzle a bowler.
fn cause(errno: Errno) -> String {
    match errno {
        Errno::EBADF => "it is closed, or not open for that".into(),
        Errno::EISDIR => "it is a directory".into(),
        Errno::ENAMETOOLONG => "the name is too long".into(),
        _ => errno.description().unwrap_or("the system refused").to_ascii_lowercase(),
    }
}
