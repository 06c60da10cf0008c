//! Every kernel scores exactly the legal, finished games in the hole's notation, and agrees with
//! the reader and the oracle on them.

mod support;

use std::arch::asm;

use support::games::{self, Random};
use support::oracle;
use tenpin::{Engine, Kernel};

struct Kernels(Vec<(Engine, Kernel)>);

impl Kernels {
    fn all() -> Kernels {
        let mut engines = vec![Engine::Rust, Engine::Asm];
        engines.extend(is_x86_feature_detected!("avx2").then_some(Engine::Avx2));
        Kernels(engines.into_iter().map(|engine| (engine, Kernel::new(engine).unwrap())).collect())
    }

    /// Checks one text as a line, and says whether it is a game.
    fn check(&self, text: &[u8]) -> bool {
        let line = [text, b"\n"].concat();
        self.check_lines(&line, &good_lines(&line), 1);
        let expected = expected_score(text);
        if expected.is_some() {
            assert_eq!(tenpin::score(text).ok(), expected, "the reader on {}", text.escape_ascii());
        }
        expected.is_some()
    }

    /// Checks that each takes the lines before the first bad one, as far as there is room.
    fn check_lines(&self, input: &[u8], expected: &[(u16, usize)], room: usize) {
        let expected = &expected[..expected.len().min(room)];
        let scores: Vec<u16> = expected.iter().map(|&(score, _)| score).collect();
        let bytes = expected.iter().map(|&(_, length)| length).sum();
        for (engine, kernel) in &self.0 {
            let mut got = vec![0; room];
            let progress = kernel.score_lines(input, &mut got);
            let got = (&got[..progress.games], progress.bytes);
            assert_eq!(got, (&scores[..], bytes), "{engine:?} on \"{}\"", input.escape_ascii());
        }
    }
}

/// The oracle's answer. It is slow, so text with a byte that the notation lacks is spared it.
fn expected_score(text: &[u8]) -> Option<u16> {
    let is_known = |byte: &u8| matches!(byte, b' ' | b'-' | b'/' | b'1'..=b'9' | b'F' | b'X' | 0xe2 | 0x91 | 0xa4..=0xa7);
    text.iter().all(is_known).then(|| oracle::score_hole(text))?
}

/// The score and the length of each line before the first bad one.
fn good_lines(input: &[u8]) -> Vec<(u16, usize)> {
    let score =
        |line: &[u8]| expected_score(line.strip_suffix(b"\r\n").or(line.strip_suffix(b"\n"))?);
    input
        .split_inclusive(|&byte| byte == b'\n')
        .map_while(|line| Some((score(line)?, line.len())))
        .collect()
}

fn random_lines(random: &mut Random, count: usize, ends: &[&str]) -> Vec<u8> {
    let mut line = |_| {
        let balls = games::game(random);
        games::decorated(random, &balls) + random.pick(ends)
    };
    (0..count).map(&mut line).collect::<String>().into_bytes()
}

const EDITED: [&str; 5] = [
    " X 7/ 9-  X -8 8/ -6  X  X X81",
    " X  X  X  X  X  X  X  X  X XXX",
    "-- -- -F F- FF -- -- -- -- -- ",
    "⑤1 ⑥/ ⑦2 ⑧- ⑤F ⑥3 ⑦/ ⑧1 ⑤4 ⑧/X",
    "9/ ⑤F 5- F/  X -/ ⑧1  X F/ X-/",
];

#[test]
fn every_score_tenth_split_and_foul() {
    let kernels = Kernels::all();
    let games = games::thorough(&mut Random(1), 20_000);
    assert!(games.iter().all(|game| kernels.check(game.as_bytes())));

    let input = (games.join("\n") + "\n").into_bytes();
    kernels.check_lines(&input, &good_lines(&input), games.len() + 1);
}

/// A loop's state between frames is the frame, the pending bonus and the sum. For each such state
/// this tries every byte at each place in the frame, with the rest of the frame spelled in every
/// way. The open frames after it gain 0, 1, 3 or 4 from the four bonuses, so the score shows both
/// the points of the step and the state that it led to.
#[test]
fn every_byte_in_every_state() {
    let kernels = Kernels::all();
    for frame in 0..10 {
        let third = if frame < 9 { " " } else { " -F123456789X/" };
        let mut spellings = Vec::new();
        for a in " -F123456789X⑤⑥⑦⑧".chars() {
            for b in "-F123456789X/".chars() {
                spellings.extend(third.chars().map(|c| String::from_iter([a, b, c]).into_bytes()));
            }
        }
        let mut holes: Vec<(Vec<u8>, usize)> = Vec::new();
        for spelling in spellings {
            holes.extend((0..spelling.len()).map(|at| {
                let mut holed = spelling.clone();
                holed[at] = 0;
                (holed, at)
            }));
        }
        holes.sort();
        holes.dedup();

        for bonus in
            ["", "5/ ", " X ", " X  X "].into_iter().filter(|bonus| bonus.len() <= 3 * frame)
        {
            let before = "12 ".repeat(frame - bonus.len() / 3) + bonus;
            let mut legal = 0;
            for (holed, at) in &holes {
                let mut text = [before.as_bytes(), holed, &b"12 ".repeat(9 - frame)].concat();
                for byte in 0..=255 {
                    text[before.len() + at] = byte;
                    legal += usize::from(kernels.check(&text));
                }
            }
            assert!(legal > 3 * if frame < 9 { 66 } else { 241 });
        }
    }
}

