//! Assembles `asm/`, and links the binary without libc.

use std::env;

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
    println!("cargo::rustc-check-cfg=cfg(x86_64_linux)");

    let target = |part: &str| env::var(format!("CARGO_CFG_TARGET_{part}")).unwrap_or_default();
    if target("ARCH") != "x86_64" || target("OS") != "linux" || target("POINTER_WIDTH") != "64" {
        return;
    }
    println!("cargo::rustc-cfg=x86_64_linux");

    // The kernel travels in the library. The runtime goes to the binary alone, because in any
    // other program it would clash with libc.
    cc::Build::new().file("asm/score.s").compile("tenpin_score");
    let runtime = cc::Build::new().files(["asm/start.s", "asm/mem.s"]).compile_intermediates();
    for object in runtime {
        println!("cargo::rustc-link-arg-bins={}", object.display());
    }
    for flag in LINK_FLAGS {
        println!("cargo::rustc-link-arg-bins={flag}");
    }
    if env::var("DEBUG").is_ok_and(|debug| debug == "false") {
        let root = env::var("CARGO_MANIFEST_DIR").expect("Cargo sets it");
        println!("cargo::rustc-link-arg-bins=-T{root}/asm/release.ld");
    }
}
