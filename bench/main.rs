//! `make bench`: the figures of docs/performance.md. Every scorer's answers are checked against the
//! oracle before it is timed.

mod inputs;
mod measure;
#[path = "../tests/program/mod.rs"]
mod program;
mod rivals;
#[path = "../tests/support/mod.rs"]
mod support;

use std::fs;
use std::path::Path;

use inputs::{Input, Pool, Sample};
use measure::{Job, race, sorted_times};
use support::forms::{self, Form};
use support::games::Random;

const MANY: usize = 9_600_000;
const FEW: usize = MANY / 10;
const FEWEST: usize = FEW / 5;

fn main() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("bench");
    fs::create_dir_all(&folder).unwrap();
    let cpu = fs::read_to_string("/proc/cpuinfo").unwrap();
    println!(
        "CPU:{}",
        cpu.lines().find_map(|line| line.strip_prefix("model name\t:")).unwrap_or_default()
    );
    println!("Binary: {} bytes", fs::metadata(program::PATH).unwrap().len());

    let bench = Bench { pool: Pool::new(), folder: &folder };
    bench.streams();
    bench.arguments();
    bench.notations();
    simulator_and_solver();
    bench.peers();
    fs::remove_file(folder.join("clean")).unwrap();
    fs::remove_file(folder.join("other")).unwrap();
}

fn tenpin(arguments: &[&str]) -> Job {
    Job::new(program::PATH, arguments)
}

/// `job` on `input`, once it has given the right scores.
fn checked(job: &Job, input: &Input) -> Job {
    let job = job.on(&input.path);
    assert!(job.output() == input.scores, "wrong scores");
    job
}

fn row(work: &str, seconds: f64, figure: String) {
    println!("  {work:<40}{:>10.2} ms   {figure}", seconds * 1e3);
}

fn rate(games: usize, seconds: f64) -> String {
    format!("{:.2} million games a second", games as f64 / seconds / 1e6)
}

struct Bench<'a> {
    pool: Pool,
    folder: &'a Path,
}

