//! Each language is run as on the site, by the golfer's own tools.

use crate::harness::{JUDGE, Transcript, executable, file, fresh, judge};
use std::fs;
use std::path::Path;
use std::process::Command;

fn passes(extension: &str) -> Transcript {
    let entry = Path::new("tests/judge/entries/right").with_extension(extension);
    let source = fs::read_to_string(&entry).unwrap();
    let size = format!(": {} bytes, {} characters\n", source.len(), source.chars().count());
    judge(&entry).expect(0, &[&size, "PASS"])
}

#[test]
fn a_right_python_entry_passes() {
    passes("py");
}

#[test]
fn a_right_javascript_entry_passes() {
    passes("js");
}

#[test]
fn a_right_c_entry_passes_although_it_crashes() {
    passes("c");
}

#[test]
fn a_right_ruby_entry_passes() {
    passes("rb");
}

#[test]
fn a_right_perl_entry_passes() {
    passes("pl");
}

#[test]
fn a_right_bash_entry_passes() {
    passes("sh");
}

#[test]
fn a_right_raku_entry_passes() {
    passes("raku");
}

#[test]
fn a_right_php_entry_passes() {
    passes("php");
}

#[test]
fn a_right_lua_entry_passes() {
    passes("lua");
}

#[test]
fn a_script_sees_only_what_it_would_on_the_site() {
    // A first game that starts with dashes must not be taken for an option.
    let games = file("dashes.txt", "-- -- -- -- -- -- -- -- -- ⑧-");
    for (extension, source, printed) in [
        (
            "py",
            "import sys;print(sys.argv[0],len(sys.argv[1]),sys.stdout.write_through)",
            "- 30 True",
        ),
        (
            "js",
            "print(arguments[0].length,typeof process,typeof require)",
            "30 undefined undefined",
        ),
        (
            "c",
            r#"main(int n,char**a,char**e){printf("%d %s %d",strlen(a[1]),*e,!e[1]);}"#,
            "32 HOME=/tmp 1",
        ),
        ("rb", "puts [$0,$*[0].bytesize,*ENV.keys]*' '", "- 32 HOME"),
        ("pl", "say join' ',$0,length$ARGV[0],%ENV", "-e 32 HOME /tmp"),
        ("sh", "echo $# ${1::2} $-", "40 -- hBs"),
        ("py", "import os;print(__name__,os.environ['PYTHON_COLORS']);exit()", "__main__ 1"),
        ("raku", "put +@*ARGS,' ',@*ARGS[0].chars,' ',%*ENV.keys", "40 30 HOME"),
        // The warning goes to standard error, and the site adds the last semicolon.
        ("php", "echo $undefined,$argc,' ',strlen($argv[1])", "41 32"),
        ("lua", "io.write(#arg,' ',#arg[1],' ',arg[0])", "40 32 -"),
    ] {
        let entry = file(&format!("sees.{extension}"), source);
        let report = Transcript::of(Command::new(&*JUDGE).arg(entry).arg(&games));
        report.expect(1, &[&format!("expected  8\n  got       \"{printed}\"")]);
    }
}

/// Judges `entry` with nothing on the path but `tool`, a shell script.
fn judge_with(entry: &Path, tool: &str, body: &str) -> Transcript {
    let tool = executable(&format!("only-{tool}/{tool}"), format!("#!/bin/sh\n{body}"));
    Transcript::of(Command::new(&*JUDGE).arg(entry).env("PATH", tool.parent().unwrap()))
}

#[test]
fn d8_is_used_when_it_is_installed() {
    let d8 =
        r#"[ "$1" = --version ] && echo V8 version 14.1 || echo "$1|$3|$4|$5|$#"; echo "$2" >&2"#;
    let report = judge_with(&file("real.js", "code"), "d8", d8);
    assert!(!report.text.contains("stands in"));
    let prelude = "| delete load; delete read; delete readbuffer; delete writeFile\n";
    report.expect(1, &["got       \"-e|-e|code|--|45\"", prelude]);
}

#[test]
fn a_stand_in_for_the_sites_tool_is_named() {
    let entry = file("version.pl", "");
    let with_version = |version| judge_with(&entry, "perl", &format!("echo {version}"));
    with_version("5.36.0").expect(1, &["your Perl 5.36.0 stands in for the site's Perl 5.44\n"]);
    with_version("5.440").expect(1, &["stands in"]);
    assert!(!with_version("5.44.1").text.contains("stands in"));
}

#[test]
fn a_version_managers_wrapper_is_started_only_once() {
    let real = executable("real-ruby", "#!/bin/sh\necho real");
    let wrapper = format!("echo 4.0.0; echo '{}'", real.display());
    judge_with(&file("wrapped.rb", ""), "ruby", &wrapper).expect(1, &["got       \"real\""]);
}

#[test]
fn a_missing_or_broken_tool_gets_advice_and_no_verdict() {
    for (extension, advice) in [
        ("s", "apt install nodejs npm"),
        ("rs", "rustup"),
        ("py", "apt install python3"),
        ("js", "apt install nodejs"),
        ("c", "apt install tcc"),
        ("rb", "apt install ruby"),
        ("pl", "apt install perl"),
        ("sh", "apt install bash"),
        ("raku", "apt install rakudo"),
        ("php", "apt install php-cli"),
        ("lua", "apt install lua5.4"),
    ] {
        let mut without_tools = Command::new(&*JUDGE);
        without_tools.arg(file(&format!("no-tool.{extension}"), ""));
        Transcript::of(without_tools.env("PATH", fresh("nowhere"))).expect(2, &[advice]);
    }
    let report = judge_with(&file("broken.py", ""), "python3", "echo no such version >&2; exit 1");
    report.expect(2, &["apt install python3", "does not work", "no such version"]);
}

#[test]
fn a_rust_entry_is_built_with_the_sites_flags_and_measured_both_ways() {
    // Overflow wraps only under -O, and `async` blocks need a recent edition.
    let source = "fn main(){async{};print!(\"{}\",std::env::args().count()as u8*100)}//⑧";
    let size = format!("{} bytes, {} characters", source.len(), source.len() - 2);
    judge(&file("wraps.rs", source)).expect(1, &[&size, "got       \"4\""]);
}

#[test]
fn a_rust_entry_that_the_site_would_refuse_fails() {
    let unbuildable = file("unbuildable.rs", "fn main(){bowl()}");
    judge(&unbuildable).expect(1, &["does not build", "`bowl`"]);
    judge(&file("nul.rs", "fn main(){}//\0")).expect(1, &["NUL"]);
}

#[test]
fn a_rust_entry_runs_under_the_sites_name_and_in_its_folder() {
    let source = r#"use std::env::*;
        fn main(){print!("{} {}",args().next().unwrap(),current_dir().unwrap().display())}"#;
    judge(&file("name.rs", source)).expect(1, &["got       \"code /tmp\""]);
}
