//! The bowlers of `tenpin play`: whose turn it is, and what a typed line does.

use alloc::vec::Vec;
use core::ops::Range;

use tenpin::{ErrorKind, Game, Rules};

use crate::cli::is_balls;
use crate::diagnostic::Diagnostic;
use crate::input::advice;

const MOST_BOWLERS: usize = 1000;
/// No line of balls is near this, and a name's end is looked for at each space.
pub const LINE_LIMIT: usize = 256;
/// Names that people give a number, as in `Player 1`.
const NUMBERED: [&[u8]; 5] = [b"player", b"bowler", b"team", b"lane", b"guest"];

pub struct Player {
    pub game: Game,
    /// It is empty for one who bowls with no name.
    name: Vec<u8>,
}

impl Player {
    pub fn name(&self) -> Option<&[u8]> {
        Some(self.name.as_slice()).filter(|name| !name.is_empty())
    }
}

pub struct Lane {
    pub bowlers: Vec<Player>,
    /// Who threw each ball so far.
    throwers: Vec<usize>,
    /// Whether the bowlers were all named at the start.
    pub is_closed: bool,
    rules: Rules,
}

/// A line as it is entered.
pub struct Line<'a> {
    pub text: &'a [u8],
    /// The piece that is being read.
    pub span: Range<usize>,
    /// Why it changed nothing.
    pub mistake: Option<Diagnostic>,
}

impl Line<'_> {
    fn refuse(&mut self, message: &'static str) {
        self.mistake = Some(Diagnostic::refusal("wrong_line", message));
    }
}

impl Lane {
    pub fn new(rules: Rules) -> Lane {
        Lane { bowlers: Vec::new(), throwers: Vec::new(), is_closed: false, rules }
    }

    pub fn join(&mut self, name: &[u8]) {
        self.bowlers.push(Player { game: Game::with_rules(self.rules), name: name.into() });
    }

    /// The bowler with this name, in any case.
    pub fn find(&self, name: &[u8]) -> Option<usize> {
        self.bowlers.iter().position(|bowler| is_same(name, &bowler.name))
    }

    /// Who has just begun a frame, or else the first of those who have bowled the fewest.
    pub fn turn(&self) -> Option<usize> {
        if let Some(&last) = self.throwers.last()
            && let game = &self.bowlers[last].game
            && let Some(frame) = game.current_frame()
            && !game.frames()[usize::from(frame) - 1].balls.is_empty()
        {
            return Some(last);
        }
        let (mut turn, mut earliest) = (None, u8::MAX);
        for (index, bowler) in self.bowlers.iter().enumerate() {
            if let Some(frame) = bowler.game.current_frame()
                && frame < earliest
            {
                (turn, earliest) = (Some(index), frame);
            }
        }
        turn
    }

    /// Does all that `line` says, or else nothing.
    pub fn enter(&mut self, line: &mut Line) {
        let (bowlers, balls) = (self.bowlers.len(), self.throwers.len());
        if line.text.len() > LINE_LIMIT {
            line.refuse("the line is longer than 256 bytes");
        } else if !is_same(line.text, b"undo") {
            self.throw_line(line);
        } else if let Some(thrower) = self.undo() {
            // One who joined with that ball leaves with it, since the name may have been the slip.
            if thrower + 1 == bowlers
                && !self.is_closed
                && self.bowlers[thrower].game.balls().is_empty()
            {
                self.bowlers.pop();
            }
        } else {
            line.refuse("there is no ball to take back");
        }
        if line.mistake.is_some() {
            while self.throwers.len() > balls {
                self.undo();
            }
            self.bowlers.truncate(bowlers);
        }
    }

    /// Takes back the last ball, and says who threw it.
    fn undo(&mut self) -> Option<usize> {
        let thrower = self.throwers.pop()?;
        self.bowlers[thrower].game.undo();
        Some(thrower)
    }

    fn throw_line(&mut self, line: &mut Line) {
        let end = self.name_end(line.text.trim_ascii_end());
        let (name, rest) = line.text.split_at(end);
        let name = name.trim_ascii();
        line.span.end = end;
        let mut named = if name.is_empty() { None } else { self.find(name) };
        if named.is_none() && matches!(line.text.trim_ascii(), [b'#', ..]) {
            return;
        }
        if named.is_none() && !name.is_empty() {
            if let Some(message) = self.bar_to_joining(name, rest) {
                return line.refuse(message);
            }
            named = Some(self.bowlers.len());
            self.join(name);
        }
        line.span.end += usize::from(end > 0);
        self.throw_balls(named, line);
    }

    /// Why a new `name`, with this `rest` of its line, adds no bowler.
    fn bar_to_joining(&self, name: &[u8], rest: &[u8]) -> Option<&'static str> {
        if self.is_closed {
            Some("nobody of this name is bowling")
        } else if self.bowlers.len() == MOST_BOWLERS {
            Some("there are 1000 bowlers already")
        } else if matches!(rest, [b' ', b'0'..=b'9', ..])
            && NUMBERED.iter().any(|word| is_same(word, name))
        {
            Some("the number may be part of this name; end the name with a colon")
        } else {
            None
        }
    }

    /// Gives the balls after the span to the bowler who is `named`, or else each to whose turn it is.
    fn throw_balls(&mut self, named: Option<usize>, line: &mut Line) {
        let (first_ball, is_empty) = (self.throwers.len(), self.bowlers.is_empty());
        if is_empty {
            self.join(b"");
        }
        while line.mistake.is_none() {
            // Once all have finished, the rules refuse a ball for any of them.
            let thrower = named.or_else(|| self.turn()).unwrap_or(0);
            let game = &mut self.bowlers[thrower].game;
            let (at, frame) = (line.span.end, game.current_frame().unwrap_or(0));
            let rest = &line.text[at..];
            let ball = match game.throw_written(rest) {
                Ok(ball) => ball,
                Err(error) if error.kind() == ErrorKind::Empty => break,
                Err(error) => {
                    line.span = at + error.span().start..at + error.span().end;
                    line.mistake = Some(advice::refusal(&error));
                    break;
                }
            };
            line.span = at + ball.start..at + ball.end;
            // `11` is more likely a slip than the end of one frame and the start of the next.
            if self.throwers.len() == first_ball
                && game.current_frame().unwrap_or(0) != frame
                && matches!(rest[ball.end - 1..], [b'0'..=b'9', b'0'..=b'9', ..])
            {
                line.span.end += 1;
                line.refuse("these would be balls of two frames; put a space between them");
            }
            self.throwers.push(thrower);
        }
        if is_empty && self.throwers.is_empty() {
            self.bowlers.clear();
        }
    }

    /// The place of the separator after the line's name, or 0 if it has no name.
    fn name_end(&self, line: &[u8]) -> usize {
        let (mut end, mut word_start, mut are_words) = (0, 0, true);
        for (at, &byte) in line.iter().enumerate() {
            match byte {
                b':' | b'\t' => return at,
                // These may also stand between balls. They end the longest known name, or else the
                // words before the first ball.
                b' ' | b',' | b';' => {
                    let head = &line[..at];
                    if at > word_start {
                        are_words &= is_word(&head[word_start..]);
                        if are_words || self.find(head).is_some() && !is_balls(head) {
                            end = at;
                        }
                    }
                    word_start = at + 1;
                }
                _ => {}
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
    text.iter().filter(is_telling).count() > 1 && !is_balls(text)
}
