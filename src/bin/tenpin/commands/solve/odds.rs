//! The questions about a bowler's chances, and their answers.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use serde::Serialize;
use tenpin::solve::{self, Chances, Series};
use tenpin::{Game, Skill};

use crate::commands::shared::skill::{Assumption, Sides, SkillSource};
use crate::diagnostic::{Diagnostic, Result};
use crate::input::{GivenGame, GivenText};
use crate::render::figures::{Chance, percent, rounded};
use crate::render::histogram::{self, Bar};
use crate::render::{Console, Stream, Style, json};

/// The longest series. The time grows as the square of its length, and this takes about 25 ms.
const MOST_GAMES: u64 = 50;

pub enum OddsQuestion {
    /// The chance of `score` or more, as the total of `games` if that is given.
    Chance {
        score: u64,
        games: Option<usize>,
    },
    Forecast,
    Win(Opponent),
}

pub struct Opponent {
    pub game: GivenText,
    pub average: Option<u16>,
}

pub struct OddsAnswer {
    outlook: Outlook,
    /// What the bowler's skill rests on.
    basis: String,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Outlook {
    Chance {
        score: u64,
        #[serde(skip)]
        games: usize,
        chance: Chance,
    },
    Forecast {
        mean: f64,
        median: u16,
        mode: u16,
        mode_chance: Chance,
        histogram: Vec<ChanceBar>,
    },
    Win {
        win: Chance,
        tie: Chance,
        lose: Chance,
        /// What the opponent's skill rests on, unless it is the bowler's.
        #[serde(skip)]
        opponent_basis: Option<String>,
    },
}

#[derive(Serialize)]
struct ChanceBar {
    from: u16,
    to: u16,
    chance: Chance,
}

impl OddsQuestion {
    pub fn chance(score: u64, games: Option<u64>) -> Result<OddsQuestion> {
        match games {
            Some(games) if games > MOST_GAMES => Err(Diagnostic::usage(format!(
                "`--games` cannot be `{games}`; a series has from 1 to {MOST_GAMES} games"
            ))),
            _ => Ok(OddsQuestion::Chance { score, games: games.map(|games| games as usize) }),
        }
    }

    pub fn answer(
        self,
        console: &mut Console,
        from: &GivenGame,
        source: SkillSource,
    ) -> Result<OddsAnswer> {
        let (game, rules) = (&from.game, from.game.rules());
        let alone = Sides { bowler: from.name.as_deref(), opponent: None };
        match self {
            OddsQuestion::Chance { score, games } => {
                let Assumption { skill, basis } = source.read(console, rules, alone)?.bowler;
                if games.is_none() && score > Game::with_rules(rules).max_score().into() {
                    console.report(more_than_one_game(score));
                }
                let outlook = Outlook::chance(game, &skill, score, games.unwrap_or(1));
                Ok(OddsAnswer { outlook, basis })
            }
            OddsQuestion::Forecast => {
                let Assumption { skill, basis } = source.read(console, rules, alone)?.bowler;
                Ok(OddsAnswer { outlook: Outlook::forecast(&solve::chances(game, &skill)), basis })
            }
            OddsQuestion::Win(opponent) => opponent.play(console, from, source),
        }
    }
}

fn more_than_one_game(score: u64) -> Diagnostic {
    // A series is three games, unless the score shows that it is longer.
    let games = if score <= 900 { "3" } else { "N" };
    Diagnostic::note("beyond_one_game", format!("no single game scores {score}"))
        .help(format!("for the total of a series, add `--games {games}`"))
}

impl Opponent {
    fn play(
        self,
        console: &mut Console,
        ours: &GivenGame,
        source: SkillSource,
    ) -> Result<OddsAnswer> {
        let (mut theirs, rules) = (self.game.read(console)?, ours.game.rules());
        // A game that is given as JSON brings its own rules, so the two may differ.
        if theirs.game.balls().is_empty() {
            theirs.game = Game::with_rules(rules);
        } else if theirs.game.rules() != rules {
            let message = "the two games are scored by different rules";
            let help = "`--rules` gives the rules of a game that does not state its own";
            return Err(Diagnostic::refusal("mixed_rules", message).help(help));
        }
        let opponent = theirs.name.as_deref().filter(|_| self.average.is_none());
        let skills =
            source.read(console, rules, Sides { bowler: ours.name.as_deref(), opponent })?;
        let typical = self.average.map(|average| Assumption::typical(average, rules));
        let (bowler, opponent) = (skills.bowler, typical.or(skills.opponent));

        let odds = solve::win(
            &solve::chances(&ours.game, &bowler.skill),
            &solve::chances(&theirs.game, &opponent.as_ref().unwrap_or(&bowler).skill),
        );
        let outlook = Outlook::Win {
            win: Chance(odds.win),
            tie: Chance(odds.tie),
            lose: Chance(odds.lose),
            opponent_basis: opponent.map(|opponent| opponent.basis),
        };
        Ok(OddsAnswer { outlook, basis: bowler.basis })
    }
}

impl Outlook {
    fn chance(from: &Game, skill: &Skill, score: u64, games: usize) -> Outlook {
        let first = solve::chances(from, skill);
        let later = solve::chances(&Game::with_rules(from.rules()), skill);
        let mut each = vec![&later; games];
        each[0] = &first;
        let mut space = vec![0.0; Series::space_needed(games)];
        let chance =
            solve::series(&each, &mut space).at_least(score.try_into().unwrap_or(u32::MAX));
        Outlook::Chance { score, games, chance: Chance(chance) }
    }

