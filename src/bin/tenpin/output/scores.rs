//! Bare scores, one a line. There may be millions, so they bypass `core::fmt`.

use super::Stream;

pub const BEST_SCORE: u16 = 300;
/// How many scores there are, with 0.
pub const SCORES: usize = BEST_SCORE as usize + 1;
/// The most scores that a [`Printer`] takes at once.
pub const BATCH: usize = 1024;

/// From the low byte up: a score's digits and a newline. The top byte says how many those are.
type Printed = u64;

fn printed(score: u16) -> Printed {
    let digit = |place: u16| b'0' + (score / place % 10) as u8;
    let digits = u32::from_le_bytes([digit(100), digit(10), digit(1), b'\n']);
    let zeros = u32::from(score < 100) + u32::from(score < 10);
    u64::from(digits >> (8 * zeros)) | u64::from(4 - zeros) << 56
}

/// Stores all eight bytes at `at`, which is one instruction, and gives the end of the text.
fn store<const N: usize>(printed: Printed, at: usize, room: &mut [u8; N]) -> usize {
    assert!(at <= N - size_of::<Printed>());
    if let Some(word) = room.split_at_mut_checked(at).and_then(|(_, rest)| rest.first_chunk_mut()) {
        *word = printed.to_le_bytes();
    }
    at + (printed >> 56) as usize
}

pub fn print(out: &mut Stream, score: u16) {
    let length = store::<{ size_of::<Printed>() }>(printed(score), 0, out.room());
    out.advance(length);
}

/// Every score's text, worked out beforehand.
pub struct Printer([Printed; SCORES]);

impl Printer {
    pub fn new() -> Printer {
        Printer(core::array::from_fn(|score| printed(score as u16)))
    }

    pub fn print(&self, out: &mut Stream, scores: &[u16]) {
        let room: &mut [u8; BATCH * "300\n".len() + size_of::<Printed>()] = out.room();
        let mut length = 0;
        for &score in scores {
            length = store(self.0[usize::from(score)], length, room);
        }
        out.advance(length);
    }
}
