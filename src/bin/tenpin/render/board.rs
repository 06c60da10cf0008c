//! Draws a live game as the screen over a lane does: the frame numbers once, and a short row for
//! each bowler.
//!
//! ```text
//!       │  1 │  2 │  3 │ … │    10   │  Total
//! ──────┼────┼────┼────┼ … ┼─────────┼────────
//! > Ana │   X│ 9 -│    │ … │         │ max 268
//!       │  19│  28│    │ … │         │ min  28
//! ```

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use tenpin::Game;

use super::card::{ball_in_box, write_ball};
use super::named_game::NamedGame;
use super::stream::Stream;
use super::style::Style;
use crate::text;

/// The wide board's columns after the names.
const WIDE_HEADER: &str = "│  1 │  2 │  3 │  4 │  5 │  6 │  7 │  8 │  9 │    10   │  Total";
const WIDE_RULE: &str = "┼────┼────┼────┼────┼────┼────┼────┼────┼────┼─────────┼────────";
const WIDE_FRAMES_WIDTH: usize = 64;
const NARROW_HEADER: &str = "  1   2   3   4   5   6   7   8   9  10";
const NARROW_RULE: &str = "───────────────────────────────────────";
const NARROW_WIDTH: usize = 39;
/// The header and the rule below it.
const HEADER_ROWS: usize = 2;
/// What stands before a name.
const TURN_MARK: &str = "> ";
const NO_MARK: &str = "  ";
/// A name gets its own line if it would have less room than this beside the frames.
const LEAST_NAME_WIDTH: usize = 8;
const MOST_NAME_WIDTH: usize = 30;

pub struct Board<'a> {
    pub games: &'a [NamedGame<'a>],
    /// The place in `games` of the bowler whose turn it is.
    pub turn: Option<usize>,
    /// The place of the one who has just bowled.
    pub latest: Option<usize>,
}

#[derive(Clone, Copy)]
enum Arrangement {
    /// The names stand in a column of this width, beside the frames.
    Wide(usize),
    /// Each name stands above its frames, which fit 40 columns.
    Narrow,
    /// The same without the running totals, for a screen that is short of rows too.
    Tiny,
}

impl Board<'_> {
    /// Draws as many bowlers as fit in `rows`, and gives their number.
    pub fn draw(&self, out: &mut Stream, style: Style, rows: usize) -> usize {
        let (all, room) = (self.games.len(), rows.saturating_sub(HEADER_ROWS));
        let arrangement = self.arrangement(style, room);
        let (header, rule, rows_each) = match arrangement {
            Arrangement::Wide(name_width) => {
                let indent = TURN_MARK.len() + name_width + 1;
                (" ".repeat(indent) + WIDE_HEADER, "─".repeat(indent) + WIDE_RULE, 2)
            }
            Arrangement::Narrow => (NARROW_HEADER.into(), NARROW_RULE.into(), 3),
            Arrangement::Tiny => (NARROW_HEADER.into(), NARROW_RULE.into(), 2),
        };
        let has_room_for_rules = all * (rows_each + 1) <= room + 1;
        // One row goes to saying how many are left out.
        let fitting =
            if all * rows_each <= room { all } else { room.saturating_sub(1) / rows_each };
        let places = self.places_in_sight(fitting);

        write_lines(out, style, &(header + "\n"));
        for (index, &place) in places.iter().enumerate() {
            if index == 0 || has_room_for_rules {
                write_lines(out, style, &format!("{rule}\n"));
            }
            let mark = if self.turn == Some(place) { TURN_MARK } else { NO_MARK };
            let named = &self.games[place];
            match arrangement {
                Arrangement::Wide(name_width) => draw_wide(out, style, mark, named, name_width),
                Arrangement::Narrow => {
                    draw_narrow(out, style, mark, named);
                    let totals = totals(named.game).map(|total| format!("{total:>3}"));
                    write_lines(out, style, &format!("{}\n", totals.join("│").trim_end()));
                }
                Arrangement::Tiny => draw_narrow(out, style, mark, named),
            }
        }
        if places.len() < all {
            writeln!(out, "{NO_MARK}and {} more", all - places.len());
        }
        places.len()
    }

    fn arrangement(&self, style: Style, rows: usize) -> Arrangement {
        let name_width = |game: &NamedGame| text::width(&name(game, style, MOST_NAME_WIDTH));
        let longest = self.games.iter().map(name_width).max().unwrap_or(0);
        match style.columns.checked_sub(TURN_MARK.len() + 1 + WIDE_FRAMES_WIDTH) {
            Some(room) if room >= longest.min(LEAST_NAME_WIDTH) => {
                Arrangement::Wide(room.min(longest))
            }
            _ if 3 * self.games.len() <= rows => Arrangement::Narrow,
            _ => Arrangement::Tiny,
        }
    }

    /// The places of the bowlers to draw, in order. Whoever has the turn and whoever has just
    /// bowled are always drawn, and those who bowl next make up the `count`.
    fn places_in_sight(&self, count: usize) -> Vec<usize> {
        let mut places = Vec::from_iter(self.turn.into_iter().chain(self.latest));
        places.dedup();
        let next = self.turn.unwrap_or(0);
        let others = (next..self.games.len()).chain(0..next);
        let others = others.filter(|&place| ![self.turn, self.latest].contains(&Some(place)));
        places.extend(others.take(count.saturating_sub(places.len())));
        places.sort_unstable();
        places
    }
}

