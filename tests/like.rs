//! `--like` takes the right bowler's games, and each answer says what skill it assumed.

mod program;

use program::{assert_has, file, json_lines, lines, run};
use serde_json::Value;

const ZOE: [&str; 2] = ["X X X 9/ X X 72 X X XX9", "9/ X 8/ X X 9- X 8/ X 9/X"];
const CHIDI: [&str; 2] = ["6- 81 -7 5/ 7- X 53 9- 7/ 62", "9- 7/ 62 X 44 8/ F8 9/ 71 9-"];

/// `--like` with a file of these lines.
fn like(name: &str, games: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    format!("--like={}", file(&format!("like-{name}"), lines(games)))
}

/// A file in which Zoë averages 220 and Chidi 108.
fn league(name: &str) -> String {
    let games = [("Zoë", ZOE[0]), ("Chidi", CHIDI[0]), ("ZOË", ZOE[1]), ("Chidi", CHIDI[1])];
    like(name, games.map(|(name, game)| format!("{name}: {game}")))
}

/// The answer in JSON, and the kinds of the notes beside it.
fn ask(question: &[&str]) -> (Value, Vec<Value>) {
    let ran = run(&[&["solve", "--json", "--error-format=json"], question].concat());
    assert_eq!(ran.status, Some(0), "{ran:?}");
    let kinds = ran.reports().iter().map(|report| report["kind"].clone()).collect();
    (json_lines(&ran.out).remove(0), kinds)
}

fn words(question: &[&str]) -> String {
    run(&[&["solve"], question].concat()).success()
}

#[test]
fn a_name_picks_that_bowlers_games() {
    let (league, zoe) = (league("picks"), like("picks-zoe", ZOE));
    let own = ask(&["chance", "200", "--from=X 7", &zoe]);
    assert!(own.1.is_empty());
    for naming in [
        &["--bowler=zoë", "--from=X 7"][..],
        &["--from=Zoë: X 7"],
        &["--bowler=Zoë", "--from=Chidi: X 7"],
    ] {
        assert_eq!(ask(&[&["chance", "200", &league], naming].concat()), own, "{naming:?}");
    }
    // A file without names is one person's, whatever the game calls them.
    assert_eq!(ask(&["chance", "200", "--from=Zoë: X 7", &zoe]), own);

    let sim = |more: &[&str]| run(&[&["sim", "--seed=1", "--games=20", "--plain"], more].concat());
    assert_eq!(sim(&[&league, "--bowler=Zoë"]).success(), sim(&[&zoe]).success());
    sim(&[&league, "--bowler=Dee"]).fails(1, "`Dee`");
    run(&["solve", "chance", "200", &league, "--bowler=Dee"]).fails(1, "`Chidi`");
    run(&["solve", "win", &league, "--bowler=Dee", "--against=Chidi:"]).fails(1, "`Dee`");
    sim(&["--bowler=Zoë"]).fails(2, "--like");
}

#[test]
fn otherwise_the_games_are_pooled_and_that_is_said() {
    let (league, all) = (league("pooled"), like("pooled-all", [ZOE, CHIDI].concat()));
    let pooled = ask(&["chance", "200", "--from=X", &all]).0;
    for (from, notes) in
        [("--from=X", &["pooled"][..]), ("--from=Dee: X", &["no_such_bowler", "pooled"])]
    {
        let (answer, kinds) = ask(&["chance", "200", from, &league]);
        assert_eq!(answer, pooled);
        assert_eq!(kinds, notes);
        let ran = run(&["solve", "chance", "200", from, &league]);
        assert_has(&ran.out, &["4 games pooled", "164"]);
        assert_has(&ran.errors, &["Zoë and Chidi", "--bowler"]);
    }
    assert_eq!(ask(&["win", "--against=Dee:", &league]).1, ["no_such_bowler", "pooled"]);
    assert_has(&run(&["sim", "--seed=1", &league]).errors, &["pool", "--bowler"]);
}

