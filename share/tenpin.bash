# Written by `make share`: edit share/generate or the table of options.

_tenpin() {
    local word command first options pending='' operands=() offers=''
    COMPREPLY=()
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ $pending ]]; then
            # The = of --name=value comes as a word of its own.
            [[ $word == = ]] || pending=''
            continue
        fi
        case $word in
        --) return ;;
        --games | --seed | --from | --average | --like | --against | --against-average | --strikes | --spares | --file | --header | --as | --bowler | --column | --dates | --rules | --by | --sort | --handicap | --save | --color | --engine | --error-format) pending=$word ;;
        -*) ;;
        *) operands+=("$word") ;;
        esac
    done

    case ${operands[0]-} in
    help)
        command='help' first='card stats trend play sim solve help'
        options='--error-format --help --version'
        ;;
    solve)
        command='solve' first='min-pins max-gap range game count summary need chance win'
        options='--games --from --average --like --against --against-average --strikes --spares --exactly --header --as --bowler --column --dates --rules --strict --json --ascii --color --error-format --help --version'
        ;;
    sim)
        command='sim' first=''
        options='--games --seed --average --like --header --as --bowler --column --dates --rules --strict --plain --json --ascii --color --error-format --help --version'
        ;;
    play)
        command='play' first=''
        options='--rules --save --json --ascii --color --error-format --help --version'
        ;;
    trend)
        command='trend' first=''
        options='--file --header --as --bowler --column --dates --rules --strict --json --ascii --color --error-format --help --version'
        ;;
    stats)
        command='stats' first=''
        options='--file --header --as --bowler --column --dates --rules --strict --by --sort --handicap --json --csv --error-format --help --version'
        ;;
    card)
        command='card' first=''
        options='--file --header --as --bowler --column --dates --rules --strict --json --ascii --color --error-format --help --version'
        ;;
    *)
        command='' first='card stats trend play sim solve help'
        options='--file --header --as --bowler --column --dates --rules --strict --json --csv --engine --error-format --help --version'
        ;;
    esac

    case $pending in
    --like) compopt -o default ;;
    --file) compopt -o default ;;
    --as) offers='balls frames grid' ;;
    --dates) offers='dmy mdy' ;;
    --rules) offers='traditional current-frame' ;;
    --sort) offers='average high total games group' ;;
    --save) compopt -o default ;;
    --color) offers='auto always never' ;;
    --engine) offers='auto rust asm avx2' ;;
    --error-format) offers='human json' ;;
    '')
        if [[ $2 == -* ]]; then
            offers=$options
        elif [[ ${operands[*]-} == "$command" ]]; then
            offers=$first
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$2")
}

complete -F _tenpin tenpin
