//! The judge says clearly what is wrong with an entry.

use crate::harness::{JUDGE, Transcript, file, fresh, judge, make, script};
use crate::support::oracle;
use std::process::Command;

const GUTTER_GAME: &str = "-- -- -- -- -- -- -- -- -- -- ";

#[test]
fn an_entry_wrong_at_one_score_is_shown_that_game() {
    for score in [1, 293] {
        let body = format!(r#"score "$@" | sed 's/^{score}$/7/'"#);
        let expected = format!("expected  {score}\n");
        let report = judge(&script("one-score", &body)).expect(1, &[&expected, "got       \"7\""]);
        let game = report.failing_game();
        assert_eq!(oracle::score_hole(game.as_bytes()), Some(score));
        assert!(!report.text.contains("alone"));
    }
}

#[test]
fn state_carried_between_games_is_caught_and_named() {
    let body = r#"score "$@" | sed '/^0$/ { n; s/$/0/; }'"#;
    let report = judge(&script("carry", body)).expect(1, &["right on this game alone"]);
    let before = report.quoted_after("before it").next().unwrap();
    assert_eq!(oracle::score_hole(before.as_bytes()), Some(0));
    assert_eq!(report.simplest_game(), GUTTER_GAME);
}

#[test]
fn a_failing_game_is_shrunk_and_shown_with_its_running_totals() {
    // Wrong after two strikes in a row, and silent unless it gets a full run.
    let body = r#"[ $# = 40 ] || exit
        for game; do case $game in *"X  X"*) echo 7;; *) score "$game";; esac; done"#;
    let report = judge(&script("double", body)).expect(1, &["expected  30\n  got       \"7\""]);
    let balls = oracle::read_hole(report.simplest_game().as_bytes()).unwrap();
    assert_eq!(balls.iter().filter(|&&pins| pins > 0).collect::<Vec<_>>(), [&10, &10]);

    let body = r#"for game; do case $game in ⑦/*) echo 7;; *) score "$game";; esac; done"#;
    let games = file("split.txt", "⑦/ 9-  X -8 8/ F6  X  X  X X81");
    let report = Transcript::of(Command::new(&*JUDGE).arg(script("split", body)).arg(games));
    assert_eq!(report.simplest_game(), "⑦/ -- -- -- -- -- -- -- -- -- ");
    let frames = "  frames    ⑦/  --  --  --  --  --  --  --  --  --\n";
    let totals = "  totals    10  10  10  10  10  10  10  10  10  10\n";
    report.expect(1, &[frames, totals]);
}

#[test]
fn a_crash_that_loses_earlier_scores_is_traced_to_its_game() {
    let body = r#"case $* in *⑥*) exit 9;; esac; score "$@""#;
    let report = judge(&script("buffered", body)).expect(1, &["argument 1 of", "exit status: 9"]);
    assert!(!report.failing_game().contains('⑥'));
    assert_eq!(report.simplest_game().replace(['-', ' '], ""), "⑥");
}

#[test]
fn standard_error_is_shown_on_failure_and_cut_short() {
    let body = "printf 'PASS\\n%0999d\\n' 5 >&2; seq 100000 >&2; echo done";
    let report = judge(&script("complains", body));
    assert!(report.text.len() < 2000, "{}", report.text);
    report.expect(1, &["got       \"done\"", "error:\n  | PASS\n  | 000", "0...\n  | 1\n"]);
}

#[test]
fn standard_error_is_that_of_the_game_that_is_shown() {
    let body = r#"for game; do
        echo "at <$game>" >&2; case $game in *X*) echo 7;; *) score "$game";; esac
    done"#;
    let report = judge(&script("debugs", body));
    let errors = format!("game's standard error:\n  | at <{}>\n", report.simplest_game());
    assert!(report.text.ends_with(&errors), "{}", report.text);

    let body = r#"printf 'at <%s>\n' "$@" >&2; score "$@" | sed '/^0$/ { n; s/$/0/; }'"#;
    let report = judge(&script("debugs-pair", body));
    let before = report.quoted_after("before it").next().unwrap();
    let errors = format!("error:\n  | at <{before}>\n  | at <{}>\n", report.simplest_game());
    assert!(report.text.ends_with(&errors), "{}", report.text);
}

