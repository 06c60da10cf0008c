//! What `--strikes` and `--spares` ask of a game.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use tenpin::solve::Conditions;

use super::digits::Digits;
use crate::cli::{CommandLine, Flag};
use crate::diagnostic::{Diagnostic, Result};
use crate::text::{listed, printable};

pub struct MarkLimits {
    strikes: Option<Allowed>,
    spares: Option<Allowed>,
}

/// How many of one mark a game may have.
#[derive(Clone, Copy)]
struct Allowed {
    least: Digits,
    most: Digits,
}

impl MarkLimits {
    pub fn new(line: &CommandLine) -> Result<MarkLimits> {
        let read = |flag| line.value(flag).map(|text| Allowed::new(flag, text)).transpose();
        Ok(MarkLimits { strikes: read(Flag::Strikes)?, spares: read(Flag::Spares)? })
    }

    pub fn conditions(&self) -> Conditions {
        let mut conditions = Conditions::default();
        conditions.strikes = self.strikes.map(Allowed::range);
        conditions.spares = self.spares.map(Allowed::range);
        conditions
    }

    /// Such as "no strikes and 2 to 4 spares", or `None` if there are no limits.
    pub fn in_words(&self) -> Option<String> {
        let limits = [(self.strikes, "strike"), (self.spares, "spare")].into_iter();
        let phrases: Vec<String> =
            limits.filter_map(|(allowed, mark)| Some(allowed?.in_words(mark))).collect();
        (!phrases.is_empty()).then(|| listed(&phrases))
    }
}

impl Allowed {
    fn new(flag: Flag, text: &'static [u8]) -> Result<Allowed> {
        let (least, most) = match memchr::memchr(b'-', text) {
            Some(dash) => (&text[..dash], &text[dash + 1..]),
            None => (text, text),
        };
        match (Digits::new(least), Digits::new(most)) {
            (Some(least), Some(most))
                if least.saturating(u64::MAX) <= most.saturating(u64::MAX) =>
            {
                Ok(Allowed { least, most })
            }
            _ => Err(Diagnostic::usage(format!(
                "{flag} cannot be `{}`; it takes a number, or a rising range such as 2-4",
                printable(text)
            ))),
        }
    }

    fn range(self) -> RangeInclusive<u8> {
        self.least.saturating(u8::MAX)..=self.most.saturating(u8::MAX)
    }

    fn in_words(self, mark: &str) -> String {
        match self.range().into_inner() {
            (0, 0) => format!("no {mark}s"),
            (1, 1) => format!("1 {mark}"),
            (least, most) if least == most => format!("{} {mark}s", self.least),
            _ => format!("{} to {} {mark}s", self.least, self.most),
        }
    }
}
