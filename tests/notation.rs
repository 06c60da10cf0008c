//! The reader takes every form of docs/notation.md, and misreads nothing.

mod support;

use support::games::{self, Random};
use support::{current_frame, forms, oracle};
use tenpin::{ErrorKind, Form, Game, Mark, Reader, Rules};

fn counts(game: &Game) -> Vec<u8> {
    game.balls().iter().map(|ball| ball.pins().count()).collect()
}

#[test]
fn any_form_reads_back_as_the_same_balls() {
    let mut random = Random(1);
    for _ in 0..40_000 {
        let mut balls = games::game(&mut random);
        if random.percent(30) {
            balls.truncate(1 + random.below(balls.len()));
        }
        let (name, form) =
            (random.pick(&["", "Ana: ", "Fox\t", "\"Lee, B\";"]), random.pick(&forms::FORMS));
        let line = name.to_string() + &forms::write(&mut random, &balls, form);
        // Alone, or among strikes, `10` is a ball of a list.
        if form == forms::Form::Frames && line.contains("10") {
            continue;
        }
        let entry = tenpin::read(&line).unwrap_or_else(|error| panic!("{error}: {line:?}"));
        assert_eq!(
            (counts(&entry.game), entry.name.is_some()),
            (balls, !name.is_empty()),
            "{line:?}"
        );
    }
}

#[test]
fn what_it_writes_is_the_holes_notation_and_reads_back() {
    for text in games::thorough(&mut Random(2), 2000) {
        assert_eq!(tenpin::read(&text).unwrap().game.to_string(), text);
        for (end, symbol) in text.char_indices().filter(|&(_, symbol)| symbol != ' ') {
            let prefix = &text[..end + symbol.len_utf8()];
            let game = tenpin::read(prefix).unwrap().game;
            assert_eq!(game.to_string(), if game.score().is_some() { &text } else { prefix });
        }
    }
    let game = tenpin::read("S4/ X X X X X X X X X(8)1").unwrap().game;
    assert_eq!(game.to_string(), "4/  X  X  X  X  X  X  X  X X81");
}

#[test]
fn games_balls_and_names_are_padded_as_strings_are() {
    let entry = tenpin::read("Zoë: X S8/").unwrap();
    let shown: [(&dyn std::fmt::Display, &str); 3] =
        [(&entry.game, " X ⑧/"), (&entry.game.balls()[0], "X"), (&entry.name.unwrap(), "Zoë")];
    for (one, text) in shown {
        assert_eq!(
            format!("{one}|{one:7}|{one:>7}|{one:*^8}|{one:.2}|{one:>6.4}|{one:2}"),
            format!("{text}|{text:7}|{text:>7}|{text:*^8}|{text:.2}|{text:>6.4}|{text:2}")
        );
    }
}

#[test]
fn a_list_of_counts_is_accepted_exactly_when_it_is_legal() {
    let mut random = Random(3);
    for _ in 0..20_000 {
        let mut balls = games::game(&mut random);
        let at = random.below(balls.len());
        match random.below(3) {
            0 => balls[at] = random.below(13) as u8,
            1 => balls.insert(at, random.below(11) as u8),
            _ => drop(balls.remove(at)),
        }
        // 11 and 12 are also frames, which only strikes could stand beside.
        if balls.iter().any(|&pins| pins < 10) {
            assert_eq!(
                tenpin::score(&format!("{balls:?}")).ok(),
                oracle::score(&balls),
                "{balls:?}"
            );
        }
    }
}

#[test]
fn no_edit_gives_a_game_that_breaks_the_rules() {
    for line in ["Ana: X 7/ 9- X G8 S8/ F6 X X X81", "10,,7,3,9,0,10,,0,8,(8),2,0,6,10,,10,,10,8,1"]
    {
        for edit in games::one_byte_edits(line.as_bytes()) {
            match tenpin::read(&edit) {
                Ok(entry) => {
                    assert!(oracle::frames(&counts(&entry.game)).is_some());
                    assert_eq!(entry.game.score(), oracle::score(&counts(&entry.game)));
                }
                Err(error) => assert!(edit.get(error.span()).is_some()),
            }
        }
    }
}

