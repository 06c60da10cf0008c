//! Cuts a stream into lines in constant memory, wherever its reads happen to end.

use alloc::vec;
use alloc::vec::Vec;

use crate::linux::{Errno, File};

/// The longest row of a table, in bytes. The library has a lower limit for a line of one game.
pub const ROW_LIMIT: usize = 32 * 1024;
/// The most that one read takes.
const READ_SIZE: usize = 128 * 1024;

pub struct Lines {
    /// Each read lands on a page boundary, where Linux copies fastest, and the unfinished line
    /// before it is moved to just in front.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// The lines given out so far.
    pub count: u64,
    /// The last read ended in CR, so an LF that follows ends no line.
    after_return: bool,
    /// The rest of an overlong line is being dropped.
    dropping: bool,
    pub is_last_read: bool,
}

impl Lines {
    pub fn new() -> Lines {
        Lines {
            buffer: vec![0; ROW_LIMIT + READ_SIZE],
            start: 0,
            end: 0,
            count: 0,
            after_return: false,
            dropping: false,
            is_last_read: false,
        }
    }

    /// Reads more. Call it once [`Lines::next`] has given `None`.
    pub fn refill(&mut self, file: File) -> Result<(), Errno> {
        let kept = self.end - self.start;
        self.buffer.copy_within(self.start..self.end, ROW_LIMIT - kept);
        let length = file.read(&mut self.buffer[ROW_LIMIT..])?;
        (self.start, self.end) = (ROW_LIMIT - kept, ROW_LIMIT + length);
        self.is_last_read = length == 0;
        if self.dropping {
            let line_end = line_end(self.unread());
            self.dropping = line_end.is_none();
            self.pass(line_end.unwrap_or(length));
        } else if core::mem::take(&mut self.after_return) && self.unread().first() == Some(&b'\n') {
            self.start += 1;
        }
        Ok(())
    }

    /// What was read and not yet given out. It begins at the start of a line.
    pub fn unread(&self) -> &[u8] {
        self.buffer.get(self.start..self.end).unwrap_or_default()
    }

    /// The whole lines that are unread and not empty, without giving them out.
    pub fn preview(&self) -> impl Iterator<Item = &[u8]> + Clone {
        let is_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
        let unread = self.unread();
        let whole = if self.is_last_read {
            unread.len()
        } else {
            unread.iter().rposition(is_end).unwrap_or(0)
        };
        unread[..whole].split(is_end).filter(|line| !line.is_empty())
    }

    /// Passes over whole lines that the caller took from [`Lines::unread`].
    pub fn skip(&mut self, lines: usize, bytes: usize) {
        self.count += lines as u64;
        self.start += bytes;
    }

    /// The next line and its number, or `None` until the next read. A line past the limit comes
    /// cut to one byte more, however much of it was read.
    pub fn next(&mut self) -> Option<(&[u8], u64)> {
        let (start, unread) = (self.start, self.unread().len());
        let length = match line_end(self.unread()) {
            Some(length) => length,
            None if unread > ROW_LIMIT || self.is_last_read && unread > 0 => {
                self.dropping = true;
                unread
            }
            None => return None,
        };
        self.pass(length);
        self.count += 1;
        Some((self.buffer.get(start..start + length.min(ROW_LIMIT + 1))?, self.count))
    }

    /// Passes over `length` bytes and the line end after them, if it has come.
    fn pass(&mut self, length: usize) {
        self.start += length;
        let unread = self.unread();
        let line_end = if unread.starts_with(b"\r\n") { 2 } else { unread.len().min(1) };
        self.after_return = unread == b"\r";
        self.start += line_end;
    }
}

/// The place of the first CR or LF.
fn line_end(bytes: &[u8]) -> Option<usize> {
    // Skip whole words that have no byte as low as those two, and then up to the first that is.
    const ONES: u64 = u64::MAX / 0xff;
    let mut at = 0;
    loop {
        while let Some(word) = bytes.get(at..at + 8).and_then(<[u8]>::first_chunk) {
            let word = u64::from_le_bytes(*word);
            let low = word.wrapping_sub(ONES * (b'\r' as u64 + 1)) & !word & (ONES * 0x80);
            if low != 0 {
                at += low.trailing_zeros() as usize / 8;
                break;
            }
            at += 8;
        }
        if matches!(bytes.get(at)?, b'\n' | b'\r') {
            return Some(at);
        }
        at += 1;
    }
}
