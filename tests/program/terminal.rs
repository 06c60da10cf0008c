//! Runs a command on a pseudo-terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::{AsRawFd, FromRawFd};
use std::process::{Child, Command};
use std::ptr::{null, null_mut};

/// Ends a test that would otherwise wait for ever.
const PATIENCE_MS: i32 = 60_000;

/// All that the terminal shows after `typed` is typed, echo included. A new terminal has 0 columns.
pub fn run(command: Command, columns: u16, typed: &str) -> String {
    let mut session = Session::start(command, columns);
    session.type_in(typed);
    session.finish();
    String::from_utf8(session.shown).unwrap()
}

/// A command that is running, and the person's side of its terminal.
pub struct Session {
    terminal: File,
    child: Child,
    /// What was shown and not yet waited for, with plain line ends.
    shown: Vec<u8>,
}

impl Session {
    pub fn start(mut command: Command, columns: u16) -> Session {
        let size = libc::winsize { ws_row: 24, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 };
        let (mut outer, mut inner) = (0, 0);
        // SAFETY: the pointers are valid or null, as openpty allows, and it hands over both files.
        let (terminal, inner) = unsafe {
            assert_eq!(libc::openpty(&mut outer, &mut inner, null_mut(), null(), &size), 0);
            (File::from_raw_fd(outer), File::from_raw_fd(inner))
        };
        let copy = || inner.try_clone().unwrap();
        let child = command.stdin(copy()).stdout(copy()).stderr(copy()).spawn().unwrap();
        Session { terminal, child, shown: Vec::new() }
    }

    pub fn type_in(&mut self, text: &str) {
        self.terminal.write_all(text.as_bytes()).unwrap();
    }

    /// Gives what is shown from the last wait to the end of `text`.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> String {
        loop {
            if let Some(at) =
                self.shown.windows(text.len()).position(|part| part == text.as_bytes())
            {
                return String::from_utf8(self.shown.drain(..at + text.len()).collect()).unwrap();
            }
            assert!(self.read(), "no {text} in:\n{}", String::from_utf8_lossy(&self.shown));
        }
    }

    /// Reads to the end, and gives the exit status, or `None` after a signal.
    pub fn finish(&mut self) -> Option<i32> {
        while self.read() {}
        self.child.wait().unwrap().code()
    }

    /// Says whether there was more. Reading ends with EIO, once nothing has the other side open.
    fn read(&mut self) -> bool {
        let mut request =
            libc::pollfd { fd: self.terminal.as_raw_fd(), events: libc::POLLIN, revents: 0 };
        // SAFETY: there is one request at that address.
        if unsafe { libc::poll(&mut request, 1, PATIENCE_MS) } == 0 {
            self.child.kill().unwrap();
            panic!("it still waits, after:\n{}", String::from_utf8_lossy(&self.shown));
        }
        let mut buffer = [0; 4096];
        let length = self.terminal.read(&mut buffer).unwrap_or(0);
        for &byte in &buffer[..length] {
            self.shown.pop_if(|last| *last == b'\r' && byte == b'\n');
            self.shown.push(byte);
        }
        length > 0
    }
}
