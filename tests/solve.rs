//! The solver agrees with published figures and with brute force.

mod program;
mod support;

use std::cmp::Ordering::{Equal, Greater, Less};
use std::collections::BTreeMap;

use program::{GAME, file, run, terminal};
use serde_json::{Value, json};
use support::games::{self, Random};
use support::oracle;
use tenpin::{Game, solve};

fn ask(question: &[&str]) -> Value {
    run(&[&["solve", "--json"], question].concat()).json().remove(0)
}

/// The pins and the score of a witness, by the oracle, which also sees that it begins with `from`.
fn judge(text: &str, from: &[u8]) -> (u16, u16) {
    let balls = oracle::read_hole(text.as_bytes()).expect(text);
    assert!(balls.starts_with(from));
    (balls.iter().map(|&pins| u16::from(pins)).sum(), oracle::score(&balls).unwrap())
}

/// The same of a witness in JSON, whose score must be the one claimed.
fn judge_json(witness: &Value) -> (u16, u16) {
    let judged = judge(witness["game"].as_str().unwrap(), &[]);
    assert_eq!(witness["score"], judged.1);
    judged
}

#[test]
fn the_puzzle() {
    let fewest = ask(&["min-pins", "100"]);
    assert!(fewest["pins"] == 44 && matches!(judge_json(&fewest), (44, 100..)));

    let widest = ask(&["max-gap"]);
    assert_eq!((&widest["gap"], &widest["pins"]), (&json!(180), &json!(110)));
    assert_eq!([&widest["low"], &widest["high"]].map(judge_json), [(110, 110), (110, 290)]);

    let ninety = ask(&["range", "90"]);
    assert_eq!(ninety["pins"], 90);
    assert_eq!([&ninety["low"], &ninety["high"]].map(judge_json), [(90, 90), (90, 240)]);
    assert_eq!(judge_json(&ask(&["game", "200"])).1, 200);
}

/// OEIS A060853.
#[test]
fn published_counts() {
    let total = 66u64.pow(9) * 241;
    let summary = ask(&["summary"]);
    assert_eq!(summary["games"], total.to_string());
    assert_eq!((&summary["mean"], &summary["mode"]), (&json!(79.7439), &json!(77)));
    assert_eq!(summary["mode_games"], "172542309343731946");
    assert_eq!(ask(&["count", "77"]), json!({"score": 77, "games": "172542309343731946"}));

    let games = |object: &Value| object["games"].as_str().unwrap().parse::<u64>().unwrap();
    let each = run(&["solve", "count", "--json"]).json();
    assert_eq!((each.len(), each.iter().map(games).sum::<u64>()), (301, total));
    assert_eq!(ask(&["summary", "--from", "XXXXXXXXX"])["games"], "241");
}

#[test]
fn a_witness_for_every_score_and_pin_total() {
    let all = Game::new();
    for score in 0..=300 {
        assert_eq!(judge(&solve::game(&all, score).unwrap().to_string(), &[]).1, score);
        assert!(judge(&solve::min_pins(&all, score).unwrap().to_string(), &[]).1 >= score);
    }
    for pins in 0..=120 {
        let range = solve::range(&all, pins).unwrap();
        for game in [range.low, range.high] {
            assert_eq!(judge(&game.to_string(), &[]), (pins, game.score().unwrap()));
        }
    }
}

#[test]
fn every_question_agrees_with_brute_force() {
    let mut random = Random(1);
    for (frames, extra_balls) in
        [(7, 0), (7, 1), (8, 0), (8, 1), (8, 0), (8, 1), (8, 0), (9, 0), (9, 1), (9, 2), (10, 0)]
    {
        let balls = games::game_with(&mut random, 50, 10);
        let thrown = oracle::frames(&balls).unwrap()[..frames].concat().len() + extra_balls;
        check_against_brute_force(&balls[..thrown]);
    }
    check_against_brute_force(&[10; 8]);
}

