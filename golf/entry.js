// The JavaScript entry for code.golf's "Ten-pin Bowling". `make entries` strips it to the text to
// submit. docs/golf.md explains the codes and weights that it shares with the Ruby and C entries.

// Once the inner loop has begun, m is free to hold the bonuses. As a number the game is NaN, which
// the bitwise operators take for 0.
for (m of arguments) {
  // s is the score, and p the previous symbol's code.
  s = p = 0;
  for (c of m)
    // Only a space is less than 1. It adds the bonuses of the mark before it, and a ball pays them:
    //
    //   owed              m before a ball   after it   weight
    //   nothing           under 16          7 or 8     1
    //   by a spare        32 to 47          11 or 12   2
    //   by a strike       72 to 79          16         2
    //   by it, once more  16 or 18          9          2
    //   by two strikes    88 or 90          18         3
    m = c < 1 ? m | p : m / 8 + 7,
    // A split becomes its digit, and every other symbol stays as it is.
    c = c.charCodeAt() % 157,
    // The code gives the pins, and ~(m / 9) is minus the weight.
    s -= (p = c - 47 ? (c + 16 & c) % c : 41 - p) % 31 * ~(m / 9);
  print(s)
}
