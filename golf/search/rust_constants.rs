//! Finds the constants of golf/entry.rs, one expression at a time.
//!
//!     rustc --edition=2024 -O -o target/rust_constants golf/search/rust_constants.rs
//!     target/rust_constants

const SPACE: u16 = b' ' as u16;
const SPARE: u16 = b'/' as u16;
const STRIKE: u16 = b'X' as u16;
/// 10 modulo 11, and high enough to keep every spare's code above 63.
const SPARE_BASE: u16 = 87;

/// Each symbol but the spare, with its pins.
fn symbols() -> Vec<(u16, u16)> {
    let counts = ('1'..='9').zip(1..).chain(('⑤'..='⑧').zip(5..));
    let others = [(' ', 0), ('-', 0), ('F', 0), ('X', 10)];
    counts.chain(others).map(|(symbol, pins)| (symbol as u16, pins)).collect()
}

/// Whether `code` gives pins modulo 11, sets the strike apart, and leaves the spare to the gate.
fn is_code(code: impl Fn(u16) -> u16) -> bool {
    let fits = |&(symbol, pins): &(u16, u16)| {
        // A strike's code lies between the space and the lowest ball.
        let range = if symbol == STRIKE { SPACE..=44 } else { 0..=SPARE_BASE - 64 };
        code(symbol) % 11 == pins && range.contains(&code(symbol))
    };
    code(SPARE) == 0 && symbols().iter().all(fits)
}

/// Whether shifting by `count` passes a spare's code and clears it for every other symbol.
fn is_gate(count: impl Fn(u16) -> u16) -> bool {
    let passed = |symbol| SPARE_BASE.wrapping_shr(count(symbol).into());
    passed(SPARE) == SPARE_BASE && symbols().iter().all(|&(symbol, _)| passed(symbol) == 0)
}

/// Whether `step(m, c, p / c)` and `weight(m)` weigh each ball rightly after any earlier frames.
fn is_weighing(step: impl Fn(u16, u16, u16) -> u16, weight: impl Fn(u16) -> u16) -> bool {
    // Each state is `m`, and the bonuses owed to the next two balls.
    let mut states = vec![(0, [0, 0])];
    let mut at = 0;
    while let Some(&start) = states.get(at) {
        for frame in ["11 ", "1/ ", " X ", "XXX", "X1/", "1/1", "1/X"] {
            let (mut m, mut owed) = start;
            let mut code = 0;
            for c in frame.encode_utf16() {
                m = step(m, c, code / c);
                if c == SPACE {
                    owed = [owed[0] + u16::from(code > 31), owed[1] + u16::from(code == 43)];
                } else if weight(m) == 1 + owed[0] {
                    owed = [owed[1], 0];
                } else {
                    return false;
                }
                code = match c {
                    STRIKE => 43,
                    SPARE => SPARE_BASE,
                    _ => 0,
                };
            }
            // Only a tenth frame ends without a space.
            if frame.ends_with(' ') && !states.contains(&(m, owed)) {
                states.push((m, owed));
            }
        }
        at += 1;
    }
    true
}

fn main() {
    for divisor in 1..100 {
        for modulus in 1..10 {
            if is_code(|c| c % 48 % c + !c / divisor % modulus) {
                println!("code    c%48%c+!c/{divisor}%{modulus}");
            }
        }
    }
    for dividend in (1..1000).filter(|dividend| is_gate(|c| dividend % c)) {
        println!("gate    {SPARE_BASE}-p>>{dividend}%c");
    }
    // Below the lowest ball, a dividend leaves one remainder at a space and another at all balls.
    for dividend in SPACE..45 {
        for digits in 0..10_000 {
            let [first, second, offset, divisor] =
                [1000, 100, 10, 1].map(|unit| digits / unit % 10);
            let step = |m, c, flag| (dividend % c % first * m % second + offset) | flag;
            if first * second * divisor != 0 && is_weighing(step, |m| m / divisor) {
                println!("weight  {dividend}%c%{first}*m%{second}+{offset}|p/c and m/{divisor}");
            }
        }
    }
}
