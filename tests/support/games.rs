//! Seeded games for the tests, the judge and the benchmark.

use super::oracle;

/// SplitMix64: the same seed gives the same games everywhere.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut mixed = self.0;
        mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % bound as u64) as usize
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// A finished game in which `clears` balls in a hundred take every pin and `misses` take none.
pub fn game_with(random: &mut Random, clears: usize, misses: usize) -> Vec<u8> {
    let mut balls = Vec::new();
    let mut throw = |standing: u8| {
        let pins = match random.below(100) {
            roll if roll < clears => standing,
            roll if roll < clears + misses => 0,
            _ => random.below(usize::from(standing) + 1) as u8,
        };
        balls.push(pins);
        pins
    };
    for frame in 1..=10 {
        let first = throw(10);
        let is_spare = first < 10 && first + throw(10 - first) == 10;
        if frame == 10 && is_spare {
            throw(10);
        } else if frame == 10 && first == 10 {
            let second = throw(10);
            throw(10 - second % 10);
        }
    }
    balls
}

/// A finished game by a bowler of any skill, from hopeless to perfect.
pub fn game(random: &mut Random) -> Vec<u8> {
    let clears = random.below(100);
    let misses = random.below(100 - clears);
    game_with(random, clears, misses)
}

/// The hole's notation, with about half the misses as fouls and half the possible splits circled.
pub fn decorated(random: &mut Random, balls: &[u8]) -> String {
    let plain = oracle::write_hole(balls);
    let symbols = plain.chars().enumerate();
    symbols
        .map(|(column, symbol)| {
            decoration(column, symbol).filter(|_| random.percent(50)).unwrap_or(symbol)
        })
        .collect()
}

/// The foul or split that may stand for `symbol` at `column`.
fn decoration(column: usize, symbol: char) -> Option<char> {
    match symbol {
        '-' => Some('F'),
        '5'..='8' if column.is_multiple_of(3) => "⑤⑥⑦⑧".chars().nth(symbol as usize - '5' as usize),
        _ => None,
    }
}

/// One game for each score; the index is the score.
pub fn every_score(random: &mut Random) -> Vec<Vec<u8>> {
    let mut found = vec![None; 301];
    while found.contains(&None) {
        let balls = game(random);
        let score = oracle::score(&balls).expect("a legal game");
        found[usize::from(score)].get_or_insert(balls);
    }
    found.into_iter().flatten().collect()
}

/// All 241 tenth frames after an open frame, a spare, one strike and two strikes.
pub fn every_tenth() -> Vec<Vec<u8>> {
    let mut games = Vec::new();
    for eighth_and_ninth in [&[3, 4, 5, 2][..], &[3, 4, 6, 4], &[3, 4, 10], &[10, 10]] {
        let start = [&[1, 2].repeat(7), eighth_and_ninth].concat();
        oracle::for_each_ending(&start, &mut |balls| games.push(balls.to_vec()));
    }
    games
}

/// Games in the hole's notation with each split and foul in each place where it may stand,
/// before and after each ball that may share its frame.
pub fn every_split_and_foul(random: &mut Random) -> Vec<String> {
    let mut games = Vec::new();
    for frame in 0..9 {
        for (first, second) in (0..10).flat_map(|a| (0..=10 - a).map(move |b| (a, b))) {
            let mut frames = oracle::frames(&game(random)).expect("a legal game");
            frames[frame] = vec![first, second];
            games.push((frames.concat(), 3 * frame..3 * frame + 2));
        }
    }
    games.extend(every_tenth().into_iter().map(|balls| (balls, 27..30)));

    let mut texts = Vec::new();
    for (balls, columns) in games {
        let plain: Vec<char> = oracle::write_hole(&balls).chars().collect();
        for column in columns {
            if let Some(symbol) = decoration(column, plain[column]) {
                let mut text = plain.clone();
                text[column] = symbol;
                texts.push(text.into_iter().collect());
            }
        }
    }
    texts
}

/// All of the above and `extra` random games, in the hole's notation, shuffled.
pub fn thorough(random: &mut Random, extra: usize) -> Vec<String> {
    let mut games = every_score(random);
    games.extend(every_tenth());
    let mut texts: Vec<String> = games.iter().map(|balls| oracle::write_hole(balls)).collect();
    texts.extend(every_split_and_foul(random));
    for _ in 0..extra {
        let balls = game(random);
        texts.push(decorated(random, &balls));
    }
    random.shuffle(&mut texts);
    texts
}

/// Every text that is one byte changed, added or dropped away from `text`.
pub fn one_byte_edits(text: &[u8]) -> Vec<Vec<u8>> {
    let mut edits = Vec::new();
    for at in 0..=text.len() {
        let (before, after) = text.split_at(at);
        edits.extend((0..=255).map(|byte| [before, &[byte], after].concat()));
        if let Some(later) = after.get(1..) {
            edits.extend((0..=255).map(|byte| [before, &[byte], later].concat()));
            edits.push([before, later].concat());
        }
    }
    edits
}
