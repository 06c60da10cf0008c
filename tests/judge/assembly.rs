//! An assembly entry is built by DefAssembler, and run as under its debugger.

use crate::harness::{Transcript, file, fresh, judge, make};
use std::fs;
use std::path::Path;
use std::process::Command;

#[test]
fn assembly_that_does_not_build_fails() {
    let misspelt = file("misspelt.s", "mov $1, %foo");
    judge(&misspelt).expect(1, &["does not build", "Unknown register"]);
    // Here DefAssembler leaves an empty file behind.
    let unlinked = file("unlinked.s", "jmp nowhere");
    judge(&unlinked).expect(1, &["does not build", "nowhere"]);
}

#[test]
fn assembly_is_measured_over_all_sections_and_may_write_to_its_text() {
    let source = "
        movb $'7', digit
        mov $digit, %esi
        inc %eax; inc %edi; inc %edx
        syscall
        digit: hlt
        .data
        .long 0";
    judge(&file("sections.s", source)).expect(1, &[": 26 bytes\n", "got       \"7\""]);
}

#[test]
fn assembly_runs_under_the_name_that_it_has_on_the_site() {
    let source = "pop %rsi; pop %rsi; inc %eax; inc %edi; mov $9, %dl; syscall; hlt";
    judge(&file("name.s", source)).expect(1, &[r#"got       "/tmp/asm\x00""#]);
}

#[test]
fn assembly_runs_with_an_empty_environment() {
    // Prints 0 if a null pointer follows the one that ends the arguments, and 1 if not.
    let source = "
        pop %rcx; cmpq $0, 8(%rsp,%rcx,8); setne %al; add $'0', %al
        push %rax; mov %rsp, %rsi; mov $1, %eax; inc %edi; inc %edx; syscall; hlt";
    let report = judge(&file("environment.s", source));
    assert_eq!(report.expect(1, &[]).quoted_after("got").next(), Some("0"));
}

/// Our own entry, which is right, with `prelude` run first.
fn after(prelude: &str) -> String {
    let entry = fs::read_to_string("asm/golf.s").unwrap().replace("_start", "entry");
    let zero = ["ax", "cx", "dx", "si", "di"].map(|it| format!("xor %e{it}, %e{it}")).join("; ");
    format!("{entry}\n.globl _start\n_start: {prelude}\n{zero}; jmp entry\n")
}

#[test]
fn a_trap_fails_although_every_score_is_right() {
    let entry = fs::read_to_string("asm/golf.s").unwrap();
    // The entry would crash at this `lodsb`, after the last score.
    let ending_with = |instruction| {
        let check = format!("test %rsi, %rsi; jnz go; {instruction}; go:");
        file("trap.s", entry.replacen("lodsb", &format!("pushf; {check} popf; lodsb"), 1))
    };
    judge(&ending_with("hlt")).expect(0, &["PASS"]);
    judge(&ending_with("int3")).expect(1, &["SIGTRAP", "registers"]);
}

#[test]
fn a_crash_or_a_trap_shows_its_line_and_the_registers() {
    let ending_with = |last| {
        let source = format!("# comment\nmov $0xabc, %r12d\n\nstc; {last}\nnop");
        judge(&file("crash.s", source)).expect(1, &["r12 0000000000000abc", "CF=1", "ZF=0"])
    };
    ending_with("mov (%rax), %al").expect(1, &["(SIGSEGV) at line 4: mov (%rax), %al\n"]);
    ending_with("int3").expect(1, &["(SIGTRAP) at line 4: int3\n", "rip 0000000000400008"]);
    ending_with("jmp *%r12").expect(1, &["(SIGSEGV) outside its code\n"]);
    // The jump lands on the byte F4, which is `hlt`.
    ending_with("jmp .+3; mov $0xf4, %al").expect(1, &["inside line 4: mov $0xf4, %al\n"]);
}

#[test]
fn the_listing_has_each_instructions_address_and_bytes() {
    let entry =
        file("listed.s", "start: push %rax; hlt\n\nmov $text, %esi # why\n.data\ntext: .long 7");
    let listing = "  line  address  bytes           source
     1   400000  50              push %rax
     1   400001  f4              hlt
     3   400002  be 00 10 40 00  mov $text, %esi
     5   401000  07 00 00 00     .long 7
";
    let mut make = make(&["judge", "LISTING=1", &format!("ENTRY={}", entry.display())]);
    Transcript::of(&mut make).expect(2, &[listing]);
    assert!(!judge(&entry).text.contains("address"));
}

#[test]
fn any_other_signal_ends_an_entry_before_its_handler() {
    // The entry ends with SIGSEGV; this handler would then print one byte too many.
    let handler = "
        push $0; push $caught; push $0x04000000; push $caught; mov %rsp, %rsi
        mov $13, %eax; mov $11, %edi; mov $8, %r10d; syscall
        add $32, %rsp; jmp over
        caught: mov $1, %eax; mov %eax, %edi; mov %eax, %edx; mov $caught, %esi; syscall; hlt
        over:";
    judge(&file("handled.s", after(handler))).expect(0, &["PASS"]);
}

#[test]
fn a_call_that_the_site_forbids_kills_the_entry_and_is_named() {
    let calling = |number| file("call.s", after(&format!("mov ${number}, %eax; syscall")));
    for (number, name) in [(85, "creat (85)"), (40, "sendfile (40)"), (-9, "-9, which is no call")]
    {
        judge(&calling(number)).expect(1, &["got       nothing\n", name]);
    }
    let getpid = 39;
    judge(&calling(getpid)).expect(0, &["PASS"]);
}

#[test]
fn gnu_as_and_defassembler_make_the_same_bytes() {
    let [object, text, executable] = ["golf.o", "golf.bin", "golf"].map(fresh);
    let run = |command: &mut Command| Transcript::of(command).expect(0, &[]);
    run(Command::new("as").args(["asm/golf.s", "-o"]).arg(&object));
    let mut objcopy = Command::new("objcopy");
    run(objcopy.args(["-O", "binary", "-j", "code"]).arg(&object).arg(&text));
    let gnu = fs::read(text).unwrap();

    // This also installs DefAssembler.
    let report = judge(Path::new("asm/golf.s")).text;
    let size = format!(": {} bytes\n", gnu.len());
    assert!(report.contains(&size), "{report}");
    let mut defasm = Command::new("node");
    defasm.arg("target/golf/defasm-1.3.0-2.4.5/node_modules/@defasm/cli/cli.js");
    run(defasm.args(["-w", "-x", "asm/golf.s", "-o"]).arg(&executable));
    assert!(fs::read(executable).unwrap().windows(gnu.len()).any(|bytes| bytes == gnu));
}
