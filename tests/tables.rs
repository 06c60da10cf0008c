//! Spreadsheets are scored as they are saved, and files of another shape are told the cure.

mod program;
mod support;

use program::{GAME, Ran, assert_has, file, json_lines, lines, run, run_on, run_on_saved, shell};
use serde_json::{Value, json};
use support::games::{self, Random};
use support::oracle;

const JSON_ERRORS: &str = "--error-format=json";

/// Random games, after the longest, the shortest, and one that a grid and a list write alike.
fn sample() -> Vec<Vec<u8>> {
    let mut random = Random(1);
    let mut games = vec![vec![5; 21], vec![10; 12], vec![0; 20], [1, 0].repeat(10)];
    games.extend((0..40).map(|_| games::game(&mut random)));
    games
}

fn score(balls: &[u8]) -> u16 {
    oracle::score(balls).unwrap()
}

fn scores(games: &[Vec<u8>]) -> String {
    lines(games.iter().map(|balls| score(balls)))
}

/// The frame and the ball of each box of a sheet, from 1.
fn boxes() -> impl Iterator<Item = (usize, usize)> {
    (1..=10).flat_map(|frame| (1..=2 + frame / 10).map(move |ball| (frame, ball)))
}

fn box_names(name: impl Fn(usize, usize) -> String) -> Vec<String> {
    boxes().map(|(frame, ball)| name(frame, ball)).collect()
}

fn numbered(prefix: &str, last: usize) -> Vec<String> {
    (1..=last).map(|number| format!("{prefix}{number}")).collect()
}

fn grid_names() -> Vec<String> {
    box_names(|frame, ball| format!("f{frame}b{ball}"))
}

fn grid(balls: &[u8]) -> Vec<String> {
    let frames = oracle::frames(balls).unwrap();
    box_names(|frame, ball| frames[frame - 1].get(ball - 1).map_or(String::new(), u8::to_string))
}

/// With `X`, `/` and `-`, and a strike in the second box of its frame, as on paper.
fn marked_grid(balls: &[u8]) -> Vec<String> {
    let marks = oracle::marks(balls);
    box_names(|frame, ball| format!("{:>2} ", marks[frame - 1])[ball - 1..ball].trim().into())
}

fn list(balls: &[u8]) -> Vec<String> {
    (0..21).map(|index| balls.get(index).map_or(String::new(), u8::to_string)).collect()
}

fn whole(balls: &[u8]) -> Vec<String> {
    vec![oracle::marks(balls).join(" ")]
}

type Cells = fn(&[u8]) -> Vec<String>;

/// One header and one way to fill it, for each thing that a column can hold.
fn layouts() -> [(Vec<String>, Cells); 4] {
    [
        (grid_names(), grid),
        (numbered("ball_", 21), list),
        (numbered("Frame ", 10), oracle::marks),
        (vec!["frames".into()], whole),
    ]
}

/// A header and a row for each game, with numbers that are no balls on both sides of the balls.
fn rows(names: &[String], cells: Cells, games: &[Vec<u8>]) -> Vec<Vec<String>> {
    let row = |before: [String; 2], balls: &[String], after: [String; 2]| {
        [&before[..], balls, &after].concat()
    };
    let header = row(["lane", "bowler"].map(Into::into), names, ["score", "week"].map(Into::into));
    let rows = games.iter().enumerate().map(|(index, balls)| {
        row(
            ["7".into(), format!("P{index}")],
            &cells(balls),
            [score(balls).to_string(), "3".into()],
        )
    });
    [header].into_iter().chain(rows).collect()
}

fn csv(rows: &[Vec<String>]) -> String {
    lines(rows.iter().map(|row| row.join(",")))
}

/// Checks that `table` holds exactly the games, the names and the totals that [`rows`] writes.
#[track_caller]
fn assert_reads(table: &str, games: &[Vec<u8>]) {
    let ran = run_on_saved(&["--json"], table);
    assert_eq!((ran.status, &*ran.errors), (Some(0), ""), "{table}");
    let keys = |game: &Value| json!([game["name"], game["balls"], game["score"], game["recorded"]]);
    let expected = (0..)
        .zip(games)
        .map(|(index, balls)| json!([format!("P{index}"), balls, score(balls), score(balls)]));
    let found = Vec::from_iter(ran.json().iter().map(keys));
    assert_eq!(found, Vec::from_iter(expected), "{table}");
}

