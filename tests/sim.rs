//! The simulator bowls legal games, like a person of the average asked for.

mod program;
mod support;

use program::{GAME, file, lines, run, run_on};
use support::games::Random;
use support::oracle;
use tenpin::Bowler;

fn games(average: u16, count: usize) -> Vec<String> {
    let mut bowler = Bowler::new(average, average.into()).unwrap();
    (0..count).map(|_| bowler.bowl().to_string()).collect()
}

/// Frames 1-9 of each game.
fn early_frames(games: &[String]) -> Vec<[char; 2]> {
    let frames = |game: &String| {
        let symbols: Vec<char> = game.chars().collect();
        (0..9).map(move |frame| [symbols[3 * frame], symbols[3 * frame + 1]])
    };
    games.iter().flat_map(frames).collect()
}

fn percent(frames: &[[char; 2]], firsts: &str, second: char) -> f64 {
    let chosen = frames.iter().filter(|[first, _]| firsts.is_empty() || firsts.contains(*first));
    100.0 * chosen.clone().filter(|frame| frame[1] == second).count() as f64 / chosen.count() as f64
}

#[test]
fn games_are_legal_and_the_mean_is_the_average() {
    for average in [60, 73, 87, 100, 113, 125, 150, 179, 200, 220, 240, 260] {
        let score = |game: &String| f64::from(oracle::score_hole(game.as_bytes()).expect(game));
        let mean = games(average, 20_000).iter().map(score).sum::<f64>() / 20_000.0;
        assert!((mean - f64::from(average)).abs() < 1.5, "{mean} for {average}");
    }
    assert!(Bowler::new(59, 0).is_none() && Bowler::new(261, 0).is_none());
}

#[test]
fn strikes_are_as_common_as_real_bowlers() {
    for (average, real) in [(113, 14.0), (179, 42.0), (220, 61.0)] {
        let strikes = percent(&early_frames(&games(average, 5000)), "", 'X');
        assert!((strikes - real).abs() < 6.0, "{strikes}% at {average}");
    }
}

#[test]
fn fouls_are_rare_and_splits_are_hard() {
    let games = games(150, 10_000);
    assert!((10..500).contains(&games.concat().matches('F').count()));
    let frames = early_frames(&games);
    let (splits, others) = (percent(&frames, "⑦⑧", '/'), percent(&frames, "78", '/'));
    assert!(0.0 < splits && splits < others / 2.0, "{splits}% against {others}%");
}

#[test]
fn games_read_back_as_themselves() {
    let mut bowler = Bowler::new(140, 1).unwrap();
    for game in (0..5000).map(|_| bowler.bowl()) {
        assert_eq!(tenpin::read(&game.to_string()).unwrap().game, game);
    }
    let sim = |form: &[&str]| run(&[&["sim", "--seed=5", "--games=200"], form].concat());
    let plain = sim(&["--plain"]).success();
    assert_eq!(plain.lines().count(), 200);
    assert_eq!(sim(&["--json"]).json(), run_on(&["--json"], &plain).json());
    assert_eq!(sim(&["--ascii"]).success(), run_on(&["card", "--ascii"], &plain).success());
}

#[test]
fn the_seed_that_is_shown_repeats_the_run() {
    let [first, second] = [0, 1].map(|_| run(&["sim"]));
    assert_ne!(first.errors, second.errors);
    let seed = first.errors.split_whitespace().last().unwrap();
    assert_eq!(run(&["sim", "--seed", seed]).success(), first.out);
    assert_eq!(first.out.lines().count(), 6);
    assert_ne!(run(&["sim", "--seed=1"]), run(&["sim", "--seed=2"]));
}

#[test]
fn a_wrong_number_gets_the_range() {
    for (flag, range, outside) in [
        ("--average", "from 60 to 260", &["59", "261", "65686"][..]),
        ("--games", "from 1 to 18446744073709551615", &["0"]),
        ("--seed", "from 0 to 18446744073709551615", &[]),
    ] {
        for value in
            [&["", "ten", "-100", "1e2", "100.0", "18446744073709551616"], outside].concat()
        {
            run(&["sim", flag, value]).fails(2, range);
        }
    }
    run(&["sim", "5"]).fails(2, "unexpected argument `5`");
    run(&["sim", "--plain", "--json"]).fails(2, "exclude each other");
    run(&["sim", "--seed=18446744073709551615"]).success();
}

#[test]
fn like_bowls_as_the_games_of_a_file() {
    // No average of the model strikes so seldom and spares so often.
    let mut random = Random(1);
    let mut frame = |_| random.pick(&["X", "9/", "9/", "9/", "8/", "8/", "8/", "7/", "9-", "81"]);
    let mut game = |_| Vec::from_iter((0..9).map(&mut frame)).join(" ") + " 9/9";
    let own = Vec::from_iter((0..500).map(&mut game));
    let table = format!("name,frames\n{}", lines(own.iter().map(|game| format!("Ana,{game}"))));

    let sim =
        |path: &str| run(&["sim", "--seed=1", "--games=2000", "--plain", "--like", path]).success();
    let bowled = sim(&file("like.txt", lines(&own)));
    assert_eq!(sim(&file("like.csv", table)), bowled);
    let frames = early_frames(&Vec::from_iter(bowled.lines().map(String::from)));
    let (strikes, spares) = (percent(&frames, "", 'X'), percent(&frames, "", '/'));
    let count = |symbol| own.concat().matches(symbol).count() as f64;
    assert!((strikes - 100.0 * count('X') / (11.0 * 500.0)).abs() < 2.0, "{strikes}");
    let made = count('/') / (10.0 * 500.0 - count('X'));
    assert!((spares / (100.0 - strikes) - made).abs() < 0.02, "{spares} against {made}");
}

#[test]
fn like_needs_a_file_with_a_game_and_no_other_skill() {
    run(&["sim", "--like", "no/such"]).fails(2, "no/such");
    run(&["sim", "--like", &file("one-game.txt", GAME), "--average=150"]).fails(2, "--average");
    for contents in ["", "X 7/\n", "name,balls\n"] {
        let ran = run(&["sim", "--like", &file("no-game.txt", contents)]);
        assert!(
            ran.status != Some(0) && ran.out.is_empty() && ran.errors.contains("game"),
            "{ran:?}"
        );
    }
    let ran = run_on(&["sim", "--plain", "--seed=1", "--like=-"], format!("56\n{GAME}\n"));
    assert_eq!((ran.status, ran.out.lines().count()), (Some(1), 1));
    assert!(ran.errors.contains("<stdin>:1"), "{}", ran.errors);
}