fn check_against_brute_force(start: &[u8]) {
    let mut scores = Vec::new();
    let mut by_pins: BTreeMap<u16, (u16, u16)> = BTreeMap::new();
    oracle::for_each_ending(start, &mut |balls| {
        let score = oracle::totals(balls)[9];
        let (low, high) = by_pins
            .entry(balls.iter().map(|&pins| u16::from(pins)).sum())
            .or_insert((score, score));
        (*low, *high) = (score.min(*low), score.max(*high));
        scores.push(score);
    });
    scores.sort();
    let from = tenpin::read(&format!("{start:?}")).unwrap().game;
    let judge = |game: Game| judge(&game.to_string(), start);
    let bounds = |reach: solve::OutOfReach| (reach.lowest, reach.highest);
    let score_range = (scores[0], scores[scores.len() - 1]);
    let pin_range = (*by_pins.keys().next().unwrap(), *by_pins.keys().last().unwrap());

    let counts = solve::counts(&from);
    let games = |score| {
        (scores.partition_point(|&s| s <= score) - scores.partition_point(|&s| s < score)) as u64
    };
    for score in 0..=301 {
        assert_eq!(counts.games(score), games(score));
        let found = solve::game(&from, score).map(|game| judge(game).1).map_err(bounds);
        assert_eq!(found, if games(score) > 0 { Ok(score) } else { Err(score_range) });
        let fewest =
            by_pins.iter().map(|(&pins, &(_, high))| (pins, high)).find(|&(_, high)| high >= score);
        assert_eq!(
            solve::min_pins(&from, score).map(judge).map_err(bounds),
            fewest.ok_or(score_range)
        );
    }
    for pins in 0..=121 {
        let found = solve::range(&from, pins)
            .map(|range| [range.low, range.high].map(judge))
            .map_err(bounds);
        assert_eq!(
            found,
            by_pins.get(&pins).map(|&(low, high)| [(pins, low), (pins, high)]).ok_or(pin_range)
        );
    }
    let (&pins, &(low, high)) =
        by_pins.iter().rev().max_by_key(|(_, (low, high))| high - low).unwrap();
    let widest = solve::max_gap(&from);
    assert_eq!(
        (widest.gap(), [widest.low, widest.high].map(judge)),
        (high - low, [(pins, low), (pins, high)])
    );

    let summary = ask(&["summary", "--from", &format!("{start:?}")]);
    let mean = scores.iter().map(|&score| f64::from(score)).sum::<f64>() / scores.len() as f64;
    assert!((summary["mean"].as_f64().unwrap() - mean).abs() <= 0.000_05);
    assert_eq!(summary["games"], scores.len().to_string());
    assert_eq!(summary["median"], scores[(scores.len() - 1) / 2]);
    assert_eq!(summary["mode"], (0..=300).rev().max_by_key(|&score| games(score)).unwrap());
    let mut next = score_range.0;
    for bar in summary["histogram"].as_array().unwrap() {
        let to = bar["to"].as_u64().unwrap() as u16;
        assert_eq!(
            *bar,
            json!({"from": next, "to": to, "games": (next..=to).map(games).sum::<u64>().to_string()})
        );
        next = to + 1;
    }
    assert_eq!(next, score_range.1 + 1);
}

#[test]
fn no_answer_and_wrong_usage() {
    for (question, status, words) in [
        (&["game", "301"][..], 1, "the possible range is 0 to 300"),
        (&["min-pins", "99999999999999999999999"], 1, "0 to 300"),
        (&["count", "65613"], 1, "0 to 300"),
        (&["range", "121"], 1, "0 to 120"),
        (&["game", "200", "--from", "XXXXXXXXX"], 1, "240 to 300"),
        (
            &["game", "268", "--from", "XXXXXXXXX9", "--json"],
            1,
            "a score of 268; it falls in a gap",
        ),
        (&["max-gap", "--from", "X 56"], 1, "frame 2 knocks down 11 pins"),
        (&[], 2, "summary count min-pins max-gap range game"),
        (&["fewest", "100"], 2, "one of these questions"),
        (&["game"], 2, "takes a score"),
        (&["game", "-5"], 2, "takes a score"),
        (&["count", ""], 2, "takes a score"),
        (&["range", "9x"], 2, "takes a pin count"),
        (&["summary", "1"], 2, "unexpected argument `1`"),
        (&["game", "1", "2"], 2, "unexpected argument `2`"),
    ] {
        run(&[&["solve"], question].concat()).fails(status, words);
    }
}

