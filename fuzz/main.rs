//! `make fuzz`: feeds any bytes to the reader, and to the whole command line as a stream.
#![no_main]

#[allow(dead_code)]
#[path = "../tests/support/oracle.rs"]
mod oracle;

use std::cell::{Cell, RefCell};

use tenpin::cli::{self, Buffers, Fault, File, System};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, text)) = data.split_first() else { return };
    // The fuzzer's inputs are short, so one byte stands for a run that nears the line limit.
    let input = text.split(|&byte| byte == 1).take(40).collect::<Vec<_>>().join(&[b' '; 2030][..]);

    let lines = input.split(|byte| matches!(byte, b'\n' | b'\r')).filter(|line| line.len() <= 4096);
    let scores: String =
        lines.filter_map(checked_score).map(|score| format!("{score}\n")).collect();

    let whole = run(&[], &input, usize::MAX);
    assert_eq!(whole.0, scores);
    let engine = ["--engine=rust", "--engine=asm", "--engine=auto"][usize::from(choice % 3)];
    assert_eq!(run(&[engine], &input, 1 + usize::from(choice) + input.len() / 100), whole);
    run(
        &["card", ["--json", "--ascii", "--color=never"][usize::from(choice % 3)]],
        &input,
        usize::MAX,
    );
});

/// What the reader accepts, the oracle must find legal, and score the same.
fn checked_score(line: &[u8]) -> Option<u16> {
    let game = tenpin::read(line).ok()?.game;
    let counts = |game: &tenpin::Game| {
        game.balls().iter().map(|ball| ball.pins().count()).collect::<Vec<_>>()
    };
    let balls = counts(&game);
    assert!(oracle::frames(&balls).is_some());
    assert_eq!(game.score(), oracle::score(&balls));
    assert_eq!(counts(&tenpin::read(&game.to_string()).unwrap().game), balls);
    game.score()
}

/// Standard output and standard error, which must both be harmless text.
fn run(arguments: &[&str], input: &[u8], read_size: usize) -> (String, String) {
    thread_local!(static BUFFERS: RefCell<Box<Buffers>> = RefCell::new(Box::new(Buffers::new())));
    let system =
        Pretend { arguments, input: Cell::new(input), read_size, written: Default::default() };
    BUFFERS.with_borrow_mut(|buffers| cli::run(&system, buffers));
    let [_, out, errors] = system.written.take().map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(!out.chars().chain(errors.chars()).any(|shown| shown.is_control() && shown != '\n'));
    (out, errors)
}

struct Pretend<'a> {
    arguments: &'a [&'a str],
    input: Cell<&'a [u8]>,
    read_size: usize,
    /// By file descriptor.
    written: RefCell<[Vec<u8>; 3]>,
}

impl System for Pretend<'_> {
    fn argument(&self, index: usize) -> Option<&[u8]> {
        self.arguments.get(index - 1).map(|argument| argument.as_bytes())
    }

    fn read(&self, _: File, buffer: &mut [u8]) -> Result<usize, Fault> {
        let length = self.input.get().len().min(buffer.len()).min(self.read_size);
        let (now, later) = self.input.get().split_at(length);
        buffer[..length].copy_from_slice(now);
        self.input.set(later);
        Ok(length)
    }

    fn write_all(&self, file: File, bytes: &[u8]) -> Result<(), Fault> {
        self.written.borrow_mut()[file.0 as usize].extend(bytes);
        Ok(())
    }

    fn variable(&self, _: &str) -> Option<&[u8]> {
        None
    }

    fn terminal_columns(&self, _: File) -> Option<u16> {
        None
    }

    fn same_file(&self, _: File, _: File) -> bool {
        false
    }

    fn open(&self, _: &[u8]) -> Result<File, Fault> {
        unreachable!("only standard input is read")
    }

    fn close(&self, _: File) {
        unreachable!("nothing is opened")
    }

    fn random_seed(&self) -> Result<u64, Fault> {
        unreachable!("nothing is simulated")
    }
}