#[test]
fn each_side_of_a_match_has_its_own_skill() {
    let league = league("match");
    let [zoe, chidi, all] = [("zoe", &ZOE[..]), ("chidi", &CHIDI), ("all", &[ZOE, CHIDI].concat())]
        .map(|(name, games)| like(&format!("match-{name}"), games));
    // Against a finished 167, to win is to score 168.
    let (ours, theirs) = ("X 7/ 9- X -8 8/ -6 X X X81", "9/ X");
    for (naming, name, skill) in [
        ("--bowler=Zoë", "Chidi: ", &chidi),
        ("--bowler=Chidi", "zoë: ", &zoe),
        ("--bowler=Zoë", "Dee: ", &all),
        ("--bowler=Zoë", "", &zoe),
    ] {
        let against = format!("--against={name}{theirs}");
        let lose = ask(&["win", &league, naming, "--from", ours, &against]).0["lose"].as_f64();
        let expected = ask(&["chance", "168", skill, "--from", theirs]).0["chance"].as_f64();
        assert!((lose.unwrap() - expected.unwrap()).abs() < 1e-12, "{naming} {against}");
    }
    let fresh = ["win", &league, "--from=Zoë:", "--against=Chidi:"];
    assert!(ask(&fresh).0["win"].as_f64() > Some(0.99));
    assert_has(&words(&fresh), &["Zoë's 2 games", "220", "Chidi's 2 games", "108"]);
    assert_eq!(
        ask(&[&fresh[..], &["--against-average=200"]].concat()),
        ask(&["win", &zoe, "--against-average=200"])
    );
}

#[test]
fn scores_alone_give_their_average() {
    let scores = like("scores.csv", ["name,score", "Ana,150", "Bo,30", "Ana,171", "Cy,280"]);
    let typical = |average: &str| ask(&["chance", "170", "--average", average]).0;
    assert_eq!(ask(&["chance", "170", &scores, "--bowler=Ana"]), (typical("160"), vec![]));
    assert_eq!(ask(&["chance", "170", &scores]), (typical("157"), vec!["pooled".into()]));
    assert_has(&words(&["chance", "170", &scores, "--bowler=Ana"]), &["160", "Ana's 2 scores"]);
    for (bowler, nearest) in [("--bowler=Bo", "60"), ("--bowler=Cy", "260")] {
        let warning = vec!["average_out_of_range".into()];
        assert_eq!(ask(&["chance", "170", &scores, bowler]), (typical(nearest), warning));
    }
    let sim = |skill: &[&str]| run(&[&["sim", "--seed=1", "--plain"], skill].concat()).success();
    assert_eq!(sim(&[&scores, "--bowler=Ana"]), sim(&["--average=160"]));
}

#[test]
fn scores_beside_games_with_balls_are_left_out_with_a_note() {
    let mixed = like("mixed.csv", ["name,balls,score", "Zoë,,100", &format!("Zoë,{},243", ZOE[0])]);
    let (answer, notes) = ask(&["chance", "200", &mixed]);
    assert_eq!(answer, ask(&["chance", "200", &like("mixed-one", &ZOE[..1])]).0);
    assert_eq!(notes, ["rows_without_balls"]);
}

#[test]
fn each_answer_in_words_names_its_skill() {
    let own = like("words", ZOE);
    for question in
        [&["chance", "200"][..], &["chance", "600", "--games=3"], &["win"], &["summary"]]
    {
        assert_has(&words(&[question, &["--average=171"]].concat()), &["averages 171"]);
        assert_has(&words(&[question, &[&own]].concat()), &["2 games", "like-words", "220"]);
    }
    assert_has(&words(&["chance", "200"]), &["averages 150", "--average"]);
    assert_has(&words(&["win", "--against-average=99"]), &["averages 150", "averages 99"]);
}

#[test]
fn a_name_in_an_answer_cannot_steer_the_terminal() {
    let sly = like("sly.csv", ["name,score", "A\x1b[2Jna,150", "Bo,170"]);
    let ran = run(&["solve", "chance", "170", &sly]);
    assert!(ran.errors.contains("[2Jna") && !ran.errors.contains('\x1b'), "{ran:?}");
    let shown = words(&["chance", "170", &sly, "--bowler=A\x1b[2Jna"]);
    assert!(shown.contains("[2Jna") && !shown.contains('\x1b'), "{shown}");
}
