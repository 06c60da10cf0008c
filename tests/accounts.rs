//! A file has one layout, and each of its rows is a game, or is refused, or is left out and counted.

mod program;
mod support;

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::process::Stdio;

use program::trace::{self, Verdict};
use program::{GAME, Ran, assert_has, file, json_lines, lines, run, run_on, run_on_saved, shell};
use serde_json::json;
use support::games::{self, Random};
use support::oracle;

const JSON_ERRORS: &str = "--error-format=json";

/// A game's frames, each as the pins of its balls.
type Frames = Vec<Vec<u8>>;

fn counts(frames: &Frames, between: &str) -> String {
    Vec::from_iter(frames.concat().iter().map(u8::to_string)).join(between)
}

fn marks(frames: &Frames, between: &str) -> String {
    let is_legal = oracle::frames(&frames.concat()).is_some_and(|found| found == *frames);
    let digits = || {
        frames
            .iter()
            .map(|frame| {
                frame
                    .iter()
                    .map(|pins| if *pins == 10 { "X".into() } else { pins.to_string() })
                    .collect()
            })
            .collect()
    };
    let cells: Vec<String> = if is_legal { oracle::marks(&frames.concat()) } else { digits() };
    cells.join(between)
}

fn grid(frames: &Frames, blank: &str) -> String {
    let cells = (0..21).map(|at| frames[(at / 2).min(9)].get(at - 2 * (at / 2).min(9)));
    Vec::from_iter(cells.map(|pins| pins.map_or(blank.into(), u8::to_string))).join(",")
}

fn titles(title: impl Fn(usize) -> String) -> String {
    Vec::from_iter((1..=10).map(title)).join(",")
}

/// A header, which is empty for plain lines, and how a row is written from its number and its game.
type FileLayout = (String, fn(usize, &Frames) -> String);

fn layouts() -> Vec<FileLayout> {
    let (frames, boxes) = (titles(|it| format!("F{it}")), titles(|it| format!("f{it}b1,f{it}b2")));
    let pandas = titles(|it| format!("F{it},F{it}.1"));
    vec![
        ("".into(), |_, game| marks(game, " ")),
        ("".into(), |_, game| format!("Ana: {}", marks(game, ", "))),
        ("".into(), |row, game| format!("{},{}", row % 3 + 1, counts(game, ","))),
        ("".into(), |_, game| format!("Ana – {}", counts(game, " "))),
        ("".into(), |_, game| format!("- [{}]", counts(game, ", "))),
        ("".into(), |row, game| format!("Lane {} {}", row % 12 + 1, marks(game, " "))),
        ("".into(), |_, game| json!({"player": "Ana", "frames": game}).to_string()),
        (format!("Name,{frames}"), |_, game| format!("Ana,{}", marks(game, ","))),
        (format!("0,{}", titles(|it| it.to_string())), |_, game| {
            format!("Ana,{}", marks(game, ","))
        }),
        (format!("name,{boxes},f10b3"), |_, game| format!("Ana,{}", grid(game, "NA"))),
        (format!("name,{boxes},f10b3"), |row, game| {
            format!("\"{row}\",\"Ana\",{}", grid(game, "NA"))
        }),
        (format!("name,{pandas},F10.2"), |_, game| format!("Ana,{}", grid(game, ""))),
        ("name;game;frames".into(), |row, game| format!("Ana;{row};{}", marks(game, " "))),
    ]
}

/// A file, with the line and the score of each good game, and the lines that are damaged.
struct Written {
    text: String,
    games: Vec<(u64, u16)>,
    damaged: Vec<u64>,
    without_balls: usize,
}

fn write_file(random: &mut Random, (header, write): &FileLayout) -> Written {
    let mut rows = Vec::from_iter((!header.is_empty()).then(|| header.clone()));
    let (mut games, mut damaged, mut without_balls) = (Vec::new(), Vec::new(), 0);
    for number in 1..=40 + random.below(30) {
        let balls = games::game_with(random, 35, 5);
        let mut frames = oracle::frames(&balls).unwrap();
        let (line, is_odd) = (rows.len() as u64 + 1, number % 20 == 0);
        if is_odd && random.percent(60) {
            frames[random.below(9)] = vec![7, 8];
            damaged.push(line);
        } else if is_odd && header.starts_with("Name") {
            rows.extend(["Ana,,,".into(), header.clone()]);
            without_balls += 1;
            continue;
        } else {
            games.push((line, oracle::score(&balls).unwrap()));
        }
        rows.push(write(number, &frames));
    }
    Written { text: lines(rows), games, damaged, without_balls }
}