#[test]
fn marks_are_kept() {
    let game = tenpin::read("x 55 *8- fF G/").unwrap().game;
    let marks: Vec<Mark> = game.balls().iter().map(|ball| ball.mark()).collect();
    use Mark::*;
    assert_eq!(marks, [Strike, Count, Spare, Split, Count, Foul, Foul, Count, Spare]);
}

#[test]
fn ten_among_frames() {
    let balls =
        |line| tenpin::read(line).map(|entry| counts(&entry.game)).map_err(|error| error.kind());
    assert_eq!(balls("10 72 90"), Ok(vec![1, 0, 7, 2, 9, 0]));
    assert_eq!(balls("10 X 9-"), Ok(vec![1, 0, 10, 9, 0]));
    assert_eq!(balls("10 9 -"), Ok(vec![10, 9, 0]));
    assert_eq!(balls("-10-"), Ok(vec![0, 1, 0, 0]));
    assert_eq!(balls("10 9–"), Err(ErrorKind::AmbiguousTen));
}

#[test]
fn fill_balls_may_stand_apart() {
    for tenth in ["X81", "X 81", "X||81", "X 8 1", "X8 1"] {
        assert_eq!(tenpin::score(&format!("X 7/ 9- X -8 8/ -6 X X {tenth}")), Ok(167));
    }
    assert_eq!(tenpin::score(&("-- ".repeat(9) + "5/ X")), Ok(20));
    assert_eq!(
        tenpin::score(&("-- ".repeat(9) + "5 /X")).unwrap_err().kind(),
        ErrorKind::MissingBall
    );
}

#[test]
fn an_empty_name_cell_is_no_ball_where_no_miss_fits() {
    assert_eq!(tenpin::score(",10,,7,3,9,0,10,,0,8,8,2,0,6,10,,10,,10,8,1"), Ok(167));
    assert_eq!(tenpin::score("Ana,9,1,8,1,8,1,8,1,8,1,8,1,8,1,8,1,8,1,9,0"), Ok(18 + 9 * 9));
}

