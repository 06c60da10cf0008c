//! `tenpin trend` agrees with a textbook's regression, is fooled by luck only as often as it says,
//! and draws each game where its axes say.

mod program;
mod support;

use program::{GAME, assert_has, json_lines, lines, run, run_on};
use serde_json::{Value, json};
use support::games::Random;

fn trends(arguments: &[&str], input: &str) -> Vec<Value> {
    let ran = run_on(&[&["trend", "--json"], arguments].concat(), input);
    assert_eq!(ran.status, Some(0), "{}", ran.errors);
    json_lines(&ran.out)
}

fn table(scores: &[usize]) -> String {
    format!("name,score\n{}", lines(scores.iter().map(|score| format!("Ana,{score}"))))
}

fn trend_of(scores: &[usize]) -> Value {
    trends(&[], &table(scores)).remove(0)
}

/// What a terminal of so many columns shows.
fn page(columns: usize, arguments: &[&str], input: &str) -> String {
    let mut command = program::command(&[&["trend"], arguments].concat());
    command.env("COLUMNS", columns.to_string());
    program::feed(command, input.as_bytes()).success()
}

fn noisy(random: &mut Random, games: usize, gain: usize) -> Vec<usize> {
    (0..games).map(|game| 100 + gain * game / games + random.below(60)).collect()
}

#[track_caller]
fn assert_near(found: &Value, expected: f64, tolerance: f64) {
    assert!((found.as_f64().unwrap() - expected).abs() <= tolerance, "{found} is not {expected}");
}

/// The first of Anscombe's quartet (1973), in order of x, has a slope of 0.500 with a standard
/// error of 0.118. Here each y is 20 times as large, and rounded.
#[test]
fn the_slope_and_its_error_are_the_published_ones() {
    let ys = [4.26, 5.68, 7.24, 4.82, 6.95, 8.81, 8.04, 8.33, 10.84, 7.58, 9.96];
    let found = trend_of(&ys.map(|y: f64| (20.0 * y).round() as usize));
    assert_near(&found["slope"], 20.0 * 0.500, 0.03);
    assert_near(&found["slope_error"], 20.0 * 0.118, 0.03);
    let rest = ["name", "games", "average", "verdict"].map(|key| &found[key]);
    assert_eq!(json!(rest), json!(["Ana", 11, 150, "improving"]));
}

#[test]
fn the_verdict_is_that_of_the_sums_of_squares() {
    let mut random = Random(1);
    let mut verdicts = Vec::new();
    for _ in 0..60 {
        let (games, gain) = (10 + random.below(60), random.below(40));
        let mut scores = noisy(&mut random, games, gain);
        if random.percent(50) {
            scores.reverse();
        }
        let sum = |term: fn(f64, f64) -> f64| -> f64 {
            scores.iter().enumerate().map(|(x, &y)| term(x as f64, y as f64)).sum()
        };
        let (n, x, y) = (games as f64, sum(|x, _| x), sum(|_, y| y));
        let xx = sum(|x, _| x * x) - x * x / n;
        let xy = sum(|x, y| x * y) - x * y / n;
        let yy = sum(|_, y| y * y) - y * y / n;
        let (slope, error) = (xy / xx, ((yy - xy * xy / xx) / (n - 2.0) / xx).sqrt());
        let verdict = match slope / error {
            2.0.. => "improving",
            ..-2.0 => "declining",
            _ => "steady",
        };
        let found = trend_of(&scores);
        assert_near(&found["slope"], slope, 1e-9);
        assert_near(&found["slope_error"], error, 1e-9);
        assert_eq!(found["verdict"], verdict);
        assert_has(&page(80, &[], &table(&scores)).to_lowercase(), &[&format!("\n{verdict}: ")]);
        verdicts.push(verdict);
    }
    assert_has(&verdicts.concat(), &["improving", "steady", "declining"]);
}

