//! Buffered output to one file.

use core::fmt;

use crate::linux::{Errno, File};

pub struct Stream<'a> {
    file: File,
    buffer: &'a mut [u8],
    filled: usize,
    /// The first failure. Later output is dropped, so callers need to look only now and then.
    pub failure: Option<Errno>,
}

impl<'a> Stream<'a> {
    pub fn new(file: File, buffer: &'a mut [u8]) -> Stream<'a> {
        Stream { file, buffer, filled: 0, failure: None }
    }

    pub fn flush(&mut self) {
        let filled = &self.buffer[..core::mem::take(&mut self.filled)];
        self.failure = self.failure.or_else(|| self.file.write_all(filled).err());
    }

    /// Lends `write` at least `room` bytes, of which it returns how many it filled.
    pub fn fill(&mut self, room: usize, write: impl FnOnce(&mut [u8]) -> usize) {
        if self.buffer.len() - self.filled < room {
            self.flush();
        }
        self.filled += write(&mut self.buffer[self.filled..]);
    }

    pub fn text(&mut self, text: &str) {
        let mut rest = text.as_bytes();
        loop {
            let (now, later) = rest.split_at(rest.len().min(self.buffer.len() - self.filled));
            self.buffer[self.filled..][..now.len()].copy_from_slice(now);
            self.filled += now.len();
            if later.is_empty() {
                return;
            }
            self.flush();
            rest = later;
        }
    }

    pub fn character(&mut self, character: char) {
        self.text(character.encode_utf8(&mut [0; 4]));
    }

    /// `byte` is ASCII, and `times` is at most a line's width.
    pub fn repeat(&mut self, byte: u8, times: usize) {
        self.fill(times, |room| {
            room[..times].fill(byte);
            times
        });
    }

    /// For `write!`, which then has no result to check: a failure is kept in `failure`.
    pub fn write_fmt(&mut self, arguments: fmt::Arguments) {
        let _ = fmt::write(self, arguments);
    }
}

impl fmt::Write for Stream<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.text(text);
        Ok(())
    }
}