#[test]
fn the_histogram_fits_the_terminal() {
    for (columns, widest) in [(0, 79), (36, 35), (80, 79), (200, 199)] {
        for from in [&[][..], &["--from", "XXXXXXXXX"], &["--from", "XXXXXXXXXXX"]] {
            let shown = terminal::run(
                program::command(&[&["solve", "summary"], from].concat()),
                columns,
                "",
            );
            assert_eq!(shown.lines().skip(5).map(|line| line.chars().count()).max(), Some(widest));
            assert!(shown.lines().count() < 24);
        }
    }
    assert!(run(&["solve", "summary", "--ascii"]).success().is_ascii());
}

fn figure(question: &[&str], key: &str) -> f64 {
    ask(question)[key].as_f64().unwrap()
}

#[test]
fn need_agrees_with_brute_force() {
    let start = [&[10, 7, 3].repeat(4)[..], &[10, 6]].concat();
    let from = oracle::marks(&start).join(" ");
    let mut endings = Vec::new();
    oracle::for_each_ending(&start, &mut |balls| endings.push(balls.to_vec()));
    let (min, max) = (oracle::min_score(&start), oracle::max_score(&start));
    for score in min - 1..=max + 1 {
        let question = ["solve", "need", &score.to_string(), "--from", &from];
        let enough = endings.iter().filter(|balls| oracle::score(balls) >= Some(score));
        let Some(next) = enough.clone().map(|balls| balls[start.len()]).min() else {
            return run(&question).fails(1, &max.to_string());
        };
        let need = ask(&question[1..]);
        let expected = [json!(score), json!(score <= min), json!(next)];
        assert_eq!(["score", "certain", "next"].map(|key| need[key].clone()), expected);
        if score > min {
            let fewest = enough.map(|balls| balls.iter().map(|&pins| u16::from(pins)).sum()).min();
            let (pins, reached) = judge(need["game"].as_str().unwrap(), &start);
            assert!(Some(pins) == fewest && reached >= score, "{need}");
        }
        assert_eq!(run(&question).success().contains("certain"), score <= min);
    }
    unreachable!("the last score is out of reach");
}

/// The scores of simulated games, by the oracle.
fn simulated(skill: &[&str]) -> Vec<u16> {
    let games = run(&[&["sim", "--plain", "--games=4000"], skill].concat()).success();
    games.lines().map(|game| oracle::score_hole(game.as_bytes()).unwrap()).collect()
}

/// Of 4,000 games, a share is within this of its chance, at four standard deviations.
const SAMPLING_ERROR: f64 = 0.032;

fn assert_share(chance: f64, outcomes: impl Iterator<Item = bool>) {
    let outcomes = Vec::from_iter(outcomes);
    let share = outcomes.iter().filter(|&&is_met| is_met).count() as f64 / outcomes.len() as f64;
    assert!((chance - share).abs() < SAMPLING_ERROR, "{chance} against {share}");
}