/// The text of `table` that a report's span covers.
fn pointed_at<'a>(table: &'a str, report: &Value) -> &'a str {
    let number = |value: &Value| value.as_u64().unwrap() as usize;
    let line = table.lines().nth(number(&report["line"]) - 1).unwrap();
    &line[number(&report["span"][0])..number(&report["span"][1])]
}

#[test]
fn every_spelling_of_a_ball_by_frame() {
    let games = sample();
    let spellings = ["f#_t%", "f#b%", "F#@", "#-%", "Frame # Ball %", "Frame # Roll %"];
    let others = ["frame#_throw%", "Frame#Ball%", "FRAME  #  BALL  %", " f# B% "];
    for spelling in spellings.into_iter().chain(others) {
        let names = box_names(|frame, ball| {
            let name = spelling.replace('#', &frame.to_string()).replace('%', &ball.to_string());
            name.replace('@', &"abc"[ball - 1..ball])
        });
        for cells in [grid, marked_grid] {
            assert_reads(&csv(&rows(&names, cells, &games)), &games);
        }
    }
}

#[test]
fn every_spelling_of_a_ball_by_number_a_frame_and_a_game() {
    let games = sample();
    for prefix in ["ball_", "roll", "Ball ", "THROW "] {
        assert_reads(&csv(&rows(&numbered(prefix, 21), list, &games)), &games);
    }
    for prefix in ["Frame ", "frame_", "F", "f ", ""] {
        assert_reads(&csv(&rows(&numbered(prefix, 10), oracle::marks, &games)), &games);
    }
    for name in ["frames", "rolls", "balls", "game", "Balls", " ROLLS "] {
        let quoted_list: Cells = |balls| vec![format!("\"{balls:?}\"")];
        // A list with no strike but in the tenth cannot be a grid with another score.
        let plain = Vec::from_iter(games.iter().filter(|balls| balls.len() < 20).cloned());
        assert_reads(&csv(&rows(&[name.into()], whole, &games)), &games);
        assert_reads(&csv(&rows(&[name.into()], quoted_list, &plain)), &plain);
    }
}

#[test]
fn every_spelling_of_the_name_and_the_total() {
    let games = sample();
    let table = csv(&rows(&grid_names(), grid, &games));
    for name in ["player", "name", "Bowler", " NAME "] {
        assert_reads(&table.replacen("bowler", name, 1), &games);
    }
    for total in ["total", "final", "final_score", "Total Score", "Frame10Score", "SCORE"] {
        assert_reads(&table.replacen("score", total, 1), &games);
    }
}

#[test]
fn a_frames_name_may_stand_over_merged_cells() {
    let games = sample();
    for prefix in ["", "Frame "] {
        let names =
            box_names(|frame, ball| if ball == 1 { format!("{prefix}{frame}") } else { "".into() });
        let mut table = rows(&names, grid, &games);
        assert_reads(&csv(&table), &games);
        table.insert(1, vec![format!(",,{},,", box_names(|_, ball| ball.to_string()).join(","))]);
        assert_reads(&csv(&table), &games);
    }
}

#[test]
fn only_whole_names_count_and_columns_come_in_any_order() {
    let games = sample();
    let mut table = rows(&box_names(|frame, ball| format!("Frame{frame}Ball{ball}")), grid, &games);
    let mut decoys = box_names(|frame, ball| format!("Frame{frame}Ball{ball}Split"));
    decoys.extend((1..10).map(|frame| format!("Frame{frame}Score")));
    decoys.extend(["Frame1Ball1Bowler", "team name", "high score", "game"].map(Into::into));
    for (index, row) in table.iter_mut().enumerate() {
        row.extend(decoys.iter().map(|name| if index == 0 { name.clone() } else { "1".into() }));
    }
    for seed in 0..5 {
        table.iter_mut().for_each(|row| Random(seed).shuffle(row));
        assert_reads(&csv(&table), &games);
    }
}

