//! What `stats` and `trend` left out of their input. A page for a person ends with a sentence about
//! that, but JSON, CSV and an empty page have no place for one, so they get these notes.

use alloc::format;

use crate::diagnostic::Diagnostic;
use crate::input::Account;
use crate::render::Console;

/// Notes on standard error all that the figures leave out.
pub fn report(console: &mut Console, account: &Account) {
    account.report(console);
    if account.refused > 0 {
        let message = format!("the figures leave out {} of the rows, as refused", account.refused);
        console.report(Diagnostic::note("refused_rows", message));
    }
}

/// As [`report`], for an empty page. If no row was refused, it says that there were no games.
pub fn report_no_games(console: &mut Console, account: &Account) {
    report(console, account);
    if account.refused == 0 {
        console.report(Diagnostic::note("no_games", "there are no games to sum up"));
    }
}
