//! Draws games as score sheets.
//!
//! The grid holds only ASCII and box-drawing characters, and a name has a line of its own, so no
//! terminal's idea of a character's width can bend it.

use tenpin::{Ball, Frame, Game, Mark, Name};

use super::Stream;
use super::numbers::{fill_in, whole};
use super::text::Glyph;
use crate::linux::File;
use crate::options::{Flag, Options, number};

/// In a grid, a letter and its dots are a field. `a` and `b` are the boxes of a frame, `c` one of
/// the tenth, and `t` a running total. `m` is the best score still possible, and `s` the final
/// score or the lowest.
struct Design {
    /// Above the first card only.
    header: &'static str,
    grid: &'static [u8],
    width: usize,
}

const WIDE: Design = Design {
    header: "   1     2     3     4     5     6     7     8     9       10        Total\n",
    grid: &pack::<334>(
        "\
┌───┬─┬───┬─┬───┬─┬───┬─┬───┬─┬───┬─┬───┬─┬───┬─┬───┬─┬───┬───┬───┬─────────┐
│a..│b│a..│b│a..│b│a..│b│a..│b│a..│b│a..│b│a..│b│a..│b│c..│c..│c..│ m...... │
│   └─┤   └─┤   └─┤   └─┤   └─┤   └─┤   └─┤   └─┤   └─┼───┴───┴───┤         │
│ t.. │ t.. │ t.. │ t.. │ t.. │ t.. │ t.. │ t.. │ t.. │    t..    │ s...... │
└─────┴─────┴─────┴─────┴─────┴─────┴─────┴─────┴─────┴───────────┴─────────┘
",
    ),
    width: 77,
};

const NARROW: Design = Design {
    header: "",
    grid: &pack::<296>(
        "\
┌─1─┬─┬─2─┬─┬─3─┬─┬─4─┬─┬─5─┬─┬─6─┬─┐
│a..│b│a..│b│a..│b│a..│b│a..│b│a..│b│
│   └─┤   └─┤   └─┤   └─┤   └─┤   └─┤
│ t.. │ t.. │ t.. │ t.. │ t.. │ t.. │
├─7─┬─┼─8─┬─┼─9─┬─┼─10┬─┴─┬───┼─────┴─┐
│a..│b│a..│b│a..│b│c..│c..│c..│m......│
│   └─┤   └─┤   └─┼───┴───┴───┤       │
│ t.. │ t.. │ t.. │    t..    │s......│
└─────┴─────┴─────┴───────────┴───────┘
",
    ),
    width: 39,
};

/// In a packed grid, this byte and those above it stand for `─` and the characters after it.
const LINES: u8 = 0x80;

/// Gives each character of a grid but the dots one byte, as the program is compiled. That saves 1.2 KB.
const fn pack<const CHARACTERS: usize>(grid: &str) -> [u8; CHARACTERS] {
    let (mut packed, mut count, mut rest) = ([0; _], 0, grid.as_bytes());
    // In UTF-8, the lines differ only in their last byte, which runs from `LINES` up.
    while let [0xe2, 0x94, byte, later @ ..] | [byte, later @ ..] = rest {
        if *byte != b'.' {
            packed[count] = *byte;
            count += 1;
        }
        rest = later;
    }
    assert!(count == CHARACTERS);
    packed
}

fn unpack(piece: u8, is_ascii: bool) -> char {
    let Some(offset) = piece.checked_sub(LINES) else { return piece.into() };
    match char::from_u32(u32::from('─') + u32::from(offset)) {
        Some(line) if !is_ascii => line,
        Some('─') => '-',
        Some('│') => '|',
        _ => '+',
    }
}

/// How to draw on one file.
#[derive(Clone, Copy)]
pub struct Style {
    pub ascii: bool,
    color: bool,
    pub columns: usize,
}

impl Style {
    pub fn new(options: &Options, file: File) -> Style {
        let (terminal, stack) = (file.terminal_columns(), options.stack);
        let color = options.is(Flag::Color, "always")
            || terminal.is_some()
                && !options.is(Flag::Color, "never")
                && stack.variable("NO_COLOR").is_none_or(<[u8]>::is_empty)
                && stack.variable("TERM") != Some(b"dumb");
        let columns = match (terminal, stack.variable("COLUMNS").and_then(number)) {
            (Some(columns @ 1..), _) => columns.into(),
            (_, Some(columns @ 1..=0xffff)) => columns as usize,
            _ => 80,
        };
        Style { ascii: options.has(Flag::Ascii), color, columns }
    }