#[test]
fn games_read_and_rows_refused_and_left_out_add_up_to_the_rows_written() {
    let mut random = Random(1);
    for layout in layouts().iter().cycle().take(130) {
        let Written { text, games, damaged, without_balls } = write_file(&mut random, layout);
        let ran = run_on_saved(&["--json", JSON_ERRORS], &text);
        let found =
            json_lines(&ran.out).into_iter().map(|game| json!([game["line"], game["score"]]));
        assert_eq!(
            (json!(Vec::from_iter(found)), ran.error_lines()),
            (json!(games), damaged),
            "{text}{}",
            ran.errors
        );
        let note = format!("left out {without_balls} row");
        assert_eq!(ran.errors.contains(&note), without_balls > 0, "{text}{}", ran.errors);
    }
}

/// Runs `stats` on a pipe from which each read takes one byte.
fn stats_by_the_byte(input: &[u8]) -> (String, String) {
    let (source, mut feed) = io::pipe().unwrap();
    feed.write_all(input).unwrap();
    drop(feed);
    let [out, errors] = ["by-the-byte.out", "by-the-byte.errors"].map(|name| file(name, ""));
    let mut command = program::command(&["stats"]);
    command
        .stdin(source)
        .stdout(File::create(&out).unwrap())
        .stderr(File::create(&errors).unwrap());
    trace::run(
        command,
        |call| if call == libc::SYS_read { Verdict::Shorten(1) } else { Verdict::Allow },
    );
    [out, errors].map(|path| fs::read_to_string(path).unwrap()).into()
}

#[test]
fn stats_does_not_depend_on_how_its_input_arrives() {
    let mut random = Random(2);
    let mut files =
        Vec::from_iter(layouts().iter().map(|layout| write_file(&mut random, layout).text));
    files.push(format!(
        "Spring league\r\n\r\nname,g1,g2,sum\r\n{}",
        "Ana,100,110,210\r\n,90,ABS,99\r\n".repeat(9)
    ));
    for text in files {
        let saved = run_on_saved(&["stats"], &text);
        assert!(saved.out.contains("Games"), "{saved:?}");
        assert_eq!(run_on(&["stats"], &text), saved);
        assert_eq!(stats_by_the_byte(text.as_bytes()), (saved.out, saved.errors));
    }
}

