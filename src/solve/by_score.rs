//! The iterator that counts and chances share.

use super::survey::Row;

/// Each possible score from the lowest up, with its number of games or its chance.
#[derive(Clone, Debug)]
pub struct ByScore<'a, T> {
    row: &'a Row<T>,
    score: u16,
}

impl<'a, T> ByScore<'a, T> {
    pub(super) fn new(row: &'a Row<T>) -> ByScore<'a, T> {
        ByScore { row, score: 0 }
    }
}

impl<T: Copy + Default + PartialEq> Iterator for ByScore<'_, T> {
    type Item = (u16, T);

    fn next(&mut self) -> Option<(u16, T)> {
        loop {
            let (score, amount) = (self.score, *self.row.get(usize::from(self.score))?);
            self.score += 1;
            if amount != T::default() {
                return Some((score, amount));
            }
        }
    }
}
