# Written by `make share`: edit share/generate or the table of options.

_tenpin() {
    local word command first files options pending='' operands=() offers=''
    COMPREPLY=()
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ $pending ]]; then
            # The = of --name=value comes as a word of its own.
            [[ $word == = ]] || pending=''
            continue
        fi
        case $word in
        --) return ;;
        --games | --seed | --from | --average | --like | --against | --against-average | --strikes | --spares | --by | --sort | --handicap | --save | --bowler | --rules | --color | --file | --column | --header | --dates | --as | --engine | --error-format) pending=$word ;;
        -*) ;;
        *) operands+=("$word") ;;
        esac
    done

    case ${operands[0]-} in
    help)
        command='help' first='card stats trend play sim solve help' files=''
        options='--help --version --error-format'
        ;;
    solve)
        command='solve' first='chance win need summary count min-pins max-gap range game' files=''
        options='--games --from --average --like --against --against-average --strikes --spares --exactly --bowler --rules --json --ascii --color --help --version --column --header --dates --as --strict --error-format'
        ;;
    sim)
        command='sim' first='' files=''
        options='--games --seed --average --like --bowler --rules --plain --json --ascii --color --help --version --column --header --dates --as --strict --error-format'
        ;;
    play)
        command='play' first='' files=''
        options='--save --rules --json --ascii --color --help --version --error-format'
        ;;
    trend)
        command='trend' first='' files='yes'
        options='--bowler --rules --json --ascii --color --help --version --file --column --header --dates --as --strict --error-format'
        ;;
    stats)
        command='stats' first='' files='yes'
        options='--by --sort --handicap --bowler --rules --json --csv --help --version --file --column --header --dates --as --strict --error-format'
        ;;
    card)
        command='card' first='' files='yes'
        options='--bowler --rules --json --ascii --color --help --version --file --column --header --dates --as --strict --error-format'
        ;;
    *)
        command='' first='card stats trend play sim solve help' files='yes'
        options='--bowler --rules --json --csv --help --version --file --column --header --dates --as --strict --engine --error-format'
        ;;
    esac

    case $pending in
    --like) compopt -o default ;;
    --sort) offers='average high total games group' ;;
    --save) compopt -o default ;;
    --rules) offers='traditional current-frame' ;;
    --color) offers='auto always never' ;;
    --file) compopt -o default ;;
    --dates) offers='dmy mdy ymd' ;;
    --as) offers='balls frames grid' ;;
    --engine) offers='auto rust asm avx2' ;;
    --error-format) offers='human json' ;;
    '')
        if [[ $2 == -* ]]; then
            offers=$options
        elif [[ ${operands[*]-} == "$command" ]]; then
            offers=$first
        fi
        # Where no word fits, the shell offers files.
        [[ $2 == -* || -z $files ]] || compopt -o default
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$2")
}

complete -F _tenpin tenpin
