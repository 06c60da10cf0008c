//! Failed, slow and interrupted I/O loses nothing in silence.

mod program;

use std::fs::{self, File};
use std::io::{Read, Write};
use std::os::fd::AsRawFd;
use std::time::Duration;

use program::trace::{self, Verdict};
use program::{GAME, file, run, run_on, shell};

#[test]
fn output_that_cannot_be_written() {
    for command in
        [&format!("'{GAME}'"), "--help", "sim --seed 1 --games 999999999999", "solve count"]
    {
        shell(&format!("tenpin {command} >/dev/full")).fails(2, "standard output: no space left");
        shell(&format!("tenpin {command} >&-")).fails(2, "standard output: it is closed");
    }
    shell(&format!("yes '{GAME}' | tenpin >/dev/full")).fails(2, "no space left");

    // The input then takes descriptor 1, and must come to no harm.
    let path = file("becomes-stdout.txt", GAME);
    shell(&format!("tenpin --file '{path}' >&-")).fails(2, "it is closed");
    assert_eq!(fs::read_to_string(path).unwrap(), GAME);
}

#[test]
fn input_that_cannot_be_read() {
    run(&["--file", "no/such"]).fails(2, "cannot read no/such: no such file");
    run(&["--file", "."]).fails(2, "cannot read .: it is a directory");
    run(&["--file", &"a".repeat(20_000)]).fails(2, "the name is too long");
    shell("tenpin <&-").fails(2, "cannot read standard input: it is closed");

    let ran = run(&["--file", "no/such", "56", GAME]);
    assert_eq!((ran.status, &*ran.out), (Some(2), "167\n"));
}

#[test]
fn a_closed_standard_error_changes_nothing_else() {
    let ran = shell(&format!("tenpin 56 '{GAME}' 2>&-"));
    assert_eq!((ran.status, &*ran.out), (Some(1), "167\n"));
}

#[test]
fn a_reader_that_leaves_ends_it_quietly() {
    for signals in ["", "trap '' PIPE;"] {
        let script = format!("yes '{GAME}' | ({signals} tenpin) | head -1");
        assert_eq!(shell(&script).success(), "167\n");
    }
}

#[test]
fn a_300_mb_line_in_little_memory() {
    let input = format!("head -c 300000000 /dev/zero | tr '\\0' X; printf '\\n{GAME}\\n56'");
    let ran = shell(&format!("({input}) | (ulimit -v 16384; ulimit -s 256; tenpin)"));
    assert_eq!((ran.status, &*ran.out), (Some(1), "167\n"));
    assert!(
        ran.errors
            .starts_with("error: the line is longer than 4096 bytes\n --> <stdin>:1\n  = help")
    );
    assert!(ran.errors.contains("<stdin>:3"));
}

#[test]
fn the_line_limit_is_exact() {
    assert_eq!(run_on(&[], format!("{GAME:4096}\r\n")).success(), "167\n");
    run_on(&[], format!("{GAME:4097}\n")).fails(1, "longer than 4096");
    run(&[format!("{GAME:4097}")]).fails(1, "longer than 4096");
}

#[test]
fn interrupted_and_short_calls_lose_nothing() {
    let input = file("interrupted.txt", format!("{GAME}\n").repeat(300));
    let output = file("interrupted.out", "");
    let mut command = program::command(&["--file", &input]);
    command.stdout(File::create(&output).unwrap());
    let mut turn = 0;
    let traced = trace::run(command, |call| {
        turn += usize::from(call != libc::SYS_poll);
        match (call, turn % 3) {
            (libc::SYS_open | libc::SYS_read | libc::SYS_write | libc::SYS_poll, 1) => {
                Verdict::Fail(libc::EINTR)
            }
            (libc::SYS_read | libc::SYS_write, 2) => Verdict::Fail(libc::EAGAIN),
            (libc::SYS_read, _) => Verdict::Shorten(1000),
            (libc::SYS_write, _) => Verdict::Shorten(7),
            _ => Verdict::Allow,
        }
    });
    assert!(traced.calls.contains(&libc::SYS_poll));
    assert_eq!((traced.status, fs::read_to_string(output).unwrap()), (0, "167\n".repeat(300)));
}

#[test]
fn non_blocking_pipes_with_slow_ends_lose_nothing() {
    const GAMES: usize = 100_000;
    let (its_input, mut input) = std::io::pipe().unwrap();
    let (mut output, its_output) = std::io::pipe().unwrap();
    for end in [its_input.as_raw_fd(), its_output.as_raw_fd()] {
        // SAFETY: it only sets a flag on a file that is open.
        assert_eq!(unsafe { libc::fcntl(end, libc::F_SETFL, libc::O_NONBLOCK) }, 0);
    }
    let mut child =
        program::command::<&str>(&[]).stdin(its_input).stdout(its_output).spawn().unwrap();
    std::thread::spawn(move || {
        std::thread::sleep(Duration::from_millis(50));
        input.write_all(format!("{GAME}\n").repeat(GAMES).as_bytes())
    });
    std::thread::sleep(Duration::from_millis(200));
    let mut scores = String::new();
    output.read_to_string(&mut scores).unwrap();
    assert!(child.wait().unwrap().success() && scores == "167\n".repeat(GAMES));
}

