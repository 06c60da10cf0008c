// The JavaScript entry for code.golf's "Ten-pin Bowling". `make entries` strips it to the text to
// submit. docs/golf.md explains the codes and weights that it shares with the Ruby and C entries.

// Once the inner loop has begun, m is free to hold the bonuses. As a number the game is NaN, which
// the bitwise operators take for 0.
for (m of arguments) {
  // s is the score, and p the previous symbol's code.
  s = p = 0;
  for (c of m)
    // Only a space is less than 1. It adds the bonuses of the mark before it, and a ball pays them.
    // ~ drops the fraction, and gives minus the weight, modulo 31:
    //
    //   owed              m before a ball   after it   ~m    weight
    //   nothing           under 10          0          -1    1
    //   by a spare        32 to 41          1          -2    2
    //   by a strike       971               32         -33   2
    //   by it, once more  32 or 33          1          -2    2
    //   by two strikes    1003              33         -34   3
    s -= ~(m = c < 1 ? m | p : m / 30) * (p =
      // The code is the pins, modulo 31. Each of these three is 0 where it does not apply.
      { X: 971, "/": 41 - p }[c]
      | c
      // The splits escape to %u2464 to %u2467. No other symbol gives a sixth character.
      | ++escape(c)[5]
    // No ball is worth more than 30, so one remainder serves for both the weight and the pins.
    ) % 31;
  print(s)
}
