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
    run_on_saved(&[&["stats", "--json"], arguments].concat(), input).json()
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
    assert_eq!((rows.len(), rows[0].len()), (1 + objects.len(), 15));
    assert_eq!(rows[0][..2], ["team", "bowler"]);
    for (row, object) in rows[1..].iter().zip(objects) {
        assert_eq!(json!(row[..2]), object["group"]);
        rows[0]
            .iter()
            .zip(row)
            .skip(2)
            .for_each(|(key, cell)| assert_eq!(*cell, object[key].to_string()));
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
