//! Finds the constants that count a window's balls in `asm/golf.s` and `asm/frames.s`:
//!
//! ```text
//! frame:  mov     $start, %dl
//! count:  sbb     $step, %dl      # as the window opens, and after each ball
//!         jo      frame           # else carry means that this was the first ball
//! ```
//!
//! `rustc --edition=2024 -O golf/search/asm_window.rs && ./asm_window` prints every solution.

const EXIT_GROUP: i32 = 231;

/// Whether a window of these balls opens, flags its first ball, and ends just at its last.
/// A ball is `true` if it leaves pins, and so sets carry.
fn counts(start: u8, step: u8, balls: &[bool]) -> bool {
    let mut dl = start;
    [false].iter().chain(balls).enumerate().all(|(ball, &carry)| {
        let signed = i16::from(dl as i8) - i16::from(step as i8) - i16::from(carry);
        let (overflow, borrow);
        ((dl, borrow), overflow) = (dl.borrowing_sub(step, carry), i8::try_from(signed).is_err());
        if ball == balls.len() { overflow } else { !overflow && borrow == (ball == 1) }
    })
}

fn counts_every_window(start: u8, step: u8) -> bool {
    let with_a_mark = [[false, false], [false, true], [true, false]];
    let three_balls = |&[first, second]: &[bool; 2]| {
        [false, true].iter().all(|&third| counts(start, step, &[first, second, third]))
    };
    counts(start, step, &[true, true]) && with_a_mark.iter().all(three_balls)
}

/// How many frames `mov $EXIT_GROUP, %dl; imul $factor, %edx, %edx` lets by, up to twenty.
fn frames_before_overflow(factor: i32) -> usize {
    let next = |&edx: &i32| (edx & !0xff | EXIT_GROUP).checked_mul(factor);
    std::iter::successors(Some(0), next).skip(1).take(20).count()
}

fn main() {
    for [start, step] in (0..=u16::MAX).map(u16::to_be_bytes) {
        if !counts_every_window(start, step) {
            continue;
        }
        println!("start {start}, step {step}");
        // frames.s has no byte to spare for `start`, so its frame counter must leave that behind.
        for factor in -128..128 {
            if (EXIT_GROUP * factor) as u8 == start && frames_before_overflow(factor) == 10 {
                println!("imul {factor}, step {step}");
            }
        }
    }
}
