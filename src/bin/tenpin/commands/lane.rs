//! The bowlers of `tenpin play`: whose turn it is, and what a typed line does.

use alloc::vec::Vec;
use core::ops::Range;

use tenpin::{Error, ErrorKind, Game, Name};

use crate::options::is_balls;

const MOST_BOWLERS: usize = 1000;
/// No line of balls is near this, and a name's end is looked for at each space.
const LINE_LIMIT: usize = 256;

pub struct Bowler {
    pub game: Game,
    /// In the lane's `names`. It is empty for one who bowls with no name.
    name: Range<usize>,
}

#[derive(Default)]
pub struct Lane {
    pub bowlers: Vec<Bowler>,
    names: Vec<u8>,
    /// Who threw each ball so far.
    throwers: Vec<usize>,
    /// Whether the bowlers were all named at the start.
    pub is_closed: bool,
}

/// Why a line changed nothing.
pub struct Mistake {
    pub cause: Cause,
    pub span: Range<usize>,
}

pub enum Cause {
    Ball(Error),
    Line(&'static Words),
}

pub struct Words {
    pub kind: &'static str,
    pub message: &'static str,
}

const TOO_LONG: Words = Words { kind: "too_long", message: "the line is longer than 256 bytes" };
const STRANGER: Words = Words { kind: "unknown_bowler", message: "nobody of this name is bowling" };
const CROWD: Words = Words { kind: "too_many_bowlers", message: "there are 1000 bowlers already" };
const NAME_IN_DOUBT: Words = Words {
    kind: "name_in_doubt",
    message: "the number may be part of this new name; end the name with a colon",
};
const NO_BALL: Words = Words { kind: "nothing_to_undo", message: "there is no ball to take back" };
const RUNS_ON: Words = Words {
    kind: "not_one_ball",
    message: "two digits here would be balls of two frames; put a space between them",
};

fn refuse(words: &'static Words, span: Range<usize>) -> Result<(), Mistake> {
    Err(Mistake { cause: Cause::Line(words), span })
}

impl Lane {
    pub fn join(&mut self, name: &[u8]) {
        // The names of those who have left are written over.
        let start = self.bowlers.last().map_or(0, |last| last.name.end);
        self.names.truncate(start);
        self.names.extend_from_slice(name.trim_ascii());
        self.bowlers.push(Bowler { game: Game::new(), name: start..self.names.len() });
    }

    pub fn name(&self, bowler: &Bowler) -> Option<Name<'_>> {
        (!bowler.name.is_empty()).then(|| Name::new(&self.names[bowler.name.clone()]))
    }

    /// The bowler with this name, in any case.
    pub fn find(&self, name: &[u8]) -> Option<usize> {
        self.bowlers.iter().position(|bowler| is_same(name, &self.names[bowler.name.clone()]))
    }

    /// Who has just begun a frame, or else the first of those who have bowled the fewest.
    pub fn turn(&self) -> Option<usize> {
        let (mut turn, mut earliest) = (None, u8::MAX);
        for (index, Bowler { game, .. }) in self.bowlers.iter().enumerate() {
            let Some(frame) = game.current_frame() else { continue };
            if self.throwers.last() == Some(&index)
                && !game.frames()[usize::from(frame) - 1].balls.is_empty()
            {
                return Some(index);
            }
            if frame < earliest {
                (turn, earliest) = (Some(index), frame);
            }
        }
        turn
    }

    /// Does all that `line` says, or else nothing.
    #[inline(never)] // saves 160 bytes
    pub fn enter(&mut self, line: &[u8]) -> Result<(), Mistake> {
        if line.len() > LINE_LIMIT {
            return refuse(&TOO_LONG, 0..line.len());
        }
        if is_same(line, b"undo") {
            let Some(thrower) = self.undo() else { return refuse(&NO_BALL, 0..line.len()) };
            // One who joined with that ball leaves with it, since the name may have been the slip.
            if let [newest] = &self.bowlers[thrower..]
                && newest.game.balls().is_empty()
                && !self.is_closed
            {
                self.bowlers.pop();
            }
            return Ok(());
        }
        let (bowlers, balls) = (self.bowlers.len(), self.throwers.len());
        let result = self.throw_line(line);
        if result.is_err() {
            while self.throwers.len() > balls {
                self.undo();
            }
            self.bowlers.truncate(bowlers);
        }
        result
    }