#[test]
fn few_games_give_no_verdict_and_equal_ones_are_steady() {
    let answer = |scores: &[usize]| {
        let found = trend_of(scores);
        json!([found["slope"], found["slope_error"], found["verdict"]])
    };
    let rising = Vec::from_iter((100..200).step_by(10));
    assert_eq!(answer(&rising[..1]), json!([null, null, null]));
    assert_eq!(answer(&rising[..2]), json!([10.0, null, null]));
    assert_eq!(answer(&rising[..9]), json!([10.0, 0.0, null]));
    assert_eq!(answer(&rising), json!([10.0, 0.0, "improving"]));
    assert_eq!(answer(&[167; 30]), json!([0.0, 0.0, "steady"]));
    assert_eq!(run_on(&["trend", "--json"], "").success(), "");
}

/// By Student's t, a slope is past two standard errors 8.1% of the time with 10 games, 5.3% with
/// 36 and 4.8% with 100. The share among 2,000 bowlers may miss that by three of its own errors.
#[test]
fn a_bowler_of_fixed_skill_is_steady_nineteen_times_in_twenty() {
    const BOWLERS: usize = 2000;
    for (games, average, expected) in [(10, "150", 0.081), (36, "110", 0.053), (100, "200", 0.048)]
    {
        let count = (BOWLERS * games).to_string();
        let bowled = run(&["sim", "--plain", "--seed=1", "--games", &count, "--average", average]);
        let named =
            bowled.out.lines().enumerate().map(|(at, game)| format!("P{}: {game}", at / games));
        let found = trends(&[], &lines(named));
        assert_eq!(found.len(), BOWLERS);
        let fooled = found.iter().filter(|trend| trend["verdict"] != "steady").count();
        let error = f64::sqrt(expected * (1.0 - expected) / BOWLERS as f64);
        assert_near(&json!(fooled as f64 / BOWLERS as f64), expected, 3.0 * error);
    }
}

#[test]
fn a_log_with_its_newest_row_first_gives_the_same_answer() {
    let scores = noisy(&mut Random(2), 36, 50);
    let expected = [trend_of(&scores)];
    for (titles, per_row) in [("score", 1), ("Game 1,Game 2,Game 3", 3)] {
        for per_day in [3, 6, 18] {
            let row = |(index, games): (usize, &[usize])| {
                let games = Vec::from_iter(games.iter().map(usize::to_string)).join(",");
                format!("2026-01-{:02},Ana,{games}", 1 + index * per_row / per_day)
            };
            let rows = Vec::from_iter(scores.chunks(per_row).enumerate().map(row));
            for rows in [lines(&rows), lines(rows.iter().rev())] {
                assert_eq!(trends(&[], &format!("date,name,{titles}\n{rows}")), expected, "{rows}");
            }
        }
    }
}

#[test]
fn a_guest_of_one_day_follows_the_order_of_the_others() {
    let guest = (0..10).map(|game| format!("2026-01-13,Guest,{}", 190 - 10 * game));
    let log = format!("date,name,score\n2026-01-20,Ana,150\n{}2026-01-06,Ana,140\n", lines(guest));
    assert_eq!(trends(&[], &log)[1]["verdict"], "improving");
}

#[test]
fn dates_order_shuffled_rows_and_lines() {
    let mut random = Random(3);
    let scores = noisy(&mut random, 28, 50);
    let mut rows =
        Vec::from_iter((1..).zip(&scores).map(|(day, score)| format!("{day}/2/2026,Ana,{score}")));
    random.shuffle(&mut rows);
    assert_eq!(trends(&[], &format!("date,name,score\n{}", lines(rows))), [trend_of(&scores)]);

    let log = format!("2026-01-13 XXXXXXXXXXXX\n2026-01-06 {GAME}\n");
    assert_eq!(trends(&[], &log)[0]["slope"], 133.0);
}

#[test]
fn a_game_with_no_date_stays_beside_its_neighbour_and_is_noted() {
    let nines = "9-".repeat(10);
    let log = format!("XXXXXXXXXXXX\n2026-01-13 {GAME}\n2026-01-06 {nines}\n{}\n", "1-".repeat(10));
    let ran = run_on(&["trend", "--json"], log);
    assert_eq!(json_lines(&ran.out)[0]["slope"], trend_of(&[10, 90, 167, 300])["slope"]);
    assert_has(&ran.errors, &["note: 2 games with no date"]);
}

