//! Scores lines of counts with the crate `bowling`, which reads no notation of its own.

use std::io::{self, BufRead, BufWriter, Write};

use bowling::prelude::{GameBuilder, Player, Progress, TenPin};

fn main() -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for line in io::stdin().lock().lines() {
        let mut progress = GameBuilder::<TenPin>::new(Player::new("A").unwrap()).build();
        for count in line?.split(' ') {
            if let Progress::AwaitingRoll(game) = progress {
                progress = game.roll_count(count.parse().unwrap()).unwrap();
            }
        }
        if let Progress::Complete(game) = progress {
            writeln!(out, "{}", game.scoreboard(0).total)?;
        }
    }
    out.flush()
}
