//! Cuts a file into lines in constant memory, wherever its reads happen to end.

use alloc::vec::Vec;

use super::decode::{LEAST_ROOM, TextFile};
use crate::linux::{Errno, File};

/// The longest row of a table, in bytes. The library has a lower limit for a line of one game.
pub const ROW_LIMIT: usize = 32 * 1024;
/// A window ends at whichever of these comes first.
pub const WINDOW_LINES: usize = 1000;
pub const WINDOW_BYTES: usize = 512 * 1024;
/// The most that one read takes.
const READ_SIZE: usize = 128 * 1024;
const PAGE: usize = 4096;

pub struct Lines<'f> {
    source: TextFile<'f>,
    buffer: Vec<u8>,
    /// The unread bytes are `buffer[start..end]`.
    start: usize,
    end: usize,
    /// The lines given out so far.
    count: u64,
    /// The rest of an overlong line is still to be dropped.
    is_dropping: bool,
    /// Whether the last read has been made. Unread lines may remain.
    pub is_last_read: bool,
}

/// The next lines, from which a layout is chosen. They stay unread.
pub struct Window<'a> {
    pub lines: Vec<&'a [u8]>,
    /// The bytes of those lines.
    pub text: &'a [u8],
    /// The number of the first line.
    pub first_line: u64,
    /// Whether more input would leave it as it is.
    pub is_full: bool,
}

impl<'f> Lines<'f> {
    pub fn new(file: &'f File) -> Lines<'f> {
        let (source, buffer) = (TextFile::new(file), Vec::with_capacity(2 * READ_SIZE));
        Lines {
            source,
            buffer,
            start: 0,
            end: 0,
            count: 0,
            is_dropping: false,
            is_last_read: false,
        }
    }

    pub fn file(&self) -> &'f File {
        self.source.file
    }

    /// Waits for more of the file, or for its end.
    pub fn refill(&mut self) -> Result<(), Errno> {
        let gave_return = self.start == self.end && self.buffer[..self.end].ends_with(b"\r");
        self.make_room();
        let room_end = self.buffer.len().min(self.end + READ_SIZE);
        let mut length = 0;
        while length == 0 && !self.is_last_read {
            (length, self.is_last_read) = self.source.read(&mut self.buffer[self.end..room_end])?;
        }
        self.end += length;
        if self.is_dropping {
            let passed = line_end(self.unread()).map(|(_, next)| next);
            self.is_dropping = passed.is_none();
            self.start = passed.map_or(self.end, |next| self.start + next);
        } else if gave_return && self.unread().starts_with(b"\n") {
            self.start += 1;
        }
        Ok(())
    }

    fn make_room(&mut self) {
        let kept = self.end - self.start;
        if self.buffer.len() - self.end >= LEAST_ROOM {
            return;
        }
        if kept > self.start {
            return self.buffer.resize(self.end + READ_SIZE, 0);
        }
        // The read lands on a page boundary, where Linux copies faster: it saves 4% of a big file.
        self.buffer.resize(self.buffer.len().max(kept + PAGE + READ_SIZE), 0);
        let start = self.buffer[kept..].as_ptr().align_offset(PAGE);
        self.buffer.copy_within(self.start..self.end, start);
        (self.start, self.end) = (start, start + kept);
    }

    /// What was read and not yet given out. It begins at the start of a line.
    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Passes over whole lines that the caller took from [`Lines::unread`].
    pub fn skip(&mut self, lines: usize, bytes: usize) {
        self.count += lines as u64;
        self.start += bytes;
    }

    /// The next line and its number, or `None` until the next read. A line past the limit comes
    /// cut to one byte more, however much of it was read.
    #[inline]
    pub fn next(&mut self) -> Option<(&[u8], u64)> {
        let unread = &self.buffer[self.start..self.end];
        let (line, next) = first_line(unread, self.is_last_read)?;
        self.is_dropping = next.is_none();
        self.start += next.unwrap_or(unread.len());
        self.count += 1;
        Some((line, self.count))
    }

    /// Reads until the window is full, so that it does not depend on where reads end.
    pub fn fill_window(&mut self) -> Result<(), Errno> {
        let (mut feeds, mut returns, mut counted) = (0, 0, 0);
        while !self.is_last_read && self.unread().len() < WINDOW_BYTES {
            let new = &self.unread()[counted..];
            feeds += memchr::memchr_iter(b'\n', new).count();
            returns += memchr::memchr_iter(b'\r', new).count();
            counted += new.len();
            if feeds.max(returns) > WINDOW_LINES {
                break;
            }
            self.refill()?;
        }
        Ok(())
    }

    /// As much of the window as has been read.
    pub fn window(&self) -> Window<'_> {
        let is_cut = self.unread().len() >= WINDOW_BYTES;
        let text = if is_cut { &self.unread()[..WINDOW_BYTES] } else { self.unread() };
        let (mut lines, mut at) = (Vec::new(), 0);
        while lines.len() < WINDOW_LINES
            && let Some((line, next)) = first_line(&text[at..], self.is_last_read && !is_cut)
        {
            lines.push(line);
            at = next.map_or(text.len(), |next| at + next);
        }
        let is_full = is_cut || self.is_last_read || lines.len() == WINDOW_LINES;
        Window { lines, text: &text[..at], first_line: self.count + 1, is_full }
    }

    /// All the rest of the file, unless that is more than `limit` bytes.
    pub fn rest(&mut self, limit: usize) -> Result<Option<&[u8]>, Errno> {
        // Pages cost nothing until they are used, while a buffer that grows leaves its old ones.
        self.buffer.reserve_exact(limit + 2 * READ_SIZE);
        while !self.is_last_read && self.unread().len() <= limit {
            self.refill()?;
        }
        Ok(Some(self.unread()).filter(|rest| rest.len() <= limit))
    }
}

/// The first line of `text` if it is whole or overlong, and where the next begins if that is known.
#[inline]
fn first_line(text: &[u8], is_all: bool) -> Option<(&[u8], Option<usize>)> {
    let (end, next) = match line_end(text) {
        Some((end, next)) => (end, Some(next)),
        None if text.len() > ROW_LIMIT || is_all && !text.is_empty() => (text.len(), None),
        None => return None,
    };
    Some((&text[..end.min(ROW_LIMIT + 1)], next))
}

/// Where the first LF, CR or CRLF begins, and where it ends.
#[inline]
fn line_end(text: &[u8]) -> Option<(usize, usize)> {
    let at = memchr::memchr2(b'\n', b'\r', text)?;
    Some((at, if text[at..].starts_with(b"\r\n") { at + 2 } else { at + 1 }))
}
