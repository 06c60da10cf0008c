//! The AVX2 kernel, which scores 32 games at once.
//!
//! [`squeeze`] shrinks each three-byte split to one byte, after which every legal line has the same
//! length and no line end has to be looked for. [`columns`] turns 32 such rows on their side, so
//! that each vector holds one column of all the games, and [`score`] plays them side by side.
#![allow(unsafe_code)]

mod columns;
mod cpu;
mod score;
mod squeeze;
mod vector;

use super::Progress;
use squeeze::{BLOCK, Shuffles, Squeezer};

/// The games in a batch: one for each byte of a vector.
const GAMES: usize = 32;
/// A row without its line end.
const GAME_LENGTH: usize = 30;
/// The longest batch, which has CRLF.
const BATCH_BYTES: usize = GAMES * (GAME_LENGTH + 2);
/// The most that is squeezed beyond a batch.
const LEFTOVER: usize = GAMES + BLOCK;

/// Squeezed lines, one after the other.
type Rows = [u8; BATCH_BYTES + LEFTOVER];

/// Holding one shows that the CPU and the operating system support AVX2.
#[derive(Clone, Debug)]
pub(super) struct Avx2(Shuffles);

impl Avx2 {
    pub fn new() -> Option<Avx2> {
        cpu::has_avx2().then(|| Avx2(Shuffles::new()))
    }

    pub fn score_lines(&self, input: &[u8], scores: &mut [u16]) -> Progress {
        let mut progress = Progress::default();
        // SAFETY: `new` saw both features.
        while unsafe { score_run(&self.0, input, scores, &mut progress) } {}
        progress
    }
}

/// Goes on from `progress` over lines that all end alike. True if only that stopped it.
#[target_feature(enable = "avx2,popcnt")]
fn score_run(
    shuffles: &Shuffles,
    input: &[u8],
    scores: &mut [u16],
    progress: &mut Progress,
) -> bool {
    let mut tail = [0; _];
    let mut squeezer = Squeezer::new(shuffles, &input[progress.bytes..], &mut tail);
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
        match room.first_chunk_mut() {
            Some(room) => *room = batch.scores,
            None => copy_some(room, batch.scores),
        }
        progress.games += games;
        progress.bytes += games * stride + 2 * batch.splits_in_first(games);

        let next_row = games * stride;
        if games < GAMES || progress.games == scores.len() {
            let other_end = if is_crlf { b'\n' } else { b'\r' };
            return rows[next_row + GAME_LENGTH] == other_end && progress.games < scores.len();
        }
        let leftover: [u8; LEFTOVER] =
            *rows[next_row..].first_chunk().expect("it follows the batch");
        rows[..LEFTOVER].copy_from_slice(&leftover);
        filled -= next_row;
    }
}

/// Out of line, so that the usual copy keeps a fixed length.
#[cold]
#[inline(never)]
fn copy_some(room: &mut [u16], scores: [u16; GAMES]) {
    room.copy_from_slice(&scores[..room.len()]);
}
