//! The solver's odds agree with brute force and with the simulator, and fit a small stack.

mod support;

use std::collections::{BTreeMap, BTreeSet};
use std::hint::black_box;
use std::thread;

use support::games::{self, Random};
use support::{current_frame, oracle};
use tenpin::solve::{self, Chances, Conditions, Puzzle, Series};
use tenpin::{Bowler, Game, Mark, Pins, Record, Rules, Skill};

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

    /// The chance of the balls after the first `thrown`.
    fn chance_of_ending(&self, balls: &[u8], thrown: usize) -> f64 {
        let (mut chance, mut first_ball) = (1.0, None);
        for (at, &pins) in balls.iter().enumerate() {
            if at >= thrown {
                chance *= self.0[&first_ball][usize::from(pins)];
            }
            first_ball = (first_ball.is_none() && pins < 10).then_some(pins);
        }
        chance
    }

    /// The chance of each score, from every ending in turn.
    fn brute_force(&self, start: &[u8]) -> BTreeMap<u16, f64> {
        let mut by_score = BTreeMap::new();
        oracle::for_each_ending(start, &mut |balls| {
            let chance = self.chance_of_ending(balls, start.len());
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

#[test]
fn a_series_agrees_with_brute_force() {
    let skill = skill(170);
    let one_ball = OneBall::new(&skill);
    let positions = late_positions();
    // The space is longer than it need be, and holds what the last series left.
    let mut space = vec![0.5; 2000];
    for starts in positions.windows(3).chain(positions.chunks(1)) {
        let mut expected = BTreeMap::from([(0, 1.0)]);
        for start in starts {
            let (earlier, scores) = (std::mem::take(&mut expected), one_ball.brute_force(start));
            for (total, so_far) in earlier {
                for (&score, chance) in &scores {
                    *expected.entry(total + u32::from(score)).or_default() += so_far * chance;
                }
            }
        }
        let games = Vec::from_iter(starts.iter().map(|start| solve::chances(&game(start), &skill)));
        let series = solve::series(&Vec::from_iter(&games), &mut space);
        for total in (0..=902).chain([u32::MAX]) {
            let at_least = expected.range(total..).map(|(_, chance)| chance).sum();
            assert_close(series.at_least(total), at_least);
        }
    }
}

#[test]
fn a_series_agrees_with_the_simulator() {
    const SERIES: usize = 20_000;
    for rules in [Rules::Traditional, Rules::CurrentFrame] {
        let skill = Skill::with_average_under(185, rules).unwrap();
        let mut bowler = Bowler::with_skill(&skill, 1);
        let mut bowl =
            || (0..3).map(|_| u32::from(bowler.bowl_under(rules).score().unwrap())).sum();
        let totals: Vec<u32> = (0..SERIES).map(|_| bowl()).collect();
        let mut space = [0.0; Series::space_needed(3)];
        let one_game = solve::chances(&Game::with_rules(rules), &skill);
        let series = solve::series(&[&one_game; 3], &mut space);
        for total in (400..750).step_by(10) {
            let seen = totals.iter().filter(|&&bowled| bowled >= total).count();
            assert_frequency(seen as f64, SERIES as f64, series.at_least(total));
        }
    }
}

#[test]
fn a_long_series_calls_nothing_possible_impossible() {
    let mut space = vec![0.0; Series::space_needed(30)];
    for average in [60, 260] {
        let one_game = solve::chances(&Game::new(), &skill(average));
        let series = solve::series(&[&one_game; 30], &mut space);
        assert_eq!(
            [series.at_least(0), series.at_least(9001)].map(f64::to_bits),
            [1f64.to_bits(), 0]
        );
        assert!(series.at_least(1) < 1.0 && series.at_least(9000) > 0.0);
    }
}

/// It was `seen` as often as its chance says, within five standard deviations.
#[track_caller]
fn assert_frequency(seen: f64, tries: f64, chance: f64) {
    let deviation = (tries * chance * (1.0 - chance)).sqrt();
    assert!((seen - tries * chance).abs() <= 5.0 * deviation + 2.0, "{seen} for {chance}");
}

/// Each score is as frequent as its chance says.
fn assert_frequencies(chances: &Chances, games: &[&Game]) {
    let total = games.len() as f64;
    assert!(total > 100.0);
    let mut seen = [0.0; 301];
    games.iter().for_each(|game| seen[usize::from(game.score().unwrap())] += 1.0);
    for score in 0..=300 {
        let seen_at_least = seen[usize::from(score)..].iter().sum();
        assert_frequency(seen[usize::from(score)], total, chances.of(score));
        assert_frequency(seen_at_least, total, chances.at_least(score));
    }
}

#[test]
fn current_frame_chances_agree_with_brute_force() {
    let skill = skill(170);
    let one_ball = OneBall::new(&skill);
    for last in [&[][..], &[7], &[10], &[10, 0], &[6, 4, 9], &[10, 10]] {
        let start = [&[10, 7, 3].repeat(4), last].concat();
        let mut expected = BTreeMap::<u16, f64>::new();
        current_frame::for_each_ending(&start, &mut |balls| {
            let score = current_frame::score(balls).unwrap();
            *expected.entry(score).or_default() += one_ball.chance_of_ending(balls, start.len());
        });
        let mut from = Game::with_rules(Rules::CurrentFrame);
        start.iter().for_each(|&pins| from.throw(Pins::new(pins).unwrap()).unwrap());
        let chances = solve::chances(&from, &skill);
        assert!(chances.iter().map(|(score, _)| score).eq(expected.keys().copied()));
        chances.iter().for_each(|(score, chance)| assert_close(chance, expected[&score]));
    }
}

#[test]
fn current_frame_chances_agree_with_the_simulator() {
    for average in [60, 150, 260] {
        let skill = Skill::with_average_under(average, Rules::CurrentFrame).unwrap();
        let mut bowler = Bowler::with_skill(&skill, 1);
        let games = Vec::from_iter((0..50_000).map(|_| bowler.bowl_under(Rules::CurrentFrame)));
        let chances = solve::chances(&Game::with_rules(Rules::CurrentFrame), &skill);
        assert!((chances.mean() - f64::from(average)).abs() < 0.01, "{}", chances.mean());
        assert_frequencies(&chances, &Vec::from_iter(&games));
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

/// docs/solve.md: a split follows 26% of eights, and is made a fifth as often as the others.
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
        |from| {
            let mut conditions = Conditions::default();
            (conditions.strikes, conditions.spares) = (Some(0..=2), Some(1..=1));
            let mut space = vec![0; Puzzle::space_needed(&conditions)];
            black_box(Puzzle::new(from, &conditions, &mut space).unwrap().max_gap());
        },
        |from| {
            let mut space = vec![0.0; Series::space_needed(3)];
            black_box(solve::series(&[&solve::chances(from, &skill(180)); 3], &mut space));
        },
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
