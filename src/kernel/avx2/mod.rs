//! The AVX2 kernel, which scores 32 games at once.
//!
//! # The algorithm
//!
//! ```text
//! loop:
//!     rows    = the next 32 lines, with each split shrunk to one byte       squeeze.rs
//!     columns = for each place in a row, that byte of all 32 rows           columns.rs
//!     check and score all 32 games, a column at a time                      score.rs
//!     keep the scores of the rows before the first illegal one
//!     stop if there was an illegal one
//! ```
//!
//! Each of those files gives its own step in the same way: plainly first, and then what makes it
//! fast.
//!
//! # Optimisations
//!
//! - **Fixed stride.** Only splits make legal lines differ in length. Once they are squeezed, row
//!   `n` starts at `n * stride`, and no line end has to be looked for. A line of another length
//!   puts all later rows out of step, but it is illegal itself, so they are never used.
//! - **One game in each byte.** Every frame depends on the one before, but no game on another. So
//!   a vector holds one ball of 32 games, rather than 32 bytes of one game.
//! - **Counting back.** Nothing records where a row came from. The input that some legal rows took
//!   up is their length, and two bytes more for each split in them.
//! - **Runs.** The first row decides between LF and CRLF for its whole batch. A line with the other
//!   end stops the run as an illegal one would, and a new run starts there.
//! - **Zero padding.** Zeros follow the input, and no legal row holds one. So the last, short batch
//!   needs no code of its own.
//!
//! Gains in time are for all of `tenpin` on a big file from `tenpin sim --plain`, on an AMD Zen 3.
#![allow(unsafe_code)]

mod batch;
mod columns;
mod cpu;
mod score;
mod squeeze;
mod vector;

use super::progress::Progress;
use batch::{GAME_LENGTH, GAMES, LEFTOVER, Rows};
use squeeze::{SPLIT_PREFIX, Squeezer};
use vector::{chunk, chunk_mut};

/// Holding one shows that the CPU and Linux support AVX2.
#[derive(Clone, Debug)]
pub(super) struct Avx2(());

impl Avx2 {
    pub fn new() -> Option<Avx2> {
        cpu::has_avx2().then_some(Avx2(()))
    }

    pub fn score_lines(&self, input: &[u8], scores: &mut [u16]) -> Progress {
        let mut progress = Progress::default();
        // SAFETY: `new` saw both features.
        while unsafe { score_run(input, scores, &mut progress) } {}
        progress
    }
}

/// Goes on from `progress` over lines that all end alike. True if the next line seems to have the
/// other line end and there is room for its score, so that another run should follow.
#[target_feature(enable = "avx2,popcnt")]
fn score_run(input: &[u8], scores: &mut [u16], progress: &mut Progress) -> bool {
    let mut tail = [0; _];
    let mut squeezer = Squeezer::new(&input[progress.bytes..], &mut tail);
    let mut rows: Rows = [0; _];
    let mut columns = [vector::ZERO; _];
    let mut filled = 0;
    loop {
        filled = squeezer.fill(&mut rows, filled);
        let is_crlf = rows[GAME_LENGTH] == b'\r';
        let stride = GAME_LENGTH + 1 + usize::from(is_crlf);
        columns::transpose(&rows, stride, &mut columns);
        let batch = score::score(&columns, is_crlf);

        let room = &mut scores[progress.games..];
        let games = batch.legal_games.min(room.len());
        room[..games].copy_from_slice(&batch.scores[..games]);
        progress.games += games;
        progress.bytes += games * stride + SPLIT_PREFIX.len() * batch.splits_in_first(games);

        let next_row = games * stride;
        if games < GAMES || progress.games == scores.len() {
            let other_end = if is_crlf { b'\n' } else { b'\r' };
            return rows[next_row + GAME_LENGTH] == other_end && progress.games < scores.len();
        }
        // What was squeezed beyond this batch begins the next.
        *chunk_mut(&mut rows, 0) = *chunk::<LEFTOVER>(&rows, next_row);
        filled -= next_row;
    }
}
