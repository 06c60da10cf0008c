//! A game, with what is shown beside it.

use tenpin::Game;

pub struct NamedGame<'a> {
    pub name: Option<&'a [u8]>,
    pub game: &'a Game,
    /// The total that was written beside it.
    pub recorded: Option<u16>,
    /// Its line in its file, or its place among others, from 1.
    pub line: u64,
}
