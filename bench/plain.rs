//! The scorer that most Rust programmers would write: lines, a Vec of balls, buffered output.
//! It does not validate.

use std::io::{self, BufRead, BufWriter, Write};

fn main() -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for line in io::stdin().lock().lines() {
        let mut balls: Vec<u32> = Vec::with_capacity(21);
        for symbol in line?.chars() {
            match symbol {
                'X' => balls.push(10),
                '/' => balls.push(10 - balls[balls.len() - 1]),
                '-' | 'F' => balls.push(0),
                '1'..='9' => balls.push(symbol as u32 - '0' as u32),
                '⑤'..='⑧' => balls.push(symbol as u32 - '⑤' as u32 + 5),
                _ => {}
            }
        }
        let (mut score, mut at) = (0, 0);
        for _ in 0..10 {
            let pair = balls[at] + balls[at + 1];
            score += if pair >= 10 { pair + balls[at + 2] } else { pair };
            at += if balls[at] == 10 { 1 } else { 2 };
        }
        writeln!(out, "{score}")?;
    }
    out.flush()
}
