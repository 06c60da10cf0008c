//! Reads one row under a layout: ranks the places where its balls may begin, and keeps what the
//! other readings make of it.

use core::ops::Range;

use super::balls;
use super::doubt::{Alternative, Doubt, Reading};
use super::error::{Error, ErrorKind::*};
use super::forms::{self, Parsed};
use super::layout::{Layout, Terms};
use super::lead::{self, Ending, Lead};
use super::line::CutLine;
use super::name::{Letters, Name};
use super::parse;
use super::row::CutRow;
use crate::rules::{FRAMES, Pins};

/// One way to read a row.
pub(super) struct Choice<'a, 't> {
    pub lead: Lead<'a>,
    pub parsed: Result<Parsed<'t>, Error>,
    /// What it would be if its name ended elsewhere.
    pub other_name: Alternative,
    /// Whether the row has the layout's labels. A row without them is read as if it stood alone.
    pub is_labelled: bool,
}

/// How well the balls bear out a name, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    /// They were refused at this byte.
    Refused(usize),
    Unfinished,
    Whole,
    /// They are whole, and in brackets or in ten pieces of one frame each.
    Stated,
    /// They have the total that a table records for them.
    Totalled,
}

impl<'a, 't> Choice<'a, 't> {
    /// The best way to read `row`.
    pub fn of(row: &CutRow<'a, 't>, terms: &Terms) -> Choice<'a, 't> {
        match row {
            CutRow::Line(line) => {
                let labelled =
                    terms.layout.labels.and_then(|count| after_labels(line, count, terms));
                labelled.unwrap_or_else(|| alone(line, terms))
            }
            CutRow::Json(json, line) => {
                let lead = Lead { name: json.name, end: json.balls.start, ending: Ending::Marked };
                let terms = Terms { rules: json.rules, ..terms.with_layout(Layout::PLAIN) };
                let mut choice = Choice::after(line, lead, &terms);
                if let Ok(parsed) = &mut choice.parsed {
                    json.mark_splits(&mut parsed.game);
                }
                choice
            }
            CutRow::Cells(columns, run) => {
                Choice::new(Lead::unnamed(0), forms::in_table(*run, *columns, terms))
            }
        }
    }

    fn new(lead: Lead<'a>, parsed: Result<Parsed<'t>, Error>) -> Choice<'a, 't> {
        Choice { lead, parsed, other_name: Alternative::Moot, is_labelled: false }
    }

    fn refusal(error: Error) -> Choice<'a, 't> {
        Choice::new(Lead::unnamed(0), Err(error))
    }

    fn after(line: &CutLine<'a, 't>, lead: Lead<'a>, terms: &Terms) -> Choice<'a, 't> {
        let parsed = parse::game(line, lead.end, terms).and_then(|parsed| match &lead.ending {
            Ending::FirstSpace(word) if may_be_mistyped_ball(&line.text[word.clone()], &parsed) => {
                Err(Error::new(AmbiguousName, word.clone()))
            }
            _ => Ok(parsed),
        });
        Choice::new(lead, parsed)
    }

    /// The score, if it is a finished game.
    pub fn score(&self) -> Option<u16> {
        self.parsed.as_ref().ok()?.game.score()
    }

    /// What the other readings make of a row that is a game, the likeliest first.
    pub fn alternatives(&self, row: &CutRow, terms: &Terms) -> [Alternative; 4] {
        let Ok(parsed) = &self.parsed else { return [const { Alternative::Moot }; _] };
        let is_settled = parsed.recorded.is_some() || terms.total == parsed.game.score();
        let [dash, suspected] = match parsed.game.is_over() && !is_settled {
            true => [without_dash(row, parsed, terms), as_suspected(row, parsed, terms)],
            false => [None, None],
        }
        .map(|alternative| alternative.unwrap_or(Alternative::Moot));
        [self.other_name.clone(), dash, parsed.other_form.clone(), suspected]
    }

    /// The first other reading that holds, and that the layout leaves open.
    pub fn doubt(&self, row: &CutRow, terms: &Terms) -> Option<Doubt> {
        self.alternatives(row, terms).into_iter().find_map(|alternative| match alternative {
            Alternative::Holds(doubt) if terms.layout.leaves_open(doubt.reading()) => Some(doubt),
            _ => None,
        })
    }

