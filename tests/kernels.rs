//! Every kernel scores exactly the legal, finished games in the hole's notation.

mod support;

use support::games::{self, Random};
use support::oracle;
use tenpin::{Engine, Kernel};

fn kernels() -> Vec<(Engine, Kernel)> {
    let engines = [Engine::Rust, Engine::Asm, Engine::Avx2];
    engines.into_iter().filter_map(|engine| Some((engine, Kernel::new(engine)?))).collect()
}

#[test]
fn every_score_tenth_split_and_foul() {
    let games = games::thorough(&mut Random(1), 20_000);
    for (engine, kernel) in kernels() {
        for game in &games {
            let expected = oracle::score_hole(game.as_bytes()).expect("a legal game");
            assert_eq!(kernel.score(game.as_bytes()), Some(expected), "{engine:?} on {game:?}");
        }
    }
}
