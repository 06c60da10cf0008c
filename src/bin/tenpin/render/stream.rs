//! Buffered output to one file.

use alloc::vec::Vec;
use core::fmt;

use crate::linux::{Errno, File};

/// A buffer is written out once it holds this much.
const FULL: usize = 64 * 1024;

pub struct Stream {
    file: &'static File,
    buffer: Vec<u8>,
    /// The first failure. Later output is dropped, so callers need to look only now and then.
    pub failure: Option<Errno>,
}

impl Stream {
    pub fn new(file: &'static File) -> Stream {
        Stream { file, buffer: Vec::new(), failure: None }
    }

    pub fn flush(&mut self) {
        if self.failure.is_none() {
            self.failure = self.file.write_all(&self.buffer).err();
        }
        self.buffer.clear();
    }

    pub fn write(&mut self, text: impl AsRef<[u8]>) {
        self.buffer.extend_from_slice(text.as_ref());
        self.flush_if_full();
    }

    #[inline]
    fn flush_if_full(&mut self) {
        if self.buffer.len() >= FULL {
            self.flush();
        }
    }

    /// Lends `fill` room for the `most` bytes that it may write, and keeps as many as it says.
    pub fn write_in_place(&mut self, most: usize, fill: impl FnOnce(&mut [u8]) -> usize) {
        let start = self.buffer.len();
        self.buffer.resize(start + most, 0);
        let length = fill(&mut self.buffer[start..]);
        self.buffer.truncate(start + length);
        self.flush_if_full();
    }

    pub fn write_each(&mut self, pieces: &[&str]) {
        pieces.iter().for_each(|piece| self.write(piece));
    }

    pub fn repeat(&mut self, byte: u8, times: usize) {
        self.buffer.resize(self.buffer.len() + times, byte);
    }

    /// Lets `write!` take a stream, with no result to check: a failure is kept in `failure`.
    pub fn write_fmt(&mut self, arguments: fmt::Arguments) {
        _ = fmt::write(self, arguments);
    }
}

impl fmt::Write for Stream {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.write(text);
        Ok(())
    }
}
