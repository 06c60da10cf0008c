//! The iterator that counts and chances share.

use core::iter::Zip;
use core::ops::RangeFrom;
use core::slice;

/// Each possible score from the lowest up, with its number of games or its chance.
#[derive(Clone, Debug)]
pub struct ByScore<'a, T>(Zip<RangeFrom<u16>, slice::Iter<'a, T>>);

impl<'a, T> ByScore<'a, T> {
    pub(super) fn new(amounts: &'a [T]) -> ByScore<'a, T> {
        ByScore((0..).zip(amounts))
    }
}

impl<T: Copy + Default + PartialEq> Iterator for ByScore<'_, T> {
    type Item = (u16, T);

    fn next(&mut self) -> Option<(u16, T)> {
        self.0.find_map(|(score, &amount)| (amount != T::default()).then_some((score, amount)))
    }
}
