//! The name and the date of a row. Under a merged cell they are blank, and are those above.

use alloc::vec::Vec;

use super::label_columns::DateColumn;
use crate::input::cells::TableRow;
use crate::input::date::Date;

/// The last name that was written.
#[derive(Default)]
pub struct LastName {
    /// It is empty if there is none.
    pub text: Vec<u8>,
    pub is_in_this_row: bool,
}

impl LastName {
    /// Takes the row's name if it has one. A first name and a last are two `columns`.
    #[inline]
    pub fn read(&mut self, columns: &[usize], row: &TableRow) {
        self.is_in_this_row = false;
        for &column in columns {
            let ([part @ .., b':'] | part) = row.text(column);
            // `NA` may be somebody's initials, but JSON's `null` has no quotes.
            if part.is_empty() || part == b"null" && row.span(column).len() == part.len() {
                continue;
            }
            match core::mem::replace(&mut self.is_in_this_row, true) {
                true => self.text.push(b' '),
                false => self.text.clear(),
            }
            self.text.extend_from_slice(part.trim_ascii_end());
        }
    }

    pub fn get(&self) -> Option<&[u8]> {
        Some(self.text.as_slice()).filter(|text| !text.is_empty())
    }
}

/// The last date that was written.
#[derive(Default)]
pub struct LastDate {
    /// It is empty if there is none.
    pub text: Vec<u8>,
    /// It is `None` if that text is no date.
    pub meaning: Option<Date>,
    pub is_in_this_row: bool,
}

impl LastDate {
    pub fn read(&mut self, DateColumn { column, order }: DateColumn, row: &TableRow) {
        let cell = row.value(column);
        self.is_in_this_row = !cell.is_empty();
        if self.is_in_this_row && cell != self.text {
            self.text.clear();
            self.text.extend_from_slice(cell);
            self.meaning = Date::parse_cell(cell, order);
        }
    }
}
