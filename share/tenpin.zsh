#compdef tenpin
# Written by `make share`: edit share/generate or the table of options.

local -a commands=(${(M)words[2,CURRENT-1]:#(card|stats|trend|play|sim|solve|help)})

case $commands[1] in
help)
    _arguments -S \
        '--error-format=[how to write errors]:WORD:(human json)' \
        '--help[explain the command]' \
        '-h[explain the command]' \
        '--version[print the version]' \
        '-V[print the version]' \
        ':command:(help)' \
        ':argument:((card\:"draw score sheets" stats\:"sum up each bowler'\''s games" trend\:"show whether each bowler is improving" play\:"keep score as a game is bowled" sim\:"simulate games" solve\:"give exact counts and odds" help\:"explain a command"))' \
        '*: :_guard "^-*" argument'
    ;;
solve)
    _arguments -S \
        '--games=[how many games in a row (1)]:N: ' \
        '--from=[the game so far]:GAME: ' \
        '(--like)--average=[the bowler'\''s mean score, from 60 to 260 (150)]:N: ' \
        '(--average)--like=[take the skill from the games in FILE]:FILE:_files' \
        '--against=[the opponent'\''s game so far (a new one)]:GAME: ' \
        '--against-average=[the opponent'\''s mean score (the same)]:N: ' \
        '--strikes=[count only games with this many strikes]:N|A-B: ' \
        '--spares=[count only games with this many spares]:N|A-B: ' \
        '--exactly[make min-pins take no higher score]' \
        '--header=[name the columns, as in name,game,balls]:NAMES: ' \
        '--as=[read only one form]:WORD:(balls frames grid)' \
        '--bowler=[take only this bowler'\''s games]:NAME: ' \
        '--column=[say which column is the name, a score or the date]:ROLE=TITLE: ' \
        '--dates=[the order in 1/5/2026]:WORD:(dmy mdy)' \
        '--rules=[how to score]:WORD:(traditional current-frame)' \
        '--strict[refuse a game that is in doubt]' \
        '(--plain --csv)--json[print JSON lines]' \
        '--ascii[draw with ASCII only]' \
        '--color=[when to use color]:WORD:(auto always never)' \
        '--error-format=[how to write errors]:WORD:(human json)' \
        '--help[explain the command]' \
        '-h[explain the command]' \
        '--version[print the version]' \
        '-V[print the version]' \
        ':command:(solve)' \
        ':argument:((min-pins\:"the fewest pins that score at least SCORE" max-gap\:"the widest gap between two scores at equal pins" range\:"the lowest and highest score with PINS" game\:"a game with SCORE" count\:"how many games have SCORE, or each score" summary\:"a histogram of all games, or a forecast" need\:"what it takes to reach SCORE" chance\:"a bowler'\''s chance of SCORE or more" win\:"a bowler'\''s chances against another"))' \
        '*: :_guard "^-*" argument'
    ;;
sim)
    _arguments -S \
        '--games=[how many games in a row (1)]:N: ' \
        '--seed=[repeat a run]:N: ' \
        '(--like)--average=[the bowler'\''s mean score, from 60 to 260 (150)]:N: ' \
        '(--average)--like=[take the skill from the games in FILE]:FILE:_files' \
        '--header=[name the columns, as in name,game,balls]:NAMES: ' \
        '--as=[read only one form]:WORD:(balls frames grid)' \
        '--bowler=[take only this bowler'\''s games]:NAME: ' \
        '--column=[say which column is the name, a score or the date]:ROLE=TITLE: ' \
        '--dates=[the order in 1/5/2026]:WORD:(dmy mdy)' \
        '--rules=[how to score]:WORD:(traditional current-frame)' \
        '--strict[refuse a game that is in doubt]' \
        '(--json)--plain[print plain games, not cards]' \
        '(--plain --csv)--json[print JSON lines]' \
        '--ascii[draw with ASCII only]' \
        '--color=[when to use color]:WORD:(auto always never)' \
        '--error-format=[how to write errors]:WORD:(human json)' \
        '--help[explain the command]' \
        '-h[explain the command]' \
        '--version[print the version]' \
        '-V[print the version]' \
        ':command:(sim)'
    ;;
play)
    _arguments -S \
        '--rules=[how to score]:WORD:(traditional current-frame)' \
        '--save=[keep the games in FILE, and resume an unfinished one]:FILE:_files' \
        '(--plain --csv)--json[print JSON lines]' \
        '--ascii[draw with ASCII only]' \
        '--color=[when to use color]:WORD:(auto always never)' \
        '--error-format=[how to write errors]:WORD:(human json)' \
        '--help[explain the command]' \
        '-h[explain the command]' \
        '--version[print the version]' \
        '-V[print the version]' \
        ':command:(play)' \
        '*: :_guard "^-*" argument'
    ;;
