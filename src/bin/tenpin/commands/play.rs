//! `tenpin play`: keeps score a line at a time, and talks to a person if one is typing.

use core::mem::ManuallyDrop;

use super::lane::{Bowler, LINE_LIMIT, Lane, Line, Mistake};
use crate::input::{self, Lines, Row};
use crate::linux::File;
use crate::options::{Flag, Misuse, Options};
use crate::output::card::{Sheet, Style};
use crate::output::numbers::fill_in;
use crate::output::{Console, Level, Phrase, Place, Report, Source, Stop, Stream, View};

const GREETING: &str = "Type each ball: 0-9, X, /, - or F.\n`undo` takes one back; Ctrl-D ends.\n";
/// The most of a name that a prompt or the result shows.
const NAME_WIDTH: usize = 30;

pub fn run(console: &mut Console, options: &Options) -> Result<(), Stop> {
    // The lane lasts until the program ends, and not freeing it saves 50 bytes.
    let lane = &mut *ManuallyDrop::new(Lane::default());
    for name in options.operands() {
        let name = name.trim_ascii();
        if !(1..=LINE_LIMIT).contains(&name.len()) || lane.find(name).is_some() {
            return Err(
                Misuse::Other("each bowler needs a different name, of 1 to 256 bytes").into()
            );
        }
        lane.join(name);
        lane.is_closed = true;
    }
    input::refuse_own_output(console, File::INPUT, b"standard input")?;
    let is_live = File::INPUT.terminal_columns().is_some();
    // A person is spoken to on standard error, which keeps standard output for the result.
    let screen = Style::new(options, File::ERRORS);
    let result = follow(console, lane, is_live.then_some(&screen));
    if !is_live || options.has(Flag::Json) || !File::OUTPUT.is_same_as(File::ERRORS) {
        show(&mut console.out, lane, &mut View::new(options));
    }
    result
}

/// Enters each line until the input ends, or until a person's game does.
#[inline(never)] // saves 30 bytes
fn follow(console: &mut Console, lane: &mut Lane, screen: Option<&Style>) -> Result<(), Stop> {
    let mut lines = Lines::new();
    if let Some(screen) = screen {
        let out = console.errors();
        out.text(GREETING);
        prompt(out, lane, screen);
    }
    while !lines.is_last_read {
        console.flush();
        if let Err(errno) = lines.refill(File::INPUT) {
            return Err(console.failure("read", b"standard input", errno));
        }
        while let Some((text, number)) = lines.next() {
            // A spreadsheet's byte order mark is no part of the first name.
            let ([0xef, 0xbb, 0xbf, text @ ..] | text) = text;
            let line = &mut Line { text, span: 0..text.len(), mistake: None };
            lane.enter(line);
            report(console, line, number, screen.is_some());
            let Some(screen) = screen else { continue };
            let out = console.errors();
            if line.mistake.is_none() {
                out.character('\n');
                show(out, lane, &mut View::Card(Sheet::new(*screen)));
            }
            if !prompt(out, lane, screen) {
                name_winners(out, lane, screen);
                return Ok(());
            }
        }
    }
    if screen.is_some() {
        console.errors().character('\n');
    }
    Ok(())
}

#[inline(never)] // saves 30 bytes
fn report(console: &mut Console, line: &Line, number: u64, is_live: bool) {
    let phrase;
    let mut report = match &line.mistake {
        None => return,
        Some(Mistake::Ball(error)) => Report::refusal(error),
        Some(Mistake::Other(message)) => {
            phrase = Phrase(message, 0);
            Report::new(Level::Error, "wrong_line", &phrase)
        }
    };
    report.excerpt = Some((line.text, line.span.clone()));
    // A person simply types the ball again, so only a file's mistake changes the exit status.
    if is_live {
        console.tell(&report);
    } else {
        report.place = Some(Place { source: Source::Input, line: number });
        console.report(&report);
    }
}

fn show(out: &mut Stream, lane: &Lane, view: &mut View) {
    for (index, bowler) in lane.bowlers.iter().enumerate() {
        view.show(out, &Row::new(bowler.name(), &bowler.game, index as u64 + 1));
    }
}

/// Asks for the next ball, and says whether there is one.
fn prompt(out: &mut Stream, lane: &Lane, style: &Style) -> bool {
    if let Some(turn) = lane.turn() {
        let bowler = &lane.bowlers[turn];
        if write_name(out, bowler, style) {
            out.text(", ");
        }
        let (frame, standing) = (bowler.game.current_frame().unwrap_or(0), bowler.game.standing());
        fill_in(out, "frame $, $ standing", &[frame.into(), standing.count().into()]);
    } else if !lane.bowlers.is_empty() {
        return false;
    }
    out.text("> ");
    true
}

fn name_winners(out: &mut Stream, lane: &Lane, style: &Style) {
    let best = lane.bowlers.iter().fold(0, |best, bowler| bowler.game.min_score().max(best));
    let mut winners = 0;
    for bowler in &lane.bowlers {
        if bowler.game.min_score() == best && lane.bowlers.len() > 1 {
            out.text(if winners > 0 { " and " } else { "" });
            if !write_name(out, bowler, style) {
                out.text("The first bowler");
            }
            winners += 1;
        }
    }
    let text = match winners {
        0 => "The final score is $.\n",
        1 => " wins with $.\n",
        _ => " tie with $.\n",
    };
    fill_in(out, text, &[best.into()]);
}

/// Says whether the bowler has a name.
fn write_name(out: &mut Stream, bowler: &Bowler, style: &Style) -> bool {
    bowler.name().map(|name| style.name(out, name, NAME_WIDTH)).is_some()
}