    /// Another reading that would make a game of a row that is refused.
    pub fn cure(&self, row: &CutRow, terms: &Terms) -> Option<Reading> {
        let error = self.parsed.as_ref().err()?;
        let (CutRow::Line(line), None) = (row, error.other_reading) else {
            return error.other_reading;
        };
        let (line, start) =
            (&CutLine { takes_short_years: true, ..*line }, line.after_stamps(self.lead.end));
        let is_game_after = |end| {
            let is_hopeless = error.span.start > end && parse::is_illegal_frame(line, error);
            !is_hopeless && ranked(line, end, &terms.finished()).parsed.is_ok()
        };
        let labels = [
            (Reading::DashIsLabel, lead::after_dash(line, start)),
            (Reading::FirstNumberIsLabel, lead::after_number(line, start)),
        ];
        labels.into_iter().find_map(|(reading, end)| is_game_after(end?).then_some(reading))
    }

    fn merit(&self, terms: &Terms) -> Merit {
        match &self.parsed {
            Err(error) => Merit::Refused(error.span.start),
            Ok(parsed) if !parsed.game.is_over() => Merit::Unfinished,
            Ok(parsed) if parsed.game.score() == terms.total => Merit::Totalled,
            Ok(parsed) if parsed.run.is_bracketed() || parsed.has_ten_frame_pieces() => {
                Merit::Stated
            }
            Ok(_) => Merit::Whole,
        }
    }
}

/// What a game would be if the dash that opens it were no ball.
fn without_dash(row: &CutRow, parsed: &Parsed, terms: &Terms) -> Option<Alternative> {
    let (CutRow::Line(line), dash) = (row, &parsed.run.tokens[0]) else { return None };
    Some(match ranked(line, lead::after_dash(line, dash.start())?, &terms.finished()).score() {
        Some(score) => Alternative::new(Reading::DashIsLabel, dash.span(), &parsed.game, score),
        None => Alternative::Fails(Reading::DashIsLabel),
    })
}

/// What a game would be under the layout that its file is suspected to have.
fn as_suspected(row: &CutRow, parsed: &Parsed, terms: &Terms) -> Option<Alternative> {
    let (layout, first) = (terms.layout.suspicion()?, &parsed.run.tokens[0]);
    let score = Choice::of(row, &terms.with_layout(layout)).score()?;
    let reading = match (row, layout.labels) {
        (CutRow::Line(line), Some(_)) if lead::after_number(line, first.start()).is_some() => {
            Reading::FirstNumberIsLabel
        }
        (_, Some(_)) => Reading::OtherName,
        (_, None) => Reading::Grid,
    };
    Some(Alternative::new(reading, first.span(), &parsed.game, score))
}

fn after_labels<'a, 't>(
    line: &CutLine<'a, 't>,
    count: usize,
    terms: &Terms,
) -> Option<Choice<'a, 't>> {
    let lead = lead::labels(line, count)?;
    let labels = line.next_start(0)..lead.end;
    let parsed =
        parse::game(line, lead.end, terms).and_then(|parsed| match parsed.is_a_piece_short() {
            true => Err(Error::new(AmbiguousName, labels)),
            false => Ok(parsed),
        });
    Some(Choice { is_labelled: true, ..Choice::new(lead, parsed) })
}

/// Reads a line that must show by itself where its balls begin.
fn alone<'a, 't>(line: &CutLine<'a, 't>, terms: &Terms) -> Choice<'a, 't> {
    let choice = ranked(line, 0, terms);
    if choice.parsed.is_ok() {
        return choice;
    }
    // Only now may `1/5/26` be a date, and not three frames.
    let line = &CutLine { takes_short_years: true, ..*line };
    let is_dated = |from| line.after_stamps(from) > from;
    let has_date = is_dated(0) || choice.lead.end > 0 && is_dated(choice.lead.end);
    let dated = has_date.then(|| ranked(line, 0, &terms.finished()));
    dated.filter(|dated| dated.parsed.is_ok()).unwrap_or(choice)
}

/// Reads a line from `from` on, with the name that suits it best, or with none.
fn ranked<'a, 't>(line: &CutLine<'a, 't>, from: usize, terms: &Terms) -> Choice<'a, 't> {
    let (tokens, length) = (line.tokens_from(from), line.text.len());
    if tokens.is_empty() {
        return Choice::refusal(Error::new(Empty, 0..length));
    }
    if tokens.iter().all(|token| token.symbol.is_ball()) {
        return Choice::after(line, Lead::unnamed(from), terms);
    }
    let dates_end = line.after_stamps(from);
    let start = line.next_start(dates_end);
    let quoted = lead::quoted(line, start);
    if quoted.is_none() && dates_end == from && line.byte(start) == b'#' {
        return Choice::refusal(Error::new(Empty, 0..length));
    }
    let cell = start..line.comment(start..lead::cell_end(line, start));
    let marked = quoted.or_else(|| lead::before_colon(line, start, cell.end..cell.end + 1));
    let later_colons = marked.as_ref().map_or(cell.end, |lead| lead.end)..length;
    let first = match marked {
        Some(lead) => Choice::after(line, lead, terms),
        None => best_unmarked(line, cell, terms)
            .unwrap_or_else(|| Choice::after(line, Lead::unnamed(from), terms)),
    };
    if first.parsed.is_ok() {
        return first;
    }

    // A name before a colon may hold delimiters, or a colon of its own: `Lee, Ann:`, `Lane 7: Ana:`.
    let Some(lead) = lead::before_colon(line, start, later_colons) else { return first };
    // A second colon, or one in a comment, needs a whole game to bear it out.
    let is_only_colon =
        first.lead.ending != Ending::Marked && line.comment(start..lead.end) == lead.end;
    let later = Choice::after(line, lead, terms);
    if is_only_colon || later.score().is_some() { later } else { first }
}

