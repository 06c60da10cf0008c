//! A game as `--json` and `play` store it.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;
use tenpin::{ErrorKind, Game, Mark, Reader, Rules};

use super::items::span_of;
use crate::diagnostic::{Diagnostic, Result};
use crate::input::advice;

/// The keys that matter. All others follow from these.
#[derive(Deserialize)]
struct StoredKeys<'a> {
    name: Option<String>,
    date: Option<String>,
    #[serde(borrow)]
    game: Option<&'a RawValue>,
    #[serde(borrow, alias = "rolls", alias = "frames")]
    balls: Option<&'a RawValue>,
    totals: Option<IgnoredAny>,
    #[serde(borrow)]
    marks: Option<Vec<&'a RawValue>>,
    #[serde(borrow)]
    recorded: Option<&'a RawValue>,
    #[serde(borrow)]
    rules: Option<&'a RawValue>,
}

pub struct StoredGame {
    pub name: Option<String>,
    pub date: Option<String>,
    pub game: Game,
    /// The total, and where it stands in the line.
    pub recorded: Option<(u16, Range<usize>)>,
}

impl StoredGame {
    /// It is `None` if `line` is no object with balls and a key that only tenpin writes. An error
    /// points into the line. The `reader` says whether the game may be unfinished.
    pub fn read(line: &[u8], reader: Reader) -> Option<Result<StoredGame>> {
        let keys: StoredKeys = serde_json::from_slice(line).ok()?;
        let written = keys.game.filter(|game| game.get().starts_with(['"', '['])).or(keys.balls)?;
        let is_ours = keys.totals.is_some() || keys.marks.is_some() || keys.rules.is_some();
        is_ours.then(|| keys.into_game(written.get(), line, reader))
    }
}

impl StoredKeys<'_> {
    fn into_game(self, written: &str, line: &[u8], reader: Reader) -> Result<StoredGame> {
        let wrong = |kind, value: &RawValue, message: String| {
            Diagnostic::refusal(kind, message).pointing(line, span_of(value.get(), line))
        };
        let rules = self.rules.map_or(Ok(Rules::Traditional), |value| {
            let name = serde_json::from_str::<String>(value.get()).unwrap_or_default();
            Rules::named(&name)
                .ok_or_else(|| wrong("unknown_rules", value, "these rules are not known".into()))
        })?;
        let recorded = self.recorded.map(|value| match value.get().parse() {
            Ok(total) => Ok((total, span_of(value.get(), line))),
            Err(_) => Err(wrong("not_a_total", value, "the recorded total is no score".into())),
        });
        let game = read_balls(written, line, reader.rules(rules), rules)?;
        let game = with_splits(&game, &self.marks.unwrap_or_default());
        Ok(StoredGame { name: self.name, date: self.date, game, recorded: recorded.transpose()? })
    }
}

fn read_balls(written: &str, line: &[u8], reader: Reader, rules: Rules) -> Result<Game> {
    let text = serde_json::from_str::<String>(written).unwrap_or_else(|_| written.into());
    let whole = span_of(written, line);
    match reader.read(&text) {
        Ok(entry) => Ok(entry.game),
        // A bowler may have been named, and have thrown no ball yet.
        Err(error) if error.kind() == ErrorKind::Empty && reader.read("1").is_ok() => {
            Ok(Game::with_rules(rules))
        }
        Err(error) => {
            let span = match written.find(&text) {
                Some(at) => {
                    whole.start + at + error.span().start..whole.start + at + error.span().end
                }
                None => whole,
            };
            let refusal = advice::refusal(&error).pointing(line, span);
            Err(match error.kind() {
                ErrorKind::Unfinished | ErrorKind::MissingFillBall => {
                    refusal.help("`tenpin play --save FILE` resumes it, and `tenpin card` shows it")
                }
                _ => refusal,
            })
        }
    }
}

/// The hole's notation shows only some splits, while the list of `marks` has them all.
fn with_splits(game: &Game, marks: &[&RawValue]) -> Game {
    let mut marked = Game::with_rules(game.rules());
    for (index, ball) in game.balls().iter().enumerate() {
        let is_split = ball.mark() == Mark::Split
            || marks.get(index).is_some_and(|it| it.get() == "\"split\"");
        if !(is_split && marked.throw_split(ball.pins()).is_ok()) {
            let thrown = if ball.mark() == Mark::Foul {
                marked.throw_foul()
            } else {
                marked.throw(ball.pins())
            };
            thrown.expect("these balls have made a game before");
        }
    }
    marked
}
