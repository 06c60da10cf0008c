//! Sheets of scores, as leagues keep them: series, absences, summary rows, names and dates.

mod program;
mod support;

use std::collections::BTreeMap;

use program::{Ran, assert_has, json_lines, lines, run_on_saved};
use support::games::Random;

/// For each bowler, the games and their total.
type Totals = BTreeMap<String, [u64; 2]>;

fn stats(options: &[&str], sheet: &str) -> Ran {
    run_on_saved(&[&["stats", "--json", "--error-format=json"], options].concat(), sheet)
}

fn totals(ran: &Ran) -> Totals {
    let entry = |group: &serde_json::Value| {
        let figures = ["games", "total"].map(|key| group[key].as_u64().unwrap());
        (group["group"][0].as_str().unwrap_or_default().to_string(), figures)
    };
    json_lines(&ran.out).iter().map(entry).collect()
}

/// Checks the bowlers of a sheet that has no error, and gives its notes.
#[track_caller]
fn assert_sums(options: &[&str], sheet: &str, expected: &[(&str, u64, u64)]) -> String {
    let ran = stats(options, sheet);
    let expected = expected.iter().map(|&(name, games, total)| (name.into(), [games, total]));
    assert_eq!((ran.status, totals(&ran)), (Some(0), expected.collect()), "{}", ran.errors);
    ran.errors
}

/// Checks that a sheet gets one error and no figures, and gives the options in its help.
#[track_caller]
fn asked_options(sheet: &str) -> String {
    let ran = stats(&[], sheet);
    assert_eq!((ran.status, &*ran.out, ran.error_lines().len()), (Some(1), "", 1), "{ran:?}");
    ran.reports()[0]["help"].as_str().unwrap().split('`').nth(1).unwrap().into()
}

/// The number in the note of this kind, or 0 if there is none.
fn left_out(ran: &Ran, kind: &str) -> u64 {
    let note = ran.reports().into_iter().find(|report| report["kind"] == kind);
    let number = |message: &str| message.split(' ').find_map(|word| word.parse().ok());
    note.map_or(0, |note| number(note["message"].as_str().unwrap()).unwrap())
}

/// A sheet, and what a person who reads it finds there.
#[derive(Default)]
struct Season {
    rows: Vec<Vec<String>>,
    totals: Totals,
    not_bowled: u64,
    zeros: u64,
    summaries: u64,
    /// The places in `rows` that have an error.
    faults: Vec<usize>,
}

impl Season {
    /// Each row is a week, a name, a handicap, the games, their total and an average.
    fn bowl(random: &mut Random, games: usize) -> Season {
        let mut season = Season::default();
        for week in 1..=4 + random.below(8) {
            let mut sums = vec![0; games];
            for name in ["Ana", "Max", "Zoë", "Lee, Bo", "Mean Gene", "이름없음"] {
                // The first week is clean, so that the sheet shows its layout.
                let scores = season.add_row(random, week, name, games, week > 1);
                sums.iter_mut().zip(scores).for_each(|(sum, score)| *sum += score);
            }
            if random.percent(50) {
                let (label, share) =
                    random.pick(&[("Team Total", 1), ("TOTALS:", 1), ("Average", 6)]);
                let figures = sums.iter().map(|sum| format!("{:.1}", *sum as f64 / share as f64));
                let start = [String::new(), label.into(), String::new()];
                season.rows.push(
                    start
                        .into_iter()
                        .chain(figures)
                        .chain([String::new(), String::new()])
                        .collect(),
                );
                season.summaries += 1;
            }
        }
        season
    }