#[test]
fn game_is_a_label_beside_any_other_balls() {
    let games = sample();
    for (names, cells) in layouts() {
        assert_reads(&csv(&rows(&names, cells, &games)).replacen("lane", "game", 1), &games);
    }
}

#[test]
fn saved_forms_of_a_table_change_nothing() {
    let games = sample();
    for (names, cells) in layouts() {
        let table = rows(&names, cells, &games);
        let clean = csv(&table);
        let quoted = lines(table.iter().map(|row| format!("\"{}\"", row.join("\",\""))));
        for saved in [
            clean.replace(',', ";"),
            clean.replace(',', "\t"),
            clean.replace(',', ", "),
            quoted.replace(',', ";"),
            format!("\u{feff}{quoted}"),
            format!("\u{feff}{clean}"),
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            clean.replace('\n', ",,\n"),
            clean.replace('\n', "\n\n"),
            clean.trim_end().to_string(),
            format!("Spring league,,,\nWeek 3 of 12\n,,,\n\n{clean}"),
        ] {
            assert_reads(&saved, &games);
        }
        assert_eq!(run_on(&[], &clean).success(), scores(&games));
    }
}

#[test]
fn counts_may_be_decimals_and_a_strike_may_be_padded() {
    let games = sample();
    let decimals: Cells = |balls| {
        Vec::from_iter(
            grid(balls)
                .iter()
                .map(|cell| cell.parse::<f32>().map_or("".into(), |count| format!("{count:.1}"))),
        )
    };
    assert_reads(&csv(&rows(&grid_names(), decimals, &games)), &games);
    let padded: Cells = |balls| {
        let mut cells = grid(balls);
        cells[..18].iter_mut().filter(|cell| cell.is_empty()).for_each(|cell| cell.push('0'));
        cells
    };
    assert_reads(&csv(&rows(&grid_names(), padded, &games)), &games);
}

#[test]
fn card_and_stats_read_tables_too() {
    let games = sample();
    let named = (0..).zip(&games).map(|(index, balls)| format!("P{index}: {}", whole(balls)[0]));
    let named = lines(named);
    for (names, cells) in layouts() {
        let table = csv(&rows(&names, cells, &games));
        for command in [&["card"][..], &["stats", "--csv"]] {
            assert_eq!(run_on_saved(command, &table).success(), run_on(command, &named).success());
        }
    }
}

#[test]
fn a_wrong_total_is_an_error_at_its_cell_and_the_score_is_still_printed() {
    let games = sample();
    for (names, cells) in layouts() {
        let mut table = rows(&names, cells, &games);
        table[1][2 + names.len()] = "151".into();
        table[3][2 + names.len()].clear();
        let table = csv(&table);
        let ran = run_on_saved(&[JSON_ERRORS], &table);
        assert_eq!((ran.status, &ran.out), (Some(1), &scores(&games)));
        let [report] = &ran.reports()[..] else { panic!("{}", ran.errors) };
        assert_eq!((&report["line"], pointed_at(&table, report)), (&json!(2), "151"));
        assert_has(&report.to_string(), &["151", "150", "score"]);

        let objects = json_lines(&run_on_saved(&["--json"], &table).out);
        let recorded = Vec::from_iter(objects[..3].iter().map(|game| &game["recorded"]));
        assert_eq!(json!([recorded, objects[0]["score"]]), json!([[151, 300, null], 150]));
    }
}

#[test]
fn a_total_that_wraps_around_is_still_wrong() {
    for total in ["423", "65703", "4294967463", "18446744073709551783", "1670", "167.5", "-167"] {
        let ran = run_on_saved(&[], format!("balls,score\n{GAME},{total}\n"));
        assert!(ran.out == "167\n" && ran.errors.contains(total), "{total}: {ran:?}");
    }
}

