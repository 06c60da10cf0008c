//! `make install`, and what it installs: the man page in `man`, and each completion in its shell.

mod program;

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::Command;

use program::{GAME, Ran, terminal};

/// An empty home for one test, whose `target` holds the programs under test.
struct Home(PathBuf);

impl Home {
    fn new(name: &str) -> Home {
        let home = Path::new(env!("CARGO_TARGET_TMPDIR")).join("install").join(name);
        let _ = fs::remove_dir_all(&home);
        fs::create_dir_all(home.join("target")).unwrap();
        for profile in ["target/release", "target/min"] {
            symlink(Path::new(program::PATH).parent().unwrap(), home.join(profile)).unwrap();
        }
        Home(home)
    }

    /// With tenpin installed in `~/.local`.
    fn with_tenpin(name: &str) -> Home {
        let home = Home::new(name);
        home.make(&["install", "PREFIX=~/.local"]);
        home
    }

    fn command(&self, program: &str, arguments: &[&str]) -> Command {
        let path = format!("{}/.local/bin:{}", self.0.display(), std::env::var("PATH").unwrap());
        let mut command = Command::new(program);
        command.args(arguments).current_dir(&self.0).env_clear().env("HOME", &self.0);
        command.envs([("PATH", path.as_str()), ("LANG", "C.UTF-8"), ("TERM", "dumb")]);
        command
    }

    fn run(&self, program: &str, arguments: &[&str]) -> String {
        Ran::from(self.command(program, arguments).output().expect(program)).success()
    }

    fn make(&self, arguments: &[&str]) {
        let target = format!("CARGO_TARGET_DIR={}/target", self.0.display());
        let fixed = ["-C", env!("CARGO_MANIFEST_DIR"), "--assume-old=build", &target];
        self.run("make", &[&fixed, arguments].concat());
    }

    fn files_in(&self, folder: &str) -> Vec<String> {
        let found = self.run("find", &[folder, "!", "-type", "d", "-printf", "%P\n"]);
        let mut files: Vec<String> = found.lines().map(String::from).collect();
        files.sort();
        files
    }
}

const FILES: [&str; 7] = [
    "bin/tenpin",
    "bin/tenpin-min",
    "share/bash-completion/completions/tenpin",
    "share/fish/vendor_completions.d/tenpin.fish",
    "share/man/man1/tenpin-min.1",
    "share/man/man1/tenpin.1",
    "share/zsh/site-functions/_tenpin",
];

#[test]
fn install_puts_each_file_under_destdir_and_prefix() {
    let home = Home::new("staged");
    let stage = home.0.join("Ana's stage");
    let destdir = format!("DESTDIR={}", stage.display());
    for (prefix, arguments) in [("usr/local", &[][..]), ("opt/ten pin", &["PREFIX=/opt/ten pin"])] {
        home.make(&[&["install", &destdir], arguments].concat());
        assert_eq!(home.files_in("Ana's stage"), FILES.map(|file| format!("{prefix}/{file}")));
        for file in FILES {
            let path = stage.join(prefix).join(file);
            let mode = fs::metadata(&path).unwrap().permissions().mode() & 0o777;
            assert_eq!(mode, if file.starts_with("bin") { 0o755 } else { 0o644 }, "{file}");
            if file.starts_with("bin") {
                assert_eq!(home.run(path.to_str().unwrap(), &[GAME]), "167\n");
            }
        }
        home.make(&[&["uninstall", &destdir], arguments].concat());
        assert_eq!(home.files_in("Ana's stage"), [""; 0]);
    }
}

#[test]
fn install_can_be_repeated_and_uninstall_leaves_other_files() {
    let home = Home::with_tenpin("again");
    home.make(&["install", "PREFIX=~/.local"]);
    assert_eq!(home.files_in(".local"), FILES);
    fs::write(home.0.join(".local/bin/tenpin-notes"), "").unwrap();
    home.make(&["uninstall", "PREFIX=~/.local"]);
    assert_eq!(home.files_in(".local"), ["bin/tenpin-notes"]);
}

