//! The grammar: turns a line's symbols into a game by stepping the rules.

use core::hint::select_unpredictable;

use super::error::{Error, ErrorKind};
use super::symbols::{Kind, Token, Tokens};
use crate::game::{Game, Mark};
use crate::rules::{FRAMES, Pins, State};

/// What the text between two separators holds. It is decided once for a line.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// One ball, and `10` is one.
    Balls,
    /// Whole frames, and each character is a ball.
    Frames,
}

/// A line is a list of balls if no two are joined, and frames otherwise. Trying it as a list comes
/// first because frames fail that at once, and a list is then read in one pass.
pub(super) fn read_game(line: &Tokens, game: &mut Game) -> Result<(), Error> {
    let Err(as_balls) = read_as(Form::Balls, line, game) else { return Ok(()) };
    let has_frames = as_balls.kind() == ErrorKind::NotOneBall || Census::of(line).joined > 0;
    let error = if has_frames {
        *game = Game::new();
        let Err(as_frames) = read_as(Form::Frames, line, game) else { return Ok(()) };
        as_frames
    } else {
        as_balls.clone()
    };

    // The whole of a refused line may show a likelier cause than its first flaw.
    const LETTERS_IN_A_WORD: usize = 3;
    let census = Census::of(line);
    let is_nearly_a_list = census.joined < 3 && census.balls > FRAMES + 2;
    Err(if census.unknown >= LETTERS_IN_A_WORD || census.counts_up_to >= FRAMES {
        Error::new(ErrorKind::NotAGame, 0..line.line.len(), &State::START)
    } else if error.kind() == ErrorKind::MissingBall && is_nearly_a_list {
        as_balls
    } else {
        error
    })
}

#[inline(never)]
fn read_as(form: Form, line: &Tokens, game: &mut Game) -> Result<(), Error> {
    let mut tokens = *line;
    while let Some(mut token) = tokens.take_token() {
        if form == Form::Balls {
            tokens.join_ten(&mut token);
        }
        if let Err(kind) = check_place(form, line, &token, game).and_then(|()| throw(&token, game))
        {
            let span = match kind {
                ErrorKind::AmbiguousEmptyCell | ErrorKind::MissingBall => token.gap..token.start,
                ErrorKind::AmbiguousTen => token.start..token.end + 1,
                _ => token.start..token.end,
            };
            return Err(
                Error::new(kind, span, game.state()).with_ball(token.symbol.number, game.state())
            );
        }
    }
    Ok(())
}

/// Checks that `token` is a ball, and that the separators leave no doubt about where it belongs.
/// Here and below, `&` in place of `&&` spares a branch that no CPU can predict.
#[inline(always)]
fn check_place(form: Form, line: &Tokens, token: &Token, game: &Game) -> Result<(), ErrorKind> {
    let (state, is_apart) = (game.state(), token.follows_separator());
    let has_frames = form == Form::Frames;
    Err(if token.is_unknown() {
        if token.symbol.kind == Kind::Unknown {
            ErrorKind::UnknownSymbol
        } else {
            ErrorKind::NotUtf8
        }
    } else if state.is_over() {
        if has_frames && is_apart { ErrorKind::ExtraFrame } else { ErrorKind::ExtraBall }
    } else if token.delimiters > 1 && hides_a_ball(line, *token, game) {
        ErrorKind::AmbiguousEmptyCell
    } else if !has_frames && !is_apart && !game.balls().is_empty() {
        ErrorKind::NotOneBall
    } else if has_frames & is_apart & !state.starts_frame() & !state.earned_fill() {
        ErrorKind::MissingBall
    } else if has_frames
        && line.begins_ten(token)
        && state.fresh_rack()
        && Census::of(line).ten_may_be_a_strike()
    {
        ErrorKind::AmbiguousTen
    } else {
        return Ok(());
    })
}

