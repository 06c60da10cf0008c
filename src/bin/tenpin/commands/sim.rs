//! `tenpin sim`.

use tenpin::Bowler;

use super::skill;
use crate::input::Row;
use crate::linux;
use crate::options::{Flag, Options};
use crate::output::numbers::Number;
use crate::output::{Console, Stop, View};

pub fn run(console: &mut Console, options: &Options) -> Result<(), Stop> {
    options.expect_operands(0)?;
    let skill = skill::of_bowler(console, options);
    let Ok(skill) = &skill else { return Err(Stop::Reported) };
    let seed = match options.number(Flag::Seed) {
        Some(seed) => seed,
        None => {
            let seed =
                linux::random_seed().map_err(|errno| console.failure("get", b"a seed", errno))?;
            console.note("seed", format_args!("repeat this run with --seed {}", Number(seed)));
            console.flush();
            seed
        }
    };
    let (mut bowler, mut view) = (Bowler::with_skill(skill, seed), View::new(options));
    let (games, mut bowled) = (options.number(Flag::Games).unwrap_or(1), 0);
    while bowled < games && console.out.failure.is_none() {
        bowled += 1;
        view.show(&mut console.out, &Row::new(None, &bowler.bowl(), bowled));
    }
    Ok(())
}
