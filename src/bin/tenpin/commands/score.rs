//! `tenpin` and `tenpin card`: an answer for each game.

use alloc::boxed::Box;

use tenpin::{Engine, Kernel, Progress};

use crate::input::{self, Lines, Row, Sink, Wants};
use crate::options::{Command, Flag, Options};
use crate::output::scores::{self, BATCH, Printer};
use crate::output::{Console, Status, Stop, Stream, View, csv};

pub fn run(console: &mut Console, options: &Options) -> Result<(), Stop> {
    let mut bare =
        BareScores { engine: Engine::Asm, takes_any_form: !options.has(Flag::As), batches: None };
    if let Some(engine) = chosen_engine(options) {
        (bare.engine, bare.batches) = (engine, Batches::new(engine));
        if bare.batches.is_none() {
            let message =
                format_args!("this CPU or system cannot run that engine; try `--engine auto`");
            return Err(console.error(Status::Failed, "engine", message));
        }
    }
    if options.has(Flag::Csv) {
        console.out.text(csv::GAME_HEADER);
    }
    let is_card = options.command == Command::Card;
    let wants = if is_card { Wants::AnyGames } else { Wants::FinishedGames };
    let is_bare = !(is_card || options.has(Flag::Json) || options.has(Flag::Csv));
    let sink: &mut dyn Sink = if is_bare { &mut bare } else { &mut View::new(options) };
    input::read_all(console, options, wants, sink)?;
    Ok(())
}

fn chosen_engine(options: &Options) -> Option<Engine> {
    if options.is(Flag::Engine, "rust") {
        Some(Engine::Rust)
    } else if options.is(Flag::Engine, "asm") {
        Some(Engine::Asm)
    } else {
        options.is(Flag::Engine, "avx2").then_some(Engine::Avx2)
    }
}

impl Sink for View {
    fn take(&mut self, console: &mut Console, row: &Row) -> Result<(), Stop> {
        self.show(&mut console.out, row);
        Ok(())
    }
}

/// The only answers that a kernel can give.
struct BareScores {
    engine: Engine,
    takes_any_form: bool,
    /// Made for the first stream, unless an engine was chosen.
    batches: Option<Box<Batches>>,
}

impl Sink for BareScores {
    fn take(&mut self, console: &mut Console, row: &Row) -> Result<(), Stop> {
        scores::print(&mut console.out, row.game.min_score());
        Ok(())
    }

    fn take_hole(&mut self, out: &mut Stream, game: &[u8]) -> bool {
        self.engine.score(game).map(|score| scores::print(out, score)).is_some()
    }

    fn take_holes(&mut self, out: &mut Stream, lines: &mut Lines) {
        if self.batches.is_none() {
            self.batches = Batches::new(Engine::Avx2).or_else(|| Batches::new(Engine::Asm));
        }
        if let Some(batches) = &mut self.batches {
            batches.score(out, lines, self.takes_any_form);
        }
    }
}

/// A try at a kernel that scores fewer games than this saves little, and counts as fruitless.
const WORTH_A_TRY: usize = 3;

/// Gives a kernel many lines at a time.
struct Batches {
    kernel: Kernel,
    printer: Printer,
    scores: [u16; BATCH],
    /// The kernel's fruitless tries in a row.
    misses: u8,
    /// The turns to leave to the reader before the next try.
    pause: u8,
}

impl Batches {
    /// There are none if this CPU cannot run the `engine`.
    fn new(engine: Engine) -> Option<Box<Batches>> {
        let kernel = Kernel::new(engine)?;
        let batches =
            Batches { kernel, printer: Printer::new(), scores: [0; _], misses: 0, pause: 0 };
        Some(Box::new(batches))
    }

    /// Scores unread lines until one needs the whole reader. In a file of another notation every
    /// try of the kernel is wasted, so tries grow rarer while they fail.
    fn score(&mut self, out: &mut Stream, lines: &mut Lines, takes_any_form: bool) {
        while !lines.unread().is_empty() {
            if self.pause == 0 {
                let progress = self.kernel.score_lines(lines.unread(), &mut self.scores);
                let games = self.print(progress, out, lines);
                self.misses = if games < WORTH_A_TRY { self.misses.saturating_add(1) } else { 0 };
                self.pause = 1 + self.misses / 2;
                if games == BATCH {
                    self.pause = 0;
                    continue;
                }
            }
            self.pause -= 1;
            let room = if takes_any_form { 1 + 4 * usize::from(self.misses) } else { 0 };
            let progress = tenpin::score_lines(lines.unread(), &mut self.scores[..room]);
            if self.print(progress, out, lines) < room.max(1) {
                break;
            }
        }
    }

    /// Prints the scores of the lines that were taken, and says how many those are.
    fn print(&self, progress: Progress, out: &mut Stream, lines: &mut Lines) -> usize {
        lines.skip(progress.games, progress.bytes);
        self.printer.print(out, &self.scores[..progress.games]);
        progress.games
    }
}