#[test]
fn a_chance_and_a_forecast_are_what_the_simulator_bowls() {
    let like =
        format!("--like={}", file("steady.txt", "9/ 9/ 8/ 9- X 9/ 81 9/ 9/ 9/9\n".repeat(200)));
    for skill in ["--average=120", "--average=190", &like] {
        let mut scores = simulated(&[skill, "--seed=1"]);
        scores.sort();
        for score in [0, 110, 150, 175, 200] {
            let answer = ask(&["chance", &score.to_string(), skill]);
            assert_eq!(answer["score"], score);
            assert_share(
                answer["chance"].as_f64().unwrap(),
                scores.iter().map(|&bowled| bowled >= score),
            );
        }

        let forecast = ask(&["summary", skill]);
        let mean = scores.iter().map(|&score| f64::from(score)).sum::<f64>() / 4000.0;
        assert!((forecast["mean"].as_f64().unwrap() - mean).abs() < 2.0);
        assert!((forecast["median"].as_f64().unwrap() - f64::from(scores[2000])).abs() <= 3.0);
        let mut sum = 0.0;
        for bar in forecast["histogram"].as_array().unwrap() {
            let [from, to, chance] = ["from", "to", "chance"].map(|key| bar[key].as_f64().unwrap());
            assert_share(chance, scores.iter().map(|&score| (from..=to).contains(&score.into())));
            sum += chance;
        }
        assert!((sum - 1.0).abs() < 1e-6);
    }
}

#[test]
fn a_chance_counts_the_balls_so_far() {
    let chance =
        |score, from| figure(&["chance", score, "--from", from, "--average=170"], "chance");
    assert_eq!([chance("167", GAME), chance("168", GAME)], [1.0, 0.0]);
    assert_eq!([chance("240", "XXXXXXXXX"), chance("291", "9")], [1.0, 0.0]);
    assert!(chance("300", "X") > 0.0 && chance("11", "X") < 1.0);

    let likely = chance("200", "X 7/ 9/ X X");
    assert!((0.35..0.45).contains(&likely) && likely > 2.0 * chance("200", ""));
    let words =
        run(&["solve", "chance", "200", "--from", "X 7/ 9/ X X", "--average=170"]).success();
    assert!((percentages(&words)[0] - 100.0 * likely).abs() <= 0.5, "{words}");
}

fn percentages(text: &str) -> Vec<f64> {
    let number = |word: &str| word.split_once('%')?.0.parse().ok();
    text.split_whitespace().filter_map(number).collect()
}

#[test]
fn words_never_round_a_chance_to_nothing_or_to_certainty() {
    for score in ["1", "300"] {
        let words = run(&["solve", "chance", score, "--average=100"]).success();
        assert!(percentages(&words).iter().all(|&shown| 0.0 < shown && shown < 100.0), "{words}");
    }
}

#[test]
fn a_match_is_won_as_often_as_in_the_simulator() {
    let odds = |more: &[&str]| {
        let answer = ask(&[&["win"], more].concat());
        ["win", "tie", "lose"].map(|key| answer[key].as_f64().unwrap())
    };
    let uneven = ["--against=", "--average=180", "--against-average=160"];
    let [ours, theirs] = [["--average=180", "--seed=1"], ["--average=160", "--seed=2"]]
        .map(|skill| simulated(&skill));
    for (chance, order) in odds(&uneven).into_iter().zip([Greater, Equal, Less]) {
        assert_share(chance, ours.iter().zip(&theirs).map(|(a, b)| a.cmp(b) == order));
    }
    let words = run(&[&["solve", "win"], &uneven[..]].concat()).success();
    let shown = percentages(&words);
    assert!((0..3).all(|at| (shown[at] - 100.0 * odds(&uneven)[at]).abs() <= 0.5), "{words}");

    let like = format!("--like={}", file("opponent.txt", GAME));
    for skill in ["--average=220", &like] {
        let [win, tie, lose] = odds(&["--from=X 7", "--against=X 7", skill]);
        assert!((win - lose).abs() < 1e-6 && (win + tie + lose - 1.0).abs() < 1e-6 && tie > 0.0);
        let to_beat = figure(&["chance", "168", "--from=X 7", skill], "chance");
        assert!((odds(&["--from=X 7", "--against", GAME, skill])[0] - to_beat).abs() < 1e-6);
    }
    assert_eq!(odds(&["--from", GAME, "--against", GAME]), [0.0, 1.0, 0.0]);
    assert_eq!(odds(&["--from", GAME, "--against=XXXXXXXXX"]), [0.0, 0.0, 1.0]);
}

