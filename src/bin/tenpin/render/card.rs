//! Draws games as score sheets.
//!
//! The grid holds only ASCII and box-drawing characters, and a name has a line of its own, so no
//! terminal's idea of a character's width can bend it.

use tenpin::{Ball, Frame, Game, Mark};

use super::stream::Stream;
use super::style::{CYAN, GREEN, PLAIN, RED, Style};

/// In a grid, a letter and its dots are a field. `a` and `b` are the boxes of a frame, `c` one of
/// the tenth, and `t` a running total. `m` is the best score still possible, and `s` the final
/// score or the lowest.
struct Design {
    /// It stands above the first card only.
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

/// Cards that stack under one header.
pub struct Cards {
    pub style: Style,
    has_header: bool,
}

impl Cards {
    pub fn new(style: Style) -> Cards {
        Cards { style, has_header: false }
    }

    pub fn draw(&mut self, out: &mut Stream, name: Option<&[u8]>, game: &Game) {
        let design = if self.style.columns < WIDE.width { &NARROW } else { &WIDE };
        if !core::mem::replace(&mut self.has_header, true) {
            out.write(design.header);
        }
        if let Some(name) = name {
            writeln!(out, "{}", self.style.name(name, design.width));
        }
        let frames = game.frames();
        let mut balls = (0..).map(|index| ball_in_box(&frames, index));
        let mut totals = frames.iter().map(|frame| frame.total);
        for piece in design.grid.chars() {
            match piece {
                'a' | 'c' => write_ball(out, balls.next().flatten(), 3, self.style),
                'b' => write_ball(out, balls.next().flatten(), 1, self.style),
                't' => match totals.next().flatten() {
                    Some(total) => write!(out, "{total:3}"),
                    None => out.write("   "),
                },
                'm' if game.is_over() => out.write("       "),
                's' if game.is_over() => write!(out, "{:5}  ", game.min_score()),
                'm' => write!(out, "max {:3}", game.max_score()),
                's' => write!(out, "min {:3}", game.min_score()),
                '.' => {}
                _ => out.write(self.style.line(piece).encode_utf8(&mut [0; 4])),
            }
        }
    }
}

/// Fills a box of one column or three. In the wider, a split stands in parentheses.
pub fn write_ball(out: &mut Stream, ball: Option<&Ball>, width: usize, style: Style) {
    let Some(ball) = ball else { return write!(out, "{:width$}", "") };
    let color = match ball.mark() {
        Mark::Strike => Some(GREEN),
        Mark::Spare => Some(CYAN),
        Mark::Split => Some(RED),
        _ => None,
    };
    let (on, off) = color.filter(|_| style.color).map_or(("", ""), |color| (color, PLAIN));
    if ball.mark() == Mark::Split && width > 1 {
        write!(out, "{on}({ball}){off}");
    } else {
        write!(out, "{on}{ball:^width$}{off}");
    }
}

/// Frames have two boxes each, and the tenth has three.
pub fn ball_in_box<'a>(frames: &[Frame<'a>; 10], index: usize) -> Option<&'a Ball> {
    let frame = (index / 2).min(9);
    let (balls, place) = (frames[frame].balls, index - 2 * frame);
    // Before the tenth, a strike goes in the corner box.
    let is_strike = frame < 9 && balls.first()?.mark() == Mark::Strike;
    balls.get(if is_strike { 1 - place } else { place })
}