    /// Takes back the last ball, and says who threw it.
    fn undo(&mut self) -> Option<usize> {
        let thrower = self.throwers.pop()?;
        self.bowlers[thrower].game.undo();
        Some(thrower)
    }

    fn throw_line(&mut self, line: &[u8]) -> Result<(), Mistake> {
        let end = self.name_end(line.trim_ascii_end());
        let name = line[..end].trim_ascii();
        let mut named = if name.is_empty() { None } else { self.find(name) };
        if named.is_none() && matches!(line.trim_ascii(), [b'#', ..]) {
            return Ok(());
        }
        if named.is_none() && !name.is_empty() {
            if let Some(words) = self.bar_to_joining(&line[end..]) {
                return refuse(words, 0..end);
            }
            named = Some(self.bowlers.len());
            self.join(name);
        }
        self.throw_balls(named, line, end + usize::from(end > 0))
    }

    /// Why a new name, with this `rest` of its line, adds no bowler.
    fn bar_to_joining(&self, rest: &[u8]) -> Option<&'static Words> {
        match rest {
            _ if self.is_closed => Some(&STRANGER),
            _ if self.bowlers.len() == MOST_BOWLERS => Some(&CROWD),
            // As in `Player 1 7`. No name ends just before a spare.
            [b' ', b'1'..=b'9', b' ', next, ..] if *next != b'/' => Some(&NAME_IN_DOUBT),
            _ => None,
        }
    }

    /// Gives the balls from `at` on to the bowler who is `named`, or else each to whose turn it is.
    fn throw_balls(
        &mut self,
        named: Option<usize>,
        line: &[u8],
        mut at: usize,
    ) -> Result<(), Mistake> {
        let first_ball = self.throwers.len();
        loop {
            // Once all have finished, the rules refuse a ball for any of them.
            let thrower = named.or_else(|| self.turn()).unwrap_or(0);
            let is_first_bowler = self.bowlers.is_empty();
            if is_first_bowler {
                self.join(b"");
            }
            let game = &mut self.bowlers[thrower].game;
            let frame = game.current_frame();
            match game.throw_written(&line[at..]) {
                Ok(span) => at += span.end,
                Err(error) if error.kind() == ErrorKind::Empty => {
                    if is_first_bowler {
                        self.bowlers.clear();
                    }
                    return Ok(());
                }
                Err(error) => {
                    let span = at + error.span().start..at + error.span().end;
                    return Err(Mistake { cause: Cause::Ball(error), span });
                }
            }
            // `11` is more likely a slip than the end of one frame and the start of the next.
            let runs_on = self.throwers.len() == first_ball
                && game.current_frame() != frame
                && matches!(line[at - 1..], [b'0'..=b'9', b'0'..=b'9', ..]);
            self.throwers.push(thrower);
            if runs_on {
                return refuse(&RUNS_ON, at - 1..at + 1);
            }
        }
    }

    /// The place of the separator after the line's name, or 0 if it has no name.
    fn name_end(&self, line: &[u8]) -> usize {
        let (mut end, mut word_start, mut are_words) = (0, 0, true);
        for (at, &byte) in line.iter().enumerate() {
            if !matches!(byte, b':' | b'\t' | b',' | b';' | b' ') {
                continue;
            }
            let head = &line[..at];
            are_words &= is_word(&head[word_start..]);
            word_start = at + 1;
            let (is_known, is_text) = (self.find(head).is_some(), !is_balls(head));
            // A comma or a semicolon may also stand between balls.
            if matches!(byte, b':' | b'\t')
                || byte != b' ' && (is_known || is_text && !self.is_closed)
            {
                return at;
            }
            // Spaces end the longest known name, or else the words before the first ball.
            if is_text && (is_known || are_words) {
                end = at;
            }
        }
        end
    }
}

/// Whether `typed` is `word`, but for its case and the spaces around it.
fn is_same(typed: &[u8], word: &[u8]) -> bool {
    let typed = typed.trim_ascii();
    typed.len() == word.len() && typed.iter().zip(word).all(|(a, b)| a.eq_ignore_ascii_case(b))
}

/// Whether `text` is neither balls, nor balls with one slip of the fingers.
fn is_word(text: &[u8]) -> bool {
    let is_telling = |byte: &&u8| !matches!(byte, b'0'..=b'9' | b'X' | b'x' | b'/' | b'-');
    text.is_empty() || text.iter().filter(is_telling).count() > 1 && !is_balls(text)
}
