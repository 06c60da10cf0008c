# The Ruby entry for code.golf's "Ten-pin Bowling". `make entries` strips it to the text to submit.
# docs/golf.md explains the codes and weights that it shares with the JavaScript and C entries.
$*.map {
  # q is the previous symbol's code. Bit 6 of m pays the next two balls a bonus, and bit 5 the next.
  q = m = 0;
  # Bytes are the same in every locale, which characters are not.
  p _1.bytes.sum { |c|
    # A split's last byte becomes its digit. Its first two become 4 and 34, and act as spaces.
    c %= 111;
    # A ball moves the bonuses down a bit. A space adds those of the mark before it.
    m = c > 34 ? m / 2 : m | q;
    # The code gives the pins. Adding 48 and shifting gives 1 plus the bonuses that just moved down.
    (q = c == 47 ? 41 - q : (c + 16 & c) % c) % 31 * (m + 48 >> 5)
  }
}
