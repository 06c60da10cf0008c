//! A seed keeps its games, and a skill taken from games bowls like them.

mod support;

use support::games::{self, Random};
use support::oracle;
use tenpin::{Bowler, Game, Record, Rules, Skill, solve};

/// The digest is FNV-1a of what version 0.1.0 prints for `sim --plain --games 100`, with each
/// average in turn as both `--average` and `--seed`.
#[test]
fn a_released_seed_keeps_its_games() {
    let mut digest: u64 = 0xcbf2_9ce4_8422_2325;
    for average in 60..=260 {
        let mut bowler = Bowler::new(average, average.into()).unwrap();
        for byte in (0..100).flat_map(|_| format!("{}\n", bowler.bowl()).into_bytes()) {
            digest = (digest ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
    assert_eq!(digest, 0xad65_9fae_a431_8d13);
}

fn like(games: &[Vec<u8>]) -> Skill {
    let mut record = Record::new();
    games.iter().for_each(|balls| record.add(&tenpin::read(&format!("{balls:?}")).unwrap().game));
    assert_eq!(record.games(), games.len() as u64);
    Skill::like(&record).unwrap()
}

fn bowl(skill: &Skill, games: usize) -> Vec<Vec<u8>> {
    let mut bowler = Bowler::with_skill(skill, 1);
    let balls = |game: Game| game.balls().iter().map(|ball| ball.pins().count()).collect();
    (0..games).map(|_| balls(bowler.bowl())).collect()
}

/// In frames 1-9: the share of strikes and of gutters, the spares made in all, after a nine and
/// after an eight, and the failed spares after a seven that hit nothing.
fn rates(games: &[Vec<u8>]) -> [f64; 6] {
    let early = |balls: &Vec<u8>| oracle::frames(balls).unwrap().into_iter().take(9);
    let frames: Vec<Vec<u8>> = games.iter().flat_map(early).collect();
    let share = |among: fn(&[u8]) -> bool, those: fn(&[u8]) -> bool| {
        let among = frames.iter().filter(|frame| among(frame));
        among.clone().filter(|frame| those(frame)).count() as f64 / among.count() as f64
    };
    let is_spare = |frame: &[u8]| frame[0] + frame[1] == 10;
    [
        share(|_| true, |frame| frame[0] == 10),
        share(|_| true, |frame| frame[0] == 0),
        share(|frame| frame[0] < 10, is_spare),
        share(|frame| frame[0] == 9, is_spare),
        share(|frame| frame[0] == 8, is_spare),
        share(|frame| frame[0] == 7 && frame[1] < 3, |frame| frame[1] == 0),
    ]
}

#[test]
fn many_games_give_their_own_rates() {
    // Neither is like the model. The first spreads its counts evenly. The second never strikes,
    // and makes more eights than the model allows to someone who meets splits.
    let mut random = Random(3);
    let wild: Vec<_> = (0..2000).map(|_| games::game_with(&mut random, 30, 10)).collect();
    let frames = [[8, 2], [8, 2], [8, 2], [9, 1], [9, 0], [7, 0], [7, 1], [0, 3]];
    let steady_game = |_| {
        let mut balls: Vec<u8> = (0..10).flat_map(|_| random.pick(&frames)).collect();
        if oracle::score(&balls).is_none() {
            balls.push(random.pick(&frames)[0]);
        }
        balls
    };
    let steady = (0..2000).map(steady_game).collect();
    for games in [wild, steady] {
        let (real, simulated) = (rates(&games), rates(&bowl(&like(&games), 5000)));
        let is_near = |(real, simulated): (&f64, &f64)| (real - simulated).abs() < 0.025;
        assert!(real.iter().zip(&simulated).all(is_near), "{simulated:?} for {real:?}");
    }
}

/// docs/solve.md: the model counts as 20 tries.
#[test]
fn few_games_lean_on_the_model() {
    let last_ball = tenpin::read(&("-- ".repeat(9) + "XX")).unwrap().game;
    let strikes = |skill: &Skill| solve::chances(&last_ball, skill).of(30);
    let typical = strikes(&Skill::with_average(190).unwrap());
    // This scores 190, with no strike at its eleven racks.
    let all_spares = [[9, 1].repeat(10), vec![9]].concat();
    for games in [1, 3, 100] {
        let found = strikes(&like(&vec![all_spares.clone(); games]));
        assert!((found - typical * 20.0 / (20 + 11 * games) as f64).abs() < 1e-9, "{games}");
    }
}

#[test]
fn a_record_takes_each_game_by_its_own_rules() {
    let last_ball = tenpin::read(&("-- ".repeat(9) + "XX")).unwrap().game;
    let strikes = |skill: &Skill| solve::chances(&last_ball, skill).of(30);
    // This scores 190, with no strike at its ten racks.
    let mut all_spares = Game::with_rules(Rules::CurrentFrame);
    [9, 1]
        .repeat(10)
        .into_iter()
        .for_each(|pins| all_spares.throw(pins.try_into().unwrap()).unwrap());
    let mut record = Record::new();
    record.add(&all_spares);
    let current = strikes(&Skill::with_average_under(190, Rules::CurrentFrame).unwrap());
    assert!((strikes(&Skill::like(&record).unwrap()) - current * 20.0 / 30.0).abs() < 1e-9);

    // With a traditional 190 beside it, the model lies between the two bowlers of that average.
    record.add(&Game::from_counts(&[[9, 1].repeat(10), vec![9]].concat()).unwrap());
    let model = strikes(&Skill::like(&record).unwrap()) * 41.0 / 20.0;
    assert!(current + 0.01 < model && model + 0.01 < strikes(&Skill::with_average(190).unwrap()));
}

#[test]
fn every_average_is_the_mean_under_its_rules() {
    for rules in [Rules::Traditional, Rules::CurrentFrame] {
        for average in Skill::AVERAGES {
            let skill = Skill::with_average_under(average, rules).unwrap();
            let mean = solve::chances(&Game::with_rules(rules), &skill).mean();
            assert!((mean - f64::from(average)).abs() < 0.01, "{mean} under {rules:?}");
        }
    }
}

#[test]
fn the_best_and_the_worst_records_make_a_skill() {
    for (balls, games, means) in [
        (vec![0; 20], 1, 10.0..60.0),
        (vec![0; 20], 1000, 0.0..1.0),
        (vec![10; 12], 1, 260.0..290.0),
        (vec![10; 12], 1000, 299.0..300.0),
    ] {
        let skill = like(&vec![balls; games]);
        let chances = solve::chances(&Game::new(), &skill);
        assert!(means.contains(&chances.mean()), "{}", chances.mean());
        assert_eq!(chances.iter().filter(|&(_, chance)| 0.0 < chance && chance < 1.0).count(), 301);
        let points: f64 =
            bowl(&skill, 1000).iter().map(|b| f64::from(oracle::score(b).unwrap())).sum();
        assert!((points / 1000.0 - chances.mean()).abs() < 3.0);
    }
}

#[test]
fn no_skill_without_a_finished_game_or_beyond_the_averages() {
    let mut record = Record::new();
    record.add(&tenpin::read("X X X X X X X X X XX").unwrap().game);
    assert!(record.games() == 0 && Skill::like(&record).is_none());
    assert!(
        [0, 59, 261, u16::MAX].into_iter().all(|average| Skill::with_average(average).is_none())
    );
}