/// Throws the ball that `token` stands for at this point of the game.
#[inline(always)]
fn throw(token: &Token, game: &mut Game) -> Result<(), ErrorKind> {
    let (kind, number) = (token.symbol.kind, token.symbol.number);
    let fresh = game.state().fresh_rack();
    if kind == select_unpredictable(fresh, Kind::Spare, Kind::Strike) {
        return Err(if fresh {
            ErrorKind::SpareOnFirstBall
        } else {
            ErrorKind::StrikeOnSecondBall
        });
    }
    if kind == Kind::Split && !(fresh && matches!(number, 1..=8)) {
        return Err(ErrorKind::ImpossibleSplit);
    }
    let mark = match kind {
        Kind::Foul => Mark::Foul,
        Kind::Split => Mark::Split,
        _ => Mark::Count,
    };
    let clears = matches!(kind, Kind::Strike | Kind::Spare);
    let pins = Pins::new(select_unpredictable(clears, game.state().standing().count(), number));
    pins.and_then(|pins| game.throw_marked(pins, mark).ok()).ok_or(ErrorKind::TooManyPins)
}

/// Whether the gap before `token` has an empty cell that no strike beside it explains.
#[inline(never)]
fn hides_a_ball(line: &Tokens, token: Token, game: &Game) -> bool {
    let fresh = game.state().fresh_rack();
    let follows_strike = game.balls().last().is_some_and(|ball| ball.mark() == Mark::Strike);
    let is_strike = fresh && (token.symbol.kind == Kind::Strike || token.symbol.number == 10);
    let explained = usize::from(follows_strike) + usize::from(is_strike);
    let gap = line.gap(&token);
    // Tabs also line up text, so they make cells only inside a frame of a sheet of tabs.
    empty_cells(gap, b',').max(empty_cells(gap, b';')) > explained
        || !fresh
            && gap.windows(2).all(|pair| pair == b"\t\t")
            && Census::of(line).fewest_tabs == Some(1)
}

#[inline(never)]
fn empty_cells(gap: &[u8], delimiter: u8) -> usize {
    let (mut empty, mut in_cell) = (0, false);
    for &byte in gap {
        empty += usize::from(in_cell && byte == delimiter);
        in_cell = byte == delimiter || in_cell && !matches!(byte, b'|' | b'_' | b'[' | b']');
    }
    empty
}

/// What a whole line holds, read as a list of balls.
#[derive(Default)]
struct Census {
    balls: usize,
    /// Those that follow another with no separator between.
    joined: usize,
    unknown: usize,
    /// How far its numbers run 1, 2, 3 from the start, as in a header row.
    counts_up_to: usize,
    has_dash: bool,
    has_strike: bool,
    /// The fewest tabs between two balls.
    fewest_tabs: Option<usize>,
}

impl Census {
    #[inline(never)]
    fn of(line: &Tokens) -> Census {
        let (mut census, mut tokens, mut numbers) = (Census::default(), *line, 0);
        while let Some(mut token) = tokens.next() {
            tokens.join_ten(&mut token);
            if census.balls > 0 {
                census.joined += usize::from(!token.follows_separator());
                let tabs = line.gap(&token).iter().filter(|&&byte| byte == b'\t').count();
                census.fewest_tabs =
                    Some(census.fewest_tabs.map_or(tabs, |fewest| fewest.min(tabs)));
            }
            if token.symbol.number > 0 {
                numbers += 1;
                let counts_up =
                    numbers == census.counts_up_to + 1 && numbers == token.symbol.number.into();
                census.counts_up_to += usize::from(counts_up);
            }
            census.balls += 1;
            census.unknown += usize::from(token.symbol.kind == Kind::Unknown);
            census.has_dash |= token.symbol.kind == Kind::Dash;
            census.has_strike |= token.symbol.kind == Kind::Strike;
        }
        census
    }

    /// Whether the line writes misses as `-`, and never a strike as `X`.
    fn ten_may_be_a_strike(&self) -> bool {
        self.has_dash && !self.has_strike
    }
}