#[test]
fn every_one_byte_edit() {
    let kernels = Kernels::all();
    for game in EDITED {
        let edits = games::one_byte_edits(game.as_bytes());
        let legal = edits.iter().filter(|edit| kernels.check(edit)).count();
        assert!(0 < legal && legal < edits.len());
        for (engine, kernel) in &kernels.0 {
            assert!(
                edits.iter().all(|edit| kernel.score(edit) == expected_score(edit)),
                "{engine:?}"
            );
        }
    }
}

/// Splits are squeezed by 16-bit words, so pieces of them are tried at both parities.
#[test]
fn broken_splits() {
    let kernels = Kernels::all();
    let pieces = [0xe2, 0x91, 0xa4, b'5', b'1', b' '];
    for (before, after) in [("", 9), ("12 ", 8)] {
        for length in 2..=7 {
            for number in 0..pieces.len().pow(length) {
                let middle = (0..length)
                    .map(|place| pieces[number / pieces.len().pow(place) % pieces.len()]);
                let text: Vec<u8> =
                    before.bytes().chain(middle).chain(b"12 ".repeat(after)).collect();
                kernels.check(&text);
            }
        }
    }
}

#[test]
fn a_bad_line_at_any_place_in_a_batch() {
    let (kernels, mut random) = (Kernels::all(), Random(2));
    let edits: Vec<Vec<u8>> =
        EDITED.iter().flat_map(|game| games::one_byte_edits(game.as_bytes())).collect();
    for ends in [&["\n"][..], &["\r\n"], &["\n", "\n", "\n", "\r\n"]] {
        let after = random_lines(&mut random, 3, ends);
        for count in 0..100 {
            let before = random_lines(&mut random, count, ends);
            let good = good_lines(&before);
            for _ in 0..100 {
                let rest = [&random.pick(&edits), random.pick(ends).as_bytes(), &after].concat();
                kernels.check_lines(
                    &[&before[..], &rest].concat(),
                    &[&good[..], &good_lines(&rest)].concat(),
                    128,
                );
            }
        }
    }
}

#[test]
fn any_room_for_scores() {
    let input = random_lines(&mut Random(3), 100, &["\n"]);
    let (kernels, good) = (Kernels::all(), good_lines(&input));
    (0..140).for_each(|room| kernels.check_lines(&input, &good, room));
}

/// Cutting the input at each length also gives it each alignment.
#[test]
fn input_cut_anywhere_and_next_to_a_guard_page() {
    const PAGE: usize = 4096;
    // SAFETY: it maps three new pages, opens only the middle one, and borrows only that.
    let page = unsafe {
        let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS;
        let middle = libc::mmap(std::ptr::null_mut(), 3 * PAGE, libc::PROT_NONE, flags, -1, 0)
            .wrapping_byte_add(PAGE);
        assert_eq!(libc::mprotect(middle, PAGE, libc::PROT_READ | libc::PROT_WRITE), 0);
        std::slice::from_raw_parts_mut(middle.cast::<u8>(), PAGE)
    };
    let kernels = Kernels::all();
    for end in ["\n", "\r\n"] {
        let input = random_lines(&mut Random(4), 70, &[end]);
        for length in 0..=input.len() {
            let good = good_lines(&input[..length]);
            for start in [0, PAGE - length] {
                page[start..][..length].copy_from_slice(&input[..length]);
                kernels.check_lines(&page[start..][..length], &good, 128);
            }
        }
    }
}

#[test]
fn the_assembly_keeps_callee_saved_registers() {
    unsafe extern "sysv64" {
        fn tenpin_score();
    }
    for text in EDITED.into_iter().chain(["nonsense"]) {
        let mut window = [0; 64];
        window[..text.len()].copy_from_slice(text.as_bytes());
        let (mut kept, mut score) = ([11u64, 22, 12, 13, 14, 15], 0u64);
        // SAFETY: it follows the contract in asm/score.s, and restores %rbx and %rbp, which Rust
        // cannot name. Two pushes keep the stack aligned.
        unsafe {
            asm!(
                "push %rbx", "push %rbp", "mov %r8, %rbx", "mov %r9, %rbp",
                "call {score}",
                "mov %rbx, %r8", "mov %rbp, %r9", "pop %rbp", "pop %rbx",
                score = sym tenpin_score, in("rdi") &window, inout("rax") score,
                inout("r8") kept[0], inout("r9") kept[1], inout("r12") kept[2],
                inout("r13") kept[3], inout("r14") kept[4], inout("r15") kept[5],
                clobber_abi("sysv64"), options(att_syntax),
            );
        }
        assert_eq!(kept, [11, 22, 12, 13, 14, 15]);
        assert_eq!(score, oracle::score_hole(text.as_bytes()).map_or(u64::MAX, u64::from));
    }
}
