# Written by `make share`: edit share/generate or the table of options.

# Prints the words before the cursor that are neither options nor their values.
function __tenpin_operands
    set -l words (commandline -opc)
    while set -e words[1]; and set -q words[1]
        if contains -- $words[1] --games --seed --from --average --like --against --against-average --strikes --spares --by --sort --handicap --save --bowler --rules --color --file --column --header --dates --as --engine --error-format
            set -e words[1]
        else if not string match -q -- '-*' $words[1]
            printf '%s\n' $words[1]
        end
    end
end

# Whether the command is one of the arguments, where `score` stands for none.
function __tenpin_command_is
    set -l name (__tenpin_operands)[1]
    contains -- "$name" card stats trend play sim solve help; or set name score
    contains -- $name $argv
end

function __tenpin_operands_are
    set -l operands (__tenpin_operands)
    test "$operands" = "$argv"
end

complete -c tenpin -f
complete -c tenpin -n '__tenpin_command_is card stats trend' -F
complete -c tenpin -n '__tenpin_operands_are' -a card -d 'draw score sheets'
complete -c tenpin -n '__tenpin_operands_are' -a stats -d 'sum up each bowler\'s games'
complete -c tenpin -n '__tenpin_operands_are' -a trend -d 'show whether each bowler is improving'
complete -c tenpin -n '__tenpin_operands_are' -a play -d 'keep score as a game is bowled'
complete -c tenpin -n '__tenpin_operands_are' -a sim -d 'simulate games'
complete -c tenpin -n '__tenpin_operands_are' -a solve -d 'give the odds of a score or a win, and solve puzzles'
complete -c tenpin -n '__tenpin_operands_are' -a help -d 'explain a command'
complete -c tenpin -n '__tenpin_operands_are solve' -a chance -d 'a bowler\'s chance of SCORE or more'
complete -c tenpin -n '__tenpin_operands_are solve' -a win -d 'a bowler\'s chances against another'
complete -c tenpin -n '__tenpin_operands_are solve' -a need -d 'what it takes to reach SCORE'
complete -c tenpin -n '__tenpin_operands_are solve' -a summary -d 'a histogram of all games, or a forecast'
complete -c tenpin -n '__tenpin_operands_are solve' -a count -d 'how many games have SCORE, or each score'
complete -c tenpin -n '__tenpin_operands_are solve' -a min-pins -d 'the fewest pins that score at least SCORE'
complete -c tenpin -n '__tenpin_operands_are solve' -a max-gap -d 'the widest gap between two scores at equal pins'
complete -c tenpin -n '__tenpin_operands_are solve' -a range -d 'the lowest and highest score with PINS'
complete -c tenpin -n '__tenpin_operands_are solve' -a game -d 'a game with SCORE'
complete -c tenpin -n '__tenpin_operands_are help' -a card -d 'draw score sheets'
complete -c tenpin -n '__tenpin_operands_are help' -a stats -d 'sum up each bowler\'s games'
complete -c tenpin -n '__tenpin_operands_are help' -a trend -d 'show whether each bowler is improving'
complete -c tenpin -n '__tenpin_operands_are help' -a play -d 'keep score as a game is bowled'
complete -c tenpin -n '__tenpin_operands_are help' -a sim -d 'simulate games'
complete -c tenpin -n '__tenpin_operands_are help' -a solve -d 'give the odds of a score or a win, and solve puzzles'
complete -c tenpin -n '__tenpin_operands_are help' -a help -d 'explain a command'

complete -c tenpin -n '__tenpin_command_is sim solve' -l games -x -d 'how many games in a row (1)'
complete -c tenpin -n '__tenpin_command_is sim' -l seed -x -d 'repeat a run'
complete -c tenpin -n '__tenpin_command_is solve' -l from -x -d 'the game so far'
complete -c tenpin -n '__tenpin_command_is sim solve' -l average -x -d 'the bowler\'s mean score, from 60 to 260 (150)'
complete -c tenpin -n '__tenpin_command_is sim solve' -l like -r -F -d 'take the skill from the games in FILE'
complete -c tenpin -n '__tenpin_command_is solve' -l against -x -d 'the opponent\'s game so far (a new one)'
complete -c tenpin -n '__tenpin_command_is solve' -l against-average -x -d 'the opponent\'s mean score (the same)'
complete -c tenpin -n '__tenpin_command_is solve' -l strikes -x -d 'count only games with this many strikes'
complete -c tenpin -n '__tenpin_command_is solve' -l spares -x -d 'count only games with this many spares'
complete -c tenpin -n '__tenpin_command_is solve' -l exactly -d 'make min-pins take no higher score'
complete -c tenpin -n '__tenpin_command_is stats' -l by -x -d 'group by these, as in team,month or year (bowler)'
complete -c tenpin -n '__tenpin_command_is stats' -l sort -x -a 'average high total games group' -d 'order by'
complete -c tenpin -n '__tenpin_command_is stats' -l handicap -x -d 'add a handicap, such as 90:220'
complete -c tenpin -n '__tenpin_command_is play' -l save -r -F -d 'keep the games in FILE, and resume an unfinished one'
complete -c tenpin -n '__tenpin_command_is score card stats trend sim solve' -l bowler -x -d 'take only this bowler\'s games'
complete -c tenpin -n '__tenpin_command_is score card stats trend play sim solve' -l rules -x -a 'traditional current-frame' -d 'how to score'
complete -c tenpin -n '__tenpin_command_is sim' -l plain -d 'print plain games, not cards'
complete -c tenpin -n '__tenpin_command_is score card stats trend play sim solve' -l json -d 'print JSON lines'
complete -c tenpin -n '__tenpin_command_is score stats' -l csv -d 'print CSV with a header'
complete -c tenpin -n '__tenpin_command_is card trend play sim solve' -l ascii -d 'draw with ASCII only'
complete -c tenpin -n '__tenpin_command_is card trend play sim solve' -l color -x -a 'auto always never' -d 'when to use color'
complete -c tenpin -n '__tenpin_command_is score card stats trend play sim solve help' -s h -l help -d 'explain the command'
complete -c tenpin -n '__tenpin_command_is score card stats trend play sim solve help' -s V -l version -d 'print the version'
complete -c tenpin -n '__tenpin_command_is score card stats trend' -l file -r -F -d 'read games from FILE; - is standard input'
complete -c tenpin -n '__tenpin_command_is score card stats trend sim solve' -l column -x -d 'give a column its ROLE: name, score or date'
complete -c tenpin -n '__tenpin_command_is score card stats trend sim solve' -l header -x -d 'name the columns, as in name,game,balls'
complete -c tenpin -n '__tenpin_command_is score card stats trend sim solve' -l dates -x -a 'dmy mdy ymd' -d 'the order in 1/5/2026 or 26-01-05'
complete -c tenpin -n '__tenpin_command_is score card stats trend sim solve' -l as -x -a 'balls frames grid' -d 'read only one form'
complete -c tenpin -n '__tenpin_command_is score card stats trend sim solve' -l strict -d 'refuse a game that is in doubt'
complete -c tenpin -n '__tenpin_command_is score' -l engine -x -a 'auto rust asm avx2' -d 'the kernel to use'
complete -c tenpin -n '__tenpin_command_is score card stats trend play sim solve help' -l error-format -x -a 'human json' -d 'how to write errors'
