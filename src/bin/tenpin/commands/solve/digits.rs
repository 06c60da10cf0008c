//! A number in a question.

use core::fmt;

/// A whole number as it was typed. One that fits no integer is out of reach rather than wrong
/// usage, and the error can still quote it.
#[derive(Clone, Copy)]
pub struct Digits(&'static str);

impl Digits {
    pub fn new(text: &'static [u8]) -> Option<Digits> {
        let is_number = !text.is_empty() && text.iter().all(u8::is_ascii_digit);
        str::from_utf8(text).ok().filter(|_| is_number).map(Digits)
    }

    /// The number, or `most` if its type cannot hold it.
    pub fn saturating<T: core::str::FromStr>(self, most: T) -> T {
        self.0.parse().unwrap_or(most)
    }
}

impl fmt::Display for Digits {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.0)
    }
}
