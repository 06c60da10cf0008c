foreach (array_slice($argv, 1) as $game) {
    $balls = [];
    $plain = strtr($game, ['⑤' => 5, '⑥' => 6, '⑦' => 7, '⑧' => 8, ' ' => '']);
    foreach (str_split($plain) as $symbol) {
        $balls[] = $symbol == 'X' ? 10 : ($symbol == '/' ? 10 - end($balls) : (int) $symbol);
    }
    for ($frame = $score = 0; $frame < 10; $frame++) {
        $score += array_sum(array_slice($balls, 0, $balls[0] + $balls[1] >= 10 ? 3 : 2));
        $balls = array_slice($balls, $balls[0] == 10 ? 1 : 2);
    }
    echo "$score\n";
}
