//! Draws games as score sheets.
//!
//! The grid holds only ASCII and box-drawing characters, and a name has a line of its own, so no
//! terminal's idea of a character's width can bend it.

use super::output::{Output, Part};
use super::terminal;
use crate::game::{Ball, Game, Mark};
use crate::notation::Name;
use crate::rules::FRAMES;

const HEADER: &str = "   1     2     3     4     5     6     7     8     9       10        Total\n";

/// A letter and its dots are a field. `a`, `b` and `c` are a frame's boxes for balls, `t` is its
/// running total, `s` the final score, and `m` the best one still possible.
const GRID: &str = "\
┌───┬─┬───┬─┬───┬─┬───┬─┬───┬─┬───┬─┬───┬─┬───┬─┬───┬─┬───┬───┬───┬─────────┐
│a..│b│a..│b│a..│b│a..│b│a..│b│a..│b│a..│b│a..│b│a..│b│c..│c..│c..│ m...... │
│   └─┤   └─┤   └─┤   └─┤   └─┤   └─┤   └─┤   └─┤   └─┼───┴───┴───┤         │
│ t.. │ t.. │ t.. │ t.. │ t.. │ t.. │ t.. │ t.. │ t.. │    t..    │   s..   │
└─────┴─────┴─────┴─────┴─────┴─────┴─────┴─────┴─────┴───────────┴─────────┘
";
const FRAME_WIDTH: usize = 6;
const WIDTH: usize = 77;

const RED: u64 = 31;
const GREEN: u64 = 32;
const CYAN: u64 = 36;

#[derive(Clone, Copy)]
pub struct Style {
    pub ascii: bool,
    pub color: bool,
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

    #[inline(never)]
    pub fn draw(&mut self, out: &mut Output, name: Option<Name>, game: &Game) {
        if !core::mem::replace(&mut self.has_header, true) {
            out.text(HEADER);
        }
        if let Some(name) = name {
            self.name(out, name);
        }
        let frames = game.frames();
        let (mut column, mut last_balls) = (0, frames[FRAMES - 1].balls.iter());
        for piece in GRID.chars() {
            let frame = &frames[(column / FRAME_WIDTH).min(FRAMES - 1)];
            column = if piece == '\n' { 0 } else { column + 1 };
            // A strike goes in the corner box.
            let (first, second) = match frame.balls {
                [strike] if strike.mark() == Mark::Strike => (None, Some(strike)),
                balls => (balls.first(), balls.get(1)),
            };
            match piece {
                'a' => self.ball(out, first, true),
                'b' => self.ball(out, second, false),
                'c' => self.ball(out, last_balls.next(), true),
                't' => total(out, frame.total),
                's' => total(out, game.score()),
                'm' => {
                    let max = game.score().is_none().then(|| game.max_score());
                    out.text(if max.is_some() { "max " } else { "    " });
                    total(out, max);
                }
                '.' => {}
                '─' if self.style.ascii => out.character('-'),
                '│' if self.style.ascii => out.character('|'),
                '┌'.. if self.style.ascii => out.character('+'),
                _ => out.character(piece),
            }
        }
    }

    fn name(&self, out: &mut Output, name: Name) {
        let mut room = WIDTH - "...".len();
        for character in name.chars() {
            let shown = if character.is_ascii() || !self.style.ascii { character } else { '?' };
            let mut buffer = [0; 4];
            let mut bytes = shown.encode_utf8(&mut buffer).as_bytes();
            room -= terminal::show(Some(out), &mut bytes, room);
            if !bytes.is_empty() {
                out.text("...");
                break;
            }
        }
        out.text("\n");
    }

    /// A wide box has a column on each side of the ball, for a split's parentheses.
    fn ball(&self, out: &mut Output, ball: Option<&Ball>, is_wide: bool) {
        let mark = ball.map(|ball| ball.mark());
        let color = match mark {
            _ if !self.style.color => None,
            Some(Mark::Strike) => Some(GREEN),
            Some(Mark::Spare) => Some(CYAN),
            Some(Mark::Split) => Some(RED),
            _ => None,
        };
        let symbol = ball.map_or(b' ', |ball| ball.symbol());
        let cell =
            if mark == Some(Mark::Split) { [b'(', symbol, b')'] } else { [b' ', symbol, b' '] };
        if let Some(color) = color {
            out.say("\x1b[1;{}m", &[Part::Number(color)]);
        }
        out.bytes(if is_wide { &cell } else { &cell[1..2] });
        if color.is_some() {
            out.text("\x1b[0m");
        }
    }
}

#[inline(never)]
fn total(out: &mut Output, total: Option<u16>) {
    match total {
        Some(total) => out.padded(total.into(), 3, b' '),
        None => out.text("   "),
    }
}
