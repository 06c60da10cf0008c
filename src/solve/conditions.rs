//! Conditions on a game's strikes and spares, and how the survey keeps count of those.

use core::ops::RangeInclusive;

use crate::rules::{MOST_SPARES, MOST_STRIKES};

/// What a game must have to count in a [`Puzzle`](super::Puzzle). The default lets every game count.
///
/// Marks are counted on the whole sheet: those of fill balls, and those already thrown, too.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conditions {
    /// How many strikes it may have.
    pub strikes: Option<RangeInclusive<u8>>,
    /// How many spares it may have.
    pub spares: Option<RangeInclusive<u8>>,
}

/// The numbers of strikes and spares in a game so far. A mark that has no condition is not counted,
/// which keeps the survey's table small.
#[derive(Clone, Copy, Default)]
pub(super) struct MarkCounts {
    strikes: u8,
    spares: u8,
}

impl Conditions {
    pub(super) const NONE: Conditions = Conditions { strikes: None, spares: None };

    /// The highest counts that a game can have without breaking a condition.
    const fn highest(&self) -> MarkCounts {
        const fn highest(allowed: &Option<RangeInclusive<u8>>, possible: u8) -> u8 {
            match allowed {
                Some(allowed) if *allowed.end() < possible => *allowed.end(),
                Some(_) => possible,
                None => 0,
            }
        }
        MarkCounts {
            strikes: highest(&self.strikes, MOST_STRIKES),
            spares: highest(&self.spares, MOST_SPARES),
        }
    }

    /// How many values [`Conditions::each_count`] has.
    pub(super) const fn number_of_counts(&self) -> usize {
        self.position(self.highest()) + 1
    }

    /// All the counts that the survey keeps apart.
    pub(super) fn each_count(&self) -> impl Iterator<Item = MarkCounts> + use<> {
        let highest = self.highest();
        (0..=highest.strikes).flat_map(move |strikes| {
            (0..=highest.spares).map(move |spares| MarkCounts { strikes, spares })
        })
    }

    /// The position of `counts` in [`Conditions::each_count`].
    pub(super) const fn position(&self, counts: MarkCounts) -> usize {
        counts.strikes as usize * (self.highest().spares as usize + 1) + counts.spares as usize
    }

    /// The counts after some more strikes and spares, or `None` if those are too many.
    pub(super) fn add(&self, counts: MarkCounts, strikes: u8, spares: u8) -> Option<MarkCounts> {
        let strikes = if self.strikes.is_some() { counts.strikes + strikes } else { 0 };
        let spares = if self.spares.is_some() { counts.spares + spares } else { 0 };
        let highest = self.highest();
        (strikes <= highest.strikes && spares <= highest.spares)
            .then_some(MarkCounts { strikes, spares })
    }

    /// Whether a finished game with these counts meets the conditions.
    pub(super) fn are_met_by(&self, counts: MarkCounts) -> bool {
        self.strikes.as_ref().is_none_or(|allowed| allowed.contains(&counts.strikes))
            && self.spares.as_ref().is_none_or(|allowed| allowed.contains(&counts.spares))
    }
}
