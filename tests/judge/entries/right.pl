for (@ARGV) {
    # A split is three bytes.
    s/\xe2\x91(.)/ord($1) - 0xa4 + 5/ge;
    my (@balls, $score);
    push @balls, $_ eq "X" ? 10 : $_ eq "/" ? 10 - $balls[-1] : $_ + 0 for /\S/g;
    for (1 .. 10) {
        my $two = $balls[0] + $balls[1];
        $score += $two + ($two >= 10 ? $balls[2] : 0);
        splice @balls, 0, $balls[0] == 10 ? 1 : 2;
    }
    say $score;
}
