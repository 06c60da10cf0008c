//! What one column's name says that it holds.

use tenpin::Name;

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

/// The patterns of each role, with the surest first.
const PATTERNS: [(Role, &str); 12] = [
    (Role::Blank, " unnamed#"),
    (Role::Number, "#"),
    (Role::Frame, "f# #st #nd #rd #th #stframe #ndframe #rdframe #thframe"),
    (Role::Ball, "b#"),
    (Role::Box, "f#b# f## #b# ##"),
    (Role::LetteredBox, "f#a f#b f#c #a #b #c"),
    (Role::Bowler, "bowler player name bowlername playername fullname"),
    (
        Role::Total,
        "scratch scratchscore f#score finalscore score gamescore totalscore final total recorded",
    ),
    (Role::Game, "frames rolls balls throws"),
    (Role::GameOrNumber, "game"),
    (Role::FrameNumber, "frame frameno framenum framenumber frameid"),
    (Role::Series, "game# gm# g# score# games"),
];
/// Before a number, the first few of these are `f` in a pattern, and the others `b`.
const LONG_WORDS: &str = "frame frm fr ball roll throw shot r t";
const FRAME_WORDS: usize = 3;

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
        for character in Name::new(name).chars() {
            let is_digit = character.is_ascii_digit();
            if is_digit && !is_in_number {
                self.shorten_word(word_start);
                self.push(b'#')?;
                (numbers, word_start) = (numbers + 1, self.length);
            }
            is_in_number = is_digit;
            if is_digit {
                let number = self.numbers.get_mut(numbers - 1)?;
                *number = number.checked_mul(10)?.checked_add(character as u8 - b'0')?;
            } else if character.is_ascii_alphabetic() {
                self.push(character.to_ascii_lowercase() as u8)?;
            } else if matches!(character, 'À'..'\u{2000}' | '\u{3040}'..'\u{fe00}') {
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
        let Some(rank) = rank(&self.letters[start..self.length], LONG_WORDS) else { return };
        self.letters[start] = if rank < FRAME_WORDS { b'f' } else { b'b' };
        self.length = start + 1;
    }

    fn find_role(&mut self) {
        for &(role, patterns) in &PATTERNS {
            if let Some(rank) = rank(self.pattern(), patterns) {
                (self.role, self.rank) = (role, rank);
                break;
            }
        }
        match (self.role, self.numbers) {
            (Role::LetteredBox, _) => {
                (self.role, self.numbers[1]) = (Role::Box, self.rank as u8 % 3 + 1);
            }
            // A number that was once a float: `1.0`.
            (Role::Box, [_, 0]) if self.length == b"##".len() => self.role = Role::Number,
            // Only the last frame's running total is the game's.
            (Role::Total, [1..=9 | 11.., _]) => self.role = Role::Label,
            _ => {}
        }
    }
}

/// The place of `word` among `words`, which have spaces between them.
fn rank(word: &[u8], words: &str) -> Option<usize> {
    pieces(words.as_bytes(), b' ').position(|known| known == word)
}

pub fn pieces(text: &[u8], separator: u8) -> impl Iterator<Item = &[u8]> {
    text.split(move |&byte| byte == separator)
}
