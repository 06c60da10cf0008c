//! The golf entries, as `make entries` and `make tiny` write them, are right and do not grow.

mod support;

use std::fs;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;
use support::{games, oracle};

// Lower a ceiling when its entry shrinks.
const ASSEMBLY_CEILING: u64 = 66;
const RUST_CEILING: u64 = 167;
const SCRIPT_CEILINGS: [(&str, u64); 5] =
    [("pl", 82), ("rb", 91), ("js", 111), ("py", 132), ("c", 134)];
const TINY_CEILING: u64 = 124;
const PORTABLE_CEILING: u64 = 164;

static GAMES: LazyLock<Vec<(String, u16)>> = LazyLock::new(|| {
    let with_score = |game: String| (game.clone(), oracle::score_hole(game.as_bytes()).unwrap());
    games::thorough(&mut games::Random(1), 20_000).into_iter().map(with_score).collect()
});

/// What one make target wrote and printed.
struct Made {
    folder: PathBuf,
    printed: String,
}

impl Made {
    fn new(target: &str, test: &str) -> Self {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("entries-{test}"));
        let _ = fs::remove_dir_all(&folder);
        let mut make = Command::new("make");
        make.args([target, &format!("GOLF_DIR={}", folder.display())]);
        let output = succeed(make.env_remove("MAKEFLAGS"));
        let printed = String::from_utf8(output.stdout).unwrap();
        Self { folder, printed }
    }

    fn run(&self, tool: &str, arguments: &[&str]) {
        succeed(Command::new(tool).args(arguments).current_dir(&self.folder));
    }

    fn size(&self, name: &str) -> u64 {
        fs::metadata(self.folder.join(name)).unwrap().len()
    }

    fn check_size(&self, name: &str, size: u64, ceiling: u64) {
        assert!(size <= ceiling, "{name} grew from {ceiling} to {size} bytes");
        let report = format!("{name}: {size} bytes\n");
        assert!(self.printed.contains(&report), "{}", self.printed);
    }

    /// The program `name`, set to leave no core file when it crashes and to die if it never ends.
    fn program(&self, name: &str) -> Command {
        let mut command = Command::new(self.folder.join(name));
        let no_core = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: between fork and exec these two only make system calls, on a value they own.
        unsafe {
            command.pre_exec(move || {
                libc::setrlimit(libc::RLIMIT_CORE, &no_core);
                libc::alarm(60);
                Ok(())
            })
        };
        command
    }

    /// Checks each score, then gives `check` the run's output and the scores that it should hold.
    fn play(&self, name: &str, argv0: &str, games_per_run: usize, check: impl Fn(Output, String)) {
        for run in GAMES.chunks(games_per_run) {
            let games = run.iter().map(|(game, _)| game);
            let output = self.program(name).arg0(argv0).args(games).output().unwrap();
            let text = String::from_utf8_lossy(&output.stdout);
            let mut lines = text.lines();
            let mut scores = String::new();
            for (game, score) in run {
                let score = score.to_string();
                assert_eq!(
                    lines.next().map(str::trim_ascii_end),
                    Some(score.as_str()),
                    "{game:?}; with argv[0] {argv0:?} the entry ended with {}",
                    output.status
                );
                scores += &(score + "\n");
            }
            check(output, scores);
        }
    }
}

fn succeed(command: &mut Command) -> Output {
    let output = command.output().unwrap();
    let messages = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?}: {messages}");
    output
}

/// The site ignores the exit status, and white space after the last score.
fn nothing_follows_the_scores(output: Output, scores: String) {
    let text = String::from_utf8_lossy(output.stdout.trim_ascii_end());
    assert_eq!(text.lines().count(), scores.lines().count());
}

#[test]
fn the_assembly_entry_is_right_and_has_not_grown() {
    let made = Made::new("entries", "assembly");
    made.run("as", &["-o", "entry.o", "ten-pin-bowling.s"]);
    // The entry counts on the address that DefAssembler gives it.
    made.run("ld", &["--section-start=code=0x404000", "-o", "entry", "entry.o"]);
    made.run("objcopy", &["-O", "binary", "entry", "bytes"]);
    made.check_size("ten-pin-bowling.s", made.size("bytes"), ASSEMBLY_CEILING);
    // The site's `defasm -r` runs the entry under this name.
    made.play("entry", "/tmp/asm", 40, nothing_follows_the_scores);
}

#[test]
fn the_rust_entry_is_right_and_has_not_grown() {
    let made = Made::new("entries", "rust");
    let source = "ten-pin-bowling.rs";
    made.check_size(source, made.size(source), RUST_CEILING);
    made.run("rustc", &["--edition=2024", "-O", "-o", "entry", source]);
    made.play("entry", "code", 40, nothing_follows_the_scores);
}

/// Running these needs their interpreters, so tests/judge checks that they are right.
#[test]
fn the_script_entries_have_not_grown() {
    let made = Made::new("entries", "scripts");
    for (extension, ceiling) in SCRIPT_CEILINGS {
        let source = format!("ten-pin-bowling.{extension}");
        made.check_size(&source, made.size(&source), ceiling);
    }
}

fn check_executable(name: &str, ceiling: u64) -> Vec<u8> {
    let made = Made::new("tiny", name);
    made.check_size(name, made.size(name), ceiling);
    let exactly = |output: Output, scores: String| {
        assert_eq!(String::from_utf8_lossy(&output.stdout), scores);
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        assert_eq!(output.status.code(), Some(0));
    };
    // A grader may call the file anything.
    for argv0 in ["a", "/home/grader/submissions/1234/tenpin-tiny"] {
        made.play(name, argv0, 1000, exactly);
    }
    exactly(made.program(name).output().unwrap(), String::new());

    let file = fs::read(made.folder.join(name)).unwrap();
    assert!(file.starts_with(b"\x7fELF"));
    assert_eq!(file[18..20], [62, 0], "the machine is x86-64");
    file
}

#[test]
fn the_tiny_executable_prints_only_the_scores_and_has_not_grown() {
    check_executable("tenpin-tiny", TINY_CEILING);
}

#[test]
fn the_portable_executable_does_the_same_with_ordinary_headers() {
    let file = check_executable("tenpin-portable", PORTABLE_CEILING);
    let field = |at: usize, size: usize| {
        file[at..at + size].iter().rfold(0, |value, &byte| value << 8 | usize::from(byte))
    };
    assert_eq!(file[4..7], [2, 1, 1], "class, byte order and version");
    assert_eq!(file[7..16], [0; 9], "binfmt_misc matches the padding");
    assert_eq!([field(16, 2), field(20, 4)], [2, 1], "e_type and e_version");
    assert_eq!([52, 54, 56].map(|at| field(at, 2)), [64, 56, 1], "the headers' sizes and count");

    let (entry, segment) = (field(24, 8), field(32, 8));
    let [offset, address, file_size, memory_size] =
        [8, 16, 32, 40].map(|at| field(segment + at, 8));
    assert_eq!([offset, file_size, memory_size], [0, file.len(), file.len()]);
    assert!((address..address + file_size).contains(&entry));
}