#[test]
fn a_match_without_an_opponents_game_is_against_a_new_one() {
    assert_eq!(ask(&["win", "--from=X X"]), ask(&["win", "--from=X X", "--against="]));
    assert!(figure(&["win", "--from=X X"], "win") > 0.6);
}

#[test]
fn a_series_is_what_the_simulator_bowls_and_begins_with_the_game_so_far() {
    let scores = simulated(&["--average=190", "--seed=3", "--games=12000"]);
    for total in [500, 570, 600] {
        let chance =
            figure(&["chance", &total.to_string(), "--games=3", "--average=190"], "chance");
        assert_share(chance, scores.chunks(3).map(|three| three.iter().sum::<u16>() >= total));
    }
    let chance = |question: &[&str]| figure(&[&["chance"], question].concat(), "chance");
    assert!((chance(&["367", "--games=2", "--from", GAME]) - chance(&["200"])).abs() < 1e-12);
    assert_eq!(chance(&["200", "--games=1"]), chance(&["200"]));
    assert!(chance(&["15000", "--games=50"]) > 0.0);
    assert_eq!(ask(&["chance", "99999", "--games=3"]), json!({"score": 99999, "chance": 0}));
}

#[test]
fn a_score_beyond_one_game_points_to_a_series() {
    let ran = run(&["solve", "chance", "600", "--json"]);
    assert_eq!((ran.status, ran.out.as_str()), (Some(0), "{\"score\":600,\"chance\":0}\n"));
    assert!(ran.errors.contains("--games 3"), "{}", ran.errors);
    assert!(run(&["solve", "chance", "1000"]).errors.contains("--games"));
    run(&["solve", "chance", "300"]).success();
}

#[test]
fn a_score_in_place_of_a_game_is_never_taken_for_balls_in_silence() {
    for question in [
        &["chance", "600", "--games=3", "--from=215"][..],
        &["win", "--from=Ana: 180"],
        &["win", "--against=Bo: 215"],
        &["win", "--against=215"],
        // As balls, the first is illegal and the second puts the score out of reach.
        &["chance", "600", "--games=3", "--from=290"],
        &["need", "290", "--from=215"],
    ] {
        let ran = run(&[&["solve"], question].concat());
        assert!(ran.errors.contains("balls") && ran.errors.contains("score"), "{ran:?}");
    }
    run(&["solve", "win", "--from=21 5", "--against=Bo: 81"]).success();
}

#[test]
fn a_summary_says_when_every_game_counts_once() {
    assert!(run(&["solve", "summary"]).success().contains("once"));
    assert!(!run(&["solve", "summary", "--average=150"]).success().contains("once"));
}

#[test]
fn wrong_usage_of_the_questions_about_a_bowler() {
    for (question, status, words) in [
        (&["need"][..], 2, "score"),
        (&["chance"], 2, "score"),
        (&["need", "301"], 1, "300"),
        (&["chance", "200", "--average=59"], 2, "60 to 260"),
        (&["chance", "200", "--like=no/such"], 2, "no/such"),
        (&["chance", "200", "--against=X"], 2, "--against"),
        (&["count", "200", "--average=170"], 2, "--average"),
        (&["win", "--games=3"], 2, "--games"),
        (&["chance", "600", "--games=0"], 2, "--games"),
        (&["chance", "600", "--games=51"], 2, "50"),
        (&["chance", "200", "--strikes=2"], 2, "--strikes"),
        (&["need", "200", "--spares=2"], 2, "--spares"),
        (&["summary", "--average=170", "--strikes=2"], 2, "--strikes"),
        (&["game", "200", "--exactly"], 2, "--exactly"),
        (&["win", "--against=X", "--against-average=261"], 2, "60 to 260"),
        (&["win", "--against=X 56"], 1, "frame 2 knocks down 11 pins"),
    ] {
        run(&[&["solve"], question].concat()).fails(status, words);
    }
}
