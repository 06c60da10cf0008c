//! Puzzles with conditions agree with brute force, a plain oracle and the simulator, under both
//! rules.

mod program;
mod support;

use std::collections::{BTreeMap, HashMap};
use std::ops::RangeInclusive;

use program::{assert_has, run};
use serde_json::Value;
use support::games::{self, Random};
use support::{current_frame, oracle};
use tenpin::solve::{self, Conditions, OutOfReach, Puzzle};
use tenpin::{Bowler, Game, Pins, Rules};

const BOTH_RULES: [Rules; 2] = [Rules::Traditional, Rules::CurrentFrame];

type Allowed = Option<RangeInclusive<u8>>;

fn conditions(strikes: Allowed, spares: Allowed) -> Conditions {
    let mut conditions = Conditions::default();
    (conditions.strikes, conditions.spares) = (strikes, spares);
    conditions
}

/// It is not blank, since a puzzle must not depend on that.
fn space_for(conditions: &Conditions) -> Vec<u128> {
    vec![7; Puzzle::space_needed(conditions)]
}

/// What the questions ask about a finished game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Facts {
    score: u16,
    pins: u16,
    strikes: u8,
    spares: u8,
}

impl Facts {
    fn of(rules: Rules, balls: &[u8]) -> Facts {
        let is_traditional = rules == Rules::Traditional;
        let score = if is_traditional { oracle::score(balls) } else { current_frame::score(balls) };
        let marks = oracle::marks(balls).concat();
        Facts {
            score: score.expect("a finished game"),
            pins: balls.iter().map(|&pins| u16::from(pins)).sum(),
            strikes: marks.matches('X').count() as u8,
            spares: marks.matches('/').count() as u8,
        }
    }

    fn meet(&self, conditions: &Conditions) -> bool {
        conditions.strikes.clone().unwrap_or(0..=99).contains(&self.strikes)
            && conditions.spares.clone().unwrap_or(0..=99).contains(&self.spares)
    }
}

fn balls_of(game: &Game) -> Vec<u8> {
    game.balls().iter().map(|ball| ball.pins().count()).collect()
}

#[test]
fn every_question_agrees_with_brute_force() {
    let mut random = Random(1);
    let mut puzzles = [0, 0];
    for (frames, extra_balls) in [(8, 0), (8, 0), (8, 1), (8, 1), (9, 0), (9, 1), (9, 2), (10, 0)] {
        for rules in BOTH_RULES {
            let mut balls = games::game_with(&mut random, 50, 10);
            if rules == Rules::CurrentFrame {
                balls = current_frame::without_fill_balls(&balls);
            }
            balls.truncate(oracle::frames(&balls).unwrap()[..frames].concat().len() + extra_balls);
            let mut endings = Vec::new();
            let mut keep = |balls: &[u8]| endings.push(Facts::of(rules, balls));
            match rules {
                Rules::Traditional => oracle::for_each_ending(&balls, &mut keep),
                _ => current_frame::for_each_ending(&balls, &mut keep),
            }
            // The first ending is all misses, so it has only the marks that are thrown already.
            let Facts { strikes, spares, .. } = endings[0];
            for conditions in [
                conditions(None, None),
                conditions(Some(strikes..=strikes), None),
                conditions(Some(strikes + 1..=255), None),
                conditions(None, Some(spares + 1..=spares + 1)),
                conditions(Some(0..=strikes + 1), Some(spares + 1..=spares + 2)),
                conditions(Some(strikes + 3..=strikes + 4), Some(spares..=spares)),
                conditions(None, Some(0..=spares.saturating_sub(1))),
            ] {
                let met = Vec::from_iter(endings.iter().filter(|facts| facts.meet(&conditions)));
                check_puzzle(rules, &balls, &conditions, &met);
                puzzles[usize::from(met.is_empty())] += 1;
            }
        }
    }
    assert!(puzzles.iter().all(|&count| count > 20), "with games and without: {puzzles:?}");
}

