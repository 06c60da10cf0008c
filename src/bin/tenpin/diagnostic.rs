//! An error, a warning or a note, as a plain value. `render` shows it.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::{Deref, Range};

use crate::linux::Errno;
use crate::text::printable;

/// An error that is returned ends the command. One that does not is reported to the console.
pub type Result<T = ()> = core::result::Result<T, Diagnostic>;

/// From the mildest to the worst. The worst diagnostic of a run decides its exit status.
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
    /// The line's number, or the argument's, from 1.
    pub line: u64,
}

/// The user's text, and the bytes of it that are meant.
#[derive(Clone, Debug)]
pub struct Excerpt {
    pub text: Vec<u8>,
    pub span: Range<usize>,
}

/// Its parts are boxed, so that the `Result` that is returned for every row fits a register.
#[derive(Clone, Debug)]
pub struct Diagnostic(Box<DiagnosticParts>);

/// Users' text in the message or the help must have gone through [`printable`].
#[derive(Clone, Debug)]
pub struct DiagnosticParts {
    pub severity: Severity,
    /// A stable name for programs to tell the cause by.
    pub kind: &'static str,
    pub message: String,
    pub help: Option<Cow<'static, str>>,
    pub place: Option<Place>,
    pub excerpt: Option<Excerpt>,
}

impl Deref for Diagnostic {
    type Target = DiagnosticParts;

    fn deref(&self) -> &DiagnosticParts {
        &self.0
    }
}

impl Diagnostic {
    pub fn new(severity: Severity, kind: &'static str, message: impl Into<String>) -> Diagnostic {
        let message = message.into();
        Diagnostic(Box::new(DiagnosticParts {
            severity,
            kind,
            message,
            help: None,
            place: None,
            excerpt: None,
        }))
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

    pub fn help(mut self, help: impl Into<Cow<'static, str>>) -> Diagnostic {
        self.0.help = Some(help.into());
        self
    }

    pub fn at(mut self, place: Place) -> Diagnostic {
        self.0.place = Some(place);
        self
    }

    /// Adds a table's `column` to the message.
    pub fn in_column(mut self, column: &str) -> Diagnostic {
        self.0.message += &format!(" (column {column})");
        self
    }

    pub fn without_excerpt(mut self) -> Diagnostic {
        self.0.excerpt = None;
        self
    }

    /// Shows `text`, with carets under `span`.
    pub fn pointing(mut self, text: &[u8], span: Range<usize>) -> Diagnostic {
        let span = span.start.min(text.len())..span.end.min(text.len());
        self.0.excerpt = Some(Excerpt { text: text.into(), span });
        self
    }
}

/// Linux's own words for an error, except where those would puzzle a bowler.
fn cause(errno: Errno) -> String {
    match errno {
        Errno::EBADF => "it is closed, or not open for that".into(),
        Errno::EISDIR => "it is a directory".into(),
        Errno::ENAMETOOLONG => "the name is too long".into(),
        _ => errno.description().unwrap_or("the system refused").to_ascii_lowercase(),
    }
}
