for game in "$@"; do
    game=${game//⑤/5} game=${game//⑥/6} game=${game//⑦/7} game=${game//⑧/8}
    game=${game//[F-]/0} game=${game// /}
    balls=()
    for ((at = 0; at < ${#game}; at++)); do
        case ${game:at:1} in
        X) balls+=(10) ;;
        /) balls+=($((10 - balls[at - 1]))) ;;
        *) balls+=(${game:at:1}) ;;
        esac
    done
    for ((frame = at = score = 0; frame < 10; frame++)); do
        ((two = balls[at] + balls[at + 1], score += two + (two >= 10 ? balls[at + 2] : 0)))
        ((at += balls[at] == 10 ? 1 : 2))
    done
    echo $score
done