#[test]
fn an_error_points_at_its_cell_and_names_its_column() {
    let games = [vec![5; 21], vec![5; 21], vec![10; 12]];
    let [by_box, by_ball, by_frame, by_game] = layouts();
    for ((names, cells), column, cell, words) in [
        (&by_box, 5, "6", "11 pins"),
        (&by_box, 6, "?", "unknown symbol"),
        (&by_box, 4, "/", "spare on a first ball"),
        (&by_ball, 13, "6", "11 pins"),
        (&by_frame, 3, "56", "11 pins"),
        (&by_game, 0, "X 56", "11 pins"),
    ] {
        let mut table = rows(names, *cells, &games);
        table[2][2 + column] = cell.into();
        let table = csv(&table);
        let ran = run_on_saved(&[JSON_ERRORS], &table);
        assert_eq!((ran.status, &*ran.out, ran.error_lines()), (Some(1), "150\n300\n", vec![3]));
        let report = &ran.reports()[0];
        assert_has(&report.to_string(), &[words, &names[column]]);
        let pointed = pointed_at(&table, report);
        assert!(!pointed.is_empty() && cell.ends_with(pointed), "{report}");
    }
}

#[test]
fn a_blank_where_a_ball_is_due_is_a_miss_only_in_a_grid() {
    let games = [[9, 0].repeat(10), [0, 7].repeat(10), vec![10; 12]];
    let blanked: Cells = |balls| {
        grid(balls).into_iter().map(|cell| if cell == "0" { "".into() } else { cell }).collect()
    };
    let table = csv(&rows(&grid_names(), blanked, &games));
    let ran = run_on_saved(&[JSON_ERRORS], &table);
    assert_eq!((ran.status, &*ran.out, ran.error_lines()), (Some(1), "300\n", vec![2, 3]));
    assert_has(&ran.reports()[0].to_string(), &["f1b2", "--as grid"]);
    assert_has(&ran.reports()[1].to_string(), &["f1b1", "--as grid"]);
    assert_eq!(run_on_saved(&["--as", "grid"], &table).success(), scores(&games));
}

#[test]
fn a_blank_never_shifts_the_later_columns() {
    let games = [[4, 3].repeat(10)];
    for (names, cells) in &layouts()[..3] {
        for column in 0..names.len().min(20) {
            let mut table = rows(names, *cells, &games);
            table[1][2 + column].clear();
            run_on_saved(&[], csv(&table)).fails(1, &names[column]);
        }
    }
}

#[test]
fn rows_with_no_balls_get_one_note_that_counts_them() {
    let games = sample();
    for (names, cells) in layouts() {
        let mut table = rows(&names, cells, &games);
        table[1..=17].iter_mut().for_each(|row| row[2..2 + names.len()].fill(String::new()));
        let ran = run_on_saved(&[JSON_ERRORS], csv(&table));
        assert_eq!((ran.status, &ran.out), (Some(0), &scores(&games[17..])));
        let [note] = &ran.reports()[..] else { panic!("{}", ran.errors) };
        assert_eq!(note["level"], "note");
        assert_has(note["message"].as_str().unwrap(), &["17"]);
    }
}

#[test]
fn a_quoted_cell_holds_delimiters_quotes_and_line_breaks() {
    for (delimiter, end) in [(",", "\n"), (";", "\r\n"), ("\t", "\n")] {
        let table = [
            "name|notes|balls|score".to_string(),
            format!("\"Lee| Ann\"|\"a, b; c\"|{GAME}|167"),
            format!(
                "\"Bo \"\"Hook\"\"\"|\"one{end}{end}XXXXXXXXXXXX{end}\"\"four\"\"\"|{GAME}|167"
            ),
            format!("Cy|5\" lift|\"{GAME}\"|\"167\""),
            "Di||X 56|".to_string(),
        ];
        let ran = run_on_saved(&["--json", JSON_ERRORS], table.join(end).replace('|', delimiter));
        let keys = |game: &Value| json!([game["name"], game["line"], game["recorded"]]);
        assert_eq!(
            Value::from_iter(json_lines(&ran.out).iter().map(keys)),
            json!([
                [format!("Lee{delimiter} Ann"), 2, 167],
                ["Bo \"Hook\"", 3, 167],
                ["Cy", 7, 167]
            ])
        );
        assert_eq!(ran.error_lines(), [8]);
    }
}

