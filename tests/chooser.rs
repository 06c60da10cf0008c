//! A file's layout is chosen once. The right one wins, and typos never pass for another.

mod support;

use support::games::{self, Random};
use support::{current_frame, oracle};
use tenpin::{Entry, Error, ErrorKind, Form, Layout, Reader, Reading, Rules};

const READER: Reader = Reader::new().finished_only();

/// Writes the game of the line with this number.
type Writer = fn(&[u8], usize) -> String;

fn game(random: &mut Random) -> Vec<u8> {
    let clears = 10 + random.below(45);
    games::game_with(random, clears, 4)
}

fn list(balls: &[u8], between: &str) -> String {
    Vec::from_iter(balls.iter().map(u8::to_string)).join(between)
}

fn frames(balls: &[u8], between: &str) -> String {
    oracle::marks(balls).join(between)
}

/// Two cells a frame, with `beside` after a strike, and `miss` for a ball that took nothing.
fn grid(balls: &[u8], beside: &str, miss: &str) -> String {
    let cell = |&pins: &u8| if pins == 0 { miss.to_string() } else { pins.to_string() };
    let cells = |frame: &Vec<u8>| match frame[..] {
        [10] => format!("10,{beside}"),
        _ => Vec::from_iter(frame.iter().map(cell)).join(","),
    };
    Vec::from_iter(oracle::frames(balls).unwrap().iter().map(cells)).join(",")
}

/// The lines of a file, and their scores.
fn file(random: &mut Random, length: usize, write: Writer) -> (Vec<String>, Vec<u16>) {
    let line = |number| {
        let balls = game(random);
        (write(&balls, number), oracle::score(&balls).unwrap())
    };
    (0..length).map(line).unzip()
}

fn choose(reader: Reader, lines: &[String]) -> Layout {
    reader.choose(&Vec::from_iter(lines.iter().map(String::as_bytes)))
}

fn read_all(lines: &[String]) -> Vec<Result<Entry<'_>, Error>> {
    let reader = READER.layout(choose(READER, lines));
    lines.iter().map(|line| reader.read(line)).collect()
}

/// The score that is given without a word, if there is one.
fn silent_score(read: &Result<Entry, Error>) -> Option<u16> {
    read.as_ref().ok().filter(|entry| entry.doubt.is_none())?.game.score()
}

/// Layouts that a line alone cannot show, and the name on the first line of each.
const LABELLED: [(Writer, Option<&str>); 17] = [
    (|balls, line| format!("{},{}", 1 + line % 3, list(balls, ",")), None),
    (|balls, _| format!("Lane 7 {}", list(balls, " ")), Some("Lane 7")),
    (|balls, _| format!("Ana – {}", list(balls, " ")), Some("Ana")),
    (|balls, line| format!("Ana,{},{}", ["F", "M"][line % 2], list(balls, ",")), Some("Ana")),
    (|balls, line| format!("G{} {}", 1 + line % 3, frames(balls, " ")), None),
    (|balls, line| format!("Ana 3/{} {}", 1 + line % 28, frames(balls, ",")), Some("Ana")),
    (|balls, _| grid(balls, "0", "0"), None),
    (|balls, _| format!("- [{}]", list(balls, ", ")), None),
    (|balls, line| format!("{}. {}", line + 1, frames(balls, " ")), None),
    (
        |balls, line| format!("{} – {}", ["Mary Ann", "Bo"][line % 2], list(balls, " ")),
        Some("Mary Ann"),
    ),
    (|balls, line| format!("{line},\"Lee, Ann\",2,{}", list(balls, ",")), Some("Lee, Ann")),
    (|balls, _| format!("2026-01-05 Ana: 2 {}", list(balls, " ")), Some("Ana")),
    (|balls, _| format!("Ana {}", list(balls, ",")), Some("Ana")),
    (|balls, _| format!("Owls,7,Ana,{}", list(balls, ",")), Some("Owls,7,Ana")),
    (|balls, _| format!("Player 10,{}", list(balls, ",")), Some("Player 10")),
    (|balls, line| format!("Ana,{},{}", 1 + line % 3, grid(balls, "-", "-")), Some("Ana")),
    (|balls, _| format!("7,{},{}", list(balls, ","), oracle::score(balls).unwrap()), None),
];

const PLAIN: [Writer; 8] = [
    |balls, _| frames(balls, " "),
    |balls, _| frames(balls, ""),
    |balls, _| list(balls, " "),
    |balls, _| format!("[{}]", list(balls, ", ")),
    |balls, _| format!("Ana,{}", list(balls, ",")),
    |balls, _| format!("Ana Lee {}", frames(balls, " ")),
    |balls, _| grid(balls, "", "0"),
    |balls, _| format!("Ana: {}", grid(balls, "", "0")),
];