/// Asks every question, where `endings` are all the ways to finish that meet the conditions.
fn check_puzzle(rules: Rules, start: &[u8], conditions: &Conditions, endings: &[&Facts]) {
    let mut from = Game::with_rules(rules);
    start.iter().for_each(|&pins| from.throw(Pins::new(pins).unwrap()).unwrap());
    let mut space = space_for(conditions);
    let puzzle = Puzzle::new(&from, conditions, &mut space);
    assert_eq!(puzzle.is_none(), endings.is_empty(), "{from} {conditions:?}");
    let Some(mut puzzle) = puzzle else { return };

    let judge = |game: Game| {
        let facts = Facts::of(rules, &balls_of(&game));
        assert!(balls_of(&game).starts_with(start) && facts.meet(conditions), "{game}");
        assert_eq!(game.score(), Some(facts.score));
        (facts.pins, facts.score)
    };
    let bounds = |reach: OutOfReach| (reach.lowest, reach.highest);
    let mut pins_by_score = BTreeMap::<u16, Vec<u16>>::new();
    let mut scores_by_pins = BTreeMap::<u16, (u16, u16)>::new();
    for &&Facts { score, pins, .. } in endings {
        pins_by_score.entry(score).or_default().push(pins);
        let (low, high) = scores_by_pins.entry(pins).or_insert((score, score));
        (*low, *high) = (score.min(*low), score.max(*high));
    }
    let scores = (*pins_by_score.keys().min().unwrap(), *pins_by_score.keys().max().unwrap());
    let pin_counts = (*scores_by_pins.keys().min().unwrap(), *scores_by_pins.keys().max().unwrap());

    let counts = pins_by_score.iter().map(|(&score, pins)| (score, pins.len() as u64));
    assert!(puzzle.counts().iter().eq(counts), "{puzzle:?}");
    for score in scores.0.saturating_sub(1)..=scores.1 + 1 {
        let fewest = pins_by_score.get(&score).map(|pins| (*pins.iter().min().unwrap(), score));
        assert_eq!(puzzle.min_pins_exactly(score).map(judge).map_err(bounds), fewest.ok_or(scores));
        let found = puzzle.game(score).map(|game| judge(game).1).map_err(bounds);
        assert_eq!(found, fewest.map(|_| score).ok_or(scores));
        let mut bests = scores_by_pins.iter().map(|(&pins, &(_, high))| (pins, high));
        let enough = bests.find(|&(_, high)| high >= score);
        assert_eq!(puzzle.min_pins(score).map(judge).map_err(bounds), enough.ok_or(scores));
    }
    let extremes = |pins| scores_by_pins.get(&pins).map(|&(low, high)| [(pins, low), (pins, high)]);
    for pins in pin_counts.0.saturating_sub(1)..=pin_counts.1 + 1 {
        let found = puzzle.range(pins).map(|range| [range.low, range.high].map(judge));
        assert_eq!(found.map_err(bounds), extremes(pins).ok_or(pin_counts));
    }
    let widest = scores_by_pins.iter().rev().max_by_key(|(_, (low, high))| high - low).unwrap();
    let found = puzzle.max_gap();
    assert_eq!(Some([found.low, found.high].map(judge)), extremes(*widest.0));
}

/// The number of whole games with each score and number of marks, and the fewest pins that they
/// take. It goes frame by frame, and finds a frame's points as what it adds after the two before.
fn plain_census(rules: Rules, most_strikes: u8) -> Vec<(Facts, u64)> {
    const KINDS: [&[u8]; 3] = [&[0, 0], &[0, 10], &[10]];
    let finish = |balls: &[u8]| match rules {
        Rules::Traditional => oracle::min_score(balls),
        _ => *current_frame::totals(balls).last().unwrap(),
    };
    let mut census = HashMap::from([(([0, 0], Facts::default()), (1, 0))]);
    for frame in 1..=10 {
        let misses = vec![0; if frame == 10 { 14 } else { 0 }];
        let mut ways = Vec::new();
        match (frame, rules) {
            (10, Rules::Traditional) => {
                oracle::for_each_ending(&[0; 18], &mut |balls| ways.push(balls[18..].to_vec()))
            }
            _ => current_frame::for_each_ending(&[0; 18], &mut |b| ways.push(b[18..].to_vec())),
        }
        // What each way adds, after each two kinds of frame.
        let mut gains = HashMap::<[usize; 2], Vec<Facts>>::new();
        for kinds in (0..9).map(|pair| [pair / 3, pair % 3]) {
            let before = [&misses[..], KINDS[kinds[0]], KINDS[kinds[1]]].concat();
            let gain = |way: &Vec<u8>| {
                let after = [&before[..], way].concat();
                let marks = oracle::marks(&after).pop().unwrap();
                Facts {
                    score: finish(&after) - finish(&before),
                    pins: way.iter().map(|&pins| u16::from(pins)).sum(),
                    strikes: marks.matches('X').count() as u8,
                    spares: marks.matches('/').count() as u8,
                }
            };
            gains.insert(kinds, ways.iter().map(gain).collect());
        }
        for ((kinds, facts), (games, pins)) in std::mem::take(&mut census) {
            for gain in
                gains[&kinds].iter().filter(|way| facts.strikes + way.strikes <= most_strikes)
            {
                let kind = if gain.strikes > 0 { 2 } else { usize::from(gain.spares) };
                let facts = Facts {
                    score: facts.score + gain.score,
                    pins: 0,
                    strikes: facts.strikes + gain.strikes,
                    spares: facts.spares + gain.spares,
                };
                let group = census.entry(([kinds[1], kind], facts)).or_insert((0, u16::MAX));
                *group = (group.0 + games, group.1.min(pins + gain.pins));
            }
        }
    }
    census.into_iter().map(|((_, facts), (games, pins))| (Facts { pins, ..facts }, games)).collect()
}