    fn forecast(chances: &Chances) -> Outlook {
        let ranges = histogram::ranges(&Vec::from_iter(chances));
        // A sum of rounded chances may fall short of 1, even where the bar is certain.
        let is_only_bar = ranges.len() == 1;
        let histogram = ranges.into_iter().map(|scores| ChanceBar {
            from: *scores.start(),
            to: *scores.end(),
            chance: Chance(if is_only_bar { 1.0 } else { scores.map(|it| chances.of(it)).sum() }),
        });
        Outlook::Forecast {
            mean: rounded(chances.mean(), 4),
            median: chances.median(),
            mode: chances.mode(),
            mode_chance: Chance(chances.of(chances.mode())),
            histogram: histogram.collect(),
        }
    }
}

impl OddsAnswer {
    pub fn write_json(&self, out: &mut Stream) {
        json::write_line(out, &self.outlook);
    }

    pub fn write_text(&self, out: &mut Stream, style: Style) {
        match &self.outlook {
            Outlook::Chance { score, games: 1, chance } => {
                writeln!(out, "The chance of {score} or more is {chance}.");
            }
            Outlook::Chance { score, games, chance } => {
                writeln!(out, "The chance of {score} or more in {games} games is {chance}.");
            }
            Outlook::Forecast { mean, median, mode, mode_chance, histogram } => {
                writeln!(out, "This bowler's forecast");
                writeln!(out, "Mean    {:.1}", rounded(*mean, 1));
                writeln!(out, "Median  {median}");
                writeln!(out, "Mode    {mode} (chance: {mode_chance})\n");
                let bars = histogram.iter().map(|&ChanceBar { from, to, chance }| Bar {
                    scores: from..=to,
                    weight: chance.0,
                    figure: percent(chance.0),
                });
                histogram::draw(out, &Vec::from_iter(bars), "100.0%".len(), style);
            }
            Outlook::Win { win, tie, lose, .. } => {
                writeln!(out, "Win   {win}\nTie   {tie}\nLose  {lose}");
            }
        }
        writeln!(out, "Skill: {}", self.basis);
        if let Outlook::Win { opponent_basis, .. } = &self.outlook {
            writeln!(out, "Opponent: {}", opponent_basis.as_deref().unwrap_or("the same skill"));
        }
    }
}
