//! Each search finds the constants that the entries hold.

use crate::harness::{Transcript, fresh};
use std::fs;
use std::process::Command;

fn search(name: &str) -> String {
    let program = fresh(name);
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", "-O", "-Dwarnings", &format!("golf/search/{name}.rs"), "-o"]);
    Transcript::of(rustc.arg(&program)).expect(0, &[]);
    Transcript::of(&mut Command::new(program)).expect(0, &[]).text
}

/// The numbers that instructions with these mnemonics take, in the order of the source.
fn operands(source: &str, from_label: &str, mnemonics: &[&str]) -> Vec<String> {
    let source = fs::read_to_string(source).unwrap();
    let (_, code) = source.split_once(&format!("\n{from_label}:")).unwrap();
    let operand = |line: &str| {
        let (before, after) = line.split('#').next()?.split_once('$')?;
        let is_wanted = mnemonics.contains(&before.split_whitespace().last()?);
        is_wanted.then(|| after.split(',').next().unwrap().to_string())
    };
    code.lines().filter_map(operand).collect()
}

#[test]
fn the_assembly_hash_is_found() {
    let found = search("asm_hash");
    for source in ["asm/golf.s", "asm/frames.s"] {
        let [a, b, c, d] = operands(source, "hash", &["xor", "sub", "sbb"]).try_into().unwrap();
        assert!(found.contains(&format!("xor {a}, sub {b}, sbb {c}, sbb {d}\n")), "{found}");
    }
}

#[test]
fn the_assembly_windows_are_found() {
    let found = search("asm_window");
    // The step is %ch, the second byte of the code's address.
    let (start, step) = (&operands("asm/golf.s", "frame", &["mov"])[0], 0x40);
    assert!(found.contains(&format!("start {start}, step {step}\n")), "{found}");
    let constants = operands("asm/frames.s", "frame", &["imul", "sbb"]);
    assert!(found.contains(&format!("imul {}, step {}\n", constants[0], constants[1])), "{found}");
}

#[test]
fn the_rust_constants_are_found() {
    let entry = fs::read_to_string("golf/entry.rs").unwrap().replace(' ', "");
    let found = search("rust_constants");
    for part in ["code", "gate", "weight"] {
        let mut expressions = found.lines().filter_map(|line| line.strip_prefix(part));
        let is_used = |line: &str| entry.contains(line.split_whitespace().next().unwrap());
        assert!(expressions.any(is_used), "no {part} of the entry's in {found}");
    }
}
