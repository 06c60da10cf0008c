//! `tenpin sim`: games that a seed and a skill decide.

use alloc::format;

use tenpin::{Bowler, Rules};

use super::shared::skill::{Sides, SkillSource};
use crate::cli::{CommandLine, Flag};
use crate::diagnostic::{Diagnostic, Result};
use crate::linux;
use crate::render::games::View;
use crate::render::{Console, NamedGame};

pub struct Sim {
    games: u64,
    seed: Option<u64>,
    skill: SkillSource,
    rules: Rules,
    view: View,
}

impl Sim {
    pub fn new(line: &CommandLine) -> Result<Sim> {
        line.expect_operands(0)?;
        Ok(Sim {
            games: line.number(Flag::Games).unwrap_or(1),
            seed: line.number(Flag::Seed),
            skill: SkillSource::new(line)?,
            rules: line.rules(),
            view: View::new(line),
        })
    }

    #[inline(never)] // or every command would pay two page faults for the stack that a skill takes
    pub fn run(mut self, console: &mut Console) -> Result {
        let skill = self.skill.read(console, self.rules, Sides::default())?.bowler.skill;
        let seed = self.seed.map_or_else(|| new_seed(console), Ok)?;
        let mut bowler = Bowler::with_skill(&skill, seed);
        for line in 1..=self.games {
            if console.out.failure.is_some() {
                break;
            }
            let game = &bowler.bowl_under(self.rules);
            self.view.show(&mut console.out, &NamedGame { name: None, game, recorded: None, line });
        }
        Ok(())
    }
}

fn new_seed(console: &mut Console) -> Result<u64> {
    let seed = linux::random_seed().map_err(|errno| Diagnostic::io("get", "a seed", errno))?;
    console.report(Diagnostic::note("seed", format!("repeat this run with --seed {seed}")));
    console.flush();
    Ok(seed)
}
