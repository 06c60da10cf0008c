//! The iterator that counts and chances share.

use core::iter::Enumerate;
use core::slice;

use super::survey::Row;

/// Each possible score from the lowest up, with its number of games or its chance.
#[derive(Clone, Debug)]
pub struct ByScore<'a, T>(Enumerate<slice::Iter<'a, T>>);

impl<'a, T> ByScore<'a, T> {
    pub(super) fn new(row: &'a Row<T>) -> ByScore<'a, T> {
        ByScore(row.iter().enumerate())
    }
}

impl<T: Copy + Default + PartialEq> Iterator for ByScore<'_, T> {
    type Item = (u16, T);

    fn next(&mut self) -> Option<(u16, T)> {
        let (score, &amount) = self.0.find(|(_, amount)| **amount != T::default())?;
        Some((score as u16, amount))
    }
}
