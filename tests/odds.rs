//! The solver's odds agree with brute force and with the simulator, and fit a small stack.

mod support;

use std::collections::{BTreeMap, BTreeSet};
use std::hint::black_box;
use std::thread;

use support::games::{self, Random};
use support::oracle;
use tenpin::solve::{self, Chances};
use tenpin::{Bowler, Game, Mark, Pins, Record, Skill};

fn game(balls: &[u8]) -> Game {
    Game::from_counts(balls).unwrap()
}

fn read(text: &str) -> Game {
    tenpin::read(text).unwrap().game
}

fn skill(average: u16) -> Skill {
    Skill::with_average(average).unwrap()
}

/// Unfinished games with up to two frames left, and a finished one.
fn late_positions() -> Vec<Vec<u8>> {
    let mut random = Random(2);
    let mut positions = vec![vec![10; 8], vec![10; 10], [&[10; 10][..], &[7]].concat()];
    for (frames, extra_balls) in [(8, 0), (8, 1), (8, 1), (9, 0), (9, 1), (9, 1), (9, 2), (10, 0)] {
        let balls = games::game_with(&mut random, 50, 10);
        let thrown = oracle::frames(&balls).unwrap()[..frames].concat().len() + extra_balls;
        positions.push(balls[..thrown].to_vec());
    }
    positions
}

/// The chance of each count for one ball: at a full rack (`None`), or after a first ball. They are
/// read off a game's last ball, where nothing is added up, and are tested against the simulator.
struct OneBall(BTreeMap<Option<u8>, Vec<f64>>);

impl OneBall {
    fn new(skill: &Skill) -> OneBall {
        let last_ball = |second: u8| {
            let chances = solve::chances(&game(&[&[0; 18][..], &[10, second]].concat()), skill);
            let so_far = u16::from(10 + second);
            ((second < 10).then_some(second), (0..=10).map(|n| chances.of(so_far + n)).collect())
        };
        OneBall((0..=10).map(last_ball).collect())
    }

    /// The chance of each score, from every ending in turn.
    fn brute_force(&self, start: &[u8]) -> BTreeMap<u16, f64> {
        let mut by_score = BTreeMap::new();
        oracle::for_each_ending(start, &mut |balls| {
            let (mut chance, mut first_ball) = (1.0, None);
            for (at, &pins) in balls.iter().enumerate() {
                if at >= start.len() {
                    chance *= self.0[&first_ball][usize::from(pins)];
                }
                first_ball = (first_ball.is_none() && pins < 10).then_some(pins);
            }
            *by_score.entry(oracle::totals(balls)[9]).or_default() += chance;
        });
        by_score
    }
}

/// The difference is relative, so tiny chances must be right too, and 0 exact.
#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() <= expected * 1e-9, "{found} is not {expected}");
}

#[test]
fn chances_agree_with_brute_force() {
    for skill in [75, 230].map(skill) {
        let one_ball = OneBall::new(&skill);
        for start in late_positions() {
            let expected = one_ball.brute_force(&start);
            let chances = solve::chances(&game(&start), &skill);
            let at_least = |score| expected.range(score..).map(|(_, chance)| chance).sum::<f64>();

            assert!(chances.iter().map(|(score, _)| score).eq(expected.keys().copied()));
            chances.iter().for_each(|(score, chance)| assert_close(chance, expected[&score]));
            for score in (0..=302).chain([u16::MAX]) {
                assert_close(chances.of(score), expected.get(&score).copied().unwrap_or(0.0));
                assert_close(chances.at_least(score), at_least(score));
            }
            let mean = expected.iter().map(|(&score, chance)| f64::from(score) * chance).sum();
            assert_close(chances.mean(), mean);
            assert_eq!(chances.median(), (0..).find(|score| at_least(score + 1) <= 0.5).unwrap());
            let mode = expected.iter().max_by(|a, b| a.1.total_cmp(b.1)).unwrap();
            assert_eq!(chances.mode(), *mode.0);
        }
    }
}

