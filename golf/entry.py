# The Python entry for code.golf's "Ten-pin Bowling". `make entries` strips it to the text to
# submit.
#
# It has the Rust entry's codes and weights, which golf/entry.rs explains step by step:
#
#   p  the last symbol's code: p % 11 is its pins, and p // 32 is 1 for X and 2 for /
#   m  the last ball's weight, m // 3, and the bonuses that are still owed, m % 4
import sys

for a in sys.argv[1:]:
    p = m = 0; print(sum(
        # A ball doubles the bonus bits, which pays them. A space keeps them, and adds those of the
        # mark before it.
        (m := 37 % c % 7 * m % 8 + 4 | p // c) // 3
        * ((p :=
            # % 48 reads a digit, and % c turns space, - and / to 0. As 49 is 1 modulo 48, only the
            # % 3453 matters before them: it adds 3 to X's 40, and 12 to the splits' 4 to 7.
            c * 49 % 3453 % 48 % c
            # 188 % c is 0 at /. Anywhere else it is at least 7, and the shift leaves nothing.
            | 87 - p >> 188 % c
        ) % 11)
        for c in map(ord, a)
    ))