#[test]
fn ten_lines_nearly_always_show_their_layout_and_none_is_wrong_in_silence() {
    const FILES: usize = 200;
    let mut random = Random(1);
    for (write, name) in LABELLED {
        let mut right = 0;
        for _ in 0..FILES {
            let (lines, scores) = file(&mut random, 10, write);
            let read = read_all(&lines);
            for (read, &score) in read.iter().zip(&scores) {
                assert!(silent_score(read).is_none_or(|silent| silent == score), "{lines:#?}");
            }
            if read.iter().all(|read| silent_score(read).is_some()) {
                right += 1;
                let first = read[0].as_ref().unwrap().name.map(|name| name.to_string());
                assert_eq!(first.as_deref(), name, "{lines:#?}");
            }
        }
        assert!(100 * right >= 97 * FILES, "{right} like {}", write(&[10; 12], 0));
    }
}

#[test]
fn blanks_are_misses_only_in_a_file_that_writes_no_miss() {
    let mut random = Random(2);
    let (lines, scores) = file(&mut random, 50, |balls, _| grid(balls, "", ""));
    let right = read_all(&lines)
        .iter()
        .zip(&scores)
        .filter(|&(read, &score)| silent_score(read) == Some(score))
        .count();
    assert!(right >= 48, "{right}");

    let (mut lines, _) = file(&mut random, 50, |balls, _| grid(balls, "", "0"));
    lines.extend(["7,,3,4,3,4,3,4,3,4,3,4,3,4,3,4,3,4,3,4"; 4].map(String::from));
    assert_eq!(read_all(&lines)[50].as_ref().unwrap_err().kind(), ErrorKind::AmbiguousEmptyCell);
}

#[test]
fn typos_in_a_plain_file_are_never_another_layout() {
    let mut random = Random(3);
    for write in PLAIN {
        for _ in 0..300 {
            let length = 5 + random.below(12);
            let (mut lines, _) = file(&mut random, length, write);
            let share = random.pick(&[10, 30, 60, 100]);
            for line in &mut lines {
                // Typos near the start are the likeliest to pass for a label.
                let reach = random.pick(&[8, line.len()]);
                let (at, typo) = (
                    random.below(reach),
                    random.pick(&["0", "1", "7", "X", ",", " ", "7,", "1 ", "O"]),
                );
                match random.below(3) {
                    _ if !random.percent(share) => {}
                    0 => line.insert_str(at, typo),
                    1 => line.replace_range(at..=at, typo),
                    _ => drop(line.remove(at)),
                }
            }
            assert!(!choose(READER, &lines).is_inferred(), "{lines:#?}");
        }
    }
}

#[test]
fn a_layout_outlasts_titles_and_a_few_bad_lines_which_are_still_refused() {
    let mut random = Random(4);
    for (write, _) in &LABELLED[..9] {
        let (mut lines, scores) = file(&mut random, 40, *write);
        let bad = write(&[0; 20], 0) + " 77 77";
        lines.extend(["Tuesday league", "# week 2", "", &bad, &bad].map(String::from));
        let silent = Vec::from_iter(read_all(&lines).iter().map(silent_score));
        assert_eq!(
            silent,
            Vec::from_iter(scores.into_iter().map(Some).chain([None; 5])),
            "{lines:#?}"
        );
    }
}

#[test]
fn a_line_without_the_labels_of_its_file_loses_no_frame() {
    let (mut lines, _) = file(&mut Random(5), 40, LABELLED[4].0);
    let unlabelled = ["X 7/ 9- X -8 8/ -6 X X X81", "81 7/ 9- X -8 8/ -6 X X X81"];
    lines.extend(unlabelled.map(String::from));
    let read = read_all(&lines);
    assert_eq!((silent_score(&read[40]), read[41].is_err()), (Some(167), true));
}

#[test]
fn layouts_that_are_as_good_and_disagree_do_not_win() {
    // Each line is whole both with one label and with two.
    let mut lines = vec!["12 10 10 10 10 10 10 10 10 10 10 8 1".to_string(); 5];
    assert!(!choose(READER, &lines).is_inferred());
    lines.push(format!("12{}", " 9 0".repeat(10)));
    assert_eq!(choose(READER, &lines).to_string(), "a label, then a game");
}

#[test]
fn a_warning_goes_only_where_the_window_rules_its_reading_out() {
    let in_doubt = "8,1,8,0,6,2,5,2,0,0,9,0,7,0,10,0,7,2,8,0";
    let doubt_after = |mut lines: Vec<String>| {
        lines.push(in_doubt.into());
        assert!(!choose(READER, &lines).is_inferred());
        let entry = read_all(&lines).pop().unwrap().unwrap();
        assert_eq!(entry.game.score(), Some(82));
        entry.doubt.map(|doubt| doubt.reading())
    };
    let (lists, _) = file(&mut Random(6), 20, |balls, _| list(balls, ","));
    let (frames, _) = file(&mut Random(6), 20, PLAIN[0]);
    let only_a_grid = "10,0,7,3,9,0,10,0,0,8,8,2,0,6,10,0,10,0,10,8,1".to_string();
    assert_eq!(doubt_after(lists.clone()), None);
    assert_eq!(doubt_after(frames), Some(Reading::Grid));
    assert_eq!(doubt_after([lists, vec![only_a_grid]].concat()), Some(Reading::Grid));
}