#[test]
fn every_command_runs_on_a_small_stack() {
    for command in [
        "sim --seed 1",
        "solve max-gap",
        "solve min-pins 100",
        "solve range 90",
        "solve summary",
        "solve count",
    ] {
        assert!(
            !shell(&format!("ulimit -v 16384; ulimit -s 256; tenpin {command}"))
                .success()
                .is_empty()
        );
    }
}

#[test]
fn every_command_runs_on_a_stack_of_128_kib() {
    let season = "examples/season.csv";
    for command in [
        "solve max-gap",
        "solve min-pins 100",
        "solve range 90",
        "solve game 200",
        "solve summary",
        "solve count",
        "solve need 200 --from X",
        "solve chance 200",
        "solve win --against X --against-average 200",
        &format!("solve summary --like {season}"),
        &format!("sim --seed 1 --like {season}"),
        &format!("--file {season}"),
        &format!("card --file {season}"),
        &format!("stats --by date,team --file {season}"),
        "--engine rust --file examples/hole.txt",
        "play < examples/league-night.txt",
    ] {
        let small = shell(&format!("ulimit -s 128; tenpin {command}"));
        assert!(!small.out.is_empty() && small == shell(&format!("tenpin {command}")), "{command}");
    }
}

#[test]
fn an_input_that_is_also_an_output_is_refused() {
    let games = format!("56\n{GAME}\n");
    for command in [
        "--file \"$a\" 2>> \"$a\"",
        "--file \"$a\" >> \"$a\"",
        "< \"$a\" >> \"$a\"",
        "card < \"$a\" 2>> \"$a\"",
        "stats --file \"$a\" 2>> \"$a\"",
        "play < \"$a\" 2>> \"$a\"",
        "sim --like \"$a\" 2>> \"$a\"",
        "--file \"$a.link\" 2>> \"$a\"",
    ] {
        let path = file("own-output.txt", &games);
        // The limit keeps a failure from filling the disk.
        let ran = shell(&format!(
            "a='{path}'; ln -sf \"$a\" \"$a.link\"; ulimit -f 64; tenpin {command}"
        ));
        let added = fs::read_to_string(path).unwrap().strip_prefix(&games).unwrap().to_string();
        let said = ran.errors + &added;
        assert_eq!(
            (ran.status, &*ran.out, said.matches("error:").count()),
            (Some(2), "", 1),
            "{command}"
        );
        assert!(said.contains("output"), "{said}");
    }
    shell("tenpin </dev/null >/dev/null 2>&1").success();
}

#[test]
fn each_failure_has_its_own_words() {
    shell("tenpin --file Cargo.toml/games").fails(2, "not a directory");
    shell(&format!("tenpin '{GAME}' 1</dev/null")).fails(2, "not open");
    shell("tenpin 0>/dev/null").fails(2, "not open");

    let errors = file("quota.err", "");
    let mut command = program::command(&[GAME]);
    command.stderr(File::create(&errors).unwrap());
    let mut failure = Some(libc::EDQUOT);
    let traced = trace::run(command, |call| {
        failure.take_if(|_| call == libc::SYS_write).map_or(Verdict::Allow, Verdict::Fail)
    });
    let said = fs::read_to_string(errors).unwrap();
    assert!(traced.status == 2 && said.contains("quota") && !said.contains("space"), "{said}");
}

#[test]
fn sim_finds_a_seed_without_getrandom_or_asks_for_one() {
    let sim_without = |calls: &[i64]| {
        let output = file("no-getrandom.out", "");
        let stream = File::create(&output).unwrap();
        let mut command = program::command(&["sim", "--plain", "--games=5"]);
        command.stdout(stream.try_clone().unwrap()).stderr(stream);
        let traced = trace::run(command, |call| {
            if calls.contains(&call) { Verdict::Fail(libc::ENOSYS) } else { Verdict::Allow }
        });
        (traced.status, fs::read_to_string(output).unwrap())
    };
    let [first, second] = [0, 1].map(|_| sim_without(&[libc::SYS_getrandom]));
    assert!((first.0, second.0) == (0, 0) && first.1 != second.1, "{first:?} {second:?}");

    let (status, said) = sim_without(&[libc::SYS_getrandom, libc::SYS_open, libc::SYS_openat]);
    assert!(status == 2 && said.starts_with("error") && said.contains("seed"), "{said}");
}
