# The Perl entry for code.golf's "Ten-pin Bowling". `make entries` strips it to the text to submit.
# It writes each bonus ball into the game a second time, and then counts the pins.

# Perl sees bytes, so the first list is C2, A4 to E2, 91 and A7. A split is E2, 91 and one of A4 to
# A7: its last byte becomes a digit, and the other two are deleted.
y/¤-⑧/4-8/d,

# The look-ahead captures a mark with its bonus balls, and that replaces the mark and the space
# after it. The tenth frame stays as it is: no space follows its X, and its / and fill ball only
# replace themselves.
s!(?=((X\ +.|/)\ *.))..!$1!g,

# The match gives each symbol, but undef for a strike or a whole spare, which then count as 10.
# A range from 1 is as long as that number, and is empty for a space, - or F. ~~ gives the length.
say ~~map 1 .. $_ // 10, m!./|X|(.)!g

for @ARGV
