//! Current-frame scoring, in the library and in each command.

mod program;
mod support;

use program::{file, run, run_on};
use serde_json::Value;
use support::current_frame as oracle;
use support::games::{self, Random};
use tenpin::{Game, Pins, Reason, Rules, Tally, solve};

fn game_of(balls: &[u8]) -> Game {
    let mut game = Game::with_rules(Rules::CurrentFrame);
    for &pins in balls {
        game.throw(Pins::new(pins).unwrap()).unwrap();
    }
    game
}

fn random_games(seed: u64, count: usize) -> Vec<Vec<u8>> {
    let mut random = Random(seed);
    (0..count).map(|_| oracle::without_fill_balls(&games::game(&mut random))).collect()
}

#[test]
fn rules_have_names_and_tradition_is_the_default() {
    for (rules, name) in
        [(Rules::Traditional, "traditional"), (Rules::CurrentFrame, "current-frame")]
    {
        assert_eq!((rules.name(), Rules::named(name)), (name, Some(rules)));
        assert_eq!(Game::with_rules(rules).rules(), rules);
    }
    assert_eq!(Rules::named("current"), None);
    assert_eq!(Game::with_rules(Rules::default()), Game::new());
    assert_ne!(Game::with_rules(Rules::CurrentFrame), Game::new());
}

#[test]
fn a_game_agrees_with_the_oracle_after_every_ball() {
    for balls in random_games(1, 500) {
        for thrown in 0..=balls.len() {
            let (so_far, game) = (&balls[..thrown], game_of(&balls[..thrown]));
            let totals: Vec<u16> = game.frames().iter().filter_map(|frame| frame.total).collect();
            assert_eq!(totals, oracle::totals(so_far), "{so_far:?}");
            for (frame, expected) in game.frames().iter().zip(oracle::frames(so_far).unwrap()) {
                assert!(frame.balls.iter().map(|ball| ball.pins().count()).eq(expected));
            }
            assert_eq!(game.score(), oracle::score(so_far), "{so_far:?}");

            let finish = |choose: fn(&[u8]) -> Option<&u8>| {
                let mut balls = so_far.to_vec();
                while let Some(&pins) = choose(&oracle::next_balls(&balls)) {
                    balls.push(pins);
                }
                oracle::score(&balls).unwrap()
            };
            assert_eq!(game.min_score(), finish(<[u8]>::first), "{so_far:?}");
            assert_eq!(game.max_score(), finish(<[u8]>::last), "{so_far:?}");

            let mut undone = game.clone();
            assert_eq!(undone.undo().map(|ball| ball.pins().count()), so_far.last().copied());
            assert_eq!(undone, game_of(&so_far[..thrown.saturating_sub(1)]));
        }
        assert_eq!(game_of(&balls).throw(Pins::NONE).unwrap_err().reason, Reason::GameOver);
    }
}

#[test]
fn a_tally_counts_first_balls_opens_and_single_pins_under_both_rules() {
    let mut random = Random(2);
    for _ in 0..2000 {
        let traditional = games::game(&mut random);
        let current = oracle::without_fill_balls(&traditional);
        let ten_frames = oracle::frames(&current).unwrap();
        let opens = ten_frames.iter().filter(|frame| frame.iter().sum::<u8>() < 10).count();
        // Fill balls are thrown at racks as any others are.
        let fill_racks = oracle::frames(&traditional[current.len()..]).unwrap();
        let all_racks = [ten_frames.clone(), fill_racks].concat();

        let traditional = Game::from_counts(&traditional).unwrap();
        for (game, racks) in [(game_of(&current), ten_frames), (traditional, all_racks)] {
            let mut tally = Tally::default();
            tally.add(&game);
            let count = |rack: &[u8]| racks.iter().filter(|each| *each == rack).count() as u64;
            assert_eq!((tally.racks, tally.strikes), (racks.len() as u64, count(&[10])), "{game}");
            let first_balls: u64 = racks.iter().map(|rack| u64::from(rack[0])).sum();
            assert_eq!(tally.first_ball_pins, first_balls, "{game}");
            assert_eq!(tally.opens, opens as u64, "{game}");
            assert_eq!(tally.single_pins, count(&[9, 0]) + count(&[9, 1]), "{game}");
            assert_eq!(tally.single_pins_made, count(&[9, 1]), "{game}");
        }
    }
}