    fn add_row(
        &mut self,
        random: &mut Random,
        week: usize,
        name: &str,
        games: usize,
        may_be_odd: bool,
    ) -> Vec<u64> {
        let (mut cells, mut scores, mut series, mut is_legible) = (Vec::new(), Vec::new(), 0, true);
        for _ in 0..games {
            let score = 60 + random.below(241) as u64;
            let (cell, counted, in_series) = match if may_be_odd { random.below(40) } else { 39 } {
                0 => (format!("{}{score}", random.pick(&["a", "b", "V"])), 0, score),
                1 => (random.pick(&["ABS", "dnb"]).into(), 0, 0),
                2 => ("0".into(), 0, 0),
                3 => (format!("{score}O"), 0, 0),
                4 => (format!("{score}.0"), score, score),
                _ => (score.to_string(), score, score),
            };
            if cell.ends_with('O') {
                self.faults.push(self.rows.len());
                is_legible = false;
            } else if cell == "0" {
                self.zeros += 1;
            } else if counted == 0 {
                self.not_bowled += 1;
            } else {
                let totals = self.totals.entry(name.into()).or_default();
                *totals = [totals[0] + 1, totals[1] + counted];
            }
            series += in_series;
            cells.push(cell);
            scores.push(counted);
        }
        if may_be_odd && games > 1 && is_legible && series > 0 && random.percent(5) {
            self.faults.push(self.rows.len());
            series += 1000;
        }
        let start = [week.to_string(), name.into(), random.below(90).to_string()];
        let end = [series.to_string(), (100 + random.below(100)).to_string()];
        self.rows.push([&start[..], &cells, &end].concat());
        scores
    }
}

#[test]
fn seasons_in_many_layouts_are_summed_up_and_accounted_for() {
    let mut random = Random(1);
    for _ in 0..150 {
        let games = 1 + random.below(4);
        let mut season = Season::bowl(&mut random, games);
        let pattern =
            random.pick(&["Game #", "Gm#", "# G", "Spiel #", "G#score", "#게임", "Score"]);
        let titles = (1..=games).map(|game| {
            if games == 1 { "Score".into() } else { pattern.replace('#', &game.to_string()) }
        });
        let start =
            ["Week", random.pick(&["Bowler", "PLAYERS", "Bowler's Name", "nickname"]), "Hcp"];
        let end = [if games == 1 { "Pins" } else { random.pick(&["Series", "합계", "SS"]) }, "Avg"];
        let header: Vec<String> = start
            .map(String::from)
            .into_iter()
            .chain(titles)
            .chain(end.map(String::from))
            .collect();

        let (delimiter, turn) = (random.pick(&[",", ";", "\t"]), random.below(3));
        let line = |row: &mut Vec<String>| {
            row[..3].rotate_left(turn);
            let quoted = |cell: &String| {
                if cell.contains(',') { format!("\"{cell}\"") } else { cell.clone() }
            };
            Vec::from_iter(row.iter().map(quoted)).join(delimiter)
        };
        let title = random.pick(&["", "Tuesday league\n", "Season 2026,,,\n\n"]);
        let sheet = format!(
            "{title}{}\n{}",
            line(&mut header.clone()),
            lines(season.rows.iter_mut().map(line))
        );

        let ran = stats(&[], &sheet);
        let first_line = 2 + title.lines().count();
        let faults = Vec::from_iter(season.faults.iter().map(|row| (first_line + row) as u64));
        assert_eq!(
            (totals(&ran), ran.error_lines()),
            (season.totals, faults),
            "{sheet}{}",
            ran.errors
        );
        let omitted =
            ["not_bowled", "zero_scores", "summary_rows"].map(|kind| left_out(&ran, kind));
        assert_eq!(omitted, [season.not_bowled, season.zeros, season.summaries], "{sheet}");
    }
}

#[test]
fn a_wrong_series_total_gives_both_numbers_and_its_games_count() {
    let ran = stats(&[], "Name,G1,G2,Sum\nAna,100,120,220\nAna,130,140,280\nAna,90,90,180\n");
    assert_eq!((ran.status, ran.error_lines(), totals(&ran)["Ana"]), (Some(1), vec![3], [6, 670]));
    assert_has(&ran.errors, &["280", "270", "`Sum`"]);
}