#[test]
fn a_long_table_loses_no_row_between_reads() {
    let games = vec![sample(); 100].concat();
    let mut table = rows(&grid_names(), grid, &games);
    for (index, row) in table[1..].iter_mut().enumerate() {
        row[0] = format!("\"{}\r\n\"\"\"", "a,".repeat(index % 90));
    }
    let table = csv(&table);
    assert_eq!(run_on_saved(&[], &table).success(), scores(&games));
    assert_eq!(run_on(&[], &table).success(), scores(&games));
}

#[test]
fn an_unclosed_quote_is_named_at_its_line() {
    // The file ends before a row's limit, or long after it.
    for later in [0, 3, 5000] {
        let good = format!("Ana,,{GAME}\n");
        let table = format!("name,notes,balls\n{good}Bo,\"new ball,{GAME}\n{}", good.repeat(later));
        let ran = run_on_saved(&[JSON_ERRORS], table);
        assert_eq!((ran.status, ran.error_lines()[0]), (Some(1), 3));
        assert_has(&ran.reports()[0].to_string(), &["quote"]);
        assert_eq!(ran.out, "167\n".repeat(1 + later), "the later rows are not lost");
    }
}

#[test]
fn two_stray_quotes_do_not_swallow_the_rows_between_in_silence() {
    let rows = ["Ana,\"new ball", "Bo,", "Cy,\"old ball", "Di,"].map(|row| format!("{row},{GAME}"));
    let ran = run_on_saved(&[], format!("name,notes,balls\n{}", lines(rows)));
    assert!(ran.status == Some(1) && ran.errors.contains("quote"), "{ran:?}");
}

#[test]
fn a_row_may_have_32_kib() {
    let row = |length: usize| format!("{},{GAME}\n", "a".repeat(length - 1 - GAME.len()));
    let table = format!("notes,balls\n{}{}{}{}", row(32_768), row(32_769), row(500_000), row(40));
    let ran = run_on_saved(&[JSON_ERRORS], table);
    assert_eq!((ran.status, &*ran.out, ran.error_lines()), (Some(1), "167\n167\n", vec![3, 4]));
    assert!(ran.errors.contains("32768") || ran.errors.contains("32 KiB"), "{}", ran.errors);
}

#[test]
fn a_wide_table_is_read_or_refused_aloud() {
    let wide = |columns: usize| {
        let labels = numbered("c", columns).join(",");
        run_on_saved(&[], format!("{labels},balls,score\n{}{GAME},167\n", "1,".repeat(columns)))
    };
    assert_eq!(wide(500).success(), "167\n");
    for columns in [1023, 1024, 5000, 20_000] {
        let ran = wide(columns);
        let is_refused = ran.status == Some(1) && ran.out.is_empty() && !ran.errors.is_empty();
        assert!(is_refused || ran.success() == "167\n", "{columns} columns");
    }
}

#[test]
fn a_header_can_be_supplied() {
    let games = sample();
    for (names, cells) in layouts() {
        let mut table = rows(&names, cells, &games);
        let header = table.remove(0).join(",");
        for delimiter in [",", ";", "\t"] {
            let table = csv(&table).replace(',', delimiter);
            assert_eq!(run_on_saved(&["--header", &header], table).success(), scores(&games));
        }
    }

    let foreign = format!("Spieler;Runde;Würfe\nAna;1;{GAME}\nBo;2;XXXXXXXXXXXX\n");
    assert_eq!(run_on_saved(&["--header=name,game,balls"], foreign).out, "167\n300\n");
    run_on(&["--header", "name,week"], GAME).fails(2, "--header");
}

#[test]
fn a_whole_game_that_comes_last_takes_the_rest_of_the_row() {
    let rows = "Ana,1,10,7,3,9,0,10,0,8,8,2,0,6,10,10,10,8,1\nBo,2,X,X,X,X,X,X,X,X,X,XXX\n";
    assert_eq!(run_on_saved(&["--header=name,game,balls"], rows).success(), "167\n300\n");
    assert_eq!(run_on_saved(&[], format!("name,game,rolls\n{rows}")).success(), "167\n300\n");
}