/// M. Borck, michael-borck/skill-sequence-scoring, data/bowling_distributions.csv.
#[test]
fn counts_are_the_published_ones() {
    let counts = solve::counts(&Game::with_rules(Rules::CurrentFrame));
    assert_eq!((counts.total(), counts.mode()), (66u64.pow(10), 72));
    for (score, games) in
        [(10, 20_029_910), (72, 43_781_414_679_391_290), (200, 7_019_752_752), (289, 10), (300, 1)]
    {
        assert_eq!(counts.games(score), games, "{score}");
    }
    assert!((290..=299).all(|score| counts.games(score) == 0));
}

#[test]
fn needs_agree_with_brute_force() {
    for last in [&[][..], &[7], &[10, 0], &[6, 4, 9]] {
        let start = [&[10, 7, 3].repeat(4), last].concat();
        let mut endings = Vec::new();
        oracle::for_each_ending(&start, &mut |balls| {
            endings.push((balls[start.len()], oracle::score(balls).unwrap()))
        });
        for score in 180..=260 {
            let next =
                endings.iter().filter(|ending| ending.1 >= score).map(|ending| ending.0).min();
            let need = solve::need(&game_of(&start), score).ok();
            assert_eq!(need.as_ref().and_then(|need| need.next).map(Pins::count), next);
            assert!(need.is_none_or(|need| need.game.score() >= Some(score)));
        }
    }
}

const RULES: &str = "--rules=current-frame";

fn ask(question: &[&str]) -> Value {
    run(&[&["solve", "--json", RULES], question].concat()).json().remove(0)
}

/// The scores, by the oracle, of 4,000 simulated games.
fn simulated(skill: &str) -> Vec<u16> {
    let score = |game: &Value| {
        let balls: Vec<u8> = serde_json::from_value(game["balls"].clone()).unwrap();
        assert_eq!(game["score"], oracle::score(&balls).unwrap());
        oracle::score(&balls).unwrap()
    };
    let games = run(&["sim", RULES, skill, "--seed=1", "--games=4000", "--json"]).json();
    games.iter().map(score).collect()
}

#[test]
fn solve_counts_and_finishes_games_by_the_rules() {
    assert_eq!(ask(&["summary"])["games"], 66u64.pow(10).to_string());
    assert_eq!(ask(&["count", "200"])["games"], "7019752752");
    run(&["solve", "game", "295", RULES]).fails(1, "gap");
    // No pin is worth more than a strike's 3, and 9 pins outside a strike or a spare score 9.
    assert_eq!(ask(&["min-pins", "100"])["pins"], 40);
    assert_eq!(ask(&["need", "270", "--from=XXXXXXXXX"])["certain"], true);
    assert_eq!(ask(&["chance", "270", "--from=XXXXXXXXX"])["chance"], 1);
    assert_eq!(ask(&["win", "--from=XXXXXXXXXX", "--against=XXXXXXXXX9"])["win"], 1);
    run(&["solve", "count", RULES, "--from=XXXXXXXXXXXX"]).fails(1, "traditional");
}

#[test]
fn sim_and_the_odds_keep_a_skills_average() {
    let bowled =
        run(&["sim", RULES, "--average=200", "--seed=2", "--games=2000", "--plain"]).success();
    assert_eq!(run_on(&[RULES], &bowled).success().lines().count(), 2000);
    let games = format!("--like={}", file("current-frame-games", bowled));
    let scores = format!("--like={}", file("current-frame-scores", "score\n190\n210\n"));
    for skill in ["--average=200", &games, &scores] {
        let bowled = simulated(skill);
        let mean = bowled.iter().map(|&score| f64::from(score)).sum::<f64>() / 4000.0;
        let forecast = ask(&["summary", skill])["mean"].as_f64().unwrap();
        assert!((mean - 200.0).abs() < 3.0 && (forecast - 200.0).abs() < 3.0, "{mean} {forecast}");

        let pairs = bowled.chunks(2).filter(|pair| pair[0] + pair[1] >= 420).count() as f64;
        let chance = ask(&["chance", "420", "--games=2", skill])["chance"].as_f64().unwrap();
        assert!((chance - pairs / 2000.0).abs() < 0.04, "{chance} against {pairs}");
    }
    let even = ask(&["win", "--average=200", "--against-average=200"]);
    assert!((even["win"].as_f64().unwrap() - even["lose"].as_f64().unwrap()).abs() < 1e-9);
}

#[test]
fn a_match_is_played_by_the_rules_that_a_game_in_json_states() {
    let game = run(&["sim", RULES, "--seed=1", "--json"]).success();
    let win =
        |more: &[&str]| run(&[&["solve", "win", "--json", "--from", game.trim()], more].concat());
    assert_eq!(win(&[]).json(), win(&[RULES]).json());
    win(&["--against=X X"]).fails(1, "different rules");
}