#[test]
fn a_total_with_a_handicap_in_it_is_no_game() {
    assert_sums(
        &[],
        "Bowler,Pins,Hdcp,Total\nAna,150,60,210\nAna,280,60,340\n",
        &[("Ana", 2, 430)],
    );
    let notes =
        assert_sums(&[], "Bowler,G1,G2,Hcp,Total\nAna,150,100,60,370\n", &[("Ana", 2, 250)]);
    assert_has(&notes, &["`Total` is not the sum"]);
}

#[test]
fn titles_that_are_not_known_get_the_options_that_read_the_file() {
    for sheet in [
        "Kto,Tor,Wynik\nAna,7,150\nAna,8,130\n",
        "Name,Early,Late,Total\nAna,150,130,280\n",
        "Name,1,2,Total\nAna,150,130,280\n",
        "Ana,150\nAna,130\n",
        "Name,Total,Early,Late\nAna,280,150,130\n",
        "Name,Pins,Extra,Total\nAna,150,20,170\nAna,130,10,140\n",
        "Name,Schnitt,Spiel,Spiel,Zusammen\nAna,141,150,130,280\n",
        "Name,Gesamt\nAna,150\nAna,130\n",
        "Ana,150,130,280\n",
    ] {
        let options = asked_options(sheet);
        assert_sums(&Vec::from_iter(options.split(' ')), sheet, &[("Ana", 2, 280)]);
    }
    assert_eq!(asked_options("name,Ana's pins\nAna,150\n"), r"--column 'score=Ana'\''s pins'");
    assert_eq!(asked_options("name,\"Pins\nhit\"\nAna,150\n"), "--column 'score=Pins hit'");
    assert_eq!(asked_options("Punkte\n150\n130\n"), "--column score=Punkte");
    stats(&["--column=score=pnis"], "name,pins\nAna,150\n").fails(2, "no column `pnis`");
    stats(&["--column=pins"], "").fails(2, "score=TITLE");
}

#[test]
fn each_column_that_the_header_option_calls_score_is_a_game() {
    let sheet = "Wer,A,B,C\nAna,100,110,120\nWer,A,B,C\nAna,90,,\n";
    assert_sums(&["--header=name,score,score,score"], sheet, &[("Ana", 4, 420)]);
}

#[test]
fn running_totals_are_no_series() {
    let totals = "20,39,48,66,74,84,90,120,148,167";
    let titles =
        |word: &str| Vec::from_iter((1..=10).map(|frame| format!("{word}{frame}"))).join(",");
    for word in ["Frame ", "Ruutu "] {
        let sheet = format!("Name,{},Score\nAna,{totals},167\nAna,{totals},167\n", titles(word));
        assert_sums(&[], &sheet, &[("Ana", 2, 334)]);
    }
}

#[test]
fn columns_that_may_hold_games_are_read_or_named() {
    let second_run = "Name,Game 1,Game 2,Late 1,Late 2\nAna,100,110,120,130\n";
    assert_has(&assert_sums(&[], second_run, &[("Ana", 2, 210)]), &["`Late 1` and `Late 2`"]);
    let gap = "Name,Game 1,Game 2,Game 4\nAna,100,110,120\n";
    assert_has(&assert_sums(&[], gap, &[("Ana", 2, 210)]), &["more games in `Game 4`"]);
    assert_sums(&[], "Name,Score,Score 2\nAna,100,110\n", &[("Ana", 2, 210)]);
    assert_sums(&[], "Name,Score,Score.1\nAna,100,110\n", &[("Ana", 2, 210)]);
    for sheet in [
        "Name,G1,G2,,Name,G1,G2\nAna,100,110,,Bo,120,130\n",
        "G1,G2,Name,G1,G2,Name\n100,110,Ana,120,130,Bo\n",
    ] {
        assert_sums(&[], sheet, &[("Ana", 2, 210), ("Bo", 2, 250)]);
    }
}

