//! Cuts a stream into lines in constant memory, wherever its reads happen to end.

use alloc::boxed::Box;
use alloc::vec;

use crate::linux::{Errno, File};

/// The longest row of a table, in bytes. The library has a lower limit for a line of one game.
pub const ROW_LIMIT: usize = 32 * 1024;
/// The most that one read takes.
const READ_SIZE: usize = 128 * 1024;
const WORD: usize = size_of::<u64>();

type Buffer = [u8; ROW_LIMIT + READ_SIZE + WORD];

pub struct Lines {
    /// Each read lands on a page boundary, where Linux copies fastest, and the unfinished line
    /// before it is moved to just in front. An LF after it stops every search.
    buffer: Box<Buffer>,
    end: usize,
    /// To look ahead, keep a copy and put it back before the next read.
    pub cursor: Cursor,
    pub is_last_read: bool,
}

#[derive(Clone, Copy)]
pub struct Cursor {
    start: usize,
    /// The lines given out so far.
    pub count: u64,
    /// The rest of an overlong line is being dropped.
    is_dropping: bool,
}

impl Lines {
    pub fn new() -> Lines {
        let Ok(buffer) = vec![0; size_of::<Buffer>()].try_into() else { unreachable!() };
        let cursor = Cursor { start: ROW_LIMIT, count: 0, is_dropping: false };
        Lines { buffer, end: ROW_LIMIT, cursor, is_last_read: false }
    }

    /// Reads more. Call it once [`Lines::next`] has given `None`.
    pub fn refill(&mut self, file: File) -> Result<(), Errno> {
        let ended_in_return = self.buffer[self.end - 1] == b'\r';
        let start = ROW_LIMIT - (self.end - self.cursor.start);
        self.buffer.copy_within(self.cursor.start..self.end, start);
        let length = file.read(&mut self.buffer[ROW_LIMIT..ROW_LIMIT + READ_SIZE])?;
        (self.cursor.start, self.end, self.is_last_read) = (start, ROW_LIMIT + length, length == 0);
        self.buffer[self.end] = b'\n';
        if self.cursor.is_dropping {
            self.pass(line_end(&self.buffer, start));
        } else if ended_in_return && length > 0 && self.buffer[start] == b'\n' {
            self.cursor.start += 1;
        }
        Ok(())
    }

    /// What was read and not yet given out. It begins at the start of a line.
    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.cursor.start..self.end]
    }

    /// Passes over whole lines that the caller took from [`Lines::unread`].
    pub fn skip(&mut self, lines: usize, bytes: usize) {
        self.cursor.count += lines as u64;
        self.cursor.start += bytes;
    }

    /// The next line and its number, or `None` until the next read. A line past the limit comes
    /// cut to one byte more, however much of it was read.
    pub fn next(&mut self) -> Option<(&[u8], u64)> {
        let start = self.cursor.start;
        let end = line_end(&self.buffer, start);
        let length = end - start;
        if end == self.end && length <= ROW_LIMIT && !(self.is_last_read && length > 0) {
            return None;
        }
        self.pass(end);
        self.cursor.count += 1;
        let length = if length > ROW_LIMIT { ROW_LIMIT + 1 } else { length };
        Some((self.buffer.get(start..start + length)?, self.cursor.count))
    }

    /// Moves past the line end at `at`, or as far as was read.
    fn pass(&mut self, at: usize) {
        self.cursor.is_dropping = at == self.end;
        self.cursor.start = match self.buffer.get(at..self.end) {
            Some([b'\r', b'\n', ..]) => at + 2,
            Some([_, ..]) => at + 1,
            _ => at,
        };
    }
}

/// The place of the first CR or LF from `at` on. It looks at a word at a time.
fn line_end(buffer: &Buffer, mut at: usize) -> usize {
    const ONES: u64 = u64::MAX / 0xff;
    const TOPS: u64 = ONES * 0x80;
    while at < buffer.len() - (WORD - 1) {
        let word = buffer[at..at + WORD].try_into().unwrap_or_default();
        // The XOR turns LF into 4 and CR into 3, and taking 5 then sets their top bits. That also
        // marks three rare controls and bytes that are not ASCII, but no tab.
        let marks = (u64::from_le_bytes(word) ^ (ONES * 0x0e)).wrapping_sub(ONES * 5) & TOPS;
        if marks == 0 {
            at += WORD;
            continue;
        }
        at += marks.trailing_zeros() as usize / 8;
        if matches!(buffer[at], b'\n' | b'\r') {
            break;
        }
        at += 1;
    }
    at
}
