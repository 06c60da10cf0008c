//! Draws games as score sheets.
//!
//! The grid holds only ASCII and box-drawing characters, and a name has a line of its own, so no
//! terminal's idea of a character's width can bend it.

use tenpin::{Ball, Frame, Game, Mark, Name};

use super::Stream;
use super::text::Glyph;
use crate::linux::File;
use crate::options::{Flag, Options, number};

/// In a grid, a letter and its dots are a field. `a` and `b` are the boxes of a frame, `c` one of
/// the tenth, and `t` a running total. `m` is the best score still possible, and `s` the final
/// score or the lowest.
struct Design {
    /// Above the first card only.
    header: &'static str,
    grid: &'static str,
    width: usize,
}

const WIDE: Design = Design {
    header: "   1     2     3     4     5     6     7     8     9       10        Total\n",
    grid: "\
┌───┬─┬───┬─┬───┬─┬───┬─┬───┬─┬───┬─┬───┬─┬───┬─┬───┬─┬───┬───┬───┬─────────┐
│a..│b│a..│b│a..│b│a..│b│a..│b│a..│b│a..│b│a..│b│a..│b│c..│c..│c..│ m...... │
│   └─┤   └─┤   └─┤   └─┤   └─┤   └─┤   └─┤   └─┤   └─┼───┴───┴───┤         │
│ t.. │ t.. │ t.. │ t.. │ t.. │ t.. │ t.. │ t.. │ t.. │    t..    │ s...... │
└─────┴─────┴─────┴─────┴─────┴─────┴─────┴─────┴─────┴───────────┴─────────┘
",
    width: 77,
};

const NARROW: Design = Design {
    header: "",
    grid: "\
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
    width: 39,
};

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
        let color = match options.value(Flag::Color) {
            Some(b"always") => true,
            Some(b"never") => false,
            _ => {
                terminal.is_some()
                    && stack.variable("NO_COLOR").is_none_or(<[u8]>::is_empty)
                    && stack.variable("TERM") != Some(b"dumb")
            }
        };
        let asked = || stack.variable("COLUMNS").and_then(number)?.try_into().ok();
        let columns =
            terminal.filter(|&columns| columns > 0).or_else(asked).filter(|&columns| columns > 0);
        Style { ascii: options.has(Flag::Ascii), color, columns: columns.unwrap_or(80).into() }
    }

    /// Writes as much of `name` as fits `room`, and dots if that is not all.
    pub fn name(self, out: &mut Stream, name: Name, mut room: usize) {
        for character in name.chars() {
            let glyph =
                Glyph::new(if character.is_ascii() || !self.ascii { character } else { '?' });
            let Some(left) = room.checked_sub(glyph.width()) else { return out.text("...") };
            write!(out, "{glyph}");
            room = left;
        }
    }
}

/// Cards that stack under one header.
pub struct Sheet {
    style: Style,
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
            out.text("\n");
        }
        let frames = game.frames();
        let [early @ .., tenth] = &frames;
        let mut boxes = early.iter().flat_map(two_boxes).chain(tenth.balls.iter().map(Some));
        let mut totals = frames.iter().map(|frame| frame.total);
        for piece in design.grid.chars() {
            match (piece, game.score()) {
                ('a'..='c', _) => self.ball(out, boxes.next().flatten(), piece != 'b'),
                ('t', _) => match totals.next().flatten() {
                    Some(total) => write!(out, "{total:3}"),
                    None => out.text("   "),
                },
                ('m', Some(_)) => out.text("       "),
                ('m', None) => write!(out, "max {:3}", game.max_score()),
                ('s', Some(score)) => write!(out, "  {score:3}  "),
                ('s', None) => write!(out, "min {:3}", game.min_score()),
                ('.', _) => {}
                ('─', _) if self.style.ascii => out.text("-"),
                ('│', _) if self.style.ascii => out.text("|"),
                ('┌'.., _) if self.style.ascii => out.text("+"),
                _ => out.character(piece),
            }
        }
    }

    /// A wide box has a column on each side of the ball, for a split's parentheses.
    fn ball(&self, out: &mut Stream, ball: Option<&Ball>, is_wide: bool) {
        let Some(ball) = ball else { return out.text(if is_wide { "   " } else { " " }) };
        let color = match ball.mark() {
            _ if !self.style.color => "",
            Mark::Strike => "\x1b[1;32m", // green
            Mark::Spare => "\x1b[1;36m",  // cyan
            Mark::Split => "\x1b[1;31m",  // red
            _ => "",
        };
        let (left, right) = match ball.mark() {
            Mark::Split => ("(", ")"),
            _ if is_wide => (" ", " "),
            _ => ("", ""),
        };
        write!(out, "{color}{left}{ball}{right}{}", if color.is_empty() { "" } else { "\x1b[0m" });
    }
}

/// A strike goes in the corner box.
fn two_boxes<'a>(frame: &Frame<'a>) -> [Option<&'a Ball>; 2] {
    match frame.balls {
        [strike] if strike.mark() == Mark::Strike => [None, Some(strike)],
        balls => [balls.first(), balls.get(1)],
    }
}
