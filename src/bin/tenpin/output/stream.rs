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
        if self.failure.is_none() {
            self.failure = self.file.write_all(filled).err();
        }
    }

    /// The next `N` bytes of the buffer, to write to before [`Stream::advance`].
    pub fn room<const N: usize>(&mut self) -> &mut [u8; N] {
        self.at_least(N).first_chunk_mut().expect("the buffer is larger")
    }

    /// Takes the first `length` bytes of the room as written.
    pub fn advance(&mut self, length: usize) {
        self.filled += length;
    }

    fn at_least(&mut self, room: usize) -> &mut [u8] {
        if self.buffer.len() - self.filled < room {
            self.flush();
        }
        &mut self.buffer[self.filled..]
    }

    pub fn text(&mut self, text: &str) {
        self.bytes(text.as_bytes());
    }

    /// `text`, which is ASCII, and then spaces up to `width`.
    pub fn pad(&mut self, text: &str, width: usize) {
        self.text(text);
        self.repeat(b' ', width.saturating_sub(text.len()));
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        match self.buffer.get_mut(self.filled..self.filled + bytes.len()) {
            Some(room) => {
                room.copy_from_slice(bytes);
                self.filled += bytes.len();
            }
            None => bytes.iter().for_each(|&byte| self.repeat(byte, 1)),
        }
    }

    pub fn character(&mut self, character: char) {
        self.text(character.encode_utf8(&mut [0; 4]));
    }

    /// `times` is at most a line's width.
    pub fn repeat(&mut self, byte: u8, times: usize) {
        self.at_least(times)[..times].fill(byte);
        self.advance(times);
    }

    pub fn show(&mut self, value: &dyn fmt::Display) {
        write!(self, "{value}");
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
