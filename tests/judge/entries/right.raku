for @*ARGS -> $game {
    my @balls;
    for $game.comb(/\S/) {
        @balls.push: $_ eq 'X' ?? 10 !! $_ eq '/' ?? 10 - @balls.tail !! $_ eq '-' | 'F' ?? 0 !! .unival;
    }
    say sum gather for ^10 {
        take @balls.head(@balls[0] + @balls[1] >= 10 ?? 3 !! 2).sum;
        @balls.splice: 0, @balls[0] == 10 ?? 1 !! 2;
    }
}
