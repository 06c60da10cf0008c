//! What the byte loops in Rust and in assembly share: the window that they read, their answer, and
//! the loop over lines.

use super::progress::Progress;
use crate::rules::BEST_SCORE;

/// How many bytes a byte loop may read from the start of a game. The longest line has 52.
pub(super) const WINDOW: usize = 64;

/// Copies `game` to the start of `window`, if it leaves room for a line end.
pub(super) fn place<'a>(game: &[u8], window: &'a mut [u8; WINDOW]) -> Option<&'a [u8; WINDOW]> {
    window[..WINDOW - 1].get_mut(..game.len())?.copy_from_slice(game);
    Some(window)
}

/// A byte loop's answer for the game at the start of its window.
#[repr(C)]
pub(super) struct Scored {
    /// A declined game has more than the best score here.
    pub score: usize,
    pub length: usize,
}

/// Runs a byte loop on each line.
pub(super) fn line_by_line(
    score: fn(&[u8; WINDOW]) -> Scored,
    input: &[u8],
    scores: &mut [u16],
) -> Progress {
    let (mut games, mut unread) = (0, input);
    let mut padded;
    for slot in scores {
        let window = match unread.first_chunk() {
            Some(window) => window,
            None => {
                // No game holds a zero.
                padded = [0; WINDOW];
                padded[..unread.len()].copy_from_slice(unread);
                &padded
            }
        };
        let Scored { score, length } = score(window);
        // Branches rather than arithmetic, so that the next game need not wait for these loads.
        unread = match unread.get(length..) {
            _ if score > BEST_SCORE.into() => break,
            Some([b'\n', later @ ..] | [b'\r', b'\n', later @ ..]) => later,
            _ => break,
        };
        *slot = score as u16;
        games += 1;
    }
    Progress { games, bytes: input.len() - unread.len() }
}
