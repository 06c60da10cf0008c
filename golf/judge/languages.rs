//! The languages that the judge knows, and how the site runs each.

use crate::headers;
use std::path::Path;

pub struct Language {
    pub extension: &'static str,
    /// The first of these that is installed is used.
    pub tools: &'static [Tool],
    /// The site's tool and version, in the form of a `Tool`'s title and the version that it prints.
    pub on_site: &'static str,
    /// What to tell a golfer who has none of the tools.
    pub install: &'static str,
    pub environment: &'static [(&'static str, &'static str)],
    /// What the site puts before and after the source.
    pub wrapper: [&'static str; 2],
    /// Finds a header that the source includes and the site lacks.
    pub missing_header: fn(&str) -> Option<&str>,
}

pub struct Tool {
    pub title: &'static str,
    pub command: &'static str,
    /// Arguments that make the tool print its version. If it prints its own path on a second line,
    /// the judge runs that file from then on. This gets past a version manager's wrapper, which is
    /// slow to start and needs the golfer's environment.
    pub probe: &'static [&'static str],
    pub kind: ToolKind,
}

pub enum ToolKind {
    Assembler,
    Compiler,
    /// Holds the arguments that come before the games. Unless `SOURCE` is one of them, the
    /// interpreter gets the source on standard input.
    Interpreter(&'static [&'static str]),
}

/// Stands for the entry's text among an interpreter's arguments.
pub const SOURCE: &str = "SOURCE";

/// The environment in which the site runs an entry, unless its language says otherwise.
pub const ENVIRONMENT: &[(&str, &str)] = &[HOME];
const HOME: (&str, &str) = ("HOME", "/tmp");

/// The path of a file in shims/. Each of those makes a local tool behave as the site's does.
macro_rules! shim {
    ($name:literal) => {
        concat!(env!("CARGO_MANIFEST_DIR"), "/golf/judge/shims/", $name)
    };
}

pub const ASSEMBLER_SHIM: &str = shim!("assemble.mjs");
const NODE_PROBE: &[&str] = &["-p", "process.versions.node + '\\n' + process.execPath"];
const D8_PRELUDE: &str = "delete load; delete read; delete readbuffer; delete writeFile";

const fn lua(command: &'static str) -> Tool {
    Tool { title: "Lua", command, probe: &["-v"], kind: ToolKind::Interpreter(&["-"]) }
}

/// A row takes from here the fields that it does not give.
const USUAL: Language = Language {
    extension: "",
    tools: &[],
    on_site: "",
    install: "",
    environment: ENVIRONMENT,
    wrapper: ["", ""],
    missing_header: |_| None,
};

