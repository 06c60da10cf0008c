//! The library has what a program needs to keep a live score, with the traits that Rust expects.

mod support;

#[path = "../examples/live.rs"]
mod example;

use std::collections::{BTreeSet, HashSet};
use std::error::Error;

use support::games::{self, Random};
use support::oracle;
use tenpin::{Engine, Game, IllegalBall, Kernel, Mark, Name, Pins, Reason, Tally, solve};

fn pins(count: u8) -> Pins {
    Pins::try_from(count).unwrap()
}

fn reason<T>(result: Result<T, IllegalBall>) -> Option<Reason> {
    result.err().map(|illegal| illegal.reason)
}

/// Calls `check` after each ball of many games, and before the first.
fn at_each_position(mut check: impl FnMut(&Game, &[u8])) {
    let mut random = Random(1);
    let mut games = games::every_tenth().into_iter().step_by(41).collect::<Vec<_>>();
    games.extend((0..30).map(|_| games::game(&mut random)));
    for balls in games {
        let mut game = Game::new();
        check(&game, &[]);
        for (index, &count) in balls.iter().enumerate() {
            game.throw(pins(count)).unwrap();
            check(&game, &balls[..=index]);
        }
    }
}

#[test]
fn the_example_runs() {
    example::main().unwrap();
}

#[test]
fn a_game_knows_where_it_stands() {
    at_each_position(|game, balls| {
        let most = oracle::next_balls(balls).pop();
        let frame = most.map(|_| oracle::frames(&[balls, &[0]].concat()).unwrap().len() as u8);
        assert_eq!(game.standing().count(), most.unwrap_or(0), "{balls:?}");
        assert_eq!((game.current_frame(), game.is_over()), (frame, most.is_none()), "{balls:?}");
        assert_eq!(game.score(), oracle::score(balls));
        assert_eq!(game.min_score(), oracle::min_score(balls));
        assert_eq!(game.max_score(), oracle::max_score(balls));
        let totals = Vec::from_iter(game.frames().iter().filter_map(|frame| frame.total));
        assert_eq!(totals, oracle::totals(balls));
        assert_eq!(Game::from_counts(balls).as_ref(), Ok(game));
    });
}

#[test]
fn a_ball_is_legal_and_can_be_undone_or_says_why_not_and_changes_nothing() {
    at_each_position(|game, balls| {
        let legal = oracle::next_balls(balls);
        let marks = oracle::marks(&[balls, &legal[legal.len().saturating_sub(1)..]].concat());
        let is_first_ball = marks.concat().ends_with('X');
        let mut next = game.clone();
        let mut check =
            |throw: &dyn Fn(&mut Game) -> Result<(), IllegalBall>, count, why: Option<Reason>| {
                let why = if legal.is_empty() { Some(Reason::GameOver) } else { why };
                assert_eq!(reason(throw(&mut next)), why, "{count} after {balls:?}");
                if why.is_none() {
                    assert_eq!(next.undo().unwrap().pins().count(), count);
                }
                assert_eq!(next, *game);
            };
        check(&Game::throw_foul, 0, None);
        for count in 0..=10 {
            let too_many = (!legal.contains(&count)).then_some(Reason::TooManyPins);
            check(&|game| game.throw(pins(count)), count, too_many);
            let may_split = is_first_ball && (1..=8).contains(&count);
            let impossible = (!may_split).then_some(Reason::ImpossibleSplit);
            check(&|game| game.throw_split(pins(count)), count, impossible);
        }
    });
}

#[test]
fn undo_keeps_the_earlier_fouls_and_splits() -> Result<(), Box<dyn Error>> {
    let mut game = Game::new();
    game.throw_split(pins(7))?;
    game.throw_foul()?;
    game.throw_foul()?;
    game.throw(Pins::ALL)?;
    game.throw(Pins::ALL)?;
    assert_eq!(game, "(7)F F/ X".parse()?);

    let marks = Vec::from_iter(std::iter::from_fn(|| game.undo()).map(|ball| ball.mark()));
    assert_eq!(marks, [Mark::Strike, Mark::Spare, Mark::Foul, Mark::Foul, Mark::Split]);
    assert_eq!(game, Game::default());
    Ok(())
}

#[test]
fn counts_that_are_no_game_say_why() {
    assert_eq!(Game::from_counts(&[10; 12]).unwrap().score(), Some(300));
    assert_eq!(reason(Game::from_counts(&[10; 13])), Some(Reason::GameOver));
    assert_eq!(reason(Game::from_counts(&[5, 6])), Some(Reason::TooManyPins));
    for count in 0..=255 {
        assert_eq!(Pins::try_from(count).ok().map(u8::from), (count <= 10).then_some(count));
        assert_eq!(Game::from_counts(&[count]).is_ok(), count <= 10);
    }
}

#[test]
fn a_tally_counts_racks_of_unfinished_games_too() {
    at_each_position(|game, balls| {
        let marks = oracle::marks(balls).concat();
        let mut tally = Tally::default();
        tally.add(game);
        assert_eq!(tally.strikes, marks.matches('X').count() as u64);
        assert_eq!(tally.spares, marks.matches('/').count() as u64);
        assert_eq!(tally.racks + tally.leaves, balls.len() as u64);
    });
}

#[test]
fn values_parse_print_sort_and_hash() {
    let games = ["X 7/", "10 7 3", "Ana: x 73", "X (7)/"].map(|text| text.parse::<Game>().unwrap());
    assert_eq!(HashSet::from(games.clone()).len(), 2);
    assert_eq!(String::from_iter(games[0].balls().iter().map(ToString::to_string)), "X7/");
    assert_eq!(format!("{:>3}|{:<2}|", Pins::ALL, pins(7)), " 10|7 |");
    assert_eq!([pins(7), Pins::ALL, Pins::NONE].into_iter().max(), Some(Pins::ALL));

    // The last is the first, as Windows-1252 writes it.
    let names = [Name::new("Zoë"), Name::new("Bo"), Name::new("Ana"), Name::new(b"Zo\xeb")];
    assert_eq!(HashSet::from(names).len(), 3);
    assert_eq!(
        Vec::from_iter(BTreeSet::from(names).iter().map(Name::to_string)),
        ["Ana", "Bo", "Zoë"]
    );
    assert_eq!(format!("{0:5}|{0:>5}|{0:-^7}|{0:.2}", names[0]), "Zoë  |  Zoë|--Zoë--|Zo");

    for kernel in [Engine::Rust, Engine::Asm, Engine::Avx2].into_iter().filter_map(Kernel::new) {
        assert!(format!("{kernel:?}").len() < 40);
    }
}

#[test]
fn errors_are_errors_and_have_help() {
    let error = "X 56".parse::<Game>().unwrap_err();
    assert!(error.help().contains("pins"));
    let boxed: [Box<dyn Error + Send + Sync>; 3] = [
        error.into(),
        Game::from_counts(&[5, 6]).unwrap_err().into(),
        solve::game(&Game::new(), 301).unwrap_err().into(),
    ];
    for (error, word) in boxed.iter().zip(["11 pins", "pins", "300"]) {
        assert!(error.to_string().contains(word), "{error}");
    }
}

#[test]
fn counts_can_be_iterated() {
    let counts = solve::counts(&Game::from_counts(&[10; 11]).unwrap());
    assert_eq!(Vec::from_iter(&counts), Vec::from_iter((290..=300).map(|score| (score, 1))));
}
