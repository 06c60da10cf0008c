//! `tenpin` and `tenpin card`: an answer for each game.

use tenpin::{Engine, Kernel};

use crate::cli::{CommandLine, CommandName, Flag};
use crate::diagnostic::{Diagnostic, Result};
use crate::input::{Bowled, Input, Row, Sink, Wanted, Wants};
use crate::render::games::View;
use crate::render::{Console, NamedGame, scores};

pub struct Score {
    input: Input,
    wanted: Wanted,
    /// It is `None` if only the scores are printed.
    view: Option<View>,
}

impl Score {
    pub fn new(line: &CommandLine) -> Result<Score> {
        let engine = match line.choice(Flag::Engine) {
            Some("rust") => Some(Engine::Rust),
            Some("asm") => Some(Engine::Asm),
            Some("avx2") => Some(Engine::Avx2),
            _ => None,
        };
        if engine.is_some_and(|engine| Kernel::new(engine).is_none()) {
            let message = "this CPU or system cannot run that engine; try `--engine auto`";
            return Err(Diagnostic::failure("engine", message));
        }
        let (wanted, view) = match line.command {
            CommandName::Card => (Wanted::AnyGames, Some(View::new(line))),
            _ if line.has(Flag::Json) || line.has(Flag::Csv) => {
                (Wanted::FinishedGames, Some(View::new(line)))
            }
            _ => (Wanted::BareScores(engine), None),
        };
        Ok(Score { input: Input::new(line)?, wanted, view })
    }

    pub fn run(self, console: &mut Console) -> Result {
        let wants = Wants::only(self.wanted);
        let account = match self.view {
            Some(mut view) => {
                view.begin(&mut console.out);
                self.input.read(console, wants, &mut view)?
            }
            None => self.input.read(console, wants, &mut ScorePrinter)?,
        };
        account.report(console);
        Ok(())
    }
}

impl Sink for View {
    fn take(&mut self, console: &mut Console, row: &Row) -> Result {
        for bowled in row.games {
            if let Bowled::Balls { game, recorded } = bowled {
                let named = NamedGame { name: row.name, game, recorded: *recorded, line: row.line };
                self.show(&mut console.out, &named);
            }
        }
        Ok(())
    }
}

struct ScorePrinter;

impl Sink for ScorePrinter {
    fn take(&mut self, console: &mut Console, row: &Row) -> Result {
        row.games.iter().for_each(|game| scores::print(&mut console.out, &[game.score()]));
        Ok(())
    }

    fn take_scores(&mut self, console: &mut Console, scores: &[u16]) {
        scores::print(&mut console.out, scores);
    }
}
