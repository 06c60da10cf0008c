//! The two output streams and the exit status.

use alloc::boxed::Box;
use core::fmt;

use super::numbers::Number;
use super::report::{Level, Phrase, Report};
use super::{Safe, Stream};
use crate::linux::{Errno, File};
use crate::options::Misuse;

/// A terminal gets this many errors about games, and as many warnings, and a count of the rest.
const TERMINAL_REPORTS: u64 = 20;

/// The exit status. A run ends with the worst that it met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    /// A game was refused, or a question has no answer.
    Refused = 1,
    /// Wrong usage, or failed I/O.
    Failed = 2,
}

/// Why a command ended early.
pub enum Stop {
    /// Behind a pointer, so that the many results that could carry one stay in registers.
    Misuse(&'static Misuse),
    /// An error was reported, and the status set.
    Reported,
}

impl From<Misuse> for Stop {
    fn from(misuse: Misuse) -> Stop {
        Stop::Misuse(Box::leak(Box::new(misuse)))
    }
}

pub struct Buffers {
    output: [u8; 64 * 1024],
    errors: [u8; 16 * 1024],
}

impl Buffers {
    pub const fn new() -> Buffers {
        Buffers { output: [0; _], errors: [0; _] }
    }
}

pub struct Console<'a> {
    pub out: Stream<'a>,
    errors: Stream<'a>,
    /// Whether both streams are one file. It is asked at the first error.
    is_merged: Option<bool>,
    reports_json: bool,
    status: Status,
    /// The errors and the warnings about games so far.
    counts: [u64; 2],
    /// Those past the first few are only counted. It is asked once they come.
    is_sparing: bool,
}

impl<'a> Console<'a> {
    pub fn new(buffers: &'a mut Buffers, reports_json: bool) -> Console<'a> {
        Console {
            out: Stream::new(File::OUTPUT, &mut buffers.output),
            errors: Stream::new(File::ERRORS, &mut buffers.errors),
            is_merged: None,
            reports_json,
            status: Status::Success,
            counts: [0; _],
            is_sparing: false,
        }
    }

    /// Standard error. Where it is the same file as standard output the two share a buffer, which
    /// keeps their order without a system call at each switch.
    pub fn errors(&mut self) -> &mut Stream<'a> {
        let ask = || File::OUTPUT.is_same_as(File::ERRORS);
        if *self.is_merged.get_or_insert_with(ask) { &mut self.out } else { &mut self.errors }
    }

    /// Writes `report`, and leaves the exit status alone.
    pub fn tell(&mut self, report: &Report) {
        let write = if self.reports_json { Report::write_json } else { Report::write };
        write(report, self.errors());
    }

    /// Reports an error or a warning about a game, of which there may be very many.
    pub fn report(&mut self, report: &Report) {
        let is_warning = report.level == Level::Warning;
        if !is_warning && self.status == Status::Success {
            self.status = Status::Refused;
        }
        self.counts[usize::from(is_warning)] += 1;
        let count = self.counts[usize::from(is_warning)];
        if count == TERMINAL_REPORTS + 1
            && !self.reports_json
            && File::ERRORS.terminal_columns().is_some()
        {
            self.is_sparing = true;
            let message =
                format_args!("the rest are only counted; redirect standard error to see all");
            self.note("muted", message);
        }
        if count <= TERMINAL_REPORTS || !self.is_sparing {
            self.tell(report);
        }
    }

    fn say(&mut self, level: Level, kind: &str, message: fmt::Arguments) {
        self.tell(&Report::new(level, kind, &message));
    }

    pub fn note(&mut self, kind: &str, message: fmt::Arguments) {
        self.say(Level::Note, kind, message);
    }

    pub fn error(&mut self, status: Status, kind: &str, message: fmt::Arguments) -> Stop {
        if self.status != Status::Failed {
            self.status = status;
        }
        self.say(Level::Error, kind, message);
        Stop::Reported
    }

    pub fn misuse(&mut self, misuse: &Misuse) {
        self.status = Status::Failed;
        let help = "`tenpin [COMMAND] --help` shows the usage";
        self.tell(&Report { help: Some(help), ..Report::new(Level::Error, "usage", misuse) });
    }

    /// Reports a failed system call, such as "read" and a path.
    pub fn failure(&mut self, verb: &str, object: &[u8], errno: Errno) -> Stop {
        let (verb, object) = (Phrase(verb, 0), Safe::new(object));
        let (cause, number) = (cause(errno), Number(errno.into_raw() as u64));
        self.error(
            Status::Failed,
            "io",
            format_args!("cannot {verb} {object}: {cause} (os error {number})"),
        )
    }

    pub fn flush(&mut self) {
        self.errors.flush();
        self.out.flush();
    }

    /// Says how many reports of a `level` were only counted.
    fn sum_up(&mut self, level: Level) {
        let (all, fate) =
            (self.counts[level as usize], Phrase("refused\nin doubt", level as usize));
        if self.is_sparing && all > TERMINAL_REPORTS {
            let (more, all) = (Number(all - TERMINAL_REPORTS), Number(all));
            self.say(level, "muted", format_args!("{more} more {fate}, {all} in all"));
        }
    }

    pub fn finish(&mut self) -> Status {
        self.sum_up(Level::Warning);
        self.sum_up(Level::Error);
        self.flush();
        match self.out.failure {
            None => return self.status,
            // The reader has had enough, as `head` does.
            Some(Errno::EPIPE) => {}
            Some(errno) => {
                self.is_merged = Some(false);
                self.failure("write to", b"standard output", errno);
                self.errors.flush();
            }
        }
        Status::Failed
    }
}

/// Words for the failures that users meet. Words for all of them would cost 7.7 KB.
fn cause(errno: Errno) -> Phrase<'static> {
    const ERRNOS: [Errno; 11] = [
        Errno::EACCES,
        Errno::ENOENT,
        Errno::ENOTDIR,
        Errno::EIO,
        Errno::EBADF,
        Errno::EISDIR,
        Errno::EFBIG,
        Errno::ENOSPC,
        Errno::EDQUOT,
        Errno::ENAMETOOLONG,
        Errno::ELOOP,
    ];
    // In the same order, and then one for all others.
    const CAUSES: &str = "permission denied\n\
        no such file or directory\n\
        not a directory\n\
        input/output error\n\
        it is closed, or not open for that\n\
        it is a directory\n\
        the file is too large\n\
        no space left on the device\n\
        the disk quota is exceeded\n\
        the name is too long\n\
        too many symbolic links\n\
        the system refused";
    Phrase(CAUSES, ERRNOS.iter().take_while(|&&known| known != errno).count())
}
