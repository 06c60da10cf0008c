//! The languages that the judge knows, and how the site runs each.

pub struct Language {
    pub extension: &'static str,
    /// The first of these that is installed is used.
    pub tools: &'static [Tool],
    /// The site's tool and version, as `Tool::title` and the probe would give them.
    pub on_site: &'static str,
    /// What to tell a golfer who has none of the tools.
    pub install: &'static str,
}

pub struct Tool {
    pub title: &'static str,
    pub command: &'static str,
    /// Arguments that print the version, and may print the real program's path on a second line.
    /// A version manager's wrapper is slow to start, and needs the golfer's environment.
    pub probe: &'static [&'static str],
    pub role: Role,
}

pub enum Role {
    Assembler,
    Compiler,
    /// Its arguments, which the games follow. Without `SOURCE` among them, it reads standard input.
    Interpreter(&'static [&'static str]),
}

/// Stands for the entry's text among an interpreter's arguments.
pub const SOURCE: &str = "SOURCE";

const D8_SHIM: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/golf/judge/shims/d8.cjs");
const C_SHIM: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/golf/judge/shims/unbuffered.c");
const NODE_PROBE: &[&str] = &["-p", "process.versions.node + '\\n' + process.execPath"];

pub const LANGUAGES: [Language; 8] = [
    Language {
        extension: "s",
        tools: &[Tool { title: "Node", command: "node", probe: NODE_PROBE, role: Role::Assembler }],
        on_site: "DefAssembler",
        install: "Node.js and npm (on Debian or Ubuntu, `apt install nodejs npm`)",
    },
    Language {
        extension: "rs",
        tools: &[Tool { title: "rustc", command: "rustc", probe: &["-V"], role: Role::Compiler }],
        on_site: "rustc 1.97",
        install: "Rust (from https://rustup.rs)",
    },
    Language {
        extension: "py",
        tools: &[Tool {
            title: "Python",
            command: "python3",
            probe: &["-c", "import sys; print(sys.version.split()[0]); print(sys.executable)"],
            role: Role::Interpreter(&["-u", "-"]),
        }],
        on_site: "Python 3.14",
        install: "Python (on Debian or Ubuntu, `apt install python3`)",
    },
    Language {
        extension: "js",
        tools: &[
            Tool {
                title: "d8",
                command: "d8",
                probe: &["--version"],
                role: Role::Interpreter(&["-e", SOURCE, "--"]),
            },
            Tool {
                title: "Node",
                command: "node",
                probe: NODE_PROBE,
                role: Role::Interpreter(&[D8_SHIM, SOURCE]),
            },
        ],
        on_site: "d8",
        install: "V8's d8, or Node.js (on Debian or Ubuntu, `apt install nodejs`)",
    },
    Language {
        extension: "c",
        tools: &[Tool {
            title: "TCC",
            command: "tcc",
            probe: &["-v"],
            role: Role::Interpreter(&["-Dmain=entry_main", C_SHIM, "-run", "-"]),
        }],
        on_site: "TCC 0.9.27",
        install: "TCC (on Debian or Ubuntu, `apt install tcc libc6-dev`)",
    },
    Language {
        extension: "rb",
        tools: &[Tool {
            title: "Ruby",
            command: "ruby",
            probe: &["-e", "puts RUBY_VERSION, RbConfig.ruby"],
            role: Role::Interpreter(&["-"]),
        }],
        on_site: "Ruby 4.0",
        install: "Ruby (on Debian or Ubuntu, `apt install ruby`)",
    },
    Language {
        extension: "pl",
        tools: &[Tool {
            title: "Perl",
            command: "perl",
            probe: &["-e", r#"printf "%vd\n%s\n", $^V, $^X"#],
            role: Role::Interpreter(&["-E", SOURCE, "--"]),
        }],
        on_site: "Perl 5.44",
        install: "Perl (on Debian or Ubuntu, `apt install perl`)",
    },
    Language {
        extension: "sh",
        tools: &[Tool {
            title: "Bash",
            command: "bash",
            probe: &["-c", r#"echo "${BASH_VERSION%%(*}"; echo "$BASH""#],
            role: Role::Interpreter(&["-s", "-"]),
        }],
        on_site: "Bash 5.3",
        install: "Bash (on Debian or Ubuntu, `apt install bash`)",
    },
];
