//! The fast path: lines go to a kernel in batches, and their scores come out of a table.

use super::lines::Lines;
use super::output::Output;
use crate::kernel::Kernel;
use crate::rules::BEST_SCORE;

const BATCH: usize = 1024;
/// A try at a kernel that scores fewer games than this saves little, and counts as fruitless.
const WORTH_A_TRY: usize = 3;

/// From the low byte up: a score's digits and a newline. The top byte says how many those are.
type Printed = u64;

#[inline(never)]
fn printed(score: u16) -> Printed {
    let digit = |place: u16| b'0' + (score / place % 10) as u8;
    let digits = u32::from_le_bytes([digit(100), digit(10), digit(1), b'\n']);
    let zeros = u32::from(score < 100) + u32::from(score < 10);
    u64::from(digits >> (8 * zeros)) | u64::from(4 - zeros) << 56
}

/// Stores all eight bytes at `at`, which is quicker than only some, and gives the end of the text.
#[inline(always)]
fn store(printed: Printed, at: usize, room: &mut [u8]) -> usize {
    room[at..at + 8].copy_from_slice(&printed.to_le_bytes());
    at + (printed >> 56) as usize
}

/// One score on a line.
#[inline(never)]
pub fn print(out: &mut Output, score: u16) {
    out.fill(size_of::<Printed>(), |room| store(printed(score), 0, room));
}

pub struct ScoreWriter {
    printed: [Printed; BEST_SCORE as usize + 1],
    scores: [u16; BATCH],
    /// The kernel's fruitless tries in a row.
    misses: u8,
    /// The lines to leave to the reader before the next try.
    pause: u8,
}

impl ScoreWriter {
    pub fn new() -> ScoreWriter {
        let mut writer = ScoreWriter { printed: [0; _], scores: [0; _], misses: 0, pause: 0 };
        for score in 0..BEST_SCORE + 1 {
            writer.printed[usize::from(score)] = printed(score);
        }
        writer
    }

    /// Scores unread lines until the kernel declines one. In a file of another notation every try
    /// is wasted, so tries grow rarer while they fail.
    #[inline(never)]
    pub fn score_lines(&mut self, kernel: &Kernel, lines: &mut Lines, out: &mut Output) {
        if self.pause > 0 {
            self.pause -= 1;
            return;
        }
        while !lines.unread().is_empty() {
            let progress = kernel.score_lines(lines.unread(), &mut self.scores);
            lines.skip(progress.games, progress.bytes);
            self.print(progress.games, out);
            self.misses =
                if progress.games < WORTH_A_TRY { self.misses.saturating_add(1) } else { 0 };
            self.pause = self.misses / 2;
            if progress.games < BATCH {
                break;
            }
        }
    }

    #[inline(never)]
    fn print(&self, count: usize, out: &mut Output) {
        out.fill(count * "300\n".len() + size_of::<Printed>(), |room| {
            let scores = self.scores[..count].iter();
            scores.fold(0, |at, &score| store(self.printed[usize::from(score)], at, room))
        });
    }
}
