//! Lifelike games in each layout that a person or a program might use, the wrong-headed ones too.
//! No score is wrong without a message, and the clear layouts get none.

mod support;

use std::sync::LazyLock;

use support::games::{self, Random};
use support::oracle;
use tenpin::{ErrorKind, Form, Reader, Reading};

const GAMES: usize = 1500;

static LIFELIKE: LazyLock<Vec<Written>> = LazyLock::new(|| {
    let mut random = Random(1);
    (0..GAMES).map(|_| Written::new(&lifelike(&mut random))).collect()
});

/// A game by a bowler who averages between about 90 and 220.
fn lifelike(random: &mut Random) -> Vec<u8> {
    let clears = 10 + random.below(55);
    let mut balls: Vec<u8> = Vec::new();
    while let Some(&standing) = oracle::next_balls(&balls).last() {
        balls.push(match standing {
            _ if random.percent(clears) => standing,
            10 if random.percent(4) => 0,
            10 => random.pick(&[9, 9, 9, 9, 8, 8, 8, 7, 7, 7, 6, 6, 5, 4, 3, 1]),
            _ => random.below(standing.into()) as u8,
        });
    }
    balls
}

/// One game, and the pieces that layouts are made of.
struct Written {
    frames: Vec<Vec<u8>>,
    marks: Vec<String>,
    score: u16,
}

impl Written {
    fn new(balls: &[u8]) -> Written {
        let (frames, marks) = (oracle::frames(balls).unwrap(), oracle::marks(balls));
        Written { frames, marks, score: oracle::score(balls).unwrap() }
    }

    fn frames(&self, between: &str) -> String {
        self.marks.join(between)
    }

    fn list(&self, between: &str) -> String {
        Vec::from_iter(self.frames.concat().iter().map(u8::to_string)).join(between)
    }

    /// Each frame's cells, with `beside` after a strike, and `miss` for a ball that took nothing.
    fn cells(&self, beside: &str, miss: &str) -> Vec<Vec<String>> {
        let cell = |&pins: &u8| if pins == 0 { miss.to_string() } else { pins.to_string() };
        let padded = |frame: &Vec<u8>| match frame[..] {
            [10] => vec!["10".to_string(), beside.to_string()],
            _ => frame.iter().map(cell).collect(),
        };
        self.frames.iter().map(padded).collect()
    }

    fn grid(&self, beside: &str, miss: &str, last: Option<&str>) -> String {
        let mut cells = self.cells(beside, miss).concat();
        cells.extend(last.filter(|_| cells.len() == 20).map(String::from));
        cells.join(",")
    }

    fn groups(&self, beside: &str, [open, close]: [char; 2]) -> String {
        let group = |cells: &Vec<String>| format!("{open}{}{close}", cells.join(", "));
        format!("[{}]", Vec::from_iter(self.cells(beside, "0").iter().map(group)).join(", "))
    }

    /// With the fill balls apart from the tenth frame.
    fn detached(&self, between: &str) -> String {
        let mut marks = self.marks.clone();
        let own = if marks[9].starts_with('X') { 1 } else { 2 };
        let fill = marks[9].split_off(own);
        format!("{}{between}{fill}", marks.join(between))
    }
}

type Writer = fn(&Written) -> String;

/// The score that is given without a word, if there is one.
fn silent_score(line: &str) -> Option<u16> {
    let entry = Reader::new().finished_only().read(line).ok()?;
    entry.game.score().filter(|_| entry.doubt.is_none())
}

/// The lines of the games that are not scored in silence. None may be scored wrongly.
fn messages(layout: impl Fn(&Written) -> String) -> Vec<String> {
    let mut lines = Vec::new();
    for written in LIFELIKE.iter() {
        let line = layout(written);
        match silent_score(&line) {
            Some(score) => assert_eq!(score, written.score, "{line}"),
            None => lines.push(line),
        }
    }
    lines
}

