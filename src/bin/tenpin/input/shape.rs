//! Looks at a file's opening lines, to find a header or a shape that is not one game a line.

use tenpin::{Entry, Error, ErrorKind, Mark, Name};

use super::Lines;
use super::header::{Balls, Header};
use super::intake::{Fault, Intake, Spot, fault};
use super::lines::Cursor;
use super::record::{NO_COLUMN, without_mark};
use super::sheet::Sheet;

/// A title has no more lines than this.
const MOST_TITLE_LINES: usize = 30;
/// The fewest balls of a game. Fewer lines of one frame each may be games that have just begun.
const FEWEST_BALLS: usize = 11;

const UTF16: Fault = fault! {
    kind: "utf16",
    message: "the file is UTF-16",
    help: "save it as UTF-8, or use `iconv -f UTF-16 -t UTF-8`",
};
const JSON: Fault = fault! {
    kind: "json_document",
    message: "the file is a JSON document, not one game a line",
    help: "try `jq -c '(.. | .frames? // .rolls? // .balls? // .throws? // empty) // \
        (.. | arrays | select(flatten | length | . > 10 and . < 31))' FILE | tenpin`",
};
const BALL_PER_LINE: Fault = fault! {
    kind: "ball_per_line",
    message: "the file has one ball a line",
    help: "`tenpin play < FILE` reads that",
};
const FRAME_PER_ROW: Fault = fault! {
    kind: "frame_per_row",
    message: "the file has one frame a row",
    help: "put each game on one row, or give `tenpin play` the balls",
};
pub const NO_BALL_COLUMNS: Fault = fault! {
    kind: "no_ball_columns",
    message: "the table has no known ball columns",
    help: "name them, as in `--header name,date,balls`; `tenpin stats` sums up one `score` a row",
};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Shape {
    /// Later lines may tell.
    #[default]
    Unknown,
    Games,
    Table,
    /// It gets one error, and its lines none of their own.
    Other,
}

/// What the opening lines hold.
#[derive(Default)]
struct Census {
    /// Nobody is waiting for an answer to each line.
    is_saved: bool,
    /// A table of totals without balls is of use.
    takes_totals: bool,
    /// Those that are not empty.
    lines: usize,
    one_frame: usize,
    one_ball: usize,
    has_finished_game: bool,
    /// Some line is clearly meant as a game, whether finished or legal or not.
    has_game: bool,
    has_names: bool,
    /// The first bowler, or nobody, is named again.
    has_repeated_name: bool,
    first_name: Option<u64>,
    /// The end of a row of words that would be a header, if it named any balls.
    ballless_header: Option<Cursor>,
    opens_json: bool,
    has_json_member: bool,
}

/// For a table, it leaves the header in `sheet` and `lines` just after it. Otherwise `lines` stays.
#[inline(never)] // saves 210 bytes
pub fn look_ahead(
    intake: &mut Intake,
    lines: &mut Lines,
    sheet: &mut Sheet,
    is_saved: bool,
) -> Shape {
    let (start, takes_totals) = (lines.cursor, intake.by.is_some());
    let found = Census { is_saved, takes_totals, ..Census::default() }.survey(lines, sheet);
    let shape = found.unwrap_or_else(|fault| {
        intake.complain(fault, Spot::UNSEEN);
        Shape::Other
    });
    if shape != Shape::Table {
        lines.cursor = start;
    }
    shape
}

impl Census {
    fn survey(&mut self, lines: &mut Lines, sheet: &mut Sheet) -> Result<Shape, Fault> {
        while let Some((line, _)) = lines.next() {
            let (typed, read) = (without_mark(line).trim_ascii(), &tenpin::read(line));
            let is_finished = read.as_ref().is_ok_and(|entry| entry.game.is_over());
            if self.lines == 0 && is_utf16(line) {
                return Err(UTF16);
            }
            self.note_json(typed, is_finished);
            if is_finished && !self.opens_json {
                return Ok(Shape::Games);
            }
            let may_be_header = !self.has_game && self.lines < MOST_TITLE_LINES && !self.opens_json;
            self.has_finished_game |= is_finished;
            self.count(read, line.len());
            // `#` alone is a column of numbers, and with more it opens a comment.
            let is_comment =
                matches!(typed, [b'#', next, ..] if !matches!(next, b',' | b';' | b'\t'));
            if may_be_header && !is_comment {
                sheet.split_alone(line);
                if self.note_header(sheet, lines.cursor) {
                    return Ok(Shape::Table);
                }
            }
        }
        self.verdict(lines, &sheet.header)
    }

