//! The judge applies the site's rules to any entry.

use crate::harness::{JUDGE, file, fresh, judge, script};
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

#[test]
fn trailing_white_space_standard_error_and_a_crash_are_ignored() {
    let body =
        r#"score "$@" | sed 's/$/ \t\v\f\r/'; printf '\n \v\n'; echo noise >&2; kill -SEGV $$"#;
    let entry = script("untidy", body);
    let size = format!(": {} bytes\n", fs::metadata(&entry).unwrap().len());
    let report = judge(&entry).expect(0, &[&size, "PASS"]);
    assert!(!report.text.contains("noise"));
}

#[test]
fn any_other_difference_fails() {
    for (body, phrase) in [
        (r#"score "$@" | sed 's/^/ /'"#, "got       \" "),
        (r#"echo; score "$@""#, "got       \"\""),
        (r#"score "$@" | sed '$d'"#, "argument 40 of 40"),
        (r#"score "$@" | sed 's/$/\xc2\xa0/'"#, r#"\xc2\xa0""#),
        ("exit 3", "nothing; the entry ended with exit status: 3"),
        (r#"score "$@"; printf '\n\0'"#, r#"last score: "\x00""#),
    ] {
        judge(&script("different", body)).expect(1, &[phrase]);
    }
}

#[test]
fn output_is_limited_to_128_kib() {
    let padded = |bytes: usize| {
        // Only the first run is padded, and every later one is wrong.
        let marker = fresh("padded.marker");
        let marker = marker.display();
        let body = format!(
            r#"[ -e '{marker}' ] && exit; : > '{marker}'; printf '%-{bytes}s' "$(score "$@")""#
        );
        judge(&script("padded", &body))
    };
    padded(128 * 1024).expect(1, &["got       nothing"]);
    padded(128 * 1024 + 1).expect(1, &["too much output"]);
    judge(&script("flood", "exec yes")).expect(1, &["too much output"]);
}

#[test]
fn an_endless_entry_is_run_once_and_leaves_no_process() {
    let log = fresh("endless.log");
    let body = format!(
        "exec 3>> '{}'
        sleep 600 & echo $! >&3
        setsid sleep 600 > /dev/null & echo $! >&3
        echo $$ >&3; exec sleep 600",
        log.display()
    );
    judge(&script("endless", &body)).expect(1, &["out of time"]);
    let ids = fs::read_to_string(log).unwrap();
    assert_eq!(ids.lines().count(), 3);
    for id in ids.lines() {
        assert!(!Path::new("/proc").join(id).exists(), "{id} is left");
    }
}

#[test]
fn a_judge_that_is_killed_starts_no_more_runs() {
    let log = fresh("killed.log");
    let body = format!(
        r#"echo >> '{0}'; [ $(wc -l < '{0}') -lt 2 ] || sleep 1; score "$@""#,
        log.display()
    );
    let runs = || fs::read(&log).map_or(0, |lines| lines.len());
    let mut judge = Command::new(&*JUDGE);
    let mut judge = judge.arg(script("killed", &body)).stdout(Stdio::piped()).spawn().unwrap();
    while runs() < 2 && judge.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    judge.kill().unwrap();
    // Returns when every worker has let go of the pipe.
    judge.wait_with_output().unwrap();
    assert!((2..300).contains(&runs()), "{} runs", runs());
}

#[test]
fn a_source_must_be_under_128_kib() {
    // Perl's source is one argument, for which this is also Linux's limit.
    let padded = |bytes: usize| file("padded.pl", format!("say 7#{}", "-".repeat(bytes - 6)));
    judge(&padded(128 * 1024 - 1)).expect(1, &["131071 bytes", "got       \"7\""]);
    judge(&padded(128 * 1024)).expect(1, &["less than 128 KiB"]);
}

#[test]
fn a_forbidden_call_kills_only_the_process_that_makes_it() {
    const GETCPU: &str = "perl -e 'syscall 309, 0, 0, 0; print 7'";
    let report = judge(&script("child-call", &format!("{GETCPU}; echo 8")));
    report.expect(1, &["got       \"8\"", "forbids: getcpu (309)"]);
    // The exit status is ignored, so a call after the last score does no harm.
    judge(&script("late-call", &format!("score \"$@\"; exec {GETCPU}"))).expect(0, &["PASS"]);
}

#[test]
fn an_entry_may_handle_its_own_signals() {
    let body = "trap 'echo 7' TRAP; kill -TRAP $$";
    judge(&script("handler", body)).expect(1, &["got       \"7\""]);
}

#[test]
fn each_run_starts_in_an_empty_folder() {
    let body = r#"ls -A; score "$@" >> scores; cat scores"#;
    judge(&script("litter", body)).expect(0, &["PASS"]);
}

#[test]
fn an_entry_does_not_fail_for_meeting_its_own_copies() {
    let lock = fresh("copies.lock");
    let _ = fs::remove_dir(&lock);
    // A copy that is killed leaves the lock behind, so only the first meeting counts.
    let body = format!(
        r#"[ -e '{0}.met' ] || mkdir '{0}' || {{ : > '{0}.met'; exit; }}; score "$@"; rmdir '{0}'"#,
        lock.display()
    );
    fresh("copies.lock.met");
    judge(&script("copies", &body)).expect(0, &["PASS"]);
}