pub static LANGUAGES: [Language; 11] = [
    Language {
        extension: "s",
        tools: &[Tool {
            title: "Node",
            command: "node",
            probe: NODE_PROBE,
            kind: ToolKind::Assembler,
        }],
        on_site: "DefAssembler",
        install: "Node.js and npm (on Debian or Ubuntu, `apt install nodejs npm`)",
        environment: &[],
        ..USUAL
    },
    Language {
        extension: "rs",
        tools: &[Tool {
            title: "rustc",
            command: "rustc",
            probe: &["-V"],
            kind: ToolKind::Compiler,
        }],
        on_site: "rustc 1.97",
        install: "Rust (from https://rustup.rs)",
        ..USUAL
    },
    Language {
        extension: "py",
        tools: &[Tool {
            title: "Python",
            command: "python3",
            probe: &["-Sc", "import sys; print(sys.version.split()[0]); print(sys.executable)"],
            kind: ToolKind::Interpreter(&["-u", "-I", "-S", shim!("python.py")]),
        }],
        on_site: "Python 3.14",
        install: "Python (on Debian or Ubuntu, `apt install python3`)",
        environment: &[HOME, ("PYTHON_COLORS", "1")],
        ..USUAL
    },
    Language {
        extension: "js",
        tools: &[
            Tool {
                title: "d8",
                command: "d8",
                probe: &["--version"],
                kind: ToolKind::Interpreter(&["-e", D8_PRELUDE, "-e", SOURCE, "--"]),
            },
            Tool {
                title: "Node",
                command: "node",
                probe: NODE_PROBE,
                kind: ToolKind::Interpreter(&[shim!("d8.cjs"), SOURCE]),
            },
        ],
        on_site: "d8",
        install: "V8's d8, or Node.js (on Debian or Ubuntu, `apt install nodejs`)",
        ..USUAL
    },
    Language {
        extension: "c",
        tools: &[Tool {
            title: "TCC",
            command: "tcc",
            probe: &["-v"],
            kind: ToolKind::Interpreter(&["-Dmain=entry_main", shim!("unbuffered.c"), "-run", "-"]),
        }],
        on_site: "TCC 0.9.27",
        install: "TCC (on Debian or Ubuntu, `apt install tcc libc6-dev`)",
        missing_header: headers::first_missing,
        ..USUAL
    },
    Language {
        extension: "rb",
        tools: &[Tool {
            title: "Ruby",
            command: "ruby",
            probe: &["-e", "puts RUBY_VERSION, RbConfig.ruby"],
            kind: ToolKind::Interpreter(&["-r", shim!("libraries.rb"), "-"]),
        }],
        on_site: "Ruby 4.0",
        install: "Ruby (on Debian or Ubuntu, `apt install ruby`)",
        ..USUAL
    },
    Language {
        extension: "pl",
        tools: &[Tool {
            title: "Perl",
            command: "perl",
            probe: &["-e", r#"printf "%vd\n%s\n", $^V, $^X"#],
            kind: ToolKind::Interpreter(&["-I", shim!(""), "-mSiteModules", "-E", SOURCE, "--"]),
        }],
        on_site: "Perl 5.44",
        install: "Perl (on Debian or Ubuntu, `apt install perl`)",
        ..USUAL
    },
    Language {
        extension: "sh",
        tools: &[Tool {
            title: "Bash",
            command: "bash",
            probe: &["-c", r#"echo "${BASH_VERSION%%(*}"; echo "$BASH""#],
            kind: ToolKind::Interpreter(&["-s", "-"]),
        }],
        on_site: "Bash 5.3",
        install: "Bash (on Debian or Ubuntu, `apt install bash`)",
        ..USUAL
    },
    Language {
        extension: "raku",
        tools: &[Tool {
            title: "Rakudo",
            command: "raku",
            probe: &["-e", "put $*RAKU.compiler.version; put $*EXECUTABLE"],
            kind: ToolKind::Interpreter(&["-"]),
        }],
        on_site: "Rakudo 2026.07",
        install: "Rakudo (on Debian or Ubuntu, `apt install rakudo`)",
        ..USUAL
    },
    Language {
        extension: "php",
        tools: &[Tool {
            title: "PHP",
            command: "php",
            probe: &["-n", "-r", r#"echo PHP_VERSION, "\n", PHP_BINARY;"#],
            // `-n` leaves out the golfer's php.ini, and the extensions that it would load.
            kind: ToolKind::Interpreter(&["-n", "-d", "display_errors=stderr", "--"]),
        }],
        on_site: "PHP 8.5",
        install: "PHP (on Debian or Ubuntu, `apt install php-cli`)",
        wrapper: ["<?php ", " ;"],
        ..USUAL
    },
    Language {
        extension: "lua",
        tools: &[lua("lua5.5"), lua("lua5.4"), lua("lua")],
        on_site: "Lua 5.5",
        install: "Lua (on Debian or Ubuntu, `apt install lua5.4`)",
        ..USUAL
    },
];

/// The language that the file's extension names.
pub fn of(path: &Path) -> Option<&'static Language> {
    LANGUAGES.iter().find(|it| path.extension() == Some(it.extension.as_ref()))
}
