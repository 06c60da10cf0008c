// The C entry for code.golf's "Ten-pin Bowling". `make entries` strips it to the text to submit.
// docs/golf.md explains the codes and weights that it shares with the Ruby and JavaScript entries.

// s is the score, and p the previous ball's code. Bit 6 of m pays the next two balls a bonus, and
// bit 5 the next. A tenth frame leaves no bonus, so m is never reset.
s, p, m;
main(c, v) char **v; {
    // The entry ends by crashing on the null pointer after the last argument.
    for (; v++; printf("%d\n", s))
        for (s = p = 0; c = *v[0]++;)
            // The test is 0 for a space, and for a split's first two bytes, which are -30 and -111.
            m = c / 33 % 3
                // With 144 in place of 16, a split's last byte gives 36 to 39, or 5 to 8 modulo 31.
                // A spare reduces that code first, so that its own code keeps bit 5.
                ? s += (p = c - 47 ? (c + 144 & c) % c : 41 - p % 31) % 31
                        // This is 1 plus the two bonus bits.
                        * (m + 96 >> 6),
                    m / 2
                : m | p;
}
