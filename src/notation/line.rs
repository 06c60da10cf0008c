//! Reads a line: what leads it, its balls, and what follows them.

use super::causes::ErrorKind::*;
use super::doubt::Reading;
use super::error::Fault;
use super::scan::{Refused, Scan, Tried};
use super::symbols::Gap;
use super::{LINE_LIMIT, diagnosis, form, guess, json, lead, stamp, tail};
use crate::game::Game;

pub(super) fn read(scan: &mut Scan) -> Tried {
    if scan.line.len() > LINE_LIMIT {
        return scan.refuse(TooLong, LINE_LIMIT..scan.line.len());
    }
    let Err(Refused) = read_once(scan) else { return Ok(()) };

    // What would have been too bold at first: that `1/5/26` is a date, or the first number no ball.
    let (fault, first) = (scan.fault, scan.line.skip_separators(scan.from));
    (scan.reader.finished_only, scan.takes_short_years) = (true, true);
    let has_short_date = stamp::skip(scan, 0) > 0 || stamp::skip(scan, first) > first;
    if has_short_date && read_once(scan).is_ok() {
        return Ok(());
    }
    let is_labelled = fault.other_reading.is_none() && reads_without_number(scan, first, &fault);
    scan.fault = fault;
    if is_labelled {
        scan.fault.other_reading = Some(Reading::FirstNumberIsLabel);
    }
    Err(Refused)
}

/// Whether a number stands at `first`, and the rest of a line that has `fault` is a game.
fn reads_without_number(scan: &mut Scan, first: usize, fault: &Fault) -> bool {
    let line = &mut scan.line;
    let (mut end, _) = line.number_at(first);
    end += usize::from(line.byte(end) == b'.');
    // A later piece such as `56` is wrong wherever the game begins.
    let is_hopeless =
        fault.kind == TooManyPins && fault.start > end && line.before(fault.start).is_ascii_digit();
    if end == first || is_hopeless || !line.is_separator(end, Gap::ANY) {
        return false;
    }
    *line = line.part(end + usize::from(line.is_separator(end, Gap::DELIMITER)), line.len());
    read_once(scan).is_ok()
}

fn read_once(scan: &mut Scan) -> Tried {
    scan.entry.name = None;
    if !scan.cut(0, scan.line.len()) {
        return scan.refuse_line(Empty);
    }
    // A date's digits stand together, as a list's never do.
    let from = if scan.cells.has_joined || scan.cells.has_text { stamp::skip(scan, 0) } else { 0 };
    if from == 0 && !scan.cells.has_text {
        read_cut(scan)
    } else if let Some(key) = json::first_key(scan) {
        json::read(scan, key)
    } else {
        read_with_name(scan, from)
    }
}

/// Reads the line from `from` on, where a name may stand.
fn read_with_name(scan: &mut Scan, from: usize) -> Tried {
    let start = scan.line.skip_separators(from);
    let quoted = lead::take_quoted(scan, start);
    if quoted.is_none() && from == 0 && scan.line.byte(start) == b'#' {
        return scan.refuse_line(Empty);
    }
    let cell_end = tail::comment(&scan.line, start, lead::cell_end(&scan.line, start));
    let certain = quoted.or_else(|| lead::take_before_colon(scan, start, cell_end));
    let tried = match certain {
        Some(balls) => read_after_name(scan, balls),
        None => guess::read(scan, from, cell_end),
    };
    let Err(Refused) = tried else { return Ok(()) };

    // A name before a colon may hold delimiters, or a colon of its own: `Lee, Ann:`, `Lane 7: Ana:`.
    let mut later = certain.unwrap_or(cell_end)..scan.line.len();
    let balls = later.find_map(|at| lead::take_before_colon(scan, start, at)).ok_or(Refused)?;
    let fault = scan.fault;
    let tried = read_after_name(scan, balls);
    // A second colon, or one in a comment, needs a whole game to bear it out.
    let is_first = certain.is_none() && tail::comment(&scan.line, start, balls) == balls;
    if is_first || tried.is_ok() && scan.entry.game.is_over() {
        return tried;
    }
    scan.fault = fault;
    Err(Refused)
}

/// Reads the game after a certain name. Where unfinished games are taken, that may stand alone.
pub(super) fn read_after_name(scan: &mut Scan, from: usize) -> Tried {
    if scan.reader.finished_only || scan.line.goes_on(from) {
        return read_from(scan, from);
    }
    (scan.entry.game, scan.entry.doubt, scan.entry.recorded) =
        (Game::with_rules(scan.entry.game.rules()), None, None);
    Ok(())
}

/// Reads the game that begins at `from`, or after a date there.
pub(super) fn read_from(scan: &mut Scan, from: usize) -> Tried {
    let start = stamp::skip(scan, from);
    if scan.cut(start, scan.line.len()) {
        read_cut(scan)
    } else if start > from {
        scan.refuse(OnlyDate, scan.line.skip_separators(from)..start)
    } else {
        scan.refuse_line(NotAGame)
    }
}

fn read_cut(scan: &mut Scan) -> Tried {
    scan.entry.recorded = None;
    let Err(Refused) = form::read(scan) else { return Ok(()) };
    diagnosis::look_at_whole(scan);
    tail::read_without(scan)
}
