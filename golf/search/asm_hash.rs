//! Finds the constants of the hash in `asm/golf.s` and `asm/tiny.s`:
//!
//! ```text
//! hash:   xor     $flip, %al
//!         cmp     $floor, %al
//!         js      next            # not a ball
//! stir:   add     $add, %al
//!         sbb     $sbb, %al
//!         sub     $sub, %al
//!         jz      rack            # a mark
//!         jnc     stir            # else %al is 255 - pins
//! ```
//!
//! `rustc --edition=2024 -O golf/search/asm_hash.rs && ./asm_hash` prints every solution.

/// A space, and the two bytes that every split starts with.
const NOT_BALLS: [u8; 3] = [b' ', 0xe2, 0x91];

#[derive(Clone, Copy, PartialEq)]
enum Ball {
    Pins(u8),
    Mark,
}

/// Every byte that ends a ball, and what it stands for.
fn balls() -> Vec<(u8, Ball)> {
    let mut balls = vec![(b'-', Ball::Pins(0)), (b'F', Ball::Pins(0))];
    balls.extend([(b'X', Ball::Mark), (b'/', Ball::Mark)]);
    balls.extend((1..=9).map(|pins| (b'0' + pins, Ball::Pins(pins))));
    balls.extend((5..=8).map(|pins| (0xa4 + (pins - 5), Ball::Pins(pins))));
    balls
}

/// Whether `cmp $floor` sets the sign for the bytes to pass over, and for no ball.
fn separates(flip: u8, floor: u8, balls: &[(u8, Ball)]) -> bool {
    let compare = |byte: u8| ((byte ^ flip) as i8).overflowing_sub(floor as i8);
    // Overflow would make the code at `next` take the byte for a window's first ball.
    NOT_BALLS.iter().all(|&byte| matches!(compare(byte), (..0, false)))
        && balls.iter().all(|&(byte, _)| compare(byte).0 >= 0)
}

/// Runs the loop at `stir`; `None` if it never ends.
fn stir(mut al: u8, [add, sbb, sub]: [u8; 3]) -> Option<Ball> {
    for _ in 0..256 {
        let (sum, carry) = al.overflowing_add(add);
        match sum.wrapping_sub(sbb).wrapping_sub(carry.into()).overflowing_sub(sub) {
            (0, _) => return Some(Ball::Mark),
            (rest, true) => return Some(Ball::Pins(255 - rest)),
            (rest, false) => al = rest,
        }
    }
    None
}

fn main() {
    let balls = balls();
    for flip in 0..=255 {
        let floors: Vec<u8> = (0..=255).filter(|&floor| separates(flip, floor, &balls)).collect();
        if floors.is_empty() {
            continue;
        }
        // The loop ends on `sub` values: ten are needed, and each spare one makes a hit rarer.
        for sub in 10..=16 {
            for [add, sbb] in (0..=u16::MAX).map(u16::to_be_bytes) {
                let steps = [add, sbb, sub];
                if balls.iter().all(|&(byte, ball)| stir(byte ^ flip, steps) == Some(ball)) {
                    println!("xor {flip}, cmp {floors:?}, add {add}, sbb {sbb}, sub {sub}");
                }
            }
        }
    }
}