#[test]
fn a_program_can_converse_in_a_table_whose_title_came_alone() {
    let mut command = program::command::<&str>(&[]);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut questions, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    for line in ["Spring league\n", "name,balls\n"] {
        questions.write_all(line.as_bytes()).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    for (game, score) in [(GAME, "167\n"), ("XXXXXXXXXXXX", "300\n")] {
        questions.write_all(format!("Ana,{game}\n").as_bytes()).unwrap();
        let mut answer = String::new();
        answers.read_line(&mut answer).unwrap();
        assert_eq!(answer, score);
    }
    drop(questions);
    Ran::from(child.wait_with_output().unwrap()).success();
}

const CELLS: &str = "X,7/,9-,X,-8,8/,-6,X,X,X81";
const SPARES: &str = "5/,5/,5/,5/,5/,5/,5/,5/,5/,5/5";

#[test]
fn ball_columns_that_come_again_are_the_next_game() {
    let frames = titles(|it| format!("F{it}"));
    for second in [frames.clone(), titles(|it| format!("F{it}.1"))] {
        let table =
            format!("Name,{frames},Score,{second},Score,Total\nAna,{CELLS},167,{SPARES},150,317\n");
        assert_eq!(
            run_on_saved(&["--csv"], table).out,
            "line,name,score,recorded\n2,Ana,167,167\n2,Ana,150,150\n"
        );
    }
    let running = format!("Name,{frames},{frames}\nAna,{CELLS},20,39,48,66,74,84,90,120,148,167\n");
    assert_eq!(run_on_saved(&[], running).success(), "167\n");
    let whole =
        format!("name,Game 1,Game 2,Total\nAna,{GAME},XXXXXXXXXXXX,467\nBo,{GAME},{GAME},335\n");
    let ran = run_on_saved(&[JSON_ERRORS], whole);
    assert_eq!((&*ran.out, ran.error_lines()), ("167\n300\n167\n167\n", vec![3]));
    let unread = run_on_saved(&[], format!("name,balls,warm-up\nAna,{GAME},XXXXXXXXXXXX\n"));
    assert_has(&unread.errors, &["more games in `warm-up`"]);
}

#[test]
fn a_bonus_column_holds_fill_balls_unless_the_tenth_has_them() {
    let header = format!("Name,{},Bonus", titles(|it| format!("F{it}")));
    assert_eq!(
        run_on_saved(&[], format!("{header}\nAna,{}\n", CELLS.replace("X81", "X,81"))).success(),
        "167\n"
    );
    assert_eq!(run_on_saved(&[], format!("{header}\nAna,{CELLS},5\n")).out, "167\n");
}

#[test]
fn what_a_spreadsheet_does_to_cells_is_named() {
    let table = |cells: &str| format!("Name,{}\nAna,{cells}\n", titles(|it| format!("F{it}")));
    for (altered, words) in
        [("8-Jan", "into a date"), ("01/08/2026", "into a date"), ("8", "`08` into `8`")]
    {
        run_on_saved(&[], table(&CELLS.replace("-8", altered))).fails(1, words);
    }
    let moved = run_on_saved(&[], table(&CELLS.replace("9-", "-9")));
    assert_has(&moved.errors, &["warning", "`9-` into `-9`"]);
    run_on_saved(&[], table(CELLS)).success();
}

#[test]
fn an_argument_that_is_no_game_and_names_a_file_is_that_file() {
    let path = file("bare argument.txt", lines([GAME, "XXXXXXXXXXXX"]));
    assert_eq!(run(&[GAME, &path]).success(), "167\n167\n300\n");
    let folder = env!("CARGO_TARGET_TMPDIR");
    let ran =
        shell(&format!("cd '{folder}' && echo '{GAME}' > XXXXXXXXXXXX && tenpin XXXXXXXXXXXX"));
    assert_eq!(ran.success(), "300\n");
}

#[test]
fn a_refused_list_is_no_header() {
    let lists = "5,5,7,0,3,4,7,2,8,2,8,1,6,4,9,1,9,1,1,,\n10,10,10,10,10,10,10,10,10,10,10,10\n";
    let ran = run_on_saved(&[JSON_ERRORS], lists);
    assert_eq!((&*ran.out, ran.error_lines()), ("300\n", vec![1]));
}

#[test]
fn strict_takes_no_inferred_layout_and_gives_no_score_that_it_would_change() {
    let Written { text, games, .. } = write_file(&mut Random(4), &layouts()[3]);
    let ran = run_on_saved(&["--strict", "--json"], text);
    assert!(ran.status == Some(1) && !ran.errors.contains("is read as"), "{ran:?}");
    for game in json_lines(&ran.out) {
        assert!(games.iter().any(|right| json!(right) == json!([game["line"], game["score"]])));
    }
}

#[test]
fn a_file_that_is_no_text_gets_one_error_that_names_it() {
    let mut random = Random(3);
    let noise = Vec::from_iter((0..50_000).map(|_| random.below(256) as u8));
    for (start, words) in [
        (&b"PK\x03\x04"[..], "CSV"),
        (b"\xd0\xcf\x11\xe0", "CSV"),
        (b"SQLite format 3\0", "SQLite"),
        (b"%PDF-1.7\n", "PDF"),
        (b"\x89PNG\r\n", "not text"),
    ] {
        for command in ["stats", "card"] {
            let ran = run_on_saved(&[command], [start, &noise].concat());
            ran.fails(1, words);
            assert_eq!(ran.errors.matches("error:").count(), 1);
        }
    }
    run_on_saved(&[], "<html>\n<table>\n<td>Ana</td>\n").fails(1, "web page");
}

#[test]
fn json_is_read_by_a_parser_and_its_recorded_total_is_checked() {
    let stored = r#"{ "marks" : [], "name":"Zo\u00eb", "game":"X 7\/ 9- X -8 \u2467/ -6 X X X81", "recorded":168 }"#;
    let ran = run_on(&["--json"], stored);
    let game = &json_lines(&ran.out)[0];
    assert_eq!(json!([ran.status, game["name"], game["score"]]), json!([1, "Zoë", 167]));
    assert_has(&ran.errors, &["168", "167"]);
    run_on(&[], "[\n[10, 10],\n oops\n").fails(1, "line 3");
    let lacks_bracket = run_on_saved(&[], "[10, 10, 10\n[10,10,10,10,10,10,10,10,10,10,10,10]\n");
    assert_eq!(lacks_bracket.out, "300\n");
}

#[test]
fn the_most_groups_fit_in_little_memory() {
    let rows = lines((0..100_000).map(|bowler| format!("Bowler {bowler},{}", 1 + bowler % 300)));
    let path = file("most-groups.csv", format!("name,score\n{rows}"));
    for (command, lines) in
        [("stats", 100_004), ("stats --json", 100_000), ("trend --json", 100_000)]
    {
        let ran = shell(&format!("ulimit -v 65536 && tenpin {command} '{path}'"));
        assert_eq!(ran.success().lines().count(), lines, "{command}");
    }
}

#[test]
fn past_each_limit_a_file_is_refused_aloud_and_in_little_memory() {
    let words = format!("{}\n", "a,".repeat(16_000));
    for (name, text, words) in [
        ("long-header", format!("name,balls,{}\nAna,{GAME}\n", "a".repeat(40_000)), "longer than"),
        ("many-words", words.repeat(100), "error"),
        (
            "many-cells",
            format!("name,score\n{}", format!("{}1\n", ",".repeat(32_000)).repeat(50)),
            "more cells",
        ),
        ("long-json", format!("[\n{}1]", "1,".repeat(9 << 20)), "16 MiB"),
        (
            "deep-json",
            format!("{{\"a\":{}{}}}", "[".repeat(100_000), "]".repeat(100_000)),
            "deeper",
        ),
    ] {
        let ran =
            shell(&format!("ulimit -v 65536 && tenpin stats '{}' > /dev/null", file(name, text)));
        ran.fails(1, words);
    }
}
