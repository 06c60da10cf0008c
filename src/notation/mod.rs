//! Games as text: one reader for every way that people write them, and one writer.

mod cells;
mod error;
mod hole;
mod name;
mod reader;
mod symbols;
mod tokens;

pub use error::{Error, ErrorKind};
pub(crate) use hole::write_hole;
pub use name::Name;
pub(crate) use symbols::reads_as_balls;

use crate::game::Game;
use tokens::{Form, Tokens};

/// The longest line, in bytes.
pub(crate) const LINE_LIMIT: usize = 4096;

/// What one line of text holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry<'a> {
    /// The bowler's name, if the line begins with one.
    pub name: Option<Name<'a>>,
    /// The game, which may be unfinished.
    pub game: Game,
}

/// Reads one line that holds a game, finished or not, in any notation.
///
/// ```
/// let entry = tenpin::read("Ana: X 7/ 9-")?;
/// assert_eq!(entry.name.unwrap().to_string(), "Ana");
/// assert_eq!(entry.game.max_score(), 258);
/// # Ok::<(), tenpin::Error>(())
/// ```
pub fn read<T: AsRef<[u8]> + ?Sized>(line: &T) -> Result<Entry<'_>, Error> {
    let mut game = Game::new();
    Ok(Entry { name: read_into(line.as_ref(), &mut game)?, game })
}

/// Scores one line that holds a finished game, in any notation.
///
/// ```
/// assert_eq!(tenpin::score("X|7/|9-|X|-8|8/|-6|X|X|X||81"), Ok(167));
///
/// let error = tenpin::score("43 44 56").unwrap_err();
/// assert_eq!(error.to_string(), "frame 3 knocks down 11 pins, but a rack holds 10");
/// assert_eq!((error.kind(), error.span()), (tenpin::ErrorKind::TooManyPins, 7..8));
/// ```
pub fn score<T: AsRef<[u8]> + ?Sized>(line: &T) -> Result<u16, Error> {
    final_score(&read(line)?.game, line.as_ref())
}

/// [`read`], into a new game that then need not be moved.
#[inline(never)]
pub(crate) fn read_into<'a>(line: &'a [u8], game: &mut Game) -> Result<Option<Name<'a>>, Error> {
    if line.len() > LINE_LIMIT {
        return Err(Error::new(ErrorKind::TooLong, LINE_LIMIT..line.len(), game.state()));
    }
    let (name, balls) = name::split(line);
    reader::read_game(&mut Tokens::new(line, balls), game)?;
    if game.balls().is_empty() {
        let kind = if name.is_none() { ErrorKind::Empty } else { ErrorKind::NotAGame };
        return Err(Error::new(kind, 0..line.len(), game.state()));
    }
    Ok(name)
}

/// The score of a `game` that was read from `line`, or the error that it is unfinished.
pub(crate) fn final_score(game: &Game, line: &[u8]) -> Result<u16, Error> {
    game.score().ok_or_else(|| {
        let mut tokens = Tokens::new(line, name::split(line).1);
        tokens.scan(Form::Balls);
        let end = tokens.span(tokens.len().wrapping_sub(1)).map_or(0, |last| last.end);
        let lacks_fill = game.state().earned_fill();
        let kind = if lacks_fill { ErrorKind::MissingFillBall } else { ErrorKind::Unfinished };
        Error::new(kind, end..end, game.state())
    })
}

/// Whether a line opens with something that reads as a name, as a title does too.
pub(crate) fn has_name(line: &[u8]) -> bool {
    name::split(line).0.is_some()
}

/// Whether a line is an empty row or a comment.
pub(crate) fn holds_nothing(line: &[u8]) -> bool {
    line.len() <= LINE_LIMIT
        && symbols::first_symbol(line).is_none_or(|at| line.get(at) == Some(&b'#'))
}