#[test]
fn a_game_number_before_a_list_is_told_of_the_header_option() {
    // The second row is a legal game too if its number is taken for a ball.
    let games = [vec![10; 12], [vec![3; 18], vec![7, 2]].concat()];
    let numbered = |(number, balls): (u8, &Vec<u8>)| {
        format!("{number},{}", list(balls)[..balls.len()].join(","))
    };
    let rows = lines((1..).zip(&games).map(numbered));
    let ran = run_on_saved(&[JSON_ERRORS], &rows);
    assert_eq!((ran.error_lines(), ran.out.lines().count()), (vec![1], 1));
    assert_has(&ran.reports()[0].to_string(), &["--header"]);
    assert_eq!(ran.reports().last().unwrap()["level"], "note");
    assert_eq!(run_on_saved(&["--header=game,balls"], rows).success(), scores(&games));
}

#[test]
fn each_file_has_its_own_header() {
    let first = file("first-table.csv", format!("balls,name\n{GAME},Ana\n"));
    let second = file("second-table.csv", "name;frames\nBo;XXXXXXXXXXXX\n");
    let plain = file("no-table.txt", "Cy: 9-9-9-9-9-9-9-9-9-9-\n");
    let ran = run(&["--csv", "--file", &first, "--file", &second, "--file", &plain]);
    assert_eq!(ran.success(), "line,name,score,recorded\n2,Ana,167,\n2,Bo,300,\n1,Cy,90,\n");
}

#[test]
fn csv_has_the_line_the_name_the_score_and_the_recorded_total() {
    let table = format!("name,balls,score\nAna,{GAME},167\n\n,{GAME},\nBo,X 56,\nCy,{GAME},170\n");
    let ran = run_on_saved(&["--csv"], table);
    let expected = "line,name,score,recorded\n2,Ana,167,167\n4,,167,\n6,Cy,167,170\n";
    assert_eq!((ran.status, &*ran.out), (Some(1), expected));
    let from_lines = run_on(&["--csv"], format!("{GAME}\nAna: {GAME} = 167\n")).success();
    assert_eq!(from_lines, "line,name,score,recorded\n1,,167,\n2,Ana,167,167\n");
    run(&["--csv", "--json", GAME]).fails(2, "--csv");
}

#[test]
fn the_example_season_has_one_wrong_total() {
    let ran = shell("tenpin --file examples/season.csv --error-format json");
    assert_eq!((ran.status, ran.out.lines().count(), ran.error_lines()), (Some(1), 12, vec![5]));
}

/// Checks that each command gives a saved file one message with these words, and nothing else.
#[track_caller]
fn assert_one_message(name: &str, contents: &str, words: &[&str]) -> Ran {
    let path = file(name, contents);
    let [_, scored] = [&["card"][..], &[]].map(|command| {
        let ran = run(&[command, &["--file", &path, JSON_ERRORS]].concat());
        assert_eq!((ran.status, &*ran.out, ran.reports().len()), (Some(1), "", 1), "{ran:?}");
        assert_has(&ran.errors, words);
        ran
    });
    scored
}

#[test]
#[ignore = "needs jq; CI runs it"]
fn the_jq_line_for_a_json_document_gives_its_games() {
    let games = sample();
    for (index, document) in json_documents(&games)[..2].iter().enumerate() {
        let name = format!("cured-{index}.json");
        let ran = assert_one_message(&name, document, &["jq "]);
        let help = ran.reports()[0]["help"].as_str().unwrap().to_string();
        let filter = help.split('`').find(|part| part.starts_with("jq ")).unwrap();
        let filter = &filter[..=filter.rfind('\'').unwrap()];
        let cured = shell(&format!("{filter} '{}' | tenpin", file(&name, document)));
        assert_eq!((cured.status, &cured.out), (Some(0), &scores(&games)), "{filter}: {cured:?}");
    }
}

