//! `tenpin play`: keeps score a line at a time, and talks to a person if one is typing.

use tenpin::Name;

use super::lane::{Bowler, Lane, Mistake};
use crate::input::{self, Kind, Lines, Row};
use crate::linux::File;
use crate::options::{Flag, Misuse, Options};
use crate::output::card::{Sheet, Style};
use crate::output::{Console, Level, Place, Report, Source, Stop, Stream, View};

/// The most of a name that a prompt or the result shows.
const NAME_WIDTH: usize = 30;
/// No line of balls is near this, and a name's end is looked for at each space.
const LINE_LIMIT: usize = 256;

pub fn run(console: &mut Console, options: &Options) -> Result<(), Stop> {
    let mut lane = Lane::new();
    for name in options.operands() {
        if lane.find(name, true).is_some() || name.trim_ascii().is_empty() {
            return Err(Misuse::Other("each bowler needs a name, and one that no other has").into());
        }
        lane.join(name);
        lane.is_open = false;
    }
    let is_live = File::INPUT.terminal_columns().is_some();
    // If standard output is kept for the result, the person is spoken to on standard error.
    let is_result_live =
        is_live && !options.has(Flag::Json) && File::OUTPUT.terminal_columns().is_some();
    let style = Style::new(options, if is_result_live { File::OUTPUT } else { File::ERRORS });
    let screen = is_live.then_some(Screen { style, is_output: is_result_live });

    input::refuse_own_output(console, File::INPUT, b"standard input")?;
    let result = follow(console, &mut lane, screen);
    if !is_result_live {
        let mut view = View::new(options);
        for (bowler, line) in lane.bowlers.iter().zip(1..) {
            view.show(&mut console.out, &Row::new(lane.name(bowler), &bowler.game, line));
        }
    }
    result
}

/// Enters each line until the input ends, or until a person's game does.
fn follow(console: &mut Console, lane: &mut Lane, screen: Option<Screen>) -> Result<(), Stop> {
    let mut lines = Lines::new();
    if let Some(screen) = screen {
        screen
            .of(console)
            .text("Type each ball: 0-9, X, /, - or F.\n`undo` takes one back; Ctrl-D ends.\n");
        screen.prompt(console, lane);
    }
    while !lines.is_last_read {
        console.flush();
        lines
            .refill(File::INPUT)
            .map_err(|errno| console.failure("read", b"standard input", errno))?;
        while let Some((text, line)) = lines.next() {
            let entered = match text.len() {
                ..=LINE_LIMIT => lane.enter(text),
                _ => Err((Mistake::TOO_LONG, 0..text.len())),
            };
            if let Err((mistake, span)) = &entered {
                let place = Place { source: Source::Input, line };
                report(
                    console,
                    mistake,
                    Report {
                        place: Some(place),
                        excerpt: Some((text, span.clone())),
                        ..Report::new(Level::Error, &"", &"")
                    },
                    screen.is_some(),
                );
            }
            let Some(screen) = screen else { continue };
            if entered.is_ok() {
                screen.draw(console, lane);
            }
            if !lane.bowlers.is_empty() && lane.turn().is_none() {
                screen.name_winners(console, lane);
                return Ok(());
            }
            screen.prompt(console, lane);
        }
    }
    screen.iter().for_each(|screen| screen.of(console).text("\n"));
    Ok(())
}

/// A person simply types the ball again, so only a file's mistake changes the exit status.
fn report(console: &mut Console, mistake: &Mistake, blank: Report, is_live: bool) {
    let (kind, help);
    let report = match mistake {
        Mistake::Ball(error) => {
            (kind, help) = (Kind(error.kind()), error.help());
            Report { kind: &kind, message: error, help: Some(&help), ..blank }
        }
        Mistake::Other { kind, message, help } => {
            Report { kind, message, help: Some(help), ..blank }
        }
    };
    if is_live { console.tell(&report) } else { console.report(&report) }
}

/// Where a person sees the game go on.
#[derive(Clone, Copy)]
struct Screen {
    style: Style,
    is_output: bool,
}

impl Screen {
    fn of<'c, 'a>(self, console: &'c mut Console<'a>) -> &'c mut Stream<'a> {
        if self.is_output { &mut console.out } else { console.errors() }
    }

    fn draw(self, console: &mut Console, lane: &Lane) {
        let mut sheet = Sheet::new(self.style);
        for bowler in &lane.bowlers {
            sheet.draw(self.of(console), lane.name(bowler), &bowler.game);
        }
    }

    fn prompt(self, console: &mut Console, lane: &Lane) {
        let out = self.of(console);
        let Some(bowler) = lane.turn().map(|index| &lane.bowlers[index]) else {
            return out.text("> ");
        };
        if let Some(name) = lane.name(bowler) {
            self.style.name(out, name, NAME_WIDTH);
            out.text(", ");
        }
        let frame = bowler.game.current_frame().unwrap_or_default();
        write!(out, "frame {frame}, {} standing> ", bowler.game.standing());
    }

    fn name_winners(self, console: &mut Console, lane: &Lane) {
        let out = self.of(console);
        let score = |bowler: &Bowler| bowler.game.min_score();
        let best = lane.bowlers.iter().map(score).max().unwrap_or_default();
        if lane.bowlers.len() == 1 {
            return writeln!(out, "The final score is {best}.");
        }
        let mut count = 0;
        for winner in lane.bowlers.iter().filter(|bowler| score(bowler) == best) {
            out.text(if count > 0 { " and " } else { "" });
            self.style.name(
                out,
                lane.name(winner).unwrap_or(Name::new("The first bowler")),
                NAME_WIDTH,
            );
            count += 1;
        }
        writeln!(out, " {} with {best}.", if count > 1 { "tie" } else { "wins" });
    }
}
