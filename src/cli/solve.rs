//! `tenpin solve`.

use super::arguments::{Flag, Words};
use super::card::Sheet;
use super::console::{Console, Reported, Status};
use super::histogram::{self, Layout};
use super::options::{Options, parse_number};
use super::output::{Output, Part};
use super::report::{Place, Reporter, Source};
use super::system::File;
use crate::game::Game;
use crate::notation::{self, write_hole};
use crate::rules::BEST_SCORE;
use crate::solve::{self, Extremes, OutOfReach};

/// In the order of [`QUESTION_NAMES`].
#[derive(Clone, Copy, PartialEq)]
#[rustfmt::skip]
enum Question { MinPins, MaxGap, Range, Game, Count, Summary }

const QUESTION_NAMES: Words = Words("min-pins max-gap range game count summary");

#[inline(never)]
pub fn run(console: &mut Console, options: &Options) -> Result<(), Reported> {
    use Question::*;
    let [name, operand, _] = options.operands;
    let Some(index) = name.and_then(|name| QUESTION_NAMES.position(name)) else {
        return Err(console.usage(
            "`solve` takes one of these questions: {}",
            &[Part::Text(QUESTION_NAMES.0.as_bytes())],
        ));
    };
    let question = [MinPins, MaxGap, Range, Game, Count, Summary][index];
    let takes_number = !matches!(question, MaxGap | Summary);
    options.expect_operands(console, 1 + usize::from(takes_number))?;

    let measure = Part::Text(if question == Range { b"a pin count" } else { b"a score" });
    let number = match operand {
        None if !takes_number || question == Count => None,
        // However many digits it has, it is a fair question.
        Some(digits @ [_, ..]) if digits.iter().all(u8::is_ascii_digit) => {
            Some(parse_number(digits).and_then(|number| number.try_into().ok()).unwrap_or(u16::MAX))
        }
        _ => {
            return Err(
                console.usage("this question takes {}: a whole number, such as 100", &[measure])
            );
        }
    };

    let from = start(console, options.from)?;
    let sheet = (!options.has(Flag::Json)).then(|| Sheet::new(options.style(console.system)));
    let columns = console.system.terminal_columns(File::OUTPUT).filter(|&columns| columns > 0);
    let layout = Layout {
        is_json: sheet.is_none(),
        ascii: options.has(Flag::Ascii),
        columns: columns.unwrap_or(80),
    };
    Answer { out: &mut console.out, sheet, layout }.give(question, &from, number).map_err(|reach| {
        let asked = Part::Text(operand.unwrap_or_default());
        let parts = [measure, asked, Part::number(reach.lowest), Part::number(reach.highest)];
        let has_gap = number.is_some_and(|number| (reach.lowest..=reach.highest).contains(&number));
        console.error(
            Status::Refused,
            if has_gap {
                "no game has {} of {}; it falls in a gap of the range {} to {}"
            } else {
                "no game has {} of {}; the possible range is {} to {}"
            },
            &parts,
        )
    })
}

/// The game that `--from` gave, or a new one.
fn start(console: &mut Console, from: Option<&[u8]>) -> Result<Game, Reported> {
    let Some(text) = from else { return Ok(Game::new()) };
    notation::read(text).map(|entry| entry.game).map_err(|error| {
        Reporter::default().refuse(console, Place { source: Source::From, line: 1 }, text, &error);
        Reported
    })
}

struct Answer<'o, 'a> {
    out: &'o mut Output<'a>,
    /// `None` for JSON.
    sheet: Option<Sheet>,
    layout: Layout,
}

impl Answer<'_, '_> {
    fn give(
        &mut self,
        question: Question,
        from: &Game,
        number: Option<u16>,
    ) -> Result<(), OutOfReach> {
        let asked = number.unwrap_or_default();
        match question {
            Question::MinPins => {
                let game = solve::min_pins(from, asked)?;
                self.say(
                    "The fewest pins that score at least {} are {}:\n",
                    "{",
                    [asked, game.pins()],
                );
                self.say("", r#""pins":{},"#, [game.pins(), 0]);
                self.witness(&game, "}\n");
            }
            Question::Game => {
                let game = solve::game(from, asked)?;
                self.say("This game scores {}:\n", "{", [asked, 0]);
                self.witness(&game, "}\n");
            }
            Question::MaxGap => {
                let extremes = solve::max_gap(from);
                self.say("The widest gap is {}. ", r#"{"gap":{},"#, [extremes.gap(), 0]);
                self.extremes(&extremes);
            }
            Question::Range => {
                let extremes = solve::range(from, asked)?;
                self.say("", "{", [0, 0]);
                self.extremes(&extremes);
            }
            Question::Count => self.count(from, number)?,
            Question::Summary => histogram::summarize(self.out, &solve::counts(from), self.layout),
        }
        Ok(())
    }

    fn count(&mut self, from: &Game, wanted: Option<u16>) -> Result<(), OutOfReach> {
        let counts = solve::counts(from);
        if wanted.is_some_and(|score| counts.games(score) == 0) {
            return Err(OutOfReach::new(counts.bounds(1)));
        }
        let template = match (&self.sheet, wanted) {
            (None, _) => "{\"score\":{},\"games\":\"{}\"}\n",
            (_, Some(_)) => "The number of games that score {} is {}.\n",
            (_, None) => "{}\t{}\n",
        };
        for score in 0..BEST_SCORE + 1 {
            if counts.games(score) > 0 && wanted.is_none_or(|wanted| wanted == score) {
                self.out.say(template, &[Part::number(score), Part::Number(counts.games(score))]);
            }
        }
        Ok(())
    }

    fn extremes(&mut self, Extremes { low, high }: &Extremes) {
        self.say("With a pin count of {}, ", r#""pins":{},"low":{"#, [low.pins(), 0]);
        self.say("scores run from {} to {}:\n", "", [low.points(), high.points()]);
        self.witness(low, r#"},"high":{"#);
        self.witness(high, "}}\n");
    }

    /// Part of a sentence, or of an object.
    #[inline(never)]
    fn say(&mut self, words: &str, json: &str, numbers: [u16; 2]) {
        self.out.say(if self.sheet.is_some() { words } else { json }, &numbers.map(Part::number));
    }

    /// A card, or the keys of a game and then `json_after`.
    #[inline(never)]
    fn witness(&mut self, game: &Game, json_after: &str) {
        if let Some(sheet) = &mut self.sheet {
            return sheet.draw(self.out, None, game);
        }
        let mut buffer = [0; _];
        let parts = [Part::number(game.points()), Part::Text(write_hole(game, &mut buffer))];
        self.out.say(r#""score":{},"game":"{}""#, &parts);
        self.out.text(json_after);
    }
}
