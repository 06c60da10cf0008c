//! Other people's scorers, each beside tenpin on the form that it reads.

use crate::inputs::PoolGame;
use crate::measure::{Job, race};
use crate::rivals;
use crate::shared::{Bench, row, tenpin};

const GAMES: usize = 192_000;

struct Peer {
    name: &'static str,
    job: Job,
    write: fn(&PoolGame) -> String,
    /// A game's score is the last word of the last of these.
    lines_per_game: usize,
}

pub fn run(bench: &Bench) {
    let count = bench.amount(GAMES);
    println!("\n{count} games, each scorer on the form that it reads");
    for peer in peers(bench) {
        let input = bench.pool.games("peer", count, peer.write);
        let job = peer.job.on(&input.file.0);
        let printed = job.output();
        let last_lines = printed.lines().skip(peer.lines_per_game - 1).step_by(peer.lines_per_game);
        let answers = last_lines.filter_map(|line| line.split(' ').next_back());
        let right = answers.zip(input.scores.lines()).filter(|(got, score)| got == score).count();
        let [theirs, ours] = race(5, [&job, &input.checked(&tenpin(&[]))]);
        let figure = format!("{:.0} x tenpin on that file; {} wrong", theirs / ours, count - right);
        row(peer.name, theirs, &figure);
    }
}

fn peers(bench: &Bench) -> [Peer; 3] {
    [
        Peer {
            name: "crate bowling 0.2.0",
            job: rivals::bowling_crate(&bench.rivals),
            write: |sample| sample.counts(" "),
            lines_per_game: 1,
        },
        Peer {
            name: "crate bowling_score 1.2.1",
            job: rivals::bowling_score_crate(&bench.rivals),
            write: |sample| sample.frames(" ").to_lowercase(),
            lines_per_game: 2,
        },
        Peer {
            name: "npm bowling 1.4.3",
            job: rivals::npm_bowling(&bench.rivals),
            write: |sample| sample.frames(" "),
            lines_per_game: 1,
        },
    ]
}
