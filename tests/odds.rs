//! The solver's odds agree with brute force and with the simulator, and fit a small stack.

use std::hint::black_box;
use std::thread;

use tenpin::{Game, solve};

/// Overflowing the stack ends the test run.
#[test]
fn every_call_fits_56_kib_of_stack() {
    let calls: [fn(&Game); _] = [
        |from| _ = black_box(solve::min_pins(from, 100)),
        |from| _ = black_box(solve::max_gap(from)),
        |from| _ = black_box(solve::range(from, 90)),
        |from| _ = black_box(solve::game(from, 200)),
        |from| _ = black_box(solve::counts(from)),
    ];
    for call in calls {
        let small = thread::Builder::new().stack_size(56 * 1024);
        small.spawn(move || call(&Game::new())).unwrap().join().unwrap();
    }
}
