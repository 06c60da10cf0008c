//! The skill that `--average` or `--like` gives, and the words that say what it rests on.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use tenpin::{Record, Rules, Skill};

use crate::cli::{CommandLine, Flag};
use crate::diagnostic::{Diagnostic, Result};
use crate::input::{Bowled, Input, Row, Wanted, Wants};
use crate::names::NameKey;
use crate::render::Console;
use crate::text::{counted, listed, printable};

const DEFAULT_AVERAGE: u16 = 150;
/// A note about pooling names no more bowlers than this.
const MOST_NAMES: usize = 6;

pub enum SkillSource {
    Default,
    Average(u16),
    Like(LikeFile),
}

pub struct LikeFile {
    /// Its path, as a message shows it.
    title: String,
    input: Input,
}

/// A skill, with the words that tell the user where it came from.
pub struct Assumption {
    pub skill: Skill,
    /// Such as "a typical bowler who averages 170".
    pub basis: String,
}

pub struct Assumptions {
    pub bowler: Assumption,
    /// `None` if the opponent has the same skill.
    pub opponent: Option<Assumption>,
}

/// The bowlers' names in `--from` and `--against`, as in `Ana: X 7/`.
#[derive(Clone, Copy, Default)]
pub struct Sides<'a> {
    pub bowler: Option<&'a [u8]>,
    pub opponent: Option<&'a [u8]>,
}

impl SkillSource {
    pub fn new(line: &CommandLine) -> Result<SkillSource> {
        match line.value(Flag::Like) {
            Some(path) => {
                let title = if path == b"-" { "standard input".into() } else { printable(path) };
                Ok(SkillSource::Like(LikeFile { title, input: Input::file(line, path)? }))
            }
            None if line.has(Flag::Bowler) => {
                Err(Diagnostic::usage("`--bowler` needs `--like FILE`, to find their games in"))
            }
            None => {
                Ok(line.number(Flag::Average).map_or(SkillSource::Default, SkillSource::Average))
            }
        }
    }

    pub fn read(self, console: &mut Console, rules: Rules, sides: Sides) -> Result<Assumptions> {
        let bowler = match self {
            SkillSource::Like(file) => return file.read(console, rules, sides),
            SkillSource::Average(average) => Assumption::typical(average, rules),
            SkillSource::Default => {
                Assumption::typical(DEFAULT_AVERAGE, rules).and(" (try --average or --like)")
            }
        };
        Ok(Assumptions { bowler, opponent: None })
    }
}

impl Assumption {
    /// `average` must be one of [`Skill::AVERAGES`].
    pub fn typical(average: u16, rules: Rules) -> Assumption {
        let skill = Skill::with_average_under(average, rules).expect("the model has this average");
        Assumption { skill, basis: format!("a typical bowler who averages {average}") }
    }

    fn and(self, more: &str) -> Assumption {
        Assumption { basis: self.basis + more, ..self }
    }
}

impl LikeFile {
    fn read(mut self, console: &mut Console, rules: Rules, sides: Sides) -> Result<Assumptions> {
        let chosen = self.input.options.bowler;
        if sides.opponent.is_some() {
            // `--bowler` would otherwise hide the opponent's games.
            self.input.options.bowler = None;
        }
        let mut everyone = History::default();
        let mut named = [chosen.or(sides.bowler), sides.opponent]
            .map(|name| name.map(|name| (name, NameKey::new(name), History::default())));
        let mut add = |_: &mut Console, row: &Row| {
            let key = row.name.map(NameKey::new);
            everyone.add(row, &key);
            for (_, wanted, history) in named.iter_mut().flatten() {
                if key.as_ref() == Some(wanted) {
                    history.add(row, &key);
                }
            }
            Ok(())
        };
        self.input.read(console, Wants::only(Wanted::Season), &mut add)?.report(console);

        let [bowler, opponent] = named.map(|side| {
            let (name, _, history) = side?;
            // A file without names is one person's own log, so an absent name needs no note.
            if history.is_empty() && everyone.has_names() && Some(name) != chosen {
                console.report(Diagnostic::note("no_such_bowler", self.lacks(name)));
            }
            Some(history).filter(|history| !history.is_empty())
        });
        if let (Some(name), None) = (chosen, &bowler) {
            return Err(Diagnostic::refusal("no_such_bowler", self.lacks(name)));
        }
        let is_same = sides.opponent.is_none() || (bowler.is_none() && opponent.is_none());
        let mut assume =
            |own: Option<History>| self.assume(console, own.as_ref().unwrap_or(&everyone), rules);
        Ok(Assumptions {
            bowler: assume(bowler)?,
            opponent: if is_same { None } else { Some(assume(opponent)?) },
        })
    }

