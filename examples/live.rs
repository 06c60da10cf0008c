//! Keeps a live score with the library: `cargo run --example live`.

use tenpin::{Game, IllegalBall, Pins};

/// What a scorer's keypad sends.
#[derive(Clone, Copy, Debug)]
enum Key {
    Count(u8),
    Split(u8),
    Foul,
    Undo,
}

fn press(game: &mut Game, key: Key) -> Result<(), IllegalBall> {
    match key {
        Key::Count(count) => game.throw(Pins::try_from(count)?)?,
        Key::Split(count) => game.throw_split(Pins::try_from(count)?)?,
        Key::Foul => game.throw_foul()?,
        Key::Undo => _ = game.undo(),
    }
    Ok(())
}

fn show(game: &Game) {
    let (sheet, min, max) = (game.to_string(), game.min_score(), game.max_score());
    match game.current_frame() {
        Some(frame) => {
            println!("{sheet:30}  frame {frame}, {} standing, {min} to {max}", game.standing());
        }
        None => println!("{sheet:30}  final score {min}"),
    }
}

pub(crate) fn main() -> Result<(), IllegalBall> {
    use Key::*;

    let mut game = Game::from_counts(&[10, 7, 3, 9, 0, 10, 0, 8])?;
    show(&game);
    let keys = [Split(8), Count(3), Count(2), Foul, Count(5), Undo, Count(6)];
    for key in keys.into_iter().chain([10, 10, 10, 8, 1].map(Count)) {
        match press(&mut game, key) {
            Ok(()) => show(&game),
            Err(illegal) => println!("{key:?} is refused: {illegal}"),
        }
    }
    Ok(())
}