#[test]
fn a_match_agrees_with_brute_force() {
    let (our_skill, their_skill) = (skill(190), skill(120));
    let after = |balls: &[u8]| [&[9, 1].repeat(8), balls].concat();
    for (ours, theirs) in [(after(&[7]), after(&[10, 10])), (after(&[9, 0]), after(&[8, 1, 6]))] {
        let (mut win, mut tie, mut lose) = (0.0, 0.0, 0.0);
        let their_scores = OneBall::new(&their_skill).brute_force(&theirs);
        for (score, chance) in OneBall::new(&our_skill).brute_force(&ours) {
            win += chance * their_scores.range(..score).map(|(_, c)| c).sum::<f64>();
            tie += chance * their_scores.get(&score).unwrap_or(&0.0);
            lose += chance * their_scores.range(score + 1..).map(|(_, c)| c).sum::<f64>();
        }
        let ours = solve::chances(&game(&ours), &our_skill);
        let odds = solve::win(&ours, &solve::chances(&game(&theirs), &their_skill));
        assert_close(odds.win, win);
        assert_close(odds.tie, tie);
        assert_close(odds.lose, lose);
    }
}

/// Each score is as frequent as its chance says, within five standard deviations.
fn assert_frequencies(chances: &Chances, games: &[&Game]) {
    let total = games.len() as f64;
    assert!(total > 100.0);
    let mut seen = [0.0; 301];
    games.iter().for_each(|game| seen[usize::from(game.score().unwrap())] += 1.0);
    for score in 0..=300 {
        let seen_at_least = seen[usize::from(score)..].iter().sum();
        for (seen, chance) in [
            (seen[usize::from(score)], chances.of(score)),
            (seen_at_least, chances.at_least(score)),
        ] {
            let deviation = (total * chance * (1.0 - chance)).sqrt();
            assert!((seen - total * chance).abs() <= 5.0 * deviation + 2.0, "{score}: {seen}");
        }
    }
}

#[test]
fn chances_agree_with_the_simulator() {
    for average in [60, 150, 260] {
        let skill = skill(average);
        let mut bowler = Bowler::with_skill(&skill, 1);
        let games: Vec<Game> = (0..100_000).map(|_| bowler.bowl()).collect();
        let chances = solve::chances(&Game::new(), &skill);
        assert!((chances.mean() - f64::from(average)).abs() < 0.01);
        assert_frequencies(&chances, &games.iter().collect::<Vec<_>>());

        // An unmarked eight stands for all eights, splits too.
        let opens_with_eight = games.iter().filter(|game| game.balls()[0].pins().count() == 8);
        let eights: Vec<&Game> = opens_with_eight.collect();
        assert_frequencies(&solve::chances(&read("8"), &skill), &eights);
        let splits = eights.into_iter().filter(|game| game.balls()[0].mark() == Mark::Split);
        assert_frequencies(&solve::chances(&read("S8"), &skill), &splits.collect::<Vec<_>>());
    }
}

/// docs/simulator.md: a split follows 26% of eights, and is made a fifth as often as the others.
#[test]
fn only_the_next_ball_faces_a_split() {
    let skill = skill(170);
    let chances = |text: &str| solve::chances(&read(&("-- ".repeat(8) + text)), &skill);
    let any_eight = chances("-- 8").at_least(10);
    let split = any_eight * 0.2 / (0.74 + 0.26 * 0.2);
    assert_close(chances("-- S8").at_least(10), split);
    // Only a spare in the ninth reaches 40, and what follows it owes nothing to the split.
    assert_close(chances("S8").at_least(40), split * chances("8/").at_least(40));
    assert_eq!(chances("S81 8"), chances("81 8"));
}

