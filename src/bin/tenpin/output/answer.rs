//! An answer of `tenpin solve`, in sentences and cards, or as JSON.

use tenpin::Game;
use tenpin::solve::Counts;

use super::card::{Sheet, Style};
use super::numbers::{exact, fill_in, optional, percent};
use super::{Stream, histogram, json};
use crate::commands::Answer;

pub fn write_text(out: &mut Stream, answer: &Answer, style: Style) {
    let sheet = &mut Sheet::new(style);
    match *answer {
        Answer::MinPins { score, game } => {
            let text = "The fewest pins that score at least $ are $:\n";
            fill_in(out, text, &[score, game.pins().into()]);
            sheet.draw(out, None, game);
        }
        Answer::Game(game) => {
            fill_in(out, "This game scores $:\n", &[game.min_score().into()]);
            sheet.draw(out, None, game);
        }
        Answer::Range { extremes, is_widest } => {
            let (low, high) = (&extremes.low, &extremes.high);
            if is_widest {
                fill_in(out, "The widest gap is $. ", &[extremes.gap().into()]);
            }
            let figures = [low.pins().into(), low.min_score().into(), high.min_score().into()];
            fill_in(out, "With a pin count of $, scores run from $ to $:\n", &figures);
            sheet.draw(out, None, low);
            sheet.draw(out, None, high);
        }
        Answer::Count { score, games } => {
            fill_in(out, "The number of games that score $ is $.\n", &[score, games]);
        }
        Answer::Counts(counts) => write_counts(out, counts, "$\t$\n"),
        Answer::Summary(summary) => histogram::write_text(out, summary, style),
        Answer::Need { score, need, .. } if need.certain => {
            fill_in(out, "A score of $ or more is certain.\n", &[score]);
        }
        Answer::Need { score, need, more_pins } => {
            match need.next.unwrap_or_default().count().into() {
                0 => fill_in(out, "Even a miss with the next ball keeps $ in reach.\n", &[score]),
                next => fill_in(
                    out,
                    "To reach $, the next ball must take at least $.\n",
                    &[score, next],
                ),
            }
            fill_in(out, "The way with the fewest pins takes $ more:\n", &[more_pins.into()]);
            sheet.draw(out, None, &need.game);
        }
        Answer::Chance { score, chance } => {
            fill_in(out, "The chance of $ or more is ", &[score]);
            percent(out, chance);
            out.text(".\n");
        }
        Answer::Win(odds) => {
            out.text("Win   ");
            percent(out, odds.win);
            out.text("\nTie   ");
            percent(out, odds.tie);
            out.text("\nLose  ");
            percent(out, odds.lose);
            out.character('\n');
        }
    }
}

pub fn write_json(out: &mut Stream, answer: &Answer) {
    const COUNT: &str = "{\"score\":$,\"games\":\"$\"}\n";
    match *answer {
        Answer::Count { score, games } => return fill_in(out, COUNT, &[score, games]),
        Answer::Counts(counts) => return write_counts(out, counts, COUNT),
        Answer::MinPins { game, .. } => {
            fill_in(out, r#"{"pins":$"#, &[game.pins().into()]);
            witness(out, ",", game);
        }
        Answer::Game(game) => witness(out, "{", game),
        Answer::Range { extremes, is_widest } => {
            out.character('{');
            if is_widest {
                fill_in(out, r#""gap":$,"#, &[extremes.gap().into()]);
            }
            fill_in(out, r#""pins":$"#, &[extremes.low.pins().into()]);
            witness(out, r#","low":{"#, &extremes.low);
            witness(out, r#"},"high":{"#, &extremes.high);
            out.character('}');
        }
        Answer::Summary(summary) => histogram::write_json(out, summary),
        Answer::Need { score, need, .. } => {
            fill_in(out, r#"{"score":$,"certain":"#, &[score]);
            out.text(if need.certain { r#"true,"next":"# } else { r#"false,"next":"# });
            optional(out, need.next.map(|pins| pins.count().into()), "null");
            json::notation(out, &need.game);
        }
        Answer::Chance { score, chance } => {
            fill_in(out, r#"{"score":$,"chance":"#, &[score]);
            exact(out, chance);
        }
        Answer::Win(odds) => {
            out.text(r#"{"win":"#);
            exact(out, odds.win);
            out.text(r#","tie":"#);
            exact(out, odds.tie);
            out.text(r#","lose":"#);
            exact(out, odds.lose);
        }
    }
    out.text("}\n");
}

fn write_counts(out: &mut Stream, counts: &Counts, line: &str) {
    for (score, games) in counts {
        fill_in(out, line, &[score.into(), games]);
    }
}

/// The two keys of a finished game, after `before`.
fn witness(out: &mut Stream, before: &str, game: &Game) {
    out.text(before);
    fill_in(out, r#""score":$"#, &[game.min_score().into()]);
    json::notation(out, game);
}
