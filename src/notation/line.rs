//! Reads a line: what leads it, its balls, and what follows them.

use super::doubt::Reading;
use super::error::ErrorKind;
use super::lead::{self, Lead};
use super::scan::{Findings, Refused, Scan, Tried};
use super::symbols::{Gap, is_separator, number_at, skip_separators};
use super::{LINE_LIMIT, diagnosis, form, guess, json, stamp, tail};

pub(super) fn read<'a>(scan: &mut Scan<'a>, found: &mut Findings<'a>) -> Tried {
    let line = scan.line;
    if line.len() > LINE_LIMIT {
        return found.refuse(ErrorKind::TooLong, LINE_LIMIT..line.len(), 0);
    }
    if read_once(scan, found).is_ok() {
        return Ok(());
    }

    // What would have been too bold at first: that `1/5/26` is a date, or the first number no ball.
    let (mut error, first) = (found.error.clone(), skip_separators(line, scan.from));
    (scan.reader.finished_only, scan.takes_short_years) = (true, true);
    let has_short_date = stamp::skip(scan, 0) > 0 || stamp::skip(scan, first) > first;
    if has_short_date && read_once(scan, found).is_ok() {
        return Ok(());
    }
    let (mut end, _) = number_at(line, first);
    end += usize::from(line.get(end) == Some(&b'.'));
    if error.other_reading.is_none() && end > first && is_separator(line, end, Gap::ANY) {
        scan.line = &line[end + usize::from(is_separator(line, end, Gap::DELIMITER))..];
        error.other_reading = read_once(scan, found).ok().map(|()| Reading::FirstNumberIsLabel);
    }
    found.error = error;
    Err(Refused)
}

fn read_once<'a>(scan: &mut Scan<'a>, found: &mut Findings<'a>) -> Tried {
    let line = scan.line;
    found.entry.name = None;
    scan.cut(0, line.len());
    let Some(first) = scan.cells.first().map(|cell| usize::from(cell.start)) else {
        return found.refuse(ErrorKind::Empty, 0..line.len(), 0);
    };
    // A date's digits stand together, as a list's never do.
    let from = if scan.cells.has_joined || scan.cells.has_text { stamp::skip(scan, 0) } else { 0 };
    if from == 0 && !scan.cells.has_text {
        return read_cut(scan, found);
    }

    if json::is_object(line, first) {
        return json::read(scan, found);
    }
    let start = if from == 0 { first } else { skip_separators(line, from) };
    let mut certain = lead::quoted(line, start);
    if certain.is_none() && line[first] == b'#' {
        return found.refuse(ErrorKind::Empty, 0..line.len(), 0);
    }
    let cell_end = tail::comment(line, start, lead::cell_end(line, start));
    certain = certain.or_else(|| lead::before_colon(line, start, cell_end));
    let tried = match &certain {
        Some(lead) => read_named(scan, lead, found),
        None => guess::read(scan, from, cell_end, found),
    };

    // A name before a colon may hold delimiters, or a colon of its own: `Lee, Ann:`, `Lane 7: Ana:`.
    let mut at = certain.as_ref().map_or(cell_end, |lead| lead.end);
    let end = if tried.is_err() { tail::comment(line, start, line.len()) } else { 0 };
    while at < end {
        if let Some(lead) = lead::before_colon(line, start, at) {
            let error = found.error.clone();
            let tried = read_named(scan, &lead, found);
            if certain.is_none() || tried.is_ok() && found.entry.game.is_over() {
                return tried;
            }
            found.error = error;
            break;
        }
        at += 1;
    }
    tried
}

/// Reads the game after a name. Where unfinished games are taken, the name may stand alone.
pub(super) fn read_named<'a>(
    scan: &mut Scan<'a>,
    lead: &Lead<'a>,
    found: &mut Findings<'a>,
) -> Tried {
    found.entry.name = Some(lead.name);
    let tried = read_from(scan, lead.end, found);
    if scan.cells.is_empty() && scan.from == lead.end && !scan.reader.finished_only {
        found.entry.game = crate::Game::new();
        return Ok(());
    }
    tried
}

/// Reads the game that begins at `from`, or after a date there.
pub(super) fn read_from(scan: &mut Scan, from: usize, found: &mut Findings) -> Tried {
    let (line, start) = (scan.line, stamp::skip(scan, from));
    scan.cut(start, line.len());
    if !scan.cells.is_empty() {
        read_cut(scan, found)
    } else if start > from {
        found.refuse(ErrorKind::OnlyDate, skip_separators(line, from)..start, 0)
    } else {
        found.refuse(ErrorKind::NotAGame, 0..line.len(), 0)
    }
}

fn read_cut(scan: &mut Scan, found: &mut Findings) -> Tried {
    found.entry.recorded = None;
    form::read(scan, found).or_else(|Refused| {
        diagnosis::look_at_whole(scan, &mut found.error);
        tail::read_without(scan, found)
    })
}
