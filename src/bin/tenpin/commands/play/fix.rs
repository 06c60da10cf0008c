//! `fix NAME FRAME BALLS`, which replaces one frame and keeps all the others.

use alloc::format;

use tenpin::{Frame, Game};

use super::lane::{Lane, throw_again};
use super::name::{LeadingName, followed_pieces};
use super::typed::TypedLine;
use crate::diagnostic::Result;
use crate::text;

const USAGE: &str = "write `fix NAME FRAME BALLS`, as in `fix Ana 3 7/`";
/// Each fix is remembered so that it can be undone, and endless input must not fill the memory.
const MOST_STEPS: usize = 100_000;

/// The word `fix` has been read from the `line` already.
pub fn replace_frame(lane: &mut Lane, mut line: TypedLine) -> Result {
    if lane.steps() >= MOST_STEPS {
        let message = format!("there are {MOST_STEPS} balls and fixes already");
        return Err(line.mistake(0..line.text.len(), message));
    }
    let place = take_bowler(lane, &mut line)?;
    let (digits, span) = line.word();
    let frames = lane.bowlers()[place].game.frames();
    let Some(number) =
        text::number::<u8>(digits).filter(|&it| (1..=frames.len()).contains(&it.into()))
    else {
        return Err(line.mistake(span, "a frame's number, from 1 to 10, belongs here").help(USAGE));
    };
    let (earlier, rest) = frames.split_at(usize::from(number) - 1);
    let (old, later) = (rest[0], &rest[1..]);
    if old.balls.is_empty() {
        return Err(line.mistake(span, format!("frame {number} has no ball yet")));
    }

    let mut game = Game::with_rules(lane.rules());
    throw_frames(&mut game, earlier);
    throw_new_frame(&mut game, number, &mut line)?;
    // Only the latest frame may be left open, or the later balls would slip into it.
    if game.current_frame() == Some(number) && later.iter().any(|it| !it.balls.is_empty()) {
        return Err(line.mistake(line.at..line.at, format!("frame {number} needs another ball")));
    }
    throw_frames(&mut game, later);
    lane.correct(place, game);
    Ok(())
}

/// Reads a known name. One who bowls alone, or with no name, needs none.
fn take_bowler(lane: &Lane, line: &mut TypedLine) -> Result<usize> {
    line.skip_spaces();
    let (start, rest) = (line.at, line.rest());
    let name = LeadingName::take(line, lane);
    if let Some(place) = name.as_ref().and_then(|name| lane.find(&name.text)) {
        return Ok(place);
    }
    // A name such as `X` or `2` would be balls on another line, but here a name is due.
    if let Some(first) = followed_pieces(rest).next()
        && let Some(place) = lane.find(&rest[..first.end])
    {
        line.at = start + first.end;
        return Ok(place);
    }
    if let Some(name) = name {
        return Err(line.mistake(name.span, "nobody of this name is bowling").help(USAGE));
    }
    let unnamed = lane.find(b"").or((lane.bowlers().len() == 1).then_some(0));
    unnamed.ok_or_else(|| line.mistake(start..start, "a bowler's name belongs here").help(USAGE))
}

/// Throws the rest of the `line`, which must be balls of this one frame.
fn throw_new_frame(game: &mut Game, number: u8, line: &mut TypedLine) -> Result {
    if line.throw_next(game)?.is_none() {
        return Err(line.mistake(line.at..line.at, "the frame's balls belong here").help(USAGE));
    }
    loop {
        let is_over = game.current_frame() != Some(number);
        match line.throw_next(game)? {
            Some(span) if is_over => {
                return Err(line.mistake(span, format!("frame {number} is over before this ball")));
            }
            Some(_) => {}
            None => return Ok(()),
        }
    }
}

/// The `game` must stand at the start of the first of these `frames`.
fn throw_frames(game: &mut Game, frames: &[Frame]) {
    for &ball in frames.iter().flat_map(|frame| frame.balls) {
        throw_again(game, ball).expect("no frame's balls depend on another's");
    }
}
