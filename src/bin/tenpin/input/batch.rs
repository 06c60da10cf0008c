//! Scores many lines at a time, with a kernel or the library's fast loop, where nothing but the
//! scores is wanted.

use tenpin::{Engine, Form, Kernel, Progress, Reader, Rules};

use super::intake::Intake;
use super::lines::Lines;
use super::options::{InputOptions, Wanted};

/// The most lines that are scored at once.
const BATCH: usize = 1024;
/// A try at the kernel that scores fewer games than this saves little, and counts as fruitless.
const WORTH_A_TRY: usize = 3;

pub struct Batches {
    /// There is none where the lines cannot be in the hole's notation.
    kernel: Option<Kernel>,
    reader: Reader,
    scores: [u16; BATCH],
    /// The kernel's fruitless tries in a row.
    misses: u8,
    /// The turns to leave to the reader before the kernel's next try.
    pause: u8,
}

/// Whether a line in the hole's notation means what a kernel takes it to mean.
pub fn suits_kernels(options: &InputOptions) -> bool {
    matches!(options.form, None | Some(Form::Frames))
        && options.rules == Rules::Traditional
        && options.bowler.is_none()
        && options.header.is_none()
}

impl Batches {
    /// There are none if more than each line's score is needed.
    pub fn new(intake: &Intake, reader: Reader, has_labels: bool) -> Option<Batches> {
        let (Wanted::BareScores(engine), None) = (intake.wants.games, intake.options.bowler) else {
            return None;
        };
        let kernel = match engine {
            _ if has_labels || !suits_kernels(intake.options) => None,
            Some(engine) => Kernel::new(engine),
            None => Kernel::new(Engine::Avx2).or_else(|| Kernel::new(Engine::Asm)),
        };
        Some(Batches { kernel, reader, scores: [0; _], misses: 0, pause: 0 })
    }

    /// Scores unread lines until one needs the whole reader. In a file of another notation every
    /// try of the kernel is wasted, so tries grow rarer while they fail.
    pub fn score(&mut self, intake: &mut Intake, lines: &mut Lines) {
        while !lines.unread().is_empty() {
            let mut room = BATCH;
            if let Some(kernel) = &mut self.kernel {
                if self.pause == 0 {
                    let progress = kernel.score_lines(lines.unread(), &mut self.scores);
                    let games = self.hand_over(progress, intake, lines);
                    self.misses =
                        if games < WORTH_A_TRY { self.misses.saturating_add(1) } else { 0 };
                    if games == BATCH {
                        continue;
                    }
                    // After a good run, the line that stopped the kernel is most often a mistake.
                    if self.misses == 0 {
                        break;
                    }
                    self.pause = 1 + self.misses / 2;
                }
                self.pause -= 1;
                room = 1 + 4 * usize::from(self.misses);
            }
            let progress = self.reader.score_lines(lines.unread(), &mut self.scores[..room]);
            if self.hand_over(progress, intake, lines) < room {
                break;
            }
        }
    }

    /// Gives the number of lines that were taken.
    fn hand_over(&self, progress: Progress, intake: &mut Intake, lines: &mut Lines) -> usize {
        lines.skip(progress.games, progress.bytes);
        intake.hand_over_scores(&self.scores[..progress.games]);
        progress.games
    }
}
