//! How the lines of a file are laid out.

use core::fmt;

/// How every line of a file is read. The default reads each line by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layout(());

impl Layout {
    pub(super) const PLAIN: Layout = Layout(());

    /// Whether it reads lines otherwise than each would be read alone.
    pub fn is_inferred(self) -> bool {
        false
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a game in any notation")
    }
}