#[test]
fn whole_games_agree_with_a_plain_oracle() {
    for rules in BOTH_RULES {
        let census = plain_census(rules, 2);
        for conditions in [
            conditions(Some(0..=0), None),
            conditions(Some(2..=2), None),
            conditions(Some(1..=2), Some(3..=5)),
        ] {
            let mut expected = BTreeMap::<u16, (u64, u16)>::new();
            for (facts, games) in census.iter().filter(|(facts, _)| facts.meet(&conditions)) {
                let group = expected.entry(facts.score).or_insert((0, u16::MAX));
                *group = (group.0 + games, group.1.min(facts.pins));
            }
            let mut space = space_for(&conditions);
            let mut puzzle =
                Puzzle::new(&Game::with_rules(rules), &conditions, &mut space).unwrap();
            assert!(puzzle.counts().iter().eq(expected.iter().map(|(&score, of)| (score, of.0))));
            for score in [70, 100, 150] {
                let found = Facts::of(rules, &balls_of(&puzzle.min_pins_exactly(score).unwrap()));
                assert!(found.meet(&conditions));
                assert_eq!((found.score, found.pins), (score, expected[&score].1));
                let fewest = expected.range(score..).map(|(_, of)| of.1).min();
                assert_eq!(Some(puzzle.min_pins(score).unwrap().pins()), fewest);
            }
        }
    }
}

#[test]
fn each_game_has_one_number_of_strikes_and_one_of_spares() {
    for rules in BOTH_RULES {
        let from = Game::with_rules(rules);
        let by_strikes = |count| conditions(Some(count..=count), None);
        let by_spares = |count| conditions(None, Some(count..=count));
        for exactly in [by_strikes, by_spares] {
            let mut sums = BTreeMap::new();
            for conditions in (0..=13).map(exactly) {
                let mut space = space_for(&conditions);
                let Some(mut puzzle) = Puzzle::new(&from, &conditions, &mut space) else {
                    continue;
                };
                for (score, games) in &puzzle.counts() {
                    *sums.entry(score).or_insert(0) += games;
                }
            }
            assert!(solve::counts(&from).iter().eq(sums));
        }
    }
}

#[test]
fn no_simulated_game_beats_a_puzzle() {
    for rules in BOTH_RULES {
        let conditions = conditions(Some(2..=3), Some(0..=1));
        let mut space = space_for(&conditions);
        let mut puzzle = Puzzle::new(&Game::with_rules(rules), &conditions, &mut space).unwrap();
        let mut bowler = Bowler::new(120, 1).unwrap();
        let games = (0..).map(|_| Facts::of(rules, &balls_of(&bowler.bowl_under(rules))));
        for facts in games.filter(|facts| facts.meet(&conditions)).take(20) {
            assert!(puzzle.min_pins_exactly(facts.score).unwrap().pins() <= facts.pins);
            let range = puzzle.range(facts.pins).unwrap();
            assert!((range.low.score()..=range.high.score()).contains(&Some(facts.score)));
        }
    }
}

#[test]
fn the_space_is_no_more_than_the_docs_say() {
    let widest = conditions(Some(0..=255), Some(0..=255));
    assert!(size_of_val(&space_for(&widest)[..]) <= 6_000_000);
}

