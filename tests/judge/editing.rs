//! The ways to judge while editing: quickly, a folder at once, and at each save.

use crate::harness::{JUDGE, Transcript, file, fresh, judge, judge_quickly, right_source, script};
use crate::support::oracle;
use std::fs;
use std::io::{BufRead, BufReader, Lines};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

/// Wrong only at a score that the site seldom tries, and the quick games do not.
const RARELY_WRONG: &str = r#"score "$@" | sed 's/^293$/7/'"#;

#[test]
fn a_quick_trial_has_120_games_like_the_sites_and_claims_no_pass() {
    let log = fresh("quick.log");
    let body = format!(r#"printf '%s\n' "$@" >> '{}'; {RARELY_WRONG}"#, log.display());
    let report = judge_quickly(&script("quick", &body));
    assert!(!report.expect(0, &["120 games", "no full verdict"]).text.contains("PASS"));

    let log = fs::read_to_string(log).unwrap();
    let score = |game: &str| oracle::score_hole(game.as_bytes()).unwrap();
    let mut scores: Vec<u16> = log.lines().map(score).collect();
    scores.sort();
    assert_eq!((scores.len(), scores[119]), (120, 300));
    // In 1,200 games from the site's generator, the quartiles are 76 and 107.
    assert!((76..=107).contains(&scores[60]), "{scores:?}");
    assert!("⑤⑥⑦⑧F-/X123456789".chars().all(|symbol| log.contains(symbol)));

    judge_quickly(&script("quick-wrong", "echo 7")).expect(1, &["FAIL", "simplest game"]);
}

#[test]
fn a_folder_gets_a_line_for_each_entry_and_the_worst_status() {
    let folder = fresh("several");
    let _ = fs::remove_dir_all(&folder);
    file("several/notes.txt", "not an entry");
    file("several/.hidden.pl", "");
    file("several/inner.pl/deeper.pl", "");
    judge(&folder).expect(2, &["holds no entry"]);

    let source = right_source("pl");
    file("several/a.pl", source.trim_end());
    let right = format!("{} bytes  PASS: 12120 games\n", source.len() - 1);
    assert_eq!(judge(&folder).expect(0, &["a.pl  ", &right]).text.lines().count(), 1);

    file("several/0.pl", "say 7\n");
    file("several/b.c", "#include <unistd.h>");
    let expected = format!(
        "0.pl     6 bytes  FAIL: wrong answer for argument 1 of 40 (the final newline costs a byte)
a.pl   {right}b.c               FAIL: the site lacks the header unistd.h\n"
    );
    assert_eq!(judge(&folder).expect(1, &[]).text, expected);

    let mut without_tools = Command::new(&*JUDGE);
    without_tools.arg(&folder).env("PATH", fresh("nowhere"));
    Transcript::of(&mut without_tools).expect(2, &["no verdict: to judge a .pl entry, install"]);
}

/// A judge that is watching, and is killed when this is dropped.
struct Watcher {
    judge: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Watcher {
    fn start(path: &Path) -> Self {
        // If a line never comes, `timeout` ends the judge and so fails the test.
        let mut command = Command::new("timeout");
        command.arg("300").arg(&*JUDGE).arg("--watch").arg(path);
        let mut judge = command.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(judge.stdout.take().unwrap()).lines();
        Self { judge, lines }
    }

    /// Everything printed up to and including the next line that starts with `start`.
    fn until(&mut self, start: &str) -> String {
        let mut text = String::new();
        for line in self.lines.by_ref().map(Result::unwrap) {
            text += &format!("{line}\n");
            if line.starts_with(start) {
                return text;
            }
        }
        panic!("no {start:?} in {text}");
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        // SAFETY: no memory is touched. The child has not been waited for, so the id is still its.
        unsafe { libc::kill(self.judge.id() as libc::pid_t, libc::SIGTERM) };
        let _ = self.judge.wait();
    }
}

/// Saves as many editors do, by renaming a whole new file into place.
fn save(path: &Path, source: &str) {
    let draft = path.with_file_name(".draft");
    fs::write(&draft, source).unwrap();
    fs::rename(draft, path).unwrap();
}

#[test]
fn a_watched_entry_is_judged_at_each_save_beside_the_best_size_that_passed() {
    let right = right_source("pl").trim_end().to_string();
    let size = |source: &str| format!("{0} bytes, {0} characters", source.len());
    let padded = format!("{right}    ");
    let entry = file("watched/entry.pl", &padded);
    let mut watcher = Watcher::start(&entry);
    let first = watcher.until("PASS");
    assert!(first.contains("OK so far") && !first.contains("best"), "{first}");

    // This one is the shortest, and is right on the quick games, but does not pass.
    let nearly = right.replace("say $score", "say $score - ($score == 293)").replace("    ", "");
    for (source, verdict, best) in [
        (&nearly, "FAIL", &padded),
        (&right, "PASS", &padded),
        (&padded, "PASS", &right),
        (&padded, "PASS", &right),
    ] {
        save(&entry, source);
        let text = watcher.until(verdict);
        let sizes = format!("entry.pl: {} (best that has passed: {})\n", size(source), size(best));
        assert!(text.contains(&sizes) && text.contains("OK so far"), "{text}");
    }
}

#[test]
fn a_save_ends_the_trial_of_the_version_before() {
    // This version is right, so it would pass if its slow trial were left to finish.
    let slow = format!("sleep 2; {}", right_source("pl"));
    let entry = file("interrupted/entry.pl", slow);
    let mut watcher = Watcher::start(entry.parent().unwrap());
    watcher.until("OK so far");
    save(&entry, "say 7");
    let text = watcher.until("FAIL");
    assert!(text.contains("entry.pl: 5 bytes, 5 characters\n") && !text.contains("PASS"), "{text}");
}

#[test]
fn a_file_that_is_not_there_cannot_be_watched() {
    let mut watch = Command::new(&*JUDGE);
    Transcript::of(watch.arg("--watch").arg(fresh("absent.pl"))).expect(2, &["cannot read"]);
}

#[test]
fn the_folder_of_an_interrupted_judge_is_removed_by_the_next() {
    // No process has this id, since Linux's highest is 4,194,304.
    let abandoned = Path::new("target/golf/judging-9999999");
    let in_use = format!("target/golf/judging-{}", std::process::id());
    fs::create_dir_all(abandoned).unwrap();
    fs::create_dir_all(&in_use).unwrap();
    judge_quickly(&file("next.pl", "")).expect(1, &[]);
    assert!(!abandoned.exists());
    fs::remove_dir(in_use).unwrap();
}