#[test]
fn high_and_low_are_summaries_only_with_the_extremes_above_them() {
    let sheet = "name,score\nLow,150\nAna,170\nMax,170\nBo,120\nHigh Game,170\nLow,120\nMin,120\n";
    assert_sums(&[], sheet, &[("Low", 1, 150), ("Ana", 1, 170), ("Max", 1, 170), ("Bo", 1, 120)]);
    let subtotals =
        "name,game,score\nAna,1,150\nAna,2,130\nAna,Total,280\nAna,Avg,140\nVacant,1,120\n";
    assert_sums(&[], subtotals, &[("Ana", 2, 280)]);
    assert_sums(&[], "name,level,score\nAverage Joe,Average,150\n", &[("Average Joe", 1, 150)]);
}

#[test]
fn joined_sheets_lose_no_row_whatever_their_titles() {
    let sheets =
        ["name,score\nAna,100\n", "Week 2\nscore;player\n110;Ana\n", "Bowler,G1,G2\nAna,120,130\n"];
    assert_sums(&[], &sheets.concat().repeat(2), &[("Ana", 8, 920)]);
}

#[test]
fn standings_below_the_games_are_not_taken_for_games() {
    for standings in ["name,total\nAna,280\n", "name,average\nAna,140\n"] {
        let ran = stats(&[], &format!("name,score\nAna,150\nAna,130\n\n{standings}"));
        assert_eq!((ran.error_lines(), totals(&ran)["Ana"]), (vec![5], [2, 280]));
    }
}

#[test]
fn a_name_is_found_under_many_titles_and_spellings() {
    assert_sums(&[], "Bowler #,Bowler,score\n1,Ana,150\n", &[("Ana", 1, 150)]);
    assert_sums(&[], "Last Name,First Name,score\nLee,Ana,150\n", &[("Ana Lee", 1, 150)]);
    let spellings = "name,score\nZoë  Ray,100\nZOË RAY,100\nZoe\u{308}\u{a0}Ray ,100\nZoe Ray,90\n";
    assert_sums(&[], spellings, &[("Zoë  Ray", 3, 300), ("Zoe Ray", 1, 90)]);
    assert_sums(&["--bowler=zoë ray"], spellings, &[("Zoë  Ray", 3, 300)]);
    stats(&["--bowler=Zo"], spellings).fails(1, "`Zoe Ray`");
    let notes = assert_sums(&[], "Wer,score\nAna,150\n", &[("", 1, 150)]);
    assert_has(&notes, &["--column name=Wer"]);
}

#[test]
fn a_blank_under_a_name_is_that_name_until_a_gap() {
    let sheet = "name,score\nAna,100\n,110\nBo,120\n,130\n,\n,140\n";
    let expected = [("Ana", 2, 210), ("Bo", 2, 250), ("", 1, 140)];
    assert_has(&assert_sums(&[], sheet, &expected), &["merged_names"]);
    assert_sums(&[], &sheet.replace('\n', "\r\r\n"), &expected);
}

#[test]
fn dates_are_read_as_people_write_them() {
    for date in [
        "2026-02-03",
        "2026/2/3 19:30",
        "2026-02-03T19:30:00Z",
        "20260203",
        "3.2.2026",
        "2/13/26",
        "13/02/2026",
        "3 Feb 2026",
        "03-Feb-26",
        "\"Tuesday, February 3rd, 2026\"",
        "2026年2月3日",
        "46056",
        "46056.8125",
        "1770076800000",
        "7:30 PM 13/2/2026",
        "Tue Feb 3 19:30:00 2026",
    ] {
        assert_sums(&["--by=month"], &format!("date,score\n{date},150\n"), &[("2026-02", 1, 150)]);
    }
    assert_sums(&["--by=year"], "Datum,score\n2026-02-03,150\n,100\n", &[("2026", 2, 250)]);
    assert_sums(&["--by=month"], "2026-02-03 Ana: XXXXXXXXXXXX\n", &[("2026-02", 1, 300)]);
    assert_sums(&["--by=month"], "month,date,score\nMay,2026-02-03,150\n", &[("May", 1, 150)]);
    stats(&["--by=month"], "name,score\nAna,150\n").fails(2, "--column date=");
    assert_eq!(
        stats(&["--by=year"], "date,score\n2026-02-03,150\n2026-02-04,150\n2026-02-30,99\n")
            .error_lines(),
        [4]
    );
}

