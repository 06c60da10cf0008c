//! Parses a run of tokens: tells its form, throws it, and tries the one other form that it may have.

use core::ops::Range;

use super::balls::{self, Flaw, Grouping, TenIs};
use super::doubt::{Alternative, Reading};
use super::error::{Error, ErrorKind::*};
use super::layout::{Convention, Form, Terms};
use super::run::Run;
use super::symbol::{Separators, Symbol};
use crate::game::{Ball, Game};
use crate::rules::{FRAMES, MOST_BALLS, Mark, Pins, State};

/// More blanks than these at the end are a game that stopped early, rather than misses.
const MOST_LAST_BLANKS: usize = 3;

/// A run that is a legal game.
pub(super) struct Parsed<'t> {
    pub game: Game,
    pub run: Run<'t>,
    pub grouping: Grouping,
    /// The total that follows it on its line.
    pub recorded: Option<u16>,
    pub other_form: Alternative,
}

impl Parsed<'_> {
    /// Whether it is finished, and stands in ten pieces of one frame each.
    pub fn has_ten_frame_pieces(&self) -> bool {
        let run = &self.run;
        // A piece with two frames needs fill balls that stand apart to make up the ten.
        let last_piece = (0..run.tokens.len()).rfind(|&index| run.is_apart(index)).unwrap_or(0);
        let balls_in = |symbol| 1 + usize::from(run.has_joined && symbol == Symbol::Ten);
        let last_balls: usize = run.symbols().skip(last_piece).map(balls_in).sum();
        let tenth = self.game.balls().iter().filter(|ball| ball.frame() == FRAMES - 1);
        self.game.is_over() && run.pieces() == FRAMES && tenth.count() == last_balls
    }

    /// Whether it is finished in nine pieces. It then takes one such as `X81` for two frames, and
    /// has more likely lost its first.
    pub fn is_a_piece_short(&self) -> bool {
        self.game.is_over() && self.run.pieces() == FRAMES - 1
    }

    /// Whether it was read by this convention. A row that does not suit one is read the usual way.
    pub fn follows(&self, convention: Convention) -> bool {
        match convention {
            Convention::Usual => true,
            Convention::PaddedGrid => self.grouping == Grouping::FullGrid,
            Convention::SparseGrid => self.grouping == Grouping::Grid,
            Convention::Slashes => self.grouping == Grouping::SlashedGroups,
        }
    }
}

/// Parses the balls of a line.
pub(super) fn in_line<'t>(run: Run<'t>, terms: &Terms) -> Result<Parsed<'t>, Error> {
    if run.is_bracketed() && terms.form != Some(Form::Balls) && run.groups() > 1 {
        // Ten groups state the frames. Any other number may only be how a list is broken up.
        let parsed = parse(run, Grouping::Groups, terms);
        let is_legal = parsed.as_ref().err().is_none_or(Error::is_unfinished);
        let are_frames = match run.groups() {
            ..FRAMES => is_legal,
            FRAMES => is_legal || run.tokens.len() > FRAMES,
            _ => parsed.as_ref().is_ok_and(|parsed| parsed.game.is_over()),
        };
        if are_frames {
            return parsed;
        }
    }
    let grouping = match terms.form {
        Some(Form::Balls) => Grouping::List,
        Some(Form::Frames) => Grouping::Frames,
        Some(Form::Grid) => Grouping::Grid,
        None if run.has_joined => Grouping::Frames,
        None => list_grouping(&run, terms),
    };
    parse(run, grouping, terms)
}

/// Parses the cells of a table's row, whose header has told what the `columns` hold.
pub(super) fn in_table<'t>(
    run: Run<'t>,
    columns: Form,
    terms: &Terms,
) -> Result<Parsed<'t>, Error> {
    let grouping = match columns {
        Form::Frames if terms.layout.convention == Convention::Slashes => Grouping::SlashedGroups,
        Form::Frames => Grouping::Groups,
        _ if terms.form == Some(Form::Grid) => Grouping::Grid,
        Form::Grid => Grouping::FullGrid,
        Form::Balls => list_grouping(&run, terms),
    };
    parse(run, grouping, terms)
}

