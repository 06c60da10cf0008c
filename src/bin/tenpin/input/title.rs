//! What one column's name says that it holds.

use super::record::count;

/// The first four have a number, which tells their place in the game.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Role {
    /// A frame or a ball, by how far the numbers go.
    Number,
    Frame,
    Ball,
    /// A ball in a frame, which is its second number.
    Box,
    /// The same, as in `F1a`.
    LetteredBox,
    Bowler,
    Total,
    Game,
    /// A whole game, or only its number.
    GameOrNumber,
    FrameNumber,
    /// It shows that a row holds several games.
    Series,
    /// What a spreadsheet or pandas writes for the rest of a merged cell.
    Blank,
    #[default]
    Label,
}

/// Those that have a line in [`PATTERNS`].
const ROLES: [Role; 12] = {
    use Role::*;
    [
        Number,
        Frame,
        Ball,
        Box,
        LetteredBox,
        Bowler,
        Total,
        Game,
        GameOrNumber,
        FrameNumber,
        Series,
        Blank,
    ]
};
/// The patterns of each role, with the surest first.
const PATTERNS: &[u8] = b"#
f# #st #nd #rd #th #stframe #ndframe #rdframe #thframe
b#
f#b# f## #b# ##
f#a f#b f#c #a #b #c
bowler player name bowlername playername fullname
scratch scratchscore f#score finalscore score gamescore totalscore final total recorded
frames rolls balls throws
game
frame frameno framenum framenumber frameid
game# gm# g# score# games
 unnamed#
";
/// Before a number, those that come before `ball` are `f` in a pattern, and the others `b`.
const LONG_WORDS: &[u8] = b"frame frm fr ball roll throw shot r t ";
const FRAME_WORDS: usize = "frame frm fr ".len();

#[derive(Default)]
pub struct Title {
    pub role: Role,
    /// Lower is surer, among the titles of one role.
    pub rank: usize,
    pub numbers: [u8; 2],
    /// The name without its case, spacing and punctuation: `Frame 10_t2` is `f#b#`.
    letters: [u8; 32],
    length: usize,
}

impl Title {
    pub fn new(name: &[u8]) -> Title {
        let mut title = Title::default();
        if title.spell(name).is_some() {
            title.find_role();
        } else {
            title.length = 0;
        }
        title
    }

    /// Whether they differ only in case, spacing and punctuation.
    pub fn is_like(&self, other: &Title) -> bool {
        self.length > 0 && self.letters == other.letters && self.numbers == other.numbers
    }

    fn pattern(&self) -> &[u8] {
        &self.letters[..self.length]
    }

    /// `None` if `name` is too long, or has three numbers or a letter that is not ASCII.
    fn spell(&mut self, name: &[u8]) -> Option<()> {
        let (mut numbers, mut word_start, mut is_in_number) = (0, 0, false);
        for &byte in name {
            let is_digit = byte.is_ascii_digit();
            if is_digit && !is_in_number {
                self.shorten_word(word_start);
                self.push(b'#')?;
                (numbers, word_start) = (numbers + 1, self.length);
            }
            is_in_number = is_digit;
            if is_digit {
                let number = self.numbers.get_mut(numbers - 1)?;
                *number = number.checked_mul(10)?.checked_add(byte - b'0')?;
            } else if let letter @ b'a'..=b'z' = byte.to_ascii_lowercase() {
                self.push(letter)?;
            } else if byte > 0xc2 && !matches!(byte, 0xe2 | 0xef | 0xf0) {
                // In UTF-8, those left out begin spaces, punctuation and emoji.
                return None;
            }
        }
        Some(())
    }

    fn push(&mut self, letter: u8) -> Option<()> {
        *self.letters.get_mut(self.length)? = letter;
        self.length += 1;
        Some(())
    }

    fn shorten_word(&mut self, start: usize) {
        let Some(at) = find(&self.letters[start..self.length], LONG_WORDS) else { return };
        self.letters[start] = if at < FRAME_WORDS { b'f' } else { b'b' };
        self.length = start + 1;
    }

    fn find_role(&mut self) {
        let Some(at) = find(self.pattern(), PATTERNS) else { return };
        (self.role, self.rank) = (ROLES[count(&PATTERNS[..at], b"\n")], at);
        match (self.role, self.numbers) {
            (Role::LetteredBox, _) => {
                (self.role, self.numbers[1]) =
                    (Role::Box, PATTERNS[at + self.length - 1] - b'a' + 1);
            }
            // A number that was once a float: `1.0`.
            (Role::Box, [_, 0]) if self.length == b"##".len() => self.role = Role::Number,
            // Only the last frame's running total is the game's.
            (Role::Total, [1..=9 | 11.., _]) => self.role = Role::Label,
            _ => {}
        }
    }
}

/// Where `word` starts among `words`, each of which a space or a line's end follows.
fn find(word: &[u8], words: &[u8]) -> Option<usize> {
    let mut start = 0;
    for end in 0..words.len() {
        if words[end] <= b' ' {
            if &words[start..end] == word {
                return Some(start);
            }
            start = end + 1;
        }
    }
    None
}

pub fn pieces(text: &[u8], separator: u8) -> impl Iterator<Item = &[u8]> {
    text.split(move |&byte| byte == separator)
}
