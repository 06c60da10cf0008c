//! What users rely on: the surface of releases 0962b11 and f818609, and what is new. A change that
//! fails here breaks somebody's script or program, so add to these lists and take nothing away.

#[path = "surface/added_items.rs"]
mod added_items;
mod program;
#[path = "surface/reader_items.rs"]
mod reader_items;
#[path = "surface/released_items.rs"]
mod released_items;
#[path = "surface/solver_items.rs"]
mod solver_items;

use program::{GAME, shell};
use serde_json::Value;

/// Each command that a release ran, and the lines that it printed.
fn released_runs() -> impl Iterator<Item = (&'static str, Vec<&'static str>)> {
    let releases = [include_str!("surface/0962b11.txt"), include_str!("surface/f818609.txt")];
    releases.into_iter().flat_map(|runs| runs.split("\n$ ").skip(1)).map(|run| {
        let mut lines = run.lines();
        (lines.next().unwrap(), lines.collect())
    })
}

/// Whether `new` says all that `old` did. The solver may choose another game as its witness.
fn keeps(old: &Value, new: &Value, is_solver: bool) -> bool {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => old.iter().all(|(key, old)| {
            new.get(key).is_some_and(|new| match key.as_str() {
                "game" if is_solver => new.is_string(),
                _ => keeps(old, new, is_solver),
            })
        }),
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len()
                && old.iter().zip(new).all(|(old, new)| keeps(old, new, is_solver))
        }
        // The last digits of a chance are the noise of rounding.
        (Value::Number(old), Value::Number(new)) if is_solver && old.is_f64() => {
            (old.as_f64().unwrap() - new.as_f64().unwrap()).abs() < 1e-13
        }
        _ => old == new,
    }
}

#[test]
fn seeds_scores_and_json_are_those_of_the_releases() {
    assert_eq!(released_runs().count(), 26 + 22);
    for (command, old_lines) in released_runs() {
        // A later release may have more to note.
        let program::Ran { status, out: printed, errors } = shell(command);
        assert!(status == Some(0) && errors.lines().all(|it| it.starts_with("note:")), "{errors}");
        assert_eq!(printed.lines().count(), old_lines.len(), "{command}");
        for (old, new) in old_lines.into_iter().zip(printed.lines()) {
            let json = |line| serde_json::from_str(line).expect(line);
            let is_kept = match command.contains("--json") {
                true => keeps(&json(old), &json(new), command.contains("solve")),
                false if command.contains("--csv") => {
                    format!("{new},").starts_with(&format!("{old},"))
                }
                false => old == new,
            };
            assert!(is_kept, "{command}\nreleased: {old}\nnow:      {new}");
        }
    }
}