fn list_grouping(run: &Run, terms: &Terms) -> Grouping {
    // Whoever writes some misses has not left a cell blank for another.
    let may_be_sparse =
        || !run.symbols().any(Symbol::is_nought) && run.last_blanks() <= MOST_LAST_BLANKS;
    match terms.layout.convention {
        Convention::Usual | Convention::Slashes => Grouping::List,
        // As a grid, a row with a cell too many would pass if its last were a nought.
        _ if run.boxes().end > MOST_BALLS => Grouping::List,
        Convention::SparseGrid if may_be_sparse() => Grouping::Grid,
        Convention::SparseGrid | Convention::PaddedGrid => Grouping::FullGrid,
    }
}

fn parse<'t>(run: Run<'t>, grouping: Grouping, terms: &Terms) -> Result<Parsed<'t>, Error> {
    let is_told = terms.form.is_some();
    let thrown = balls::throw_all(&run, grouping, ten_in(&run, grouping, terms), terms.rules);
    let mut error = match thrown {
        Err(flaw) => explain(&run, flaw, grouping, terms),
        Ok(game) if terms.finished_only && !game.is_over() => unfinished(&run, grouping, &game),
        Ok(game) => {
            let parsed =
                Parsed { game, run, grouping, recorded: None, other_form: Alternative::Moot };
            return if is_told { Ok(parsed) } else { compare_with_other_form(parsed, terms) };
        }
    };
    if !(is_told || error.is_unfinished() && run.last_blanks() > MOST_LAST_BLANKS) {
        error.other_reading = other_form(&run, grouping)
            .filter(|&reading| throw_as(reading, &run, grouping, &terms.finished()).is_some());
    }
    Err(error)
}

fn ten_in(run: &Run, grouping: Grouping, terms: &Terms) -> TenIs {
    if !(grouping == Grouping::Frames || grouping == Grouping::Groups && run.has_joined) {
        TenIs::OneBall
    } else if run.has_ten
        && run.dashes > 0
        && !run.symbols().any(|symbol| symbol == Symbol::STRIKE)
        && terms.form != Some(Form::Frames)
    {
        // Whoever writes `-` for a miss and never `X` hardly means a miss by the `0` of `10`.
        TenIs::Ambiguous
    } else {
        TenIs::TwoBalls
    }
}

/// The other form that a run may be in.
fn other_form(run: &Run, grouping: Grouping) -> Option<Reading> {
    match grouping {
        Grouping::List | Grouping::FullGrid => Some(Reading::Grid),
        // Where no balls are joined, `10` was ten pins already.
        Grouping::Frames | Grouping::Groups if run.has_joined && run.has_ten => {
            Some(Reading::TenIsStrike)
        }
        _ => None,
    }
}

/// The game that a run makes in its other form.
fn throw_as(reading: Reading, run: &Run, grouping: Grouping, terms: &Terms) -> Option<Game> {
    let throw = |grouping, ten| {
        let game = balls::throw_all(run, grouping, ten, terms.rules).ok()?;
        (game.is_over() || !terms.finished_only).then_some(game)
    };
    if reading == Reading::TenIsStrike {
        return throw(grouping, TenIs::OneBeforeTenth)
            .or_else(|| throw(grouping, TenIs::OneIfStanding));
    }
    // A grid has 20 or 21 cells, of which the last may be blank.
    let boxes = run.boxes().end;
    let fills_grid = boxes <= MOST_BALLS && boxes + run.last_blanks() >= MOST_BALLS - 1;
    if fills_grid { throw(Grouping::Grid, TenIs::OneBall) } else { None }
}

