//! What a person at a terminal sees. It goes to standard error, which keeps standard output for
//! the result.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::lane::{Lane, Player};
use super::line::Outcome;
use crate::diagnostic::Result;
use crate::linux::STDERR;
use crate::render::board::Board;
use crate::render::{Console, Stream, Style};
use crate::text::listed;

pub const HELP: &str = "\
7  X  /  -  F    balls; S8 is a split
Bo 7 2           balls for Bo
Cy:              Cy joins
undo, undo 3     takes back balls
fix Bo 3 7/      replaces Bo's frame 3
quit, Ctrl-D     ends the game here";

const GREETING: &str = "Type each ball: 0-9, X, /, - or F.\n`undo` takes one back; `?` tells more.";
/// The most of a name that a prompt or the result shows.
const NAME_WIDTH: usize = 30;
/// The prompt's words after the name, and some room to type.
const PROMPT_WIDTH: usize = ", frame 10, 10 standing> ".len() + 4;
/// Below the board stand a prompt, and at most the winner or a short warning.
const ROWS_BELOW: usize = 4;
const USUAL_ROWS: u16 = 24;

pub struct Screen {
    style: Style,
    /// Whether the last board had room for every bowler.
    showed_all: bool,
}

impl Screen {
    pub fn new(style: Style) -> Screen {
        Screen { style, showed_all: true }
    }

    pub fn greet(&mut self, out: &mut Stream, lane: &Lane) {
        self.draw(out, lane);
        writeln!(out, "{GREETING}");
    }

    /// Shows what a line did. A mistake leaves the exit status alone, since a person just retypes.
    pub fn answer(&mut self, console: &mut Console, lane: &Lane, outcome: Result<Outcome>) {
        match outcome {
            Ok(Outcome::Done | Outcome::Quit) => self.draw(console.errors(), lane),
            Ok(Outcome::InDoubt(warning)) => {
                self.draw(console.errors(), lane);
                // An echo of the line would push the top of the board out of sight.
                console.tell(&warning.without_excerpt());
            }
            Ok(Outcome::Help) => writeln!(console.errors(), "{HELP}"),
            Err(mistake) => console.tell(&mistake),
        }
    }

    /// The window's size is asked for each time, since it may have changed.
    fn draw(&mut self, out: &mut Stream, lane: &Lane) {
        if let Some(columns @ 1..) = STDERR.terminal_columns() {
            self.style.columns = columns.into();
        }
        let rows = STDERR.terminal_rows().filter(|&rows| rows > 0).unwrap_or(USUAL_ROWS);
        self.draw_within(out, lane, usize::from(rows).saturating_sub(ROWS_BELOW));
    }

    /// Draws the board once more if some bowlers were out of sight, with no limit on its height.
    pub fn draw_all(&mut self, out: &mut Stream, lane: &Lane) {
        if !self.showed_all {
            self.draw_within(out, lane, usize::MAX);
        }
    }

    fn draw_within(&mut self, out: &mut Stream, lane: &Lane, rows: usize) {
        if lane.bowlers().is_empty() {
            return;
        }
        let games = Vec::from_iter(lane.games());
        let board = Board { games: &games, turn: lane.turn(), latest: lane.last_changed() };
        out.write("\n");
        self.showed_all = board.draw(out, self.style, rows) == games.len();
        if lane.is_over() {
            writeln!(out, "{}", self.result(lane));
        }
    }

    pub fn prompt(&self, out: &mut Stream, lane: &Lane) {
        if let Some(turn) = lane.turn() {
            let bowler = &lane.bowlers()[turn];
            if let Some(name) = bowler.name() {
                let room = self.style.columns.saturating_sub(PROMPT_WIDTH).clamp(8, NAME_WIDTH);
                write!(out, "{}, ", self.style.name(name, room));
            }
            let frame = bowler.game.current_frame().expect("a finished game has no turn");
            write!(out, "frame {frame}, {} standing", bowler.game.standing());
        } else if lane.is_over() {
            out.write("Enter to end, or undo or fix");
        }
        out.write("> ");
    }

    fn result(&self, lane: &Lane) -> String {
        let score = |bowler: &Player| bowler.game.min_score();
        let name = |bowler: &Player| {
            bowler.name().map_or("The first bowler".into(), |it| self.style.name(it, NAME_WIDTH))
        };
        let best = lane.bowlers().iter().map(score).max().unwrap_or(0);
        let winners: Vec<String> =
            lane.bowlers().iter().filter(|bowler| score(bowler) == best).map(name).collect();
        match winners.as_slice() {
            _ if lane.bowlers().len() == 1 => format!("The final score is {best}."),
            [winner] => format!("{winner} wins with {best}."),
            _ => format!("{} tie with {best}.", listed(&winners)),
        }
    }
}
