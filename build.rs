//! Assembles `asm/`, and links the programs without libc.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// bfd, gold, lld and mold all take these.
const LINK_FLAGS: [&str; 7] = [
    "-nostdlib",             // asm/ has the entry and the few C functions
    "-static",               // no loader to start
    "-no-pie",               // nothing would apply a static PIE's relocations
    "-Wl,--build-id=none",   // debuggers find symbols by path only
    "-Wl,--no-eh-frame-hdr", // nothing unwinds
    "-Wl,-z,norelro",        // only a dynamic loader would enforce it
    "-Wl,-z,noexecstack",    // whatever an object file asks for
];

fn main() {
    for file in ["score.s", "start.s", "mem.s", "release.ld"] {
        println!("cargo::rerun-if-changed=asm/{file}");
    }
    // `mold -run` swaps the linker behind Cargo's back, and sets this.
    println!("cargo::rerun-if-env-changed=MOLD_PATH");
    println!("cargo::rustc-check-cfg=cfg(x86_64_linux)");

    let target = |part: &str| variable(&format!("CARGO_CFG_TARGET_{part}"));
    if target("ARCH") != "x86_64" || target("OS") != "linux" || target("POINTER_WIDTH") != "64" {
        return;
    }
    println!("cargo::rustc-cfg=x86_64_linux");

    // The kernel travels in the library. The runtime goes to the programs alone, because in any
    // other it would clash with libc.
    cc::Build::new().file("asm/score.s").compile("tenpin_score");
    let runtime = cc::Build::new().files(["asm/start.s", "asm/mem.s"]).compile_intermediates();
    for object in runtime {
        println!("cargo::rustc-link-arg-bins={}", object.display());
    }
    for flag in LINK_FLAGS {
        println!("cargo::rustc-link-arg-bins={flag}");
    }
    if variable("DEBUG") == "false" {
        shrink();
    }
}

/// Adds those flags for a smaller program that the linker takes. They hinder debuggers and
/// `objdump`, so they are not for builds with debug information.
fn shrink() {
    let flags = [
        // Not for gold or mold.
        &format!("-T{}/asm/release.ld", variable("CARGO_MANIFEST_DIR")),
        // One copy of functions that came out the same. Not for bfd.
        "-Wl,--icf=all",
        // Linux reads only the program headers. For recent versions of lld and bfd.
        "-Wl,-z,nosectionheader",
    ];
    for flag in flags.into_iter().filter(|flag| links_with(flag)) {
        println!("cargo::rustc-link-arg-bins={flag}");
    }
}

/// Whether the linker takes `flag` without a warning. Only rustc knows which linker that is, so it
/// is asked to build an empty program as Cargo will ask it to build ours.
fn links_with(flag: &str) -> bool {
    const EMPTY_PROGRAM: &str = "#![no_std] #![no_main]
        #[unsafe(no_mangle)] extern \"C\" fn _start() {}
        #[panic_handler] fn panic(_: &core::panic::PanicInfo) -> ! { loop {} }";
    let directory = variable("OUT_DIR");
    let source = Path::new(&directory).join("probe.rs");
    fs::write(&source, EMPTY_PROGRAM).expect("Cargo made the directory");

    let mut rustc = Command::new(variable("RUSTC"));
    rustc.arg(source).args(["--out-dir", &directory, "--target", &variable("TARGET")]);
    rustc.args(["--cap-lints=allow", "-Cpanic=abort", "-Cstrip=symbols"]);
    rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    rustc.args(variable("CARGO_ENCODED_RUSTFLAGS").split_terminator('\x1f'));
    for flag in LINK_FLAGS.into_iter().chain(["-Wl,--fatal-warnings", flag]) {
        rustc.arg(format!("-Clink-arg={flag}"));
    }
    rustc.output().is_ok_and(|output| output.status.success())
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}
