//! Bare scores, one a line. There may be millions, so each one's text is made only once.

use super::stream::Stream;

const BEST_SCORE: usize = 300;
const LONGEST_LINE: usize = "300\n".len();

/// A score's digits and its newline, padded so that one instruction copies them.
#[derive(Clone, Copy)]
#[repr(align(8))]
struct ScoreText {
    bytes: [u8; LONGEST_LINE],
    length: u8,
}

/// The text of each score. With `write!` for each, a file in the hole's notation takes four times
/// as long.
static TEXTS: [ScoreText; BEST_SCORE + 1] = {
    let mut texts = [ScoreText { bytes: [0; _], length: 0 }; _];
    let mut score = 0;
    while score <= BEST_SCORE {
        let digits = [(score / 100) as u8, (score / 10 % 10) as u8, (score % 10) as u8];
        let [hundreds, tens, ones] = [b'0' + digits[0], b'0' + digits[1], b'0' + digits[2]];
        texts[score] = match score {
            ..10 => ScoreText { bytes: [ones, b'\n', 0, 0], length: 2 },
            10..100 => ScoreText { bytes: [tens, ones, b'\n', 0], length: 3 },
            _ => ScoreText { bytes: [hundreds, tens, ones, b'\n'], length: 4 },
        };
        score += 1;
    }
    texts
};

pub fn print(out: &mut Stream, scores: &[u16]) {
    out.write_in_place(LONGEST_LINE * scores.len(), |room| {
        let mut end = 0;
        for &score in scores {
            let text = TEXTS[usize::from(score)];
            room[end..end + LONGEST_LINE].copy_from_slice(&text.bytes);
            end += usize::from(text.length);
        }
        end
    });
}
