//! An entry finds only the programs, modules and headers that the site has.

use crate::harness::{file, judge_quickly, right_source};
use std::path::PathBuf;
use std::process::Command;

/// A right entry, with `prelude` on a line before it.
fn after(prelude: &str, extension: &str) -> PathBuf {
    let name: String = prelude.chars().filter(char::is_ascii_alphanumeric).take(100).collect();
    // Ruby's encoding comment must stay on the first line.
    let source = right_source(extension);
    let (first, rest) =
        source.split_at(if extension == "rb" { source.find('\n').unwrap() + 1 } else { 0 });
    file(&format!("image-{name}.{extension}"), format!("{first}{prelude}\n{rest}"))
}

fn lacks(prelude: &str, extension: &str, missing: &str) {
    let verdict = format!("FAIL: the site lacks the {missing}\n");
    judge_quickly(&after(prelude, extension)).expect(1, &[&verdict]);
}

fn has(prelude: &str, extension: &str) {
    judge_quickly(&after(prelude, extension)).expect(0, &["OK so far"]);
}

#[test]
fn bash_has_no_other_program() {
    lacks("echo | tr a b > /dev/null || exit", "sh", "program tr");
    lacks("/bin/sed q < /dev/null || exit", "sh", "program sed");
    lacks("exec cat", "sh", "program cat");
    has("bash -c true || exit", "sh");
    // As on the site, the command is not found and the entry goes on.
    has("seq 3; [ $? = 127 ] || exit", "sh");
}

#[test]
fn no_language_can_start_a_shell_or_a_tool() {
    lacks("import subprocess; subprocess.run('true')", "py", "program true");
    lacks("import os; assert os.system('exit') == 0", "py", "program sh");
    lacks("`echo 1 | cat` or die;", "pl", "program sh");
    lacks("`true`", "rb", "program true");
    lacks("run('true') or die;", "raku", "program true");
    lacks("`echo 1` or die;", "php", "program sh");
    lacks("assert(os.execute'exit')", "lua", "program sh");
    for (name, source) in [
        ("starts.c", r#"main(){system("exit");}"#),
        ("starts.rs", r#"fn main(){std::process::Command::new("/bin/sh").status();}"#),
        ("starts.s", "mov $59, %al; mov $path, %edi; syscall; hlt; path: .asciz \"/bin/sh\""),
    ] {
        judge_quickly(&file(name, source)).expect(1, &["FAIL: the site lacks the program sh\n"]);
    }
}

#[test]
fn python_lacks_five_modules() {
    for module in ["zlib", "binascii", "unittest", "tkinter", "turtle"] {
        lacks(&format!("import {module}"), "py", &format!("module {module}"));
    }
    lacks("import base64", "py", "module binascii");
    lacks("from unittest.mock import *", "py", "module unittest");
    // `shutil` tries to import zlib, and does without it.
    has("import re, math, itertools, unicodedata, random, shutil", "py");
}

#[test]
fn python_has_none_of_the_golfers_packages() {
    let source = "import sys; print([it for it in sys.path if it.endswith('-packages')])";
    judge_quickly(&file("packages.py", source)).expect(1, &["got       \"[]\""]);
}

#[test]
fn perl_has_only_the_listed_modules() {
    lacks("use POSIX;", "pl", "module POSIX");
    lacks("package Other; require Text::Wrap;", "pl", "module Text::Wrap");
    lacks("eval 'use Encode; 1' or die $@;", "pl", "module Encode");
    let listed = "Carp Config DynaLoader Exporter Exporter::Heavy XSLoader bigint bignum constant
        feature integer overload overloading strict utf8 vars warnings warnings::register
        File::Glob List::Util Scalar::Util Math::BigInt Math::BigFloat";
    let mut prelude: String = listed.split_whitespace().map(|it| format!("use {it} ();")).collect();
    // Perl has had `builtin` only since 5.36.
    if Command::new("perl").args(["-mbuiltin", "-e1"]).output().unwrap().status.success() {
        prelude += "use builtin ();";
    }
    has(&format!("{prelude} {{ use bigint; 2**70 % 10 == 4 or die }}"), "pl");
}

#[test]
fn c_has_only_the_standard_headers_and_three_more() {
    for header in ["unistd.h", "stdatomic.h", "sys/types.h"] {
        lacks(&format!("#include<stdlib.h>\n#include<{header}>"), "c", &format!("header {header}"));
    }
    lacks(" # include \"fcntl.h\"", "c", "header fcntl.h");
    let listed = ["stdio", "stdlib", "string", "wchar", "alloca", "features", "strings"];
    has(&listed.map(|it| format!("#include <{it}.h>\n")).concat(), "c");
}

#[test]
fn ruby_lacks_thirteen_libraries() {
    let missing = "English benchmark bundler coverage csv debug fiddle mkmf objspace openssl psych
        rdoc ripper";
    for library in missing.split_whitespace() {
        lacks(&format!("require '{library}'"), "rb", &format!("library {library}"));
    }
    lacks("require 'yaml'", "rb", "library psych");
    lacks("Kernel.require 'bundler/setup'", "rb", "library bundler");
    lacks("load 'csv.rb'", "rb", "library csv");
    has("require 'set'; require 'date'", "rb");
}

#[test]
fn javascript_lacks_the_functions_for_files() {
    for function in ["load", "read", "readbuffer", "writeFile"] {
        lacks(&format!("{function}('file');"), "js", &format!("function {function}"));
    }
    has("read = 1;", "js");
}