#[test]
fn only_the_impossible_is_0_and_only_the_certain_is_1() {
    for skill in [60, 179, 220, 260].map(skill) {
        for start in [vec![], vec![10; 5], vec![3]].into_iter().chain(late_positions()) {
            let (from, highest) = (game(&start), oracle::max_score(&start));
            let lowest = oracle::min_score(&start);
            let chances = solve::chances(&from, &skill);
            for score in 0..=301 {
                match chances.at_least(score) {
                    chance if score <= lowest => assert_eq!(chance, 1.0),
                    chance if score > highest => assert_eq!(chance.to_bits(), 0),
                    chance => assert!(0.0 < chance && chance < 1.0, "{start:?} {score}"),
                }
            }
            let counts = solve::counts(&from);
            assert!(chances.iter().map(|(score, _)| score).eq(counts.iter().map(|(s, _)| s)));
        }
    }

    let odds = |ours: &[u8], theirs: &[u8]| {
        let [ours, theirs] = [ours, theirs].map(|balls| solve::chances(&game(balls), &skill(260)));
        let odds = solve::win(&ours, &theirs);
        [odds.win, odds.tie, odds.lose]
    };
    assert_eq!(odds(&[10; 9], &[0; 10]), [1.0, 0.0, 0.0]);
    assert_eq!(odds(&[10; 12], &[10; 12]), [0.0, 1.0, 0.0]);
    assert_eq!(odds(&[0; 10], &[10; 9]), [0.0, 0.0, 1.0]);
    let [win, tie, lose] = odds(&[], &[0; 20]);
    assert!(win < 1.0 && tie > 0.0 && lose == 0.0);
}

#[test]
fn counts_list_each_score_that_has_games() {
    for start in late_positions() {
        let mut expected = BTreeMap::new();
        oracle::for_each_ending(&start, &mut |balls| {
            *expected.entry(oracle::totals(balls)[9]).or_insert(0) += 1;
        });
        assert!((&solve::counts(&game(&start))).into_iter().eq(expected));
    }
}

#[test]
fn needs_agree_with_brute_force() {
    for start in late_positions() {
        // The next ball, the pins and the score of each ending.
        let describe = |balls: &[u8]| {
            let pins: u16 = balls.iter().map(|&pins| u16::from(pins)).sum();
            (balls.get(start.len()).copied(), pins, oracle::score(balls).unwrap())
        };
        let mut endings = BTreeSet::new();
        oracle::for_each_ending(&start, &mut |balls| _ = endings.insert(describe(balls)));
        let scores = || endings.iter().map(|&(.., score)| score);
        let (lowest, highest) = (scores().min().unwrap(), scores().max().unwrap());

        for score in (lowest - 1..=highest).chain([0]) {
            let need = solve::need(&game(&start), score).unwrap();
            let enough = endings.iter().filter(|ending| ending.2 >= score);
            let next_balls: BTreeSet<u8> = enough.clone().filter_map(|ending| ending.0).collect();
            assert_eq!(need.certain, score <= lowest);
            assert_eq!(need.next.map(Pins::count), next_balls.first().copied());
            let mut at_least_next = oracle::next_balls(&start);
            at_least_next.retain(|pins| Some(pins) >= next_balls.first());
            assert!(next_balls.into_iter().eq(at_least_next), "more pins never hurt");

            let balls: Vec<u8> = need.game.balls().iter().map(|ball| ball.pins().count()).collect();
            let (_, pins, scored) = describe(&balls);
            assert!(balls.starts_with(&start) && scored >= score);
            assert_eq!(Some(pins), enough.map(|ending| ending.1).min());
        }
        for score in [highest + 1, u16::MAX] {
            let reach = solve::need(&game(&start), score).unwrap_err();
            assert_eq!((reach.lowest, reach.highest), (lowest, highest));
        }
    }
}

/// Overflowing the stack ends the test run.
#[test]
fn every_call_fits_56_kib_of_stack() {
    let calls: [fn(&Game); _] = [
        |from| _ = black_box(solve::min_pins(from, 100)),
        |from| _ = black_box(solve::max_gap(from)),
        |from| _ = black_box(solve::range(from, 90)),
        |from| _ = black_box(solve::game(from, 200)),
        |from| _ = black_box(solve::counts(from)),
        |from| _ = black_box(solve::need(from, 200)),
        |_| {
            let mut record = Record::new();
            record.add(&game(&[10; 12]));
            black_box(Skill::like(&record));
        },
        |from| {
            let [ours, theirs] = [180, 150].map(|average| solve::chances(from, &skill(average)));
            black_box(solve::win(&ours, &theirs));
        },
    ];
    for call in calls {
        let small = thread::Builder::new().stack_size(56 * 1024);
        small.spawn(move || call(&Game::new())).unwrap().join().unwrap();
    }
}
