//! `tenpin stats` agrees with a plain count, and with a league's published arithmetic.

mod program;
mod support;

use std::collections::BTreeMap;

use program::{GAME, assert_has, file, json_lines, lines, run, run_on, run_on_saved};
use serde_json::{Value, json};
use support::games::{self, Random};
use support::oracle;

/// A row of a season. Its game is in the hole's notation, with splits and fouls.
struct Row {
    date: String,
    team: &'static str,
    bowler: &'static str,
    game: String,
}

fn season(rows: usize) -> Vec<Row> {
    let mut random = Random(1);
    let bowlers =
        [("Owls", "Ana"), ("Owls", "Bo"), ("Foxes", "Zoë"), ("Foxes", "An"), ("Elk", "Bo")];
    let row = |_| {
        let ((team, bowler), balls) = (random.pick(&bowlers), games::game(&mut random));
        let date = format!("2026-01-{:02}", 1 + random.below(9));
        Row { date, team, bowler, game: games::decorated(&mut random, &balls) }
    };
    (0..rows).map(row).collect()
}

fn score(game: &str) -> u64 {
    oracle::score_hole(game.as_bytes()).unwrap().into()
}

fn table(season: &[Row]) -> String {
    let row = |Row { date, team, bowler, game }: &Row| {
        format!("{date},{team},{bowler},{game},{}", score(game))
    };
    format!("date,team,bowler,balls,score\n{}", lines(season.iter().map(row)))
}

/// The symbols thrown at each rack: a strike, two balls, or a last fill ball.
fn racks(game: &str) -> Vec<Vec<char>> {
    let mut racks: Vec<Vec<char>> = Vec::new();
    for symbol in game.chars().filter(|&symbol| symbol != ' ') {
        match racks.last_mut() {
            Some(rack) if rack.len() == 1 && rack[0] != 'X' => rack.push(symbol),
            _ => racks.push(vec![symbol]),
        }
    }
    racks
}

fn first_ball(symbol: char) -> f64 {
    let by_pins = ["-F", "1", "2", "3", "4", "5⑤", "6⑥", "7⑦", "8⑧", "9", "X"];
    by_pins.iter().position(|symbols| symbols.contains(symbol)).unwrap() as f64
}

/// Each frame starts one rack, so the first ten racks are the frames.
fn open_frames(game: &str) -> usize {
    racks(game)[..10].iter().filter(|rack| !rack.contains(&'X') && !rack.contains(&'/')).count()
}

fn summed_up(group: &[&str], games: &[&str]) -> Value {
    let scores = || games.iter().map(|game| score(game));
    let racks = Vec::from_iter(games.iter().flat_map(|game| racks(game)));
    let count = |holds: &dyn Fn(&[char]) -> bool| racks.iter().filter(|rack| holds(rack)).count();
    let is_split = |rack: &[char]| "⑤⑥⑦⑧".contains(rack[0]);
    json!({
        "group": group,
        "games": games.len(),
        "total": scores().sum::<u64>(),
        "average": scores().sum::<u64>() / games.len() as u64,
        "high": scores().max(),
        "low": scores().min(),
        "racks": racks.len(),
        "strikes": count(&|rack| rack == ['X']),
        "leaves": count(&|rack| rack.len() == 2),
        "spares": count(&|rack| rack.ends_with(&['/'])),
        "splits": count(&is_split),
        "splits_made": count(&|rack| is_split(rack) && rack.ends_with(&['/'])),
        "fouls": games.concat().matches('F').count(),
        "handicap": null,
        "high_series": null,
        "first_ball": racks.iter().map(|rack| first_ball(rack[0])).sum::<f64>() / racks.len() as f64,
        "opens": games.iter().map(|game| open_frames(game)).sum::<usize>(),
        "single_pins": count(&|rack| rack.len() == 2 && rack[0] == '9'),
        "single_pins_made": count(&|rack| rack == ['9', '/']),
    })
}