#[test]
fn json_lines_that_a_release_wrote_open_whole() {
    let lines = released_runs().flat_map(|(_, lines)| lines);
    let stored: Vec<&str> = lines.filter(|line| line.contains(r#""totals":"#)).collect();
    let read = program::run_on(&["card", "--json"], program::lines(&stored)).json();
    assert!(read.len() == stored.len() && stored.len() > 50);
    for (old, new) in stored.into_iter().zip(read) {
        let mut old: Value = serde_json::from_str(old).unwrap();
        old.as_object_mut().unwrap().remove("line");
        assert!(keeps(&old, &new, false), "{old}\n{new}");
    }
}

#[test]
fn games_that_the_release_wrote_are_read_alike() {
    let lines = released_runs().flat_map(|(_, lines)| lines);
    let answers: Vec<Value> = lines.filter_map(|line| serde_json::from_str(line).ok()).collect();
    let objects = answers.iter().flat_map(|answer| [answer, &answer["low"], &answer["high"]]);
    // In an answer to `need`, `score` is the one that was asked for.
    let objects = objects.filter(|object| object.get("certain").is_none());
    let games: Vec<&Value> = objects
        .filter(|object| object["game"].as_str().is_some_and(|text| !text.is_empty()))
        .collect();
    assert!(games.len() > 50);

    let texts = program::lines(games.iter().map(|game| game["game"].as_str().unwrap()));
    let read = program::run_on(&["card", "--json"], texts).json();
    assert_eq!(read.len(), games.len());
    for (old, new) in games.into_iter().zip(read) {
        for key in ["game", "balls", "totals", "score", "max"] {
            assert!(old.get(key).is_none_or(|value| *value == new[key]), "{old}\n{new}");
        }
    }
}

/// Runs a script in which `$game` is a whole game, and `$start` a part of one.
fn run(script: &str) -> program::Ran {
    shell(&format!("game='{GAME}' start='X 7/ 9-'; {script}"))
}

/// Those of 0962b11.
const RELEASED_USES: [&str; 19] = [
    r#"tenpin "$game" --json --engine auto"#,
    r#"tenpin --engine=rust -- "$game""#,
    r#"echo "$game" | tenpin --engine asm --file - --file examples/hole.txt"#,
    r#"tenpin card "$start" --ascii --color auto --file examples/hole.txt"#,
    r#"tenpin card "$start" --color=always --json"#,
    "tenpin sim --games 2 --seed 1 --average 60 --ascii --color never",
    "tenpin sim --plain 2>/dev/null",
    "tenpin --json sim --average=260 --seed=2",
    r#"tenpin solve min-pins 100 --from "$start""#,
    "tenpin solve max-gap --ascii",
    "tenpin solve range 90 --color never",
    "tenpin solve game 200",
    "tenpin solve count",
    "tenpin solve count 77",
    "tenpin solve summary --ascii --color always",
    "tenpin --help && tenpin -h",
    "tenpin card --help && tenpin sim --help && tenpin solve --help",
    "tenpin --version",
    "tenpin -V",
];

/// Those that f818609 added.
const ADDED_USES: [&str; 19] = [
    r#"tenpin-min "$game" "$game""#,
    r#"tenpin "$game" --csv --strict --as frames --error-format json"#,
    "tenpin '10 10 10 10 10 10 10 10 10 10 10 10' --as balls --error-format human",
    "tenpin '10,0,10,0,10,0,10,0,10,0,10,0,10,0,10,0,10,0,10,10,10' --as grid",
    r#"echo "Ana,1,$game" | tenpin --header name,game,balls"#,
    r#"echo "Ana,$start" | tenpin card --header name,balls --as frames --strict"#,
    r#"tenpin stats "$game" --handicap 90:220 --as frames --strict"#,
    r#"echo "A,Ana,$game" | tenpin stats --header team,name,balls --by team,name --csv"#,
    "tenpin stats --file examples/hole.txt --json",
    "echo X 7/ undo | tr ' ' '\\n' | tenpin play Ana Bo --ascii --color never",
    "echo Ana 7 | tenpin play --json",
    "tenpin sim --like examples/hole.txt --seed 1",
    r#"tenpin solve need 200 --from "$start""#,
    r#"tenpin solve chance 200 --from "$start" --average 170"#,
    "tenpin solve chance 200 --like examples/hole.txt",
    r#"tenpin solve win --from "$start" --against X --against-average 180"#,
    "tenpin solve summary --average 170",
    "tenpin help",
    "tenpin help stats && tenpin help play && tenpin help solve",
];

const NEW_USES: [&str; 12] = [
    "tenpin examples/hole.txt --rules traditional",
    "tenpin XXXXXXXXXX --rules current-frame",
    "tenpin stats examples/league.csv --by month,year --sort group --dates dmy --bowler Ana",
    "for key in average high total games; do tenpin stats examples/league.csv --sort $key; done",
    "tenpin stats examples/league.csv --column name=Team --column 'score=Game 1' --column date=Date",
    "tenpin trend examples/league.csv --ascii --color never",
    "tenpin trend --file examples/hole.txt --json",
    r#"folder=$(mktemp -d) && echo X | tenpin play Ana --save "$folder/night" && rm -r "$folder""#,
    "tenpin sim --rules current-frame --seed 1",
    "tenpin solve chance 600 --games 3",
    "tenpin solve min-pins 100 --exactly --strikes 0 --spares 1-9",
    "tenpin solve win",
];

#[test]
fn every_command_and_option_is_taken() {
    for script in RELEASED_USES.iter().chain(&ADDED_USES).chain(&NEW_USES) {
        let ran = run(script);
        assert_eq!((ran.status, ran.errors.as_str()), (Some(0), ""), "{script}");
        assert_ne!(ran.out, "", "{script}");
    }
    let avx2 = run(r#"tenpin --engine avx2 "$game""#);
    assert_eq!(avx2.status, Some(if program::engines().contains(&"avx2") { 0 } else { 2 }));
}

#[test]
fn exit_statuses_keep_their_meanings() {
    let released = [
        (0, "tenpin </dev/null"),
        (1, r#"tenpin 56 "$game""#),
        (1, r#"tenpin "$start""#),
        (1, "tenpin card 56"),
        (1, "tenpin solve game 301"),
        (1, "tenpin solve range 121"),
        (2, "tenpin --jsno"),
        (2, "tenpin --engine abacus"),
        (2, "tenpin sim --average 261"),
        (2, "tenpin sim --plain --json"),
        (2, "tenpin solve"),
        (2, "tenpin 56 --file examples/absent"),
        (2, r#"tenpin "$game" >/dev/full"#),
    ];
    let added = [
        (0, "tenpin '10 7/ 90 10 08 8/ 06 10 10 81'"),
        (1, "tenpin '10 7/ 90 10 08 8/ 06 10 10 81' --strict"),
        (1, r#"echo "166,$game" | tenpin --header score,balls"#),
        (1, r#"tenpin stats 56 "$game""#),
        (1, r#"tenpin solve need 300 --from "$start""#),
        (1, r#"tenpin-min 56 "$game""#),
        (2, r#"tenpin-min "$game" >/dev/full"#),
        (2, "tenpin --csv --json"),
        (1, "tenpin solve game 200 --strikes 0"),
        (1, "tenpin stats examples/league.csv --bowler Nobody"),
        (2, "tenpin stats examples/league.csv --column score=Nothing"),
    ];
    for (status, script) in released.into_iter().chain(added) {
        assert_eq!(run(script).status, Some(status), "{script}");
    }
}

#[test]
fn added_json_keys_and_csv_columns_are_there() {
    const GAME_KEYS: &str = "name game balls totals score max line min marks recorded rules";
    const FIGURES: &str = "games total average high low racks strikes leaves spares splits \
        splits_made fouls handicap high_series first_ball opens single_pins single_pins_made";
    const MESSAGE_KEYS: &str = "level kind message help file line span";
    for (script, keys) in [
        (r#"tenpin "$game" --json"#, GAME_KEYS),
        (r#"tenpin card "$start" --json"#, GAME_KEYS),
        ("echo X | tenpin play Ana --json", GAME_KEYS),
        ("tenpin sim --json", GAME_KEYS),
        (r#"tenpin stats "$game" --json"#, &format!("group {FIGURES}")),
        (r#"tenpin trend "$game" --json"#, "name games average slope slope_error verdict"),
        ("tenpin solve need 200 --json", "score certain next game"),
        ("tenpin solve chance 200 --json", "score chance"),
        ("tenpin solve win --against X --json", "win tie lose"),
        ("tenpin solve summary --average 170 --json", "mean median mode mode_chance histogram"),
        ("tenpin 56 --error-format json 2>&1", MESSAGE_KEYS),
        (
            "tenpin '10 7/ 90 10 08 8/ 06 10 10 81' --error-format json 2>&1 >/dev/null",
            MESSAGE_KEYS,
        ),
    ] {
        let object: Value = serde_json::from_str(&run(script).out).expect(script);
        for key in keys.split(' ') {
            assert!(object.get(key).is_some(), "{script}: no {key} in {object}");
        }
    }
    for (script, columns) in [
        (r#"tenpin "$game" --csv"#, "line name score recorded"),
        (r#"tenpin stats "$game" --csv"#, &format!("bowler {FIGURES}")),
    ] {
        assert!(run(script).success().starts_with(&columns.replace(' ', ",")), "{script}");
    }
}

#[test]
fn make_has_its_targets() {
    let released = "build test lint size bench fuzz entries tiny judge clean help";
    let added = "install uninstall share cases test-judge";
    let listed = shell("make help").out;
    for target in released.split(' ').chain(added.split(' ')) {
        assert!(listed.lines().any(|line| line.split(' ').next() == Some(target)), "{target}");
        assert_eq!(shell(&format!("make --dry-run {target}")).status, Some(0), "{target}");
    }
}

/// Compiles only if each type has those traits, and may go to another thread.
macro_rules! implements {
    ($($type:ty: $($bound:path),+;)*) => {$(
        const _: () = {
            const fn check<T: $($bound +)+ Send + Sync + Unpin>() {}
            check::<$type>()
        };
    )*};
}
use implements;
