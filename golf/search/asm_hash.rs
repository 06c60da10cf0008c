//! Finds the constants of the hash in `asm/golf.s` and `asm/frames.s`:
//!
//! ```text
//! hash:   xor     $flip, %al
//!         sub     $offset, %al
//! stir:   sbb     $stride, %al
//!         sbb     $reach, %al
//!         jo      next            # not a ball
//!         ja      stir
//!         adc     %al, %bl        # takes a ball's pins off %bl; only a mark does not carry
//! ```
//!
//! `rustc --edition=2024 -O golf/search/asm_hash.rs && ./asm_hash` prints every solution.

#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    Pins(u8),
    Mark,
    NotABall,
}

/// Every byte of the notation, and what it stands for.
fn meanings() -> Vec<(u8, Meaning)> {
    let mut bytes = vec![(b'-', Meaning::Pins(0)), (b'F', Meaning::Pins(0))];
    bytes.extend((1..=9).map(|pins| (b'0' + pins, Meaning::Pins(pins))));
    bytes.extend((5..=8).map(|pins| (0xa4 + (pins - 5), Meaning::Pins(pins))));
    bytes.extend([b'X', b'/'].map(|byte| (byte, Meaning::Mark)));
    // A space, and the two bytes that every split starts with.
    bytes.extend([b' ', 0xe2, 0x91].map(|byte| (byte, Meaning::NotABall)));
    bytes
}

/// The result, the carry flag and the overflow flag.
fn sbb(al: u8, constant: u8, carry: bool) -> (u8, bool, bool) {
    let (result, borrow) = al.borrowing_sub(constant, carry);
    let signed = i16::from(al as i8) - i16::from(constant as i8) - i16::from(carry);
    (result, borrow, i8::try_from(signed).is_err())
}

/// Runs the hash; `None` if it never ends, or ends in a way that the entry cannot use.
fn hash(byte: u8, [flip, offset, stride, reach]: [u8; 4]) -> Option<Meaning> {
    let (mut al, mut carry) = (byte ^ flip).overflowing_sub(offset);
    for _ in 0..256 {
        let (stirred, borrow, _) = sbb(al, stride, carry);
        match sbb(stirred, reach, borrow) {
            // Carry would make the code at `next` take the byte for a window's first ball.
            (_, borrow, true) => return (!borrow).then_some(Meaning::NotABall),
            (rest @ 246.., true, _) => return Some(Meaning::Pins(255 - rest)),
            // Even with ten pins standing, the sum stays under 256.
            (..=244, true, _) | (0, false, _) => return Some(Meaning::Mark),
            (_, true, _) => return None,
            (rest, false, _) => (al, carry) = (rest, false),
        }
    }
    None
}

fn main() {
    let meanings = meanings();
    // More pins must give a lower result, so the digits' four low bits are flipped.
    for flip in (0x0f..=0xff).step_by(0x10) {
        // The loop ends on `reach` values: ten are needed, and each spare one makes a hit rarer.
        for reach in 10..=16 {
            for [offset, stride] in (0..=u16::MAX).map(u16::to_be_bytes) {
                let constants = [flip, offset, stride, reach];
                if meanings.iter().all(|&(byte, meaning)| hash(byte, constants) == Some(meaning)) {
                    println!("xor {flip}, sub {offset}, sbb {stride}, sbb {reach}");
                }
            }
        }
    }
}
