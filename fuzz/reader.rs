//! What the library's reader accepts, the oracle must find legal, and score the same.

use std::ops::Range;

use tenpin::{Entry, Error, Form, Game, Reader};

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