#[test]
fn the_order_of_day_and_month_is_asked_only_if_the_answer_depends_on_it() {
    let sheet = "date,score\n2/1/2026,100\n1/3/2026,110\n";
    run_on(&["trend"], sheet).fails(1, "--dates");
    assert_eq!(trends(&["--dates=dmy"], sheet)[0]["slope"], 10.0);
    assert_eq!(trends(&["--dates=mdy"], sheet)[0]["slope"], -10.0);
    assert_has(&page(80, &["--dates=dmy"], sheet), &["2026-01-02", "2026-03-01"]);

    // The order is sure, but the days are not, so the axis counts games.
    let either_way = "date,score\n1/10/2026,110\n1/3/2026,100\n";
    assert_eq!(trends(&[], either_way)[0]["slope"], 10.0);
    assert!(!page(80, &[], either_way).contains("2026"));
}

#[test]
fn each_bowler_has_a_page_unless_one_is_named() {
    let sheet = "name,score\nAna,100\nBo,200\nANA,120\n";
    let games = |arguments| {
        Value::from_iter(trends(arguments, sheet).iter().map(|it| json!([it["name"], it["games"]])))
    };
    assert_eq!(games(&[]), json!([["Ana", 2], ["Bo", 1]]));
    assert_eq!(games(&["--bowler=bo"]), json!([["Bo", 1]]));
    assert_eq!(page(80, &[], sheet).matches('└').count(), 2);
}

#[test]
fn the_first_and_the_latest_average() {
    let scores = Vec::from_iter((0..30).map(|game| 100 + 3 * game));
    let words = "Average 143 in 30 games: 113 in the first 10, and 173 in the latest 10.";
    assert_has(&page(80, &[], &table(&scores)), &[words, "up 87 pins"]);
}

/// The first balls of these games take 82 and 90 pins, at 11 and 10 racks.
#[test]
fn what_costs_pins_is_shown_only_where_there_are_balls() {
    let sheet = format!("name,balls,score\nAna,{GAME},\nAna,9/9/9-9-9-9-9-9-9-9-,\nAna,,200\n");
    let shown = Vec::from_iter(page(80, &[], &sheet).split_whitespace()).join(" ");
    let costs = "In 2 games with balls: First-ball average 8.19 Open frames 55.0% 11 of 20 \
        Single pins made 18.2% 2 of 11 Other spares made 40.0% 2 of 5";
    assert_has(&shown, &[costs]);
    assert!(!page(80, &[], &table(&[150, 160])).contains("ball"));
}

/// The marks of a chart that `is_wanted` picks, from the left, each as its column and the score
/// that the axis gives its row. The second value is the pins from one row to the next.
fn plotted(page: &str, is_wanted: fn(char) -> bool) -> (Vec<(usize, f64)>, f64) {
    let rows = Vec::from_iter(page.lines().filter(|line| line.contains(['┤', '│'])));
    let label = |(at, row): (usize, &&str)| Some((at as f64, row[..3].trim().parse::<f64>().ok()?));
    let labels = Vec::from_iter(rows.iter().enumerate().filter_map(label));
    let step = (labels[0].1 - labels[1].1) / (labels[1].0 - labels[0].0);
    let mut marks = Vec::new();
    for (at, row) in rows.iter().enumerate() {
        let score = labels[0].1 - (at as f64 - labels[0].0) * step;
        let columns = row.chars().enumerate().filter(|&(_, mark)| is_wanted(mark));
        marks.extend(columns.map(|(column, _)| (column, score)));
    }
    marks.sort_by_key(|&(column, _)| column);
    (marks, step)
}

fn is_braille(mark: char) -> bool {
    ('\u{2801}'..='\u{28ff}').contains(&mark)
}

