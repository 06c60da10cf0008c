//! The settings under which a row is read: its form, its file's layout, and the caller's terms.

use core::fmt;

use super::doubt::Reading;
use crate::rules::Rules;

/// A way to write a game's balls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Form {
    /// A list of single balls: `10 7 3 9 0`.
    Balls,
    /// Whole frames, in which `10` is one pin and a miss: `X 7/ 90`.
    Frames,
    /// Two cells for each frame, and three for the last: `10,0,7,3,9,`. Beside a strike stands a
    /// blank, `0` or `-`, and any other blank is a miss.
    Grid,
}

/// How a file writes its balls, where one row alone cannot show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Convention {
    /// Each row shows its own form.
    Usual,
    /// A list is a grid, with a `0` or `-` beside each strike.
    PaddedGrid,
    /// A list is a grid, with a blank for each miss.
    SparseGrid,
    /// In a frame's cell, a slash parts the balls.
    Slashes,
}

/// How every row of a file is read. [`Reader::choose`](crate::Reader::choose) finds it, and the
/// default reads each line by itself.
///
/// It displays as the words that follow "each line is read as".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// How many pieces stand before the balls, or `None` if each line shows where its name ends.
    pub(super) labels: Option<usize>,
    pub(super) convention: Convention,
    /// Labels and a convention that the file may have, but with too little evidence to use them. A
    /// line that they would score differently is in doubt.
    suspected: Option<(Option<usize>, Convention)>,
    /// For each [`Reading`], whether it is still open, and so puts a game in doubt.
    pub(super) open: [bool; Reading::COUNT],
}

impl Layout {
    pub(super) const PLAIN: Layout = Layout::new(None, Convention::Usual);

    pub(super) const fn new(labels: Option<usize>, convention: Convention) -> Layout {
        Layout { labels, convention, suspected: None, open: [true; _] }
    }

    /// Whether it may find another game in a line than that line alone would give.
    pub fn is_inferred(self) -> bool {
        self.labels.is_some() || self.convention != Convention::Usual
    }

    /// The layout that infers nothing, but puts in doubt each game that this one reads otherwise.
    #[must_use]
    pub fn only_suspected(self) -> Layout {
        match self.is_inferred() {
            true => Layout { suspected: Some((self.labels, self.convention)), ..Layout::PLAIN },
            false => self,
        }
    }

    pub(super) fn suspicion(&self) -> Option<Layout> {
        self.suspected.map(|(labels, convention)| Layout::new(labels, convention))
    }

    pub(super) fn leaves_open(&self, reading: Reading) -> bool {
        self.open[reading as usize]
    }
}

impl Default for Layout {
    fn default() -> Layout {
        Layout::PLAIN
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.labels {
            None => {}
            Some(1) => formatter.write_str("a label, then ")?,
            Some(labels) => write!(formatter, "{labels} labels, then ")?,
        }
        formatter.write_str(match self.convention {
            Convention::Usual => "a game",
            Convention::PaddedGrid => "a grid of two cells a frame",
            Convention::SparseGrid => "a grid of two cells a frame, with a blank for a miss",
            Convention::Slashes => "frames with `/` between their balls",
        })
    }
}

/// All that parsing depends on, besides the row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Terms {
    /// The only form that is read, if one was asked for.
    pub form: Option<Form>,
    pub finished_only: bool,
    /// A total that was recorded for the game, which settles a doubt.
    pub total: Option<u16>,
    pub rules: Rules,
    pub layout: Layout,
}

impl Terms {
    pub fn finished(&self) -> Terms {
        Terms { finished_only: true, ..*self }
    }

    pub fn with_layout(&self, layout: Layout) -> Terms {
        Terms { layout, ..*self }
    }
}
