//! The two output streams and the exit status.

use super::output::{Output, Part};
use super::system::{Fault, File, System};

/// The exit status. A run ends with the worst that it met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    /// A game was refused, or a question has no answer.
    Refused = 1,
    /// Wrong usage, or failed I/O.
    Failed = 2,
}

/// An error was reported and the status set, so the command has only to stop.
pub struct Reported;

pub struct Console<'a> {
    pub system: &'a dyn System,
    pub out: Output<'a>,
    errors: Output<'a>,
    /// Whether both streams are one file. It is asked at the first error.
    merged: Option<bool>,
    status: Status,
}

impl<'a> Console<'a> {
    pub fn new(system: &'a dyn System, out: &'a mut [u8], errors: &'a mut [u8]) -> Console<'a> {
        Console {
            system,
            out: Output::new(system, File::OUTPUT, out),
            errors: Output::new(system, File::ERRORS, errors),
            merged: None,
            status: Status::Success,
        }
    }

    /// Standard error. Where it is the same file as standard output the two share a buffer, which
    /// keeps their order without a system call at each switch.
    pub fn errors(&mut self) -> &mut Output<'a> {
        let ask = || self.system.same_file(File::OUTPUT, File::ERRORS);
        if *self.merged.get_or_insert_with(ask) { &mut self.out } else { &mut self.errors }
    }

    /// Writes an error's first line.
    #[inline(never)]
    pub fn error(&mut self, status: Status, message: &str, parts: &[Part]) -> Reported {
        self.status = self.status.max(status);
        let errors = self.errors();
        errors.text("error: ");
        errors.say(message, parts);
        errors.text("\n");
        Reported
    }

    /// Reports wrong usage.
    #[inline(never)]
    pub fn usage(&mut self, message: &str, parts: &[Part]) -> Reported {
        let reported = self.error(Status::Failed, message, parts);
        self.errors().text("  = help: `tenpin [COMMAND] --help` shows the usage\n");
        reported
    }

    /// Reports a failed system call, such as "read" and a path.
    #[inline(never)]
    pub fn fault(&mut self, verb: &str, object: &[u8], fault: Fault) -> Reported {
        let (verb, words) = (Part::Text(verb.as_bytes()), Part::Text(fault.words().as_bytes()));
        let parts = [verb, Part::Text(object), words, Part::number(fault.0)];
        self.error(Status::Failed, "cannot {} {}: {} (os error {})", &parts)
    }

    pub fn flush(&mut self) {
        self.errors.flush();
        self.out.flush();
    }

    pub fn finish(mut self) -> Status {
        self.flush();
        match self.out.fault {
            None => return self.status,
            // The reader has had enough, as `head` does.
            Some(Fault::BROKEN_PIPE) => {}
            Some(fault) => {
                self.merged = Some(false);
                self.fault("write to", b"standard output", fault);
                self.errors.flush();
            }
        }
        Status::Failed
    }
}
