//! Shows an assembly entry's instructions, and the one at which it crashed.

use crate::trace::Crash;
use std::fmt::{self, Display};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

/// The statements that assembled to at least one byte, in the order of the source.
pub struct Listing(Vec<Instruction>);

struct Instruction {
    address: u64,
    length: u64,
    line: u64,
    /// Its first bytes, in hexadecimal.
    bytes: String,
    source: String,
}

impl Listing {
    /// Reads what shims/assemble.mjs writes: a line for each instruction, with its fields in order.
    pub fn parse(text: &str) -> Option<Self> {
        let instruction = |row: &str| {
            let [address, length, line, bytes, source] =
                row.split('\t').collect::<Vec<_>>().try_into().ok()?;
            Some(Instruction {
                address: address.parse().ok()?,
                length: length.parse().ok()?,
                line: line.parse().ok()?,
                bytes: bytes.into(),
                source: source.into(),
            })
        };
        text.lines().map(instruction).collect::<Option<_>>().map(Self)
    }

    /// The signal, the instruction that raised it, and the registers.
    pub fn describe(&self, crash: &Crash) -> String {
        // A fault leaves %rip at its instruction, but a trap leaves it just after.
        let address = crash.registers.rip.wrapping_sub((crash.signal == libc::SIGTRAP).into());
        let holds_address = |it: &&Instruction| address.wrapping_sub(it.address) < it.length;
        let place = match self.0.iter().find(holds_address) {
            Some(it) if it.address == address || crash.signal == libc::SIGTRAP => {
                format!("at line {}: {}", it.line, it.source)
            }
            Some(it) => format!("inside line {}: {}", it.line, it.source),
            None => "outside its code".into(),
        };
        let signal = ExitStatus::from_raw(crash.signal);
        format!("The entry ended with {signal} {place}\n{}", registers(&crash.registers))
    }
}

impl Display for Listing {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let width = self.0.iter().map(|it| it.bytes.len()).fold("bytes".len(), usize::max);
        writeln!(out, "  line  address  {:width$}  source", "bytes")?;
        self.0.iter().try_for_each(|Instruction { address, line, bytes, source, .. }| {
            writeln!(out, "{line:>6}  {address:>7x}  {bytes:width$}  {source}")
        })
    }
}

fn registers(it: &libc::user_regs_struct) -> String {
    const FLAG_BITS: [(&str, u32); 7] =
        [("CF", 0), ("PF", 2), ("AF", 4), ("ZF", 6), ("SF", 7), ("DF", 10), ("OF", 11)];
    let rows: [&[(&str, u64)]; 6] = [
        &[("rax", it.rax), ("rbx", it.rbx), ("rcx", it.rcx)],
        &[("rdx", it.rdx), ("rsi", it.rsi), ("rdi", it.rdi)],
        &[("rbp", it.rbp), ("rsp", it.rsp), ("rip", it.rip)],
        &[("r8", it.r8), ("r9", it.r9), ("r10", it.r10)],
        &[("r11", it.r11), ("r12", it.r12), ("r13", it.r13)],
        &[("r14", it.r14), ("r15", it.r15)],
    ];
    let register = |(name, value): &(&str, u64)| format!("  {name:<3} {value:016x}");
    let rows = rows.map(|row| row.iter().map(register).collect::<String>()).join("\n");
    let flags = FLAG_BITS.map(|(name, bit)| format!("{name}={}", it.eflags >> bit & 1));
    format!("{rows}\n  {}", flags.join(" "))
}
