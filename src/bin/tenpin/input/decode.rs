//! The one place where a file's bytes become UTF-8, and where a file that is no text is named.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::diagnostic::Diagnostic;
use crate::linux::{Errno, File};

/// The least room that a read needs.
pub const LEAST_ROOM: usize = 64 * 1024;
/// Two bytes of UTF-16 may grow to three.
const UTF16_READ_SIZE: usize = LEAST_ROOM / 2;

/// A file that reads as UTF-8 if it has the byte-order mark of UTF-16, and else as it is.
pub struct TextFile<'f> {
    pub file: &'f File,
    encoding: Encoding,
    /// The bytes of a character that the last read cut short.
    pending: Vec<u8>,
}

#[derive(Clone, Copy)]
enum Encoding {
    /// Nothing has been read.
    Unknown,
    Bytes,
    /// With its order of bytes.
    Utf16(fn([u8; 2]) -> u16),
}

impl<'f> TextFile<'f> {
    pub fn new(file: &'f File) -> TextFile<'f> {
        TextFile { file, encoding: Encoding::Unknown, pending: Vec::new() }
    }

    /// Gives the number of bytes that it wrote to `room`, and whether the file has ended.
    pub fn read(&mut self, room: &mut [u8]) -> Result<(usize, bool), Errno> {
        let size =
            if matches!(self.encoding, Encoding::Bytes) { room.len() } else { UTF16_READ_SIZE };
        let mut length = self.file.read(&mut room[..size])?;
        if let Encoding::Unknown = self.encoding {
            // A pipe may give only half of the mark.
            if matches!(room[..length], [0xfe | 0xff]) {
                length += self.file.read(&mut room[1..size])?;
            }
            self.encoding = match room[..length] {
                [0xff, 0xfe, ..] => Encoding::Utf16(u16::from_le_bytes),
                [0xfe, 0xff, ..] => Encoding::Utf16(u16::from_be_bytes),
                _ => Encoding::Bytes,
            };
        }
        let Encoding::Utf16(unit) = self.encoding else { return Ok((length, length == 0)) };

        self.pending.extend_from_slice(&room[..length]);
        let mut units: Vec<u16> = self.pending.as_chunks().0.iter().copied().map(unit).collect();
        // The first half of a surrogate pair waits for the second.
        units.pop_if(|last| length > 0 && matches!(last, 0xd800..0xdc00));
        self.pending.drain(..2 * units.len());
        let text = String::from_utf16_lossy(&units);
        room[..text.len()].copy_from_slice(text.as_bytes());
        Ok((text.len(), length == 0))
    }
}

/// Without UTF-8's byte-order mark, which any line may have where files were joined.
#[inline]
pub fn without_mark(mut line: &[u8]) -> &[u8] {
    while let Some(rest) = line.strip_prefix("\u{feff}".as_bytes()) {
        line = rest;
    }
    line
}

/// The kind of the error for bytes of no known format.
pub const NOT_TEXT: &str = "not_text";

/// The error for a file that begins with these bytes, if it is no text.
pub fn binary_file(start: &[u8]) -> Option<Diagnostic> {
    const SAVE_AS_CSV: &str = "open it in a spreadsheet, and save the sheet as CSV";
    let start = &start[..start.len().min(4096)];
    // Some programs pad a text file with NULs.
    let start =
        &start[..start.iter().rposition(|&byte| byte != 0).map_or(start.len(), |at| at + 1)];
    let is_binary = |byte: &&u8| matches!(byte, 0..8 | 0x0e..0x1a | 0x1c..0x20);
    let controls = start.iter().filter(is_binary).count();
    let (kind, what, cure) = match start {
        [b'P', b'K', 3, 4, ..] => ("binary_file", "a workbook, or another zip file", SAVE_AS_CSV),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => ("binary_file", "a workbook", SAVE_AS_CSV),
        [0x1f, 0x8b, ..] => ("binary_file", "compressed", "try `zcat FILE | tenpin`"),
        _ if start.starts_with(b"SQLite format 3") => (
            "binary_file",
            "an SQLite database",
            "export a table: `sqlite3 -header -csv FILE 'select * from TABLE'`",
        ),
        _ if start.starts_with(b"%PDF-") => {
            ("binary_file", "a PDF", "copy its table into a spreadsheet, and save that as CSV")
        }
        _ if controls < 8 || 20 * controls < start.len() => return None,
        _ if has_nul_in_every_other_byte(start) => (
            "utf16",
            "UTF-16 with no byte-order mark",
            "save it as UTF-8, or use `iconv -f UTF-16LE -t UTF-8` (or UTF-16BE)",
        ),
        _ => (NOT_TEXT, "not text", "tenpin reads lines of games, CSV and JSON"),
    };
    Some(Diagnostic::refusal(kind, format!("the file is {what}")).help(cure))
}

fn has_nul_in_every_other_byte(start: &[u8]) -> bool {
    let pairs = start.chunks_exact(2);
    2 * pairs.clone().filter(|pair| (pair[0] == 0) != (pair[1] == 0)).count() > pairs.len()
}
