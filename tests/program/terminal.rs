//! Runs a command on a pseudo-terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::fs::OpenOptionsExt;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};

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
    pub fn start(command: Command, columns: u16) -> Session {
        Session::spawn(command, columns, None)
    }

    /// The command owns the terminal, so Ctrl-C and a hang-up reach it. It prints to `output`.
    pub fn start_in_control(mut command: Command, output: File) -> Session {
        let take_control = || {
            // SAFETY: neither call takes a pointer.
            let result = unsafe { libc::setsid().min(libc::ioctl(0, libc::TIOCSCTTY, 0)) };
            if result < 0 { Err(std::io::Error::last_os_error()) } else { Ok(()) }
        };
        // SAFETY: the closure makes only system calls, which are safe after fork.
        unsafe { command.pre_exec(take_control) };
        Session::spawn(command, 80, Some(output))
    }

    fn spawn(mut command: Command, columns: u16, output: Option<File>) -> Session {
        let size = libc::winsize { ws_row: 24, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 };
        // With `openpty`, the commands of other tests would inherit both sides and keep them open.
        let mut options = File::options();
        let terminal =
            options.read(true).write(true).custom_flags(libc::O_NOCTTY).open("/dev/ptmx").unwrap();
        let (outer, flags) =
            (terminal.as_raw_fd(), libc::O_RDWR | libc::O_NOCTTY | libc::O_CLOEXEC);
        // SAFETY: `size` is what its request takes, and the last request hands over a new file.
        let inner = unsafe {
            assert_eq!(
                (libc::unlockpt(outer), libc::ioctl(outer, libc::TIOCSWINSZ, &size)),
                (0, 0)
            );
            File::from_raw_fd(libc::ioctl(outer, libc::TIOCGPTPEER, flags))
        };
        let copy = || inner.try_clone().unwrap();
        command.stdin(copy()).stdout(output.unwrap_or_else(copy)).stderr(copy());
        Session { terminal, child: command.spawn().unwrap(), shown: Vec::new() }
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

    /// Reads to the end.
    pub fn finish(&mut self) -> ExitStatus {
        while self.read() {}
        self.child.wait().unwrap()
    }

    /// Closes the terminal, as closing its window does.
    pub fn hang_up(mut self) -> ExitStatus {
        drop(self.terminal);
        self.child.wait().unwrap()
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
