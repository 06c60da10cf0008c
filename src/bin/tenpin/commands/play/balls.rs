//! Throws the balls of a line, and notices those that were probably not meant.

use alloc::vec::Vec;
use core::ops::Range;

use tenpin::{Ball, Game, Mark, Pins};

use super::lane::{Arrival, Lane, is_mid_frame};
use super::typed::TypedLine;
use crate::diagnostic::{Diagnostic, Result};

struct WrittenBall {
    ball: Ball,
    span: Range<usize>,
    ends_frame: bool,
}

/// Gives each ball to the bowler who is `named`, or else to whoever has the turn by then. It
/// returns a warning if the line may have meant something else.
pub fn throw_all(
    lane: &mut Lane,
    named: Option<usize>,
    mut line: TypedLine,
) -> Result<Option<Diagnostic>> {
    let mut thrown = Vec::new();
    loop {
        // Once all have finished, the rules refuse a ball for any of them.
        let place = named.or_else(|| lane.turn()).unwrap_or(0);
        let bowler = lane.bowlers().get(place);
        let mut game = bowler.map_or(Game::with_rules(lane.rules()), |it| it.game.clone());
        let Some(span) = line.throw_next(&mut game)? else { break };
        let ball = *game.balls().last().expect("a ball was just thrown");
        let ends_frame = !is_mid_frame(&game);
        // `11` is more likely a slip than the end of one frame and the start of the next.
        let runs_on = matches!(line.text[span.end - 1..], [b'0'..=b'9', b'0'..=b'9', ..]);
        if thrown.is_empty() && ends_frame && runs_on {
            let message = "these would be balls of two frames; put a space between them";
            return Err(line.mistake(span.start..span.end + 1, message));
        }
        if bowler.is_none() {
            lane.join(b"", Arrival::InPassing);
        }
        lane.throw(place, game);
        thrown.push(WrittenBall { ball, span, ends_frame });
    }
    Ok(dash_between_balls(&thrown, line.text).or_else(|| padded_strike(&thrown, line.text)))
}

/// `7-2` is three balls, though people write one frame so.
fn dash_between_balls(thrown: &[WrittenBall], text: &[u8]) -> Option<Diagnostic> {
    let doubtful = thrown.array_windows().find(|[first, middle, last]| {
        let gaps = [middle.span.start - first.span.end, last.span.start - middle.span.end];
        let stands_apart = !thrown
            .iter()
            .any(|other| other.span.end == first.span.start || other.span.start == last.span.end);
        let is_one_piece = gaps == [0, 0] && stands_apart;
        // `7 - 2` is a usual run of balls, so it is in doubt only if it is the whole line.
        let is_spaced_line = gaps == [1, 1] && thrown.len() == 3 && text[middle.span.end] == b' ';
        is_dash(middle, text)
            && text[first.span.clone()].iter().any(u8::is_ascii_digit)
            && !is_dash(last, text)
            && (is_one_piece || is_spaced_line)
    });
    doubtful.map(|[_, dash, _]| {
        Diagnostic::warning("dash_is_miss", "this dash counts as a miss")
            .pointing(text, dash.span.clone())
            .help("write one frame as `7 2`")
    })
}

/// `10,0` is a strike and a miss, though a sheet with two boxes for a frame writes a strike so.
fn padded_strike(thrown: &[WrittenBall], text: &[u8]) -> Option<Diagnostic> {
    // The warning is only for a line that makes whole frames as boxes, but ends mid-frame as balls.
    let (boxes, []) = thrown.as_chunks() else { return None };
    thrown.last().filter(|last| !last.ends_frame)?;
    let [_, padding] = boxes.iter().find(|[first, second]| {
        // In `X -8 7`, the dash plainly belongs to the next frame.
        let is_box = boxes.len() == 1 || !is_dash(second, text);
        first.ball.pins() == Pins::ALL && first.ends_frame && is_miss(second) && is_box
    })?;
    let warning = Diagnostic::warning("miss_after_strike", "a miss follows the strike");
    Some(warning.pointing(text, padding.span.clone()).help("write a strike as just `X`"))
}

fn is_miss(written: &WrittenBall) -> bool {
    (written.ball.pins(), written.ball.mark()) == (Pins::NONE, Mark::Count)
}

/// Whether it is a miss that is written with any kind of dash, and so not as `0` or `G`.
fn is_dash(written: &WrittenBall, text: &[u8]) -> bool {
    is_miss(written) && !text[written.span.start].is_ascii_alphanumeric()
}