    /// Says whether the sheet's row names the balls, and keeps it if it is the best header so far.
    fn note_header(&mut self, sheet: &mut Sheet, end: Cursor) -> bool {
        let header = Header::of(&sheet.row);
        let tells_more = header.total != NO_COLUMN || header.balls == Balls::FramePerRow;
        if header.has_balls()
            || (tells_more || self.ballless_header.is_none()) && sheet.row.words() > 1
        {
            sheet.promote_row();
            self.ballless_header = Some(end);
        }
        header.has_balls()
    }

    fn note_json(&mut self, typed: &[u8], is_finished: bool) {
        let ([value @ .., b','] | value) = typed;
        match value {
            [b'{' | b'[', .., b'}' | b']'] => {}
            [b'{' | b'[', ..] => self.opens_json |= self.lines == 0,
            [b'"', ..] => self.has_json_member |= !is_finished,
            _ => {}
        }
    }

    #[inline(never)] // saves 420 bytes
    fn count(&mut self, read: &Result<Entry, Error>, line_length: usize) {
        let (frame, balls) = match read {
            Ok(entry) => {
                let (frame, balls) = (entry.game.current_frame().unwrap_or(0), entry.game.balls());
                let has_strike = || balls.iter().any(|ball| ball.mark() == Mark::Strike);
                self.has_game |= frame > 6 || frame > 2 && has_strike();
                self.note_name(entry.name);
                (frame, balls.len())
            }
            Err(error) => match error.kind() {
                ErrorKind::Empty => return,
                // A spare's second ball, alone on its line.
                ErrorKind::SpareOnFirstBall if error.span().end == line_length => {
                    (error.frame(), 1)
                }
                kind => {
                    self.has_game |= error.frame() > 5 && kind != ErrorKind::NotAGame
                        || error.other_reading().is_some();
                    (0, 0)
                }
            },
        };
        self.lines += 1;
        self.one_frame += usize::from(frame <= 2 && matches!(balls, 1 | 2));
        self.one_ball += usize::from(frame <= 2 && balls == 1);
    }

    fn note_name(&mut self, name: Option<Name>) {
        // The line is gone by the time that its name comes again, so a digest stands for it.
        let mut digest = 0u64;
        if let Some(name) = name {
            self.has_names = true;
            for character in name.chars() {
                digest = digest.wrapping_mul(131).wrapping_add(character.into());
            }
        }
        self.has_repeated_name |= self.first_name == Some(digest);
        self.first_name.get_or_insert(digest);
    }

    fn verdict(&self, lines: &mut Lines, header: &Header) -> Result<Shape, Fault> {
        let is_one_game = self.lines >= FEWEST_BALLS
            && self.has_repeated_name
            && (self.is_saved || self.has_names);
        let is_most = |count| is_one_game && 4 * count >= 3 * self.lines;
        let is_json =
            self.opens_json && (self.has_json_member || self.lines > 0 && !self.has_finished_game);
        Err(match self.ballless_header {
            _ if is_json => JSON,
            _ if self.has_finished_game => return Ok(Shape::Games),
            Some(_) if header.balls == Balls::FramePerRow => FRAME_PER_ROW,
            Some(end) if self.takes_totals && header.total != NO_COLUMN && !self.has_game => {
                lines.cursor = end;
                return Ok(Shape::Table);
            }
            _ if is_most(self.one_ball) => BALL_PER_LINE,
            _ if is_most(self.one_frame) => FRAME_PER_ROW,
            _ if self.has_game => return Ok(Shape::Games),
            Some(_) if self.lines > 1 => NO_BALL_COLUMNS,
            _ => return Ok(Shape::Unknown),
        })
    }
}

/// Whether a file's first line has UTF-16's byte-order mark, or its NUL in every other byte.
#[inline(never)] // saves 25 bytes
fn is_utf16(line: &[u8]) -> bool {
    matches!(
        line,
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [0] | [0, 1..=255, 0, ..] | [1..=255, 0, _, 0, ..]
    )
}