#[test]
#[ignore = "needs Debian's man-db and mandoc; CI runs it"]
fn man_shows_every_option_and_examples_that_run() {
    let home = Home::with_tenpin("man");
    let man = |name| home.run("man", &["--warnings=w", "-M", ".local/share/man", name]);
    let page = man("tenpin");
    assert_eq!(program::shell("mandoc -T lint share/tenpin.1").success(), "");
    assert_eq!(man("tenpin-min"), page);
    assert!(!page.contains('@'), "a slot of the template is not filled");

    let words = |text: &str| -> Vec<String> {
        let pieces = text.split(|sign: char| !sign.is_alphanumeric() && sign != '-');
        pieces.map(String::from).collect()
    };
    let helps =
        "tenpin help; for name in card stats trend play sim solve; do tenpin help $name; done";
    let on_page = words(&page);
    for word in words(&home.run("sh", &["-c", helps])) {
        assert!(!word.starts_with("--") || on_page.contains(&word), "{word}");
    }

    let examples: Vec<&str> =
        page.lines().filter_map(|line| line.trim().strip_prefix("$ ")).collect();
    assert!(examples.len() >= 8, "{page}");
    for example in examples {
        let ran = Ran::from(home.command("sh", &["-c", example]).output().unwrap());
        assert!(ran.status == Some(0) && !ran.out.is_empty(), "{example}: {ran:?}");
    }
}

/// What is typed after `tenpin `, and what Tab adds to it. The folder holds `season.csv`.
const COMPLETIONS: [(&str, &str); 22] = [
    ("sol", "ve"),
    ("--json sta", "ts"),
    ("--color never ca", "rd"),
    ("help pl", "ay"),
    ("solve cha", "nce"),
    ("solve --from X min", "-pins"),
    ("--vers", "ion"),
    ("XXXXXXXXXXXX --stri", "ct"),
    ("--engine av", "x2"),
    ("--engine=ru", "st"),
    ("card --asc", "ii"),
    ("stats --as gr", "id"),
    ("sim --pla", "in"),
    ("stats --file seas", "on.csv"),
    ("trend seas", "on.csv"),
    ("--file season.csv --file=seas", "on.csv"),
    ("solve chance 200 --like seas", "on.csv"),
    // Nothing is offered that would be wrong there.
    ("card --plai", ""),
    ("sim seas", ""),
    ("stats --by seas", ""),
    ("help solve cha", ""),
    ("solve count cha", ""),
];

fn home_for_completion(shell: &str) -> Home {
    let home = Home::with_tenpin(shell);
    fs::write(home.0.join("season.csv"), "").unwrap();
    home
}

/// Types each line, Tab and Enter on a terminal, to a `tenpin` that only notes its arguments.
fn press_tab_in(shell: &str, arguments: &[&str], setup: &str) {
    let home = home_for_completion(shell);
    let lines: String = COMPLETIONS.map(|(typed, _)| format!("tenpin {typed}\t\n")).concat();
    let keys = format!("{setup}\ntenpin() {{ printf '%s\\n' \"$*\" >>noted; }}\n{lines}exit\n");
    let shown = terminal::run(home.command(shell, arguments), 200, &keys);
    let expected = program::lines(COMPLETIONS.map(|(typed, added)| format!("{typed}{added}")));
    assert_eq!(fs::read_to_string(home.0.join("noted")).expect(&shown), expected, "{shown}");
}

#[test]
#[ignore = "needs bash; CI runs it"]
fn bash_completes() {
    press_tab_in("bash", &["--norc", "-i"], ". .local/share/bash-completion/completions/tenpin");
}

#[test]
#[ignore = "needs zsh; CI runs it"]
fn zsh_completes() {
    let setup = "fpath+=(~/.local/share/zsh/site-functions); autoload compinit; compinit -u -D";
    // With +m it leaves alone the terminal that the tests were started from.
    press_tab_in("zsh", &["-f", "-i", "+m"], setup);
}

#[test]
#[ignore = "needs fish; CI runs it"]
fn fish_completes() {
    let home = home_for_completion("fish");
    for (typed, added) in COMPLETIONS {
        let offers = home.run("fish", &["-c", "complete -C $argv[1]", &format!("tenpin {typed}")]);
        let offers: Vec<&str> = offers.lines().filter_map(|line| line.split('\t').next()).collect();
        let word = format!("{}{added}", typed.rsplit(' ').next().unwrap());
        assert_eq!(offers, if added.is_empty() { vec![] } else { vec![word] }, "{typed}");
    }
}