    fn lacks(&self, name: &[u8]) -> String {
        format!("{} has no games by `{}`", self.title, printable(name))
    }

    /// Balls give a skill of their own. Without any, scores give a typical bowler of their average.
    fn assume(&self, console: &mut Console, history: &History, rules: Rules) -> Result<Assumption> {
        let History { record, with_balls, bare_scores } = history;
        if let Some(skill) = Skill::like(record) {
            if bare_scores.count > 0 {
                let scores = counted(bare_scores.count, "score");
                let message = format!("left out {scores} with no balls");
                console.report(Diagnostic::note("rows_without_balls", message));
            }
            let games = self.cite(console, with_balls, "game");
            let basis = format!("{games} (average {})", with_balls.average());
            return Ok(Assumption { skill, basis });
        }
        if bare_scores.count == 0 {
            let message = format!("{} holds no finished game to take a skill from", self.title);
            return Err(Diagnostic::refusal("no_games", message));
        }
        let (average, (lowest, highest)) = (bare_scores.average(), Skill::AVERAGES.into_inner());
        let nearest = average.clamp(lowest, highest);
        if nearest != average {
            let message = format!(
                "the scores average {average}, but the model has only {lowest} to {highest}, so it \
                 takes {nearest}"
            );
            console.report(Diagnostic::warning("average_out_of_range", message));
        }
        let scores = self.cite(console, bare_scores, "score");
        Ok(Assumption::typical(nearest, rules).and(&format!(", from {scores}")))
    }

    /// Describes `games`, and notes on standard error if they are several bowlers'.
    fn cite(&self, console: &mut Console, games: &GameSet, noun: &str) -> String {
        let count = counted(games.count, noun);
        let whose = match &games.bowlers[..] {
            [(None, _)] => format!("the {count}"),
            [(Some(_), name)] => format!("{name}'s {count}"),
            several => {
                let mut names: Vec<String> = several.iter().map(|(_, name)| name.clone()).collect();
                if let Some(one_too_many) = names.get_mut(MOST_NAMES) {
                    *one_too_many = "others".into();
                }
                let message = format!("the {noun}s of {} are pooled", listed(&names));
                let note = Diagnostic::note("pooled", message);
                console.report(note.help("`--bowler NAME` takes one bowler's"));
                format!("{count} pooled")
            }
        };
        format!("{whose} in {}", self.title)
    }
}

/// What a file has of one bowler or of everyone, in constant memory.
#[derive(Default)]
struct History {
    record: Record,
    with_balls: GameSet,
    bare_scores: GameSet,
}

#[derive(Default)]
struct GameSet {
    count: u64,
    points: u64,
    /// The first few who bowled them, each with their name as a message shows it.
    bowlers: Vec<(Option<NameKey>, String)>,
}

impl History {
    fn add(&mut self, row: &Row, key: &Option<NameKey>) {
        for bowled in row.games {
            let set = match bowled {
                Bowled::Balls { game, .. } => {
                    self.record.add(game);
                    &mut self.with_balls
                }
                Bowled::Score(_) => &mut self.bare_scores,
            };
            set.count += 1;
            set.points += u64::from(bowled.score());
            if set.bowlers.len() <= MOST_NAMES && set.bowlers.iter().all(|(known, _)| known != key)
            {
                set.bowlers.push((key.clone(), row.name.map_or("(none)".into(), printable)));
            }
        }
    }

    fn is_empty(&self) -> bool {
        self.with_balls.count + self.bare_scores.count == 0
    }

    fn has_names(&self) -> bool {
        self.with_balls
            .bowlers
            .iter()
            .chain(&self.bare_scores.bowlers)
            .any(|(key, _)| key.is_some())
    }
}

impl GameSet {
    /// The fraction is dropped, as in a league. The set must not be empty.
    fn average(&self) -> u16 {
        (self.points / self.count) as u16
    }
}