#[track_caller]
fn assert_sums_up(mut found: Vec<Value>, season: &[Row], labels: fn(&Row) -> Vec<&str>) {
    assert!(found.is_sorted_by_key(|group| -group["average"].as_i64().unwrap()), "best first");
    let mut groups: BTreeMap<Vec<&str>, Vec<&str>> = BTreeMap::new();
    season.iter().for_each(|row| groups.entry(labels(row)).or_default().push(&row.game));
    let mut expected = Vec::from_iter(groups.iter().map(|(group, games)| summed_up(group, games)));
    for objects in [&mut found, &mut expected] {
        objects.sort_by_key(|object| object["group"].to_string());
    }
    assert_eq!(found, expected);
}

fn stats(arguments: &[&str], input: impl AsRef<[u8]>) -> Vec<Value> {
    let ran = run_on_saved(&[&["stats", "--json"], arguments].concat(), input);
    let is_quiet =
        ran.errors.lines().all(|line| line.starts_with("note: the games were read from"));
    assert!(ran.status == Some(0) && is_quiet, "{}", ran.errors);
    json_lines(&ran.out)
}

/// These keys of each object.
fn picked(objects: &[Value], keys: &[&str]) -> Value {
    objects
        .iter()
        .map(|object| Value::from_iter(keys.iter().map(|&key| object[key].clone())))
        .collect()
}

