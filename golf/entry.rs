// The Rust entry for code.golf's "Ten-pin Bowling". `make entries` strips it to the text to submit:
// comments, layout and trailing commas go, and `\n` becomes a real line break.
//
// A score is the sum of each ball's pins times its weight: 1, and 1 more for each bonus that it
// pays. One fold over a game's symbols keeps three numbers, which are `u16` because `c` is:
//
//   s  the score, up to but without the previous symbol
//   p  the previous symbol's code: p % 11 is its pins, and p / 32 is 1 for X and 2 for /
//   m  the previous ball's weight, m / 3, and the bonuses that are still owed, m % 4
//
// The constants come from golf/search/rust_constants.rs.
fn main() {
    for a in std::env::args().skip(1) {
        print!(
            "{}\n",
            // Scoring one symbol behind lets a code be worked out once and used three times.
            // The added symbol pushes the last ball through, and is itself never scored.
            (a + "-").encode_utf16().fold([0; 3], |[s, p, m], c| [
                s + p % 11 * (m / 3),
                // c % 48 reads a digit, and % c turns space, - and / to 0. F is 22, so no pins.
                // !c / 98 % 4 is 0 for all those. It adds 3 to X's 40, and 1 to the splits' 4 to 7.
                //
                // A shift uses the low four bits of its count. Those of 925 % c are 0 at /, and at
                // least 7 elsewhere, which leaves nothing. So only / gets 87 - p, from 65 to 87,
                // and as 87 % 11 is 10 those are the pins that the first ball left standing.
                c % 48 % c + !c / 98 % 4 | 87 - p >> 925 % c,
                // Bit 0 of m is a bonus for the next two balls, and bit 1 for the next one.
                // A ball doubles m (37 % 7 is 2) and a space keeps both bits (37 % 32 is 5):
                //
                //   owed before a ball    0  1  2  3
                //   m after it            4  6  8  10
                //   weight                1  2  2  3
                //
                // p / c is p / 32 at a space, so a mark earns its bonus when a space follows it.
                // None does in the tenth. There a ball after / may set bit 0, too late to matter.
                37 % c % 7 * m % 8 + 4 | p / c,
            ])[0]
        )
    }
}
