//! `tenpin solve`.

use tenpin::Game;
use tenpin::solve::{self, Extremes, Need, OutOfReach};

use super::skill;
use super::summary::{Summary, weigh};
use crate::input;
use crate::linux::File;
use crate::options::table::Question;
use crate::options::{Flag, Misuse, Options, number};
use crate::output::answer::{Form, Kind};
use crate::output::card::Style;
use crate::output::numbers::Number;
use crate::output::scores::SCORES;
use crate::output::{Console, Phrase, Safe, Status, Stop};

/// Each kind of answer has some of these parts, and leaves the rest as they began.
#[repr(C)] // the small parts come first, which makes the code that reaches them shorter
pub struct Answer<'a> {
    pub kind: Kind,
    /// The score that was asked about, or the mode.
    pub score: u16,
    /// The fewest pins with the next ball, and with all that are left.
    pub next: Option<u16>,
    pub further_pins: u16,
    /// How many have the score.
    pub games: u64,
    /// Of the score, or of a win.
    pub chance: f64,
    pub tie: f64,
    pub lose: f64,
    /// The game that bears the answer out. In a range it is the worst.
    pub game: &'a Game,
    pub best: &'a Game,
    pub summary: Summary,
}

/// A question, and where its answer goes.
struct Asked<'a, 'c> {
    question: Question,
    /// Its score or pin count, if it has `digits`.
    number: u16,
    /// That number as it was typed.
    digits: &'a [u8],
    options: &'a Options,
    console: &'a mut Console<'c>,
    form: Form,
}

pub fn run(console: &mut Console, options: &Options) -> Result<(), Stop> {
    let mut operands = options.operands();
    let question = operands.next().and_then(Question::named).ok_or(Misuse::UnknownQuestion)?;
    let operand = question.operand().as_bytes();
    options.expect_operands(1 + usize::from(!operand.is_empty()))?;
    let digits = match operands.next() {
        None if matches!(operand, [] | [b'[', ..]) => b"",
        Some(digits @ [_, ..]) if digits.iter().all(u8::is_ascii_digit) => digits,
        _ => return Err(Misuse::MissingNumber(measure(question)).into()),
    };
    // However many digits it has, it is a fair question.
    let number = number(digits).unwrap_or(u64::MAX).min(u16::MAX.into()) as u16;
    let form = Form::new(options.has(Flag::Json), Style::new(options, File::OUTPUT));
    Asked { question, number, digits, options, console, form }.answer()
}

fn measure(question: Question) -> &'static str {
    if question == Question::Range { "a pin count" } else { "a score" }
}

impl Asked<'_, '_> {
    fn answer(&mut self) -> Result<(), Stop> {
        let is_forecast = self.check_options()?;
        let from = input::read_value(self.console, self.options, Flag::From);
        let Ok(from) = &from else { return Err(Stop::Reported) };
        if is_forecast {
            return self.forecast(from);
        }
        self.search(from).map_err(|reach| self.refuse(reach))
    }

    /// Refuses the options of other questions, and says whether this one is about a bowler.
    fn check_options(&self) -> Result<bool, Misuse> {
        let (options, is_win) = (self.options, self.question == Question::Win);
        let mut is_forecast = is_win || self.question == Question::Chance;
        let skill = if options.has(Flag::Like) { Flag::Like } else { Flag::Average };
        if options.has(skill) {
            is_forecast |= self.question == Question::Summary;
            if !is_forecast {
                return Err(Misuse::OtherQuestion(skill, "`chance`, `win`, `summary`"));
            }
        }
        let has_game = options.has(Flag::Against);
        let opponent = if has_game { Flag::Against } else { Flag::AgainstAverage };
        if is_win && !has_game {
            return Err(Misuse::Other("`win` needs `--against GAME`, if only ''"));
        }
        if !is_win && options.has(opponent) {
            return Err(Misuse::OtherQuestion(opponent, "`win`"));
        }
        Ok(is_forecast)
    }