/// A whole game after a name that was not taken.
struct RunnerUp {
    score: u16,
    first_ball: usize,
    has_ten_frame_pieces: bool,
}

/// Tries each name that the first `cell` may hold, and lets the balls after it decide.
fn best_unmarked<'a, 't>(
    line: &CutLine<'a, 't>,
    cell: Range<usize>,
    terms: &Terms,
) -> Option<Choice<'a, 't>> {
    let mut is_first_space_enough = false;
    let mut choices = lead::unmarked(line, cell).map(|lead| {
        let choice = Choice::after(line, lead, terms);
        let mut merit = choice.merit(terms);
        if let Ok(parsed) = &choice.parsed {
            // Fill balls may stand apart, so eleven pieces after that space are as good as ten.
            if merit == Merit::Stated && is_first_space_enough && !parsed.run.is_bracketed() {
                merit = Merit::Whole;
            }
            is_first_space_enough |= matches!(choice.lead.ending, Ending::FirstSpace(_))
                && merit >= Merit::Whole
                && !parsed.is_a_piece_short();
        }
        (choice, merit)
    });

    let (mut best, mut best_merit) = choices.next()?;
    let (mut runner_up, mut has_failure) = (None, false);
    for (mut choice, merit) in choices {
        let is_better = match choice.lead.ending {
            Ending::LastSpace => false,
            // A later space counts only where the balls after it leave no question.
            Ending::LaterSpace if merit < Merit::Stated => false,
            _ if merit != best_merit => merit > best_merit,
            // Of equals the later wins, unless that changes the score. But where both fail,
            // blame the balls after a name such as `Player 1`, and not its number.
            _ if merit >= Merit::Whole => choice.score() == best.score(),
            _ => !best.lead.name.is_some_and(Name::ends_with_number),
        };
        if is_better {
            (best, choice, best_merit) = (choice, best, merit);
        }
        match (&choice.parsed, choice.score()) {
            (Ok(parsed), Some(score)) if best.score() != Some(score) => {
                let (first_ball, has_ten_frame_pieces) =
                    (parsed.run.tokens[0].start(), parsed.has_ten_frame_pieces());
                runner_up = Some(RunnerUp { score, first_ball, has_ten_frame_pieces });
            }
            (_, score) => has_failure |= score.is_none(),
        }
    }

    match (&mut best.parsed, runner_up) {
        (Err(error), Some(_)) => error.other_reading = Some(Reading::OtherName),
        (Ok(parsed), Some(other)) => {
            // Both have ten frames in `Lane 12 1- … 72`, if the first ten happen to score 72.
            let is_as_good = parsed.recorded.is_some() && other.has_ten_frame_pieces;
            if best_merit == Merit::Whole || best_merit == Merit::Stated && is_as_good {
                let first_ball = other.first_ball.min(parsed.run.tokens[0].start());
                let span = line.piece(first_ball)?.span();
                best.other_name =
                    Alternative::new(Reading::OtherName, span, &parsed.game, other.score);
            }
        }
        (_, None) if has_failure => best.other_name = Alternative::Fails(Reading::OtherName),
        (_, None) => {}
    }
    Some(best)
}

/// Whether a name's last `word` could be the mistyped first frame or ball of a longer game.
fn may_be_mistyped_ball(word: &[u8], parsed: &Parsed) -> bool {
    let (Parsed { game, run, .. }, letters) = (parsed, Letters::of(word));
    if letters.are_telling || !game.is_over() || run.pieces() == FRAMES || run.is_bracketed() {
        return false;
    }
    parsed.is_a_piece_short()
        || !letters.are_all && Pins::ALL.and_fewer().any(|pins| balls::is_whole_after(pins, game))
}