fn draw_wide(out: &mut Stream, style: Style, mark: &str, named: &NamedGame, name_width: usize) {
    let (frames, bar) = (named.game.frames(), style.line('│'));
    let (best, least) = scores(named.game);
    write!(out, "{mark}{} ", padded(name(named, style, name_width), name_width));
    for index in 0..BOXES {
        if starts_frame(index) {
            write!(out, "{bar}");
        }
        // A ball that may be a split has room for its parentheses.
        let width = if starts_frame(index) || index > TENTH_BOX { 3 } else { 1 };
        write_ball(out, ball_in_box(&frames, index), width, style);
    }
    writeln!(out, "{bar}{}", format!(" {best}").trim_end());
    write!(out, "{NO_MARK}{:name_width$} ", "");
    let [early @ .., tenth] = totals(named.game);
    early.iter().for_each(|total| write!(out, "{bar}{total:>4}"));
    writeln!(out, "{bar}{tenth:>6}   {bar} {least}");
}

fn draw_narrow(out: &mut Stream, style: Style, mark: &str, named: &NamedGame) {
    let (frames, bar) = (named.game.frames(), style.line('│'));
    let (best, least) = scores(named.game);
    let scores = format!(" {} {}", least.trim(), best);
    let scores = scores.trim_end();
    let name_width = NARROW_WIDTH - mark.len() - scores.len();
    writeln!(out, "{mark}{}{scores}", padded(name(named, style, name_width), name_width));
    for index in 0..BOXES {
        match index {
            0 => out.write(" "),
            TENTH_BOX => write!(out, "{bar}"),
            _ if starts_frame(index) => write!(out, "{bar} "),
            _ => {}
        }
        write_ball(out, ball_in_box(&frames, index), 1, style);
    }
    out.write("\n");
}

/// A sheet has two boxes for each frame, and three for the tenth.
const BOXES: usize = 21;
const TENTH_BOX: usize = 18;

fn starts_frame(box_index: usize) -> bool {
    box_index.is_multiple_of(2) && box_index <= TENTH_BOX
}

/// The best and the lowest score still possible, or nothing and the final score.
fn scores(game: &Game) -> (String, String) {
    match game.score() {
        Some(score) => (String::new(), format!("{score:5}")),
        None => (format!("max {:3}", game.max_score()), format!("min {:3}", game.min_score())),
    }
}

fn totals(game: &Game) -> [String; 10] {
    game.frames().map(|frame| frame.total.map_or(String::new(), |total| format!("{total}")))
}

fn name(game: &NamedGame, style: Style, columns: usize) -> String {
    style.name(game.name.unwrap_or_default(), columns)
}

/// `format!` would count characters, where a terminal counts columns.
fn padded(name: String, columns: usize) -> String {
    let padding = columns.saturating_sub(text::width(&name));
    name + &" ".repeat(padding)
}

fn write_lines(out: &mut Stream, style: Style, drawing: &str) {
    out.write(String::from_iter(drawing.chars().map(|character| style.line(character))));
}