trend)
    _arguments -S \
        '*--file=[read games from FILE; - is standard input]:FILE:_files' \
        '--header=[name the columns, as in name,game,balls]:NAMES: ' \
        '--as=[read only one form]:WORD:(balls frames grid)' \
        '--bowler=[take only this bowler'\''s games]:NAME: ' \
        '--column=[say which column is the name, a score or the date]:ROLE=TITLE: ' \
        '--dates=[the order in 1/5/2026]:WORD:(dmy mdy)' \
        '--rules=[how to score]:WORD:(traditional current-frame)' \
        '--strict[refuse a game that is in doubt]' \
        '(--plain --csv)--json[print JSON lines]' \
        '--ascii[draw with ASCII only]' \
        '--color=[when to use color]:WORD:(auto always never)' \
        '--error-format=[how to write errors]:WORD:(human json)' \
        '--help[explain the command]' \
        '-h[explain the command]' \
        '--version[print the version]' \
        '-V[print the version]' \
        ':command:(trend)' \
        '*: :_guard "^-*" argument'
    ;;
stats)
    _arguments -S \
        '*--file=[read games from FILE; - is standard input]:FILE:_files' \
        '--header=[name the columns, as in name,game,balls]:NAMES: ' \
        '--as=[read only one form]:WORD:(balls frames grid)' \
        '--bowler=[take only this bowler'\''s games]:NAME: ' \
        '--column=[say which column is the name, a score or the date]:ROLE=TITLE: ' \
        '--dates=[the order in 1/5/2026]:WORD:(dmy mdy)' \
        '--rules=[how to score]:WORD:(traditional current-frame)' \
        '--strict[refuse a game that is in doubt]' \
        '--by=[group by these, as in team,month or year (bowler)]:COLUMNS: ' \
        '--sort=[order by]:WORD:(average high total games group)' \
        '--handicap=[add a handicap, such as 90\:220]:PERCENT\:BASE: ' \
        '(--plain --csv)--json[print JSON lines]' \
        '(--json)--csv[print CSV with a header]' \
        '--error-format=[how to write errors]:WORD:(human json)' \
        '--help[explain the command]' \
        '-h[explain the command]' \
        '--version[print the version]' \
        '-V[print the version]' \
        ':command:(stats)' \
        '*: :_guard "^-*" argument'
    ;;
card)
    _arguments -S \
        '*--file=[read games from FILE; - is standard input]:FILE:_files' \
        '--header=[name the columns, as in name,game,balls]:NAMES: ' \
        '--as=[read only one form]:WORD:(balls frames grid)' \
        '--bowler=[take only this bowler'\''s games]:NAME: ' \
        '--column=[say which column is the name, a score or the date]:ROLE=TITLE: ' \
        '--dates=[the order in 1/5/2026]:WORD:(dmy mdy)' \
        '--rules=[how to score]:WORD:(traditional current-frame)' \
        '--strict[refuse a game that is in doubt]' \
        '(--plain --csv)--json[print JSON lines]' \
        '--ascii[draw with ASCII only]' \
        '--color=[when to use color]:WORD:(auto always never)' \
        '--error-format=[how to write errors]:WORD:(human json)' \
        '--help[explain the command]' \
        '-h[explain the command]' \
        '--version[print the version]' \
        '-V[print the version]' \
        ':command:(card)' \
        '*: :_guard "^-*" argument'
    ;;
*)
    _arguments -S \
        '*--file=[read games from FILE; - is standard input]:FILE:_files' \
        '--header=[name the columns, as in name,game,balls]:NAMES: ' \
        '--as=[read only one form]:WORD:(balls frames grid)' \
        '--bowler=[take only this bowler'\''s games]:NAME: ' \
        '--column=[say which column is the name, a score or the date]:ROLE=TITLE: ' \
        '--dates=[the order in 1/5/2026]:WORD:(dmy mdy)' \
        '--rules=[how to score]:WORD:(traditional current-frame)' \
        '--strict[refuse a game that is in doubt]' \
        '(--plain --csv)--json[print JSON lines]' \
        '(--json)--csv[print CSV with a header]' \
        '--engine=[the scorer to use]:WORD:(auto rust asm avx2)' \
        '--error-format=[how to write errors]:WORD:(human json)' \
        '--help[explain the command]' \
        '-h[explain the command]' \
        '--version[print the version]' \
        '-V[print the version]' \
        '!--games=: : ' \
        '!--seed=: : ' \
        '!--from=: : ' \
        '!--average=: : ' \
        '!--like=: : ' \
        '!--against=: : ' \
        '!--against-average=: : ' \
        '!--strikes=: : ' \
        '!--spares=: : ' \
        '!--by=: : ' \
        '!--sort=: : ' \
        '!--handicap=: : ' \
        '!--save=: : ' \
        '!--color=: : ' \
        ':argument:((card\:"draw score sheets" stats\:"sum up each bowler'\''s games" trend\:"show whether each bowler is improving" play\:"keep score as a game is bowled" sim\:"simulate games" solve\:"give exact counts and odds" help\:"explain a command"))' \
        '*: :_guard "^-*" argument'
    ;;
esac