#[test]
fn the_program_narrows_every_question_as_brute_force_does() {
    let start = [&[10, 7, 3].repeat(4)[..], &[8]].concat();
    let conditions = conditions(Some(5..=6), Some(5..=5));
    let mut endings = Vec::new();
    oracle::for_each_ending(&start, &mut |balls| {
        endings.push(Facts::of(Rules::Traditional, balls))
    });
    endings.retain(|facts| facts.meet(&conditions));

    let from = format!("--from={start:?}");
    let ask = |question: &[&str]| {
        run(&[&["solve", "--json", "--strikes=5-6", "--spares=5", &from], question].concat()).json()
    };
    let judge = |witness: &Value| {
        let balls = oracle::read_hole(witness["game"].as_str().unwrap().as_bytes()).unwrap();
        let facts = Facts::of(Rules::Traditional, &balls);
        assert!(endings.contains(&facts) && witness["score"] == facts.score, "{witness}");
        facts
    };
    let fewest =
        |wanted: fn(&&Facts) -> bool| endings.iter().filter(wanted).map(|it| it.pins).min();
    let games_of = |score| endings.iter().filter(|facts| facts.score == score).count().to_string();

    assert_eq!(ask(&["summary"])[0]["games"], endings.len().to_string());
    assert_eq!(ask(&["count", "190"])[0]["games"], games_of(190));
    for row in ask(&["count"]) {
        assert_eq!(row["games"], games_of(row["score"].as_u64().unwrap() as u16));
    }
    assert_eq!(judge(&ask(&["game", "190"])[0]).score, 190);
    let at_least = judge(&ask(&["min-pins", "190"])[0]);
    assert_eq!(Some(at_least.pins), fewest(|facts| facts.score >= 190));
    let exactly = judge(&ask(&["min-pins", "190", "--exactly"])[0]);
    assert_eq!((exactly.score, Some(exactly.pins)), (190, fewest(|facts| facts.score == 190)));
    for extremes in [ask(&["range", "110"]).remove(0), ask(&["max-gap"]).remove(0)] {
        let scores = endings.iter().filter(|it| extremes["pins"] == it.pins).map(|it| it.score);
        assert_eq!(Some(judge(&extremes["low"]).score), scores.clone().min());
        assert_eq!(Some(judge(&extremes["high"]).score), scores.max());
    }
}

#[test]
fn only_exactly_refuses_a_higher_score() {
    let ask = |more: &[&str]| run(&[&["solve", "min-pins", "100", "--json"], more].concat()).json();
    assert_eq!([&ask(&[])[0]["score"], &ask(&["--exactly"])[0]["score"]], [102, 100]);
    run(&["solve", "min-pins", "268", "--exactly", "--from=XXXXXXXXX9"]).fails(1, "gap");
}

#[test]
fn an_answer_in_words_repeats_its_conditions() {
    for question in ["min-pins 100", "max-gap", "range 90", "game 100", "count 100", "summary"] {
        let ran = program::shell(&format!("tenpin solve {question} --strikes 0 --spares 1-9"));
        assert_has(&ran.success(), &["no strikes and 1 to 9 spares"]);
    }
}

#[test]
fn conditions_that_no_game_meets_and_wrong_ones() {
    for (question, status, words) in [
        ("count --strikes 13", 1, "no game has 13 strikes"),
        ("summary --strikes 99999999999999999999999", 1, "no game has"),
        ("max-gap --strikes 12 --spares 1", 1, "12 strikes and 1 spare"),
        ("count --strikes 11 --rules current-frame", 1, "11 strikes"),
        ("summary --strikes 0 --from X", 1, "no strikes"),
        ("count 200 --strikes 0", 1, "0 to 190"),
        ("min-pins 191 --strikes 0", 1, "no strikes"),
        ("count --strikes 3-2", 2, "--strikes"),
        ("count --strikes 300-299", 2, "--strikes"),
        ("count --spares two", 2, "--spares"),
        ("count --spares=-2", 2, "--spares"),
        ("count --spares 1-2-3", 2, "--spares"),
        ("count --spares=", 2, "--spares"),
    ] {
        program::shell(&format!("tenpin solve {question}")).fails(status, words);
    }
    let total = |range| run(&["solve", "summary", "--json", "--strikes", range]).json();
    assert_eq!(total("0-1000"), run(&["solve", "summary", "--json"]).json());
}
