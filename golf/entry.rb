# The Ruby entry for code.golf's "Ten-pin Bowling". `make entries` strips it to the text to submit.
# docs/golf.md explains the codes and weights that it shares with the JavaScript and C entries.
$*.map {
  # q is the previous symbol's code, and m holds the bonuses.
  q = m = 0;
  # Bytes are the same in every locale, which characters are not.
  p _1.bytes.sum { |c|
    # A split's last byte becomes its digit. Its first two become 4 and 34, and act as spaces.
    c %= 111;
    # A space adds the bonuses of the mark before it, and a ball pays them. Its weight is m / 13:
    #
    #   owed              m before a ball   after it   weight
    #   nothing           under 32          19 to 25   1
    #   by a spare        54 to 63          29 to 31   2
    #   by a strike       88 to 95          36 to 38   2
    #   by it, once more  36 to 41          26 or 27   2
    #   by two strikes    104 to 111        39 to 41   3
    (m = c > 34 ? m / 5 + 19 : m | q) / 13 *
      # The code gives the pins. No ball is worth more than 30, so the remainder can be taken last.
      (q = c == 47 ? 41 - q : (c + 16 & c) % c) % 31
  }
}