    /// The questions about a bowler's chances.
    fn forecast(&mut self, from: &Game) -> Result<(), Stop> {
        let answer = &mut Answer::new(self.number, from);
        let mut skill = skill::of_bowler(self.console, self.options);
        let Ok(skill) = &mut skill else { return Err(Stop::Reported) };
        let chances = &solve::chances(from, skill);
        match self.question {
            Question::Chance => {
                (answer.kind, answer.chance) = (Kind::Chance, chances.at_least(answer.score));
            }
            Question::Win => {
                if let Some(average) = self.options.number(Flag::AgainstAverage) {
                    *skill = skill::with_average(average);
                }
                let against = input::read_value(self.console, self.options, Flag::Against);
                let Ok(against) = &against else { return Err(Stop::Reported) };
                let odds = solve::win(chances, &solve::chances(against, skill));
                answer.kind = Kind::Win;
                (answer.chance, answer.tie, answer.lose) = (odds.win, odds.tie, odds.lose);
            }
            _ => {
                answer.summary.is_forecast = true;
                let mut weights = [0; SCORES];
                for (score, weight) in weights.iter_mut().enumerate() {
                    *weight = weigh(chances, score as u16);
                }
                answer.summary.measure(&weights);
                (answer.kind, answer.score) = (Kind::Forecast, answer.summary.mode);
                answer.chance = chances.of(answer.score);
            }
        }
        self.form.write(&mut self.console.out, answer);
        Ok(())
    }

    /// The questions that depend on the rules alone.
    fn search(&mut self, from: &Game) -> Result<(), OutOfReach> {
        let (game, widest, range, need);
        let answer = &mut Answer::new(self.number, from);
        let mut extremes: Option<&Extremes> = None;
        match self.question {
            Question::MinPins => {
                game = solve::min_pins(from, self.number);
                (answer.kind, answer.game) = (Kind::MinPins, found(&game)?);
            }
            Question::Game => {
                game = solve::game(from, self.number);
                answer.game = found(&game)?;
            }
            Question::MaxGap => {
                widest = solve::max_gap(from);
                (answer.kind, extremes) = (Kind::MaxGap, Some(&widest));
            }
            Question::Range => {
                range = solve::range(from, self.number);
                (answer.kind, extremes) = (Kind::Range, Some(found(&range)?));
            }
            Question::Need => {
                need = solve::need(from, self.number);
                answer.set_need(found(&need)?);
            }
            _ => self.count(answer, from)?,
        }
        if let Some(extremes) = extremes {
            (answer.game, answer.best) = (&extremes.low, &extremes.high);
        }
        self.form.write(&mut self.console.out, answer);
        Ok(())
    }

    fn count(&mut self, answer: &mut Answer, from: &Game) -> Result<(), OutOfReach> {
        let counts = &solve::counts(from);
        if self.question == Question::Summary {
            let mut weights = [0; SCORES];
            for (score, weight) in weights.iter_mut().enumerate() {
                *weight = counts.games(score as u16);
            }
            answer.summary.measure(&weights);
            (answer.kind, answer.score) = (Kind::Summary, answer.summary.mode);
        } else if self.digits.is_empty() {
            answer.kind = Kind::CountRow;
            // The last row is left for the caller to write.
            for row in counts {
                if answer.games > 0 {
                    self.form.write(&mut self.console.out, answer);
                }
                (answer.score, answer.games) = row;
            }
        } else {
            // Only a score that some game has is counted.
            found(&solve::game(from, answer.score))?;
            answer.kind = Kind::Count;
        }
        answer.games = counts.games(answer.score);
        Ok(())
    }

    fn refuse(&mut self, reach: OutOfReach) -> Stop {
        let (measure, typed) = (Phrase(measure(self.question), 0), Safe::new(self.digits));
        let (lowest, highest) = (Number(reach.lowest.into()), Number(reach.highest.into()));
        let is_in_gap = (reach.lowest..=reach.highest).contains(&self.number);
        let range =
            Phrase("the possible range is\nit falls in a gap of the range", is_in_gap.into());
        let message =
            format_args!("no game has {measure} of {typed}; {range} {lowest} to {highest}");
        self.console.error(Status::Refused, "out_of_reach", message)
    }
}

impl<'a> Answer<'a> {
    fn new(score: u16, from: &Game) -> Answer<'_> {
        Answer {
            kind: Kind::Game,
            score,
            next: None,
            further_pins: 0,
            games: 0,
            chance: 0.0,
            tie: 0.0,
            lose: 0.0,
            game: from,
            best: from,
            summary: Summary::default(),
        }
    }

    fn set_need(&mut self, need: &'a Need) {
        self.further_pins = need.game.pins() - self.game.pins();
        self.game = &need.game;
        self.next = need.next.map(|pins| pins.count().into());
        self.kind = match self.next {
            _ if need.certain => Kind::Certain,
            Some(0) => Kind::NeedLater,
            _ => Kind::Need,
        };
    }
}

/// Lends what the solver found, where `?` alone would copy it.
fn found<T>(result: &Result<T, OutOfReach>) -> Result<&T, OutOfReach> {
    result.as_ref().map_err(|reach| *reach)
}
