//! `tenpin play`: keeps score a line at a time, and talks to a person if one is typing.
//!
//! ```text
//! a line ─► line ─┬─► balls ─┬─► lane ─┬─► save
//!                 └─► fix ───┘         └─► screen
//! ```

mod balls;
mod fix;
mod lane;
mod line;
mod name;
mod save;
mod screen;
mod typed;

use alloc::format;
use core::ops::ControlFlow;

use crate::cli::{CommandLine, Flag};
use crate::diagnostic::{Diagnostic, Origin, Place, Result};
use crate::input::{self, Lines};
use crate::linux::{self, STDERR, STDIN, STDOUT};
use crate::names::NameKey;
use crate::render::games::View;
use crate::render::{Console, Style};
use crate::text::printable;
use lane::{Arrival, Lane, MOST_BOWLERS};
use line::{Admission, LINE_LIMIT, Outcome};
use save::SaveFile;
use screen::{HELP, Screen};

pub struct Play {
    lane: Lane,
    admission: Admission,
    has_chosen_rules: bool,
    save_path: Option<&'static [u8]>,
    save_file: Option<SaveFile>,
    /// Whether the last save failed.
    is_unsaved: bool,
    /// It is `None` unless a person is typing.
    screen: Option<Screen>,
    view: View,
}

impl Play {
    pub fn new(line: &CommandLine) -> Result<Play> {
        if line.operands().nth(MOST_BOWLERS).is_some() {
            return Err(Diagnostic::usage(format!("there can be at most {MOST_BOWLERS} bowlers")));
        }
        let mut lane = Lane::new(line.rules());
        for name in line.operands().map(<[u8]>::trim_ascii) {
            let is_blank = || NameKey::new(name).as_str().is_empty();
            if name.len() > LINE_LIMIT || is_blank() || lane.find(name).is_some() {
                let message =
                    format!("each bowler needs a different name, of 1 to {LINE_LIMIT} bytes");
                return Err(Diagnostic::usage(message));
            }
            lane.join(name, Arrival::Listed);
        }
        let save_path = line.value(Flag::Save);
        if save_path == Some(b"-") {
            return Err(Diagnostic::usage("--save needs a file; --json prints to standard output"));
        }
        let screen = STDIN.terminal_columns().map(|_| Screen::new(Style::new(line, &STDERR)));
        Ok(Play {
            admission: Admission {
                is_open: lane.bowlers().is_empty(),
                is_attended: screen.is_some(),
            },
            lane,
            has_chosen_rules: line.has(Flag::Rules),
            save_path,
            save_file: None,
            is_unsaved: false,
            screen,
            view: View::new(line),
        })
    }

    pub fn run(mut self, console: &mut Console) -> Result {
        input::refuse_own_output(&STDIN, b"standard input")?;
        linux::catch_interrupts();
        if let Some(path) = self.save_path {
            let (mut file, unfinished) = SaveFile::open(path)?;
            if let Some(unfinished) = unfinished {
                self.resume(console, path, unfinished)?;
            }
            file.begin(&self.lane);
            self.save_file = Some(file);
        }
        let result = self.follow(console);
        self.show_games(console);
        result
    }

    /// Goes on with the `saved` game, unless the command line names somebody who is not in it.
    fn resume(&mut self, console: &mut Console, path: &[u8], saved: Lane) -> Result {
        let mut names = self.lane.bowlers().iter().filter_map(|bowler| bowler.name());
        if let Some(stranger) = names.find(|name| saved.find(name).is_none()) {
            // A game that has no ball yet is no loss.
            if !saved.has_begun() {
                return Ok(());
            }
            let cause = format!("its unfinished game has no {}", printable(stranger));
            let help = "give no names to resume that game, or save the new one in another file";
            return Err(save::cannot_save(path, &cause).help(help));
        }
        if self.has_chosen_rules && saved.rules() != self.lane.rules() {
            let message =
                format!("the saved game goes on under its {} rules", saved.rules().name());
            console.report(Diagnostic::warning("saved_rules", message));
        }
        if self.screen.is_some() {
            writeln!(console.errors(), "Resuming the game in {}.", printable(path));
        }
        self.lane = saved;
        Ok(())
    }

    /// Takes each line, until one says to stop, the input ends or a signal comes.
    fn follow(&mut self, console: &mut Console) -> Result {
        let mut lines = Lines::new(&STDIN);
        if let Some(screen) = &mut self.screen {
            screen.greet(console.errors(), &self.lane);
            screen.prompt(console.errors(), &self.lane);
        }
        while !linux::is_interrupted() {
            if let Some((text, number)) = lines.next() {
                if self.take(console, input::without_mark(text), number).is_break() {
                    return Ok(());
                }
            } else if lines.is_last_read {
                break;
            } else {
                console.flush();
                // An interrupt makes the read fail, and is no error.
                if let Err(errno) = lines.refill()
                    && !linux::is_interrupted()
                {
                    return Err(Diagnostic::io("read", "standard input", errno));
                }
            }
        }
        if self.screen.is_some() {
            // The prompt is still waiting for its line.
            console.errors().write("\n");
        }
        Ok(())
    }

    fn take(&mut self, console: &mut Console, text: &[u8], number: u64) -> ControlFlow<()> {
        let is_enter_at_end =
            self.screen.is_some() && text.trim_ascii().is_empty() && self.lane.is_over();
        let outcome = line::enter(&mut self.lane, self.admission, text);
        let saved = self.save_file.as_mut().map_or(Ok(()), |file| file.save(&self.lane));
        let ends = is_enter_at_end || matches!(outcome, Ok(Outcome::Quit));
        match &mut self.screen {
            _ if ends => {}
            Some(screen) => screen.answer(console, &self.lane, outcome),
            None => report(console, outcome, Place { origin: Origin::Stdin, line: number }),
        }
        // A person is reminded at each line, while a file's lines would flood standard error.
        let is_known = core::mem::replace(&mut self.is_unsaved, saved.is_err());
        if let Err(failure) = saved
            && (!is_known || self.screen.is_some())
        {
            console.report(failure.help("the game goes on, and each line tries again"));
        }
        if ends {
            return ControlFlow::Break(());
        }
        self.screen.as_ref().inspect(|screen| screen.prompt(console.errors(), &self.lane));
        ControlFlow::Continue(())
    }

    fn show_games(&mut self, console: &mut Console) {
        match (&mut self.screen, &self.view) {
            // Cards would only repeat the board that is on this terminal.
            (Some(screen), View::Cards(_)) if STDOUT.is_same_as(&STDERR) => {
                screen.draw_all(&mut console.out, &self.lane);
            }
            _ => self.lane.games().for_each(|game| self.view.show(&mut console.out, &game)),
        }
        // The games go out first, since writing to a standard error that is gone may be fatal.
        console.out.flush();
    }
}

/// Says what there is to say of a line from a file or a pipe.
fn report(console: &mut Console, outcome: Result<Outcome>, place: Place) {
    match outcome {
        Ok(Outcome::Done | Outcome::Quit) => {}
        Ok(Outcome::Help) => {
            console.report(Diagnostic::note("help", format!("a line can be\n{HELP}")).at(place));
        }
        Ok(Outcome::InDoubt(diagnostic)) | Err(diagnostic) => console.report(diagnostic.at(place)),
    }
}
