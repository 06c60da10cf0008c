//! The two output streams, and the exit status.

use alloc::format;

use super::report;
use super::stream::Stream;
use crate::diagnostic::{Diagnostic, Severity};
use crate::linux::{Errno, STDERR, STDOUT};

/// A terminal shows this many errors about lines, and as many warnings. The rest are only counted.
const TERMINAL_REPORTS: u64 = 20;

pub struct Console {
    pub out: Stream,
    errors: Stream,
    /// Whether both streams are one file. Linux is asked at the first diagnostic.
    is_merged: Option<bool>,
    reports_json: bool,
    worst: Severity,
    lines_refused: u64,
    lines_in_doubt: u64,
    /// Whether diagnostics past [`TERMINAL_REPORTS`] are only counted.
    is_muted: bool,
}

impl Console {
    pub fn new(reports_json: bool) -> Console {
        Console {
            out: Stream::new(&STDOUT),
            errors: Stream::new(&STDERR),
            is_merged: None,
            reports_json,
            worst: Severity::Note,
            lines_refused: 0,
            lines_in_doubt: 0,
            is_muted: false,
        }
    }

    /// Standard error. Where it is the same file as standard output the two share a buffer, which
    /// keeps their order without a system call at each switch.
    pub fn errors(&mut self) -> &mut Stream {
        let is_merged = *self.is_merged.get_or_insert_with(|| STDOUT.is_same_as(&STDERR));
        if is_merged { &mut self.out } else { &mut self.errors }
    }

    /// Shows `diagnostic`, and leaves the exit status alone.
    pub fn tell(&mut self, diagnostic: &Diagnostic) {
        let write = if self.reports_json { report::write_json } else { report::write_text };
        write(self.errors(), diagnostic);
    }

    /// Shows `diagnostic`, and lets it count towards the exit status.
    pub fn report(&mut self, diagnostic: Diagnostic) {
        self.worst = self.worst.max(diagnostic.severity);
        if !self.mutes(&diagnostic) {
            self.tell(&diagnostic);
        }
    }

    /// Counts a diagnostic about a line, and says whether a person has seen enough of those.
    fn mutes(&mut self, diagnostic: &Diagnostic) -> bool {
        let count = match (diagnostic.severity, diagnostic.place) {
            (Severity::Refusal, Some(_)) => &mut self.lines_refused,
            (Severity::Warning, Some(_)) => &mut self.lines_in_doubt,
            _ => return false,
        };
        *count += 1;
        let count = *count;
        let is_first_too_many = count == TERMINAL_REPORTS + 1;
        if is_first_too_many && !self.reports_json && STDERR.terminal_columns().is_some() {
            self.is_muted = true;
            let message = "the rest are only counted; redirect standard error to see all";
            self.tell(&Diagnostic::note("muted", message));
        }
        self.is_muted && count > TERMINAL_REPORTS
    }

    pub fn flush(&mut self) {
        self.errors.flush();
        self.out.flush();
    }

    /// Writes all that is left, and gives the exit status.
    pub fn finish(&mut self) -> u8 {
        for (severity, all, fate) in [
            (Severity::Warning, self.lines_in_doubt, "in doubt"),
            (Severity::Refusal, self.lines_refused, "refused"),
        ] {
            if self.is_muted && all > TERMINAL_REPORTS {
                let message = format!("{} more {fate}, {all} in all", all - TERMINAL_REPORTS);
                self.tell(&Diagnostic::new(severity, "muted", message));
            }
        }
        self.flush();
        let Some(errno) = self.out.failure else { return self.worst.exit_status() };
        // A broken pipe only means that the reader has had enough, as `head` does.
        if errno != Errno::EPIPE {
            self.is_merged = Some(false);
            self.tell(&Diagnostic::io("write to", "standard output", errno));
            self.errors.flush();
        }
        Severity::Failure.exit_status()
    }
}
