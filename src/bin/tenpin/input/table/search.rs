//! Looks for a table's header at the start of a file, or takes the one that `--header` gives.

use alloc::format;
use alloc::vec::Vec;

use super::ball_search;
use super::choose;
use super::csv::{self, Pushed, RowCutter};
use super::header::{self, Header, may_be_titles};
use super::layout::TableLayout;
use super::opening::Opening;
use super::readability::Readability;
use super::{question, remarks};
use crate::diagnostic::{Diagnostic, Result};
use crate::input::cells::TableRow;
use crate::input::decode::without_mark;
use crate::input::lines::ROW_LIMIT;
use crate::input::options::{Criteria, Wanted};
use crate::input::title::Role;
use crate::text::printable;

pub struct FoundTable {
    pub layout: TableLayout,
    pub delimiter: u8,
    /// The lines before the first row: those of a title, and those of the header.
    pub opening_lines: usize,
    pub has_rows: bool,
}

#[derive(Default)]
pub struct HeaderSearch {
    pub table: Option<FoundTable>,
    /// With no table, the error for the row that is most like a header.
    pub question: Option<Diagnostic>,
    /// Whether that row's titles or columns leave little doubt that it is one.
    pub is_sure: bool,
}

/// Tries the `candidates`, which are places among the `lines` of a window, in turn.
pub fn find_header(
    lines: &[&[u8]],
    candidates: &[usize],
    criteria: Criteria,
) -> Result<HeaderSearch> {
    let (mut search, mut best) = (HeaderSearch::default(), (false, 1));
    let mut missing: Option<(usize, Diagnostic)> = None;
    for &index in candidates {
        let Some((cutter, length)) = csv::first_row(&lines[index..]) else { continue };
        let header = Header::new(cutter.row.texts());
        let known = header.titles.iter().filter(|title| title.is_known());
        let named = known.filter(|title| !matches!(title.role, Role::Number(_))).count();
        if !(may_be_titles(&cutter.row) || named >= 2 || ball_search::are_titled(&header)) {
            continue;
        }
        let filled = header.titles.iter().filter(|title| title.role != Role::Blank).count();
        if let Err(error) = header.require_given_columns(criteria.options) {
            if missing.as_ref().is_none_or(|(widest, _)| filled > *widest) {
                missing = Some((filled, error));
            }
            continue;
        }
        let opening = Opening::new(header, cutter.delimiter(), &lines[index + length..], criteria);
        if opening.is_cut_short && opening.rows.is_empty() {
            continue;
        }
        let (question, is_sure) = match opening.readability(criteria)? {
            Readability::Readable(mut layout) => {
                let above = rows_of(&lines[..index], opening.delimiter);
                layout.remarks.extend(remarks::rows_above_header(&above));
                let (delimiter, has_rows) =
                    (opening.delimiter, lines.len() > index + length + opening.header_lines);
                let opening_lines = index + length + opening.header_lines;
                search.table = Some(FoundTable { layout, delimiter, opening_lines, has_rows });
                return Ok(search);
            }
            Readability::Unreadable { question, is_sure } => (question, is_sure),
        };
        if (is_sure, filled) > best && !opening.rows.is_empty() {
            (search.question, search.is_sure, best) = (Some(question), is_sure, (is_sure, filled));
        }
    }
    match (criteria.options.columns.titles().next(), missing) {
        (Some(_), Some((_, error))) if search.question.is_none() => Err(error),
        (Some(title), None) if search.question.is_none() && !lines.is_empty() => {
            Err(header::no_such_column(title, "none; `--header` supplies one"))
        }
        _ => Ok(search),
    }
}

/// The table that `--header` gives, whose `names` are wrong usage if they give no games.
pub fn supplied_header(names: &[u8], lines: &[&[u8]], criteria: Criteria) -> Result<FoundTable> {
    let misuse =
        |cause: &str| Diagnostic::usage(format!("`--header {}` {cause}", printable(names)));
    let Some((cutter, _)) = csv::first_row(&[names]) else {
        let cause = format!("is to be one row of titles, of up to {ROW_LIMIT} bytes");
        return Err(Diagnostic::usage(format!("`--header` {cause}")));
    };
    let header = Header::new(cutter.row.texts());
    header.require_given_columns(criteria.options)?;
    let delimiter = csv::delimiter_for(lines, header.width());
    let mut opening = Opening::new(header, delimiter, lines, criteria);
    opening.rows.retain(|row| !header::is_own_header(row));
    match opening.layout(criteria)? {
        Some(layout) if layout.has_balls() || criteria.wants.games == Wanted::Season => {
            Ok(FoundTable {
                layout,
                delimiter,
                opening_lines: 0,
                has_rows: !opening.rows.is_empty(),
            })
        }
        _ if criteria.wants.games == Wanted::Season => {
            Err(misuse("names no column of games; call each `score`, or `balls` if it holds balls"))
        }
        _ => Err(misuse(
            "names no column of balls; call it `balls`, or use `tenpin stats` if the file has only scores",
        )),
    }
}

/// A table of one column with no header, if the `lines` look like scores.
pub fn bare_scores(lines: &[&[u8]], criteria: Criteria) -> Result<Option<FoundTable>> {
    let rows = rows_of(lines, csv::delimiter_for(lines, 1));
    let header = Header::new([&b"score"[..]].into_iter());
    if criteria.wants.games != Wanted::Season
        || rows.first().is_some_and(header::is_own_header)
        || rows.iter().any(|row| row.first_filled(1).is_some())
        || !question::has_scores(&header, &rows)
    {
        return Ok(None);
    }
    Ok(choose::layout(&header, &rows, criteria)?.map(|mut layout| {
        layout.remarks.push(Diagnostic::note("layout", "each line is read as one game's score"));
        FoundTable { layout, delimiter: b'\t', opening_lines: 0, has_rows: true }
    }))
}

/// The error for `lines` that seem to be a table of scores without its header.
pub fn which_header(lines: &[&[u8]], criteria: Criteria) -> Option<Diagnostic> {
    let delimiter = csv::delimiter_for(lines, 2);
    let mut rows = rows_of(lines, delimiter);
    rows.retain(|row| !header::is_own_header(row));
    // Where names have spaces in them too, no header would fit all the rows.
    if delimiter == b' ' && rows.iter().any(|row| row.width() != rows[0].width()) {
        return None;
    }
    question::which_header(&rows, criteria)
}

fn rows_of(lines: &[&[u8]], delimiter: u8) -> Vec<TableRow> {
    let mut cutter = RowCutter::new(delimiter);
    let row = |line: &&[u8]| {
        cutter.abandon_before(None);
        (cutter.push(without_mark(line), 0) == Pushed::Whole).then(|| cutter.row.clone())
    };
    lines.iter().filter_map(row).collect()
}
