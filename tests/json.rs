//! `--json` is valid, and says what the oracle says.

mod program;
mod support;

use program::{GAME, file, json_lines, lines, run, run_on, run_on_saved, shell};
use serde_json::json;
use support::games::{self, Random};
use support::oracle;

fn completed_with_misses(balls: &[u8]) -> Vec<u8> {
    let mut game = balls.to_vec();
    while oracle::score(&game).is_none() {
        game.push(0);
    }
    game
}

/// The hole's notation of a finished game, cut after the last of `balls`.
fn hole_prefix(balls: &[u8]) -> String {
    let whole = oracle::write_hole(&completed_with_misses(balls));
    let (last, _) = whole.match_indices(|symbol| symbol != ' ').nth(balls.len() - 1).unwrap();
    if oracle::score(balls).is_some() { whole } else { whole[..=last].to_string() }
}

#[test]
fn every_prefix_of_a_game() {
    let mut random = Random(1);
    let games: Vec<Vec<u8>> = (0..100).map(|_| games::game(&mut random)).collect();
    let prefixes: Vec<&[u8]> =
        games.iter().flat_map(|game| (1..=game.len()).map(|end| &game[..end])).collect();
    let objects = run_on(
        &["card", "--json", "--as=balls"],
        lines(prefixes.iter().map(|balls| format!("{balls:?}"))),
    )
    .json();
    assert_eq!(objects.len(), prefixes.len());
    for (index, (object, balls)) in objects.iter().zip(prefixes).enumerate() {
        let expected = json!({
            "name": null,
            "game": hole_prefix(balls),
            "balls": balls,
            "totals": oracle::totals(balls),
            "score": oracle::score(balls),
            "max": oracle::max_score(balls),
            "line": index + 1,
            "min": oracle::min_score(balls),
            "marks": Vec::from_iter(oracle::marks(balls).concat().chars().map(mark_name)),
            "recorded": null,
            "rules": "traditional",
        });
        assert_eq!(*object, expected);
        assert_eq!(
            object["game"].as_str().unwrap().replace(' ', ""),
            oracle::marks(balls).concat()
        );
    }
}

#[test]
fn plain_tenpin_refuses_what_card_takes() {
    run(&["--json", "X 7/"]).fails(1, "`tenpin card`");
    let objects = run(&["--json", GAME, GAME]).json();
    assert_eq!(objects, run(&["--json", "card", GAME, GAME]).json());
    assert_eq!((&objects[1]["score"], &objects[1]["line"]), (&json!(167), &json!(2)));
}

#[test]
fn names_survive() {
    for (bytes, name) in [
        (&b"A \"b\" \\ \x1b\0\x7f"[..], "A \"b\" \\ \x1b\0\x7f"),
        (b"Zo\xeb \x9b", "Zoë ›"),
        (b"O\x92Neil \x9d", "O’Neil \u{9d}"),
        ("山田🎳\u{2028}{}".as_bytes(), "山田🎳\u{2028}{}"),
    ] {
        assert_eq!(
            run_on(&["--json"], [bytes, b":", GAME.as_bytes()].concat()).json()[0]["name"],
            name
        );
    }
}

fn mark_name(symbol: char) -> &'static str {
    match symbol {
        'X' => "strike",
        '/' => "spare",
        'F' => "foul",
        '①'..='⑧' => "split",
        _ => "count",
    }
}

/// Games with each split and foul in each place, and the splits that the hole's notation lacks.
fn marked_games() -> Vec<String> {
    let mut games = games::every_split_and_foul(&mut Random(2));
    games.extend(
        ["①/ ②3 ③- ④F X X X X X X⑦/", "X X X X X X X X X XX⑧", "X X X X X X X X X ④/①"]
            .map(Into::into),
    );
    games
}

#[test]
fn marks_tell_every_split_and_foul() {
    let games = marked_games();
    let objects = run_on(&["--json"], lines(&games)).json();
    assert_eq!(objects.len(), games.len());
    for (object, game) in objects.iter().zip(&games) {
        assert_eq!(
            object["marks"],
            json!(Vec::from_iter(game.replace(' ', "").chars().map(mark_name)))
        );
    }
}

#[test]
fn our_own_json_reads_back_as_itself() {
    let names = ["Ana: ", "", "Zoë \"Hook\" \\ 山田\x1b: ", "3 Amigos: ", "A \"game\" {}: "];
    let named = marked_games().into_iter().zip(names.iter().cycle());
    let input = lines(named.map(|(game, name)| format!("{name}{game}")));
    let first = run_on(&["--json"], &input).success();
    assert_eq!(run_on(&["--json"], &first).json(), json_lines(&first));
    for command in [&[][..], &["card"], &["stats", "--json"]] {
        assert!(run_on(command, &first).success() == run_on(command, &input).success());
    }

    let unfinished = run(&["card", "--json", "Ana: X ③", "1- 1-"]).success();
    assert_eq!(run_on(&["card", "--json"], &unfinished).success(), unfinished);
}

#[test]
fn recorded_is_the_total_beside_the_game() {
    let objects =
        run(&["--json", GAME, &format!("{GAME} = 167"), &format!("Ana: {GAME} 167")]).json();
    assert_eq!(
        json!(Vec::from_iter(objects.iter().map(|game| &game["recorded"]))),
        json!([null, 167, 167])
    );
}

#[test]
fn a_first_line_that_was_cut_short_costs_no_other() {
    for cut in [r#"{"ga"#, r#"{"date": "#, r#"{"rolls": [10, 9,"#] {
        let ran = run_on_saved(
            &["--error-format=json"],
            lines([cut, &json!({"game": GAME}).to_string()]),
        );
        assert_eq!((&*ran.out, ran.error_lines()), ("167\n", vec![1]), "{cut}");
    }
}

#[test]
fn a_huge_string_key_or_nest_is_refused_in_little_memory() {
    let huge = r"line\n".repeat(2_500_000);
    for (name, text) in [
        ("string", format!("[\"{huge}\"]")),
        ("key", format!("{{\n\"{huge}\": [[1]]}}")),
        ("nest", "[".repeat(16_000_000)),
    ] {
        let ran = shell(&format!("ulimit -v 65536 && tenpin '{}'", file(name, text)));
        assert_eq!(ran.status, Some(1), "{}", ran.errors);
    }
}