    /// Writes as much of `name` as fits `room`, and dots if that is not all.
    pub fn name(self, out: &mut Stream, name: Name, mut room: usize) {
        for character in name.chars() {
            let glyph =
                Glyph::new(if character.is_ascii() || !self.ascii { character } else { '?' });
            let Some(left) = room.checked_sub(glyph.width()) else { return out.text("...") };
            out.show(&glyph);
            room = left;
        }
    }
}

/// Cards that stack under one header.
pub struct Sheet {
    pub style: Style,
    has_header: bool,
}

impl Sheet {
    pub fn new(style: Style) -> Sheet {
        Sheet { style, has_header: false }
    }

    pub fn draw(&mut self, out: &mut Stream, name: Option<Name>, game: &Game) {
        let design = if self.style.columns < WIDE.width { &NARROW } else { &WIDE };
        if !core::mem::replace(&mut self.has_header, true) {
            out.text(design.header);
        }
        if let Some(name) = name {
            self.style.name(out, name, design.width - "...".len());
            out.character('\n');
        }
        let frames = game.frames();
        let (mut boxes, mut totals) = (0, 0);
        for &piece in design.grid {
            match piece {
                b'a'..=b'c' => {
                    self.ball(out, ball_in_box(&frames, boxes), piece != b'b');
                    boxes += 1;
                }
                b't' => {
                    match frames[totals].total {
                        Some(total) => whole(out, total.into(), 3),
                        None => out.repeat(b' ', 3),
                    }
                    totals += 1;
                }
                b'm' | b's' => write_result(out, game, piece == b'm'),
                _ => out.character(unpack(piece, self.style.ascii)),
            }
        }
    }

    /// A wide box has a column on each side of the ball, for a split's parentheses.
    fn ball(&self, out: &mut Stream, ball: Option<&Ball>, is_wide: bool) {
        let margin = usize::from(is_wide);
        let Some(ball) = ball else { return out.repeat(b' ', 1 + 2 * margin) };
        // The colors are red, green and cyan, by their numbers on a terminal.
        let (symbol, color) = match (ball.mark(), ball.pins().count()) {
            (Mark::Strike, _) => (b'X', 32),
            (Mark::Spare, _) => (b'/', 36),
            (Mark::Split, pins) => (b'0' + pins, 31),
            (Mark::Foul, _) => (b'F', 0),
            (_, 0) => (b'-', 0),
            (_, pins) => (b'0' + pins, 0),
        };
        let has_color = self.style.color && color > 0;
        if has_color {
            fill_in(out, "\x1b[1;$m", &[color]);
        }
        let [left, right] = if ball.mark() == Mark::Split { *b"()" } else { *b"  " };
        out.bytes(&[left, symbol, right][1 - margin..2 + margin]);
        if has_color {
            out.text("\x1b[0m");
        }
    }
}

/// The best and the lowest score still possible, or a blank and the final score.
fn write_result(out: &mut Stream, game: &Game, is_above: bool) {
    let (label, score) =
        if is_above { (b"max", game.max_score()) } else { (b"min", game.min_score()) };
    if !game.is_over() {
        out.bytes(label);
        whole(out, score.into(), 4);
    } else if is_above {
        out.repeat(b' ', "max 300".len());
    } else {
        whole(out, score.into(), 5);
        out.repeat(b' ', 2);
    }
}

/// Frames have two boxes each, and the tenth has three.
fn ball_in_box<'a>(frames: &[Frame<'a>; 10], index: usize) -> Option<&'a Ball> {
    let frame = (index / 2).min(9);
    let (balls, place) = (frames[frame].balls, index - 2 * frame);
    // Before the tenth, a strike goes in the corner box.
    let is_strike = frame < 9 && balls.first()?.mark() == Mark::Strike;
    balls.get(if is_strike { 1 - place } else { place })
}
