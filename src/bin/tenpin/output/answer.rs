//! An answer of `tenpin solve`, in sentences and cards, or as JSON.

use core::fmt::{self, Display};

use tenpin::Game;
use tenpin::solve::Extremes;

use super::card::{Sheet, Style};
use super::json::Nullable;
use super::numbers::{Exact, Percent};
use super::{Stream, histogram};
use crate::commands::Answer;

pub fn write_text(out: &mut Stream, answer: &Answer, style: Style) {
    let mut sheet = Sheet::new(style);
    match answer {
        Answer::MinPins { score, game } => {
            writeln!(out, "The fewest pins that score at least {score} are {}:", game.pins());
            sheet.draw(out, None, game);
        }
        Answer::Game(game) => {
            writeln!(out, "This game scores {}:", game.min_score());
            sheet.draw(out, None, game);
        }
        Answer::Range { extremes, is_widest } => {
            let Extremes { low, high, .. } = extremes;
            if *is_widest {
                write!(out, "The widest gap is {}. ", extremes.gap());
            }
            let (pins, lowest, highest) = (low.pins(), low.min_score(), high.min_score());
            writeln!(out, "With a pin count of {pins}, scores run from {lowest} to {highest}:");
            sheet.draw(out, None, low);
            sheet.draw(out, None, high);
        }
        Answer::Count { score, games } => {
            writeln!(out, "The number of games that score {score} is {games}.")
        }
        Answer::Counts(counts) => {
            counts.iter().for_each(|(score, games)| writeln!(out, "{score}\t{games}"))
        }
        Answer::Summary(summary) => histogram::write_text(out, summary, style),
        Answer::Need { score, need, .. } if need.certain => {
            writeln!(out, "A score of {score} or more is certain.")
        }
        Answer::Need { score, need, more_pins } => {
            match need.next.unwrap_or_default().count() {
                0 => writeln!(out, "Even a miss with the next ball keeps {score} in reach."),
                next => writeln!(out, "To reach {score}, the next ball must take at least {next}."),
            }
            writeln!(out, "The way with the fewest pins takes {more_pins} more:");
            sheet.draw(out, None, &need.game);
        }
        Answer::Chance { score, chance } => {
            writeln!(out, "The chance of {score} or more is {}.", Percent(*chance))
        }
        Answer::Win(odds) => {
            write!(
                out,
                "Win   {}\nTie   {}\nLose  {}\n",
                Percent(odds.win),
                Percent(odds.tie),
                Percent(odds.lose)
            );
        }
    }
}

pub fn write_json(out: &mut Stream, answer: &Answer) {
    let mut count =
        |score: u16, games: u64| writeln!(out, r#"{{"score":{score},"games":"{games}"}}"#);
    match answer {
        Answer::Count { score, games } => count(*score, *games),
        Answer::Counts(counts) => counts.iter().for_each(|(score, games)| count(score, games)),
        Answer::MinPins { game, .. } => {
            writeln!(out, r#"{{"pins":{},{}}}"#, game.pins(), Witness(game))
        }
        Answer::Game(game) => writeln!(out, "{{{}}}", Witness(game)),
        Answer::Range { extremes, is_widest } => {
            out.text("{");
            if *is_widest {
                write!(out, r#""gap":{},"#, extremes.gap());
            }
            let (pins, low, high) =
                (extremes.low.pins(), Witness(&extremes.low), Witness(&extremes.high));
            writeln!(out, r#""pins":{pins},"low":{{{low}}},"high":{{{high}}}}}"#);
        }
        Answer::Summary(summary) => histogram::write_json(out, summary),
        Answer::Need { score, need, .. } => {
            let (certain, next, game) =
                (need.certain, Nullable(need.next.map(|pins| u16::from(pins.count()))), &need.game);
            writeln!(
                out,
                r#"{{"score":{score},"certain":{certain},"next":{next},"game":"{game}"}}"#
            );
        }
        Answer::Chance { score, chance } => {
            writeln!(out, r#"{{"score":{score},"chance":{}}}"#, Exact(*chance))
        }
        Answer::Win(odds) => {
            writeln!(
                out,
                r#"{{"win":{},"tie":{},"lose":{}}}"#,
                Exact(odds.win),
                Exact(odds.tie),
                Exact(odds.lose)
            );
        }
    }
}

/// Displays as the two keys of a finished game.
struct Witness<'a>(&'a Game);

impl Display for Witness<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, r#""score":{},"game":"{}""#, self.0.min_score(), self.0)
    }
}
