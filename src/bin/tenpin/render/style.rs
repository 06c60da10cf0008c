//! How to draw on one file: its width, and whether with color and beyond ASCII.

use alloc::format;
use alloc::string::String;

use crate::cli::{CommandLine, Flag};
use crate::linux::File;
use crate::text;

pub const RED: &str = "\x1b[1;31m";
pub const GREEN: &str = "\x1b[1;32m";
pub const CYAN: &str = "\x1b[1;36m";
pub const BOLD: &str = "\x1b[1m";
pub const FAINT: &str = "\x1b[2m";
pub const PLAIN: &str = "\x1b[0m";

#[derive(Clone, Copy)]
pub struct Style {
    pub ascii: bool,
    pub color: bool,
    pub columns: usize,
}

impl Style {
    pub fn new(line: &CommandLine, file: &File) -> Style {
        let terminal = file.terminal_columns();
        let color = match line.choice(Flag::Color) {
            Some("always") => true,
            Some("never") => false,
            _ => {
                terminal.is_some()
                    && line.variable("NO_COLOR").is_none_or(<[u8]>::is_empty)
                    && line.variable("TERM") != Some(b"dumb")
            }
        };
        let widths = [terminal, line.variable("COLUMNS").and_then(text::number)];
        let columns = widths.into_iter().flatten().find(|&columns| columns > 0).unwrap_or(80);
        Style { ascii: line.has(Flag::Ascii), color, columns: columns.into() }
    }

    /// The columns that a line may fill. The last stays free, because some terminals wrap on it.
    pub fn room(self) -> usize {
        self.columns.saturating_sub(1)
    }

    /// As much of `name` as fits `columns`, with dots at its end if that is not all.
    pub fn name(self, name: &[u8], columns: usize) -> String {
        let mut name = text::decode(name);
        if self.ascii {
            name = name.replace(|character: char| !character.is_ascii(), "?").into();
        }
        let name = text::printable(&*name);
        match text::width(&name) <= columns {
            true => name,
            false => [text::head(&name, columns.saturating_sub(3)), "..."].concat(),
        }
    }

    /// `text` in `color`, if colors are shown.
    pub fn paint(self, color: &str, text: &str) -> String {
        if self.color { format!("{color}{text}{PLAIN}") } else { text.into() }
    }

    /// A character of a drawing. In ASCII, lines become `-`, `|` and `+`.
    pub fn line(self, character: char) -> char {
        match character {
            _ if character.is_ascii() || !self.ascii => character,
            '─' => '-',
            '│' => '|',
            _ => '+',
        }
    }
}