#[test]
fn a_layout_that_too_few_lines_bear_out_still_puts_them_in_doubt() {
    let (mut random, mut doubts) = (Random(7), 0);
    for (write, _) in &LABELLED[..9] {
        for (length, bad) in [(3, 0), (30, 8)].repeat(60) {
            let (mut lines, scores) = file(&mut random, length, *write);
            lines.extend(vec![write(&[0; 20], 0) + " 77 77"; bad]);
            let read = read_all(&lines);
            // Lines that are all games by chance cannot show anything.
            if read.iter().all(Result::is_ok) {
                continue;
            }
            for (read, score) in read.iter().zip(scores) {
                assert!(silent_score(read).is_none_or(|silent| silent == score), "{lines:#?}");
                doubts += usize::from(read.as_ref().is_ok_and(|entry| entry.doubt.is_some()));
            }
        }
    }
    assert!(doubts > 1000, "{doubts}");
}

#[test]
fn a_layout_that_is_only_suspected_names_the_right_score_in_its_doubts() {
    let (lines, scores) = file(&mut Random(12), 1000, LABELLED[0].0);
    let layout = choose(READER, &lines).only_suspected();
    assert!(!layout.is_inferred());
    let mut doubts = 0;
    for (line, score) in lines.iter().zip(scores) {
        let Ok(entry) = READER.layout(layout).read(line) else { continue };
        assert_eq!(entry.game, tenpin::read(line).unwrap().game);
        doubts += usize::from(entry.doubt.is_some());
        assert_eq!(entry.doubt.map_or(entry.game.min_score(), |doubt| doubt.other_score()), score);
    }
    assert!(doubts > 10, "{doubts}");
}

#[test]
fn a_form_that_is_asked_for_narrows_the_candidates() {
    let (grids, _) = file(&mut Random(8), 20, LABELLED[6].0);
    let (numbered, _) = file(&mut Random(8), 20, LABELLED[0].0);
    let reader = READER.form(Form::Balls);
    assert_eq!(choose(reader, &grids).to_string(), "a game");
    assert_eq!(choose(reader, &numbered).to_string(), "a label, then a game");
}

#[test]
fn a_slash_parts_the_balls_of_a_frame_where_every_cell_says_so() {
    let mut random = Random(9);
    let slashed = |frame: &Vec<u8>| list(frame, " / ");
    for length in [1, 2, 30] {
        let games = Vec::from_iter((0..length).map(|_| game(&mut random)));
        let parted =
            games.iter().map(|balls| oracle::frames(balls).unwrap().iter().map(slashed).collect());
        let marked = games.iter().map(|balls| oracle::marks(balls));
        for (table, is_inferred) in [(Vec::from_iter(parted), true), (marked.collect(), false)] {
            let rows = Vec::from_iter(
                table.iter().map(|row| Vec::from_iter(row.iter().map(String::as_bytes))),
            );
            let layout = READER
                .choose_for_cells(Form::Frames, &Vec::from_iter(rows.iter().map(Vec::as_slice)));
            assert_eq!(layout.is_inferred(), is_inferred);
            for (row, balls) in rows.iter().zip(&games) {
                let read = READER.layout(layout).read_cells(Form::Frames, row);
                assert_eq!(silent_score(&read), oracle::score(balls));
            }
        }
    }
}

#[test]
fn a_layout_is_chosen_under_current_frame_rules_too() {
    let mut random = Random(10);
    let games =
        Vec::from_iter((0..20).map(|_| current_frame::without_fill_balls(&game(&mut random))));
    let lines = Vec::from_iter(games.iter().map(|balls| format!("2,{}", list(balls, ","))));
    let reader = READER.rules(Rules::CurrentFrame);
    let reader = reader.layout(choose(reader, &lines));
    for (line, balls) in lines.iter().zip(&games) {
        assert_eq!(silent_score(&reader.read(line)), current_frame::score(balls));
    }
}

#[test]
fn the_fast_loop_gives_only_what_its_layout_reads() {
    let mut random = Random(11);
    let mut taken = 0;
    for write in PLAIN.into_iter().chain(LABELLED.map(|(write, _)| write)) {
        for length in [2, 3, 40] {
            let (lines, _) = file(&mut random, length, write);
            let reader = READER.layout(choose(READER, &lines));
            for line in lines {
                let mut score = [0];
                if reader.score_lines(format!("{line}\n").as_bytes(), &mut score).games == 1 {
                    assert_eq!(silent_score(&reader.read(&format!("{line} # ."))), Some(score[0]));
                    taken += 1;
                }
            }
        }
    }
    assert!(taken > 300, "{taken}");
}
