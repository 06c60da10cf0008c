//! `tenpin sim`.

use super::console::{Console, Reported};
use super::options::Options;
use super::output::Part;
use super::view::View;
use crate::simulate::Bowler;

const DEFAULT_AVERAGE: u16 = 150;

#[inline(never)]
pub fn run(console: &mut Console, options: &Options) -> Result<(), Reported> {
    options.expect_operands(console, 0)?;
    let seed = match options.seed {
        Some(seed) => seed,
        None => {
            let seed = console
                .system
                .random_seed()
                .map_err(|fault| console.fault("get", b"a seed", fault))?;
            console.errors().say("note: repeat this run with --seed {}\n", &[Part::Number(seed)]);
            console.flush();
            seed
        }
    };
    let average = options.average.unwrap_or(DEFAULT_AVERAGE);
    let mut bowler = Bowler::new(average, seed).expect("the average was checked");
    let mut view = View::new(console, options);
    let mut bowled = 0;
    while bowled < options.games.unwrap_or(1) && console.out.fault.is_none() {
        bowled += 1;
        view.show(&mut console.out, None, &bowler.bowl(), bowled);
    }
    Ok(())
}
