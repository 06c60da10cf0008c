/* Ends by crashing on the null pointer after the last argument, as golfers' entries do. */
main(int count, unsigned char **games) {
    for (;;) {
        int balls[22], *ball = balls, score = 0;
        for (unsigned char *at = *++games; *at; at++) {
            if (*at == 0xe2) *ball = *(at += 2) - 0xa4 + 5;
            else if (*at == 'X') *ball = 10;
            else if (*at == '/') *ball = 10 - ball[-1];
            else *ball = *at == '-' || *at == 'F' ? 0 : *at - '0';
            ball += *at != ' ';
        }
        ball = balls;
        for (int frame = 0; frame < 10; frame++) {
            score += ball[0] + ball[1] + (ball[0] + ball[1] >= 10 ? ball[2] : 0);
            ball += ball[0] == 10 ? 1 : 2;
        }
        printf("%d\n", score);
    }
}
