//! What the library's reader accepts, the oracle must find legal, and score the same.

use std::ops::Range;

use tenpin::{Entry, Error, Form, Game, Reader, Rules};

use crate::oracle;

const FORMS: [Form; 3] = [Form::Balls, Form::Frames, Form::Grid];

pub fn check(line: &[u8]) {
    let cells: Vec<&[u8]> = line.split(|&byte| byte == b',').collect();
    let told = FORMS.map(|form| Reader::new().form(form));
    for reader in told.into_iter().chain([Reader::new(), Reader::new().expecting(150)]) {
        check_result(&reader.read(line), line.len());
        let finished = reader.finished_only().read(line);
        check_result(&finished, line.len());
        assert!(finished.is_err() || finished.is_ok_and(|entry| entry.game.is_over()));
        for columns in FORMS {
            // Where a ball is missing, the span is the cell that should hold it.
            check_result(&reader.read_cells(columns, &cells), cells.len().max(21) + 1);
        }
    }
    assert_eq!(tenpin::score(line).ok(), finished_score(line));
    check_ball_by_ball(line);
    check_fast_loop(Reader::new(), line);
    check_other_rules(line);
}

/// Reads some lines, and the same as rows of cells, by the layout that they choose.
pub fn check_window(lines: &[&[u8]]) {
    // Each line stands three times, so that a short input can make a layout win.
    let lines = lines.repeat(3);
    let reader = Reader::new().finished_only();
    let layout = reader.choose(&lines);
    assert!(!layout.to_string().is_empty());
    let mut games = 0;
    for line in &lines {
        let (read, alone) = (reader.layout(layout).read(line), reader.read(line));
        check_result(&read, line.len());
        check_fast_loop(reader.layout(layout), line);
        games += usize::from(read.is_ok());
        let game = |read: Result<Entry, Error>| read.ok().map(|entry| entry.game);
        assert!(layout.is_inferred() || game(read) == game(alone));
    }
    assert!(!layout.is_inferred() || games >= 3);

    let rows: Vec<Vec<&[u8]>> =
        lines.iter().map(|line| line.split(|&byte| byte == b',').collect()).collect();
    let rows: Vec<&[&[u8]]> = rows.iter().map(Vec::as_slice).collect();
    for columns in FORMS {
        let reader = reader.layout(reader.choose_for_cells(columns, &rows));
        for cells in &rows {
            check_result(&reader.read_cells(columns, cells), cells.len().max(21) + 1);
        }
    }
}

/// The fast loop takes no comment, so a line with one shows what the parser makes of it.
fn check_fast_loop(reader: Reader, line: &[u8]) {
    let (mut score, commented) = ([0], [line, b" # ."].concat());
    if reader.score_lines(&[line, b"\n"].concat(), &mut score).games == 1 && commented.len() <= 4096
    {
        let entry = reader.read(&commented).unwrap();
        assert_eq!((entry.game.score(), &entry.doubt), (Some(score[0]), &None));
        assert_eq!(reader.read(line), Ok(entry));
    }
}

fn check_other_rules(line: &[u8]) {
    for rules in [Rules::Traditional, Rules::CurrentFrame] {
        let reader = Reader::new().finished_only().rules(rules);
        if let Some(other) = reader.read(line).err().and_then(|error| error.other_rules()) {
            assert!(other != rules && reader.rules(other).read(line).is_ok());
        }
    }
}

pub fn finished_score(line: &[u8]) -> Option<u16> {
    Reader::new().finished_only().read(line).ok()?.game.score()
}

fn check_result(result: &Result<Entry, Error>, length: usize) {
    let entry = match result {
        Ok(entry) => entry,
        Err(error) => {
            assert!((1..=10).contains(&error.frame()) && !error.to_string().is_empty());
            return check_span(error.span(), length);
        }
    };
    check_game(&entry.game);
    assert!(entry.recorded.is_none() || entry.recorded == entry.game.score());
    assert!(entry.name.is_none_or(|name| name.to_string().chars().eq(name.chars())));
    if let Some(doubt) = &entry.doubt {
        assert!(doubt.other_score() <= 300 && Some(doubt.other_score()) != entry.game.score());
        check_span(doubt.span(), length);
    }
}

fn check_span(span: Range<usize>, length: usize) {
    assert!(span.start <= span.end && span.end <= length, "{span:?} of {length}");
}

fn counts(game: &Game) -> Vec<u8> {
    game.balls().iter().map(|ball| ball.pins().count()).collect()
}

fn check_game(game: &Game) {
    let balls = counts(game);
    // Only a line of JSON can ask for these here, and the tests have their oracle.
    if game.rules() != Rules::Traditional {
        return;
    }
    assert!(oracle::frames(&balls).is_some());
    assert_eq!(game.score(), oracle::score(&balls));
    if !balls.is_empty() {
        let written = game.to_string();
        let again = tenpin::read(&written).unwrap();
        assert_eq!((counts(&again.game), again.name, again.doubt), (balls, None, None));
    }
}

fn check_ball_by_ball(mut rest: &[u8]) {
    let mut game = Game::new();
    loop {
        let before = game.clone();
        match game.throw_written(rest) {
            Ok(span) => rest = &rest[span.end..],
            Err(error) => {
                assert_eq!(game, before);
                check_span(error.span(), rest.len());
                return check_game(&game);
            }
        }
    }
}
