//! Decides from the window what kind of file it is: lines of games, a table, or JSON.

use alloc::boxed::Box;
use alloc::vec::Vec;

use tenpin::{Entry, Error, ErrorKind, Layout, Mark};

use super::decode::{NOT_TEXT, binary_file, without_mark};
use super::intake::Intake;
use super::lines::Window;
use super::table::{self, FoundTable};
use super::{json, plain};
use crate::diagnostic::{Diagnostic, Result};

/// A header is looked for among so many lines that are not empty.
const MOST_TITLE_LINES: usize = 30;
/// The fewest balls of a game. Fewer lines of one frame each may be games that have just begun.
const FEWEST_BALLS: usize = 11;

pub enum Shape {
    Games(Layout),
    Table(Box<FoundTable>),
    JsonDocument,
    /// It is no text, and nothing more is read.
    Binary(Diagnostic),
    /// It gets one error, and its lines none of their own.
    Other(Diagnostic),
    /// It has no game so far. If it begins with words, they may be the title of a table.
    Undecided {
        begins_with_words: bool,
    },
}

/// The caller `may_read_ahead` if no line needs an answer before the next is written.
pub fn survey(intake: &Intake, window: &Window, may_read_ahead: bool) -> Result<Shape> {
    let (lines, criteria) = (&window.lines, intake.criteria());
    if let Some(error) = binary_file(window.text) {
        // A file of games may only have been damaged at its start.
        return Ok(if error.kind == NOT_TEXT { Shape::Other(error) } else { Shape::Binary(error) });
    }
    if let Some(names) = intake.options.header {
        return Ok(Shape::Table(Box::new(table::supplied_header(names, lines, criteria)?)));
    }
    if json::is_document(window) {
        return Ok(Shape::JsonDocument);
    }
    let filled =
        || lines.iter().map(|line| without_mark(line).trim_ascii()).filter(|it| !it.is_empty());
    if filled().next().is_some_and(|first| first.starts_with(b"{")) {
        return Ok(Shape::Games(plain::choose_layout(intake, lines)));
    }
    let search = table::find_header(lines, &header_candidates(intake, lines), criteria)?;
    if let Some(table) = search.table {
        return Ok(Shape::Table(Box::new(table)));
    }
    let layout = plain::choose_layout(intake, lines);
    let reader = intake.reader.layout(layout).finished_only();
    let mut finished = lines.iter().filter(|line| reader.read(**line).is_ok());
    // The figures in a row of some other table may make a game by chance.
    let needed = if search.is_sure { filled().count() / 2 } else { 0 };
    if finished.nth(needed).is_some() {
        return Ok(Shape::Games(layout));
    }
    if let Some(table) = table::bare_scores(lines, criteria)? {
        return Ok(Shape::Table(Box::new(table)));
    }
    let census = Census::of(lines);
    let is_one_game =
        census.lines >= FEWEST_BALLS && census.repeats_name && (may_read_ahead || census.has_names);
    let is_most = |count| is_one_game && 4 * count >= 3 * census.lines;
    Ok(Shape::Other(match search.question {
        Some(question) if search.is_sure => question,
        _ if is_most(census.one_ball) => {
            Diagnostic::refusal("ball_per_line", "the file has one ball a line")
                .help("`tenpin play < FILE` reads that")
        }
        _ if is_most(census.one_frame) => table::frame_per_row(),
        _ if census.has_game => return Ok(Shape::Games(layout)),
        _ if filled().next().is_some_and(is_markup) => {
            Diagnostic::refusal("markup", "the file is a web page, XML or rich text")
                .help("open it in a spreadsheet, and save its table as CSV")
        }
        question => match table::which_header(lines, criteria).or(question) {
            Some(question) => question,
            None => {
                let is_word = |word: &[u8]| {
                    word.iter().filter(|it| it.is_ascii_alphabetic() || !it.is_ascii()).count() > 2
                };
                return Ok(Shape::Undecided {
                    begins_with_words: filled().next().is_some_and(is_word),
                });
            }
        },
    }))
}

fn is_markup(first_line: &[u8]) -> bool {
    first_line.starts_with(b"{\\rtf")
        || matches!(first_line, [b'<', b'!' | b'?' | b'a'..=b'z' | b'A'..=b'Z', ..])
}

/// The places of the first lines, up to one that is meant as a game.
fn header_candidates(intake: &Intake, lines: &[&[u8]]) -> Vec<usize> {
    let reader = tenpin::Reader::new().rules(intake.options.rules);
    let filled = lines.iter().enumerate().filter(|(_, line)| !line.trim_ascii().is_empty());
    let mut candidates = Vec::new();
    for (index, line) in filled {
        let read = reader.read(*line);
        if candidates.len() == MOST_TITLE_LINES
            || read.as_ref().is_ok_and(|entry| entry.game.is_over())
        {
            break;
        }
        // `#` alone is the title of a column of numbers, and with more it opens a comment.
        let is_comment = matches!(without_mark(line), [b'#', next, ..] if !b",;\t".contains(next));
        if !is_comment && line.iter().any(|byte| !b",;\t\" ".contains(byte)) {
            candidates.push(index);
        }
        // A header that is too long is refused, as is any other such line.
        if is_meant_as_game(&read) || line.len() > super::lines::ROW_LIMIT {
            break;
        }
    }
    candidates
}

/// Whether a line is clearly a game, be it unfinished or illegal.
fn is_meant_as_game(read: &core::result::Result<Entry, Error>) -> bool {
    match read {
        Ok(Entry { game, .. }) => {
            let frame = game.current_frame().unwrap_or(u8::MAX);
            frame > 6 || frame > 2 && game.balls().iter().any(|ball| ball.mark() == Mark::Strike)
        }
        Err(error) => {
            error.frame() > 5 && error.kind() != ErrorKind::NotAGame
                || error.other_reading().is_some()
        }
    }
}

/// What the lines hold, each read alone.
#[derive(Default)]
struct Census {
    /// Those that are not empty.
    lines: usize,
    one_frame: usize,
    one_ball: usize,
    has_game: bool,
    has_names: bool,
    /// The first bowler, or nobody, is named again.
    repeats_name: bool,
}

impl Census {
    fn of(lines: &[&[u8]]) -> Census {
        let (mut census, mut first_name) = (Census::default(), None);
        for line in lines {
            let read = tenpin::read(*line);
            census.has_game |= is_meant_as_game(&read);
            let balls = match &read {
                Ok(entry) => {
                    census.has_names |= entry.name.is_some();
                    census.repeats_name |= first_name == Some(entry.name);
                    first_name.get_or_insert(entry.name);
                    if entry.game.current_frame() <= Some(2) { entry.game.balls().len() } else { 0 }
                }
                Err(error) if error.kind() == ErrorKind::Empty => continue,
                // This is a spare's second ball, alone on its line.
                Err(error) => usize::from(
                    error.kind() == ErrorKind::SpareOnFirstBall
                        && error.frame() == 1
                        && error.span().end == line.len(),
                ),
            };
            census.lines += 1;
            census.one_frame += usize::from(matches!(balls, 1 | 2));
            census.one_ball += usize::from(balls == 1);
        }
        census
    }
}
