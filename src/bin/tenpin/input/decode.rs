//! The one place where a file's bytes become UTF-8, and where a file that is no text is named.

use alloc::vec;
use alloc::vec::Vec;

use encoding_rs::{Decoder, Encoding};

use crate::diagnostic::Diagnostic;
use crate::linux::{Errno, File};

/// The least room that a read needs. A byte of UTF-16 may grow to one and a half.
pub const LEAST_ROOM: usize = 64 * 1024;
const UTF16_READ_SIZE: usize = LEAST_ROOM / 2;

/// A file that reads as UTF-8 if it has the byte-order mark of UTF-16, and else as it is.
pub struct TextFile<'f> {
    pub file: &'f File,
    has_begun: bool,
    /// With the space for its input.
    utf16: Option<(Decoder, Vec<u8>)>,
}

impl<'f> TextFile<'f> {
    pub fn new(file: &'f File) -> TextFile<'f> {
        TextFile { file, has_begun: false, utf16: None }
    }

    /// Gives the bytes that it wrote to `room`, and whether the file has ended.
    pub fn read(&mut self, room: &mut [u8]) -> Result<(usize, bool), Errno> {
        if let Some((decoder, raw)) = &mut self.utf16 {
            raw.resize(raw.len().max(UTF16_READ_SIZE), 0);
            let length = self.file.read(&mut raw[..UTF16_READ_SIZE])?;
            let (_, _, written, _) = decoder.decode_to_utf8(&raw[..length], room, length == 0);
            return Ok((written, length == 0));
        }
        if core::mem::replace(&mut self.has_begun, true) {
            return self.file.read(room).map(|length| (length, length == 0));
        }
        self.read_start(room)
    }

    fn read_start(&mut self, room: &mut [u8]) -> Result<(usize, bool), Errno> {
        let mut length = self.file.read(&mut room[..UTF16_READ_SIZE])?;
        // A pipe may give only half of the mark.
        if matches!(room[..length], [0xfe | 0xff]) {
            length += self.file.read(&mut room[1..UTF16_READ_SIZE])?;
        }
        let Some((encoding, _)) = Encoding::for_bom(&room[..length.min(2)]) else {
            return Ok((length, length == 0));
        };
        let (mut decoder, mut raw) = (encoding.new_decoder(), vec![0; length]);
        raw.copy_from_slice(&room[..length]);
        let (_, _, written, _) = decoder.decode_to_utf8(&raw, room, false);
        self.utf16 = Some((decoder, raw));
        Ok((written, false))
    }
}

/// Without UTF-8's byte-order mark, which any line may have where files were joined.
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
    Some(Diagnostic::refusal(kind, alloc::format!("the file is {what}")).help(cure))
}

fn has_nul_in_every_other_byte(start: &[u8]) -> bool {
    let pairs = start.chunks_exact(2);
    2 * pairs.clone().filter(|pair| (pair[0] == 0) != (pair[1] == 0)).count() > pairs.len()
}
