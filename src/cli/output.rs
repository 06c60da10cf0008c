//! Buffered output, with the little formatting that replaces `core::fmt`.

use super::system::{Fault, File, System};
use super::terminal;

/// What fills a `{}` in [`Output::say`].
#[derive(Clone, Copy)]
pub enum Part<'a> {
    Number(u64),
    /// Escaped as need be, so it may come from the user.
    Text(&'a [u8]),
}

impl Part<'_> {
    pub fn number(number: impl Into<u64>) -> Self {
        Part::Number(number.into())
    }
}

pub struct Output<'a> {
    system: &'a dyn System,
    file: File,
    buffer: &'a mut [u8],
    filled: usize,
    /// The first failure. Later output is dropped, so callers need to look only now and then.
    pub fault: Option<Fault>,
}

impl<'a> Output<'a> {
    pub fn new(system: &'a dyn System, file: File, buffer: &'a mut [u8]) -> Output<'a> {
        Output { system, file, buffer, filled: 0, fault: None }
    }

    #[inline(never)]
    pub fn flush(&mut self) {
        let filled = &self.buffer[..core::mem::take(&mut self.filled)];
        self.fault = self.fault.or_else(|| self.system.write_all(self.file, filled).err());
    }

    /// Lends `write` at least `room` bytes, of which it returns how many it filled.
    #[inline(always)]
    pub fn fill(&mut self, room: usize, write: impl FnOnce(&mut [u8]) -> usize) {
        if self.buffer.len() - self.filled < room {
            self.flush();
        }
        self.filled += write(&mut self.buffer[self.filled..]);
    }

    #[inline(never)]
    pub fn bytes(&mut self, bytes: &[u8]) {
        if let Some(room) = self.buffer.get_mut(self.filled..self.filled + bytes.len()) {
            self.filled += bytes.len();
            room.copy_from_slice(bytes);
        } else {
            self.overflow(bytes);
        }
    }

    #[cold]
    #[inline(never)]
    fn overflow(&mut self, bytes: &[u8]) {
        for part in bytes.chunks(self.buffer.len()) {
            self.flush();
            self.bytes(part);
        }
    }

    pub fn text(&mut self, text: &str) {
        self.bytes(text.as_bytes());
    }

    #[inline(never)]
    pub fn repeat(&mut self, byte: u8, times: usize) {
        self.fill(times, |room| {
            room[..times].fill(byte);
            times
        });
    }

    #[inline(never)]
    pub fn character(&mut self, character: char) {
        self.text(character.encode_utf8(&mut [0; 4]));
    }

    /// A number, filled from the left with `padding` to `width`.
    #[inline(never)]
    pub fn padded(&mut self, mut number: u64, width: usize, padding: u8) {
        let mut digits = [padding; 20];
        let mut length = 0;
        for digit in digits.iter_mut().rev() {
            *digit = b'0' + (number % 10) as u8;
            number /= 10;
            length += 1;
            if number == 0 {
                break;
            }
        }
        self.bytes(&digits[digits.len().saturating_sub(length.max(width))..]);
    }

    pub fn number(&mut self, number: impl Into<u64>) {
        self.padded(number.into(), 0, 0);
    }

    /// `template`, with each `{}` replaced by the next of `parts`.
    #[inline(never)]
    pub fn say(&mut self, template: &str, parts: &[Part]) {
        let mut rest = template.as_bytes();
        for part in parts {
            let Some(hole) = rest.windows(2).position(|pair| pair == b"{}") else { break };
            self.bytes(&rest[..hole]);
            rest = &rest[hole + 2..];
            match *part {
                Part::Number(number) => self.number(number),
                Part::Text(mut bytes) => _ = terminal::show(Some(self), &mut bytes, usize::MAX),
            }
        }
        self.bytes(rest);
    }
}