#[test]
fn a_final_newline_is_pointed_out_where_it_counts() {
    let has_note = |name, source| judge(&file(name, source)).text.contains("newline costs a byte");
    assert!(has_note("newline.pl", "say 1\n"));
    assert!(!has_note("newline.pl", "say\n1"));
    assert!(!has_note("newline.s", "hlt\n"));
}

#[test]
fn nothing_from_an_entry_can_drive_the_terminal() {
    let printing = script("escapes\x1b[2J", r"printf '\033[2J\302\233\r\a!'");
    let unbuildable = file("escapes.rs", "compile_error!(\"\\x1b[2J\\u{9b}\\r!\");");
    let complaining = script("escapes-errors", r"printf '\033[2J\302\233\233\r\a!' >&2");
    for entry in [printing, unbuildable, complaining] {
        let text = judge(&entry).expect(1, &["[2J"]).text;
        assert!(text.chars().all(|it| it == '\n' || !it.is_control()));
    }
}

#[test]
fn what_cannot_be_judged_gets_no_verdict() {
    judge(&fresh("missing.rs")).expect(2, &["cannot read", "missing.rs"]);
    judge(&file("entry.cobol", "")).expect(2, &["not an executable", ".s .rs .py"]);
}

#[test]
fn make_passes_any_path_to_the_judge() {
    let entry = script("it's \"my\" $entry #1", "echo 1");
    let games = file("my $games", " X  X  X  X  X  X  X  X  X XXX");
    let mut make = make(&["judge"]);
    make.arg(format!("ENTRY={}", entry.display()));
    make.arg(format!("GAMES={}", games.display()));
    Transcript::of(&mut make).expect(2, &["expected  300\n", "got       \"1\""]);
}

#[test]
fn make_finds_a_relative_path_in_the_golfers_folder_or_else_in_ours() {
    let entry = script("golfer's/entry", "echo 1");
    file("golfer's/games", " X  X  X  X  X  X  X  X  X XXX");
    let from_there = |variables: &str| {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!(r#"cd "$1" && make -C "$0" judge QUICK=1 {variables}"#)]);
        shell.arg(env!("CARGO_MANIFEST_DIR")).arg(entry.parent().unwrap());
        Transcript::of(shell.env_remove("MAKEFLAGS"))
    };
    from_there("ENTRY=entry GAMES=games").expect(2, &["expected  300\n", "got       \"1\""]);
    from_there("ENTRY=.").expect(2, &["entry  ", "FAIL: wrong answer"]);
    from_there("ENTRY=tests/judge/entries/right.pl GAMES=games").expect(0, &["far: 160 games"]);
}

#[test]
fn make_expands_a_tilde_that_the_shell_left_alone() {
    let entry = script("home/my entry", "echo 1");
    file("home/games", " X  X  X  X  X  X  X  X  X XXX");
    let mut at_home = make(&["judge", "ENTRY=~/my entry", "GAMES=~/games"]);
    // Cargo and rustup must still find their own folders.
    let real_home = std::env::home_dir().unwrap();
    for (name, folder) in [("CARGO_HOME", ".cargo"), ("RUSTUP_HOME", ".rustup")] {
        at_home.env(name, std::env::var_os(name).unwrap_or(real_home.join(folder).into()));
    }
    at_home.env("HOME", entry.parent().unwrap());
    Transcript::of(&mut at_home).expect(2, &["expected  300\n", "got       \"1\""]);

    Transcript::of(&mut make(&["judge", "ENTRY=~root/no entry"]))
        .expect(2, &["read /root/no entry"]);
    Transcript::of(&mut make(&["judge", "ENTRY=~`echo a`/b"])).expect(2, &["read ~`echo a`/b"]);
}
