//! The fast path: lines go to a kernel in batches, and their scores come out of a table.

use super::lines::Lines;
use super::output::Output;
use crate::kernel::Kernel;
use crate::rules::BEST_SCORE;

const BATCH: usize = 1024;

/// A score's digits and a newline, then in the last byte how many bytes those are.
type Printed = [u8; 8];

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
        let mut writer = ScoreWriter { printed: [[0; 8]; _], scores: [0; _], misses: 0, pause: 0 };
        for (mut score, printed) in writer.printed.iter_mut().enumerate() {
            let (mut text, mut length) = (u64::from(b'\n'), 1u64);
            while length == 1 || score > 0 {
                text = text << 8 | u64::from(b'0' + (score % 10) as u8);
                (score, length) = (score / 10, length + 1);
            }
            *printed = (text | length << 56).to_le_bytes();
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
            self.misses = if progress.games == 0 { self.misses.saturating_add(1) } else { 0 };
            self.pause = self.misses / 2;
            if progress.games < BATCH {
                break;
            }
        }
    }

    #[inline(never)]
    fn print(&self, count: usize, out: &mut Output) {
        out.fill(count * "300\n".len() + size_of::<Printed>(), |room| {
            let mut filled = 0;
            for &score in &self.scores[..count] {
                let printed = u64::from_le_bytes(self.printed[usize::from(score)]);
                room[filled..filled + 8].copy_from_slice(&printed.to_le_bytes());
                filled += (printed >> 56) as usize;
            }
            filled
        });
    }
}
