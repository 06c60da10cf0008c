//! Runs a command on a pseudo-terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::FromRawFd;
use std::process::Command;
use std::ptr::{null, null_mut};

/// All that the terminal shows after `typed` is typed, echo included. A new terminal has 0 columns.
pub fn run(mut command: Command, columns: u16, typed: &str) -> String {
    let size = libc::winsize { ws_row: 24, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 };
    let (mut outer, mut inner) = (0, 0);
    // SAFETY: the pointers are valid or null, as openpty allows, and it hands over both files.
    let (mut outer, inner) = unsafe {
        assert_eq!(libc::openpty(&mut outer, &mut inner, null_mut(), null(), &size), 0);
        (File::from_raw_fd(outer), File::from_raw_fd(inner))
    };
    let copy = || inner.try_clone().unwrap();
    let mut child = command.stdin(copy()).stdout(copy()).stderr(copy()).spawn().unwrap();
    drop((command, inner));
    outer.write_all(typed.as_bytes()).unwrap();

    // Reading ends with EIO, once nothing has the other side open.
    let mut shown = Vec::new();
    let _ = outer.read_to_end(&mut shown);
    child.wait().unwrap();
    String::from_utf8(shown).unwrap().replace("\r\n", "\n")
}
