//! The sizes of a batch of games, on which the three steps agree.

/// The games in a batch: one for each byte of a vector.
pub const GAMES: usize = 32;
/// A row without its line end.
pub const GAME_LENGTH: usize = 30;
/// The longest batch, which has CRLF.
pub const BATCH_BYTES: usize = GAMES * (GAME_LENGTH + 2);
/// The bytes that are squeezed in one turn.
pub const BLOCK: usize = 64;
/// The most that is squeezed beyond a batch: one with LF is a byte a game shorter than the
/// longest, and the squeezer stops only after a whole block.
pub const LEFTOVER: usize = GAMES + BLOCK;

/// Squeezed lines, one after the other.
pub type Rows = [u8; BATCH_BYTES + LEFTOVER];