#[test]
fn each_game_is_drawn_at_its_score() {
    let mut random = Random(4);
    for _ in 0..40 {
        let (games, low) = (1 + random.below(34), 1 + random.below(300));
        let scores = Vec::from_iter((0..games).map(|_| low + random.below(301 - low)));
        let shown = page(random.pick(&[40, 80]), &[], &table(&scores));
        let (marks, step) = plotted(&shown, |mark| mark == '•');
        assert_eq!(marks.len(), games, "{shown}");
        for ((_, drawn), score) in marks.into_iter().zip(scores) {
            assert!((drawn - score as f64).abs() <= step / 2.0, "{score}\n{shown}");
        }
    }
}

#[test]
fn among_many_games_the_curve_and_the_bands_follow_a_change() {
    let pattern = [&[55, 145][..], &[85, 115].repeat(9)].concat();
    let score = |game: usize| pattern[game % 20] + if game < 2500 { 0 } else { 100 };
    let shown = page(80, &[], &table(&Vec::from_iter((0..5000).map(score))));
    let extent_at = |column, is_wanted| {
        let (marks, _) = plotted(&shown, is_wanted);
        let scores = Vec::from_iter(marks.iter().filter(|it| it.0 == column).map(|it| it.1));
        [scores[scores.len() - 1], scores[0]]
    };
    let curve: fn(char) -> bool = is_braille;
    let layers = [(curve, 0.0), (|mark| mark == '░', 15.0), (|mark| mark == '·', 45.0)];
    for (column, level) in [(15, 100.0), (38, 100.0), (48, 200.0), (78, 200.0)] {
        for (is_wanted, spread) in layers {
            let [low, high] = extent_at(column, is_wanted);
            assert_near(&json!(low), level - spread, 7.5);
            assert_near(&json!(high), level + spread, 7.5);
        }
    }
}

#[test]
fn a_page_fits_its_terminal_in_every_style() {
    let mut random = Random(5);
    for games in [1, 2, 3, 4, 5, 10, 33, 34, 35, 74, 75, 137, 297, 5000] {
        let (low, spread) = random.pick(&[(1, 300), (1, 1), (300, 1), (120, 90)]);
        let name = random.pick(&["Zoë", "\x1b[2J", &"Long ".repeat(30)]).to_string();
        let row =
            |game| format!("{}-01-13,{name},{}", 2000 + game / 99, low + random.below(spread));
        let dated = format!("date,name,score\n{}", lines((0..games).map(row)));
        let with_balls = run(&["sim", "--plain", "--seed=2", &format!("--games={games}")]).out;
        for (input, columns) in [(&dated, 40), (&dated, 80), (&with_balls, 40), (&with_balls, 80)] {
            let plain = page(columns, &[], input);
            assert!(plain.lines().all(|line| line.chars().count() < columns), "{plain}");
            assert!(!plain.contains('\x1b') && page(columns, &["--ascii"], input).is_ascii());

            let colored = page(columns, &["--color=always"], input);
            let after_codes =
                colored.split("\x1b[").skip(1).map(|it| it.split_once('m').unwrap().1);
            let before = colored.split_once('\x1b').unwrap().0;
            assert_eq!(String::from_iter([before].into_iter().chain(after_codes)), plain);
        }
        assert_has(&page(1, &[], &dated), &["└"]);
    }
}

#[test]
fn past_its_limit_it_says_so_and_prints_no_part_as_the_whole() {
    let at_limit = table(&[150]) + &"Ana,150\n".repeat(999_999);
    assert_eq!(trends(&[], &at_limit)[0]["games"], 1_000_000);
    run_on(&["trend"], at_limit + "Bo,150\n").fails(2, "1000000");
    assert_has(&run(&["trend", "--help"]).success(), &["1,000,000"]);
}

/// Three first balls of 9 and 37 of 8 are 323 pins at 40 racks, or exactly 8.075 each.
#[test]
fn a_first_ball_average_that_ends_in_a_half_is_rounded_up() {
    let game = |nines: usize| "9- ".repeat(nines) + &"8- ".repeat(10 - nines);
    assert_has(&page(80, &[], &lines([3, 0, 0, 0].map(game))), &["First-ball average  8.08"]);
}