/// Splits CSV as RFC 4180 says.
fn csv_rows(text: &str) -> Vec<Vec<String>> {
    let (mut rows, mut row, mut cell) = (Vec::new(), Vec::new(), String::new());
    let (mut is_quoted, mut last) = (false, ' ');
    for character in text.chars() {
        match character {
            '"' => {
                cell.extend((!is_quoted && last == '"').then_some('"'));
                is_quoted = !is_quoted;
            }
            ',' | '\n' if !is_quoted => {
                row.push(std::mem::take(&mut cell));
                rows.extend((character == '\n').then(|| std::mem::take(&mut row)));
            }
            _ => cell.push(character),
        }
        last = character;
    }
    rows
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

#[test]
fn each_bowler_of_a_table_or_of_named_lines() {
    let season = season(600);
    let named = lines(season.iter().map(|row| format!("{}: {}", row.bowler, row.game)));
    for input in [table(&season), named] {
        assert_sums_up(stats(&[], input), &season, |row| vec![row.bowler]);
    }
}

#[test]
fn by_any_columns() {
    let season = season(600);
    let by = |columns| stats(&["--by", columns], table(&season));
    assert_sums_up(by("team"), &season, |row| vec![row.team]);
    assert_sums_up(by("TEAM"), &season, |row| vec![row.team]);
    assert_sums_up(by("date,bowler"), &season, |row| vec![&row.date, row.bowler]);
    assert_sums_up(by("bowler,team,date"), &season, |row| vec![row.bowler, row.team, &row.date]);
}

#[test]
fn a_column_that_is_not_there_is_named() {
    run_on_saved(&["stats", "--by", "team,lane"], table(&season(3))).fails(2, "lane");
    run(&["stats", "--by", "team", &format!("Ana: {GAME}")]).fails(2, "team");
}

#[test]
fn files_and_arguments_add_up_whatever_the_order_of_their_columns() {
    let first = file("week-1.csv", format!("team,player,balls\nOwls,Ana,{GAME}\n"));
    let second = file("week-2.csv", "name;frames;Team\nAna;XXXXXXXXXXXX;Owls\n");
    let both = ["stats", "--json", "--file", &first, "--file", &second];
    let found = |more: &[&str]| picked(&run(&[&both, more].concat()).json(), &["group", "total"]);
    assert_eq!(found(&["--by=team"]), json!([[["Owls"], 467]]));
    assert_eq!(found(&["Ana: 9-9-9-9-9-9-9-9-9-9-", GAME]), json!([[["Ana"], 557], [[null], 167]]));
}

#[test]
fn no_games_give_no_groups() {
    assert_eq!(run_on(&["stats", "--json"], "").success(), "");
    assert_eq!(run_on_saved(&["stats", "--json"], "name,balls\n").success(), "");
}

/// From sports4theblind.org.
#[test]
fn an_average_drops_its_fraction() {
    let rows = [137, 142, 165, 174, 117, 181, 147, 133, 151].map(|score| format!("Ana,{score}"));
    let found = stats(&[], format!("bowler,score\n{}", lines(rows)));
    let keys = ["games", "total", "average", "high", "low", "racks"];
    assert_eq!(picked(&found, &keys), json!([[9, 1347, 149, 181, 117, 0]]));
}

/// The first five are from CDE Software's support pages.
#[test]
fn a_handicap_drops_its_fraction_and_is_never_negative() {
    let averages = [133, 145, 153, 159, 194, 229, 230, 300];
    let handicaps = [87, 76, 69, 63, 32, 0, 0, 0];
    let table =
        format!("bowler,score\n{}", lines(averages.map(|score| format!("P{score},{score}"))));
    let expected = Vec::from_iter(averages.iter().zip(handicaps).rev());
    let found = stats(&["--handicap", "90:230"], table);
    assert_eq!(picked(&found, &["average", "handicap"]), json!(expected));

    // It is taken from 149: the mean of 149.67 would give 72.3, and 80 in place of 81.
    let table = "bowler,score\nAna,149\nAna,150\nAna,150\n";
    assert_eq!(stats(&["--handicap=100:230"], table)[0]["handicap"], 81);
    assert_has(&run_on_saved(&["stats", "--handicap=100:230"], table).success(), &[" 81"]);
}

#[test]
fn a_wrong_handicap_is_wrong_usage() {
    for value in
        ["", "90", "90:", ":220", "90:220:1", "ninety:220", "-90:220", "220:90", "90:65756"]
    {
        run(&["stats", "--handicap", value, GAME]).fails(2, "--handicap");
    }
}

#[test]
fn a_bare_score_counts_for_all_but_rates() {
    let found = stats(&[], format!("bowler,balls,score\nAna,{GAME},167\nAna,,200\nAna,,101\n"));
    let mut expected = summed_up(&["Ana"], &[GAME]);
    for (key, value) in
        [("games", 3), ("total", 468), ("average", 156), ("high", 200), ("low", 101)]
    {
        expected[key] = value.into();
    }
    assert_eq!(found, [expected]);
}

#[test]
fn a_bare_score_that_no_game_has_counts_for_nothing() {
    for total in ["301", "65703", "-5", "150.5"] {
        let table = format!("bowler,balls,score\nAna,{GAME},167\nAna,,{total}\n");
        let ran = run_on_saved(&["stats", "--json"], table);
        assert_eq!(json_lines(&ran.out), [summed_up(&["Ana"], &[GAME])], "{total}");
        assert_ne!(ran.errors, "", "{total}");
    }
}

#[test]
fn a_wrong_total_gives_way_to_the_balls() {
    let ran = run_on_saved(&["stats", "--json"], format!("name,balls,score\nAna,{GAME},200\n"));
    assert_eq!((ran.status, json_lines(&ran.out)), (Some(1), vec![summed_up(&["Ana"], &[GAME])]));
}

#[test]
fn refused_rows_count_for_nothing_and_are_counted() {
    let bad = ["Ana,X 56,200\n".repeat(40), "Bo,X 7/,30\n".repeat(3)].concat();
    let table = format!("name,balls,score\n{bad}Ana,{GAME},167\n");
    let ran = run_on_saved(&["stats", "--json"], &table);
    assert_eq!((ran.status, json_lines(&ran.out)), (Some(1), vec![summed_up(&["Ana"], &[GAME])]));

    let ran = run_on_saved(&["stats", "--error-format=json"], &table);
    let last_report = ran.reports().pop().unwrap();
    assert_has(&format!("{} {}", ran.out, last_report["message"]), &["43 "]);
}

#[test]
fn names_are_never_merged() {
    let long = "a".repeat(3000);
    let names = [format!("{long}1"), format!("{long}2"), "山田".into(), "山本".into()];
    let table = format!("name,balls\n{}", lines(names.iter().map(|name| format!("{name},{GAME}"))));
    let mut found =
        Vec::from_iter(stats(&[], &table).iter().map(|group| group["group"][0].clone()));
    found.sort_by_key(|name| names.iter().position(|known| name == known));
    assert_eq!(found, names);
    let shown = run_on_saved(&["stats"], &table).success();
    assert_eq!(shown.lines().filter(|line| line.contains(" 167 ")).count(), 4);

    let table = format!("a,b,balls\nxy,z,{GAME}\nx,yz,{GAME}\nxyz,,{GAME}\n,xyz,{GAME}\n");
    assert_eq!(stats(&["--by=a,b"], table).len(), 4);
}

#[test]
fn fifty_thousand_groups() {
    let rows = (0..100_000).map(|row| format!("P{},{}", row % 50_000, 1 + row % 300));
    let table = format!("bowler,score\n{}", lines(rows));
    let rows = csv_rows(&run_on_saved(&["stats", "--csv"], table).success());
    let mut found = Vec::from_iter(rows[1..].iter().map(|row| row[..3].join(" ")));
    let total = |row| 2 + row % 300 + (row + 50_000) % 300;
    let mut expected = Vec::from_iter((0..50_000).map(|row| format!("P{row} 2 {}", total(row))));
    found.sort();
    expected.sort();
    assert!(found == expected);
}

#[test]
fn past_its_limit_it_says_so_and_prints_no_part_as_the_whole() {
    let table = format!("bowler,score\n{}", lines((0..300_000).map(|row| format!("P{row},100"))));
    let ran = run_on_saved(&["stats", "--csv", "--error-format=json"], table);
    assert_eq!((ran.status != Some(0), &*ran.out, ran.reports().len()), (true, "", 1));
    assert_has(&ran.errors, &["groups"]);
}

#[test]
fn csv_says_what_json_says() {
    let table = table(&season(100));
    let arguments = ["--by=team,bowler", "--handicap=90:220"];
    let csv = run_on_saved(&[&["stats", "--csv"], &arguments[..]].concat(), &table).success();
    let (rows, objects) = (csv_rows(&csv), stats(&arguments, &table));
    assert_eq!((rows.len(), rows[0].len()), (1 + objects.len(), 20));
    assert_eq!(rows[0][..2], ["team", "bowler"]);
    assert_eq!(
        rows[0][14..].join(" "),
        "handicap high_series first_ball opens single_pins single_pins_made"
    );
    for (row, object) in rows[1..].iter().zip(objects) {
        assert_eq!(json!(row[..2]), object["group"]);
        for (key, cell) in rows[0].iter().zip(row).skip(2) {
            assert_eq!(cell.parse().ok(), object.get(key).unwrap().as_f64(), "{key}");
        }
    }
}

#[test]
fn in_csv_text_stays_text() {
    let plain = ["Lee, Ann", "Bo \"Hook\"", "two\nlines", "a;b", "O'Neil", "Mary-Jo", "山田"];
    let formulas = ["=1+1", "+1", "-1+A1", "@SUM(A1)", "\t=1+1", " =1+1", "=A1,\"b\"", "\r=1"];
    for name in plain.into_iter().chain(formulas) {
        let table = format!("name,balls\n{},{GAME}\n", quoted(name));
        for (command, column) in [(&["--csv"][..], 1), (&["stats", "--csv"], 0)] {
            let rows = csv_rows(&run_on_saved(command, &table).success());
            assert_eq!((rows.len(), rows[1].len()), (2, rows[0].len()), "{rows:?}");
            let cell = &rows[1][column];
            if plain.contains(&name) {
                assert_eq!(cell, name);
            } else {
                let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']);
                assert!(!is_formula && cell.ends_with(name.trim_start()), "{cell:?}");
            }
        }
    }
    let csv =
        run_on_saved(&["stats", "--csv", "--by", "=team"], format!("=team,balls\nA,{GAME}\n"));
    assert!(!csv.success().starts_with('='));
}

#[test]
fn the_table_shows_each_figure() {
    let games = [GAME, "⑦/ ⑧1 F/  X  X  X 9- 9- 9- X9/", "⑤/ ⑥/ ⑦- F- FF 45 45 45 45 45 "];
    let shown = run_on(&["stats"], lines(games.map(|game| format!("Ana: {game}")))).success();
    let row = shown.lines().find(|line| line.starts_with("Ana")).unwrap();
    let figures = row.split([' ', '%', '/']).filter_map(|word| word.parse::<f64>().ok());

    let sums = summed_up(&["Ana"], &games);
    let of = |key: &str| sums[key].as_f64().unwrap();
    let mut expected = ["games", "total", "average", "high", "low"].map(of).to_vec();
    expected.extend([100.0 * of("strikes") / of("racks"), 100.0 * of("spares") / of("leaves")]);
    expected.extend(["splits", "splits_made", "fouls"].map(of));
    assert_eq!(figures.clone().count(), expected.len(), "{shown}");
    assert!(figures.zip(&expected).all(|(a, b)| (a - b).abs() <= 0.5), "{expected:?}\n{shown}");
}

#[test]
fn the_table_fits_80_columns_and_its_figures_line_up() {
    let width = |line: &str| line.chars().count() + line.matches('山').count();
    let names =
        ["Al".to_string(), "a".repeat(200), "山".repeat(5), "山".repeat(99), "\x1b[2J".into()];
    let rows = names.iter().map(|name| format!("2026-01-06,The Very Long Team,{name},{GAME}\n"));
    let table = format!("date,team,bowler,balls\n{}", String::from_iter(rows).repeat(700));
    for by in ["bowler", "date,bowler", "date,team,bowler"] {
        let shown = run_on_saved(&["stats", "--by", by, "--handicap=90:220"], &table).success();
        // Only a name that is too long for any line may run over, with no figure beside it.
        let fits = |line: &str| width(line) <= 80 || names.iter().any(|name| line.ends_with(name));
        assert!(shown.lines().all(fits) && !shown.contains('\x1b'), "{shown}");
        let totals = shown.lines().filter_map(|line| Some(width(line.split_once("116900")?.0)));
        let totals = Vec::from_iter(totals);
        assert_eq!(totals, [totals[0]; 5], "{shown}");
    }
}

/// What a terminal of so many columns shows.
fn shown(columns: usize, arguments: &[&str], input: &str) -> String {
    let mut command = program::command(&[&["stats"], arguments].concat());
    command.env("COLUMNS", columns.to_string());
    program::feed(command, input.as_bytes()).success()
}

fn titles(table: &str) -> String {
    Vec::from_iter(table.lines().next().unwrap().split_whitespace().skip(1)).join(" ")
}

/// The labels of each group in order, with a space between those of one group.
fn order(arguments: &[&str], input: &str) -> Vec<String> {
    let labels = |object: &Value| {
        let labels = object["group"].as_array().unwrap().iter();
        Vec::from_iter(labels.map(|label| label.as_str().unwrap_or("none"))).join(" ")
    };
    stats(arguments, input).iter().map(labels).collect()
}

const SHEET: &str = "\
Date,Team,Bowler,Game 1,Game 2,Game 3,Series
2025-12-30,Owls,Ana,150,160,170,480
2025-12-30,Owls,Bo,100,110,250,460
2026-01-06,Owls,Ana,200,120,130,450
2026-01-06,Owls,Bo,140,141,142,423
2026-01-13,Owls,Bo,101,102,103,306
2026-01-13,Foxes,Cy,181,182,183,546
";

#[test]
fn the_high_series_is_the_best_row_of_several_games() {
    let found = picked(&stats(&[], SHEET), &["high_series", "first_ball"]);
    assert_eq!(found, json!([[546, null], [480, null], [460, null]]));
    assert_has(&shown(80, &[], SHEET), &[" 546\n", " 480\n", " 460\n"]);
}

#[test]
fn the_table_shows_only_what_the_input_can_tell() {
    let always = "Games Total Avg High Low";
    for (input, more) in [
        ("name,score\nAna,150\n", ""),
        (SHEET, " HiSeries"),
        (GAME, " Strike Spare"),
        ("X 7/ 9- X -8 (8)/ -6 X X X81", " Strike Spare Splits Made"),
        ("X 7/ 9- X -8 8/ F6 X X X81", " Strike Spare Fouls"),
    ] {
        assert_eq!(titles(&shown(80, &[], input)), format!("{always}{more}"));
    }
    let mixed = "name,balls,score\nAna,X 7/ 9- X -8 (8)/ F6 X X X81,167\nBo,,150\n";
    let table = shown(80, &[], mixed);
    let row = table.lines().find(|line| line.starts_with("Bo")).unwrap();
    assert_eq!(Vec::from_iter(row.split_whitespace()).join(" "), "Bo 1 150 150 150 150 - - - - -");
}

#[test]
fn a_narrow_terminal_gets_fewer_columns_and_is_told_which() {
    let table = table(&season(200));
    for by in ["--by=bowler", "--by=date,bowler"] {
        let arguments = [by, "--handicap=90:220", "--sort=total"];
        let wide = shown(120, &arguments, &table);
        for columns in [40, 41, 50, 60, 70] {
            let narrow = shown(columns, &arguments, &table);
            assert!(narrow.lines().all(|line| line.chars().count() < columns), "{narrow}");
            assert_has(&titles(&narrow), &["Games", "Total", "Avg", "Hcp"]);
            assert_has(&narrow, &Vec::from_iter(titles(&wide).split(' ')));
        }
    }
    let narrow = shown(40, &[], SHEET);
    assert!(narrow.lines().all(|line| line.len() < 40), "{narrow}");
    assert_has(
        &narrow.replace('\n', " "),
        &["Read 18 games from `Game 1`, `Game 2` and `Game 3`."],
    );
}

/// Unicode's UTS #51 makes each of these sequences one emoji, which takes two columns.
#[test]
fn emoji_in_names_keep_the_columns_straight() {
    let names =
        [("👍🏽", 2), ("❤️", 2), ("👨‍👩‍👧", 2), ("🇸🇪", 2), ("Zoe\u{308}", 3), ("山田", 4), ("Al", 2)];
    let table =
        shown(80, &[], &format!("name,score\n{}", lines(names.map(|it| format!("{},150", it.0)))));
    let rows = Vec::from_iter(table.lines());
    for (row, (name, width)) in rows[2..].iter().zip(names) {
        assert_eq!(width + row.strip_prefix(name).unwrap().len(), rows[0].len(), "{table}");
    }
}

#[test]
fn a_handicap_that_is_not_one_bowlers_own_is_explained() {
    let is_explained = |arguments: &[&str]| shown(80, arguments, SHEET).contains("not a team's");
    assert!(is_explained(&["--handicap=90:220", "--by=team"]));
    assert!(!is_explained(&["--by=team"]));
    assert!(!is_explained(&["--handicap=90:220", "--by=team,bowler"]));
    assert!(!is_explained(&["--handicap=90:220", "--by=month", "--bowler=Ana"]));
    let ran = run_on(&["stats", "--handicap=90:220", "--by=team", "--csv"], SHEET);
    assert_eq!(ran.status, Some(0));
    assert_has(&ran.errors, &["note: ", "not a team's"]);
}

#[test]
fn by_month_and_year_from_a_column_or_from_lines() {
    let totals =
        |by, input: &str| picked(&stats(&[by, "--sort=group"], input), &["group", "total"]);
    let sheet =
        "date,score\n13/1/2026,100\n30/12/2025,110\n2/1/2026,120\n1/2/2026,130\n5/1/2025,140\n";
    let months =
        json!([[["2025-01"], 140], [["2025-12"], 110], [["2026-01"], 220], [["2026-02"], 130]]);
    assert_eq!(totals("--by=month", sheet), months);
    assert_eq!(totals("--by=year", sheet), json!([[["2025"], 250], [["2026"], 350]]));

    let log = lines(["2026-02-01", "2026-01-31", "2026-02-28"].map(|day| format!("{day} {GAME}")));
    assert_eq!(totals("--by=month", &log), json!([[["2026-01"], 167], [["2026-02"], 334]]));
}

#[test]
fn the_order_of_day_and_month_is_asked_only_if_the_answer_depends_on_it() {
    let sheet = "date,score\n2/1/2026,100\n1/3/2026,110\n";
    run_on(&["stats", "--by=month"], sheet).fails(1, "--dates");
    run_on(&["stats", "--by=date", "--sort=group"], sheet).fails(1, "--dates");
    assert_eq!(order(&["--by=year"], sheet), ["2026"]);
    assert_eq!(order(&["--by=date"], sheet), ["1/3/2026", "2/1/2026"]);
    let by_date = |dates| order(&["--by=date", "--sort=group", dates], sheet);
    assert_eq!(by_date("--dates=dmy"), ["2/1/2026", "1/3/2026"]);
    assert_eq!(by_date("--dates=mdy"), ["1/3/2026", "2/1/2026"]);

    let either_way = "date,score\n1/10/2026,110\n1/3/2026,100\n";
    assert_eq!(order(&["--by=date", "--sort=group"], either_way), ["1/3/2026", "1/10/2026"]);
}

#[test]
fn one_bowler_in_any_spelling() {
    let found = stats(&["--bowler", " bo", "--by=month"], SHEET);
    let expected = json!([[["2025-12"], 3, 460], [["2026-01"], 6, 729]]);
    assert_eq!(picked(&found, &["group", "games", "total"]), expected);
    run_on(&["stats", "--bowler=Di"], SHEET).fails(1, "`Ana`, `Bo` and `Cy`");
}

#[test]
fn sorted_by_each_figure() {
    let sheet = "name,score\nA,100\nA,100\nA,100\nB,250\nB,110\nC,200\nD,190\nD,190\n";
    for (figure, expected) in
        [("average", "CDBA"), ("high", "BCDA"), ("total", "DBAC"), ("games", "ABDC")]
    {
        assert_eq!(order(&["--sort", figure], sheet).concat(), expected, "{figure}");
    }
    run(&["stats", "--sort=low", GAME]).fails(2, "--sort");
}

#[test]
fn sorted_by_group_dates_go_by_time_and_numbers_by_value() {
    let columns: [(&str, &[&str]); 5] = [
        ("date", &["30 Dec 2025", "6 Jan 2026", "13 Jan 2026", "3 Feb 2026"]),
        ("date", &["12/30/2025", "1/6/2026", "1/13/2026", "2/3/2026", "10/1/2026"]),
        ("lane", &["-10", "-2", "1.25", "1.5", "2", "09", "10", "100", "far"]),
        ("event", &["Final", "week 2", "Week 09", "Week 10", "Week 10b"]),
        ("bowler", &["ana", "Bo", "Émile", "Infinity", "Nan Li", "Zoë"]),
    ];
    for (title, labels) in columns {
        let mut rows = Vec::from_iter(labels.iter().map(|label| format!("{label},150")));
        Random(3).shuffle(&mut rows);
        let sheet = format!("{title},score\n{}", lines(rows));
        let ran = run_on(&["stats", "--json", "--by", title, "--sort=group"], &sheet);
        let found = Vec::from_iter(json_lines(&ran.out).iter().map(|it| it["group"][0].clone()));
        assert_eq!(found, labels, "{}", ran.errors);
    }
    let found = order(&["--by=team,date", "--sort=group"], SHEET);
    assert_eq!(
        found,
        ["Foxes 2026-01-13", "Owls 2025-12-30", "Owls 2026-01-06", "Owls 2026-01-13"]
    );
}

/// 23 strikes in 80 racks are exactly 28.75%, which a product of floats puts just below the half.
#[test]
fn a_rate_that_ends_in_a_half_is_rounded_up() {
    let game = |strikes: usize| "X ".repeat(strikes) + &"9- ".repeat(10 - strikes);
    let page = run_on(&["stats"], lines([8, 8, 7, 0, 0, 0, 0, 0].map(game))).success();
    assert_has(&page, &[" 28.8% "]);
}

#[test]
fn an_empty_table_says_once_what_was_left_out() {
    let input = "name,balls\nAna,\nBo,56\n";
    let ran = run_on(&["stats", "--error-format", "json"], input);
    let kinds = Vec::from_iter(ran.reports().iter().map(|report| report["kind"].clone()));
    assert_eq!(json!(kinds), json!(["too_many_pins", "rows_without_balls", "refused_rows"]));
}
