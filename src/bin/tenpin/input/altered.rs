//! What a spreadsheet does to the frames and balls that are typed into it.

use tenpin::Form;

use super::date::Date;
use crate::diagnostic::Diagnostic;

/// A spreadsheet takes `9-` for minus nine, and saves `-9`. That is a legal frame with another
/// bonus, so only the whole file shows it: bowlers miss with a second ball far more than a first.
pub fn moved_minus<'a>(cells: impl Iterator<Item = &'a [u8]>) -> Option<Diagnostic> {
    let (mut frames, mut first_misses) = (0, 0);
    for cell in cells.map(<[u8]>::trim_ascii).filter(|cell| matches!(cell.len(), 1..=3)) {
        match cell {
            [b'1'..=b'9', b'-'] | [b'2'..=b'9', b'0'] => return None,
            [b'-', b'1'..=b'9'] => first_misses += 1,
            _ => {}
        }
        frames += 1;
    }
    (first_misses >= 3 && 20 * first_misses >= frames).then(|| {
        let message = "many frames start with a miss and none ends with one, so scores may be low";
        Diagnostic::warning("moved_minus", message)
            .help("a spreadsheet turns `9-` into `-9`; format those cells as text, or write `90`")
    })
}

/// The likely cause, if a `cell` that was refused is what a spreadsheet makes of a right one.
pub fn cause(cell: &[u8], form: Form) -> Option<&'static str> {
    let has_month = || Date::parse(&[cell, b" 2000"].concat(), None).is_some();
    let is_date = Date::parse_cell(cell, None).is_some()
        || cell.iter().any(u8::is_ascii_alphabetic) && has_month();
    match (cell, form) {
        _ if is_date => Some("a spreadsheet turns `8/1` into a date; format the cells as text"),
        ([b'0'..=b'9'], Form::Frames) => {
            Some("write `-` for a miss; a spreadsheet turns `08` into `8` unless the cell is text")
        }
        ([b'-', b'1'..=b'8'], Form::Balls | Form::Grid) => {
            Some("a spreadsheet turns `(8)` into `-8`; write a split as `S8`")
        }
        _ => None,
    }
}