fn json_documents(games: &[Vec<u8>]) -> [String; 4] {
    let each = |game: fn(&[u8]) -> Value| Value::from_iter(games.iter().map(|balls| game(balls)));
    let documents = [
        json!({"games": each(|balls| json!({"name": "Ana", "frames": oracle::frames(balls)}))}),
        json!({"week": 3, "teams": [{"games": each(|balls| json!({"frames": oracle::marks(balls)}))}]}),
        each(|balls| json!({"id": 4, "rolls": balls})),
        each(|balls| json!(balls)),
    ];
    documents.map(|document| format!("{document:#}\n"))
}

#[test]
fn a_json_array_has_a_game_in_each_element_and_a_deeper_document_gets_one_message() {
    let games = sample();
    let [nested, deeper, objects, arrays] = json_documents(&games);
    for pretty in [nested, deeper] {
        let compact = serde_json::from_str::<Value>(&pretty).unwrap().to_string();
        for document in [pretty, compact] {
            assert_one_message("document.json", &document, &["JSON", "jq "]);
        }
    }
    for pretty in [objects, arrays] {
        let compact = serde_json::from_str::<Value>(&pretty).unwrap().to_string();
        for document in [pretty, compact] {
            assert_eq!(run_on_saved(&["--as=balls"], &document).success(), scores(&games));
            assert_eq!(run_on(&["--as=balls"], &document).success(), scores(&games));
        }
    }
}

#[test]
fn one_ball_a_line_gets_one_message_whose_cure_reads_it() {
    let balls = games::game(&mut Random(3));
    for name in ["", "Ana ", "Ana\t"] {
        let contents = lines(balls.iter().map(|pins| format!("{name}{pins}")));
        assert_one_message("ball-per-line.txt", &contents, &["ball a line", "tenpin play"]);
        assert_eq!(run_on_saved(&["play", "--json"], contents).json()[0]["score"], score(&balls));
    }
}

#[test]
fn one_frame_a_row_gets_one_message() {
    let cells = grid(&games::game(&mut Random(3)));
    let rows = (0..10)
        .map(|frame| format!("1,Ana,{},{},{}", frame + 1, cells[2 * frame], cells[2 * frame + 1]));
    let table = format!("game,player,frame,ball_1,ball_2\n{}", lines(rows));
    assert_one_message("frame-per-row.csv", &table, &["frame a row"]);
}

#[test]
fn a_table_with_no_ball_columns_gets_one_message() {
    for table in [
        "date,bowler,score\n2026-01-06,Ana,167\n2026-01-06,Bo,145\n2026-01-13,Ana,181\n",
        "name;game;total\nAna;1;167\nBo;1;145\nAna;2;181\n",
        "bowler,lane,shoes\nAna,7,9\nBo,7,10\nCy,8,8\n",
    ] {
        assert_one_message("no-balls.csv", table, &["ball", "column"]);
    }
}

#[test]
fn the_total_of_a_series_is_not_summed_up_as_one_game() {
    for games in ["game 1,game 2,game 3", "G1,G2,G3"] {
        let table = format!("name,{games},total\nAna,95,85,90,270\nBo,90,80,100,270\n");
        let groups = json_lines(&run_on_saved(&["stats", "--json"], table).out);
        assert_eq!(json!([groups[0]["games"], groups[0]["high"]]), json!([3, 95]));
    }
}

#[test]
fn a_plain_line_under_a_header_does_not_end_stats_by_a_label() {
    let table = format!("team,name,balls\nOwls,Ana,{GAME}\nXXXXXXXXXXXX\nOwls,Bo,{GAME}\n");
    let ran = run_on_saved(&["stats", "--json", "--by=team", JSON_ERRORS], table);
    assert_eq!((ran.status, &json_lines(&ran.out)[0]["total"]), (Some(0), &json!(2 * 167)));
    assert_eq!(ran.reports()[0]["kind"], "rows_without_balls");
}

#[test]
fn a_name_alone_is_told_to_put_the_game_after_it() {
    run(&["Cy:"]).fails(1, "after the name");
}