#[test]
fn names() {
    for (line, name) in [
        (&b"Ana:X"[..], Some("Ana")),
        (b"  Mary Ann : X", Some("Mary Ann")),
        (b"X: X", Some("X")),
        (b"Fox,X", Some("Fox")),
        (b"O'Brien;X", Some("O'Brien")),
        (b"Lee, Ann;X", Some("Lee, Ann")),
        (b"Lee, Ann\tX", Some("Lee, Ann")),
        (b" \"Lee, Ann\" , X", Some("Lee, Ann")),
        (b"\" Lee, Ann \",X", Some("Lee, Ann")),
        (b"Smith, Ann: X", Some("Smith, Ann")),
        (br#""Smith, ""Al"": 2",X"#, Some(r#"Smith, "Al": 2"#)),
        (br#""Ana: X""#, Some("Ana")),
        (b"['Ana', 10]", Some("Ana")),
        (b"\xef\xbb\xbfAna\tX", Some("Ana")),
        (b"\xc9lo\xefse,X", Some("Éloïse")),
        ("Хан;X".as_bytes(), Some("Хан")),
        (b"7up: X", Some("7up")),
        (b"Ana X", Some("Ana")),
        (b"X,", None),
        (b"\"X\",", None),
    ] {
        let entry = tenpin::read(line).unwrap();
        assert_eq!(entry.name.map(|name| name.to_string()).as_deref(), name);
        assert_eq!(counts(&entry.game), [10], "{name:?}");
    }
    // None of these may lose its first cell as a name.
    for line in ["S9/,X", "X56,X", "FX,X", "X, Ana;X", "Ana,7O;X", "Ana,XO,X", "Ana,X,X,12:30"] {
        assert!(tenpin::read(line).is_err(), "{line}");
    }
}

#[test]
fn totals_and_max_agree_with_the_oracle_after_every_ball() {
    let mut random = Random(4);
    for _ in 0..300 {
        let (balls, mut game) = (games::game(&mut random), Game::new());
        for thrown in 0..=balls.len() {
            let prefix = &balls[..thrown];
            let frames = game.frames();
            assert_eq!(
                frames.iter().filter_map(|frame| frame.total).collect::<Vec<_>>(),
                oracle::totals(prefix)
            );
            let lengths = frames.iter().map(|frame| frame.balls.len()).filter(|&length| length > 0);
            assert!(lengths.eq(oracle::frames(prefix).unwrap().iter().map(Vec::len)));
            assert_eq!(
                (game.score(), game.max_score()),
                (oracle::score(prefix), oracle::max_score(prefix))
            );

            let is_legal =
                |&count: &u8| game.clone().throw(tenpin::Pins::new(count).unwrap()).is_ok();
            assert_eq!((0..=10).filter(is_legal).collect::<Vec<_>>(), oracle::next_balls(prefix));
            if let Some(&count) = balls.get(thrown) {
                game.throw(tenpin::Pins::new(count).unwrap()).unwrap();
            }
        }
    }
}

#[test]
fn each_system_of_rules_reads_its_games_and_names_the_other() {
    let mut random = Random(5);
    let traditional = Reader::new().finished_only();
    let current = traditional.rules(Rules::CurrentFrame);
    for _ in 0..3000 {
        let whole = games::game(&mut random);
        let short = current_frame::without_fill_balls(&whole);
        let form = random.pick(&forms::FORMS);
        let [with_fill, without] =
            [&whole, &short].map(|balls| forms::write(&mut random, balls, form));
        if form == forms::Form::Frames && (with_fill.contains("10") || without.contains("10")) {
            continue;
        }
        let score = current.read(&without).expect(&without).game.score();
        assert_eq!(score, current_frame::score(&short), "{without}");
        assert_eq!(current.score_lines(format!("{without}\n").as_bytes(), &mut [0]).games, 0);
        // Noughts after the last frame may only pad a sheet.
        if whole[short.len()..].iter().any(|&pins| pins > 0) {
            let other_rules =
                |reader: Reader, line| reader.read(line).expect_err(line).other_rules();
            assert_eq!(
                other_rules(traditional, without.as_str()),
                Some(Rules::CurrentFrame),
                "{without}"
            );
            assert_eq!(other_rules(current, &with_fill), Some(Rules::Traditional), "{with_fill}");
        }
    }
    assert_eq!(traditional.read("X X X X X X X X X").unwrap_err().other_rules(), None);
}

#[test]
fn a_line_of_json_states_its_own_rules() {
    for reader in [Reader::new(), Reader::new().rules(Rules::CurrentFrame)] {
        let points = |line: &str| reader.read(line).ok().map(|entry| entry.game.min_score());
        assert_eq!(points(r#"{"game":"X 72"}"#), Some(28));
        assert_eq!(points(r#"{"game":"X 72","rules":"current-frame"}"#), Some(39));
        assert_eq!(points(r#"{"rules":"candlepin","game":"X 72"}"#), None);
    }
}

#[test]
fn an_eleventh_cell_holds_the_fill_balls() {
    let score = |tenth, fill| {
        let cells =
            ["X", "7/", "9-", "X", "-8", "8/", "-6", "X", "X", tenth, fill].map(str::as_bytes);
        Reader::new().finished_only().read_cells(Form::Frames, &cells).ok()?.game.score()
    };
    assert_eq!(
        [score("X", "81"), score("X81", ""), score("81", "")],
        [Some(167), Some(167), Some(146)]
    );
    assert_eq!(score("81", "5"), None);
}

#[test]
fn the_date_is_kept_as_it_is_written() {
    for (line, date) in [
        ("2026-01-05T19:30:00Z Ana: X", Some("2026-01-05")),
        ("Ana,5.1.2026,X", Some("5.1.2026")),
        ("Ana,1/5/26,XXXXXXXXXXXX", Some("1/5/26")),
        ("Ana 1/5/26", None),
        ("X # 2026-01-05", None),
    ] {
        assert_eq!(tenpin::read(line).unwrap().date, date.map(str::as_bytes), "{line}");
    }
}

#[test]
fn a_name_may_be_as_long_as_the_line_allows() {
    for name in ["Ana Lee ".repeat(500), "x".repeat(4000), "5551234567890".into()] {
        let line = format!("{name}: XXXXXXXXXXXX");
        let entry = tenpin::read(&line).unwrap();
        assert_eq!(entry.name.unwrap().to_string(), name.trim_end());
        assert_eq!(entry.game.score(), Some(300));
    }
}
