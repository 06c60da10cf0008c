//! `tenpin play`: keeps score a line at a time, and talks to a person if one is typing.

use alloc::string::String;
use alloc::vec::Vec;

use super::lane::{LINE_LIMIT, Lane, Line, Player};
use crate::cli::{CommandLine, Flag};
use crate::diagnostic::{Diagnostic, Origin, Place, Result};
use crate::input::{self, Lines};
use crate::linux::{STDERR, STDIN, STDOUT};
use crate::render::card::Cards;
use crate::render::games::{NamedGame, View};
use crate::render::{Console, Stream, Style};

const GREETING: &str = "Type each ball: 0-9, X, /, - or F.\n`undo` takes one back; Ctrl-D ends.\n";
/// The most of a name that a prompt or the result shows.
const NAME_WIDTH: usize = 30;

pub struct Play {
    lane: Lane,
    view: View,
    is_json: bool,
    /// A person is spoken to on standard error, which keeps standard output for the result.
    screen: Option<Style>,
}

impl Play {
    pub fn new(line: &CommandLine) -> Result<Play> {
        let mut lane = Lane::new(line.rules());
        for name in line.operands().map(<[u8]>::trim_ascii) {
            if !(1..=LINE_LIMIT).contains(&name.len()) || lane.find(name).is_some() {
                return Err(Diagnostic::usage(
                    "each bowler needs a different name, of 1 to 256 bytes",
                ));
            }
            lane.join(name);
            lane.is_closed = true;
        }
        let screen = STDIN.terminal_columns().map(|_| Style::new(line, &STDERR));
        Ok(Play { lane, view: View::new(line), is_json: line.has(Flag::Json), screen })
    }

    pub fn run(mut self, console: &mut Console) -> Result {
        input::refuse_own_output(&STDIN, b"standard input")?;
        let result = self.follow(console);
        if self.screen.is_none() || self.is_json || !STDOUT.is_same_as(&STDERR) {
            show(&mut console.out, &self.lane, &mut self.view);
        }
        result
    }

    /// Enters each line until the input ends, or until a person's game does.
    fn follow(&mut self, console: &mut Console) -> Result {
        let (lane, mut lines) = (&mut self.lane, Lines::new(&STDIN));
        if let Some(screen) = self.screen {
            console.errors().write(GREETING);
            prompt(console.errors(), lane, screen);
        }
        while !lines.is_last_read {
            console.flush();
            lines.refill().map_err(|errno| Diagnostic::io("read", "standard input", errno))?;
            while let Some((text, number)) = lines.next() {
                let text = input::without_mark(text);
                let mut line = Line { text, span: 0..text.len(), mistake: None };
                lane.enter(&mut line);
                let mistake = line.mistake.map(|mistake| mistake.pointing(text, line.span));
                let Some(screen) = self.screen else {
                    let place = Place { origin: Origin::Stdin, line: number };
                    mistake.into_iter().for_each(|mistake| console.report(mistake.at(place)));
                    continue;
                };
                // A person simply types the ball again, so only a file's mistake changes the exit status.
                if let Some(mistake) = mistake {
                    console.tell(&mistake);
                } else {
                    console.errors().write("\n");
                    show(console.errors(), lane, &mut View::Cards(Cards::new(screen)));
                }
                if !prompt(console.errors(), lane, screen) {
                    name_winners(console.errors(), lane, screen);
                    return Ok(());
                }
            }
        }
        if self.screen.is_some() {
            console.errors().write("\n");
        }
        Ok(())
    }
}

fn show(out: &mut Stream, lane: &Lane, view: &mut View) {
    for (bowler, line) in lane.bowlers.iter().zip(1..) {
        view.show(
            out,
            &NamedGame { name: bowler.name(), game: &bowler.game, recorded: None, line },
        );
    }
}

/// Asks for the next ball, and says whether there is one.
fn prompt(out: &mut Stream, lane: &Lane, style: Style) -> bool {
    if let Some(turn) = lane.turn() {
        let bowler = &lane.bowlers[turn];
        bowler.name().inspect(|name| write!(out, "{}, ", style.name(name, NAME_WIDTH)));
        let (frame, standing) = (bowler.game.current_frame().unwrap_or(0), bowler.game.standing());
        write!(out, "frame {frame}, {} standing", standing.count());
    } else if !lane.bowlers.is_empty() {
        return false;
    }
    out.write("> ");
    true
}

fn name_winners(out: &mut Stream, lane: &Lane, style: Style) {
    let best = lane.bowlers.iter().map(|bowler| bowler.game.min_score()).max().unwrap_or(0);
    let name = |bowler: &Player| {
        bowler.name().map_or("The first bowler".into(), |it| style.name(it, NAME_WIDTH))
    };
    let winners: Vec<String> =
        lane.bowlers.iter().filter(|it| it.game.min_score() == best).map(name).collect();
    match winners.as_slice() {
        _ if lane.bowlers.len() < 2 => writeln!(out, "The final score is {best}."),
        [winner] => writeln!(out, "{winner} wins with {best}."),
        _ => writeln!(out, "{} tie with {best}.", winners.join(" and ")),
    }
}