#[test]
fn clear_layouts_are_scored_without_a_word() {
    let layouts: &[Writer] = &[
        |game| game.frames(" "),
        |game| game.frames("").to_lowercase(),
        |game| game.detached("|"),
        |game| format!("Ana {}", game.frames(",")),
        |game| format!("Ana Lee {}", game.frames(" ")),
        |game| format!("Ana {}", game.frames("")),
        |game| format!("Mary J {}", game.frames(" ")),
        |game| format!("Player 1,{}", game.frames(",")),
        |game| format!("Player 12, {}", game.frames(", ")),
        |game| format!("Player 1 {}", game.frames(" ")),
        |game| format!("Malcolm X\t{}", game.frames("\t")),
        |game| format!("Ana (left,{}", game.frames(",")),
        |game| format!("Ana - {}", game.frames(" ")),
        |game| format!("Ana – {}", game.frames(" ")),
        |game| format!("{} {}", game.groups("0", ['[', ']']), game.score),
        |game| format!("| Ana | {} |", game.frames(" | ")),
        |game| format!("3 Amigos: {}", game.frames(" ")),
        |game| format!("Lane 7: Ana: {}", game.frames(" ")),
        |game| format!("Team 1 #A: {}", game.frames(" ")),
        |game| format!("Game 1:{}", game.frames(" ")),
        |game| format!("\"#2\",{}", game.frames(",")),
        |game| format!("\"Player 1\" {}", game.frames(" ")),
        |game| format!("田中：{}", game.frames("\u{3000}")),
        |game| format!("2026-01-05 {}", game.frames(" ")),
        |game| format!("1/5/26,Ana,{}", game.frames(",")),
        |game| format!("Ana,1/5/26,{}", game.frames(",")),
        |game| format!("05.01.2026;19:30;Ana;{}", game.frames(";")),
        |game| format!("Ana 7:30 pm {}", game.frames(" ")),
        |game| format!("2026-01-05T19:30:00Z Ana: {}", game.frames(" ")),
        |game| format!("{} = {}", game.frames(" "), game.score),
        |game| format!("Ana,{},{}", game.frames(","), game.score),
        |game| format!("{} ({}) # lane 7: dry", game.frames(" "), game.score),
        |game| format!("Ana {} # so-so, again", game.frames(" ")),
        |game| format!("{} # on lane 7, alas", game.frames("")),
        |game| format!("{},{}", game.list(","), game.score),
        |game| format!("{},{}.0", game.grid("", "0", Some("")), game.score),
        |game| game.grid("", "0", Some("")),
        |game| format!("Ana\t{}", game.grid("", "0", Some("")).replace(',', "\t")),
        |game| format!("[{}]", game.grid("null", "0", Some("null"))),
        |game| game.groups("0", ['[', ']']),
        |game| game.groups("null", ['[', ']']),
        |game| format!("Ana Lee {:?}", game.frames),
        |game| format!("frames = {}", game.groups("", ['(', ')'])),
        |game| format!(r#"{{"name":"Ana","game":"{}","score":0}}"#, game.frames(" ")),
        // A total settles what `10` is.
        |game| format!("{} = {}", game.frames(" ").replace('-', "0"), game.score),
    ];
    for layout in layouts {
        assert_eq!(messages(layout).first(), None);
    }
}

#[test]
fn plain_lists_draw_a_warning_in_under_one_game_in_a_hundred() {
    let layouts: &[Writer] = &[
        |game| game.list(" "),
        |game| format!("[{}]", game.list(", ")),
        |game| format!("Ana: {}", game.list(",")),
        |game| format!("Ana [{}]", game.list(", ")),
        |game| format!("Ana\t\t[{}]", game.list(", ")),
        |game| format!("Player 1 [{}]", game.list(", ")),
        |game| format!("int rolls[] = {{{}}};", game.list(", ")),
        |game| game.list(".0,") + ".0",
    ];
    for layout in layouts {
        let lines = messages(layout);
        assert!(100 * lines.len() < GAMES, "{lines:?}");
    }
}

/// Each layout comes with the least share of its games, in a hundred, for which the right score is
/// given, or is named in a warning.
#[test]
fn no_layout_is_scored_wrongly_in_silence() {
    fn joined(game: &Written, beside: &str, between: &str) -> String {
        Vec::from_iter(game.cells(beside, "0").iter().map(|cells| cells.join(between))).join(" ")
    }
    let layouts: &[(Writer, usize)] = &[
        (|game| game.frames(" ").replace('X', "10"), 1),
        (|game| game.frames(" ").replace('X', "10").replace('-', "0"), 40),
        (|game| format!("{} {}", game.marks[..9].join(" ").replace('X', "10"), game.marks[9]), 20),
        (|game| game.list(""), 40),
        (|game| joined(game, "", ""), 40),
        (|game| joined(game, "0", ","), 5),
        (|game| joined(game, "", "-"), 0),
        (|game| game.grid("0", "0", None), 5),
        (|game| game.grid("0", "0", Some("0")), 1),
        (|game| game.grid("-", "-", Some("-")).replace(',', " "), 1),
        (|game| game.grid("", "", Some("")), 10),
        (|game| game.grid("", "", Some("")).replace(',', "\t"), 10),
        (|game| game.grid("", "0", Some("")).replace("10,,", ",10,"), 90),
        (|game| game.frames("-"), 0),
        (|game| game.frames(" - "), 0),
        (|game| game.list("-"), 0),
        (|game| format!("Ana {}", game.list(",")), 100),
        (|game| format!("Ana {}", game.list(" ")), 100),
        (|game| format!("Ana {}", game.detached(" ")), 100),
        (|game| format!("Ana {}", game.detached("|")), 100),
        (|game| format!("Player 1 {}", game.list(" ")), 10),
        (|game| format!("Player 10,{}", game.list(",")), 100),
        (|game| format!("Game 1:{}", game.list(" ")), 100),
        (|game| format!("Ana 19:30 {}", game.frames("")), 100),
        (|game| format!("{} {}", game.score + 1000, game.frames(" ")), 0),
        (|game| format!("{} {}", game.frames(" "), game.score + 1), 0),
        (|game| format!("1. {}", game.frames(" ")), 0),
        (|game| format!("Ana – {}", game.list(" ")), 10),
        (|game| format!("Ana: - {}", game.list(" ")), 10),
        (|game| format!("- [{}]", game.list(", ")), 10),
        (|game| format!("Ana 3/2 {}", game.frames(",")), 10),
        (|game| format!("Lane 12 {}", game.frames(" ")), 100),
        (|game| format!("Ana: {} | Bo: XXXXXXXXXXXX", game.frames(" ")), 0),
        (|game| format!("{} Bo: XXXXXXXXXXXX", game.frames("")), 0),
        (|game| format!("Ana {}, XXXXXXXXXXXX", game.list(" ")), 0),
    ];
    for &(write, least) in layouts {
        messages(write);
        let is_told = |game: &&Written| {
            let line = write(game);
            Reader::new().finished_only().read(&line).is_ok_and(|entry| {
                entry.game.score() == Some(game.score)
                    || entry.doubt.is_some_and(|doubt| doubt.other_score() == game.score)
            })
        };
        let told = LIFELIKE.iter().filter(is_told).count();
        assert!(100 * told >= least * GAMES, "{told} like {}", write(&LIFELIKE[0]));
    }
}

#[test]
fn no_typo_turns_a_first_frame_into_a_name_that_a_space_ends() {
    // The last piece of each could be two frames, so a lost first frame leaves a whole game.
    for first in ["X", "7/", "9-", "S81", "F6"] {
        for name in ["", "Ana "] {
            let game = format!("{first} {}X81", "72 ".repeat(8));
            let mut still_games = 0;
            for edit in games::one_byte_edits(first.as_bytes()) {
                let line = [name.as_bytes(), &edit, &game.as_bytes()[first.len()..]].concat();
                // These end a name by themselves, or take the frame away.
                if edit.iter().any(|byte| b":,;\t=".contains(byte))
                    || tenpin::read(&edit).is_err_and(|error| error.kind() == ErrorKind::Empty)
                {
                    continue;
                }
                if let Ok(entry) = Reader::new().finished_only().read(&line) {
                    still_games += 1;
                    let read = entry.name.map_or(String::new(), |name| name.to_string());
                    let has_lost_frame = entry.game.frames()[8].balls[0].pins().count() == 10;
                    assert!(
                        !has_lost_frame && read.starts_with(name.trim_end()),
                        "{}",
                        line.escape_ascii()
                    );
                }
            }
            // Some typos leave a game, such as a space before the frame.
            assert!(still_games >= 10, "{name}{game}");
        }
    }
}

#[test]
fn a_doubt_gives_the_other_score_and_a_form_settles_it() {
    let mut doubts = 0;
    for game in LIFELIKE.iter() {
        let grid = game.grid("0", "0", None);
        let told = Reader::new().form(Form::Grid).read(&grid).unwrap();
        assert_eq!((told.game.score(), told.doubt), (Some(game.score), None));
        match Reader::new().finished_only().read(&grid) {
            Ok(entry) => {
                let as_list = Reader::new().form(Form::Balls).read(&grid).unwrap();
                assert_eq!((&as_list.game, as_list.doubt), (&entry.game, None));
                let meant = entry
                    .doubt
                    .as_ref()
                    .map_or(entry.game.min_score(), |doubt| doubt.other_score());
                assert_eq!(meant, game.score);
                doubts += usize::from(entry.doubt.is_some());
            }
            Err(error) => assert_eq!(error.other_reading(), Some(Reading::Grid), "{grid}"),
        }
    }
    assert!(doubts > 0);
}

#[test]
fn a_refusal_names_its_cause() {
    use ErrorKind::*;
    let nines = "9,0,".repeat(10);
    for (line, kind, reading) in [
        ("X-7/-9--X--8-8/--6-X-X-X81", HyphensBetween, None),
        ("10-7-3-9-0-10-0-8-8-2-0-6-10-10-10-8-1", HyphensBetween, None),
        ("played: 2026-01-05", OnlyDate, None),
        ("- X 7/ 9- X -8 8/ -6 X X 81", MissingBall, Some(Reading::DashIsLabel)),
        (
            "- [7, 2, 7, 2, 7, 2, 7, 2, 7, 2, 7, 2, 7, 2, 7, 2, 7, 2, 7, 2]",
            ExtraBall,
            Some(Reading::DashIsLabel),
        ),
        ("2026-01-05 X X X X X X X", Unfinished, None),
        ("XXXXXXXXXXXX 290", WrongTotal, None),
        ("XXXXXXXXXXXX = 3", WrongTotal, None),
        ("[[7,2],[10,3],[1,1],[1,1],[1,1],[1,1],[1,1],[1,1],[1,1],[1,1]]", BallAfterStrike, None),
        ("[[7],[2,1],[1,1],[1,1],[1,1],[1,1],[1,1],[1,1],[1,1],[1,1]]", MissingBall, None),
        ("Ana 7O 7/ 9- X -8 8/ -6 X X X81", AmbiguousName, None),
        (&format!("Bo,4,{nines}"), TooManyPins, Some(Reading::FirstNumberIsLabel)),
        (&format!("4,Bo,{nines}"), UnknownSymbol, Some(Reading::FirstNumberIsLabel)),
        (&format!("Lane 4 {}", nines.replace(',', " ")), TooManyPins, Some(Reading::OtherName)),
        ("72 10 10 10 10 10 10 10 10 10 10 10", ExtraFrame, Some(Reading::TenIsStrike)),
        (r#"{"game":"XXXXXXXXXXXX"},{"game":"X"},{"game":"X"}"#, NotAGame, None),
    ] {
        let error = tenpin::score(line).unwrap_err();
        assert_eq!((error.kind(), error.other_reading()), (kind, reading), "{line}");
    }
}

#[test]
fn fill_balls_apart_do_not_make_a_name_into_a_frame() {
    // With the `10`, there are ten pieces too, but `-7X` has two frames.
    let entry = tenpin::read("Player 10,X,X,9/,X,X,6/,2/,-7X,13").unwrap();
    assert!(entry.doubt.is_some());
    assert_eq!(entry.name.unwrap().to_string(), "Player 10");
}

#[test]
fn a_total_that_matches_by_chance_does_not_settle_where_a_name_ends() {
    let entry = tenpin::read("Lane 12 1- 9- 8/ 6- 6- 8- 9- 9- 32 72").unwrap();
    assert_eq!((entry.game.score(), entry.doubt.unwrap().other_score()), (Some(72), 78));
}

#[test]
fn a_list_that_is_still_open_is_no_part_of_a_name() {
    assert_eq!(tenpin::read("Ana [10 10, 4").unwrap().game.to_string(), " X  X 4");
}

#[test]
fn a_reading_that_has_failed_is_not_suggested() {
    let error = Reader::new().finished_only().read_cells(Form::Frames, &[&b"10"[..]; 10]);
    let error = error.unwrap_err();
    assert_eq!((error.kind(), error.other_reading()), (ErrorKind::MissingFillBall, None));
}

#[test]
fn a_name_stands_alone_only_where_nothing_follows_it() {
    assert_eq!(tenpin::read("Cy: ").unwrap().game, tenpin::Game::new());
    for line in ["Cy: = 278", "Cy: 821664105510101010101010", r#"{"game":"12345678"}"#] {
        assert!(tenpin::read(line).is_err(), "{line}");
    }
}

/// The fast loop takes no comment, so a line with one shows what the parser makes of it.
#[test]
fn the_fast_loop_agrees_with_the_parser() {
    let mut random = Random(4);
    let mut taken = 0;
    for _ in 0..30_000 {
        let game = Written::new(&games::game(&mut random));
        let layouts: [Writer; 9] = [
            |game| game.frames(" "),
            |game| game.frames("").replace('-', "0"),
            |game| format!("[{}]", game.list(", ")),
            |game| game.grid("", "0", Some("")),
            |game| game.grid("0", "0", Some("")).replacen("10,0", "10,", 1),
            |game| game.grid("", "0", None).replace(',', "\t"),
            |game| game.detached(" | "),
            |game| format!("[\"{}\"]", game.list("\",\"")),
            |game| oracle::write_hole(&game.frames.concat()).replace(" 7", " ⑦"),
        ];
        let mut line = (random.pick(&["", "", "Ana: ", "Fox,"]).to_string()
            + &random.pick(&layouts)(&game))
            .into_bytes();
        for _ in 0..random.below(3) {
            let (at, byte) = (random.below(line.len()), random.pick(b"0011X/-,,; \t|[]\"SF2"));
            match random.below(3) {
                0 => line[at] = byte,
                1 => line.insert(at, byte),
                _ => drop(line.remove(at)),
            }
        }
        let mut score = [0];
        let is_taken = tenpin::score_lines(&[&line[..], b"\n"].concat(), &mut score).games == 1;
        let with_comment = [&line[..], b" # ."].concat();
        let [short, long] = [&line, &with_comment].map(|line| tenpin::read(line).ok());
        if is_taken {
            taken += 1;
            assert!(short == long, "{}", line.escape_ascii());
            let entry = long.unwrap();
            assert_eq!((entry.game.score(), entry.doubt), (Some(score[0]), None));
        }
    }
    assert!(taken > 7500, "{taken}");
}