#[test]
fn the_order_of_day_and_month_is_asked_for_only_if_the_answer_depends_on_it() {
    let unclear = "date,score\n1/5/2026,150\n";
    stats(&["--by=month"], unclear).fails(1, "--dates dmy");
    assert_sums(&["--by=year"], unclear, &[("2026", 1, 150)]);
    assert_sums(&["--by=month", "--dates=dmy"], unclear, &[("2026-05", 1, 150)]);
    assert_sums(&["--by=month"], &format!("{unclear}1/13/2026,100\n"), &[("2026-01", 2, 250)]);
    assert_sums(&["--by=month"], &format!("{unclear}13/5/2026,100\n"), &[("2026-05", 2, 250)]);
}

#[test]
fn flat_json_objects_are_rows_of_a_sheet() {
    let objects = [
        r#"{"player":"Ana","g1":100,"g2":110}"#,
        r#"{"player":null,"g1":90,"g2":null}"#,
        r#"{"score":120,"name":"Ana"}"#,
    ];
    for sheet in [lines(objects), format!("[{}]", objects.join(",\n"))] {
        assert_sums(&[], &sheet, &[("Ana", 3, 330), ("", 1, 90)]);
    }
}

#[test]
fn a_series_is_found_in_any_order_and_under_titles_that_might_be_balls() {
    for titles in ["G3,G2,G1", "G2,G1,G3", "1st Game,2nd Game,3rd Game", "1st,2nd,3rd", "R1,R2,R3"]
    {
        assert_sums(&[], &format!("Name,{titles}\nAna,100,110,120\n"), &[("Ana", 3, 330)]);
    }
    let ran = stats(&[], "Name,Sum,G1,G2\nAna,220,100,120\nAna,280,130,140\nAna,180,90,90\n");
    assert_eq!((ran.error_lines(), totals(&ran)["Ana"]), (vec![3], [6, 670]));
}

#[test]
fn a_dash_among_scores_is_an_absence_and_no_ball() {
    let sheet = "Name,Game 1,Game 2\nAna,100,110\nBo,-,120\n";
    assert_has(&assert_sums(&[], sheet, &[("Ana", 2, 210), ("Bo", 1, 120)]), &["not_bowled"]);
}

