//! What one column's title says that it holds.

use alloc::string::String;
use alloc::vec::Vec;

use crate::names::NameKey;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// A frame or a ball, by how far the numbers go.
    Number(u32),
    Frame(u32),
    Ball(u32),
    /// A box of the score sheet: its frame, and its ball in that frame.
    Box(u32, u32),
    /// The tenth frame's fill balls.
    Fill,
    Bowler,
    FirstName,
    LastName,
    Total,
    /// All the balls of a game.
    WholeGame,
    /// A whole game, or its score, or only its number.
    Game,
    /// How many games a row sums up.
    GameCount,
    FrameNumber,
    Handicap,
    Date,
    /// What a spreadsheet or pandas writes for the rest of a merged cell.
    Blank,
    Label,
}

/// The patterns of the roles that have no number, with the surest of each role first.
#[rustfmt::skip]
const PATTERNS: [(Role, &[&str]); 12] = [
    (Role::Bowler, &[
        "bowler", "player", "name", "bowlername", "playername", "fullname", "bowlers", "players",
        "names", "bowlersname", "playersname", "bowlernames", "playernames", "bowlersnames",
        "playersnames", "nickname", "nicknames",
    ]),
    (Role::FirstName, &["firstname", "givenname", "forename", "first"]),
    (Role::LastName, &["lastname", "surname", "familyname", "last"]),
    (Role::Total, &[
        "scratch", "scratchscore", "f#score", "finalscore", "score", "gamescore", "totalscore",
        "final", "total", "recorded",
    ]),
    (Role::WholeGame, &["frames", "rolls", "balls", "throws", "frames#", "rolls#", "balls#", "throws#"]),
    (Role::Game, &["game", "game#", "gm#", "g#"]),
    (Role::GameCount, &["games", "gamesplayed", "gamesbowled", "gms", "gp"]),
    (Role::Fill, &["bonus", "fill", "bonus#", "fill#", "bonusball", "fillball", "bonusballs", "fillballs"]),
    (Role::FrameNumber, &["frame", "frameno", "framenum", "framenumber", "frameid"]),
    (Role::Handicap, &["hcp", "hdcp", "handicap", "hc", "hcap"]),
    (Role::Date, &["date", "dates"]),
    (Role::Blank, &["", "unnamed#"]),
];

#[derive(Clone)]
pub struct Title {
    pub role: Role,
    /// Lower is surer, among the titles of one role.
    pub rank: usize,
    /// The title without its case, spacing and punctuation, and with `#` for each number.
    /// `Frame 10_t2` is `f#b#`, and `1st Game` is `#thgame`, as all ordinals are spelled alike.
    pub pattern: String,
    pub numbers: Vec<u32>,
}

impl Title {
    pub fn new(name: &[u8]) -> Title {
        let (pattern, numbers) = spell(name);
        let (role, rank) = match numbered_role(&pattern, &numbers) {
            Some(role) => (role, 0),
            None => named_role(&pattern).unwrap_or((Role::Label, 0)),
        };
        Title { role, rank, pattern, numbers }
    }

    /// Whether they differ only in case, spacing and punctuation.
    pub fn is_like(&self, other: &Title) -> bool {
        !self.pattern.is_empty() && self.pattern == other.pattern && self.numbers == other.numbers
    }

    /// The pattern without its numbers, which `Game` and `Game 2` share.
    pub fn stem(&self) -> String {
        self.pattern.replace('#', "")
    }

    /// Whether it is a title that tenpin knows, and that a row of games is unlikely to hold.
    pub fn is_known(&self) -> bool {
        !matches!(self.role, Role::Label | Role::Blank | Role::Box(..) if !self.names_box())
    }

    /// A box such as `7-2` or `9 / 1` may well be a frame that was bowled.
    fn names_box(&self) -> bool {
        matches!(self.role, Role::Box(..)) && self.pattern != "##"
    }
}

/// Gives the pattern and the numbers.
fn spell(name: &[u8]) -> (String, Vec<u32>) {
    let key = NameKey::new(name);
    let (mut pattern, mut numbers) = (String::new(), Vec::<u32>::new());
    let (mut word_start, mut is_in_number) = (0, false);
    for character in key.as_str().chars() {
        let digit = character.to_digit(10);
        match (digit, numbers.last_mut()) {
            (Some(digit), Some(number)) if is_in_number => {
                *number = number.saturating_mul(10).saturating_add(digit);
            }
            (Some(digit), _) => {
                match &pattern[word_start..] {
                    "frame" | "frm" | "fr" => pattern.replace_range(word_start.., "f"),
                    "ball" | "roll" | "throw" | "shot" | "r" | "t" => {
                        pattern.replace_range(word_start.., "b");
                    }
                    _ => {}
                }
                pattern.push('#');
                word_start = pattern.len();
                numbers.push(digit);
            }
            _ if character.is_alphabetic() => pattern.push(character),
            _ => {}
        }
        is_in_number = digit.is_some();
    }
    if !numbers.is_empty() {
        pattern =
            ["#st", "#nd", "#rd"].iter().fold(pattern, |it, ending| it.replace(ending, "#th"));
    }
    (pattern, numbers)
}

fn numbered_role(pattern: &str, numbers: &[u32]) -> Option<Role> {
    Some(match (pattern, numbers) {
        // The second was once a float, as in `1.0`.
        ("#", &[number]) | ("##", &[number, 0]) => Role::Number(number),
        ("f#" | "#th" | "#thframe", &[frame]) => Role::Frame(frame),
        ("b#", &[ball]) => Role::Ball(ball),
        ("f#b#" | "f##" | "#b#" | "##", &[frame, ball]) => Role::Box(frame, ball),
        ("f#a" | "#a", &[frame]) => Role::Box(frame, 1),
        ("f#b" | "#b", &[frame]) => Role::Box(frame, 2),
        ("f#c" | "#c", &[frame]) => Role::Box(frame, 3),
        // Only the last frame's running total is the game's.
        ("f#score", &[frame]) if frame != 10 => Role::Label,
        _ => return None,
    })
}

fn named_role(pattern: &str) -> Option<(Role, usize)> {
    PATTERNS.iter().find_map(|&(role, patterns)| {
        patterns.iter().position(|&known| known == pattern).map(|rank| (role, rank))
    })
}
