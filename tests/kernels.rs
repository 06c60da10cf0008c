//! Every kernel scores exactly the legal, finished games in the hole's notation, and agrees with
//! the reader and the oracle on them.

mod support;

use std::arch::asm;
use std::collections::HashSet;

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
        let mut buffer = [b'\n'; 64];
        buffer[..text.len()].copy_from_slice(text);
        let line = &buffer[..=text.len()];
        let expected = expected_score(text);
        // The oracle is asked again only if the text has a line end of its own.
        if text.contains(&b'\n') || text.ends_with(b"\r") {
            self.check_lines(line, &good_lines(line), 1);
        } else {
            let good = expected.map(|score| (score, line.len()));
            self.check_lines_into(line, good.as_slice(), &mut [0]);
        }
        if expected.is_some() {
            assert_eq!(tenpin::score(text).ok(), expected, "the reader on {}", text.escape_ascii());
        }
        expected.is_some()
    }

    /// Checks that each takes the lines before the first bad one, as far as there is room.
    fn check_lines(&self, input: &[u8], expected: &[(u16, usize)], room: usize) {
        self.check_lines_into(input, expected, &mut vec![0; room]);
    }

    /// The same, for a caller that makes millions of checks and so brings its own room.
    fn check_lines_into(&self, input: &[u8], expected: &[(u16, usize)], room: &mut [u16]) {
        let expected = &expected[..expected.len().min(room.len())];
        let scores = || expected.iter().map(|&(score, _)| score);
        let bytes: usize = expected.iter().map(|&(_, length)| length).sum();
        for (engine, kernel) in &self.0 {
            room.fill(u16::MAX);
            let progress = kernel.score_lines(input, room);
            let got = &room[..progress.games];
            assert!(
                got.iter().copied().eq(scores()) && progress.bytes == bytes,
                "{engine:?} gave {got:?} for {} bytes, not {:?} for {bytes}, on \"{}\"",
                progress.bytes,
                Vec::from_iter(scores()),
                input.escape_ascii()
            );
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

/// In each frame and under each pending bonus, this tries every byte at each place in the frame,
/// with the rest of the frame spelled in every way. The open frames after it gain 0, 1, 3 or 4 from
/// the four bonuses, so the score shows both the points of the step and the bonus that it left.
/// docs/testing.md says how much that shows for each kernel.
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

/// The bytes that the AVX2 kernel squeezes at a time.
const BLOCK: usize = 64;

/// A game of open frames, of which the first `splits` begin with a split.
fn game_with_splits(splits: usize) -> String {
    "⑦2 ".repeat(splits) + &"12 ".repeat(10 - splits)
}

/// Four or more lines with `splits` splits in all. Each split moves what follows on by two bytes.
fn lines_with_splits(lines: usize, splits: usize, end: &str) -> Vec<u8> {
    let line = |index: usize| game_with_splits(splits.saturating_sub(10 * index).min(10)) + end;
    (0..lines).map(line).collect::<String>().into_bytes()
}

/// A split at the end of a block leaves a carry for the next. That must last from one batch to the
/// next too, which is some 33 lines in, and into the copy that is made of the input's last bytes.
#[test]
fn every_split_at_every_offset_in_a_block() {
    let kernels = Kernels::all();
    for end in ["\n", "\r\n"] {
        let mut games = Vec::new();
        for (frame, split) in (0..10).flat_map(|frame| ['⑤', '⑥', '⑦', '⑧'].map(|s| (frame, s)))
        {
            let game = format!("{}{split}1 {}{end}", "12 ".repeat(frame), "12 ".repeat(9 - frame));
            games.push((split, 3 * frame, good_lines(game.as_bytes())[0], game));
        }
        let after = lines_with_splits(4, 0, end);
        let good_after = good_lines(&after);

        let mut tried = HashSet::new();
        for lines in [4, 5].into_iter().chain(30..38) {
            for splits in 0..BLOCK / 2 {
                let before = lines_with_splits(lines, splits, end);
                let good_before = good_lines(&before);
                for (split, column, good, game) in &games {
                    let input = [&before, game.as_bytes(), &after].concat();
                    let good = [&good_before[..], &[*good], &good_after].concat();
                    kernels.check_lines(&input, &good, 64);
                    kernels.check_lines(&input[..before.len() + game.len()], &good[..=lines], 64);
                    tried.insert((split, (before.len() + column) % BLOCK));
                }
            }
        }
        assert_eq!(tried.len(), 4 * BLOCK);
    }
}

/// Each byte of a split, and the ball after it, is changed to every other.
#[test]
fn every_byte_in_a_split_at_every_offset_in_a_block() {
    let kernels = Kernels::all();
    let mut offsets = HashSet::new();
    for (lines, splits) in (0..BLOCK / 2).flat_map(|splits| [(4, splits), (5, splits)]) {
        let before = lines_with_splits(lines, splits, "\n");
        let good_before = good_lines(&before);
        offsets.insert(before.len() % BLOCK);
        for at in 0..4 {
            let mut line = (game_with_splits(1) + "\n").into_bytes();
            for byte in 0..=255 {
                line[at] = byte;
                let good = [&good_before[..], &good_lines(&line)].concat();
                kernels.check_lines(&[&before[..], &line].concat(), &good, 8);
            }
        }
    }
    assert_eq!(offsets.len(), BLOCK);
}

/// The assembly holds frames 1-9 side by side in a register, where one might spill into the next,
/// or two flaws might cancel. These symbols give every code that a lane can hold.
#[test]
fn every_two_neighbouring_frames() {
    let kernels = Kernels::all();
    let symbols = b"-123456789X/ ?";
    let frames: Vec<[u8; 3]> =
        symbols.iter().flat_map(|&first| symbols.map(|second| [first, second, b' '])).collect();
    for place in 0..8 {
        let mut text = b"12 ".repeat(10);
        let mut legal = 0;
        for left in &frames {
            for right in &frames {
                text[3 * place..][..6].copy_from_slice([*left, *right].as_flattened());
                legal += usize::from(kernels.check(&text));
            }
        }
        assert_eq!(legal, 66 * 66);
    }
}

/// The assembly finds all bonuses by shifting masks of strikes and spares, and sums all frames by
/// one product. This gives it every such mask, with the most pins that each frame can have.
#[test]
fn every_order_of_strikes_spares_and_open_frames() {
    let kernels = Kernels::all();
    let kinds = ["9- ", "9/ ", " X "];
    for number in 0..kinds.len().pow(9) {
        let kind = |frame| kinds[number / kinds.len().pow(frame) % kinds.len()];
        let game: String = (0..9).map(kind).chain(["X9/"]).collect();
        assert!(kernels.check(game.as_bytes()));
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
        let all_good = good_lines(&input);
        assert_eq!(all_good.len(), 70);
        for length in 0..=input.len() {
            let good = &all_good[..input[..length].iter().filter(|&&byte| byte == b'\n').count()];
            for start in [0, PAGE - length] {
                page[start..][..length].copy_from_slice(&input[..length]);
                kernels.check_lines(&page[start..][..length], good, 128);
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
