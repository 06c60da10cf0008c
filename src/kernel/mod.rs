//! The fast scorers of the hole's notation.
//!
//! A kernel answers for a legal, finished game in exactly that notation, and declines anything
//! else. It never words an error: the reader takes what it declines.

#[cfg(x86_64_linux)]
mod asm;
#[cfg(x86_64_linux)]
mod avx2;
mod byte_loop;
mod progress;
mod rust;

use core::fmt;

use crate::rules::BEST_SCORE;
#[cfg(x86_64_linux)]
use asm::score as faster_byte_loop;
use byte_loop::{Scored, WINDOW, line_by_line, place};
pub use progress::Progress;
#[cfg(not(x86_64_linux))]
use rust::score as faster_byte_loop;

/// Which kernel to use. All give the same answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// The byte loop in Rust, which runs everywhere.
    Rust,
    /// The byte loop in assembly, on x86-64 Linux.
    Asm,
    /// The vector kernel, on x86-64 Linux with AVX2.
    Avx2,
}

impl Engine {
    /// [`Kernel::score`] with no kernel to set up, for a program with few games. One game fills no
    /// vector, so it takes a byte loop: the one in Rust if that is asked for, or is the only one.
    ///
    /// ```
    /// assert_eq!(tenpin::Engine::Asm.score(b"9- 9- 9- 9- 9- 9- 9- 9- 9- 9- "), Some(90));
    /// ```
    pub fn score(self, game: &[u8]) -> Option<u16> {
        let byte_loop = if self == Engine::Rust { rust::score } else { faster_byte_loop };
        let mut window = [b'\n'; WINDOW];
        let Scored { score, length } = byte_loop(place(game, &mut window)?);
        (score <= BEST_SCORE.into() && length == game.len()).then_some(score as u16)
    }
}

/// An [`Engine`] that is known to run on this machine.
///
/// ```
/// let kernel = tenpin::Kernel::fastest();
/// assert_eq!(kernel.score(" X 7/ 9-  X -8 ⑧/ -6  X  X X81".as_bytes()), Some(167));
/// assert_eq!(kernel.score(b"XXXXXXXXXXXX"), None); // a game, but not in the hole's notation
/// ```
#[derive(Clone)]
pub struct Kernel(Variant);

#[derive(Clone)]
enum Variant {
    Rust,
    #[cfg(x86_64_linux)]
    Asm,
    #[cfg(x86_64_linux)]
    Avx2(avx2::Avx2),
}

impl Kernel {
    /// `None` if this machine cannot run `engine`.
    pub fn new(engine: Engine) -> Option<Kernel> {
        Some(Kernel(match engine {
            Engine::Rust => Variant::Rust,
            #[cfg(x86_64_linux)]
            Engine::Asm => Variant::Asm,
            #[cfg(x86_64_linux)]
            Engine::Avx2 => Variant::Avx2(avx2::Avx2::new()?),
            #[cfg(not(x86_64_linux))]
            _ => return None,
        }))
    }

    /// The fastest kernel that runs here. Asking the processor may take microseconds, so keep it.
    pub fn fastest() -> Kernel {
        Kernel::new(Engine::Avx2)
            .or_else(|| Kernel::new(Engine::Asm))
            .unwrap_or(Kernel(Variant::Rust))
    }

    /// The score of one game, given without a line end, or `None` if it is declined.
    pub fn score(&self, game: &[u8]) -> Option<u16> {
        let (mut score, mut window) = ([0], [b'\n'; WINDOW]);
        let progress = self.score_lines(place(game, &mut window)?, &mut score);
        (progress.bytes == game.len() + 1 && game.last() != Some(&b'\r')).then_some(score[0])
    }

    /// Scores lines that end in LF or CRLF, until it declines one or `scores` is full.
    /// The part of `scores` after the last stored score may be overwritten.
    ///
    /// ```
    /// let input = b"9- 9- 9- 9- 9- 9- 9- 9- 9- 9- \nnonsense\n";
    /// let mut scores = [0; 100];
    /// let progress = tenpin::Kernel::fastest().score_lines(input, &mut scores);
    /// assert_eq!(scores[..progress.games], [90]);
    /// assert_eq!(&input[progress.bytes..], b"nonsense\n");
    /// ```
    pub fn score_lines(&self, input: &[u8], scores: &mut [u16]) -> Progress {
        match &self.0 {
            Variant::Rust => line_by_line(rust::score, input, scores),
            #[cfg(x86_64_linux)]
            Variant::Asm => line_by_line(asm::score, input, scores),
            #[cfg(x86_64_linux)]
            Variant::Avx2(avx2) => avx2.score_lines(input, scores),
        }
    }
}

impl fmt::Debug for Kernel {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let engine = match self.0 {
            Variant::Rust => Engine::Rust,
            #[cfg(x86_64_linux)]
            Variant::Asm => Engine::Asm,
            #[cfg(x86_64_linux)]
            Variant::Avx2(_) => Engine::Avx2,
        };
        formatter.debug_tuple("Kernel").field(&engine).finish()
    }
}