/// Notes what the other form makes of a legal game. If only that has the total, it is taken.
fn compare_with_other_form<'t>(mut parsed: Parsed<'t>, terms: &Terms) -> Result<Parsed<'t>, Error> {
    let Parsed { ref game, ref run, grouping, .. } = parsed;
    if grouping == Grouping::List && may_lack_first_ball(run, game) {
        return Err(Error::new(AmbiguousEmptyCell, run.gap_span(0)));
    }
    let has_total = |game: &Game| game.is_over() && terms.total == game.score();
    let reading = match other_form(run, grouping) {
        Some(Reading::Grid) if !game.is_over() => return Ok(parsed),
        Some(reading) if !has_total(game) => reading,
        _ => return Ok(parsed),
    };
    // Whoever writes `X` before the tenth, and never `-`, means one pin and a miss by `10`.
    let is_early_strike = |ball: &Ball| ball.mark() == Mark::Strike && ball.frame() < FRAMES - 1;
    let is_unlikely = reading == Reading::TenIsStrike
        && run.dashes == 0
        && game.balls().iter().any(is_early_strike);
    let as_far = Terms { finished_only: game.is_over(), ..*terms };
    match if is_unlikely { None } else { throw_as(reading, run, grouping, &as_far) } {
        None => parsed.other_form = Alternative::Fails(reading),
        Some(other) if has_total(&other) => parsed.game = other,
        Some(other) => {
            // Up to where they part, a list and a grid have a ball for each token.
            let parts_at = |&index: &usize| match reading {
                Reading::Grid => game.pins_of(index) != other.pins_of(index),
                _ => run.tokens[index].symbol == Symbol::Ten,
            };
            let span = run.tokens[(0..run.tokens.len()).find(parts_at).unwrap_or(0)].span();
            parsed.other_form = Alternative::new(reading, span, game, other.min_score());
        }
    }
    Ok(parsed)
}

/// Whether a finished list opens with an empty cell, and would be as whole with a miss there.
/// Otherwise, or beside a strike, that cell is just a missing name.
fn may_lack_first_ball(run: &Run, game: &Game) -> bool {
    run.opens_with(Separators::PUNCTUATION)
        && run.tokens[0].symbol.pins() < Pins::ALL
        && game.is_over()
        && balls::is_whole_after(Pins::NONE, game)
}

/// Finds the likeliest cause and place of a flaw.
fn explain(run: &Run, flaw: Flaw, grouping: Grouping, terms: &Terms) -> Error {
    // One bad piece turns a list into frames, whose separators would be blamed in its place.
    if grouping == Grouping::Frames
        && matches!(flaw.kind, MissingBall | AmbiguousEmptyCell | AmbiguousTen)
        && terms.form.is_none()
        && is_mostly_a_list(run)
        && let Err(flaw) = balls::throw_all(run, Grouping::List, TenIs::OneBall, terms.rules)
    {
        return explain(run, flaw, Grouping::List, terms);
    }

    let Flaw { mut kind, index, state } = flaw;
    let token = &run.tokens[index];
    if state.is_over() && token.symbol.is_ball() {
        let opens_frame = match grouping {
            Grouping::Frames => run.is_apart(index),
            Grouping::Groups | Grouping::SlashedGroups => run.opens_group(index),
            _ => false,
        };
        kind = if opens_frame { ExtraFrame } else { ExtraBall };
    }
    let span = match kind {
        MissingCell | MissingBall if run.is_in_table => cell_due(grouping, &state, token.start()),
        AmbiguousEmptyCell | MissingBall => run.gap_span(index),
        _ => token.span(),
    };
    Error::at_ball(kind, span, token.symbol, &state)
}

/// Whether more balls stand alone than are joined. A strike stands alone in either form.
fn is_mostly_a_list(run: &Run) -> bool {
    let (mut votes, mut stands_alone) = (0, false);
    for (index, symbol) in run.symbols().enumerate().skip(1) {
        votes += if run.is_apart(index) { i32::from(stands_alone) } else { -1 };
        stands_alone = run.is_apart(index) && symbol.pins() < Pins::ALL;
    }
    votes > 0
}

fn unfinished(run: &Run, grouping: Grouping, game: &Game) -> Error {
    let (state, end) = (game.state(), run.tokens[run.tokens.len() - 1].end());
    let kind = if state.earned_fill() { MissingFillBall } else { Unfinished };
    let span = if run.is_in_table { cell_due(grouping, state, end) } else { end..end };
    Error::in_frame(kind, span, state.frame())
}

/// The cell of a table in which the next ball belongs. In a list, that is just the `next` one.
fn cell_due(grouping: Grouping, state: &State, next: usize) -> Range<usize> {
    let column = match grouping {
        Grouping::Groups | Grouping::SlashedGroups => state.frame(),
        Grouping::Grid | Grouping::FullGrid => state.next_box(),
        Grouping::List | Grouping::Frames => next,
    };
    column..column + 1
}