impl Bench<'_> {
    fn file(&self, name: &str, count: usize, mut write: impl FnMut(&Sample) -> String) -> Input {
        self.pool.file(&self.folder.join(name), count, |sample| (write(sample), true))
    }

    fn streams(&self) {
        let clean = self.file("clean", MANY, |sample| sample.text.clone());
        println!("\n{MANY} games, {} bytes", fs::metadata(&clean.path).unwrap().len());
        let auto = checked(&tenpin(&[]), &clean);
        let [wc, fastest] = race(21, [&Job::new("wc", &["-l"]).on(&clean.path), &auto]);
        row("wc -l", wc, String::new());
        let peak = auto.peak_kib();
        row(
            "tenpin",
            fastest,
            format!("{:.2} x wc -l; {}; peak {peak} KiB", fastest / wc, rate(MANY, fastest)),
        );

        let against_clean = |work, job: &Job, rounds| {
            let [clean, other] = race(rounds, [&auto, job]);
            row(
                work,
                other,
                format!("{:.2} x the clean file; peak {} KiB", other / clean, job.peak_kib()),
            );
        };
        let crlf = self.file("other", MANY, |sample| format!("{}\r", sample.text));
        against_clean("with CRLF", &checked(&tenpin(&[]), &crlf), 21);
        for (work, is_legal) in [("with 1% in another notation", true), ("with 1% illegal", false)]
        {
            let mut random = Random(3);
            let mixed = self.pool.file(&self.folder.join("other"), MANY, |sample| {
                match random.percent(1) {
                    true if is_legal => (sample.frames(" | "), true),
                    true => (spoil(&sample.text, random.below(9)), false),
                    false => (sample.text.clone(), true),
                }
            });
            against_clean(work, &checked(&tenpin(&[]), &mixed), 21);
        }
        against_clean(
            "ten times the input",
            &tenpin(&["--file", clean.path.to_str().unwrap()].repeat(10)),
            5,
        );

        let jobs =
            [rivals::plain(self.folder), tenpin(&["--engine=rust"]), tenpin(&["--engine=asm"])];
        let [plain, rust, asm] = race(5, jobs.map(|job| checked(&job, &clean)).each_ref());
        row("plain std Rust", plain, String::new());
        row("tenpin --engine rust", rust, format!("{:.1} x as fast as plain", plain / rust));
        row("tenpin --engine asm", asm, format!("{:.1} x as fast as plain", plain / asm));
    }

    fn arguments(&self) {
        println!("\n40 games as arguments");
        let samples = self.pool.first(40);
        let games: Vec<&str> = samples.iter().map(|sample| sample.text.as_str()).collect();
        assert_eq!(
            tenpin(&games).output(),
            program::lines(samples.iter().map(|sample| sample.score))
        );
        let [exit, ours] = race(5001, [&rivals::only_exit(self.folder, &games), &tenpin(&games)]);
        row("a static binary that only exits", exit, String::new());
        row("tenpin", ours, format!("{:+.1}%", 100.0 * (ours / exit - 1.0)));
    }

    fn notations(&self) {
        println!("\n{FEW} games in other notations");
        let time = |work, write: &mut dyn FnMut(&Sample) -> String| {
            let job = checked(&tenpin(&[]), &self.file("other", FEW, write));
            // A rate has no partner to share a busy spell with, so its spread is shown too.
            let [times] = sorted_times(15, [&job]);
            let [best, worst] = [times[0], times[14]].map(|seconds| FEW as f64 / seconds / 1e6);
            row(work, times[7], format!("{} ({worst:.2} to {best:.2})", rate(FEW, times[7])));
        };
        let mut random = Random(4);
        time("X 7/ 9-", &mut |sample| sample.frames(" "));
        time("x7/9-", &mut |sample| sample.frames("").to_lowercase());
        time("Ana: X, 7/, 9-", &mut |sample| format!("Ana: {}", sample.frames(", ")));
        time("[10, 7, 3, 9, 0]", &mut |sample| format!("[{}]", sample.counts(", ")));
        time("10,,7,3,9,0", &mut |sample| {
            forms::write(&mut random, &sample.balls, Form::Sheet)
                .replace([';', '\t'], ",")
                .replace('"', "")
        });
    }

    fn peers(&self) {
        println!("\n{FEWEST} games, each scorer on the form that it reads");
        let race_with = |name,
                         peer: Job,
                         write: &dyn Fn(&Sample) -> String,
                         scores: &dyn Fn(String) -> String| {
            let input = self.file("other", FEWEST, write);
            let peer = peer.on(&input.path);
            let answers = scores(peer.output());
            let right = answers
                .lines()
                .zip(input.scores.lines())
                .filter(|(got, expected)| got == expected)
                .count();
            let [theirs, ours] = race(5, [&peer, &checked(&tenpin(&[]), &input)]);
            row(
                name,
                theirs,
                format!("{:.0} x tenpin on that file; {} wrong", theirs / ours, FEWEST - right),
            );
        };
        race_with(
            "crate bowling 0.2.0",
            rivals::bowling_crate(self.folder),
            &|sample| sample.counts(" "),
            &|out| out,
        );
        // It prints a line of marks, and a line of running totals.
        let last_totals = |out: String| {
            program::lines(
                out.lines().skip(1).step_by(2).filter_map(|line| line.split(' ').next_back()),
            )
        };
        let lower_case = |sample: &Sample| sample.frames(" ").to_lowercase();
        race_with(
            "crate bowling_score 1.2.1",
            rivals::bowling_score_crate(self.folder),
            &lower_case,
            &last_totals,
        );
        race_with(
            "npm bowling 1.4.3",
            rivals::npm_bowling(self.folder),
            &|sample| sample.frames(" "),
            &|out| out,
        );
    }
}

/// Makes one frame knock down eleven pins.
fn spoil(game: &str, frame: usize) -> String {
    let mut symbols: Vec<char> = game.chars().collect();
    symbols[3 * frame..][..2].copy_from_slice(&['5', '6']);
    symbols.into_iter().collect()
}

fn simulator_and_solver() {
    println!("\nThe simulator and the solver");
    let sim = tenpin(&["sim", "--plain", "--seed=1", &format!("--games={FEW}")]);
    let [seconds] = race(5, [&sim]);
    row("sim --plain", seconds, format!("{}; peak {} KiB", rate(FEW, seconds), sim.peak_kib()));
    for question in ["min-pins 100", "max-gap", "range 90", "game 200", "count", "summary"] {
        let work = format!("solve {question}");
        let job = tenpin(&work.split(' ').collect::<Vec<_>>());
        row(&work, race(21, [&job])[0], format!("peak {} KiB", job.peak_kib()));
    }
}