#[test]
fn a_total_of_more_than_one_game_is_no_game_wherever_its_parts_stand() {
    assert_sums(&[], "Name,Total,Pins,HC\nAna,170,150,20\n", &[("Ana", 1, 150)]);
    assert_sums(&[], "Name,Score,Pinfall,Extra\nAna,150,95,55\n", &[("Ana", 1, 150)]);
    assert_sums(&[], "Name,Pins,Fouls,Total\nAna,150,0,150\n", &[("Ana", 1, 150)]);
    for sheet in
        ["Name,Games Played,Total\nAna,2,280\n", r#"{"name":"Ana","all":[150,130],"total":280}"#]
    {
        assert_eq!(asked_options(sheet), "--column score=TITLE");
    }
}

#[test]
fn a_row_with_an_unsure_label_is_a_summary_only_if_it_adds_up() {
    for label in ["", "Team", "Total Owls"] {
        let sheet = format!("Name,G1,G2\nAna,100,110\nAna,120,130\n{label},220,240\n");
        assert_has(&assert_sums(&[], &sheet, &[("Ana", 4, 460)]), &["1 summary row"]);
    }
    let sheet = "Name,G1,G2\nAna,100,110\nTotal Chaos,100,110\nKeskiarvo,100,110\n";
    assert_sums(&[], sheet, &[("Ana", 2, 210), ("Total Chaos", 2, 210)]);
}

#[test]
fn figures_that_are_not_read_are_named() {
    let misspelt = "Name,Game 1,Game 2,Gm 3\nAna,100,110,120\n";
    assert_has(&assert_sums(&[], misspelt, &[("Ana", 2, 210)]), &["more games in `Gm 3`"]);
    let mixed = "Name,Game 1,Game 2\nAna,XXXXXXXXXXXX,110\n";
    assert_has(&assert_sums(&[], mixed, &[("Ana", 1, 300)]), &["more games in `Game 2`"]);
    let frames = Vec::from_iter((1..=10).map(|frame| format!("F{frame}"))).join(",");
    let (mistyped, game) = (frames.replace("F3", "F33"), "X,".repeat(9) + "XXX");
    let two_games = format!("Name,{frames},{mistyped}\nAna,{game},{game}\n");
    assert_has(&assert_sums(&[], &two_games, &[("Ana", 1, 300)]), &["unread_columns"]);
    let joined = "Wer,Punkte\nBo,150\nCy,160\nName,Score\nAna,140\n";
    assert_has(&assert_sums(&[], joined, &[("Ana", 1, 140)]), &["2 rows with figures above"]);
    assert_eq!(
        assert_sums(&[], "Lane 41\nWeek 3,2026\nName,Score\nAna,140\n", &[("Ana", 1, 140)]),
        ""
    );
}

#[test]
fn a_mistyped_first_row_is_not_taken_for_a_header() {
    let ran = stats(&["--header=name,score"], "Ana,15O\nBo,140\n");
    assert_eq!((ran.status, ran.error_lines(), totals(&ran)["Bo"]), (Some(1), vec![1], [1, 140]));
}

#[test]
fn no_header_is_offered_that_would_fit_only_some_lines() {
    assert!(!stats(&[], "Ana Lee 150\nBo 140\n").errors.contains("name,other,score"));
    assert_eq!(asked_options("Ana Lee 150\nBo Ray 140\n"), "--header name,other,score");
}

#[test]
fn neither_an_hour_nor_a_day_is_taken_for_the_year() {
    stats(&["--by=year"], "date,score\nJan 5 19:30,150\n").fails(2, "with their years");
    let year_first = "date,score\n26-01-05,100\n26-01-12,100\n26-01-19,100\n";
    assert_sums(&["--by=month"], year_first, &[("2026-01", 3, 300)]);
}

#[test]
fn a_guess_at_the_end_that_holds_the_year_is_said() {
    let new_year = "date,score\n25-12-30,100\n26-01-06,100\n2026-01-13,100\n";
    let notes = assert_sums(&["--by=year"], new_year, &[("2025", 1, 100), ("2026", 2, 200)]);
    assert_has(&notes, &["year first", "--dates dmy"]);
    for one_night in ["date,score\n26-01-05,300\n", "26-01-05 Ana: XXXXXXXXXXXX\n"] {
        let notes = assert_sums(&["--by=year"], one_night, &[("2005", 1, 300)]);
        assert_has(&notes, &["year last", "--dates ymd"]);
        assert_eq!(assert_sums(&["--by=year", "--dates=ymd"], one_night, &[("2026", 1, 300)]), "");
    }
    let weekly = "date,score\n13/01/26,100\n20/01/26,100\n";
    assert_eq!(assert_sums(&["--by=month"], weekly, &[("2026-01", 2, 200)]), "");
}

#[test]
fn a_sheet_that_is_not_yet_filled_in_has_no_games_and_no_error() {
    let header = "Bowler,Game 1,Game 2,Series\n";
    assert_sums(&[], header, &[]);
    let ran = stats(&[], &format!("{header}Ana,,,\nBo,,,0\n"));
    assert_eq!((ran.status, &*ran.out, left_out(&ran, "rows_without_balls")), (Some(0), "", 2));
    asked_options("Bowler,Game 1,Game 2,Pins\nAna,,,150\nBo,,,160\n");
}

#[test]
fn a_series_that_sums_each_game_above_it_is_a_total_under_any_name() {
    let owls = "Bowler,G1,G2\nAna,100,110\nBo,100,120\n";
    let teams = format!("{owls}Owls,200,230\nCy,190,195\nDi,180,170\nÖsszeg,370,365\n");
    let bowlers = [("Ana", 2, 210), ("Bo", 2, 220), ("Cy", 2, 385), ("Di", 2, 350)];
    assert_has(&assert_sums(&[], &teams, &bowlers), &["2 summary rows"]);
    assert_sums(&[], &format!("{owls}Ed,230,200\n"), &[bowlers[0], bowlers[1], ("Ed", 2, 430)]);
    let twins = "Bowler,G1,G2\nAna,100,110\nBo,100,110\n";
    assert_sums(&[], twins, &[("Ana", 2, 210), ("Bo", 2, 210)]);
}

#[test]
fn one_bowler_has_the_same_figures_alone_as_among_the_others() {
    let sheet = "Bowler,G1,G2\nAna,50,60\nCy,,\nBo,70,80\n,120,140\n";
    assert_sums(&[], sheet, &[("Ana", 2, 110), ("Bo", 2, 150)]);
    assert_sums(&["--bowler=Bo"], sheet, &[("Bo", 2, 150)]);
    assert_sums(&["--bowler=Cy"], sheet, &[]);
}

/// A row with a quote in it takes the long way through the reader, and most others a short one.
#[test]
fn a_quoted_last_cell_changes_no_figure_and_no_message() {
    let mut random = Random(2);
    let names =
        ["Ana", "Bo:", " Cy ", "", "null", "Vacant 2", "High", "Max", "Team", "Total", "#4"];
    let scores = ["", "0", "21", "60", " 60", "120.0", "'120", "301", "a140", "70000", "6O"];
    for _ in 0..150 {
        let delimiter = random.pick(&[",", ";", "\t"]);
        let mut rows = vec![["Week", "Bowler", "G1", "G2", "Series"].join(delimiter)];
        for index in 0..60 {
            let mut cell = |usual: &str, odd: &[&str]| {
                if index > 30 && random.percent(15) { random.pick(odd) } else { usual }.to_string()
            };
            let (first, second) = (100 + index, 60 + index * index % 90);
            let cells = [
                cell(
                    &(index / 4 + 1).to_string(),
                    &["Average", "", "# 3", "\u{feff}3", "\n", "\n\n3"],
                ),
                cell(["Di", "A long name of several words"][index % 2], &names),
                cell(&first.to_string(), &scores),
                cell(&second.to_string(), &scores),
                cell(&(first + second).to_string(), &["", "120", "180"]),
            ];
            rows.push(cells.join(delimiter));
        }
        let quoted = rows.iter().map(|row| {
            let (start, last) = row.rsplit_once(delimiter).unwrap();
            format!("{start}{delimiter}\"{last}\"")
        });
        let options = random.pick(&["--by=bowler", "--by=week,bowler", "--bowler=Di"]);
        let [plain, quoted] = [lines(&rows), lines(quoted)].map(|sheet| {
            let ran = stats(&[options], &sheet);
            let messages = Vec::from_iter(ran.reports().iter().map(|it| it["message"].clone()));
            (ran.places(), messages, ran.out)
        });
        assert_ne!(plain.2, "");
        assert_eq!(plain, quoted, "{}", lines(&rows));
    }
}

#[test]
fn a_key_that_an_object_lacks_is_an_empty_cell() {
    let objects = [
        r#"{"name":"Ana","g1":100,"g2":110,"total":210}"#,
        r#"{"name":"Bo","g2":120,"total":120}"#,
        r#"{"name":"Cy","g1":90,"g3":80,"total":170}"#,
    ];
    let expected = [("Ana", 2, 210), ("Bo", 1, 120), ("Cy", 2, 170)];
    assert!(!assert_sums(&[], &lines(objects), &expected).contains("unchecked_total"));
    let objects = lines([r#"{"n":"Ana","p":150}"#, r#"{"p":140}"#]);
    assert_sums(
        &["--column=name=n", "--column=score=p"],
        &objects,
        &[("Ana", 1, 150), ("", 1, 140)],
    );
}

#[test]
fn json_that_holds_no_games_is_refused() {
    stats(&[], r#"[{"frame":1,"score":20},{"frame":2,"score":39}]"#).fails(1, "frame_per_row");
    stats(&[], r#"[["Name","Score"],["Ana",150]]"#).fails(1, "not_a_game");
}

#[test]
fn a_total_is_found_under_any_column_of_labels() {
    let sheet = "Team,Name,G1,G2\nOwls,Ana,100,110\nOwls,Ana,120,130\nTotal,Owls,220,240\n";
    assert_sums(&[], sheet, &[("Ana", 4, 460)]);
    let sheet = "Name,Game,Score\nAna,Game 1,150\nAna,Game 2,130\nAna,Average,140\n";
    assert_sums(&[], sheet, &[("Ana", 2, 280)]);
}

#[test]
fn a_vacant_place_may_have_a_number() {
    let sheet = "Name,Score\nVacant 1,120\nBLIND (2),120\nBlind Bob,150\n";
    assert_sums(&[], sheet, &[("Blind Bob", 1, 150)]);
}

#[test]
fn a_series_total_is_checked_however_it_is_written() {
    let rows = ["1000", "\"1,000\"", "1.000", "\"1,010\"", "1O00"]
        .map(|it| format!("Ana,250,250,250,250,{it}"));
    let ran = stats(&[], &format!("Name,G1,G2,G3,G4,Total\n{}", lines(rows)));
    assert_eq!((ran.error_lines(), totals(&ran)["Ana"]), (vec![5, 6], [20, 5000]));
}

#[test]
fn titles_alone_make_no_game_of_other_figures() {
    assert_eq!(
        asked_options("V1,V2,V3\n1,150,140\n2,100,110\n"),
        "--column score=V2 --column score=V3"
    );
    assert_eq!(asked_options("Name,G1,G2,G3,Total\nAna,25,28,20,73\n"), "--column score=TITLE");
    assert_sums(&[], "Name,Scratch,Final,Total\nAna,,1,150\n", &[("Ana", 1, 150)]);
    let merged = "Name,Score,,\nAna,150,140,130\n";
    assert_has(&assert_sums(&[], merged, &[("Ana", 1, 150)]), &["column 3 and column 4"]);
}

#[test]
fn figures_that_cover_several_games_are_not_taken_for_one() {
    assert_sums(
        &[],
        "name,score\nAna,150\nBo,130\nAverage (all),140\n",
        &[("Ana", 1, 150), ("Bo", 1, 130)],
    );
    stats(&[], "Name,Average,Total\nAna,120.5,241\nBo,99,198\n").fails(1, "--column");
    assert_sums(&[], "Name,Average,Total\nAna,120.5,150\n", &[("Ana", 1, 150)]);
    let short =
        stats(&[], "Name,G1,G2,G3,Total\nAna,100,110,120,330\nBo,100,110,210\nCy,90,90,90,270\n");
    assert_eq!(short.error_lines(), [3]);
}

#[test]
fn broken_frames_are_not_taken_for_scores() {
    let ran = stats(&[], "Ana 7 X 81 53 62\nBo 9 X 72 63 54\n");
    assert!(ran.status == Some(1) && !ran.errors.contains("--header name"), "{ran:?}");
}

#[test]
fn a_saved_game_that_goes_on_is_told_how_to_resume_and_one_not_begun_is_left_out() {
    let saved = program::run_on(&["play", "Ana", "Bo", "--json"], "7\n").success();
    let ran = stats(&[], &saved);
    assert_eq!((ran.error_lines(), left_out(&ran, "rows_without_balls")), (vec![1], 1));
    assert_has(&ran.errors, &["play --save"]);
}

#[test]
fn numbered_players_are_told_the_header_that_keeps_them_apart() {
    let sheet = "Player 1,Score 1,Player 2,Score 2\nAna,150,Bo,120\n";
    assert_has(&stats(&[], sheet).errors, &["--header name,score,name,score"]);
    assert_sums(&["--header=name,score,name,score"], sheet, &[("Ana", 1, 150), ("Bo", 1, 120)]);
}
