//! The answer of every function that scores many lines at once.

/// How far [`Kernel::score_lines`](crate::Kernel::score_lines) got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The scores that it stored.
    pub games: usize,
    /// The input that those took up, line ends included.
    pub bytes: usize,
}
