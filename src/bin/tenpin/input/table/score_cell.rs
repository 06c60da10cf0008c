//! What a cell holds where a score is due.

pub const BEST_SCORE: u16 = 300;
/// A title that is a bare number is below this, so a row with such a score is no header.
pub const SURE_SCORE: u16 = 22;
/// Handicaps, counts of strikes and the pins of a frame have medians up to this.
pub const MOST_OF_OTHER_FIGURES: u16 = 30;

#[derive(Clone, Copy, PartialEq)]
pub enum ScoreCell {
    Empty,
    /// It may be too large for one game.
    Number(u16),
    /// The bowler was absent, or the place vacant. A league may still give pins for the game.
    NotBowled(u16),
    Other,
}

impl ScoreCell {
    #[inline]
    pub fn new(cell: &[u8]) -> ScoreCell {
        whole_number(cell).map_or_else(|| ScoreCell::of_unusual(cell), ScoreCell::Number)
    }

    /// It stands apart so that [`ScoreCell::new`] is small enough to be inlined for each score.
    #[inline(never)]
    fn of_unusual(cell: &[u8]) -> ScoreCell {
        let is_mark = |letter: &u8| b"abv".contains(&letter.to_ascii_lowercase());
        let pins = match cell {
            [] => return ScoreCell::Empty,
            _ if is_absence(cell) => Some(0),
            // A long series may be written as `1,010`.
            &[first @ b'1'..=b'9', b',' | b'.' | b' ', second, third, fourth] => {
                let total = whole_number(&[first, second, third, fourth]);
                return total.map_or(ScoreCell::Other, ScoreCell::Number);
            }
            [mark, pins @ ..] | [pins @ .., mark] if is_mark(mark) => {
                whole_number(pins.trim_ascii())
            }
            _ => None,
        };
        pins.filter(|&pins| pins <= BEST_SCORE).map_or(ScoreCell::Other, ScoreCell::NotBowled)
    }

    pub fn number(self) -> Option<u16> {
        if let ScoreCell::Number(number) = self { Some(number) } else { None }
    }
}

/// Whether `cell` holds a score that is too high to be some other figure.
pub fn is_likely_score(cell: &[u8]) -> bool {
    ScoreCell::new(cell).number().is_some_and(|it| it > MOST_OF_OTHER_FIGURES && it <= BEST_SCORE)
}

/// Whether `cell` says in a word, or with a dash, that nobody bowled.
pub fn is_absence(cell: &[u8]) -> bool {
    let words = ["abs", "dnb", "dns", "vac", "a", "b", "v", "-", "--", "---", "–", "—"];
    is_absentee(cell) || words.iter().any(|word| cell.eq_ignore_ascii_case(word.as_bytes()))
}

/// Whether a `name` stands for a bowler who is not there. It may be numbered, as `Vacant 2` is.
#[inline(always)]
pub fn is_absentee(name: &[u8]) -> bool {
    match name {
        [b'A' | b'a', b'B' | b'b', ..] => is_word(name, "absent") || is_word(name, "absentee"),
        [b'B' | b'b', b'L' | b'l', ..] => is_word(name, "blind"),
        [b'V' | b'v', b'A' | b'a', ..] => is_word(name, "vacant") || is_word(name, "vacancy"),
        _ => false,
    }
}

/// Whether `name` is this `word`, alone or with a number.
fn is_word(name: &[u8], word: &str) -> bool {
    name.split_at_checked(word.len()).is_some_and(|(start, rest)| {
        start.eq_ignore_ascii_case(word.as_bytes())
            && rest.iter().all(|byte| b" #()0123456789".contains(byte))
    })
}

/// A whole number, perhaps as a spreadsheet's float or text: `167.0`, `167,00`, `'167`.
#[inline]
pub fn whole_number(cell: &[u8]) -> Option<u16> {
    digits(cell).or_else(|| {
        let ([b'\'', cell @ ..] | cell) = cell;
        let ([whole @ .., b'.' | b',', b'0'] | [whole @ .., b'.' | b',', b'0', b'0'] | whole) =
            cell;
        digits(whole)
    })
}

#[inline(always)]
fn digits(text: &[u8]) -> Option<u16> {
    let append = |number: u16, &digit: &u8| {
        u16::try_from(10 * u32::from(number) + char::from(digit).to_digit(10)?).ok()
    };
    text.iter().try_fold(0, append).filter(|_| !text.is_empty())
}
